"""Points in the plane: LAN's cables, and clusters."""

from cmath import pi, rect
from collections import defaultdict
from collections.abc import Sequence
from itertools import cycle

from algospot_kit.visualization.axes import create_plot
from algospot_kit.visualization.geometry import Box, list_grid_cells
from algospot_kit.visualization.svg import BLUE, CLUSTER_COLORS, FAINT, FOREGROUND, MUTED, Picture, estimate_text_width

MAX_POINTS = 20000
MAX_LARGE_POINTS = 40  # more are drawn smaller, and without numbers
LABEL_DIRECTIONS = [rect(1, eighth * pi / 4) for eighth in range(-2, 6)]
LABEL_SIZE = 12
LABEL_GAP = 9  # from a point's center to its label
MAX_PADDING = 120
GRID_STEP = 4  # pixels; labels and points occupy the cells of a grid

type Pair = tuple[int, int]


def create_point_plot(
    title: str, caption: str, points: list[complex], labels: list[str], axis_titles: tuple[str, str] = ("", "")
) -> tuple[Picture, list[complex]]:
    """Return a plot with room for points and their labels, and the points' positions."""
    widest = max((estimate_text_width(label, LABEL_SIZE) for label in labels), default=0)
    padding = min(MAX_PADDING, max(26, widest / 2 + LABEL_GAP))
    side = 400 if len(points) <= MAX_LARGE_POINTS else 680
    return create_plot(title, caption, points, side, padding, axis_titles)


def list_default_labels(count: int) -> list[str]:
    return list(map(str, range(count))) if count <= MAX_LARGE_POINTS else []


def draw_points(picture: Picture, positions: list[complex], colors: list[str]) -> None:
    for position, color in zip(positions, colors, strict=True):
        picture.add_circle(position, 5 if len(positions) <= MAX_LARGE_POINTS else 2.5, color)


def draw_labels(picture: Picture, positions: list[complex], labels: list[str], lines: Sequence[Pair]) -> None:
    """Put each label beside its point, away from the lines. Omit one that would cover a point or another label."""
    labels_at, directions_at = defaultdict(list), defaultdict(list)
    for position, label in zip(positions, labels, strict=False):
        labels_at[position].append(label)
    for u, v in lines:
        if offset := positions[v] - positions[u]:
            directions_at[positions[u]].append(offset / abs(offset))
            directions_at[positions[v]].append(-offset / abs(offset))
    occupied = {*list_grid_cells(Box(position, 4 + 4j), GRID_STEP) for position in labels_at}
    for position, own_labels in labels_at.items():
        text = ",".join(own_labels)
        size = complex(estimate_text_width(text, LABEL_SIZE), LABEL_SIZE)
        clearances = {
            side: min([1.0, *(abs(side - direction) for direction in directions_at[position])])
            for side in LABEL_DIRECTIONS
        }
        for side in sorted(clearances, key=clearances.__getitem__, reverse=True):
            center = (
                position + side * LABEL_GAP + complex(round(side.real) * size.real, round(side.imag) * size.imag) / 2
            )
            if not size.real / 2 <= center.real <= picture.drawing_width - size.real / 2:
                continue
            if occupied.isdisjoint(cells := list_grid_cells(Box(center, size), GRID_STEP)):
                occupied.update(cells)
                picture.add_text(center, text, MUTED, LABEL_SIZE)
                break


def draw_cables(title: str, buildings: list[complex], existing: list[Pair], new: list[Pair]) -> Picture:
    labels = list_default_labels(len(buildings))
    caption = "New cables are blue, and existing ones dashed."
    picture, positions = create_point_plot(title, caption, buildings, labels)
    color = MUTED if len(existing) <= MAX_LARGE_POINTS else FAINT
    for u, v in existing:
        picture.add_line(positions[u], positions[v], color, 1.2, stroke_dasharray="5 4")
    for u, v in new:
        picture.add_line(positions[u], positions[v], BLUE, 2.5)
    draw_points(picture, positions, [FOREGROUND] * len(positions))
    draw_labels(picture, positions, labels, new + existing)
    return picture


def draw_clusters(
    title: str,
    points: list[complex],
    names: list[str],
    axis_titles: tuple[str, str],
    clusters: list[list[int]],
    links: Sequence[Pair],
    closest_pair: Pair | None,
) -> Picture:
    """Color points by cluster. links hold the clusters together, and closest_pair gives their spacing."""
    labels = names or list_default_labels(len(points))
    color_of = {point: color for members, color in zip(clusters, cycle(CLUSTER_COLORS)) for point in members}
    caption = "Lines hold each cluster together." if links else "A color marks each cluster."
    if closest_pair:
        caption += " The spacing is dashed."
    picture, positions = create_point_plot(title, caption, points, labels, axis_titles)
    for u, v in links:
        picture.add_line(positions[u], positions[v], color_of[u], 1.5)
    lines = list(links)
    if closest_pair:
        lines.append(closest_pair)
        picture.add_line(positions[closest_pair[0]], positions[closest_pair[1]], FOREGROUND, 2, stroke_dasharray="5 4")
    draw_points(picture, positions, [color_of[point] for point in range(len(points))])
    for end in closest_pair or ():
        picture.add_circle(positions[end], 8, "none", stroke=FOREGROUND, stroke_width=1.2)
    draw_labels(picture, positions, labels, lines)
    return picture
