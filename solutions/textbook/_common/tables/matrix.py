"""The header, the labels and the layout of a table with a row and a column for each object."""

import re

from ..streams import InputError
from .extent import TITLE_START, Table, join_leading_words, make_names_unique, trim_cells
from .records import Record
from .values import is_number, is_placeholder, is_sequence, is_word, parse_number

GENERIC_LABEL = re.compile(r"\[(\d+)\]|[VX]?(\d+)")  # as R and pandas number rows and columns


class MatrixRow:
    def __init__(self, line: int, cells: list[str], shift: int, omitted_index: int | None = None) -> None:
        self.line = line
        self.cells = cells  # one for each object; blank where the layout omits it
        self.shift = shift  # from an index in cells to the index in the record
        self.omitted_index = omitted_index  # a cell in the middle that the record lacks

    def get_record_index(self, index: int) -> int:
        return max(0, index + self.shift - (self.omitted_index is not None and index > self.omitted_index))


class LabeledRow:
    def __init__(self, line: int, label: str, cells: list[str], shift: int) -> None:
        self.line = line
        self.label = label
        self.cells = cells
        self.shift = shift


def read_matrix(table: Table, diagonal: float | None) -> tuple[list[str], list[MatrixRow]]:
    """Return the objects' names and a full square of cells.

    diagonal is the usual value there, if the matrix is symmetric. With None, no triangle is accepted.
    """
    for record in table.rows if table.is_aligned else []:
        join_leading_words(record)
    find_header(table, diagonal)
    rows = split_labels(table)
    names = match_labels(table, rows, may_be_triangle=diagonal is not None)
    table.check_row_count(len(rows))
    names = [re.sub(r"^\[(\d+)\]$", r"\1", name) for name in names]
    return make_names_unique(names), expand_rows(table, rows, may_be_triangle=diagonal is not None)


def find_header(table: Table, diagonal: float | None) -> None:
    """Set table.header. Move to table.rows each label without values that the extent left in the preamble."""
    preamble = table.preamble
    label_rows: list[Record] = []
    while preamble and preamble[-1].filled_count == 1 and is_word(preamble[-1].cells[0]):
        label_rows.insert(0, preamble.pop())
    if table.has_header is not False and preamble and is_header_text(preamble[-1], table, len(label_rows)):
        table.header = preamble.pop()
        titles = [title.casefold() for title in table.header.cells]
        # Under the header, pandas prints the name of the index on a line of its own.
        table.rows[:0] = [
            row
            for row in label_rows
            if not table.is_aligned or any(is_abbreviation(title, row.cells[0]) for title in titles)
        ]
    elif table.has_header or (table.has_header is None and is_numeric_header(table)):
        table.take_first_row_as_header()
    elif label_rows and diagonal is not None and lacks_first_row(table.rows, diagonal):
        table.rows.insert(0, label_rows[-1])


def is_header_text(record: Record, table: Table, label_row_count: int) -> bool:
    """Return whether a line of the preamble is the header, and not a title."""
    if not table.is_aligned:
        return len(trim_cells(record.cells)) > 1 and record.filled_count >= len(table.rows) / 2
    if len(TITLE_START.findall(record.aligned_text)) == 1:  # several, as in "example1 example2", are labels
        return False
    row_count, labels = len(table.rows), [row.cells[0] for row in table.rows]
    if " ".join(record.cells).endswith(" ".join(labels)) and any(" " in label for label in labels):
        record.cells[:] = labels  # such as New York, with no quotes
        return True
    fits_width = row_count <= len(record.cells) <= row_count + label_row_count + 1
    if fits_width and all(map(is_word, labels)):  # a title may have as many words by chance
        match_count = sum(any(is_abbreviation(title, label) for label in labels) for title in record.cells)
        return 2 * match_count >= len(record.cells) or all(map(is_number, record.cells[1:])) or record.indent > 0
    return fits_width and not any(map(is_number, record.cells))


def is_numeric_header(table: Table) -> bool:
    """Return whether a first row of numbers has the labels of the columns."""
    first, *rest = table.rows
    has_corner = not is_number(first.cells[0])
    labels, row_labels = trim_cells(first.cells)[has_corner:], [row.cells[0] for row in rest]
    if len(labels) != len(rest) or len(rest) < 2:
        return False
    if not has_corner:
        return (is_sequence(labels) and max(row.filled_count for row in rest) >= len(rest)) or (
            labels == row_labels and len(rest[-1].cells) > len(rest)
        )
    if is_word(first.cells[0]):
        return labels == row_labels
    # A blank corner may also be a blank diagonal, in which case the first row equals the first column too.
    if any(row.cells[index:][:1] not in ([], [first.cells[0]]) for index, row in enumerate(rest, 1)):
        return not first.cells[0] and (labels == row_labels or is_sequence(labels))
    if is_sequence(labels) and labels == row_labels:
        raise InputError(f"line {first.line} may be a header or the first row of values; give --header or --no-header")
    return False


def lacks_first_row(rows: list[Record], diagonal: float) -> bool:
    """Return whether rows are a labeled lower triangle with no diagonal, whose first row is the label above."""
    cells = [trim_cells(row.cells) for row in rows]
    if any(len(row) != index + 2 or not is_word(row[0]) for index, row in enumerate(cells)):
        return False
    last_cells = {row[-1] for row in cells}
    is_diagonal = all(
        is_placeholder(cell) or (is_number(cell) and abs(parse_cell_or_zero(cell) - diagonal) < 1e-5)
        for cell in last_cells
    )
    return not (is_diagonal or (diagonal and len(last_cells) == 1 < len(rows)))


def parse_cell_or_zero(text: str) -> float:
    try:
        return float(parse_number(text))
    except ValueError:  # it is reported later, with its column
        return 0


def split_labels(table: Table) -> list[LabeledRow]:
    """Separate the labels in the first or the last column, if any, from the values."""
    n, header = len(table.rows), table.header
    trimmed = [trim_cells(row.cells) for row in table.rows]
    firsts, lasts = [cells[0] for cells in trimmed], [cells[-1] for cells in trimmed]
    word_count = sum(map(is_word, firsts))
    if all(map(is_word, lasts)) and word_count <= 1 and not all(cell[0].isdigit() for cell in lasts) and word_count < n:
        if header and header.filled_count > n:
            header.cells[:] = trim_cells(header.cells)[:-1]
        return [LabeledRow(row.line, cells[-1], cells[:-1], 0) for row, cells in zip(table.rows, trimmed, strict=True)]
    has_spare_column = max(map(len, trimmed)) == n + 1
    titles = trim_cells(header.cells) if header else []
    are_titles = header is not None and (firsts == titles[-n:] or firsts[:-1] == titles[-n:][1:])
    are_numbered = is_sequence(firsts, range(3) if header else range(2))
    are_below_corner = not table.is_aligned and len(titles) == n + 1 > 2
    has_labels = (
        2 * word_count > n
        or (has_spare_column and (word_count > 0 or are_numbered or are_titles))
        or (are_below_corner and are_titles)
    )
    if has_labels:
        return [LabeledRow(row.line, row.cells[0], row.cells[1:], 1) for row in table.rows]
    return [LabeledRow(row.line, "", row.cells, 0) for row in table.rows]


def is_abbreviation(first: str, second: str) -> bool:
    """Return whether the shorter text is a subsequence of the longer, with its first letter: NY and New York."""
    shorter, longer = sorted([first.casefold().rstrip("."), second.casefold().rstrip(".")], key=len)
    letters = iter(longer)
    return shorter[:1] == longer[:1] and all(letter in letters for letter in shorter)


def is_generic(labels: list[str]) -> bool:
    """Return whether labels only number the rows or the columns."""
    matches = [GENERIC_LABEL.fullmatch(label) for label in labels]
    return is_sequence([match[1] or match[2] if match else "" for match in matches])


def match_labels(table: Table, rows: list[LabeledRow], may_be_triangle: bool) -> list[str]:
    """Return the names. Insert in rows the first or last row that a triangle with no diagonal omits."""
    labels = [row.label for row in rows]
    if not (header := table.header):
        return labels
    titles = trim_cells(header.cells)
    is_indented = header.indent >= table.rows[0].indent + len(labels[0]) > 0
    may_have_corner = any(labels) and not is_indented and (not table.is_aligned or len(titles) > len(rows))
    if titles[:1] == [""] or (may_have_corner and has_corner(titles, rows)):
        titles = titles[1:]
    if may_be_triangle and any(labels) and titles != labels:
        if titles[1:] in (labels, labels[:-1]) and len(trim_cells(rows[0].cells)) <= 1:
            rows.insert(0, LabeledRow(header.line, titles[0], [], 1))
            return [titles[0], *labels]
        if titles[:-1] in (labels, labels[1:]):
            shift = len(labels) + 1 - len(titles)  # the header may omit the first column
            if "" in trim_cells(rows[-1].cells):
                rows[:] = [LabeledRow(row.line, row.label, [""] * shift + row.cells, 1 - shift) for row in rows]
            rows.append(LabeledRow(rows[-1].line, titles[-1], [], 1))
            return [*labels, titles[-1]]
    if len(titles) != len(rows):
        raise InputError(
            f"line {header.line}: expected a header of {len(rows)} labels, one for each row, found {len(titles)}"
        )
    if not any(labels) or (is_generic(labels) and not any(map(is_number, titles))):
        return titles
    check_titles(table, header, titles, labels)
    return labels


def has_corner(titles: list[str], rows: list[LabeledRow]) -> bool:
    """Return whether the first title belongs to the column of labels. In a triangle, it may name an omitted row."""
    if len(titles) != len(rows) + 1:
        return False
    is_triangle = [len(trim_cells(row.cells)) for row in rows] == list(range(1, len(rows) + 1))
    last_cells = [cell for row in rows for cell in trim_cells(row.cells)[-1:]]
    has_diagonal = len({cell if parse_cell_or_zero(cell) > 1e-5 else "" for cell in last_cells}) == 1
    return titles[:-1] != [row.label for row in rows] and (has_diagonal or not is_triangle)


def check_titles(table: Table, header: Record, titles: list[str], labels: list[str]) -> None:
    """Raise InputError if the columns may be in another order than the rows."""
    known = {label.casefold() for label in labels}
    offset = len(trim_cells(header.cells)) - len(titles)
    for index, (title, label) in enumerate(zip(titles, labels, strict=True)):
        if title.casefold() in known and title.casefold() != label.casefold():
            raise table.create_error(
                header.line, index + offset, f"expected {label!r}, as the rows have that order, found {title!r}"
            )
    if table.has_header or is_generic(titles):
        return
    for index, (title, label) in enumerate(zip(titles, labels, strict=True)):
        if not is_abbreviation(title, label):
            problem = f"the column {title!r} may be the row {label!r} or another one"
            raise table.create_error(
                header.line, index + offset, f"{problem}; fix the labels, or give --header if the order is the same"
            )


def expand_rows(table: Table, rows: list[LabeledRow], may_be_triangle: bool) -> list[MatrixRow]:
    """Put each cell in its column. Blank cells keep their positions; otherwise the rows' lengths show the layout."""
    n, trimmed = len(rows), [trim_cells(row.cells) for row in rows]
    lengths = list(map(len, trimmed))
    # For each layout, the first column and the length of row i.
    layouts = {"a square": [(0, n)] * n}
    if may_be_triangle:
        layouts["a lower triangle"] = [(0, i + 1) for i in range(n)]
        layouts["an upper triangle"] = [(i, n - i) for i in range(n)]
        layouts["a lower triangle with no diagonal"] = [(0, i) for i in range(n)]
        layouts["an upper triangle with no diagonal"] = [(i + 1, n - i - 1) for i in range(n)]
        layouts["a square with no diagonal"] = [(0, n - 1)] * n
    name = max(
        layouts,
        key=lambda name: sum(length == actual for (_, length), actual in zip(layouts[name], lengths, strict=True)),
    )
    fits = [length for _, length in layouts[name]] == lengths and not any("" in cells for cells in trimmed)
    has_blanks = any("" in row.cells for row in rows)
    expanded = []
    for i, (row, cells, (start, length)) in enumerate(zip(rows, trimmed, layouts[name], strict=True)):
        if len(cells) > n or (len(cells) != length and not has_blanks):
            raise InputError(f"line {row.line} has {len(cells)} values, but {name} of {n} rows needs {length} there")
        if fits and name == "a square with no diagonal":
            expanded.append(MatrixRow(row.line, [*cells[:i], "", *cells[i:]], row.shift, i))
        else:
            start = start if fits else 0
            expanded.append(
                MatrixRow(row.line, [""] * start + cells + [""] * (n - start - len(cells)), row.shift - start)
            )
    return expanded
