"""Kruskal's algorithm on disjoint sets, which are kept as a list of parents."""

from collections.abc import Iterable, Iterator, Sequence

from .light_edges import select_light_edges


# --- begin snippet union_find ---
def iter_kruskal_edges(
    parent: "list[int]", edges: "Iterable[int]", us: "Sequence[int]", vs: "Sequence[int]", weights: "Sequence[float]"
) -> "Iterator[int]":
    """From light to heavy, yield each edge that joins two trees. Edge i runs from us[i] to vs[i].

    The trees so far are a union-find: following parent from any vertex of a tree leads to its one root.
    """
    for i in sorted(edges, key=weights.__getitem__):
        a, b = us[i], vs[i]
        while parent[a] != a:  # find a's root
            parent[a] = parent[parent[a]]  # halving the path keeps later searches at O(log n) on average
            a = parent[a]
        while parent[b] != b:
            parent[b] = parent[parent[b]]
            b = parent[b]
        if a != b:
            if a < b:  # union: the lower root stays, as its tree is more often the larger one
                parent[b] = a
            else:
                parent[a] = b
            yield i


def iter_filtered_kruskal_edges(
    parent: "list[int]",
    vertices: "Iterable[int]",
    us: "Sequence[int]",
    vs: "Sequence[int]",
    weights: "Sequence[float]",
    count: int,
) -> "Iterator[int]":
    """Yield the same, but faster. After about count light edges, most others lie inside a tree and need no sorting."""
    light = select_light_edges(weights, count)
    yield from iter_kruskal_edges(parent, light, us, vs, weights)
    if len(light) < len(weights):
        compress_paths(parent, vertices)
        heavy = [i for i in range(len(weights)) if parent[us[i]] != parent[vs[i]]]
        yield from iter_kruskal_edges(parent, heavy, us, vs, weights)


def compress_paths(parent: "list[int]", vertices: "Iterable[int]") -> None:
    """Set the parent of each of vertices to its root."""
    for vertex in vertices:
        root = parent[vertex]
        while parent[root] != root:
            parent[root] = parent[parent[root]]
            root = parent[root]
        parent[vertex] = root


# --- end snippet union_find ---
