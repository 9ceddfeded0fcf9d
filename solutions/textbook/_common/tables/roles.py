"""Giving each column of edges or of keys its role: by title, then by type, then by position."""

import re
from collections.abc import Sequence

from .columns import Column, describe_skipped_columns, is_numeric_column
from .errors import AmbiguityError, Choice, ShapeError, quote_text
from .layout import WHITESPACE, TableFlags
from .reader import Table
from .titles import COUNTER_TITLE, ID_TITLE, has_word
from .values import is_sequence, resembles_number

type NamedColumns = Sequence[Column | None]  # for each role, the column whose title names it; the weight is last

MAX_SUGGESTION_COUNT = 3


def find_named_column(columns: Sequence[Column], pattern: str) -> Column | None:
    """Return the column with a word in its title that matches pattern, if there is exactly one."""
    matches = [column for column in columns if has_word(column.title, pattern)]
    return matches[0] if len(matches) == 1 else None


def assign_roles(table: Table, flags: TableFlags, columns: list[Column], named: NamedColumns) -> list[Column] | None:
    """Return the column of each role, or None if the columns that titles leave open are too many or too few."""
    by_title = fill_open_roles(columns, named)
    by_position = fill_open_roles(columns, [None] * len(named))
    if by_title and by_position and by_title[-1] != by_position[-1] and not all(named):
        if not any(map(resembles_number, by_title[-1].texts)):  # so the titles mean something else
            return by_position
        # Between spaces, a title such as "Cost matrix example" may have one word for each column.
        has_one_named = sum(map(bool, named)) == 1
        if table.layout.header and table.layout.delimiter == WHITESPACE and has_one_named and not flags.header:
            number, text = table.layout.header
            choices = [
                Choice(TableFlags(header=True), "it names the columns"),
                Choice(TableFlags(skip_rows=number), "it is a title"),
            ]
            raise AmbiguityError(f"line {number} ({quote_text(text)}) may be a header or a title", choices)
    if by_title and is_titled_index(by_title[-1]):
        raise ShapeError(table.lines[0].number, f"expected weights, but {by_title[-1].name} numbers the rows")
    return by_title


def fill_open_roles(columns: list[Column], named: NamedColumns) -> list[Column] | None:
    open_columns = [column for column in columns if column not in named]
    open_count = named.count(None)
    if not open_count:
        return [column for column in named if column]
    if len(open_columns) > open_count:
        open_columns = [column for column in open_columns if not is_titled_identifier(column)]
    if len(open_columns) != open_count:
        return None
    if named[-1] is None and not is_numeric_column(open_columns[-1]):
        numeric = list(filter(is_numeric_column, open_columns))
        open_columns.sort(key=lambda column: [column] == numeric)
    return [column or open_columns.pop(0) for column in named]


def is_titled_identifier(column: Column) -> bool:
    if column.title is None:
        return False
    if re.fullmatch(COUNTER_TITLE, column.title):
        return is_sequence(column.texts)
    return bool(re.fullmatch(ID_TITLE, column.title))


def is_titled_index(column: Column) -> bool:
    """Return whether a title shows that column has no weights. R and pandas leave that of their index blank."""
    return has_word(column.title, "id") or (column.title == "" and column.position == 0 and is_sequence(column.texts))


def describe_roles(table: Table, roles: Sequence[str], chosen: list[Column], columns: list[Column]) -> list[str]:
    """Return a note such as "key is column 2, weight is column 1 (freq)", and one on the columns without a role."""
    assignments = []
    for role, column in zip(roles, chosen, strict=True):
        location = f"column {column.position + 1}"
        if table.layout.transpose:
            location = f"line {table.lines[column.position].number}"
        title = f" ({column.name})" if column.title and column.title != role else ""
        assignments.append(f"{role} is {location}{title}")
    return [", ".join(assignments), *describe_skipped_columns(columns, chosen)]
