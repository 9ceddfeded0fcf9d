"""Markov chains that are given as a table of transition probabilities."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from math import isfinite, lcm, log10
lazy from decimal import Decimal
lazy from typing import Any

from .closed_classes import compute_period, find_closed_classes
from .flags import LAYOUT, Options, parse_options
from .formatting import align_columns, format_number
from .streams import InputError, print_lines
from .tracing import is_explaining, take_steps, trace, trace_matrix, tracer
lazy from .table_input import load_chain, parse_start_vector
lazy from .tables.transitions import Chain

type Vector = list[Any]  # of floats, or of fractions with --exact
type Matrix = list[Vector]
type VectorComputer = Callable[[Matrix, Vector, int], Matrix]  # returns each day's vector, given the first and the days
type PowerComputer = Callable[[Matrix, int], Matrix]

MAX_STATES = 1000  # for --start, which takes quadratic time for each day
MAX_STATES_IF_CUBIC = 500
MAX_DAYS = 100_000
MAX_MULTIPLICATIONS = 10**8  # for --start: days times cells
MAX_EXACT_STATES = 30
MAX_EXACT_DAYS = 500
MAX_EXACT_DIGITS = 1000  # of a denominator in the answer
MIN_SAFE_FLOAT = 1e-280  # products of floats that are smaller may underflow
TABLE_EXAMPLE = """\
a square table, in which a row has the probabilities of going from its state to each state:

        sun  rain
  sun   0.9  0.1
  rain  1/2  1/2
"""
ABSORPTION_FORMAT = """\
Input: a square table, in which a row has the probabilities of going from its state to each state:

        lost  play  won
  lost  1     0     0
  play  0.3   0.5   0.2
  won   0     0     1
"""


def read_chain(options: Options, max_states: int) -> Chain:
    return load_chain(options, MAX_EXACT_STATES if options.exact else max_states)


def start_trace(options: Options, chain: Chain) -> None:
    tracer.reset(options.explain, chain.names, options.exact)
    trace_matrix("The transition matrix", chain.matrix)


def check_digit_count(factors: Iterable[Iterable[Any]]) -> None:
    """Reject a product of rows of fractions whose common denominators are too long."""
    digit_count = sum(log10(lcm(*(p.denominator for p in row))) for row in factors)
    if digit_count > MAX_EXACT_DIGITS:
        raise InputError(f"--exact: a fraction may need {digit_count:.0f} digits; the limit is {MAX_EXACT_DIGITS}")


def format_vector(vector: Vector, is_exact: bool) -> str:
    return " ".join(str(p) if is_exact else f"{p:.10f}" for p in vector)


def format_distribution(vector: Vector, names: list[str], is_exact: bool) -> Iterator[str]:
    """Yield the vector on one line, and then by state."""
    yield format_vector(vector, is_exact)
    yield from (f"{name}: {format_number(p)}" for name, p in zip(names, vector, strict=True))


def format_class(states: list[int], names: Sequence[str]) -> str:
    return "{" + ", ".join(names[state] for state in states) + "}"


def get_max_days(options: Options, state_count: int) -> int:
    if options.exact:
        return MAX_EXACT_DAYS
    if options.start:
        return min(MAX_DAYS, MAX_MULTIPLICATIONS // state_count**2)
    return MAX_DAYS


def solve_days(
    options: Options, chain: Chain, compute_vectors: VectorComputer, compute_power: PowerComputer
) -> Iterator[str]:
    """Yield the distribution after --days steps from --start, or with no --start the matrix's power."""
    names, matrix = chain
    start_trace(options, chain)
    days, max_days = options.days or 0, get_max_days(options, len(matrix))
    if days > max_days:
        raise InputError(f"--days: expected 0 to {max_days} for this table, found {days}")
    if options.exact:
        check_digit_count([[*row for row in matrix]] * days)
    if options.start:
        vectors = compute_vectors(matrix, parse_start_vector(options, names), days)
        trace_matrix("Each day's vector is the previous one times the matrix", vectors, is_by_day=True)
        yield from format_distribution(vectors[-1], names, options.exact)
    else:
        for name, row in zip(names, compute_power(matrix, days), strict=True):
            yield f"{name}: {format_vector(row, options.exact)}"


def run_linear_solver(
    format_answer: Callable[[list[str], Matrix, bool], Iterable[str]], input_format: str, explain: str
) -> None:
    def generate_lines() -> Iterator[str]:
        options = parse_options(input_format, {"table": (*LAYOUT, "normalize", "exact")}, explain)
        names, matrix = chain = read_chain(options, MAX_STATES_IF_CUBIC)
        start_trace(options, chain)
        if options.exact:
            check_digit_count(matrix)
        try:
            lines = list(format_answer(names, matrix, options.exact))
        except ZeroDivisionError, FloatingPointError:
            raise InputError("the answer is outside the range of floats; give --exact") from None
        yield from lines
        yield from take_steps()

    print_lines(generate_lines)


def run_stationary(find_distributions: Callable[[Matrix], Matrix], explain: str) -> None:
    """find_distributions(matrix) returns one stationary distribution for each closed class, in their order."""

    def format_answer(names: list[str], matrix: Matrix, is_exact: bool) -> Iterator[str]:
        classes = find_closed_classes(matrix)
        if is_exact:
            vectors = find_distributions(matrix)
        else:
            vectors = find_without_underflow(find_distributions, matrix, classes)
        if len(classes) > 1:
            yield f"The stationary distribution is not unique: any mixture of these {len(classes)} is one."
        for states, vector in zip(classes, vectors, strict=True):
            if len(classes) > 1:
                yield f"closed class {format_class(states, names)}:"
            yield from format_distribution(vector, names, is_exact)
            if (period := compute_period(matrix, states)) > 1:
                yield f"The period is {period}, so from a single state the chain does not converge to this."

    run_linear_solver(format_answer, f"Input: {TABLE_EXAMPLE}", explain)


def find_without_underflow(
    find_distributions: Callable[[Matrix], Matrix], matrix: Matrix, classes: list[list[int]]
) -> Matrix:
    """Call find_distributions on floats. If they may have underflowed, call it on decimals, whose range is far wider.

    The flow p[i] * P[i][j] across any cut of a closed class is at least the product of the smallest two such factors.
    """
    min_transition = min(min(filter(None, row)) for row in matrix)
    with suppress(ZeroDivisionError):
        vectors = find_distributions(matrix)
        probabilities = [vector[state] for vector, states in zip(vectors, classes, strict=True) for state in states]
        if all(p * min_transition > MIN_SAFE_FLOAT for p in probabilities):  # false for NaN too
            return vectors
    tracer.is_enabled = False  # the steps are recorded already
    vectors = find_distributions([list(map(Decimal, row)) for row in matrix])
    return [list(map(float, vector)) for vector in vectors]


def trace_equations(matrix: Matrix, states: list[int]) -> None:
    """Record the equations of the stationary distribution on a closed class."""
    if is_explaining():
        trace("The equations for the closed class {}", format_class(states, tracer.names))
        unknowns = {state: f"p({tracer.names[state]})" for state in states}
        for j in states:
            terms = (f"{format_number(matrix[i][j])} {unknowns[i]}" for i in states if matrix[i][j])
            trace("  {} = {}", unknowns[j], " + ".join(terms))
        trace("  {} = 1", " + ".join(unknowns.values()))


def run_absorption(
    analyze_absorption: Callable[[Matrix, list[list[int]]], dict[int, tuple[Vector, Any]]], explain: str
) -> None:
    """analyze_absorption(matrix, classes) returns each transient state's probabilities and expected steps."""

    def format_answer(names: list[str], matrix: Matrix, is_exact: bool) -> list[str]:
        classes = find_closed_classes(matrix)
        if sum(map(len, classes)) == len(matrix):
            missing_type = "transient" if any(len(states) == 1 for states in classes) else "absorbing"
            raise InputError(f"the chain has no {missing_type} state; see markov_stationary")
        titles = [format_class(states, names) if len(states) > 1 else names[states[0]] for states in classes]
        rows = [["from\\to", *titles, "expected steps"]]
        for state, (probabilities, step_count) in analyze_absorption(matrix, classes).items():
            values = [*probabilities, step_count]
            if not is_exact and not all(map(isfinite, values)):
                raise FloatingPointError
            rows.append([names[state], *map(format_number, values)])
        return align_columns(rows)

    run_linear_solver(format_answer, ABSORPTION_FORMAT, explain)
