"""The pictures are well-formed, and show the answer."""

import itertools
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from helpers import ROOT, run_code, run_script, write_file

from algospot_kit.visualization.svg import BLUE


def run_draw(text, *args):
    return run_code(
        "from algospot_kit.commands import draw; draw.streams.print_lines(draw.render_picture)", text, "draw", *args
    )


def draw_svg(text, *args):
    result = run_draw(text, *args)
    assert (result.returncode, result.stdout.isascii()) == (0, True), result.stderr
    assert re.fullmatch("(note: read .*\n)?", result.stderr)
    return ElementTree.fromstring(result.stdout)


def read_sample(name):
    return (ROOT / f"samples/{name}.in").read_text()


def list_texts(picture):
    return [element.text for element in picture.findall(".//{*}text")]


def test_draw_runs_from_any_directory(tmp_path):
    command, text = [sys.executable, "-S", ROOT / "tools/draw.py", "mst"], "2 1\n서울 B 4\n"
    output = subprocess.check_output(command, input=text, encoding="utf-8", cwd=tmp_path)
    assert output == run_draw(text, "mst").stdout != ""


def test_draw_numb3rs_shows_probabilities():
    shown = list_texts(draw_svg(read_sample("numb3rs/official"), "numb3rs", "--case", "2"))
    assert shown[0] == "From village 3, over 2 days"
    assert "0.433" in shown


def test_draw_mst_marks_tree():
    picture = draw_svg("3 5\n0 1 4\n1 2 1\n0 2 2\n0 2 7\n1 1 0\n", "mst")
    assert list_texts(picture)[0] == "Minimum spanning tree: 3"
    assert [label.text for label in picture.findall(f".//{{*}}text[@fill='{BLUE}']")] == ["1", "2"]
    assert len({edge.get("points") for edge in picture.findall(".//{*}polyline")}) == 5


def test_draw_lan_distinguishes_cables():
    picture = draw_svg(read_sample("lan/official"), "lan")
    assert list_texts(picture)[0] == "New cable: 1.4142135624"
    assert [line.get("stroke") == BLUE for line in picture.findall(".//{*}line")] == [False, True]


def test_draw_clustering_colors_clusters():
    picture = draw_svg("1  4 2  0 0  9 0  0 2  9 1", "clustering")
    first, second, third, fourth = (point.get("fill") for point in picture.findall(".//{*}circle")[:4])
    assert first == third != second == fourth
    assert list_texts(picture)[0] == "2 clusters, with a spacing of 9"


def test_draw_obst_orders_levels_and_escapes_names():
    picture = draw_svg(
        read_sample("obst/keywords"), "obst", "--keep-order", "--keys", "<b>&", "한", "\x1b", "IF", '"', "THEN"
    )
    rows = {}
    for name in picture.findall(".//{*}g/{*}text[@font-size='13']"):
        rows.setdefault(float(name.get("y")), []).append(name.text)
    assert [rows[y] for y in sorted(rows)] == [["IF"], ["한", "THEN"], ["<b>&", "\\x1b", '"']]
    assert len(picture.findall(".//{*}line")) == 5


@pytest.mark.parametrize(
    ("problem", "text"),
    [
        ("mst", "1 0"),
        ("mst", "3 0"),
        ("lan", "1 1 0 5 5"),
        ("clustering", "1 2 2 1 1 1 1"),
        ("obst", "1 0"),
        ("dendrogram", "1 2 2 1 1 1 1"),
    ],
)
def test_draw_accepts_smallest_cases(problem, text):
    assert list_texts(draw_svg(text, problem))


@pytest.mark.parametrize(
    ("text", "args", "message"),
    [
        ("41 0", ["mst"], "too large to draw: it has 41 vertices"),
        ("1 201" + " 1" * 201, ["obst"], "too large to draw"),
        ("1 1 201 0 0 1 0", ["numb3rs"], "too large to draw"),
        ("1 1 5", ["obst", "--case", "2"], "there is no case 2"),
        ("1 1 5", ["obst", "--keys", "A", "B"], "expected 2 keys"),
        ("1 2 5 5", ["obst", "--keys", "9", "3"], "comes after"),
        ("0 1\n2 0", ["dendrogram", "--table"], "not symmetric"),
        ("0 1\n1 0", ["dendrogram", "--table", "-k", "3"], "expected 2 to 2 clusters"),
        ("1 " * 1000 + ("\n" + "1 " * 1000) * 999, ["mst", "--table"], "the limit is 40"),
        ("0.5 0.5\n0.5 0.5", ["numb3rs", "--table", "--days", "1"], "--start"),
        ("1 1 x", ["obst"], "case 1, line 1: expected a weight"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_draw_rejects_invalid_input(text, args, message):
    result = run_draw(text, *args)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert message in result.stderr


def test_draw_mst_keeps_vertex_names():
    shown = list_texts(draw_svg("4 2\nIncheon <b> 4\n<b> 서울 1\n", "mst"))
    assert shown[-4:] == ["Incheon", "<b>", "서울", None]


TOWNS = "A 0\n<b> 9 0\n서울 2 7 0\nD 8 1 6 0\n"


def list_leaf_labels(picture):
    names = sorted(picture.findall(".//{*}text[@text-anchor='end']"), key=lambda name: float(name.get("y")))
    return [(name.text, name.get("fill")) for name in names]


def test_dendrogram_shows_names_heights_and_cut():
    picture = draw_svg(TOWNS, "dendrogram", "--table", "-k", "2")
    names, colors = zip(*list_leaf_labels(picture), strict=False)
    assert names == ("A", "서울", "<b>", "D")
    assert colors[0] == colors[1] != colors[2] == colors[3]
    tick_xs = {label.text: float(label.get("x")) for label in picture.findall(".//{*}text[@font-size='11']")}
    joints = [float(line.get("points").split()[1].split(",")[0]) for line in picture.findall(".//{*}polyline")]
    assert joints == [tick_xs["1"], tick_xs["2"], tick_xs["6"]]
    assert float(picture.find(".//{*}line[@stroke-dasharray]").get("x1")) == pytest.approx(tick_xs["4"], abs=0.1)
    assert draw_svg(TOWNS, "dendrogram", "--table").find(".//{*}line[@stroke-dasharray]") is None


def test_dendrogram_takes_k_from_input_or_flag():
    text = "1  4 2  0 0  9 0  0 2  9 1"
    assert list_texts(draw_svg(text, "dendrogram"))[0] == "2 clusters, with a spacing of 9"
    assert list_texts(draw_svg(text, "dendrogram", "-k", "3"))[0] == "3 clusters, with a spacing of 2"


def test_dendrogram_labels_do_not_overlap():
    picture = draw_svg("".join(f"p{i},{i * i % 97},{i % 7},{i}\n" for i in range(150)), "dendrogram", "--points")
    rows = sorted(float(name.get("y")) for name in picture.findall(".//{*}text[@text-anchor='end']"))
    assert len(rows) == 150
    assert min(below - above for above, below in itertools.pairwise(rows)) > 11


def test_draw_mst_reads_table():
    picture = draw_svg(TOWNS.replace("9", "-"), "mst", "--table")
    assert (list_texts(picture)[0], len(picture.findall(".//{*}polyline"))) == ("Minimum spanning tree: 9", 5)


def test_draw_obst_shows_gaps_as_leaves():
    picture = draw_svg("1 5 .15 .10 .05 .10 .20 .05 .10 .05 .05 .05 .10", "obst", "--gaps")
    rows = {}
    for name in picture.findall(".//{*}g/{*}text[@font-size='13']"):
        rows.setdefault(float(name.get("y")), []).append(name.text)
    assert [" ".join(rows[y]) for y in sorted(rows)] == ["2", "1 5", "d0 d1 4 d5", "3 d4", "d2 d3"]


def test_draw_numb3rs_reads_table():
    texts = list_texts(draw_svg("sun .9 .1\nrain .5 .5", "numb3rs", "--table", "--start", "sun", "--days", "2"))
    assert texts[0] == "From sun, over 2 days"
    assert {"0.860", "0.140", "rain"} <= set(texts)


def test_draw_mst_reads_edges_from_file(tmp_path):
    path = write_file(tmp_path / "roads.csv", "from,to,cost\nA,B,4\nB,C,1\nA,C,2\n")
    assert list_texts(draw_svg("", "mst", "--edges", path))[0] == "Minimum spanning tree: 3"


def test_draw_obst_reads_table():
    texts = list_texts(draw_svg("C 50\nA 34\nB 8", "obst", "--table"))
    assert (texts[0], texts[2::2]) == ("Optimal search tree: cost 142", ["A", "B", "C"])


@pytest.mark.parametrize(
    ("text", "flags", "spacing"),
    [
        (TOWNS, ["--table", "--linkage", "complete"], "9"),
        (TOWNS, ["--table", "--linkage", "average"], "7.5"),
        ("A 1\nB .9 1\nC .2 .4 1", ["--table", "--similarity"], "0.4"),
        ("A B 1\nB C 4\nC D 2\nA D 9", ["--edges"], "4"),
    ],
)
def test_dendrogram_puts_last_merge_at_its_height(text, flags, spacing):
    picture = draw_svg(text, "dendrogram", *flags, "-k", "2")
    assert list_texts(picture)[0] == f"2 clusters, with a spacing of {spacing}"
    (a, x_a), *_, (b, x_b) = [
        (float(label.text), float(label.get("x"))) for label in picture.findall(".//{*}text[@font-size='11']")
    ]
    x = float(picture.findall(".//{*}polyline")[-1].get("points").split()[1].split(",")[0])
    assert a + (b - a) * (x - x_a) / (x_b - x_a) == pytest.approx(float(spacing), abs=0.01)


def test_draw_obst_shows_given_tree():
    picture = draw_svg("A 0.7\nB 0.2\nC 0.1", "obst", "--table", "--tree", *"CBA")
    texts = list_texts(picture)
    assert texts[0] == "Search tree: cost 2.6"
    assert {"0.7*3 + 0.2*2 + 0.1*1 = 2.6", "This tree costs 1.2 more than the optimum, 1.4."} <= set(texts)
    y_of = {text.text: float(text.get("y")) for text in picture.findall(".//{*}text")}
    assert y_of["C"] < y_of["B"] < y_of["A"]


@pytest.mark.parametrize(("linkage", "spacing", "line_count"), [("single", "9", 3), ("ward", "12.747548784", 0)])
def test_draw_clustering_labels_points(linkage, spacing, line_count):
    text = "name;x;y\n서울;0;0\nb;9;0\nc;0;2\nd;9;1"
    picture = draw_svg(text, "clustering", "--points", "-k", "2", "--linkage", linkage, "--delimiter", "semicolon")
    title, _, *labels = list_texts(picture)
    assert (title, labels) == (f"2 clusters, with a spacing of {spacing}", ["서울", "b", "c", "d"])
    assert len(picture.findall(".//{*}line")) == line_count


def test_draw_clustering_omits_labels_that_do_not_fit():
    text = "".join(f"crowded{i},{i % 10}.5,{i // 10}.5\n" for i in range(100)) + "alone,900,900"
    labels = list_texts(draw_svg(text, "clustering", "--points"))[2:]
    assert "alone" in labels
    assert len(labels) < 10


def test_draw_clustering_needs_two_coordinates():
    assert "needs 2 coordinates, found 3" in run_draw("a 1 2 3\nb 4 5 9", "clustering", "--points").stderr


@pytest.mark.parametrize("flags", ["--table --linkage ward --similarity", "--points --no-edge 1", "--header"])
def test_picture_and_script_reject_the_same_flags(flags):
    message = run_script("clustering_merge", "", *flags.split()).stderr
    assert run_draw("", "dendrogram", *flags.split()).stderr == message != ""
