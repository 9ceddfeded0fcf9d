"""algospot LAN: Prim's algorithm on all pairs, in O(N^2). An existing cable has length 0.

Like any contest solution, it trusts its input.
"""

import sys


def compute_cable_length(buildings: "list[complex]", existing: "list[list[int]]") -> float:
    """Return the minimum length of new cable. A building is x + yj, so abs gives a distance."""
    nearest = [float("inf")] * len(buildings)  # from each outside building to the tree
    outside = list(range(1, len(buildings)))
    u, total = 0, 0.0
    while outside:
        for v in existing[u]:
            nearest[v] = 0.0
        position = buildings[u]
        for v in outside:
            distance = abs(buildings[v] - position)
            if distance < nearest[v]:
                nearest[v] = distance
        u = min(outside, key=nearest.__getitem__)
        outside.remove(u)
        total += nearest[u]
    return total


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    for _ in range(next(numbers)):
        n, m = next(numbers), next(numbers)
        xs = [next(numbers) for _ in range(n)]
        buildings = [complex(x, next(numbers)) for x in xs]
        existing = [[] for _ in range(n)]  # type: list[list[int]]
        for _ in range(m):
            u, v = next(numbers), next(numbers)
            existing[u].append(v)
            existing[v].append(u)
        print("%.10f" % compute_cable_length(buildings, existing))


main()
