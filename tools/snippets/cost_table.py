"""Knuth's table of the minimum costs of intervals of keys."""

from collections.abc import Sequence
from operator import add
from typing import Any


# --- begin snippet cost_table ---
def build_cost_table(
    weights: "Sequence[int]", gaps: "Sequence[int]", ends: "Sequence[int]", make_column: "Any" = list
) -> "Any":
    """Return A(i, j), the minimum cost of a tree of keys i to j. Keys count from 1, and j goes up to ends[i - 1].

    A(i, j) is the weight of those keys and their gaps, plus the minimum A(i, k - 1) + A(k + 1, j) over the roots k.
    R(i, j) is the first such k. Knuth showed that R(i, j - 1) <= R(i, j) <= R(i + 1, j), so few k are candidates.
    table[j][m] is A for the m keys that end with key j. For m = 0, it is the gap after key j.
    """
    n = len(weights)
    table = [make_column([gap]) for gap in gaps]
    increments = [0] + list(map(add, weights, gaps[1:]))  # key j and the gap after it
    left = [0] * (n + 2)  # left[k] is A(i, k - 1)
    roots = list(range(n + 1))  # roots[j] is R(i + 1, j), until it becomes R(i, j)
    for i in range(n, 0, -1):
        root = i
        left[i] = weight = gaps[i - 1]
        for j in range(i, ends[i - 1] + 1):
            right = table[j]  # right[j - k] is A(k + 1, j)
            min_cost = left[root] + right[j - root]
            k, max_root = root, roots[j]
            while k < max_root:
                k += 1
                cost = left[k] + right[j - k]
                if cost < min_cost:
                    min_cost, root = cost, k
            weight += increments[j]
            left[j + 1] = cost = min_cost + weight
            right.append(cost)
            roots[j] = root
    return table


# --- end snippet cost_table ---
