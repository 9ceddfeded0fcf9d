"""A built program, and the request that it was built from."""

from collections.abc import Sequence
from enum import Enum
from pathlib import Path
from typing import Any, NamedTuple, Self

from algospot_kit.errors import SetupError
from algospot_kit.execution import (
    DEFAULT_STACK_MB,
    TOOL_LIMITS,
    Command,
    ExecResult,
    Failure,
    Limits,
    Runner,
    check_tool,
    explain_failure,
    system,
)
from algospot_kit.text import format_tail, join_lines

THREAD_EXCEPTION = b"Exception in thread "  # as Python and Java report it
PYTHON_STACK_OVERFLOW = b"RecursionError: Stack overflow"


class Language(Enum):
    """Each value is the name that a site's menu shows."""

    PYTHON = "Python"
    JAVA = "Java"
    C = "C11"
    CPP = "C++"


class BuildRequest(NamedTuple):
    name: str
    source: Path
    runner: Runner
    python: str | None = None
    memory_limit_mb: float = TOOL_LIMITS.memory_mb
    stack_mb: int = DEFAULT_STACK_MB
    reports_all_errors: bool = False
    is_submission: bool = False  # a site has none of this machine's headers and libraries


class CompileSpec(NamedTuple):
    """How a C or C++ program is compiled. Keeping it allows a second build with more flags."""

    request: BuildRequest
    language: Language
    standard: str
    flags: Sequence[str]
    uses_site_flags: bool = False  # if so, CFLAGS and CXXFLAGS are not read
    instrumented_source: Path | None = None  # compiled in place of request.source


class Program(NamedTuple):
    """A program is valid only while its runner is open, since its build is in the runner's directory."""

    name: str
    runner: Runner
    command: Command
    language: Language | None = None
    sources: tuple[Path, ...] = ()  # the main file first
    compilation: ExecResult = ExecResult()  # the compiler's run
    compile_spec: CompileSpec | None = None
    is_helper: bool = False  # a generator, reference or checker
    is_submission: bool = False  # built and run as a site does, which the run command cannot repeat
    java_release: int | None = None  # None for the JDK's own
    probe_argv: tuple[str, ...] = ()  # fails only if the interpreter or virtual machine itself is broken
    extra_memory_mb: float = 0  # allowed beyond the memory limit
    heap_error: bytes = b""  # what the virtual machine prints at the memory limit, if it enforces that limit itself

    @property
    def has_compile_error(self) -> bool:
        return self.compilation.failure is not None

    def replace_command(self, **changes: Any) -> Self:
        return self._replace(command=self.command._replace(**changes))

    def add_arguments(self, *arguments: str) -> Self:
        return self.replace_command(argv=[*self.command.argv, *arguments])

    def add_extra_memory(self, memory_mb: float) -> Self:
        return self._replace(extra_memory_mb=self.extra_memory_mb + memory_mb)

    def format_stack_hint(self, result: ExecResult) -> str:
        """Return a line with the true stack size if it is below the usual one and result may be an overflow, or ""."""
        may_be_overflow = result.exit_status in system.STACK_OVERFLOW_STATUSES or PYTHON_STACK_OVERFLOW in result.stderr
        has_known_stack = self.language or system.SETS_STACK_OF_ANY_PROGRAM
        if not (result.exit_status and may_be_overflow and has_known_stack):
            return ""
        usual_mb = self.command.stack_mb
        actual_mb = system.get_stack_size_mb(usual_mb)
        if actual_mb == usual_mb:
            return ""
        return (
            f"hint: this may be a stack overflow; this system allows a stack of {actual_mb:.0f} MB, not {usual_mb} MB"
        )

    def run(self, input_data: bytes, limits: Limits) -> ExecResult:
        """Run the program, and add the failures that only its runtime reports."""
        result = self.runner.run(
            self.command, input_data, Limits(limits.cpu_time, limits.memory_mb + self.extra_memory_mb)
        )
        if result.exit_status and self.heap_error and self.heap_error in result.stderr:
            return result._replace(failure=Failure.HEAP_LIMIT, limits=limits)
        # Python and Java exit with 0 after an exception in a thread. A helper's output is then incomplete.
        if self.is_helper and not result.exit_status and THREAD_EXCEPTION in result.stderr:
            return result._replace(failure=Failure.THREAD_CRASH)
        if result.has_crashed and self.probe_argv:
            self.check_runtime(result)
        return result

    def check_runtime(self, crash: ExecResult) -> None:
        """Raise SetupError if crash comes from an interpreter or a virtual machine that does not start."""
        env = self.command.env or {}
        try:
            check_tool(self.runner, self.probe_argv, **env)
        except SetupError:
            if self.language is not Language.JAVA:
                raise
            check_tool(self.runner, (self.probe_argv[0], "-version"), **env)
            raise SetupError(format_jvm_flag_conflict(self.probe_argv, crash)) from None


def format_jvm_flag_conflict(argv: Sequence[str], crash: ExecResult) -> str:
    """Return the error for a JVM that starts alone, but not with the flags in argv."""
    flags = " ".join(argument for argument in argv if argument.startswith(("-Xm", "-Xss")))
    return join_lines(
        f"{argv[0]} does not start with the judge's flags {flags}: {explain_failure(crash)}",
        format_tail(crash.stdout),  # a JVM reports on stdout
        "--memory-limit sets your solution's -Xmx. Change that limit, or your own options for the JVM.",
    )
