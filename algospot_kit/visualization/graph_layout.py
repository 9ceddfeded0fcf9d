"""The positions of a graph's vertices, and the curves of its edges."""

from cmath import pi, rect
from collections import defaultdict
from itertools import pairwise, product

from algospot_kit.visualization.geometry import Box, Curve, find_bounding_box, normalize_vector

CURVE_STEPS = [step / 24 for step in range(25)]
LOOP_DIRECTIONS = [-1j * rect(1, step * pi / 8) for step in range(16)]  # upward first
MIN_LOOP_DIAMETER = 1.4  # in units of bend_spacing
VERTEX_CLEARANCE = 10  # from a vertex to an edge that does not end there


def compute_layout(n: int, ends: list[tuple[int, int]]) -> list[complex]:
    """Return positions whose distances approximate the hop counts, by stress majorization from a circle.

    The longest distance is 1, and horizontal.
    """
    vertices = range(n)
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
    diameter = max((a - b for a, b in product(position.values(), repeat=2)), key=abs)
    return [(position[u] / diameter).conjugate() for u in vertices]


def build_arc(start: complex, end: complex, bend: float) -> Curve:
    """Return points along an edge, whose middle is offset laterally by bend."""
    lateral_offset = 1j * bend * normalize_vector(end - start)
    return [start + t * (end - start) + 4 * t * (1 - t) * lateral_offset for t in CURVE_STEPS]


def build_loop(start: complex, diameter: complex) -> Curve:
    """Return points along the circle through start and start + diameter."""
    return [start + diameter * (1 - rect(1, 2 * pi * t)) / 2 for t in CURVE_STEPS]


def choose_loop_direction(vertex: int, ends: list[tuple[int, int]], vertices: list[Box]) -> complex:
    """Return the direction that is furthest from the vertex's other edges."""
    neighbors = {*pair for pair in ends if vertex in pair} - {vertex}
    edge_directions = [normalize_vector(vertices[other].center - vertices[vertex].center) for other in neighbors]
    return max(LOOP_DIRECTIONS, key=lambda side: min((abs(side - other) for other in edge_directions), default=0))


def route_edges(ends: list[tuple[int, int]], vertices: list[Box], bend_spacing: float) -> list[Curve]:
    """Return a curve for each edge, with the least bend that clears other vertices and parallel edges."""

    def build_curve(u: int, v: int, bend: int) -> Curve:
        if u == v:
            diameter = (MIN_LOOP_DIAMETER + bend) * bend_spacing * choose_loop_direction(u, ends, vertices)
            return build_loop(vertices[u].center, diameter)
        return build_arc(vertices[u].center, vertices[v].center, bend * bend_spacing)

    used_bends: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
    curves = []
    for u, v in ends:
        obstacles = [box.add_margin(VERTEX_CLEARANCE) for vertex, box in enumerate(vertices) if vertex not in (u, v)]
        limit = len(used_bends[u, v]) + 3
        bends = [bend for bend in range(0 if u == v else -limit, limit + 1) if bend not in used_bends[u, v]]
        bends.sort(key=abs)
        clear_bends = (bend for bend in bends if is_clear(build_curve(u, v, bend), obstacles))
        chosen_bend = next(clear_bends, bends[0])
        used_bends[u, v].append(chosen_bend)
        curves.append(build_curve(u, v, chosen_bend))
    return curves


def is_clear(curve: Curve, obstacles: list[Box]) -> bool:
    bounds = find_bounding_box(curve)
    nearby = filter(bounds.intersects_box, obstacles)
    return not any(box.intersects_segment(start, end) for box in nearby for start, end in pairwise(curve))
