"""Grading a reference on the problem's cases before it is trusted."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress

from algospot_kit import paths
from algospot_kit.errors import CancelledError
from algospot_kit.execution import Limits, Verdict
from algospot_kit.generation.helpers import Reference
from algospot_kit.grading.grader import Grader, TestResult
from algospot_kit.problems import TestCase, TestData, is_shipped_case

CHECK_TIMEOUT = 1  # seconds for all cases, and of CPU time for each


def find_disagreement(
    reference: Reference, grader: Grader, cases: Iterable[TestCase], read_case: Callable[[TestCase], TestData]
) -> tuple[TestCase, TestResult] | None:
    """Return a case on which grader rejects the output of reference. The smallest cases are tried first.

    A crash or an exceeded limit is no disagreement, since the case may be too large for a brute force.
    """
    complete_cases = [case for case in cases if case.has_expected_output]
    if reference.source.resolve().is_relative_to(paths.KIT_ROOT / "solutions"):  # the kit's tests cover these
        complete_cases = [case for case in complete_cases if not is_shipped_case(case)]
    if not complete_cases:
        return None
    smallest, *others = sorted(complete_cases, key=get_input_size)

    def grade_reference(case: TestCase) -> tuple[TestCase, TestResult]:
        data = read_case(case)
        execution = reference.program.run(data.input_data, Limits(CHECK_TIMEOUT))
        return case, grader.grade_output(case.name, data, execution)

    deadline = time.monotonic() + CHECK_TIMEOUT
    outcome = grade_reference(smallest)  # with no deadline, so that a busy machine still checks one
    if outcome[1].verdict is Verdict.WA:
        return outcome
    runner = reference.program.runner
    with (
        suppress(CancelledError),
        runner.cancel_after(deadline - time.monotonic()),
        runner.pool.map_parallel(grade_reference, others, grader.config.job_count) as outcomes,
    ):
        return next((outcome for outcome in outcomes if outcome[1].verdict is Verdict.WA), None)
    return None


def get_input_size(case: TestCase) -> int:
    if case.data:
        return len(case.data.input_data)
    return case.input_path.stat().st_size if case.input_path.exists() else 0
