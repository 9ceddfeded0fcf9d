"""Grading a reference on the problem's cases before it is trusted."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple

from algospot_kit import paths
from algospot_kit.errors import CancelledError
from algospot_kit.execution import Limits, Verdict
from algospot_kit.generation.helpers import Reference
from algospot_kit.generation.inputs import CASE_COUNT_LINE
from algospot_kit.grading.grader import Grader, TestResult
from algospot_kit.problems import TestCase, TestData, is_shipped_case

CHECK_TIMEOUT = 1  # seconds for all cases, and of CPU time for each
MAX_SMALL_SAMPLE_TOKENS = 50


class Disagreement(NamedTuple):
    case: TestCase
    result: TestResult
    is_small_sample: bool = False  # the smallest case, and one that any reference must solve


def list_disagreements(
    reference: Reference, grader: Grader, cases: Iterable[TestCase], read_case: Callable[[TestCase], TestData]
) -> list[Disagreement]:
    """Return the cases on which grader rejects the output of reference, the smallest first.

    A crash or an exceeded limit is no disagreement, since the case may be too large for a brute force.
    """
    complete_cases = [case for case in cases if case.has_expected_output]
    if reference.source.resolve().is_relative_to(paths.KIT_ROOT / "solutions"):  # the kit's tests cover these
        complete_cases = [case for case in complete_cases if not is_shipped_case(case)]
    if not complete_cases:
        return []
    smallest, *others = sorted(complete_cases, key=get_byte_count)

    def grade_reference(case: TestCase) -> TestResult:
        data = read_case(case)
        execution = reference.program.run(data.input_data, Limits(CHECK_TIMEOUT))
        return grader.grade_output(case.name, data, execution)

    disagreements = []
    deadline = time.monotonic() + CHECK_TIMEOUT
    result = grade_reference(smallest)  # with no deadline, so that a busy machine still checks one
    if result.verdict is Verdict.WA:
        is_small_sample = len(result.data.input_data.split()) <= MAX_SMALL_SAMPLE_TOKENS
        disagreements.append(Disagreement(smallest, result, is_small_sample))
    runner = reference.program.runner
    with (
        suppress(CancelledError),
        runner.cancel_after(deadline - time.monotonic()),
        runner.pool.map_parallel(grade_reference, others, grader.config.job_count) as results,
    ):
        for case, result in zip(others, results, strict=True):
            if result.verdict is Verdict.WA:
                disagreements.append(Disagreement(case, result))
    return disagreements


def get_byte_count(case: TestCase) -> int:
    if case.data:
        return len(case.data.input_data)
    return case.input_path.stat().st_size if case.input_path.exists() else 0


def measure_input(input_data: bytes, has_case_count: bool) -> tuple[float, int, bytes]:
    """Return a key that orders inputs by size: the number of tokens for each case, and then the largest token.

    So n = 100 is larger than n = 12, whether n numbers follow it, or a string of length n, or nothing.
    """
    case_count = 1
    if has_case_count and (count_line := CASE_COUNT_LINE.match(input_data)):
        case_count, input_data = max(1, int(count_line[1])), input_data[count_line.end() :]
    tokens = input_data.split()
    largest_token = max(((len(token), token if token.isdigit() else b"") for token in tokens), default=(0, b""))
    return len(tokens) / case_count, *largest_token


def find_relevant_disagreement(
    disagreements: list[Disagreement], list_largest_inputs: Callable[[], Iterable[bytes]], has_case_count: bool
) -> Disagreement | None:
    """Return the first of disagreements that is not larger than every input which the reference must answer."""
    if disagreements[0].is_small_sample:
        return disagreements[0]
    max_size = max(measure_input(input_data, has_case_count) for input_data in list_largest_inputs())
    for disagreement in disagreements:
        if measure_input(disagreement.result.data.input_data, has_case_count) <= max_size:
            return disagreement
    return None
