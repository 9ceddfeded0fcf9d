"""Optimal binary search tree with Knuth's bounds (1971): R[i][j - 1] <= R[i][j] <= R[i + 1][j].

The tables A and R are those of obst_cubic.py, but only the roots between the bounds are tried. For intervals of one
length, each upper bound is the next lower bound, so all of them together try fewer than 2 n roots.

Cost: O(n^2) time, O(n^2) space.
--help shows the input format.
"""

from itertools import accumulate

from _common import run_obst, trace_roots, track_progress


def find_optimal_tree(p: list[int], q: list[int]) -> tuple[list[list[int]], list[list[int]]]:
    """Return the tables A and R. The tree's root is R[1][n], and R also has the root of each subtree."""
    n = len(p)
    A = [[0] * (n + 1) for _ in range(n + 2)]
    R = [[0] * (n + 1) for _ in range(n + 2)]
    for i in range(n + 1):
        A[i + 1][i] = q[i]
    p_sums, q_sums = [0, *accumulate(p)], [0, *accumulate(q)]  # prefix sums give each weight in O(1) time
    for length in track_progress(range(1, n + 1)):
        for i in range(1, n - length + 2):
            j = i + length - 1
            weight = p_sums[j] - p_sums[i - 1] + q_sums[j + 1] - q_sums[i - 1]
            roots = range(R[i][j - 1], R[i + 1][j] + 1) if i < j else range(i, i + 1)
            subtrees, R[i][j] = min([(A[i][k - 1] + A[k + 1][j], k) for k in roots])
            A[i][j] = subtrees + weight
            trace_roots(A, i, j, roots, weight)
    return A, R


if __name__ == "__main__":
    run_obst(find_optimal_tree)
