"""The scripts in CPU time: beside baselines, on each interpreter, at start-up, and over sizes and input shapes."""

import os
import sys
from collections.abc import Callable
from itertools import batched
from random import Random
from statistics import median

from algospot_kit.execution import find_executable
from algospot_kit.grading.comparators import compare_outputs
from algospot_kit.paths import KIT_ROOT
from algospot_kit.problems.config import CompareOptions
from algospot_kit.problems.scripts import find_kit_scripts, list_fast_scripts

from .input_generators import (
    GRAPHS,
    POINTS,
    ROADS,
    WEIGHTS,
    generate_arctic,
    generate_clustering,
    generate_graph,
    generate_lan,
    generate_numb3rs,
    generate_obst,
    generate_uva10304,
    join_cases,
)
from .measure import Benchmark, Timing, format_speedup, get_script_command, print_header, print_row

type InputFactory = Callable[[Random], str]
MST = "mst_kruskal mst_prim"


def repeat_case(count: int, generate_case: Callable[..., str], *arguments: object) -> InputFactory:
    """Return a factory of inputs that have count cases."""
    join = "".join if generate_case is generate_uva10304 else join_cases
    return lambda rng: join([generate_case(rng, *arguments) for _ in range(count)])


INPUTS: dict[str, InputFactory] = {
    "50 full cases, dense": repeat_case(50, generate_numb3rs, "dense", 50, 100),
    "50 full cases, sparse": repeat_case(50, generate_numb3rs, "sparse", 50, 100),
    "V 1e5, E 2e5": lambda rng: generate_graph(rng, "random", 10**5, 2 * 10**5, lowest=1),
    "1 x V 1e4, E 1e5": repeat_case(1, generate_graph, "random", 10**4, 10**5),
    "1 x V 5e5, E 5e5": repeat_case(1, generate_graph, "random", 500000, 500000),
    "500 keys": repeat_case(1, generate_obst, "random", 500),
    "50 x 250 keys": repeat_case(50, generate_obst, "random", 250),
    "20 x 250 keys": repeat_case(20, generate_uva10304, 250),
    "50 x 500, 300 cables": repeat_case(50, generate_lan, "uniform", 500, 300),
    "50 x 100": repeat_case(50, generate_arctic, 100),
    "10 x 500 in clumps": repeat_case(10, generate_clustering, "clumps", 500, 10),
    "1e5 uniform": repeat_case(1, generate_clustering, "uniform", 10**5, 10),
    "1e5 in clumps": repeat_case(1, generate_clustering, "clumps", 10**5, 10),
}
BASELINE_ROWS = [
    ("numb3rs", "50 full cases, dense", "numb3rs_markov numpy"),
    (MST, "1 x V 1e4, E 1e5", "mst_kruskal_plain mst_prim_lazy scipy networkx"),
    (MST, "1 x V 5e5, E 5e5", "mst_kruskal_plain mst_prim_lazy scipy"),
    ("obst", "500 keys", "obst_cubic obst_knuth"),
    ("uva10304", "20 x 250 keys", "uva10304_cubic"),
    ("lan", "50 x 500, 300 cables", "lan_dense scipy"),
    ("arctic", "50 x 100", "arctic_bisect"),
    ("clustering", "10 x 500 in clumps", "clustering_merge fastcluster"),
    ("clustering", "1e5 uniform", "scipy"),
    ("clustering", "1e5 in clumps", "scipy"),
]
INTERPRETER_ROWS = [
    ("numb3rs short/numb3rs", "50 full cases, dense"),
    ("numb3rs short/numb3rs", "50 full cases, sparse"),
    ("lan short/lan", "50 x 500, 300 cables"),
    ("arctic short/arctic", "50 x 100"),
    ("uva10304 short/uva10304", "20 x 250 keys"),
    (f"{MST} short/spojmst short/cses1675", "V 1e5, E 2e5"),
    ("obst", "50 x 250 keys"),
    ("clustering", "1e5 uniform"),
]
GROWTH_ROWS: list[tuple[str, str, str, Callable[[int], InputFactory]]] = [
    ("numb3rs", "n 50, d 100", "n 500, d 1,000", lambda k: repeat_case(1, generate_numb3rs, "path", 50 * k, 100 * k)),
    (MST, "V 1e5, E 3e5", "V 1e6, E 3e6", lambda k: repeat_case(1, generate_graph, "random", 10**5 * k, 300000 * k)),
    ("obst", "1,000 random weights", "10,000", lambda k: repeat_case(1, generate_obst, "random", 1000 * k)),
    ("uva10304", "5 x 250", "5 x 2,500", lambda k: repeat_case(5, generate_uva10304, 250 * k)),
    ("lan", "10 x 500", "10 x 5,000", lambda k: repeat_case(10, generate_lan, "uniform", 500 * k, 300 * k)),
    ("arctic", "20 x 100", "20 x 1,000", lambda k: repeat_case(20, generate_arctic, 100 * k)),
    ("clustering", "5e4 points", "5e5 points", lambda k: repeat_case(1, generate_clustering, "uniform", 50000 * k, 9)),
]
# The first shape of each is the ordinary one.
SHAPE_ROWS: list[tuple[str, str, int, Callable[..., str], list[str], tuple[int, ...]]] = [
    ("numb3rs", "50 full cases", 50, generate_numb3rs, list(ROADS), (50, 100)),
    ("mst_kruskal", "V 1e5, E 2e5", 1, generate_graph, list(GRAPHS), (100000, 200000)),
    ("mst_prim", "V 1e5, E 2e5", 1, generate_graph, list(GRAPHS), (100000, 200000)),
    ("obst", "10,000 keys", 1, generate_obst, list(WEIGHTS), (10000,)),
    ("lan", "50 x 500", 50, generate_lan, list(POINTS), (500, 20)),
    ("clustering", "30,000, k = 2", 1, generate_clustering, list(POINTS), (30000, 2)),
]


def get_baseline_command(problem: str, name: str) -> list[str]:
    if name in find_kit_scripts():
        return get_script_command(name)
    return [sys.executable, str(KIT_ROOT / "bench/baselines.py"), f"solve_{problem}_{name}"]


def time_and_verify(benchmark: Benchmark, commands: list[list[str]], input_name: str) -> list[Timing]:
    """Time commands on one of INPUTS. Exit if their outputs differ."""
    timings = benchmark.time_interleaved(commands, INPUTS[input_name](Random(benchmark.seed)))
    for timing in timings:
        if compare_outputs(timing.output, timings[0].output, CompareOptions("auto", 1e-9)).first_mismatch:
            sys.exit(f"the programs disagree on {input_name}")
    return timings


def compare_interpreters(benchmark: Benchmark) -> None:
    python34 = find_executable("Python 3.4; set PYTHON34", os.environ.get("PYTHON34", "python3.4"))
    pythons = sys.executable, python34, find_executable("PyPy", "pypy3")
    print_header("Script", "Input", "Python 3.15", "Python 3.4", "PyPy")
    print_row("an empty script", "", *benchmark.time_interleaved([[python, "-c", "pass"] for python in pythons]))
    for script_list, input_name in INTERPRETER_ROWS:
        names = script_list.split()
        commands = [get_script_command(name, python=python) for name in names for python in pythons]
        timings = batched(time_and_verify(benchmark, commands, input_name), len(pythons), strict=True)
        for name, row in zip(names, timings, strict=True):
            print_row(name, input_name, *row)


def compare_baselines(benchmark: Benchmark) -> None:
    print_header("Script", "Input", "Time", "Speed-up over")
    for script_list, input_name, baseline_list in BASELINE_ROWS:
        names, baselines, problem = script_list.split(), baseline_list.split(), script_list.split("_")[0]
        commands = [*map(get_script_command, names), *(get_baseline_command(problem, name) for name in baselines)]
        timings = dict(zip(names + baselines, time_and_verify(benchmark, commands, input_name), strict=True))
        for name in names:
            speedups = (f"{baseline} {format_speedup(timings[name], timings[baseline])}" for baseline in baselines)
            print_row(name, input_name, timings[name], ", ".join(speedups))


def measure_shapes(benchmark: Benchmark) -> None:
    print_header("Script", "Size", "Ordinary shape", "Worst time, as a multiple", "Worst memory, as a multiple")
    for name, size, case_count, generate_case, shapes, arguments in SHAPE_ROWS:
        timings = {}
        for shape in shapes:
            input_text = repeat_case(case_count, generate_case, shape, *arguments)(Random(benchmark.seed))
            (timings[shape],) = benchmark.time_interleaved([get_script_command(name)], input_text, round_count=3)
        ordinary = timings[shapes[0]]
        time_ratio, slowest = max((median(timings[shape].times) / median(ordinary.times), shape) for shape in shapes)
        memory_ratio, largest = max((timings[shape].memory_mb / ordinary.memory_mb, shape) for shape in shapes)
        print_row(name, size, ordinary, f"{time_ratio:.1f} ({slowest})", f"{memory_ratio:.1f} ({largest})")


def measure_growth(benchmark: Benchmark) -> None:
    print_header("Script", "Usual size", "Plain", "--explain", "Ten times that", "Plain")
    for names, usual_size, large_size, get_factory in GROWTH_ROWS:
        usual_input, large_input = (get_factory(scale)(Random(benchmark.seed)) for scale in (1, 10))
        for name in names.split():
            command = get_script_command(name)
            usual_timings = benchmark.time_interleaved([command, [*command, "--explain"]], usual_input)
            large_timings = benchmark.time_interleaved([command], large_input, round_count=3)
            print_row(name, usual_size, *usual_timings, large_size, *large_timings)


def measure_startup(benchmark: Benchmark) -> None:
    names = [script.stem for script in list_fast_scripts()]
    empty_command = [sys.executable, str(benchmark.write_files({"empty.py": ""}) / "empty.py")]
    cells = []
    for name in names:
        sample = min(KIT_ROOT.glob(f"samples/{name.split('_')[0]}/*.in"), key=os.path.getsize).read_text()
        script, empty = benchmark.time_interleaved([get_script_command(name), empty_command], sample, round_count=40)
        cells.append(f"{median(a - b for a, b in zip(script.times, empty.times, strict=True)) * 1000:.1f} ms")
    print_header(*names)
    print_row(*cells)
