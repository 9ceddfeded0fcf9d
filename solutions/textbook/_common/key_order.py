"""The usual orders of names, such as the keys of a search tree."""

import re
from collections.abc import Callable
lazy from typing import Any

from .streams import InputError
from .tokens import check_plain_number


def split_numbers(key: str) -> list[Any]:
    """Return the sort key under which k2 comes before k10."""
    return [int(part) if index % 2 else part for index, part in enumerate(re.split(r"(\d+)", key))]


def sort_naturally(names: list[str]) -> list[str]:
    """Return names in the order that ignores case, and takes numbers as numbers."""
    if all(map(str.isdecimal, names)):  # the same order, several times as fast
        return sorted(names, key=int)
    return sorted(names, key=lambda name: (split_numbers(name.casefold()), name))


def list_orders(keys: list[str]) -> dict[str, Callable[[str], Any]]:
    """Return the description and the sort key of each order that applies, with the preferred one first."""
    try:
        for key in keys:
            float(check_plain_number(key))
    except ValueError:
        return {
            "alphabetically, ignoring case, with numbers as numbers": lambda key: split_numbers(key.casefold()),
            "alphabetically, with numbers as numbers": split_numbers,
            "alphabetically, ignoring case": str.casefold,
            "as text": str,
        }
    return {"as numbers": float}


def count_sorted_prefix(keys: list[str]) -> int:
    """Return how many leading keys strictly ascend, in the order that fits best."""
    sequences = (list(map(get_sort_key, keys)) for get_sort_key in list_orders(keys).values())
    return max(next((i for i in range(1, len(keys)) if values[i - 1] >= values[i]), len(keys)) for values in sequences)


def check_key_order(keys: list[str]) -> None:
    if (count := count_sorted_prefix(keys)) < len(keys):
        advice = "sort the keys and their weights, or give --keep-order"
        raise InputError(f"--keys: {keys[count]!r} comes after {keys[count - 1]!r}; {advice}")
