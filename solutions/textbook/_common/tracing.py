"""The steps that --explain prints after an answer, and the formatting that they share with answers."""

from collections.abc import Sequence
lazy from typing import Any
lazy from unicodedata import east_asian_width

from .flags import options

steps: list[str] = []
state_names: list[str] = []  # of the chain that was read from a table


def is_explaining() -> bool:
    return "explain" in options or "keys" in options


def trace(template: str, *values: object) -> None:
    """Record a step. The text is formatted only with --explain."""
    if options and is_explaining():
        steps.append("  " + template.format(*values))


def take_steps() -> list[str]:
    """Return and clear the recorded steps."""
    taken = steps[:]
    steps.clear()
    return taken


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


def trace_matrix(
    title: str, rows: Sequence[Sequence[Any]], states: Sequence[int] = (), is_by_day: bool = False
) -> None:
    """Record a matrix with a column for each of states (default: all), and a row for each state or day.

    None is a cell that was never needed, and is shown as a dot.
    """
    if is_explaining():
        names = [state_names[state] if state_names else str(state) for state in states or range(len(rows[0]))]
        table = [["day" if is_by_day else "from\\to", *names]]
        for name, row in zip(map(str, range(len(rows))) if is_by_day else names, rows, strict=True):
            table.append([name, *("." if p is None else str(p) if "exact" in options else f"{p:.4f}" for p in row)])
        steps.extend(format_table(title, table))


def format_number(number: Any) -> str:
    """Return a number as a worked answer has it: 5, 0.86 or 7/16, without a float's rounding error."""
    return f"{number:z.12g}" if isinstance(number, float) else str(number)
