"""Selecting a program's test cases. Without --cases or --problem, it runs on its problems and on the cases beside it.

In doubt, more cases are selected. A case that stress saves never deselects another.
"""

import os
import re
from pathlib import Path
from typing import NamedTuple

from algospot_kit import paths, text
from algospot_kit.errors import SetupError
from algospot_kit.problems.adjacent import AdjacentCases, find_adjacent_cases, list_case_directories
from algospot_kit.problems.problem import Problem
from algospot_kit.problems.test_case import TestCase
lazy from algospot_kit.problems import cph, test_files

SHIPPED_CASES_FILE = "shipped.txt"  # in samples/; distinguishes the kit's cases from a user's
MAX_LISTED_NAMES = 5


class ProblemSelector(NamedTuple):
    """What the command line says about the problem."""

    name: str | None = None
    cases_path: Path | None = None
    may_infer: bool = True  # False if the user brings a new problem, so that none of the kit's is inferred


def find_problem(source: Path | None, selector: ProblemSelector, may_be_new: bool = False) -> Problem:
    """Return the problem for source. If may_be_new is set, it need not exist yet."""
    problem = select_problem(source, selector, may_be_new)
    if source:
        problem.source_directory = source.parent
    return problem


def select_problem(source: Path | None, selector: ProblemSelector, may_be_new: bool) -> Problem:
    if selector.cases_path and selector.cases_path.is_dir():
        problem = load_directories([selector.cases_path])
        if source and any(selector.cases_path.glob("*.prob")):
            problem.cph = cph.load_problem(source, selector.cases_path, is_shared=True)
            problem.add_cases(problem.cph.cases, [])
        return problem
    if selector.cases_path:
        return load_single_case(selector.cases_path)
    if selector.name:
        return load_directories(
            find_problem_directories(selector.name, source.parent if source else Path(), may_be_new)
        )
    if source:
        return infer_problem(source, selector.may_infer)
    if may_be_new:
        return Problem()
    raise SetupError("--command needs cases; give --problem NAME or --cases DIR")


def load_directories(directories: list[Path]) -> Problem:
    problem = Problem(directories)
    for directory in filter(Path.is_dir, directories):
        problem.add_cases(*test_files.build_test_cases(directory, test_files.list_test_files(directory)))
    return problem


def load_single_case(input_path: Path) -> Problem:
    if not input_path.is_file():
        raise SetupError(f"no file or directory named {input_path}")
    path = Path(os.path.abspath(input_path))
    root = path.parent.parent if test_files.KEYWORD.fullmatch(path.parent.name) else path.parent  # in/t1 matches out/t1
    names = set(test_files.list_test_files(root, test_files.KEYWORD.fullmatch))
    name = path.relative_to(root).as_posix()
    # Windows and macOS accept a name in any letter case, so the listed spelling replaces the user's.
    spellings = [other for other in names if other.lower() == name.lower() and is_same_file(root / other, path)]
    if spellings and name not in names:
        path = root / spellings[0]
    elif test_files.KEYWORD.search(name):
        names.add(name)
    problem = Problem([root])
    problem.add_cases([case for case in test_files.build_test_cases(root, names)[0] if case.input_path == path], [])
    if not problem.cases:
        raise SetupError(f"{input_path} is not named like an input, such as 1.in or input.txt")
    return problem


def is_same_file(first: Path, second: Path) -> bool:
    return first.exists() and first.samefile(second)


def find_known_problems(start: Path) -> dict[str, list[Path]]:
    """Return each problem's directories, from samples/ in the kit, start, the current directory and their ancestors."""
    start, cwd = start.resolve(), Path.cwd()
    problems: dict[str, list[Path]] = {}
    for root in dict.fromkeys([paths.KIT_ROOT, *reversed(cwd.parents), *reversed(start.parents), cwd, start]):
        for directory in sorted(filter(Path.is_dir, root.glob("samples/[!_.]*"))):
            problems.setdefault(directory.name.lower(), []).append(directory)
    return problems


def find_problem_directories(name: str, start: Path, may_be_new: bool) -> list[Path]:
    known = find_known_problems(start)
    if name.lower() in known:
        return known[name.lower()]
    if not may_be_new:
        raise SetupError(f"no problem named {name}; {text.format_suggestion(name, sorted(known))}")
    if not re.fullmatch(r"[^\W_][\w-]*", name):
        raise SetupError(f"expected a problem name of letters, digits, _ and -, found {name!r}")
    return [Path("samples", name)]


def list_shipped_cases(directory: Path) -> list[str]:
    lines = paths.read_bytes_or_empty(directory.with_name(SHIPPED_CASES_FILE)).decode().split()
    return [os.path.basename(line) for line in lines if os.path.dirname(line) == directory.name]


def is_shipped_case(case: TestCase) -> bool:
    directory = case.input_path.resolve().parent
    return directory.parent == paths.KIT_ROOT / "samples" and case.input_path.stem in list_shipped_cases(directory)


def list_candidate_names(source: Path) -> dict[str, str]:
    """Return the problem names that source suggests, most likely first, each with its origin."""
    parts = source.stem.lower().split("_")
    names = {"_".join(parts[:count]): "the start of the file name" for count in range(len(parts), 0, -1)}
    names[source.stem.lower()] = "the file name"
    names.setdefault(source.resolve().parent.name.lower(), "the directory name")
    return names


def list_implied_problems(source: Path) -> dict[str, list[Path]]:
    """Return the directories of each problem in samples/ that source suggests, most likely first."""
    known = find_known_problems(source.parent)
    return {name: known[name] for name in list_candidate_names(source) if name in known}


def infer_problem(source: Path, may_infer: bool) -> Problem:
    """Return the problem that source's name and location imply."""
    implied = list_implied_problems(source)
    if implied and source.resolve().is_relative_to(paths.KIT_ROOT / "solutions"):
        return load_directories(next(iter(implied.values())))
    problem = Problem()
    if source.with_name(".cph").is_dir():
        problem.cph = cph.load_problem(source, source.with_name(".cph"))
    adjacent = find_adjacent_cases(source, problem.cph.cases if problem.cph else [])
    best_name = next((name for name in implied if may_infer or name == source.stem.lower()), "")
    fallback_name = ""  # the only problem whose shipped cases count
    if not adjacent.has_user_case:
        fallback_name = best_name
    for name in reversed(implied):
        for directory in implied[name]:
            add_directory(problem, directory, includes_shipped=name == fallback_name)
    complete_cases = [case for case in adjacent.cases if case.has_expected_output]
    if any(map(list_shipped_cases, implied.get(fallback_name, []))):  # a lone input may belong to another problem
        adjacent = adjacent._replace(cases=complete_cases)
    if complete_cases or not (best_name and problem.directories):
        problem.directories += list_case_directories(source.parent, adjacent.cases)
        problem.saves_beside_source = True
    add_adjacent_cases(problem, adjacent)
    has_adjacent_inputs = adjacent.cases or adjacent.excluded_inputs
    is_obvious = may_infer and list(implied) == [source.stem.lower()] and not has_adjacent_inputs
    if problem.cases and not is_obvious:
        problem.selection_note = format_origin(source, list(implied), adjacent)
        problem.selection_note += format_selection(problem, adjacent.excluded_inputs)
        if best_name and not may_infer:
            problem.selection_note += "; for another problem, give --cases DIR"
    return problem


def format_origin(source: Path, implied_names: list[str], adjacent: AdjacentCases) -> str:
    if implied_names and not adjacent.cases:
        return f"problem {implied_names[0]}, by {list_candidate_names(source)[implied_names[0]]}: "
    return "the cases in "


def add_directory(problem: Problem, directory: Path, includes_shipped: bool) -> None:
    cases, dangling_outputs = test_files.build_test_cases(directory, test_files.list_test_files(directory))
    if not includes_shipped and (shipped := list_shipped_cases(directory)):
        problem.skipped_kit_problem = directory.name
        cases = [case for case in cases if case.name not in shipped]
        if not cases:
            return
    problem.directories.append(directory)
    problem.add_cases(cases, dangling_outputs)


def add_adjacent_cases(problem: Problem, adjacent: AdjacentCases) -> None:
    if adjacent.excluded_inputs and not (problem.cases or adjacent.cases):
        problem.errors = ["those there are named after other programs; to use them, give --cases"]
    else:  # if all complete cases are in samples/, a lone file beside the source may be temporary
        problem.add_cases(adjacent.cases, adjacent.dangling_outputs, adjacent.has_user_case or not problem.cases)


def format_names(names: list[str]) -> str:
    more = f" and {len(names) - MAX_LISTED_NAMES} more" if len(names) > MAX_LISTED_NAMES else ""
    return ", ".join(names[:MAX_LISTED_NAMES]) + more


def format_selection(problem: Problem, excluded_inputs: list[str]) -> str:
    directories = dict.fromkeys(f"{paths.get_relative_path(case.input_path).parent}/" for case in problem.cases)
    selection = format_names(list(directories))
    if excluded_inputs:
        selection += f" (excluded, as named after other programs: {format_names(excluded_inputs)})"
    if problem.skipped_kit_problem:
        selection += f"; --problem {problem.skipped_kit_problem} has more"
    return selection
