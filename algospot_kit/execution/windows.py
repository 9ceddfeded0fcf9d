"""Starting, measuring and killing a process on Windows, where a job object holds all its descendants."""

import ctypes
import os
import shlex
import subprocess
import sys
from ctypes import Structure, byref, c_int64, c_size_t, c_uint32, c_void_p, sizeof

from algospot_kit.execution.models import Command, Limits, ResourceUsage, Streams

assert sys.platform == "win32"  # makes type checkers skip this module elsewhere

HAS_SANITIZERS = False  # MinGW has none
SETS_STACK_OF_ANY_PROGRAM = False  # an executable has the size that it was linked with
ABORT_STATUS = 3
STACK_OVERFLOW_STATUSES = (0xC00000FD,)
MAX_STACK_MB = 255  # the most that threading.stack_size accepts
TOOL_ENCODING = "mbcs"  # of the paths that MinGW prints
CREATE_SUSPENDED = 0x4
JOB_DIE_ON_UNHANDLED_EXCEPTION = 0x400  # no crash dialog
JOB_KILL_ON_CLOSE = 0x2000
PROCESS_ALL_ACCESS = 0x1F0FFF
PROCESS_QUERY_AND_READ = 0x410
TICKS_PER_SECOND = 10**7
WAIT_INTERVAL_MS = 100  # Python handles Ctrl-C only between two waits

kernel32 = ctypes.WinDLL("kernel32")  # a private handle, so these return types affect no other code
kernel32.CreateJobObjectW.restype = c_void_p
kernel32.OpenProcess.restype = c_void_p

join_command = subprocess.list2cmdline


class JobAccounting(Structure):
    INFORMATION_CLASS = 1  # JobObjectBasicAccountingInformation
    _fields_ = (
        ("user_ticks", c_int64),
        ("kernel_ticks", c_int64),
        ("period_ticks", c_int64 * 2),
        ("page_fault_count", c_uint32),
        ("process_counts", c_uint32 * 3),
    )


class JobProcessList(Structure):
    INFORMATION_CLASS = 3  # JobObjectBasicProcessIdList
    _fields_ = (("assigned_count", c_uint32), ("listed_count", c_uint32), ("pids", c_size_t * 64))


class JobLimits(Structure):
    INFORMATION_CLASS = 9  # JobObjectExtendedLimitInformation
    _fields_ = (
        ("time_limits", c_int64 * 2),
        ("flags", c_uint32),
        ("working_set_limits", c_size_t * 2),
        ("process_limit", c_uint32),
        ("affinity", c_size_t),
        ("priorities", c_uint32 * 2),
        ("io_counters", c_int64 * 6),
        ("memory_limits_and_peaks", c_size_t * 4),
    )


class MemoryCounters(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("page_fault_count", c_uint32),
        ("peak_working_set", c_size_t),
        ("other_sizes", c_size_t * 7),
    )


def split_command(command_line: str) -> list[str]:
    return shlex.split(command_line.replace("\\", "\\\\"))


def get_stack_size_mb(requested_mb: int) -> int:
    """Return the stack of a program that the judge builds."""
    return min(requested_mb, MAX_STACK_MB)


def get_linker_flags(stack_mb: int) -> list[str]:
    # Without -static, another program's libstdc++ on the PATH can keep this one from starting.
    return ["-static", f"-Wl,--stack,{get_stack_size_mb(stack_mb) << 20}"]


def get_python_launcher(stack_mb: int) -> list[str]:
    """Return the arguments that go between the interpreter and the script."""
    return [os.path.join(os.path.dirname(__file__), "python_launcher.py"), str(get_stack_size_mb(stack_mb))]


def get_cache_home() -> str:
    return os.environ.get("LOCALAPPDATA") or os.path.expanduser("~/AppData/Local")


def enable_console_colors() -> None:
    if sys.stdout.isatty():
        os.system("")  # leaves the console in the mode that interprets escape codes


def get_peak_memory_mb(process_handle: c_void_p) -> float:
    counters = MemoryCounters()
    kernel32.K32GetProcessMemoryInfo(process_handle, byref(counters), sizeof(counters))
    return int(counters.peak_working_set) / (1 << 20)


class Process:
    def __init__(self, command: Command, streams: Streams) -> None:
        self.job = c_void_p(kernel32.CreateJobObjectW(None, None))
        limits = JobLimits(flags=JOB_KILL_ON_CLOSE | JOB_DIE_ON_UNHANDLED_EXCEPTION)
        kernel32.SetInformationJobObject(self.job, limits.INFORMATION_CLASS, byref(limits), sizeof(limits))
        self.child = subprocess.Popen(
            command.argv,
            stdin=streams.stdin or sys.stdin,
            stdout=streams.stdout or sys.stdout,
            stderr=streams.stderr or sys.stderr,
            cwd=command.working_directory,
            env=command.env,
            creationflags=CREATE_SUSPENDED,
        )
        self.handle = c_void_p(kernel32.OpenProcess(PROCESS_ALL_ACCESS, False, self.child.pid))
        if not kernel32.AssignProcessToJobObject(self.job, self.handle):
            self.child.kill()
            raise ctypes.WinError()
        ctypes.WinDLL("ntdll").NtResumeProcess(self.handle)

    def measure_usage(self) -> ResourceUsage:
        accounting, processes = JobAccounting(), JobProcessList()
        for record in accounting, processes:
            kernel32.QueryInformationJobObject(self.job, record.INFORMATION_CLASS, byref(record), sizeof(record), None)
        peak_memory_mb = get_peak_memory_mb(self.handle)
        for pid in processes.pids[: processes.listed_count]:
            handle = c_void_p(kernel32.OpenProcess(PROCESS_QUERY_AND_READ, False, pid))
            peak_memory_mb = max(peak_memory_mb, get_peak_memory_mb(handle))
            kernel32.CloseHandle(handle)
        has_accounting = accounting.page_fault_count > 0  # Wine has none
        cpu_time = (accounting.user_ticks + accounting.kernel_ticks) / TICKS_PER_SECOND
        return ResourceUsage(cpu_time if has_accounting else None, peak_memory_mb or None)

    def wait(self) -> tuple[int, ResourceUsage]:
        """Wait for the process to exit, and return its exit status and final usage."""
        while self.child.poll() is None:
            kernel32.WaitForSingleObject(self.handle, WAIT_INTERVAL_MS)
        return self.child.returncode, self.measure_usage()

    def kill(self) -> None:
        kernel32.TerminateJobObject(self.job, 1)

    def close(self) -> None:
        self.kill()
        kernel32.CloseHandle(self.handle)
        kernel32.CloseHandle(self.job)


class Supervisor:
    """Starts processes."""

    def start_process(self, command: Command, streams: Streams, limits: Limits | None) -> Process:
        return Process(command, streams)

    def close(self) -> None:
        """Do nothing, since no process can leave its job object."""
