"""Print a random LAN input: generate.py SEED SIZE. It has one case."""

import random
import sys

FULL_SIZE = 500  # buildings
MAX_CABLES = 2000
MAX_COORDINATE = 1000


def print_case(n: int, m: int, width: int, height: int) -> None:
    print(n, m)
    for extent in width, height:
        print(" ".join(str(random.randint(-extent, extent)) for _ in range(n)))
    for _ in range(m):
        print(*random.sample(range(n), 2))


if __name__ == "__main__":
    seed, size = map(int, sys.argv[1:])
    random.seed(seed)
    print(1)
    if size >= FULL_SIZE:
        print_case(FULL_SIZE, random.choice([0, 300, MAX_CABLES]), MAX_COORDINATE, MAX_COORDINATE)
    else:
        n = random.choice([size + 1, random.randint(1 + size // 2, size + 1)])
        m = min(n * (n - 1) // 2, random.choice([0, 0, 1, n // 2, n, MAX_CABLES if n > 9 else 1]))
        print_case(n, m, *random.choice([(2, 2), (size, size), (size, 0), (MAX_COORDINATE, MAX_COORDINATE)]))
