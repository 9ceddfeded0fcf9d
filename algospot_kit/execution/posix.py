"""Starting, measuring and killing a process on Linux and macOS."""

import ctypes
import math
import os
import shlex
import signal
import subprocess
import sys
from contextlib import suppress
lazy import resource

from algospot_kit.execution.models import Command, Limits, ResourceUsage, Streams
lazy from algospot_kit.execution import procfs

assert sys.platform != "win32"  # makes type checkers skip this module on Windows

HAS_SANITIZERS = True
SETS_STACK_OF_ANY_PROGRAM = True
ABORT_STATUS = -signal.SIGABRT
STACK_OVERFLOW_STATUSES = (-signal.SIGSEGV, -signal.SIGBUS)  # a bad pointer gives these too
TOOL_ENCODING = "utf-8"
IS_LINUX = sys.platform == "linux"
PR_SET_CHILD_SUBREAPER = 36
RSS_UNITS_PER_MB = 1 << 10 if IS_LINUX else 1 << 20

# The shell's own stdin and stdout are pipes to the judge. The judge's reach a program as 8 and 9, which sh can name.
INHERITED_DESCRIPTORS = {0: 8, 1: 9}
# The output file is not truncated, since ext4 would then write it to the disk when it is closed.
# The CPU limit here only ends a program whose judge was itself killed.
LAUNCHER = """
if [ "$1" ]; then exec <"$1"; else exec <&8; fi
if [ "$2" ]; then exec 1<>"$2"; else exec >&9; fi
exec 3<&- 8<&- 9>&-
ulimit -S -s "$3" 2>/dev/null || ulimit -S -s "$(ulimit -H -s)"
ulimit -t "$4" 2>/dev/null
shift 4
exec "$@"
"""
# Linux starts a child's peak memory at its parent's. So a small shell forks the program and exits, and the judge
# adopts the program. The program first waits for EOF on stdin, or the shell could reap it.
FORKING_LAUNCHER = "exec 3<&0; { read line <&3;" + LAUNCHER + "} & echo $!"

split_command = shlex.split
join_command = shlex.join


def get_linker_flags(stack_mb: int) -> list[str]:
    return ["-lm"]  # the launcher sets the stack size


def get_python_launcher(stack_mb: int) -> list[str]:
    return []  # the shell sets the stack size


def get_stack_size_mb(requested_mb: int) -> float:
    """Return the stack that LAUNCHER gives a program. It cannot exceed the hard limit, which is 64 MB on macOS."""
    _, hard_limit = resource.getrlimit(resource.RLIMIT_STACK)
    if hard_limit == resource.RLIM_INFINITY:
        return requested_mb
    return min(requested_mb, hard_limit / 2**20)


def get_cache_home() -> str:
    return os.path.expanduser("~/Library/Caches" if sys.platform == "darwin" else "~/.cache")


def enable_console_colors() -> None:
    """Do nothing, since POSIX terminals already interpret escape codes."""


def set_child_subreaper(is_enabled: bool) -> bool:
    """Set whether this process adopts orphaned descendants, and return whether the call succeeded."""
    return IS_LINUX and ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, int(is_enabled), 0, 0, 0) == 0


def list_own_children() -> list[int]:
    try:
        os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
    except ChildProcessError:  # the usual case, which avoids a scan of /proc
        return []
    return procfs.list_children(os.getpid())


class Process:
    def __init__(self, command: Command, streams: Streams, limits: Limits | None, is_adopted: bool) -> None:
        paths = [file.name if file else "" for file in streams[:2]]
        cpu_limit = math.ceil(limits.cpu_time) + 5 if limits else "unlimited"
        arguments = map(str, [*paths, command.stack_mb << 10, cpu_limit])
        inherited = [os.dup2(own, alias) for own, alias in INHERITED_DESCRIPTORS.items() if not paths[own]]
        self.shell = subprocess.Popen(
            ["/bin/sh", "-c", FORKING_LAUNCHER if is_adopted else LAUNCHER, "sh", *arguments, *command.argv],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=streams.stderr,
            cwd=command.working_directory,
            env=command.env,
            start_new_session=True,
            pass_fds=inherited,
        )
        assert self.shell.stdin and self.shell.stdout
        self.pid = self.shell.pid
        with self.shell.stdin, self.shell.stdout:  # closing stdin releases the program
            if is_adopted:
                self.pid = int(self.shell.stdout.read(64))
                self.shell.wait()
        self.group_ids = {self.shell.pid, self.pid}  # the second applies if the program starts its own session

    def measure_usage(self) -> ResourceUsage:
        if IS_LINUX:
            return procfs.measure_sessions(self.group_ids)
        with suppress(ValueError, OSError):
            clock, memory_kb, state = subprocess.getoutput(f"ps -o time= -o rss= -o state= -p {self.pid}").split()
            cpu_time = sum(float(part) * 60**index for index, part in enumerate(reversed(clock.split(":"))))
            return ResourceUsage(cpu_time, int(memory_kb) / 1024, state.startswith("R"))
        return ResourceUsage()

    def wait(self) -> tuple[int, ResourceUsage]:
        """Wait for the process to exit, and return its exit status and final usage."""
        _, wait_status, usage = os.wait4(self.pid, 0)
        self.shell.returncode = os.waitstatus_to_exitcode(wait_status)
        return self.shell.returncode, ResourceUsage(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / RSS_UNITS_PER_MB)

    def kill(self) -> None:
        for group_id in self.group_ids:
            with suppress(OSError):
                os.killpg(group_id, signal.SIGKILL)

    close = kill


class Supervisor:
    """Starts processes. On Linux it adopts their orphans, and kills those on close."""

    def __init__(self) -> None:
        self.is_subreaper = set_child_subreaper(True)
        # A process that came with the judge, such as a shell's tee, is not an orphan.
        self.own_sessions = {os.getsid(pid) for pid in [0, *list_own_children()]} if self.is_subreaper else set()

    def start_process(self, command: Command, streams: Streams, limits: Limits | None) -> Process:
        return Process(command, streams, limits, self.is_subreaper)

    def is_orphan(self, pid: int) -> bool:
        with suppress(ProcessLookupError):
            return os.getsid(pid) not in self.own_sessions
        return False

    def close(self) -> None:
        while self.is_subreaper and (orphans := list(filter(self.is_orphan, list_own_children()))):
            for pid in orphans:
                with suppress(ProcessLookupError, ChildProcessError):
                    os.kill(pid, signal.SIGKILL)
                    os.waitpid(pid, 0)
        set_child_subreaper(False)
