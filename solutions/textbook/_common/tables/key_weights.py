"""A table with the keys of a search tree and their weights."""

import re
from math import lcm
from typing import Any, NamedTuple

from ..key_order import count_sorted_prefix, list_orders
from ..streams import InputError, escape_controls
from .columns import (
    Column,
    check_label_encoding,
    describe_skipped_columns,
    find_total_rows,
    is_numeric_column,
    list_columns,
    remove_summary_rows,
    select_columns,
    suggest_columns,
)
from .errors import LineError, format_choices
from .headers import ID_TITLE
from .layout import Reading, TableFlags
from .reader import Row, Table
from .source import PIPE_MESSAGE
from .values import is_number, is_placeholder, is_sequence, normalize_number

MAX_DENOMINATOR = 10**1000
GAP_TITLE = r"(?i)q[\W_i]{0,3}"


class KeyWeights(NamedTuple):
    """The weights are exact: integers or fractions."""

    names: list[str]
    p: list[Any]  # the weight of each key
    q: list[Any]  # [], or the n + 1 weights of the misses


def convert_keys(
    table: Table, flags: TableFlags, has_gaps: bool = False, keeps_order: bool = False
) -> Reading[KeyWeights]:
    columns = list_columns(table)
    chosen = select_columns(columns, flags.columns) if flags.columns else find_key_columns(table, columns, has_gaps)
    if len(chosen) != 2 and not (has_gaps and len(chosen) == 3):
        expected = "the columns key, p and q" if has_gaps else "the 2 columns key and weight"
        raise InputError(f"--columns: expected {expected}, found {len(chosen)} columns")
    notes = describe_skipped_columns(columns, chosen)
    if has_gaps:
        value = read_keys_with_gaps(table, chosen, keeps_order)
        return Reading(value, f"{len(value.p)} keys and {len(value.q)} gaps", notes)
    key_column, weight_column = chosen
    weights = parse_weights(table, table.rows, weight_column)
    totals = [i for i in find_total_rows(key_column.texts) if abs(2 * weights[i] - sum(weights)) <= weights[i] / 50]
    rows = remove_summary_rows(table, key_column, totals, flags).rows
    if len(rows) < len(weights):
        notes.append(f"skipped {len(weights) - len(rows)} summary rows")
        weights = parse_weights(table, rows, weight_column)
    weight_of = dict(zip(list_keys(table, rows, key_column), weights, strict=True))
    keys = list(weight_of)
    if not keeps_order:
        keys, order = sort_keys(keys)
        notes.append(f"sorted the keys {order}")
    value = KeyWeights(list(map(escape_controls, keys)), [weight_of[key] for key in keys], [])
    return Reading(value, f"{len(keys)} keys", notes)


def find_key_columns(table: Table, all_columns: list[Column], has_gaps: bool) -> list[Column]:
    """Return the columns of the keys, of the weights, and with has_gaps of the misses."""
    columns, count = all_columns, 3 if has_gaps else 2
    first = columns[0]
    if len(columns) == count + 1 and is_sequence(first.texts):
        has_words = not is_numeric_column(columns[1])
        if has_words if first.title is None else re.fullmatch(ID_TITLE + "|i", first.title):
            has_gap_column = not has_gaps and is_placeholder(columns[1].texts[0])
            columns = columns if has_gap_column else columns[1:]
    if has_gaps and len(columns) in (2, 3):
        if re.fullmatch(GAP_TITLE, columns[-2].title or ""):
            return [*columns[:-2], columns[-1], columns[-2]]
        return columns
    if len(columns) == 2:
        if is_numeric_column(columns[0]) and not is_numeric_column(columns[1]):
            return columns[::-1]  # as uniq -c prints them
        return columns
    message = f"expected {'the columns key, p and q' if has_gaps else 'the 2 columns key and weight'}"
    message += f", found {len(columns)} columns"
    if len(columns) == 3 and (is_placeholder(columns[1].texts[0]) or re.fullmatch(GAP_TITLE, columns[2].title or "")):
        raise InputError(f"{message}; give --gaps if the last has the weights of the misses")
    if len(columns) > count:
        message += "; " + format_choices([suggest_columns(columns[:count], all_columns, "those are the ones")])
    raise LineError(table.lines[0].number, message)


def read_keys_with_gaps(table: Table, columns: list[Column], keeps_order: bool) -> KeyWeights:
    """Read CLRS's form, in which the first row has only q. The gaps lie between the keys, so nothing is sorted."""
    *key_columns, p_column, q_column = columns
    first, *rows = table.rows
    if not is_placeholder(p_column.texts[0]) and table.parse_cell(first, p_column.position) != 0:
        message = f"expected - for p, as the first row is the gap before all keys, found {p_column.texts[0]!r}"
        raise InputError(str(table.create_error(first.number, p_column.position, message)))
    keys = [str(number) for number in range(1, len(rows) + 1)]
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
