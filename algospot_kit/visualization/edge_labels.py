"""The positions of a graph's weights. Each is beside its own edge, and touches no edge, vertex or other weight."""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil

from algospot_kit.visualization.geometry import Box, Curve, CurveIndex, measure_reach, normalize_vector

EDGE_GAP = 4  # from a label to the center line of its own edge
MIN_GAP = 2.5  # the gap varies where the edge curves or ends; this exceeds half the width of a thick edge
MAX_GAP = 4.5
CLEARANCES = (14, 7)  # to all else, in order of preference; each exceeds MAX_GAP, so the own edge is the nearest
CANDIDATE_SPACING = 8  # pixels along an edge


def position_labels(curves: list[Curve], sizes: list[complex], vertices: list[Box]) -> dict[int, Box]:
    """Return the box of each edge's label, by index. An edge that has no room for its label is left out."""
    curve_index = CurveIndex(curves)
    labels: dict[int, Box] = {}

    def is_free(label: Box, edge: int, clearance: float) -> bool:
        surroundings = label.add_margin(clearance)
        if any(other != edge for other in curve_index.iter_curves(surroundings)):
            return False
        if edge in curve_index.iter_curves(label.add_margin(MIN_GAP)):
            return False
        if edge not in curve_index.iter_curves(label.add_margin(MAX_GAP)):
            return False
        return not any(map(surroundings.intersects_box, [*vertices, *labels.values()]))

    # A short edge has the fewest candidates, so it chooses first.
    for edge in sorted(range(len(curves)), key=lambda edge: abs(curves[edge][-1] - curves[edge][0])):
        free_boxes = (
            box
            for clearance in CLEARANCES
            for box in iter_candidates(curves[edge], sizes[edge])
            if is_free(box, edge, clearance)
        )
        if box := next(free_boxes, None):
            labels[edge] = box
    return labels


def iter_candidates(curve: Curve, size: complex) -> Iterator[Box]:
    """Yield boxes of size on both sides of curve, from its middle outward."""
    anchors = []
    for start, end in pairwise(curve):
        step_count = ceil(abs(end - start) / CANDIDATE_SPACING)
        normal = 1j * normalize_vector(end - start)
        anchors += [(start + (end - start) * step / step_count, normal) for step in range(step_count)]
    for index in sorted(range(len(anchors)), key=lambda index: abs(2 * index - len(anchors))):
        point, normal = anchors[index]
        offset = normal * (measure_reach(size, normal) + EDGE_GAP)
        yield Box(point - offset, size)
        yield Box(point + offset, size)
