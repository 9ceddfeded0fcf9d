"""Timing whole processes with the judge's runner, and printing Markdown tables."""

import sys
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

from algospot_kit.execution.models import Command, Limits, explain_failure
from algospot_kit.execution.runner import Runner
from algospot_kit.paths import KIT_ROOT
from algospot_kit.problems.scripts import find_kit_scripts

LIMITS = Limits(600, 16000)
ROUND_COUNT = 7
MIN_ROUND_COUNT = 3
TIME_BUDGET = 10  # seconds for one comparison, once MIN_ROUND_COUNT rounds are done
TIE_RATIO = 1.15


class Timing(NamedTuple):
    times: list[float]  # seconds, for each round
    memory_mb: float
    output: bytes

    def __str__(self) -> str:
        return f"{median(self.times) * 1000:,.0f} ms, {self.memory_mb:.0f} MB"


class Benchmark(NamedTuple):
    runner: Runner
    seed: int

    def write_files(self, files: dict[str, str]) -> Path:
        """Return a new directory with these names and contents."""
        directory = self.runner.create_directory()
        for name, text in files.items():
            (directory / name).parent.mkdir(exist_ok=True)
            (directory / name).write_text(text)
        return directory

    def time_command(self, argv: list[str], input_text: str = "", use_wall_time: bool = False) -> Timing:
        input_data = input_text.encode()
        start = time.perf_counter()
        result = self.runner.run(Command(argv), input_data, LIMITS)
        elapsed = time.perf_counter() - start if use_wall_time else result.usage.cpu_time or 0
        if result.failure:
            sys.exit(f"{' '.join(argv)}: {explain_failure(result)}")
        return Timing([elapsed], result.usage.peak_memory_mb or 0, result.stdout)

    def time_interleaved(
        self,
        commands: Sequence[list[str]],
        input_text: str = "",
        use_wall_time: bool = False,
        round_count: int = ROUND_COUNT,
    ) -> list[Timing]:
        """Run every command once in each round, so that the machine's load affects all equally."""
        deadline = time.monotonic() + TIME_BUDGET
        timings = [self.time_command(argv, input_text, use_wall_time) for argv in commands]
        for round_index in range(1, round_count):
            if round_index >= MIN_ROUND_COUNT and time.monotonic() > deadline:
                break
            for argv, timing in zip(commands, timings, strict=True):
                timing.times.extend(self.time_command(argv, input_text, use_wall_time).times)
        return timings


def get_script_command(name: str, *arguments: str, python: str = sys.executable) -> list[str]:
    """Return the command for a script, such as lan, lan_dense or short/lan."""
    return [python, str(find_kit_scripts().get(name, KIT_ROOT / f"solutions/{name}.py")), *arguments]


def get_judge_command(*arguments: object) -> list[str]:
    return [sys.executable, str(KIT_ROOT / "judge.py"), *map(str, arguments)]


def format_speedup(timing: Timing, baseline: Timing) -> str:
    """Return the median of the rounds' ratios, or "tie" if it is small or the rounds disagree on which is faster."""
    ratios = sorted(baseline_time / own for own, baseline_time in zip(timing.times, baseline.times, strict=True))
    interquartile = ratios[len(ratios) // 4 : len(ratios) - len(ratios) // 4]
    is_tie = 1 / TIE_RATIO < median(ratios) < TIE_RATIO or interquartile[0] < 1 < interquartile[-1]
    return "tie" if is_tie else f"{median(ratios):.1f}x"


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_header(*cells: str) -> None:
    print()
    print_row(*cells)
    print_row(*["---"] * len(cells))
