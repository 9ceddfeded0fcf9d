"""The samples accept correct solutions and reject common bugs, with no help from stress."""

import shutil
import subprocess
import sys

import pytest
from helpers import CHECKOUT, ROOT, SHORT, get_results, require_tool, run_judge, write_file
from submissions.mutations import EXPONENTIAL, MUTATIONS

from algospot_kit.commands.tasks import create_grader
from algospot_kit.execution.runner import Runner
from algospot_kit.problems.discovery import load_directories
from algospot_kit.problems.test_case import TestData
from tools import make_samples

SUBMISSIONS = CHECKOUT / "tests/submissions"


def resolve_submission(submission):
    """Return the problem and the source for a file in submissions/, or for "PROBLEM by SHORT_SOLUTION"."""
    problem, _, short = submission.partition(" by ")
    if submission.endswith(".cpp"):
        require_tool("g++")
    return problem.partition(".")[0], ROOT / "solutions" / short if short else SUBMISSIONS / submission


@pytest.mark.parametrize("submission", MUTATIONS)
def test_samples_accept_correct_submission(submission, tmp_path):
    problem, source = resolve_submission(submission)
    copy = shutil.copy(source, tmp_path)  # in the checkout, it would also get the checkout's samples
    assert {row["verdict"] for row in get_results(copy, "--problem", problem, cwd=tmp_path)} == {"AC"}


@pytest.mark.parametrize(
    ("name", "problem"), [*zip(SHORT, SHORT, strict=True), ("spojmst", "cses1675"), ("spojmst", "grl_2_a")]
)
def test_short_solution_is_ready_on_real_python34(name, problem):
    flags = "--problem", problem, "--python", require_tool("python3.4"), "--time-limit", 30
    flags += ("--max-cases", 2) if name in ("arctic", "lan", "numb3rs") else ("--full-size", 250)
    last_line = run_judge("precheck", f"solutions/short/{name}.py", *flags).stdout.splitlines()[-1]
    assert last_line.startswith("Ready")
    assert "full-size input (" in last_line


def test_short_numb3rs_accepts_isolated_village():
    script, text = ROOT / "solutions/short/numb3rs.py", b"1  3 1 0  0 1 0  1 0 0  0 0 0  2  1 2"
    assert subprocess.check_output([sys.executable, script], input=text).split() == [b"1.0000000000", b"0.0000000000"]


def find_first_failure(source, problem_name, first_name, flags):
    """Return the first failing result, as judge.py would, but without a diagnosis."""
    problem = load_directories([ROOT / "samples" / problem_name])
    cases = sorted(problem.cases, key=lambda case: (case.name != first_name, case.input_path.stat().st_size))
    with Runner() as runner:
        grader = create_grader("mutant", source, problem.load_config(flags), runner)
        results = (grader.run_test_case("", TestData(*(path.read_bytes() for path in case.paths))) for case in cases)
        return next((result for result in results if result.verdict.is_failure), None)


@pytest.mark.parametrize(
    ("submission", "name", "original", "mutated", "sample"),
    [
        pytest.param(submission, *mutation, id=f"{submission}: {mutation[0]}")
        for submission in MUTATIONS
        for mutation in MUTATIONS[submission]
    ],
)
def test_samples_reject_mutation(submission, name, original, mutated, sample, tmp_path):
    problem, source = resolve_submission(submission)
    text = source.read_text()
    assert text.count(original) == 1
    flags = {"time_limit": 0.3} if name in EXPONENTIAL else {}
    failure = find_first_failure(
        write_file(tmp_path / source.name, text.replace(original, mutated)), problem, sample, flags
    )
    assert failure
    assert failure.verdict.name != "CE"
    assert not any(error in failure.execution.stderr for error in (b"SyntaxError", b"NameError", b"TypeError"))


@pytest.mark.parametrize("script", ["mst_kruskal", "mst_prim"])
@pytest.mark.parametrize("problem", ["spojmst", "cses1675", "grl_2_a"])
def test_mst_scripts_read_each_site_format(problem, script):
    assert {row["verdict"] for row in get_results(script, "--problem", problem)} == {"AC"}


def test_stored_inputs_match_generator():
    written = {ROOT / "samples" / problem / f"{name}.in": text for problem, name, text in make_samples.iter_inputs()}
    assert written
    assert [path.name for path, text in written.items() if path.read_text() != text] == []


def test_samples_stay_under_size_limit():
    assert sum(path.stat().st_size for path in ROOT.glob("samples/*/*")) < 500000


def test_shipped_list_is_complete():
    names = [f"{path.parent.name}/{path.stem}" for path in ROOT.glob("samples/*/*.in")]
    assert sorted((ROOT / "samples/shipped.txt").read_text().split()) == sorted(names)
