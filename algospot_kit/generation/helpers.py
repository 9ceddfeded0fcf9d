"""Running the generator and the reference. A Python one runs many times in one process, where that is safe."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from algospot_kit.errors import SetupError
from algospot_kit.execution import ExecResult, Limits, Runner, explain_failure
from algospot_kit.generation.inputs import CASE_COUNT_LINE, GeneratedInput, GeneratorArguments
from algospot_kit.languages.program import Language, Program
from algospot_kit.languages.registry import build_helper
from algospot_kit.problems import ProblemConfig, resolve_solution
from algospot_kit.text import format_excerpt, format_section, join_lines, normalize_text

HELPER_TIMEOUT = 15  # seconds
REFERENCE_BATCH_TIMEOUT = 1.5  # seconds; a slower input gets its own process
PROBE_SEED = 300
SAMPLE_INPUT_COUNT = 20
WORKER_PATH = Path(__file__).resolve().with_name("batch_worker.py")


class GeneratedInputError(SetupError):
    """The generator or the reference failed on an input of size."""

    def __init__(self, message: str, size: int) -> None:
        super().__init__(message)
        self.size = size


class ReferenceLimitError(SetupError):
    """The reference exceeded a limit, as a brute force does on a large input."""


class Helper:
    """The base class of Generator and Reference. It runs batches only while they match separate processes."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.is_batch_enabled = program.language is Language.PYTHON
        self.is_batch_verified = False

    def explain_failure(self, result: ExecResult) -> str:
        return join_lines(explain_failure(result), self.program.format_stack_hint(result))

    def run_worker(
        self, invocations: Sequence[Sequence[object]], timeout: float, verify: Callable[[int, bytes], bool]
    ) -> list[bytes]:
        """Return the outputs of the first invocations from one process, or [] if they need separate processes.

        An invocation is an input path and arguments. verify(index, output) compares with a separate process.
        """
        if not self.is_batch_enabled or len(invocations) < 2:
            return []
        *interpreter, source = self.program.command.argv
        worker = self.program.replace_command(argv=[*interpreter, str(WORKER_PATH), source])
        lines = "\n".join("\t".join(map(str, invocation)) for invocation in invocations)
        result = worker.run(os.fsencode(lines), Limits(timeout))
        *outputs, unfinished = map(normalize_text, result.stdout.split(b"\0"))
        has_exited_early = not result.failure and (unfinished or not outputs)  # as with os._exit
        prints_nul_bytes = len(outputs) > len(invocations)
        is_unusable = result.has_crashed or has_exited_early or prints_nul_bytes
        if is_unusable or (outputs and not self.is_batch_verified and not verify(len(outputs) - 1, outputs[-1])):
            self.is_batch_enabled = False
        self.is_batch_verified |= len(outputs) > 1  # only a later run can show leaked state
        return outputs if self.is_batch_enabled else []


class Generator(Helper):
    def __init__(self, config: ProblemConfig, runner: Runner) -> None:
        super().__init__(build_helper("generator", Path(str(config.generator)), runner, config.python, Path.cwd()))
        self.max_cases = config.max_cases
        self.may_print_case_count = False  # although max-cases is not set

    def generate_inputs(self, requests: Sequence[GeneratorArguments]) -> Iterator[GeneratedInput]:
        while requests:
            outputs = self.run_batch(requests) or [b""]
            for arguments, output in zip(requests, outputs, strict=False):
                data = output or self.run_generator(arguments)
                yield GeneratedInput(data, arguments, self.parse_case_count(data, arguments))
            requests = requests[len(outputs) :]

    def run_batch(self, requests: Sequence[GeneratorArguments]) -> list[bytes]:
        def verify_output(index: int, output: bytes) -> bool:
            separate = output and self.run_generator(requests[index])
            # A generator that ignores its seed differs even from itself.
            return bool(output) and (separate == output or separate != self.run_generator(requests[index]))

        if not self.is_batch_enabled:
            return []
        invocations = [(os.devnull, *arguments) for arguments in requests]
        return self.run_worker(invocations, HELPER_TIMEOUT, verify_output)

    def run_generator(self, arguments: GeneratorArguments) -> bytes:
        """Return the output of a separate process."""
        result = self.program.add_arguments(*map(str, arguments)).run(b"", Limits(HELPER_TIMEOUT))
        if result.failure or not result.stdout:
            reason = self.explain_failure(result) if result.failure else "its output is empty"
            raise GeneratedInputError(f"{self.program.name} failed on {arguments}: {reason}", arguments.size)
        return normalize_text(result.stdout)

    def parse_case_count(self, data: bytes, arguments: GeneratorArguments) -> int:
        count = CASE_COUNT_LINE.match(data)
        if not self.max_cases:
            self.may_print_case_count = bool(count)
            return 1
        if not count or not 1 <= int(count[1]) <= self.max_cases:
            rule = f"with max-cases, its first line must be a number of cases from 1 to {self.max_cases}"
            raise SetupError(
                f"{self.program.name} failed on {arguments}: {rule}\n{format_section('output', format_excerpt(data))}"
            )
        return int(count[1])

    def grows_with_seed(self) -> bool:
        """Return whether it takes its first argument as n, as testlib's do. A random seed is then too large."""

        def count_tokens(seed: int) -> int:
            return len(self.run_generator(GeneratorArguments(seed, 1)).split())

        # Such a generator prints little for seed 1, much for PROBE_SEED, and about twice that for twice the seed.
        with suppress(SetupError):  # the search reports it, with a seed and a size that the user asked for
            token_count = count_tokens(PROBE_SEED)
            return (
                token_count > PROBE_SEED / 2
                and 0.7 * count_tokens(2 * PROBE_SEED) > token_count
                and count_tokens(1) < 50
            )
        return False


def generate_sample_inputs(config: ProblemConfig, runner: Runner, size: int) -> Iterator[bytes]:
    """Yield several inputs of size, since a generator may choose any n up to it."""
    requests = [GeneratorArguments(seed, size) for seed in range(1, SAMPLE_INPUT_COUNT + 1)]
    for generated in Generator(config, runner).generate_inputs(requests):
        yield generated.data


class Reference(Helper):
    """The solution that is known to be correct."""

    def __init__(self, config: ProblemConfig, runner: Runner) -> None:
        self.source = resolve_solution(str(config.reference))
        super().__init__(build_helper("reference", self.source, runner, config.python))
        self.has_printed = False

    def run_reference(self, label: str, input_data: bytes, timeout: float = HELPER_TIMEOUT) -> bytes:
        """Return the expected output from a separate process. label names the input in an error."""
        result = self.program.run(input_data, Limits(timeout))
        if result.failure:
            message = f"{self.program.name} failed on {label}: {self.explain_failure(result)}"
            error_type = SetupError if result.has_crashed else ReferenceLimitError
            raise error_type(f"{message}\n{format_section('input', format_excerpt(input_data))}")
        self.has_printed |= bool(result.stdout.strip())
        return normalize_text(result.stdout)

    def run_batch(self, inputs: Sequence[bytes]) -> list[bytes]:
        """Return unconfirmed outputs for the first inputs, from one process. A failure needs run_reference too."""

        def verify_output(index: int, output: bytes) -> bool:
            return output == self.run_reference("a generated input", inputs[index])

        with self.program.runner.create_work_directory(*inputs) as (_, paths):
            outputs = self.run_worker([[path] for path in paths], REFERENCE_BATCH_TIMEOUT, verify_output)
        self.has_printed |= any(map(bytes.strip, outputs))
        return outputs
