"""The header and the role of each column. Permuting columns, or renaming titles and labels, changes no value."""

from fractions import Fraction
from itertools import combinations, permutations
from random import Random

import pytest
from table_helpers import KINDS, get_error_message, get_lines, run_table

from _common.streams import InputError
from _common.tables.errors import AmbiguityError
from _common.tables.layout import TableFlags
from _common.tables.selection import read_table

DELIMITERS = [",", ";", "\t", " "]
EDGE_TITLES = [
    ("u", "v", "w"),
    ("v", "w", "cost"),
    ("From", "To", "fuel"),
    ("from_id", "to_id", "edgeWeight"),
    ("city1", "city2", "toll"),
    ("i", "j", "c"),
    ("x", "y", "distance"),
    ("출발지", "도착지", "거리"),
]
KEY_TITLES = [("key", "visits"), ("number", "frequency"), ("word", "n"), ("k", "p"), ("값", "빈도")]
COORDINATE_TITLES = ["1월", "2학기", "100m", "2019Q1", "$5", "grid", "acid", "1RM", "NA", "키", "h", "3rd"]
LABEL_SETS = [
    list("abcdefgh"),
    [f"P{number}" for number in range(1, 9)],
    [f"Sample {number}" for number in range(1, 9)],
    ["Ulm", "Bonn", "Kiel", "Jena", "New York", "Oslo", "Rome", "Lima"],
    ["서울", "부산", "대구", "울산", "제주", "수원", "인천", "광주"],
]


def read_value(kind_name, text, **flags):
    return read_table(text.replace(" / ", "\n"), TableFlags(**flags), KINDS[kind_name]).value


def format_rows(rows, delimiter=",", order=None):
    return "\n".join(delimiter.join(str(row[index]) for index in order or range(len(row))) for row in rows)


@pytest.mark.parametrize("titles", EDGE_TITLES, ids="-".join)
def test_order_of_edge_columns_changes_no_edge(titles):
    rng = Random(str(titles))
    for order in permutations(range(3)):
        edges = [(u, v, rng.randint(1, 9)) for u, v in rng.sample(list(combinations(range(1, 7), 2)), 8)]
        delimiter = rng.choice(DELIMITERS[:3] if titles[0] == "x" else DELIMITERS)
        _, names, actual = read_value("edges", format_rows([titles, *edges], delimiter, order))
        assert [({int(names[u]), int(names[v])}, w) for u, v, w in actual] == [({u, v}, w) for u, v, w in edges]


@pytest.mark.parametrize("titles", KEY_TITLES, ids="-".join)
def test_order_of_key_columns_changes_no_weight(titles):
    rng = Random(str(titles))
    for order in permutations(range(3)):
        keys, weights = sorted(rng.sample(range(10, 99), 5)), rng.sample(range(10, 99), 5)
        rows = [("id", *titles), *zip(range(1, 6), keys, weights, strict=True)]
        assert read_value("keys", format_rows(rows, rng.choice(",;\t"), order)) == (list(map(str, keys)), weights, [])


def test_titles_and_labels_change_no_coordinate():
    for seed in range(300):
        rng = Random(seed)
        count, dimension = rng.randint(3, 8), rng.randint(2, 4)
        points = [tuple(rng.randint(100, 999) / 8 + 0.01 for _ in range(dimension)) for _ in range(count)]
        rows = [[label, *point] for label, point in zip(rng.choice(LABEL_SETS), points, strict=False)]
        if rng.random() < 0.7:
            rows.insert(0, [rng.choice(["name", "이름"]), *rng.sample(COORDINATE_TITLES, dimension)])
        text = format_rows(rows, rng.choice(DELIMITERS))
        assert read_value("points", text).coordinates == points, text


def test_identifier_is_never_a_coordinate():
    for seed in range(100):
        rng = Random(seed)
        count, first = rng.choice([10, 12, 40]), rng.choice([0, 1, 101, 20240001])
        ids = list(range(first, first + count))
        ids = rng.choice([ids, ids[::-1], rng.sample(ids, count), [*ids[:3], *ids[2:-1]]])
        rows = [[number, rng.randint(0, 900), rng.randint(0, 900)] for number in ids]
        text = format_rows([["Pupil", "Art", "Gym"], *rows], order=rng.sample(range(3), 3))
        with pytest.raises(AmbiguityError, match="may be a label"):
            read_value("points", text)
        assert len(read_value("points", text.replace("Pupil", "pupil_id")).coordinates[0]) == 2
        assert len(read_value("points", text.replace("Pupil", "x")).coordinates[0]) == 3


@pytest.mark.parametrize(
    "header",
    [
        *("gene,0,6,12", ",10,20,30", "probe,5,10,15", "Land,2019,2020,2021", "Dose,1,2,4", "name,30,10,20"),
        "dose,.5,1,2",
    ],
)
def test_header_of_numbers_is_never_a_point(header):
    try:
        points = read_value("points", f"{header} / Ulm,40,7,19 / Bonn,8,31,2 / Kiel,77,5,6").coordinates
    except AmbiguityError:
        points = read_value("points", f"{header} / Ulm,40,7,19 / Bonn,8,31,2 / Kiel,77,5,6", header=True).coordinates
    assert points == [(40, 7, 19), (8, 31, 2), (77, 5, 6)]


@pytest.mark.parametrize("text", ["A,1,2,3 / B,9.5,4.5,1.5", "1,2 / 1.5,1.8 / 5,8", "Ulm,3,5,9 / Bonn,8,31,2"])
def test_first_point_may_have_increasing_integers(text):
    assert len(read_value("points", text).coordinates) == text.count("/") + 1


@pytest.mark.parametrize(
    "text",
    [
        *("0.7 0.2 0.1", "0.7 / 0.2 / 0.1", "0.7, 0.2, 0.1", "p = 0.7, 0.2, 0.1", "p / .7 / .2 / .1", "3 / .7 .2 .1"),
        *("0,7 0,2 0,1", "0,7 / 0,2 / 0,1", "70% 20% 10%", "Weights from the lecture / .7 .2 .1"),
    ],
)
def test_weights_alone_have_numbered_keys(text):
    assert read_value("keys", text) == (["1", "2", "3"], [Fraction(7, 10), Fraction(2, 10), Fraction(1, 10)], [])


@pytest.mark.parametrize(
    "text",
    [
        *(
            "A B C / O.7 0.2 0.1",
            "A B / O.7 0.3",
            "O.7 0.2 0.1",
            "A B C / x 0.2 0.1",
            "count 1 2 / key B A",
            "A B C D / 7 2",
        ),
        *(
            "A B C / 7",
            "5 / 7 2 1",
            "key / 7 / 2",
            "Table 3 / a 6 / b 1 / c\t2 / d\t4",
            "kiwi 1 2 / pear 3 4",
            "Ulm,5O / Bonn,8",
            "p 5O / q 8 / r 1",
        ),
    ],
)
def test_key_or_weight_is_never_dropped(text):
    with pytest.raises(InputError):
        read_value("keys", text)


@pytest.mark.parametrize(
    "text",
    [
        *("Frequency table / A 1 / B 2", "Search keys / A 1 / B 2", "team,points / A,1 / B,2", "key,1월 / A,1 / B,2"),
        *(
            "A B / 1 2",
            "A\t1 / B 2",
            "Homework data / clave peso / A 1 / B 2",
            "key,A,B / weight,1,2",
            "A\t\t1 / B\t2",
        ),
    ],
)
def test_ordinary_key_tables(text):
    assert read_value("keys", text) == (["A", "B"], [1, 2], [])


@pytest.mark.parametrize("text", ["id,from,to / 7,1,2 / 3,2,3", ",from,to / 0,1,2 / 1,2,3"])
def test_index_is_no_weight(text):
    with pytest.raises(InputError, match="numbers the rows"):
        read_value("edges", text)


@pytest.mark.parametrize("ids", ["1 2 3 4 5", "3 1 5 2 4", "1 2 2 3 4", "11 12 13 14 15"])
def test_few_identifiers_in_any_column_stop(ids):
    rows = zip([50, 70, 10, 90, 35], ids.split(), [60, 20, 90, 5, 44], strict=True)
    with pytest.raises(AmbiguityError, match="Pupil may be a label"):
        read_value("points", format_rows([("Art", "Pupil", "Gym"), *rows]))


def test_title_with_as_many_words_as_the_header_is_skipped():
    assert read_value("points", "과제 자료 / 국어 영어 / 7 5 / 1 9").coordinates == [(7, 5), (1, 9)]


def test_tabs_and_spaces_may_be_mixed():
    assert read_value("distances", "A\t0 8 7 / B\t8\t0 3 / C 7\t3\t0").matrix == [[0, 8, 7], [8, 0, 3], [7, 3, 0]]


@pytest.mark.parametrize("title", ["회원ID", "userid", "StudentID", "student_id"])
def test_title_of_identifier(title):
    assert read_value("points", f"{title},a,b / 105,80,82 / 731,81,80 / 112,40,42").coordinates[0] == (80, 82)


def test_scores_beside_names_are_coordinates():
    rows = zip("abcdefghij", [90, 88, 91, 85, 93, 87, 95, 86, 92, 89], range(900, 0, -90), strict=True)
    assert read_value("points", format_rows([("name", "art", "gym"), *rows])).coordinates[0] == (90, 900)


def test_row_title_has_no_value_in_it():
    assert read_value("keys", "Key: A, B, C / Freq: 34, 8, 50").p == [34, 8, 50]
    assert read_value("keys", "Key: 10, 12, 20 / Freq: 34, 8, 50").p == [34, 8, 50]


def test_long_first_key_is_no_title_among_mixed_keys():
    assert read_value("keys", "Java 3 / C 5 / Go 2 / R 4").names == ["C", "Go", "Java", "R"]


@pytest.mark.parametrize(
    ("text", "first_point"),
    [
        pytest.param("P,1,0.5 / P,2,7.5", None, id="label and number in two cells"),
        pytest.param("kind x y / P 1 5 / P 2 7", (1, 5), id="number with its own title"),
        pytest.param("A 1 1 / B 2 5 / C 3 4", (1, 1), id="plane from left to right"),
        pytest.param("n,h / 7,1.5 / 3,2.5", (7, 1.5), id="counter title above measurements"),
        pytest.param("h,w / 9.5,1 / 3.5,4 / 7.5,6 / 1.5,9", (9.5, 1), id="increasing second column"),
        pytest.param("Ulm,9,5 / Bonn,1.5,2.5", (9, 5), id="decreasing integers above reals"),
        pytest.param("name,5km,3 / Bonn,1,2", None, id="title beside a number"),
        pytest.param("P1,5km,3km / P2,1,2 / P3,7,1", None, id="units after a numbered label"),
        pytest.param("Ulm,2,3,5,8,13,21 / Bonn,4,1,9,2,7,7 / Kiel,9,4,1,6,3,5", None, id="six increasing integers"),
        pytest.param("5,1.5 / 6,7.5 / 7,2.5", None, id="three consecutive integers"),
    ],
)
def test_first_point(text, first_point):
    """first_point is None if the reader must stop."""
    if first_point is None:
        with pytest.raises(InputError):
            read_value("points", text)
    else:
        assert read_value("points", text).coordinates[0] == first_point


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Key 1 5 / Key 2 7", ["Key 1", "Key 2"]),
        ("no,clave,peso / 1,A,5 / 2,B,7", ["A", "B"]),
        ("key,A,F,P / weight,5,7,1", ["A", "F", "P"]),
        ("Buchstabe A B C / Anzahl 5 7 1", ["A", "B", "C"]),
        ("ONE TWO SIX / Anzahl 5 7 1", ["ONE", "SIX", "TWO"]),
        ("word the and of / anzahl 5 7 1", ["and", "of", "the"]),
    ],
)
def test_key_names(text, names):
    assert read_value("keys", text).names == names


def test_several_possible_labels_can_be_dropped_one_or_all():
    with pytest.raises(AmbiguityError, match="--columns 2-3 if it is a label, or --columns 2 if class and type"):
        read_value("points", "class,h,type / 1,0.5,7 / 4,2.5,3")


def test_note_names_lines_of_a_transposed_table():
    assert "key is line 2, weight is line 3" in run_table("obst_cubic", "# k / A B / 1 2", "--table").stderr


def test_judges_format_with_one_number_on_each_line_is_not_weights():
    with pytest.raises(AmbiguityError, match="a title or a count"):
        read_value("keys", "1 / 3 / 34 / 8 / 50")
    assert read_value("keys", "1 / 3 / 34 / 8 / 50", skip_rows=2).p == [34, 8, 50]
    assert read_value("keys", "1 / 4 / 34 / 8 / 50").p == [1, 4, 34, 8, 50]


def test_prose_above_edges_names_no_role():
    assert read_value("edges", "Cost of roads / 1 2 5 / 2 3 7").edges == [(0, 1, 5), (1, 2, 7)]


def test_cost_wins_over_another_quantity():
    assert read_value("edges", "from,to,time,cost / a,b,9,5").edges == [(0, 1, 5)]


def test_blank_cells_between_tabs_are_not_alignment():
    with pytest.raises(InputError, match="missing"):
        read_value("points", "Ulm\t\t3 / Bonn\t4\t / Kiel\t5\t")


def test_note_names_each_role():
    result = run_table("obst_cubic", "freq,key / 34,10 / 8,12 / 50,20", "--table")
    assert result.stdout.startswith("142\n")
    assert "key is column 2, weight is column 1 (freq)" in result.stderr


@pytest.mark.parametrize(
    ("command", "text"),
    [
        ("mst_greedy --edges", "A: B 4, C 2 / B: A 4, C 1 / C: A 2, B 1"),
        ("mst_greedy --edges", "A B 4 C 2 / B C 1 / C D 9"),
        ("mst_greedy --edges", "{'A': {'B': 4, 'C': 2}, 'B': {'C': 1}}"),
        ("mst_greedy --edges", "No,Edge,Weight / 1,A-B,4 / 2,A-C,2 / 3,B-C,1"),
        ("mst_greedy --edges", "| edge | km | / |---|---| / | (A, B) | 4 | / | (A, C) | 2 |"),
        ("mst_greedy --edges", "AB 4 / BC 1"),
        ("obst_cubic --table", "keys = [10, 12, 20] / freq = [34, 8, 50]"),
        ("obst_cubic --table", "[34, 8, 50]"),
        ("clustering_merge --points", "x = [1, 2, 9] / y = [3, 4, 9]"),
    ],
)
def test_unread_form_gets_an_example_and_no_flag(command, text):
    name, flag = command.split()
    message = get_error_message(name, text, flag)
    assert ("on each line, as in" in message, "--" in message) == (True, False)


@pytest.mark.parametrize("flags", ["--edges --skip-totals", "--table --skip-totals", "--table --transpose"])
def test_flag_without_effect_is_refused(flags):
    assert flags.split()[1] in get_error_message("clustering_merge", "0 1 4 / 1 0 5 / 4 5 0", *flags.split())


@pytest.mark.parametrize(
    ("text", "is_valid"),
    [
        pytest.param("0 1000 / 1000.009 0", True, id="asymmetry within tolerance"),
        pytest.param("0 1000 / 1000.011 0", False, id="asymmetry past tolerance"),
        pytest.param("0 1000000 / 1000001 0", False, id="asymmetric integers"),
        pytest.param("0.09 100 / 100 0", True, id="diagonal within tolerance"),
        pytest.param("0.11 100 / 100 0", False, id="diagonal past tolerance"),
        pytest.param("1 9000 / 9000 0", False, id="integer on diagonal"),
        pytest.param("0 / -0.09 0 / 100 100 0", True, id="negative within tolerance"),
        pytest.param("0 / -0.11 0 / 100 100 0", False, id="negative past tolerance"),
        pytest.param("0 -2e-16 5 / 1e-16 0 5 / 5 5 0", True, id="noise of both signs"),
    ],
)
def test_tolerance_of_distances(text, is_valid):
    result = run_table("clustering_merge", text, "--table")
    assert (result.returncode == 0, " at -" in result.stdout) == (is_valid, False)


def test_noise_below_zero_in_edges_and_probabilities():
    assert get_lines("clustering_merge", "a b -1e-16 / b c 2", "--edges")[0] == "merge {a} and {b} at 0"
    assert get_lines("markov_stationary", "1 -1e-17 / .5 .5")[0] == "1.0000000000 0.0000000000"


def test_labels_of_matrix_may_be_any_text():
    assert read_value("chain", "$0 $1 / $0 1 0 / $1 .5 .5").names == ["$0", "$1"]
    assert read_value("distances", "  Bad Ems New Ulm / New Ulm 2 / Kiel 9 7").names == ["Bad Ems", "New Ulm", "Kiel"]
    assert read_value("chain", ",$0,$1 / $0,1,0 / $1,.5,.5").names == ["$0", "$1"]
    assert read_value("distances", "     Ulm New Ulm / New Ulm 2 / Old Kiel 9 7").names == [
        "Ulm",
        "New Ulm",
        "Old Kiel",
    ]
