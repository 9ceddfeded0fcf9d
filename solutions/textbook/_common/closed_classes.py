"""The structure of a Markov chain, which depends only on which transitions are possible."""

from collections.abc import Sequence
from math import gcd
lazy from typing import Any


def find_closed_classes(matrix: Sequence[Sequence[Any]]) -> list[list[int]]:
    """Return each set of states that the chain never leaves, and in which every state reaches every other."""
    states = range(len(matrix))
    reachable = [sum(1 << j for j in states if matrix[i][j] or i == j) for i in states]  # as bit masks
    for k in states:  # Warshall's algorithm
        reachable = [mask | reachable[k] if mask >> k & 1 else mask for mask in reachable]
    classes = ([j for j in states if mask >> j & 1] for mask in dict.fromkeys(reachable))
    return sorted(members for members in classes if len({reachable[j] for j in members}) == 1)


def compute_period(matrix: Sequence[Sequence[Any]], closed_class: list[int]) -> int:
    """Return the GCD of the cycle lengths in closed_class, from the levels of a breadth-first search."""
    queue, level, period = closed_class[:1], {closed_class[0]: 0}, 0
    for i in queue:
        for j in (j for j in closed_class if matrix[i][j]):
            if j not in level:
                level[j] = level[i] + 1
                queue.append(j)
            period = gcd(period, level[i] + 1 - level[j])
    return period
