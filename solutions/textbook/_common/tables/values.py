"""Classifying a cell's text, and converting it to a number."""

import re
from contextlib import suppress
from itertools import pairwise
lazy from fractions import Fraction
lazy from typing import Any

MAX_VALUE = 1e100  # keeps sums and squares finite
MAX_NUMBER_LENGTH = 100
NUMBER = re.compile(r"([+-]?(?:\d++\.?\d*+|\.\d++)(?:[eE][+-]?\d{1,3})?)(?:/(\d++)| ?(%))?")
PLAIN_NUMBERS = re.compile(r"[0-9+\-.eE]*")
SPREADSHEET_ERRORS = ("#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NUM!", "#NAME?", "#NULL!")
MISSING_MARKERS = frozenset(
    {"NA", "N/A", "n/a", "NaN", "nan", "NAN", "null", "NULL", "None", "?", "<NA>", ".", *SPREADSHEET_ERRORS}
)
NO_EDGE_MARKERS = frozenset({"-", "--", "---", "\u2013", "\u2014", "inf", "+inf", "infinity", "\u221e"})


def is_number(text: str) -> bool:
    return NUMBER.fullmatch(text) is not None


def is_no_edge(text: str) -> bool:
    return text.lower() in NO_EDGE_MARKERS


def is_placeholder(text: str) -> bool:
    """Return whether text is blank, or a marker for a missing value or for no edge."""
    return not text or text in MISSING_MARKERS or is_no_edge(text)


def is_word(text: str) -> bool:
    return not is_placeholder(text) and not is_number(text)


def parse_integers(texts: list[str]) -> list[int]:
    """Return the values of texts if all are unsigned integers, and otherwise []."""
    return list(map(int, texts)) if all(text.isdecimal() and len(text) < 20 for text in texts) else []


def is_sequence(texts: list[str], first_values: range = range(2)) -> bool:
    """Return whether texts count up by 1 from one of first_values."""
    values = parse_integers(texts)
    return bool(values) and values[0] in first_values and all(b == a + 1 for a, b in pairwise(values))


def parse_number(text: str, is_exact: bool = False) -> Any:
    """Return an int if text is written as one, and otherwise a float or, if is_exact, a Fraction.

    Raise ValueError with a message for the user.
    """
    if not text or text in MISSING_MARKERS:
        raise ValueError(f"the value is missing ({f'found {text!r}' if text else 'the cell is blank'})")
    if not (match := NUMBER.fullmatch(text)):
        raise ValueError(f"expected a number, found {text[:30]!r}")
    mantissa, denominator, percent = match.groups()
    if len(text) > MAX_NUMBER_LENGTH or abs(float(mantissa)) > MAX_VALUE or (denominator and not int(denominator)):
        raise ValueError(
            f"expected a number from -1e100 to 1e100 in at most {MAX_NUMBER_LENGTH} characters, found {text[:30]!r}"
        )
    if text.lstrip("+-").isdecimal():
        return int(text)
    return (Fraction(mantissa) if is_exact else float(mantissa)) / (100 if percent else int(denominator or 1))


def parse_plain_numbers(texts: list[str]) -> list[Any] | None:
    """Convert many plain numbers quickly. Return None if some text needs parse_number."""
    joined = "".join(texts)
    if texts and PLAIN_NUMBERS.fullmatch(joined) and max(map(len, texts)) <= MAX_NUMBER_LENGTH:
        with suppress(ValueError):
            values: list[Any] = list(map(float if "." in joined or "e" in joined.lower() else int, texts))
            if -MAX_VALUE <= min(values) <= max(values) <= MAX_VALUE:
                return values
    return None


def count_decimals(text: str) -> int:
    """Return the decimal position of a number's last digit. That is 2 for 0.33, for 33% and for 3.3e-1."""
    mantissa, _, exponent = text.rstrip("% ").lower().partition("e")
    return len(mantissa.partition(".")[2]) - int(exponent or 0) + (2 if text.endswith("%") else 0)
