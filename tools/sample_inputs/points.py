"""Samples for the problems in the plane, each named for what it catches."""

import math
from collections.abc import Callable, Sequence
from itertools import combinations
from random import Random

from bench.input_generators import Point, format_rows, join_cases
from solutions.arctic import find_min_range


def generate_points(rng: Random, n: int, low: int, high: int) -> list[Point]:
    return [(rng.randint(low, high), rng.randint(low, high)) for _ in range(n)]


def format_lan_case(buildings: list[Point], cables: Sequence[Sequence[int]] = ()) -> str:
    xs, ys = zip(*buildings, strict=True)
    return format_rows((len(buildings), len(cables)), xs, ys, *cables)


def generate_lan_samples(rng: Random) -> dict[str, str]:
    def generate_uniform(n: int) -> list[Point]:
        return generate_points(rng, n, -1000, 1000)

    def generate_cables(buildings: range, count: int) -> list[list[int]]:
        return [rng.sample(pair, 2) for pair in rng.sample(list(combinations(buildings, 2)), count)]

    far_ends: list[Point] = [(-1000, -1000), *generate_points(rng, 498, -99, 99), (1000, 1000)]
    chain = [(v - 1, v) for v in range(1, 499)]
    cases = {
        "opposite-corners": [
            format_lan_case([(-1000, -1000), (1000, 1000)]),
            format_lan_case([(-1000, 1000), (1000, -1000), (999, -999)]),
        ],
        "500-buildings": [format_lan_case(generate_uniform(500))],
        "first-and-last-building": [
            format_lan_case(far_ends, [(499, 0)]),
            format_lan_case(far_ends, [(0, 250), (1, 499)]),
        ],
        "2000-cables": [
            format_lan_case(generate_uniform(66), generate_cables(range(64), 2000)),
            format_lan_case(generate_uniform(500), [*generate_cables(range(300), 1999), [499, 0]]),
        ],
        "chains-of-unions": [
            format_lan_case(generate_uniform(500), chain),
            format_lan_case(generate_uniform(500), [(v + 1, u + 1) for u, v in reversed(chain)]),
            format_lan_case(generate_uniform(9), [(0, 1), (0, 2), (3, 2), (4, 5), (6, 5), (4, 0), (1, 3)]),
        ],
        "two-far-groups": [
            format_lan_case(generate_points(rng, 40, -1000, -990) + generate_points(rng, 40, 990, 1000))
        ],
        "large-then-large-then-small": [
            format_lan_case(generate_uniform(500), generate_cables(range(500), 400)),
            format_lan_case(generate_uniform(500), generate_cables(range(500), 9)),
            format_lan_case(generate_uniform(4)),
        ],
        "50-cases": [
            format_lan_case(generate_uniform(n), generate_cables(range(n), rng.randrange(n)))
            for n in rng.choices(range(1, 9), k=50)
        ],
    }
    return {name: join_cases(texts) for name, texts in cases.items()}


def is_near_rounding_tie(length: float) -> bool:
    """Return whether a correct program could round length either way. The site's comparer is unknown."""
    return math.isclose(length % 0.01, 0.005, abs_tol=1e-4)


def generate_arctic_case(make_hundredths: Callable[[], list[Point]]) -> str:
    while True:
        points = [(x / 100, y / 100) for x, y in make_hundredths()]
        if not is_near_rounding_tie(find_min_range([complex(x, y) for x, y in points])[0]):
            return format_rows([len(points)], *((f"{x:.2f}", f"{y:.2f}") for x, y in points))


def generate_arctic_samples(rng: Random) -> dict[str, str]:
    def generate_uniform(n: int) -> str:
        return generate_arctic_case(lambda: generate_points(rng, n, 0, 100000))

    def generate_shuffled_line() -> list[Point]:
        return [(1000 * i + rng.randrange(300), rng.randrange(300)) for i in rng.sample(range(100), 100)]

    cases = {
        "opposite-corners": [
            generate_arctic_case(lambda: [(0, 0), (100000, 100000)]),
            generate_arctic_case(lambda: [(0, 100000), (100000, 0)]),
        ],
        "first-and-last-base": [
            generate_arctic_case(lambda: [(100000, 100000), *generate_points(rng, 99, 0, 9999)]),
            generate_arctic_case(lambda: [*generate_points(rng, 99, 0, 9999), (100000, 100000)]),
        ],
        "two-far-groups": [
            generate_arctic_case(lambda: generate_points(rng, 50, 0, 999) + generate_points(rng, 50, 99000, 100000))
        ],
        "a-chain-in-any-order": [generate_arctic_case(generate_shuffled_line)],
        "tiny-distances": [
            generate_arctic_case(lambda: [(99999, 99999)] * 100),
            generate_arctic_case(lambda: [(0, 0), (0, 1), (3, 1)]),
        ],
        "large-then-large-then-small": [
            generate_arctic_case(lambda: generate_points(rng, 100, 0, 20000)),
            generate_uniform(100),
            generate_uniform(3),
            generate_arctic_case(lambda: generate_points(rng, 3, 0, 99)),
        ],
        "50-cases": [generate_uniform(rng.randint(2, 7)) for _ in range(50)],
    }
    return {name: join_cases(texts) for name, texts in cases.items()}


def format_clustering_case(points: list[Point], k: int) -> str:
    return format_rows((len(points), k), *points)


def generate_clustering_samples(rng: Random) -> dict[str, str]:
    def generate_uniform(n: int, k: int) -> str:
        return format_clustering_case(generate_points(rng, n, -1000, 1000), k)

    two_lines: list[Point] = [(3 * i, 7 * (i % 2)) for i in rng.sample(range(60), 60)]
    cases = {
        "fewest-and-most-clusters": [generate_uniform(200, 2), generate_uniform(200, 200), generate_uniform(2, 2)],
        "long-thin-clusters": [format_clustering_case(two_lines, 2), format_clustering_case(two_lines, 3)],
        "first-and-last-point": [
            format_clustering_case([(-1000, -1000), *generate_points(rng, 198, -99, 99), (1000, 1000)], k)
            for k in (2, 3, 4)
        ],
        "large-then-large-then-small": [generate_uniform(200, 9), generate_uniform(200, 100), generate_uniform(4, 3)],
        "50-cases": [generate_uniform(n, rng.randint(2, n)) for n in rng.choices(range(2, 9), k=50)],
    }
    return {name: join_cases(texts) for name, texts in cases.items()}
