"""A reference is graded on the problem's cases before stress or precheck trusts it."""

import re
from pathlib import Path

import pytest
from helpers import run_judge, write_files

from algospot_kit.generation.reference_check import (
    ReferenceTrust,
    is_at_least_as_large,
    is_clearly_larger,
    measure_input,
)

MAXIMUM = "print(max(map(int, input().split())))"
GENERATOR = "import sys; print(*[sys.argv[1]] * int(sys.argv[2]))"
PROBLEM = {"main.py": MAXIMUM, "generate.py": GENERATOR, "1.in": "3 9 4", "1.out": "9"}
COMMANDS = [["stress", "--rounds", 3], ["precheck", "--full-size", 3]]


def run_with_reference(directory, command, reference, **files):
    write_files(directory, {**PROBLEM, "ref.py": reference, **files})
    return run_judge(*command, "main.py", "-r", "ref.py", cwd=directory)


@pytest.mark.parametrize("command", COMMANDS)
def test_wrong_reference_stops_the_command(command, tmp_path):
    files = {"0.in": "5", "0.out": "5"}  # the smallest case agrees
    result = run_with_reference(tmp_path, command, MAXIMUM.replace("max", "min"), **files)
    assert result.returncode == 2
    assert "the reference ref.py fails the case 1.in" in result.stderr
    assert "expected 9, found 3" in result.stderr
    assert not list(tmp_path.glob("*stress*"))


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("failure", ["while True: pass", "raise RecursionError"])
def test_case_that_is_too_large_for_the_reference_is_no_failure(command, failure, tmp_path):
    reference = f"xs = input().split()\nif len(xs) > 3:\n    {failure}\nprint(max(map(int, xs)))"
    assert run_with_reference(tmp_path, command, reference, **{"2.in": "1 2 3 4", "2.out": "4"}).returncode == 0


def test_precheck_reports_samples_before_it_runs_the_reference(tmp_path):
    result = run_with_reference(tmp_path, COMMANDS[1], "print(9 // (input() == '3 9 4'))")
    assert (result.returncode, "AC   main.py  1 " in result.stdout) == (2, True)


def test_reference_runs_in_an_empty_directory(tmp_path):
    assert run_with_reference(tmp_path, COMMANDS[0], f"import os\nassert not os.listdir()\n{MAXIMUM}").returncode == 0


WRONG_ABOVE_12 = "xs = input().split()\nprint(max(map(int, xs[:12])))"
LARGE_CASE = {"2.in": "1 " * 19 + "7", "2.out": "7"}


@pytest.mark.parametrize("command", [["stress", "--rounds", 3], ["precheck"]])
@pytest.mark.parametrize(("full_size", "status"), [(12, 0), (20, 2)])
def test_reference_must_be_right_only_up_to_the_full_size(command, full_size, status, tmp_path):
    result = run_with_reference(tmp_path, [*command, "--full-size", full_size], WRONG_ABOVE_12, **LARGE_CASE)
    assert result.returncode == status
    assert "the reference ref.py fails the case 2.in" in result.stderr
    assert ("give a lower --full-size" in result.stderr) == bool(status)


@pytest.mark.parametrize(("flags", "status"), [(["--input", "1.in"], 0), (["--input", "2.in"], 2), (["--size", 5], 0)])
def test_reference_must_be_right_only_for_the_chosen_input_or_size(flags, status, tmp_path):
    command = ["stress", "--rounds", 3, *flags]
    assert run_with_reference(tmp_path, command, WRONG_ABOVE_12, **LARGE_CASE).returncode == status


@pytest.mark.parametrize(("token_count", "status"), [(50, 2), (51, 0)])
def test_small_sample_counts_at_any_full_size(token_count, status, tmp_path):
    only_case = {"1.in": "1 " * (token_count - 1) + "9"}
    command = ["stress", "--rounds", 3, "--full-size", 2]
    assert run_with_reference(tmp_path, command, WRONG_ABOVE_12, **only_case).returncode == status


def test_one_larger_value_does_not_excuse_a_failed_case(tmp_path):
    files = {"2.in": "1 " * 19 + "300", "2.out": "300"}
    result = run_with_reference(tmp_path, ["precheck", "--full-size", 20], WRONG_ABOVE_12, **files)
    assert (result.returncode, "so one of them is wrong" in result.stderr) == (2, True)


ASCENDING = {
    "generate.py": "import sys; print(*range(int(sys.argv[1]), int(sys.argv[1]) + int(sys.argv[2])))",
    "2.in": "1 " * 99 + "7",
    "2.out": "7",
}
STRESS = ["stress", "--seed", 1, "--rounds", 10]


def run_with_limited_reference(directory, command, answer="max(xs)", **files):
    """Run a solution that prints answer, with a reference that fails the case 2.in."""
    solution = f"xs = list(map(int, input().split()))\nprint({answer})"
    return run_with_reference(directory, command, WRONG_ABOVE_12, **ASCENDING, **files, **{"main.py": solution})


@pytest.mark.parametrize(
    ("command", "remedy"),
    [
        (STRESS, "a --full-size below"),
        ([*STRESS, "--size", 20], "a --size below 20"),
        (["stress", "--input", "large"], "a smaller --input"),
        (["precheck", "--full-size", 20], "a lower --full-size"),
    ],
)
def test_mismatch_above_the_solved_sizes_blames_neither_program(command, remedy, tmp_path):
    result = run_with_limited_reference(tmp_path, command, large="1 " * 19 + "7")
    assert (result.returncode, "WA" in result.stdout) == (2, False)
    assert "either may be wrong" in result.stderr
    assert remedy in result.stderr
    assert not list(tmp_path.glob("*stress*"))


@pytest.mark.parametrize("command", [STRESS, ["stress", "--input", "small"], ["precheck", "--full-size", 9]])
def test_mismatch_at_a_small_size_blames_the_solution(command, tmp_path):
    result = run_with_limited_reference(tmp_path, command, "max(xs) + (len(xs) in (8, 9))", small="1 " * 8)
    assert (result.returncode, "WA" in result.stdout) == (1, True)
    assert (tmp_path / "stress-1.out").exists() == (command == STRESS)


@pytest.mark.parametrize("command", [STRESS, ["precheck"]])
@pytest.mark.parametrize(("solved_size", "status"), [(11, 2), (12, 1)])
def test_mismatch_at_a_solved_size_blames_the_solution(command, solved_size, status, tmp_path):
    files = {"3.in": "0 " * solved_size, "3.out": "0"}
    result = run_with_limited_reference(tmp_path, [*command, "--full-size", 12], "max(xs) * (len(xs) != 12)", **files)
    assert result.returncode == status


def test_case_with_many_small_cases_is_not_a_solved_size():
    trust = ReferenceTrust(disagreement=True, solved_inputs=[b"20\n" + b"2 1 1\n" * 20])
    assert not trust.covers_input(b"1\n12" + b" 1" * 12, 12)


@pytest.mark.parametrize("command", [[*STRESS, "--size", 20], ["precheck", "--full-size", 20]])
def test_crash_above_the_solved_sizes_is_saved_without_an_answer(command, tmp_path):
    result = run_with_limited_reference(tmp_path, command, "max(xs) // (len(xs) != 20)")
    assert (result.returncode, "ZeroDivisionError" in result.stdout) == (1, True)
    path = Path(re.search(r"as (.*failing\.in)", result.stdout)[1])
    assert (path.exists(), path.with_suffix(".out").exists()) == (True, False)
    assert not list(tmp_path.glob("*stress*"))


@pytest.mark.parametrize(
    ("first", "second", "is_larger", "is_at_least"),
    [
        (b"1\n4 1 1 1 1", b"1\n2 1000 1000", True, True),
        (b"1\n3 1 1 1", b"1\n2 1 1", False, True),
        (b"1\n3 1000 1000 1000", b"1\n3 1 1 1", False, True),
        (b"1\n3 300", b"1\n33 5", False, False),
        (b"1\n1000", b"1\n2 1 1", False, False),
        (b"1\n50", b"1\n12", True, True),
        (b"1\n13", b"1\n12", False, True),
        (b"1\n12", b"1\n50", False, False),
        (b"1\n5 aaaaa", b"1\n3 zzz", True, True),
        (b"1\n4 1 1 1 1", b"3\n2 1 1\n2 1 1\n2 1 1", True, True),
        (b"1\n2 5 7", b"1\n2 5 7", False, True),
        (b"", b"", False, True),
    ],
)
def test_inputs_are_compared_by_size(first, second, is_larger, is_at_least):
    sizes = [measure_input(input_data, has_case_count=True) for input_data in (first, second)]
    assert (is_clearly_larger(*sizes), is_at_least_as_large(*sizes)) == (is_larger, is_at_least)


def test_indentation_mismatch_is_not_blamed_on_the_size(tmp_path):
    result = run_with_reference(tmp_path, COMMANDS[0], "print('9\\n9')", **{"1.out": "9\n  9"})
    assert (result.returncode, "indentation" in result.stderr, "too large" in result.stderr) == (2, True, False)
