"""The transition matrix of a Markov chain."""

lazy from fractions import Fraction
lazy from typing import Any

from ..flags import options
from ..streams import InputError, notes
from ..tracing import format_number
from .extent import Table, format_items
from .matrix import MatrixRow, read_matrix
from .values import count_decimals, is_number, parse_number, parse_plain_numbers

FLOAT32_ERROR = 1e-6  # in a row's sum
FLOAT64_ERROR = 1e-12
MIN_ROUNDED_DECIMALS = 2  # 0.5 and 0.6 are never taken as rounded


def read_transitions(max_size: int) -> tuple[list[str], list[list[Any]]]:
    """Return the names of the states, and a matrix whose rows sum to 1."""
    table = Table(max_size)
    names, rows = read_matrix(table, diagonal=None)
    matrix = [parse_probabilities(table, row) for row in rows]
    for name, row, values in zip(names, rows, matrix, strict=True):
        if not sums_to_one(values, row.cells):
            columns = zip(zip(*matrix, strict=True), zip(*(row.cells for row in rows), strict=True), strict=True)
            is_transposed = all(sums_to_one(list(column), list(texts)) for column, texts in columns)
            advice = "; the columns do sum to 1, so swap the rows and the columns" if is_transposed else ""
            raise InputError(f"line {row.line}: the row of {name} sums to {format_number(sum(values))}, not 1{advice}")
    if rounded := [name for name, values in zip(names, matrix, strict=True) if abs(sum(values) - 1) > FLOAT64_ERROR]:
        notes.append(f"normalized the rounded probabilities from {format_items(rounded)}")
    table.report_reading(f"{len(names)} states")
    return names, list(map(normalize_vector, matrix))


def parse_probabilities(table: Table, row: MatrixRow) -> list[Any]:
    values = None if "exact" in options else parse_plain_numbers(row.cells)
    if values and 0 <= min(values) <= max(values) <= 1:
        return values
    values = []
    for index, text in enumerate(row.cells):
        try:
            values.append(parse_number(text, "exact" in options))
            if not 0 <= values[-1] <= 1:
                advice = "; for a percentage, write %" if 1 < values[-1] <= 100 else ""
                raise ValueError(f"expected a probability from 0 to 1, found {text!r}{advice}")
        except ValueError as error:
            raise table.create_error(row.line, row.get_record_index(index), str(error)) from None
    return values


def sums_to_one(values: list[Any], texts: list[str]) -> bool:
    """Return whether rounding explains the difference between 1 and the sum of values, which were written as texts."""
    error = sum(values) - 1
    if abs(error) <= FLOAT32_ERROR:
        return True
    decimals = [count_decimals(text) for text in texts if "/" not in text and text != "0"]
    precision = max(decimals, default=0)  # 0.5 beside 0.17 has dropped a zero
    bound = sum(0.5 * 10.0 ** -(count if count >= MIN_ROUNDED_DECIMALS else max(precision, 0)) for count in decimals)
    # A half is rounded up, so only an excess can reach the bound.
    return precision >= MIN_ROUNDED_DECIMALS and any(values) and -bound + FLOAT64_ERROR < error <= bound + FLOAT64_ERROR


def normalize_vector(values: list[Any]) -> list[Any]:
    total = Fraction(sum(values)) if "exact" in options else sum(values)
    return [value / total for value in values]


def parse_start(arguments: list[str], names: list[str]) -> list[Any]:
    """Return the distribution on day 0, from the arguments of --start."""
    start = " ".join(arguments)
    texts = [str(int(name == start)) for name in names] if start in names else start.replace(",", " ").split()
    try:
        values = [parse_number(text, "exact" in options) for text in texts if is_number(text)]
    except ValueError:
        values = []
    if not len(values) == len(texts) == len(names) or min(values) < 0:
        raise InputError(
            f"--start: expected a state ({format_items(names)}) or {len(names)} probabilities, found {start!r}"
        )
    if not sums_to_one(values, texts):
        raise InputError(f"--start: the probabilities sum to {format_number(sum(values))}, not 1")
    return normalize_vector(values)
