"""A small graph, with its minimum spanning tree marked."""

from cmath import pi, rect
from collections.abc import Sequence
from itertools import product

from algospot_kit.visualization.svg import (
    BACKGROUND,
    BLUE,
    FAINT,
    FOREGROUND,
    MUTED,
    Picture,
    estimate_text_width,
    fit_to_square,
)

MAX_VERTICES = 40
MAX_EDGES = 120
VERTEX_RADIUS = 14
BEND_SPACING = 26  # between parallel edges
CURVE_SEGMENTS = 24


def compute_layout(vertices: range, ends: list[tuple[int, int]]) -> list[complex]:
    """Return positions whose distances approximate the hop counts, by stress majorization from a circle."""
    n = len(vertices)
    if n == 1:
        return [0j]
    hops = {(u, v): n * (u != v) for u, v in product(vertices, repeat=2)}
    for u, v in ends:
        hops[u, v] = hops[v, u] = int(u != v)
    for via, u, v in product(vertices, repeat=3):
        hops[u, v] = min(hops[u, v], hops[u, via] + hops[via, v])
    disconnected_hops = 1 + max(count for count in hops.values() if count < n)  # for vertices that no path joins
    position = {u: rect(n, 2 * pi * u / n) for u in vertices}
    for _, u in product(range(200), vertices):
        targets = {v: min(hops[u, v], disconnected_hops) for v in vertices if v != u}
        weighted_sum = sum(
            (position[v] + normalize_vector(position[u] - position[v]) * target) / target**2
            for v, target in targets.items()
        )
        position[u] = weighted_sum / sum(1 / target**2 for target in targets.values())
    rotation = normalize_vector(
        max((a - b for a, b in product(position.values(), repeat=2)), key=abs)
    )  # makes the longest extent horizontal
    return [position[u] / rotation for u in vertices]


def normalize_vector(z: complex) -> complex:
    return z / abs(z) if z else 1


def build_curve(start: complex, end: complex, bend: float) -> list[complex]:
    """Return points along an edge, whose middle is offset laterally by bend. A loop stands on its vertex."""
    steps = [step / CURVE_SEGMENTS for step in range(CURVE_SEGMENTS + 1)]
    if start == end:
        radius = VERTEX_RADIUS + 4 + abs(bend) / 3
        return [start - radius * 1j + rect(radius, pi / 2 + 2 * pi * t) for t in steps]
    lateral_offset = 1j * bend * normalize_vector(end - start)
    return [start + t * (end - start) + 4 * t * (1 - t) * lateral_offset for t in steps]


def measure_clearance(points: list[complex], obstacles: list[complex], cap: float) -> float:
    return min([cap, *(abs(a - b) for a, b in product(points, obstacles))])


def route_edges(ends: list[tuple[int, int]], position_of: dict[int, complex]) -> list[list[complex]]:
    """Return a curve for each edge, with the least bend that clears other vertices and parallel edges."""
    used: dict[tuple[int, int], list[int]] = {}
    curves = []
    for u, v in ends:
        others = [position for vertex, position in position_of.items() if vertex not in (u, v)]
        taken = used.setdefault((u, v), [])
        limit = len(taken) + 2
        bends = [bend for bend in sorted(range(0 if u == v else -limit, limit + 1), key=abs) if bend not in taken]
        choices = {bend: build_curve(position_of[u], position_of[v], BEND_SPACING * bend) for bend in bends}
        taken.append(max(choices, key=lambda bend: measure_clearance(choices[bend], others, 2 * VERTEX_RADIUS)))
        curves.append(choices[taken[-1]])
    return curves


def position_labels(edges: list[list[complex]], vertices: list[complex]) -> list[complex]:
    """Return a position near each edge's middle that avoids the vertices, other labels and crossings."""
    positions: list[complex] = []
    for edge in edges:
        crossing = [
            z for other in edges if other is not edge for z in other if abs(z - edge[CURVE_SEGMENTS // 2]) < 120
        ]
        steps = sorted(
            range(CURVE_SEGMENTS // 4, CURVE_SEGMENTS - CURVE_SEGMENTS // 4 + 1),
            key=lambda step: abs(step - CURVE_SEGMENTS // 2),
        )
        clearances = {
            edge[k]: measure_clearance([edge[k]], vertices + positions, 40) + measure_clearance([edge[k]], crossing, 18)
            for k in steps
        }
        positions.append(max(clearances, key=clearances.__getitem__))
    return positions


def draw_graph(
    title: str,
    vertices: range,
    names: list[str],
    pairs: list[tuple[int, int]],
    weights: Sequence[float],
    tree: set[int],
) -> Picture:
    """Draw an edge for each of pairs. tree has the indices of the chosen ones, and names[vertex] is a label."""
    ends = [(min(pair), max(pair)) for pair in pairs]
    widest = max(map(estimate_text_width, names))
    positions, size = fit_to_square(
        compute_layout(vertices, ends), 100 * len(ends) ** 0.5 + 5 * len(ends) + 40, max(56, widest / 2 + 8)
    )
    position_of = dict(zip(vertices, positions, strict=True))
    picture = Picture(title, "Chosen edges are thick and blue.", size.real, size.imag)
    edges = route_edges(ends, position_of)
    for i in sorted(range(len(edges)), key=lambda i: i in tree):  # the tree goes on top
        color, width = (BLUE, 4) if i in tree else (FAINT, 1.5)
        picture.add_polyline(edges[i], color, width)
    for i, position in enumerate(position_labels(edges, positions)):
        color, weight = (BLUE, "bold") if i in tree else (MUTED, "normal")
        picture.add_label(
            position,
            f"{weights[i]:.10g}" if isinstance(weights[i], float) else str(weights[i]),
            color,
            font_weight=weight,
        )
    for vertex, position in position_of.items():
        name = names[vertex] if vertex < len(names) else ""  # no edge names it
        size = complex(max(2 * VERTEX_RADIUS, estimate_text_width(name) + 12), 2 * VERTEX_RADIUS)
        picture.add_box(position, size, BACKGROUND, rx=VERTEX_RADIUS, stroke=FOREGROUND, stroke_width=1.5)
        picture.add_text(position, name)
    return picture
