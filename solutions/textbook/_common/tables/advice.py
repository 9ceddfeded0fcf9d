"""What an error advises: flags under which the table can be read, or an example of its form."""

import re
from bisect import bisect_left
from collections.abc import Callable
from operator import attrgetter

from ..streams import FormError, InputError
from .errors import (
    Choice,
    LineError,
    ShapeError,
    append_choices,
    format_choices,
)
from .layout import Kind, Source, TableFlags
from .reader import TableKind
from .row_classifier import (
    CAPTION,
    compare_label,
    count_tokens,
    is_prose,
    is_sentence,
    split_tokens,
)
from .titles import TOTAL_LABEL
from .values import is_number, is_placeholder

MAX_SUGGESTED_SKIP = 5  # lines
EXAMPLES = {
    Kind.EDGES: "write one edge on each line, as in 'A B 4'",
    Kind.POINTS: "write one point on each line, as in 'A 2 10'",
    Kind.KEYS: "write one key and its weight on each line, as in 'THE 50'",
    Kind.MATRIX: "write one row of the matrix on each line, as in 'A 0 1' above 'B 1 0'",
}


def add_advice[Value](
    error: InputError, source: Source, flags: TableFlags, kind: TableKind[Value], is_readable: Callable[[Choice], bool]
) -> InputError:
    """Return error with the flags that get past it, or else with an example if the table's form may be the cause."""
    fixes = []
    if isinstance(error, LineError):
        candidates = list_fixes(source, error.line_number, flags)
        if kind.name is Kind.MATRIX and is_total_row(source.lines[-1].text):  # the error may name any line
            skip_count = source.last_number - source.lines[-1].number + 1
            candidates = [Choice(TableFlags(skip_footer=skip_count), "the last row has totals")]
        fixes = list(filter(is_readable, candidates))
    if not isinstance(error, ShapeError | FormError):
        return InputError(append_choices(str(error), fixes))
    if fixes:
        return FormError(str(error), format_choices(fixes))
    return FormError(str(error), "" if "; give --" in str(error) else kind.example or EXAMPLES[kind.name])


def list_fixes(source: Source, line_number: int, flags: TableFlags) -> list[Choice]:
    """Return the flags under which the line with an error would be no row, if it reads like something else."""
    above_count = bisect_left(source.lines, line_number, key=attrgetter("number"))
    below_count = len(source.lines) - above_count - 1
    if below_count < 0 or len(source.lines) < 2 or min(above_count, below_count) > MAX_SUGGESTED_SKIP:
        return []
    is_footer = below_count < above_count
    text = source.lines[above_count].text
    value_count, word_count = count_tokens(text)
    if min(above_count, below_count) and 2 * value_count > word_count:  # the rows beyond it would be lost too
        return []
    tokens = split_tokens(text)
    has_missing_value = text.rstrip(" ").endswith((",", ";", "\t")) or any(map(is_placeholder, tokens))
    may_be_lone_text = len(tokens) == 1 and not min(above_count, below_count)  # a spreadsheet pads a title
    if has_missing_value and not may_be_lone_text and not is_remark(text):
        return []
    neighbor = source.lines[above_count + (-1 if is_footer else 1)].text
    is_lone_label = len(tokens) == 1 and compare_label(tokens[0], [split_tokens(neighbor)])
    if is_lone_label or (value_count > 2 and not word_count and "." in text):  # these are no title and no count
        return []
    row_value_count, row_word_count = count_tokens(neighbor)
    is_whole_row = value_count >= max(1, row_value_count) and word_count >= row_word_count and not is_remark(text)
    if is_footer:
        fix = Choice(TableFlags(skip_footer=source.last_number - line_number + 1), "the table ends above that line")
        return [] if is_whole_row else [fix]
    fixes = []
    if flags.header is None and not (is_whole_row and any(map(is_number, tokens))):
        skip_rows = line_number - 1 if above_count else None
        fixes.append(Choice(TableFlags(skip_rows=skip_rows, header=True), "that line is the header"))
    if not is_whole_row:
        fixes.append(Choice(TableFlags(skip_rows=line_number), "the table starts below that line"))
    return fixes


def is_total_row(text: str) -> bool:
    return any(re.fullmatch(TOTAL_LABEL, token) for token in split_tokens(text)[:1])


def is_remark(text: str) -> bool:
    """Return whether text reads like a title, a footer or a row of totals."""
    return is_total_row(text) or is_sentence(text) or is_prose(text) or re.match(CAPTION, text) is not None
