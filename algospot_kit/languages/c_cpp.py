"""Building C and C++."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from algospot_kit.execution import Command, ExecResult, check_tool, parse_command_line, system
from algospot_kit.languages import build_cache, compile_errors, precompiled_header
from algospot_kit.languages.compiler_driver import USER_HEADER_MARKER, CompilerDriver, create_empty_header, find_paths
from algospot_kit.languages.program import BuildRequest, CompileSpec, Language, Program
from algospot_kit.paths import get_relative_path, read_bytes_or_empty

# The variable with the user's flags, and the standards to try in turn. Old code may use a name, such as size, that
# a newer standard took.
DEFAULTS = frozendict({Language.C: ("CFLAGS", "gnu11"), Language.CPP: ("CXXFLAGS", "gnu++17", "gnu++11")})
WARNING_FLAGS = ("-Wreturn-type", "-Wformat", "-Wuninitialized")  # those that can explain a failure
SYNTAX_ERROR = rb"(expected ('[;,(){}\]]'|initializer before|primary-expr|expression)|stray |missing terminating)"


def build_native(request: BuildRequest, language: Language) -> Program:
    """Build with the judge's default flags, followed by the user's."""
    variable, *default_standards = DEFAULTS[language]
    user_flags = parse_command_line(os.environ.get(variable, ""), variable)
    user_standards = [flag.partition("=")[2] for flag in user_flags if re.match("--?std=", flag)]
    standard, *older_standards = user_standards[-1:] or default_standards
    spec = CompileSpec(request, language, standard, ["-O2", "-DONLINE_JUDGE", *user_flags])
    program = compile_program(spec, "immediately")
    first_error = program.compilation.stderr.partition(b"error: ")[2]
    if program.has_compile_error and older_standards and not re.match(SYNTAX_ERROR, first_error):
        retried = compile_program(spec._replace(standard=older_standards[0]), "on-reuse")
        if not retried.has_compile_error:
            request.runner.notify_once(f"{request.name} does not compile as {standard}; using {older_standards[0]}")
            return retried
    return program


def compile_program(spec: CompileSpec, policy: precompiled_header.PrecompilePolicy = "never") -> Program:
    """Build spec, with a precompiled header if policy allows one. Raise SetupError if the compiler is broken."""
    driver, runner = CompilerDriver(spec), spec.request.runner
    forces_header = any(re.match("--?(include|imacros)", flag) for flag in driver.all_flags)
    is_allowed = policy != "never" and not spec.request.is_submission
    is_possible = spec.language is Language.CPP and not forces_header
    if is_allowed and is_possible and (header := precompiled_header.find_header(spec.request.source, driver, policy)):
        program = CachedBuild(spec, driver, header).build_program() if header.stamp else None
        if (
            precompiled_header.validate_header(header, driver)
            and program
            and not compile_errors.is_toolchain_failure(program.compilation)
        ):
            return program
    program = CachedBuild(spec, driver, None).build_program()
    if compile_errors.is_toolchain_failure(program.compilation):
        compile_errors.check_build_space(runner)
        probe = runner.create_directory() / f"probe{spec.request.source.suffix}"
        probe.write_text("int main(void) { return 0; }\n")
        check_tool(runner, (*driver.argv, "-o", f"{probe}.exe", str(probe)), Path.cwd())
    return program


class BuildInputs(NamedTuple):
    """The files that a build reads, according to the preprocessor."""

    paths: list[str]  # the source and the user's headers
    contents: list[bytes]
    digest: str  # of those, the system headers and the compiler; empty if the preprocessor failed


class CachedBuild:
    """Gets one program from the build cache, or else from the compiler."""

    def __init__(
        self, spec: CompileSpec, driver: CompilerDriver, header: precompiled_header.PrecompiledHeader | None
    ) -> None:
        self.spec = spec
        self.driver = driver
        self.header = header
        self.source = spec.instrumented_source or spec.request.source
        path = str(get_relative_path(self.source))  # MinGW cannot open a path with characters outside its code page
        self.source_argument = f"./{path}" if path.startswith(("-", "@")) else path
        self.output_directory = driver.runner.create_directory()
        self.binary = str(self.output_directory / "program.exe")
        self.linker_flags = system.get_linker_flags(spec.request.stack_mb)

    def build_program(self) -> Program:
        request = self.spec.request
        options = ascii([request.name, self.linker_flags]).encode()
        key = build_cache.compute_cache_key(self.driver.key, options, read_bytes_or_empty(self.source))
        inputs, compilation = self.load_cached(key) or self.run_compiler(key)
        sources = (request.source, *map(Path, inputs.paths[1:]))
        command = Command([self.binary], stack_mb=request.stack_mb)
        return Program(request.name, request.runner, command, self.spec.language, sources, compilation, self.spec)

    def load_cached(self, key: str) -> tuple[BuildInputs, ExecResult] | None:
        """Restore the cached build if it is current. key does not cover the headers and the compiler version."""
        if build_cache.restore_files(key, self.output_directory):
            inputs = self.find_inputs()
            if (self.output_directory / "digest").read_text() == inputs.digest:
                return inputs, ExecResult(stderr=(self.output_directory / "stderr").read_bytes())
        return None

    def run_compiler(self, key: str) -> tuple[BuildInputs, ExecResult]:
        if self.header:
            flags = [*self.header.include_flags, *self.header.linker_flags]
        else:
            flags = ["-include", create_empty_header(self.output_directory)]
        if not self.spec.request.reports_all_errors:
            flags.append("-Wfatal-errors")
        if not any(flag.startswith("-Werror") for flag in self.driver.all_flags):
            flags += WARNING_FLAGS
        wait_for_inputs = self.driver.runner.pool.start_background(self.find_inputs)
        compilation = self.driver.run(*flags, "-pipe", "-o", self.binary, self.source_argument, *self.linker_flags)
        inputs = wait_for_inputs()
        is_unchanged = inputs.digest and inputs.contents == list(map(read_bytes_or_empty, inputs.paths))
        if is_unchanged and not compilation.failure and not any(map(is_linker_input, self.driver.all_flags)):
            (self.output_directory / "digest").write_text(inputs.digest)
            (self.output_directory / "stderr").write_bytes(compilation.stderr)
            build_cache.store_files(key, self.output_directory)
        return inputs, compilation

    def find_inputs(self) -> BuildInputs:
        header_flags = ["-fpch-preprocess", *self.header.include_flags] if self.header else []
        result = self.driver.run("-E", *header_flags, self.source_argument)
        header_directory = self.header and Path(self.header.path).parent
        headers = [
            path for path in find_paths(USER_HEADER_MARKER, result.stdout) if Path(path).parent != header_directory
        ]
        paths = [self.source_argument, *(self.header.user_dependencies if self.header else ())]
        paths += filter(os.path.isfile, headers)
        contents = list(map(read_bytes_or_empty, paths))
        # The names of the runner's directories differ on each run.
        output = re.sub(os.fsencode(Path(self.driver.runner.root).name) + rb"[/\\]+\w+", b"", result.stdout)
        digest = build_cache.compute_cache_key(self.driver.get_identity(), output, *contents)
        return BuildInputs(paths, contents, "" if result.failure else digest)


def is_linker_input(flag: str) -> bool:
    """Return whether flag may name a file that the preprocessor does not read, and so no cache key covers."""
    names_library = re.search(r"(^|,)-l(?!m$)", flag)
    return bool(names_library) or any(map(os.path.isfile, [flag, *re.split("[@=,]", flag)]))
