"""Build a program, run it once in the current directory, and show all that it prints."""

import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path

from algospot_kit.commands.options import CommandParser
from algospot_kit.errors import SetupError
from algospot_kit.execution import Runner, format_exit_status, format_failure
from algospot_kit.languages.program import Program
from algospot_kit.paths import read_test_file
from algospot_kit.problems import CaseSnapshot, ProblemSelector, find_problem, list_watched_paths, resolve_solution
from algospot_kit.text import decode_output, join_lines
lazy from algospot_kit.languages import compile_errors, diagnosis, registry
lazy from algospot_kit.reporting import console, feedback


def run_command(parser: CommandParser, arguments: list[str]) -> bool:
    parser.add_argument("solution", nargs="?", metavar="NAME|FILE")
    parser.add_argument("input", nargs="?", metavar="INPUT", help="a file (default: what you type, paste or pipe)")
    parser.add_command_option()
    parser.add_settings("python")
    args = parser.parse_intermixed_args(arguments)
    operands = [operand for operand in (args.command, args.solution, args.input) if operand is not None]
    if not 1 <= len(operands) <= 2:
        parser.error("name one solution or give --command, and then at most one input")
    name, input_path = operands[0], Path(operands[1]) if operands[1:] else None
    source = resolve_solution(name) if args.command is None else None
    input_data = read_test_file(input_path) if input_path else None
    with (
        CaseSnapshot(find_watched_paths(source, input_path), console.print_backup),
        Runner(console.print_note) as runner,
    ):
        program = registry.build_solution(name, source, runner, python=args.python, reports_all_errors=True)
        if not program.has_compile_error:
            return run_program(program, input_data)
        messages = decode_output(program.compilation.stderr).rstrip() or format_failure(program.compilation)
        console.print_note(
            join_lines(
                messages,
                compile_errors.format_standard(program),
                feedback.format_source_hint(program),
                f"{program.name}: compile error",
            )
        )
        return False


def find_watched_paths(source: Path | None, input_path: Path | None) -> list[Path]:
    """Return the files of the program's cases and of the input's case, except the one that is stdout."""
    selectors = [ProblemSelector()]
    if input_path:
        selectors.append(ProblemSelector(cases_path=input_path))
    cases = []
    # A command line has no source file, so it gets the cases of an unnamed file in the current directory.
    for selector in selectors:
        with suppress(SetupError, OSError):  # run needs no cases
            cases += find_problem(source or Path("_"), selector).cases
    paths = {os.path.abspath(path): path for path in list_watched_paths(cases)}
    return [path for path in paths.values() if not (path.exists() and os.path.samestat(path.stat(), os.fstat(1)))]


def run_program(program: Program, input_data: bytes | None) -> bool:
    """Run program on the judge's own streams, report how it exited, and return whether it succeeded."""
    result = program.runner.run_attached(program.replace_command(working_directory=Path.cwd()).command, input_data)
    if sys.stdout.isatty():  # if the program's last line has no newline, these spaces wrap to a new line
        print(" " * shutil.get_terminal_size().columns, end="\r", flush=True)
    if result.exit_status:
        console.print_note(join_lines(feedback.format_source_hint(program), program.format_stack_hint(result)))
    usage = ", ".join(map(str.strip, console.format_resource_usage(result.usage)))
    console.print_note(f"{program.name}: {usage}, {format_exit_status(result.exit_status)}")
    if result.exit_status and input_data is not None:
        console.print_note(feedback.format_diagnosis(diagnosis.diagnose_failure(program, input_data, result, None)))
    return not result.exit_status
