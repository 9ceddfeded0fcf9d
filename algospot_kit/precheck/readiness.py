"""Deciding whether a file is ready to submit."""

import re
from enum import Enum, auto

from algospot_kit.execution import Verdict
from algospot_kit.precheck.runtime_checks import Diagnostics, Outcome


class FailureReason(Enum):
    """A reason why a file is not ready."""

    SOURCE_ERROR = auto()
    COMPILE_ERROR = auto()
    FAILED_CASE = auto()
    INEXACT_OUTPUT = auto()
    FILE_IO = auto()
    OVERRUN = auto()
    OVERFLOW = auto()


# Python and Java raise these in every version.
VERSION_INDEPENDENT_ERROR = (
    rb"\b(Index|Key|ZeroDivision|EOF|Assertion)Error\b|(IndexOutOfBounds|NullPointer|Arithmetic)Exception\b"
)


def may_violate_rules(outcome: Outcome, reasons: list[FailureReason]) -> bool:
    """Return whether the site's versions, flags, memory limit or stack may have caused a failure."""
    if FailureReason.SOURCE_ERROR in reasons or FailureReason.COMPILE_ERROR in reasons:
        return True
    for result in outcome.results:
        if result.verdict is Verdict.MLE:
            return True
        if result.verdict is Verdict.RE and not re.search(VERSION_INDEPENDENT_ERROR, result.execution.stderr):
            return True
    return False


def list_run_failures(outcome: Outcome) -> list[FailureReason]:
    """Return the reasons that building and running the submission showed."""
    reasons = []
    if outcome.submission.errors or outcome.runtime_errors:
        reasons.append(FailureReason.SOURCE_ERROR)
    if outcome.submission.program.has_compile_error:
        reasons.append(FailureReason.COMPILE_ERROR)
    elif any(result.verdict.is_failure for result in outcome.results):
        reasons.append(FailureReason.FAILED_CASE)
    config = outcome.grader.config
    is_error_allowed = config.compare_mode or config.tolerance is not None
    if list_inexact_samples(outcome) and not is_error_allowed:
        reasons.append(FailureReason.INEXACT_OUTPUT)
    return reasons


def list_diagnosed_failures(diagnostics: Diagnostics) -> list[FailureReason]:
    reasons = []
    if diagnostics.uses_file_io:
        reasons.append(FailureReason.FILE_IO)
    if diagnostics.overrun:
        reasons.append(FailureReason.OVERRUN)
    elif diagnostics.overflow:  # an overrun may cause one
        reasons.append(FailureReason.OVERFLOW)
    return reasons


def list_inexact_samples(outcome: Outcome) -> list[str]:
    """Return the names of the samples that pass only within the tolerance."""
    accepted = outcome.list_accepted_samples()
    return [result.case_name for result in accepted if result.comparison and result.comparison.tolerated_count]
