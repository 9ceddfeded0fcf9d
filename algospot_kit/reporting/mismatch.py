"""Describing a wrong answer in a few lines."""

from itertools import takewhile
from math import ceil, log10
from operator import eq

from algospot_kit.grading.comparators import (
    NUMBER,
    Comparison,
    Mismatch,
    count_decimals,
    has_tolerance,
    is_rounded_from,
    is_within_tolerance,
    iter_chunks,
    iter_tokens,
)
from algospot_kit.problems import CompareOptions
from algospot_kit.text import decode_output, format_count, join_lines

MAX_TOKEN_WIDTH = 60
FLOAT32_ERROR = 1e-6  # relative, after a few operations
MAX_SORTED_BYTES = 1 << 20


def format_mismatch(comparison: Comparison, actual: bytes, expected: bytes, options: CompareOptions) -> str:
    """Return the first mismatch between the outputs actual and expected, the number of mismatches, and a hint."""
    assert comparison.first_mismatch
    actual_token, expected_token = (token or b"" for token in comparison.first_mismatch[1:])
    unit = "line" if comparison.compares_lines else "token"
    hint, error = suggest_text_fix(comparison, actual, expected, unit), ""
    if is_indentation_mismatch(comparison, options):
        hint = "only the indentation differs; check the expected file for a paste error, or give --compare tokens"
    if NUMBER.fullmatch(actual_token) and NUMBER.fullmatch(expected_token):
        hint = hint or suggest_number_fix(actual_token, expected_token, options)
        if has_tolerance(expected_token, options.mode):
            allowed = options.tolerance * max(1, abs(float(expected_token)))
            error = f"off by {abs(float(actual_token) - float(expected_token)):.3g}; the tolerance allows {allowed:.3g}"
    return join_lines(
        format_first_mismatch(comparison.first_mismatch, actual, expected, comparison.compares_lines),
        error,
        format_mismatch_count(comparison, unit),
        hint and f"hint: {hint}",
    )


def is_indentation_mismatch(comparison: Comparison, options: CompareOptions) -> bool:
    return comparison.compares_lines and options.mode == "auto"


def format_mismatch_count(comparison: Comparison, unit: str) -> str:
    total = format_count(max(comparison.actual_count, comparison.expected_count), unit)
    verb = "differs" if comparison.mismatch_count == 1 else "differ"
    return f"{comparison.mismatch_count} of {total} {verb}"


def format_first_mismatch(mismatch: Mismatch, actual: bytes, expected: bytes, is_line_mode: bool) -> str:
    prefix_length = sum(takewhile(bool, map(eq, mismatch.actual or b"", mismatch.expected or b"", strict=False)))
    prefix = (mismatch.actual or b"")[:prefix_length]
    if is_line_mode:
        line, token = mismatch.token_index + 1, len((prefix + b"x").split())  # x is the first byte that differs
    else:
        line, token = locate_token(expected if mismatch.actual is None else actual, mismatch.token_index)
    start = prefix_length - 20 if prefix_length > MAX_TOKEN_WIDTH - 10 else 0
    actual_text, expected_text = (format_token(value, start, is_line_mode) for value in mismatch[1:])
    return f"line {line}, token {token}: expected {expected_text}, found {actual_text}"


def locate_token(data: bytes, token_index: int) -> tuple[int, int]:
    """Return the line number of a token, and its number within that line."""
    offset = 0
    for chunk in iter_chunks(data, rb"\s"):
        tokens = chunk.split(None, token_index)
        if len(tokens) > token_index:
            offset += len(chunk) - len(tokens[-1])
            break
        token_index -= len(tokens)
        offset += len(chunk)
    line_prefix = data[data.rfind(b"\n", 0, offset) + 1 : offset]
    return data.count(b"\n", 0, offset) + 1, sum(1 for _ in iter_tokens(line_prefix)) + 1


def format_token(token: bytes | None, start: int, is_quoted: bool) -> str:
    if token is None:
        return "the end of the output"
    start, end = find_character_start(token, start), find_character_start(token, start + MAX_TOKEN_WIDTH)
    text = decode_output(token[start:end])
    before = "..." if start else ""
    after = "..." if len(token) > end else ""
    return f'{before}"{text}"{after}' if is_quoted else f"{before}{text}{after}"


def find_character_start(data: bytes, offset: int) -> int:
    """Return the offset of the UTF-8 character that has the byte at offset."""
    for start in range(offset, max(-1, offset - 4), -1):
        if not b"\x80" <= data[start : start + 1] < b"\xc0":
            return start
    return offset


def is_shorter_rounding(shorter: bytes, longer: bytes) -> bool:
    return count_decimals(shorter) < count_decimals(longer) and is_rounded_from(shorter, longer)


def suggest_number_fix(actual: bytes, expected: bytes, options: CompareOptions) -> str:
    decimals = count_decimals(expected)
    is_equal = is_within_tolerance(actual, expected, 0)
    is_expected_rounded = is_shorter_rounding(expected, actual)
    if options.mode not in ("auto", "float"):  # the problem compares text
        if decimals and (is_equal or is_expected_rounded or is_shorter_rounding(actual, expected)):
            return f"print exactly {format_count(decimals, 'decimal')}, as the expected output does"
    elif decimals >= 2 and is_expected_rounded and not is_equal:
        return f"the sample looks rounded; print {decimals} decimals, or allow for it with --tolerance 1e-{decimals}"
    elif has_tolerance(expected, options.mode):
        return suggest_precision_fix(actual, expected)
    elif b"." in actual + expected and is_within_tolerance(actual, expected, options.tolerance):
        return "the value matches, but not its format; if the answers are reals, give --compare float"
    return "the value is equal, but it must be written exactly as expected" if is_equal else ""


def suggest_precision_fix(actual: bytes, expected: bytes) -> str:
    """Say which number is the imprecise one. 89.599998 is 89.6 with the error of a 32-bit float."""
    error = abs(float(actual) - float(expected))
    relative_error = error / max(1, abs(float(expected)))
    last_digit = 10.0 ** -count_decimals(actual.rstrip(b"0"))
    if 0 < relative_error < FLOAT32_ERROR and error < last_digit / 1000:
        return f"the expected output looks imprecise; allow for it with --tolerance 1e{ceil(log10(relative_error))}"
    return "too few decimals; print more of them" if is_shorter_rounding(actual, expected) else ""


def is_utf8(data: bytes) -> bool:
    return data.decode(errors="replace").encode() == data


def suggest_text_fix(comparison: Comparison, actual: bytes, expected: bytes, unit: str) -> str:
    if not is_utf8(expected) and is_utf8(actual):
        return "the expected output is not UTF-8 (is it cp949?); save it as UTF-8"
    if max(len(actual), len(expected)) <= MAX_SORTED_BYTES:
        if actual.split() == expected.split():
            return "only the whitespace differs"
        if actual.lower().split() == expected.lower().split():
            return "only the letter case differs"
        if sorted(actual.split()) == sorted(expected.split()):
            return "the same tokens in another order; if any order is correct, the problem needs a --checker"
    if comparison.actual_count == comparison.expected_count:
        return ""
    is_extra = comparison.actual_count > comparison.expected_count
    cause = "extra output (a prompt or debug output?)" if is_extra else "missing output"
    return f"{cause}; {unit}s printed: {comparison.actual_count}, expected: {comparison.expected_count}"
