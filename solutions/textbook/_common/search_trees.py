"""Any binary search tree of given keys: its cost and its text. A tree is the depth of each key, with 0 for the root."""

from bisect import bisect
from collections.abc import Iterator, Sequence
lazy from typing import Any

from .formatting import align_columns, format_weight
from .streams import InputError, escape_controls

MAX_ENUMERATED_KEYS = 10  # these have 16,796 trees


def insert_keys(order: Sequence[int]) -> list[int]:
    """Return the tree that inserting the keys in order gives. A new key is a child of its deeper neighbor."""
    depths = [0] * len(order)
    inserted: list[int] = []
    for key in order:
        index = bisect(inserted, key)
        neighbors = inserted[max(0, index - 1) : index + 1]
        depths[key] = max((depths[neighbor] + 1 for neighbor in neighbors), default=0)
        inserted.insert(index, key)
    return depths


def parse_insertion_order(arguments: list[str], names: Sequence[str]) -> list[int]:
    """Return the index in names of each argument of --tree."""
    if len(arguments) == 1 and arguments[0] not in names:  # as in "C,B,A"
        arguments = arguments[0].replace(",", " ").split()
    remaining = {name: index for index, name in enumerate(names)}
    order = []
    for name in map(escape_controls, arguments):
        if name not in remaining:
            raise InputError(f"--tree: the key '{name}' {'occurs twice' if name in names else 'is unknown'}")
        order.append(remaining.pop(name))
    if len(order) < len(names):
        raise InputError(f"--tree: the key '{next(iter(remaining), names[0])}' is missing")
    return order


def list_terms(depths: list[int], p: Sequence[Any], q: Sequence[Any]) -> list[tuple[Any, int]]:
    """Return the weight and the number of comparisons of each key, and then of each miss if q has them."""
    terms = [(weight, depth + 1) for weight, depth in zip(p, depths, strict=True)]
    for gap, weight in enumerate(q):
        parent_depth = max(depths[max(0, gap - 1) : gap + 1], default=-1)
        terms.append((weight, parent_depth + 2))
    return terms


def compute_cost(depths: list[int], p: Sequence[Any], q: Sequence[Any]) -> Any:
    return sum(weight * count for weight, count in list_terms(depths, p, q))


def format_sum(depths: list[int], p: Sequence[Any], q: Sequence[Any]) -> str:
    terms = (f"{format_weight(weight)}*{count}" for weight, count in list_terms(depths, p, q))
    return f"{' + '.join(terms)} = {format_weight(compute_cost(depths, p, q))}"


def format_tree(depths: list[int], names: Sequence[str]) -> list[str]:
    """Return the tree on its side, with the right subtree above."""
    return ["    " * depth + name for depth, name in zip(depths, names, strict=True)][::-1]


def describe_excess(cost: Any, optimum: Any) -> str:
    if cost == optimum:
        return "This tree is optimal."
    return f"This tree costs {format_weight(cost - optimum)} more than the optimum, {format_weight(optimum)}."


def iter_preorders(first: int, stop: int) -> Iterator[list[int]]:
    """Yield one order of insertion for each tree of the keys in range(first, stop): root, left, right."""
    if first == stop:
        yield []
    for root in range(first, stop):
        for left in iter_preorders(first, root):
            for right in iter_preorders(root + 1, stop):
                yield [root, *left, *right]


def format_all_trees(names: Sequence[str], p: Sequence[int], q: Sequence[int], unit: Any) -> list[str]:
    """Return a line for each tree, cheapest first: its cost, and its order of insertion. The weights count units."""
    trees = sorted((compute_cost(insert_keys(order), p, q), order) for order in iter_preorders(0, len(p)))
    costs = align_columns([[format_weight(cost * unit)] for cost, _ in trees])
    lines = []
    for text, (cost, order) in zip(costs, trees, strict=True):
        mark = "  (optimal)" if cost == trees[0][0] else ""
        lines.append(f"{text.strip():{len(text)}}  {' '.join(names[key] for key in order)}{mark}")
    return lines
