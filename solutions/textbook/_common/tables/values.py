"""Classifying a cell's text, and converting it to a number."""

import re
from itertools import pairwise
lazy from fractions import Fraction
lazy from typing import Any

MAX_VALUE = 1e100  # keeps sums and squares finite
MAX_NUMBER_LENGTH = 100
NOISE_TOLERANCE = 1e-3  # relative to the largest value; a square root amplifies the noise around 0
NUMBER = re.compile(r"([+-]?(?:\d++\.?\d*+|\.\d++)(?:[eE][+-]?\d{1,3})?)(?:/(\d++)| ?(%))?")
# A number under either decimal mark, with any separator between thousands.
ANY_NUMBER = re.compile(r"[+-]?[.,]?\d++(?:[.,]\d++|[ \xa0\u202f]\d{3}\b)*+\.?(?:[eE][+-]?\d{1,3})?(?:/\d++| ?%)?")
GROUPED_NUMBER = r"[+-]?[1-9]\d{0,2}(?:[%s \xa0\u202f]\d{3})++(?:[%s]\d*+)?"
GROUPED_NUMBERS = {".": GROUPED_NUMBER % (",", "."), ",": GROUPED_NUMBER % (".", ",")}  # by the decimal mark
PLAIN_NUMBERS = re.compile(r"[0-9+\-.eE]*")
SPREADSHEET_ERRORS = ("#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NUM!", "#NAME?", "#NULL!")
MISSING_MARKERS = frozenset(
    {"NA", "N/A", "n/a", "na", "NaN", "nan", "NAN", "null", "NULL", "None", "?", "<NA>", ".", *SPREADSHEET_ERRORS}
)
NO_EDGE_MARKERS = frozenset({"-", "--", "---", "\u2013", "\u2014", "inf", "+inf", "infinity", "\u221e"})
DIAGONAL_MARKERS = frozenset({"x", "X", "*", "\u00d7"})


def is_number(text: str) -> bool:
    return ANY_NUMBER.fullmatch(text) is not None


def is_no_edge(text: str) -> bool:
    return text.lower() in NO_EDGE_MARKERS


def is_placeholder(text: str) -> bool:
    """Return whether text is blank, or a marker for a missing value or for no edge."""
    return not text or text in MISSING_MARKERS or is_no_edge(text)


def is_word(text: str) -> bool:
    return not is_placeholder(text) and not is_number(text)


def resembles_number(text: str) -> bool:
    """Return whether text is a number, perhaps with a typo or a unit: 1O, l2, $5, 4km or about 12, but not x1."""
    return re.match(r"\W{0,3}\d|(?:about|approx|ca|약)\W{0,2}\d|[OoIl][OoIl.]*+\d++$", text) is not None


def has_balanced_brackets(text: str) -> bool:
    return all(text.count(left) == text.count(right) for left, right in ("()", "[]", "{}"))


def parse_integers(texts: list[str]) -> list[int]:
    """Return the values of texts if all are unsigned integers, and otherwise []."""
    if all(text.isdecimal() and len(text) < 20 for text in texts):
        return list(map(int, texts))
    return []


def is_sequence(texts: list[str], first_values: range = range(2)) -> bool:
    """Return whether texts count up by 1 from one of first_values."""
    values = parse_integers(texts)
    return bool(values) and values[0] in first_values and all(b == a + 1 for a, b in pairwise(values))


def counts_up(texts: list[str]) -> bool:
    """Return whether texts are several integers, each 1 more than the one before."""
    return len(texts) > 1 and is_sequence(texts, range(10**20))


def is_rounding_noise(value: float, scale: float) -> bool:
    """Return whether arithmetic may have left value in the place of 0, in a table whose values reach scale."""
    return value != int(value) and abs(value) <= NOISE_TOLERANCE * scale


def normalize_number(text: str, decimal: str | None) -> str:
    """Return text with a decimal point and no thousands separators, or "" if it does not suit the decimal mark."""
    if decimal is None:
        return text
    if re.fullmatch(GROUPED_NUMBERS[decimal], text):
        text = re.sub(rf"[^\d+\-{decimal}]", "", text)
    elif decimal == "," and "." in text:
        return ""
    return text.replace(decimal, ".")


def parse_number(text: str, decimal: str | None = None, is_exact: bool = False) -> Any:
    """Return an int if text is written as one, and otherwise a float or, if is_exact, a Fraction.

    Raise ValueError with a message for the user.
    """
    if not text:
        raise ValueError("the value is missing (the cell is blank)")
    if text in MISSING_MARKERS:
        raise ValueError(f"the value is missing (found {text!r})")
    plain_text = normalize_number(text, decimal)
    match = NUMBER.fullmatch(plain_text)
    if not match:
        expected = "a number with a decimal comma" if decimal == "," else "a number"
        raise ValueError(f"expected {expected}, found {text[:30]!r}")
    mantissa, denominator, percent = match.groups()
    if len(text) > MAX_NUMBER_LENGTH or abs(float(mantissa)) > MAX_VALUE or (denominator and not int(denominator)):
        raise ValueError(
            f"expected a number from -1e100 to 1e100 in at most {MAX_NUMBER_LENGTH} characters, found {text[:30]!r}"
        )
    if plain_text.lstrip("+-").isdecimal():
        return int(plain_text)
    value = Fraction(mantissa) if is_exact else float(mantissa)
    if percent:
        return value / 100
    return value / int(denominator or 1)


def parse_plain_numbers(texts: list[str], decimal: str | None = None) -> list[Any] | None:
    """Convert many plain numbers quickly. Return None if some text needs parse_number."""
    joined = "".join(texts)
    if decimal == ",":
        if "." in joined:
            return None
        texts = [text.replace(",", ".") for text in texts]
        joined = joined.replace(",", ".")
    if not texts or not PLAIN_NUMBERS.fullmatch(joined) or max(map(len, texts)) > MAX_NUMBER_LENGTH:
        return None
    number_type = float if "." in joined or "e" in joined.lower() else int
    try:
        values: list[Any] = list(map(number_type, texts))
    except ValueError:
        return None
    if min(values) < -MAX_VALUE or max(values) > MAX_VALUE:
        return None
    return values


def count_decimals(text: str) -> int:
    """Return the decimal position of a plain number's last digit. That is 2 for 0.33, for 33% and for 3.3e-1."""
    mantissa, _, exponent = text.rstrip("% ").lower().partition("e")
    count = len(mantissa.partition(".")[2]) - int(exponent or 0)
    return count + 2 if text.endswith("%") else count
