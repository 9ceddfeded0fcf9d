"""--explain shows a structure that really gives the answer."""

import math
import os
from random import Random

import pytest
from helpers import FAST, ROOT, TEXTBOOK, get_output_lines, run_script

from bench import input_generators

KEYWORDS = (ROOT / "samples/obst/keywords.in").read_text()


def test_numb3rs_explains_each_day():
    assert get_output_lines("numb3rs", "1  3 2 0  0 1 1  1 0 0  0 0 0  3  0 1 2", "--explain")[1:] == [
        "  day 0: 1.0000000000 0.0000000000 0.0000000000",
        "  day 1: 0.0000000000 0.5000000000 0.5000000000",
        "  day 2: 0.5000000000 0.0000000000 0.0000000000",
    ]


def find_reachable(start, edges):
    side = {start}
    while crossing := [(u, v) for u, v, _ in edges if (u in side) != (v in side)]:
        side.update(*crossing)
    return side


@pytest.mark.parametrize("shape", input_generators.GRAPHS)
@pytest.mark.parametrize("name", ["mst_kruskal", "mst_prim"])
def test_mst_edges_satisfy_cut_property(name, shape):
    text = input_generators.generate_graph(Random(4), shape, 30, 300)
    edges = [tuple(map(float, row.split())) for row in text.splitlines()[1:]]
    total, *rows = get_output_lines(name, text, "--explain")
    tree = [tuple(map(float, row.split())) for row in rows]
    assert len(find_reachable(0, tree)) == len(tree) + 1 == 30
    assert float(total) == pytest.approx(sum(w for _, _, w in tree))
    for count, edge in enumerate(tree):
        # The cut at the moment of choosing: around Prim's one tree, or around one of Kruskal's.
        side = find_reachable(edges[0][0] if name == "mst_prim" else edge[0], tree[:count])
        crossing = [(u, v, w) for u, v, w in edges if (u in side) != (v in side)]
        assert edge in crossing
        assert edge[2] == min(w for _, _, w in crossing)
    if name == "mst_kruskal":
        assert tree == sorted(tree, key=lambda edge: edge[2])


def test_lan_cables_connect_all_buildings():
    text = input_generators.generate_lan(Random(1), "clumps", 120, 30)
    _, xs, ys, *laid = [list(map(int, row.split())) for row in text.splitlines()]
    total, *rows = get_output_lines("lan", "1\n" + text, "--explain")
    cables = [(int(u), int(v), float(w)) for u, v, w in map(str.split, rows)]
    assert len(find_reachable(0, cables + [(u, v, 0) for u, v in laid])) == 120
    assert float(total) == pytest.approx(sum(math.hypot(xs[u] - xs[v], ys[u] - ys[v]) for u, v, _ in cables))


def test_clustering_explains_members():
    assert get_output_lines("clustering", (ROOT / "samples/clustering/known.in").read_text(), "--explain") == [
        "5.0000000000",
        "  cluster 1: 0 1",
        "  cluster 2: 2",
        "  cluster 3: 3 4 5",
        "  cluster 4: 6 7",
    ]


def test_clustering_merge_explains_merges():
    assert get_output_lines("clustering_merge", "1  4 2  0 0  9 0  0 2  9 1", "--explain") == [
        "9.0000000000",
        "  merge [1] and [3] at 1.0000000000",
        "  merge [0] and [2] at 2.0000000000",
        "  cluster 1: 0 2",
        "  cluster 2: 1 3",
    ]


def test_arctic_explains_farthest_base():
    assert get_output_lines("arctic", "1  3  0 0  9 0  1 0", "--explain") == ["8.00", "  needed to connect base 1"]


def test_uva10304_explains_prefix_costs():
    assert get_output_lines("uva10304", "3 5 10 20", "--explain") == ["20", "  0 5 20"]


def test_obst_matches_clrs_tree():
    text = "1 5  .15 .10 .05 .10 .20  .05 .10 .05 .05 .05 .10"
    assert get_output_lines("obst", text, "--gaps", "--explain")[1:] == [
        "    5",
        "        4",
        "            3",
        "2",
        "    1",
    ]


def test_obst_prints_keyword_tree():
    lines = get_output_lines("obst", KEYWORDS, "--explain", "--keys", "CASE", "ELSE", "END", "IF", "OF", "THEN")
    assert lines == ["1.8000000000", "    THEN", "        OF", "IF", "        END", "    ELSE", "        CASE"]


def test_obst_cubic_matches_clrs_tables():
    """The example with five keys, whose best tree costs 2.75."""
    assert get_output_lines("obst_cubic", "1 5  .15 .10 .05 .10 .20  .05 .10 .05 .05 .05 .10", "--gaps", "--explain")[
        1:16
    ] == [
        "  A: the minimum cost of keys i to j",
        "    i\\j     0     1     2     3     4     5",
        "      1  0.05  0.45   0.9  1.25  1.75  2.75",
        "      2         0.1   0.4   0.7   1.2     2",
        "      3              0.05  0.25   0.6   1.3",
        "      4                    0.05   0.3   0.9",
        "      5                          0.05   0.5",
        "      6                                 0.1",
        "  R: their best root",
        "    i\\j  1  2  3  4  5",
        "      1  1  1  2  2  2",
        "      2     2  2  2  4",
        "      3        3  4  5",
        "      4           4  5",
        "      5              5",
    ]


def test_obst_cubic_explains_root_costs():
    assert get_output_lines("obst_cubic", "1 3 34 8 50", "--keys", "A", "B", "C")[-8:] == [
        "  Keys A to C: left + right + weight",
        "    root A: 0 + 66 + 92 = 158",
        "    root B: 34 + 50 + 92 = 176",
        "    root C: 50 + 0 + 92 = 142",
        "  The tree, on its side",
        "    C",
        "            B",
        "        A",
    ]


def test_obst_cubic_matches_keyword_tables():
    rows = [" ".join(line.split()[1:]) for line in get_output_lines("obst_cubic", KEYWORDS, "--explain")]
    costs = ".05 .25 .35 .95 1.05 1.8 / .15 .25 .8 .9 1.65 / .05 .45 .55 1.3 / .35 .45 1.2 / .05 .45 / .35"
    assert " / ".join(rows[3:9]).replace("0.", ".") == costs
    assert " / ".join(rows[11:17]) == "1 2 2 4 4 4 / 2 2 4 4 4 / 3 4 4 4 / 4 4 4 / 5 6 / 6"


@pytest.mark.parametrize("shape", input_generators.WEIGHTS)
def test_obst_ties_choose_smallest_root(shape):
    n = 20
    text = input_generators.join_cases([input_generators.generate_obst(Random(6), shape, n)])
    total, *tables = get_output_lines("obst_cubic", text, "--explain")
    roots = [list(map(int, line.split()[1:])) for line in tables[n + 4 : 2 * n + 4]]

    def format_subtree(i, j, depth):
        if i > j:
            return []
        k = roots[i - 1][j - i]
        return [*format_subtree(k + 1, j, depth + 1), "    " * depth + str(k), *format_subtree(i, k - 1, depth + 1)]

    assert get_output_lines("obst", text, "--explain") == [total, *format_subtree(1, n, 0)]
    assert [line[4:] for line in tables[-n:]] == format_subtree(1, n, 0)


def test_obst_prints_deep_tree():
    assert get_output_lines("obst", "1 1100" + " 0" * 1100, "--explain")[1] == "    " * 1099 + "1100"


@pytest.mark.parametrize("name", ["obst", "obst_cubic"])
def test_obst_rejects_wrong_key_count(name):
    result = run_script(name, KEYWORDS, "--keys", "A", "B")
    assert result.returncode == 2
    assert "expected 2 keys" in result.stderr


@pytest.mark.parametrize("name", ["obst", "obst_cubic"])
@pytest.mark.parametrize("keys", ["10 9 20", "-1 2 2.0", "THE OF AND", "a b b", "k2 k10 k3"])
def test_obst_rejects_unsorted_keys_without_keep_order(keys, name):
    result = run_script(name, "1 3 1 1 1", "--keys", *keys.split())
    assert (result.returncode, result.stdout, "--keep-order" in result.stderr) == (2, "", True)
    assert get_output_lines(name, "1 3 1 1 1", "--keep-order", "--keys", *keys.split())[0] == "5"


@pytest.mark.parametrize("name", ["obst", "obst_cubic"])
@pytest.mark.parametrize("keys", ["-1 9 10", "B a c", "a B c", "k1 k2 k10", "k1 k10 k2", "k2 K3 k10", "가 나 다"])
def test_obst_accepts_keys_in_usual_orders(keys, name):
    assert get_output_lines(name, "1 3 1 1 1", "--keys", *keys.split())[0] == "5"


def test_obst_keys_survive_ascii_console():
    narrow = {**os.environ, "PYTHONIOENCODING": "ascii"}
    assert get_output_lines("obst", "1 1 5", "--keys", "\ud55c", env=narrow) == ["5", "\\ud55c"]


CLRS_GRAPH = "9 14\na b 4 a h 8 b c 8 b h 11 c d 7 c f 4 c i 2 d e 9 d f 14 e f 10 f g 2 g h 1 g i 6 h i 7"


@pytest.mark.parametrize("name", [name for name in FAST + TEXTBOOK if name.startswith("mst")])
def test_mst_accepts_vertex_names(name):
    assert get_output_lines(name, CLRS_GRAPH) == ["37"]
    assert get_output_lines(name, "5 4\nn N 1\nN nan 2\n서울 1_0 3\nn 서울 4") == ["10"]
    assert get_output_lines(name, "3 2\na b 1\nb a 2") == ["IMPOSSIBLE"]


@pytest.mark.parametrize("name", ["mst_prim", "mst_prim_lazy", "mst_prim_eager"])
def test_prim_start_vertex(name):
    for text, other in ("3 2\nAnn b 5\nb c_n 7", "c_n"), ("3 2\n1 2 5\n2 3 7", "3"):
        for flags, order in ([], ["5", "7"]), (["--start", other], ["7", "5"]):
            steps = " ".join(get_output_lines(name, text, "--explain", *flags)[1:])
            assert list(dict.fromkeys(word for word in steps.split() if word in "57")) == order
            assert other in steps
        assert "no vertex '0'" in run_script(name, text, "--start", "0").stderr


@pytest.mark.parametrize(
    ("name", "steps"),
    [
        ("paths", ["1 -> 0 -> 1: 1/1 * 1/2 = 0.5000000000", "1 -> 0 -> 2: 1/1 * 1/2 = 0.5000000000"]),
        ("memo", ["day 0 1 2", "0 . 0.5000 .", "1 0.5000 . .", "2 . 0.0000 1.0000"]),
        ("reverse", ["day 0 1 2", "0 . 1.0000 0.0000", "1 1.0000 . .", "2 . . 0.5000"]),
        ("markov", ["day 0 1 2", "0 0.0000 1.0000 0.0000", "1 1.0000 0.0000 0.0000", "2 0.0000 0.5000 0.5000"]),
    ],
)
def test_numb3rs_textbook_steps(name, steps):
    lines = get_output_lines(f"numb3rs_{name}", "1  3 2 1  0 1 1  1 0 0  1 0 0  1  2", "--explain")
    assert [" ".join(line.split()) for line in lines[-len(steps) :]] == steps
