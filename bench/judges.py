"""The judge beside online-judge-tools, and the throughput of stress."""

import re
import subprocess
import sys
from pathlib import Path
from random import Random

from algospot_kit.problems.scripts import list_fast_scripts

from .measure import Benchmark, format_speedup, get_judge_command, print_header, print_row

OJ = "from onlinejudge_command import main; main.update_checking.run = lambda: True; main.main()"
ECHO = "#include <unistd.h>\nchar b[65536]; int main() { long n; while ((n = read(0, b, 65536)) > 0) write(1, b, n); }"


def compile_echo(benchmark: Benchmark) -> Path:
    """Return an executable that copies its input to its output."""
    echo = benchmark.runner.create_directory() / "echo"
    subprocess.run(["gcc", "-O2", "-w", "-x", "c", "-o", echo, "-"], input=ECHO, text=True, check=True)
    return echo


def generate_echo_cases(count: int, name_template: str = "{0}") -> dict[str, str]:
    return {name_template.format(i, i // 10) + suffix: f"{i}\n" for i in range(count) for suffix in (".in", ".out")}


def compare_judges(benchmark: Benchmark) -> None:
    echo, rng = str(compile_echo(benchmark)), Random(benchmark.seed)
    reals = [f"{rng.random():.9f}" for _ in range(10**6)]
    workloads = {
        "one case": generate_echo_cases(1),
        "200 tiny cases": generate_echo_cases(200),
        "a million floats that differ in the last digit": {
            "1.in": "1\n".join(reals) + "1\n",
            "1.out": "2\n".join(reals) + "2\n",
        },
    }
    print_header("Cases of a compiled program", "judge.py", "oj test -j 2", "Speed-up")
    for label, files in workloads.items():
        cases = str(benchmark.write_files(files))
        tolerance = ["-e", "1e-8"] if "floats" in label else []
        oj = [sys.executable, "-c", OJ, "test", "-j", "2", "-c", echo, "-d", cases, *tolerance]
        commands = [get_judge_command("--command", echo, "--cases", cases), oj]
        timing, baseline = benchmark.time_interleaved(commands, use_wall_time=True, round_count=15)
        print_row(label, timing, baseline, format_speedup(timing, baseline))


def measure_stress(benchmark: Benchmark) -> None:
    print_header("Script", "Distinct cases", "Sizes")
    for script in list_fast_scripts():
        summary = benchmark.time_command(get_judge_command("stress", script.stem, "--seed", benchmark.seed)).output
        case_count, sizes = re.findall(r"(\d+) distinct cases agreed, at sizes (.*) \(", summary.decode())[0]
        print_row(script.stem, f"{int(case_count):,}", sizes)
