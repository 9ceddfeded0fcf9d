"""Print one random connected graph, with vertices from 1: generate.py SEED SIZE."""

import random
import sys

FULL_SIZE = 10000  # vertices, with ten edges each
MAX_WEIGHT = 1000000

if __name__ == "__main__":
    seed, size = map(int, sys.argv[1:])
    random.seed(seed)
    is_full = size >= FULL_SIZE
    n = FULL_SIZE if is_full else random.randint(max(2, size // 2), size + 1)
    m = 10 * n if is_full else random.randint(n - 1, 3 * n)
    names = random.sample(range(1, n + 1), n)
    endpoints = [random.sample([names[i], names[random.randrange(i)]], 2) for i in range(1, n)]
    endpoints += [random.sample(names, 2) for _ in range(m - len(endpoints))]
    random.shuffle(endpoints)
    low, high = (1, MAX_WEIGHT) if is_full else random.choice([(1, 3), (1, 99), (MAX_WEIGHT - 9, MAX_WEIGHT)])
    print(n, m)
    for u, v in endpoints:
        print(f"{u} {v} {random.randint(low, high)}")
