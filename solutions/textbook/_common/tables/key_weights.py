"""A table with one key of a search tree and its weight on each line."""

from math import lcm
lazy from typing import Any

from ..flags import options
from ..key_order import count_sorted_prefix, list_orders
from ..streams import InputError, escape_controls, notes
from .columns import ID_TITLE, Column, read_columns, report_skipped_columns, select_columns
from .extent import Table
from .points import TOTAL_LABEL
from .values import is_sequence, is_word

MAX_DENOMINATOR = 10**1000


def read_key_weights(max_count: int) -> tuple[list[str], list[Any]]:
    """Return the keys in sorted order, and their exact weights."""
    table = Table(max_count)
    key_column, weight_column = choose_key_columns(table)
    weights: dict[str, Any] = {}
    denominator = 1
    for row, key in zip(table.rows, key_column.texts, strict=True):
        if not key or key in weights:
            raise table.create_error(
                row.line, key_column.position, f"the key {key!r} occurs twice" if key else "the key is missing"
            )
        weights[key] = table.parse_cell(row, weight_column.position, is_exact=True)
        denominator = lcm(denominator, weights[key].denominator)
        if weights[key] < 0 or denominator > MAX_DENOMINATOR:
            problem = "expected a weight of 0 or more, with a common denominator of at most 1e1000"
            raise table.create_error(row.line, weight_column.position, problem)
    for row, (key, weight) in zip(table.rows, weights.items(), strict=True):
        if TOTAL_LABEL.fullmatch(key) and abs(2 * weight - sum(weights.values())) <= weight / 50:
            raise table.create_error(
                row.line, key_column.position, f"{key!r} may be a summary or a key; remove the line"
            )
    keys = sort_keys(list(weights))
    table.report_reading(f"{len(keys)} keys")
    return list(map(escape_controls, keys)), [weights[key] for key in keys]


def choose_key_columns(table: Table) -> list[Column]:
    """Return the columns of the keys and of the weights."""
    columns = read_columns(table)
    chosen = select_columns(table, columns)
    if not chosen:
        first = columns[0]
        has_index = (
            len(columns) == 3 and is_sequence(first.texts) and (first.title is None or ID_TITLE.fullmatch(first.title))
        )
        chosen = columns[1:] if has_index else columns
        if len(chosen) == 2 and is_word(chosen[1].texts[0]) and not any(map(is_word, chosen[0].texts)):
            chosen = chosen[::-1]  # as uniq -c prints them
    if len(chosen) != 2:
        advice = "; name them with --columns" if len(columns) > 2 else ""
        raise InputError(
            f"line {table.rows[0].line}: expected the 2 columns key and weight, found {len(chosen)}{advice}"
        )
    report_skipped_columns(columns, chosen)
    return chosen


def sort_keys(keys: list[str]) -> list[str]:
    """Return keys in the preferred usual order, unless --keep-order is given."""
    if "keep_order" in options:
        return keys
    description, get_sort_key = next(iter(list_orders(keys).items()))
    ordered = sorted(keys, key=lambda key: (get_sort_key(key), key))
    if (count := count_sorted_prefix(ordered)) < len(keys) and description == "as numbers":
        raise InputError(f"the keys {ordered[count - 1]!r} and {ordered[count]!r} are equal as numbers")
    notes.append(f"sorted the keys {description}")
    return ordered
