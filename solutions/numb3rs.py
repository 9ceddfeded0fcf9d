#!/usr/bin/env python3
"""algospot NUMB3RS: where is a fugitive who takes one random road a day?

Input   C, then C cases: "n d p" (villages, days, the prison's village, from 0); an n by n
        matrix of 0 and 1 whose row i lists the roads out of i; t; t villages.
Output  For each of the t villages, the probability of being there after d days.
        Probability that is in a village with no road out is lost.
Example This input gives 0.5000000000:
            1
            3 2 1
            0 1 1
            1 0 0
            1 0 0
            1
            2
Limits  n <= 2,000, d <= 100,000, t <= 1,000,000 (the statement: n <= 50, d <= 100).
Cost    O(n^2 + d * roads) time at most, as a Markov chain, once for all queries.
Learn   Read the first function beside textbook/numb3rs_markov.py. Optimizations follow it.

    python3 solutions/numb3rs.py samples/numb3rs/official.in
"""

import gc
import sys
from itertools import compress, cycle, islice
from operator import itemgetter, mul, sub


def iter_distributions(roads: bytes, n: int, prison: int) -> "Iterator[list[float]]":
    """Yield each village's probability on day 0, 1, 2, ... roads[n * i + j] is 1 for a road from i to j."""
    degrees = count_out_degrees(roads, n)
    sources = [[i for i in range(n) if roads[n * i + j]] for j in range(n)]
    probabilities = [float(village == prison) for village in range(n)]
    while True:
        yield probabilities
        probabilities = [sum(probabilities[i] / degrees[i] for i in sources[j]) for j in range(n)]


def count_out_degrees(roads: bytes, n: int) -> "list[int]":
    """Return how many roads leave each village. A dead end counts as 1, so that one can divide by it."""
    return [roads.count(1, start, start + n) or 1 for start in range(0, n * n, n)]


# The rest of the algorithm reaches the last day sooner. It takes faster steps, and skips days after convergence.
# A village's share is its probability divided by its out-degree. Tomorrow's probability of a village is the sum of
# its sources' shares, so a step needs no division. Each iter_shares function yields the shares of day 0, 1, 2, ...

MAX_ERROR = 1e-11  # from skipping days, summed over all villages
INVERTED_BITS = bytes.maketrans(b"\0\1", b"\1\0")


def iter_shares_sparse(sources: "list[list[int]]", inverse_degrees: "list[float]", shares: "list[float]") -> "Shares":
    """Step with a plain loop, unrolled for the first two sources. A missing source reads an extra share of 0."""
    padded = (indices + [len(sources)] * (2 - len(indices)) for indices in sources)
    villages = [(indices[0], indices[1], indices[2:], factor) for indices, factor in zip(padded, inverse_degrees)]
    while True:
        yield shares
        today, shares = shares + [0.0], []
        for first, second, others, inverse_degree in villages:
            probability = today[first] + today[second]
            for i in others:
                probability += today[i]
            shares.append(probability * inverse_degree)


def iter_shares_medium(sources: "list[list[int]]", inverse_degrees: "list[float]", shares: "list[float]") -> "Shares":
    """Step with built-in functions in place of the inner loop."""
    villages = list(zip(map(make_getter, sources), inverse_degrees))
    while True:
        yield shares
        shares = [sum(get_shares(shares), 0.0) * inverse_degree for get_shares, inverse_degree in villages]


def iter_shares_dense(sources: "list[list[int]]", inverse_degrees: "list[float]", shares: "list[float]") -> "Shares":
    """Step by subtracting from the total. sources are those of the complement graph, which is sparse."""
    villages = list(zip(map(make_getter, sources), inverse_degrees))
    while True:
        yield shares
        total = sum(shares)
        shares = [(total - sum(get_shares(shares), 0.0)) * inverse_degree for get_shares, inverse_degree in villages]


def make_getter(indices: "list[int]") -> "Callable[[list[float]], Sequence[float]]":
    """Return a function that selects the items at indices from a list."""
    if len(indices) > 1:  # itemgetter returns a tuple only for two or more indices
        return itemgetter(*indices)
    return itemgetter(slice(indices[0], indices[0] + 1) if indices else slice(0))


def start_walk(roads: bytes, n: int, prison: int) -> "tuple[Shares, list[int]]":
    """Return the fastest iterator of shares, and the out-degrees."""
    degrees = count_out_degrees(roads, n)
    inverse_degrees = [1 / degree for degree in degrees]
    shares = [0.0] * n
    shares[prison] = inverse_degrees[prison]
    if sum(degrees) < 5 * n or sys.implementation.name == "pypy":  # PyPy compiles plain loops best
        walk = iter_shares_sparse
    elif sum(degrees) < 0.6 * n * n:
        walk = iter_shares_medium
    else:
        walk, roads = iter_shares_dense, roads.translate(INVERTED_BITS)
    villages = list(range(n))
    return walk([list(compress(villages, roads[j::n])) for j in villages], inverse_degrees, shares), degrees


def compute_distribution(roads: bytes, n: int, prison: int, days: int) -> "list[float]":
    """Return each village's probability after that many days."""
    daily_shares, degrees = start_walk(roads, n, prison)
    # A step here is two days, because a walk on a bipartite graph converges only on alternate days.
    states = islice(daily_shares, days % 2, None, 2)
    latest = [next(states)]
    check_interval = 3 + int(300 * (n / sum(degrees)) ** 2)  # with few roads, steps are cheap and converge late
    for step in range(1, days // 2 + 1):
        latest = latest[-2:] + [next(states)]
        if step % check_interval == 0:
            first, second, third = (convert_to_probabilities(shares, degrees) for shares in latest)
            final = extrapolate_state(first, second, third, days // 2 - step)
            if final:
                return final
    return convert_to_probabilities(latest[-1], degrees)


def convert_to_probabilities(shares: "list[float]", degrees: "list[int]") -> "list[float]":
    return list(map(abs, map(mul, shares, degrees)))  # rounding can make a 0 slightly negative


def extrapolate_state(first: "list[float]", second: "list[float]", third: "list[float]", steps: int) -> "list[float]":
    """Given three consecutive states, return the state that many steps later, or [] if the error may be too large.

    Suppose that the latest change is the previous one times a ratio, plus an error e. A step is linear and
    never increases a vector's L1 norm, so the later changes follow that geometric series, each to within
    |e| * (1 + ratio + ratio^2 + ...).
    """
    previous, change = list(map(sub, second, first)), list(map(sub, third, second))
    norm = sum(map(abs, change))
    if norm * steps <= MAX_ERROR:  # no later change is larger than this one
        return third
    ratio = min(0.999, norm / (sum(map(abs, previous)) or 1))  # the bound holds for any ratio below 1
    series = (1 - ratio**steps) / (1 - ratio)
    error = sum([abs(c - ratio * p) for c, p in zip(change, previous)])
    if error * series * steps > MAX_ERROR:
        return []
    return [max(0.0, x + c * ratio * series) for x, c in zip(third, change)]


def solve_case(case: "Case", explain: bool) -> "Iterator[str]":
    roads, n, prison, days, queries = case
    probabilities = compute_distribution(roads, n, prison, days)
    yield " ".join(["%.10f" % probabilities[village] for village in queries])
    if explain:
        for day, probabilities in zip(range(days + 1), iter_distributions(roads, n, prison)):
            yield "  day {}: {}".format(day, " ".join(["%.10f" % p for p in probabilities]))


def main() -> None:
    options = parse_options("every village's probability, day by day")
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


if TYPE_CHECKING:
    Case = tuple[bytes, int, int, int, list[int]]  # the roads, n, the prison, the days and the queries
    Shares = Iterator[list[float]]

DIGITS_TO_BITS = bytes.maketrans(b"01", b"\0\1")


def parse_roads(tokens: "list[str]") -> bytes:
    digits = "".join(tokens).encode()
    if len(digits) != len(tokens) or digits.translate(None, b"01"):
        raise ValueError
    return digits.translate(DIGITS_TO_BITS)


def read_case(reader: TokenReader) -> "Case":
    n = reader.read_int("the number of villages", 1, 2000)
    days = reader.read_int("the number of days", 0, 100000)
    prison = reader.read_int("the prison's village", 0, n - 1)
    (roads,) = reader.read_columns(n * n, ("0 or 1 for a road", parse_roads), into=[bytearray()])
    query_count = reader.read_int("the number of queries", 0, 10**6)
    (queries,) = reader.read_columns(query_count, make_number_field("a village", 0, n - 1))
    return bytes(roads), n, prison, days, queries


def read_cases(text: str) -> "Iterator[Case]":
    return TokenReader(text).iter_cases(read_case)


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
