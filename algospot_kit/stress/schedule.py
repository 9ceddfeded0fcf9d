"""The fixed cycle of input sizes: mostly small, and up to the full size."""

from collections.abc import Iterator
from itertools import count, cycle
from random import Random

from algospot_kit.generation.inputs import MAX_SMALL_SIZE, GeneratorArguments

LARGE_SIZE_COUNT = 8
INPUTS_PER_CYCLE = LARGE_SIZE_COUNT * (MAX_SMALL_SIZE + 1)
MAX_JOINED_CASES = 100  # in one input, even if the statement allows more
CASES_PER_BATCH = 200  # enough to amortize the start of two Pythons
LARGE_SIZE_TOTAL = 450  # the approximate sum of the sizes of one input's large cases

type Batch = list[list[GeneratorArguments]]  # the requests for each of its inputs


def iter_leading_sizes(full_size: int) -> Iterator[int]:
    """Return the size of each input's first case: 1 to 9 and a large size, then 1 to 9 and another, and so on.

    The large sizes grow geometrically. The full size is first, so that a slow machine reaches it.
    """
    steps = [LARGE_SIZE_COUNT, *range(1, LARGE_SIZE_COUNT)]
    large_sizes = [round(MAX_SMALL_SIZE * (full_size / MAX_SMALL_SIZE) ** (step / LARGE_SIZE_COUNT)) for step in steps]
    return cycle([min(size, full_size) for large in large_sizes for size in [*range(1, MAX_SMALL_SIZE + 1), large]])


def choose_case_sizes(leading_size: int, case_count: int, max_small_size: int, rng: Random) -> list[int]:
    """Return the sizes for one input. A large case may leak state, so both large and small cases follow one."""
    large_count = max(1, LARGE_SIZE_TOTAL // leading_size) if leading_size > MAX_SMALL_SIZE else 0
    large = [rng.randint(MAX_SMALL_SIZE, leading_size) for _ in range(large_count)]
    # The larger of two, since the smallest sizes have few distinct cases.
    small = [max(rng.randint(1, max_small_size), rng.randint(1, max_small_size)) for _ in range(case_count - 1)]
    return [leading_size, *large, *small][:case_count]


def iter_batches(
    seed: int, full_size: int, max_cases: int, rounds: int | None, only_size: int | None
) -> Iterator[Batch]:
    """Yield batches of ten inputs, and later of more. They depend only on these arguments."""
    rng, seeds, leading_sizes = Random(seed), count(seed), iter_leading_sizes(full_size)
    case_count = min(max_cases, MAX_JOINED_CASES)
    if rounds and not only_size:
        case_count = min(case_count, max(2, rounds // INPUTS_PER_CYCLE))  # so that the rounds last for a whole cycle
    batch = []
    for input_number in count(1):
        if only_size:
            sizes = [only_size] * min(case_count, max(2, LARGE_SIZE_TOTAL // only_size))
        else:  # the first inputs grow gradually, so the first failure is a small one
            sizes = choose_case_sizes(
                next(leading_sizes), case_count, min(input_number, MAX_SMALL_SIZE, full_size), rng
            )
        if rounds is not None:
            sizes = sizes[:rounds]
            rounds -= len(sizes)
        batch.append([GeneratorArguments(next(seeds), size) for size in sizes])
        is_full = len(batch) > MAX_SMALL_SIZE and len(batch) >= min(CASES_PER_BATCH // case_count, input_number // 2)
        if is_full or rounds == 0:
            yield batch
            batch = []
        if rounds == 0:
            return
