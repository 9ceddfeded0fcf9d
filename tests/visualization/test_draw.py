"""The pictures are well-formed, and show the answer."""

import itertools
import re
import subprocess
import sys

import pytest
from helpers import ROOT, run_script, write_file
from svg_helpers import draw_svg, find_elements, list_texts, parse_line, parse_rectangle, run_draw

from algospot_kit.visualization.svg import BLUE


def read_sample(name):
    return (ROOT / f"samples/{name}.in").read_text()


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
    assert list_texts(picture)[0] == "New cable: 1.414"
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
        ("".join("1 " * row + "0\n" for row in range(41)), ["mst", "--table"], "the limit is 40"),
        ("1 20001 2" + " 0" * 40002, ["clustering"], "it has 20,001 points, and the limit is 20,000"),
        (("1/101 " * 101 + "\n") * 101, ["numb3rs", "--table", "--days=1", "--start=1"], "it has 101 states"),
        ("a b 4\nb c 8\n", ["mst"], "use --edges"),
        ("THE 50\nAND 34\n", ["obst"], "use --table"),
        ("sun .9 .1\nrain .5 .5", ["numb3rs"], "use --table"),
        ("name,x,y\np,0,0\nq,3,4\n", ["clustering"], "use --points"),
        ("name,x,y\np,0,0\nq,3,4\n", ["dendrogram"], "use --points"),
        ("1 2 0  0 1  0 x", ["lan"], "case 1, line 1: expected a coordinate"),
        ("0.5 0.5\n0.5 0.5", ["numb3rs", "--table", "--days", "1"], "--start"),
        ("1 1 x", ["obst"], "case 1, line 1: expected a weight"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_draw_rejects_invalid_input(text, args, message):
    result = run_draw(text, *args)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert message in result.stderr


@pytest.mark.parametrize(
    ("text", "args", "title"),
    [
        ("2 1\n0 1 1.23456", ["mst"], "Minimum spanning tree: 1.235"),
        ("2 1\n0 1 -123456", ["mst"], "Minimum spanning tree: -123456"),
        ("2 1\n0 1 123456.7", ["mst"], "Minimum spanning tree: 123457"),
        ("2 1\n0 1 -0.0", ["mst"], "Minimum spanning tree: 0"),
        ("1 2 2  0 0  1e-12 1e-12", ["clustering"], "2 clusters, with a spacing of 1.414e-12"),
        ("1 2 2  0 0  1 1", ["dendrogram", "--linkage=ward"], "Ward linkage: 2 clusters, with a spacing of 1.414"),
        ("A 0\nB 9 0", ["dendrogram", "--table", "--linkage=average"], "Average linkage on 2 objects"),
        ("1 1 1/3", ["obst"], "Optimal search tree: cost 0.3333"),
        ("1 1 1/3", ["obst", "--tree", "1"], "Search tree: cost 0.3333"),
        ("1 1 " + "7" * 400, ["obst"], "Optimal search tree: cost 7.778e+399"),
        ("1  1 1 0  1  0", ["numb3rs"], "From village 0, over 1 day"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_title_states_rounded_answer(text, args, title):
    assert list_texts(draw_svg(text, *args))[0] == title


def test_draw_help_starts_with_formats_and_correct_example():
    command = [sys.executable, "-S", ROOT / "tools/draw.py", "--help"]
    introduction, _, options = subprocess.check_output(command, text=True).partition("usage:")
    assert introduction.startswith("Input: ")
    assert ("--help" in introduction, options.count("--help")) == (False, 1)
    title, example = re.search(r'(?s)this example draws "(.*?)":(.*)', introduction).groups()
    assert list_texts(draw_svg(example, "mst"))[0] == title


def test_draw_clustering_exceeds_textbook_point_limit():
    coordinates = " ".join(f"{i % 100} {i // 100}" for i in range(10001))
    assert len(find_elements(draw_svg(f"1 10001 2 {coordinates}", "clustering"), "circle[@r='2.5']")) == 10001


def test_draw_mst_marks_tree_of_textbook_kruskal():
    text = "b c 1\nd a 1\nc d 1\na b 1\nd b 1\n"
    picture = draw_svg(text, "mst", "--edges")
    vertices = list(zip(find_elements(picture, "rect"), list_texts(picture)[-4:], strict=True))
    marked = set()
    for line in map(parse_line, find_elements(picture, f"polyline[@stroke='{BLUE}']")):
        names = [name for box, name in vertices if parse_rectangle(box).measure_line_distance(line) == 0]
        marked.add(frozenset(names))
    answer = run_script("mst_kruskal_plain", text, "--edges").stdout
    assert marked == set(map(frozenset, re.findall(r"(?m)^(\w)-(\w) 1$", answer)))
    assert len(marked) == 3


@pytest.mark.parametrize(("text", "names"), [("3 1\n1 0 7", ["0", "1", "2"]), ("3 1\n3 2 7", ["1", "2", "3"])])
def test_draw_mst_numbers_isolated_vertices(text, names):
    assert list_texts(draw_svg(text, "mst"))[-3:] == names


def test_draw_mst_keeps_vertex_names():
    shown = list_texts(draw_svg("4 2\nIncheon <b> 4\n<b> 서울 1\n", "mst"))
    assert shown[-4:] == ["<b>", "Incheon", "서울", None]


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
    assert list_texts(draw_svg(text, "dendrogram"))[0] == "Single linkage: 2 clusters, with a spacing of 9"
    assert list_texts(draw_svg(text, "dendrogram", "-k", "3"))[0] == "Single linkage: 3 clusters, with a spacing of 2"


def test_dendrogram_labels_do_not_overlap():
    picture = draw_svg("".join(f"p{i},{i * i % 97}.5,{i % 7}.5,{i}.5\n" for i in range(150)), "dendrogram", "--points")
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
    assert list_texts(picture)[0].endswith(f"linkage: 2 clusters, with a spacing of {spacing}")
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


@pytest.mark.parametrize(("linkage", "spacing", "line_count"), [("single", "9", 3), ("ward", "12.75", 0)])
def test_draw_clustering_labels_points(linkage, spacing, line_count):
    text = "name;x;y\n서울;0;0\nb;9;0\nc;0;2\nd;9;1"
    picture = draw_svg(text, "clustering", "--points", "-k", "2", "--linkage", linkage, "--delimiter", "semicolon")
    title, labels = list_texts(picture)[0], list_texts(picture, size=12)
    assert (title, labels) == (f"2 clusters, with a spacing of {spacing}", ["서울", "b", "c", "d"])
    assert len(picture.findall(".//{*}line")) == line_count


def test_draw_clustering_omits_labels_that_do_not_fit():
    text = "".join(f"crowded{i},{i % 10}.5,{i // 10}.5\n" for i in range(100)) + "alone,900,900"
    labels = list_texts(draw_svg(text, "clustering", "--points"), size=12)
    assert "alone" in labels
    assert len(labels) < 10


def test_draw_clustering_needs_two_coordinates():
    assert "needs 2 coordinates, found 3" in run_draw("a 1 2 3\nb 4 5 9", "clustering", "--points").stderr


@pytest.mark.parametrize("flags", ["--table --linkage ward --similarity", "--points --no-edge 1", "--header"])
def test_picture_and_script_reject_the_same_flags(flags):
    message = run_script("clustering_merge", "", *flags.split()).stderr
    assert run_draw("", "dendrogram", *flags.split()).stderr == message != ""
