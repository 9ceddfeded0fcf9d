"""The two formats of a report: a table that is printed as results arrive, and JSON."""

import os
import sys
from collections import Counter
from collections.abc import Iterable
from typing import Any
lazy import json

from algospot_kit.execution import Verdict
from algospot_kit.grading.grader import Grader, TestResult
from algospot_kit.reporting.console import escape_controls, format_resource_usage, print_message, print_unescaped
from algospot_kit.text import format_excerpt, join_lines
lazy from algospot_kit.reporting.feedback import build_feedback

ANSI_COLORS = frozendict({Verdict.AC: 32, Verdict.RAN: 33})  # green and yellow
ANSI_RED = 31
FEEDBACK_INDENT = 5


class TableReporter:
    def __init__(self, solution_width: int = 0, case_width: int = 0, shows_excerpts: bool = True) -> None:
        self.solution_width = solution_width
        self.case_width = case_width
        self.shows_excerpts = shows_excerpts
        self.programs_with_compile_error: set[str] = set()

    def add_result(self, grader: Grader, result: TestResult) -> bool:
        """Print result, and return whether its feedback is truncated."""
        name = grader.program.name
        if name in self.programs_with_compile_error:  # one row stands for all its cases
            return False
        if result.verdict is Verdict.CE:
            self.programs_with_compile_error.add(name)
            cells = [name]
        else:
            cells = [name.ljust(self.solution_width), result.case_name.ljust(self.case_width)]
            cells += format_resource_usage(result.execution.usage)
        verdict = f"{result.verdict.name:3}"
        if sys.stdout.isatty() and not os.environ.get("NO_COLOR"):
            verdict = f"\x1b[{ANSI_COLORS.get(result.verdict, ANSI_RED)}m{verdict}\x1b[0m"
        print_unescaped(f"{verdict}  {escape_controls('  '.join(cells))}")
        if result.verdict is Verdict.AC:
            return False
        feedback = build_feedback(grader, result)
        self.add_detail(feedback.detail)
        if self.shows_excerpts:
            self.add_detail(feedback.excerpts)
        return feedback.is_truncated

    def add_detail(self, text: str) -> None:
        """Print text below the last result."""
        print_message(text, FEEDBACK_INDENT)

    def print_summary(self, results: Iterable[TestResult], remark: str = "") -> None:
        counts = Counter(result.verdict for result in results)
        total = counts.total()
        parts = [f"{counts.pop(Verdict.AC, 0)} of {total} accepted"]
        parts += [
            f"{count} ran with no expected output" if verdict is Verdict.RAN else f"{count} {verdict.name}"
            for verdict, count in counts.items()
        ]
        print_message(f"{', '.join(parts)} {remark}".rstrip())


class JsonReporter:
    def __init__(self) -> None:
        self.rows: list[dict[str, Any]] = []

    def add_result(self, grader: Grader, result: TestResult) -> bool:
        """Store result, and return False: JSON never points to the run command."""
        usage = result.execution.usage
        detail = build_feedback(grader, result).detail if result.verdict.is_failure else ""
        self.rows.append(
            {
                "solution": grader.program.name,
                "case": result.case_name,
                "verdict": result.verdict.name,
                "seconds": usage.cpu_time and round(usage.cpu_time, 3),
                "memory_mb": usage.peak_memory_mb and round(usage.peak_memory_mb, 3),
                "detail": format_excerpt(result.execution.stdout) if result.verdict is Verdict.RAN else detail,
            }
        )
        return False

    def add_detail(self, text: str) -> None:
        """Append text to the last result."""
        self.rows[-1]["detail"] = join_lines(self.rows[-1]["detail"], text)

    def print_summary(self, results: Iterable[TestResult], remark: str = "") -> None:
        print_unescaped(json.dumps({"results": self.rows}))
