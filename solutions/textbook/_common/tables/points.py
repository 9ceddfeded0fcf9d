"""A table of points: which columns are coordinates, and which are labels."""

import re
from math import isclose
from typing import NamedTuple

from ..formatting import format_count
from ..streams import InputError
from .columns import (
    Column,
    describe_skipped_columns,
    find_total_rows,
    is_numeric_column,
    join_numbered_labels,
    list_columns,
    make_names_unique,
    remove_summary_rows,
    select_columns,
    suggest_columns,
)
from .errors import AmbiguityError, Choice, ShapeError, append_choices, convert_to_shape_error, format_choices
from .identifiers import check_no_labels, is_identifier
from .layout import Reading, TableFlags
from .reader import Table
from .titles import ID_TITLE
from .values import has_balanced_brackets, is_number, is_placeholder, is_sequence, parse_plain_numbers

NUMBER_WITH_UNIT = (
    r"[$\u20ac\u00a3\u20a9] ?-?[\d.,]++"  # $5
    r"|-?[\d.,]++ ?[^\W\d_]{1,5}[\u00b2\u00b3]?"  # 5 kg
    r"|[-\d.,]++ ?[$\u20ac\u00b0'\"]\w?"  # 5$, or degrees
    r"|[-+]?[\d.]++( [-+]?[\d.,]++)++"  # several numbers
)


class Points(NamedTuple):
    names: list[str]
    coordinates: list[tuple[float, ...]]
    coordinate_names: list[str]


def convert_points(table: Table, flags: TableFlags) -> Reading[Points]:
    if not flags.columns:
        table = join_numbered_labels(table)
    columns = list_columns(table)
    row_count = len(table.rows)
    for column in columns:
        if not is_number(column.texts[0]) or not is_number(column.texts[-1]):
            table = remove_summary_rows(table, column, find_total_rows(column.texts), flags)
        if len(table.rows) < row_count:
            reading = convert_points(table, flags)
            note = f"skipped {format_count(row_count - len(table.rows), 'summary row')}"
            return reading._replace(notes=[*reading.notes, note])
    chosen = select_columns(columns, flags.columns) if flags.columns else find_coordinates(table, columns)
    values = [parse_column(table, column) for column in chosen]
    points = list(zip(*values, strict=True))
    if len(points) == 1 < len(chosen) and flags.transpose is None:
        raise InputError(f"line {table.lines[0].number} is the only point; give --transpose if each column is one")
    if not flags.columns:
        if is_distance_matrix(points):
            choice = suggest_columns(chosen, columns, "the rows are points")
            raise ShapeError(table.lines[0].number, append_choices("this may be a matrix of distances", [choice]))
        check_no_labels(columns, chosen, values)
    positions = {column.position for column in chosen}
    names = choose_names([column for column in columns if column.position not in positions])
    if flags.transpose is None and len(chosen) > len(names) > 1 and "".join(names).lower() in ("xy", "xyz", "x1x2"):
        choices = [
            Choice(TableFlags(transpose=True), "each column is a point"),
            Choice(TableFlags(transpose=False), "each line is"),
        ]
        raise AmbiguityError(f"{' and '.join(names)} may be points or coordinates", choices)
    if not names:
        names = chosen[0].texts if len(chosen) == 1 else [""] * len(points)
    # The judge's format without the number of cases starts with "n k".
    starts_with_counts = len(columns) == 2 and not table.header and 2 <= points[0][-1] <= points[0][0] == row_count - 1
    return Reading(
        Points(make_names_unique(names), points, [column.name for column in chosen]),
        f"{format_count(len(points), 'point')} with {format_count(len(chosen), 'coordinate')}",
        describe_skipped_columns(columns, chosen, "not coordinates:"),
        is_likely=(len(chosen) > 1 or len(columns) < 3) and not starts_with_counts,
    )


def parse_column(table: Table, column: Column) -> list[float]:
    values = parse_plain_numbers(column.texts, table.layout.decimal)
    if values is None:
        values = [table.parse_cell(row, column.position) for row in table.rows]
    return list(map(float, values))


def find_coordinates(table: Table, columns: list[Column]) -> list[Column]:
    """Return the numeric columns that do not identify the objects."""
    # A few values show the type of most columns.
    words = [column for column in columns if not is_number(column.texts[-1]) or not is_number(column.texts[0])]
    words = [column for column in words if not is_numeric_column(column)]
    word_positions = {column.position for column in words}
    numeric = [column for column in columns if column.position not in word_positions]
    coordinates = [column for column in numeric if not is_identifier(column)]
    for column in words:
        if not any(map(has_balanced_brackets, column.texts)):  # as in a Python list
            message = f"expected a label or a number, found {column.texts[0]!r}"
            raise convert_to_shape_error(table.create_error(table.rows[0].number, column.position, message))
        if has_numbers_with_units(column, is_first=column is columns[0]):
            message = f"{column.texts[0]!r} may be a label, or a number with other text; remove that text"
            if coordinates:
                message += ", or " + format_choices([suggest_columns(coordinates, columns, "it is a label")])
            raise InputError(str(table.create_error(table.rows[0].number, column.position, message)))
    if not coordinates:
        advice = f"; {format_choices([suggest_columns(numeric, columns, 'it has coordinates')])}" if numeric else ""
        raise InputError(f"line {table.lines[0].number}: expected a column of coordinates, found only labels{advice}")
    return coordinates


def has_numbers_with_units(column: Column, is_first: bool) -> bool:
    """Return whether a column of words may be a coordinate with a unit, or with the wrong delimiter."""
    texts = [text for text in column.texts if not is_placeholder(text)]
    if not texts or (column.title is not None and re.fullmatch(ID_TITLE, column.title)):
        return False
    numbers = [match[0] for text in texts if (match := re.search(r"\d++", text))]
    if is_first and len(numbers) == len(texts) and is_sequence(numbers):  # such as 1st, 2nd or Point 1, Point 2
        return False
    pattern = re.compile(NUMBER_WITH_UNIT)
    return 2 * sum(bool(pattern.fullmatch(text)) or is_number(text) for text in texts) > len(texts)


def choose_names(columns: list[Column]) -> list[str]:
    """Return the best column of labels: distinct words, or else any words, or else an identifier."""
    words = [column.texts for column in columns if any(column.texts) and not is_numeric_column(column)]
    distinct = [texts for texts in words if len(set(texts)) == len(texts)]
    identifiers = [column.texts for column in columns if is_identifier(column)]
    return next(iter(distinct + words + identifiers), [])


def is_distance_matrix(points: list[tuple[float, ...]]) -> bool:
    """Return whether points form a symmetric square with a constant diagonal."""
    if not 2 < len(points) == len(points[0]):
        return False
    for i, point in enumerate(points):
        pairs = [(point[i], points[0][0]), *((point[j], points[j][i]) for j in range(i))]
        if not all(isclose(a, b, rel_tol=1e-5, abs_tol=1e-6) for a, b in pairs):
            return False
    return True
