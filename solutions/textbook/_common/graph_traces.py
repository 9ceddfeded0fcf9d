"""The steps of the spanning tree algorithms. A long list is shown as its length, so that a trace has linear size."""

from collections.abc import Collection, Iterable, Mapping

from .formatting import align_columns, format_number
from .graph_types import Edge, Vertex
from .tracing import is_explaining, trace

MAX_LISTED_COUNT = 30  # vertices or edges


def format_vertices(vertices: Collection[Vertex]) -> str:
    if len(vertices) > MAX_LISTED_COUNT:
        return f"{{{len(vertices)} vertices}}"
    return "{" + ", ".join(map(str, sorted(vertices))) + "}"


def format_edges(edges: Iterable[Edge]) -> str:
    return ", ".join(map(str, edges)) or "empty"


def trace_union(edge: Edge, component: list[Vertex]) -> None:
    if is_explaining():
        trace("{} taken; component: {}", edge, format_vertices(component))


def trace_cut(side: set[Vertex], crossing: list[Edge], lightest: Edge) -> None:
    if is_explaining():
        text = f"{len(crossing)} edges"
        if len(crossing) <= MAX_LISTED_COUNT:
            text = format_edges(sorted(crossing, key=Edge.get_sort_key))
        trace("cut {}: {}; take {}", format_vertices(side), text, lightest)


def trace_queue(queue: list[tuple[float, Vertex, Vertex]], template: str, value: object) -> None:
    """Record a step, and the queue after it. An entry has the weight, the far end and the near end."""
    if is_explaining():
        text = f"{len(queue)} edges"
        if len(queue) <= MAX_LISTED_COUNT:
            text = format_edges(Edge(u, v, weight) for weight, v, u in sorted(queue))
        trace(template + "; queue: {}", value, text)


def trace_best_edges(outside: set[Vertex], best_edge: Mapping[Vertex, Edge]) -> None:
    """Record the table of the vertices outside the tree."""
    if not is_explaining() or not outside:
        return
    if len(outside) > MAX_LISTED_COUNT:
        trace("  {} vertices are outside", len(outside))
        return
    rows = [["vertex", "best edge", "weight"]]
    for vertex in sorted(outside):
        if edge := best_edge.get(vertex):
            rows.append([str(vertex), f"{edge.u}-{edge.v}", format_number(edge.weight)])
        else:
            rows.append([str(vertex), "-", "inf"])
    for line in align_columns(rows):
        trace("  {}", line)
