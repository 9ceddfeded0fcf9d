"""SPOJ MST, CSES 1675 and Aizu GRL_2_A: Kruskal's algorithm on one graph, in O(E log E).

Like any contest solution, it trusts its input.
"""

import sys
from operator import itemgetter


def find_root(parent: "list[int]", v: int) -> int:
    while parent[v] != v:
        parent[v] = parent[parent[v]]  # halves the path for later searches
        v = parent[v]
    return v


def main() -> None:
    n, m = map(int, sys.stdin.readline().split())
    edges = [tuple(map(int, sys.stdin.readline().split())) for _ in range(m)]
    edges.sort(key=itemgetter(2))
    parent = list(range(n + 1))  # vertices may count from 0 or from 1
    component_count, total = n, 0
    for u, v, weight in edges:
        a, b = find_root(parent, u), find_root(parent, v)
        if a != b:
            parent[a] = b
            component_count -= 1
            total += weight
    print(total if component_count == 1 else "IMPOSSIBLE")


main()
