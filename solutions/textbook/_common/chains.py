"""Markov chains that are given as a table of transition probabilities."""

from collections.abc import Callable, Iterable, Iterator
from math import isfinite, lcm, log10
lazy from typing import Any

from .closed_classes import compute_period, find_closed_classes
from .flags import TABLE_FLAGS, options, parse_options
from .streams import InputError, print_lines
from .tracing import align_columns, format_number, is_explaining, state_names, take_steps, trace, trace_matrix
lazy from .tables.transitions import parse_start, read_transitions

type Vector = list[Any]  # of floats, or of fractions with --exact
type Matrix = list[Vector]

MAX_STATES = 1000  # for --start, which takes quadratic time for each day
MAX_STATES_IF_CUBIC = 500
MAX_DAYS = 100_000
MAX_MULTIPLICATIONS = 10**8  # for --start: days times cells
MAX_EXACT_STATES = 30
MAX_EXACT_DAYS = 500
MAX_EXACT_DIGITS = 1000  # of a denominator in the answer
TABLE_EXAMPLE = """\
a square table, in which a row has the probabilities of going from its state to each state:

        sun  rain
  sun   0.9  0.1
  rain  1/2  1/2
"""
DAYS_FORMAT = f"With --table --days D, the input is\n{TABLE_EXAMPLE}"
ABSORPTION_FORMAT = """\
Input: a square table, in which a row has the probabilities of going from its state to each state:

        lost  play  won
  lost  1     0     0
  play  0.3   0.5   0.2
  won   0     0     1
"""


def read_chain(max_states: int) -> Matrix:
    """Read the transition matrix, and store the names of its states."""
    state_names[:], matrix = read_transitions(MAX_EXACT_STATES if "exact" in options else max_states)
    return matrix


def check_digit_count(factors: Iterable[Iterable[Any]]) -> None:
    """With --exact, reject a product of rows whose common denominators are too long."""
    if "exact" in options:
        digit_count = sum(log10(lcm(*(p.denominator for p in row))) for row in factors)
        if digit_count > MAX_EXACT_DIGITS:
            raise InputError(f"--exact: a fraction may need {digit_count:.0f} digits; the limit is {MAX_EXACT_DIGITS}")


def format_vector(vector: Vector) -> str:
    return " ".join(str(p) if "exact" in options else f"{p:.10f}" for p in vector)


def format_distribution(vector: Vector) -> Iterator[str]:
    """Yield the vector on one line, and then by state."""
    yield format_vector(vector)
    yield from (f"{name}: {format_number(p)}" for name, p in zip(state_names, vector, strict=True))


def format_class(states: list[int]) -> str:
    return "{" + ", ".join(state_names[state] for state in states) + "}"


def solve_days(compute_vectors: Callable[..., Matrix], compute_power: Callable[..., Matrix]) -> Iterator[str]:
    """Yield the distribution after --days steps from --start, or with no --start the matrix's power."""
    if "days" not in options:
        raise InputError("--table needs --days")
    matrix, days = read_chain(MAX_STATES if "start" in options else MAX_STATES_IF_CUBIC), options["days"]
    max_days = min(MAX_DAYS, MAX_MULTIPLICATIONS // len(matrix) ** 2) if "start" in options else MAX_DAYS
    max_days = MAX_EXACT_DAYS if "exact" in options else max_days
    if not 0 <= days <= max_days:
        raise InputError(f"--days: expected 0 to {max_days} for this table, found {days}")
    check_digit_count([[p for row in matrix for p in row]] * days if "exact" in options else [])
    trace_matrix("The transition matrix", matrix)
    if "start" in options:
        vectors = compute_vectors(matrix, parse_start(options["start"], state_names), days)
        trace_matrix("Each day's vector is the previous one times the matrix", vectors, is_by_day=True)
        yield from format_distribution(vectors[-1])
    else:
        power = compute_power(matrix, days)
        yield from (f"{name}: {format_vector(row)}" for name, row in zip(state_names, power, strict=True))
    yield from take_steps()


def run_linear_solver(format_answer: Callable[[Matrix], Iterable[str]], input_format: str, explain: str) -> None:
    def generate_lines() -> Iterator[str]:
        matrix = read_chain(MAX_STATES_IF_CUBIC)
        check_digit_count(matrix)
        trace_matrix("The transition matrix", matrix)
        try:
            lines = list(format_answer(matrix))
        except ZeroDivisionError, FloatingPointError:
            raise InputError("the answer is outside the range of floats; give --exact") from None
        yield from lines
        yield from take_steps()

    parse_options(input_format, explain, [*TABLE_FLAGS, "--exact"])
    print_lines(generate_lines)


def check_finite(vector: Vector) -> Vector:
    if "exact" not in options and not all(map(isfinite, vector)):
        raise FloatingPointError
    return vector


def run_stationary(find_distributions: Callable[[Matrix], Matrix], explain: str) -> None:
    """find_distributions(matrix) returns one stationary distribution for each closed class, in their order."""

    def format_answer(matrix: Matrix) -> Iterator[str]:
        classes = find_closed_classes(matrix)
        if len(classes) > 1:
            yield f"The stationary distribution is not unique: any mixture of these {len(classes)} is one."
        for states, vector in zip(classes, find_distributions(matrix), strict=True):
            if len(classes) > 1:
                yield f"closed class {format_class(states)}:"
            yield from format_distribution(check_finite(vector))
            if (period := compute_period(matrix, states)) > 1:
                yield f"The period is {period}, so from a single state the chain does not converge to this."

    run_linear_solver(format_answer, f"Input: {TABLE_EXAMPLE}", explain)


def trace_equations(matrix: Matrix, states: list[int]) -> None:
    """Record the equations of the stationary distribution on a closed class."""
    if is_explaining():
        trace("The equations for the closed class {}", format_class(states))
        unknowns = {state: f"p({state_names[state]})" for state in states}
        for j in states:
            terms = (f"{format_number(matrix[i][j])} {unknowns[i]}" for i in states if matrix[i][j])
            trace("  {} = {}", unknowns[j], " + ".join(terms))
        trace("  {} = 1", " + ".join(unknowns.values()))


def run_absorption(analyze_absorption: Callable[..., dict[int, tuple[Vector, Any]]], explain: str) -> None:
    """analyze_absorption(matrix, classes) returns each transient state's probabilities and expected steps."""

    def format_answer(matrix: Matrix) -> list[str]:
        classes = find_closed_classes(matrix)
        if sum(map(len, classes)) == len(matrix):
            has_absorbing = any(len(states) == 1 for states in classes)
            raise InputError(
                f"the chain has no {'transient' if has_absorbing else 'absorbing'} state; see markov_stationary"
            )
        titles = [format_class(states) if len(states) > 1 else state_names[states[0]] for states in classes]
        rows = [["from\\to", *titles, "expected steps"]]
        for state, (probabilities, step_count) in analyze_absorption(matrix, classes).items():
            rows.append([state_names[state], *map(format_number, check_finite([*probabilities, step_count]))])
        return align_columns(rows)

    run_linear_solver(format_answer, ABSORPTION_FORMAT, explain)
