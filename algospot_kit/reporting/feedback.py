"""The text below a result that is not AC."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from algospot_kit.execution import ExecResult, Verdict, format_failure, format_stderr
from algospot_kit.grading.grader import Grader, TestResult
from algospot_kit.languages import compile_errors, findings, source_text
from algospot_kit.languages.program import Language, Program
from algospot_kit.paths import get_relative_path
from algospot_kit.text import (
    count_lines,
    fits_excerpt,
    fits_tail,
    format_count,
    format_excerpt,
    format_section,
    format_tail,
    join_lines,
    truncate_line,
)
lazy from algospot_kit.generation.reference_check import Disagreement
lazy from algospot_kit.grading.checker import format_checker_result
lazy from algospot_kit.languages.diagnosis import Diagnosis
lazy from algospot_kit.reporting import console, mismatch


class Feedback(NamedTuple):
    detail: str
    excerpts: str = ""  # the input and the outputs, or their sizes if they are long
    is_truncated: bool = False  # whether something is left out


def build_feedback(grader: Grader, result: TestResult) -> Feedback:
    program, execution, hint = grader.program, result.execution, format_source_hint(grader.program)
    if result.verdict is Verdict.CE:
        summary, is_truncated = compile_errors.summarize_compile_error(program)
        return Feedback(join_lines(summary, hint), "", is_truncated)
    if result.verdict is Verdict.RAN:  # the output of a generated input is of no interest
        return Feedback(hint, "" if grader.requires_output else format_excerpts({"actual": execution.stdout}))
    stderr = summarize_stderr(program, execution)
    is_truncated = execution.is_stderr_truncated or not fits_tail(execution.stderr)
    sections = {"input": result.data.input_data}
    if result.verdict is Verdict.RE:
        outputs = join_lines(stderr, format_section("output", format_tail(execution.stdout)))
        is_truncated |= not fits_tail(execution.stdout)
    else:
        outputs = format_section("standard error", stderr)
        if result.verdict is Verdict.WA:
            sections["expected"] = result.data.expected_output or b""
        sections["actual"] = execution.stdout
    detail = join_lines(format_reason(grader, result), outputs, hint, program.format_stack_hint(execution))
    if all(map(fits_excerpt, sections.values())):
        return Feedback(detail, format_excerpts(sections), is_truncated)
    sizes = (f"{title} ({format_count(count_lines(data), 'line')})" for title, data in sections.items())
    return Feedback(detail, f"not shown: {', '.join(sizes)}", is_truncated=True)


def format_reason(grader: Grader, result: TestResult) -> str:
    """Return why result is a failure."""
    if result.comparison:
        expected = result.data.expected_output or b""
        return mismatch.format_mismatch(result.comparison, result.execution.stdout, expected, grader.compare_options)
    if result.checker_rejection:
        return format_section("rejected by the checker", format_checker_result(result.checker_rejection))
    return format_failure(result.execution) or "the output is empty"


def format_excerpts(sections: dict[str, bytes]) -> str:
    return join_lines(*(format_section(title, format_excerpt(data) or " ") for title, data in sections.items()))


def summarize_stderr(program: Program, execution: ExecResult) -> str:
    """Return the end of stderr, or the finding in it if the user's own sanitizer wrote a long report."""
    if finding := next(findings.parse_sanitizer_findings(program, execution), None):
        origin = f"(from {format_count(count_lines(execution.stderr), 'line')} of standard error)"
        return join_lines(findings.format_finding(finding), origin)
    return format_stderr(execution)


def format_source_hint(program: Program) -> str:
    """Return a likely cause of failure that the source or its build shows, or ""."""
    if program.language is Language.PYTHON and not program.probe_argv and source_text.is_python2(program.sources[0]):
        return "hint: this looks like Python 2; name an interpreter for it with --python"
    if program.language is Language.JAVA and any(
        "\ufffd" in source_text.read_code(source) for source in program.sources
    ):
        return "hint: a string in the source is not UTF-8; save the file as UTF-8"
    if re.search(rb"error:.*bits/stdc\+\+\.h", program.compilation.stderr):
        return "hint: only GCC has bits/stdc++.h; install GCC and name it in CXX, as in CXX=g++-14"
    lacks_package = re.search(rb"package \S+ does not exist", program.compilation.stderr)
    if program.language is Language.JAVA and lacks_package and not program.is_submission:
        return "hint: for a class of another package, set CLASSPATH to its jar, or to the directory above the package"
    lacks_class = lacks_package or b"cannot find symbol" in program.compilation.stderr
    if program.language is Language.JAVA and lacks_class and program.is_submission and os.environ.get("CLASSPATH"):
        return "hint: precheck ignores CLASSPATH, as a site does; copy the classes that you need into this file"
    return ""


def format_diagnosis(diagnosis: Diagnosis) -> str:
    if diagnosis.open_call:
        return f"hint: {format_file_io(diagnosis.open_call)}"
    return findings.format_finding(diagnosis.finding) if diagnosis.finding else ""


def format_failed_case(reference_name: str, disagreement: Disagreement) -> str:
    case = disagreement.case
    location = case.name if case.data else get_relative_path(case.input_path)
    return f"{reference_name} fails the case {location}"


def format_disagreement(reference_name: str, grader: Grader, disagreement: Disagreement) -> str:
    """Return the error for a reference whose output differs from a case's expected output."""
    summary = f"{format_failed_case(reference_name, disagreement)}, so one of them is wrong; nothing was saved"
    remedy = "add a smaller case" if disagreement.is_small_sample else "give a lower --full-size"
    advice = f"If that case is only too large for the reference, {remedy}."
    comparison = disagreement.result.comparison
    if comparison and mismatch.is_indentation_mismatch(comparison, grader.compare_options):
        advice = ""  # the tokens match, so the case is not too large
    return join_lines(summary, format_reason(grader, disagreement.result), advice)


def format_ignored_disagreement(reference_name: str, disagreement: Disagreement) -> str:
    return f"{format_failed_case(reference_name, disagreement)}, which may be too large for it"


def format_undecided_mismatch(reference_name: str, label: str, remedy: str) -> str:
    """Return the error for a mismatch on the input label, with a reference that fails a larger case."""
    return join_lines(
        f"the solution and {reference_name} differ on {label}, and either may be wrong; nothing was saved",
        f"The reference fails a larger case, and passed none of this size. Give {remedy}, or another --reference.",
    )


def format_file_io(open_call: str) -> str:
    advice = "and the program behaves the same on an empty input; use standard input and output"
    return f"{truncate_line(open_call)} opens a file, {advice}"


def format_saved_outputs(paths: list[Path]) -> str:
    if not paths:
        return ""
    return f"all that it printed is saved as {' and '.join(map(str, paths))}"


def format_run_command(grader: Grader, input_path: Path | None) -> str:
    """Return the line with the command that shows what truncated feedback omits."""
    program, python = grader.program, grader.config.python
    arguments = [program.name] if program.sources or os.path.isfile(program.name) else ["--command", program.name]
    if input_path:
        arguments.append(str(get_relative_path(input_path)))
    if python:
        arguments += ["--python", python]
    return f"to see all: {console.format_command_line('run', *arguments)}"
