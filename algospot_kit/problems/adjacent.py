"""The test cases beside a source file, and which of them belong to another program."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from algospot_kit.languages.registry import detect_language
from algospot_kit.problems.test_case import TestCase
from algospot_kit.problems.test_files import KEYWORD, build_test_cases, get_natural_sort_key, is_input, list_test_files

TEST_DIRECTORY = re.compile(r"(test|case|test[-_]?case|test[-_]?data|data|sample|example)s?", re.IGNORECASE)
STRESS_CASE = re.compile(r"(?:^|/)(?:([^/]+)-)?stress-\d+(\.in|\.out)?$")


class AdjacentCases(NamedTuple):
    cases: list[TestCase]
    dangling_outputs: list[Path]
    excluded_inputs: list[str]  # those of other programs

    @property
    def has_user_case(self) -> bool:
        return has_user_case(self.cases)


def has_user_case(cases: list[TestCase]) -> bool:
    """Return whether a case is complete and not from stress. So saving a failure never changes the selection."""
    return any(case.has_expected_output and not STRESS_CASE.search(case.name) for case in cases)


def may_contain_cases(directory: str) -> bool:
    top, _, rest = directory.partition("/")
    if top == "samples":
        return not rest  # its subdirectories are other problems
    return bool(TEST_DIRECTORY.fullmatch(top) or KEYWORD.fullmatch(top))


def list_prefixes(text: str) -> list[str]:
    """Return the prefixes that end with a word or a number: fence and fence2 for fence2, but not 10 for 100."""
    return [text[: word.end()].lower() for word in re.finditer(r"\d+|[^\W\d_]+", text)]


def list_components(name: str) -> list[str]:
    """Return the parts of a path that may start with a program's name, such as fence.txt in input_fence.txt."""
    parts = name.split("/")
    return parts + [KEYWORD.sub("", part).lstrip("-_. ") for part in parts if KEYWORD.match(part)]


def find_owners(name: str, program_names: set[str]) -> set[str]:
    """Return the program_names that are a prefix of the file's name or of one of its directories."""
    prefixes = program_names.intersection(prefix for part in list_components(name) for prefix in list_prefixes(part))
    owners = {prefix for prefix in prefixes if not is_generic_name(prefix)}
    stress_case = STRESS_CASE.search(name)
    return owners | (program_names & {stress_case[1].lower()}) if stress_case and stress_case[1] else owners


def is_generic_name(name: str) -> bool:
    """Return whether name is too generic to own a case. Otherwise a temporary test.py would own test1.in."""
    word = name.rstrip("0123456789-_")
    return word == "stress" or bool(TEST_DIRECTORY.fullmatch(word) or KEYWORD.fullmatch(word))


class TestFileIndex:
    """The test files beside a source file, with the programs that each is named after."""

    def __init__(self, source: Path) -> None:
        programs = {os.path.splitext(name)[0].lower() for name in os.listdir(source.parent) if detect_language(name)}
        self.owners = {name: find_owners(name, programs) for name in list_test_files(source.parent, may_contain_cases)}
        self.user_files = {name for name in self.owners if not STRESS_CASE.search(name)}
        self.program_name = source.stem.lower()
        aliases = {self.program_name, *list_prefixes(self.program_name)}  # fence2.py may be a second fence.py
        self.related_files = {name for name in self.owners if self.owners[name] & aliases}

    def find_exact_owners(self, name: str) -> set[str]:
        """Return poly for poly.in and poly-1.in, but not for poly1.in. Of poly and poly_dp, the longer one counts."""
        exact_owners: set[str] = set()
        for part in list_components(name):
            owners = [prefix for prefix in list_prefixes(part) if prefix in self.owners[name]]
            exact_owners.update([owner for owner in owners if not part[len(owner) :][:1].isalnum()][-1:])
        return exact_owners

    def has_exactly_named_input(self) -> bool:
        inputs = filter(is_input, self.related_files & self.user_files)
        return any(self.program_name in self.find_exact_owners(name) for name in inputs)

    def find_exact_files_of_others(self) -> set[str]:
        exact_owners = {name: self.find_exact_owners(name) for name in self.related_files}
        return {name for name, owners in exact_owners.items() if owners and self.program_name not in owners}

    def list_inputs_except(self, selected: set[str]) -> list[str]:
        """Return the inputs that are not selected, with the related ones first."""
        inputs = filter(is_input, self.owners.keys() - selected)
        return sorted(inputs, key=lambda name: (name not in self.related_files, get_natural_sort_key(name)))


def find_adjacent_cases(source: Path, cph_cases: list[TestCase]) -> AdjacentCases:
    """Return cph_cases and the cases beside source, except those of other programs."""
    index = TestFileIndex(source)

    def select_files(names: set[str]) -> AdjacentCases:
        cases, dangling_outputs = build_test_cases(source.parent, names)
        return AdjacentCases(cph_cases + cases, dangling_outputs, index.list_inputs_except(names))

    selected = index.related_files | {name for name, owners in index.owners.items() if not owners}
    if cph_cases or index.has_exactly_named_input():
        return select_files(selected - index.find_exact_files_of_others())
    adjacent = select_files(selected)
    # With no case named after this program, perhaps none is named after any: big.in may just come from big.py.
    is_ambiguous = adjacent.has_user_case and not index.related_files & index.user_files
    return select_files(selected | index.user_files) if is_ambiguous and adjacent.excluded_inputs else adjacent


def list_case_directories(directory: Path, cases: list[TestCase]) -> list[Path]:
    """Return directory, and its subdirectories such as tests/ that hold some of cases."""
    subdirectories = sorted({case.name.partition("/")[0] for case in cases if "/" in case.name})
    return [directory, *(directory / name for name in subdirectories if TEST_DIRECTORY.fullmatch(name))]
