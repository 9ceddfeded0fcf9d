"""Writing to the terminal. A program's text is escaped, so it cannot control the terminal."""

import errno
import sys
from pathlib import Path

from algospot_kit.execution import ResourceUsage, system
from algospot_kit.paths import get_relative_path

PROGRESS_WIDTH = 70


def escape_controls(text: str) -> str:
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() or char in "\n\t" else ascii(char)[1:-1] for char in text)


def print_unescaped(text: str) -> None:
    """Print text to stdout. Raise BrokenPipeError for a closed pipe, which Windows reports as EINVAL."""
    print_progress("")
    try:
        print(text, flush=True)
    except OSError as error:
        if error.errno == errno.EINVAL:
            raise BrokenPipeError from error
        raise


def print_message(text: str, indent: int = 0) -> None:
    """Print text to stdout, unless it is empty."""
    if text:
        print_unescaped("\n".join(" " * indent + line for line in escape_controls(text).split("\n")))


def print_note(text: str) -> None:
    """Print text to stderr, unless it is empty."""
    if text:
        print_progress("")
        print(escape_controls(text), file=sys.stderr, flush=True)


def print_progress(text: str) -> None:
    """Overwrite the current line of a terminal with text."""
    if sys.stderr.isatty():
        print(f"\r{text:{PROGRESS_WIDTH}}\r", end="", file=sys.stderr, flush=True)


def print_backup(path: Path, backup_path: Path, has_existed: bool) -> None:
    name, backup_name = get_relative_path(path), get_relative_path(backup_path)
    if has_existed:
        print_note(f"{name} changed during the run; its old content is saved as {backup_name}")
    else:
        print_note(f"{name} appeared during the run; if it is correct, delete {backup_name}")


def format_resource_usage(usage: ResourceUsage) -> list[str]:
    return [
        "time not measured" if usage.cpu_time is None else f"{usage.cpu_time:5.2f} s",
        "memory not measured" if usage.peak_memory_mb is None else f"{usage.peak_memory_mb:5.1f} MB",
    ]


def format_command_line(*arguments: str) -> str:
    """Return a command line for the judge, launched the same way as this process."""
    script = sys.argv[0]
    launcher = [Path(sys.executable).stem, script] if script.endswith(".py") else [Path(script).stem]
    return system.join_command([*launcher, *arguments])
