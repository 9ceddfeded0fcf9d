"""The judge beside what a contestant does by hand: editing C++ and Java, and a shell loop in place of stress."""

import os
import re
import shlex
import subprocess
import sys
import time
from itertools import count
from pathlib import Path
from statistics import median
from typing import NamedTuple

from .measure import ROUND_COUNT, Benchmark, get_judge_command, print_header, print_row

HEADERS = {
    "ordinary headers": "#include <algorithm>\n#include <iostream>\n#include <set>\n#include <string>\n",
    "`bits/stdc++.h`": "#include <bits/stdc++.h>\n",
}
SOLUTION = """using namespace std;
int main() {
    int n, x;
    set<int> seen;
    for (cin >> n; n-- && cin >> x;) seen.insert(x);
    EDIT
    cout << seen.size() << "\\n";
}
"""
EDITS = {
    "A correct edit": ("seen.erase({});", "AC"),
    "No edit": ("", "AC"),
    "A wrong answer": ("seen.insert({});", "WA"),
    "A missing semicolon": ("seen.erase({})", "CE"),
}
JAVA_SOLUTION = """import java.util.*;
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Set<Integer> seen = new HashSet<>();
        for (int n = in.nextInt(); n > 0; n--) seen.add(in.nextInt());
        EDIT
        System.out.println(seen.size());
    }
}
"""
JAVA_EDITS = {
    "A correct edit": ("seen.remove({});", "AC"),
    "No edit": ("", "AC"),
    "A wrong answer": ("seen.add({});", "WA"),
    "A missing semicolon": ("seen.remove({})", "CE"),
}
GENERATOR = """import random, sys
seed, n = map(int, sys.argv[1:])
random.seed(seed)
print(n)
print(*(random.randrange(99) for _ in range(n)))
"""
BRUTE_FORCE = "input()\nprint(len(set(input().split())))\n"
COMPILE = "${CXX:-g++} -O2 -std=gnu++17 main.cpp -o main"
COLD_EDIT_COUNT = 10
LOOP_CASE_COUNT = 400


class Project(NamedTuple):
    file_name: str
    template: str  # with EDIT in place of one statement
    edits: dict[str, tuple[str, str]]
    manual_command: str


def time_first_line(argv: list[str], directory: Path, verdict: str = "") -> tuple[float, float]:
    """Return the seconds until the first line of output, which must start with verdict, and until the exit."""
    start = time.perf_counter()
    with subprocess.Popen(argv, cwd=directory, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        assert process.stdout
        first_line, first_line_time = process.stdout.readline(), time.perf_counter()
        process.stdout.read()
    assert first_line.startswith(verdict), first_line
    return first_line_time - start, time.perf_counter() - start


def compare_edit_rounds(benchmark: Benchmark) -> None:
    print_header("Program", "Round", "By hand", "To the verdict", "To the end")
    for name, headers in HEADERS.items():
        project = Project("main.cpp", headers + SOLUTION, EDITS, f"{COMPILE} && ./main < 1.in")
        print_rounds(benchmark, f"C++, {name}", project)
    print_rounds(
        benchmark, "Java", Project("Main.java", JAVA_SOLUTION, JAVA_EDITS, "javac Main.java && java Main < 1.in")
    )


def print_rounds(benchmark: Benchmark, name: str, project: Project) -> None:
    directory = benchmark.write_files({"1.in": "4\n5 7 5 1\n", "1.out": "3\n"})
    edit_numbers = count(1000)

    def time_round(edit: str, verdict: str) -> tuple[float, float, float]:
        """Return the seconds by hand, until the judge's verdict, and until its exit."""
        (directory / project.file_name).write_text(project.template.replace("EDIT", edit.format(next(edit_numbers))))
        _, baseline = time_first_line(["sh", "-c", project.manual_command], directory)
        return baseline, *time_first_line(get_judge_command(project.file_name), directory, verdict)

    os.environ["XDG_CACHE_HOME"] = str(benchmark.runner.create_directory())
    cold_rounds = [time_round(*project.edits["A correct edit"]) for _ in range(COLD_EDIT_COUNT)]
    baseline, _, total_time = map(sum, zip(*cold_rounds, strict=True))
    label = f"{COLD_EDIT_COUNT} edits from an empty cache"
    print_row(name, label, f"{baseline * 1000:,.0f} ms", "", f"{total_time / baseline:.2f}")
    for label, edit in project.edits.items():
        timings = [time_round(*edit) for _ in range(ROUND_COUNT + 2)][2:]  # the first two fill the cache
        ratios = [f"{median(timing[part] / timing[0] for timing in timings):.2f}" for part in (1, 2)]
        print_row(name, label, f"{median(timing[0] for timing in timings) * 1000:,.0f} ms", *ratios)


def compare_shell_loop(benchmark: Benchmark) -> None:
    files = {
        "main.cpp": HEADERS["ordinary headers"] + SOLUTION.replace("EDIT", ""),
        "gen.py": GENERATOR,
        "brute.py": BRUTE_FORCE,
    }
    directory, python = benchmark.write_files(files), shlex.quote(sys.executable)
    subprocess.run(COMPILE, shell=True, cwd=directory, check=True)
    loop_body = f"{python} gen.py $i 9 > in && ./main < in > a && {python} brute.py < in > b && cmp a b"
    script = f"for i in $(seq {LOOP_CASE_COUNT}); do {loop_body} || exit; done; echo agreed"
    baseline = 10 * LOOP_CASE_COUNT / time_first_line(["sh", "-c", script], directory, "agreed")[1]
    stress = get_judge_command("stress", "main.cpp", "-g", "gen.py", "-r", "brute.py", "--seed", benchmark.seed)
    summary = subprocess.run(stress, cwd=directory, capture_output=True, text=True, check=True).stdout
    case_count = int(re.findall(r"(\d+) distinct", summary)[0])
    print_header("Cases in 10 s, with one in an input", "A shell loop", "stress", "Speed-up")
    print_row(
        "C++, with a Python generator and reference",
        f"{baseline:,.0f}",
        f"{case_count:,}",
        f"{case_count / baseline:.1f}x",
    )
