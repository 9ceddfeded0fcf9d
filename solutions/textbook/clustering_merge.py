"""Hierarchical clustering by its definition: repeatedly merge the closest two clusters.

Cost: O(n^3) time, O(n^2) space. Over 200 objects go to _common/fast_linkage.py, which takes O(n^2) time.
--help shows the input formats.
"""

from collections.abc import Iterator
from itertools import islice
from math import dist, sqrt

from _common import Linkage, Merge, run_clustering, trace_merges


def merge_clusters(distance: list[list[float]], linkage: Linkage) -> Iterator[Merge]:
    """Yield each merge, until one cluster is left. After n - k merges there are k clusters."""
    clusters = [[member] for member in range(len(distance))]
    cluster_distances = [list(row) for row in distance]
    while len(clusters) > 1:
        closest, a = min((min(cluster_distances[a][:a]), a) for a in range(1, len(clusters)))
        b = cluster_distances[a].index(closest)
        yield Merge(clusters[b], clusters[a], closest)
        cluster_distances[b] = combine_rows(linkage, cluster_distances, [len(cluster) for cluster in clusters], a, b)
        clusters[b] = sorted(clusters[b] + clusters[a])
        for c, row in enumerate(cluster_distances):
            row[b] = cluster_distances[b][c]
        del clusters[a], cluster_distances[a]
        for row in cluster_distances:
            del row[a]


def combine_rows(linkage: Linkage, distance: list[list[float]], size: list[int], a: int, b: int) -> list[float]:
    """Return the distance from each cluster to the union of the clusters a and b (Lance and Williams, 1967)."""
    if linkage == "single":  # the closest two members
        return list(map(min, distance[a], distance[b], strict=True))
    if linkage == "complete":  # the farthest two members
        return list(map(max, distance[a], distance[b], strict=True))
    size_a, size_b, between = size[a], size[b], distance[a][b]
    if linkage == "average":  # the mean over all pairs of members
        return [
            (size_a * to_a + size_b * to_b) / (size_a + size_b)
            for to_a, to_b in zip(distance[a], distance[b], strict=True)
        ]
    row = []  # Ward: the square root of twice the growth of the sum of squares
    for to_a, to_b, size_c in zip(distance[a], distance[b], size, strict=True):
        total = (size_a + size_c) * to_a * to_a + (size_b + size_c) * to_b * to_b - size_c * between * between
        row.append(sqrt(abs(total) / (size_a + size_b + size_c)))  # only an entry that is never read can be negative
    return row


def single_link(distance: list[list[float]]) -> Iterator[Merge]:
    return merge_clusters(distance, "single")


def spacing(points: list[tuple[float, ...]], k: int) -> float:
    """Return the distance between the closest two of k clusters, which is the height of the next merge."""
    distance = [[dist(point, other) for other in points] for point in points]
    *merges, next_merge = islice(single_link(distance), len(points) - k + 1)
    trace_merges(merges, len(points))
    return next_merge.height


if __name__ == "__main__":
    run_clustering(spacing, merge_clusters, combine_rows, explain="the merges in order")
