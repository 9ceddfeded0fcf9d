"""NUMB3RS in the judge's format."""

import sys
from collections.abc import Callable, Iterable, Iterator
lazy import threading

from .flags import CHAIN_FORMS, Forms, parse_options
from .streams import print_lines
from .tokens import TokenReader, solve_cases
from .tracing import is_explaining, trace_matrix, tracer
lazy from . import chains

type Roads = list[list[int]]  # the villages that each village leads to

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


def run_numb3rs(
    solve_numb3rs: Callable[[Roads, int, int, list[int]], list[float]],
    explain: str,
    table_functions: tuple[chains.VectorComputer, chains.PowerComputer] | None = None,
) -> None:
    """solve_numb3rs(roads, prison, days, targets) answers a case. table_functions are those of chains.solve_days."""

    def solve_case(roads: Roads, prison: int, days: int, targets: list[int]) -> Iterator[str]:
        case = roads, prison, days, targets
        if days < MAX_DAYS_ON_MAIN_STACK:
            probabilities = solve_numb3rs(*case)
        else:
            probabilities = call_on_large_stack(lambda: solve_numb3rs(*case))
        yield " ".join(f"{p:.10f}" for p in probabilities)

    def generate_lines() -> Iterable[object]:
        if table_functions and sys.argv[1:]:
            forms: Forms = {**CHAIN_FORMS, "table": (*CHAIN_FORMS["table"], "exact")}
            options = parse_options(f"{NUMB3RS_FORMAT}\n{chains.DAYS_FORMAT}", forms, explain)
        else:
            options = parse_options(NUMB3RS_FORMAT, explain=explain)
        if table_functions and options.form == "table":
            return chains.solve_days(options, *table_functions)
        tracer.reset(options.explain)
        return solve_cases(options, "solutions/numb3rs.py", read_case, solve_case)

    print_lines(generate_lines)


def read_case(reader: TokenReader) -> tuple[Roads, int, int, list[int]]:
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
