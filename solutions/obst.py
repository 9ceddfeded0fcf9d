#!/usr/bin/env python3
"""Optimal binary search tree: arrange keys in order so that searches cost the least.

Input   C, then C cases: n, then the n keys' non-negative weights: counts, decimals or fractions.
        With --gaps, n + 1 more weights follow, for the searches that miss.
Output  The minimum sum of weight times comparisons; the root costs 1. It is an exact integer if
        all weights are written as integers, and a real otherwise. Ties go to the smallest root.
Example This input gives 142:
            1
            3
            34 8 50
Limits  n <= 10,000; a weight has at most 400 digits on each side of its point or bar.
Cost    O(n^2) time and space with Knuth's bounds (1971); usually about O(n^1.6) for the cost alone.
Learn   Read textbook/obst_knuth.py first. build_cost_table is that algorithm with smaller tables.

    python3 solutions/obst.py --explain --keys CASE ELSE END IF OF THEN samples/obst/keywords.in
"""

import gc
import sys
from bisect import bisect_left, bisect_right
from itertools import accumulate, cycle
from operator import add


# --- begin snippet cost_table ---
def build_cost_table(
    weights: "Sequence[int]", gaps: "Sequence[int]", ends: "Sequence[int]", make_column: "Any" = list
) -> "Any":
    """Return A(i, j), the minimum cost of a tree of keys i to j. Keys count from 1, and j goes up to ends[i - 1].

    A(i, j) is the weight of those keys and their gaps, plus the minimum A(i, k - 1) + A(k + 1, j) over the roots k.
    R(i, j) is the first such k. Knuth showed that R(i, j - 1) <= R(i, j) <= R(i + 1, j), so few k are candidates.
    table[j][m] is A for the m keys that end with key j. For m = 0, it is the gap after key j.
    """
    n = len(weights)
    table = [make_column([gap]) for gap in gaps]
    increments = [0] + list(map(add, weights, gaps[1:]))  # key j and the gap after it
    left = [0] * (n + 2)  # left[k] is A(i, k - 1)
    roots = list(range(n + 1))  # roots[j] is R(i + 1, j), until it becomes R(i, j)
    for i in range(n, 0, -1):
        root = i
        left[i] = weight = gaps[i - 1]
        for j in range(i, ends[i - 1] + 1):
            right = table[j]  # right[j - k] is A(k + 1, j)
            min_cost = left[root] + right[j - root]
            k, max_root = root, roots[j]
            while k < max_root:
                k += 1
                cost = left[k] + right[j - k]
                if cost < min_cost:
                    min_cost, root = cost, k
            weight += increments[j]
            left[j + 1] = cost = min_cost + weight
            right.append(cost)
            roots[j] = root
    return table


# --- end snippet cost_table ---


def build_compact_table(weights: "Sequence[int]", gaps: "Sequence[int]", ends: "Sequence[int]") -> "list[list[int]]":
    """Return the same table, in 64-bit integers if it is large and they suffice. Those take a fifth of the memory."""
    max_cost = (sum(weights) + sum(gaps)) * (len(gaps).bit_length() + 1)  # no cost exceeds a balanced tree's
    make_column = list  # type: Any
    if len(weights) > 500 and isinstance(max_cost, int) and max_cost < 2**63:
        from array import array

        make_column = lambda costs: array("q", costs)  # noqa: E731
    return list(build_cost_table(weights, gaps, ends, make_column))


def find_optimal_tree(weights: "Sequence[int]", gaps: "Sequence[int]" = ()) -> "tuple[int, list[int]]":
    """Return the cost of the optimal tree, and each key's depth in it, with 0 for the root."""
    n = len(weights)
    table = build_compact_table(weights, gaps or [0] * (n + 1), [n] * n)
    depths = [0] * n
    subtrees = [(0, n, 0)]
    for i, j, depth in subtrees:  # a queue, since a tree can be too deep for recursion
        if i < j:
            costs = [table[root][root - i] + table[j][j - root - 1] for root in range(i, j)]
            root = i + costs.index(min(costs))
            depths[root] = depth
            subtrees += (i, root, depth + 1), (root + 1, j, depth + 1)
    return table[n][n], depths


def least_cost(weights: "Sequence[int]") -> int:
    """Return the cost of the optimal tree, with no gaps. Weights are exact numbers: integers or fractions."""
    cost = 0
    subtrees = [[weight for weight in weights if weight]]  # keys of weight 0 become leaves, at no cost
    while subtrees:
        keys = subtrees.pop()
        total = sum(keys)
        if keys and 2 * max(keys) >= total:
            # Lifting this key to the root saves it a level or more, and adds at most one to the others.
            root = keys.index(max(keys))
            subtrees += keys[:root], keys[root + 1 :]
            cost += total
        else:
            cost += compute_banded_cost(keys, choose_level_count(len(keys)))
    return cost


def choose_level_count(n: int) -> int:
    """Return the levels for n keys. One more narrows the band by 1.6 and doubles the slots: it pays at 3n keys."""
    return bisect_right([40, 60, 150, 400, 1000, 3000, 8000], n)


def compute_banded_cost(weights: "Sequence[int]", levels: int) -> int:
    """Return the minimum cost of keys with positive weights, from only the light intervals of the table.

    The top levels of a tree are 2^levels - 1 slots in key order, each with one key or none, and
    between the slots hang subtrees. In an optimal tree those weigh at most 2 / Fibonacci(levels + 3)
    of the whole ("Subtree weight ratios for optimal binary search trees", escholarship.org/uc/item/5wx118pr).
    """
    n = len(weights)
    sums = [0] + list(accumulate(weights))
    max_weight = 2 * sums[n] // compute_fibonacci(levels + 3) + 1
    starts = [bisect_left(sums, prefix_sum - max_weight) for prefix_sum in sums]
    ends = [bisect_right(sums, prefix_sum + max_weight) - 1 for prefix_sum in sums]
    table = build_compact_table(weights, [0] * (n + 1), ends)
    # best[j] is the minimum cost of the first j keys in the slots and subtrees so far, less levels * their weight.
    best = [table[j][j] for j in range(ends[0] + 1)]
    for slot in range(1, 2**levels):
        saving = (slot & -slot).bit_length() - 1  # how many levels this slot lies above the lowest
        filled = [cost - saving * weight for cost, weight in zip(best, weights)]
        best = best[:1] + list(map(min, best[1:], filled)) + filled[len(best) - 1 :]
        best = add_subtree(best, table, starts, ends[len(best) - 1])
    return best[n] + levels * sums[n]


def add_subtree(before: "list[int]", table: "list[list[int]]", starts: "list[int]", last: int) -> "list[int]":
    """Return, for each j up to last, the minimum before[i] + cost(i, j) over the i from starts[j] on.

    The best i never moves left as j grows. So solve a few j far apart, and then those halfway between.
    """
    after = before[:1] * (last + 1)
    step = 1 << last.bit_length()
    chosen = [0] + [len(before) - 1] * 2 * step
    while step > 1:
        step //= 2
        for j in range(step, last + 1, 2 * step):
            costs = table[j]
            i = choice = max(chosen[j - step], starts[j])
            stop = min(chosen[j + step], j)
            min_cost = before[i] + costs[j - i]
            while i < stop:
                i += 1
                cost = before[i] + costs[j - i]
                if cost < min_cost:
                    min_cost, choice = cost, i
            after[j], chosen[j] = min_cost, choice
    return after


def compute_fibonacci(number: int) -> int:
    current, successor = 0, 1
    for _ in range(number):
        current, successor = successor, current + successor
    return current


def format_decimal_cost(weights: "Sequence[int]", unit: int) -> str:
    """Return the minimum cost, in multiples of 1 / unit. Long decimals are slow, so shorter ones are tried first.

    Rounding the weights up adds at most their added weight times the height of the best tree. If the cost
    prints the same with and without that much, it is the exact answer.
    """
    total = sum(weights)
    step = total // 2**59 + 1  # costs in such steps fit in 64 bits
    if step > 1:
        rounded_up = [(weight + step - 1) // step for weight in weights]
        height = 2 * (2 * total // min(filter(None, weights))).bit_length()  # by the bound in compute_banded_cost
        error = (sum(rounded_up) * step - total) * height
        if error * 10**11 < unit:  # otherwise this attempt would fail too often
            cost = least_cost(rounded_up) * step
            if format_ten_decimals(cost, unit) == format_ten_decimals(cost - error, unit):
                return format_ten_decimals(cost, unit)
    return format_ten_decimals(least_cost(weights), unit)


def format_ten_decimals(cost: int, unit: int) -> str:
    rounded = (2 * 10**10 * cost // unit + 1) // 2
    return "%d.%010d" % divmod(rounded, 10**10)


def solve_case(case: "Case", explain: bool, keys: "list[str] | None") -> "Iterator[str]":
    weights, gaps, unit = case
    if not explain and not gaps:
        yield format_decimal_cost(weights, unit) if unit else str(least_cost(weights))
        return
    cost, depths = find_optimal_tree(weights, gaps)
    yield format_ten_decimals(cost, unit) if unit else str(cost)
    if explain:
        for key in reversed(range(len(depths))):
            yield "    " * depths[key] + (keys[key] if keys else str(key + 1))


def main() -> None:
    options = parse_options(
        "the tree on its side",
        keys={"nargs": "+", "metavar": "NAME", "help": "name the keys, which are otherwise 1 to n, and show the tree"},
        keep_order={"action": "store_true", "help": "accept --keys in any order, as for the names of months"},
        gaps={"action": "store_true", "help": "read the weights of misses too, as in CLRS"},
    )
    keys, has_gaps = options.get("keys"), options.get("gaps", False)
    explain = bool(options.get("explain") or keys)
    run_script(
        lambda text: read_cases(text, has_gaps, keys, options.get("keep_order", False)),
        lambda case: solve_case(case, explain, keys),
        options.get("file"),
    )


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
    # The weights of keys and of gaps as integers, and their common denominator: None if they were integers.
    Case = tuple[list[int], list[int], int | None]

MAX_DIGITS = 400  # any float fits
MAX_UNIT = 10**1000


def parse_weight(token: str) -> "tuple[int, int]":
    """Return the token's numerator and denominator. The denominator is 0 if it is written as an integer."""
    if token.isdigit() and len(token) <= MAX_DIGITS:
        return int(token), 0
    if "/" in token:
        numerator, denominator = map(int, token.split("/"))
        if numerator < 0 or denominator <= 0:
            raise ValueError
        if max(numerator, denominator) >= 10**MAX_DIGITS:
            raise LimitError("a weight with at most {} digits on each side of its bar".format(MAX_DIGITS))
        return numerator, denominator
    float(token)  # checks the form
    mantissa, _, exponent = token.lower().partition("e")
    integer_part, _, fraction = mantissa.partition(".")
    digits, decimal_count = int(integer_part + fraction), len(fraction) - int(exponent or 0)
    if digits < 0:
        raise ValueError
    if decimal_count > MAX_DIGITS or len(str(digits)) - decimal_count > MAX_DIGITS:
        raise LimitError("a weight with at most {} digits on each side of its point".format(MAX_DIGITS))
    if token == integer_part:
        return digits, 0
    return (digits, 10**decimal_count) if decimal_count > 0 else (digits * 10**-decimal_count, 1)


def compute_lcm(a: int, b: int) -> int:
    divisor, remainder = a, b
    while remainder:
        divisor, remainder = remainder, divisor % remainder
    return a // divisor * b


def check_key_order(keys: "list[str]") -> None:
    """Raise InputError unless keys ascend in a usual order: as numbers if all are numbers, and otherwise as words."""
    import re  # only here, since it is slow to load

    def split_numbers(key: str) -> "list[Any]":
        return [int(part) if i % 2 else part for i, part in enumerate(re.split(r"(\d+)", key))]

    try:
        orders = [parse_numbers(float, keys)]
    except ValueError:  # as text or with numbers as numbers, and each of those ignoring case
        folded = [key.casefold() for key in keys]
        orders = [keys, folded, list(map(split_numbers, keys)), list(map(split_numbers, folded))]
    # The length of the sorted prefix, in the order that fits best.
    count = max(next((i for i in range(1, len(keys)) if order[i - 1] >= order[i]), len(keys)) for order in orders)
    if count < len(keys):
        advice = "sort the keys and their weights, or give --keep-order"
        raise InputError("--keys: {!r} comes after {!r}; {}".format(keys[count], keys[count - 1], advice))


def read_case(reader: TokenReader, has_gaps: bool, keys: "list[str] | None") -> "Case":
    n = reader.read_int("the number of keys", 0, 10000)
    if keys and len(keys) != n:
        expected = "1 key" if len(keys) == 1 else "{} keys".format(len(keys))
        raise reader.create_error(expected + ", as --keys names", reader.consumed_count - 1)
    start = reader.consumed_count
    (ratios,) = reader.read_columns(
        2 * n + 1 if has_gaps else n, ("a weight of 0 or more", lambda tokens: parse_numbers(parse_weight, tokens))
    )
    # A common denominator keeps sums, and so ties, exact.
    unit = 1
    for index, (_, denominator) in enumerate(ratios):
        if denominator and unit % denominator:
            unit = compute_lcm(unit, denominator)
            if unit > MAX_UNIT:
                raise reader.create_error("fractions with a common denominator of at most 1e1000", start + index)
    weights = [numerator * unit // (denominator or 1) for numerator, denominator in ratios]
    all_integers = not any(denominator for _, denominator in ratios)
    return weights[:n], weights[n:], None if all_integers else unit


def read_cases(text: str, has_gaps: bool, keys: "list[str] | None", keeps_order: bool) -> "Iterator[Case]":
    if keys and not keeps_order:
        check_key_order(keys)
    return TokenReader(text).iter_cases(lambda reader: read_case(reader, has_gaps, keys))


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
