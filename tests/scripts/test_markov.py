"""Markov chains from a transition matrix, against published figures and the defining equations."""

import random
import re
from fractions import Fraction
from itertools import islice, pairwise

import pytest
from table_helpers import get_error_message, get_lines, run_table

# The Land of Oz and the drunkard's walk, from Grinstead and Snell, Introduction to Probability, chapter 11.
OZ = "rain nice snow / rain 1/2 1/4 1/4 / nice 1/2 0 1/2 / snow .25 .25 .5"
WALK = "1 0 0 0 0 / .5 0 .5 0 0 / 0 .5 0 .5 0 / 0 0 .5 0 .5 / 0 0 0 0 1"


@pytest.mark.parametrize("start", [["rain"], ["1", "0", "0"], ["1/1, 0, 0"]])
def test_distribution_after_two_days(start):
    flags = ["--table", "--days", "2", "--start", *start]
    expected = ["0.4375000000 0.1875000000 0.3750000000", "rain: 0.4375", "nice: 0.1875", "snow: 0.375"]
    assert get_lines("numb3rs_markov", OZ, *flags) == expected
    assert get_lines("numb3rs_markov", OZ, "--exact", *flags)[0] == "7/16 3/16 3/8"


def test_matrix_power():
    rows = get_lines("numb3rs_markov", OZ, "--table", "--days", "2", "--exact")[-3:]
    assert [" ".join(row.split()[-3:]) for row in rows] == ["7/16 3/16 3/8", "3/8 1/4 3/8", "3/8 3/16 7/16"]


def test_stationary_distribution():
    assert get_lines("markov_stationary", OZ, "--exact") == ["2/5 1/5 2/5", "rain: 2/5", "nice: 1/5", "snow: 2/5"]


def test_periodic_chain_does_not_converge():
    first, *rest = get_lines("markov_stationary", "0 1 0 / .5 0 .5 / 0 1 0", "--exact")
    assert first == "1/4 1/2 1/4"
    assert "does not converge" in rest[-1]


@pytest.mark.parametrize(
    ("lengths", "period"), [((3,), 3), ((2, 4), 2), ((4, 6), 2), ((6, 9), 3), ((2, 3), 1), ((3, 4), 1), ((1, 5), 1)]
)
def test_period_is_gcd_of_cycle_lengths(lengths, period):
    """The chain has one cycle of each length through state 0."""
    n = 1 + sum(length - 1 for length in lengths)
    matrix = [[0] * n for _ in range(n)]
    states = iter(range(1, n))
    for length in lengths:
        for i, j in pairwise([0, *islice(states, length - 1), 0]):
            matrix[i][j] = 1 if i else Fraction(1, len(lengths))
    periods = re.findall(r"The period is (\d+)", run_table("markov_stationary", format_chain(matrix)).stdout)
    assert periods == ([str(period)] if period > 1 else [])


def test_each_closed_class_has_a_distribution():
    lines = get_lines("markov_stationary", WALK, "--exact")
    assert {"1 0 0 0 0", "0 0 0 0 1"} <= set(lines)
    assert "not unique" in " ".join(lines)


def test_absorption_of_drunkards_walk():
    rows = [line.split() for line in get_lines("markov_absorption", WALK, "--exact", "--explain")]
    for expected in "2 3/4 1/4 3", "3 1/2 1/2 4", "4 1/4 3/4 3", "2 3/2 1 1/2":
        assert expected.split() in rows


def generate_chain(rng, n):
    weights = [[rng.randint(1, 9) for _ in range(n)] for _ in range(n)]
    return [[Fraction(weight, sum(row)) for weight in row] for row in weights]


def format_chain(matrix):
    return "\n".join(" ".join(map(str, row)) for row in matrix)


@pytest.mark.parametrize("seed", range(10))
def test_stationary_vector_times_matrix_is_itself(seed):
    matrix = generate_chain(random.Random(seed), seed + 2)
    vector = list(map(Fraction, get_lines("markov_stationary", format_chain(matrix), "--exact")[0].split()))
    assert sum(vector) == 1
    assert [sum(p * row[j] for p, row in zip(vector, matrix, strict=True)) for j in range(seed + 2)] == vector
    floats = list(map(float, get_lines("markov_stationary", format_chain(matrix))[0].split()))
    assert floats == pytest.approx(vector, abs=1e-9)


@pytest.mark.parametrize("seed", range(10))
def test_absorption_satisfies_first_step_equations(seed):
    n = seed + 3
    matrix = generate_chain(random.Random(seed), n)
    matrix[:2] = [[int(i == j) for j in range(n)] for i in range(2)]
    lines = get_lines("markov_absorption", format_chain(matrix), "--exact")[2 - n :]
    values = [[1, 0, 0], [0, 1, 0]] + [list(map(Fraction, line.split()[1:])) for line in lines]
    for i in range(2, n):
        means = [sum(p * row[k] for p, row in zip(matrix[i], values, strict=True)) for k in range(3)]
        assert values[i] == [means[0], means[1], means[2] + 1]


def test_rounded_rows_are_normalized():
    text = " / ".join(["0.1667 " * 6] * 6)
    result = run_table("numb3rs_markov", text, "--table", "--start", "1", "--days", "5000")
    assert list(map(float, result.stdout.splitlines()[0].split())) == pytest.approx([1 / 6] * 6, abs=1e-9)
    assert "normalized" in result.stderr


@pytest.mark.parametrize(
    ("text", "flags", "message"),
    [
        ("0.5 0.6 / 0.5 0.5", "--days 1", "sums to 1.1"),
        (".9 .5 / .1 .5", "--days 1", "columns"),
        ("1.5 -.5 / 0 1", "--days 1", "line 1, column 2"),
        ("1 / 0 1", "--days 1", "line 1"),
        (OZ, "--days 1 --start sun", "rain, nice, snow"),
        (OZ, "--days 1 --start .5 .5 .5", "1.5"),
        (OZ, "--days -1", "--days"),
        (OZ, "--days 501 --exact", "500"),
        (OZ, "", "--days"),
        (" / ".join(["1/31 " * 31] * 31), "--days 1 --exact", "the limit is 30"),
    ],
    ids=lambda value: value[:20],
)
def test_chain_refusals(text, flags, message):
    assert message in get_error_message("numb3rs_markov", text, "--table", *flags.split())


def test_normalized_start_is_reported():
    result = run_table("numb3rs_markov", OZ, "--table", "--days", "0", "--start", "0.50", "0.50", "0.01")
    assert "normalized --start, which sums to 1.01" in result.stderr


def test_stationary_distribution_survives_underflow():
    """The chain is symmetric about its middle state, whose probability is near 1e-336."""
    rows = [["0"] * 57 for _ in range(57)]
    for i, row in enumerate(rows):
        toward_middle = 1 if i < 28 else -1
        row[i + toward_middle], row[min(56, max(0, i - toward_middle))] = "1e-12", "0.999999999999"
    rows[28][27] = rows[28][29] = "0.5"
    vector = get_lines("markov_stationary", format_chain(rows))[0].split()
    assert vector[0] == vector[-1] == "0.5000000000"
