"""Samples for the spanning tree problems, each named for what it catches."""

from collections.abc import Sequence
from itertools import combinations
from random import Random

from bench.input_generators import format_rows, join_cases

Edges = list[tuple[int, int, int]]


def format_graph(n: int, edges: Sequence[Sequence[int]]) -> str:
    return format_rows((n, len(edges)), *edges)


def generate_connected_edges(rng: Random, vertices: range, m: int, max_weight: int) -> Edges:
    endpoints = [(v, rng.randrange(vertices.start, v)) for v in vertices[1:]]
    endpoints += [(u, v) for u, v in (rng.sample(vertices, 2) for _ in range(m - len(endpoints)))]
    rng.shuffle(endpoints)
    return [(u, v, rng.randint(1, max_weight)) for u, v in endpoints]


def generate_mst_samples(rng: Random) -> dict[str, str]:
    def generate_graph(n: int, m: int, max_weight: int) -> str:
        return format_graph(n, generate_connected_edges(rng, range(n), m, max_weight))

    chain = [(v - 1, v, v) for v in range(1, 300)]
    cases = {
        "first-or-last-vertex-alone": [
            format_graph(9, generate_connected_edges(rng, vertices, 20, 9)) for vertices in (range(8), range(1, 9))
        ],
        "two-parts-with-enough-edges": [
            format_graph(
                8, generate_connected_edges(rng, range(4), 6, 9) + generate_connected_edges(rng, range(4, 8), 6, 9)
            )
        ],
        "chains-of-unions": [
            format_graph(300, [*chain, (0, 299, 999)]),
            format_graph(300, [(v, u, 300 - w) for u, v, w in chain]),
        ],
        "large-then-large-then-small": [
            generate_graph(1000, 1200, 99),
            generate_graph(1000, 1000, 10**9),
            generate_graph(3, 3, 9),
        ],
        "50-cases": [generate_graph(n, 2 * n, 9) for n in rng.choices(range(2, 7), k=50)],
    }
    return {name: join_cases(texts) for name, texts in cases.items()}


def generate_spojmst_samples(rng: Random) -> dict[str, str]:
    """Return the samples. The largest graph is a path, since 100,000 edges would take over 600 KB."""
    chain = [(v - 1, v, (1000000 if v < 4400 else 9) - rng.randrange(9)) for v in range(2, 10001)]
    return {
        "one-edge": format_graph(2, [(2, 1, 1000000)]),
        "small": format_graph(6, generate_connected_edges(rng, range(1, 7), 10, 9)),
        "parallel-edges": format_graph(3, [(1, 2, 5), (2, 1, 3), (1, 2, 8), (3, 2, 2), (2, 3, 9)]),
        "equal-weights": format_graph(30, generate_connected_edges(rng, range(1, 31), 90, 2)),
        "all-edges": format_graph(50, [(u, v, rng.randint(1, 999)) for u, v in combinations(range(1, 51), 2)]),
        "a-heavy-bridge": format_graph(
            40,
            [
                *generate_connected_edges(rng, range(1, 21), 50, 9),
                *generate_connected_edges(rng, range(21, 41), 50, 9),
                (40, 1, 1000000),
            ],
        ),
        "10000-vertices-and-a-sum-over-32-bits": format_graph(10000, [*chain, (10000, 1, 1)]),
    }


def remove_parallel_edges(edges: Edges) -> Edges:
    return list({frozenset((u, v)): (u, v, weight) for u, v, weight in edges}.values())


def generate_cses1675_samples(rng: Random) -> dict[str, str]:
    """Return the samples. The largest graph is not connected, since 99,999 edges would take over 1 MB."""

    def generate_component(first: int, last: int, max_weight: int = 9) -> Edges:
        return remove_parallel_edges(
            generate_connected_edges(rng, range(first, last + 1), 3 * (last - first), max_weight)
        )

    return {
        "one-edge": format_graph(2, [(2, 1, 10**9)]),
        "first-vertex-alone": format_graph(9, generate_component(2, 9)),
        "last-vertex-alone": format_graph(9, generate_component(1, 8)),
        "two-parts-with-enough-edges": format_graph(12, generate_component(1, 6) + generate_component(7, 12)),
        "equal-weights": format_graph(30, generate_component(1, 30, 2)),
        "a-sum-over-32-bits": format_graph(40, generate_component(1, 40, 10**9)),
        "100000-vertices": format_graph(100000, [(1, 100000, 5), (100000, 99999, 7)]),
    }


def generate_grl_2_a_samples(rng: Random) -> dict[str, str]:
    def generate_zero_based(n: int, m: int, max_weight: int) -> str:
        return format_graph(
            n,
            [
                (u, v, weight - 1)
                for u, v, weight in remove_parallel_edges(generate_connected_edges(rng, range(n), m, max_weight + 1))
            ],
        )

    return {
        "one-vertex": format_graph(1, []),
        "one-edge": format_graph(2, [(1, 0, 10000)]),
        "weights-of-zero": generate_zero_based(30, 60, 2),
        "many-edges": generate_zero_based(25, 300, 10000),
        "a-chain-of-10000-vertices": format_graph(10000, [(v - 1, v, v // 1000) for v in range(1, 10000)]),
    }
