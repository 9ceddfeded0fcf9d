"""Absorption in a Markov chain: where it ends from each transient state, and after how many steps on average.

Q has the transitions among the transient states. The fundamental matrix N = (I - Q)^-1 has the expected number of
visits to each of them. A closed class of several states counts as one absorbing state.

A first course solves t = 1 + Q t for the steps, and b = r + Q b for ending in a state that r enters in one step.
The elimination here solves N = I + Q N in the same way, once for both: t = N 1, and b = N r.

Cost: O(n^3) time, O(n^2) space. --help shows the input format.
"""

from math import sumprod
lazy from typing import Any

from _common import Matrix, Vector, run_absorption, trace_matrix, track_progress


def analyze_absorption(matrix: Matrix, closed_classes: list[list[int]]) -> dict[int, tuple[Vector, Any]]:
    """Return, for each transient state, the probability of ending in each closed class and the expected steps."""
    transient = sorted(set(range(len(matrix))).difference(*closed_classes))
    q = [[matrix[i][j] for j in transient] for i in transient]
    # r[c][i] is the probability of entering the closed class c from the transient state i in one step.
    r = [[sum(matrix[i][j] for j in states) for i in transient] for states in closed_classes]
    fundamental = compute_fundamental_matrix(q, [sum(entering) for entering in zip(*r, strict=True)])
    trace_matrix("The fundamental matrix: the expected visits to each transient state", fundamental, transient)
    return {
        state: ([sumprod(visits, entering) for entering in r], sum(visits))  # a row of N R, and the sum of N's row
        for state, visits in zip(transient, fundamental, strict=True)
    }


def compute_fundamental_matrix(q: Matrix, absorbed: Vector) -> Matrix:
    """Solve N = I + Q N by Gauss-Jordan elimination. absorbed[i] is 1 minus the sum of Q's row i.

    1 - Q[k][k] is computed as the sum of the other ways to leave k, so no digits are lost by subtraction.
    """
    n = len(q)
    # Row i holds the terms of the equation for N's row i: those of Q, the absorbed part, and the constants.
    rows = [[*q[i], absorbed[i], *(int(i == j) for j in range(n))] for i in range(n)]
    for k in track_progress(range(n)):
        rows[k][k] = 0
        leaving = sum(rows[k][: n + 1])
        rows[k] = [value / leaving for value in rows[k]]
        in_use = slice(k + 1, n + k + 2)  # row k is 0 elsewhere
        for row in rows:
            if factor := row[k]:  # substitute the equation for k
                row[k] = 0
                row[in_use] = [own + factor * via_k for own, via_k in zip(row[in_use], rows[k][in_use], strict=True)]
    return [row[n + 1 :] for row in rows]


if __name__ == "__main__":
    run_absorption(analyze_absorption, explain="the transition matrix and the fundamental matrix")
