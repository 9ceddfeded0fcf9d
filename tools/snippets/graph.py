"""What the two spanning tree scripts share: everything but the algorithm."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from math import fsum
from typing import Any

from .index_field import make_index_field
from .reader import Field, TokenReader, parse_numbers

TYPE_CHECKING = False


# --- begin snippet solve_graph ---
def solve_case(graph: "Graph", find_tree: "TreeFinder", explain: bool) -> "Iterator[str]":
    vertices, us, vs, weights, is_integral, names = graph
    tree_size = len(vertices) - 1
    tree = find_tree(vertices, us, vs, weights) if len(weights) >= tree_size else []
    if len(tree) < tree_size:
        yield "IMPOSSIBLE"
        return

    def format_weight(weight: float) -> str:
        return str(weight) if is_integral else ("%.10f" % weight).replace("-0.0000000000", "0.0000000000")

    tree_weights = [weights[i] for i in tree]
    yield format_weight(sum(tree_weights) if is_integral else fsum(tree_weights))
    if explain:
        for i in tree:
            yield "  {} {} {}".format(names[us[i]], names[vs[i]], format_weight(weights[i]))


# --- end snippet solve_graph ---

# --- begin snippet read_graph ---
if TYPE_CHECKING:
    # The vertices; the columns u, v and w; whether all weights are integers; and each vertex's name in the input.
    Graph = tuple[range, Sequence[int], Sequence[int], Sequence[float], bool, Sequence[object]]
    TreeFinder = Callable[[range, Sequence[int], Sequence[int], Sequence[float]], list[int]]

MAX_GRAPH_SIZE = 10**7  # vertices, and edges
MAX_REAL_WEIGHT = 1e100  # keeps a sum of reals finite


def read_cases(text: str) -> "Iterator[Graph]":
    """Read the graphs. There is no case count if V and E come first: on one line, or on two before a longer line."""
    reader = TokenReader(text)
    reader.has_tokens(4)
    lines = text[: reader.offset].split("\n")
    widths = list(islice(filter(None, (len(line.split()) for line in lines)), 3))
    is_single_graph = widths[:1] == [2] or (widths[:2] == [1, 1] and widths[2:] != [1])
    return reader.iter_cases(read_case, 1 if is_single_graph else None)


def read_case(reader: TokenReader) -> "Graph":
    n = reader.read_int("the number of vertices", 1, MAX_GRAPH_SIZE)
    m = reader.read_int("the number of edges", 0, MAX_GRAPH_SIZE)
    is_integral = True

    def parse_weights(tokens: "list[str]") -> "list[float]":
        nonlocal is_integral
        try:
            return parse_numbers(int, tokens)
        except ValueError:
            is_integral = False
            return parse_numbers(float, tokens)

    start = reader.consumed_count
    has_names = m > 0 and reader.has_tokens(2) and any(map(str.isalpha, "".join(reader.tokens[:2])))
    read_edges = read_named_edges if has_names else read_numbered_edges
    vertices, us, vs, weights, names = read_edges(reader, n, m, ("a weight", parse_weights))
    if not is_integral and (min(weights) < -MAX_REAL_WEIGHT or max(weights) > MAX_REAL_WEIGHT):
        row = next(i for i, weight in enumerate(weights) if abs(weight) > MAX_REAL_WEIGHT)
        raise reader.create_error("a weight from -1e100 to 1e100 in a case with reals", start + 3 * row + 2)
    return vertices, us, vs, weights, is_integral, names


def read_numbered_edges(reader: TokenReader, n: int, m: int, weight_field: "Field") -> "tuple[Any, ...]":
    columns = [[], [], []]  # type: list[Sequence[float]]
    if n > 30000:
        from array import array

        columns[:2] = array("i"), array("i")  # a tenth of the memory, and fewer cache misses
    start, vertex_field = reader.consumed_count, make_index_field("a vertex", n, 2 * m)
    us, vs, weights = reader.read_columns(m, vertex_field, vertex_field, weight_field, into=columns)

    def find_first_token(v: int) -> int:
        return int(min(3 * column.index(v) + side for side, column in enumerate((us, vs)) if v in column))

    is_one_based = n in us or n in vs
    if is_one_based and (0 in us or 0 in vs):
        expected = "vertices that count from 0 or from 1 (this case uses both 0 and {})".format(n)
        raise reader.create_error(expected, start + max(find_first_token(0), find_first_token(n)))
    return range(is_one_based, is_one_based + n), us, vs, weights, range(n + 1)


def read_named_edges(reader: TokenReader, n: int, m: int, weight_field: "Field") -> "tuple[Any, ...]":
    start, vertex_field = reader.consumed_count, ("a vertex", parse_names)
    u_names, v_names, weights = reader.read_columns(m, vertex_field, vertex_field, weight_field)
    index_of = {}  # type: dict[str, int]
    for row, endpoints in enumerate(zip(u_names, v_names)):
        for side, name in enumerate(endpoints):
            if index_of.setdefault(name, len(index_of)) == n:
                expected = "at most 1 vertex" if n == 1 else "at most {} different vertices".format(n)
                raise reader.create_error(expected, start + 3 * row + side)
    us, vs = [index_of[name] for name in u_names], [index_of[name] for name in v_names]
    return range(n), us, vs, weights, sorted(index_of, key=index_of.__getitem__)


def parse_names(tokens: "list[str]") -> "list[str]":
    if not all(tokens) or "\ufffd" in "".join(tokens):
        raise ValueError
    return tokens


# --- end snippet read_graph ---
