"""Finding and running compilers and interpreters."""

import os
import shutil
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from algospot_kit.errors import SetupError
from algospot_kit.execution.host import system
from algospot_kit.execution.models import Command, Limits
from algospot_kit.execution.result import ExecResult, explain_failure
from algospot_kit.execution.runner import Runner

TOOL_LIMITS = Limits(60)


def run_tool(runner: Runner, argv: Sequence[str], directory: Path | None = None, /, **env: str) -> ExecResult:
    """Run a tool with English messages. Its temporary files go in the runner's root, so a killed tool leaves none."""
    env |= {"LC_ALL": "C", **dict.fromkeys(["TMPDIR", "TMP", "TEMP"], runner.root)}
    return runner.run(Command(list(argv), directory, env), b"", TOOL_LIMITS)


@cache
def check_tool(runner: Runner, argv: tuple[str, ...], directory: Path | None = None) -> None:
    """Raise SetupError if the trivial command argv fails. The tool is then broken, and not the solution."""
    result = run_tool(runner, argv, directory)
    if result.failure:
        raise SetupError(f"{argv[0]} does not work, even without your program: {explain_failure(result)}")


def find_executable(role: str, *names: str) -> str:
    """Return the absolute path of the first of names that is on the PATH."""
    for path in filter(None, map(shutil.which, names)):
        return os.path.abspath(path)
    raise SetupError(f"cannot find {role}: {' or '.join(names)}")


def parse_command_line(command_line: str, origin: str) -> list[str]:
    """Split command_line into arguments. origin is the flag or variable that it came from."""
    try:
        return system.split_command(command_line)
    except ValueError:
        raise SetupError(f"{origin} has an unclosed quote: {command_line}") from None
