"""Running a checker. Its result on the expected output shows which protocol it uses."""

import re
from pathlib import Path

from algospot_kit.errors import SetupError
from algospot_kit.execution import ExecResult, Limits, Runner, explain_failure, format_failure, format_stderr, system
from algospot_kit.languages.registry import build_helper
from algospot_kit.text import format_tail, join_lines

CHECKER_LIMITS = Limits(30)
TESTLIB_FAIL_STATUS = 3  # the checker or the expected output is at fault
ABORT_MESSAGE = rb"Assertion failed|terminate called|terminate it in an unusual way"
PROTOCOLS = (
    "A checker must either accept by printing only YES, or print nothing on standard output and reject by a non-zero"
    " exit status."
)


def has_aborted(result: ExecResult) -> bool:
    """Return whether the C runtime ended the checker. On Windows, that has the same exit status as testlib's FAIL."""
    return result.exit_status == system.ABORT_STATUS and re.search(ABORT_MESSAGE, result.stderr) is not None


def prints_yes(result: ExecResult) -> bool:
    return not result.failure and result.stdout.strip() == b"YES"


def is_silent_success(result: ExecResult) -> bool:
    return not result.failure and not result.stdout.strip()


def get_status_word(result: ExecResult) -> bytes:
    """Return the first word of stderr's last line, such as testlib's ok. Earlier lines may be debug output."""
    words = result.stderr.rstrip().rpartition(b"\n")[2].decode(errors="replace").split()
    return "".join(filter(str.isalpha, "".join(words[:1]))).encode()


def matches_acceptance(result: ExecResult, acceptance: ExecResult) -> bool:
    """Return whether both results accept by exit status, with the same status word."""
    are_silent = is_silent_success(result) and is_silent_success(acceptance)
    return are_silent and get_status_word(result) == get_status_word(acceptance)


def format_checker_result(result: ExecResult) -> str:
    printed = result.stdout.strip() and f"it printed {format_tail(result.stdout.strip())}"
    return join_lines(format_failure(result), printed or "", format_stderr(result)) or "no output"


class Checker:
    def __init__(self, source: Path, runner: Runner, python: str | None) -> None:
        self.program = build_helper("checker", source, runner, python, Path.cwd())
        self.acceptance: ExecResult | None = None  # set once the checker is known to reject by exit status

    def check_output(self, case_name: str, input_data: bytes, actual: bytes, expected: bytes) -> ExecResult | None:
        """Return the checker's result if it rejects actual, and None if it accepts."""
        result = self.run_checker(case_name, input_data, actual, expected)
        is_output_missing = expected.strip() and not actual.strip()
        is_known_acceptance = prints_yes(result) or (self.acceptance and matches_acceptance(result, self.acceptance))
        if is_known_acceptance and not is_output_missing:
            return None
        acceptance = self.run_checker(case_name, input_data, expected, expected)
        if not (prints_yes(acceptance) or is_silent_success(acceptance)):
            raise self.create_protocol_error(f"rejected the expected output of case {case_name}", acceptance)
        if not (prints_yes(result) or (is_silent_success(result) and is_silent_success(acceptance))):
            return result
        if is_output_missing:
            raise self.create_protocol_error(f"accepted an empty output on case {case_name}", result)
        if not matches_acceptance(result, acceptance):  # such as OK and WRONG, both on stderr
            message = f"exited with 0 on case {case_name}, but with another message than for the expected output"
            raise self.create_protocol_error(message, result)
        if not self.acceptance:  # parallel cases may each run this check, which is harmless
            self.check_rejects_wrong_output(case_name, input_data, expected)
            self.acceptance = acceptance
        return None

    def check_rejects_wrong_output(self, case_name: str, input_data: bytes, expected: bytes) -> None:
        """Raise SetupError if the checker exits with 0 on a clearly wrong output, since 0 then means nothing."""
        result = self.run_checker(case_name, input_data, b"" if expected.strip() else b"?\n", expected)
        if not result.failure:
            raise self.create_protocol_error(
                f"exited with 0 on an empty or invalid output for case {case_name}", result
            )

    def run_checker(self, case_name: str, input_data: bytes, actual: bytes, expected: bytes) -> ExecResult:
        with self.program.runner.create_work_directory(input_data, actual, expected) as (_, paths):
            result = self.program.add_arguments(*paths).run(b"", CHECKER_LIMITS)
        exceeds_limit = result.failure and not result.has_crashed
        if exceeds_limit or (result.exit_status == TESTLIB_FAIL_STATUS and not has_aborted(result)):
            raise SetupError(f"{self.program.name} failed on case {case_name}: {explain_failure(result)}")
        return result

    def create_protocol_error(self, message: str, result: ExecResult) -> SetupError:
        return SetupError(f"{self.program.name} {message}: {format_checker_result(result)}\n{PROTOCOLS}")
