"""Generated inputs, and joining their cases into one input."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

CASE_COUNT_LINE = re.compile(rb"\s*(\d{1,9})[ \t]*\n")
MAX_SMALL_SIZE = 9  # any brute force solves an input of this size


class GeneratorArguments(NamedTuple):
    seed: int
    size: int

    def __str__(self) -> str:
        return f"seed {self.seed}, size {self.size}"


class GeneratedInput(NamedTuple):
    """The output of one run of the generator."""

    data: bytes
    arguments: GeneratorArguments
    case_count: int  # 1, unless data starts with a larger count


def count_cases(group: Iterable[GeneratedInput]) -> int:
    return sum(generated.case_count for generated in group)


def join_inputs(group: Sequence[GeneratedInput]) -> bytes:
    """Return one input with all the cases of group."""
    if len(group) == 1:
        return group[0].data
    bodies = (CASE_COUNT_LINE.sub(b"", generated.data, count=1) for generated in group)
    return b"%d\n" % count_cases(group) + b"".join(bodies)


def group_inputs(inputs: Iterable[GeneratedInput], max_cases: int) -> Iterator[list[GeneratedInput]]:
    """Yield inputs in order, in groups of at most max_cases cases. A full group is yielded at once."""
    group: list[GeneratedInput] = []
    capacity = max_cases
    for generated in inputs:
        if generated.case_count > capacity:
            yield group
            group, capacity = [], max_cases
        group.append(generated)
        capacity -= generated.case_count
        if capacity == 0:
            yield group
            group, capacity = [], max_cases
    if group:
        yield group
