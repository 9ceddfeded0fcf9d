"""One table for each small rule of the reader."""

import pytest
from table_helpers import KINDS, get_error_message, get_lines

from _common.streams import InputError
from _common.tables.layout import TableFlags
from _common.tables.selection import read_table


def read(kind_name, text, **flags):
    return read_table(text.replace(" / ", "\n"), TableFlags(**flags), KINDS[kind_name])


@pytest.mark.parametrize(
    "text",
    [
        "| **a** | b | 4 | / | b | c | 8 |",
        'a\t "b"  4 / b c 8',
        "to,cost,id,from / b,4,7,a / c,8,9,b",
        "id,x,y,z / 7,a,b,4 / 9,b,c,8",
        "4 a b / 8 b c",
        "1 / 3 2 / a b 4 / b c 8",
        "Roads (km) / (a, b) 4 / (b, c) 8",
    ],
)
def test_edge_rules(text):
    assert read("edges", text).value == (3, ["a", "b", "c"], [(0, 1, 4), (1, 2, 8)])


def test_vertex_numbers_have_one_name():
    assert read("edges", "1 02 4 / 2 3 8").value.names == ["1", "2", "3"]


def test_first_edge_with_known_vertex_is_no_title():
    assert read("edges", "Home a 4 / a b 1 / b Home 2 / b c 1").value.vertex_count == 4


def test_no_edge_value_applies_to_edge_list():
    assert get_lines("mst_greedy", "a b 0 / b c 5 / a c 7", "--edges", "--no-edge", "0")[0] == "12"


@pytest.mark.parametrize(
    ("text", "weights"),
    [
        ('a,"1,200" / b,3', [1200, 3]),
        ("a\t1,200,000 / b\t3", [1200000, 3]),
        ("a\t1,200 / b\t3.5", [1200, 3.5]),
        ("a;1,250 / b;3,500", [1.25, 3.5]),
        ("a;1.200.000 / b;3", [1200000, 3]),
        ("Counts (2020 edition) of keys / a (1), b (2)", [1, 2]),
        ("Counts (km) / a (1), b (2)", [1, 2]),
        ("sep=| / a;b|1 / c;d|2", [1, 2]),
    ],
)
def test_key_weights(text, weights):
    assert read("keys", text).value.p == weights


def test_numeric_keys_follow_the_decimal_mark():
    assert read("keys", "10,5;1 / 9,5;2").value.names == ["9.5", "10.5"]


@pytest.mark.parametrize(
    ("text", "names", "coordinate_names"),
    [
        ("   Mean height  Mean age / a      0    0 / b      3    4", ["a", "b"], "Mean height, Mean age"),
        ("city land h w / Ulm DE 0 0 / Oslo NO 3 4", ["Ulm", "Oslo"], "h, w"),
        ("Some points of mine unsorted / a 0 0 / b 3 4", ["a", "b"], "column 2, column 3"),
        ("Data / ,h,w / 7,0,0 / 7,3,4", ["7#1", "7#2"], "h, w"),
        ("no,h,w / 1,0,0 / 2,3,4", ["1", "2"], "h, w"),
        ("name,h,w / 5 kg,0,0 / 9 kg,3,4", ["5 kg", "9 kg"], "h, w"),
        ("1st,0,0 / 2nd,3,4", ["1st", "2nd"], "column 2, column 3"),
        ("My points / 0.5 0 0 / 3.5 4 1", ["1", "2"], "column 1, column 2, column 3"),
        ("h,w / 0,0,a / 0,4,b", ["a", "b"], "h, w"),
        ("h,w,remarks / 0,0, / 3,4 / 5,9,", ["1", "2", "3"], "h, w"),
    ],
)
def test_point_columns(text, names, coordinate_names):
    points = read("points", text).value
    assert (points.names, ", ".join(points.coordinate_names)) == (names, coordinate_names)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("New York  San Jose  Rome / New York 0 9 2 / San Jose 9 0 7 / Rome 2 7 0", "New York,San Jose,Rome"),
        ("  B C / A 9 2 / B 7", "A,B,C"),
        (",B,C / A,9,2 / B,,7", "A,B,C"),
        (",A,B,C / A,,9,2 / B,,,7", "A,B,C"),
        (",a,b,c / 1,0,9,2 / 2,9,0,7 / 3,2,7,0", "a,b,c"),
        ("Table 3 below / 0 9 2 / 9 0 7 / 2 7 0", "1,2,3"),
        ("Distances for towns / 0 9 2 / 9 0 7 / 2 7 0", "1,2,3"),
        ("b A c d e f g / A 0 9 2 / B 9 0 7 / C 2 7 0", "A,B,C"),
        ("a b c / 0 9 2 / 9 0 7 / 2 7 0", "a,b,c"),
        ("Data [[old] version of it] / 0 9 2 / 9 0 7 / 2 7 0", "1,2,3"),
    ],
)
def test_matrix_labels(text, names):
    assert read("distances", text).value == (names.split(","), [[0, 9, 2], [9, 0, 7], [2, 7, 0]])


def test_columns_of_matrix_may_be_named_under_header_without_corner():
    assert read("chain", "  a b n / a .5 .5 9 / b 1 0 9", columns=["a", "b"]).value.names == [*"ab"]


def test_zero_is_no_edge_in_a_matrix():
    reading = read("weights", "0 0 2 / 0 0 3 / 2 3 0")
    assert (len(reading.value.edges), "0 off the diagonal" in reading.notes[-1]) == (2, True)


def test_rounded_probabilities_may_have_decimal_commas():
    assert "normalized" in read("chain", " / ".join(["0,33;0,33;0,33"] * 3)).notes[-1]


def test_notes_name_orientation_and_decimal_mark():
    assert read("keys", "a;b;c / 1,5;2;3").notes[1:3] == ["each column is one object", "the decimal mark is a comma"]


@pytest.mark.parametrize(
    ("kind_name", "text", "flags", "message"),
    [
        ("edges", "a b 4 / b c 5", {"columns": ["1-2"]}, "expected the 3 columns"),
        ("edges", "a b 4 / b c 5", {"columns": ["1-4"]}, "found '1-4'"),
        ("edges", "a b 4 / b c 5", {"columns": ["z"]}, "found 'z'"),
        ("edges", "a,b,4 / ,c,5 / c,d,1", {}, "the vertex is missing"),
        ("edges", "a,b,4 / ?,c,5 / c,d,1", {}, "name the file"),
        ("edges", "a: b 4 / b: c 5 / Kiel: far 5x", {}, "line 3"),
        ("keys", "a 1 2 / b 3 4", {"columns": ["1-3"]}, "expected the 2 columns"),
        ("keys", "1 5 / 1.0 7 / 3 1", {}, "equal as numbers"),
        ("keys", "a,1 / ,2 / c,3", {}, "the key is missing"),
        ("keys", "a 1 / b 2 / a 3", {}, "occurs twice"),
        ("keys", "? 1 / ? 2", {}, "name the file"),
        ("keys", "a 1 / b -2", {}, "a weight of 0 or more"),
        ("keys", "a,1 / b, / c,2", {}, "the cell is blank"),
        ("keys", "a 1 / b NA / c 2", {}, "the value is missing"),
        ("keys", "Ulm five / Bonn 1", {"header": False}, "line 1, column 2"),
        ("keys", "a / b / 1", {"transpose": True, "header": True}, "a column of values"),
        ("points", "Ulm NA ? / Bonn 1 2 3 / Kiel 4 5 7", {}, "line 1"),
        ("points", "Ulm 1,5 / Bonn 1,5 2,5 / Kiel 4,5 5,5 / Jena 2,5 1,5", {}, "line 1"),
        ("points", "0 1 2 / 7 5 1 / 2 9 9", {}, "a row or a header"),
        ("points", "name,index,h / a,100,1.5 / b,104,2.5", {}, "a label or a coordinate"),
        ("points", "class,type / 1,5 / 4,2", {}, "--columns 2 if it is a label"),
        ("points", "id / 7 / 9", {}, "only labels"),
        ("points", "0 0 / 1e101 1", {}, "1e100"),
        ("points", "1 " * 10001 + "/ 1", {}, "too many cells"),
        ("points", "1 2\n" * 5200, {}, "too many rows"),
        (
            "points",
            "a 1 2 / b 3 4 / c 5 6 7 / d 1 1 / e 2 2",
            {},
            "as in the other rows, found .; write one point on each line",
        ),
        (
            "points",
            "x y / 1 2 / 3 4 / 9 9 9 / 5 6 / 7 7 / 8 1 / 2 5",
            {},
            "as in the other rows, found .; write one point on each line",
        ),
        ("distances", "0 9 -2 / 0 7 / 0", {}, "line 1, column 3: .* found '-2'"),
        ("distances", "0 / 9 0 / -2 7 0", {}, "line 3, column 1: .* found '-2'"),
        ("distances", "9 / 2 7", {}, "if this triangle has no diagonal"),
        ("distances", "a 1 / b 2 / c 3", {"columns": list("123456789")}, "expected one of"),
        ("weights", "0 / NA 0 / 2 3 0", {}, "is missing"),
        ("chain", "a 1 0 0 / b 0 0 1 / c .4 .4 0", {}, "sums to 0.8, not 1$"),
        ("chain", " / ".join(["0 " * 7 + "1"] * 8), {"columns": ["z"]}, "6 and 2 more"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_rule_violation_is_named(kind_name, text, flags, message):
    with pytest.raises(InputError, match=message):
        read(kind_name, text, **flags)


@pytest.mark.parametrize(
    ("text", "flags", "message"),
    [
        ("a b -1 / b c 2", ["--edges"], "a distance of 0 or more"),
        (".1 .9 / .9 .2", ["--table", "--similarity"], "largest similarity on the diagonal"),
    ],
)
def test_clustering_rejects_invalid_values(text, flags, message):
    assert message in get_error_message("clustering_merge", text, *flags)


def test_integer_beside_a_marker_stays_exact():
    assert read("edges", f"a b {2**60 + 1} / b c inf").value.edges == [(0, 1, 2**60 + 1)]


def test_two_points_between_semicolons_separate_thousands():
    assert read("keys", "a;1.200.000 / b;1.500").value.p == [1200000, 1500]


def test_zeros_below_a_header_are_distances():
    assert read("distances", "  A B / B 0 / C 2 0").value.names == ["A", "B", "C"]


def test_nested_list_may_lose_no_text():
    for text in "[[1, 2], 7, [3, 4], [9, 9]]", "5 5 [[1, 2], [3, 4], [9, 9]]":
        assert get_error_message("clustering_merge", text, "--points")


def test_blocks_with_other_labels_are_not_joined():
    with pytest.raises(InputError):
        read("points", "   h / a  2 / b  2 / c  8 /     w / a  10 / c   4 / b   5")
