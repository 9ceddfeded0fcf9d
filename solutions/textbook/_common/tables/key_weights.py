"""A table with the keys of a search tree and their weights."""

from math import lcm
from typing import Any, NamedTuple

from ..formatting import format_count
from ..key_order import count_sorted_prefix, list_orders
from ..streams import InputError, escape_controls
from .columns import (
    Column,
    check_label_encoding,
    find_total_rows,
    join_numbered_labels,
    list_columns,
    remove_summary_rows,
    select_columns,
)
from .key_columns import find_gap_columns, find_key_columns
from .layout import Reading, TableFlags
from .reader import Row, Table
from .roles import describe_roles
from .source import PIPE_MESSAGE
from .values import is_number, is_placeholder, normalize_number

MAX_DENOMINATOR = 10**1000


class KeyWeights(NamedTuple):
    """The weights are exact: integers or fractions."""

    names: list[str]
    p: list[Any]  # the weight of each key
    q: list[Any]  # [], or the n + 1 weights of the misses


def convert_keys(
    table: Table, flags: TableFlags, has_gaps: bool = False, keeps_order: bool = False
) -> Reading[KeyWeights]:
    """A table with no column of keys has the keys 1 to n."""
    if not flags.columns:
        table = join_numbered_labels(table)
    columns = list_columns(table)
    roles = ["key", "p", "q"] if has_gaps else ["key", "weight"]
    if flags.columns:
        chosen = select_columns(columns, flags.columns)
    elif has_gaps:
        chosen = find_gap_columns(table, columns)
    else:
        chosen = find_key_columns(table, flags, columns)
    if len(chosen) not in (len(roles), len(roles) - 1):
        raise InputError(f"--columns: expected the {len(roles)} columns {', '.join(roles)}, found {len(chosen)}")
    notes = describe_roles(table, roles[-len(chosen) :], chosen, columns)
    if has_gaps:
        value = read_keys_with_gaps(table, chosen, keeps_order)
        return Reading(value, f"{format_count(len(value.p), 'key')} and {format_count(len(value.q), 'gap')}", notes)
    weights = parse_weights(table, table.rows, chosen[-1])
    rows = remove_summary_rows(table, chosen[0], find_totals(chosen, weights), flags).rows
    if len(rows) < len(weights):
        notes.append(f"skipped {format_count(len(weights) - len(rows), 'summary row')}")
        weights = parse_weights(table, rows, chosen[-1])
    keys = list_keys(table, rows, chosen[0]) if len(chosen) > 1 else list_numbers(len(rows))
    weight_of = dict(zip(keys, weights, strict=True))
    if len(chosen) == 1:
        notes.append("the keys are numbered from 1")
    elif not keeps_order:
        keys, order = sort_keys(keys)
        notes.append(f"sorted the keys {order}")
    value = KeyWeights(list(map(escape_controls, keys)), [weight_of[key] for key in keys], [])
    return Reading(value, format_count(len(keys), "key"), notes)


def find_totals(columns: list[Column], weights: list[Any]) -> list[int]:
    """Return the indices of the rows that may be the sum of the others. With no keys, only the last may be."""
    if len(columns) > 1:
        return [i for i in find_total_rows(columns[0].texts) if abs(2 * weights[i] - sum(weights)) <= weights[i] / 50]
    is_sum = len(weights) > 3 and 2 * weights[-1] == sum(weights) > 0  # 1 2 3 is no evidence
    return [len(weights) - 1] if is_sum else []


def list_numbers(count: int) -> list[str]:
    return [str(number) for number in range(1, count + 1)]


def read_keys_with_gaps(table: Table, columns: list[Column], keeps_order: bool) -> KeyWeights:
    """Read CLRS's form, in which the first row has only q. The gaps lie between the keys, so nothing is sorted."""
    *key_columns, p_column, q_column = columns
    first, *rows = table.rows
    if not is_placeholder(p_column.texts[0]) and table.parse_cell(first, p_column.position) != 0:
        message = f"expected - for p, as the first row is the gap before all keys, found {p_column.texts[0]!r}"
        raise InputError(str(table.create_error(first.number, p_column.position, message)))
    keys = list_numbers(len(rows))
    if key_columns:
        keys = list_keys(table, rows, key_columns[0])
    if not keeps_order and (count := count_sorted_prefix(keys)) < len(keys):
        raise InputError(f"the key {keys[count]!r} comes after {keys[count - 1]!r}; give --keep-order if that is right")
    p, q = parse_weights(table, rows, p_column), parse_weights(table, table.rows, q_column)
    return KeyWeights(list(map(escape_controls, keys)), p, q)


def list_keys(table: Table, rows: list[Row], column: Column) -> list[str]:
    keys: dict[str, None] = {}
    for row in rows:
        key = row.cells[column.position]
        if is_number(key):
            key = normalize_number(key, table.layout.decimal) or key
        if not key:
            raise table.create_error(row.number, column.position, "the key is missing")
        if key in keys:
            if not key.strip("?"):
                raise InputError(PIPE_MESSAGE)
            raise table.create_error(row.number, column.position, f"the key {key!r} occurs twice")
        keys[key] = None
    check_label_encoding(list(keys))
    return list(keys)


def parse_weights(table: Table, rows: list[Row], column: Column) -> list[Any]:
    weights, denominator = [], 1
    for row in rows:
        weight = table.parse_cell(row, column.position, is_exact=True)
        denominator = lcm(denominator, weight.denominator)
        if weight < 0 or denominator > MAX_DENOMINATOR:
            message = "expected a weight of 0 or more, with a common denominator of at most 1e1000"
            raise table.create_error(row.number, column.position, message)
        weights.append(weight)
    return weights


def sort_keys(keys: list[str]) -> tuple[list[str], str]:
    """Return keys in the preferred usual order, and the description of that order."""
    description, get_sort_key = next(iter(list_orders(keys).items()))
    ordered = sorted(keys, key=lambda key: (get_sort_key(key), key))
    if (count := count_sorted_prefix(ordered)) < len(keys) and description == "as numbers":
        raise InputError(f"the keys {ordered[count - 1]!r} and {ordered[count]!r} are equal as numbers")
    return ordered, description
