"""Shrinking a failure in the two ways that keep its input valid: fewer cases, and new cases of smaller sizes."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from algospot_kit.errors import CancelledError, SetupError
from algospot_kit.execution import Verdict
from algospot_kit.generation.inputs import GeneratedInput, GeneratorArguments, count_cases, group_inputs, join_inputs
from algospot_kit.stress.search import Group, Trial, get_max_size

SLOW_RUN_TIME = 0.5  # seconds
CASES_PER_SIZE = 50
MAX_INPUTS_PER_SIZE = 6


def measure_group(group: Group) -> tuple[int, int, int]:
    """Return the sort key of a group: its numbers of cases, tokens and bytes."""
    data = join_inputs(group)
    return count_cases(group), len(data.split()), len(data)


class Shrinker:
    def __init__(
        self,
        failure: Trial,
        find_first_failure: Callable[[list[Group]], Trial | None],
        generate_inputs: Callable[[list[GeneratorArguments]], Iterable[GeneratedInput]],
    ) -> None:
        self.smallest = failure
        self.find_first_failure = find_first_failure
        self.generate_inputs = generate_inputs
        self.is_minimal = False  # whether the search for fewer cases finished

    def shrink_failure(self, min_size: int, max_cases: int) -> Trial:
        """Return the smallest failure that was found before any error, timeout or Ctrl-C."""
        with suppress(CancelledError, SetupError, OSError, KeyboardInterrupt):
            self.remove_cases(self.smallest)
            self.try_smaller_sizes(min_size, max_cases)
        return self.smallest

    def try_groups(self, groups: list[Group]) -> Trial | None:
        """Return the first failure among groups, and keep it if it is the smallest so far."""
        failure = self.find_first_failure(groups)
        if failure and measure_group(failure.group) < measure_group(self.smallest.group):
            self.smallest, self.is_minimal = failure, False
        return failure

    def remove_cases(self, failure: Trial) -> None:
        """Remove half of the cases, or else a quarter, and so on, until none can be removed."""
        group, result = failure
        is_slow = result.verdict is Verdict.TLE or (result.execution.usage.cpu_time or 0) > SLOW_RUN_TIME
        if is_slow and len(group) > 2:  # bisection repeats the slow failure many times, but this only once
            group = (self.try_groups(sorted(([generated] for generated in group), key=measure_group)) or failure).group
        step = len(group) // 2
        while step:
            candidates = [group[:start] + group[start + step :] for start in range(0, len(group) - step + 1, step)]
            if smaller := self.try_groups(sorted(candidates, key=measure_group)):
                group = smaller.group
                step = min(step, len(group) // 2)
            else:
                step //= 2
        self.is_minimal = True

    def try_smaller_sizes(self, size: int, max_cases: int) -> None:
        seed = self.smallest.group[0].arguments.seed
        while size <= get_max_size(self.smallest.group):
            requests = [
                GeneratorArguments(seed + size * CASES_PER_SIZE + index, size) for index in range(CASES_PER_SIZE)
            ]
            distinct = {generated.data: generated for generated in self.generate_inputs(requests)}
            longest = max(measure_group([generated]) for generated in self.smallest.group)
            shorter = [generated for generated in distinct.values() if measure_group([generated]) < longest]
            shorter.sort(key=lambda generated: measure_group([generated]))
            if failure := self.try_groups(list(group_inputs(shorter, max_cases))[:MAX_INPUTS_PER_SIZE]):
                self.remove_cases(failure)
                return
            size += 1 + size // 8
