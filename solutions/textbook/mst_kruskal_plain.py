"""Kruskal's algorithm: go through the edges from light to heavy, and take each that closes no cycle.

Cost: O(E log E) time, O(V + E) space.
--help shows the input format.
"""

from _common import Edge, run_mst, trace


def find_kruskal_tree(edges: list[Edge]) -> list[Edge]:
    tree = []
    components = UnionFind()
    for edge in sorted(edges, key=lambda edge: edge.weight):
        if components.find(edge.u) == components.find(edge.v):
            trace("{} {} {} rejected", *edge)
        else:
            trace("{} {} {} taken", *edge)
            components.union(edge.u, edge.v)
            tree.append(edge)
    return tree


class UnionFind:
    """Disjoint sets, each a tree of parents under one root. A vertex starts as a set of its own."""

    def __init__(self) -> None:
        self.parent: dict[str, str] = {}
        self.size: dict[str, int] = {}

    def find(self, vertex: str) -> str:
        while vertex in self.parent:
            vertex = self.parent[vertex]
        return vertex

    def union(self, u: str, v: str) -> None:
        """Merge the sets of u and v. The smaller goes under the larger, so a path to a root has at most log V steps."""
        small, large = self.find(u), self.find(v)
        if self.size.get(small, 1) > self.size.get(large, 1):
            small, large = large, small
        self.parent[small] = large
        self.size[large] = self.size.get(large, 1) + self.size.get(small, 1)


if __name__ == "__main__":
    run_mst(lambda graph: find_kruskal_tree(graph.edges), explain="each edge as taken or rejected")
