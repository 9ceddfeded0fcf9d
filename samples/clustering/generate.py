"""Print a random clustering input: generate.py SEED SIZE. It has one case."""

import random
import sys

FULL_SIZE = 200  # points; the cubic reference can check 50 such cases

if __name__ == "__main__":
    seed, size = map(int, sys.argv[1:])
    random.seed(seed)
    n = FULL_SIZE if size >= FULL_SIZE else random.randint(2 + size // 2, min(size + 2, FULL_SIZE))
    width, height = random.choice([(1, 1), (size, size), (size, 0), (1000, 1000)])
    divisor = random.choice([1, 1, 10])
    print(1)
    print(n, random.choice([2, n, random.randint(2, n)]))
    for _ in range(n):
        x, y = random.randint(-width, width), random.randint(-height, height)
        print(f"{x / divisor:g} {y / divisor:g}")
