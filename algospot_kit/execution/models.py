"""The values that describe a process: its command, its limits, its measurements and its result."""

import signal
from collections.abc import Mapping
from enum import Enum
from pathlib import Path
from typing import IO, NamedTuple

from algospot_kit.text import TAIL_LINE_COUNT, count_lines, format_head, format_omission, format_tail, join_lines

DEFAULT_STACK_MB = 512
OUTPUT_LIMIT_MB = 64  # for stdout; also the most stderr that is kept
JAVA_EXCEPTION = b'Exception in thread "'
WINDOWS_EXCEPTIONS = frozendict(
    {0xC0000005: "access violation", 0xC00000FD: "stack overflow", 0xC0000094: "division by zero"}
)


class Limits(NamedTuple):
    cpu_time: float  # seconds
    memory_mb: float = 4096  # enough for compilers and helpers


class Command(NamedTuple):
    argv: list[str]
    working_directory: str | Path | None = None  # None for a new, empty directory
    env: Mapping[str, str] | None = None  # added to the judge's environment
    stack_mb: int = DEFAULT_STACK_MB


class Streams(NamedTuple):
    """The files for a process's standard streams. None inherits the judge's own."""

    stdin: IO[bytes] | None = None
    stdout: IO[bytes] | None = None
    stderr: IO[bytes] | None = None


class ResourceUsage(NamedTuple):
    """Measurements of a process tree. None is a value that the platform does not report."""

    cpu_time: float | None = None  # seconds, summed over all processes
    peak_memory_mb: float | None = None  # resident memory of the largest process
    is_runnable: bool = False  # running, or waiting only for a core
    idle_time: float = 0.0  # seconds
    output_size: int = 0  # bytes


class Verdict(Enum):
    AC = "accepted"
    WA = "wrong answer"
    TLE = "time limit exceeded"
    MLE = "memory limit exceeded"
    OLE = "output limit exceeded"
    RE = "runtime error"
    CE = "compile error"
    RAN = "finished within the limits, with no expected output to compare"

    @property
    def is_failure(self) -> bool:
        return self not in (Verdict.AC, Verdict.RAN)


class Failure(Enum):
    """Why a process failed. Each member is a verdict and a message template."""

    MEMORY_LIMIT = Verdict.MLE, "memory limit exceeded ({limits.memory_mb:g} MB)"
    HEAP_LIMIT = Verdict.MLE, "memory limit exceeded ({limits.memory_mb:g} MB of heap)"
    OUTPUT_LIMIT = Verdict.OLE, f"output limit exceeded ({OUTPUT_LIMIT_MB} MB)"
    TIME_LIMIT = Verdict.TLE, "time limit exceeded ({limits.cpu_time:g} s of CPU time)"
    IDLE_TIMEOUT = Verdict.TLE, "idle timeout exceeded ({idle_timeout:g} s without CPU use)"
    EXIT_STATUS = Verdict.RE, "{exit_status}"
    THREAD_CRASH = Verdict.RE, "uncaught exception in a thread"

    @property
    def verdict(self) -> Verdict:
        return self.value[0]


class ExecResult(NamedTuple):
    exit_status: int = 0  # negative for a signal
    usage: ResourceUsage = ResourceUsage()
    limits: Limits = Limits(0)
    failure: Failure | None = None
    stdout: bytes = b""
    stderr: bytes = b""
    is_stderr_truncated: bool = False

    @property
    def has_crashed(self) -> bool:
        return self.failure is not None and self.failure.verdict is Verdict.RE


def get_idle_timeout(limits: Limits) -> float:
    return 2 * limits.cpu_time + 1


def classify_failure(usage: ResourceUsage, limits: Limits, exit_status: int = 0) -> Failure | None:
    """Return the first failure that applies. Limits come first, since exceeding one explains a crash."""
    conditions = {
        Failure.MEMORY_LIMIT: (usage.peak_memory_mb or 0) > limits.memory_mb,
        Failure.OUTPUT_LIMIT: usage.output_size > OUTPUT_LIMIT_MB << 20,
        Failure.TIME_LIMIT: (usage.cpu_time or 0) > limits.cpu_time,
        Failure.IDLE_TIMEOUT: usage.idle_time > get_idle_timeout(limits),
        Failure.EXIT_STATUS: exit_status != 0,
    }
    return next((failure for failure, applies in conditions.items() if applies), None)


def format_exit_status(exit_status: int) -> str:
    """Describe an exit status. Only POSIX has negative ones, and only Windows has ones above 255."""
    if exit_status < 0:
        name = signal.Signals(-exit_status).name if -exit_status in signal.Signals else f"signal {-exit_status}"
        return f"killed by {name} ({signal.strsignal(-exit_status)})"
    if exit_status in WINDOWS_EXCEPTIONS:
        return f"exit status {exit_status:#x} ({WINDOWS_EXCEPTIONS[exit_status]})"
    return f"exit status {exit_status:#x}" if exit_status > 255 else f"exit status {exit_status}"


def format_failure(result: ExecResult) -> str:
    """Return one line on result.failure, or "" if there is none."""
    template = result.failure.value[1] if result.failure else ""
    exit_status = format_exit_status(result.exit_status)
    return template.format(limits=result.limits, idle_timeout=get_idle_timeout(result.limits), exit_status=exit_status)


def format_stderr(result: ExecResult) -> str:
    """Return the most informative lines of stderr: the start of a Java stack trace, or else the last lines."""
    dropped = f"... (over {OUTPUT_LIMIT_MB} MB of earlier lines)" if result.is_stderr_truncated else ""
    earlier, marker, trace = result.stderr.rpartition(JAVA_EXCEPTION)
    if not marker:
        return join_lines(dropped, format_tail(result.stderr))
    return join_lines(
        dropped, format_omission(count_lines(earlier), "earlier"), format_head(marker + trace, TAIL_LINE_COUNT)
    )


def explain_failure(result: ExecResult) -> str:
    return join_lines(format_failure(result), format_stderr(result))
