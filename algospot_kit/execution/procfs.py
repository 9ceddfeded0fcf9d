"""Reading Linux's /proc. Any process may exit while it is being read."""

import os
import re
import sys
from contextlib import suppress

from algospot_kit.execution.models import ResourceUsage
from algospot_kit.paths import read_bytes_or_empty

assert sys.platform != "win32"  # makes type checkers skip this module on Windows

# Fields of a stat file, counted from after the command name.
STATE_FIELD = slice(0, 1)
PARENT_FIELD = slice(1, 2)
CPU_TICK_FIELDS = slice(11, 15)  # user and system time, of the process and of its reaped children
RUNNABLE_STATES = ([b"R"], [b"D"])  # running or waiting for a core, and waiting for the disk


def read_stat(task: int | str) -> list[bytes]:
    """Return the fields of a stat file, or [] if the task has exited."""
    return read_bytes_or_empty(f"/proc/{task}/stat").rpartition(b")")[2].split()


def list_pids() -> list[int]:
    return [int(name) for name in os.listdir("/proc") if name.isdigit()]


def list_children(parent_pid: int) -> list[int]:
    return [pid for pid in list_pids() if read_stat(pid)[PARENT_FIELD] == [b"%d" % parent_pid]]


def parse_peak_memory_mb(status: bytes) -> float:
    """Parse a status file. Some kernels report only the current size, and a zombie has neither."""
    return max(map(int, re.findall(rb"Vm(?:HWM|RSS):\s*(\d+)", status)), default=0) / 1024


def measure_sessions(session_ids: set[int]) -> ResourceUsage:
    """Return the combined usage of all processes in session_ids."""
    ticks, peak_memory_mb, is_runnable = 0, 0.0, False
    for pid in list_pids():
        with suppress(OSError):
            if os.getsid(pid) in session_ids:
                ticks += sum(map(int, read_stat(pid)[CPU_TICK_FIELDS]))
                peak_memory_mb = max(peak_memory_mb, parse_peak_memory_mb(read_bytes_or_empty(f"/proc/{pid}/status")))
                states = (read_stat(f"{pid}/task/{tid}")[STATE_FIELD] for tid in os.listdir(f"/proc/{pid}/task"))
                is_runnable = is_runnable or any(state in RUNNABLE_STATES for state in states)
    return ResourceUsage(ticks / os.sysconf("SC_CLK_TCK"), peak_memory_mb, is_runnable)
