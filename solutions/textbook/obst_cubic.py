"""Optimal binary search tree by the interval recurrence.

A[i][j] is the minimum cost of keys i ... j: their weight, plus the minimum A[i][k - 1] + A[k + 1][j]
over the roots k. R[i][j] is the smallest such k. Keys count from 1.
With --gaps, q[i] weighs the searches that miss just after key i, and is the cost of the empty A[i + 1][i].

Cost: O(n^3) time, O(n^2) space.
--help shows the input format.
"""

from _common import run_obst, trace_roots, track_progress


def find_optimal_tree(p: list[int], q: list[int]) -> tuple[list[list[int]], list[list[int]]]:
    """Return the tables A and R. The tree's root is R[1][n], and R also has the root of each subtree."""
    n = len(p)
    A = [[0] * (n + 1) for _ in range(n + 2)]
    R = [[0] * (n + 1) for _ in range(n + 2)]
    for i in range(n + 1):
        A[i + 1][i] = q[i]
    for length in track_progress(range(1, n + 1)):
        for i in range(1, n - length + 2):
            j = i + length - 1
            weight = sum(p[i - 1 : j]) + sum(q[i - 1 : j + 1])
            roots = range(i, j + 1)
            subtrees, R[i][j] = min((A[i][k - 1] + A[k + 1][j], k) for k in roots)
            A[i][j] = subtrees + weight
            trace_roots(A, i, j, roots, weight)
    return A, R


if __name__ == "__main__":
    run_obst(find_optimal_tree, faster_script="obst_knuth.py")
