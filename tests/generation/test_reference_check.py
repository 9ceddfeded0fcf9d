"""A reference is graded on the problem's cases before stress or precheck trusts it."""

import pytest
from helpers import run_judge, write_files

MAXIMUM = "print(max(map(int, input().split())))"
PROBLEM = {"main.py": MAXIMUM, "generate.py": "import sys; print(*sys.argv[1:])", "1.in": "3 9 4", "1.out": "9"}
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
