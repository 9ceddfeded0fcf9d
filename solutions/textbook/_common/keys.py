"""Optimal search trees. Weights are exact numbers, so rounding never decides a tie."""

from collections.abc import Callable, Iterator
from math import lcm
lazy from decimal import Decimal
lazy from fractions import Fraction
lazy from typing import Any

from .flags import SEARCH_TREE_FORMS, Options, extend_forms, parse_options
from .formatting import format_count, format_table, format_ten_decimals, format_weight
from .input_forms import iter_cases
from .progress import progress_display
from .streams import InputError, escape_controls, notes, print_lines
from .tokens import LimitError, TokenReader, check_plain_number, read_cases
from .tracing import get_key_name, take_steps, trace, tracer
lazy from . import search_trees
lazy from .key_order import check_key_order
lazy from .table_input import load_keys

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
For --table --gaps, the columns are key, p and q, and the first row has only q.
"""
UVA_FORMAT = """\
Input: one case on each line, to the end of the file: n, then the frequencies of n keys. Output: the minimum cost,
where the root costs 0. This example gives 50:

  3 34 8 50
"""

type TreeFinder = Callable[[list[Any], list[Any]], tuple[list[list[Any]], list[list[int]]]]


def run_uva10304(compute_cost: Callable[[list[int]], int]) -> None:
    def read_case(reader: TokenReader) -> list[int]:
        return reader.read_numbers(reader.read_int("the number of keys", 1, 2500), "a frequency", 0, 10**9)

    progress_display.faster_script = "solutions/uva10304.py"
    print_lines(lambda: map(compute_cost, read_cases(parse_options(UVA_FORMAT), read_case, lambda _: None)))


def run_obst(find_optimal_tree: TreeFinder, faster_script: str = "") -> None:
    """find_optimal_tree(p, q) returns the tables of costs and of roots. faster_script is one that takes tables."""

    def generate_lines() -> Iterator[object]:
        explain = "the tables A and R, what each root would cost, and the tree"
        options = parse_options(OBST_FORMAT, extend_forms(SEARCH_TREE_FORMS, "all_trees"), explain)
        progress_display.faster_script = "solutions/obst.py" if options.form == "tokens" else faster_script
        for names, p, q in iter_cases(options, SEARCH_TREE_FORMS, read_key_sets):
            if options.form == "table":
                notes.extend(describe_weights(p + q, shows_tree=not options.all_trees))
            yield from solve_keys(find_optimal_tree, options, names, p, q)
            yield from take_steps()

    print_lines(generate_lines)


def read_key_sets(options: Options) -> Iterator[tuple[list[str], list[Any], list[Any]]]:
    """Yield the names, the weights of the keys, and with --gaps those of the misses."""
    if options.form == "table":
        yield load_keys(options, MAX_TABLE_KEYS)
        return
    if options.keys and not options.keep_order:
        check_key_order(options.keys)
    yield from read_cases(options, lambda reader: read_keys(reader, options))


def describe_weights(weights: list[Any], shows_tree: bool) -> list[str]:
    """Return the notes on a table's answer."""
    remarks = []
    are_probabilities = max(weights) <= 1 and any(weight % 1 for weight in weights)
    if are_probabilities and sum(weights) != 1:
        remarks.append(f"the weights sum to {format_weight(sum(weights))}, not 1")
    if shows_tree:
        remarks.append("the tree lies on its side, with larger keys above")
    return remarks


def solve_keys(
    find_optimal_tree: TreeFinder, options: Options, names: list[str], p: list[Any], q: list[Any]
) -> Iterator[str]:
    """Yield the answer for one set of keys. q is [] without --gaps."""
    if options.all_trees:
        if len(p) > search_trees.MAX_ENUMERATED_KEYS:
            raise InputError(f"--all-trees: expected at most {search_trees.MAX_ENUMERATED_KEYS} keys, found {len(p)}")
        yield from search_trees.format_all_trees(names, *scale_to_integers(p, q))
        return
    has_ten_decimals = options.form == "tokens" and not all(isinstance(weight, int) for weight in p + q)
    format_cost = format_ten_decimals if has_ten_decimals else format_weight
    tracer.reset(options.explain or bool(options.keys and not options.tree), names)
    if options.tree:
        depths = search_trees.insert_keys(search_trees.parse_insertion_order(options.tree, names))
        cost = search_trees.compute_cost(depths, p, q)
        optimum, _ = solve_tree(find_optimal_tree, p, q)
        yield format_cost(cost)
        yield search_trees.format_sum(depths, p, q)
        yield from search_trees.format_tree(depths, names)
        yield search_trees.describe_excess(cost, optimum)
        return
    optimum, root = solve_tree(find_optimal_tree, p, q)
    yield format_cost(optimum)
    if options.form == "table":
        yield from search_trees.format_tree(list_depths(root, len(p)), names)
    elif tracer.is_enabled:
        trace("The tree, on its side")
        for line in search_trees.format_tree(list_depths(root, len(p)), names):
            trace("  {}", line)


def scale_to_integers(p: list[Any], q: list[Any]) -> tuple[list[int], list[int], Any]:
    """Return p and q as multiples of a unit, and that unit. Fractions are slow."""
    scale = lcm(*(weight.denominator for weight in p + q))
    unit = Fraction(1, scale) if scale > 1 else 1
    return [int(weight * scale) for weight in p], [int(weight * scale) for weight in q], unit


def solve_tree(find_optimal_tree: TreeFinder, p: list[Any], q: list[Any]) -> tuple[Any, list[list[int]]]:
    """Return the minimum cost and the table of roots."""
    gaps = q or [0] * (len(p) + 1)
    if not tracer.is_enabled:
        scaled_p, scaled_gaps, unit = scale_to_integers(p, gaps)
        cost, root = find_optimal_tree(scaled_p, scaled_gaps)
        return cost[1][len(p)] * unit, root
    cost, root = find_optimal_tree(p, gaps)
    costs = get_upper_triangle([list(map(format_weight, row)) for row in cost], 0 if q else 1)
    tables = format_table("A: the minimum cost of keys i to j", costs)
    tracer.steps[:0] = tables + format_table("R: their best root", get_upper_triangle(root, 1))
    return cost[1][len(p)], root


def trace_roots(cost: list[list[int]], i: int, j: int, roots: range, weight: int) -> None:
    """Record what the keys i to j cost under each of roots."""
    if tracer.is_enabled:
        trace("Keys {} to {}: left + right + weight", get_key_name(i), get_key_name(j))
        if len(roots) <= j - i:
            trace("  root limits by Knuth's bounds: {} to {}", get_key_name(roots[0]), get_key_name(roots[-1]))
        for k in roots:
            terms = [cost[i][k - 1], cost[k + 1][j], weight]
            addition = " + ".join(map(format_weight, terms))
            trace("  root {}: {} = {}", get_key_name(k), addition, format_weight(sum(terms)))


def read_keys(reader: TokenReader, options: Options) -> tuple[list[str], list[Any], list[Any]]:
    n = reader.read_int("the number of keys", 0, 10000)
    if options.keys and len(options.keys) != n:
        raise reader.create_error(f"{format_count(len(options.keys), 'key')}, as --keys names", reader.index - 1)
    expected = "a weight of 0 or more"
    weights = [reader.read_value(expected, parse_exact_weight) for _ in range(2 * n + 1 if options.gaps else n)]
    return list_key_names(options, n), weights[:n], weights[n:]


def list_key_names(options: Options, n: int) -> list[str]:
    return [escape_controls(str(key)) for key in options.keys or range(1, n + 1)]


def parse_exact_weight(token: str) -> Any:
    """Return an int if token is written as one, and otherwise a Fraction."""
    limit = f"with at most {MAX_DIGITS} digits on each side of its point or bar"
    if "/" in check_plain_number(token):
        numerator, denominator = map(int, token.split("/"))
        if numerator < 0 or denominator <= 0:
            raise ValueError
        if max(numerator, denominator) >= 10**MAX_DIGITS:
            raise LimitError(limit)
        return Fraction(numerator, denominator)
    value = Decimal(token)
    if value < 0:
        raise ValueError
    if value.adjusted() >= MAX_DIGITS or int(value.as_tuple().exponent) < -MAX_DIGITS:
        raise LimitError(limit)
    return int(value) if token.lstrip("+-").isdigit() else Fraction(value)


def get_upper_triangle(table: list[list[Any]], first_j: int) -> list[list[Any]]:
    """Return the cells in use, with row and column numbers. From column 0 on, they include the empty intervals."""
    columns = range(first_j, len(table[0]))
    rows = [[i, *(table[i][j] if j >= i - 1 + first_j else "" for j in columns)] for i in range(1, len(columns) + 1)]
    return [["i\\j", *columns], *rows]


def list_depths(root: list[list[int]], n: int) -> list[int]:
    """Return the depth of each key in the tree that the table of roots describes."""
    depths = [0] * n
    subtrees = [(1, n, 0)]
    while subtrees:
        i, j, depth = subtrees.pop()
        if i <= j:
            depths[root[i][j] - 1] = depth
            subtrees += (i, root[i][j] - 1, depth + 1), (root[i][j] + 1, j, depth + 1)
    return depths
