"""Finding the cause of a failed run. The judge and the run command share this."""

from typing import NamedTuple

from algospot_kit.execution import ExecResult, Limits
from algospot_kit.languages import file_io, findings, sanitizers
from algospot_kit.languages.program import Program


class Diagnosis(NamedTuple):
    open_call: str = ""  # a statement that opens a file in place of the standard streams
    finding: findings.Finding | None = None


def diagnose_failure(program: Program, input_data: bytes, failed_run: ExecResult, limits: Limits | None) -> Diagnosis:
    """Run program again to find why it failed. This is slow. limits is None if failed_run had the user's files."""
    if limits is None:
        if file_io.find_open_call(program):  # a rerun lacks those files, which would then look like the cause
            return Diagnosis(finding=findings.find_first_warning(program))
    elif open_call := file_io.detect_file_io(program, [input_data], limits):
        return Diagnosis(open_call)
    return Diagnosis(finding=sanitizers.find_faulty_line(program, input_data, failed_run))
