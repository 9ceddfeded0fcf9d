"""Tables as books and programs print them, and the messages for those that cannot be read."""

import pytest
from table_helpers import KINDS

from _common.streams import InputError
from _common.tables.layout import TableFlags
from _common.tables.selection import read_table

CLRS_P, CLRS_Q = [15, 10, 5, 10, 20], [5, 10, 5, 5, 5, 10]


def read_value(kind_name, text):
    return read_table(text.replace(" / ", "\n") + "\n", TableFlags(), KINDS[kind_name]).value


@pytest.mark.parametrize(
    "row",
    [
        *("({}, {}) {}", "{{{}, {}}} {}", "{}, {} {}", "{},{} {}", "{} {}: {}", "{} {} {} # a bridge", "{} {}\t{}"),
        *("w({},{}) = {}", "{} -> {} {}", "{}\u2013{}: {}", "('{}', '{}', {}),", "{} {} {{'weight': {}}}"),
    ],
)
def test_edge_notations(row):
    text = f"Exercise 3.2 / {row.format('a', 'b', 4)} / {row.format('b', 'c', 8)}"
    assert read_value("edges", text) == (3, ["a", "b", "c"], [(0, 1, 4), (1, 2, 8)])


@pytest.mark.parametrize(
    "text",
    [
        "A (1), B (2), / and C (7).",
        "A B C / 1 2 7",
        "key A B C / probability 1 2 7",
        "A B C / count 1 2 7",
        "A: 1 / B = 2 / C 7",
        "Letter counts / key count / A 1 / B 2 / C 7 / Source: a book",
        "   0 / A  1 / B  2 / C  7 / dtype: int64",
        "sep=; / A;1 / B;2 / C;7",
        "1 A 1 / 2 B 2 / 3 C 7",
        "1 A / 2 B / 7 C",
    ],
)
def test_key_notations(text):
    assert read_value("keys", text) == (["A", "B", "C"], [1, 2, 7], [])


@pytest.mark.parametrize("text", ["('a', a') 4", "('a', a', 4)"])
def test_prime_is_part_of_a_name_and_quotes_are_not(text):
    assert read_value("edges", text).names == ["a", "a'"]


def test_composed_and_decomposed_names_are_one_vertex():
    assert read_value("edges", "\uac00 b 4 / \u1100\u1161 c 1").names == ["\uac00", "b", "c"]


def test_punctuation_and_directives_are_keys():
    assert read_value("keys", "#define 7 / else 9 / , 1 / ? 2").names == ["#define", ",", "?", "else"]


@pytest.mark.parametrize(
    "text",
    [
        "i 0 1 2 3 4 5 / p - 15 10 5 10 20 / q 5 10 5 5 5 10",
        "i 0 1 2 3 4 5 / pi 15 10 5 10 20 / qi 5 10 5 5 5 10",
        "p 15 10 5 10 20 / q 5 10 5 5 5 10",
        "i p q / 0 5 / 1 15 10 / 2 10 5 / 3 5 5 / 4 10 5 / 5 20 10",
        "i,q,p / 0,5, / 1,10,15 / 2,5,10 / 3,5,5 / 4,5,10 / 5,10,20",
    ],
)
def test_gap_notations(text):
    assert read_value("gaps", text) == (list("12345"), CLRS_P, CLRS_Q)


@pytest.mark.parametrize(
    "text",
    [
        "A1 = (2, 10), A2 = (2, 5) / A3 (8, 4)",
        "[(2, 10), (2, 5), (8, 4)]",
        "[[np.int64(2), np.int64(10)], /  [2, 5], [8, 4]]",
        "x,y,remarks / 2,10, / 2,5, / 8,4,",
        "Updated,2020 / name,x,y / a,2,10 / b,2,5 / c,8,4",
        "Source,World Bank,2020 edition / country,GDP 2020,GDP 2021 / a,2,10 / b,2,5 / c,8,4",
        '"h" "w" "sex" / "6" 2 10 "m" / "85" 2 5 "f" / "136" 8 4 "m"',
        "| 0 | 1 | / |--:|--:| / | 2 | 10 | / | 2 | 5 | / | 8 | 4 |",
        "    0   1 / 0   2  10 / 1   2   5 / 2   8   4",
        "      h   w / name        / a     2  10 / b     2   5 / c     8   4",
        "# id,h,w / 7,2,10 / 3,2,5 / 9,8,4",
        "     [,1] [,2] / [1,]    2   10 / [2,]    2    5 / [3,]    8    4",
        "   h  \\ / a  2 / b  2 / c  8 /  /     w / a  10 / b   5 / c   4",
        "Ulm DE 2 10 / Oslo NO 2 5 / Rome IT 8 4 / Note: 3 towns were left out in 2020",
    ],
)
def test_point_notations(text):
    assert read_value("points", text).coordinates == [(2, 10), (2, 5), (8, 4)]


def test_column_of_reals_is_no_identifier():
    assert read_value("points", "index,h / 0.31,1 / 0.95,4").coordinates == [(0.31, 1), (0.95, 4)]


@pytest.mark.parametrize(
    "text",
    [
        "  A B / B 9   / C 2 7 / D 5 6 /   C / B   / C   / D 4",  # as R wraps dist()
        "  1 2 3 4 / 1   9 2 5 / 2 9   7 6 / 3 2 7   4 / 4 5 6 4",
        "4 / A / B 9 / C 2 7 / D 5 6 4",
        "Distances / A 0 / B 9 0 / C 2 7 0 / D 5 6 4 0",
        "Exercise 3 / A 0 / B 9 0 / C 2 7 0 / D 5 6 4 0",
        "A x 9 2 5 / B 9 x 7 6 / C 2 7 x 4 / D 5 6 4 x",
        "9 2 5 / 9 7 6 / 2 7 4 / 5 6 4",
        ",1,2,3,4 / 1,0,9,2,5 / 2,9,0,7,6 / 3,2,7,0,4 / 4,5,6,4,0",
    ],
)
def test_matrix_notations(text):
    assert read_value("distances", text).matrix == [[0, 9, 2, 5], [9, 0, 7, 6], [2, 7, 0, 4], [5, 6, 4, 0]]


def test_triangle_may_start_with_no_edge():
    assert read_value("weights", "A / B - / C 4 - / D 2 3 -").edges == [(0, 2, 4), (0, 3, 2), (1, 3, 3)]


@pytest.mark.parametrize(
    ("kind_name", "text", "message"),
    [
        ("edges", "(a, b) 4 / b c 5 / (a, c) 1", "line 2: expected 3 cells"),
        ("edges", "(a b 4 / b c 5", "without punctuation"),
        ("edges", "a,b;,4 / b,c,5 / c,d,1", "without punctuation"),
        ("edges", "a b. 4 / b c 5", "without punctuation"),
        ("edges", "a b 4 b c 5 c d 1 d e 1 / e f 1 / f g 3", "line 1"),
        ("edges", "a,b,4 km / b,c,5 km", "no cell is a number alone"),
        ("edges", "3 5 / a b 4 / b c 5", "the counts of 3 vertices and 2 edges"),
        ("edges", "??,??,27 / ??,??,140", "name the file"),
        ("keys", "?? 1 / ??? 2", "name the file"),
        ("keys", "A / B 1 / C 2", "line 1"),
        ("keys", "Ulm 1 / Bonn 2 / Kiel not known", "line 3"),
        ("keys", "A;1,5 / B;2.5", "line 1, column 2"),
        ("points", "??,1,2 / ???,5,3", "name the file"),
        ("points", "a,1,2 / b,5,3 / Rio de Janeiro,not known,not known", "line 3"),
        ("points", "Ulm,DE,, / Oslo,NO,5,3 / Rome,IT,2,2", "line 1"),
        ("points", "x y / 2 / 5 3 / 2 2", "line 2"),
        ("points", "2 7 / 5 3 1 / 2 2 8", "line 1"),
        ("points", "3 / x y / 5 3 / 2 2", "line 1"),
        ("points", 'a,1,2 / "b,5,3 / c",2,2', "a quote is not closed"),
        ("points", "x y / 1 2 / 3 4 / # i 147 more rows", "abbreviated"),
        ("points", "x y / 1 2 / .. .. / 3 4", "abbreviated"),
        ("gaps", "1 15 10 / 2 10 5", "the gap before all keys"),
        ("distances", "O 9 2 / 9 0 7 / 2 7 0", "line 1, column 1"),
        ("chain", ",Start,Buy,Leave / Start,0,.7,.3", "Buy, Leave, but no row"),
        ("chain", "0 0 / .5 .5", "an absorbing state has 1"),
        ("chain", "0.97 0.00 0.00 0.00 0.00 0.00 0.00" + " / 0 1 0 0 0 0 0" * 6, "sums to 0.97"),
    ],
    ids=lambda value: value[:30],
)
def test_error_names_the_cause(kind_name, text, message):
    with pytest.raises(InputError, match=message):
        read_value(kind_name, text)
