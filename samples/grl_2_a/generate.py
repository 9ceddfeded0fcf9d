"""Print one random connected graph with no loop or parallel edge, with vertices from 0: generate.py SEED SIZE."""

import random
import sys

FULL_SIZE = 10000  # vertices, with ten edges each
MAX_WEIGHT = 10000

if __name__ == "__main__":
    seed, size = map(int, sys.argv[1:])
    random.seed(seed)
    is_full = size >= FULL_SIZE
    n = FULL_SIZE if is_full else random.randint(max(1, size // 2), size)
    pairs = {(random.randrange(v), v) for v in range(1, n)}
    m = 10 * n if is_full else random.randint(0, min(3 * n, n * (n - 1) // 2))
    while len(pairs) < m:
        u, v = sorted(random.sample(range(n), 2))
        pairs.add((u, v))
    names = random.sample(range(n), n)
    low, high = (0, MAX_WEIGHT) if is_full else random.choice([(0, 2), (0, 99), (MAX_WEIGHT - 9, MAX_WEIGHT)])
    print(n, len(pairs))
    for u, v in random.sample(sorted(pairs), len(pairs)):
        print(f"{names[u]} {names[v]} {random.randint(low, high)}")
