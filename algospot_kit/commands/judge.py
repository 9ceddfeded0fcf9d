"""Judge solutions on their cases. Other commands, each with its own --help: run, add, stress, precheck."""

from pathlib import Path

from algospot_kit import __version__
from algospot_kit.commands.options import CommandParser, get_overrides, get_selector
from algospot_kit.commands.tasks import TaskReport, create_grader, print_selection
from algospot_kit.errors import SetupError
from algospot_kit.execution import Runner
from algospot_kit.problems import (
    CaseSnapshot,
    ProblemSelector,
    check_complete,
    check_not_case,
    check_unambiguous,
    find_name_conflicts,
    find_problem,
    list_fast_scripts,
    list_watched_paths,
    resolve_solution,
)
from algospot_kit.reporting import console, reporters

KIT_SCRIPTS_REMARK = "(the kit's own scripts; name a file to judge yours)"


def run_command(parser: CommandParser, arguments: list[str]) -> bool:
    parser.add_argument("solutions", nargs="*", metavar="NAME|FILE", help="default: every script in solutions/")
    parser.add_command_option()
    parser.add_argument("--json", action="store_true", help="print only the results, as JSON")
    parser.add_argument("--version", action="version", version=f"algospot-kit {__version__}")
    parser.add_problem_options()
    args = parser.parse_intermixed_args(arguments)
    selector = get_selector(args)
    targets = list_targets(args.solutions, args.command, selector)
    problems = [find_problem(source, selector) for _, source in targets]
    configs = [problem.load_config(get_overrides(args)) for problem in problems]
    cases = [case for problem in problems for case in problem.cases]
    for problem in problems:
        problem.check_cases()
    table = reporters.TableReporter(max(len(name) for name, _ in targets), max(len(case.name) for case in cases))
    reporter = reporters.JsonReporter() if args.json else table
    with (
        CaseSnapshot(list_watched_paths(cases), console.print_backup) as snapshot,
        Runner(console.print_note) as runner,
    ):
        tasks = []
        for (name, source), problem, config in zip(targets, problems, configs, strict=True):
            print_selection(name, problem)
            grader = create_grader(name, source, config, runner)
            tasks += [(grader, case) for case in problem.cases]
        results = TaskReport(runner, snapshot, reporter).run_tasks(tasks)
        if args.solutions or args.command is not None:
            reporter.print_summary(results)
        else:
            reporter.print_summary(results, KIT_SCRIPTS_REMARK)
    check_complete(problems)
    return not any(result.verdict.is_failure for result in results)


def list_targets(
    names: list[str], command_line: str | None, selector: ProblemSelector
) -> list[tuple[str, Path | None]]:
    """Return each name with its source file, or a command line with None."""
    for name in names:
        check_not_case(name, "--cases")
    targets: list[tuple[str, Path | None]] = [(name, resolve_solution(name)) for name in names]
    if command_line is not None:
        targets.append((command_line, None))
    if not targets and not selector.cases_path:
        targets = [(script.stem, script) for script in select_kit_scripts(selector)]
    if not targets:
        raise SetupError("nothing to judge: name a file, or give --command")
    return targets


def select_kit_scripts(selector: ProblemSelector) -> list[Path]:
    """Return the scripts to judge when the user names none."""
    scripts = list_fast_scripts()
    if selector.name:
        directories = find_problem(None, selector).directories
        selected = (
            script for script in scripts if find_problem(script, ProblemSelector()).directories[0] in directories
        )
        return list(map(check_unambiguous, selected))
    if conflicts := [str(path) for script in scripts for path in find_name_conflicts(script)]:
        console.print_note(f"judging the kit's scripts, not your {', '.join(conflicts)}")
    return scripts
