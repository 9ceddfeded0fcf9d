"""The strict reader: a pure function of the lines and one layout. Each line in the range is a row or an error."""

from collections import namedtuple
from itertools import pairwise
lazy from typing import Any

from ..streams import InputError
from .cells import join_words, split_cells, split_header, trim_cells
from .errors import LineError
from .layout import WHITESPACE, Line, TableLayout
from .source import ABBREVIATION_MESSAGE
from .values import parse_number

ELLIPSES = frozenset({"...", "..", "\u2026"})
MAX_LABEL_WORD_COUNT = 20

Row = namedtuple("Row", ["number", "cells"])  # number is that of its line or, after a transposition, of its column


class Table(namedtuple("Table", ["layout", "header", "rows", "lines"])):
    """header is a Row or None, and has a title for the first column. lines are those of the rows."""

    __slots__ = ()

    def create_error(self, row_number: int, index: int, message: str) -> LineError:
        """Return the error for the cell at index in a row."""
        if self.layout.transpose:
            return LineError(self.lines[index].number, message, row_number)
        return LineError(row_number, message, index + 1)

    def parse_cell(self, row: Row, index: int, is_exact: bool = False) -> Any:
        try:
            return parse_number(row.cells[index], self.layout.decimal, is_exact)
        except ValueError as error:
            raise self.create_error(row.number, index, str(error)) from None


def read_rows(lines: list[Line], layout: TableLayout) -> Table:
    """Return one row for each of lines[layout.start : layout.stop]. With a width, each row has that many cells."""
    row_lines = lines[layout.start : layout.stop]
    rows = [Row(line.number, split_row(line, layout)) for line in row_lines]
    if layout.transpose:
        return transpose_rows(rows, layout, row_lines)
    if layout.width is not None:
        for row in rows:
            if len(row.cells) != layout.width:
                row.cells[:] = fit_to_width(row, rows, layout)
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


def fit_to_width(row: Row, rows: list[Row], layout: TableLayout) -> list[str]:
    """Add or remove blank cells at the end of row. Between spaces, a blank cell could be anywhere."""
    cells = trim_cells(row.cells)
    if len(cells) <= layout.width and layout.delimiter != WHITESPACE and len(row.cells) > 1:
        return cells + [""] * (layout.width - len(cells))
    if len(rows) > 2 and all(abs(len(trim_cells(a.cells)) - len(trim_cells(b.cells))) == 1 for a, b in pairwise(rows)):
        raise InputError(f"line {row.number}: the rows form a triangle; for distances, use --table")
    cause = "a value or a delimiter may be missing" if len(cells) < layout.width else "a cell may contain the delimiter"
    raise LineError(row.number, f"expected {layout.width} cells as in the other rows, found {len(cells)}; {cause}")


def transpose_rows(rows: list[Row], layout: TableLayout, lines: list[Line]) -> Table:
    if layout.has_row_titles and len(rows[0].cells) == layout.width - 1:  # a row of labels may have no title
        rows[0].cells.insert(0, "")
    grid = [row.cells if len(row.cells) == layout.width else fit_to_width(row, rows, layout) for row in rows]
    columns = [Row(number, list(cells)) for number, cells in enumerate(zip(*grid, strict=True), 1) if any(cells)]
    header = columns.pop(0) if layout.has_row_titles else None
    if not columns:
        raise InputError("--transpose: expected a column of values beside the titles")
    return Table(layout, header, columns, lines)
