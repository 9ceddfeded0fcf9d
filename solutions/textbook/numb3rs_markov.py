"""A Markov chain: each day, multiply the vector of probabilities by the transition matrix.

Cost: O(d n^2) time, once for all targets; O(n^3 log d) for the matrix's power. --help shows the input formats.
"""

from math import sumprod

from _common import Matrix, Vector, run_numb3rs, trace_matrix, track_progress


def compute_daily_vectors(matrix: Matrix, start: Vector, days: int) -> list[Vector]:
    """Return each day's probabilities, from day 0 on. matrix[i][j] is the probability of going from i to j."""
    columns = list(zip(*matrix, strict=True))
    vectors = [start]
    for _ in track_progress(range(days)):
        vectors.append([sumprod(vectors[-1], column) for column in columns])  # the vector times the matrix
    return vectors


def compute_power(matrix: Matrix, days: int) -> Matrix:
    """Return the matrix to the power days, by squaring. Its row i is the distribution for a start in state i."""
    if days == 0:
        return [[int(i == j) for j in range(len(matrix))] for i in range(len(matrix))]
    if days == 1:
        return matrix
    half = compute_power(matrix, days // 2)
    square = multiply_matrices(half, half)
    power = multiply_matrices(square, matrix) if days % 2 else square
    trace_matrix(f"The matrix to the power {days}", power)
    return power


def multiply_matrices(left: Matrix, right: Matrix) -> Matrix:
    columns = list(zip(*right, strict=True))
    return [[sumprod(row, column) for column in columns] for row in left]


def solve_numb3rs(roads: list[list[int]], prison: int, days: int, targets: list[int]) -> list[float]:
    """Return the probability of each target on the last day. roads[i] lists the villages that i leads to."""
    villages = range(len(roads))
    matrix = [[1 / len(roads[i]) if j in roads[i] else 0.0 for j in villages] for i in villages]
    trace_matrix("The transition matrix", matrix)
    vectors = compute_daily_vectors(matrix, [float(village == prison) for village in villages], days)
    trace_matrix("Each day's vector is the previous one times the matrix", vectors, is_by_day=True)
    return [vectors[-1][target] for target in targets]


if __name__ == "__main__":
    run_numb3rs(solve_numb3rs, "the matrix and each day's vector", (compute_daily_vectors, compute_power))
