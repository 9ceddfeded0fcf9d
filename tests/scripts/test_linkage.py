"""Hierarchical clustering, against SciPy's stored results and a brute force."""

import json
import math
import random
from itertools import combinations, product
from statistics import fmean

import pytest
from helpers import CHECKOUT
from table_helpers import get_error_message, get_heights, get_lines, run_table

SCIPY_CASES = json.loads((CHECKOUT / "tests/data/scipy_single_linkage.json").read_text())["cases"]
SCIPY_WARD_CASES = json.loads((CHECKOUT / "tests/data/scipy_ward_linkage.json").read_text())["cases"]
LINKAGES = {"single": min, "complete": max, "average": fmean}


def format_rows(rows):
    return "\n".join(",".join(map(str, row)) for row in rows)


def compute_distances(points):
    return [[math.dist(a, b) for b in points] for a in points]


@pytest.mark.parametrize("case", SCIPY_CASES, ids=lambda case: str(len(case["points"])))
def test_single_link_agrees_with_scipy(case):
    points, labels, k = case["points"], case["labels"], case["k"]
    groups = [[f"p{i}" for i, own in enumerate(labels) if own == label] for label in dict.fromkeys(labels)]
    for flag, values in ("--points", points), ("--table", compute_distances(points)):
        rows = [[f"p{i}", *row] for i, row in enumerate(values)]
        assert get_heights(run_table("clustering_merge", format_rows(rows), flag)) == pytest.approx(case["heights"])
        clusters = get_lines("clustering_merge", format_rows(rows), flag, "-k", k)[1 : k + 1]
        assert [line.partition(": ")[2].split(", ") for line in clusters] == groups


def compute_heights_by_brute_force(distances, combine):
    """Return the heights of the merges. Each distance between clusters comes from all pairs of their members."""

    def measure_pair(first, second):
        return combine(distances[i][j] for i, j in product(first, second))

    clusters = [(i,) for i in range(len(distances))]
    pair_distances = {pair: measure_pair(*pair) for pair in combinations(clusters, 2)}
    heights = []
    while pair_distances:
        first, second = min(pair_distances, key=pair_distances.get)
        heights.append(pair_distances[first, second])
        clusters = [cluster for cluster in clusters if cluster not in (first, second)]
        pair_distances = {pair: d for pair, d in pair_distances.items() if first not in pair and second not in pair}
        pair_distances |= {(other, first + second): measure_pair(other, first + second) for other in clusters}
        clusters.append(first + second)
    return heights


@pytest.mark.parametrize("linkage", LINKAGES)
@pytest.mark.parametrize("n", [2, 7, 25, 201])  # over 200 objects use _common/fast_linkage.py
def test_linkage_agrees_with_brute_force(linkage, n):
    rng = random.Random(n)
    points = [(rng.random(), rng.random()) for _ in range(n)]
    distances = compute_distances(points)
    expected = compute_heights_by_brute_force(distances, LINKAGES[linkage])
    for flag, rows in ("--points", points), ("--table", distances):
        result = run_table("clustering_merge", format_rows(rows), flag, "--linkage", linkage)
        assert get_heights(result) == pytest.approx(expected)
    similarities = [[1 - distance / 2 for distance in row] for row in distances]
    result = run_table("clustering_merge", format_rows(similarities), "--table", "--similarity", "--linkage", linkage)
    assert get_heights(result) == pytest.approx([1 - height / 2 for height in expected])


def test_explain_uses_labels():
    lines = get_lines("clustering_merge", "A 0 / B 9 0 / C 2 7 0", "--table", "--explain")
    assert lines[:2] == ["merge {A} and {C} at 2", "merge {A, C} and {B} at 7"]
    assert ["B", "7", "0"] in [line.split() for line in lines]


def test_unlisted_pair_has_no_edge():
    assert get_heights(run_table("clustering_merge", "a b 5 / b c 2 / c d 9", "--edges")) == [2, 5, 9]


@pytest.mark.parametrize("case", SCIPY_WARD_CASES, ids=lambda case: str(len(case["points"])))
def test_ward_agrees_with_scipy(case):
    for flag, rows in ("--points", case["points"]), ("--table", compute_distances(case["points"])):
        result = run_table("clustering_merge", format_rows(rows), flag, "--linkage", "ward")
        assert get_heights(result) == pytest.approx(case["heights"])


def test_ward_explains_its_distances():
    """The mean of 0 and 2 is 9 from 10, so the height is 9 * sqrt(2 * 2 * 1 / 3)."""
    lines = get_lines("clustering_merge", "a 0 / b 2 / c 10", "--points", "--linkage", "ward", "--explain")
    assert ["c", f"{9 * math.sqrt(4 / 3):.6g}", "0"] in [line.split() for line in lines]


@pytest.mark.parametrize("flags", [["--table", "--similarity"], ["--edges"]])
def test_ward_needs_all_distances(flags):
    assert f"not apply with {flags[-1]}" in get_error_message("clustering_merge", "1 / .5 1", "--linkage=ward", *flags)


def test_one_coordinate_names_objects_by_value():
    lines = get_lines("clustering_merge", "2 / 5 / 9 / 25.5 / 25.5", "--points", "-k", 2)
    assert lines[1:3] == ["cluster 1: 2, 5, 9", "cluster 2: 25.5#4, 25.5#5"]
