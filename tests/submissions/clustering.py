import math

for _ in range(int(input())):
    n, k = map(int, input().split())
    points = [tuple(map(float, input().split())) for _ in range(n)]
    label = list(range(n))
    merges = []
    edges = [(math.dist(points[u], points[v]), u, v) for u in range(n) for v in range(u)]
    for length, u, v in sorted(edges):
        if label[u] != label[v]:
            merges.append(length)
            label = [label[u] if old == label[v] else old for old in label]
    print(f"{merges[n - k]:.10f}")
