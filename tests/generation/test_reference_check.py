"""A reference is graded on the problem's cases before stress or precheck trusts it."""

import pytest
from helpers import run_judge, write_files

from algospot_kit.generation.reference_check import measure_input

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


@pytest.mark.parametrize(
    ("smaller", "larger", "has_case_count"),
    [
        (b"2 1000 1000", b"3 1 1 1", False),
        (b"12", b"50", False),
        (b"50", b"100", False),
        (b"3 zzz", b"4 aaaa", False),
        (b"3\n2 1 1\n2 1 1\n2 1 1", b"1\n3 1 1 1", True),
        (b"99\n" + b"5\n" * 99, b"1\n12", True),
        (b"", b"0", True),
    ],
)
def test_measure_input_orders_by_size(smaller, larger, has_case_count):
    assert measure_input(smaller, has_case_count) < measure_input(larger, has_case_count)
