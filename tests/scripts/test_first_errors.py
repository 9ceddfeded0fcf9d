"""A new user's first errors name their cause: a missing flag, or a missing number of cases."""

import re

import pytest
from helpers import MARKOV, TEXTBOOK, run_script_process
from table_helpers import get_error_message, get_lines, run_table


@pytest.mark.parametrize(
    ("command", "text", "expected_flags"),
    [
        ("mst_prim_lazy", "a b 4 / b c 8", ["--edges"]),
        ("mst_prim_lazy", "0 2 9 / 2 0 7 / 9 7 0", ["--table"]),
        ("mst_prim_lazy --edges", "A 0 / B 2 0 / C 9 7 0", ["--table"]),
        ("obst_knuth", "THE 50 / AND 34", ["--table"]),
        ("clustering_merge", "name,x,y / p,0,0 / q,3,4", ["--points"]),
        ("clustering_merge", "a b 4 / b c 8", ["--edges"]),
        ("clustering_merge", "1 2 4 / 2 3 8 / 5 3 5 / 1 4 1", ["--edges", "--points"]),
        ("clustering_merge", "0 2 9 / 2 0 7 / 9 7 0", ["--table"]),
        ("clustering_merge --points", "P1 0, 0 / P2 3, 4 / P3 1, 1", []),
        ("clustering_merge -k 2", "name,x,y / p,0,0 / q,3,4", ["--points"]),
        ("clustering_merge", "4 3 / 9 10 / 2 5 / 8 4 / 5 8", []),
        ("clustering_merge --table", "0 2 9 / 2 0 7 / 9 1 0", []),
        ("clustering_merge", "1 / 2 2 / 0 0 / 3 x", []),
    ],
)
def test_error_names_only_forms_that_read_the_input(command, text, expected_flags):
    name, *flags = command.split()
    assert re.findall(r"use (--\w+)", run_table(name, text, *flags).stderr) == expected_flags
    for flag in expected_flags:
        assert get_lines(name, text, flag)


def test_other_forms_are_tried_on_standard_input_that_was_read_once():
    assert "use --edges" in run_script_process("mst_greedy", "a b 4\nb c 8\n").stderr


def test_error_names_form_that_needs_a_further_choice():
    assert "use --points" in get_error_message("clustering_merge", "h,class / 0.5,1 / 3.5,2")


def test_flag_that_needs_a_form_is_never_ignored():
    assert "-k needs --table" in get_error_message("clustering_merge", "1 2 2 0 0 3 4", "-k", 2)


def test_error_names_table_of_probabilities_and_judges_format():
    assert "use --table" in get_error_message("numb3rs_markov", ".9 .1 / .5 .5")
    assert "omit --table" in get_error_message("obst_cubic", "1 / 3 / 34 8 50", "--table")


@pytest.mark.parametrize("text", ["3 / 34 8 50", "4 / 3 3 1 1", "5 / 0 0 1 7", "1 / 0 9"])
def test_missing_number_of_cases_is_named(text):
    assert f"the first number, {text[0]}, was taken for the number of cases" in run_table("obst_cubic", text).stderr


@pytest.mark.parametrize(
    ("name", "text"), [("mst_greedy", "2 1 / 1 2 x"), ("uva10304_cubic", "2 1"), ("obst_cubic", "3 / 0 / 0 / 1 x")]
)
def test_number_of_cases_is_not_blamed_without_reason(name, text):
    result = run_table(name, text)
    assert (result.returncode, "number of cases" in result.stderr) == (2, False)


@pytest.mark.parametrize(("weight", "is_past_limit"), [("x", False), ("-1", False), ("", False), ("1e400", True)])
def test_limit_appears_only_when_exceeded(weight, is_past_limit):
    assert ("400 digits" in get_error_message("obst_cubic", f"1 1 {weight}")) == is_past_limit


@pytest.mark.parametrize("name", TEXTBOOK + MARKOV)
def test_help_starts_with_the_input_format(name):
    text = run_script_process(name, "", "--help").stdout
    assert text.startswith("Input: ")
    assert text.count("--help") == 1  # in the list of flags


def test_note_counts_one_item_in_the_singular():
    assert "read 2 points with 1 coordinate from" in run_table("clustering_merge", "x / 1 / 5", "--points").stderr
