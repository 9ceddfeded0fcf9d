"""Rounded numbers, for titles and labels."""

from fractions import Fraction

MAX_UNROUNDED_INTEGER = 10**15


def format_rounded(number: float | Fraction) -> str:
    """Return number with four significant digits. A longer integer part stays whole, as 123456 and not 1.235e+05."""
    if 1000 <= max(number, -number) <= MAX_UNROUNDED_INTEGER:
        return str(round(number))
    if isinstance(number, int):
        number = Fraction(number)  # it may be too large for a float
    return f"{number:z.4g}"
