"""Formatting numbers and aligned tables."""

from collections.abc import Sequence
lazy from typing import Any
lazy from unicodedata import east_asian_width


def get_display_width(text: str) -> int:
    """Return the width of text in a terminal, where a Korean character takes two columns."""
    return len(text) if text.isascii() else sum(2 if east_asian_width(char) in "WF" else 1 for char in text)


def align_columns(rows: Sequence[Sequence[object]]) -> list[str]:
    """Return rows as lines, with each column aligned on the right."""
    texts = [list(map(str, row)) for row in rows]
    widths = [max(map(get_display_width, column)) for column in zip(*texts, strict=True)]
    padded = (
        [" " * (width - get_display_width(text)) + text for text, width in zip(row, widths, strict=True)]
        for row in texts
    )
    return ["  ".join(row).rstrip() for row in padded]


def format_table(title: str, rows: Sequence[Sequence[object]]) -> list[str]:
    return [f"  {title}", *(f"    {line}".rstrip() for line in align_columns(rows))]


def format_count(count: int, noun: str, plural: str = "") -> str:
    """Return a text such as "1 key" or "2 keys"."""
    return f"{count} {noun}" if count == 1 else f"{count} {plural or noun + 's'}"


def format_number(number: Any) -> str:
    """Return a number as a worked answer has it: 5, 0.86 or 7/16, without a float's rounding error."""
    return f"{number:z.12g}" if isinstance(number, float) else str(number)


def format_ten_decimals(number: Any) -> str:
    """Return an exact number with ten decimals. A half is rounded up."""
    return "{}.{:010}".format(*divmod((2 * 10**10 * number + 1) // 2, 10**10))


def format_weight(number: Any) -> str:
    """Return an exact weight or cost without trailing zeros."""
    return format_ten_decimals(number).rstrip("0").rstrip(".")
