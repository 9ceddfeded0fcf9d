"""The header and the columns of a table with one object on each line."""

import re
from collections import Counter
from itertools import groupby, pairwise

from ..flags import options
from ..streams import InputError, escape_controls, notes
from .extent import Table, format_items, get_cell, trim_cells
from .records import Record
from .values import is_number, is_placeholder, is_sequence, is_word, parse_integers

# A column with such a title identifies the objects, even if it has numbers.
ID_TITLE = re.compile(
    r"(?i:|#|id|index|idx|row ?names?|name|unnamed: \d+|.*[ _.]id|id[ _.].*|번호|이름|학번)|.*[a-z]I[Dd]"
)
NAME_TITLE = re.compile(
    r"(?i)country|nation|region|state|city|town|company|product|item|student|year|국가|지역|도시|구분"
)
YEARS = range(1900, 2101)
HEADER_ADVICE = "give --header or --no-header"


class Column:
    def __init__(self, position: int, title: str | None, texts: list[str], name: str) -> None:
        self.position = position  # the index in a record
        self.title = title  # None if the table has no header
        self.texts = texts
        self.name = name  # for messages: the title, or else "column 3"


def read_columns(table: Table) -> list[Column]:
    """Set table.header, and return the columns that are not blank."""
    while table.preamble and is_row_without_numbers(table.preamble[-1], table):
        table.rows.insert(0, table.preamble.pop())
    lengths = [len(row.cells) for row in table.rows]
    if table.is_aligned and (len(set(lengths[1:])) > 1 or lengths[0] > lengths[-1]):
        for row in table.rows:
            join_adjacent_words(row)
    width = Counter(len(trim_cells(row.cells)) for row in reversed(table.rows)).most_common(1)[0][0]
    if not table.is_aligned:  # the last column may be blank in most rows
        width = min(length for length in lengths if length >= width)
    find_header(table, width)
    table.check_row_count(len(table.rows))
    for row in table.rows:
        length = len(trim_cells(row.cells))
        if length > width or (length < width and table.is_aligned):
            cause = "is a value missing?" if length < width else "is a separator inside a name?"
            cause = "for a triangle of distances, give --table" if is_triangle(table.rows) else cause
            raise InputError(f"line {row.line} has {length} cells, but other rows have {width}; {cause}")
    cells = [row.cells[:width] + [""] * (width - len(row.cells)) for row in table.rows]
    titles = get_titles(table, cells)
    columns = []
    for index, (title, texts) in enumerate(zip(titles, zip(*cells, strict=True), strict=True)):
        if title or any(texts):
            columns.append(
                Column(index, title, list(texts), escape_controls(title or f"column {index + table.margin + 1}"))
            )
    return columns


def is_row_without_numbers(record: Record, table: Table) -> bool:
    """Return whether a line of the preamble is a row such as A,B,NaN, and not a header or a title."""
    last_cells = table.rows[-1].cells
    positions = [index for index, cell in enumerate(last_cells) if is_number(cell)]
    has_labels = all(get_cell(record, index) for index, cell in enumerate(last_cells) if is_word(cell))
    if not positions or not has_labels or len(record.cells) != len(last_cells):
        return False
    values = [record.cells[index] for index in positions]
    if all(value and is_placeholder(value) for value in values):
        return True
    # A blank, or a text such as "about 12", could also be in a header. So a real header must come before it.
    is_under_header = any(
        len(other.cells) == len(last_cells) and all(is_word(other.cells[index]) for index in positions)
        for other in table.preamble[:-1]
    )
    return is_under_header and all(is_placeholder(value) or has_separate_digits(value) for value in values)


def has_separate_digits(text: str) -> bool:
    """Return whether some word of text starts with a digit, as in "about 12" but not in x1."""
    return re.search(r"\b\d", text) is not None


def is_triangle(rows: list[Record]) -> bool:
    return len(rows) > 2 and all(abs(a.filled_count - b.filled_count) == 1 for a, b in pairwise(rows))


def join_adjacent_words(record: Record) -> None:
    """Join each run of words in an aligned record into one cell, such as New York."""
    runs = [
        (are_words, list(run))
        for are_words, run in groupby(record.cells, lambda cell: is_word(cell) and not cell[0].isdigit())
    ]
    record.cells[:] = [cell for are_words, run in runs for cell in ([" ".join(run)] if are_words else run)]


def find_header(table: Table, width: int) -> None:
    """Set table.header to a line of the preamble, the first row, or a comment as NumPy writes it."""
    if table.has_header is False:
        if table.preamble and table.preamble[-1].filled_count == width > 1:
            table.rows.insert(0, table.preamble.pop())
        return
    candidates = [
        record
        for record in table.preamble
        if len(trim_cells(record.cells)) > 1 or (width <= 2 and record is table.preamble[-1])
    ]
    if candidates and fits_as_header(candidates[-1], table, width):
        table.header = candidates[-1]
        # Under the header, pandas prints the name of the index on a line of its own. Elsewhere, that is a row.
        if not table.is_aligned:
            table.rows[:0] = [record for record in table.preamble if record.line > table.header.line]
    elif table.has_header or is_numeric_header(table, width):
        table.take_first_row_as_header()
    else:
        comments = [record for record in table.comments if record.line == table.rows[0].line - 1]
        table.header = next(
            (record for record in comments if len(record.cells) == width and all(map(is_word, record.cells))), None
        )


def fits_as_header(record: Record, table: Table, width: int) -> bool:
    """Return whether a line of the preamble is the header, and not a title."""
    wide_cells = re.split(r"\s{2,}", record.aligned_text.strip())  # pandas puts two spaces between titles
    if len(record.cells) > width and width - 1 <= len(wide_cells) <= width and len(wide_cells) > 1:
        record.cells[:] = wide_cells
    length = len(trim_cells(record.cells))
    if length == 1 < width:
        return bool(record.indent) and width == 2
    if table.is_aligned:
        return width - 1 <= length <= width and not any(map(is_number, record.cells))
    return width - 1 <= length <= max(len(row.cells) for row in table.rows)


def is_numeric_header(table: Table, width: int) -> bool:
    """Return whether a first row with numbers is a header. Raise InputError if it may be either."""
    first, *rest = table.rows
    if not rest:
        return False
    cells = trim_cells(first.cells)
    numbers, words = [cell for cell in cells if is_number(cell)], [cell for cell in cells if is_word(cell)]
    corner, later_cells = cells[0], [cell for row in rest[:50] for cell in row.cells if is_number(cell)]
    years = parse_integers(numbers)
    are_years = bool(years) and all(year in YEARS for year in years) and len(set(years)) == len(years)
    are_years = are_years and not all(
        cell.isdecimal() and len(cell) == 4 and int(cell) in YEARS for cell in later_cells
    )
    has_title_corner = not is_number(corner) and bool(ID_TITLE.fullmatch(corner) or NAME_TITLE.fullmatch(corner))
    has_word_above_numbers = any(
        is_word(cell) and all(is_number(get_cell(row, index)) for row in rest) for index, cell in enumerate(cells)
    )
    is_evenly_spaced = len(years) > 2 and len({b - a for a, b in pairwise(years)}) == 1
    if are_years and (has_title_corner or has_word_above_numbers or is_evenly_spaced):
        return True
    may_be_titles = False
    if is_sequence(numbers):  # as pandas prints or saves a frame with no titles
        lacks_corner = len(cells) == len(numbers) == width - 1
        if lacks_corner or (has_title_corner and (corner or numbers != ["1"])):
            return True
        counts_from_zero = numbers[0] == "0" and len(numbers) >= (2 if table.delimiter == "," else 3)
        may_be_titles = not words and (counts_from_zero or all("." in cell for cell in later_cells))
    counts = parse_integers(cells)
    if counts and counts[0] == len(rest) and counts[1:] in ([], [width]):
        if len(cells) != width:
            table.rows.pop(0)
            return False
        raise InputError(f"line {first.line} may be a count line or the first row of values; {HEADER_ADVICE}")
    if may_be_titles or (are_years and len(years) > 1) or (has_word_above_numbers and len(rest) > 1):
        raise InputError(
            f"line {first.line} ({format_items(cells)}) may be a header or the first row of values; {HEADER_ADVICE}"
        )
    return False


def get_titles(table: Table, cells: list[list[str]]) -> list[str | None]:
    """Return each column's title. R and pandas omit that of the first column."""
    width = len(cells[0])
    if not (header := table.header):
        return [None] * width
    titles: list[str | None] = [*header.cells[:width]]
    firsts = [row[0] for row in cells]
    if len(titles) == width - 1:
        has_first_labels = is_sequence(firsts) or all(map(is_word, firsts)) or header.indent > table.rows[0].indent
        if not has_first_labels and not any(is_number(row[-1]) for row in cells):
            return [*titles, ""]
        if not (has_first_labels or table.has_header):
            raise InputError(
                f"line {header.line} may be a title, or a header without the first column; {HEADER_ADVICE}"
            )
        return ["", *titles]
    if len(titles) < width:
        raise InputError(f"line {header.line}: expected a header of {width} titles, found {len(titles)}")
    return titles


def select_columns(table: Table, columns: list[Column]) -> list[Column]:
    """Return the columns that --columns names, by title or else by number."""
    selected = []
    arguments = options.get("columns", [])
    titles = {column.title for column in columns}
    names = [part for argument in arguments for part in ([argument] if argument in titles else argument.split(","))]
    for name in names:
        matches = [column for column in columns if column.title == name]
        matches = matches or [column for column in columns if (column.title or "").casefold() == name.casefold()]
        numbered = [column for column in columns if str(column.position + table.margin + 1) == name]
        matches = matches or numbered
        if len(matches) != 1 or matches[0] in selected:
            choices = format_items([column.name for column in columns])
            raise InputError(f"--columns: expected one of {choices} or a number, each once, found {name!r}")
        selected += matches
    return selected


def report_skipped_columns(columns: list[Column], chosen: list[Column]) -> None:
    if skipped := [column.name for column in columns if column not in chosen]:
        notes.append(f"skipped {format_items(skipped)}")
