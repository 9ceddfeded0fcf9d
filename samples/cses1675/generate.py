"""Print one random graph with no loop or parallel edge, with vertices from 1: generate.py SEED SIZE."""

import random
import sys

FULL_SIZE = 100000  # vertices, with two edges each
MAX_WEIGHT = 10**9

if __name__ == "__main__":
    seed, size = map(int, sys.argv[1:])
    random.seed(seed)
    is_full = size >= FULL_SIZE
    n = FULL_SIZE if is_full else random.randint(max(2, size // 2), size + 1)
    is_connected = is_full or random.random() < 0.6  # otherwise it is random
    pairs = {(random.randrange(v), v) for v in range(1, n)} if is_connected else set()
    m = 2 * n if is_full else random.randint(1, min(2 * n, n * (n - 1) // 2))
    while len(pairs) < m:
        u, v = sorted(random.sample(range(n), 2))
        pairs.add((u, v))
    names = random.sample(range(1, n + 1), n)
    low, high = (1, MAX_WEIGHT) if is_full else random.choice([(1, 3), (1, 99), (MAX_WEIGHT - 9, MAX_WEIGHT)])
    print(n, len(pairs))
    for u, v in random.sample(sorted(pairs), len(pairs)):
        print(f"{names[u]} {names[v]} {random.randint(low, high)}")
