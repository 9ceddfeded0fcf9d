"""Measuring a running process, and killing it at a limit."""

import os
from typing import IO

from algospot_kit.execution.host import system
from algospot_kit.execution.models import OUTPUT_LIMIT_MB, Limits, ResourceUsage, classify_failure

POLL_INTERVAL = 0.025  # seconds; on Linux, a poll scans /proc for about 1 ms
STALL_GRACE_PERIOD = 0.25  # seconds; CPU clocks are coarse, so a shorter stall may hide progress


def get_file_size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def get_maximum(old: float | None, new: float | None) -> float | None:
    return old if new is None else max(old or 0, new)


class ResourceMonitor:
    """Accumulates one process's usage. Idle time is counted in polls, so a stalled judge adds none."""

    def __init__(self, process: system.Process, stdout: IO[bytes], stderr: IO[bytes], limits: Limits) -> None:
        self.process = process
        self.stdout = stdout
        self.stderr = stderr
        self.limits = limits
        self.usage = ResourceUsage()
        self.stall_time = 0.0
        self.is_stderr_truncated = False

    def record_sample(self, sample: ResourceUsage) -> None:
        has_progressed = sample.is_runnable or (sample.cpu_time or 0) > (self.usage.cpu_time or 0)
        self.stall_time = 0 if has_progressed else self.stall_time + POLL_INTERVAL
        self.usage = ResourceUsage(
            cpu_time=get_maximum(self.usage.cpu_time, sample.cpu_time),
            peak_memory_mb=get_maximum(self.usage.peak_memory_mb, sample.peak_memory_mb),
            idle_time=self.usage.idle_time + (POLL_INTERVAL if self.stall_time > STALL_GRACE_PERIOD else 0),
            output_size=get_file_size(self.stdout),
        )

    def enforce_limits(self, is_cancelled: bool) -> None:
        self.record_sample(self.process.measure_usage())
        if is_cancelled or classify_failure(self.usage, self.limits):
            self.process.kill()
        if get_file_size(self.stderr) > OUTPUT_LIMIT_MB << 20:
            # The child shares this file offset on every platform. Append mode is not honored on Windows.
            self.stderr.seek(0)
            self.stderr.truncate(0)
            self.is_stderr_truncated = True
