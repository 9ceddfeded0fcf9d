"""Proposing a layout. The sniffer looks at a sample and edits nothing.

Where the flags leave several layouts, it returns the flags that choose each. All guesses about lines are made here.
"""

import re
from itertools import pairwise
from typing import NamedTuple

from ..streams import FormError, InputError
from .cells import get_indent, split_cells, split_header, split_sample_cells, trim_cells
from .dialect import has_numbers_in_cells, sniff_decimal_marks, sniff_delimiters
from .errors import AmbiguityError, Choice, quote_text
from .extent import find_comment_header, find_start, find_stop, parse_counts
from .headers import classify_numeric_header, has_usual_titles, is_year
from .layout import WHITESPACE, Kind, Line, Source, TableFlags, TableLayout
from .row_classifier import (
    CAPTION,
    MAX_SHORT_LABEL_LENGTH,
    REMARK,
    RowShape,
    compare_label,
    is_prose,
    is_sentence,
    split_tokens,
)
from .titles import is_label_title, is_usual_title, is_weight_title
from .values import is_sequence, is_word, parse_integers, resembles_number


class Alternatives(NamedTuple):
    """Readings that the sniffer cannot choose between. If none is valid, the error of the first is shown."""

    question: str
    choices: list[Choice]


def propose_layout(source: Source, flags: TableFlags, kind: Kind) -> tuple[TableLayout | Alternatives, RowShape]:
    """Return the layout of source or its alternatives, and what its rows have in common."""
    lines = source.lines
    if not lines:
        raise InputError("expected a table with numbers, found an empty input")
    delimiter = flags.delimiter or source.delimiter
    delimiter_choices = [] if delimiter else sniff_delimiters(lines, kind)
    shape = RowShape(lines, delimiter or delimiter_choices[0].flags.delimiter or WHITESPACE, get_line_kind(flags, kind))
    if len(delimiter_choices) > 1:
        return Alternatives(f"{describe_line(lines[-1])} can be split in two ways", delimiter_choices), shape
    if not shape.rows:
        raise FormError(
            f"expected a table with numbers, but no cell is a number alone, as in {describe_line(lines[-1])}"
        )
    stop = find_stop(lines, shape)
    start, header, count_lines = find_start(lines, stop, shape, source)
    layout = TableLayout(shape.delimiter, flags.decimal, start, stop, shape.width, shape.joins_words, header)
    layout = layout._replace(count_lines=tuple(count_lines))
    for resolve in (
        resolve_orientation,
        resolve_header,
        resolve_first_row,
        resolve_last_row,
        resolve_corner,
        resolve_decimal,
    ):
        proposal = resolve(layout, source, flags, shape)
        if isinstance(proposal, Alternatives):
            return proposal, shape
        layout = proposal
    return layout, shape


def get_line_kind(flags: TableFlags, kind: Kind) -> Kind:
    """Return the kind that the lines resemble. In a transposed list, a line may have any number of words."""
    return Kind.TRANSPOSED if flags.transpose and kind is not Kind.MATRIX else kind


def describe_line(line: Line) -> str:
    return f"line {line.number} ({quote_text(line.text)})"


def resolve_orientation(
    layout: TableLayout, source: Source, flags: TableFlags, shape: RowShape
) -> TableLayout | Alternatives:
    """Apply --transpose. Books print keys in one row and their weights in the next, so propose that too."""
    header = layout.header
    if shape.kind is Kind.TRANSPOSED:
        has_row_titles = flags.header
        if has_row_titles is None:
            has_row_titles = sniff_row_titles(header, shape)
        start = source.lines.index(header) if header else layout.start
        return layout._replace(start=start, header=None, transpose=True, has_row_titles=has_row_titles)
    if shape.kind is not Kind.KEYS or flags.transpose is False or flags.columns:
        return layout
    question = "the keys may be in a row or in a column"
    transposed = Choice(TableFlags(transpose=True), "a column is a key")
    first_row = source.lines[layout.start]
    cells = trim_cells(split_cells(first_row, shape.delimiter))
    titles = split_cells(header, shape.delimiter) if header else []
    row_count = layout.stop - layout.start
    if row_count == 1 and len(cells) > 1 and all(map(resembles_number, cells)):
        if header and is_sentence(header.text):
            title = Choice(TableFlags(skip_rows=header.number), "it is a title")
            return Alternatives(f"{describe_line(header)} may have the keys or be a title", [transposed, title])
        if not header and not layout.count_lines and cells[0] == str(len(cells) - 1) != "1":
            question = f"line {first_row.number}: {cells[0]} may count the keys; remove it if it does"
            raise AmbiguityError(question, [transposed._replace(condition="it is a weight")])
        if not header or len(cells) > 2 or not has_usual_titles(titles, shape.kind):
            return Alternatives(question, [transposed])
    if len(shape.value_indices) < 2:
        return layout
    if row_count == 1 and is_weight_title(cells[0]):
        return Alternatives(question, [transposed])
    if is_word(cells[0]):
        is_row_title = is_usual_title(cells[0], shape.kind) and [row[0] for row in shape.rows].count(cells[0]) == 1
        may_be_transposed = (row_count == 1 and bool(header)) or (row_count <= 3 and is_row_title)
    else:
        may_be_transposed = row_count == 1 or (row_count == 2 and not header and len(shape.value_indices) > 2)
    if not may_be_transposed:
        return layout
    return Alternatives(question, [transposed, Choice(TableFlags(transpose=False), "a line is a key")])


def sniff_row_titles(label_row: Line | None, shape: RowShape) -> bool:
    """Return whether the first column of a transposed table has titles.

    Dropping a cell needs the same evidence as skipping a line: it is no mistyped value, and the other rows agree.
    """
    firsts = [row[0] for row in shape.rows]
    if not all(map(is_word, firsts)) or has_numbers_in_cells([[cell] for cell in firsts]):  # as in "Key: 10"
        return False
    if len(firsts) > 1:
        return True
    if any(map(resembles_number, split_tokens(firsts[0]))):
        return False
    if not label_row or is_usual_title(firsts[0], shape.kind):
        return True
    labels = split_cells(label_row, shape.delimiter)
    if len(labels) != shape.width or is_usual_title(labels[0], shape.kind):
        return True
    if compare_label(labels[0], [[label] for label in labels[1:]]) is False:
        return True
    question = f"{labels[0]!r} and {firsts[0]!r} may be titles, or a label and a mistyped value"
    raise AmbiguityError(question, [Choice(TableFlags(transpose=True, header=True), "they are titles")])


def resolve_header(
    layout: TableLayout, source: Source, flags: TableFlags, shape: RowShape
) -> TableLayout | Alternatives:
    """Apply --header and --no-header, or decide whether a first line with numbers is the header."""
    if layout.transpose:
        return layout
    lines = source.lines
    first = lines[layout.start]
    first_as_header = layout._replace(header=first, start=layout.start + 1)
    if flags.header is False:
        if layout.header and len(split_cells(layout.header, layout.delimiter)) == layout.width:
            return layout._replace(header=None, start=lines.index(layout.header), count_lines=())
        return layout._replace(header=None)
    is_header = classify_numeric_header(first, lines[layout.start + 1 : layout.stop], shape, source)
    if layout.header:
        first_cell = split_cells(first, layout.delimiter)[0]
        return first_as_header if is_header and first_cell and is_label_title(first_cell) else layout
    if flags.header or is_header:
        return first_as_header
    if is_header is None:
        choices = [Choice(TableFlags(header=False), "it is a row"), Choice(TableFlags(header=True), "it is a header")]
        return Alternatives(f"{describe_line(first)} may be a row or a header", choices)
    return layout._replace(header=find_comment_header(first, shape, source))


def resolve_first_row(
    layout: TableLayout, source: Source, flags: TableFlags, shape: RowShape
) -> TableLayout | Alternatives:
    """Ask about a first row that reads like a title or a count, or a title that may be a triangle's first row."""
    lines, start = source.lines, layout.start
    if layout.header or layout.transpose:
        return layout
    if shape.width is None:
        if not start or not is_label_above_triangle(lines[start - 1 : layout.stop], shape):
            return layout
        start -= 1
    elif not may_be_title_or_count(lines[start], lines[start + 1 : layout.stop], shape):
        return layout
    is_fixed = flags.skip_rows is not None and start == len(layout.count_lines)
    if is_fixed or (flags.header is False and start == layout.start):
        return layout._replace(start=start)
    line = lines[start]
    top_line = lines[start - len(layout.count_lines)]
    choices = [
        Choice(TableFlags(skip_rows=top_line.number - 1), "it is a row"),
        Choice(TableFlags(skip_rows=line.number), "it is a title or a count"),
    ]
    if start < layout.start:
        choices.reverse()
    return Alternatives(f"{describe_line(line)} may be a row or a title", choices)


def may_be_title_or_count(line: Line, later_rows: list[Line], shape: RowShape) -> bool:
    if not later_rows:
        return False
    is_count = parse_counts(line, shape.delimiter) in ([len(later_rows)], [len(later_rows), shape.width])
    if shape.kind is Kind.KEYS and len(later_rows) > 1 and parse_counts(line, shape.delimiter) == [1]:
        is_count = parse_counts(later_rows[0], shape.delimiter) == [len(later_rows) - 1]  # the judge's format
    return is_count or may_be_other_text(line, later_rows, shape)


def is_label_above_triangle(lines: list[Line], shape: RowShape) -> bool:
    """Return whether lines could be a labeled lower triangle with no diagonal, whose first row is a label alone."""
    rows = [trim_cells(shape.split_row(line)) for line in lines[:3]]
    return all(len(row) == index + 1 and is_word(row[0]) for index, row in enumerate(rows))


def resolve_last_row(
    layout: TableLayout, source: Source, flags: TableFlags, shape: RowShape
) -> TableLayout | Alternatives:
    """Ask about a last row that reads like a footer."""
    lines, stop = source.lines, layout.stop
    if shape.width is None or layout.transpose or (stop == len(lines) and flags.skip_footer is not None):
        return layout
    line = lines[stop - 1]
    if stop - layout.start < 2 or not may_be_other_text(line, lines[layout.start : stop - 1], shape):
        return layout
    below_count = source.last_number - line.number
    choices = [
        Choice(TableFlags(skip_footer=below_count), "it is a row"),
        Choice(TableFlags(skip_footer=below_count + 1), "it is a footer"),
    ]
    return Alternatives(f"{describe_line(line)} may be a row or a footer", choices)


def may_be_other_text(line: Line, other_rows: list[Line], shape: RowShape) -> bool:
    """Return whether a line with the form of a row reads like a title: "Table 3", "Counts in 2020" or "Page 1"."""
    if shape.delimiter != WHITESPACE or not shape.is_row(line):
        return False
    tokens = split_tokens(line.text)
    other_tokens = [split_tokens(text) for text in shape.texts if text != line.text]
    if len(tokens) < 2 or not is_word(tokens[0]) or not other_tokens:
        return False
    if re.match(CAPTION, line.text) or re.match(REMARK, line.text):
        return sum(row[:1] == tokens[:1] for row in other_tokens) < len(other_tokens)
    if any(tokens[0] in row for row in other_tokens):
        return False
    is_unusual = len(tokens) > max(map(len, other_tokens))
    if shape.kind is Kind.EDGES:  # such an edge would be a component of its own
        is_unusual = not any(tokens[1] in row for row in other_tokens)
    if is_unusual and (is_prose(line.text) or is_year(tokens[-1])):
        return True
    is_long = len(tokens[0]) > MAX_SHORT_LABEL_LENGTH
    return is_long and len(other_rows) > 1 and compare_label(tokens[0], other_tokens) is False


def resolve_corner(
    layout: TableLayout, source: Source, flags: TableFlags, shape: RowShape
) -> TableLayout | Alternatives:
    """Decide whether a header omits the first column, as those of R and pandas do."""
    header = layout.header
    if not header:
        return layout
    if layout.start == layout.stop:
        raise InputError(f"expected rows of numbers below line {header.number}")
    first_row = source.lines[layout.start]
    first_cell = split_sample_cells(first_row, shape.delimiter)[:1]
    is_indented = get_indent(header) >= get_indent(first_row) + len("".join(first_cell))
    if shape.width is None:
        has_labels = is_word("".join(first_cell)) or len(first_row.text.split()) != len(header.text.split())
        return layout._replace(header_offset=int(is_indented and has_labels and shape.delimiter == WHITESPACE))
    if len(split_header(header, shape.delimiter, shape.width)) != shape.width - 1:
        return layout
    firsts = [row[0] for row in shape.rows]
    is_quoted = first_row.text.startswith('"')
    if 0 not in shape.value_indices or is_indented or is_quoted:
        return layout._replace(header_offset=1)
    integers = parse_integers(firsts)
    if not integers or len(set(integers)) < len(integers):  # so these are no row names
        has_last_labels = shape.width - 1 not in shape.value_indices
        return layout if has_last_labels or flags.header else layout._replace(header=None)
    is_index = is_sequence(firsts[:9]) and all(a < b for a, b in pairwise(integers)) and shape.kind is Kind.POINTS
    if flags.header or is_index:
        return layout._replace(header_offset=1)
    choices = [
        Choice(TableFlags(header=False), "it is a title"),
        Choice(TableFlags(header=True), "the first column has the names of the rows"),
    ]
    return Alternatives(f"{describe_line(header)} may be a title, or a header without the first column", choices)


def resolve_decimal(
    layout: TableLayout, source: Source, flags: TableFlags, shape: RowShape
) -> TableLayout | Alternatives:
    if flags.decimal:
        return layout
    marks, example = sniff_decimal_marks(source.lines[layout.start : layout.stop], shape.delimiter)
    if len(marks) == 1:
        return layout._replace(decimal=marks[0])
    choices = []
    for mark in marks:
        value = example.replace("," if mark == "." else ".", "").replace(",", ".")
        choices.append(Choice(TableFlags(decimal=mark), f"it is {value}"))
    return Alternatives(f"the number {example!r} can be read in two ways", choices)
