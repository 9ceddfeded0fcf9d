"""The labels and the shape of a table with a row and a column for each object. Every cell is a label or a value."""

import re
from enum import StrEnum
from operator import itemgetter
from typing import NamedTuple

from ..formatting import format_count
from ..streams import InputError
from .cells import get_cell, trim_cells
from .columns import Column, check_label_encoding, make_names_unique, select_columns
from .errors import AmbiguityError, Choice, LineError, ShapeError, append_choices, format_items
from .headers import is_abbreviation, join_title_words
from .layout import WHITESPACE, TableFlags
from .reader import Row, Table
from .titles import TOTAL_LABEL, is_label_title
from .values import is_number, is_placeholder, is_sequence, is_word, parse_number


class Shape(StrEnum):
    SQUARE = "a square"
    LOWER = "a lower triangle"
    UPPER = "an upper triangle"
    STRICT_LOWER = "a lower triangle with no diagonal"
    STRICT_UPPER = "an upper triangle with no diagonal"
    HOLLOW_SQUARE = "a square with no diagonal"


class LabeledRow(NamedTuple):
    number: int
    label: str
    cells: list[str]  # with no blanks at the end
    offset: int  # the index of cells[0] in the table's row


class MatrixRow(NamedTuple):
    number: int
    cells: list[str]
    offset: int
    start: int  # the matrix's column of cells[0]
    skips_diagonal: bool  # whether cells lacks the one on the diagonal


def arrange_matrix(table: Table, flags: TableFlags, allows_triangle: bool) -> tuple[list[str], list[MatrixRow]]:
    """Return the names of the objects, and one row for each."""
    titles, rows = select_values(table, flags.columns) if flags.columns else split_labels(table)
    check_label_encoding([row.label for row in rows if row.label])
    names = [row.label for row in rows]
    if table.header:
        if allows_triangle and any(names):
            rows = add_omitted_row(table.header.number, titles, rows)
        names = match_titles(table, table.header, titles, rows, flags)
    has_blanks = any("" in row.cells[rows[-1].offset :] for row in table.rows)
    return make_names_unique(names), position_rows(rows, allows_triangle, has_blanks)


def select_values(table: Table, arguments: list[str]) -> tuple[list[str], list[LabeledRow]]:
    """Return the titles and the rows of the columns that --columns names. The labels are in another column."""
    header_cells = table.header.cells if table.header else []
    width = max(len(row.cells) for row in table.rows)
    if len(header_cells) == width - 1:
        header_cells = ["", *header_cells]
    columns = [Column(i, get_cell(header_cells, i), [], get_cell(header_cells, i) or str(i + 1)) for i in range(width)]
    positions = [column.position for column in select_columns(columns, arguments)]
    if len(positions) != len(table.rows):
        raise InputError(f"--columns: expected one for each row, so {len(table.rows)}, found {len(positions)}")
    others = sorted(set(range(width)).difference(positions))
    words = [position for position in others if is_word(get_cell(table.rows[-1].cells, position))]
    label_position = next(iter(words + others), width)
    rows = []
    for number, cells in table.rows:
        values = trim_cells([get_cell(cells, position) for position in positions])
        rows.append(LabeledRow(number, get_cell(cells, label_position), values, positions[0]))
    return [get_cell(header_cells, position) for position in positions], rows


def split_labels(table: Table) -> tuple[list[str], list[LabeledRow]]:
    """Return the titles without the corner's, and the rows with the labels of the first or the last column, if any."""
    all_rows = [table.header, *table.rows] if table.header else table.rows
    margin = min(next((i for i, cell in enumerate(row.cells) if cell), 0) for row in all_rows)
    rows = [Row(number, trim_cells(cells[margin:] if margin else cells)) for number, cells in table.rows]
    titles = trim_cells(table.header.cells[margin:]) if table.header else []
    firsts = [get_cell(row.cells, 0) for row in rows]
    if has_last_labels(rows, firsts):
        labeled = [LabeledRow(number, cells[-1], trim_cells(cells[:-1]), margin) for number, cells in rows]
        return titles[: len(rows)] if len(titles) == len(rows) + 1 else titles, labeled
    if not has_first_labels(table, titles, rows, firsts):
        if titles[:1] == [""]:
            del titles[0]
        return titles, [LabeledRow(number, "", cells, margin) for number, cells in rows]
    labeled = [LabeledRow(number, get_cell(cells, 0), cells[1:], margin + 1) for number, cells in rows]
    if table.layout.delimiter == WHITESPACE:
        titles = join_title_words(titles, firsts)
    if titles[:1] == [""] or has_corner_title(titles, labeled):
        titles = titles[1:]
    return titles, labeled


def has_last_labels(rows: list[Row], firsts: list[str]) -> bool:
    lasts = [row.cells[-1] for row in rows if row.cells]
    if not all(map(is_word, lasts)) or all(label[0].isdigit() for label in lasts):
        return False
    return len(lasts) == len(rows) and sum(map(is_word, firsts)) < min(2, len(rows))


def has_first_labels(table: Table, titles: list[str], rows: list[Row], firsts: list[str]) -> bool:
    n = len(rows)
    word_count = sum(map(is_word, firsts))
    if 2 * word_count > n:
        return True
    are_titles = firsts == titles[-n:] or firsts[:-1] == titles[-n:][1:]
    if max(len(row.cells) for row in rows) == n + 1:
        return word_count > 0 or are_titles or is_sequence(firsts, range(3 if table.header else 2))
    return are_titles and n > 1 and (len(titles) == n + 1 or titles[0] != "0")  # with 0, it may be the diagonal


def has_corner_title(titles: list[str], rows: list[LabeledRow]) -> bool:
    """Return whether the first title belongs to the column of labels. In a triangle, it may name an omitted row."""
    labels = [row.label for row in rows]
    if titles and is_label_title(titles[0]) and titles[0] not in labels:
        return True
    if len(titles) != len(rows) + 1:
        return len(titles) > len(rows) and titles[1 : len(rows) + 1] == labels and len(rows[0].cells) > len(rows)
    if titles[:-1] == labels:
        return False
    if [len(row.cells) for row in rows] != list(range(1, len(rows) + 1)):
        return True
    return len({"" if is_diagonal_value(row.cells[-1]) else row.cells[-1] for row in rows}) == 1


def is_diagonal_value(text: str) -> bool:
    try:
        return is_placeholder(text) or bool(abs(parse_number(text.replace(",", "."))) < 1e-5)
    except ValueError:  # it is reported later, with its column
        return False


def add_omitted_row(header_number: int, titles: list[str], rows: list[LabeledRow]) -> list[LabeledRow]:
    """Return rows with the empty first or last row of a triangle with no diagonal, if only the header names it."""
    labels = [row.label for row in rows]
    if titles == labels or not titles:
        return rows
    if titles[1:] in (labels, labels[:-1]) and len(rows[0].cells) <= 1:
        return [LabeledRow(header_number, titles[0], [], 1), *rows]
    if titles[:-1] in (labels, labels[1:]) and len(rows[-1].cells) - rows[-1].cells.count("") <= 1:
        if titles[:-1] != labels and "" in rows[-1].cells:  # the first column is omitted too
            rows = [row._replace(cells=["", *row.cells], offset=row.offset - 1) for row in rows]
        return [*rows, LabeledRow(rows[-1].number, titles[-1], [], 1)]
    return rows


def match_titles(table: Table, header: Row, titles: list[str], rows: list[LabeledRow], flags: TableFlags) -> list[str]:
    """Return the names. Stop if the columns may be in another order than the rows."""
    labels, line_number = [row.label for row in rows], header.number
    if len(rows) > len(table.rows):  # add_omitted_row has compared them
        return labels
    if len(titles) != len(rows):
        raise create_header_error(line_number, titles, rows)
    if not any(labels):
        return [title.removeprefix("V") for title in titles] if are_numbers(titles) else titles
    if are_numbers(titles):
        return labels
    if are_numbers(labels) and all(map(is_word, titles)):
        return titles
    known = {label.casefold() for label in labels}
    offset = len(trim_cells(header.cells)) - len(titles)
    for index, (title, label) in enumerate(zip(titles, labels, strict=True)):
        if title.casefold() in known and title.casefold() != label.casefold():
            message = f"expected {label!r}, as the rows have that order, found {title!r}"
            raise InputError(str(table.create_error(line_number, index + offset, message)))
    for title, label in zip(titles, labels, strict=True):
        if not flags.header and not is_abbreviation(title, label):
            question = f"line {line_number}: the column {title!r} may be the row {label!r} or another one"
            raise AmbiguityError(
                question, [Choice(TableFlags(header=True), "the columns are in the order of the rows")]
            )
    return labels


def create_header_error(line_number: int, titles: list[str], rows: list[LabeledRow]) -> InputError:
    """Return the error for a header with another number of titles than there are rows."""
    labels = [row.label for row in rows]
    unmatched_titles = [title for title in titles if title not in labels]
    if len(unmatched_titles) + len(rows) != len(titles):
        message = f"expected a header of {format_count(len(rows), 'label')}, one for each row, found {len(titles)}"
        return ShapeError(line_number, message)
    message = f"line {line_number}: the header names {format_items(unmatched_titles)}, but no row does"
    has_extra_numbers = any(is_number(cell) for row in rows for cell in row.cells[len(rows) :])
    is_total = all(re.fullmatch(TOTAL_LABEL, title) for title in unmatched_titles)
    is_square = all(len(row.cells) >= len(rows) for row in rows)
    if titles[: len(rows)] != labels or not is_square or (has_extra_numbers and not is_total):
        return InputError(f"{message}; add a row for each")
    first = rows[0].offset + 1
    choice = Choice(TableFlags(columns=[f"{first}-{first + len(rows) - 1}"]), "the rest are totals or remarks")
    return InputError(append_choices(message, [choice]))


def are_numbers(labels: list[str]) -> bool:
    """Return whether labels only number the rows or the columns, as R and pandas do."""
    return is_sequence([re.sub(r"^[VX]", "", label) for label in labels])


def position_rows(rows: list[LabeledRow], allows_triangle: bool, has_blanks: bool) -> list[MatrixRow]:
    """Find the column of each row's first cell. Blank cells keep their positions; otherwise the lengths show them."""
    n, lengths = len(rows), [len(row.cells) for row in rows]
    # For each shape, the first column and the length of row i.
    shapes = {Shape.SQUARE: [(0, n)] * n}
    if allows_triangle:
        shapes[Shape.LOWER] = [(0, i + 1) for i in range(n)]
        shapes[Shape.UPPER] = [(i, n - i) for i in range(n)]
        shapes[Shape.STRICT_LOWER] = [(0, i) for i in range(n)]
        shapes[Shape.STRICT_UPPER] = [(i + 1, n - i - 1) for i in range(n)]
        shapes[Shape.HOLLOW_SQUARE] = [(0, n - 1)] * n

    def count_matches(name: Shape) -> int:
        return sum(expected == actual for (_, expected), actual in zip(shapes[name], lengths, strict=True))

    name = max(shapes, key=count_matches)
    is_exact = count_matches(name) == n and not any("" in row.cells for row in rows)
    errors = [
        (abs(len(row.cells) - length), row, length)
        for row, (_, length) in zip(rows, shapes[name], strict=True)
        if len(row.cells) > n or (len(row.cells) != length and not has_blanks)
    ]
    if errors:
        _, row, length = max(errors, key=itemgetter(0))
        found = format_count(len(row.cells), "value")
        raise ShapeError(row.number, f"found {found}, but {name} of {format_count(n, 'row')} needs {length} there")
    positioned = []
    for row, (start, _) in zip(rows, shapes[name], strict=True):
        skips_diagonal = is_exact and name == Shape.HOLLOW_SQUARE
        positioned.append(MatrixRow(row.number, row.cells, row.offset, start if is_exact else 0, skips_diagonal))
    return positioned


def get_text(row: MatrixRow, i: int, j: int) -> str:
    """Return the cell in column j of row, which is row i. It is blank where the shape omits it."""
    index = get_cell_index(row, i, j)
    return "" if index < 0 or (row.skips_diagonal and i == j) else get_cell(row.cells, index)


def get_cell_index(row: MatrixRow, i: int, j: int) -> int:
    return j - row.start - (row.skips_diagonal and j > i)


def create_cell_error(table: Table, row: MatrixRow, i: int, j: int, message: str) -> LineError:
    return table.create_error(row.number, max(0, row.offset + get_cell_index(row, i, j)), message)
