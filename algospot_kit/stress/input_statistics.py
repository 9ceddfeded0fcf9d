"""Facts about the generated inputs: how many are distinct, and whether their length grows with the size."""

from collections import deque
from collections.abc import Iterable

from algospot_kit.generation.inputs import GeneratedInput

SAMPLE_COUNT = 30  # inputs compared from the smallest sizes, and from the largest
MIN_GROWING_FRACTION = 0.8  # of their pairs; with no growth it is 0.5


class InputStatistics:
    """Accumulates the inputs on which the solution and the reference agreed."""

    def __init__(self) -> None:
        self.input_count = 0
        self.distinct_case_count = 0
        self.hashes: set[int] = set()
        # The latest lengths for each size. Rare sizes then have older seeds, so growth with the seed does not count.
        self.lengths: dict[int, deque[tuple[int, bytes]]] = {}
        self.first_input: GeneratedInput | None = None

    def add_inputs(self, inputs: Iterable[GeneratedInput]) -> None:
        for generated in inputs:
            self.input_count += 1
            self.first_input = self.first_input or generated
            if hash(generated.data) not in self.hashes:
                self.distinct_case_count += generated.case_count
            self.hashes.add(hash(generated.data))
            lengths = self.lengths.setdefault(generated.arguments.size, deque(maxlen=SAMPLE_COUNT))
            lengths.append((len(generated.data), generated.data[:20]))  # the prefix orders inputs such as 3 and 8

    def grows_with_size(self) -> bool | None:
        """Return whether larger sizes gave longer inputs, or None if there are too few to tell."""
        ordered = [length for size in sorted(self.lengths) for length in self.lengths[size]]
        count = min(SAMPLE_COUNT, len(ordered) // 3)
        if count < 3 or len(self.lengths) < 2:
            return None
        growing_count = sum(large > small for small in ordered[:count] for large in ordered[-count:])
        return growing_count >= MIN_GROWING_FRACTION * count * count
