"""CSES 1675 and SPOJ MST: Prim's algorithm on one graph with vertices from 1, in O(E log E).

Like any contest solution, it trusts its input.
"""

import sys
from heapq import heappop, heappush


def main() -> None:
    n, m = map(int, sys.stdin.readline().split())
    size = n + 1
    # An edge to v is the one number weight * size + v. It sorts as (weight, v) does, but faster.
    adjacent = [[] for _ in range(size)]  # type: list[list[int]]
    for _ in range(m):
        u, v, weight = map(int, sys.stdin.readline().split())
        adjacent[u].append(weight * size + v)
        adjacent[v].append(weight * size + u)
    in_tree = [False] * size
    heap = [1]  # vertex 1, at no cost
    total = 0
    while heap:
        weight, u = divmod(heappop(heap), size)
        if not in_tree[u]:
            in_tree[u] = True
            total += weight
            for edge in adjacent[u]:
                if not in_tree[edge % size]:
                    heappush(heap, edge)
    print(total if sum(in_tree) == n else "IMPOSSIBLE")


main()
