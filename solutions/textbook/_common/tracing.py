"""The steps that --explain prints after an answer. They are global, so that a step is one line in an algorithm."""

from collections.abc import Sequence
lazy from typing import Any

from .formatting import format_table


class Tracer:
    def __init__(self) -> None:
        self.reset(is_enabled=False)

    def reset(self, is_enabled: bool, names: Sequence[str] = (), is_exact: bool = False) -> None:
        self.is_enabled = is_enabled
        self.names = names  # of the states or the keys, if the input has them
        self.is_exact = is_exact
        self.steps: list[str] = []


tracer = Tracer()


def is_explaining() -> bool:
    return tracer.is_enabled


def trace(template: str, *values: object) -> None:
    """Record a step. The text is formatted only with --explain."""
    if tracer.is_enabled:
        tracer.steps.append("  " + template.format(*values))


def take_steps() -> list[str]:
    """Return and clear the recorded steps."""
    steps, tracer.steps = tracer.steps, []
    return steps


def get_key_name(key: int) -> str:
    return tracer.names[key - 1] if tracer.names else str(key)


def trace_matrix(
    title: str, rows: Sequence[Sequence[Any]], states: Sequence[int] = (), is_by_day: bool = False
) -> None:
    """Record a matrix with a column for each of states (default: all), and a row for each state or day.

    None is a cell that was never needed, and is shown as a dot.
    """
    if not tracer.is_enabled:
        return
    names = [tracer.names[state] if tracer.names else str(state) for state in states or range(len(rows[0]))]
    row_names = list(map(str, range(len(rows)))) if is_by_day else names
    table = [["day" if is_by_day else "from\\to", *names]]
    for name, row in zip(row_names, rows, strict=True):
        table.append([name, *map(format_cell, row)])
    tracer.steps += format_table(title, table)


def format_cell(probability: Any) -> str:
    if probability is None:
        return "."
    return str(probability) if tracer.is_exact else f"{probability:.4f}"
