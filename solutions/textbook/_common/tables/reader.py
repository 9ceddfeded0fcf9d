"""The strict reader: a pure function of the lines and one layout. Each line in the range is a row or an error."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ..formatting import format_count
from ..streams import InputError
from .cells import join_words, split_cells, split_header, trim_cells
from .errors import LineError, ShapeError, convert_to_shape_error
from .layout import WHITESPACE, Kind, Line, Reading, TableFlags, TableLayout
from .source import ABBREVIATION_MESSAGE
from .values import has_balanced_brackets, parse_number

ELLIPSES = frozenset({"...", "..", "\u2026"})
MAX_LABEL_WORD_COUNT = 20


class Row(NamedTuple):
    number: int  # of its line or, after a transposition, of its column
    cells: list[str]


class Table(NamedTuple):
    layout: TableLayout
    header: Row | None  # it has a title for the first column
    rows: list[Row]
    lines: list[Line]  # those of the rows

    def create_error(self, row_number: int, index: int, message: str) -> LineError:
        """Return the error for the cell at index in a row."""
        if self.layout.transpose:
            return LineError(self.lines[index].number, message, row_number)
        return LineError(row_number, message, index + 1)

    def parse_cell(self, row: Row, index: int, is_exact: bool = False) -> Any:
        try:
            return parse_number(row.cells[index], self.layout.decimal, is_exact)
        except ValueError as error:
            cell_error = self.create_error(row.number, index, str(error))
            if not has_balanced_brackets(row.cells[index]):  # as in a Python list
                cell_error = convert_to_shape_error(cell_error)
            raise cell_error from None


class TableKind[Value](NamedTuple):
    name: Kind
    max_row_count: int
    convert: Callable[[Table, TableFlags], Reading[Value]]  # may raise InputError
    example: str = ""  # for an error, in the place of the usual one for name


def read_rows(lines: list[Line], layout: TableLayout) -> Table:
    """Return one row for each of lines[layout.start : layout.stop]. With a width, each row has that many cells."""
    row_lines = lines[layout.start : layout.stop]
    rows = [Row(line.number, split_row(line, layout)) for line in row_lines]
    if layout.transpose:
        return transpose_rows(rows, layout, row_lines)
    if layout.width is not None:
        for row in rows:
            if len(row.cells) != layout.width:
                row.cells[:] = fit_to_width(row, layout.width, layout.delimiter)
    header = None
    if layout.header:
        titles = split_header(layout.header, layout.delimiter, layout.width)
        header = Row(layout.header.number, [""] * layout.header_offset + titles)
    return Table(layout, header, rows, row_lines)


def split_row(line: Line, layout: TableLayout) -> list[str]:
    cells = split_cells(line, layout.delimiter)
    if (".." in line.text or "\u2026" in line.text) and not ELLIPSES.isdisjoint(cells):
        raise InputError(f"line {line.number}: {ABBREVIATION_MESSAGE}")
    if not layout.joins_words:
        return cells
    if layout.width is None:
        return join_words(cells[:MAX_LABEL_WORD_COUNT]) + cells[MAX_LABEL_WORD_COUNT:]
    return join_words(cells) if len(cells) > layout.width else cells


def fit_to_width(row: Row, width: int, delimiter: str) -> list[str]:
    """Add or remove blank cells at the end of row. Between spaces, a blank cell could be anywhere."""
    cells = trim_cells(row.cells)
    if len(cells) <= width and delimiter != WHITESPACE and len(row.cells) > 1:
        return cells + [""] * (width - len(cells))
    raise ShapeError(row.number, f"expected {format_count(width, 'cell')} as in the other rows, found {len(cells)}")


def transpose_rows(rows: list[Row], layout: TableLayout, lines: list[Line]) -> Table:
    width = layout.width or 0
    if layout.has_row_titles and len(rows[0].cells) == width - 1:  # a row of labels may have no title
        rows[0].cells.insert(0, "")
    grid = [row.cells if len(row.cells) == width else fit_to_width(row, width, layout.delimiter) for row in rows]
    columns = [Row(number, list(cells)) for number, cells in enumerate(zip(*grid, strict=True), 1) if any(cells)]
    header = columns.pop(0) if layout.has_row_titles else None
    if not columns:
        raise InputError("--transpose: expected a column of values beside the titles")
    return Table(layout, header, columns, lines)
