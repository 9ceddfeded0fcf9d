"""The search for an input on which the solution and the reference differ."""

import math
import time
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice, repeat, takewhile
from typing import NamedTuple

from algospot_kit.errors import SetupError
from algospot_kit.generation.helpers import (
    HELPER_TIMEOUT,
    GeneratedInputError,
    Generator,
    Reference,
    ReferenceLimitError,
)
from algospot_kit.generation.inputs import (
    MAX_SMALL_SIZE,
    GeneratedInput,
    GeneratorArguments,
    count_cases,
    group_inputs,
    join_inputs,
)
from algospot_kit.grading.grader import TestResult
from algospot_kit.problems import TestData
from algospot_kit.stress import input_statistics, schedule
from algospot_kit.text import format_count

REFERENCE_TIMEOUT = 3  # seconds for one input; a slower size is dropped
BUFFER_TIMEOUT = 0.5  # seconds
MAX_IDENTICAL_INPUTS = 5

type Group = list[GeneratedInput]  # joined into one input


class Trial(NamedTuple):
    group: Group
    result: TestResult


def get_max_size(group: Group) -> int:
    return max(generated.arguments.size for generated in group)


def format_label(group: Group) -> str:
    return str(group[0].arguments) if len(group) == 1 else f"{count_cases(group)} cases"


def buffer_groups(groups: Iterable[Group]) -> Iterator[list[Group]]:
    """Yield many groups at a time. A generator that is slow or crashes does not delay those that it has made."""
    buffer, start = [], time.monotonic()
    try:
        for group in groups:
            buffer.append(group)
            if time.monotonic() > start + BUFFER_TIMEOUT:
                yield buffer
                buffer, start = [], time.monotonic()
    except SetupError:
        yield buffer
        raise
    yield buffer


class Search:
    def __init__(
        self,
        run_test_case: Callable[[str, TestData], TestResult],
        reference: Reference,
        generator: Generator,
        min_size: int,
    ) -> None:
        self.run_test_case = run_test_case
        self.reference = reference
        self.generator = generator
        self.min_size = min_size
        self.deadline = math.inf  # on the monotonic clock
        self.size_limit = math.inf  # the smallest size at which the reference timed out
        # Up to this size, the reference is likely to be fast.
        self.max_solved_size = max(MAX_SMALL_SIZE, min_size)
        self.statistics = input_statistics.InputStatistics()
        self.is_known_to_vary = False
        self.grows_with_seed = generator.grows_with_seed()

    def is_before_deadline(self) -> bool:
        return time.monotonic() < self.deadline

    def iter_until_deadline[Item](self, items: Iterable[Item]) -> Iterator[Item]:
        return takewhile(lambda _: self.is_before_deadline(), items)

    def find_failure(
        self,
        batches: Iterable[schedule.Batch],
        timeout: float | None,
        job_count: int,
        on_progress: Callable[[str], None],
    ) -> Trial | None:
        """Return the first failure. Batches run in parallel but count in order, so a seed always gives the same one."""
        self.deadline = time.monotonic() + (timeout or math.inf)
        pool = self.generator.program.runner.pool
        with pool.map_parallel(self.run_batch, self.iter_until_deadline(batches), job_count) as outcomes:
            for agreed, failure in outcomes:
                self.statistics.add_inputs(agreed)
                if failure:
                    return failure
                self.check_inputs_vary()
                on_progress(f"{format_count(self.statistics.distinct_case_count, 'case')} agreed")
        return None

    def check_inputs_vary(self) -> None:
        """Raise SetupError if the generator has printed only one input, and prints it again."""
        input_count = self.statistics.input_count
        if self.is_known_to_vary or len(self.statistics.hashes) > 1 or input_count < MAX_IDENTICAL_INPUTS:
            return
        time.sleep(1)  # a generator that is seeded by the clock changes each second
        if self.is_deterministic():
            name = self.generator.program.name
            raise SetupError(f"{name} printed the same input {input_count} times, for different seeds")
        self.is_known_to_vary = True

    def is_deterministic(self) -> bool:
        """Return whether the generator prints the first input again for the same arguments."""
        first = self.statistics.first_input
        return not first or self.generator.run_generator(first.arguments) == first.data

    def run_batch(self, batch: schedule.Batch) -> tuple[list[GeneratedInput], Trial | None]:
        """Return the inputs that agreed, and the failure that ended the batch, if any."""
        agreed: list[GeneratedInput] = []
        for groups in buffer_groups(self.generate_groups(batch)):
            for group, unconfirmed in self.pair_with_unconfirmed_outputs(groups):
                if unconfirmed and self.reference.is_batch_enabled:
                    trial: Trial | None = self.run_unconfirmed_trial(group, unconfirmed)
                else:
                    trial = self.run_timed_trial(group)
                if trial and trial.result.verdict.is_failure:
                    return agreed, trial
                if trial:
                    agreed += group
                if not self.is_before_deadline():
                    return agreed, None
        return agreed, None

    def generate_groups(self, batch: schedule.Batch) -> Iterator[Group]:
        batch = [[arguments for arguments in requests if arguments.size < self.size_limit] for requests in batch]
        inputs = self.iter_until_deadline(self.generator.generate_inputs(list(chain(*batch))))
        for requests in batch:
            yield from group_inputs(islice(inputs, len(requests)), self.generator.max_cases or 1)

    def pair_with_unconfirmed_outputs(self, groups: list[Group]) -> Iterator[tuple[Group, bytes]]:
        """Yield each group with the reference's batch output, which is empty if it needs a separate process."""
        while groups and self.reference.is_batch_enabled:
            fast = takewhile(
                lambda group: get_max_size(group) <= min(self.max_solved_size, self.size_limit - 1), groups
            )
            outputs = self.reference.run_batch(list(map(join_inputs, fast))) or [b""]
            yield from zip(groups, outputs, strict=False)
            groups = groups[len(outputs) :]
        yield from zip(groups, repeat(b""))

    def run_trial(self, group: Group, timeout: float = HELPER_TIMEOUT) -> Trial:
        label, input_data = format_label(group), join_inputs(group)
        expected = self.reference.run_reference(label, input_data, timeout)
        return Trial(group, self.run_test_case(label, TestData(input_data, expected)))

    def run_unconfirmed_trial(self, group: Group, unconfirmed: bytes) -> Trial:
        """Grade against a batch output. After a failure, a separate process of the reference must confirm it."""
        label, input_data = format_label(group), join_inputs(group)
        result = self.run_test_case(label, TestData(input_data, unconfirmed))
        if result.verdict.is_failure and (expected := self.reference.run_reference(label, input_data)) != unconfirmed:
            self.reference.is_batch_enabled = False
            result = self.run_test_case(label, TestData(input_data, expected))
        return Trial(group, result)

    def run_timed_trial(self, group: Group) -> Trial | None:
        """Run a trial, or return None if the reference is too slow at the group's size."""
        size = get_max_size(group)
        if size >= self.size_limit:
            return None
        may_drop = size > self.min_size or (self.grows_with_seed and self.reference.has_printed)
        try:
            trial = self.run_trial(group, REFERENCE_TIMEOUT if may_drop else HELPER_TIMEOUT)
        except ReferenceLimitError:
            if not may_drop:
                raise
            self.size_limit = min(self.size_limit, size)
            if self.grows_with_seed:  # every later input would be larger still
                self.deadline = 0
            return None
        except SetupError as error:
            self.check_each_input(group)
            raise GeneratedInputError(str(error), size) from None
        self.max_solved_size = max(self.max_solved_size, size)
        return trial

    def check_each_input(self, group: Group) -> None:
        """Raise GeneratedInputError if the reference fails on one input of group alone."""
        for generated in group:
            try:
                self.reference.run_reference(str(generated.arguments), generated.data)
            except SetupError as error:
                raise GeneratedInputError(str(error), generated.arguments.size) from None

    def check_reference_prints(self, full_size: int) -> None:
        """Raise SetupError if the reference's output is empty for every input."""
        requests = [
            GeneratorArguments(seed, min(seed % MAX_SMALL_SIZE + 1, full_size)) for seed in range(2 * MAX_SMALL_SIZE)
        ]
        inputs = self.generator.generate_inputs(requests)
        outputs = (self.reference.run_reference(str(generated.arguments), generated.data) for generated in inputs)
        if not (self.reference.has_printed or any(map(bytes.strip, outputs))):
            raise SetupError(f"{self.reference.program.name} printed nothing for any input, so nothing was compared")
