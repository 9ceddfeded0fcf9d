"""This machine: the module `system` for its operating system, its PATH, and its command line syntax."""

import os
import shutil
import sys

from algospot_kit.errors import SetupError

if sys.platform == "win32":
    from algospot_kit.execution import windows as system
else:
    from algospot_kit.execution import posix as system

__all__ = ["find_executable", "parse_command_line", "system"]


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
