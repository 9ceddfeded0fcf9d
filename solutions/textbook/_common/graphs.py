"""Minimum spanning trees of a graph in the judge's format, a matrix or an edge list."""

from collections.abc import Callable, Iterable, Iterator
from math import fsum

from .flags import GRAPH_FORMS, Options, extend_forms, parse_options
from .formatting import format_count, format_number
from .graph_structure import find_exchange, list_components
from .graph_types import Edge, Graph
from .input_forms import iter_cases
from .progress import progress_display
from .streams import InputError, notes, print_lines
from .tokens import TokenReader, check_plain_number, make_range_parser, read_case_count, read_cases
from .tracing import take_steps, trace, tracer
lazy from .table_input import load_graph

MAX_TABLE_VERTICES = 2000
GRAPH_FORMAT = """\
Input: "V E", then "u v w" for each of E edges. Vertices are numbers or words. For several graphs, put their number on
a first line. Output: the tree's weight, or IMPOSSIBLE. This example gives 3:

  3 3
  A B 4
  B C 1
  A C 2

With --edges, the line "V E" is optional, and a header or DIMACS is fine. With --table, the input is a matrix of
weights, or one triangle of it. There, -, inf, 0 and a blank cell mean no edge. Both also print the tree's edges.
"""


def run_mst(
    find_tree: Callable[[Graph], list[Edge]], explain: str, has_start: bool = False, faster_script: str = ""
) -> None:
    """faster_script is a textbook version that takes the same inputs."""

    def generate_lines() -> Iterator[str]:
        forms = extend_forms(GRAPH_FORMS, "start_vertex") if has_start else GRAPH_FORMS
        options = parse_options(GRAPH_FORMAT, forms, explain)
        tracer.reset(options.explain)
        progress_display.faster_script = faster_script
        if options.form == "tokens" and not faster_script:
            progress_display.faster_script = "solutions/mst_kruskal.py"
        for number, graph in enumerate(iter_cases(options, forms, read_graphs), 1):
            tree = find_tree(graph)
            is_connected = len(tree) == graph.vertex_count - 1
            if not is_connected:
                trace("stop: the graph is not connected")
            elif exchange := find_exchange(graph, tree):
                location = f"graph {number}: " if options.form == "tokens" else ""
                notes.append(f"{location}another tree has the same weight, with {exchange[1]} instead of {exchange[0]}")
            if options.form == "tokens":
                yield format_total(tree, graph) if is_connected else "IMPOSSIBLE"
            elif is_connected:
                yield format_number(sum_weights(tree, graph))
                yield from map(str, tree)
            else:
                notes.append("the graph is not connected")
                yield "IMPOSSIBLE"
                yield from format_components(graph)
            yield from take_steps()

    print_lines(generate_lines)


def format_total(tree: list[Edge], graph: Graph) -> str:
    total = sum_weights(tree, graph)
    return str(total) if isinstance(total, int) else f"{total:z.10f}"


def format_components(graph: Graph) -> Iterator[str]:
    for number, members in enumerate(list_components(graph), 1):
        yield f"component {number}: {', '.join(map(str, members))}"
    if unnamed_count := graph.vertex_count - len(graph.vertices):
        yield f"and {format_count(unnamed_count, 'vertex', 'vertices')} that no edge names"


def read_graphs(options: Options) -> Iterator[Graph]:
    start = options.start_vertex
    if options.form == "tokens":
        yield from read_cases(options, lambda reader: read_graph(reader, start), count_graphs)
        return
    vertex_count, names, edges = load_graph(options, MAX_TABLE_VERTICES)
    check_start(start, names)
    graph = Graph(vertex_count, names, edges, start)
    del edges  # the graph has a copy
    yield graph


def sum_weights(tree: list[Edge], graph: Graph) -> float:
    """Return the tree's weight. It is an exact integer if all of the graph's weights are integers."""
    weights = [edge.weight for edge in tree]
    return sum(weights) if all(isinstance(edge.weight, int) for edge in graph.edges) else fsum(weights)


def check_start(start: str | None, vertices: Iterable[str]) -> None:
    if start is not None and start not in vertices:
        raise InputError(f"--start: the graph has no vertex {start!r}")


def count_graphs(reader: TokenReader) -> int | None:
    """Return the number of graphs. It is 1 if V and E come first: on one line, or on two before a longer one."""
    widths = [width for width in reader.line_widths if width][:3]
    is_single_graph = widths[:1] == [2] or (widths[:2] == [1, 1] and widths[2:] != [1])
    return 1 if is_single_graph else read_case_count(reader)


def parse_name(token: str) -> str:
    if not token or "\ufffd" in token:
        raise ValueError
    return token


def parse_weight(token: str) -> float:
    is_integer = check_plain_number(token).lstrip("+-").isdigit()
    return int(token) if is_integer else float(make_range_parser(-1e100, 1e100, float)(token))


def read_graph(reader: TokenReader, start_vertex: str | None) -> Graph:
    n = reader.read_int("the number of vertices", 1, 10**7)
    m = reader.read_int("the number of edges", 0, 10**7)
    start, parse_index = reader.index, make_range_parser(0, n, int)
    has_names = m > 0 and any(char.isalpha() for char in "".join(reader.tokens[start : start + 2]))
    vertex = ("a vertex", parse_name) if has_names else ("a vertex number", lambda token: str(parse_index(token)))
    read_value = reader.read_value
    index_of: dict[str, int] = {}  # in the order of first use
    first_tokens: list[int] = []  # for each vertex, the index of the token at which it first appears

    def read_vertex() -> int:
        index = index_of.setdefault(read_value(*vertex), len(index_of))
        if index == len(first_tokens):
            first_tokens.append(reader.index - 1)
        return index

    edges = [(read_vertex(), read_vertex(), read_value("a weight", parse_weight)) for _ in range(m)]
    vertices, lowest = list(index_of), int(str(n) in index_of)
    if has_names and len(vertices) > n:
        raise reader.create_error(f"at most {format_count(n, 'vertex', 'different vertices')}", first_tokens[n])
    if not has_names and lowest and "0" in index_of:
        expected = f"vertices that count from 0 or from 1 (this case uses both 0 and {n})"
        raise reader.create_error(expected, first_tokens[max(index_of["0"], index_of[str(n)])])
    check_start(start_vertex, vertices if has_names else map(str, range(lowest, lowest + n)))
    if start_vertex not in index_of and (start_vertex or not vertices):  # no edge names the start
        vertices.append(start_vertex or "0")
    return Graph(n, vertices, edges, start_vertex)
