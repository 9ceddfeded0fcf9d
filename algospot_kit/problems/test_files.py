"""Listing the test files in a directory, and matching each input with its expected output.

An output's path is its input's path, with the keyword in or input replaced by one such as out.
"""

import os
import re
from collections.abc import Callable, Iterable
from pathlib import Path

from algospot_kit.errors import SetupError
from algospot_kit.paths import is_binary_executable
from algospot_kit.problems.test_case import TestCase

INPUT_KEYWORDS = ("in", "input")
KEYWORDS = "input|in|expected[-_]?output|output|out|answer|ans|expected"
# Matches a whole word, as in in1.txt or sampleInput.txt, but not in main.txt.
KEYWORD = re.compile(rf"(?:(?<![A-Za-z])|(?<=[a-z])(?=[A-Z]))(?i:{KEYWORDS})(?![A-Za-z])")
DATA_SUFFIX = re.compile(rf"(\.(txt|dat|{KEYWORDS})?\d*)?", re.IGNORECASE)
BACKUP_SUFFIX = re.compile(r"\.before(-\d+)?$")
COCI_NAME = r"\.(in|out)\.\d+[a-z]+$"
POLYGON_NAME = r"(^|/)\d+(\.a)?$"
SELF_DESCRIBING_NAME = rf"(?i)[/.]({KEYWORDS})\d*(\.txt)?$"  # as in 1.out or input2.txt, but not long_answer.txt
IGNORED_DIRECTORIES = ("__pycache__", "node_modules", "venv")
MAX_ENTRY_COUNT = 50000

type Matches = dict[str, list[str]]  # the outputs of each input


def is_test_file(root: Path, name: str) -> bool:
    suffix = os.path.splitext(name)[1]
    if not KEYWORD.search(name):
        return False
    if suffix in ("", ".out"):
        return not is_binary_executable(os.path.join(root, name))  # such as a.out
    return bool(DATA_SUFFIX.fullmatch(suffix) or re.search(COCI_NAME, name))


def list_test_files(root: Path, should_enter: Callable[[str], object] = bool) -> list[str]:
    """Return the relative paths that are named like inputs or outputs.

    A backup counts as the file that it was made from, so a case that was deleted during a run is not forgotten.
    """
    names: list[str] = []
    entry_count = 0
    queue = [("", {root.resolve()})]  # a directory and its ancestors, to which a link must not lead back
    for prefix, ancestors in queue:
        files = set()
        with os.scandir(root / prefix) as entries:
            for entry in entries:
                entry_count += 1
                if entry_count > MAX_ENTRY_COUNT:
                    raise SetupError(f"{root} has over {MAX_ENTRY_COUNT} files; name the cases' directory with --cases")
                name = prefix + entry.name
                if entry.name.startswith(".") or entry.name in IGNORED_DIRECTORIES:
                    continue
                if entry.is_dir():
                    if should_enter(name) and (target := Path(entry).resolve()) not in ancestors:
                        queue.append((name + "/", ancestors | {target}))
                elif entry.is_file() or not os.path.exists(entry):  # a broken link is reported; a FIFO would block
                    files.add(BACKUP_SUFFIX.sub("", name))
        # In a directory with an output such as 01.a, a bare number is an input.
        is_polygon = any(re.search(POLYGON_NAME, name) for name in files if name.endswith(".a"))
        names += [name for name in files if (is_polygon and re.search(POLYGON_NAME, name)) or is_test_file(root, name)]
    return names


def is_input(name: str) -> bool:
    """Return whether the test file name is an input. In Polygon's layout, an input has no keyword."""
    keywords = KEYWORD.findall(name)
    return not name.endswith(".a") and (not keywords or keywords[-1].lower() in INPUT_KEYWORDS)


def mask_last_keyword(name: str) -> str:
    keywords = list(KEYWORD.finditer(name))
    return name[: keywords[-1].start()] + "*" + name[keywords[-1].end() :] if keywords else name


# An input and its output have equal keys under one of these. The strictest is first, so similar names stay apart.
MATCH_KEYS: tuple[Callable[[str], str], ...] = (
    lambda name: mask_last_keyword(name.removesuffix(".a")),  # fan-in.in and fan-in.out, or 01 and 01.a
    lambda name: "/".join(map(mask_last_keyword, name.split("/"))),  # in/fan-in.in and out/fan-in.out
    lambda name: KEYWORD.sub("*", name),  # input1.in and output1.out
    lambda name: KEYWORD.sub("*", name).lower(),  # input.TXT and output.txt
)


def match_by_key(names: list[str], inputs: set[str], get_key: Callable[[str], str]) -> Matches:
    """Match each of names that is in inputs with the other names that have its key."""
    outputs: Matches = {}
    for name in names:
        if name not in inputs:
            outputs.setdefault(get_key(name), []).append(name)
    return {name: found for name in names if name in inputs and (found := outputs.get(get_key(name)))}


def match_by_directory(names: Iterable[str]) -> Matches:
    """Match files of one name in directories such as in/ and out/, whatever keywords that name contains."""
    nested = [name for name in names if KEYWORD.search(os.path.dirname(name))]
    inputs = {name for name in nested if is_input(os.path.dirname(name))}
    return match_by_key(
        nested, inputs, lambda name: f"{mask_last_keyword(os.path.dirname(name))}/{os.path.basename(name)}"
    )


def match_test_files(names: Iterable[str]) -> tuple[Matches, list[str]]:
    """Return the outputs of each input, and the dangling outputs."""
    remaining = sorted(names, key=get_natural_sort_key)
    matches = match_by_directory(
        name for name in remaining if "/" in name and not re.search(SELF_DESCRIBING_NAME, name)
    )
    inputs = set(filter(is_input, remaining))
    for get_key in MATCH_KEYS:
        remaining = list_unmatched(remaining, matches)
        matches |= match_by_key(remaining, inputs, get_key)
    matches |= match_by_directory(list_unmatched(remaining, matches))
    for name in list_unmatched(remaining, matches):
        is_in_input_directory = os.path.basename(os.path.dirname(name)).lower() in INPUT_KEYWORDS
        if name in inputs or (is_in_input_directory and not re.search(SELF_DESCRIBING_NAME, name)):
            matches[name] = []
    return matches, list_unmatched(remaining, matches)


def list_unmatched(names: list[str], matches: Matches) -> list[str]:
    matched = set(matches).union(*matches.values())
    return [name for name in names if name not in matched]


def get_natural_sort_key(name: str) -> list[tuple[str, int]]:
    return [(text, int(digits or -1)) for text, digits in re.findall(r"(\D*)(\d*)", get_case_name(name))]


def get_case_name(input_name: str) -> str:
    return input_name[:-3] if input_name.lower().endswith(".in") else input_name


def build_test_cases(root: Path, names: Iterable[str]) -> tuple[list[TestCase], list[Path]]:
    """Return the cases among names, with or without an expected output, and the dangling outputs."""
    matches, dangling_outputs = match_test_files(names)
    cases = []
    for name in sorted(sorted(matches), key=get_natural_sort_key):
        outputs = [root / output for output in matches[name]]
        cases.append(
            TestCase(get_case_name(name), root / name, outputs, None if outputs else root / get_output_name(name))
        )
    return cases, [root / name for name in dangling_outputs if not may_be_note(name)]


def may_be_note(name: str) -> bool:
    """Return whether a dangling file may be a note, as answer.txt may. A dangling 2.out shows a misnamed input."""
    return any(keyword.lower().startswith(("answer", "expected")) for keyword in KEYWORD.findall(name)[-1:])


def get_output_name(input_name: str) -> str:
    """Return the name to suggest for the missing output of input_name."""

    def replace_keyword(keyword: re.Match[str]) -> str:
        prefix = "Out" if keyword[0].startswith("I") else "out"
        return prefix + keyword[0][2:] if keyword[0].lower() in INPUT_KEYWORDS else keyword[0]

    if not KEYWORD.search(input_name):
        return input_name + ".a"
    return input_name[:-2] + "out" if input_name.endswith(".in") else KEYWORD.sub(replace_keyword, input_name)
