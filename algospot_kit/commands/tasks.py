"""The steps that several commands share: building a solution, and grading and reporting its cases."""

from collections.abc import Callable, Iterable
from pathlib import Path

from algospot_kit.execution import Runner, Verdict
from algospot_kit.grading.grader import Grader, TestResult
lazy from algospot_kit.errors import SetupError
lazy from algospot_kit.generation import helpers, reference_check
lazy from algospot_kit.languages import diagnosis, registry
lazy from algospot_kit.problems import (
    CaseSnapshot,
    Problem,
    ProblemConfig,
    TestCase,
    save_temporary_case,
    save_temporary_files,
)
lazy from algospot_kit.reporting import console, feedback, reporters

type Task = tuple[Grader, TestCase]


def print_selection(name: str, problem: Problem) -> None:
    if problem.selection_note:
        console.print_note(f"{name}: using {problem.selection_note}")


def create_grader(name: str, source: Path | None, config: ProblemConfig, runner: Runner) -> Grader:
    """Build source, and return its grader. With no source, name is a command line."""
    program = registry.build_solution(
        name, source, runner, python=config.python, memory_limit_mb=config.memory_limit_mb
    )
    return Grader(program, config)


def check_reference(
    reference: helpers.Reference,
    grader: Grader,
    cases: list[TestCase],
    snapshot: CaseSnapshot,
    list_largest_inputs: Callable[[], Iterable[bytes]],
) -> reference_check.ReferenceTrust:
    """Return the inputs on which the answer of reference counts.

    Raise SetupError if it fails one of cases, unless that is clearly larger than the inputs that it will get.
    """
    disagreements, passed_cases = reference_check.grade_reference_on_cases(reference, grader, cases, snapshot.read_case)
    if not disagreements:
        return reference_check.ReferenceTrust()
    name, has_case_count = reference.program.name, bool(grader.config.max_cases)
    if relevant := reference_check.find_relevant_disagreement(disagreements, list_largest_inputs, has_case_count):
        raise SetupError(feedback.format_disagreement(name, grader, relevant))
    console.print_note(feedback.format_ignored_disagreement(name, disagreements[0]))
    solved_inputs = [snapshot.read_case(case).input_data for case in passed_cases]
    return reference_check.ReferenceTrust(disagreements[0], solved_inputs, has_case_count)


def discard_untrusted_answer(result: TestResult, reference: helpers.Reference, label: str, remedy: str) -> TestResult:
    """Return a failed result without its expected output. Raise SetupError if the verdict depends on that output."""
    if result.verdict is Verdict.WA:
        raise SetupError(feedback.format_undecided_mismatch(reference.program.name, label, remedy))
    return result._replace(data=result.data._replace(expected_output=None))


def explain_cause(grader: Grader, result: TestResult) -> str:
    """Rerun a failed program, and return the cause as text. This is slow, so report the verdict first."""
    cause = diagnosis.diagnose_failure(grader.program, result.data.input_data, result.execution, grader.config.limits)
    return feedback.format_diagnosis(cause)


class TaskReport:
    """Runs tasks and reports them.

    For each program, only the first failure is diagnosed, and only the first truncated one says how to see all.
    """

    def __init__(
        self, runner: Runner, snapshot: CaseSnapshot, reporter: reporters.TableReporter | reporters.JsonReporter
    ) -> None:
        self.runner = runner
        self.snapshot = snapshot
        self.reporter = reporter
        self.diagnosed_names: set[str] = set()
        self.truncated_names: set[str] = set()

    def run_tasks(self, tasks: list[Task]) -> list[TestResult]:
        """Run tasks in parallel, and report them in order. The results lack their data, which bounds memory."""
        results = []
        job_count = min(grader.config.job_count for grader, _ in tasks)
        with self.runner.pool.map_parallel(self.run_task, tasks, job_count) as outcomes:
            for (grader, case), result in zip(tasks, outcomes, strict=True):
                self.report_result(grader, case, result)
                results.append(result.discard_data())
        return results

    def run_task(self, task: Task) -> TestResult:
        grader, case = task
        result = grader.run_test_case(case.name, self.snapshot.read_case(case))
        return result.discard_data() if result.verdict is Verdict.AC else result

    def report_result(self, grader: Grader, case: TestCase, result: TestResult) -> None:
        name = grader.program.name
        is_truncated = self.report_verdict(grader, result)
        if is_truncated and name not in self.truncated_names:
            self.truncated_names.add(name)
            self.reporter.add_detail(offer_full_output(grader, case, result))

    def report_verdict(self, grader: Grader, result: TestResult) -> bool:
        """Report result and its cause, and return whether its feedback is truncated."""
        name = grader.program.name
        is_truncated = self.reporter.add_result(grader, result)
        if result.verdict.is_failure and result.verdict is not Verdict.CE and name not in self.diagnosed_names:
            self.diagnosed_names.add(name)
            self.reporter.add_detail(explain_cause(grader, result))
        return is_truncated


def offer_full_output(grader: Grader, case: TestCase, result: TestResult) -> str:
    """Return the line that says how to see all that the program printed. Save the files that it names."""
    if grader.program.is_submission:
        outputs = {"stdout.txt": result.execution.stdout, "stderr.txt": result.execution.stderr}
        return feedback.format_saved_outputs(save_temporary_files(outputs))
    input_path = save_temporary_case(case.data) if case.data else case.input_path
    return feedback.format_run_command(grader, input_path)
