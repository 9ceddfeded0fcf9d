"""The steps that several commands share: building a solution, and grading and reporting its cases."""

from pathlib import Path

from algospot_kit.execution import Runner, Verdict
from algospot_kit.grading.grader import Grader, TestResult
lazy from algospot_kit.languages import file_io, findings, registry, sanitizers
lazy from algospot_kit.problems import CaseSnapshot, Problem, ProblemConfig, TestCase, save_temporary_case
lazy from algospot_kit.reporting import console, feedback, reporters

type Task = tuple[Grader, TestCase]


def print_selection(name: str, problem: Problem) -> None:
    console.print_note(problem.selection_note and f"{name}: using {problem.selection_note}")


def create_grader(name: str, source: Path | None, config: ProblemConfig, runner: Runner) -> Grader:
    """Build source, and return its grader. With no source, name is a command line."""
    program = registry.build_solution(
        name, source, runner, python=config.python, memory_limit_mb=config.memory_limit_mb
    )
    return Grader(program, config)


def explain_cause(grader: Grader, result: TestResult) -> str:
    """Rerun a failed program, and return the cause as text. This is slow, so report the verdict first."""
    program, input_data = grader.program, result.data.input_data
    if open_call := file_io.detect_file_io(program, [input_data], grader.config.limits):
        return f"hint: {feedback.format_file_io(open_call)}"
    finding = sanitizers.find_faulty_line(program, input_data, result.execution)
    return findings.format_finding(finding) if finding else ""


def run_tasks(
    tasks: list[Task],
    runner: Runner,
    snapshot: CaseSnapshot,
    reporter: reporters.TableReporter | reporters.JsonReporter,
) -> list[TestResult]:
    """Run tasks in parallel, and report them in order. Return their results without the data, which bounds memory.

    For each program, only the first failure is diagnosed, and only the first truncated one names the run command.
    """

    def run_task(task: Task) -> TestResult:
        grader, case = task
        result = grader.run_test_case(case.name, snapshot.read_case(case))
        return result.discard_data() if result.verdict is Verdict.AC else result

    results, diagnosed, with_run_command = [], set(), set()
    job_count = min(grader.config.job_count for grader, _ in tasks)
    with runner.map_parallel(run_task, tasks, job_count) as outcomes:
        for (grader, case), result in zip(tasks, outcomes, strict=True):
            name, is_truncated = grader.program.name, reporter.add_result(grader, result)
            if result.verdict.is_failure and result.verdict is not Verdict.CE and name not in diagnosed:
                diagnosed.add(name)
                reporter.add_detail(explain_cause(grader, result))
            if is_truncated and name not in with_run_command:
                with_run_command.add(name)
                input_path = save_temporary_case(case.data) if case.data else case.input_path
                reporter.add_detail(feedback.format_run_command(grader, input_path))
            results.append(result.discard_data())
    return results
