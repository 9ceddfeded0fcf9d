"""Print a random UVa 10304 input: generate.py SEED SIZE. It has one case."""

import random
import sys

FULL_SIZE = 250  # keys

if __name__ == "__main__":
    seed, size = map(int, sys.argv[1:])
    random.seed(seed)
    n = FULL_SIZE if size >= FULL_SIZE else random.randint(1 + size // 2, size + 1)
    choices = random.choice([[100], [0, 1, 2], [0, 0, 0, 100], list(range(10)), list(range(101)), list(range(101))])
    print(n, " ".join(str(random.choice(choices)) for _ in range(n)))
