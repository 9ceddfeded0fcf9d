"""The columns of a table with one object on each line, and the labels in them."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..streams import InputError, escape_controls
from .cells import get_cell
from .errors import AmbiguityError, Choice, format_items, list_ranges
from .layout import WHITESPACE, TableFlags
from .reader import Row, Table
from .source import PIPE_MESSAGE
from .titles import TOTAL_LABEL
from .values import counts_up, is_number, is_word, parse_plain_numbers


class Column(NamedTuple):
    position: int  # the index in a row
    title: str | None  # None if the table has no header
    texts: list[str]
    name: str  # for messages


def list_columns(table: Table) -> list[Column]:
    """Return the columns that are not blank."""
    columns = []
    for position in range(len(table.rows[0].cells)):
        texts = [row.cells[position] for row in table.rows]
        title = get_cell(table.header.cells, position) if table.header else None
        if title or any(texts):
            columns.append(Column(position, title, texts, escape_controls(title or f"column {position + 1}")))
    return columns


def join_numbered_labels(table: Table) -> Table:
    """Return table with labels such as "Point 1" as one cell: one repeated word, and consecutive integers."""
    if table.layout.delimiter != WHITESPACE or len(table.rows) < 2 or len(table.rows[0].cells) < 3:
        return table
    word = table.rows[0].cells[0]
    titles = table.header.cells if table.header else [""]
    if titles[0] or not is_word(word) or any(row.cells[0] != word for row in table.rows):
        return table
    if not counts_up(sorted((row.cells[1] for row in table.rows), key=lambda text: (len(text), text))):
        return table
    # The number's column stays as a blank one, so that each other column keeps its position.
    rows = [Row(number, [f"{word} {cells[1]}", "", *cells[2:]]) for number, cells in table.rows]
    header = table.header and Row(table.header.number, [titles[1], "", *titles[2:]])
    return table._replace(header=header, rows=rows)


def select_columns(columns: Sequence[Column], arguments: list[str]) -> list[Column]:
    """Return the columns that --columns names: by title, by number, or by a range of numbers."""
    titles = {column.title for column in columns}
    names = [*([argument] if argument in titles else argument.split(",")) for argument in arguments]
    selected: dict[int, Column] = {}
    for name in names:
        matches = find_columns(columns, name)
        if not matches or any(column.position in selected for column in matches):
            choices = format_items([column.name for column in columns])
            raise InputError(f"--columns: expected one of {choices}, a number or a range, each once, found {name!r}")
        selected |= {column.position: column for column in matches}
    return list(selected.values())


def find_columns(columns: Sequence[Column], name: str) -> list[Column]:
    """Return the column with the title name, or else those with its numbers. Return [] if there is no such column."""
    matches = [column for column in columns if column.title == name]
    if not matches:
        matches = [column for column in columns if (column.title or "").casefold() == name.casefold()]
    if len(matches) == 1:
        return matches
    numbers = re.fullmatch(r"(\d{1,9})(?:-(\d{1,9}))?", name)
    if not numbers or not 0 < int(numbers[1]) <= int(numbers[2] or numbers[1]) <= columns[-1].position + 1:
        return []
    return [column for column in columns if int(numbers[1]) <= column.position + 1 <= int(numbers[2] or numbers[1])]


def suggest_columns(columns: Sequence[Column], all_columns: Sequence[Column], condition: str) -> Choice:
    """Return the choice of --columns. A number that is also a title would select by title, so it becomes a range."""
    titles = {column.title for column in all_columns}
    ranges = list_ranges(column.position + 1 for column in columns)
    return Choice(TableFlags(columns=[f"{text}-{text}" if text in titles else text for text in ranges]), condition)


def describe_skipped_columns(columns: list[Column], chosen: list[Column], prefix: str = "skipped") -> list[str]:
    positions = {column.position for column in chosen}
    skipped = [column.name for column in columns if column.position not in positions]
    return [f"{prefix} {format_items(skipped)}"] if skipped else []


def is_numeric_column(column: Column) -> bool:
    """Return whether at least half of the column's cells that are not placeholders have numbers."""
    if parse_plain_numbers(column.texts):
        return True
    return any(column.texts) and sum(map(is_number, column.texts)) >= sum(map(is_word, column.texts))


def check_label_encoding(labels: Sequence[str]) -> None:
    """Raise InputError if a pipe has replaced the letters of labels with question marks."""
    damaged = [label for label in labels if label and not label.strip("? ")]
    if damaged and (len(damaged) == len(labels) or any(len(label) > 1 for label in damaged)):
        raise InputError(PIPE_MESSAGE)


def make_names_unique(names: list[str]) -> list[str]:
    """Return printable names. A repeated one gets its object's number, as in setosa#7, and a blank one only that."""
    check_label_encoding(names)
    names = [escape_controls(name) or str(number) for number, name in enumerate(names, 1)]
    counts = Counter(names)
    return [name if counts[name] == 1 else f"{name}#{number}" for number, name in enumerate(names, 1)]


def find_total_rows(labels: list[str]) -> list[int]:
    """Return the indices of labels such as Total. A category such as "average" occurs more than once."""
    pattern = re.compile(TOTAL_LABEL)
    indices = [index for index, label in enumerate(labels) if pattern.fullmatch(label)]
    return indices if len({labels[index] for index in indices}) == len(indices) else []


def remove_summary_rows(table: Table, labels: Column, indices: list[int], flags: TableFlags) -> Table:
    """Return table without the rows at indices, if --skip-totals says so. With neither flag for them, stop."""
    if not indices or flags.skip_totals is False:
        return table
    if flags.skip_totals and len(indices) < len(table.rows):
        return table._replace(rows=[row for index, row in enumerate(table.rows) if index not in indices])
    choices = [
        Choice(TableFlags(skip_totals=True), "it is a summary"),
        Choice(TableFlags(skip_totals=False), "it is an object"),
    ]
    cell = table.create_error(table.rows[indices[0]].number, labels.position, repr(labels.texts[indices[0]]))
    raise AmbiguityError(f"{cell} may be a summary or an object", choices)
