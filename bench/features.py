"""Commands and exercises in wall time: at the usual size and at ten times that, and clustering beside SciPy."""

import json
import sys
from collections.abc import Iterator
from math import dist
from random import Random
from statistics import median
from typing import NamedTuple

from algospot_kit.paths import KIT_ROOT

from .input_generators import format_rows, generate_lan, generate_obst
from .judges import compile_echo, generate_echo_cases
from .measure import Benchmark, get_judge_command, get_script_command, print_header, print_row

JAVA_ECHO = "class Main { public static void main(String[] a) throws Exception { System.in.transferTo(System.out); } }"
SCIPY_LINKAGE = """import sys, numpy
from scipy.cluster.hierarchy import linkage
print(linkage(numpy.loadtxt(sys.stdin), "single")[-2, 2])"""
SOLVE = f"import sys; sys.path.insert(0, {str(KIT_ROOT)!r}); from algospot_kit.commands.solve import main; main()"


class Workload(NamedTuple):
    feature: str
    size: str
    argv: list[str]
    input_text: str = ""


def generate_points(rng: Random, count: int, dimension: int) -> list[list[float]]:
    return [[round(rng.gauss(), 6) for _ in range(dimension)] for _ in range(count)]


def generate_chain(rng: Random, state_count: int, absorbing_count: int = 0) -> str:
    """Return a dense transition matrix of fractions, whose first absorbing_count states are absorbing."""
    rows = [[int(i == j) for j in range(state_count)] for i in range(absorbing_count)]
    rows += [[rng.randint(1, 9) for _ in range(state_count)] for _ in range(absorbing_count, state_count)]
    return format_rows(*([f"{weight}/{sum(row)}" for weight in row] for row in rows))


def iter_judge_workloads(benchmark: Benchmark, scale: int) -> Iterator[Workload]:
    echo = compile_echo(benchmark)
    directory = benchmark.write_files({"Main.java": JAVA_ECHO, **generate_echo_cases(5 * scale)})
    yield Workload("Java, already built", f"{5 * scale} cases", get_judge_command(directory / "Main.java"))
    directory = benchmark.write_files(generate_echo_cases(100 * scale, "group{1}/{0}"))
    yield Workload("Subdirectories", f"{100 * scale:,} cases", get_judge_command(echo, "--cases", directory))
    sources = {f"problem{i}.py": "print(0)" for i in range(200 * scale)}
    directory = benchmark.write_files(sources | generate_echo_cases(len(sources), "problem{0}"))
    yield Workload("A flat directory", f"{len(sources):,} problems", get_judge_command(directory / "problem0.py"))
    source = "".join(f"def f{i}(x):\n    return sorted(x, key=abs)[{i}] + 1\n" for i in range(100 * scale))
    directory = benchmark.write_files({"a.py": source + "print(input())", **generate_echo_cases(3 * scale)})
    size = f"{200 * scale:,} lines, {3 * scale} cases"
    yield Workload("precheck", size, get_judge_command("precheck", directory / "a.py"))
    tests = [{"input": f"{i}\n", "output": f"{i}\n"} for i in range(3 * scale)]
    problems = {f".cph/{i}.py_{0:032}.prob": json.dumps({"tests": tests}) for i in range(350 * scale)}
    directory = benchmark.write_files({"0.py": "print(input())", **problems})
    size = f"{len(problems):,} problems, {len(tests)} cases"
    yield Workload("cph's cases", size, get_judge_command(directory / "0.py"))
    yield Workload("run", f"{scale} MB", get_judge_command("run", echo), "123456789\n" * 10**5 * scale)


def iter_exercise_workloads(rng: Random, scale: int) -> Iterator[Workload]:
    def create_workload(command_line: str, size: str, input_text: str) -> Workload:
        return Workload(command_line, size, get_script_command(*command_line.split()), input_text)

    n = 100 * scale
    points = generate_points(rng, n, 4)
    point_table = format_rows(*points)
    distance_table = format_rows(*([round(dist(a, b), 6) for b in points] for a in points))
    edge_list = format_rows(*((f"v{i % n}", f"v{rng.randrange(n)}", rng.random()) for i in range(50 * n)))
    yield create_workload("clustering_merge --points --linkage average", f"{n:,} objects", point_table)
    yield create_workload("clustering_merge --points --linkage ward", f"{n:,} objects", point_table)
    yield create_workload("clustering_merge --table", f"{n:,} objects", distance_table)
    yield create_workload("mst_kruskal_plain --edges", f"{50 * n:,} edges", edge_list)
    yield create_workload("mst_prim_eager --edges --explain", f"{50 * n:,} edges", edge_list)
    key_table = format_rows(*((f"key{i}", rng.randint(1, 99)) for i in range(30 * scale)))
    yield create_workload("obst_cubic --table", f"{30 * scale} keys", key_table)
    tree = get_script_command("obst_cubic", "--table", "--tree", *(f"key{i}" for i in range(30 * scale)))
    yield Workload("obst_cubic --table --tree", f"{30 * scale} keys", tree, key_table)
    many_keys = format_rows(*((f"key{i}", rng.randint(1, 99)) for i in range(n)))
    yield create_workload("obst_knuth --table", f"{n:,} keys", many_keys)
    key_count = 7 if scale == 1 else 9  # 429 and 4,862 trees
    few_keys = format_rows(*((f"key{i}", rng.randint(1, 99)) for i in range(key_count)))
    yield create_workload("obst_cubic --table --all-trees", f"{key_count} keys", few_keys)
    chain, size = generate_chain(rng, 30 * scale, absorbing_count=2), f"{30 * scale} states"
    yield create_workload("markov_stationary", size, generate_chain(rng, 30 * scale))
    yield create_workload("markov_absorption", size, chain)
    yield create_workload("numb3rs_markov --table --days 100", size, chain)
    yield create_workload("markov_stationary --exact", f"{3 * scale} states", generate_chain(rng, 3 * scale))
    large_table = format_rows(*generate_points(rng, 10 * n, 4))
    solve = [sys.executable, "-c", SOLVE, "clustering_merge", "--points", "-k", "3"]
    yield Workload("algospot-solve clustering_merge --points", f"{10 * n:,} objects", solve, large_table)
    draw = [sys.executable, str(KIT_ROOT / "tools/draw.py")]
    yield Workload("draw.py lan", f"{5 * n:,} points", [*draw, "lan"], "1\n" + generate_lan(rng, "clumps", 5 * n, 9))
    yield Workload("draw.py dendrogram", f"{n:,} objects", [*draw, "dendrogram", "--points"], point_table)
    plane_table = format_rows(*([f"p{i}", *point[:2]] for i, point in enumerate(points)))
    plane = [*draw, "clustering", "--points", "-k", "3"]
    yield Workload("draw.py clustering --points", f"{n:,} points", plane, plane_table)
    keys = "1\n" + generate_obst(rng, "random", 20 * scale)
    yield Workload("draw.py obst", f"{20 * scale} keys", [*draw, "obst"], keys)


def measure_features(benchmark: Benchmark) -> None:
    print_header("Feature", "Usual size", "Time", "Ten times that", "Time")
    workloads_by_scale = (
        [*iter_judge_workloads(benchmark, scale), *iter_exercise_workloads(Random(benchmark.seed), scale)]
        for scale in (1, 10)
    )
    for workloads in zip(*workloads_by_scale, strict=True):
        cells: list[object] = [workloads[0].feature]
        for _, size, argv, input_text in workloads:
            cells += size, *benchmark.time_interleaved([argv], input_text, use_wall_time=True, round_count=3)
        print_row(*cells)


def compare_linkage(benchmark: Benchmark) -> None:
    print_header("Points x coordinates", "clustering_merge", "SciPy", "Share of SciPy's time")
    commands = [get_script_command("clustering_merge", "--points", "-k", "3"), [sys.executable, "-c", SCIPY_LINKAGE]]
    for count, dimension in (1000, 4), (1000, 300), (7000, 5):
        input_text = format_rows(*generate_points(Random(benchmark.seed), count, dimension))
        timing, baseline = benchmark.time_interleaved(commands, input_text, use_wall_time=True)
        if abs(float(timing.output.split()[0]) - float(baseline.output)) > 1e-8:
            sys.exit(f"the programs disagree on {count} x {dimension}")
        share = median(timing.times) / median(baseline.times)
        print_row(f"{count:,} x {dimension}", timing, baseline, f"{share:.2f}")
