"""The conclusion of precheck."""

from algospot_kit.execution import system
from algospot_kit.generation.inputs import CASE_COUNT_LINE
from algospot_kit.languages.findings import format_finding
from algospot_kit.precheck.readiness import FailureReason, list_inexact_samples, may_violate_rules
from algospot_kit.precheck.runtime_checks import Diagnostics, Outcome
from algospot_kit.reporting.feedback import format_file_io
from algospot_kit.text import format_count, join_lines, truncate_line

CASE_COUNT_ADVICE = "If an input starts with its number of cases, give --max-cases to try as many as the site may."


def format_rules(outcome: Outcome, reasons: list[FailureReason]) -> str:
    """Return the limits that applied and, after a violation, whose rules these are."""
    site, config = outcome.site, outcome.grader.config
    lines = []
    if FailureReason.COMPILE_ERROR not in reasons:
        limits = f"The limits are {config.time_limit:g} s and {config.memory_limit_mb:g} MB for each input"
        if site.has_old_versions:
            limits += f", on a stack of {system.get_stack_size_mb(site.stack_mb):.0f} MB"
        lines.append(f"{limits}.")
    if site.has_old_versions and may_violate_rules(outcome, reasons):
        lines.append(f"This check used {site.rules_name}. For a site with current versions, give --any-version.")
    return join_lines(*lines)


def format_diagnostics(diagnostics: Diagnostics) -> str:
    """Return the overrun or the overflow, or else what the sanitizers did not check."""
    if finding := diagnostics.overrun or diagnostics.overflow:
        return format_finding(finding)
    return "\n".join(
        f"The sanitizers did not check {scope}, so an out-of-bounds access may go unnoticed."
        for scope in diagnostics.unchecked
    )


def format_reason(reason: FailureReason, outcome: Outcome, diagnostics: Diagnostics) -> str:
    match reason:
        case FailureReason.SOURCE_ERROR:
            return "fix the errors above"
        case FailureReason.COMPILE_ERROR:
            return "it does not compile"
        case FailureReason.FAILED_CASE:
            return "a case fails"
        case FailureReason.INEXACT_OUTPUT:
            return (
                f"case {list_inexact_samples(outcome)[0]} passes only within the tolerance, and the site may compare"
                " exactly. Print as the sample does. If the statement allows an error, give --compare float"
            )
        case FailureReason.FILE_IO:
            return format_file_io(diagnostics.open_call)
        case FailureReason.OVERRUN:
            assert diagnostics.overrun
            return f"out-of-bounds access at {diagnostics.overrun.location}"
        case FailureReason.OVERFLOW:
            assert diagnostics.overflow
            return (
                f"integer overflow at {diagnostics.overflow.location}, and no expected output confirms the answer."
                f" Use a wider or an unsigned type. {suggest_overflow_confirmation(outcome)}"
            )


def suggest_overflow_confirmation(outcome: Outcome) -> str:
    full_size = outcome.full_size and outcome.full_size.data
    if outcome.grader.config.reference and full_size and full_size.expected_output is None:
        return (
            "The reference was too slow for the full-size input, or exceeded another limit."
            " If the overflow is harmless, confirm it with a faster --reference"
        )
    return "If the overflow is harmless, give a --reference that confirms it"


def format_not_ready(reasons: list[FailureReason], outcome: Outcome, diagnostics: Diagnostics) -> str:
    return f"Not ready: {'; '.join(format_reason(reason, outcome, diagnostics) for reason in reasons)}."


def format_ready(outcome: Outcome, diagnostics: Diagnostics) -> str:
    config = outcome.grader.config
    lines = [f"Language to choose: {outcome.submission.language_name}"]
    if config.submit_url:
        lines.append(f"Submit at {config.submit_url}")
    full_size = outcome.full_size and outcome.full_size.data
    if full_size and not config.max_cases and CASE_COUNT_LINE.match(full_size.input_data):
        lines.append(CASE_COUNT_ADVICE)
    clauses = [format_coverage(outcome)]
    if any(result.execution.usage.cpu_time is None for result in outcome.results):
        clauses.append("CPU time was not measured")
    if outcome.submission.is_emulated:
        clauses.append("Python 3.4 was only emulated")
    if warnings := list_warnings(diagnostics):
        lines += ["Warning: it passes here, but may fail on the site:", *warnings]
        clauses.append("see the warning above")
    return join_lines(*lines, f"Ready: {'; '.join(clauses)}.")


def list_warnings(diagnostics: Diagnostics) -> list[str]:
    warnings = []
    if diagnostics.open_call:
        warnings.append(f"{truncate_line(diagnostics.open_call)} may open a file, and the site has none")
    if diagnostics.needs_online_judge:
        warnings.append("it works only with ONLINE_JUDGE defined, and the site may not define it")
    return [*warnings, *map(format_finding, diagnostics.warnings)]


def format_coverage(outcome: Outcome) -> str:
    """Return which inputs a ready file passed."""
    samples = format_count(len(outcome.list_accepted_samples()), "sample")
    full_size = outcome.full_size and outcome.full_size.data
    if not full_size:
        return f"it passed {samples}; no full-size input was tried, which takes a generator and --full-size"
    case_count = format_count(outcome.full_size_case_count, "case")
    size = f"a full-size input ({case_count}, {format_count(len(full_size.input_data), 'byte', ',')})"
    if full_size.expected_output is None:
        return f"it passed {samples}, and kept to the limits on {size} that no reference answered"
    return f"it passed {samples} and {size}"
