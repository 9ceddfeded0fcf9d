import sys


def find(v):
    while parent[v] != v:
        v = parent[v]
    return v


words = iter(sys.stdin.read().split())
for _ in range(int(next(words))):
    n, m = int(next(words)), int(next(words))
    rows = [(int(next(words)), int(next(words)), next(words)) for _ in range(m)]
    edges = sorted((int(w) if w.lstrip("-").isdigit() else float(w), u, v) for u, v, w in rows)
    parent = list(range(n + 1))
    tree = []
    for w, u, v in edges:
        if find(u) != find(v):
            parent[find(u)] = find(v)
            tree.append(w)
    print(sum(tree) if len(tree) == n - 1 else "IMPOSSIBLE")
