"""Save an input and its expected output as the problem's next case."""

import sys
from pathlib import Path

from algospot_kit.commands.options import CommandParser
from algospot_kit.errors import SetupError
from algospot_kit.paths import get_relative_path, read_test_file
from algospot_kit.problems import (
    ProblemSelector,
    TestData,
    TestFileIndex,
    build_test_cases,
    find_problem,
    find_problem_directories,
    get_output_directory,
    has_user_case,
    is_shipped_case,
    list_case_directories,
    list_implied_problems,
    list_sources,
    list_test_files,
    may_contain_cases,
    save_case,
)
from algospot_kit.reporting.console import print_message, print_note
from algospot_kit.text import format_excerpt, normalize_text

TERMINATOR = b"EOF"
TERMINAL_LINE_LIMIT = 4096  # bytes; a terminal truncates a longer pasted line


def run_command(parser: CommandParser, arguments: list[str]) -> bool:
    parser.add_argument("problem", metavar="PROBLEM", help="its name, or . for the current directory")
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="the input, then its expected output")
    args = parser.parse_args(arguments)
    directory, prefix = choose_destination(args.problem)
    if len(args.files) not in (0, 2):
        raise SetupError("give two files, the input and its expected output, or none to paste them")
    data = TestData(*map(read_test_file, args.files)) if args.files else read_pasted_case()
    try:
        path = get_relative_path(save_case(directory, prefix, data))
    except OSError as error:
        raise SetupError(
            f"cannot write to {get_relative_path(directory)}, so nothing was saved: {error.strerror}"
        ) from None
    if data.expected_output is None:
        print_message(f"saved only {path}, since the expected output is blank; save it later as {path.stem}.out")
    else:
        print_message(f"saved {path} and {path.stem}.out")
    return True


def choose_destination(name: str) -> tuple[Path, str]:
    """Return the directory and the file name prefix for a new case: beside the problem's cases, or in samples/."""
    if name:
        name = str(Path(name))  # a shell completes SUM to SUM/ or ./SUM/
    if name == ".":
        return Path(), ""
    sample_directories = find_problem_directories(name, Path(), may_be_new=True)
    for directory in Path.cwd(), *sorted(Path().iterdir()):
        if directory.name.lower() == name.lower() and directory.is_dir():
            cases, _ = build_test_cases(directory, list_test_files(directory, may_contain_cases))
            if (has_user_case(cases) or is_self_contained(directory)) and not uses_kit_samples(directory):
                return list_case_directories(directory, cases)[-1], ""
    index = TestFileIndex(Path(f"{name}.py"))
    own_files = [file for file in index.user_files if "/" not in file and index.program_name in index.owners[file]]
    if any(case.has_expected_output for case in build_test_cases(Path(), own_files)[0]):
        # A first case with the exact name, such as fence-1.in beside fence2.in, could deselect others.
        return Path(), f"{name}-" if index.has_exactly_named_input() or name[-1].isdigit() else name
    return get_output_directory(sample_directories), ""


def is_self_contained(directory: Path) -> bool:
    """Return whether directory has programs, and none has a problem in samples/."""
    sources = list_sources(directory)
    return bool(sources) and not any(map(list_implied_problems, sources))


def uses_kit_samples(directory: Path) -> bool:
    """Return whether a program in directory runs on the kit's samples. A new case beside it would hide those."""
    sources = filter(list_implied_problems, list_sources(directory))
    return any(is_shipped_case(case) for source in sources for case in find_problem(source, ProblemSelector()).cases)


def read_pasted_case() -> TestData:
    input_data, expected_output = read_pasted_text("input"), read_pasted_text("expected output")
    if not sys.stdin.isatty() and sys.stdin.buffer.read().strip():
        raise SetupError("found text after the second EOF, so nothing was saved")
    return TestData(input_data, expected_output if expected_output.strip() else None)


def read_pasted_text(title: str) -> bytes:
    """Read stdin up to a line that says EOF."""
    print_note(f"Paste the {title}, then a line that says EOF:")
    text, is_terminal = bytearray(), sys.stdin.isatty()
    for line in sys.stdin.buffer:
        if is_terminal and len(line) == TERMINAL_LINE_LIMIT:
            raise SetupError("the terminal truncated a long line, so nothing was saved; give two files instead")
        if normalize_text(line).strip() == TERMINATOR:
            return normalize_text(bytes(text))
        # Copied text often lacks its final newline, so the EOF that is typed after it joins its last line.
        if is_terminal and line.rstrip().endswith(TERMINATOR):
            last_line = line.rstrip().removesuffix(TERMINATOR)
            print_note(f"EOF was typed on the last line, which is saved as: {format_excerpt(last_line)}")
            return normalize_text(bytes(text) + last_line)
        text += line
    if not text.strip():
        raise SetupError(f"the {title} is missing, so nothing was saved; end the input with a line that says EOF")
    return normalize_text(bytes(text))
