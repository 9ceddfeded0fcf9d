"""What a report adds to a spanning tree: another tree of the same weight, or the components if there is none."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from operator import attrgetter

from .graph_types import Edge, Graph, Vertex


class DisjointSets:
    def __init__(self, count: int) -> None:
        self.parent = list(range(count))

    def find_root(self, member: int) -> int:
        parent = self.parent
        while parent[member] != member:
            parent[member] = parent[parent[member]]
            member = parent[member]
        return member

    def merge_sets(self, u: int, v: int) -> bool:
        """Merge the sets of u and v, and return whether they were apart."""
        root, other_root = self.find_root(u), self.find_root(v)
        self.parent[root] = other_root
        return root != other_root


def list_components(graph: Graph) -> list[list[Vertex]]:
    sets = DisjointSets(len(graph.vertices))
    for u, v, _ in graph.edges:
        sets.merge_sets(u, v)
    components = defaultdict(list)
    for vertex in graph.vertices:
        components[sets.find_root(vertex)].append(vertex)
    return list(components.values())


def find_exchange(graph: Graph, tree: list[Edge]) -> tuple[Edge, Edge] | None:
    """Return an edge of a minimum tree and another edge that can replace it, or None if the tree is the only one.

    The other edge closes a cycle. That cycle has a tree edge of its weight, unless lighter ones already join its ends.
    """
    tree_counts = Counter(edge.weight for edge in tree)
    graph_counts = Counter(edge.weight for edge in graph.edges)
    tied_weights = {weight for weight, count in tree_counts.items() if graph_counts[weight] > count}
    tree_keys = {edge.get_sort_key() for edge in tree if edge.weight in tied_weights}  # a repeated edge is one edge
    candidates = [edge for edge in graph.edges if edge.weight in tied_weights and edge.get_sort_key() not in tree_keys]
    if not candidates:
        return None
    sets = DisjointSets(len(graph.vertices))
    heavier = sorted(tree, key=attrgetter("weight"), reverse=True)
    for edge in sorted(candidates, key=attrgetter("weight")):
        while heavier[-1].weight < edge.weight:
            u, v, _ = heavier.pop()
            sets.merge_sets(u, v)
        if sets.find_root(edge.u) != sets.find_root(edge.v):
            return max(find_path(tree, edge.u, edge.v), key=Edge.get_sort_key), edge
    return None


def find_path(tree: Iterable[Edge], start: Vertex, end: Vertex) -> list[Edge]:
    incident = defaultdict(list)
    for edge in tree:
        incident[edge.u].append((edge.v, edge))
        incident[edge.v].append((edge.u, edge))
    previous: dict[Vertex, tuple[Vertex, Edge]] = {}  # on the way from start
    queue = [start]
    for vertex in queue:
        for neighbor, edge in incident[vertex]:
            if neighbor != start and neighbor not in previous:
                previous[neighbor] = vertex, edge
                queue.append(neighbor)
    path = []
    while end != start:
        end, edge = previous[end]
        path.append(edge)
    return path
