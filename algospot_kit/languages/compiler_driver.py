"""Invoking a C or C++ compiler with one set of flags."""

import codecs
import os
import re
from pathlib import Path

from algospot_kit.execution import ExecResult, find_executable, parse_command_line, run_tool, system
from algospot_kit.languages.program import CompileSpec, Language
from algospot_kit.paths import read_bytes_or_empty

# The variable that names a compiler, the language for -x, and the default compilers.
COMPILERS = frozendict({Language.C: ("CC", "c", "gcc", "clang"), Language.CPP: ("CXX", "c++", "g++", "clang++")})
INCLUDE_PATH_VARIABLES = ("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH")
# Line markers in the output of -E. That of a system header ends in 3 or 4.
ANY_HEADER_MARKER = rb'\n# 1 ("[^<].*") 1'
USER_HEADER_MARKER = ANY_HEADER_MARKER + rb"\n"


class CompilerDriver:
    def __init__(self, spec: CompileSpec) -> None:
        variable, language, *default_names = COMPILERS[spec.language]
        chosen = parse_command_line(os.environ.get(variable, ""), variable)
        self.argv = [find_executable("a compiler", *(chosen[:1] or default_names)), *chosen[1:]]
        self.flags = [f"-std={spec.standard}", *spec.flags]
        self.all_flags = self.argv[1:] + self.flags
        self.runner = spec.request.runner
        self.env = dict.fromkeys(INCLUDE_PATH_VARIABLES, "") if spec.request.is_submission else {}
        # The start of the executable covers all of a wrapper script.
        self.key = read_bytes_or_empty(self.argv[0], 1 << 16) + ascii([self.argv, self.flags]).encode()
        # -v prints the version, the search paths, and the meaning of flags such as -march=native.
        self.wait_for_version = self.runner.pool.start_background(
            lambda: self.run("-E", "-v", "-x", language, "-").stderr
        )

    def get_identity(self) -> bytes:
        """Return what identifies the compiler and its flags. This blocks, so call it late."""
        return self.key + self.wait_for_version().replace(b"compilation-dir=" + os.getcwdb(), b"")  # Clang prints it

    def run(self, *arguments: str) -> ExecResult:
        return run_tool(self.runner, [*self.argv, *arguments, *self.flags], Path.cwd(), **self.env)


def create_empty_header(directory: Path) -> str:
    """Return a header for -include. After any such header GCC ignores the user's own .gch, which may be stale."""
    (directory / "empty.h").touch()
    return str(directory / "empty.h")


def find_paths(pattern: bytes, output: bytes) -> list[str]:
    """Return the distinct paths that pattern matches in a compiler's output. Quoted ones are escaped as in C."""
    names = dict.fromkeys(re.findall(pattern, output))
    unescaped = (codecs.escape_decode(name[1:-1])[0] if name.startswith(b'"') else name for name in names)
    return [name.decode(system.TOOL_ENCODING, "replace") for name in unescaped]
