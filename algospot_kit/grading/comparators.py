"""Comparing the actual output with the expected output."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, compress, takewhile, zip_longest
from math import dist
from operator import eq, ne
from typing import NamedTuple
lazy from decimal import Decimal, localcontext

from algospot_kit.problems import CompareOptions

LINE_MODES = ("lines", "strict")
NUMBER = re.compile(rb"[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?")
REAL_MARKER = rb"\.|[eE][+-]"  # without one, 1e5 may be a word, such as a hash
INDENTATION = rb"(?m)^[ \t]*+(?=\S)"
FLOAT_EPSILON = 1e-15  # bounds the rounding error of a relative error computed in floats
CHUNK_SIZE = 1 << 16  # bytes split at a time, which keeps memory near the size of the outputs
BATCH_SIZE = 4096  # tokens compared at a time


class Mismatch(NamedTuple):
    token_index: int
    actual: bytes | None  # None past the end
    expected: bytes | None


class Comparison(NamedTuple):
    """If compares_lines is set, each line counts as one token."""

    first_mismatch: Mismatch | None  # None if the output is correct
    mismatch_count: int  # tokens that differ, are missing or are extra
    tolerated_count: int  # tokens that differ, but within the tolerance
    actual_count: int
    expected_count: int
    compares_lines: bool


def iter_chunks(data: bytes, separator_pattern: bytes) -> Iterator[bytes]:
    """Yield data in chunks, each of which ends with a separator."""
    start = 0
    while start < len(data):
        separator = re.compile(separator_pattern).search(data, start + CHUNK_SIZE)
        end = separator.end() if separator else len(data)
        yield data[start:end]
        start = end


def iter_token_lists(data: bytes, mode: str) -> Iterator[list[bytes]]:
    """Yield the tokens or lines that mode compares, one chunk at a time. The last line needs no newline."""
    if mode not in LINE_MODES:
        yield from map(bytes.split, iter_chunks(data, rb"\s"))
        return
    for chunk in iter_chunks(data, b"\n"):
        lines = chunk.removesuffix(b"\n").split(b"\n")
        yield list(map(bytes.rstrip, lines)) if mode == "lines" else lines


def iter_tokens(data: bytes) -> Iterator[bytes]:
    return chain.from_iterable(iter_token_lists(data, "tokens"))


def iter_batches(data: bytes, mode: str) -> Iterator[list[bytes]]:
    """Yield the tokens or lines in lists of BATCH_SIZE. Only the last may be shorter."""
    pending: list[bytes] = []
    for tokens in iter_token_lists(data, mode):
        pending += tokens
        while len(pending) >= BATCH_SIZE:
            yield pending[:BATCH_SIZE]
            del pending[:BATCH_SIZE]
    yield pending


def has_tolerance(expected: bytes, mode: str) -> bool:
    applies = mode == "float" or (mode == "auto" and re.search(REAL_MARKER, expected))
    return bool(applies and NUMBER.fullmatch(expected))


def is_within_tolerance(actual: bytes, expected: bytes, tolerance: float) -> bool:
    """Compare two numbers. The tolerance scales with expected, or a huge output would match anything."""
    error = abs(float(actual) - float(expected)) / max(1, abs(float(expected)))
    if abs(error - tolerance) > FLOAT_EPSILON:
        return error < tolerance
    # The error is too close to the tolerance for floats, or a value is outside their range.
    with localcontext(prec=len(actual) + len(expected) + 30), suppress(ArithmeticError):
        actual_value, expected_value = Decimal(actual.decode()), Decimal(expected.decode())
        return abs(actual_value - expected_value) <= Decimal(repr(tolerance)) * max(Decimal(1), abs(expected_value))
    return False


def count_decimals(number: bytes) -> int:
    return len(number.partition(b".")[2])


def is_rounded_from(rounded: bytes, exact: bytes) -> bool:
    return abs(float(rounded) - float(exact)) <= 0.501 * 10.0 ** -count_decimals(rounded)


def is_token_match(actual: bytes, expected: bytes, options: CompareOptions) -> bool:
    """Return whether two tokens that are not identical match as numbers."""
    if not (NUMBER.fullmatch(actual) and NUMBER.fullmatch(expected)):
        return False
    if count_decimals(actual) in options.rounded_decimal_counts and is_rounded_from(actual, expected):
        return True
    return has_tolerance(expected, options.mode) and is_within_tolerance(actual, expected, options.tolerance)


def are_all_close(actual: list[bytes], expected: list[bytes], options: CompareOptions) -> bool:
    """Compare plain reals quickly. False only means that each pair needs is_token_match."""
    all_have_points = b"".join(expected).count(b".") == len(expected)  # float() rejects a token with two
    if options.mode != "float" and not (options.mode == "auto" and all_have_points):
        return False
    margin = options.tolerance - FLOAT_EPSILON
    with suppress(ValueError):
        values = list(map(float, actual)), list(map(float, expected))
        # The Euclidean distance bounds every error. With nan or inf, no comparison here is true.
        return dist(*values) < margin or all(
            abs(a - e) < margin or abs(a - e) < margin * abs(e) for a, e in zip(*values, strict=True)
        )
    return False


def find_mismatches(
    actual: list[bytes], expected: list[bytes], options: CompareOptions, has_underscore: bool
) -> tuple[list[int], int]:
    """Return the mismatching indices within the shorter list, and how many other tokens needed the tolerance."""
    differs = list(map(ne, actual, expected, strict=False))
    if len(actual) != len(expected) or not all(differs):
        actual, expected = list(compress(actual, differs)), list(compress(expected, differs))
    if not has_underscore and are_all_close(actual, expected, options):
        return [], len(actual)
    pairs = zip(compress(range(len(differs)), differs), actual, expected, strict=True)
    indices = [index for index, token, expected_token in pairs if not is_token_match(token, expected_token, options)]
    return indices, len(actual) - len(indices)


def compare_outputs(actual_output: bytes, expected_output: bytes, options: CompareOptions) -> Comparison:
    """Compare two outputs that use LF line endings."""
    comparison = compare_tokens(actual_output, expected_output, options)
    if options.mode != "auto" or comparison.first_mismatch or not is_drawing(expected_output):
        return comparison
    # A paste may have added the indentation that all expected lines share.
    shared_widths = sorted({0, measure_shared_indentation(expected_output)})
    line_comparisons = [compare_indentation(actual_output, expected_output, width) for width in shared_widths]
    closest = min(line_comparisons, key=lambda line_comparison: line_comparison.mismatch_count)
    return closest if closest.first_mismatch else comparison


def iter_indentations(output: bytes) -> Iterator[bytes]:
    """Yield the indentation of each line that is not blank."""
    return (match[0] for match in re.finditer(INDENTATION, output))


def is_drawing(output: bytes) -> bool:
    """Return whether the lines of output differ in their indentation, in a way that a paste does not explain."""
    if not (output.startswith((b" ", b"\t")) or b"\n " in output or b"\n\t" in output):  # faster than the regex
        return False
    indentations = iter_indentations(output)
    first = next(indentations, b"")
    later_counts = Counter(indentations)
    if not first and len(later_counts) == 1 and later_counts.total() >= 2:
        return False  # an indented block that was copied from its first character
    return any(indentation != first for indentation in later_counts)


def measure_shared_indentation(output: bytes) -> int:
    """Return the number of spaces and tabs with which all lines of a drawing start."""
    indentations = set(iter_indentations(output))
    return sum(takewhile(bool, map(eq, min(indentations), max(indentations), strict=False)))


def iter_nonblank_lines(output: bytes) -> Iterator[tuple[int, bytes]]:
    """Yield the index of each line that is not blank, and its text without trailing spaces."""
    lines = chain.from_iterable(iter_token_lists(output, "lines"))
    return ((index, line) for index, line in enumerate(lines) if line)


def get_line_shape(line: bytes) -> tuple[bytes, int]:
    """Return the indentation of line, and its number of tokens."""
    return line.removesuffix(line.lstrip()), len(line.split())


def compare_indentation(actual_output: bytes, expected_output: bytes, dedent_width: int) -> Comparison:
    """Compare where the lines start, in two outputs whose tokens match. Each expected line loses dedent_width bytes."""
    first_mismatch = None
    mismatch_count = line_count = 0
    # If one output has fewer lines, one of those has more tokens.
    pairs = zip(iter_nonblank_lines(actual_output), iter_nonblank_lines(expected_output), strict=False)
    for (index, actual), (_, expected_line) in pairs:
        expected = expected_line[dedent_width:]
        line_count += 1
        if actual != expected and get_line_shape(actual) != get_line_shape(expected):
            first_mismatch = first_mismatch or Mismatch(index, actual, expected)
            mismatch_count += 1
    return Comparison(first_mismatch, mismatch_count, 0, line_count, line_count, compares_lines=True)


def compare_tokens(actual_output: bytes, expected_output: bytes, options: CompareOptions) -> Comparison:
    batches = [iter_batches(output, options.mode) for output in (actual_output, expected_output)]
    has_underscore = b"_" in actual_output or b"_" in expected_output  # float() accepts 1_0, which is no number
    first_mismatch = None
    offset = mismatch_count = tolerated_count = actual_count = expected_count = 0
    for actual, expected in zip_longest(*batches, fillvalue=[]):
        indices, close_count = find_mismatches(actual, expected, options, has_underscore)
        indices += range(len(expected), len(actual))
        # The expected output's trailing blank lines are optional: a paste or an editor often adds them.
        indices += [i for i in range(len(actual), len(expected)) if expected[i] or options.mode != "lines"]
        if indices and not first_mismatch:
            i = indices[0]
            first_mismatch = Mismatch(
                offset + i, *(tokens[i] if i < len(tokens) else None for tokens in (actual, expected))
            )
        offset += BATCH_SIZE
        mismatch_count += len(indices)
        tolerated_count += close_count
        actual_count += len(actual)
        expected_count += len(expected)
    compares_lines = options.mode in LINE_MODES
    return Comparison(first_mismatch, mismatch_count, tolerated_count, actual_count, expected_count, compares_lines)
