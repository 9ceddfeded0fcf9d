"""A clustering as a dendrogram. It lies on its side, so that each name has its own row."""

from itertools import cycle
from math import ceil, floor, inf, log10

from algospot_kit.visualization.svg import CLUSTER_COLORS, FOREGROUND, MUTED, Picture, estimate_text_width

PLOT_WIDTH = 480
AXIS_HEIGHT = 22  # for the tick labels, above and below
GRID_COLOR = "#e6eaee"
MAX_TICK_COUNT = 8
MAX_OBJECTS_IN_TALL_ROWS = 30


def compute_leaf_order(pairs: list[tuple[int, int]], n: int) -> list[list[int]]:
    """Return the clusters after merging pairs, each in an order in which no lines cross."""
    leaves = {member: [member] for member in range(n)}  # by each cluster's first member
    for first, second in pairs:
        leaves[first] += leaves.pop(second)
    return list(leaves.values())


def choose_ticks(low: float, high: float) -> list[float]:
    """Return round values from low to high."""
    power = 10.0 ** floor(log10((high - low) / MAX_TICK_COUNT))
    step = next(power * factor for factor in (1, 2, 5, 10, 20) if (high - low) / (power * factor) <= MAX_TICK_COUNT)
    return [step * multiple for multiple in range(ceil(low / step), floor(high / step) + 1)]


def choose_range(heights: list[float], is_similarity: bool) -> tuple[float, float]:
    """Return the heights at the leaves and at the end of the axis. Similarities are negated, and usually start at 1."""
    finite = [height for height in heights if height != inf] or [0]
    low = min(-1, finite[0] - (0.1 * (finite[-1] - finite[0]) if finite[0] < -1 else 0)) if is_similarity else 0
    span = finite[-1] - low
    return low, low + (1.04 * span if span > max(1e-300, 1e-9 * abs(low)) else max(1, abs(low)))


def draw_dendrogram(
    names: list[str],
    merges: list[tuple[int, int, float]],
    k: int | None,
    linkage: str,
    is_similarity: bool,
    coordinate_names: str,
) -> Picture:
    """Draw merges, each of which has the first members of two clusters and its height."""
    n, sign = len(names), -1 if is_similarity else 1
    pairs = [(first, second) for first, second, _ in merges]
    heights, merged_count = [height for _, _, height in merges], n - (k or 1)
    row_of = {member: row for row, member in enumerate(compute_leaf_order(pairs, n)[0])}
    # Colors follow the rows, so that neighboring clusters differ.
    clusters = sorted(compute_leaf_order(pairs[:merged_count], n), key=lambda members: row_of[members[0]])
    color_of = {member: color for members, color in zip(clusters, cycle(CLUSTER_COLORS)) for member in members}
    row_height, font_size, line_width = (24, 13, 2) if n <= MAX_OBJECTS_IN_TALL_ROWS else (13, 11, 1.4)
    left, bottom = max(estimate_text_width(name, font_size) for name in names) + 12, AXIS_HEIGHT + n * row_height
    low, high = choose_range(heights, is_similarity)

    def get_x(height: float) -> float:
        return left + PLOT_WIDTH * (min(height, high) - low) / (high - low)

    title = f"{linkage.capitalize()} link on {n} objects"
    if k:
        title = f"{k} clusters, with a spacing of {sign * heights[merged_count]:z.6g}"
    caption = f"The axis is the {'similarity' if is_similarity else 'distance'} at which two clusters merge."
    if k:
        caption += " The cut is dashed."
    picture = Picture(title, caption, left + PLOT_WIDTH + 12, bottom + AXIS_HEIGHT * (2 if coordinate_names else 1))
    for tick in choose_ticks(low, high):
        picture.add_line(complex(get_x(tick), AXIS_HEIGHT - 4), complex(get_x(tick), bottom + 4), GRID_COLOR, 1)
        for y in 6, bottom + AXIS_HEIGHT - 6:
            picture.add_text(complex(get_x(tick), y), f"{sign * tick:z.6g}", MUTED, 11)
    if coordinate_names:
        footer = f"Coordinates: {coordinate_names:.80}"
        picture.add_text((bottom + 1.7 * AXIS_HEIGHT) * 1j, footer, MUTED, 11, text_anchor="start")
    tips = {member: complex(left, AXIS_HEIGHT + (row + 0.5) * row_height) for member, row in row_of.items()}
    for member, tip in tips.items():
        picture.add_text(tip - 8, names[member], color_of[member], font_size, text_anchor="end")
    for index, ((first, second), height) in enumerate(zip(pairs, heights, strict=True)):
        upper, lower, x = tips[first], tips.pop(second), get_x(height)
        if height != inf:  # no edge joins these clusters
            corners = [upper, complex(x, upper.imag), complex(x, lower.imag), lower]
            picture.add_polyline(corners, color_of[first] if index < merged_count else MUTED, line_width)
        tips[first] = complex(x, (upper.imag + lower.imag) / 2)
    if k:
        x = (get_x(heights[merged_count]) + get_x(heights[merged_count - 1] if merged_count else low)) / 2
        picture.add_line(complex(x, AXIS_HEIGHT - 4), complex(x, bottom + 4), FOREGROUND, 1.5, stroke_dasharray="5 4")
    return picture
