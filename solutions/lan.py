#!/usr/bin/env python3
"""algospot LAN: connect all buildings with the minimum length of new, straight cable.

Input   C, then C cases: "N M"; N x values; N y values; M pairs of buildings (from 0)
        that already have a cable.
Output  The length of new cable.
Example This input gives 1.4142135624:
            1
            3 1
            0 0 1
            0 1 2
            0 1
Limits  N <= 2,000,000 and M <= 10,000,000 (the statement: 500 and 2,000); |x|, |y| <= 1e15.
Cost    Near O(N log N + M) time, O(N + M) space.
Learn   Read textbook/lan_dense.py first, which uses Prim's algorithm. This script uses that of
        textbook/mst_kruskal_plain.py, on nearby pairs of buildings only.

    python3 solutions/lan.py samples/lan/official.in
"""

import gc
import sys
from bisect import bisect
from heapq import nsmallest
from itertools import cycle, product
from math import floor, frexp, fsum
from operator import itemgetter


# --- begin snippet euclidean_tree ---
def euclidean_tree(
    points: "Sequence[complex]", us: "Sequence[int]" = (), vs: "Sequence[int]" = ()
) -> "Iterator[tuple[float, int, int]]":
    """Yield the tree's edges (length, u, v), shortest first. Each us[i] is already joined to vs[i].

    This is Kruskal's algorithm, but it never lists all pairs of points. It works in rounds: each round has
    only the pairs within some radius, and the radius grows until all points are joined.
    A point is x + yj, so abs(a - b) is a distance.
    """
    finder = EdgeFinder(points)
    remaining_count = len(points) - 1 - finder.join_points(us, vs)
    for lengths, us, vs in finder.iter_rounds():
        for i in iter_filtered_kruskal_edges(finder.component, finder.distinct, us, vs, lengths, len(lengths) // 4):
            remaining_count -= 1
            yield lengths[i], finder.original_indices[us[i]], finder.original_indices[vs[i]]
        if remaining_count <= 0:
            return


RADIUS_GROWTH = 2.5  # components are over one radius apart, so a cell of the next round has few of them
MAX_POINTS_PER_CELL = 8  # above this, comparing all pairs is slower than dividing them
INFINITY = float("inf")


class EdgeFinder:
    """Finds each round's edges. A component is a set of points that are joined so far."""

    def __init__(self, points: "Sequence[complex]") -> None:
        # Points are reindexed from left to right, which keeps neighbors close together in memory.
        self.original_indices = sorted(range(len(points)), key=[z.real for z in points].__getitem__)
        self.extent = max(map(abs, points), default=0.0)
        self.points = flush_tiny_coordinates([points[index] for index in self.original_indices], self.extent)
        self.component = list(range(len(points)))  # a union-find, whose paths are compressed at the start of each round
        self.index_at = dict(zip(self.points, self.component))  # one point represents all equal ones
        self.distinct = sorted(self.index_at.values())

    def join_points(self, us: "Sequence[int]", vs: "Sequence[int]") -> int:
        """Join each us[i] to vs[i], by original index, and return the number of merges."""
        index_of = dict(zip(self.original_indices, self.component)) if us else {}
        us, vs, edges = [index_of[u] for u in us], [index_of[v] for v in vs], range(len(us))
        return len(list(iter_kruskal_edges(self.component, edges, us, vs, edges)))

    def iter_rounds(self) -> "Iterator[tuple[list[float], list[int], list[int]]]":
        """Yield each round's edges as the columns length, u and v. The first round joins equal points."""
        has_equal_points = len(self.distinct) < len(self.points)
        us = [i for i, z in enumerate(self.points) if self.index_at[z] != i] if has_equal_points else []
        edges = [0.0] * len(us), us, [self.index_at[self.points[u]] for u in us]
        radius = 0.0
        while True:
            yield edges
            compress_paths(self.component, self.distinct)
            if radius and 4 * len(edges[0]) > len(self.distinct):
                radius *= RADIUS_GROWTH
            else:  # few edges, so the next ones may be much longer
                radius = max(radius * RADIUS_GROWTH, self.estimate_radius(is_first=not radius))
            edges = self.find_edges_within(radius)

    def estimate_radius(self, is_first: bool) -> float:
        """Return a radius within which a point has about two of other components. A poor estimate only costs time."""
        points, component, members = self.points, self.component, self.distinct
        pseudorandom = [pow(48271, k, 2**31 - 1) % len(members) for k in range(1, int(len(members) ** 0.5) + 3)]
        sample = [(points[members[k]], component[members[k]]) for k in pseudorandom]
        # Pair each point with one of the sample. Pair each component too, or small ones would be missed.
        representatives = [] if is_first else list({component[i]: i for i in members}.values())
        pairs = zip(members + representatives, cycle(sample))
        gaps = nsmallest(5, [abs(points[i] - z) for i, (z, other) in pairs if component[i] != other])
        return gaps[-1] if len(gaps) == 5 else 4 * self.extent

    def build_grid(self, radius: float) -> "tuple[dict[int, list[int]], int]":
        """Return the points in each cell, and the grid's height. Cell (x, y) has the key x * height + y."""
        # A cell's side is steps / scale, just over the radius. The scale is a power of two, so nothing is rounded.
        fraction, exponent = frexp(radius)
        steps, scale = int(32 * fraction) + 1, 2.0 ** (5 - exponent)
        height = 4 * floor(self.extent * scale) // steps + 5
        cells = {}  # type: dict[int, list[int]]
        for i in self.distinct:
            z = self.points[i]
            cell = floor(z.real * scale) // steps * height + floor(z.imag * scale) // steps
            cells.setdefault(cell, []).append(i)
        return cells, height

    def find_edges_within(self, radius: float) -> "tuple[list[float], list[int], list[int]]":
        """Return edges that include the shortest one between any two components within radius.

        The ends of such an edge are in the same cell or in neighboring cells.
        """
        points, component = self.points, self.component
        cells, height = self.build_grid(radius)
        lengths, us, vs = [], [], []
        closest_pairs = {}  # type: dict[tuple[int, int], tuple[float, complex, complex]]
        empty = []  # type: list[int]
        get = cells.get
        for cell, cell_points in cells.items():
            # Four of the eight neighboring cells; the other four visit this cell themselves.
            right = cell + height
            neighbors = get(cell + 1, empty) + get(right - 1, empty) + get(right, empty) + get(right + 1, empty)
            if len(cell_points) + len(neighbors) > 2 * MAX_POINTS_PER_CELL:
                component_count = len({component[i] for i in cell_points + neighbors})
                if component_count == 1:
                    continue
                if len(cell_points) > 4 * component_count:  # a few large components, which have too many pairs to list
                    update_closest_pairs(
                        closest_pairs, self.group_by_component(cell_points), self.group_by_component(neighbors), radius
                    )
                    continue
            for u in cell_points:
                z, own_component = points[u], component[u]
                for v in neighbors:
                    if component[v] != own_component:
                        length = abs(z - points[v])
                        if length <= radius:
                            lengths.append(length)
                            us.append(u)
                            vs.append(v)
                neighbors.append(u)
        for length, a, b in closest_pairs.values():
            if a != b:
                lengths.append(length)
                us.append(self.index_at[a])
                vs.append(self.index_at[b])
        return lengths, us, vs

    def group_by_component(self, members: "list[int]") -> "dict[int, list[complex]]":
        groups = {}  # type: dict[int, list[complex]]
        for i in members:
            groups.setdefault(self.component[i], []).append(self.points[i])
        return groups


def update_closest_pairs(
    closest_pairs: "dict[tuple[int, int], tuple[float, complex, complex]]",
    cell_points: "dict[int, list[complex]]",
    neighbors: "dict[int, list[complex]]",
    radius: float,
) -> None:
    """Update the closest pair between each component in the cell, and each other one there or in its neighbors."""
    for a, reds in cell_points.items():
        for b, blues in neighbors.items():
            if a != b:
                key = (a, b) if a < b else (b, a)
                closest_pairs[key] = find_closest_pair(reds, blues, closest_pairs.get(key, (radius, 0j, 0j)))
        neighbors.setdefault(a, []).extend(reds)


def flush_tiny_coordinates(points: "list[complex]", extent: float) -> "list[complex]":
    """Return copies with 0 for each coordinate too small to change a sum's tenth decimal. This bounds the rounds."""
    threshold = max(1e-18 * min(1, extent), 1e-270)
    return [complex(z.real if abs(z.real) > threshold else 0, z.imag if abs(z.imag) > threshold else 0) for z in points]


def find_closest_pair(
    reds: "list[complex]", blues: "list[complex]", best: "tuple[float, complex, complex]"
) -> "tuple[float, complex, complex]":
    """Return the minimum distance between a red and a blue point, and those two; or best, if that is smaller."""
    if min(len(reds), len(blues)) <= MAX_POINTS_PER_CELL:
        return select_closest(product(reds, blues), best)
    (low, high), (blue_low, blue_high) = compute_bounding_box(reds), compute_bounding_box(blues)
    gap_above, gap_below = blue_low - high, low - blue_high
    if abs(complex(max(gap_above.real, gap_below.real, 0), max(gap_above.imag, gap_below.imag, 0))) > best[0]:
        return best
    size, blue_size = high - low, blue_high - blue_low
    gaps = [gap_above.real, gap_above.imag, gap_below.real, gap_below.imag]  # between the two boxes
    if 1000 * max(gaps) < abs(size) + abs(blue_size):
        # No gap, or one so narrow that rounding could matter: halve the larger group.
        if abs(size) < abs(blue_size):
            reds, blues, size = blues, reds, blue_size
        reds = sorted(reds, key=lambda z: z.real if size.real > size.imag else z.imag)
        half = len(reds) // 2
        return find_closest_pair(reds[half:], blues, find_closest_pair(reds[:half], blues, best))
    # The closest pair crosses the side of red's box at a point to which they are the nearest red and the
    # nearest blue; otherwise a path through that point would give a closer pair.
    side = gaps.index(max(gaps))
    origin, rotation = (high, high, low, low)[side], (1, -1j, -1, 1j)[side]  # these put red on the left of the y axis
    (reds, red_starts), (blues, blue_starts) = (
        build_lower_envelope(reds, origin, rotation),
        build_lower_envelope(blues, origin, rotation),
    )
    breakpoints = red_starts + blue_starts
    return select_closest(
        [(reds[bisect(red_starts, y) - 1], blues[bisect(blue_starts, y) - 1]) for y in breakpoints], best
    )


def select_closest(
    pairs: "Iterable[tuple[complex, complex]]", best: "tuple[float, complex, complex]"
) -> "tuple[float, complex, complex]":
    for red, blue in pairs:
        if abs(red - blue) <= best[0]:
            best = abs(red - blue), red, blue
    return best


def compute_bounding_box(points: "list[complex]") -> "tuple[complex, complex]":
    xs, ys = [z.real for z in points], [z.imag for z in points]
    return complex(min(xs), min(ys)), complex(max(xs), max(ys))


def build_lower_envelope(
    points: "list[complex]", origin: complex, rotation: complex
) -> "tuple[list[complex], list[float]]":
    """Return the points that are nearest to the rotated y axis in turn, and the y at which each becomes the nearest."""
    transformed = [(z - origin) * rotation for z in points]
    stack = []  # type: list[tuple[complex, float, float, float]]
    for y, x, z in sorted([(w.imag, w.real, z) for w, z in zip(transformed, points)], key=itemgetter(0)):
        start = -INFINITY
        while stack:
            _, last_start, last_x, last_y = stack[-1]
            if y > last_y:
                start = (y + last_y + (x + last_x) * ((x - last_x) / (y - last_y))) / 2  # equidistant from both
            else:
                start = INFINITY if abs(x) >= abs(last_x) else -INFINITY
            if start > last_start:
                break
            stack.pop()
        stack.append((z, start, x, y))
    return [entry[0] for entry in stack], [entry[1] for entry in stack]


# --- end snippet euclidean_tree ---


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


def solve_case(case: "Case", explain: bool) -> "Iterator[str]":
    cables = list(euclidean_tree(*case))
    yield "%.10f" % fsum(length for length, _, _ in cables)
    if explain:
        for length, u, v in cables:
            yield "  %d %d %.10f" % (min(u, v), max(u, v), length)


def main() -> None:
    options = parse_options("the new cables, shortest first")
    explain = options.get("explain", False)
    run_script(read_cases, lambda case: solve_case(case, explain), options.get("file"))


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


# --- begin snippet coordinates ---
MAX_POINT_COUNT = 2000000
MAX_COORDINATE = 10**15  # floats hold every integer up to here
COORDINATE_FIELD = make_number_field("a coordinate", -MAX_COORDINATE, MAX_COORDINATE, float)
# --- end snippet coordinates ---


if TYPE_CHECKING:
    Case = tuple[list[complex], list[int], list[int]]  # the buildings, and the two ends of each existing cable


def read_case(reader: TokenReader) -> "Case":
    n = reader.read_int("the number of buildings", 1, MAX_POINT_COUNT)
    m = reader.read_int("the number of cables", 0, 10**7)
    (xs,) = reader.read_columns(n, COORDINATE_FIELD)
    (ys,) = reader.read_columns(n, COORDINATE_FIELD)
    building_field = make_index_field("a building", n - 1, 2 * m)
    us, vs = reader.read_columns(m, building_field, building_field)
    return list(map(complex, xs, ys)), us, vs


def read_cases(text: str) -> "Iterator[Any]":
    return TokenReader(text).iter_cases(read_case)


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
