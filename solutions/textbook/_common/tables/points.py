"""A table of points: which columns are coordinates, and which are labels."""

import re
from math import isclose

from ..streams import InputError, notes
from .columns import ID_TITLE, Column, read_columns, select_columns
from .extent import Table, format_items, make_names_unique
from .values import is_number, is_placeholder, is_sequence, is_word, parse_integers, parse_plain_numbers

# These are indices only if they count up. Otherwise they are measurements, such as points scored or nitric oxide.
COUNTER_TITLE = re.compile(r"(?i)n|no\.?|nr\.?|num|number|point|object|obs|case|sample|item|row|순번|연번")
AXIS_TITLE = re.compile(r"(?i)[xyz]_?\d*")
CATEGORY_TITLE = re.compile(
    r"(?i)(.*[ _.])?(cluster|class|label|target|species|group|category|type|outcome|total|code|군집|분류|합계)(s|es)?"
)
TOTAL_LABEL = re.compile(
    r"(?i)(grand |sub)?(total|totals|sum|mean|average|avg)\b.{0,12}|합 ?계|총 ?계|총합|소계|계|평균|전체"
)
NUMBER_WITH_UNIT = re.compile(
    r"[$\u20ac\u00a3\u20a9] ?-?[\d.,]++"  # $5
    r"|-?[\d.,]++ ?[^\W\d_]{1,5}[\u00b2\u00b3]?"  # 5 kg
    r"|[-\d.,]++ ?[$\u20ac\u00b0'\"]\w?"  # 5$, or degrees
    r"|[-+]?[\d.]++( [-+]?[\d.,]++)++"  # several numbers
)
COMMA_PAIR = re.compile(r"[+-]?(?:0|[1-9]\d*+),\d++")  # 32,70
MAX_CATEGORY_COUNT = 10
COLUMNS_ADVICE = "name the coordinates with --columns"


def read_points(max_count: int) -> tuple[list[str], list[tuple[float, ...]], str]:
    """Return the names, the points, and the titles of the coordinates."""
    table = Table(max_count)
    columns = read_columns(table)
    selected = select_columns(table, columns)
    coordinates = selected or find_coordinates(table, columns)
    if not coordinates:
        raise InputError(
            f"line {table.rows[0].line}: expected a column of coordinates, found only labels; {COLUMNS_ADVICE}"
        )
    positions = {column.position for column in coordinates}
    others = [column for column in columns if column.position not in positions]
    names = choose_names(others) or [""] * len(table.rows)
    check_no_total_row(table, others)
    points = list(zip(*(parse_column(table, column) for column in coordinates), strict=True))
    if not selected and is_distance_matrix(points):
        raise InputError(
            f"line {table.rows[0].line}: this may be a matrix of distances; give --table, or {COLUMNS_ADVICE}"
        )
    notes.extend([f"not coordinates: {format_items([column.name for column in others])}"] if others else [])
    table.report_reading(f"{len(points)} points with {len(coordinates)} coordinates")
    return make_names_unique(names), points, ", ".join(column.name for column in coordinates)


def parse_column(table: Table, column: Column) -> list[float]:
    values = parse_plain_numbers(column.texts) or [table.parse_cell(row, column.position) for row in table.rows]
    return list(map(float, values))


def is_numeric_column(column: Column) -> bool:
    """Return whether at least half of the column's cells that are not placeholders have numbers."""
    return bool(parse_plain_numbers(column.texts)) or sum(map(is_number, column.texts)) >= sum(
        map(is_word, column.texts)
    )


def find_coordinates(table: Table, columns: list[Column]) -> list[Column]:
    """Return the numeric columns that do not identify the objects. Raise InputError if one may be either."""
    if may_be_decimal_column(table):
        pair = ",".join(table.rows[0].cells)
        raise InputError(
            f"line {table.rows[0].line}: {pair!r} may be two coordinates or one decimal;"
            f" give --columns 1 2, or write the numbers as {pair.replace(',', '.')}"
        )
    numeric = list(filter(is_numeric_column, columns))
    coordinates = [column for column in numeric if not is_identifier(column, is_first=column is columns[0])]
    line = (table.header or table.rows[0]).line
    positions = {column.position for column in numeric}
    for column in columns:
        if column.position not in positions and may_hide_numbers(column, is_first=column is columns[0]):
            problem = f"{column.texts[0]!r} may be a label, or a number with other text; remove that text"
            raise table.create_error(table.rows[0].line, column.position, f"{problem}, or {COLUMNS_ADVICE}")
    for column in coordinates if len(coordinates) > 1 else []:
        if may_be_label(column, coordinates):
            raise table.create_error(
                line, column.position, f"{column.name} may be a coordinate or a label; {COLUMNS_ADVICE}"
            )
    return coordinates


def may_be_decimal_column(table: Table) -> bool:
    """Return whether rows such as 32,70 look like one column with decimal commas."""
    if table.header and sum(map(is_word, table.header.cells)) > 1:
        return False
    if table.delimiter != "," or not all(COMMA_PAIR.fullmatch(",".join(row.cells)) for row in table.rows):
        return False
    if ",".join(table.rows[0].cells) not in map(str.strip, table.text.split("\n")):  # such as (32, 70)
        return False
    decimals = [row.cells[1] for row in table.rows]
    if any(text.startswith("0") and len(text) > 1 for text in decimals):
        return True
    first_line = (table.header or table.rows[0]).line
    has_one_title = any(is_word(record.cells[0]) and record.line == first_line - 1 for record in table.preamble)
    # A spreadsheet either prints a fixed number of decimals, or omits the final zeros.
    return has_one_title and (len(set(map(len, decimals))) == 1 or not any(text.endswith("0") for text in decimals))


def is_identifier(column: Column, is_first: bool) -> bool:
    if column.title is None or (not column.title and not is_first):
        return False
    if COUNTER_TITLE.fullmatch(column.title):
        return is_first and is_sequence(column.texts)
    return bool(ID_TITLE.fullmatch(column.title)) and (len(set(column.texts)) == len(column.texts) or not column.title)


def may_hide_numbers(column: Column, is_first: bool) -> bool:
    """Return whether a column of words may be a coordinate with a unit, or with the wrong separator."""
    texts = [text for text in column.texts if not is_placeholder(text)]
    if (column.title is not None and ID_TITLE.fullmatch(column.title)) or not texts:
        return False
    numbers = [match[0] for text in texts if (match := re.search(r"\d++", text))]
    if len(numbers) == len(texts) and is_sequence(numbers) and is_first:  # such as 1st, 2nd or Point 1, Point 2
        return False
    ends_in_numbers = column.title is None and all(" " in text and is_number(text.rpartition(" ")[2]) for text in texts)
    return ends_in_numbers or 2 * sum(
        bool(NUMBER_WITH_UNIT.fullmatch(text)) or is_number(text) for text in texts
    ) > len(texts)


def may_be_label(column: Column, coordinates: list[Column]) -> bool:
    """Return whether a numeric column looks like an index or a category."""
    title = column.title or ""
    if AXIS_TITLE.fullmatch(title):
        return False
    if CATEGORY_TITLE.fullmatch(title) or (title and ID_TITLE.fullmatch(title)):
        return True
    is_first, is_last = column is coordinates[0], column is coordinates[-1]
    if not (is_first or is_last) or not (values := parse_integers(column.texts)):
        return False
    if is_first and len(values) > 2 and is_sequence(column.texts, range(10**20)):
        return True
    if (
        is_first
        and COUNTER_TITLE.fullmatch(title)
        and title not in ("NO", "N")
        and values == sorted(set(values))
        and len(values) > 3
    ):
        return True
    others = [other for other in coordinates if other is not column]
    return len(others) > 1 and is_categorical(column) and not any(map(is_categorical, others))


def is_categorical(column: Column) -> bool:
    count = len(set(column.texts))
    return 1 < count <= min(MAX_CATEGORY_COUNT, len(column.texts) // 3) and bool(parse_integers(column.texts))


def choose_names(columns: list[Column]) -> list[str]:
    """Return the best column of labels: distinct words, or else any words, or else an identifier."""
    words = [column.texts for column in columns if not is_numeric_column(column)]
    identifiers = [column.texts for column in columns if is_identifier(column, is_first=column.position == 0)]
    return next(iter([texts for texts in words if len(set(texts)) == len(texts)] + words + identifiers), [])


def check_no_total_row(table: Table, label_columns: list[Column]) -> None:
    for column in label_columns:
        totals = [index for index, text in enumerate(column.texts) if TOTAL_LABEL.fullmatch(text)]
        # A category such as "average" occurs more than once.
        for index in totals if len({column.texts[index] for index in totals}) == len(totals) else []:
            problem = f"{column.texts[index]!r} may be a summary or an object; remove the line, or rename the object"
            raise table.create_error(table.rows[index].line, column.position, problem)


def is_distance_matrix(points: list[tuple[float, ...]]) -> bool:
    """Return whether points form a symmetric square with a constant diagonal."""
    n = len(points)
    pairs = (
        (points[i][j], points[j][i]) if i != j else (points[i][i], points[0][0]) for i in range(n) for j in range(i + 1)
    )
    return 2 < n == len(points[0]) and all(isclose(a, b, rel_tol=1e-5, abs_tol=1e-6) for a, b in pairs)
