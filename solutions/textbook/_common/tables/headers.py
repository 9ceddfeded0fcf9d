"""Sniffing whether a line is the header."""

import re
from itertools import pairwise

from .cells import get_cell, get_indent, join_words, split_cells, split_header, split_sample_cells, trim_cells
from .layout import WHITESPACE, Kind, Line, Source
from .row_classifier import RowShape, compare_label, is_prose, is_sentence, is_value
from .titles import is_label_title, is_name_title, is_usual_title, is_weight_title
from .values import is_number, is_sequence, is_word, parse_integers, parse_plain_numbers, resembles_number

MIN_ORDERED_TITLE_COUNT = 6  # one row of values in 720 has that many in order
YEARS = range(1900, 2101)


def has_usual_titles(titles: list[str], kind: Kind) -> bool:
    if titles[-2:] in (["x"], ["x", "y"], ["y", "z"]):
        return True
    return is_usual_title(titles[0], kind) or is_weight_title(titles[-1])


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
        is_title = shape.is_caption(line) or (is_sentence(line.text) and is_prose(line.text) and "  " not in line.text)
        return width - 1 <= len(titles) <= width and not is_title
    return max(shape.value_indices, default=0) <= len(titles) <= shape.width + 1


def is_header_of_words(line: Line, shape: RowShape, rows: list[Line]) -> bool:
    """Return whether line fits as the header and has no number above the values, so that 100m is a title.

    Above a single column of values, 1O may be a typo. The other titles must then be usual ones.
    """
    if not fits_as_header(line, shape, rows):
        return False
    titles = split_header(line, shape.delimiter, shape.width)
    indices = shape.value_indices
    if shape.width is None:
        indices = list(range(len(trim_cells(titles))))
    elif len(titles) == shape.width - 1 and (get_indent(line) > get_indent(rows[0]) or is_label_title(titles[0])):
        titles.insert(0, "")
    if not get_cell(titles, 0):  # the corner may be blank above an index
        indices = [index for index in indices if index]
    values = [get_cell(titles, index) for index in indices]
    if not all(values) or any(map(is_number, values)):
        return False
    if shape.width is None:
        return len(values) > 1 and all(map(is_word, values))
    word_count = sum(map(is_word, values))
    others = [title for index, title in enumerate(titles) if index not in indices]
    if compare_label(get_cell(titles, 0), shape.rows):  # as in A,5km,3km above B and C
        return False
    has_usual_others = bool(others) and all(is_name_title(title, shape.kind) for title in others)
    return word_count > 1 or (word_count == 1 and has_usual_others)


def join_title_words(words: list[str], labels: list[str]) -> list[str]:
    """Return the titles in a matrix's header whose labels have spaces, as New York does. Other words form one title."""
    max_word_count = max(label.count(" ") for label in labels) + 1
    known = set(labels)
    titles: list[str] = []
    index = 0
    while max_word_count > 1 and index < len(words):
        counts = range(max_word_count, 0, -1)
        count = next((count for count in counts if " ".join(words[index : index + count]) in known), 1)
        title = " ".join(words[index : index + count])
        if titles and titles[-1] and known.isdisjoint([title, titles[-1]]):
            title = f"{titles.pop()} {title}"
        titles.append(title)
        index += count
    return titles if titles and len(known.difference(titles)) <= 1 < len(titles) else words


def fits_as_matrix_header(line: Line, titles: list[str], shape: RowShape, rows: list[Line]) -> bool:
    if len(titles) < 2 and not get_indent(line):
        return False
    if shape.delimiter != WHITESPACE:
        return len(titles) - titles.count("") >= len(rows) / 2
    if shape.is_caption(line) and len(re.findall(r"\d++", line.text)) < len(rows):
        return False
    labels = list_row_labels(rows, shape.delimiter)
    titles = join_title_words(titles, labels)
    if titles[-len(labels) :] == labels:
        return True
    if not len(rows) <= len(titles) <= len(rows) + 2:
        return False
    if get_indent(line) > get_indent(rows[0]):
        return True
    if not all(map(is_word, labels)):
        width = max(len(split_cells(row, WHITESPACE)) for row in (rows[0], rows[-1]))
        return len(titles) <= max(width, len(rows)) and not is_prose(line.text)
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
    cells = trim_cells(shape.split_row(line))
    is_marked = is_above_rule(line, rows[0], source)
    if shape.width is None:
        is_header = classify_matrix_header(trim_cells(split_cells(line, shape.delimiter)), rows, shape)
        return is_header or (None if is_marked else is_header)
    other_rows = [row for row in shape.rows if row[: len(cells)] != cells] or shape.rows
    numbers = list(filter(is_number, cells))
    labels = {index: cell for index, cell in enumerate(cells) if not is_number(cell)}
    are_titles = are_unlike_values(numbers, other_rows)
    has_title_order = are_titles or is_increasing(numbers)
    is_short = len(cells) == shape.width - 1 and not labels
    if labels == {0: ""} or (is_short and get_indent(line) > 0):
        has_index = is_word(other_rows[-1][0]) or is_sequence([row[0] for row in other_rows[:9]])
        is_default = is_sequence(numbers) and numbers != ["1"]  # as pandas writes a frame with no titles
        return True if is_default or are_titles or (has_index and has_title_order and not is_short) else None
    if is_marked:
        return True if are_titles or is_sequence(numbers, range(1)) else None
    if shape.kind is Kind.EDGES:  # 0 1 2 is a usual first edge, but pandas writes that header with commas
        return None if (shape.delimiter == "," and is_sequence(cells, range(1))) or is_short else False
    for index, label in labels.items():
        is_like_labels = compare_label(label, other_rows, index)
        if is_like_labels or any(row[index : index + 1] == [label] for row in other_rows):
            return None if are_titles and len(other_rows) > 3 else False  # fewer rows may differ by chance
        if label and is_label_title(label):
            if len(numbers) > 1 and (are_titles or is_sequence(numbers)):
                return True
            return None if len(numbers) > 1 or are_titles or is_sequence(numbers) else False
        starts_like_titles = len(numbers) > 2 and numbers[0] in ("0", "1")
        if has_title_order and (is_like_labels is False or starts_like_titles):
            return None
    is_default = is_sequence(numbers, range(1)) and len(numbers) > 1 and (shape.delimiter == "," or len(numbers) > 2)
    return None if are_titles or is_default or (is_short and is_sequence(numbers)) else False


def is_increasing(numbers: list[str]) -> bool:
    values = parse_plain_numbers(numbers) or []
    return len(values) > 1 and all(a < b for a, b in pairwise(values))


def are_unlike_values(numbers: list[str], rows: list[list[str]]) -> bool:
    """Return whether numbers are ordered integers, as the titles 0, 6, 12 are, and the values in rows are not."""
    integers = parse_integers(numbers)
    steps = {b - a for a, b in pairwise(integers)}
    if not integers or 0 in steps or len({step > 0 for step in steps}) > 1:
        return False
    values = [list(filter(is_number, row)) for row in rows]
    if all(map(is_year, numbers)):
        return not all(is_year(value) for row in values for value in row)
    if min(steps, default=1) < 0 or (len(integers) == 1 and integers != [0]):
        return False
    if not any(value.lstrip("-").isdecimal() for row in values for value in row):
        return True
    if len(integers) >= MIN_ORDERED_TITLE_COUNT and not any(map(is_increasing, values)):
        return True
    is_even = len(integers) > 2 and len(steps) == 1 and integers[0] in (0, *steps) and steps != {1}
    return is_even and not any(len({b - a for a, b in pairwise(parse_integers(row))}) == 1 for row in values)


def is_year(text: str) -> bool:
    return len(text) == 4 and text.isdecimal() and int(text) in YEARS


def classify_matrix_header(cells: list[str], rows: list[Line], shape: RowShape) -> bool | None:
    corner = get_cell(cells, 0)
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
