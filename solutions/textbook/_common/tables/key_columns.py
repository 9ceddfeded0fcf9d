"""Which columns of a table of keys are the key, the weight and the misses."""

from ..streams import InputError
from .columns import Column, is_numeric_column, suggest_columns
from .errors import Choice, ShapeError, append_choices
from .layout import TableFlags
from .reader import Table
from .roles import MAX_SUGGESTION_COUNT, assign_roles, fill_open_roles, find_named_column, is_titled_identifier
from .titles import GAP_WORD, KEY_WEIGHT_WORD, KEY_WORD, has_word
from .values import counts_up, has_balanced_brackets, is_placeholder, is_sequence


def find_key_columns(table: Table, flags: TableFlags, columns: list[Column]) -> list[Column]:
    """Return the columns of the keys and of the weights, or that of the weights if it is the only one."""
    named = find_named_columns(columns)
    if len(columns) == 1 and not named[0]:
        return columns
    message = f"expected the 2 columns key and weight, found {len(columns)}"
    has_gap_row = len(columns) == 3 and is_placeholder(columns[1].texts[0])
    if has_gap_row or (len(columns) > 1 and named[1] and find_named_column(columns, GAP_WORD)):
        raise InputError("expected one weight for each key, found p and q; give --gaps if q has the misses")
    chosen = assign_roles(table, flags, remove_row_numbers(columns, 2), named)
    if chosen is None:
        raise ShapeError(table.lines[0].number, append_choices(message, list_suggestions(columns, named)))
    return chosen


def find_gap_columns(table: Table, columns: list[Column]) -> list[Column]:
    """Return the columns of the keys, of p and of q, or only the last two."""
    q = find_named_column(columns, GAP_WORD)
    named = [*find_named_columns([column for column in columns if column is not q]), q]
    chosen = fill_open_roles(remove_row_numbers(columns, 3), named if len(columns) > 2 else named[1:])
    if chosen is None:
        raise ShapeError(table.lines[0].number, f"expected the 3 columns key, p and q, found {len(columns)}")
    return chosen


def find_named_columns(columns: list[Column]) -> list[Column | None]:
    """Return the columns whose titles name the key and the weight. "Word count" names the weight."""
    others = [column for column in columns if not has_word(column.title, KEY_WEIGHT_WORD)]
    return [find_named_column(others, KEY_WORD), find_named_column(columns, KEY_WEIGHT_WORD)]


def remove_row_numbers(columns: list[Column], role_count: int) -> list[Column]:
    """Return columns without a first one that has no title, and only counts the keys beside it."""
    first, *others = columns
    is_extra = len(others) == role_count and first.title is None
    if is_extra and is_sequence(first.texts) and not is_numeric_column(others[0]):
        return others
    return columns


def list_suggestions(columns: list[Column], named: list[Column | None]) -> list[Choice]:
    """Return the choices of --columns under which the values fit their roles, or none if there are many."""
    candidates = [column for column in columns if not is_titled_identifier(column) or column is named[0]]
    if candidates and candidates[0] is not named[0] and counts_up(candidates[0].texts):
        del candidates[0]
    words = [column for column in candidates if not is_numeric_column(column)]
    weights = [named[1]] if named[1] else [column for column in candidates if column not in words]
    choices = []
    for key in [named[0]] if named[0] else words or candidates[:1]:
        if len(set(key.texts)) == len(key.texts) and all(map(has_balanced_brackets, key.texts)):
            for weight in weights:
                if weight is not key:
                    condition = f"{key.name} is the key and {weight.name} is the weight"
                    choices.append(suggest_columns([key, weight], columns, condition))
    return choices if len(choices) <= MAX_SUGGESTION_COUNT else []
