"""Samples and generators obey their problem's statement, so that any right solution passes them."""

import sys
from functools import cache

import pytest
from arctic_bisect import find_min_range
from helpers import PROBLEMS, ROOT

from algospot_kit.problems.config import load_config

from mst_kruskal_plain import Edge, find_kruskal_tree


def validate_numb3rs(rows):
    n, days, prison = next(rows)
    roads = [next(rows) for _ in range(n)]
    (count,), queries = next(rows), next(rows)
    assert 2 <= n <= 50
    assert 1 <= days <= 100
    assert 1 <= count == len(queries) <= n
    assert set(range(n)).issuperset([prison, *queries])
    assert roads == list(map(list, zip(*roads, strict=False))), "every road is two-way"
    assert all(row[i] == 0 and set(row) == {0, 1} for i, row in enumerate(roads)), "no loop and no dead end"
    return {"n": n, "d": days, "d on a small map": days * (n < 6), "t": count}


def validate_lan(rows):
    (n, m), xs, ys = next(rows), next(rows), next(rows)
    assert 1 <= n == len(xs) == len(ys) <= 500
    assert 0 <= m <= 2000
    assert set(range(-1000, 1001)).issuperset(xs + ys)
    for u, v in (next(rows) for _ in range(m)):
        assert 0 <= min(u, v) < max(u, v) < n
    return {"n": n, "m": m, "m with few buildings": m * (n < 100), "x": max(xs)}


def validate_arctic(rows):
    (n,) = next(rows)
    bases = [next(rows) for _ in range(n)]
    assert 2 <= n <= 100
    assert all(0 <= x <= 1000 and 0 <= y <= 1000 for x, y in bases)
    return {"n": n, "x with few bases": max(bases)[0] * (n < 6)}


def validate_uva10304(rows):
    n, *frequencies = next(rows)
    assert 1 <= n == len(frequencies) <= 250
    assert set(range(101)).issuperset(frequencies)
    return {"n": n, "f": max(frequencies)}


def validate_spojmst(rows):
    n, m = next(rows)
    edges = [next(rows) for _ in range(m)]
    assert 2 <= n <= 10000
    assert m <= 100000
    assert all(1 <= u <= n and 1 <= v <= n and u != v and 1 <= w <= 10**6 for u, v, w in edges)
    assert is_connected(n, edges)
    return {"n": n, "w": max(w for _, _, w in edges)}


def is_connected(n, edges):
    return len(find_kruskal_tree(list(map(Edge._make, edges)), n)) == n - 1


def read_simple_graph(rows, lowest):
    n, m = next(rows)
    edges = [next(rows) for _ in range(m)]
    assert all(lowest <= min(u, v) < max(u, v) < lowest + n for u, v, _ in edges), "no loop"
    assert len({frozenset(edge[:2]) for edge in edges}) == m, "no parallel edges"
    return n, edges, [w for _, _, w in edges]


def validate_cses1675(rows):
    n, edges, weights = read_simple_graph(rows, 1)
    assert n <= 100000
    assert 1 <= len(edges) <= 200000
    assert min(weights) >= 1
    return {"n": n, "w": max(weights), "impossible": not is_connected(n, edges)}


def validate_grl_2_a(rows):
    n, edges, weights = read_simple_graph(rows, 0)
    assert len(edges) <= 100000
    assert min(weights, default=0) >= 0
    assert is_connected(n, edges)
    return {"n": n, "w": max(weights, default=0), "w of 0": 0 in weights, "one vertex": n == 1}


ONE_GRAPH = validate_spojmst, validate_cses1675, validate_grl_2_a
BOUNDS = {
    validate_spojmst: {"n": 10000, "w": 10**6},
    validate_cses1675: {"n": 100000, "w": 10**9, "impossible": True},
    validate_grl_2_a: {"n": 10000, "w": 10000, "w of 0": True, "one vertex": True},
    validate_arctic: {"n": 100, "x with few bases": 1000},
    validate_uva10304: {"n": 250, "f": 100},
    validate_numb3rs: {"n": 50, "d": 100, "d on a small map": 100, "t": 50},
    validate_lan: {"n": 500, "m": 2000, "m with few buildings": 2000, "x": 1000},
}


def parse_number(token):
    return float(token) if "." in token else int(token)


def validate_input(validator, text):
    """Validate an input, and return the metrics of each case."""
    lines = [list(map(parse_number if "." in line else int, line.split())) for line in text.splitlines()]
    rows = iter(lines)
    (count,) = {validate_uva10304: [len(lines)], **{graph: [1] for graph in ONE_GRAPH}}.get(validator) or next(rows)
    assert 1 <= count <= 50
    metrics = [validator(rows) for _ in range(count)]
    assert next(rows, None) is None
    return metrics


@cache
def compile_generator(problem):
    return compile((ROOT / "samples" / problem / "generate.py").read_bytes(), "generate.py", "exec")


@pytest.fixture
def generator_runner(monkeypatch, capsys):
    def run(problem, seed, size):
        monkeypatch.setattr(sys, "argv", ["generate.py", str(seed), str(size)])
        exec(compile_generator(problem), {"__name__": "__main__"})
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize("validator", BOUNDS)
def test_samples_obey_statement_and_reach_bounds(validator):
    samples = ROOT.glob(f"samples/{validator.__name__.removeprefix('validate_')}/*.in")
    metrics = [case for sample in samples for case in validate_input(validator, sample.read_text())]
    assert {key: max(case[key] for case in metrics) for key in metrics[0]} == BOUNDS[validator]


def test_arctic_answers_avoid_rounding_ties():
    cents = []
    for sample in ROOT.glob("samples/arctic/*.in"):
        words = map(float, sample.read_text().split()[1:])
        cents += [100 * find_min_range([(next(words), next(words)) for _ in range(int(n))]) for n in words]
    assert min(abs(cent % 1 - 0.5) for cent in cents) > 0.01


@pytest.mark.parametrize("validator", BOUNDS)
def test_generator_obeys_statement_and_reaches_bounds(validator, generator_runner):
    problem = validator.__name__.removeprefix("validate_")
    full = load_config([ROOT / "samples" / problem], {}).full_size
    large = [] if validator in ONE_GRAPH else [full // 6, full - 1]
    sizes = [1, 2, 3, 4] * 50 + large * 20 + [full]
    metrics = [
        case
        for seed, size in enumerate(sizes)
        for case in validate_input(validator, generator_runner(problem, seed, size))
    ]
    assert {key: max(case[key] for case in metrics) for key in metrics[0]} == BOUNDS[validator]


@pytest.mark.parametrize("problem", PROBLEMS)
def test_generator_is_deterministic(problem, generator_runner):
    first, again, other = (generator_runner(problem, seed, 9) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("problem", PROBLEMS)
def test_problem_sets_compare_mode(problem):
    assert load_config([ROOT / "samples" / problem], {}).compare_mode


@pytest.mark.parametrize("problem", PROBLEMS)
def test_max_cases_matches_input_format(problem, generator_runner):
    settings = load_config([ROOT / "samples" / problem], {})
    is_counted = generator_runner(problem, 1, 9).startswith("1\n")
    assert is_counted == (settings.max_cases == 50) == (problem not in ("spojmst", "cses1675", "grl_2_a", "uva10304"))
