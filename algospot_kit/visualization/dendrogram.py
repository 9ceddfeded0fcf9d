"""A clustering as a dendrogram. It lies on its side, so that each name has its own row."""

from fractions import Fraction
from itertools import cycle
from math import inf
from typing import NamedTuple

from algospot_kit.visualization.number_format import format_rounded
from algospot_kit.visualization.svg import CLUSTER_COLORS, FOREGROUND, MUTED, Picture, estimate_text_width
from algospot_kit.visualization.ticks import TICK_FONT_SIZE, choose_ticks, measure_label_width

PLOT_WIDTH = 480
AXIS_HEIGHT = 22  # for the tick labels, above and below
GRID_COLOR = "#e6eaee"
MAX_OBJECTS_IN_TALL_ROWS = 30
HEIGHT_FONT_SIZE = 10
HEIGHT_GAP = 3  # from a merge's height to a vertical line


class Joint(NamedTuple):
    """The vertical line of a merge."""

    first: int  # the first members of the two clusters
    second: int
    center: complex
    label: str


def compute_leaf_order(pairs: list[tuple[int, int]], n: int) -> list[list[int]]:
    """Return the clusters after merging pairs, each in an order in which no lines cross."""
    leaves = {member: [member] for member in range(n)}  # by each cluster's first member
    for first, second in pairs:
        leaves[first] += leaves.pop(second)
    return list(leaves.values())


def choose_range(heights: list[float], is_similarity: bool) -> tuple[float, float]:
    """Return the heights at the leaves and at the end of the axis. Similarities are negated, and usually start at 1."""
    finite = [height for height in heights if height != inf] or [0]
    low = min(-1, finite[0] - (0.1 * (finite[-1] - finite[0]) if finite[0] < -1 else 0)) if is_similarity else 0
    span = finite[-1] - low
    return low, low + (1.04 * span if span > max(1e-300, 1e-9 * abs(low)) else max(1, abs(low)))


def draw_heights(picture: Picture, joints: list[Joint], leaf_x: float, cut_x: float) -> None:
    """Label each joint on its right, or else on its left. Omit a label that would touch a line or another label.

    Within a cluster's rows, only the cut and one horizontal line lie between its joint and its parent's.
    """
    parent_xs = []
    next_x: dict[int, float] = {}  # of each cluster's next joint
    for first, second, center, _ in reversed(joints):
        parent_xs.append(next_x.get(first, inf))
        next_x[first] = next_x[second] = center.real
    used_x: dict[int, float] = {}  # where each cluster's last joint, or its label, ends
    for (first, second, center, label), parent_x in zip(joints, reversed(parent_xs), strict=True):
        x = center.real
        width = estimate_text_width(label, HEIGHT_FONT_SIZE) + 2 * HEIGHT_GAP
        children_x = max(used_x.get(first, leaf_x), used_x.get(second, leaf_x))
        used_x[first] = x
        if x + width <= parent_x and not x <= cut_x <= x + width:
            picture.add_text(center + complex(width / 2, -7), label, FOREGROUND, HEIGHT_FONT_SIZE)
            used_x[first] = x + width
        elif children_x <= x - width and not x - width <= cut_x <= x:
            picture.add_text(center - width / 2, label, FOREGROUND, HEIGHT_FONT_SIZE)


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
    ticks = choose_ticks(sign * Fraction(low), sign * Fraction(high), PLOT_WIDTH)
    labels = [format_rounded(sign * height) for height in heights]

    def get_x(height: float) -> float:
        return left + PLOT_WIDTH * (min(height, high) - low) / (high - low)

    title = f"{linkage.capitalize()} linkage on {n} objects"
    if k:
        title = f"{linkage.capitalize()} linkage: {k} clusters, with a spacing of {labels[merged_count]}"
    caption = f"The axis is the {'similarity' if is_similarity else 'distance'} at which two clusters merge."
    if k:
        caption += " The cut is dashed."
    tick_overhang = measure_label_width([tick.label for tick in ticks]) / 2
    overhangs = max(0, tick_overhang - left), max(tick_overhang, estimate_text_width(labels[-1], HEIGHT_FONT_SIZE))
    footer_height = AXIS_HEIGHT * (2 if coordinate_names else 1)
    picture = Picture(title, caption, left + PLOT_WIDTH, bottom + footer_height, overhangs)
    for offset, label in ticks:
        picture.add_line(complex(left + offset, AXIS_HEIGHT - 4), complex(left + offset, bottom + 4), GRID_COLOR, 1)
        for y in 6, bottom + AXIS_HEIGHT - 6:
            picture.add_text(complex(left + offset, y), label, MUTED, TICK_FONT_SIZE)
    if coordinate_names:
        footer = f"Coordinates: {coordinate_names:.80}"
        picture.add_text((bottom + 1.7 * AXIS_HEIGHT) * 1j, footer, MUTED, 11, text_anchor="start")
    tips = {member: complex(left, AXIS_HEIGHT + (row + 0.5) * row_height) for member, row in row_of.items()}
    for member, tip in tips.items():
        picture.add_text(tip - 8, names[member], color_of[member], font_size, text_anchor="end")
    joints = []
    for index, (first, second, height) in enumerate(merges):
        upper, lower, x = tips[first], tips.pop(second), get_x(height)
        tips[first] = complex(x, (upper.imag + lower.imag) / 2)
        if height != inf:  # at inf, no edge joins these clusters
            corners = [upper, complex(x, upper.imag), complex(x, lower.imag), lower]
            picture.add_polyline(corners, color_of[first] if index < merged_count else MUTED, line_width)
            joints.append(Joint(first, second, tips[first], labels[index]))
    cut_x = inf
    if k:
        cut_x = (get_x(heights[merged_count]) + get_x(heights[merged_count - 1] if merged_count else low)) / 2
        ends = complex(cut_x, AXIS_HEIGHT - 4), complex(cut_x, bottom + 4)
        picture.add_line(*ends, FOREGROUND, 1.5, stroke_dasharray="5 4")
    draw_heights(picture, joints, left, cut_x)
    return picture
