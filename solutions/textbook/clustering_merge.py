"""Hierarchical clustering by its definition: repeatedly merge the closest two clusters.

Cost: O(n^3) time, O(n^2) space. Over 200 objects go to _common/fast_linkage.py, which takes O(n^2) time.
--help shows the input formats.
"""

from collections.abc import Iterator
from itertools import islice
from math import dist

from _common import Merge, run_clustering, trace_merges


def merge_clusters(distance: list[list[float]], linkage: str) -> Iterator[Merge]:
    """Yield each merge, until one cluster is left. After n - k merges there are k clusters."""
    clusters = [[member] for member in range(len(distance))]
    gap = [list(row) for row in distance]  # gap[a][b] is the distance between clusters a and b
    while len(clusters) > 1:
        closest, a = min((min(gap[a][:a]), a) for a in range(1, len(clusters)))
        b = gap[a].index(closest)
        yield Merge(clusters[b], clusters[a], closest)
        for c in range(len(clusters)):
            gap[b][c] = gap[c][b] = combine_distances(linkage, gap[a][c], gap[b][c], len(clusters[a]), len(clusters[b]))
        clusters[b] = sorted(clusters[b] + clusters[a])
        del clusters[a], gap[a]
        for row in gap:
            del row[a]


def combine_distances(linkage: str, to_a: float, to_b: float, size_a: int, size_b: int) -> float:
    """Return a cluster's distance to the union of the clusters a and b."""
    if linkage == "single":  # the closest two members
        return min(to_a, to_b)
    if linkage == "complete":  # the farthest two members
        return max(to_a, to_b)
    return (size_a * to_a + size_b * to_b) / (size_a + size_b)  # the average over all pairs of members


def single_link(distance: list[list[float]]) -> Iterator[Merge]:
    return merge_clusters(distance, "single")


def spacing(points: list[tuple[float, float]], k: int) -> float:
    """Return the distance between the closest two of k clusters, which is the height of the next merge."""
    distance = [[dist(point, other) for other in points] for point in points]
    *merges, next_merge = islice(single_link(distance), len(points) - k + 1)
    trace_merges(merges, len(points))
    return float(next_merge.height)


if __name__ == "__main__":
    run_clustering(spacing, merge_clusters, explain="the merges in order")
