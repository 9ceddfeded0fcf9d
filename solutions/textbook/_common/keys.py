"""Optimal search trees. Weights are exact numbers, so rounding never decides a tie."""

import sys
from collections.abc import Callable, Iterable, Iterator
from math import lcm
lazy from decimal import Decimal
lazy from fractions import Fraction
lazy from typing import Any

from .flags import TABLE_FLAGS, get_input_form, options, parse_options
from .streams import print_lines
from .tokens import TokenReader, check_plain_number, solve_cases
from .tracing import format_table, is_explaining, steps, take_steps, trace
lazy from .key_order import check_key_order
lazy from .tables.key_weights import read_key_weights

MAX_DIGITS = 400
MAX_TABLE_KEYS = 1000
OBST_FORMAT = """\
Input: the number of cases. A case is n, then the weights of the n keys in order: counts, decimals or fractions.
With --gaps, the n + 1 weights of the misses follow. Output: the minimum cost, where the root costs 1.
With --gaps, this example (CLRS, figure 15.9) gives 2.7500000000:

  1
  5
  0.15 0.10 0.05 0.10 0.20
  0.05 0.10 0.05 0.05 0.05 0.10

With --table, each line has one key and its weight, in any order, as in "THE 15568". It also prints the tree.
"""
UVA_FORMAT = """\
Input: one case on each line, to the end of the file: n, then the frequencies of n keys. Output: the minimum cost,
where the root costs 0. This example gives 50:

  3 34 8 50
"""

type TreeFinder = Callable[[list[Any], list[Any]], tuple[list[list[Any]], list[list[int]]]]

key_names: list[str] = []


def run_uva10304(compute_cost: Callable[[list[int]], int]) -> None:
    def read_case(reader: TokenReader) -> Any:
        return [reader.read_numbers(reader.read_int("the number of keys", 1, 2500), "a frequency", 0, 10**9)]

    parse_options(UVA_FORMAT)
    print_lines(lambda: solve_cases(read_case, compute_cost, count_cases=lambda reader: None))


def run_obst(find_optimal_tree: TreeFinder, explain: str) -> None:
    """find_optimal_tree(p, q) returns the tables of costs and of roots."""

    def solve_case(p: list[Any], q: list[Any]) -> object:
        cost, root = solve_tree(find_optimal_tree, p, q)
        if is_explaining():
            trace("The tree, on its side")
            steps.extend(format_tree(root, 1, len(p), "    "))
        return cost if all(isinstance(weight, int) for weight in p + q) else format_ten_decimals(cost)

    def solve_table() -> Iterator[str]:
        key_names[:], weights = read_key_weights(MAX_TABLE_KEYS)
        cost, root = solve_tree(find_optimal_tree, weights, [0] * (len(weights) + 1))
        yield format_weight(cost)
        yield from format_tree(root, 1, len(weights), "")
        yield from take_steps()

    def generate_lines() -> Iterable[object]:
        if get_obst_form() == "table":
            return solve_table()
        key_names[:] = options.get("keys", [])
        if key_names and "keep_order" not in options:
            check_key_order(key_names)
        return solve_cases(read_weights, solve_case)

    parse_options(OBST_FORMAT, explain, [*TABLE_FLAGS, "--columns", "--keys", "--keep-order", "--gaps"])
    print_lines(generate_lines)


def get_obst_form() -> str:
    return get_input_form(tokens="keys gaps", table="header columns")


def solve_tree(find_optimal_tree: TreeFinder, p: list[Any], q: list[Any]) -> tuple[Any, list[list[int]]]:
    """Return the cost and the table of roots. Fractions are slow, so without --explain the weights become integers."""
    sys.setrecursionlimit(len(p) + 1000)  # for format_tree
    if not is_explaining():
        unit = lcm(*(weight.denominator for weight in p + q))
        cost, root = find_optimal_tree([int(weight * unit) for weight in p], [int(weight * unit) for weight in q])
        return Fraction(cost[1][len(p)], unit), root
    cost, root = find_optimal_tree(p, q)
    costs = get_upper_triangle([list(map(format_weight, row)) for row in cost], 0 if "gaps" in options else 1)
    tables = format_table("A: the minimum cost of keys i to j", costs)
    steps[:0] = tables + format_table("R: their best root", get_upper_triangle(root, 1))
    return cost[1][len(p)], root


def read_weights(reader: TokenReader) -> tuple[list[Any], list[Any]]:
    n = reader.read_int("the number of keys", 0, 10000)
    if key_names and len(key_names) != n:
        raise reader.create_error(f"{len(key_names)} keys, as --keys names", reader.index - 1)
    expected = f"a weight of 0 or more, with at most {MAX_DIGITS} digits on each side of its point or bar"
    weights = [reader.read_value(expected, parse_exact_weight) for _ in range(2 * n + 1 if "gaps" in options else n)]
    return weights[:n], weights[n:] or [0] * (n + 1)


def parse_exact_weight(token: str) -> Any:
    """Return an int if token is written as one, and otherwise a Fraction."""
    if "/" in check_plain_number(token):
        numerator, denominator = map(int, token.split("/"))
        if not (0 <= numerator < 10**MAX_DIGITS and 0 < denominator < 10**MAX_DIGITS):
            raise ValueError
        return Fraction(numerator, denominator)
    value = Decimal(token)
    is_too_long = value.adjusted() >= MAX_DIGITS or int(value.as_tuple().exponent) < -MAX_DIGITS
    if value < 0 or is_too_long:
        raise ValueError
    return int(value) if token.lstrip("+-").isdigit() else Fraction(value)


def format_ten_decimals(number: Any) -> str:
    """Return number with ten decimals. A half is rounded up."""
    return "{}.{:010}".format(*divmod((2 * 10**10 * number + 1) // 2, 10**10))


def format_weight(number: Any) -> str:
    """Return a weight or a cost without trailing zeros."""
    return format_ten_decimals(number).rstrip("0").rstrip(".")


def get_key_name(key: int) -> str:
    return key_names[key - 1] if key_names else str(key)


def get_upper_triangle(table: list[list[Any]], first_j: int) -> list[list[Any]]:
    """Return the cells in use, with row and column numbers. From column 0 on, they include the empty intervals."""
    columns = range(first_j, len(table[0]))
    rows = [[i, *(table[i][j] if j >= i - 1 + first_j else "" for j in columns)] for i in range(1, len(columns) + 1)]
    return [["i\\j", *columns], *rows]


def format_tree(root: list[list[int]], i: int, j: int, indent: str) -> list[str]:
    """Return the tree of keys i to j on its side, with the right subtree above."""
    if i > j:
        return []
    k, deeper = root[i][j], indent + "    "
    return [*format_tree(root, k + 1, j, deeper), indent + get_key_name(k), *format_tree(root, i, k - 1, deeper)]
