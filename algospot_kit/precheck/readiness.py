"""Deciding whether a file is ready to submit."""

from enum import Enum, auto

from algospot_kit.precheck.runtime_checks import Diagnostics, Outcome


class Obstacle(Enum):
    """A reason why a file is not ready."""

    SOURCE_ERROR = auto()
    COMPILE_ERROR = auto()
    FAILED_CASE = auto()
    INEXACT_OUTPUT = auto()
    FILE_IO = auto()
    OVERRUN = auto()


# These may come from the site's versions, flags or limits.
RULE_VIOLATIONS = frozenset({Obstacle.SOURCE_ERROR, Obstacle.COMPILE_ERROR, Obstacle.FAILED_CASE})


def list_run_obstacles(outcome: Outcome) -> list[Obstacle]:
    """Return the obstacles that building and running the submission showed."""
    obstacles = []
    if outcome.submission.errors or outcome.runtime_errors:
        obstacles.append(Obstacle.SOURCE_ERROR)
    if outcome.submission.program.has_compile_error:
        obstacles.append(Obstacle.COMPILE_ERROR)
    elif any(result.verdict.is_failure for result in outcome.results):
        obstacles.append(Obstacle.FAILED_CASE)
    config = outcome.grader.config
    is_error_allowed = config.compare_mode or config.tolerance is not None
    if list_inexact_samples(outcome) and not is_error_allowed:
        obstacles.append(Obstacle.INEXACT_OUTPUT)
    return obstacles


def list_diagnosed_obstacles(diagnostics: Diagnostics) -> list[Obstacle]:
    obstacles = []
    if diagnostics.uses_file_io:
        obstacles.append(Obstacle.FILE_IO)
    if diagnostics.overrun:
        obstacles.append(Obstacle.OVERRUN)
    return obstacles


def list_inexact_samples(outcome: Outcome) -> list[str]:
    """Return the names of the samples that pass only within the tolerance."""
    accepted = outcome.list_accepted_samples()
    return [result.case_name for result in accepted if result.comparison and result.comparison.tolerated_count]
