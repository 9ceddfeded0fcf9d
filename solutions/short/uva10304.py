"""UVa 10304, Optimal Binary Search Tree: the interval recurrence with Knuth's bounds, in O(n^2).

Like any contest solution, it trusts its input.
"""

import sys


def least_cost(f: "list[int]") -> int:
    n = len(f)
    cost = [[0] * (n + 1) for _ in range(n + 1)]  # cost[i][j] is that of keys i ... j - 1
    root = [[i] * (n + 1) for i in range(n + 1)]  # and root[i][j] is their best root
    for i in reversed(range(n)):
        weight = f[i]
        for j in range(i + 2, n + 1):
            weight += f[j - 1]
            # One more key on the right never moves the best root left, nor the reverse.
            candidates = range(root[i][j - 1], root[i + 1][j] + 1)
            subtree_cost, root[i][j] = min((cost[i][k] + cost[k + 1][j] - f[k], k) for k in candidates)
            cost[i][j] = subtree_cost + weight  # each key but the root is one level deeper
    return cost[0][n]


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    for n in numbers:
        print(least_cost([next(numbers) for _ in range(n)]))


main()
