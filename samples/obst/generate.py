"""Print a random search tree input: generate.py SEED SIZE. It has one case."""

import random
import sys

FULL_SIZE = 100  # keys; the cubic reference can check 50 such cases

if __name__ == "__main__":
    seed, size = map(int, sys.argv[1:])
    random.seed(seed)
    n = FULL_SIZE if size >= FULL_SIZE else random.randint(1 + size // 2, size + 1)
    choices = random.choice([[1], [0, 1, 2], [0, 0, 0, 50], [1, 2, 4, 8, 16, 32], list(range(10)), list(range(100))])
    weights = [random.choice(choices) for _ in range(n)]
    print(1)
    print(n)
    print(" ".join(map(str, weights if random.random() < 0.7 else [weight / 1000 for weight in weights])))
