"""Sniffing whether a line is the header."""

import re
from itertools import pairwise

from .cells import get_cell, get_indent, join_words, split_cells, split_header, split_sample_cells, trim_cells
from .layout import WHITESPACE, Kind, Line, Source
from .row_classifier import PROSE, RowShape, is_value
from .values import is_number, is_sequence, is_word, parse_integers, resembles_number

# A column with such a title identifies the objects, even if it has numbers.
ID_TITLE = r"(?i:|#|id|index|idx|row ?names?|name|unnamed: \d+|.*[ _.]id|id[ _.].*|번호|이름|학번)|.*[a-z]I[Dd]"
LABEL_TITLE = (
    r"(?i)(?:country|nation|region|state|city|town|company|product|item|student|year|key|word|letter|label|point)s?"
    r"|from|source|국가|지역|도시|구분"
)
WEIGHT_TITLE = r"(?i)(?:weight|cost|length|distance|dist|similarity|w|가중치|비용|거리)\b.*"
VALUE_TITLE = r"(?i)count|value|freq.*|prob.*|빈도|확률"
YEARS = range(1900, 2101)


def is_label_title(text: str) -> bool:
    return bool(re.fullmatch(ID_TITLE, text) or re.fullmatch(LABEL_TITLE, text))


def has_usual_titles(titles: list[str]) -> bool:
    if is_label_title(titles[0]) or titles[-2:] in (["x"], ["x", "y"], ["y", "z"], ["p", "q"]):
        return True
    return bool(re.fullmatch(WEIGHT_TITLE, titles[-1]) or re.fullmatch(VALUE_TITLE, titles[-1]))


def is_above_rule(line: Line, next_line: Line, source: Source) -> bool:
    """Return whether Markdown's rule marks line as the header. A grid has a rule below every row."""
    return line.number + 1 in source.rule_numbers and next_line.number + 1 not in source.rule_numbers


def fits_as_header(line: Line, shape: RowShape, rows: list[Line]) -> bool:
    """Return whether a line of words has a title for each column, except perhaps the first."""
    titles = trim_cells(split_header(line, shape.delimiter, shape.width))
    if shape.width is None:
        return fits_as_matrix_header(line, titles, shape, rows)
    width = max(len(trim_cells(row)) for row in shape.rows)
    if len(titles) == 1 < width:
        return width == 2 and get_indent(line) > 0
    if shape.delimiter == WHITESPACE:
        return width - 1 <= len(titles) <= width and not shape.is_caption(line)
    return max(shape.value_indices, default=0) <= len(titles) <= shape.width + 1


def fits_as_matrix_header(line: Line, titles: list[str], shape: RowShape, rows: list[Line]) -> bool:
    if len(titles) < 2 and not get_indent(line):
        return False
    if shape.delimiter != WHITESPACE:
        return len(titles) - titles.count("") >= len(rows) / 2
    if shape.is_caption(line) and len(re.findall(r"\d++", line.text)) < len(rows):
        return False
    labels = list_row_labels(rows, shape.delimiter)
    if " ".join(titles).endswith(" ".join(labels)):  # a label may have spaces, as New York does
        return True
    if not len(rows) <= len(titles) <= len(rows) + 2:
        return False
    if get_indent(line) > get_indent(rows[0]):
        return True
    if not all(map(is_word, labels)):
        width = max(len(split_cells(row, WHITESPACE)) for row in (rows[0], rows[-1]))
        return len(titles) <= max(width, len(rows)) and not re.search(PROSE, line.text)
    known = {label.casefold() for label in labels}  # a title may have as many words by chance
    match_count = sum(
        title.casefold() in known or any(is_abbreviation(title, label) for label in labels[index - 1 : index + 2])
        for index, title in enumerate(titles, 1)
    )
    return 2 * match_count >= len(titles)


def list_row_labels(rows: list[Line], delimiter: str) -> list[str]:
    """Return the first cell of each row of a matrix."""
    labels = []
    for row in rows:
        cells = split_sample_cells(row, delimiter)[:9]
        labels.append(get_cell(join_words(cells) if delimiter == WHITESPACE else cells, 0))
    return labels


def is_abbreviation(first: str, second: str) -> bool:
    """Return whether the shorter text is a subsequence of the longer, with its first letter: NY and New York."""
    shorter, longer = sorted([first.casefold().rstrip("."), second.casefold().rstrip(".")], key=len)
    letters = iter(longer)
    return shorter[:1] == longer[:1] and all(letter in letters for letter in shorter)


def classify_numeric_header(line: Line, rows: list[Line], shape: RowShape, source: Source) -> bool | None:
    """Return True if the numbers in line can only be titles, False if they are values, and None if they may be either.

    rows are the lines below it.
    """
    if not rows:
        return False
    cells = trim_cells(split_cells(line, shape.delimiter))
    is_marked = is_above_rule(line, rows[0], source)
    if shape.width is None:
        is_header = classify_matrix_header(cells, rows, shape)
        return is_header or (None if is_marked else is_header)
    has_corner = not is_number(cells[0])
    numbers = cells[1:] if has_corner else cells
    is_titled = has_corner and is_label_title(cells[0])
    values = [cell for row in shape.rows if row[: len(cells)] != cells for cell in row if is_number(cell)]
    are_years = are_distinct_years(numbers) and not all(map(is_year, values))
    if is_sequence(numbers) or are_years:
        has_blank_corner = not cells[0] or (len(cells) == shape.width - 1 and get_indent(line) > 0)
        if has_blank_corner and numbers != ["1"]:  # as pandas prints or saves a frame with no titles
            return True
        if is_marked and (numbers[0] == "0" or are_years):
            return True
        if is_titled and cells[0] and len(numbers) > 1:
            return True
        if is_titled or (are_years and shape.kind is not Kind.EDGES) or len(cells) == shape.width - 1:
            return None
    if is_marked or (cells[0] and is_titled and any(map(is_year, cells))):
        return None
    if not is_sequence(cells, range(1)):
        return False
    if shape.delimiter == "," and len(cells) > 1:  # pandas's default format, without the index
        return None
    if shape.kind is not Kind.EDGES and (len(cells) > 2 or all("." in value for value in values)):
        return None
    return False


def is_year(text: str) -> bool:
    return len(text) == 4 and text.isdecimal() and int(text) in YEARS


def are_distinct_years(texts: list[str]) -> bool:
    years = parse_integers(texts)
    is_monotonic = len({a < b for a, b in pairwise(years)}) < 2
    return bool(years) and all(map(is_year, texts)) and len(set(years)) == len(years) and is_monotonic


def classify_matrix_header(cells: list[str], rows: list[Line], shape: RowShape) -> bool | None:
    corner = cells[0]
    titles = cells if is_number(corner) else cells[1:]
    if len(titles) != len(rows) or len(rows) < 2:
        return False
    labels = list_row_labels(rows, shape.delimiter)
    if is_number(corner):  # then the first row of a square would have one more value
        return is_sequence(titles) or (titles == labels and len(split_cells(rows[-1], shape.delimiter)) > len(rows))
    if not (titles == labels or (is_sequence(titles) and not any(map(is_word, labels)))):
        return not corner and is_sequence(titles)
    if is_value(corner) or resembles_number(corner) or len(corner) == 1:
        return False
    # A blank corner may be a blank on the diagonal. The first row of a symmetric matrix equals its first column too.
    has_blank_diagonal = not get_cell(split_cells(rows[0], shape.delimiter), 1)
    if corner or (is_sequence(titles) and not has_blank_diagonal):
        return True
    return False if has_blank_diagonal and not is_sequence(titles) else None
