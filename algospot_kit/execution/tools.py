"""Running a compiler or another tool."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from algospot_kit.errors import SetupError
from algospot_kit.execution.models import Command, ExecResult, Limits, explain_failure
from algospot_kit.execution.runner import Runner
from algospot_kit.text import format_tail, join_lines

TOOL_LIMITS = Limits(60)


def run_tool(runner: Runner, argv: Sequence[str], directory: Path | None = None, /, **env: str) -> ExecResult:
    """Run a tool with English messages. Its temporary files go in the runner's root, so a killed tool leaves none."""
    env = {"LC_ALL": "C", **dict.fromkeys(["TMPDIR", "TMP", "TEMP"], runner.root), **env}
    return runner.run(Command(list(argv), directory, env), b"", TOOL_LIMITS)


@cache
def check_tool(runner: Runner, argv: tuple[str, ...], directory: Path | None = None, /, **env: str) -> None:
    """Raise SetupError if the trivial command argv fails. The tool is then broken, and not the solution."""
    result = run_tool(runner, argv, directory, **env)
    if result.failure:
        reason = join_lines(explain_failure(result), format_tail(result.stdout))  # a JVM reports on stdout
        raise SetupError(f"{argv[0]} does not work, even without your program: {reason}")
