"""Print a random spanning tree input: generate.py SEED SIZE. It has one case."""

import random
import sys

FULL_SIZE = 1000  # vertices, with ten edges each

if __name__ == "__main__":
    seed, size = map(int, sys.argv[1:])
    random.seed(seed)
    is_full = size >= FULL_SIZE
    n = FULL_SIZE if is_full else random.randint(1 + size // 2, size + 1)
    endpoints = [(v, random.randrange(v)) for v in range(1, n) if is_full or random.random() > 0.2 / n]
    extra_count = 9 * n if is_full else random.randint(0, 2 * n)
    endpoints += [(random.randrange(n), random.randrange(n)) for _ in range(extra_count)]
    random.shuffle(endpoints)
    low, high = random.choice([(1, 1), (1, 3), (-3, 3), (0, 10000), (1, 10**9)])
    print(1)
    print(n, len(endpoints))
    for u, v in endpoints:
        first, second = (u, v) if random.random() < 0.5 else (v, u)
        print(f"{first} {second} {random.randint(low, high)}")
