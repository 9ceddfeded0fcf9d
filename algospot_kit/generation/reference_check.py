"""Grading a reference on the problem's cases before it is trusted."""

import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from algospot_kit import paths
from algospot_kit.errors import CancelledError
from algospot_kit.execution import Limits, Verdict
from algospot_kit.generation.helpers import Reference
from algospot_kit.generation.inputs import CASE_COUNT_LINE, MAX_SMALL_SIZE
from algospot_kit.grading.grader import Grader, TestResult
from algospot_kit.problems import TestCase, TestData, is_shipped_case

CHECK_TIMEOUT = 1  # seconds for all cases, and of CPU time for each
MAX_SMALL_SAMPLE_TOKENS = 50
MIN_SIZE_RATIO = 1.5  # for a clearly larger input; a generator may choose any n up to its size
MAX_PARAMETER_COUNT = 9  # an input with more tokens has a list, whose length is its size


class Disagreement(NamedTuple):
    case: TestCase
    result: TestResult
    is_small_sample: bool = False  # the smallest case, and one that any reference must solve


class ReferenceCheck(NamedTuple):
    disagreements: list[Disagreement]  # the smallest first
    passed_cases: list[TestCase]


class InputSize(NamedTuple):
    token_count: float  # for each case
    min_token: int  # as measure_token returns it
    max_token: int


def grade_reference_on_cases(
    reference: Reference, grader: Grader, cases: Iterable[TestCase], read_case: Callable[[TestCase], TestData]
) -> ReferenceCheck:
    """Return the cases on which grader rejects the output of reference, and those on which it accepts it.

    A crash or an exceeded limit is no disagreement, since the case may be too large for a brute force.
    """
    complete_cases = [case for case in cases if case.has_expected_output]
    if reference.source.resolve().is_relative_to(paths.KIT_ROOT / "solutions"):  # the kit's tests cover these
        complete_cases = [case for case in complete_cases if not is_shipped_case(case)]
    check = ReferenceCheck([], [])
    if not complete_cases:
        return check
    smallest, *others = sorted(complete_cases, key=get_byte_count)

    def grade_reference(case: TestCase) -> TestResult:
        data = read_case(case)
        execution = reference.program.run(data.input_data, Limits(CHECK_TIMEOUT))
        return grader.grade_output(case.name, data, execution)

    def record_result(case: TestCase, result: TestResult) -> None:
        if result.verdict is Verdict.AC:
            check.passed_cases.append(case)
        elif result.verdict is Verdict.WA:
            is_small_sample = case is smallest and len(result.data.input_data.split()) <= MAX_SMALL_SAMPLE_TOKENS
            check.disagreements.append(Disagreement(case, result, is_small_sample))

    deadline = time.monotonic() + CHECK_TIMEOUT
    record_result(smallest, grade_reference(smallest))  # with no deadline, so that a busy machine still checks one
    runner = reference.program.runner
    with (
        suppress(CancelledError),
        runner.cancel_after(deadline - time.monotonic()),
        runner.pool.map_parallel(grade_reference, others, grader.config.job_count) as results,
    ):
        for case, result in zip(others, results, strict=True):
            record_result(case, result)
    return check


def get_byte_count(case: TestCase) -> int:
    if case.data:
        return len(case.data.input_data)
    return case.input_path.stat().st_size if case.input_path.exists() else 0


def measure_token(token: bytes) -> int:
    """Return the value of a natural number of up to 18 digits, and the length of any other token."""
    return int(token) if token.isdigit() and len(token) <= 18 else len(token)


def measure_input(input_data: bytes, has_case_count: bool) -> InputSize:
    case_count = 1
    if has_case_count and (count_line := CASE_COUNT_LINE.match(input_data)):
        case_count, input_data = max(1, int(count_line[1])), input_data[count_line.end() :]
    tokens = input_data.split()
    values = list(map(measure_token, set(tokens)))
    return InputSize(len(tokens) / case_count, min(values, default=0), max(values, default=0))


def is_clearly_larger(size: InputSize, other: InputSize) -> bool:
    """Return whether size has far more tokens than other, or as many that are all far larger.

    One larger token is no evidence, since it may be a value and not a length.
    """
    if size.token_count > MIN_SIZE_RATIO * other.token_count:
        return True
    return size.token_count >= other.token_count and size.min_token > MIN_SIZE_RATIO * other.max_token


def is_at_least_as_large(size: InputSize, other: InputSize) -> bool:
    if size.token_count != other.token_count:
        return size.token_count > other.token_count
    return size == other or size.token_count > MAX_PARAMETER_COUNT or size.min_token >= other.max_token


def find_relevant_disagreement(
    disagreements: list[Disagreement], list_largest_inputs: Callable[[], Iterable[bytes]], has_case_count: bool
) -> Disagreement | None:
    """Return the first of disagreements that is not clearly larger than every input which the reference must answer."""
    if disagreements[0].is_small_sample:
        return disagreements[0]
    used_sizes = [measure_input(input_data, has_case_count) for input_data in list_largest_inputs()]
    for disagreement in disagreements:
        size = measure_input(disagreement.result.data.input_data, has_case_count)
        if not all(is_clearly_larger(size, used_size) for used_size in used_sizes):
            return disagreement
    return None


class ReferenceTrust(NamedTuple):
    """The inputs on which a reference's answer counts. Agreement with a solution adds none, since it may be luck."""

    disagreement: Disagreement | None = None  # with none, every answer counts
    solved_inputs: Sequence[bytes] = ()
    has_case_count: bool = False

    def covers_input(self, input_data: bytes, generator_size: int | None = None) -> bool:
        """Return whether input_data has a small generator_size, or is no larger than one of solved_inputs."""
        if not self.disagreement or (generator_size and generator_size <= MAX_SMALL_SIZE):
            return True
        has_case_count = self.has_case_count or input_data.startswith(b"1\n")  # max-cases may just be unset
        size = measure_input(input_data, has_case_count)
        return any(is_at_least_as_large(measure_input(solved, has_case_count), size) for solved in self.solved_inputs)
