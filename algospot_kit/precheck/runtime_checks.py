"""Checks of a program that passed: file I/O, sanitizers, and a dependence on ONLINE_JUDGE."""

import time
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from algospot_kit.execution import Limits, Verdict
from algospot_kit.grading.grader import Grader, TestResult
from algospot_kit.languages.findings import Finding, FindingKind, parse_sanitizer_findings
from algospot_kit.languages.program import Program
from algospot_kit.precheck.sites import Site
from algospot_kit.precheck.submission import Submission
from algospot_kit.problems import TestCase, TestData
lazy from algospot_kit.languages import c_cpp, file_io, sanitizers, source_text

SANITIZER_TIMEOUT = 10  # seconds for all samples, and again for the full-size input
VECTOR_ACCESS_FLAG = "-D_GLIBCXX_SANITIZE_VECTOR"  # a vector's spare capacity then counts as out of bounds

type CaseReader = Callable[[TestCase], TestData]


class Outcome(NamedTuple):
    """What building a submission and running it on all inputs showed."""

    site: Site
    submission: Submission
    grader: Grader
    samples: list[TestCase]
    full_size: TestCase | None
    full_size_case_count: int
    results: list[TestResult]  # of the samples, and then of the full-size input
    runtime_errors: list[str]

    def list_accepted_samples(self) -> list[TestResult]:
        return [result for result in self.results[: len(self.samples)] if result.verdict is Verdict.AC]


class Diagnostics(NamedTuple):
    open_call: str = ""  # a statement that may open a file
    uses_file_io: bool = False  # whether the runs confirm that
    overrun: Finding | None = None  # a read or write outside an array
    overflow: Finding | None = None  # of an integer, on an input with no expected output
    warnings: Sequence[Finding] = ()
    unchecked: Sequence[str] = ()  # what the sanitizers could not check
    needs_online_judge: bool = False


class CaseFinding(NamedTuple):
    finding: Finding
    is_answer_confirmed: bool  # by an expected output


def run_runtime_checks(outcome: Outcome, read_case: CaseReader, on_step: Callable[[str], None]) -> Diagnostics:
    grader, program = outcome.grader, outcome.grader.program
    groups = {"every sample": outcome.samples}
    if outcome.full_size:
        groups["the full-size input"] = [outcome.full_size]
    inputs = (read_case(case).input_data for group in groups.values() for case in group)
    if open_call := file_io.detect_file_io(program, inputs, grader.config.limits):
        return Diagnostics(open_call, uses_file_io=True)
    if not program.compile_spec:
        return Diagnostics(file_io.find_open_call(program))
    on_step("building and running with sanitizers")
    case_findings, unchecked = run_sanitizers(program, sanitizers.CONTAINER_ASSERTION_FLAGS, groups, read_case)
    # An assertion also stops a harmless &v[n]. A run without them shows whether anything is read or written there.
    if any(finding.kind is FindingKind.CONTAINER_INDEX for finding, _ in case_findings):
        accesses, unchecked = run_sanitizers(program, [VECTOR_ACCESS_FLAG], groups, read_case)
        case_findings += accesses
    findings = [finding for finding, _ in case_findings]
    unconfirmed = [finding for finding, is_answer_confirmed in case_findings if not is_answer_confirmed]
    return Diagnostics(
        file_io.find_open_call(program),
        overrun=next((finding for finding in findings if finding.kind is FindingKind.OUT_OF_BOUNDS), None),
        overflow=next((finding for finding in unconfirmed if finding.kind is FindingKind.INTEGER_OVERFLOW), None),
        warnings=list({finding.location: finding for finding in findings}.values()),
        unchecked=unchecked,
        needs_online_judge=not outcome.site.compiler_flags
        and fails_without_online_judge(grader, map(read_case, outcome.samples)),
    )


def run_sanitizers(
    program: Program, flags: Sequence[str], groups: dict[str, list[TestCase]], read_case: CaseReader
) -> tuple[list[CaseFinding], list[str]]:
    """Return the sanitizer findings for the named groups of inputs, and what could not be checked."""
    sanitized, checks_references = sanitizers.build_sanitized(program, ["-O1", *flags])
    if not sanitized:
        return [], ["this program"]
    # Without halt_on_error, an overflow cannot hide a later overrun.
    sanitized = sanitized.replace_command(env={**sanitizers.SANITIZER_ENV, "UBSAN_OPTIONS": "print_stacktrace=1"})
    case_findings = []
    unchecked = []
    if not checks_references:
        unchecked.append("references to array elements")
    for name, group in groups.items():
        deadline, completed_count = time.monotonic() + SANITIZER_TIMEOUT, 0
        for case in group:
            if time.monotonic() > deadline:
                break
            input_data, expected_output = read_case(case)
            result = sanitized.run(input_data, Limits(SANITIZER_TIMEOUT))
            for finding in parse_sanitizer_findings(sanitized, result):
                if finding.location and finding.kind is not FindingKind.STACK_OVERFLOW:
                    case_findings.append(CaseFinding(finding, expected_output is not None))
            completed_count += not result.failure
        if completed_count < len(group):
            unchecked.append(name)
    return case_findings, unchecked


def fails_without_online_judge(grader: Grader, samples: Iterable[TestData]) -> bool:
    """Return whether a C or C++ program fails some sample when it is built without ONLINE_JUDGE."""
    spec = grader.program.compile_spec
    if not spec or "ONLINE_JUDGE" not in source_text.read_code(spec.request.source):
        return False
    program = c_cpp.compile_program(spec._replace(flags=[*spec.flags, "-UONLINE_JUDGE"]))
    rebuilt = Grader(program, grader.config, shared_checker=grader.checker)
    return any(rebuilt.run_test_case("", data).verdict.is_failure for data in samples)
