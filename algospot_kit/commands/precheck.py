"""Check whether algospot, or another site, would accept this file. Nothing is sent."""

from algospot_kit.commands.options import CommandParser, get_overrides, get_selector
from algospot_kit.commands.tasks import print_selection, run_tasks
from algospot_kit.errors import SetupError
from algospot_kit.execution import Runner
from algospot_kit.grading.grader import Grader, TestResult
from algospot_kit.languages.program import BuildRequest
from algospot_kit.languages.registry import detect_language
from algospot_kit.precheck import runtime_checks, sites
from algospot_kit.precheck.full_size import create_full_size_grader, generate_full_size_case
from algospot_kit.precheck.submission import build_submission
from algospot_kit.problems import (
    CaseSnapshot,
    TestCase,
    check_complete,
    find_problem,
    list_watched_paths,
    resolve_solution,
    save_temporary_case,
)
from algospot_kit.reporting import console, precheck as report, reporters


def run_command(parser: CommandParser, arguments: list[str]) -> bool:
    parser.add_argument("solution", metavar="NAME|FILE")
    parser.add_generator_options()
    help_text = f"for other sites: your own versions, {sites.ANY_SITE.defaults.memory_limit_mb:g} MB and a large stack"
    parser.add_argument("--any-version", action="store_true", default=None, help=help_text)
    parser.add_problem_options(sites.ALGOSPOT.defaults)
    args = parser.parse_intermixed_args(arguments)
    source = resolve_solution(args.solution)
    if not (language := detect_language(source)):
        raise SetupError(f"expected a Python, C, C++ or Java source file, found {source}")
    problem = find_problem(source, get_selector(args))
    site = sites.select_site(problem.load_config(get_overrides(args)))
    config = problem.load_config(get_overrides(args), site.defaults)
    print_selection(args.solution, problem)
    problem.check_cases()
    with (
        CaseSnapshot(list_watched_paths(problem.cases), console.print_backup) as snapshot,
        Runner(console.print_note) as runner,
    ):
        console.print_progress("building the submission")
        request = BuildRequest(args.solution, source, runner, config.python, config.memory_limit_mb)
        submission = build_submission(request, language, site)
        console.print_message("\n".join(submission.errors))
        console.print_message(submission.caveat)
        grader = Grader(submission.program, config)
        full_size, case_count = (
            (None, 0)
            if grader.program.has_compile_error
            else generate_full_size_case(config, runner, console.print_progress)
        )
        results = run_all_cases(grader, problem.cases, full_size, snapshot)
        late_errors = submission.find_runtime_errors()
        console.print_message("\n".join(late_errors))
        outcome = runtime_checks.Outcome(
            site, submission, grader, problem.cases, full_size, case_count, results, late_errors
        )
        console.print_message(report.format_rules(outcome))
        diagnostics = runtime_checks.Diagnostics()
        if not report.list_failure_reasons(outcome, diagnostics):
            diagnostics = runtime_checks.run_runtime_checks(outcome, snapshot.read_case, console.print_progress)
    reasons = report.list_failure_reasons(outcome, diagnostics)
    console.print_message(report.format_diagnostics(diagnostics, reasons))
    check_complete([problem])
    console.print_message("" if reasons else report.format_ready(outcome, diagnostics))
    return not reasons


def run_all_cases(
    grader: Grader, samples: list[TestCase], full_size: TestCase | None, snapshot: CaseSnapshot
) -> list[TestResult]:
    """Grade and report the samples, and then the full-size input."""
    tasks = [(grader, case) for case in samples]
    tasks += [(create_full_size_grader(grader, map(snapshot.read_case, samples)), full_size)] if full_size else []
    reporter = reporters.TableReporter(case_width=max(len(case.name) for _, case in tasks))
    results = run_tasks(tasks, grader.program.runner, snapshot, reporter)
    if any(result.verdict.is_failure for result in results):  # otherwise the last line has the count
        reporter.print_summary(results)
    if full_size and results[-1].verdict.is_failure:
        console.print_message(f"The full-size input is saved as {save_temporary_case(full_size.data)}")
    return results
