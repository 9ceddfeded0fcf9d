"""Eager Prim: an indexed heap holds each outside vertex once, under its lightest edge to the tree.

Cost: O(E log V) time, and O(V) space for the heap.
--help shows the input format.
"""

from math import inf

from _common import Adjacency, Edge, Vertex, run_mst, trace, trace_best_edges


def find_prim_tree(adjacent: Adjacency, start: Vertex) -> list[Edge]:
    tree = []
    outside = set(adjacent)
    best_edge: dict[Vertex, Edge] = {}  # the lightest known edge from the tree to each vertex
    heap = IndexedHeap()
    heap.decrease_key(start, 0)
    while heap.entries:
        _, u = heap.pop()
        outside.remove(u)
        if u == start:
            trace("start at {}", u)
        else:
            trace("take {} by {}", u, best_edge[u])
            tree.append(best_edge[u])
        for v, weight in adjacent[u]:
            key = best_edge[v].weight if v in best_edge else inf
            if v in outside and weight < key:
                trace("  key of {}: {} -> {}", v, key, weight)
                best_edge[v] = Edge(u, v, weight)
                heap.decrease_key(v, weight)
        trace_best_edges(outside, best_edge)
    return tree


class IndexedHeap:
    """A binary min-heap of (key, vertex) with the position of each vertex."""

    def __init__(self) -> None:
        self.entries: list[tuple[float, Vertex]] = []
        self.position: dict[Vertex, int] = {}

    def swap(self, i: int, j: int) -> None:
        self.entries[i], self.entries[j] = self.entries[j], self.entries[i]
        self.position[self.entries[i][1]] = i
        self.position[self.entries[j][1]] = j

    def decrease_key(self, vertex: Vertex, key: float) -> None:
        """Add the vertex, or give it this lower key."""
        if vertex not in self.position:
            self.position[vertex] = len(self.entries)
            self.entries.append((key, vertex))
        i = self.position[vertex]
        self.entries[i] = (key, vertex)
        while i > 0 and self.entries[i] < self.entries[(i - 1) // 2]:
            self.swap(i, (i - 1) // 2)
            i = (i - 1) // 2

    def pop(self) -> tuple[float, Vertex]:
        self.swap(0, len(self.entries) - 1)
        top = self.entries.pop()
        del self.position[top[1]]
        i = 0
        while 2 * i + 1 < len(self.entries):
            child = 2 * i + 1
            if child + 1 < len(self.entries) and self.entries[child + 1] < self.entries[child]:
                child += 1
            if self.entries[i] < self.entries[child]:
                break
            self.swap(i, child)
            i = child
        return top


if __name__ == "__main__":
    run_mst(
        lambda graph: find_prim_tree(graph.adjacent, graph.start),
        explain="each decrease, and the best edge to each outside vertex",
        has_start=True,
    )
