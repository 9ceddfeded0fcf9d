"""Print a random NUMB3RS input: generate.py SEED SIZE. It has one case."""

import random
import sys

FULL_SIZE = 50  # villages
MAX_DAYS = 100


def print_case(n: int, days: int, query_count: int) -> None:
    density = random.choice([0, 0, 0.2, 0.5, 1])
    shape = random.choice(["tree", "path", "star"])
    names = random.sample(range(n), n)
    roads = [["0"] * n for _ in range(n)]
    for i in range(1, n):
        parent = {"tree": random.randrange(i), "path": i - 1, "star": 0}[shape]
        for j in [parent] + [j for j in range(i) if random.random() < density]:
            roads[names[i]][names[j]] = roads[names[j]][names[i]] = "1"
    print(n, days, random.randrange(n))
    print("\n".join(map(" ".join, roads)))
    print(query_count)
    print(" ".join(str(random.randrange(n)) for _ in range(query_count)))


if __name__ == "__main__":
    seed, size = map(int, sys.argv[1:])
    random.seed(seed)
    print(1)
    if size >= FULL_SIZE:
        print_case(FULL_SIZE, MAX_DAYS, FULL_SIZE)
    else:
        n = random.choice([size + 1, random.randint(max(2, size // 2), size + 1)])
        # Many days on a small map too, as each bound can break a program by itself.
        few_days = random.randint(1, 2 * size)
        days = few_days if random.random() < 0.94 else random.choice([MAX_DAYS, random.randint(1, MAX_DAYS)])
        print_case(n, days, random.randint(1, n))
