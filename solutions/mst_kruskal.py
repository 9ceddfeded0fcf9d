#!/usr/bin/env python3
"""Minimum spanning tree by Kruskal's algorithm: take the lightest edge that closes no cycle.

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
Learn   Read the first function beside textbook/mst_kruskal_plain.py. Optimizations follow it.

    python3 solutions/mst_kruskal.py samples/mst/small.in
"""

import gc
import sys
from itertools import cycle, islice
from math import fsum
from operator import itemgetter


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


def find_kruskal_tree(
    vertices: range, us: "Sequence[int]", vs: "Sequence[int]", weights: "Sequence[float]"
) -> "list[int]":
    """Return the edges of a minimum spanning forest, in the order chosen."""
    n, m = len(vertices), len(weights)
    parent = list(range(vertices.stop))
    light_count = n + n // 4 + m // 60  # these usually contain most of the tree
    return list(islice(iter_filtered_kruskal_edges(parent, vertices, us, vs, weights, light_count), n - 1))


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


def main() -> None:
    options = parse_options("the tree's edges in the order chosen")
    explain = options.get("explain", False)
    run_script(read_cases, lambda graph: solve_case(graph, find_kruskal_tree, explain), options.get("file"))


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
