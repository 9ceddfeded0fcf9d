"""Kruskal's algorithm: go through the edges from light to heavy, and take each that closes no cycle.

Cost: O(E log E) time, O(V + E) space.
--help shows the input format.
"""

from _common import Edge, Vertex, run_mst, trace, trace_union


def find_kruskal_tree(edges: list[Edge], vertex_count: int) -> list[Edge]:
    tree: list[Edge] = []
    components = UnionFind()
    for edge in sorted(edges, key=Edge.get_sort_key):  # by weight, and then by the ends
        if len(tree) == vertex_count - 1:
            trace("stop: the tree has V - 1 edges")
            break
        if components.find(edge.u) == components.find(edge.v):
            trace("{} rejected", edge)
        else:
            tree.append(edge)
            component = components.union(edge.u, edge.v)
            trace_union(edge, component)
    return tree


class UnionFind:
    """Disjoint sets, each a tree of parents under one root. A vertex starts as a set of its own."""

    def __init__(self) -> None:
        self.parent: dict[Vertex, Vertex] = {}
        self.members: dict[Vertex, list[Vertex]] = {}  # of each root's set

    def find(self, vertex: Vertex) -> Vertex:
        while vertex in self.parent:
            vertex = self.parent[vertex]
        return vertex

    def union(self, u: Vertex, v: Vertex) -> list[Vertex]:
        """Merge the sets of u and v, and return the members.

        The smaller goes under the larger, so a path to a root has at most log V steps.
        """
        small, large = self.find(u), self.find(v)
        if len(self.members.setdefault(small, [small])) > len(self.members.setdefault(large, [large])):
            small, large = large, small
        self.parent[small] = large
        self.members[large] += self.members.pop(small)
        return self.members[large]


if __name__ == "__main__":
    run_mst(
        lambda graph: find_kruskal_tree(graph.edges, graph.vertex_count),
        explain="each edge as taken or rejected, and the component that it makes",
    )
