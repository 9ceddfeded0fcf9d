"""The sniffer, the strict reader and the check of skipped lines, as pure functions."""

import pytest

from _common.tables.errors import LineError
from _common.tables.layout import Kind, Line, TableFlags, TableLayout
from _common.tables.reader import read_rows
from _common.tables.row_classifier import RowShape
from _common.tables.skipped_lines import SkippedRowError, check_skipped_lines
from _common.tables.sniffer import propose_layout
from _common.tables.source import prepare_source
from _common.tables.values import parse_number

NO_FLAGS = TableFlags()


def create_source(text):
    return prepare_source(text.replace(" / ", "\n"), NO_FLAGS, Kind.POINTS, 5000)


def test_sniffer_proposes_layout_and_edits_nothing():
    source = create_source("My points /  / 2 / name;x / a;1,5 / b;2 / Source: a book")
    lines = list(source.lines)
    layout, _ = propose_layout(source, NO_FLAGS, Kind.POINTS)
    assert layout == TableLayout(";", ",", 3, 5, 2, False, Line(4, "name;x"), 0, (Line(3, "2"),))
    assert source.lines == lines


def test_flag_fixes_field_that_sniffer_would_ask_about():
    source = create_source("0,1 / 7,5 / 2,9")
    alternatives, _ = propose_layout(source, NO_FLAGS, Kind.POINTS)
    assert [choice.flags for choice in alternatives.choices] == [TableFlags(header=False), TableFlags(header=True)]
    starts = [propose_layout(source, choice.flags, Kind.POINTS)[0].start for choice in alternatives.choices]
    assert starts == [0, 1]


def test_sniffer_finds_rare_decimal_comma_outside_its_sample():
    rows = ["a\t1"] * 1000
    rows[333] = "b\t2,5"
    assert propose_layout(create_source("\n".join(rows)), NO_FLAGS, Kind.POINTS)[0].decimal == ","


def test_reader_returns_every_line_in_range():
    lines = create_source("title,x / Source: a book,y / a,1 / footer").lines
    table = read_rows(lines, TableLayout(",", None, 0, 3, 2))
    assert table.rows == [(1, ["title", "x"]), (2, ["Source: a book", "y"]), (3, ["a", "1"])]
    with pytest.raises(LineError, match="line 4: expected 2 cells"):
        read_rows(lines, TableLayout(",", None, 0, 4, 2))


def test_reader_locates_cell_after_transposing():
    layout = TableLayout(" ", None, 0, 2, 3, transpose=True, has_row_titles=True)
    table = read_rows(create_source("key A B /  / p 1 x").lines, layout)
    assert (table.header.cells, [row.cells for row in table.rows]) == (["key", "p"], [["A", "1"], ["B", "x"]])
    with pytest.raises(LineError, match="line 3, column 3"):
        table.parse_cell(table.rows[1], 1)


@pytest.mark.parametrize("changes", [{"start": 1}, {"stop": 2}, {"start": 1, "header": Line(1, "Ulm 1 2")}])
def test_check_rejects_layout_that_loses_a_row(changes):
    source = create_source("Ulm 1 2 / Bonn 3 4 / Kiel 5 6")
    shape, layout = RowShape(source.lines, " ", Kind.POINTS), TableLayout(" ", None, 0, 3, 3)
    check_skipped_lines(source, read_rows(source.lines, layout), shape, NO_FLAGS)
    with pytest.raises(SkippedRowError):
        check_skipped_lines(source, read_rows(source.lines, layout._replace(**changes)), shape, NO_FLAGS)


@pytest.mark.parametrize(
    ("text", "decimal", "value"),
    [("1,234.5", ".", 1234.5), ("1.234,5", ",", 1234.5), ("1 234", ",", 1234), ("12,5%", ",", 0.125)],
)
def test_number_follows_decimal_mark(text, decimal, value):
    assert parse_number(text, decimal) == value


@pytest.mark.parametrize(("text", "decimal"), [("1,234", None), ("1,23", "."), ("2.5", ","), ("1,2,3", ",")])
def test_number_under_other_decimal_mark_is_rejected(text, decimal):
    with pytest.raises(ValueError, match="expected a number"):
        parse_number(text, decimal)
