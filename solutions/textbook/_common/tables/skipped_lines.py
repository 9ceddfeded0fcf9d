"""Checking that no line which a layout skips, or takes for the header, could be a row."""

import re

from .cells import SAMPLE_PART_SIZE, split_cells, split_header, trim_cells
from .errors import (
    AmbiguityError,
    Choice,
    LineError,
    quote_text,
)
from .extent import list_rows_above, parse_counts
from .headers import classify_numeric_header, is_header_of_words
from .layout import Kind, Line, Source, TableFlags
from .reader import Table
from .row_classifier import (
    RowShape,
    is_sentence,
    may_be_row,
    names_vertices,
    split_tokens,
)
from .sniffer import describe_line
from .titles import is_weight_title
from .values import is_number


class SkippedRowError(LineError):
    """A layout reads cleanly, but only by skipping a line that could be a row."""


def check_skipped_lines(source: Source, table: Table, shape: RowShape, flags: TableFlags) -> None:
    """Raise an error if a line that table lacks could be a row. The lines that flags skip are not in source."""
    lines, layout = source.lines, table.layout
    first_rows = lines[layout.start : min(layout.stop, layout.start + SAMPLE_PART_SIZE)]
    last_rows = list_rows_above(lines, layout.stop)
    for line in lines[: layout.start] + lines[layout.stop :]:
        is_below = line.number > first_rows[0].number
        if line in layout.count_lines:
            is_row = not is_valid_count(line, table, shape)
        elif line == layout.header:
            is_row = not flags.header and may_be_row_as_header(line, source, table, shape)
        elif layout.header and line.number < layout.header.number:  # only a whole row would stand above the header
            is_row = shape.is_row(line)
        else:
            is_row = may_be_row(line, shape, last_rows if is_below else first_rows, may_be_title=not is_below)
            is_row = is_row or may_be_edge(line, table, shape)
        if is_row:
            raise SkippedRowError(line.number, f"{quote_text(line.text)} may be a row with a mistake")
    for comment in source.comments:
        if flags.comments is None and may_be_row_as_comment(comment, shape):
            choices = [
                Choice(TableFlags(comments=True), "it is a comment"),
                Choice(TableFlags(comments=False), "it is a row"),
            ]
            raise AmbiguityError(f"{describe_line(comment)} may be a comment or a row", choices)


def check_lines_around_weights(source: Source, table: Table, shape: RowShape) -> None:
    """Raise an error if a line beside a lone row of weights could have their keys, or more weights."""
    layout = table.layout
    for line in source.lines[: layout.start] + source.lines[layout.stop :]:
        tokens = split_tokens(line.text)
        is_text = shape.is_caption(line) or is_sentence(line.text) or line in layout.count_lines
        if not is_text and (len(tokens) > 1 or any(map(is_number, tokens))):
            raise SkippedRowError(
                line.number, f"{quote_text(line.text)} may have keys or weights, but not one for each"
            )


def is_valid_count(line: Line, table: Table, shape: RowShape) -> bool:
    if shape.kind is Kind.EDGES:  # edges.py checks the counts against the graph
        return True
    omitted_count = parse_counts(line, shape.delimiter)[0] - len(table.rows)
    return omitted_count == 0 or (omitted_count == 1 and shape.width is None and table.header is not None)


def may_be_row_as_header(line: Line, source: Source, table: Table, shape: RowShape) -> bool:
    rows = source.lines[table.layout.start : table.layout.stop]
    has_only_words = is_header_of_words(line, shape, rows)
    if not has_only_words and may_be_row(line, shape, rows[:SAMPLE_PART_SIZE], may_be_title=True):
        return not classify_numeric_header(line, rows, shape, source)
    titles = trim_cells(split_header(line, shape.delimiter, shape.width))
    return may_be_edge(line, table, shape) and not any(map(is_weight_title, titles))


def may_be_edge(line: Line, table: Table, shape: RowShape) -> bool:
    if shape.kind is not Kind.EDGES or shape.is_caption(line):
        return False
    return names_vertices(line, {cell for row in table.rows for cell in row.cells[:2]})


def may_be_row_as_comment(comment: Line, shape: RowShape) -> bool:
    """Return whether the marker of comment could be a label, or a label's first character."""
    cells = split_cells(comment, shape.delimiter)
    if not cells or re.match(r"[#%/]++\s", cells[0]):  # "# A,B,4" is a row that the user disabled
        return False
    if shape.width is None:  # a row of a matrix has any length, so only an attached marker counts
        return bool(cells[0].strip("#%/")) and shape.is_row(comment)
    if len(cells) != shape.width:
        return False
    return shape.is_row(comment)
