"""Sniffing the delimiter and the decimal mark. Each function returns every reading that the sample allows."""

import re
from itertools import islice

from .cells import SAMPLE_PART_SIZE, split_sample_cells, take_sample, trim_cells
from .errors import Choice
from .layout import DELIMITER_NAMES, WHITESPACE, Kind, Line, TableFlags
from .row_classifier import is_value
from .values import is_number, is_word

GROUPED_BY_COMMAS = r"[+-]?[1-9]\d{0,2}(?:,\d{3})++(?:\.\d+)?%?"
GROUPED_BY_POINTS = r"[+-]?[1-9]\d{0,2}(?:\.\d{3})++(?:,\d+)?%?"
COMMA_PAIR = r"[+-]?(?:0|[1-9]\d*+),(\d++)"  # 32,70


def sniff_delimiters(lines: list[Line], kind: Kind) -> list[Choice]:
    sample = take_sample(lines)
    numeric = [line for line in sample if re.search(r"\d", line.text)] or sample
    spaces = Choice(TableFlags(delimiter=WHITESPACE), "spaces separate the cells")
    for delimiter in sorted("\t;|,", key=lambda delimiter: -sum(delimiter in line.text for line in numeric)):
        rows = [split_sample_cells(line, delimiter) for line in numeric if delimiter in line.text]
        rows = [row for row in rows if len(row) > 1 or delimiter == "|"]
        # A title may have a comma of its own. The first row of a triangle has no delimiter.
        if not rows or 2 * len(rows) < len(numeric) or 2 * sum(any(map(is_value, row)) for row in rows) < len(rows):
            continue
        if delimiter == "\t" and any(has_several_numbers(cell) for row in rows for cell in row):
            continue  # tabs and spaces are mixed
        choice = Choice(TableFlags(delimiter=delimiter), f"{DELIMITER_NAMES[delimiter]}s separate the cells")
        is_below_one = kind is Kind.KEYS and all(row[0] == "0" for row in rows)  # keys would not repeat
        if delimiter == "," and (is_below_one or (kind is Kind.POINTS and may_be_decimal_column(sample))):
            return [choice, Choice(TableFlags(delimiter=WHITESPACE, decimal=","), "each line is one decimal")]
        has_header = any(has_only_words(split_sample_cells(line, delimiter), len(rows[-1])) for line in sample[:5])
        if kind is Kind.EDGES and len(rows[-1]) < 3:
            return [spaces, choice]
        if has_numbers_in_cells(rows) and (not has_header or delimiter == "\t" or len(rows) == 1):
            return [spaces, choice]
        return [choice]
    return [spaces]


def has_several_numbers(cell: str) -> bool:
    return " " in cell and not is_number(cell) and all(map(is_number, cell.split()))


def has_only_words(cells: list[str], width: int) -> bool:
    return len(trim_cells(cells)) == width and not any(map(is_value, cells))


def has_numbers_in_cells(rows: list[list[str]]) -> bool:
    """Return whether most rows have a cell such as "A 0", other than numbered labels such as "Point 1"."""
    prefixes = []
    for row in rows:
        for cell in filter(is_word, row):
            prefix, _, last_word = cell.rpartition(" ")
            if prefix and is_number(last_word):
                prefixes.append(prefix)
                break
    return 2 * len(prefixes) > len(rows) and (
        len(set(prefixes)) > 1 or len(rows) == 1 or all(map(is_number, prefixes[0].split()))
    )


def may_be_decimal_column(sample: list[Line]) -> bool:
    """Return whether rows such as 32,70 look like one column with decimal commas."""
    matches = [(line, re.fullmatch(COMMA_PAIR, line.text)) for line in sample]
    decimals = [match[1] for _, match in matches if match]
    others = [line for line, match in matches if not match]
    if not decimals or any(len(trim_cells(split_sample_cells(line, ","))) > 1 for line in others):
        return False
    if any(text.startswith("0") and len(text) > 1 for text in decimals):
        return True
    first_number = next(line.number for line, match in matches if match)
    has_one_title = any(line.number == first_number - 1 and is_word(line.text.strip()) for line in others)
    # A spreadsheet either prints a fixed number of decimals, or omits the final zeros.
    return has_one_title and (len(set(map(len, decimals))) == 1 or not any(text.endswith("0") for text in decimals))


def sniff_decimal_marks(rows: list[Line], delimiter: str) -> tuple[list[str | None], str]:
    """Return the possible decimal marks, and a number that shows why there are several."""
    sample = take_sample(rows)
    marks = {",": '"', ";": ",."}.get(delimiter, ",")
    for mark in marks:  # a rare form may be outside the sample
        sample = [*sample, *islice((line for line in rows if mark in line.text), SAMPLE_PART_SIZE)]
    if not any(re.search(rf"[{marks}\xa0\u202f]|[\t;|]\d++ \d", line.text) for line in sample):
        return [None], ""
    numbers = [cell for line in sample for cell in split_sample_cells(line, delimiter) if is_number(cell)]
    with_commas = [text for text in numbers if "," in text]
    with_points = [text for text in numbers if "." in text]
    has_decimal_points = not all(re.fullmatch(GROUPED_BY_POINTS, text) for text in with_points)
    has_integers = any(text.lstrip("+-").isdecimal() and text.strip("+-0") for text in numbers)
    if not all(re.fullmatch(GROUPED_BY_COMMAS, text) for text in with_commas):
        return ["." if has_decimal_points else ","], ""
    if with_commas:
        if has_decimal_points or delimiter == "," or any(text.count(",") > 1 for text in with_commas):
            return ["."], ""
        if delimiter == ";" and not has_integers:
            return [","], ""
        return [".", ","], with_commas[0]
    if delimiter == ";" and with_points and not has_decimal_points:  # such locales write 15.568 for 15568
        if any(text.count(".") > 1 for text in with_points):
            return [","], ""
        if has_integers:
            return [".", ","], with_points[0]
    if any(re.search(r"\d\s\d", text) for text in numbers):
        return ["."], ""
    return [None], ""
