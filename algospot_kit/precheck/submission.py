"""Building a file as a site does: alone, with the site's flags, and on its stack."""

import re
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from algospot_kit.execution import TOOL_LIMITS, Runner, run_tool
from algospot_kit.languages.program import BuildRequest, CompileSpec, Language, Program
from algospot_kit.precheck.sites import Site
lazy from algospot_kit.languages import c_cpp, java, registry
lazy from algospot_kit.precheck import python34

HOOKS_DIRECTORY = Path(__file__).resolve().with_name("site_hooks")
JAVA_EXTRA_MEMORY_MB = 64  # for the process, beyond the heap
# Clang only warns of these, but the sites' GCC rejects them.
GCC_INCOMPATIBILITY = r":(\d+):\d+: warning: ((?:GCC does not allow|// comments are not allowed)[^\[\n]*) \["
ANY_VERSION_CAVEAT = "It uses your version of the language, which may differ from the site's."


class Submission(NamedTuple):
    program: Program
    language_name: str  # the one to choose on the site
    errors: list[str]  # from reading and building the source
    caveat: str = ""  # what this machine cannot check
    find_runtime_errors: Callable[[], list[str]] = list  # returns the errors that only the runs so far show
    is_emulated: bool = False  # whether another Python stands in for 3.4


def build_submission(request: BuildRequest, language: Language, site: Site) -> Submission:
    suffix = next(suffix for suffix in registry.LANGUAGE_BY_SUFFIX if registry.LANGUAGE_BY_SUFFIX[suffix] is language)
    copy = request.runner.create_directory() / (
        request.source.name if language is Language.JAVA else f"submission{suffix}"
    )
    copy.write_bytes(request.source.read_bytes() + b"\n")  # Clang, unlike the site's GCC, requires a final newline
    request = request._replace(source=copy, is_submission=True, stack_mb=site.stack_mb)
    if language is Language.PYTHON:
        submission = build_python(request, site)
    elif language is Language.JAVA and site.has_old_versions:
        submission = build_java8(request)
    elif language is Language.JAVA:
        submission = Submission(registry.build_program(request), language.value, [])
    else:
        submission = build_native(request, language, site)
    caveat = submission.caveat if site.has_old_versions else ANY_VERSION_CAVEAT
    program = submission.program.add_extra_memory(site.extra_memory_mb)._replace(is_submission=True)
    return submission._replace(program=program, caveat=caveat)


def build_native(request: BuildRequest, language: Language, site: Site) -> Submission:
    standard, *flags = site.compiler_flags.get(language, [""])
    spec = CompileSpec(request, language, standard, flags, uses_site_flags=True)
    program = c_cpp.compile_program(spec) if standard else registry.build_program(request)
    headers = [path for path in program.sources[1:] if path.name != "stdc++.h"]
    errors = [f"{request.name}: the site does not have the header {path}" for path in headers]
    if standard:
        for line, message in re.findall(GCC_INCOMPATIBILITY, program.compilation.stderr.decode(errors="replace")):
            errors.append(f"{request.name}:{line}: {message}")
    caveat = f"It was built as {standard}, but by your compiler, which may be newer than the site's."
    return Submission(program, site.language_names.get(language, language.value), errors, caveat)


def build_java8(request: BuildRequest) -> Submission:
    outline = java.parse_outline(request.source)
    errors = []
    if outline.package:
        errors.append("remove the package line, or the site will not find the class Main")
    if "Main" not in outline.classes or outline.public_classes not in ([], ["Main"]):
        errors.append("name the class Main, since the site saves the file as Main.java")
    program = java.compile_java(request, "Main", flags=["--release", "8", "-Xlint:-options"])  # JDK 21 calls 8 obsolete
    if b"invalid flag: --release" in program.compilation.stderr:  # this is Java 8 itself
        program = java.compile_java(request, "Main")
    if not (errors or program.has_compile_error or has_java8_main(program, request)):
        errors.append("Java 8 needs public static void main(String[] args) in the class Main")
    program = java.set_main_class(program, "Main", f"-Xms{java.format_heap_size(request)}")
    program = program.add_extra_memory(JAVA_EXTRA_MEMORY_MB)._replace(java_release=8)
    return Submission(program, Language.JAVA.value, [f"{request.name}: {error}" for error in errors])


def has_java8_main(program: Program, request: BuildRequest) -> bool:
    """Return whether Java 8 would launch Main. JDK 25 launches other forms of main too, even after --release 8."""
    probe = java.build_java(request._replace(source=HOOKS_DIRECTORY / "MainProbe.java"))
    classpath = program.command.argv[program.command.argv.index("-cp") + 1]
    return not probe.add_arguments(classpath).run(b"", TOOL_LIMITS).failure


def get_python_version(python: str, runner: Runner) -> str:
    """Return sys.version of the interpreter python, or "" if it does not run."""
    result = run_tool(runner, [python, "-c", "import sys; print(sys.version)"])
    return "" if result.failure else result.stdout.decode(errors="replace")


def build_python(request: BuildRequest, site: Site) -> Submission:
    real_python34 = shutil.which("python3.4") if site.has_old_versions and not request.python else None
    if real_python34 and get_python_version(real_python34, request.runner).startswith("3.4."):
        request = request._replace(python=real_python34)
    program = registry.build_program(request)
    python, *options, source = program.command.argv
    version = get_python_version(python, request.runner) if request.python else ""
    program = program.replace_command(env={**(program.command.env or {}), "PYTHONPATH": str(HOOKS_DIRECTORY)})
    if version.startswith("2."):
        return Submission(program, "PyPy" if "PyPy" in version else "Python 2", [])
    if not site.has_old_versions or version.startswith("3.4."):
        return Submission(
            program, "PyPy 3" if "PyPy" in version else site.python3_name, [], "It runs on a real Python 3.4."
        )
    log_directory = request.runner.create_directory()
    launcher = [python, *options, str(HOOKS_DIRECTORY / "emulate_python34.py"), str(log_directory), source]
    check = python34.SourceCheck(request.source.read_bytes())

    def format_errors(errors: list[tuple[int, str]]) -> list[str]:
        return [f"{request.name}:{line}: {message}" for line, message in errors]

    return Submission(
        program.replace_command(argv=launcher),
        site.python3_name,
        format_errors(check.find_errors()),
        "Python 3.4 was only emulated. With python3.4 on the PATH, precheck runs the file there.",
        lambda: format_errors(
            check.find_call_errors("".join(log.read_text("utf-8") for log in log_directory.iterdir()))
        ),
        is_emulated=True,
    )
