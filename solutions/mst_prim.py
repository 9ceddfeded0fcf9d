#!/usr/bin/env python3
"""Minimum spanning tree by Prim's algorithm: grow one tree by the lightest edge that leaves it.

Input   C, then C cases: "V E", then E lines "u v w". Vertices count from 0 or from 1, or are
        words such as A and B. Input that starts with V and E, on one line or two, is one graph
        and has no C, as in Aizu GRL_2_A, SPOJ MST, CSES 1675 and Sedgewick's files.
Output  The tree's weight, or IMPOSSIBLE if the graph is not connected. It is an exact
        integer if all weights are written as integers, and a real otherwise.
Example This input gives 3:
            3 3
            A B 4
            B C 1
            A C 2
Limits  V, E <= 10,000,000. In a case with reals, |w| <= 1e100.
Cost    O(E log E) time, O(V + E) space.
Learn   Read textbook/mst_prim_eager.py first. grow_tree is that algorithm on faster data structures.

    python3 solutions/mst_prim.py samples/mst/small.in
"""

import gc
import sys
from heapq import heappop, heappush
from itertools import cycle, islice
from math import fsum
from operator import itemgetter

END = -1  # of a vertex's list of edges


def grow_tree(
    in_tree: "list[bool]", start: int, edges: "Sequence[int]", us: "Sequence[int]", vs: "Sequence[int]", weights: "Any"
) -> "list[int]":
    """Grow a tree from start along these edges, and return the edges that it takes. Edge i runs from us[i] to vs[i].

    key[v] is the weight of the lightest known edge from the tree to v, and best_edge[v] is that edge.
    """
    size = len(in_tree)
    key = [max(map(weights.__getitem__, edges), default=0) + 1] * size
    best_edge = [0] * size
    first, next_at_u, next_at_v = build_adjacency_lists(size, edges, us, vs)
    tree = []  # a list, since PyPy runs these loops at a third of the speed in a generator
    heap = [start]  # an entry is key * size + v, which sorts as (key, v) does, but faster
    while heap:
        u = heappop(heap) % size
        if in_tree[u]:  # a stale entry, from before u's key was decreased
            continue
        in_tree[u] = True
        if u != start:
            tree.append(best_edge[u])
        i = first[u]
        while i != END:
            if us[i] == u:
                v, next_edge = vs[i], next_at_u[i]
            else:
                v, next_edge = us[i], next_at_v[i]
            if not in_tree[v] and weights[i] < key[v]:
                key[v], best_edge[v] = weights[i], i
                heappush(heap, weights[i] * size + v)
            i = next_edge
    return tree


def build_adjacency_lists(
    size: int, edges: "Sequence[int]", us: "Sequence[int]", vs: "Sequence[int]"
) -> "list[list[int]]":
    """Return each vertex's edges as a linked list: its first edge, and each edge's successor at either end.

    Three long lists are faster to build than a short one for each vertex.
    """
    first = [END] * size
    next_at_u = [END] * len(us)
    next_at_v = [END] * len(us)
    for i in reversed(edges):
        u, v = us[i], vs[i]
        next_at_u[i], next_at_v[i] = first[u], first[v]
        first[u] = first[v] = i
    return [first, next_at_u, next_at_v]


def convert_to_integers(weights: "Sequence[Any]", edges: "Sequence[int]") -> "Sequence[int]":
    """Return integer weights that order edges the same way: reals become their ranks."""
    if isinstance(sum(map(weights.__getitem__, edges)), int):
        return weights
    ranks = [0] * len(weights)
    for rank, i in enumerate(sorted(edges, key=weights.__getitem__)):
        ranks[i] = rank
    return ranks


def find_prim_tree(
    vertices: range, us: "Sequence[int]", vs: "Sequence[int]", weights: "Sequence[float]", start: int
) -> "list[int]":
    """Return the edges of a minimum spanning tree of start's component, in the order chosen."""
    n, m = len(vertices), len(weights)
    in_tree = [False] * vertices.stop
    # The light edges usually hold most of the tree, so grow it along those first.
    light = select_light_edges(weights, n + n // 2 + m // 60)
    tree = grow_tree(in_tree, start, light, us, vs, convert_to_integers(weights, light))
    if len(tree) == n - 1 or len(light) == m:
        return tree
    # Most other edges now lie inside the tree. Continue on the rest, with the tree contracted into the vertex start.
    remaining = [i for i in range(m) if not (in_tree[us[i]] and in_tree[vs[i]])]
    us = [start if in_tree[us[i]] else us[i] for i in remaining]
    vs = [start if in_tree[vs[i]] else vs[i] for i in remaining]
    edges = range(len(remaining))
    weights = convert_to_integers([weights[i] for i in remaining], edges)
    in_tree[start] = False
    return tree + [remaining[i] for i in grow_tree(in_tree, start, edges, us, vs, weights)]


# --- begin snippet light_edges ---
def select_light_edges(weights: "Sequence[float]", count: int) -> "Sequence[int]":
    """Return the edges up to some weight. A sample chooses that weight, so that there are about count of them."""
    m = len(weights)
    if count >= m or m < 100:
        return range(m)
    sample = sorted(weights[:: int(m**0.4)])
    threshold = sample[len(sample) * count // m]
    return [i for i in range(m) if weights[i] <= threshold]


# --- end snippet light_edges ---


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


def find_start_vertex(graph: "Graph", name: "str | None") -> int:
    """Return the vertex called name, or by default the first one in the input."""
    vertices, us, _, _, _, names = graph
    if name is None:
        return us[0] if us else vertices[0]
    for vertex, vertex_name in enumerate(names):
        if str(vertex_name) == name and vertex in vertices:
            return vertex
    raise InputError("--start: the graph has no vertex {}".format(ascii(name)))


def main() -> None:
    options = parse_options(
        "the tree's edges in the order chosen",
        start={"metavar": "VERTEX", "help": "grow the tree from here (default: the first vertex named)"},
    )
    explain = options.get("explain", False)

    def solve_graph(graph: "Graph") -> "Iterator[str]":
        # With no option, any start prints the same, and the lowest vertex is often well connected.
        start = find_start_vertex(graph, options["start"]) if options else graph[0][0]
        return solve_case(
            graph, lambda vertices, us, vs, weights: find_prim_tree(vertices, us, vs, weights, start), explain
        )

    run_script(read_cases, solve_graph, options.get("file"))


# The rest only reads and validates the input.


# --- begin snippet script_io ---
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator, Sequence
    from typing import Any

MAX_INPUT_LENGTH = 500000000  # characters
BLOCK_LENGTH = 100000  # characters read at a time


class InputError(Exception):
    """Its message is shown to the user."""


def read_input(path: "str | None") -> str:
    if path is None and sys.stdin.isatty():
        print("Paste the input, then press Enter and Ctrl-D (on Windows, Ctrl-Z and Enter).", file=sys.stderr)
    blocks = []
    with open(0 if path is None else path, encoding="utf-8", errors="replace", closefd=path is not None) as stream:
        for _ in range(MAX_INPUT_LENGTH // BLOCK_LENGTH):
            blocks.append(stream.read(BLOCK_LENGTH))
            if len(blocks[-1]) < BLOCK_LENGTH:
                blocks[0] = blocks[0].lstrip("\ufeff")  # the BOM
                return "".join(blocks)
    raise InputError("expected an input of under {} characters".format(MAX_INPUT_LENGTH))


def create_token_error(
    text: str, index: int, expected: str, case_number: int, label: str = "case", advice: str = ""
) -> InputError:
    """Return the error for the token at index in text."""
    found, line_number = "the end of the input", 0
    for line in text.rstrip().split("\n"):
        line_number += 1
        tokens = line.split()
        if index < len(tokens):
            is_utf8 = "\ufffd" not in tokens[index] and "\0" not in tokens[index]
            found = ascii(tokens[index][:30]) if is_utf8 else "text that is not UTF-8 (save the file as UTF-8)"
            break
        index -= len(tokens)
    location = "{} {}, line {}".format(label, case_number, line_number)
    if case_number == 1:
        advice += "; --help shows the format"
    return InputError("{}: expected {}, found {}{}".format(location, expected, found, advice))


def escape_controls(text: str) -> str:
    """Escape the characters that could control a terminal."""
    return text if text.isprintable() else repr(text)[1:-1]


def run_script(
    read_cases: "Callable[[str], Iterable[Any]]", solve_case: "Callable[[Any], Iterable[str]]", path: "str | None"
) -> None:
    """Print solve_case's lines for each case in path or on stdin, or the first error."""
    if sys.implementation.name == "cpython":
        gc.disable()  # there are no reference cycles
    if hasattr(gc, "freeze"):
        gc.freeze()  # the collection at exit then skips the interpreter's own objects
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)  # newer Pythons stop at 4,300 digits
    try:
        with open(1, "w", encoding=sys.stdout.encoding, errors="backslashreplace", closefd=False) as output:
            for case in read_cases(read_input(path)):
                output.writelines(escape_controls(line) + "\n" for line in solve_case(case))
    except (InputError, OSError, MemoryError) as error:
        if getattr(error, "errno", 0) in (22, 32) and not getattr(error, "filename", None):  # a closed pipe
            sys.exit(1)
        print("error:", str(error) or "out of memory", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)


# --- end snippet script_io ---


# --- begin snippet reader ---
if TYPE_CHECKING:
    # A description of the expected value, and a parser that may raise ValueError or LimitError.
    Field = tuple[str, Callable[[list[str]], Iterable[Any]]]

MAX_TOKEN_LENGTH = 100000
WINDOW_LENGTH = 20000  # characters split at a time, which keeps the tokens in the CPU's cache
BATCH_ROW_COUNT = 2048  # rows converted at a time


class LimitError(ValueError):
    """A number is out of range. The message states the range, and replaces the field's description."""


def parse_numbers(convert: "Callable[[str], Any]", tokens: "list[str]") -> "list[Any]":
    text = "".join(tokens)
    if "_" in text or "n" in text or "N" in text:  # Python accepts 1_0, nan and inf
        raise ValueError
    return list(map(convert, tokens))


def make_number_field(name: str, low: float, high: float, number_type: type = int) -> "Field":
    def parse_tokens(tokens: "list[str]") -> "list[Any]":
        values = parse_numbers(number_type, tokens)
        if min(values) < low or max(values) > high:
            raise LimitError("{} from {} to {}".format(name, low, high))
        return values

    return name, parse_tokens


class TokenReader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.offset = 0  # the text before it is already split
        self.tokens = []  # type: list[str]  # split, but not yet consumed
        self.consumed_count = 0
        self.case_number = 1
        self.case_label = "before case"
        self.stated_case_count = None  # type: int | None  # the first token, if it was taken for the number of cases

    def has_tokens(self, count: int) -> bool:
        """Split more text until count tokens are buffered, and return whether there are that many."""
        while len(self.tokens) < count and self.offset < len(self.text):
            start, end = self.offset, self.offset + WINDOW_LENGTH
            while self.text[end : end + 1].strip() and end <= start + WINDOW_LENGTH + MAX_TOKEN_LENGTH:
                end += 1
            self.offset = end
            self.tokens += self.text[start:end].split()
            if self.tokens and len(self.tokens[-1]) > MAX_TOKEN_LENGTH:
                last_index = self.consumed_count + len(self.tokens) - 1
                raise self.create_error("at most {} characters".format(MAX_TOKEN_LENGTH), last_index)
        return len(self.tokens) >= count

    def read_columns(self, row_count: int, *fields: "Field", into: "Sequence[Any]" = ()) -> "Sequence[Any]":
        """Read row_count rows of one token for each field, and return the columns."""
        columns = into or [[] for _ in fields]
        for first_row in range(0, row_count, BATCH_ROW_COUNT):
            count = min(BATCH_ROW_COUNT, row_count - first_row) * len(fields)
            try:
                if not self.has_tokens(count):
                    raise ValueError
                for i, (_, parse) in enumerate(fields):
                    columns[i].extend(parse(self.tokens[i : count : len(fields)]))
            except ValueError:  # find the first invalid token
                for i, (token, (expected, parse)) in enumerate(zip(self.tokens + [""], cycle(fields))):
                    try:
                        parse([token])
                    except LimitError as error:
                        raise self.create_error(str(error), self.consumed_count + i) from None
                    except ValueError:
                        raise self.create_error(expected, self.consumed_count + i) from None
                raise
            del self.tokens[:count]
            self.consumed_count += count
        return columns

    def read_int(self, name: str, low: int, high: int) -> int:
        if self.tokens and self.tokens[0].isdecimal() and low <= int(self.tokens[0]) <= high:  # the usual case
            self.consumed_count += 1
            return int(self.tokens.pop(0))
        return int(self.read_columns(1, make_number_field(name, low, high))[0][0])

    def iter_cases(self, read_case: "Callable[[TokenReader], Any]", case_count: "int | None" = None) -> "Iterator[Any]":
        """Yield case_count cases; by default, the first token gives that number. Nothing may follow the last case."""
        if case_count is None:
            case_count = self.stated_case_count = self.read_int("the number of cases", 0, 10**9)
        for case_number in range(1, case_count + 1):
            self.case_label, self.case_number = "case", case_number
            case = read_case(self)
            if case_number < case_count or not self.has_tokens(1):
                yield case
        if self.has_tokens(1):
            self.case_label, self.case_number = "after case", case_count
            raise self.create_error("the end of the input", self.consumed_count)

    def create_error(self, expected: str, index: int) -> InputError:
        """Return the error for the token at index. It mentions the number of cases if the input may lack one."""
        is_at_end = index >= self.consumed_count + len(self.tokens)
        may_lack_count = self.case_number <= 2 or is_at_end or self.case_label == "after case"
        advice = ""
        if may_lack_count and self.stated_case_count is not None:
            advice = "; the first number, {}, was taken for the number of cases".format(self.stated_case_count)
        return create_token_error(self.text, index, expected, self.case_number, self.case_label, advice)


# --- end snippet reader ---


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


# --- begin snippet index_field ---
LOOKUP_TABLES = {}  # type: dict[int, dict[str, int]]


def make_index_field(name: str, max_index: int, token_count: int) -> "Field":
    """Return a field of integers from 0 to max_index, for reading token_count tokens."""
    expected = "{} from 0 to {}".format(name, max_index)
    _, parse_slowly = make_number_field(name, 0, max_index)
    if not 2 * max_index < min(token_count, 60000):
        return expected, parse_slowly
    # A lookup in a small table converts and validates a token in a third of the time.
    if max_index not in LOOKUP_TABLES:
        LOOKUP_TABLES.clear()
        LOOKUP_TABLES[max_index] = {str(i): i for i in range(max_index + 1)}
    table = LOOKUP_TABLES[max_index]

    def parse_tokens(tokens: "list[str]") -> "Iterable[int]":
        if len(tokens) > 1:  # itemgetter returns a tuple only for two or more keys
            try:
                return tuple(itemgetter(*tokens)(table))
            except KeyError:  # an invalid token, or a form such as 007
                pass
        return parse_slowly(tokens)

    return expected, parse_tokens


# --- end snippet index_field ---


# --- begin snippet options ---
def parse_options(explanation: str, **flags: "dict[str, Any]") -> "dict[str, Any]":
    """Parse FILE, --explain, and flags as argparse describes them."""
    if len(sys.argv) == 1:
        return {}
    import argparse  # only here, since these are slow to load
    import os

    summary, _, input_format = (__doc__ or "").partition("\n\n")
    if "-h" in sys.argv or "--help" in sys.argv:
        print(input_format)  # before the usage and the options
    parser = argparse.ArgumentParser(usage="%(prog)s [options] [FILE]", description=summary)
    parser.add_argument("file", nargs="?", metavar="FILE", help="the input (default: standard input)")
    parser.add_argument("--explain", action="store_true", help="after each answer, show " + explanation)
    for name in sorted(flags):
        parser.add_argument("--" + name.replace("_", "-"), **flags[name])
    options = vars(parser.parse_args())
    for value in list(options.values()):
        if isinstance(value, list) and len(value) > 1 and options["file"] is None and os.path.isfile(value[-1]):
            options["file"] = value.pop()  # a list flag has taken the file name that follows it
    return options


# --- end snippet options ---


if __name__ == "__main__":
    main()
