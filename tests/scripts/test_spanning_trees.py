"""The textbook spanning trees: their steps, their order of ties, and what they say beside the tree."""

import re
from itertools import combinations
from random import Random

import pytest
from helpers import TEXTBOOK
from table_helpers import get_error_message, get_lines, run_table

NAMES = [name for name in TEXTBOOK if name.startswith("mst")]
GRAPH = "4 5 / A B 4 / B C 1 / A C 2 / C D 9 / A D 12"


def get_steps(name):
    return [line.removeprefix("  ") for line in get_lines(name, GRAPH, "--explain")[1:]]


def test_kruskal_shows_components_and_stops_at_last_edge():
    assert get_steps("mst_kruskal_plain") == [
        "B-C 1 taken; component: {B, C}",
        "A-C 2 taken; component: {A, B, C}",
        "A-B 4 rejected",
        "C-D 9 taken; component: {A, B, C, D}",
        "stop: the tree has V - 1 edges",
    ]


def test_lazy_prim_shows_queue_and_stops_at_last_edge():
    assert get_steps("mst_prim_lazy") == [
        "start at A; queue: A-C 2, A-B 4, A-D 12",
        "A-C 2 taken; queue: C-B 1, A-B 4, C-D 9, A-D 12",
        "C-B 1 taken; queue: A-B 4, C-D 9, A-D 12",
        "A-B 4 stale; queue: C-D 9, A-D 12",
        "C-D 9 taken; queue: A-D 12",
        "stop: the tree has V - 1 edges",
    ]


def test_eager_prim_shows_best_edge_of_each_outside_vertex():
    steps = [" ".join(line.split()) for line in get_lines("mst_prim_eager", "3 2 / A B 4 / B C 1", "--explain")[1:]]
    assert steps == [
        *("start at A", "key of B: inf -> 4", "vertex best edge weight", "B A-B 4", "C - inf"),
        *("take B by A-B 4", "key of C: inf -> 1", "vertex best edge weight", "C B-C 1"),
        "take C by B-C 1",
    ]
    assert "  key of B: 4 -> 1" in get_steps("mst_prim_eager")


def test_greedy_cuts_around_other_components_than_prim():
    assert get_steps("mst_greedy") == [
        "cut {A}: A-C 2, A-B 4, A-D 12; take A-C 2",
        "cut {B}: B-C 1, A-B 4; take B-C 1",
        "cut {D}: C-D 9, A-D 12; take C-D 9",
    ]


@pytest.mark.parametrize("prefix", ["", "v"])
@pytest.mark.parametrize("name", NAMES)
def test_start_and_ties_follow_natural_order(name, prefix):
    text = " / ".join(f"{prefix}{u} {prefix}{v} 5" for u, v in [(30, 10), (2, 10), (2, 9), (9, 30)])
    edges = [set(map(int, re.findall(r"\d+", line)[:2])) for line in get_lines(name, text, "--edges")[1:]]
    assert edges == [{2, 9}, {2, 10}, {9, 30}]


def test_vertices_that_differ_in_case_are_counted():
    assert "at most 2 different vertices" in get_error_message("mst_kruskal_plain", "2 2 / A B 1 / A b 1")


def list_minimum_trees(n, edges):
    """Return each minimum spanning tree as a set of (u, v, weight) with u < v, by trying all subsets."""
    trees = []
    for subset in combinations({(min(u, v), max(u, v), weight) for u, v, weight in edges}, n - 1):
        reached = {1}
        for _ in subset:
            reached |= {end for u, v, _ in subset if {u, v} & reached for end in (u, v)}
        if len(reached) == n:
            trees.append(set(subset))
    least = min(sum(edge[2] for edge in tree) for tree in trees)
    return [tree for tree in trees if sum(edge[2] for edge in tree) == least]


def parse_edges(text):
    triples = (map(int, match) for match in re.findall(r"(\d+)-(\d+) (\d+)", text))
    return [(min(u, v), max(u, v), weight) for u, v, weight in triples]


@pytest.mark.parametrize("name", NAMES)
def test_tie_note_agrees_with_brute_force(name):
    outcomes = set()
    for seed in range(120):
        rng = Random(seed)
        n = rng.randint(2, 6)
        pairs = [(rng.randint(1, v - 1), v) for v in range(2, n + 1)]
        pairs += [(rng.randint(1, n), rng.randint(1, n)) for _ in range(rng.randint(0, 5))]  # with loops and repeats
        edges = [(u, v, rng.randint(1, 3)) for u, v in pairs]
        text = " / ".join([f"{n} {len(edges)}", *(f"{u} {v} {weight}" for u, v, weight in edges)])
        result, trees = run_table(name, text, "--edges", "--columns", "1-3"), list_minimum_trees(n, edges)
        tree, exchange = set(parse_edges(result.stdout)), parse_edges(result.stderr.partition("another tree")[2])
        assert tree in trees
        assert bool(exchange) == (len(trees) > 1) == ("another tree" in run_table(name, text).stderr), text
        if exchange:
            added, removed = exchange
            assert (added in tree, tree - {removed} | {added} in trees) == (False, True)
        outcomes.add(bool(exchange))
    assert outcomes == {False, True}


@pytest.mark.parametrize("name", NAMES)
def test_impossible_is_followed_by_components(name):
    assert get_lines(name, "6 3 / 10 2 1 / 3 4 1 / 9 4 2", "--edges") == [
        "IMPOSSIBLE",
        "component 1: 2, 10",
        "component 2: 3, 4, 9",
        "and 1 vertex that no edge names",
    ]
    assert get_lines(name, "4 2 / 1 2 1 / 3 4 1") == ["IMPOSSIBLE"]
    assert get_lines(name, "4 2 / 1 2 1 / 3 4 1", "--explain")[-1].endswith("not connected")


@pytest.mark.parametrize("name", NAMES)
def test_trace_has_linear_size(name):
    sizes = []
    for n in 100, 400:
        rng = Random(n)
        pairs = [(rng.randrange(v), v) for v in range(1, n) for _ in range(3)]
        text = " / ".join(f"{1000 + u} {1000 + v} {rng.randint(1000, 9999)}" for u, v in pairs)
        sizes.append(sum(map(len, get_lines(name, text, "--edges", "--explain"))))
    assert sizes[1] < 6 * sizes[0]


@pytest.mark.parametrize(("leaf_count", "ending"), [(30, "0-30 1"), (31, "queue: 31 edges")])
def test_list_is_abbreviated_past_30_items(leaf_count, ending):
    text = " / ".join([f"{leaf_count + 1} {leaf_count}", *(f"0 {v} 1" for v in range(1, leaf_count + 1))])
    assert get_lines("mst_prim_lazy", text, "--explain")[1].endswith(ending)
