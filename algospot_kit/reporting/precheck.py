"""The conclusion of precheck."""

from algospot_kit.generation.inputs import CASE_COUNT_LINE
from algospot_kit.languages.findings import format_finding
from algospot_kit.precheck.runtime_checks import Diagnostics, Outcome
from algospot_kit.reporting.feedback import format_file_io
from algospot_kit.text import format_count, join_lines, truncate_line


def list_rule_violations(outcome: Outcome) -> list[str]:
    """Return the reasons that may come from the site's versions, flags or limits."""
    reasons = ["fix the errors above"] if outcome.submission.errors or outcome.runtime_errors else []
    if outcome.submission.program.has_compile_error:
        return [*reasons, "it does not compile"]
    return [*reasons, "a case fails"] if any(result.verdict.is_failure for result in outcome.results) else reasons


def list_failure_reasons(outcome: Outcome, diagnostics: Diagnostics) -> list[str]:
    """Return why the file is not ready, or [] if it is ready."""
    reasons = list_rule_violations(outcome)
    tolerated = [
        result.case_name
        for result in outcome.list_accepted_samples()
        if result.comparison and result.comparison.tolerated_count
    ]
    if tolerated and not outcome.grader.config.compare_mode and outcome.grader.config.tolerance is None:
        reasons.append(
            f"case {tolerated[0]} passes only within the tolerance, and the site may compare exactly. Print as the"
            " sample does. If the statement allows an error, give --compare float"
        )
    reasons += [format_file_io(diagnostics.open_call)] if diagnostics.uses_file_io else []
    return reasons + ([f"out-of-bounds access at {diagnostics.overrun.location}"] if diagnostics.overrun else [])


def format_rules(outcome: Outcome) -> str:
    """Return the limits that applied and, after a failure, whose rules these are."""
    site, config = outcome.site, outcome.grader.config
    stack = f", on a stack of {site.stack_mb} MB" if site.has_old_versions else ""
    limits = f"The limits are {config.time_limit:g} s and {config.memory_limit_mb:g} MB for each input{stack}."
    rules = f"This check used {site.rules_name}. For a site with current versions, give --any-version."
    return join_lines(
        "" if outcome.submission.program.has_compile_error else limits,
        rules if site.has_old_versions and list_rule_violations(outcome) else "",
    )


def format_diagnostics(diagnostics: Diagnostics, reasons: list[str]) -> str:
    """Return the overrun or else what the sanitizers did not check, and then why the file is not ready."""
    gaps = [
        f"The sanitizers did not check {scope}, so an out-of-bounds access may go unnoticed."
        for scope in diagnostics.unchecked
    ]
    lines = [format_finding(diagnostics.overrun)] if diagnostics.overrun else gaps
    return join_lines(*lines, f"Not ready: {'; '.join(reasons)}." if reasons else "")


def format_ready(outcome: Outcome, diagnostics: Diagnostics) -> str:
    full_size, config = outcome.full_size and outcome.full_size.data, outcome.grader.config
    warnings = join_lines(
        diagnostics.open_call and f"{truncate_line(diagnostics.open_call)} may open a file, and the site has none",
        "it works only with ONLINE_JUDGE defined, and the site may not define it"
        if diagnostics.needs_online_judge
        else "",
        *map(format_finding, diagnostics.warnings),
    )
    case_count_advice = "If an input starts with its number of cases, give --max-cases to try as many as the site may."
    return join_lines(
        f"Language to choose: {outcome.submission.language_name}",
        f"Submit at {config.submit_url}" if config.submit_url else "",
        case_count_advice if full_size and not config.max_cases and CASE_COUNT_LINE.match(full_size.input_data) else "",
        warnings and f"Warning: it passes here, but may fail on the site:\n{warnings}",
        f"Ready: {format_coverage(outcome)}{warnings and '; see the warning above'}.",
    )


def format_coverage(outcome: Outcome) -> str:
    """Return which inputs a ready file passed."""
    samples = format_count(len(outcome.list_accepted_samples()), "sample")
    is_time_missing = any(result.execution.usage.cpu_time is None for result in outcome.results)
    caveat = "; CPU time was not measured" if is_time_missing else ""
    if not (full_size := outcome.full_size and outcome.full_size.data):
        return f"it passed {samples}; no full-size input was tried, which takes a generator and --full-size{caveat}"
    size = (
        f"a full-size input ({format_count(outcome.full_size_case_count, 'case')}, {len(full_size.input_data):,} bytes)"
    )
    if full_size.expected_output is None:
        return f"it passed {samples}, and kept to the limits on {size} that no reference answered{caveat}"
    return f"it passed {samples} and {size}{caveat}"
