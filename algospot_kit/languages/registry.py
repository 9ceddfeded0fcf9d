"""Detecting a file's language, and building a solution or a helper."""

import os
import shutil
import sys
from pathlib import Path
from typing import Any

from algospot_kit.errors import SetupError
from algospot_kit.execution import Command, Runner, find_executable, parse_command_line, system
from algospot_kit.languages.program import BuildRequest, Language, Program
from algospot_kit.paths import is_binary_executable, read_bytes_or_empty
lazy from algospot_kit.languages import c_cpp, compile_errors, java, source_text

LANGUAGE_BY_SUFFIX = frozendict(
    {".py": Language.PYTHON, ".java": Language.JAVA, ".c": Language.C},
    **dict.fromkeys([".cpp", ".cc", ".cxx", ".C"], Language.CPP),
)
# Variables, since Python 2 rejects the equivalent flags. Unbuffered output would slow a program down.
PYTHON_ENV = frozendict(PYTHONUTF8="1", PYTHONIOENCODING="utf-8", PYTHONUNBUFFERED="")


def detect_language(path: str | Path) -> Language | None:
    suffix = os.path.splitext(path)[1]
    return LANGUAGE_BY_SUFFIX.get(suffix) or LANGUAGE_BY_SUFFIX.get(suffix.lower())


def has_executable_header(path: Path) -> bool:
    return is_binary_executable(path) or read_bytes_or_empty(path, 2) == b"#!"


def build_python(request: BuildRequest) -> Program:
    python = find_executable("the interpreter", request.python or sys.executable)
    argv = [python, "-B", *system.get_python_launcher(request.stack_mb), os.path.abspath(request.source)]
    command = Command(argv, None, PYTHON_ENV, request.stack_mb)
    probe_argv = (python, "-c", "pass") if request.python else ()
    return Program(request.name, request.runner, command, Language.PYTHON, (request.source,), probe_argv=probe_argv)


def build_program(request: BuildRequest) -> Program:
    """Build a source file in any supported language, or wrap an executable."""
    source = request.source
    if not source.is_file():
        raise SetupError(f"no file named {source}")
    match detect_language(source):
        case Language.PYTHON:
            return build_python(request)
        case Language.JAVA:
            return java.build_java(request)
        case Language.C | Language.CPP as language:
            return c_cpp.build_native(request, language)
    if has_executable_header(source) and shutil.which(os.path.abspath(source)):
        return Program(request.name, request.runner, Command([os.path.abspath(source)]))
    raise SetupError(f"{source} is not Python, C, C++, Java or an executable; run it with --command")


def build_solution(name: str, source: Path | None, runner: Runner, **options: Any) -> Program:
    """Build source with options, which are fields of BuildRequest. With no source, name is the value of --command."""
    if source:
        return build_program(BuildRequest(name, source, runner, **options))
    argv = parse_command_line(name, "--command")
    if not argv:
        raise SetupError("--command is empty")
    return Program(name, runner, Command([find_executable("the program", argv[0]), *argv[1:]], Path.cwd()))


def build_helper(role: str, source: Path, runner: Runner, python: str | None, directory: Path | None = None) -> Program:
    """Build a generator, reference or checker. The interpreter python applies only to Python 2 source."""
    needs_python2 = python and source.is_file() and source_text.is_python2(source)
    program = build_program(BuildRequest(str(source), source, runner, python if needs_python2 else None))
    name = f"the {role} {source}"
    if program.has_compile_error:
        raise SetupError(f"{name} does not compile:\n{compile_errors.summarize_compile_error(program)[0]}")
    return program._replace(name=name, is_helper=True).replace_command(working_directory=directory)
