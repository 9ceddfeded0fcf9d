"""Compare a solution with a reference on generated inputs, and save an input that fails."""

import os
import random
from argparse import Namespace
from contextlib import suppress
from functools import partial
from pathlib import Path

from algospot_kit.commands.options import CommandParser, get_overrides, get_selector
from algospot_kit.commands.tasks import (
    check_reference,
    create_grader,
    discard_untrusted_answer,
    explain_cause,
    print_selection,
)
from algospot_kit.errors import SetupError
from algospot_kit.execution import Runner, Verdict
from algospot_kit.generation.helpers import GeneratedInputError, Generator, Reference, generate_sample_inputs
from algospot_kit.generation.inputs import MAX_SMALL_SIZE
from algospot_kit.generation.reference_check import ReferenceTrust
from algospot_kit.grading.grader import Grader, TestResult
from algospot_kit.paths import get_relative_path, read_test_file
from algospot_kit.problems import (
    COUNT,
    LIMIT,
    SETTINGS,
    CaseSnapshot,
    Problem,
    ProblemConfig,
    TestData,
    find_problem,
    find_saved_case,
    get_output_directory,
    list_sources,
    list_watched_paths,
    resolve_solution,
    save_case,
    save_temporary_case,
)
from algospot_kit.reporting import console, feedback, reporters, stress as report
from algospot_kit.stress.schedule import iter_batches
from algospot_kit.stress.search import Group, Search, Trial, get_max_size
from algospot_kit.stress.shrinker import Shrinker
from algospot_kit.text import join_lines

SEARCH_TIMEOUT = 10  # seconds
SHRINK_TIMEOUT = 5  # seconds
DEFAULT_FULL_SIZE = 40  # a larger size might exceed the statement's bounds


def run_command(parser: CommandParser, arguments: list[str]) -> bool:
    args = parse_arguments(parser, arguments)
    name = args.solution or args.command
    source = resolve_solution(args.solution) if args.solution else None
    problem = find_problem(source, get_selector(args), may_be_new=bool(args.generator or not args.problem))
    config = problem.load_config(get_overrides(args))
    check_helpers(problem, config, needs_generator=not args.input)
    print_selection(name, problem)
    with (
        CaseSnapshot(list_watched_paths(problem.cases), console.print_backup) as snapshot,
        Runner(console.print_note) as runner,
    ):
        reference = Reference(config, runner)
        if source and reference.source.samefile(source):
            raise SetupError(f"{name} is the reference itself; give another --reference")
        grader = create_grader(name, source, config, runner)
        if grader.program.has_compile_error:
            report_compile_error(grader)
            return False
        list_inputs = partial(list_largest_inputs, args, config, runner)
        trust = check_reference(reference, grader, problem.cases, snapshot, list_inputs)
        if args.input:
            failure = replay_input(args.input, grader, reference, trust)
        else:
            failure = find_failure(grader, reference, trust, args)
        if not failure:
            return True
        is_truncated = feedback.build_feedback(grader, failure).is_truncated
    input_path = args.input
    if not input_path:
        input_path = save_failure(failure.data, problem, config, source)
        console.print_message(f"replay: {format_replay_command(args, input_path)}")
    if is_truncated:
        console.print_message(feedback.format_run_command(grader, input_path))
    return False


def report_compile_error(grader: Grader) -> None:
    result = grader.run_test_case("", TestData(b"", None))
    is_truncated = reporters.TableReporter().add_result(grader, result)
    if is_truncated:
        console.print_message(feedback.format_run_command(grader, None))


def parse_arguments(parser: CommandParser, arguments: list[str]) -> Namespace:
    parser.add_argument("solution", nargs="?", metavar="NAME|FILE")
    parser.add_command_option()
    parser.add_generator_options()
    parser.add_argument("--seed", type=int, metavar="N", help="the first case's seed (default: random)")
    for flag, value_type, help_text in (
        ("--seconds", LIMIT, f"search for this long (default: {SEARCH_TIMEOUT}, or no limit with --rounds)"),
        ("--rounds", COUNT, "try N cases"),
        ("--size", COUNT, "try only this size"),
    ):
        parser.add_argument(flag, metavar="N", help=help_text, type=partial(value_type.parse_value, origin=flag))
    parser.add_argument("--input", type=Path, metavar="FILE", help="try only this input, as the replay line does")
    parser.add_problem_options()
    args = parser.parse_one_solution(arguments, "--input")
    if (args.solution is None) == (args.command is None):
        parser.error("name one solution, or give --command")
    return args


def check_helpers(problem: Problem, config: ProblemConfig, needs_generator: bool) -> None:
    missing, advice = [], []
    if needs_generator and not config.generator:
        missing.append("a generator (--generator FILE, run as FILE SEED SIZE)")
        advice.append(problem.describe_generator_search())
    if not config.reference:
        missing.append("a reference (--reference FILE, a solution that is known to be correct)")
    if problem.skipped_kit_problem:
        advice.append(f"--problem {problem.skipped_kit_problem} has more")
    if missing:
        raise SetupError("; ".join([f"stress needs {' and '.join(missing)}", *advice]))


def get_max_search_size(args: Namespace, config: ProblemConfig) -> int:
    return args.size or config.full_size or DEFAULT_FULL_SIZE


def list_largest_inputs(args: Namespace, config: ProblemConfig, runner: Runner) -> list[bytes]:
    """Return examples of the largest inputs that the reference will get."""
    if args.input:
        return [read_test_file(args.input)]
    return list(generate_sample_inputs(config, runner, get_max_search_size(args, config)))


def replay_input(path: Path, grader: Grader, reference: Reference, trust: ReferenceTrust) -> TestResult | None:
    """Run one stored input, and report the outcome. Return the result if it fails."""
    input_data = read_test_file(path)
    result = grader.run_test_case(str(path), TestData(input_data, reference.run_reference(str(path), input_data)))
    if result.verdict is Verdict.AC:
        console.print_message(f"{path} agreed")
        return None
    if trust.disagreement and grader.config.generator:  # a stored input has no size, so compare it with small ones
        small_inputs = generate_sample_inputs(grader.config, grader.program.runner, MAX_SMALL_SIZE)
        trust = trust._replace(solved_inputs=[*trust.solved_inputs, *small_inputs])
    if not trust.covers_input(input_data):
        result = discard_untrusted_answer(result, reference, str(path), "a smaller --input")
    report_failure(grader, result)
    return result


def find_failure(grader: Grader, reference: Reference, trust: ReferenceTrust, args: Namespace) -> TestResult | None:
    """Search, shrink, and report the outcome. Return the smallest failure, if any."""
    config = grader.config
    search = Search(grader.run_test_case, reference, Generator(config, grader.program.runner), min_size=args.size or 1)
    full_size = get_max_search_size(args, config)
    may_exceed_bounds = not (args.size or config.full_size or search.grows_with_seed)
    default_seed = 1 if search.grows_with_seed else random.randrange(10**6)
    seed = default_seed if args.seed is None else args.seed
    format_summary = partial(report.format_search_summary, search, seed, None if args.size else config.full_size)
    batches = iter_batches(seed, full_size, config.max_cases or 1, args.rounds, args.size)
    timeout = args.seconds or (None if args.rounds else SEARCH_TIMEOUT)
    try:
        failure = search.find_failure(batches, timeout, config.job_count, console.print_progress)
    except GeneratedInputError as error:
        if may_exceed_bounds:
            raise SetupError(join_lines(str(error), report.format_missing_bound(error.size))) from None
        raise
    except KeyboardInterrupt:
        if search.statistics.input_count and reference.has_printed:
            console.print_message(format_summary(True))
        raise
    if not failure or failure.result.verdict is Verdict.WA:
        search.check_reference_prints(full_size)
    if failure:
        smallest, is_minimal = shrink_failure(failure, search, grader)
        result, size = smallest.result, get_max_size(smallest.group)
        if not all(trust.covers_input(generated.data, generated.arguments.size) for generated in smallest.group):
            remedy = f"a {'--size' if args.size else '--full-size'} below {size}"
            result = discard_untrusted_answer(result, reference, f"an input of size {size}", remedy)
        report_failure(grader, result)
        if config.max_cases:
            console.print_message(report.format_failing_cases(smallest, is_minimal))
        if may_exceed_bounds:
            console.print_message(report.format_missing_bound(size))
        return result
    if not search.statistics.input_count:
        raise SetupError(f"no test case completed within --seconds {args.seconds or SEARCH_TIMEOUT:g}; increase it")
    console.print_message(format_summary(search.is_deterministic()))
    return None


def shrink_failure(failure: Trial, search: Search, grader: Grader) -> tuple[Trial, bool]:
    """Return the smallest failure that was found, and whether the search for fewer cases finished."""

    def find_first_failure(groups: list[Group]) -> Trial | None:
        with grader.program.runner.pool.map_parallel(search.run_trial, groups, grader.config.job_count) as trials:
            return next((trial for trial in trials if trial.result.verdict.is_failure), None)

    console.print_progress("looking for a smaller input")
    shrinker = Shrinker(failure, find_first_failure, search.generator.generate_inputs)
    with grader.program.runner.cancel_after(SHRINK_TIMEOUT):
        smallest = shrinker.shrink_failure(search.min_size, grader.config.max_cases or 1)
    return smallest, shrinker.is_minimal


def report_failure(grader: Grader, result: TestResult) -> None:
    reporters.TableReporter(shows_excerpts=False).add_result(grader, result)
    input_data, expected = result.data
    sections = {"input": input_data}
    if expected is not None:
        sections["expected"] = expected
    sections["actual"] = result.execution.stdout
    console.print_message(feedback.format_excerpts(sections))
    with suppress(KeyboardInterrupt):
        console.print_message(explain_cause(grader, result))


def save_failure(data: TestData, problem: Problem, config: ProblemConfig, source: Path | None) -> Path:
    """Save data among the problem's cases or, if that fails, in a temporary directory. Return the input's path."""
    if data.expected_output is None:
        path = save_temporary_case(data)
        console.print_message(f"saved only the input, as {path}, since the reference may be wrong at this size")
        return path
    reason = "give --problem NAME or --cases DIR to keep it as a case"
    if problem.directories:
        directory = get_output_directory(problem.directories)
        prefix = "stress-"
        if source and problem.saves_beside_source:
            prefix = choose_prefix(source, config)
        try:
            path = find_saved_case(directory, prefix, data) or save_case(directory, prefix, data)
            console.print_message(f"saved as {get_relative_path(path)} and {path.stem}.out")
            return path
        except OSError as error:
            reason = f"cannot write to {get_relative_path(directory)}: {error.strerror}"
    path = save_temporary_case(data)
    console.print_message(f"saved as {path} and {path.stem}.out; {reason}")
    return path


def choose_prefix(source: Path, config: ProblemConfig) -> str:
    """Return the file name prefix for a failure. Beside other programs it has source's name, so that they skip it."""
    in_use = map(os.path.abspath, filter(None, [str(source), config.generator, config.reference, config.checker]))
    has_other_programs = set(map(os.path.abspath, list_sources(source.parent))).difference(in_use)
    return f"{source.stem}-stress-" if has_other_programs else "stress-"


def format_replay_command(args: Namespace, input_path: Path) -> str:
    values = {"command": args.command, "problem": args.problem, "cases": args.cases}
    values |= {key: getattr(args, field, None) for key, (field, _) in SETTINGS.items()}
    flags = [*(f"--{key}", str(value)) for key, value in values.items() if value is not None]
    return console.format_command_line(
        "stress", *filter(None, [args.solution]), *flags, "--input", str(get_relative_path(input_path))
    )
