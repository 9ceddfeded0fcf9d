#!/usr/bin/env python3
"""UVa 10304, Optimal Binary Search Tree (also Eolymp 1522).

Input   Lines "n f1 ... fn" to the end of the file: the search frequencies of n keys.
Output  The minimum sum of frequency times depth; the root's depth is 0.
Example This input gives 50:
            3 34 8 50
Limits  n <= 2,500 and f <= 1e9 (the statement: 250 and 100).
Cost    O(n^2) time and space.
Learn   Compare with textbook/uva10304_cubic.py.

    python3 solutions/uva10304.py samples/uva10304/official.in
"""

import gc
import sys
from itertools import accumulate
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


def solve_case(frequencies: "Sequence[int]", explain: bool) -> "Iterator[str]":
    n = len(frequencies)
    table = build_cost_table(frequencies, [0] * (n + 1), [n] * n)
    yield str(table[n][n] - sum(frequencies))  # the table counts the root as 1
    if explain:
        yield "  " + " ".join(str(table[j][j] - weight) for j, weight in enumerate(accumulate(frequencies), 1))


def main() -> None:
    options = parse_options("the cost of keys 1 to j")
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


def read_cases(text: str) -> "Iterator[list[int]]":
    """Yield the frequencies of each case. The input is small, so it is split all at once."""
    tokens = text.split() + [""]
    index, case_number = 0, 1

    def parse_int(index: int, name: str, low: int, high: int) -> int:
        token = tokens[index]
        digits = token[1:] if token.startswith(("+", "-")) else token
        if not digits.isdecimal():
            raise create_token_error(text, index, name, case_number)
        if len(digits) < 100 and low <= int(token) <= high:
            return int(token)
        raise create_token_error(text, index, "{} from {} to {}".format(name, low, high), case_number)

    while tokens[index]:
        n = parse_int(index, "the number of keys", 1, 2500)
        yield [parse_int(i, "a frequency", 0, 10**9) for i in range(index + 1, index + n + 1)]
        index += n + 1
        case_number += 1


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
