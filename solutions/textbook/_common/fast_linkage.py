"""The merges of clustering_merge.py for many objects, in quadratic time. Tied merges may come in another order.

Each function returns the merges by height, as (a member of one cluster, a member of the other, the height).
"""

from array import array
from collections.abc import Callable
from itertools import compress, count, repeat
from math import dist, inf
from operator import itemgetter, lt

from .flags import Linkage
from .progress import progress_display
lazy from .graph_structure import DisjointSets

type Link = tuple[int, int, float]  # a merge, with one member for each of its clusters
type RowCombiner = Callable[[Linkage, list[list[float]], list[int], int, int], list[float]]


def link_points(points: list[tuple[float, ...]]) -> list[Link]:
    """Return the single-link merges, which are the edges of a minimum spanning tree. This is Prim, with no matrix."""
    # New floats are adjacent in memory, so dist has fewer cache misses than with those that the parser made.
    points = [tuple(array("d", point)) for point in points]
    # Four parallel lists for the points outside the tree.
    indices, outside = list(range(1, len(points))), points[1:]
    nearest, neighbors = [inf] * len(outside), [0] * len(outside)
    links, u = [], 0
    while outside:
        is_closer = map(lt, map(dist, repeat(points[u]), outside), nearest, strict=True)
        for i in compress(count(), is_closer):
            nearest[i], neighbors[i] = dist(points[u], outside[i]), u
        i = nearest.index(min(nearest))
        u = indices.pop(i)
        links.append((neighbors.pop(i), u, nearest.pop(i)))
        del outside[i]
        progress_display.fraction = 1 - (len(outside) / len(points)) ** 2
    return sorted(links, key=itemgetter(2))


def link_edges(edges: list[Link], n: int) -> list[Link]:
    """Return the single-link merges by Kruskal's algorithm. Components that no edge joins merge at infinity."""
    sets = DisjointSets(n)
    links = []
    for u, v, distance in [*sorted(edges, key=itemgetter(2)), *((0, v, inf) for v in range(1, n))]:
        if sets.merge_sets(u, v):
            links.append((u, v, distance))
    return links


def link_matrix(distance: list[list[float]], linkage: Linkage, combine_rows: RowCombiner) -> list[Link]:
    """Return the merges for any linkage by the nearest-neighbor chain. The matrix is overwritten.

    Two clusters that are each other's nearest neighbors can merge at once: no later merge brings a third one closer.
    """
    n = len(distance)
    remaining = dict.fromkeys(range(n))
    sizes = [1] * n
    heights = [-inf] * n  # of each cluster's last merge
    links: list[Link] = []
    chain: list[int] = []
    while len(remaining) > 1:
        chain = chain or [next(iter(remaining))]
        a, row = chain[-1], distance[chain[-1]]
        del remaining[a]
        b = min(remaining, key=row.__getitem__)
        if len(chain) == 1 or row[b] < row[chain[-2]]:
            remaining[a] = None
            chain.append(b)
            continue
        b = chain[-2]
        del chain[-2:]
        heights[b] = max(row[b], heights[a], heights[b])  # rounding must not sort a merge before its parts
        links.append((a, b, heights[b]))
        distance[b] = combine_rows(linkage, distance, sizes, a, b)
        for c in remaining:
            distance[c][b] = distance[b][c]
        sizes[b] += sizes[a]
        distance[a] = []
        progress_display.fraction = len(links) / n
    return sorted(links, key=itemgetter(2))
