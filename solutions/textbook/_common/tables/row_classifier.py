"""Whether a line could be a row. This is the one check of every line that a layout skips or takes for the header."""

import re
from collections import Counter

from .cells import SAMPLE_LINE_LENGTH, get_cell, join_words, split_cells, split_sample_cells, take_sample, trim_cells
from .layout import WHITESPACE, Kind, Line
from .values import DIAGONAL_MARKERS, is_number, is_placeholder, is_word, resembles_number

CAPTION = r"(?i)\s*+(?:table|exercise|problem|question|example|figure|chapter|homework|표|문제|연습|예제)\s*+\d"
REMARK = r"\s*+(?:\[\d++ rows x |\*|[^\W\d][\w ]*+: *+[^\W\d])"  # Source: a book
PROSE = r"\b(?:of|in|for|from|on|the|between|with|by|and|to|at|per|are|is)\s"
MAX_SHORT_LABEL_LENGTH = 3


class RowShape:
    """What the rows of a table have in common, judged from a sample of its lines."""

    def __init__(self, lines: list[Line], delimiter: str, kind: Kind) -> None:
        self.delimiter = delimiter
        self.kind = kind
        self.joins_words = delimiter == WHITESPACE and kind is not Kind.EDGES
        split = split_sample_cells if kind is Kind.MATRIX else split_cells
        sample = [(line, split(line, delimiter)) for line in take_sample(lines)]
        sample = [(line, cells) for line, cells in sample if any(map(is_value, cells))]
        self.texts = [line.text for line, _ in sample]
        self.rows = [cells for _, cells in sample]
        self.width: int | None = None
        self.value_indices: list[int] = []
        if kind is not Kind.MATRIX and sample:
            self.rows = self.select_typical_rows()
            self.width = len(self.rows[0])
            for index, column in enumerate(zip(*self.rows, strict=True)):
                word_count = sum(map(is_word, column))
                if any(column) and 2 * word_count <= len(column) - column.count(""):
                    self.value_indices.append(index)

    def select_typical_rows(self) -> list[list[str]]:
        """Return the rows with the most common width. A point may have several labels, if all rows have as many."""
        rows = list(map(join_words, self.rows)) if self.joins_words else self.rows
        width = Counter(map(len, reversed(rows))).most_common(1)[0][0]
        unjoined = [cells for cells, row in zip(self.rows, rows, strict=True) if len(row) == width]
        if self.kind is Kind.POINTS and len(set(map(len, unjoined))) == 1:
            return unjoined
        return [row for row in rows if len(row) == width]

    def split_row(self, line: Line) -> list[str]:
        """Return the cells that line would have as a row."""
        if self.width is None:
            cells = split_sample_cells(line, self.delimiter)
        else:
            cells = split_cells(line, self.delimiter)
        if self.joins_words and len(cells) > (self.width or 0):
            return join_words(cells)
        return cells

    def is_row(self, line: Line) -> bool:
        """Return whether line has a value wherever the rows have one."""
        cells = trim_cells(self.split_row(line))
        if self.width is None:
            cells = [cell for cell in cells if cell and cell not in DIAGONAL_MARKERS]
            has_inner_word = any(map(is_word, cells[1:-1])) or (len(cells) > 1 and is_word(cells[-1]))
            return any(map(is_value, cells)) and not has_inner_word and not self.is_caption(line)
        if len(cells) > self.width or (self.delimiter == WHITESPACE and len(cells) < self.width):
            return False
        values = [get_cell(cells, index) for index in self.value_indices]
        return len(cells) > max(self.value_indices, default=0) and not any(map(is_word, values))

    def is_caption(self, line: Line) -> bool:
        """Return whether line starts like "Table 3" or "Source: a book", and the rows do not."""
        for pattern in CAPTION, REMARK:
            if re.match(pattern, line.text[:SAMPLE_LINE_LENGTH]):
                first_word = split_tokens(line.text)[:1]
                others = [text for text in self.texts if text != line.text]
                if pattern == REMARK and 2 * sum(":" in text for text in others) > len(others):
                    return False
                return all(split_tokens(text)[:1] != first_word for text in others)
        return False


def is_value(text: str) -> bool:
    return bool(text) and not is_word(text)


def compare_label(label: str, rows: list[list[str]], index: int = 0) -> bool | None:
    """Return whether label has the form of the rows' cells at index: B is like A, and P2 like P1.

    Without a common form, return False if only label has another letter case, and otherwise None.
    """
    forms = {get_label_form(get_cell(row, index)) for row in rows}
    if len(forms) == 1 and "" not in forms:
        return get_label_form(label) in forms
    has_other_case = {get_cell(row, index).islower() for row in rows} == {not label.islower()}
    return False if has_other_case else None


def get_label_form(label: str) -> str:
    if len(label) == 1 and label.isalpha():
        return "A"
    if is_word(label) and re.search(r"\d", label):
        return re.sub(r"\d++", "0", label)
    return ""


def is_sentence(text: str) -> bool:
    """Return whether text has a capital only at its start, as a title does. Keys and column titles share one case."""
    words = text[:SAMPLE_LINE_LENGTH].split()
    return len(words) > 1 and words[0].istitle() and words[1].islower()


def is_prose(text: str) -> bool:
    return re.search(PROSE, text[:SAMPLE_LINE_LENGTH]) is not None


def split_tokens(text: str) -> list[str]:
    """Return the pieces of text under every delimiter at once."""
    return re.findall(r'[^\s,;|:=(){}"]++', text[:SAMPLE_LINE_LENGTH])


def count_tokens(text: str) -> tuple[int, int]:
    """Return the number of tokens that resemble values, and the number of the others."""
    tokens = split_tokens(text)
    value_count = sum(map(resembles_number, tokens))
    for token in reversed(tokens):  # elsewhere, a dash is punctuation
        if is_placeholder(token):
            value_count += 1
        elif not is_number(token):
            break
    return value_count, len(tokens) - value_count


def may_be_row(line: Line, shape: RowShape, neighbors: list[Line], may_be_title: bool) -> bool:
    """Return whether line could be a row, perhaps with a mistake.

    neighbors are the nearest rows, the nearest first. may_be_title is false below a header or a row.
    """
    if shape.is_row(line):
        return True
    if shape.is_caption(line):
        return False
    if has_numbers_of_row(line, shape, neighbors[0]):
        return True
    tokens = split_tokens(line.text)
    if len(tokens) == 1 and compare_label(tokens[0], [split_tokens(row.text)[:1] for row in neighbors]):
        return True
    return not may_be_title and has_words_of_row(line, shape, neighbors)


def has_numbers_of_row(line: Line, shape: RowShape, neighbor: Line) -> bool:
    """Return whether line has at least half of a row's values, and little else."""
    cells = shape.split_row(line)
    if shape.delimiter != WHITESPACE and shape.width and len(cells) > 1:
        values = [get_cell(cells, index) for index in shape.value_indices]
        if 2 * sum(is_value(value) or resembles_number(value) for value in values) >= len(values):
            return True
        if len(cells) == shape.width:
            return not any(values) and len(trim_cells(cells)) == shape.width - len(values) > 1
    value_count, word_count = count_tokens(line.text)
    row_value_count, row_word_count = count_tokens(neighbor.text)
    if shape.delimiter != "," and "," in neighbor.text:  # a decimal comma makes two tokens of a number
        row_value_count = sum(map(is_value, shape.split_row(neighbor)))
    if (
        value_count > 1 and 2 * value_count >= word_count and not is_prose(line.text)
    ):  # perhaps several rows on one line
        return True
    extra_word_count = 1 if is_prose(line.text) else 3  # a unit, or a longer label
    return 2 * value_count >= row_value_count and value_count > 0 and word_count <= row_word_count + extra_word_count


def has_words_of_row(line: Line, shape: RowShape, neighbors: list[Line]) -> bool:
    """Return whether line could be a label whose values are missing or spelled out."""
    cells = trim_cells(split_sample_cells(line, shape.delimiter))
    if shape.delimiter != WHITESPACE and len(cells) == shape.width and all(cells[-2:]) and len(cells) > 1:
        return True
    max_word_count = max(count_tokens(neighbor.text)[1] for neighbor in neighbors) + 1
    if shape.delimiter == WHITESPACE and len(shape.value_indices) == 1:
        max_word_count += 1  # as in "Busan not known"
    return len(split_tokens(line.text)) <= max_word_count


def names_vertices(line: Line, vertices: set[str]) -> bool:
    """Return whether line starts with two names that could be an edge's, at least one of them in vertices."""
    tokens = re.split(r"[\s\-\u2013\u2192>]++", " ".join(split_tokens(line.text)))
    if len(tokens) > 5 or vertices.isdisjoint(tokens[:2]):
        return False
    has_short_names = max(map(len, vertices)) <= MAX_SHORT_LABEL_LENGTH
    return not has_short_names or max(map(len, tokens[:2])) <= MAX_SHORT_LABEL_LENGTH
