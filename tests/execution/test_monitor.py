"""The boundaries of limits, on the pure functions."""

import pytest
from helpers import linux_only

from algospot_kit.execution.models import Limits, ResourceUsage, Verdict, classify_failure
from algospot_kit.execution.monitor import POLL_INTERVAL, ResourceMonitor


@pytest.mark.parametrize(
    ("usage", "exit_status", "verdict"),
    [
        (ResourceUsage(), 0, None),
        (ResourceUsage(cpu_time=3, peak_memory_mb=100, idle_time=7, output_size=64 << 20), 0, None),
        (ResourceUsage(cpu_time=3.001), 0, Verdict.TLE),
        (ResourceUsage(idle_time=7.001), 0, Verdict.TLE),
        (ResourceUsage(peak_memory_mb=100.001), 0, Verdict.MLE),
        (ResourceUsage(output_size=(64 << 20) + 1), 0, Verdict.OLE),
        (ResourceUsage(), 1, Verdict.RE),
        (ResourceUsage(cpu_time=4), -9, Verdict.TLE),
        (ResourceUsage(cpu_time=4, peak_memory_mb=101), -9, Verdict.MLE),
    ],
)
def test_classify_failure_at_limits(usage, exit_status, verdict):
    failure = classify_failure(usage, Limits(3, 100), exit_status)
    assert (failure and failure.verdict) == verdict


@pytest.mark.parametrize(
    ("get_sample", "is_idle"),
    [
        (lambda poll: ResourceUsage(0.1, 1), True),
        (lambda poll: ResourceUsage(None, None), True),
        (lambda poll: ResourceUsage(0.1, 1, is_runnable=True), False),
        (lambda poll: ResourceUsage(poll * POLL_INTERVAL // 0.2 / 64, 1), False),
    ],
    ids=["asleep", "not measured", "waiting for a core", "a coarse clock and a small share"],
)
def test_monitor_counts_only_stalls_as_idle(get_sample, is_idle, tmp_path):
    with open(tmp_path / "output", "wb") as output:
        monitor = ResourceMonitor(None, output, output, Limits(1))
        for poll in range(round(10 / POLL_INTERVAL)):
            monitor.record_sample(get_sample(poll))
    assert monitor.usage.idle_time == (pytest.approx(10, abs=0.3) if is_idle else 0)


@linux_only
@pytest.mark.parametrize(
    ("status", "memory_mb"), [(b"VmHWM:\t2048 kB\nVmRSS:\t1024 kB", 2), (b"VmRSS:\t 1024 kB", 1), (b"State: Z", 0)]
)
def test_parse_peak_memory_falls_back_to_rss(status, memory_mb):
    from algospot_kit.execution.procfs import parse_peak_memory_mb

    assert parse_peak_memory_mb(status) == memory_mb
