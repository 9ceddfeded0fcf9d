"""Print a random ARCTIC input: generate.py SEED SIZE. It has one case."""

import random
import sys

FULL_SIZE = 100  # bases
MAX_COORDINATE = 100000  # hundredths; with two decimals no distance is a tie for rounding


if __name__ == "__main__":
    seed, size = map(int, sys.argv[1:])
    random.seed(seed)
    if size >= FULL_SIZE:
        n, extent, step = FULL_SIZE, MAX_COORDINATE, 1
    else:
        n = random.choice([size + 1, random.randint(max(2, size // 2), size + 1)])
        extent, step = random.choice(
            [(300, 100), (1000, 1), (MAX_COORDINATE, 1), (MAX_COORDINATE, 1), (MAX_COORDINATE, MAX_COORDINATE)]
        )
    print(1)
    print(n)
    for _ in range(n):
        x, y = (random.randrange(0, extent + 1, step) / 100 for _ in "xy")
        print(f"{x:.2f} {y:.2f}")
