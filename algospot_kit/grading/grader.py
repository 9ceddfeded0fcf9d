"""Running a program on a test case, and deciding the verdict."""

from pathlib import Path
from typing import NamedTuple, Self

from algospot_kit.execution import ExecResult, Verdict
from algospot_kit.languages.program import Program
from algospot_kit.problems import ProblemConfig, TestData
lazy from algospot_kit.grading import checker, comparators

KEPT_STDERR_BYTES = 1000  # enough for the name of an uncaught exception

type Comparison = comparators.Comparison  # evaluated lazily, so that identical outputs import no comparator


class TestResult(NamedTuple):
    case_name: str
    verdict: Verdict
    data: TestData
    execution: ExecResult
    comparison: Comparison | None = None
    checker_rejection: ExecResult | None = None

    def discard_data(self) -> Self:
        """Return a copy without the input and the outputs, which may be large. The end of stderr stays."""
        execution = self.execution._replace(stdout=b"", stderr=self.execution.stderr[-KEPT_STDERR_BYTES:])
        return self._replace(data=TestData(b"", None), execution=execution)


class Grader:
    """Grades one program under one problem's configuration."""

    def __init__(
        self,
        program: Program,
        config: ProblemConfig,
        requires_output: bool = False,
        shared_checker: checker.Checker | None = None,
    ) -> None:
        """shared_checker is another grader's checker for config, which is then not built and verified again."""
        self.program = program
        self.config = config
        self.compare_options = config.compare_options
        self.requires_output = requires_output  # if set, an empty output is WA even with no expected output
        self.checker = shared_checker or (
            checker.Checker(Path(config.checker), program.runner, config.python) if config.checker else None
        )

    def run_test_case(self, case_name: str, data: TestData) -> TestResult:
        if self.program.has_compile_error:
            return TestResult(case_name, Verdict.CE, data, ExecResult())
        return self.grade_output(case_name, data, self.program.run(data.input_data, self.config.limits))

    def grade_output(self, case_name: str, data: TestData, execution: ExecResult) -> TestResult:
        actual, expected = execution.stdout, data.expected_output
        comparison = rejection = None
        if execution.failure:
            verdict = execution.failure.verdict
        elif expected is None:
            verdict = Verdict.WA if self.requires_output and not actual.strip() else Verdict.RAN
        elif self.checker:
            rejection = self.checker.check_output(case_name, data.input_data, actual, expected)
            verdict = Verdict.WA if rejection else Verdict.AC
        elif actual == expected:
            verdict = Verdict.AC
        else:
            comparison = comparators.compare_outputs(actual, expected, self.compare_options)
            verdict = Verdict.WA if comparison.first_mismatch else Verdict.AC
        return TestResult(case_name, verdict, data, execution, comparison, rejection)
