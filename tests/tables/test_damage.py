"""A table with one damaged row gives the valid table's value, or an error. Valid tables need no flag."""

import itertools
import math
from random import Random

import pytest
from table_helpers import KINDS

from _common.streams import InputError
from _common.tables.layout import TableFlags
from _common.tables.selection import read_table

LABEL_SETS = [
    list("ABCDEF"),
    [f"P{number}" for number in range(1, 7)],
    ["Seoul", "Busan", "Daegu", "Ulsan", "Jeju", "Suwon"],
    ["서울", "부산", "대구", "울산", "제주", "수원"],
    ["New York", "Oslo", "San Jose", "Rome", "Lima", "Cape Town"],
]
TITLES = ["Homework data from the lecture", "Table 3: results for 5 towns", "# measured in 2020", "과제 자료 정리"]
FOOTERS = ["Source: a book", "All of the values are rounded to the nearest unit", "# the end"]
TYPOS = ["{}O", "l{}", "{} km", "{}km", "${}", "~{}", "{}?", "{}..", "({})", "about {}", "NA", "?", "#DIV/0!", ""]


def generate_distances(rng, n):
    matrix = [["0"] * n for _ in range(n)]
    for i, j in itertools.combinations(range(n), 2):
        matrix[i][j] = matrix[j][i] = str(rng.randint(11, 99))
    return matrix


def generate_table(rng, form, labels):
    """Return the name of the kind, the header, and the rows."""
    n = len(labels)
    numbers = [str(number) for number in rng.sample(range(11, 99), 2 * n)]
    if form == "edges":
        labels = [label.replace(" ", "") for label in labels]
        return (
            "edges",
            ["from", "to", "km"],
            [[*pair, w] for pair, w in zip(itertools.pairwise(labels), numbers, strict=False)],
        )
    if form == "numbered edges":
        return "edges", ["u", "v", "w"], [[str(i + 1), str(i + 2), numbers[i]] for i in range(n - 1)]
    if form == "points":
        return "points", ["name", "x", "y"], [[label, numbers[i], numbers[n + i]] for i, label in enumerate(labels)]
    if form == "unlabeled points":
        return "points", ["x", "y"], [[numbers[i] + ".5", numbers[n + i]] for i in range(n)]
    if form == "keys":
        return "keys", ["key", "count"], [[label, numbers[i]] for i, label in enumerate(labels)]
    if form == "chain":
        cuts = [[0, *sorted(rng.sample(range(1, 1000), n - 1)), 1000] for _ in labels]
        matrix = [[f"{(b - a) / 1000:.3f}" for a, b in itertools.pairwise(row)] for row in cuts]
        return "chain", ["", *labels], [[label, *row] for label, row in zip(labels, matrix, strict=True)]
    parts = {
        "lower": lambda i: slice(i + 1),
        "upper": lambda i: slice(i, n),
        "strict": slice,
        "square": lambda i: slice(n),
    }
    rows = [row[parts[form.split()[-1]](i)] for i, row in enumerate(generate_distances(rng, n))]
    if form.startswith("unlabeled"):
        return "distances", labels, rows
    return "distances", ["", *labels], [[label, *row] for label, row in zip(labels, rows, strict=True)]


def format_row(cells, delimiter):
    if delimiter == "|":
        return "| " + " | ".join(cells) + " |"
    return delimiter.join(cells)


def list_damaged_lines(rng, cells, delimiter):
    """Return some mistakes in a row's last value or in its delimiters."""
    lines = [format_row([*cells[:-1], typo.format(cells[-1])], delimiter) for typo in rng.sample(TYPOS, 4)]
    lines += [format_row(cells, other) for other in " ,\t;" if other != delimiter]
    lines += [format_row(cells, delimiter) + ending for ending in ("  # checked", " ok")]
    if len(cells) > 2:
        lines.append(format_row([*cells[:-2], cells[-2] + " " + cells[-1]], delimiter))
    return lines


def read_numbers(text, kind_name):
    """Return the numbers in the table's value, without the names."""
    value = read_table(text, TableFlags(), KINDS[kind_name]).value
    return value.edges if kind_name == "edges" else value[1]


FORMS = ["edges", "numbered edges", "points", "unlabeled points", "keys", "chain", "square", "lower", "upper", "strict"]
FORMS += ["unlabeled square", "unlabeled lower", "unlabeled upper"]


@pytest.mark.parametrize("form", FORMS)
def test_damaged_row_is_never_dropped_or_misread(form, trial_count=40):
    for seed in range(trial_count):
        rng = Random(f"{form} {seed}")
        delimiter = rng.choice(" ,\t;|")
        labels = rng.choice(LABEL_SETS)[: rng.randint(4, 6)]
        if form.startswith("unlabeled"):
            labels = [label.replace(" ", "") for label in labels]
        kind_name, header, rows = generate_table(rng, form, labels)
        expected = read_numbers("\n".join(format_row(row, ",") for row in [header, *rows]), kind_name)
        above, below = rng.choice([[], [rng.choice(TITLES)]]), rng.choice([[], [], ["", rng.choice(FOOTERS)]])
        has_header = delimiter == "|" or rng.random() < 0.5
        if delimiter != "|" and rng.random() < 0.25:
            above.append(f"{len(labels)} {len(rows)}" if kind_name == "edges" else str(len(rows)))
        if has_header:
            above.append(format_row(header, delimiter))
        if delimiter == "|":
            above.append("|---" * len(header) + "|")
        lines = [format_row(row, delimiter) for row in rows]
        text = "\n".join(above + lines + below)
        assert read_numbers(text, kind_name) == expected, text
        for index in 0, 1, len(rows) - 1:
            for line in list_damaged_lines(rng, rows[index], delimiter):
                if not has_header and not index and line.strip(" ,;\t") == labels[0] and kind_name == "keys":
                    continue  # a word alone above all rows cannot be told from a title
                if not line.strip(" ,;|\t"):
                    continue  # nothing is left of the row
                text = "\n".join([*above, *lines[:index], line, *lines[index + 1 :], *below])
                try:
                    actual = read_numbers(text, kind_name)
                except InputError:
                    continue
                assert actual == expected, text


def test_large_table_has_no_unread_line():
    rows = [f"p{i},{math.sin(i):.3f},{i % 50}.5" for i in range(3000)]
    assert len(read_numbers("\n".join(rows), "points")) == 3000
    for index in 0, 20, 1501, 2980, 2999:
        with pytest.raises(InputError, match=f"line {index + 1}"):
            read_numbers("\n".join([*rows[:index], rows[index] + "O", *rows[index + 1 :]]), "points")
