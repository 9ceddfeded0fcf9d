"""NUMB3RS in the judge's format."""

import sys
from collections.abc import Callable, Iterator
lazy import threading

from .flags import CHAIN_FORMS, Forms, Options, parse_options
from .input_forms import iter_cases
from .progress import progress_display
from .streams import print_lines
from .tokens import TokenReader, read_cases
from .tracing import is_explaining, take_steps, trace_matrix, tracer
lazy from . import chains
lazy from .tables.transitions import Chain

type Roads = list[list[int]]  # the villages that each village leads to
type Case = tuple[Roads, int, int, list[int]]  # with the prison, the days and the targets

MAX_DAYS = 100_000
MAX_DAYS_ON_MAIN_STACK = 500
NUMB3RS_FORMAT = """\
Input: the number of cases. A case is "n d p" (villages, days, and the prison's village, from 0), an n by n matrix of
0 and 1 whose row i has the roads out of i, then t, and t villages. Output: the probability of each of those villages
after d days. This example gives 0.5000000000:

  1
  3 2 1
  0 1 1
  1 0 0
  1 0 0
  1
  2
"""
DAYS_FORMAT = """\
With --table --days D, the input is a square table. A row has the probabilities of going from its state to each state:

        sun  rain
  sun   0.9  0.1
  rain  1/2  1/2
"""


def run_numb3rs(
    solve_numb3rs: Callable[[Roads, int, int, list[int]], list[float]],
    explain: str,
    table_functions: tuple[chains.VectorComputer, chains.PowerComputer] | None = None,
) -> None:
    """solve_numb3rs(roads, prison, days, targets) answers a case. table_functions are those of chains.solve_days."""

    def solve_case(case: Case) -> str:
        _, _, days, _ = case
        if days < MAX_DAYS_ON_MAIN_STACK:
            probabilities = solve_numb3rs(*case)
        else:
            probabilities = call_on_large_stack(lambda: solve_numb3rs(*case))
        return " ".join(f"{p:.10f}" for p in probabilities)

    def generate_lines() -> Iterator[str]:
        forms: Forms = {"tokens": ()}
        input_format = NUMB3RS_FORMAT
        if table_functions:
            forms["table"] = (*CHAIN_FORMS["table"], "exact")
            input_format += f"\n{DAYS_FORMAT}"
        options = parse_options(input_format, forms, explain)
        tracer.reset(options.explain)
        for case in iter_cases(options, forms, read_chains):
            if len(case) == 4:
                progress_display.faster_script = "solutions/numb3rs.py"
                yield solve_case(case)
            elif table_functions:
                yield from chains.solve_days(options, case, *table_functions)
            yield from take_steps()

    print_lines(generate_lines)


def read_chains(options: Options) -> Iterator[Case | Chain]:
    if options.form == "tokens":
        yield from read_cases(options, read_case)
    else:
        yield chains.read_chain(options, chains.MAX_STATES if options.start else chains.MAX_STATES_IF_CUBIC)


def read_case(reader: TokenReader) -> Case:
    n = reader.read_int("the number of villages", 1, 2000)
    days = reader.read_int("the number of days", 0, MAX_DAYS)
    prison = reader.read_int("the prison's village", 0, n - 1)
    roads = [[j for j in range(n) if reader.read_value("0 or 1 for a road", ["0", "1"].index)] for _ in range(n)]
    query_count = reader.read_int("the number of queries", 0, 10**6)
    return roads, prison, days, reader.read_numbers(query_count, "a village", 0, n - 1)


def call_on_large_stack(function: Callable[[], list[float]]) -> list[float]:
    """Call function in a thread whose stack allows one level of recursion for each day."""
    results = []
    sys.setrecursionlimit(2 * MAX_DAYS)
    threading.stack_size(250 << 20)
    thread = threading.Thread(target=lambda: results.append(function()), daemon=True)
    thread.start()
    thread.join()
    return results[0]


def trace_memo(title: str, memo: dict[tuple[int, int], float], n: int, days: int) -> None:
    if is_explaining():
        rows = [[memo.get((village, day)) for village in range(n)] for day in range(days + 1)]
        trace_matrix(title, rows, is_by_day=True)
