"""In random layouts, a case that add or stress saves deselects none of the user's cases for any file."""

import re
from pathlib import Path
from random import Random

import pytest
from helpers import write_file, write_files

from algospot_kit import cli, paths
from algospot_kit.commands.stress import save_failure
from algospot_kit.problems.config import DEFAULT_CONFIG
from algospot_kit.problems.discovery import ProblemSelector, find_problem
from algospot_kit.problems.test_case import TestData

NO_FLAGS = ProblemSelector()
DIRECTORIES = ["", "", "TOP/", "LAN/"]
PROGRAMS = ["main", "a", "fence", "fence2", "fence_dp", "lan", "lan_dp", "test", "stress", "in_order", "order", "1"]
CASES = ["1", "2", "fence", "fence2", "a-1", "lan1", "test1", "stress-1", "tests/1", "tests/fence/1", "samples/1"]
PROBLEMS = ["TOP", "lan", "fence", "fence_dp", "a", "test"]


def create_random_layout(rng):
    sources = {Path(f"{rng.choice(DIRECTORIES)}{rng.choice(PROGRAMS)}.py") for _ in range(rng.randint(2, 7))}
    for source in sources:
        write_file(source, "print(0)")
    names = [rng.choice(DIRECTORIES) + rng.choice(CASES) for _ in range(rng.randint(0, 4))]
    for name in [*names, *(f"samples/{problem}/mine" for problem in rng.sample(PROBLEMS, rng.randint(0, 2)))]:
        write_file(Path(f"{name}.in"), "1")
        if rng.random() < 0.8:
            write_file(Path(f"{name}.out"), "1")
    return sorted(sources, key=lambda path: path.as_posix().lower())  # the same order on every platform


def select_inputs(source):
    """Return the inputs that source runs on, and whether that run can exit with 0."""
    problem = find_problem(source, NO_FLAGS)
    return {case.input_path.resolve() for case in problem.cases}, bool(problem.cases) and not problem.errors


def save_stress_failure(source, input_data):
    """Save a case as stress does when it is given a generator and a reference."""
    problem = find_problem(source, ProblemSelector(may_infer=False), may_be_new=True)
    save_failure(TestData(input_data, b"1\n"), problem, DEFAULT_CONFIG, source)


@pytest.mark.parametrize("seed", [*range(20), 138, 253, 310])
def test_saved_case_deselects_no_other(seed, tmp_path, monkeypatch, capsys):
    rng, kit_copy = Random(seed), tmp_path / "kit"
    write_files(kit_copy / "samples", {"shipped.txt": "lan/official", "lan/official.in": "1", "lan/official.out": "1"})
    monkeypatch.setattr(paths, "KIT_ROOT", kit_copy.resolve())
    text = write_file(tmp_path / "text", "1")
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(rng.choice([kit_copy, tmp_path / "work"]))
    shipped_inputs = set(kit_copy.resolve().glob("samples/lan/*.in"))
    sources = create_random_layout(rng)
    for step in range(4):
        before = {source: select_inputs(source) for source in sources}
        source = rng.choice(sources)
        if rng.random() < 0.5:
            arguments = ["stress", source]
            save_stress_failure(source, b"%d\n" % step)
        else:
            arguments = ["add", rng.choice([source.parent.name or source.stem, source.stem]), str(text), str(text)]
            cli.dispatch_command(arguments)
        saved = re.search(r"saved (?:as )?(.*\.in) and", capsys.readouterr().out)
        is_in_other_directory = (
            Path(saved[1]).parts[0].lower() == str(arguments[1]).lower() != source.parent.name.lower()
        )
        assert is_in_other_directory or Path(saved[1]).resolve() in select_inputs(source)[0], arguments
        for other, (inputs, is_complete) in before.items():
            now, is_still_complete = select_inputs(other)
            if lost := inputs - now:  # the kit's problem only stood in, until the file got a problem of another name
                assert (arguments[0], lost) == ("add", shipped_inputs), (arguments, other)
                assert arguments[1].lower() != "lan"
                assert other.stem.startswith(arguments[1])
                assert "--problem lan has more" in find_problem(other, NO_FLAGS).selection_note
            assert is_still_complete or not is_complete, (arguments, other)
