"""Classifying and summarizing a compiler's error output."""

import re

from algospot_kit.execution import ExecResult, Runner, check_free_space, format_failure
from algospot_kit.languages.program import Language, Program
from algospot_kit.paths import get_relative_path
from algospot_kit.text import (
    MAX_LINE_WIDTH,
    TAIL_LINE_COUNT,
    build_path_pattern,
    decode_output,
    format_omission,
    join_lines,
    truncate_line,
)

BUILD_SPACE_BYTES = 8 << 20  # a compiler deletes its partial output, so a full disk then has some free space
# A compiler's own failure has no line number, or is an "internal compiler error", or has one of these words.
SOURCE_ERROR = rb":\d+: (fatal )?error: (?!.*(PCH|precompiled|writing))"
ANY_ERROR = r"\berror:|undefined reference|Undefined symbols"
TEMPLATE_INSTANTIATION = r"(from|requested) here$"
STANDARD_EXAMPLES = frozendict({Language.C: "CFLAGS=-std=c17", Language.CPP: "CXXFLAGS=-std=c++20"})


def is_toolchain_failure(compilation: ExecResult) -> bool:
    """Return whether the compiler failed without reporting an error at a source line."""
    return compilation.failure is not None and not re.search(SOURCE_ERROR, compilation.stderr)


def check_build_space(runner: Runner) -> None:
    with open(runner.create_directory() / "probe", "wb", buffering=0) as file:
        check_free_space(file, BUILD_SPACE_BYTES)


def format_standard(program: Program) -> str:
    """Return the line that names the version of program's language, and how to choose another."""
    if program.java_release:
        return f"compiled as Java {program.java_release}"
    if not (spec := program.compile_spec):
        return ""
    advice = "" if spec.uses_site_flags else f"; for another standard, set {STANDARD_EXAMPLES[spec.language]}"
    return f"compiled as {spec.standard}{advice}"


def summarize_compile_error(program: Program) -> tuple[str, bool]:
    """Return the summary of the compiler's output, and whether it is truncated.

    A submission's is never truncated, since no other command shows it.
    """
    path_pattern = build_path_pattern(str(get_relative_path(program.sources[0])))
    output = re.sub(rf"(?<!\S){path_pattern}(?=:)", lambda _: program.name, decode_output(program.compilation.stderr))
    lines = [line for line in output.splitlines() if "due to -Wfatal-errors" not in line]
    shown = lines if program.is_submission else select_error_lines(lines, program.name)
    summary = join_lines(*shown, format_omission(len(lines) - len(shown), "other"))
    return join_lines(summary or format_failure(program.compilation), format_standard(program)), shown != lines


def select_error_lines(lines: list[str], file_name: str) -> list[str]:
    """Cut long output to the first error, after the line of file_name that instantiated the failing template."""
    if len(lines) > TAIL_LINE_COUNT or any("warning:" in line for line in lines):
        first_error = next((index for index, line in enumerate(lines) if re.search(ANY_ERROR, line)), 0)
        origins = [line for line in lines if line.startswith(file_name) and re.search(TEMPLATE_INSTANTIATION, line)]
        lines = origins[:1] + lines[first_error : first_error + 3]
    return [truncate_line(line, 2 * MAX_LINE_WIDTH) for line in lines]
