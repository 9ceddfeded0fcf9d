"""A problem: its test cases, and the directories that configure it."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from algospot_kit.errors import SetupError
from algospot_kit.paths import get_relative_path, read_test_file
from algospot_kit.problems.backups import check_no_backup_files
from algospot_kit.problems.config import DEFAULT_CONFIG, GENERATOR_NAME, ProblemConfig, load_config
from algospot_kit.problems.test_case import TestCase
lazy from algospot_kit.problems.cph import CphProblem

NO_CASES_ADVICE = (
    "a case is a pair such as 1.in and 1.out; paste one with the add command, or give --problem NAME or --cases DIR"
)


class Problem:
    def __init__(self, directories: Iterable[Path] = ()) -> None:
        self.directories = list(directories)  # later ones take precedence, and new cases go in the last
        self.cases: list[TestCase] = []
        self.errors: list[str] = []  # one for each input or output whose counterpart is missing
        self.selection_note = ""  # which cases were selected, if the user did not say
        self.skipped_kit_problem = ""  # one whose samples gave way to the user's own cases
        self.saves_beside_source = False
        self.source_directory: Path | None = None
        self.cph: CphProblem | None = None

    def add_cases(self, cases: list[TestCase], dangling_outputs: list[Path], requires_pairs: bool = True) -> None:
        known = {case.name: case.input_path for case in self.cases}
        for case in cases:
            if case.name not in known:
                self.cases.append(case)
            elif case.input_path.resolve() != known[case.name].resolve():  # two directories may each have a 1.in
                self.cases.append(case._replace(name=get_relative_path(case.input_path).as_posix()))
        if requires_pairs:
            self.errors += [format_missing_output(case) for case in cases if not case.has_expected_output]
            self.errors += [f"{get_relative_path(path)} has no input" for path in dangling_outputs]

    def load_config(self, overrides: Mapping[str, Any], defaults: ProblemConfig = DEFAULT_CONFIG) -> ProblemConfig:
        """Return the configuration. cph's settings, and a generator beside the source, replace only defaults."""
        if self.cph:
            defaults = defaults._replace(**self.cph.settings)
        if self.source_directory and (self.source_directory / GENERATOR_NAME).is_file():
            defaults = defaults._replace(generator=str(self.source_directory / GENERATOR_NAME))
        config = load_config(self.directories, overrides, defaults)
        if self.cph and self.cph.errors:
            raise SetupError(self.cph.errors[0])
        if self.cph and self.cph.checker_paths and not config.checker:
            raise SetupError(
                f"cph checks this problem with {self.cph.checker_paths[-1]}; give a checker with --checker"
            )
        return config

    def describe_generator_search(self) -> str:
        """Return a clause that names the directories in which a generator was looked for."""
        directories = filter(None, [*self.directories, self.source_directory])
        names = dict.fromkeys(f"{get_relative_path(directory.resolve())}/" for directory in directories)
        return f"there is no {GENERATOR_NAME} in {' or '.join(names)}" if names else "no directory was searched"

    def check_cases(self) -> None:
        """Raise SetupError if there are no cases, or if one has a backup or conflicting expected outputs."""
        check_no_backup_files(self.cases)
        if not self.cases:
            raise SetupError(
                f"no cases in {get_relative_path(self.directories[-1])}: {[*self.errors, NO_CASES_ADVICE][0]}"
            )
        for case in self.cases:
            if len(case.output_paths) > 1 and len(set(map(read_test_file, case.output_paths))) > 1:
                names = " and ".join(str(get_relative_path(path)) for path in case.output_paths)
                raise SetupError(f"{names} differ; keep only the expected output")


def check_complete(problems: Iterable[Problem]) -> None:
    """Raise SetupError if some input or output of problems has no counterpart."""
    if errors := list(dict.fromkeys(error for problem in problems for error in problem.errors)):
        shown = [*errors[:5], f"and {len(errors) - 5} more like these"] if len(errors) > 6 else errors
        raise SetupError("\nerror: ".join(shown))


def format_missing_output(case: TestCase) -> str:
    if case.missing_output_path:
        input_path, output_path = map(get_relative_path, [case.input_path, case.missing_output_path])
        return f"{input_path} has no expected output; save it as {output_path}"
    return f"{case.name} has no expected output; add one in cph"
