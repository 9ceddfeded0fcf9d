"""Sniffing which lines are rows, and which is the header."""

import re

from .cells import SAMPLE_PART_SIZE, split_cells, split_header, split_sample_cells, trim_cells
from .headers import fits_as_header, has_usual_titles, is_above_rule, is_header_of_words
from .layout import WHITESPACE, Kind, Line, Source
from .row_classifier import RowShape, is_sentence, may_be_row
from .source import MAX_TEXT_LINE_COUNT
from .values import is_word, parse_integers, resembles_number


def find_stop(lines: list[Line], shape: RowShape) -> int:
    """Return the index after the last line that could be a row."""
    indices = range(len(lines) - 1, max(-1, len(lines) - MAX_TEXT_LINE_COUNT), -1)
    last = next((index for index in indices if shape.is_row(lines[index])), len(lines) - 1)
    neighbors = list_rows_above(lines, last + 1)
    for index in range(len(lines) - 1, last, -1):
        if may_be_row(lines[index], shape, neighbors, may_be_title=False):
            return index + 1
    return last + 1


def list_rows_above(lines: list[Line], stop: int) -> list[Line]:
    """Return some lines before stop that have digits, the nearest first."""
    nearest = lines[max(0, stop - SAMPLE_PART_SIZE) : stop][::-1]
    return [line for line in nearest if re.search(r"\d", line.text)] or nearest


def find_start(lines: list[Line], stop: int, shape: RowShape, source: Source) -> tuple[int, Line | None, list[Line]]:
    """Return the index of the first line that could be a row, a header of words above it, and the count lines."""
    head = range(min(stop, MAX_TEXT_LINE_COUNT))
    count_indices = [index for index in head[:-1] if is_count_line(lines[index], stop - index - 1, shape)]
    candidates = [index for index in head if index not in count_indices]
    start = next((index for index in candidates if shape.is_row(lines[index])), None)
    if start is None:
        start = next((index for index in candidates if lines[index].text in shape.texts), 0)
    neighbors = lines[start : min(stop, start + SAMPLE_PART_SIZE)]
    header_index, is_adjacent = None, True
    for index in reversed([index for index in candidates if index < start]):
        line = lines[index]
        is_header = is_adjacent and is_header_of_words(line, shape, lines[start:stop])
        if not is_header and may_be_row(line, shape, neighbors, may_be_title=True):
            start, is_adjacent = index, True
            neighbors = [line, *neighbors]
        elif is_adjacent and fits_as_header(line, shape, lines[start:stop]):
            header_index = index
            break
        else:
            is_adjacent = is_adjacent and may_be_row(line, shape, neighbors, may_be_title=False)
    if header_index is not None and header_index + 1 in count_indices:  # a title above a count, or else a short row
        titles = trim_cells(split_header(lines[header_index], shape.delimiter, shape.width))
        if shape.kind is Kind.EDGES or not has_usual_titles(titles, shape.kind):
            header_index = None
    if header_index is None:
        return start, None, [lines[index] for index in count_indices if index < start]
    if is_row_below_header(lines, header_index, stop, shape, source):
        header_index -= 1
    return header_index + 1, lines[header_index], [lines[index] for index in count_indices if index < header_index]


def parse_counts(line: Line, delimiter: str) -> list[int]:
    """Return the integers of a line that has only one or two of them, and otherwise []."""
    cells = trim_cells(split_sample_cells(line, delimiter))
    if len(cells) == 1:
        cells = cells[0].split()
    return parse_integers(cells) if len(cells) <= 2 else []


def is_count_line(line: Line, later_count: int, shape: RowShape) -> bool:
    """Return whether line is narrower than a row, and may count the later lines, of which one may be a header."""
    counts = parse_counts(line, shape.delimiter)
    row_width = max(len(trim_cells(row)) for row in shape.rows) if shape.width else 2
    if not counts or len(counts) >= row_width:
        return False
    if shape.kind is Kind.EDGES:
        return True
    if shape.kind in (Kind.KEYS, Kind.TRANSPOSED) and later_count == 1:  # one row of weights
        return counts == [row_width]
    return counts[0] > 1 and later_count - counts[0] in (0, 1) and counts[1:] in ([], [len(shape.value_indices)])


def is_row_below_header(lines: list[Line], index: int, stop: int, shape: RowShape, source: Source) -> bool:
    """Return whether lines[index], which fits as the header, may be a row without numbers below the true header."""
    if shape.width is None or not index or lines[index - 1].number + 1 != lines[index].number:
        return False
    upper, line = lines[index - 1], lines[index]
    titles = trim_cells(split_header(line, shape.delimiter, shape.width))
    if has_usual_titles(titles, shape.kind) or is_above_rule(line, lines[index + 1], source):
        return False
    are_titles = len(set(titles)) == len(titles) and not any(map(resembles_number, titles))
    has_several_values = shape.kind is not Kind.TRANSPOSED and len(shape.value_indices) > 1
    if shape.delimiter == WHITESPACE and are_titles and (is_sentence(upper.text) or has_several_values):
        return False  # between spaces, a title has as many words by chance
    upper_titles = trim_cells(split_header(upper, shape.delimiter, shape.width))
    is_as_wide = len(upper_titles) >= len(titles) >= max(shape.value_indices, default=0)
    return is_as_wide and fits_as_header(upper, shape, lines[index:stop])


def find_comment_header(first_row: Line, shape: RowShape, source: Source) -> Line | None:
    """Return the header that NumPy writes as a comment, without its marker."""
    for comment in source.comments:
        if comment.number == first_row.number - 1:
            line = Line(comment.number, comment.text.lstrip("#%/ "))
            titles = split_cells(line, shape.delimiter)
            is_prose = shape.delimiter == WHITESPACE and shape.is_caption(line)
            if len(titles) == shape.width and all(map(is_word, titles)) and not is_prose:
                return line
    return None
