"""Every version of a problem agrees on seeded cases, and the cases reach the fast paths."""

import math
import re
from fractions import Fraction
from functools import cache
from random import Random

import pytest
from helpers import (
    FAST,
    TEXTBOOK,
    assert_lines_close,
    get_output_lines,
    list_small_samples,
    require_tool,
    run_script,
)

from bench import input_generators
from solutions import clustering, mst_kruskal, mst_prim, numb3rs, obst


def generate_irregular_graph(rng):
    """Return a graph that may be disconnected, 1-based, and have loops and mixed types of weight."""
    n, base = rng.randint(1, 6), rng.randrange(2)
    pool = rng.choice([[1, 2, 3], [-1, 0, 1], [0.1, -0.3, 0.2, 2], [10**20, 10**20 + 1]])
    edges = [(base + rng.randrange(n), base + rng.randrange(n), rng.choice(pool)) for _ in range(rng.randint(0, 9))]
    return input_generators.format_rows((n, len(edges)), *edges)


def generate_case(problem, rng, size):
    n = rng.randint(2, size)
    if problem == "numb3rs":
        return input_generators.generate_numb3rs(
            rng, rng.choice(list(input_generators.ROADS)), n - 1, rng.randint(0, 4 if size < 9 else 150)
        )
    if problem == "mst":
        return (
            generate_irregular_graph(rng)
            if n % 2
            else input_generators.generate_graph(rng, rng.choice(input_generators.GRAPHS), n, n * rng.randint(1, 12))
        )
    if problem == "obst":
        return input_generators.generate_obst(rng, rng.choice(list(input_generators.WEIGHTS)), n - 1)
    if problem == "uva10304":
        return input_generators.generate_uva10304(rng, n - 1)
    if problem == "arctic":
        return input_generators.generate_arctic(rng, n - 1)
    if problem == "lan":
        return input_generators.generate_lan(
            rng, rng.choice(list(input_generators.POINTS)), n, rng.choice([0, 0, 3, n // 2, 2 * n])
        )
    return input_generators.generate_clustering(
        rng, rng.choice(list(input_generators.POINTS)), n, rng.choice([2, min(3, n), n, rng.randint(2, n)])
    )


@cache
def generate_input(problem, count, size):
    rng = Random(size)
    texts = [generate_case(problem, rng, size) for _ in range(count)]
    return "".join(texts) if problem == "uva10304" else input_generators.join_cases(texts)


@cache
def get_textbook_lines(name, text):
    return get_output_lines(name, text)


@pytest.mark.parametrize("textbook_name", TEXTBOOK)
def test_scripts_agree_on_tiny_cases(textbook_name):
    problem = textbook_name.split("_")[0]
    text = generate_input(problem, 1000, 7)
    for name in [name for name in FAST if name.startswith(problem)]:
        assert_lines_close(get_output_lines(name, text), get_textbook_lines(textbook_name, text))


@pytest.mark.parametrize(
    ("name", "textbook_name", "count", "size"),
    [
        ("numb3rs", "numb3rs_reverse", 50, 30),
        ("mst_kruskal", "mst_prim_eager", 50, 200),
        ("mst_prim", "mst_prim_eager", 50, 200),
        ("obst", "obst_cubic", 30, 100),
        ("uva10304", "uva10304_cubic", 20, 80),
        ("arctic", "arctic_bisect", 30, 100),
        ("lan", "lan_dense", 40, 300),
        ("clustering", "clustering_merge", 50, 150),
    ],
)
def test_scripts_agree_on_larger_cases(name, textbook_name, count, size):
    text = generate_input(name.split("_")[0], count, size)
    assert_lines_close(get_output_lines(name, text), get_textbook_lines(textbook_name, text))
    for python in "python3.4", "pypy3":
        assert_lines_close(
            get_output_lines(name, text, python=require_tool(python)), get_textbook_lines(textbook_name, text)
        )


UNUSUAL_TOKENS = "0 1 2 02 +1 -0 -1 33 1.0 1. .5 1e2 1e999 1e-999 1/2 1/0 1_0 nan inf x 1번 \uff11 2001 10000001 \0"


def corrupt_token(rng, text):
    """Return text with one token changed, removed or added."""
    token = rng.choice(list(re.finditer(r"\S+", text)))
    replacement = rng.choice([rng.choice(UNUSUAL_TOKENS.split())] * 4 + ["", f"{token[0]} 1"])
    return text[: token.start()] + replacement + text[token.end() :]


READER_REPRESENTATIVES = ["arctic_bisect", "clustering_merge", "lan_dense", "mst_prim_lazy", "numb3rs_markov"]


@pytest.mark.parametrize("textbook_name", [*READER_REPRESENTATIVES, "obst_cubic", "uva10304_cubic"])
def test_readers_agree_on_corrupted_input(textbook_name):
    rng, name = Random(textbook_name), next(name for name in FAST if name.startswith(textbook_name.split("_")[0]))
    texts = [path.read_text() for path in list_small_samples(textbook_name)]
    for text in [*(corrupt_token(rng, rng.choice(texts)) for _ in range(12)), texts[0].encode("utf-16"), ""]:
        fast, plain = run_script(name, text), run_script(textbook_name, text)
        assert (plain.returncode, plain.stderr.count("\n")) == (fast.returncode, fast.stderr.count("\n")), text
        assert_lines_close([*plain.stdout.splitlines(), "end"], [*fast.stdout.splitlines(), "end"])


@pytest.mark.parametrize("is_reversed", [False, True])
def test_union_by_size_keeps_paths_short(is_reversed):
    from mst_kruskal_plain import UnionFind

    sets = UnionFind()
    for vertex in range(1, 64):
        sets.union(*((vertex, 0) if is_reversed else (0, vertex)))
    assert len(set(sets.parent.values())) == 1  # each single vertex went under the one large set


def test_mst_agrees_with_packed_columns():
    text = input_generators.generate_graph(Random(1), "random", 31000, 50000)
    for name in "mst_kruskal", "mst_prim":
        assert get_output_lines(name, text) == get_textbook_lines("mst_prim_lazy", text)


def compute_full_table_cost(weights):
    return obst.find_optimal_tree(weights)[0]


def test_obst_agrees_with_packed_columns():
    """On either side of what 64 bits hold. Fractions are never packed."""
    weights = Random(1).choices(range(1000), k=510)
    cost = obst.least_cost([Fraction(weight) for weight in weights])
    for scale in 1, 10**12, 10**15:
        assert obst.least_cost([weight * scale for weight in weights]) == cost * scale
    assert compute_full_table_cost(weights) == cost


ADVERSARIAL_WEIGHTS = {
    "ties": lambda rng, i: rng.randint(1, 2),
    "equal": lambda rng, i: 1,
    "zeros": lambda rng, i: rng.choice([0, 0, 0, 1, 50]),
    "one huge": lambda rng, i: rng.choice([20, 10**9]) if i == 3 else 1,
    "doubling": lambda rng, i: 2**i,
    "steep": lambda rng, i: int(1.62**i),
    "skewed": lambda rng, i: int(rng.paretovariate(0.5)),
}


@pytest.mark.parametrize("shape", ADVERSARIAL_WEIGHTS)
def test_obst_band_matches_full_table(shape):
    rng = Random(shape)
    for n in [*range(20), 33, 64, 90]:
        weights = [ADVERSARIAL_WEIGHTS[shape](rng, i) for i in range(n)][:: rng.choice([1, -1])]
        cost = compute_full_table_cost(weights)
        assert obst.least_cost(weights) == cost
        positive = [weight for weight in weights if weight]
        assert [obst.compute_banded_cost(positive, levels) for levels in range(8)] == [cost] * 8


def test_obst_gaps_match_textbook():
    rng = Random(7)
    words = ["0", "1", "3", "0.25", "1/3", "2/7"]
    text = input_generators.join_cases(
        [input_generators.format_rows([n], rng.choices(words, k=2 * n + 1)) for n in list(range(12)) * 20]
    )
    assert get_output_lines("obst", text, "--gaps") == get_output_lines("obst_cubic", text, "--gaps")


class CountingList(list):
    reads = 0

    def __getitem__(self, index):
        self.reads += 1
        return super().__getitem__(index)


@pytest.mark.parametrize("far_end_first", [True, False])
def test_kruskal_halves_paths(far_end_first):
    """A chain is built from its far end, and then searched from there again and again."""
    n = 500
    ends = [(v, v - 1) for v in range(n - 1, 0, -1)] + [(n - 1, 0) if far_end_first else (0, n - 1)] * n
    parent, edges = CountingList(range(n)), range(len(ends))
    assert len(list(mst_kruskal.iter_kruskal_edges(parent, edges, *zip(*ends, strict=False), edges))) == n - 1
    assert parent.reads < 30 * n


def test_scripts_agree_at_ten_times_bounds():
    text = input_generators.join_cases([input_generators.generate_numb3rs(Random(1), "path", 500, 1000)])
    assert_lines_close(get_output_lines("numb3rs", text), get_output_lines("numb3rs_reverse", text))
    buildings = input_generators.format_rows([1], (5000, 20000), range(5000), [0] * 5000, *[(0, 1)] * 20000)
    assert get_output_lines("lan", buildings) == ["4998.0000000000"]


def record_calls(monkeypatch, module, name):
    """Record the arguments and result of each call."""
    calls, original = [], getattr(module, name)

    def record_call(*args):
        calls.append((args, original(*args)))
        return calls[-1][1]

    monkeypatch.setattr(module, name, record_call)
    return calls


@pytest.mark.parametrize(("shape", "by_series"), [("complete", True), ("bipartite", False), ("two towns", True)])
def test_numb3rs_extrapolation_stays_within_error(shape, by_series, monkeypatch):
    from numb3rs_reverse import solve_numb3rs

    calls = record_calls(monkeypatch, numb3rs, "extrapolate_state")
    rows = input_generators.generate_numb3rs(Random(3), shape, 50, 0).splitlines()[1:51]
    roads = [list(map(int, row.split())) for row in rows]
    exact = solve_numb3rs([[j for j in range(50) if row[j]] for row in roads], 0, 101, list(range(50)))
    assert (
        sum(
            abs(a - b)
            for a, b in zip(numb3rs.compute_distribution(b"".join(map(bytes, roads)), 50, 0, 101), exact, strict=False)
        )
        < 1e-11
    )
    (_, _, latest, steps_skipped), final = calls[-1]
    assert steps_skipped > 10
    assert final
    assert (final is not latest) == by_series


def test_prim_adds_heavy_edges(monkeypatch):
    from mst_kruskal_plain import Edge, find_kruskal_tree

    calls = record_calls(monkeypatch, mst_prim, "grow_tree")
    edges = [
        tuple(map(int, row.split()))
        for row in input_generators.generate_graph(Random(1), "heavy bridges", 70, 4000).splitlines()[1:]
    ]
    us, vs, weights = zip(*edges, strict=False)
    total = sum(edge.weight for edge in find_kruskal_tree(list(map(Edge._make, edges)), 70))
    assert sum(weights[i] for i in mst_prim.find_prim_tree(range(70), us, vs, weights, 5)) == total
    assert len(calls) == 2


def test_closest_pair_matches_brute_force(monkeypatch):
    calls = record_calls(monkeypatch, clustering, "build_lower_envelope")
    rng = Random(5)
    for _ in range(300):
        point = input_generators.POINTS[rng.choice(list(input_generators.POINTS))]
        points = [complex(*point(rng, 80, i)) for i in range(80)]
        shift = rng.choice([0, 1, -1, 1j, -1j, 1 + 1j]) * abs(points[1] - points[-1]) * 3
        reds, blues = points[::2], [z + shift for z in points[1::2]]
        distance, red, blue = clustering.find_closest_pair(reds, blues, (float("inf"), 0j, 0j))
        assert distance == abs(red - blue) == pytest.approx(min(abs(a - b) for a in reds for b in blues), rel=1e-13)
    assert len(calls) > 300


@pytest.mark.parametrize("shape", ["rings", "diagonals", "clumps"])
def test_euclidean_tree_matches_prim_with_envelopes(shape, monkeypatch):
    from lan_dense import compute_cable_length

    calls = record_calls(monkeypatch, clustering, "build_lower_envelope")
    rng = Random(2)
    xs, ys = zip(*(input_generators.POINTS[shape](rng, 1500, i) for i in range(1500)), strict=False)
    tree = clustering.euclidean_tree(list(map(complex, xs, ys, strict=False)))
    assert sum(length for length, _, _ in tree) == pytest.approx(compute_cable_length(xs, ys, set()), rel=1e-12)
    assert calls


@pytest.mark.parametrize("shape", input_generators.POINTS)
def test_euclidean_tree_matches_with_small_cell_limit(shape, monkeypatch):
    """With a low limit, small inputs take the same code paths as large ones."""
    from clustering_merge import single_link

    monkeypatch.setattr(clustering, "MAX_POINTS_PER_CELL", 2)
    rng = Random(shape)
    for n in 9, 30, 60, 90, 120:
        points = [input_generators.POINTS[shape](rng, n, i) for i in range(n)]
        merges = single_link([[math.dist(a, b) for b in points] for a in points])
        lengths = [length for length, _, _ in clustering.euclidean_tree([complex(*point) for point in points])]
        assert lengths == pytest.approx([merge.height for merge in merges], rel=1e-14, abs=3e-18)


@pytest.mark.parametrize("shape", ["33 scales", "powers of 0.99", "spiral", "hundreds of scales", "below 1e-300"])
def test_euclidean_tree_round_count_is_bounded(shape, monkeypatch):
    calls = record_calls(monkeypatch, clustering.EdgeFinder, "build_grid")
    rng, n = Random(1), 1000
    assert (
        len(list(clustering.euclidean_tree([complex(*input_generators.POINTS[shape](rng, n, i)) for i in range(n)])))
        == n - 1
    )
    assert len(calls) < 90


def test_numb3rs_never_prints_negative_zero():
    """On a dense map, what comes in is a difference, which rounding can leave just below zero."""
    rng, cases = Random(1), []
    for n in list(range(12, 40)) * 3:
        roads = [[int(j > 0 and i != j and rng.random() < 0.9) for j in range(n)] for i in range(n)]
        roads[0] = [1] * n
        cases.append(input_generators.format_rows((n, rng.randint(1, 4), 1), *roads, [1], [0]))
    assert set(get_output_lines("numb3rs", input_generators.join_cases(cases))) == {"0.0000000000"}
    assert numb3rs.convert_to_probabilities([-1e-17], [3]) >= [0]


def test_obst_rounding_preserves_answer(monkeypatch):
    """Each cost lies on the boundary between two answers, or next to it."""
    calls, unit = record_calls(monkeypatch, obst, "least_cost"), 10**30
    weights = [unit // (i + 1) for i in range(20)]
    for distance in -1, 0, 1, 10**19:
        cost, depths = obst.find_optimal_tree(weights)
        weights[depths.index(0)] += (5 * 10**19 + distance - cost) % 10**20
        calls.clear()
        assert obst.format_decimal_cost(weights, unit) == obst.format_ten_decimals(
            compute_full_table_cost(weights), unit
        )
        assert len(calls) == (1 if distance > 1 else 2)
