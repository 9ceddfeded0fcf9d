"""Check whether algospot, or another site, would accept this file. Nothing is sent."""

from argparse import Namespace
from functools import partial

from algospot_kit.commands.options import CommandParser, get_overrides, get_selector
from algospot_kit.commands.tasks import TaskReport, check_reference, discard_untrusted_answer, print_selection
from algospot_kit.errors import SetupError
from algospot_kit.execution import Runner
from algospot_kit.grading.grader import Grader, TestResult
from algospot_kit.languages.program import BuildRequest
from algospot_kit.languages.registry import detect_language
from algospot_kit.precheck import full_size, readiness, sites
from algospot_kit.precheck.runtime_checks import Diagnostics, Outcome, run_runtime_checks
from algospot_kit.precheck.submission import Submission, build_submission
from algospot_kit.problems import (
    CaseSnapshot,
    Problem,
    ProblemConfig,
    TestCase,
    check_complete,
    find_problem,
    list_watched_paths,
    resolve_solution,
    save_temporary_files,
)
from algospot_kit.reporting import console, precheck as report, reporters
lazy from algospot_kit.generation.helpers import Reference, generate_sample_inputs


def run_command(parser: CommandParser, arguments: list[str]) -> bool:
    args = parse_arguments(parser, arguments)
    source = resolve_solution(args.solution)
    language = detect_language(source)
    if not language:
        raise SetupError(f"expected a Python, C, C++ or Java source file, found {source}")
    problem = find_problem(source, get_selector(args))
    site, config = load_rules(problem, args)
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
        outcome = run_submission(site, submission, config, problem.cases, snapshot)
        console.print_message("\n".join(outcome.runtime_errors))
        reasons = readiness.list_run_failures(outcome)
        console.print_message(report.format_rules(outcome, reasons))
        diagnostics = Diagnostics()
        if not reasons:
            diagnostics = run_runtime_checks(outcome, snapshot.read_case, console.print_progress)
            reasons = readiness.list_diagnosed_failures(diagnostics)
    console.print_message(report.format_diagnostics(diagnostics))
    if reasons:
        console.print_message(report.format_not_ready(reasons, outcome, diagnostics))
    check_complete([problem])
    if not reasons:
        console.print_message(report.format_ready(outcome, diagnostics))
    return not reasons


def parse_arguments(parser: CommandParser, arguments: list[str]) -> Namespace:
    parser.add_argument("solution", metavar="NAME|FILE")
    parser.add_generator_options()
    help_text = f"for other sites: your own versions, {sites.ANY_SITE.defaults.memory_limit_mb:g} MB and a large stack"
    parser.add_argument("--any-version", action="store_true", default=None, help=help_text)
    parser.add_problem_options(sites.ALGOSPOT.defaults)
    return parser.parse_one_solution(arguments, "--cases")


def load_rules(problem: Problem, args: Namespace) -> tuple[sites.Site, ProblemConfig]:
    """Return the site, and the configuration with that site's defaults."""
    overrides = get_overrides(args)
    site = sites.select_site(problem.load_config(overrides))
    config = problem.load_config(overrides, site.defaults)
    if config.full_size and not config.generator:
        raise SetupError(
            f"full-size needs a generator; give --generator FILE, as {problem.describe_generator_search()}"
        )
    return site, config


def run_submission(
    site: sites.Site, submission: Submission, config: ProblemConfig, samples: list[TestCase], snapshot: CaseSnapshot
) -> Outcome:
    """Grade and report the samples, and then the full-size input, whose reference may be slow."""
    grader, runner = Grader(submission.program, config), submission.program.runner
    has_full_size = config.full_size and not grader.program.has_compile_error
    case_names = [case.name for case in samples]
    if has_full_size:
        case_names.append(full_size.CASE_NAME)
    reporter = reporters.TableReporter(case_width=max(map(len, case_names)))
    task_report = TaskReport(runner, snapshot, reporter)
    results = task_report.run_tasks([(grader, case) for case in samples])
    large_case, case_count = None, 0
    if has_full_size:
        large_case, case_count, result = run_full_size_case(grader, samples, task_report)
        results.append(result.discard_data())
    if any(result.verdict.is_failure for result in results):  # otherwise the last line has the count
        reporter.print_summary(results)
    return Outcome(site, submission, grader, samples, large_case, case_count, results, submission.find_runtime_errors())


def run_full_size_case(
    grader: Grader, samples: list[TestCase], task_report: TaskReport
) -> tuple[TestCase, int, TestResult]:
    """Generate, grade and report the full-size input. Return it, its number of cases, and the result."""
    config, runner, snapshot = grader.config, task_report.runner, task_report.snapshot
    assert config.full_size
    large_grader = full_size.create_full_size_grader(grader, map(snapshot.read_case, samples))
    reference = None
    if config.reference:
        reference = Reference(config, runner)
        list_inputs = partial(generate_sample_inputs, config, runner, config.full_size)
        trust = check_reference(reference, full_size.ReferenceGrader(large_grader), samples, snapshot, list_inputs)
    case, case_count = full_size.generate_full_size_case(config, runner, reference, console.print_progress)
    result = task_report.run_task((large_grader, case))
    input_data, expected = result.data
    has_failed_with_answer = result.verdict.is_failure and expected is not None
    if reference and has_failed_with_answer and not trust.covers_input(input_data, config.full_size):
        result = discard_untrusted_answer(result, reference, "the full-size input", "a lower --full-size")
    task_report.report_verdict(large_grader, result)
    if result.verdict.is_failure:
        task_report.reporter.add_detail(save_full_size_failure(result))
    return case, case_count, result


def save_full_size_failure(result: TestResult) -> str:
    """Save the input and all outputs in one temporary directory, and return the lines that name the files."""
    files = {
        "input": ("failing.in", result.data.input_data),
        "expected output": ("failing.out", result.data.expected_output or b""),
        "actual output": ("stdout.txt", result.execution.stdout),
        "standard error": ("stderr.txt", result.execution.stderr),
    }
    titles = {name: title for title, (name, _) in files.items()}
    paths = save_temporary_files(dict(files.values()))
    return "\n".join(f"the {titles[path.name]} is saved as {path}" for path in paths)
