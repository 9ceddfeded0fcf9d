"""The largest input that the statement allows."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from algospot_kit.errors import SetupError
from algospot_kit.execution import OUTPUT_LIMIT_MB, ExecResult, Runner, Verdict
from algospot_kit.grading.grader import Grader, TestResult
from algospot_kit.problems import ProblemConfig, TestCase, TestData
lazy from algospot_kit.generation import helpers, inputs
lazy from algospot_kit.grading.comparators import NUMBER, count_decimals, iter_tokens

CASE_NAME = "full size"


def generate_full_size_case(
    config: ProblemConfig, runner: Runner, reference: helpers.Reference | None, on_step: Callable[[str], None]
) -> tuple[TestCase, int]:
    """Return an input with as many full-size cases as max-cases allows, and the number of those cases.

    config has a generator and a full size. The input has no expected output if reference gave none.
    """
    assert config.generator and config.full_size
    on_step("generating the full-size input")
    generator, max_cases = helpers.Generator(config, runner), config.max_cases or 1
    (first,) = generator.generate_inputs([inputs.GeneratorArguments(1, config.full_size)])
    run_count = max_cases // first.case_count  # a generator may print many cases at once
    if run_count * len(first.data) > OUTPUT_LIMIT_MB << 20:
        raise SetupError(f"the full-size input would be over {OUTPUT_LIMIT_MB} MB; lower --max-cases or --full-size")
    others = generator.generate_inputs(
        [inputs.GeneratorArguments(seed, config.full_size) for seed in range(2, run_count + 1)]
    )
    group = next(inputs.group_inputs([first, *others], max_cases))
    input_data, expected = inputs.join_inputs(group), None
    if reference:
        on_step("running the reference on the full-size input")
        with suppress(helpers.ReferenceLimitError):
            expected = reference.run_reference("the full-size input", input_data)
    case = TestCase(CASE_NAME, Path(config.generator), [], data=TestData(input_data, expected))
    return case, inputs.count_cases(group)


def create_full_size_grader(grader: Grader, samples: Iterable[TestData]) -> Grader:
    """Return a grader that requires some output. Only samples show the format, so a real may be rounded as in them."""
    full_size_grader = Grader(grader.program, grader.config, requires_output=True, shared_checker=grader.checker)
    if grader.config.tolerance is None and grader.compare_options.mode != "float":  # no error bound is stated
        tokens = (token for sample in samples for token in iter_tokens(sample.expected_output or b""))
        counts = frozenset(count_decimals(token) for token in tokens if b"." in token and NUMBER.fullmatch(token))
        full_size_grader.compare_options = grader.compare_options._replace(rounded_decimal_counts=counts - {0})
    return full_size_grader


class ReferenceGrader(Grader):
    """Also accepts a reference that prints more decimals than a sample, if the full-size input allows for that."""

    def __init__(self, full_size_grader: Grader) -> None:
        super().__init__(full_size_grader.program, full_size_grader.config, shared_checker=full_size_grader.checker)
        self.full_size_grader = full_size_grader

    def grade_output(self, case_name: str, data: TestData, execution: ExecResult) -> TestResult:
        result = super().grade_output(case_name, data, execution)
        if result.comparison and result.verdict is Verdict.WA:
            sample_as_output = execution._replace(stdout=data.expected_output or b"")
            swapped = self.full_size_grader.grade_output(
                case_name, data._replace(expected_output=execution.stdout), sample_as_output
            )
            return result._replace(verdict=swapped.verdict)
        return result
