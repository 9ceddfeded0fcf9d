"""The transition matrix of a Markov chain."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple
lazy from fractions import Fraction

from ..formatting import format_count, format_number
from ..streams import InputError
from .errors import AmbiguityError, Choice, LineError, format_items
from .layout import Reading, TableFlags
from .matrix import MatrixRow, arrange_matrix, create_cell_error, get_text
from .reader import Table
from .titles import SUM_LABEL, TOTAL_LABEL
from .values import count_decimals, is_number, is_rounding_noise, normalize_number, parse_number, parse_plain_numbers

FLOAT32_ERROR = 1e-6  # in a row's sum
FLOAT64_ERROR = 1e-12
ROUNDED_SUM_ERROR = 0.015  # relative; rounded percentages may sum to 99 or 101
MIN_ROUNDED_DECIMALS = 2  # 0.5 and 0.6 are never taken as rounded
TINY_NUMBER = r"[1-9][\d.,]*+[eE]-[3-9]\d\d"  # a float may turn it into 0


class Chain(NamedTuple):
    names: list[str]
    matrix: list[list[Any]]  # each row sums to 1


def convert_transitions(
    table: Table, flags: TableFlags, is_exact: bool = False, normalizes: bool = False
) -> Reading[Chain]:
    names, rows = arrange_matrix(table, flags, allows_triangle=False)
    matrix = [parse_row(table, row, i, len(rows), is_exact) for i, row in enumerate(rows)]
    texts = [row.cells for row in rows]
    if table.layout.decimal:
        texts = [[normalize_number(text, table.layout.decimal) for text in cells] for cells in texts]
    notes = []
    if (index := select_totals(names, rows, matrix, flags, normalizes)) is not None:
        notes.append(f"skipped the row and the column of {names[index]}")
        del names[index], rows[index], matrix[index], texts[index]
        for cells in matrix + texts:
            del cells[index]
    if flags.transpose:
        matrix, texts = transpose(matrix), transpose(texts)
        notes.append("a column has the probabilities from its state")
    elif flags.transpose is None:
        check_orientation(matrix, texts, normalizes)
    for i, (name, values) in enumerate(zip(names, matrix, strict=True)):
        if not any(values) or not (normalizes or sums_to_one(values, texts[i])):
            message = (
                f"the {'column' if flags.transpose else 'row'} of {name} sums to {format_number(sum(values))}, not 1"
            )
            message += describe_sum_error(matrix, values)
            raise InputError(message) if flags.transpose else LineError(rows[i].number, message)
    if inexact := [name for name, values in zip(names, matrix, strict=True) if needs_normalizing(values)]:
        notes.append(f"normalized the probabilities from {format_items(inexact)}")
    chain = Chain(names, [normalize_vector(values, is_exact) for values in matrix])
    return Reading(chain, format_count(len(names), "state"), notes)


def select_totals(
    names: list[str], rows: list[MatrixRow], matrix: list[list[Any]], flags: TableFlags, normalizes: bool
) -> int | None:
    """Return the index of the row and the column that --skip-totals skips. With neither flag for them, stop."""
    if flags.skip_totals is False or not (flags.skip_totals or normalizes):
        return None
    index = find_totals(names, matrix)
    if flags.skip_totals and index is None:
        raise InputError("--skip-totals: neither the first nor the last row and column are the sums of the others")
    if not flags.skip_totals and index is not None:
        choices = [
            Choice(TableFlags(skip_totals=True), "it has totals"),
            Choice(TableFlags(skip_totals=False), "it is a state"),
        ]
        raise AmbiguityError(f"line {rows[index].number}: {names[index]} may be a state or have totals", choices)
    return index


def find_totals(names: list[str], matrix: list[list[Any]]) -> int | None:
    """Return the index of a first or last row and column that are the sums of the others, whatever their name.

    A name such as Total is enough, since a cell may have a typo. With All or Mean, one of the two sums is enough.
    """
    if len(matrix) < 3:
        return None
    for index in len(matrix) - 1, 0:
        has_sums = [
            all(abs(2 * values[index] - sum(values)) <= ROUNDED_SUM_ERROR * values[index] for values in vectors)
            for vectors in (matrix, zip(*matrix, strict=True))
        ]
        label_pattern = f"{TOTAL_LABEL}|All" if any(has_sums) else SUM_LABEL
        if all(has_sums) or re.fullmatch(label_pattern, names[index]):
            return index
    return None


def transpose(matrix: list[list[Any]]) -> list[list[Any]]:
    return list(map(list, zip(*matrix, strict=True)))


def parse_row(table: Table, row: MatrixRow, i: int, n: int, is_exact: bool) -> list[Any]:
    has_tiny_numbers = not is_exact and re.search(r"-[3-9]\d\d", " ".join(row.cells))
    values = None if is_exact or has_tiny_numbers else parse_plain_numbers(row.cells, table.layout.decimal)
    if values and len(values) == n and min(values) >= 0:
        return values
    values = []
    for j in range(n):
        text = get_text(row, i, j)
        try:
            values.append(parse_number(text, table.layout.decimal, is_exact))
        except ValueError as error:
            raise create_cell_error(table, row, i, j, str(error)) from None
        if values[-1] < 0 and is_rounding_noise(values[-1], 1):
            values[-1] = 0
        if values[-1] < 0:
            raise create_cell_error(table, row, i, j, f"expected a probability from 0 to 1, found {text!r}")
        if has_tiny_numbers and re.fullmatch(TINY_NUMBER, text):
            raise InputError(f"line {row.number}: {text!r} is too small for a float; give --exact to keep it")
    return values


def check_orientation(matrix: list[list[Any]], texts: list[list[str]], normalizes: bool) -> None:
    """Stop if the sums of the columns are more regular than those of the rows. Many books write a chain that way."""
    row_sums = list(map(sum, matrix))
    row_error = max(abs(total - 1) for total in row_sums)
    if row_error <= FLOAT32_ERROR:
        return
    by_column = Choice(TableFlags(transpose=True), "a column has the probabilities from its state")
    by_row = Choice(TableFlags(transpose=False), "a row has them")
    columns = transpose(matrix)
    column_sums = list(map(sum, columns))
    column_error = max(abs(total - 1) for total in column_sums)
    if column_error < row_error - FLOAT64_ERROR and all(map(sums_to_one, columns, transpose(texts), strict=True)):
        choices = [by_column]
        if normalizes or all(map(sums_to_one, matrix, texts, strict=True)):
            choices.append(by_row)
        raise AmbiguityError("the columns sum to 1 more exactly than the rows", choices)
    if normalizes and are_more_equal(column_sums, row_sums):
        raise AmbiguityError("the sums of the columns are more equal than those of the rows", [by_column, by_row])


def are_more_equal(sums: list[Any], other_sums: list[Any]) -> bool:
    """Return whether sums are equal and other_sums are less so. Percentages may be rounded, or have one typo."""
    percentage_count = count_percentages(sums)
    if percentage_count == len(sums) - 1 > max(1, count_percentages(other_sums)):
        return True
    are_equal = compute_spread(sums) <= FLOAT32_ERROR or percentage_count == len(sums)
    return are_equal and compute_spread(other_sums) > compute_spread(sums) + FLOAT32_ERROR


def compute_spread(sums: list[Any]) -> float:
    """Return the relative difference between the largest sum and the smallest."""
    return float(1 - min(sums) / (max(sums) or 1))


def count_percentages(sums: Iterable[Any]) -> int:
    return sum(abs(total - 100) <= 100 * ROUNDED_SUM_ERROR for total in sums)


def describe_sum_error(matrix: list[list[Any]], values: list[Any]) -> str:
    """Return the advice for a row of matrix that does not sum to 1."""
    if not any(values):
        return "; an absorbing state has 1 on the diagonal"
    if not all(map(any, matrix)):
        return ""
    if len(matrix) in (count_percentages(map(sum, matrix)), count_percentages(map(sum, transpose(matrix)))):
        return "; give --normalize if these are percentages"
    if all(value == int(value) for row in matrix for value in row):
        return "; give --normalize if these are counts"
    total = sum(map(sum, matrix))
    if min(abs(total - 1), abs(total / 100 - 1)) <= ROUNDED_SUM_ERROR:
        return "; give --normalize if these are joint frequencies"
    return ""


def sums_to_one(values: Sequence[Any], texts: Sequence[str]) -> bool:
    """Return whether rounding explains the difference between 1 and the sum of values, which were written as texts."""
    error = sum(values) - 1
    if abs(error) <= FLOAT32_ERROR:
        return True
    # A zero is exact, even as 0.00.
    decimals = [count_decimals(text) for value, text in zip(values, texts, strict=True) if value and "/" not in text]
    precision = max(decimals, default=0)
    if precision < MIN_ROUNDED_DECIMALS:
        return False
    # 0.5 beside 0.17 has dropped a zero.
    bound = sum(0.5 * 10.0 ** -(count if count >= MIN_ROUNDED_DECIMALS else precision) for count in decimals)
    return bool(-bound + FLOAT64_ERROR < error <= bound + FLOAT64_ERROR)  # a half is rounded up


def needs_normalizing(values: list[Any]) -> bool:
    total = sum(values)
    return bool(abs(total - 1) > FLOAT64_ERROR if isinstance(total, float) else total != 1)


def normalize_vector(values: list[Any], is_exact: bool) -> list[Any]:
    total = Fraction(sum(values)) if is_exact else sum(values)
    return [value / total for value in values]


def parse_start(arguments: list[str], names: list[str], is_exact: bool) -> tuple[list[Any], list[str]]:
    """Return the distribution on day 0 from the arguments of --start, and notes about it."""
    start = " ".join(arguments)
    texts = [str(int(name == start)) for name in names] if start in names else start.replace(",", " ").split()
    try:
        values = [parse_number(text, None, is_exact) for text in texts if is_number(text)]
    except ValueError:
        values = []
    if not len(values) == len(texts) == len(names) or min(values) < 0:
        expected = f"a state ({format_items(names)}) or {format_count(len(names), 'probability', 'probabilities')}"
        raise InputError(f"--start: expected {expected}, found {start!r}")
    if not sums_to_one(values, texts):
        raise InputError(f"--start: the probabilities sum to {format_number(sum(values))}, not 1")
    notes = []
    if needs_normalizing(values):
        notes.append(f"normalized --start, which sums to {format_number(sum(values))}")
    return normalize_vector(values, is_exact), notes
