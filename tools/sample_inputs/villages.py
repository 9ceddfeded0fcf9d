"""Samples for NUMB3RS, each named for what it catches."""

from collections.abc import Iterable, Sequence
from itertools import combinations, product
from random import Random

from bench.input_generators import format_rows, join_cases

Roads = list[tuple[int, int]]


def format_case(n: int, roads: Iterable[tuple[int, int]], days: int, prison: int, targets: Sequence[int]) -> str:
    matrix = [[0] * n for _ in range(n)]
    for u, v in roads:
        matrix[u][v] = matrix[v][u] = 1
    return format_rows((n, days, prison), *matrix, [len(targets)], targets)


def build_path(n: int) -> Roads:
    return [(v - 1, v) for v in range(1, n)]


def build_complete_graph(n: int) -> Roads:
    return list(combinations(range(n), 2))


def generate_connected_roads(rng: Random, n: int, density: float) -> Roads:
    return [(v, rng.randrange(v)) for v in range(1, n)] + [
        road for road in build_complete_graph(n) if rng.random() < density
    ]


def generate_numb3rs_samples(rng: Random) -> dict[str, str]:
    """Return the samples. A memo per target costs t d n^2 steps, so only a sparse map has all three at their bounds."""
    two_sides = list(product(range(6), range(6, 12)))
    town_and_long_road = build_complete_graph(10) + build_path(50)
    star = [(49, v) for v in range(49)]
    tiny = [(rng.randint(2, 5), rng.randint(1, 6)) for _ in range(50)]
    cases = {
        "100-days-on-a-small-map": [
            format_case(2, build_path(2), 100, 0, [0, 1]),
            format_case(2, build_path(2), 99, 0, [1, 0]),
            format_case(5, [*build_path(5), (0, 2)], 100, 4, range(5)),
            format_case(8, build_path(8), 100, 7, range(8)),
        ],
        "states-that-stay-zero": [
            format_case(12, two_sides, 100, 0, [11, 1]),
            format_case(12, two_sides, 99, 11, [6, 0]),
        ],
        "first-and-last-village": [
            format_case(50, star, 1, 49, range(50)),
            format_case(50, star, 3, 0, [49, 0]),
            format_case(50, [*build_path(50), (0, 49), (0, 25)], 5, 0, range(49, -1, -1)),
        ],
        "all-roads": [
            format_case(50, build_complete_graph(50), 100, 49, [0, 49]),
            format_case(50, build_complete_graph(50), 2, 0, [0, 49]),
        ],
        "all-bounds-together": [format_case(50, [*build_path(50), (0, 3), (40, 49)], 100, 49, range(50))],
        "a-walk-that-settles-late": [format_case(50, town_and_long_road, 100, 30, [0, 9, 30, 31, 49])],
        "large-then-large-then-small": [
            format_case(50, generate_connected_roads(rng, 50, 0.3), 100, 7, [49, 0]),
            format_case(50, generate_connected_roads(rng, 50, 0.01), 100, 49, [49, 0, 20]),
            format_case(3, build_path(3), 2, 0, range(3)),
        ],
        "50-cases": [
            format_case(n, generate_connected_roads(rng, n, 0.3), days, rng.randrange(n), range(n)) for n, days in tiny
        ],
    }
    return {name: join_cases(texts) for name, texts in cases.items()}
