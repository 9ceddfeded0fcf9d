"""Reading the problems that the VS Code extension cph saved. The judge never writes to them."""

import hashlib
import json
import os
import re
from pathlib import Path
from typing import Any, NamedTuple

from algospot_kit.paths import get_relative_path
from algospot_kit.problems.config import LIMIT
from algospot_kit.problems.test_case import TestCase, TestData
from algospot_kit.problems.urls import UVA_DOMAIN, is_in_domain
from algospot_kit.text import normalize_text

# For each key of cph, the field of ProblemConfig and the divisor that converts the unit.
LIMIT_KEYS = frozendict(timeLimit=("time_limit", 1000), memoryLimit=("memory_limit_mb", 1))
# What Competitive Companion writes for every problem page of UVa, and for every PDF.
UVA_PLACEHOLDERS = (frozendict(memoryLimit=32), frozendict(timeLimit=1000, memoryLimit=1024))


class CphProblem(NamedTuple):
    cases: list[TestCase]
    settings: dict[str, Any]  # the limits and the problem's page, by field of ProblemConfig
    checker_paths: list[str]
    errors: list[str]  # why the problem cannot be judged


def load_problem(source: Path, directory: Path, is_shared: bool = False) -> CphProblem:
    """Merge the .prob files for source. A shared directory, cph's saveLocation, also has those of other sources."""
    problem = CphProblem([], {}, [], [])
    paths: dict[TestData, Path] = {}  # of each distinct test
    for path in find_problem_files(source, directory):
        try:
            fields = json.loads(path.read_text("utf-8-sig"))
            origin = str(fields.get("srcPath", ""))
            if is_shared and os.path.isfile(origin) and not source.samefile(origin):
                continue
            paths |= dict.fromkeys(parse_tests(fields), path)
            problem.settings.update(parse_limits(fields))
            if re.match("https?://", fields.get("url") or ""):
                problem.settings["submit_url"] = fields["url"]
            if checker_path := (fields.get("customCheckerPath") or "").strip():
                problem.checker_paths.append(checker_path)
            if fields.get("interactive"):
                problem.errors.append(f"{get_relative_path(path)} is an interactive problem, which is not supported")
        except ValueError, LookupError, TypeError, AttributeError, RecursionError:
            problem.errors.append(f"{get_relative_path(path)} is corrupt; save it again in cph, or give --cases")
    problem.cases.extend(TestCase(f"cph-{number}", paths[data], [], data=data) for number, data in enumerate(paths, 1))
    return problem


def find_problem_files(source: Path, directory: Path) -> list[Path]:
    """Return the files whose name has the hash of source's path. After a move none does, so all count. Oldest first."""
    pattern = re.compile(rf"\.?{re.escape(os.path.normcase(source.name))}_[0-9a-f]{{32}}\.prob")
    paths = [directory / name for name in os.listdir(directory) if pattern.fullmatch(os.path.normcase(name))]
    drive, rest = os.path.splitdrive(os.path.abspath(source))
    digest = hashlib.md5(os.fsencode(drive.lower() + rest), usedforsecurity=False).hexdigest()  # as VS Code spells it
    return sorted([path for path in paths if digest in path.name] or paths, key=os.path.getmtime)


def parse_tests(fields: Any) -> list[TestData]:
    """Return the tests that are not blank. A blank output is a missing one."""
    tests = [[normalize_text(test[key].encode()) for key in ("input", "output")] for test in fields["tests"]]
    return [TestData(data, output if output.strip() else None) for data, output in tests if (data + output).strip()]


def parse_limits(fields: Any) -> dict[str, float]:
    """Return the limits that are the site's, by field of ProblemConfig."""
    limits = {}
    placeholder_keys = list_placeholder_keys(fields)
    for key, (field, divisor) in LIMIT_KEYS.items():
        limit = (fields.get(key) or 0) / divisor
        if key not in placeholder_keys and LIMIT.is_valid(limit):
            limits[field] = limit
    return limits


def list_placeholder_keys(fields: Any) -> list[str]:
    """Return the LIMIT_KEYS whose values cph or Competitive Companion made up."""
    if fields.get("local"):
        return list(LIMIT_KEYS)
    if is_in_domain(fields.get("url") or "", UVA_DOMAIN):
        for placeholders in UVA_PLACEHOLDERS:
            if placeholders.items() <= fields.items():
                return list(placeholders)
    return []
