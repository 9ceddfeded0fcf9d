"""algospot ARCTIC: the longest edge of a minimum spanning tree, by Prim's algorithm in O(N^2).

Like any contest solution, it trusts its input.
"""

import sys
from math import hypot


def find_min_range(bases: "list[tuple[float, float]]") -> float:
    nearest = [float("inf")] * len(bases)  # from each outside base to the tree
    outside = set(range(1, len(bases)))
    u, longest = 0, 0.0
    while outside:
        x, y = bases[u]
        for v in outside:
            distance = hypot(bases[v][0] - x, bases[v][1] - y)
            nearest[v] = min(nearest[v], distance)
        u = min(outside, key=nearest.__getitem__)
        outside.remove(u)
        longest = max(longest, nearest[u])
    return longest


def main() -> None:
    tokens = iter(sys.stdin.read().split())
    for _ in range(int(next(tokens))):
        n = int(next(tokens))
        bases = [(float(next(tokens)), float(next(tokens))) for _ in range(n)]
        print("%.2f" % find_min_range(bases))


main()
