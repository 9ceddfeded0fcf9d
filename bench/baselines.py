"""Solutions on other libraries: baselines.py FUNCTION < INPUT. They assume a valid input with its number of cases."""

import sys
from collections.abc import Iterator
from itertools import islice
from typing import Any

# Each run pays only for the imports that it uses.
lazy import fastcluster
lazy import networkx
lazy import numpy
lazy from scipy.cluster.hierarchy import linkage
lazy from scipy.sparse import coo_matrix, csr_matrix
lazy from scipy.sparse.csgraph import minimum_spanning_tree
lazy from scipy.spatial import Delaunay
lazy from scipy.spatial.distance import pdist, squareform

Tokens = Iterator[bytes]


def read_array(tokens: Tokens, *shape: int) -> Any:
    return numpy.array(list(islice(tokens, int(numpy.prod(shape)))), dtype=float).reshape(shape)


def solve_numb3rs_numpy(tokens: Tokens) -> str:
    n, days, prison = map(int, islice(tokens, 3))
    roads = read_array(tokens, n, n)
    distribution = numpy.linalg.matrix_power(roads / numpy.maximum(1, roads.sum(axis=1, keepdims=True)), days)[prison]
    return " ".join(f"{distribution[int(token)]:.10f}" for token in list(islice(tokens, int(next(tokens)))))


def solve_mst_scipy(tokens: Tokens) -> str:
    n, m = map(int, islice(tokens, 2))
    edges = read_array(tokens, m, 3).astype(int)
    # SciPy adds up parallel edges and takes 0 for no edge, so keep the lightest and add 1.
    edges = edges[edges[:, 2].argsort()]
    us, vs, weights = edges[numpy.unique(edges[:, 0] * n + edges[:, 1], return_index=True)[1]].T
    return str(round(minimum_spanning_tree(coo_matrix((weights + 1, (us, vs)), shape=(n, n))).sum()) - (n - 1))


def solve_mst_networkx(tokens: Tokens) -> str:
    _, m = map(int, islice(tokens, 2))
    edges = [tuple(map(int, islice(tokens, 3))) for _ in range(m)]
    graph = networkx.Graph()
    graph.add_weighted_edges_from(sorted(edges, key=lambda edge: -edge[2]))  # the last parallel edge wins
    return str(sum(data["weight"] for _, _, data in networkx.minimum_spanning_edges(graph)))


def solve_lan_scipy(tokens: Tokens) -> str:
    n, m = map(int, islice(tokens, 2))
    lengths = squareform(pdist(read_array(tokens, 2, n).T))
    us, vs = read_array(tokens, m, 2).astype(int).T
    lengths[us, vs] = lengths[vs, us] = 0
    return f"{linkage(squareform(lengths), 'single')[:, 2].sum():.10f}"


def solve_clustering_fastcluster(tokens: Tokens) -> str:
    n, k = map(int, islice(tokens, 2))
    return f"{fastcluster.linkage_vector(read_array(tokens, n, 2), 'single')[n - k, 2]:.10f}"


def solve_clustering_scipy(tokens: Tokens) -> str:
    n, k = map(int, islice(tokens, 2))
    points = read_array(tokens, n, 2)
    offsets, neighbors = Delaunay(points).vertex_neighbor_vertices
    lengths = numpy.linalg.norm(points.repeat(numpy.diff(offsets), axis=0) - points[neighbors], axis=1)
    tree = minimum_spanning_tree(csr_matrix((lengths, neighbors, offsets), shape=(n, n)))
    return f"{sorted(tree.data, reverse=True)[k - 2]:.10f}"


if __name__ == "__main__":
    stream = iter(sys.stdin.buffer.read().split())
    for _ in range(int(next(stream))):
        print(globals()[sys.argv[1]](stream))
