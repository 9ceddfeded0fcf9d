"""UVa 10304 by the interval recurrence: under a root, every other key of the interval is one level deeper.

Cost: O(n^3) time, O(n^2) space.
--help shows the input format.
"""

from _common import run_uva10304, track_progress


def least_cost(frequencies: list[int]) -> int:
    n = len(frequencies)
    cost = [[0] * (n + 1) for _ in range(n + 1)]  # cost[i][j] is that of keys i ... j - 1
    for length in track_progress(range(2, n + 1)):
        for i in range(n - length + 1):
            j = i + length
            subtree_cost = min(cost[i][root] + cost[root + 1][j] - frequencies[root] for root in range(i, j))
            cost[i][j] = subtree_cost + sum(frequencies[i:j])
    return cost[0][n]


if __name__ == "__main__":
    run_uva10304(least_cost)
