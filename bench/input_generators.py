"""Seeded cases of many shapes, as text. The benchmark uses them large, and the tests small."""

import math
from collections.abc import Callable, Iterable
from random import Random

Point = tuple[float, float]


def format_rows(*rows: Iterable[object]) -> str:
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


def join_cases(cases: list[str]) -> str:
    return f"{len(cases)}\n" + "".join(cases)


ROADS: dict[str, Callable[[Random, int, int, int], bool]] = {
    "dense": lambda rng, n, i, j: rng.random() < 0.6,
    "complete": lambda rng, n, i, j: True,
    "sparse": lambda rng, n, i, j: j == i - 1 or rng.random() < 0.05,
    "path": lambda rng, n, i, j: j == i - 1,
    "bipartite": lambda rng, n, i, j: (i + j) % 2 == 1 and rng.random() < 0.7,
    "two towns": lambda rng, n, i, j: j == i - 1 or (2 * i // n == 2 * j // n and rng.random() < 0.8),
    "one way": lambda rng, n, i, j: rng.random() < 0.3,
}


def generate_numb3rs(rng: Random, shape: str, n: int, days: int) -> str:
    roads = [[int(ROADS[shape](rng, n, i, j)) for j in range(n)] for i in range(n)]
    if shape != "one way":
        roads = [[roads[max(i, j)][min(i, j)] * (i != j) for j in range(n)] for i in range(n)]
    return format_rows((n, days, rng.randrange(n)), *roads, [n], rng.choices(range(n), k=n))


GRAPHS = ["random", "grid", "star", "equal", "decimal", "sorted", "negative", "heavy bridges"]


def generate_graph(rng: Random, shape: str, n: int, m: int, lowest: int = 0) -> str:
    """Return a connected graph with about m edges; a grid has about 2n."""
    if shape == "grid":
        side = math.isqrt(n)
        endpoints = [(v, v - step) for v in range(n) for step in (1, side) if v >= step]
    else:
        endpoints = [(v, 0 if shape == "star" else rng.randrange(v)) for v in range(1, n)]
        endpoints += [(rng.randrange(n), rng.randrange(n)) for _ in range(m - len(endpoints))]
        rng.shuffle(endpoints)
    low, high = {"equal": (7, 7), "negative": (-9, 9)}.get(shape, (0, 10**6))
    weights: list[float] = [rng.randint(low, high) for _ in endpoints]
    if shape == "decimal":
        weights = [weight / 1000 for weight in weights]
    elif shape == "sorted":
        weights.sort()
    elif shape == "heavy bridges":
        weights = [weight + 10**7 * (u % 7 != v % 7) for weight, (u, v) in zip(weights, endpoints, strict=True)]
    return format_rows(
        (n, len(endpoints)),
        *((lowest + u, lowest + v, weight) for (u, v), weight in zip(endpoints, weights, strict=True)),
    )


WEIGHTS: dict[str, Callable[[Random, int], object]] = {
    "random": lambda rng, i: rng.randint(0, 1000),
    "equal": lambda rng, i: 1,
    "mostly zero": lambda rng, i: rng.choice([0, 0, 0, 0, 9]),
    "rising": lambda rng, i: i**3,
    "skewed": lambda rng, i: int(rng.paretovariate(0.7)),
    "decimal": lambda rng, i: rng.randint(0, 30) / 100,
    "Zipf": lambda rng, i: 1 / (i + 1),
    "long decimal": lambda rng, i: rng.random() / 10 ** rng.randint(0, 6),
}


def generate_obst(rng: Random, shape: str, n: int) -> str:
    return format_rows([n], (WEIGHTS[shape](rng, i) for i in range(n)))


def generate_uva10304(rng: Random, n: int) -> str:
    return format_rows([n, *(rng.randint(0, 100) for _ in range(n))])


def generate_clump_point(rng: Random, number: int) -> Point:
    width = 10 * 1.4**number
    return round(rng.gauss(number**3 * 7919 % 10**6, width)), round(rng.gauss(number**2 * 104729 % 10**6, width))


def generate_nested_point(rng: Random) -> Point:
    corners = [complex(rng.randrange(2), rng.randrange(2)) * 20**level for level in range(9)]
    return sum(corners).real, sum(corners).imag + rng.randrange(1000) / 1000


def generate_uniform_point(rng: Random, scale: float) -> Point:
    return rng.uniform(-scale, scale), rng.uniform(-scale, scale)


def convert_polar(radius: float, angle: float) -> Point:
    return radius * math.cos(angle), radius * math.sin(angle)


def generate_ring_point(radius: float, angle: float) -> Point:
    x, y = convert_polar(radius, angle)
    return round(x, 2), round(y, 2)


POINTS: dict[str, Callable[[Random, int, int], Point]] = {
    "uniform": lambda rng, n, i: (rng.randrange(10**6), rng.randrange(10**6)),
    "clumps": lambda rng, n, i: generate_clump_point(rng, rng.randrange(min(20, 2 + n // 40))),
    "nested clumps": lambda rng, n, i: generate_nested_point(rng),
    "many scales": lambda rng, n, i: (rng.random() * 10.0 ** (i % 12), rng.random() * 10.0 ** (i % 12)),
    "hundreds of scales": lambda rng, n, i: generate_uniform_point(rng, 10.0 ** -rng.randrange(300)),
    "33 scales": lambda rng, n, i: generate_uniform_point(rng, 10 ** rng.uniform(-18, 15)),
    "powers of 0.99": lambda rng, n, i: (0.99**i, 0),
    "powers over 33 scales": lambda rng, n, i: (10 ** (15 - 33 * i / n), 0),
    "spiral": lambda rng, n, i: convert_polar(10 ** (15 - 33 * i / n), i / 30),
    "below 1e-300": lambda rng, n, i: generate_uniform_point(rng, 1e-300),
    "lattice and scales": lambda rng, n, i: (
        divmod(i, 99) if i % 2 else generate_uniform_point(rng, 10 ** rng.uniform(-18, 0))
    ),
    "clump and scales": lambda rng, n, i: generate_uniform_point(rng, 1e-16 if i % 50 else 10 ** rng.uniform(-16, 15)),
    "duplicates": lambda rng, n, i: (rng.randint(0, math.isqrt(n) // 2), rng.randint(0, math.isqrt(n) // 2)),
    "lattice": lambda rng, n, i: divmod(i, math.isqrt(n)),
    "line": lambda rng, n, i: (5, rng.randrange(10**7)),
    "diagonals": lambda rng, n, i: (i + i % 3 * (9 + n // 20), i),
    "rings": lambda rng, n, i: generate_ring_point(10**5 * (1 + i % 3), rng.uniform(0, 7)),
    "outlier": lambda rng, n, i: (rng.random(), rng.random()) if i else (-(10**15), 10**14),
    "far from zero": lambda rng, n, i: (10**15 - rng.randrange(40) - i % 2 * 90, rng.randrange(n) // 8 - 10**15),
}


def generate_clustering(rng: Random, shape: str, n: int, k: int) -> str:
    return format_rows((n, k), *(POINTS[shape](rng, n, i) for i in range(n)))


def generate_arctic(rng: Random, n: int) -> str:
    return format_rows([n], *((rng.randrange(100001) / 100, rng.randrange(100001) / 100) for _ in range(n)))


def generate_lan(rng: Random, shape: str, n: int, m: int) -> str:
    xs, ys = zip(*(POINTS[shape](rng, n, i) for i in range(n)), strict=True)
    return format_rows((n, m), xs, ys, *(rng.choices(range(n), k=2) for _ in range(m)))
