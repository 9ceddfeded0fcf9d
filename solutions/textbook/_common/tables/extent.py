"""Finding a table's rows of data between its titles and its footers."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import groupby
lazy from typing import Any

from ..flags import options
from ..streams import InputError, escape_controls, notes, read_input
from .records import WHITESPACE, Record, split_records
from .values import is_number, is_placeholder, is_word, parse_integers, parse_number

MAX_INPUT_LENGTH = 60_000_000  # characters
MAX_PREAMBLE_LENGTH = 100  # records
MAX_LISTED_ITEMS = 6
TITLE_START = re.compile(
    r"(?i)(?:table|exercise|problem|question|example|figure|chapter|homework|표|문제|연습|예제)\s*\d"
)
SPACED_NUMBER = re.compile(r"\d{1,3}(?: \d{3})++(?:[.,]\d+)?")  # it is refused later, with its column
REMARK_START = re.compile(r"\[\d+ rows x |\*|[^\W\d][\w ]*+: *+[^\W\d]")


class Table:
    """Records, divided into a preamble and rows. Later stages move records between the two, and set the header."""

    def __init__(self, max_row_count: int, normalize: Callable[[str], str] = str) -> None:
        self.text = normalize(read_input(options.get("file"), MAX_INPUT_LENGTH))
        records, self.delimiter, self.comments = split_records(self.text, max_row_count)
        self.max_row_count = max_row_count
        self.line_numbers = {record.line for record in records + self.comments}
        self.header: Record | None = None
        self.has_header: bool | None = options.get("header")  # None if no flag says
        start = find_first_row(records)
        if start is None:
            raise InputError("expected a table with numbers, found " + ("only text" if records else "an empty input"))
        end = len(records)
        while is_footer(records[end - 1]) and end > start + 1:
            end -= 1
        self.preamble, self.rows = records[:start], records[start:end]
        self.remove_blank_columns()

    def remove_blank_columns(self) -> None:
        """Remove the columns on the left that are blank from the last line of the preamble on."""
        records = [record for record in self.preamble[-1:] if record.filled_count > 1] + self.rows
        self.margin = min(next(i for i, cell in enumerate(record.cells) if cell) for record in records)
        for record in self.preamble + self.rows if self.margin else []:
            if not any(record.cells[: self.margin]):
                del record.cells[: self.margin]

    @property
    def is_aligned(self) -> bool:
        """Whether whitespace separates the cells, so that a blank cell is invisible."""
        return self.delimiter == WHITESPACE

    def create_error(self, line: int, index: int, message: str) -> InputError:
        """Return the error for the cell at index, which counts from 0 and excludes the margin."""
        return InputError(f"line {line}, column {index + self.margin + 1}: {message}")

    def parse_cell(self, record: Record, index: int, is_exact: bool = False) -> Any:
        try:
            return parse_number(get_cell(record, index), is_exact)
        except ValueError as error:
            raise self.create_error(record.line, index, str(error)) from None

    def take_first_row_as_header(self) -> None:
        self.header = self.rows.pop(0)
        if not self.rows:
            raise InputError(f"expected rows of numbers below line {self.header.line}")

    def check_row_count(self, count: int) -> None:
        if count > self.max_row_count:
            raise InputError(f"the table has {count} rows; the limit is {self.max_row_count}")

    def report_reading(self, summary: str, used_lines: tuple[int, ...] = ()) -> None:
        """Put first in notes what was read, and which lines were skipped."""
        header_lines = [self.header.line] if self.header else []
        skipped = sorted(self.line_numbers.difference(header_lines, used_lines, (row.line for row in self.rows)))
        parts = [f"read {summary} from {format_line_ranges(range(self.rows[0].line, self.rows[-1].line + 1))}"]
        parts += [f"the header is line {line}" for line in header_lines]
        parts += [f"skipped {format_line_ranges(skipped)}"] if skipped else []
        notes[:0] = parts


def get_cell(record: Record, index: int) -> str:
    return record.cells[index] if index < len(record.cells) else ""


def trim_cells(cells: list[str]) -> list[str]:
    """Return cells without the blank ones at the end."""
    end = len(cells)
    while end and not cells[end - 1]:
        end -= 1
    return cells[:end]


def has_values(record: Record) -> bool:
    """Return whether record has a number, or only markers such as NA and - after its label."""
    if any(is_number(cell) or SPACED_NUMBER.fullmatch(cell) for cell in record.cells):
        return True
    return any(cell and is_placeholder(cell) for cell in record.cells) and not any(map(is_word, record.cells[1:]))


def is_sentence(record: Record) -> bool:
    """Return whether record reads as a title although it has a number, such as "Distances between 5 towns"."""
    word_count = sum(map(is_word, record.cells))
    is_wordy = word_count >= 3 and word_count > 2 * (record.filled_count - word_count)
    return bool(record.aligned_text) and bool(is_wordy or TITLE_START.match(record.aligned_text.strip()))


def find_first_row(records: list[Record]) -> int | None:
    """Return the index of the first record with data, or None. Titles, headers and a count line come before it."""
    candidates = [index for index, record in enumerate(records[:MAX_PREAMBLE_LENGTH]) if has_values(record)]
    if not candidates:
        return None
    typical_row = records[(candidates[0] + len(records)) // 2]
    for index in candidates[:-1]:
        record, later = records[index], records[index + 1 :]
        if not (is_title(record, typical_row) or is_count_line(record, later) or is_metadata(record, later)):
            return index
    return candidates[-1]


def is_title(record: Record, typical_row: Record) -> bool:
    """Return whether record is a sentence whose layout differs from that of typical_row."""
    if not is_sentence(record):
        return False
    if sum(map(is_number, record.cells)) != sum(map(is_number, typical_row.cells)):
        return True
    return not is_sentence(typical_row) and is_word(record.cells[-1]) != is_word(typical_row.cells[-1])


def is_count_line(record: Record, later: list[Record]) -> bool:
    """Return whether record is one integer that counts the later rows, which may have a header."""
    counts = parse_integers(trim_cells(record.cells))
    if len(counts) != 1 or all(other.filled_count == 1 for other in later[:MAX_PREAMBLE_LENGTH]):
        return False
    row_count = sum(not is_footer(other) for other in later)
    return 1 < counts[0] <= row_count <= counts[0] + 1


def is_metadata(record: Record, later: list[Record]) -> bool:
    """Return whether record is a line such as "Updated,2020" above a wider header."""
    if not is_word(record.cells[0]):
        return False
    for other in later[:MAX_PREAMBLE_LENGTH][:-1]:
        if len(other.cells) > 1 and not has_values(other):
            return other.filled_count > 1 and record.filled_count < len(other.cells)
        if other.filled_count > 2:
            break
    return False


def is_footer(record: Record) -> bool:
    """Return whether record is a remark such as "Source: ...". A name without values is not one."""
    text = " ".join(filter(None, record.cells))
    if REMARK_START.match(text):
        # Spaces split a remark into cells, so a number may be in its middle.
        value_cells = record.cells[-1:] if record.aligned_text else record.cells
        if not any(map(is_number, value_cells)):
            return True
    is_one_text = record.filled_count == 1 or bool(record.aligned_text)
    return is_one_text and len(text.split()) >= 3 and not has_values(record)


def join_leading_words(record: Record) -> None:
    """Join the words that start an aligned record into one label, such as New York."""
    count = next(
        (index for index, cell in enumerate(record.cells) if not is_word(cell) or cell[0].isdigit()), len(record.cells)
    )
    if count > 1:
        record.cells[:count] = [" ".join(record.cells[:count])]


def make_names_unique(names: list[str]) -> list[str]:
    """Return printable names. A repeated one gets its object's number, as in setosa#7, and a blank one only that."""
    names = [escape_controls(name) or str(number) for number, name in enumerate(names, 1)]
    counts = Counter(names)
    return [name if counts[name] == 1 else f"{name}#{number}" for number, name in enumerate(names, 1)]


def format_items(items: list[str]) -> str:
    more = f" and {len(items) - MAX_LISTED_ITEMS} more" if len(items) > MAX_LISTED_ITEMS else ""
    return ", ".join(items[:MAX_LISTED_ITEMS]) + more


def format_line_ranges(lines: Sequence[int]) -> str:
    """Return a text such as "lines 1-3, 9"."""
    runs = [[line for _, line in run] for _, run in groupby(enumerate(lines), lambda pair: pair[1] - pair[0])]
    ranges = [f"{run[0]}-{run[-1]}" if run[0] != run[-1] else str(run[0]) for run in runs]
    return f"{'line' if lines[0] == lines[-1] else 'lines'} {format_items(ranges)}"
