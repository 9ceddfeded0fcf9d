"""--tree and --all-trees, against published figures and real insertions."""

import re
from itertools import permutations
from random import Random

import pytest
from table_helpers import get_error_message, get_lines, run_table

THREE_KEYS = "A 0.7 / B 0.2 / C 0.1"
CLRS = "i 0 1 2 3 4 5 / p - .15 .10 .05 .10 .20 / q .05 .10 .05 .05 .05 .10"


def test_tree_prints_cost_terms_tree_and_excess():
    assert get_lines("obst_cubic", THREE_KEYS, "--table", "--tree", "C", "B", "A") == [
        "2.6",
        "0.7*3 + 0.2*2 + 0.1*1 = 2.6",
        "C",
        "    B",
        "        A",
        "This tree costs 1.2 more than the optimum, 1.4.",
    ]


@pytest.mark.parametrize(
    ("order", "cost", "verdict"), [("2 1 4 3 5", "2.8", "0.05 more"), ("2 1 5 4 3", "2.75", "optimal")]
)
def test_trees_of_clrs_figure(order, cost, verdict):
    first, *_, last = get_lines("obst_cubic", CLRS, "--table", "--gaps", "--tree", *order.split())
    assert (first, verdict in last) == (cost, True)


def test_tree_takes_the_judges_format():
    assert get_lines("obst_cubic", "1 3 .7 .2 .1", "--tree", 3, 2, 1)[0] == "2.6000000000"
    assert len(get_lines("obst_cubic", "1 3 7 2 1", "--keys", *"ABC", "--tree", "C,B,A")) == 6


@pytest.mark.parametrize(
    ("order", "message"), [("CB", "'A' is missing"), ("CBAB", "'B' occurs twice"), ("CBX", "'X' is unknown")]
)
def test_tree_names_the_invalid_key(order, message):
    assert message in get_error_message("obst_cubic", THREE_KEYS, "--table", "--tree", *order)


def test_all_trees_of_three_keys():
    lines = get_lines("obst_cubic", THREE_KEYS, "--table", "--all-trees")
    assert lines == ["1.4  A B C  (optimal)", "1.5  A C B", "1.8  B A C", "2.1  C A B", "2.6  C B A"]


def insert_key(tree, key):
    if not tree:
        return (), key, ()
    left, root, right = tree
    return (insert_key(left, key), root, right) if key < root else (left, root, insert_key(right, key))


def count_comparisons(tree, target):
    """Search for target. A miss costs one more step than its parent, as in CLRS."""
    if not tree or tree[1] == target:
        return 1
    return 1 + count_comparisons(tree[0] if target < tree[1] else tree[2], target)


@pytest.mark.parametrize("n", [1, 4, 6])
def test_all_trees_agree_with_every_order_of_insertion(n):
    rng = Random(n)
    p, q = [rng.randint(0, 3) for _ in range(n)], [rng.randint(0, 3) for _ in range(n + 1)]
    costs = {}
    for order in permutations(range(n)):
        tree = ()
        for key in order:
            tree = insert_key(tree, key)
        hits = sum(weight * count_comparisons(tree, key) for key, weight in enumerate(p))
        costs[tree] = hits + sum(weight * count_comparisons(tree, gap - 0.5) for gap, weight in enumerate(q))
    lines = get_lines("obst_cubic", " ".join(map(str, [1, n, *p, *q])), "--gaps", "--all-trees")
    assert [int(line.split()[0]) for line in lines] == sorted(costs.values())
    assert sum("optimal" in line for line in lines) == list(costs.values()).count(min(costs.values()))


def test_all_trees_has_a_limit():
    assert "at most 10 keys" in get_error_message("obst_cubic", "1 11" + " 1" * 11, "--all-trees")


@pytest.mark.parametrize("flags", [[], ["--gaps"]], ids=["keys", "gaps"])
def test_knuth_gives_the_tables_and_trees_of_the_cubic_version(flags):
    for seed in range(150):
        rng = Random(seed)
        n, high = rng.randint(1, 9), rng.choice([1, 3, 50])  # with zeros and ties
        text = " ".join(map(str, [1, n, *(rng.randint(0, high) for _ in range(2 * n + 1 if flags else n))]))
        knuth, cubic = (get_lines(name, text, "--explain", *flags) for name in ("obst_knuth", "obst_cubic"))
        assert [line for line in knuth if "  root " not in line] == [line for line in cubic if "  root " not in line]


def test_knuth_tries_a_quadratic_number_of_roots():
    n = 40
    lines = get_lines("obst_knuth", " ".join(map(str, [1, n, *Random(1).choices(range(99), k=n)])), "--explain")
    assert n * (n + 1) // 2 <= sum(" = " in line for line in lines) < 2 * n * n
    assert any("Knuth's bounds" in line for line in lines)


@pytest.mark.parametrize(
    ("weights", "total"), [(".7 .2 .2", "1.1"), (".7 .2 .1", None), ("7 2 2", None), ("1 1 1", None), ("2.5 .5", None)]
)
def test_note_gives_sum_of_probabilities_and_orientation(weights, total):
    note = run_table("obst_knuth", weights, "--table").stderr
    assert re.findall(r"sum to (\S+),", note) == ([total] if total else [])
    assert "on its side, with larger keys above" in note
