"""The minimum spanning tree of points in the plane, in near O(n log n) time for every distribution."""

from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from heapq import nsmallest
from itertools import cycle, product
from math import floor, frexp
from operator import itemgetter

from .union_find import compress_paths, iter_filtered_kruskal_edges, iter_kruskal_edges


# --- begin snippet euclidean_tree ---
def euclidean_tree(
    points: "Sequence[complex]", us: "Sequence[int]" = (), vs: "Sequence[int]" = ()
) -> "Iterator[tuple[float, int, int]]":
    """Yield the tree's edges (length, u, v), shortest first. Each us[i] is already joined to vs[i].

    This is Kruskal's algorithm, but it never lists all pairs of points. It works in rounds: each round has
    only the pairs within some radius, and the radius grows until all points are joined.
    A point is x + yj, so abs(a - b) is a distance.
    """
    finder = EdgeFinder(points)
    remaining_count = len(points) - 1 - finder.join_points(us, vs)
    for lengths, us, vs in finder.iter_rounds():
        for i in iter_filtered_kruskal_edges(finder.component, finder.distinct, us, vs, lengths, len(lengths) // 4):
            remaining_count -= 1
            yield lengths[i], finder.original_indices[us[i]], finder.original_indices[vs[i]]
        if remaining_count <= 0:
            return


RADIUS_GROWTH = 2.5  # components are over one radius apart, so a cell of the next round has few of them
MAX_POINTS_PER_CELL = 8  # above this, comparing all pairs is slower than dividing them
INFINITY = float("inf")


class EdgeFinder:
    """Finds each round's edges. A component is a set of points that are joined so far."""

    def __init__(self, points: "Sequence[complex]") -> None:
        # Points are reindexed from left to right, which keeps neighbors close together in memory.
        self.original_indices = sorted(range(len(points)), key=[z.real for z in points].__getitem__)
        self.extent = max(map(abs, points), default=0.0)
        self.points = flush_tiny_coordinates([points[index] for index in self.original_indices], self.extent)
        self.component = list(range(len(points)))  # a union-find, whose paths are compressed at the start of each round
        self.index_at = dict(zip(self.points, self.component))  # one point represents all equal ones
        self.distinct = sorted(self.index_at.values())

    def join_points(self, us: "Sequence[int]", vs: "Sequence[int]") -> int:
        """Join each us[i] to vs[i], by original index, and return the number of merges."""
        index_of = dict(zip(self.original_indices, self.component)) if us else {}
        us, vs, edges = [index_of[u] for u in us], [index_of[v] for v in vs], range(len(us))
        return len(list(iter_kruskal_edges(self.component, edges, us, vs, edges)))

    def iter_rounds(self) -> "Iterator[tuple[list[float], list[int], list[int]]]":
        """Yield each round's edges as the columns length, u and v. The first round joins equal points."""
        has_equal_points = len(self.distinct) < len(self.points)
        us = [i for i, z in enumerate(self.points) if self.index_at[z] != i] if has_equal_points else []
        edges = [0.0] * len(us), us, [self.index_at[self.points[u]] for u in us]
        radius = 0.0
        while True:
            yield edges
            compress_paths(self.component, self.distinct)
            if radius and 4 * len(edges[0]) > len(self.distinct):
                radius *= RADIUS_GROWTH
            else:  # few edges, so the next ones may be much longer
                radius = max(radius * RADIUS_GROWTH, self.estimate_radius(is_first=not radius))
            edges = self.find_edges_within(radius)

    def estimate_radius(self, is_first: bool) -> float:
        """Return a radius within which a point has about two of other components. A poor estimate only costs time."""
        points, component, members = self.points, self.component, self.distinct
        pseudorandom = [pow(48271, k, 2**31 - 1) % len(members) for k in range(1, int(len(members) ** 0.5) + 3)]
        sample = [(points[members[k]], component[members[k]]) for k in pseudorandom]
        # Pair each point with one of the sample. Pair each component too, or small ones would be missed.
        representatives = [] if is_first else list({component[i]: i for i in members}.values())
        pairs = zip(members + representatives, cycle(sample))
        gaps = nsmallest(5, [abs(points[i] - z) for i, (z, other) in pairs if component[i] != other])
        return gaps[-1] if len(gaps) == 5 else 4 * self.extent

    def build_grid(self, radius: float) -> "tuple[dict[int, list[int]], int]":
        """Return the points in each cell, and the grid's height. Cell (x, y) has the key x * height + y."""
        # A cell's side is steps / scale, just over the radius. The scale is a power of two, so nothing is rounded.
        fraction, exponent = frexp(radius)
        steps, scale = int(32 * fraction) + 1, 2.0 ** (5 - exponent)
        height = 4 * floor(self.extent * scale) // steps + 5
        cells = {}  # type: dict[int, list[int]]
        for i in self.distinct:
            z = self.points[i]
            cell = floor(z.real * scale) // steps * height + floor(z.imag * scale) // steps
            cells.setdefault(cell, []).append(i)
        return cells, height

    def find_edges_within(self, radius: float) -> "tuple[list[float], list[int], list[int]]":
        """Return edges that include the shortest one between any two components within radius.

        The ends of such an edge are in the same cell or in neighboring cells.
        """
        points, component = self.points, self.component
        cells, height = self.build_grid(radius)
        lengths, us, vs = [], [], []
        closest_pairs = {}  # type: dict[tuple[int, int], tuple[float, complex, complex]]
        empty = []  # type: list[int]
        get = cells.get
        for cell, cell_points in cells.items():
            # Four of the eight neighboring cells; the other four visit this cell themselves.
            right = cell + height
            neighbors = get(cell + 1, empty) + get(right - 1, empty) + get(right, empty) + get(right + 1, empty)
            if len(cell_points) + len(neighbors) > 2 * MAX_POINTS_PER_CELL:
                component_count = len({component[i] for i in cell_points + neighbors})
                if component_count == 1:
                    continue
                if len(cell_points) > 4 * component_count:  # a few large components, which have too many pairs to list
                    update_closest_pairs(
                        closest_pairs, self.group_by_component(cell_points), self.group_by_component(neighbors), radius
                    )
                    continue
            for u in cell_points:
                z, own_component = points[u], component[u]
                for v in neighbors:
                    if component[v] != own_component:
                        length = abs(z - points[v])
                        if length <= radius:
                            lengths.append(length)
                            us.append(u)
                            vs.append(v)
                neighbors.append(u)
        for length, a, b in closest_pairs.values():
            if a != b:
                lengths.append(length)
                us.append(self.index_at[a])
                vs.append(self.index_at[b])
        return lengths, us, vs

    def group_by_component(self, members: "list[int]") -> "dict[int, list[complex]]":
        groups = {}  # type: dict[int, list[complex]]
        for i in members:
            groups.setdefault(self.component[i], []).append(self.points[i])
        return groups


def update_closest_pairs(
    closest_pairs: "dict[tuple[int, int], tuple[float, complex, complex]]",
    cell_points: "dict[int, list[complex]]",
    neighbors: "dict[int, list[complex]]",
    radius: float,
) -> None:
    """Update the closest pair between each component in the cell, and each other one there or in its neighbors."""
    for a, reds in cell_points.items():
        for b, blues in neighbors.items():
            if a != b:
                key = (a, b) if a < b else (b, a)
                closest_pairs[key] = find_closest_pair(reds, blues, closest_pairs.get(key, (radius, 0j, 0j)))
        neighbors.setdefault(a, []).extend(reds)


def flush_tiny_coordinates(points: "list[complex]", extent: float) -> "list[complex]":
    """Return copies with 0 for each coordinate too small to change a sum's tenth decimal. This bounds the rounds."""
    threshold = max(1e-18 * min(1, extent), 1e-270)
    return [complex(z.real if abs(z.real) > threshold else 0, z.imag if abs(z.imag) > threshold else 0) for z in points]


def find_closest_pair(
    reds: "list[complex]", blues: "list[complex]", best: "tuple[float, complex, complex]"
) -> "tuple[float, complex, complex]":
    """Return the minimum distance between a red and a blue point, and those two; or best, if that is smaller."""
    if min(len(reds), len(blues)) <= MAX_POINTS_PER_CELL:
        return select_closest(product(reds, blues), best)
    (low, high), (blue_low, blue_high) = compute_bounding_box(reds), compute_bounding_box(blues)
    gap_above, gap_below = blue_low - high, low - blue_high
    if abs(complex(max(gap_above.real, gap_below.real, 0), max(gap_above.imag, gap_below.imag, 0))) > best[0]:
        return best
    size, blue_size = high - low, blue_high - blue_low
    gaps = [gap_above.real, gap_above.imag, gap_below.real, gap_below.imag]  # between the two boxes
    if 1000 * max(gaps) < abs(size) + abs(blue_size):
        # No gap, or one so narrow that rounding could matter: halve the larger group.
        if abs(size) < abs(blue_size):
            reds, blues, size = blues, reds, blue_size
        reds = sorted(reds, key=lambda z: z.real if size.real > size.imag else z.imag)
        half = len(reds) // 2
        return find_closest_pair(reds[half:], blues, find_closest_pair(reds[:half], blues, best))
    # The closest pair crosses the side of red's box at a point to which they are the nearest red and the
    # nearest blue; otherwise a path through that point would give a closer pair.
    side = gaps.index(max(gaps))
    origin, rotation = (high, high, low, low)[side], (1, -1j, -1, 1j)[side]  # these put red on the left of the y axis
    (reds, red_starts), (blues, blue_starts) = (
        build_lower_envelope(reds, origin, rotation),
        build_lower_envelope(blues, origin, rotation),
    )
    breakpoints = red_starts + blue_starts
    return select_closest(
        [(reds[bisect(red_starts, y) - 1], blues[bisect(blue_starts, y) - 1]) for y in breakpoints], best
    )


def select_closest(
    pairs: "Iterable[tuple[complex, complex]]", best: "tuple[float, complex, complex]"
) -> "tuple[float, complex, complex]":
    for red, blue in pairs:
        if abs(red - blue) <= best[0]:
            best = abs(red - blue), red, blue
    return best


def compute_bounding_box(points: "list[complex]") -> "tuple[complex, complex]":
    xs, ys = [z.real for z in points], [z.imag for z in points]
    return complex(min(xs), min(ys)), complex(max(xs), max(ys))


def build_lower_envelope(
    points: "list[complex]", origin: complex, rotation: complex
) -> "tuple[list[complex], list[float]]":
    """Return the points that are nearest to the rotated y axis in turn, and the y at which each becomes the nearest."""
    transformed = [(z - origin) * rotation for z in points]
    stack = []  # type: list[tuple[complex, float, float, float]]
    for y, x, z in sorted([(w.imag, w.real, z) for w, z in zip(transformed, points)], key=itemgetter(0)):
        start = -INFINITY
        while stack:
            _, last_start, last_x, last_y = stack[-1]
            if y > last_y:
                start = (y + last_y + (x + last_x) * ((x - last_x) / (y - last_y))) / 2  # equidistant from both
            else:
                start = INFINITY if abs(x) >= abs(last_x) else -INFINITY
            if start > last_start:
                break
            stack.pop()
        stack.append((z, start, x, y))
    return [entry[0] for entry in stack], [entry[1] for entry in stack]


# --- end snippet euclidean_tree ---
