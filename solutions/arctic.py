#!/usr/bin/env python3
"""algospot ARCTIC: the minimum radio range that connects all bases, which is the spacing of two clusters.

Input   C, then C cases: N, then N lines "x y".
Output  The range, rounded to 2 decimals.
Example This input gives 8.00:
            1
            3
            0 0
            9 0
            1 0
Limits  N <= 2,000; |x|, |y| <= 1e9 (the statement: N <= 100, and 0 to 1,000).
Cost    O(N^2) time, O(N) space.
Learn   Read textbook/arctic_bisect.py first. This script uses the method of textbook/lan_dense.py.

    python3 solutions/arctic.py samples/arctic/official.in
"""

import gc
import sys
from itertools import cycle


def find_min_range(bases: "Sequence[complex]") -> "tuple[float, int]":
    """Return the longest edge of a minimum spanning tree, by Prim's algorithm, and its base. A base is x + yj."""
    outside = list(range(1, len(bases)))
    nearest = [float("inf")] * len(bases)  # from each outside base to the tree
    longest = (0.0, 0)
    u = 0
    while outside:
        position = bases[u]
        for v in outside:
            distance = abs(bases[v] - position)
            if distance < nearest[v]:
                nearest[v] = distance
        u = min(outside, key=nearest.__getitem__)
        outside.remove(u)
        longest = max(longest, (nearest[u], u))
    return longest


def solve_case(bases: "Sequence[complex]", explain: bool) -> "Iterator[str]":
    radio_range, base = find_min_range(bases)
    yield "%.2f" % radio_range
    if explain:
        yield "  needed to connect base {}".format(base)


def main() -> None:
    options = parse_options("a base, counted from 0, that a shorter range would cut off from base 0")
    explain = options.get("explain", False)
    run_script(read_cases, lambda bases: solve_case(bases, explain), options.get("file"))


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


def read_case(reader: TokenReader) -> "list[complex]":
    n = reader.read_int("the number of bases", 1, 2000)
    coordinate_field = make_number_field("a coordinate", -(10**9), 10**9, float)
    return list(map(complex, *reader.read_columns(n, coordinate_field, coordinate_field)))


def read_cases(text: str) -> "Iterator[Any]":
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
