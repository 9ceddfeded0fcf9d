"""Points in the plane: LAN's cables, and single-link clusters."""

from cmath import pi, rect
from itertools import cycle, islice

from algospot_kit.visualization.svg import (
    BLUE,
    CLUSTER_COLORS,
    FAINT,
    FOREGROUND,
    MUTED,
    Picture,
    check_size,
    fit_to_square,
    strip_trailing_zeros,
)
from solutions import clustering, lan

MAX_POINTS = 20000
MAX_NUMBERED_POINTS = 40
LABEL_DIRECTIONS = [rect(1, eighth * pi / 4) for eighth in range(-2, 6)]


def create_plot(title: str, caption: str, points: list[complex]) -> tuple[Picture, list[complex]]:
    positions, size = fit_to_square(points, 400 if len(points) <= MAX_NUMBERED_POINTS else 680, 26)
    return Picture(title, caption, size.real, size.imag), positions


def draw_points(picture: Picture, positions: list[complex], colors: list[str], lines: list[tuple[int, int]]) -> None:
    """Draw the points. If there are few, number each on the side that has no lines."""
    is_numbered = len(positions) <= MAX_NUMBERED_POINTS
    for position, color in zip(positions, colors, strict=True):
        picture.add_circle(position, 5 if is_numbered else 2.5, color)
    for position in dict.fromkeys(positions) if is_numbered else ():
        ends = [
            positions[end] for line in lines if position in (positions[line[0]], positions[line[1]]) for end in line
        ]
        line_directions = [(end - position) / abs(end - position) for end in ends if end != position]
        side = max(
            LABEL_DIRECTIONS, key=lambda side: min([1.0, *(abs(side - direction) for direction in line_directions)])
        )
        numbers = ",".join(str(number) for number, other in enumerate(positions) if other == position)
        picture.add_text(position + side * (13 + 3 * len(numbers)), numbers, MUTED, 12)


def draw_cables(case: lan.Case) -> Picture:
    buildings, us, vs = case
    check_size(len(buildings), MAX_POINTS, "buildings")
    check_size(len(us), MAX_POINTS, "cables")
    total = strip_trailing_zeros(next(lan.solve_case(case, False)))
    picture, positions = create_plot(f"New cable: {total}", "New cables are blue, and existing ones dashed.", buildings)
    for u, v in zip(us, vs, strict=True):
        picture.add_line(
            positions[u], positions[v], MUTED if len(us) <= MAX_NUMBERED_POINTS else FAINT, 1.2, stroke_dasharray="5 4"
        )
    new = [(u, v) for _, u, v in lan.euclidean_tree(buildings, us, vs)]
    for u, v in new:
        picture.add_line(positions[u], positions[v], BLUE, 2.5)
    draw_points(picture, positions, [FOREGROUND] * len(positions), [*new, *zip(us, vs, strict=True)])
    return picture


def draw_clusters(case: tuple[list[complex], int]) -> Picture:
    points, k = case
    check_size(len(points), MAX_POINTS, "points")
    *links, (spacing, a, b) = islice(clustering.euclidean_tree(points), len(points) - k + 1)
    clusters = clustering.list_clusters(len(points), [u for _, u, _ in links], [v for _, _, v in links])
    color_of = {point: color for members, color in zip(clusters, cycle(CLUSTER_COLORS)) for point in members}
    title = f"{k} clusters, with a spacing of {strip_trailing_zeros(f'{spacing:.10f}')}"
    picture, positions = create_plot(title, "Lines hold each cluster together. The spacing is dashed.", points)
    for _, u, v in links:
        picture.add_line(positions[u], positions[v], color_of[u], 1.5)
    picture.add_line(positions[a], positions[b], FOREGROUND, 2, stroke_dasharray="5 4")
    lines = [(u, v) for _, u, v in links]
    draw_points(picture, positions, [color_of[point] for point in range(len(points))], [*lines, (a, b)])
    for end in a, b:
        picture.add_circle(positions[end], 8, "none", stroke=FOREGROUND, stroke_width=1.2)
    return picture
