"""The table commands: each form gives the clean table's result, or a refusal that names the cause."""

import random

import pytest
from helpers import TEXTBOOK, run_script, run_script_process, write_file
from table_helpers import get_error_message, get_heights, get_lines, run_table


@pytest.mark.parametrize(
    ("text", "names"),
    [
        pytest.param("0 9 2 / 9 0 7 / 2 7 0", "1,2,3", id="square"),
        pytest.param("0 / 9 0 / 2 7 0", "1,2,3", id="lower triangle"),
        pytest.param("0 9 2 / 0 7 / 0", "1,2,3", id="upper triangle"),
        pytest.param("- / 9\t- / 2\t7\t-", "1,2,3", id="dashes and tabs"),
        pytest.param(",9,2 / 9,,7 / 2,7,", "1,2,3", id="blank diagonal"),
        pytest.param(
            "\ufeff,가,나,다\r / \r / 가,0,9,2\r / 나,9,0,7\r / 다,2,7,0\r / ,,,", "가,나,다", id="BOM and CRLF"
        ),
        pytest.param("from;A;B;C / A;0;; / B;9,0;0; / C;2,0;7,0;0", "A,B,C", id="semicolons"),
        pytest.param(
            "\tNew York\tB, b\tC / New York\t0 / B, b\t9\t0 / C\t2\t7\t0",
            "New York,B, b,C",
            id="labels with delimiters",
        ),
        pytest.param('   A  B  C / A  0  9  2 / "B b"  9  0  7 / C  2  7  0', "A,B b,C", id="quoted label"),
        pytest.param("A, B, C / 0, 9, 2 / 9, 0, 7 / 2, 7, 0", "A,B,C", id="header only"),
        pytest.param("A,B,C,name / 0,,,A / 9,0,,B / 2,7,0,C", "A,B,C", id="labels last"),
        pytest.param("A / B 9 / C 2 7", "A,B,C", id="no diagonal"),
        pytest.param("A B C / A / B 9 / C 2 7", "A,B,C", id="no diagonal with header"),
        pytest.param("  A B / B 9 / C 2 7", "A,B,C", id="R dist"),
        pytest.param("  1 2 / 2 9 / 3 2 7", "1,2,3", id="R dist with numbers"),
        pytest.param("id,10,30,20 / 10,0,9,2 / 30,9,0,7 / 20,2,7,0", "10,30,20", id="numeric labels"),
        pytest.param("1 0 / 2 9 0 / 3 2 7 0", "1,2,3", id="numbered rows"),
        pytest.param(",,, / ,A,0 / ,B,18/2,0 / ,A,2.0,0.7e1,0", "A#1,B,A#3", id="margin and repeated label"),
        pytest.param("\x1b[2J 0 / B 9 0 / C 2 7 0", "\\x1b[2J,B,C", id="control characters"),
        pytest.param("Distances between 3 towns / # in km / A 0 / B 9 0 / C 2 7 0", "A,B,C", id="title and comment"),
        pytest.param("Table 3: three towns / 0 / 9 0 / 2 7 0", "1,2,3", id="caption"),
        pytest.param(
            "array([[0., 9., 2.], /  [9., 0., 7.], /  [2., 7., 0.]], /  dtype=float32)", "1,2,3", id="NumPy dtype"
        ),
        pytest.param("3 / A 0 9 2 / B 9 0 7 / C 2 7 0", "A,B,C", id="count line"),
        pytest.param("| |A|B|C| / |---|---|---|---| / |A|0|9|2| / |B|9|0|7| / |C|2|7|0|", "A,B,C", id="Markdown"),
        pytest.param("array([[0., 9., 2.], /        [9., 0., 7.], /        [2., 7., 0.]])", "1,2,3", id="NumPy"),
        pytest.param(
            "     [,1] [,2] [,3] / [1,]    0    9    2 / [2,]    9    0    7 / [3,]    2    7    0",
            "1,2,3",
            id="R matrix",
        ),
        pytest.param("1e-8 9 2 / 9.000001 0 7 / 2 7 0", "1,2,3", id="rounding noise"),
    ],
)
def test_matrix_forms(text, names):
    first, rest = names.split(",", 1)
    second, third = rest.rsplit(",", 1)
    spacing, *clusters = get_lines("clustering_merge", text, "--table", "-k", "2")
    assert (float(spacing), clusters) == (7, [f"cluster 1: {first}, {third}", f"cluster 2: {second}"])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        pytest.param("0 2 9 / 2 0 7 / 9 1 0", "line 3, column 2: the table is not symmetric", id="asymmetric"),
        pytest.param("0,2,9 / 2,0,7 / ,7,0", "line 3, column 1: the value for 3 and 1 is missing", id="blank cell"),
        pytest.param("0,2,9 / 2,0,NA / 9,7,0", "line 2, column 3: the value for 2 and 3 is missing", id="NA"),
        pytest.param("9 / 2 7", "line 1, column 1: expected 0 on the diagonal", id="no diagonal"),
        pytest.param("1 .5 / .5 1", "--similarity", id="similarities"),
        pytest.param("A,B,C / 0,1 / 1,0", "line 1: expected a header of 2 labels", id="wide header"),
        pytest.param("B A C / A 0 / B 9 0 / C 2 7 0", "line 1, column 1: expected 'A'", id="column order"),
        pytest.param(",X,Y / A,0,1 / B,1,0", "--header", id="other labels"),
        pytest.param("a b 4 / b c 5 / a c 1 / c d 2", "--edges", id="edges"),
        pytest.param("0 / 2x 0", "line 2, column 1", id="typo"),
        pytest.param("0 / 1e999 0", "line 2, column 1", id="overflow"),
        pytest.param("0 / 1/0 0", "line 2, column 1", id="zero denominator"),
        pytest.param("0 / -1 0", "expected a distance of 0 or more", id="negative"),
        pytest.param("[[0 1 ... 2] /  [1 0 ... 3]]", "abbreviated", id="abbreviated"),
        pytest.param("", "an empty input", id="empty"),
        pytest.param("가 0\n나 1 0".encode("cp949"), "not UTF-8", id="cp949"),
        pytest.param("0 / " * 3000, "the limit is 2000", id="too many rows"),
    ],
)
def test_matrix_refusals(text, message):
    assert message in get_error_message("clustering_merge", text, "--table")


@pytest.mark.parametrize(
    ("text", "members", "columns"),
    [
        pytest.param("0 0 / 5 5 / 5 6", "1; 2, 3", "column 1, column 2", id="no labels"),
        pytest.param("x / 0 / 5 / 6", "0; 5, 6", "x", id="one coordinate"),
        pytest.param("x y / p 0 0 / q 5 5 / r 5 6", "p; q, r", "x, y", id="no corner"),
        pytest.param(
            "0,0,setosa / 5,5,virginica / 5,6,virginica",
            "setosa; virginica#2, virginica#3",
            "column 1, column 2",
            id="labels last",
        ),
        pytest.param("Id,x,y,Species / 1,0,0,a / 2,5,5,b / 3,5,6,c", "a; b, c", "x, y", id="ID and class"),
        pytest.param("번호;x;y / 70;0;0 / 10;5;5 / 90;5;6", "70; 10, 90", "x, y", id="Korean ID"),
        pytest.param(",0,1 / 0,0,0 / 1,5,5 / 2,5,6", "0; 1, 2", "0, 1", id="pandas index"),
        pytest.param(
            "Point 1,0,0 / Point 2,5,5 / Point 3,5,6",
            "Point 1; Point 2, Point 3",
            "column 2, column 3",
            id="numbered labels",
        ),
        pytest.param("x,kind,y / 0,a,0 / 5,b,5 / 5,c,6", "a; b, c", "x, y", id="label between coordinates"),
        pytest.param("Country,2019,2020 / A,0,0 / B,5,5 / C,5,6", "A; B, C", "2019, 2020", id="years"),
        pytest.param("Point,NO / 0,0 / 5,5 / 5,6", "1; 2, 3", "Point, NO", id="counter titles"),
        pytest.param('name,x,y / "a,\nb",0%,0% / c,5%,5% / d,5%,6%', "a, b; c, d", "x, y", id="quoted line end"),
    ],
)
def test_point_forms(text, members, columns):
    _, *clusters, last = get_lines("clustering_merge", text, "--points", "-k", "2")
    assert "; ".join(line.partition(": ")[2] for line in clusters) == members
    assert last == f"coordinates: {columns}"


@pytest.mark.parametrize(
    ("text", "message", "flags", "spacing"),
    [
        pytest.param("0,1,2 / 9,0,0 / 9,3,4", "--no-header", ["--header"], "5", id="header of numbers"),
        pytest.param("0,1,2 / 0,1,3 / 0,1,9", "--header", ["--no-header"], "6", id="row of numbers"),
        pytest.param("0 3 4 / 3 0 5 / 4 5 0", "--table", ["--columns", "1"], "3", id="symmetric square"),
        pytest.param("x,y,class / 0,0,1 / 3,4,2", "--columns", ["--columns", "x", "Y"], "5", id="class column"),
        pytest.param("1 0 0 / 2 3 4 / 3 3 4", "--columns", ["--columns", "2", "3"], "5", id="ID column"),
    ],
)
def test_ambiguous_points_name_the_flag_that_chooses(text, message, flags, spacing):
    assert message in get_error_message("clustering_merge", text, "--points")
    assert get_lines("clustering_merge", text, "--points", "-k", "2", *flags)[0] == spacing


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1,2 / 3, / 4,5", "line 2, column 2"),
        ("1,2 / NA,3 / 4,5", "line 2, column 1"),
        ("name,x / a,1 / b,2 / Total,3", "line 4, column 1: 'Total' may be a summary"),
        ("name,x,y / a,1 kg,2 / b,2 kg,3", "line 2, column 2"),
    ],
)
def test_point_refusals(text, message):
    assert message in get_error_message("clustering_merge", text, "--points")


def test_note_says_what_was_read_and_skipped():
    result = run_table("clustering_merge", "My points / name,x,y / a,0,0 / b,3,4 / Source: a book", "--points")
    assert result.stderr.count("\n") == 1
    for part in "2 points with 2 coordinates from lines 3-4", "header is line 2", "skipped lines 1, 5", ": name":
        assert part in result.stderr


# The graph of CLRS, chapter 23, whose tree weighs 37.
CLRS_MATRIX = """a 0 / b 4 0 / c - 8 0 / d - - 7 0 / e - - - 9 0 / f inf ∞ 4 14 10 0 / g - - - - - 2 0
h 8 11 - - - - 1 0 / i - - 2 - - - 6 7 0"""
CLRS_EDGES = "a b 4 / a h 8 / b c 8 / b h 11 / c d 7 / c f 4 / c i 2 / d e 9 / d f 14 / e f 10 / f g 2 / g h 1"
CLRS_EDGES += " / g i 6 / h i 7"


@pytest.mark.parametrize("name", [name for name in TEXTBOOK if name.startswith("mst")])
@pytest.mark.parametrize(("flag", "text"), [("--table", CLRS_MATRIX), ("--edges", CLRS_EDGES)], ids=["table", "edges"])
def test_spanning_tree_of_clrs_graph(name, flag, text):
    total, *edges = get_lines(name, text, flag)
    assert (total, sum(int(edge.split()[1]) for edge in edges)) == ("37", 37)
    assert {"g-h 1", "h-g 1"} & set(edges)


@pytest.mark.parametrize(
    "text",
    [
        pytest.param("1 2 5 / 2 3 7 / 1 3 9 / 3 4 1", id="plain"),
        pytest.param("4 4 / 1 2 5 / 2 3 7 / 1 3 9 / 3 4 1", id="V and E"),
        pytest.param("4 / 1 2 5 / 2 3 7 / 1 3 9 / 3 4 1", id="one count"),
        pytest.param("weight,source,target / 5,1,2 / 7,2,3 / 9,1,3 / 1,3,4", id="weight first"),
        pytest.param("c a comment / p sp 4 4 / a 1 2 5 / a 2 3 7 / a 1 3 9 / a 3 4 1", id="DIMACS"),
        pytest.param("A-B 5 / B-C 7 / A-C 9 / C-D 1", id="hyphens"),
        pytest.param("1 2 {'weight': 5} / 2 3 {'weight': 7} / 3.0 04 {'weight': 1}", id="NetworkX"),
    ],
)
def test_edge_list_forms(text):
    assert get_lines("mst_kruskal_plain", text, "--edges")[0] == "13"


def test_minus_one_needs_no_edge_flag():
    text = "0 -1 2 / -1 0 3 / 2 3 0"
    assert "--no-edge" in get_error_message("mst_greedy", text, "--table")
    assert get_lines("mst_greedy", text, "--table", "--no-edge=-1")[0] == "5"
    assert get_lines("mst_greedy", text, "--table", "--no-edge=inf")[0] == "1"


def test_blank_cell_is_no_edge():
    assert get_lines("mst_greedy", "0,,2 / ,0,3 / 2,3,0", "--table")[0] == "5"
    assert get_lines("mst_greedy", "0 / 1 0 / - - 0", "--table")[0] == "IMPOSSIBLE"


def test_prim_starts_from_a_label():
    assert get_lines("mst_prim_lazy", CLRS_MATRIX, "--table", "--start", "e")[1] == "e-d 9"
    assert "'z'" in get_error_message("mst_prim_lazy", CLRS_MATRIX, "--table", "--start", "z")


def test_key_table_is_sorted():
    cost, *tree = get_lines("obst_cubic", "key,weight / C,50 / A,34 / B,8", "--table")
    assert cost == "142"  # 50 + 2 * 34 + 3 * 8
    assert tree == get_lines("obst_cubic", "A 34 / B 8 / C 50", "--table")[1:] != []


def test_spaces_between_thousands_split_no_number():
    assert get_lines("obst_cubic", "A;1\xa0000 / B;2\u202f000", "--table")[0] == "4000"
    assert get_lines("obst_cubic", "A;1 000 / B;2 000", "--table")[0] == "4000"


@pytest.mark.parametrize(
    ("text", "total"),
    [
        ("A;B;1.200.000 / B;C;15.568 / C;D;900", "1216468"),
        ("A;B;1,5 / B;C;15.568", "15569.5"),
        ("A;B;2.5 / B;C;15.568 / C;D;900", "918.068"),
        ("A;B;0.125 / B;C;15.568 / C;D;900", "915.693"),
        ("A;B;1.200 / B;C;15.568", "16.768"),
        ("A,B,900 / B,C,15.568", "915.568"),
    ],
)
def test_other_numbers_decide_whether_points_separate_thousands(text, total):
    assert float(get_lines("mst_kruskal_plain", text, "--edges")[0]) == float(total)


def test_ambiguous_point_between_semicolons_is_refused():
    refusal = get_error_message("mst_kruskal_plain", "A;B;900 / B;C;15.568", "--edges")
    assert "--decimal point if it is 15.568, or --decimal comma if it is 15568" in refusal


@pytest.mark.parametrize("flags", [[], ["--header"]])
@pytest.mark.parametrize(
    "text", ["weight / 32,70 / 33,10 / 50,25", "kg / 32,7 / 33,15 / -5,5", "32,70 / 33,05 / 50,25"]
)
def test_column_of_decimal_commas_is_refused(text, flags):
    assert "each line is one decimal" in get_error_message("clustering_merge", text, "--points", *flags)


@pytest.mark.parametrize(
    ("text", "flags"),
    [
        ("Points / 11,21 / 14,25", ["--columns", 1, 2]),
        ("11,21 / 14,25", []),
        ("x,y / 11,01 / 14,05", []),
        ("11,21 / 014,025", []),
        ("Points /  / 11,21 / 14,25", []),
        ("Points / 11, 21 / 14, 25", []),
        ("Points / (11,21) / (14,25)", []),
        ("Points / 11,6 / 14,10", []),
        ("3 / 11,21 / 14,25 / 14,25", []),
    ],
)
def test_integer_pairs_are_two_coordinates(text, flags):
    assert get_lines("clustering_merge", text, "--points", "-k", 2, *flags)[0] == "5"


@pytest.mark.parametrize("value", ["NaN", "n/a", "", "#DIV/0!", "about 12"])
@pytest.mark.parametrize(
    ("command", "text", "position"),
    [
        ("mst_greedy --edges", "from,to,cost / A,B,%s / B,C,5 / A,C,9", "line 2, column 3"),
        ("mst_greedy --edges", "from,to,cost / A,B,%s / A,D,NA / B,C,5", "line 2, column 3"),
        ("clustering_merge --points", "city,country,x / Seoul,KR,%s / Oslo,NO,5 / Rome,IT,9", "line 2, column 3"),
        ("clustering_merge --points", "x,y / 1,2 / %s,3 / 4,9", "line 3, column 1"),
        ("obst_cubic --table", "key,weight / A,%s / B,5 / C,9", "line 2, column 2"),
    ],
)
def test_row_with_invalid_value_is_never_skipped(command, text, position, value):
    name, flag = command.split()
    assert position in get_error_message(name, text % value, flag)


@pytest.mark.parametrize("text", ["from,to,cost / A,B,inf / B,C,5", "A,B,- / B,C,5", "A B inf / B C 5"])
def test_first_row_with_no_edge_names_vertices(text):
    assert get_lines("mst_greedy", text, "--edges") == ["IMPOSSIBLE", "component 1: A", "component 2: B, C"]


@pytest.mark.parametrize(
    "above",
    ["Survey,, / name,x,y", "name,x,y / ,cm,cm", "name,x,y / ,in 100,in 100", "id,at,at / name,x1,x2", "name,Q 1,Q 2"],
)
def test_titles_and_units_are_not_rows(above):
    assert get_lines("clustering_merge", f"{above} / A,0,0 / B,3,4", "--points", "-k", 2)[0] == "5"


def test_table_file_argument(tmp_path):
    path = write_file(tmp_path / "표 1.csv", "0,0\n3,4\n")
    for flags in ["--points", "-k", "2", path], [path, "--points", "-k", "2"]:
        assert run_script_process("clustering_merge", "", *map(str, flags)).stdout.startswith("5\n")
    assert "missing.csv" in get_error_message("clustering_merge", "", "--points", tmp_path / "missing.csv")


@pytest.mark.parametrize("flags", ["--table -k 1", "--table -k 3", "-k 2", "--table --points", "--table --columns 1"])
def test_conflicting_flags(flags):
    assert get_error_message("clustering_merge", "0 / 1 0", *flags.split()).startswith("error: ")


def format_table(rng, rows):
    """Return rows of cells as text, in a random style."""
    delimiter = rng.choice([",", ";", "\t", " ", "|"])
    if delimiter in ";\t" and len(rows[0]) > 1 and rng.random() < 0.5:
        rows = [[cell.replace(".", ",") for cell in row] for row in rows]
    if delimiter == " ":
        lines = ["".join(cell.rjust(9) for cell in row) for row in rows]
    elif delimiter == "|":
        lines = ["| " + " | ".join(row) + " |" for row in rows]
        if not any(cell.isalpha() for cell in rows[0][1:] or rows[0]):  # Markdown needs a header, even a blank one
            lines.insert(0, "|   " * len(rows[0]) + "|")
        lines.insert(1, "|---" * len(rows[0]) + "|")
    else:
        quote = rng.choice(["", '"'])
        lines = [delimiter.join(quote + cell + quote for cell in row) for row in rows]
    title = rng.choice([[], [], ["Distances"], ["# measured in 2020"], ["Table 3: results of the survey", ""]])
    return rng.choice(["", "\ufeff"]) + rng.choice(["\n", "\r\n"]).join([*title, *lines, "", ""])


def generate_number(rng, has_decimals):
    return f"{rng.uniform(1, 99):.2f}" if has_decimals else str(rng.randint(1, 30))


def add_labels(rng, rows, titles):
    """Return rows with or without a header and a column of labels."""
    has_labels = rng.random() < 0.6
    if has_labels:
        rows = [[label, *row] for label, row in zip("ABCDEFGH", rows, strict=False)]
    corner = [rng.choice(["", "name"])] if has_labels else []
    return [corner + titles, *rows] if rng.random() < 0.6 else rows


def generate_matrix(rng):
    """Return a clean matrix, and the rows of another form of it."""
    n, has_decimals = rng.randint(3, 7), rng.random() < 0.5
    matrix = [["0"] * n for _ in range(n)]
    for i in range(n):
        for j in range(i):
            matrix[i][j] = matrix[j][i] = generate_number(rng, has_decimals)
    keeps_cell = rng.choice([lambda i, j: True, int.__le__, int.__ge__, int.__ne__])
    rows = [[cell if keeps_cell(i, j) else "" for j, cell in enumerate(row)] for i, row in enumerate(matrix)]
    return matrix, add_labels(rng, rows, list("ABCDEFGH"[:n]))


def generate_points(rng):
    width, has_decimals = rng.randint(1, 4), rng.random() < 0.5
    points = [[generate_number(rng, has_decimals) for _ in range(width)] for _ in range(rng.randint(3, 8))]
    return points, add_labels(rng, points, ["x", "y", "z", "w"][:width])


@pytest.mark.parametrize(("flag", "generate"), [("--table", generate_matrix), ("--points", generate_points)])
def test_random_forms_give_the_clean_result_or_a_refusal(flag, generate, trial_count=250):
    refusal_count = 0
    for seed in range(trial_count):
        rng = random.Random(seed)
        clean_rows, rows = generate(rng)
        columns = ["--columns", *range(1, len(clean_rows[0]) + 1)] if flag == "--points" else []
        clean = run_table("clustering_merge", "\n".join(map(",".join, clean_rows)), flag, "--no-header", *columns)
        assert len(get_heights(clean)) == len(clean_rows) - 1
        text = format_table(rng, rows)
        result = run_script("clustering_merge", text, flag)
        refusal_count += result.returncode == 2
        assert result.returncode == 2 or get_heights(result) == get_heights(clean), text
    assert refusal_count < trial_count / 20


COMMANDS = [
    *("clustering_merge --table", "clustering_merge --points", "clustering_merge --edges"),
    *("clustering_merge --table --similarity", "mst_greedy --table", "mst_greedy --edges", "obst_cubic --table"),
    *("markov_stationary", "markov_absorption --exact", "numb3rs_markov --table --days 2"),
]
FRAGMENTS = [*'\n\n\n,,;\t |"[]()#-.%/01', "NA", "inf", "1e400", "x", "Total", "\0", "[1,]", "---", "²", "9" * 5000]


def test_corrupted_tables_never_raise(trial_count=1200):
    for seed in range(trial_count):
        rng = random.Random(seed)
        rows = rng.choice([generate_matrix, generate_points])(rng)[1]
        rows = rng.choice([rows, rows, rows[:2], [["1", "0"], [".5", ".5"]], [["a", "b", "1"], ["b", "c", "2"]]])
        characters = list(format_table(rng, rows))
        for _ in range(rng.randint(1, 4)):
            index = rng.randrange(len(characters) + 1)
            characters[index : index + rng.choice([0, 1, 9])] = [rng.choice(FRAGMENTS)]
        name, *flags = rng.choice(COMMANDS).split()
        flags += rng.choice([[], [], ["--header"], ["--no-header"]])
        result = run_script(name, "".join(characters), *flags)
        assert result.returncode == 0 or (result.returncode, result.stderr.count("\n")) == (2, 1), seed
