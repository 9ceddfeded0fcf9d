import math

parent = [0] * 500


def find(v):
    while parent[v] != v:
        parent[v] = parent[parent[v]]
        v = parent[v]
    return v


for _ in range(int(input())):
    n, m = map(int, input().split())
    xs = list(map(int, input().split()))
    ys = list(map(int, input().split()))
    for i in range(n):
        parent[i] = i
    parts = n
    for _ in range(m):
        a, b = map(int, input().split())
        parts -= find(a) != find(b)
        parent[find(a)] = find(b)
    edges = []
    for i in range(n):
        edges += [(math.hypot(xs[i] - xs[j], ys[i] - ys[j]), i, j) for j in range(i)]
    total = 0.0
    for length, u, v in sorted(edges):
        if parts == 1:
            break
        if find(u) != find(v):
            parent[find(u)] = find(v)
            parts -= 1
            total += length
    print(f"{total:.10f}")
