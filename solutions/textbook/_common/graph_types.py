"""A weighted, undirected graph. Its vertices compare in natural order, in which 2 comes before 10."""

from collections.abc import Iterable
from typing import ClassVar, NamedTuple

from .formatting import format_number
from .key_order import sort_naturally

type Adjacency = dict[Vertex, list[tuple[Vertex, float]]]  # the neighbors of each vertex, with their edges' weights


class Vertex(int):
    """The rank of a name in natural order. It compares as fast as any integer, and prints as its name."""

    __slots__ = ()  # an attribute on each vertex would double a large graph's memory
    names: ClassVar[list[str]]  # each graph has its own subclass

    @property
    def name(self) -> str:
        return self.names[self]

    def __str__(self) -> str:
        return self.name


class Edge(NamedTuple):
    u: Vertex
    v: Vertex
    weight: float

    def __str__(self) -> str:
        return f"{self.u}-{self.v} {format_number(self.weight)}"

    def get_sort_key(self) -> tuple[float, Vertex, Vertex]:
        """Return the weight and then the ends in order, which is the same for both directions of an edge."""
        u, v, weight = self
        return (weight, u, v) if u < v else (weight, v, u)


class Graph:
    def __init__(
        self, vertex_count: int, names: list[str], edges: Iterable[tuple[int, int, float]], start: str | None
    ) -> None:
        """An edge has two indices in names. vertex_count includes the vertices that the input does not name."""

        class GraphVertex(Vertex):
            __slots__ = ()

        GraphVertex.names = sort_naturally(names)
        vertex_of: dict[str, Vertex] = {name: GraphVertex(rank) for rank, name in enumerate(GraphVertex.names)}
        by_index = [vertex_of[name] for name in names]
        self.vertex_count = vertex_count
        self.vertices = list(vertex_of.values())
        self.edges = [Edge(by_index[u], by_index[v], weight) for u, v, weight in edges]
        self.start = self.vertices[0] if start is None else vertex_of[start]

    @property
    def adjacent(self) -> Adjacency:
        adjacent: Adjacency = {vertex: [] for vertex in self.vertices}
        for u, v, weight in self.edges:
            adjacent[u].append((v, weight))
            adjacent[v].append((u, weight))
        return adjacent
