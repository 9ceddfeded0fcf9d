"""A small graph, with its minimum spanning tree marked."""

from collections.abc import Sequence
from typing import NamedTuple

from algospot_kit.visualization.edge_labels import position_labels
from algospot_kit.visualization.geometry import Box, Curve, find_bounding_box
from algospot_kit.visualization.graph_layout import compute_layout, route_edges
from algospot_kit.visualization.svg import (
    BACKGROUND,
    BLUE,
    FAINT,
    FONT_SIZE,
    FOREGROUND,
    MUTED,
    Picture,
    estimate_text_width,
)

MAX_VERTICES = 40
MAX_EDGES = 120
VERTEX_RADIUS = 14
BEND_SPACING = 30  # between parallel edges
LABEL_HEIGHT = FONT_SIZE - 1  # of digits
ZOOMS = [1.25**exponent for exponent in range(8)]


class Drawing(NamedTuple):
    vertices: list[Box]
    curves: list[Curve]
    labels: dict[int, Box]  # by the index of the edge


def arrange_graph(vertex_sizes: list[complex], ends: list[tuple[int, int]], label_sizes: list[complex]) -> Drawing:
    """Return the drawing at the least zoom that has room for every label, or else at the greatest."""
    layout = compute_layout(len(vertex_sizes), ends)
    base_diameter = 100 * max(len(ends), len(vertex_sizes) - 1) ** 0.5 + 5 * len(ends) + 40
    for zoom in ZOOMS:
        vertices = [Box(z * base_diameter * zoom, size) for z, size in zip(layout, vertex_sizes, strict=True)]
        curves = route_edges(ends, vertices, BEND_SPACING * zoom)
        labels = position_labels(curves, label_sizes, vertices)
        if len(labels) == len(ends):
            break
    return Drawing(vertices, curves, labels)


def draw_graph(
    title: str, names: list[str], pairs: list[tuple[int, int]], weights: Sequence[float], tree: set[int]
) -> Picture:
    """Draw an edge for each of pairs, which index names. tree has the indices of the chosen edges."""
    texts = [f"{weight:.10g}" if isinstance(weight, float) else str(weight) for weight in weights]
    vertices, curves, labels = arrange_graph(
        [complex(max(2 * VERTEX_RADIUS, estimate_text_width(name) + 12), 2 * VERTEX_RADIUS) for name in names],
        [(min(pair), max(pair)) for pair in pairs],
        [complex(estimate_text_width(text, is_bold=edge in tree), LABEL_HEIGHT) for edge, text in enumerate(texts)],
    )
    caption = "Chosen edges are thick and blue."
    if len(labels) < len(pairs):
        caption += f" There is room for only {len(labels)} of the {len(pairs)} weights."
    corners = [*box.corners for box in [*vertices, *labels.values()]] + [*curve for curve in curves]
    bounds = find_bounding_box(corners)
    origin, _ = bounds.corners
    picture = Picture(title, caption, bounds.size.real, bounds.size.imag)
    for edge in sorted(range(len(curves)), key=lambda edge: edge in tree):  # the tree goes on top
        color, width = (BLUE, 4) if edge in tree else (FAINT, 1.5)
        picture.add_polyline([z - origin for z in curves[edge]], color, width)
    for edge, label in sorted(labels.items()):
        color, font_weight = (BLUE, "bold") if edge in tree else (MUTED, "normal")
        picture.add_text(label.center - origin, texts[edge], color, font_weight=font_weight)
    for name, (center, size) in zip(names, vertices, strict=True):
        picture.add_box(center - origin, size, BACKGROUND, rx=VERTEX_RADIUS, stroke=FOREGROUND, stroke_width=1.5)
        picture.add_text(center - origin, name)
    return picture
