"""Splitting one line into cells."""

import re
lazy import csv

from .errors import LineError
from .layout import WHITESPACE, Line
from .values import DIAGONAL_MARKERS, is_word, resembles_number

MAX_CELL_COUNT = 10_000  # in one line
SAMPLE_LINE_LENGTH = 400  # the sniffer classifies only the start of a long line
SAMPLE_PART_SIZE = 15  # lines
SPACED_PUNCTUATION = re.compile(r"(?<=[\w\"')%.])[,;:|](?=\s|$)|(?<=\S\s)[:=](?=\s)")  # as in "a, b: 4"


def split_cells(line: Line, delimiter: str) -> list[str]:
    """Return the cells of line, without quotes and surrounding spaces. A quote that is not closed stays as text."""
    text = line.text
    if delimiter == "|":
        text = text.strip().removeprefix("|").removesuffix("|").replace("**", "")
    if '"' in text and not text.count('"') % 2:
        cells = split_quoted_cells(line.number, text, delimiter)
    elif delimiter == WHITESPACE:
        if "," in text or ":" in text or ";" in text or "|" in text or "=" in text:
            text = SPACED_PUNCTUATION.sub("", text)
        cells = text.split(None, MAX_CELL_COUNT)
    else:
        cells = list(map(str.strip, text.split(delimiter, MAX_CELL_COUNT)))
    if len(cells) > MAX_CELL_COUNT:
        raise LineError(line.number, f"the line has too many cells; the limit is {MAX_CELL_COUNT}")
    return cells


def split_quoted_cells(line_number: int, text: str, delimiter: str) -> list[str]:
    if delimiter == WHITESPACE:
        text = " ".join(text.split())
    try:
        cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
    except csv.Error as error:
        raise LineError(line_number, str(error)) from None
    return list(map(str.strip, cells))


def split_sample_cells(line: Line, delimiter: str) -> list[str]:
    """Return the cells at the start of line."""
    if len(line.text) <= SAMPLE_LINE_LENGTH:
        return split_cells(line, delimiter)
    return split_cells(Line(line.number, line.text[:SAMPLE_LINE_LENGTH]), delimiter)[:-1]


def split_header(line: Line, delimiter: str, width: int | None) -> list[str]:
    """Return the titles in line. A title may have single spaces if two separate the titles, as pandas prints them."""
    titles = split_cells(line, delimiter)
    if delimiter == WHITESPACE and width and len(titles) > width:
        wide_titles = re.split(r"\s{2,}", line.text.strip())
        if len(wide_titles) > 1:
            return wide_titles
    return titles


def join_words(cells: list[str]) -> list[str]:
    """Return cells with each run of words as one cell, such as New York."""
    joined: list[str] = []
    follows_word = False
    for cell in cells:
        is_label_word = is_word(cell) and not resembles_number(cell)
        if follows_word and is_label_word and cell not in DIAGONAL_MARKERS:
            joined[-1] += " " + cell
        else:
            joined.append(cell)
        follows_word = is_label_word
    return joined


def trim_cells(cells: list[str]) -> list[str]:
    """Return cells without the blank ones at the end."""
    end = len(cells)
    while end and not cells[end - 1]:
        end -= 1
    return cells if end == len(cells) else cells[:end]


def get_cell(cells: list[str], index: int) -> str:
    return cells[index] if index < len(cells) else ""


def get_indent(line: Line) -> int:
    return len(line.text) - len(line.text.lstrip())


def take_sample[Item](items: list[Item]) -> list[Item]:
    """Return the first items, the last ones, and some between them."""
    if len(items) <= 3 * SAMPLE_PART_SIZE:
        return items
    middle = items[SAMPLE_PART_SIZE : -SAMPLE_PART_SIZE : len(items) // SAMPLE_PART_SIZE]
    return items[:SAMPLE_PART_SIZE] + middle + items[-SAMPLE_PART_SIZE:]
