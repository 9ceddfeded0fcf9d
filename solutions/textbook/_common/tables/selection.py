"""Selecting the one valid reading of a table. If several are valid and their values differ, the script stops."""

from bisect import bisect_right
from operator import attrgetter

from ..streams import InputError
from .errors import (
    AmbiguityError,
    Choice,
    ShapeError,
    format_line_numbers,
)
from .layout import WHITESPACE, Kind, Reading, Source, TableFlags
from .reader import Table, TableKind, read_rows
from .skipped_lines import SkippedRowError, check_lines_around_weights, check_skipped_lines
from .sniffer import Alternatives, propose_layout
from .source import create_size_error, prepare_source
lazy from .advice import add_advice

DECIMAL_NOTES = {".": "the decimal mark is a point", ",": "the decimal mark is a comma"}


def read_table[Value](text: str, flags: TableFlags, kind: TableKind[Value]) -> Reading[Value]:
    """Return the only valid reading of text. Its notes say which lines were read and which were skipped."""
    source = prepare_source(text, flags, kind.name, kind.max_row_count)
    del text  # the lines are a copy
    try:
        return select_reading(source, flags, flags, kind)
    except AmbiguityError:
        raise
    except InputError as error:
        raise add_advice(error, source, flags, kind, lambda fix: is_readable(source, fix, flags, kind)) from None


def may_mix_tabs_and_spaces(source: Source, flags: TableFlags) -> bool:
    """Return whether tabs may only align the cells. Two tabs or a tab at the end may instead mark blank cells."""
    if flags.delimiter or source.delimiter:
        return False
    texts = [line.text for line in source.lines if "\t" in line.text]
    has_blank_cells = any("\t\t" in text for text in texts) and any(text.endswith("\t") for text in texts)
    return bool(texts) and not has_blank_cells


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
    try:
        return read_proposal(source, flags, user_flags, kind)
    except InputError as error:
        if isinstance(error, AmbiguityError) or not may_mix_tabs_and_spaces(source, flags):
            raise
        try:
            return read_proposal(source, flags._replace(delimiter=WHITESPACE), user_flags, kind)
        except InputError as space_error:
            if isinstance(space_error, AmbiguityError) or isinstance(error, ShapeError):
                raise
            raise error from None


def read_proposal[Value](
    source: Source, flags: TableFlags, user_flags: TableFlags, kind: TableKind[Value]
) -> Reading[Value]:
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
    if kind.name is Kind.KEYS and len(table.lines) == 1 and (layout.transpose or not table.header):
        check_lines_around_weights(source, table, shape)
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
