"""A table of points: which columns are coordinates, and which are labels."""

import re
from itertools import pairwise
from math import isclose
from typing import NamedTuple

from ..streams import InputError
from .columns import (
    Column,
    describe_skipped_columns,
    find_total_rows,
    is_numeric_column,
    list_columns,
    make_names_unique,
    remove_summary_rows,
    select_columns,
    suggest_columns,
)
from .errors import AmbiguityError, Choice, format_choices
from .headers import ID_TITLE
from .layout import Reading, TableFlags
from .reader import Table
from .values import is_number, is_placeholder, is_sequence, parse_plain_numbers

# These are indices only if they count up. Otherwise they are measurements, such as points scored or nitric oxide.
COUNTER_TITLE = r"(?i)n|no\.?|nr\.?|num|number|point|object|obs|case|sample|item|row|순번|연번"
AXIS_TITLE = r"(?i)[xyz]_?\d*"
CATEGORY_TITLE = (
    r"(?i)(.*[ _.])?(cluster|class|label|target|species|group|category|type|outcome|total|code|군집|분류|합계)(s|es)?"
    r"|.*(id|#|[ _.]no\.?|번호)"
)
NUMBER_WITH_UNIT = (
    r"[$\u20ac\u00a3\u20a9] ?-?[\d.,]++"  # $5
    r"|-?[\d.,]++ ?[^\W\d_]{1,5}[\u00b2\u00b3]?"  # 5 kg
    r"|[-\d.,]++ ?[$\u20ac\u00b0'\"]\w?"  # 5$, or degrees
    r"|[-+]?[\d.]++( [-+]?[\d.,]++)++"  # several numbers
)
MAX_CATEGORY_COUNT = 10
MIN_SERIAL_NUMBER = 100_000  # as a student's number is


class Points(NamedTuple):
    names: list[str]
    coordinates: list[tuple[float, ...]]
    coordinate_names: str


def convert_points(table: Table, flags: TableFlags) -> Reading[Points]:
    columns = list_columns(table)
    row_count = len(table.rows)
    for column in columns:
        if not is_number(column.texts[0]) or not is_number(column.texts[-1]):
            table = remove_summary_rows(table, column, find_total_rows(column.texts), flags)
        if len(table.rows) < row_count:
            reading = convert_points(table, flags)
            return reading._replace(notes=[*reading.notes, f"skipped {row_count - len(table.rows)} summary rows"])
    chosen = select_columns(columns, flags.columns) if flags.columns else find_coordinates(table, columns)
    values = [parse_column(table, column) for column in chosen]
    points = list(zip(*values, strict=True))
    if len(points) == 1 < len(chosen) and flags.transpose is None:
        raise InputError(f"line {table.lines[0].number} is the only point; give --transpose if each column is one")
    if not flags.columns:
        if is_distance_matrix(points):
            advice = format_choices([suggest_columns(chosen, columns, "the rows are points")])
            raise InputError(f"this may be a matrix of distances; use --table instead of --points, or {advice}")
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
    return Reading(
        Points(make_names_unique(names), points, ", ".join(column.name for column in chosen)),
        f"{len(points)} points with {len(chosen)} coordinates",
        describe_skipped_columns(columns, chosen, "not coordinates:"),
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
    coordinates = numeric[1:] if numeric and is_identifier(numeric[0], numeric[0] is columns[0]) else numeric
    for column in words:
        if has_numbers_with_units(column, is_first=column is columns[0]):
            message = f"{column.texts[0]!r} may be a label, or a number with other text; remove that text"
            if coordinates:
                message += ", or " + format_choices([suggest_columns(coordinates, columns, "it is a label")])
            raise InputError(str(table.create_error(table.rows[0].number, column.position, message)))
    if not coordinates:
        advice = f"; {format_choices([suggest_columns(numeric, columns, 'it has coordinates')])}" if numeric else ""
        raise InputError(f"line {table.lines[0].number}: expected a column of coordinates, found only labels{advice}")
    return coordinates


def is_identifier(column: Column, is_first: bool) -> bool:
    """Return whether both the title and the values of the first numeric column say that it numbers the objects."""
    if column.title is None or not all(text.removesuffix(".0").isdecimal() for text in column.texts):
        return False
    if not column.title:
        return is_first
    if re.fullmatch(COUNTER_TITLE, column.title):
        return is_first and is_sequence(column.texts)
    if column.title.casefold() == "index" and not is_first:  # this may be a price index
        return False
    return bool(re.fullmatch(ID_TITLE, column.title)) and len(set(column.texts)) == len(column.texts)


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


def check_no_labels(columns: list[Column], chosen: list[Column], values: list[list[float]]) -> None:
    """Stop if a column in chosen may be an identifier or a category. values has the numbers of each."""
    is_integral = [all(map(float.is_integer, numbers)) for numbers in values]
    is_category = [flag and has_few_values(numbers) for flag, numbers in zip(is_integral, values, strict=True)]
    if all(is_integral):  # then only an outer column that differs from several others stands out
        is_alone = sum(is_category) == 1 and len(chosen) > 2
        is_category = [is_alone and flag and index in (0, len(chosen) - 1) for index, flag in enumerate(is_category)]
    label_candidates = []
    for index, column in enumerate(chosen):
        title = column.title or ""
        if re.fullmatch(AXIS_TITLE, title):
            continue
        if title.casefold() in ("total", "합계") or (
            is_integral[index]
            and (
                (title and (re.fullmatch(CATEGORY_TITLE, title) or re.fullmatch(ID_TITLE, title)))
                or is_category[index]
                or (index == 0 and may_be_index(column, values, is_first=column is columns[0]))
            )
        ):
            label_candidates.append(column)
    if label_candidates and len(chosen) > 1:
        if len(label_candidates) == len(chosen):
            label_candidates.pop()
        positions = {column.position for column in label_candidates}
        others = [column for column in chosen if column.position not in positions]
        names = " and ".join(column.name for column in label_candidates[:3])
        choices = [suggest_columns(others, columns, "it is a label"), suggest_columns(chosen, columns, "it is not")]
        raise AmbiguityError(f"{names} may be a label or a coordinate", choices)


def has_few_values(numbers: list[float]) -> bool:
    return 1 < len(set(numbers)) <= min(MAX_CATEGORY_COUNT, len(numbers) // 2)


def may_be_index(column: Column, values: list[list[float]], is_first: bool) -> bool:
    """Return whether the integers in values[0], which are those of column, may number the objects."""
    numbers = values[0]
    steps = {b - a for a, b in pairwise(numbers)}
    if len(numbers) < 3 or len(set(numbers)) < len(numbers) or min(numbers) < 0:
        return False
    if steps == {1}:
        return is_first or bool(column.title) or len(numbers) > 5
    if min(numbers) >= MIN_SERIAL_NUMBER and all(max(other) < MIN_SERIAL_NUMBER for other in values[1:]):
        return True
    if min(steps) < 0 or len(numbers) < 4:
        return False
    if column.title:
        return True
    # Books list points with integer coordinates from left to right.
    is_plane = len(values) == 2 and all(map(float.is_integer, values[1]))
    return is_first and not is_plane


def choose_names(columns: list[Column]) -> list[str]:
    """Return the best column of labels: distinct words, or else any words, or else an identifier."""
    words = [column.texts for column in columns if any(column.texts) and not is_numeric_column(column)]
    distinct = [texts for texts in words if len(set(texts)) == len(texts)]
    identifiers = [column.texts for column in columns if is_identifier(column, is_first=column is columns[0])]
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
