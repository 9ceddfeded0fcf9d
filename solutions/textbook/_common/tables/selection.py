"""Selecting the one valid reading of a table. If several are valid and their values differ, the script stops."""

import re
from bisect import bisect_left, bisect_right
from operator import attrgetter

from ..streams import InputError
from .cells import SAMPLE_PART_SIZE, split_cells, split_header, trim_cells
from .errors import AmbiguityError, Choice, LineError, format_choices, format_line_numbers, quote_text
from .extent import list_rows_above, parse_counts
from .headers import WEIGHT_TITLE, classify_numeric_header
from .layout import Kind, Line, Reading, Source, TableFlags
from .reader import Table, TableKind, read_rows
from .row_classifier import RowShape, count_tokens, may_be_row, names_vertices
from .sniffer import Alternatives, describe_line, propose_layout
from .source import create_size_error, prepare_source

MAX_SUGGESTED_SKIP = 5  # lines
DECIMAL_NOTES = {".": "the decimal mark is a point", ",": "the decimal mark is a comma"}


class SkippedRowError(LineError):
    """A layout reads cleanly, but only by skipping a line that could be a row."""


def read_table[Value](text: str, flags: TableFlags, kind: TableKind[Value]) -> Reading[Value]:
    """Return the only valid reading of text. Its notes say which lines were read and which were skipped."""
    source = prepare_source(text, flags, kind.name, kind.max_row_count)
    del text  # the lines are a copy
    try:
        return select_reading(source, flags, flags, kind)
    except LineError as error:
        fixes = [fix for fix in list_fixes(source, error.line_number, flags) if is_readable(source, fix, flags, kind)]
        raise InputError(f"{error}; {format_choices(fixes)}" if fixes else str(error)) from None


def find_line_range(source: Source, flags: TableFlags) -> tuple[int, int]:
    """Return the start and the stop index of the lines that --skip-rows and --skip-footer leave."""
    get_number = attrgetter("number")
    last_number = source.last_number - (flags.skip_footer or 0)
    start = bisect_right(source.lines, flags.skip_rows or 0, key=get_number)
    return start, bisect_right(source.lines, last_number, key=get_number)


def select_reading[Value](
    source: Source, flags: TableFlags, user_flags: TableFlags, kind: TableKind[Value]
) -> Reading[Value]:
    """flags are user_flags and the choices under trial. Only user_flags may skip a line that could be a row."""
    lines = source.lines
    first, stop = find_line_range(source, flags)
    in_range = source._replace(lines=lines[first:stop])
    proposal, shape = propose_layout(in_range, flags, kind.name)
    if isinstance(proposal, Alternatives):
        return select_alternative(proposal, source, flags, user_flags, kind)
    layout = proposal._replace(start=first + proposal.start, stop=first + proposal.stop)
    table = read_rows(lines, layout)
    if len(table.rows) > kind.max_row_count:
        raise create_size_error(kind.max_row_count)
    reading = kind.convert(table, flags)
    check_skipped_lines(source, table, shape, user_flags)
    return reading._replace(notes=[*describe_layout(source, table, reading.summary), *reading.notes])


def select_alternative[Value](
    alternatives: Alternatives, source: Source, flags: TableFlags, user_flags: TableFlags, kind: TableKind[Value]
) -> Reading[Value]:
    readings, possible_count = [], 0
    errors: list[InputError] = []
    for choice in alternatives.choices:
        try:
            readings.append(select_reading(source, flags.merge(choice.flags), user_flags, kind))
            possible_count += 1
        except (SkippedRowError, AmbiguityError) as error:
            errors.insert(0, error)
            possible_count += 1
        except InputError as error:
            errors.append(error)
    is_unanimous = len(readings) == possible_count and all(other.value == readings[0].value for other in readings)
    if readings and is_unanimous:
        return readings[0]
    if possible_count > 1:
        raise AmbiguityError(alternatives.question, alternatives.choices)
    raise next((error for error in errors if not isinstance(error, SkippedRowError)), errors[0])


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


def is_valid_count(line: Line, table: Table, shape: RowShape) -> bool:
    if shape.kind is Kind.EDGES:  # edges.py checks the counts against the graph
        return True
    omitted_count = parse_counts(line, shape.delimiter)[0] - len(table.rows)
    return omitted_count == 0 or (omitted_count == 1 and shape.width is None and table.header is not None)


def may_be_row_as_header(line: Line, source: Source, table: Table, shape: RowShape) -> bool:
    rows = source.lines[table.layout.start : table.layout.stop]
    if may_be_row(line, shape, rows[:SAMPLE_PART_SIZE], may_be_title=True):
        return not classify_numeric_header(line, rows, shape, source)
    titles = trim_cells(split_header(line, shape.delimiter, shape.width))
    return may_be_edge(line, table, shape) and not any(re.fullmatch(WEIGHT_TITLE, title) for title in titles)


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


def list_fixes(source: Source, line_number: int, flags: TableFlags) -> list[Choice]:
    """Return the flags under which the line with an error would be no row."""
    above_count = bisect_left(source.lines, line_number, key=attrgetter("number"))
    below_count = len(source.lines) - above_count - 1
    if below_count < 0 or min(above_count, below_count) > MAX_SUGGESTED_SKIP:
        return []
    if below_count < above_count:
        return [Choice(TableFlags(skip_footer=source.last_number - line_number + 1), "the table ends above that line")]
    value_count, word_count = count_tokens(source.lines[above_count].text)
    if above_count and 2 * value_count > word_count:  # it is no title, and the lines above it would be lost too
        return []
    fixes = [Choice(TableFlags(skip_rows=line_number), "the table starts below that line")]
    if flags.header is None:
        skip_rows = line_number - 1 if above_count else None
        fixes.insert(0, Choice(TableFlags(skip_rows=skip_rows, header=True), "that line is the header"))
    return fixes


def is_readable[Value](source: Source, fix: Choice, flags: TableFlags, kind: TableKind[Value]) -> bool:
    """Return whether the table can be read with fix, perhaps after a further choice."""
    flags = flags.merge(fix.flags)
    first, stop = find_line_range(source, flags)
    try:
        select_reading(source._replace(lines=source.lines[first:stop]), flags, flags, kind)
    except InputError as error:
        return isinstance(error, AmbiguityError)
    return True


def describe_layout(source: Source, table: Table, summary: str) -> list[str]:
    layout = table.layout
    first, last = table.lines[0].number, table.lines[-1].number
    notes = [f"read {summary} from {f'lines {first}-{last}' if first < last else f'line {first}'}"]
    if layout.header:
        notes.append(f"the header is line {layout.header.number}")
    used = {line.number for line in [layout.header, *layout.count_lines] if line}
    outside = source.lines[: layout.start] + source.lines[layout.stop :] + source.comments
    if skipped := sorted({line.number for line in outside} - used):
        notes.append(f"skipped {format_line_numbers(skipped)}")
    if layout.transpose:
        notes.append("each column is one object")
    if layout.decimal:
        notes.append(DECIMAL_NOTES[layout.decimal])
    return notes
