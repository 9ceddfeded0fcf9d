"""Rebuilding a C or C++ program with sanitizers, and running it. This can take seconds."""

import signal
from contextlib import suppress

from algospot_kit.errors import SetupError
from algospot_kit.execution import DEFAULT_STACK_MB, ExecResult, Failure, Limits, system
from algospot_kit.languages.program import Language, Program
lazy from algospot_kit.languages import bounds_check, c_cpp, findings, precompiled_header

SANITIZER_FLAGS = ("-g1", "-w", "-fsanitize=address,undefined")
CONTAINER_ASSERTIONS_FLAG = "-D_GLIBCXX_ASSERTIONS"  # checks an index even if nothing is read or written there
SANITIZER_ENV = frozendict(
    ASAN_OPTIONS="detect_leaks=0:handle_abort=1", UBSAN_OPTIONS="print_stacktrace=1:halt_on_error=1"
)
DIAGNOSIS_LIMITS = Limits(3)
FAST_RUN_TIME = 0.05  # seconds; such a run needs no optimizer, which adds a third to the build time


def find_faulty_line(program: Program, input_data: bytes, failed_run: ExecResult) -> findings.Finding | None:
    """Return the first sanitizer finding for failed_run, or else the first relevant compiler warning.

    Return None if the program is not C or C++, or if the user's own sanitizer has already reported the line.
    """
    if not program.compile_spec:
        return None
    finding = rerun_sanitized(program, input_data, failed_run) or findings.find_first_warning(program)
    reported = {known.location for known in findings.parse_sanitizer_findings(program, failed_run)}
    return finding if finding and finding.location not in reported else None


def rerun_sanitized(program: Program, input_data: bytes, failed_run: ExecResult) -> findings.Finding | None:
    """Repeat failed_run with sanitizers, and return the first finding in the user's code."""
    is_fast = (failed_run.usage.cpu_time or 0) < FAST_RUN_TIME
    sanitized, _ = build_sanitized(
        program, ["-O0" if is_fast else "-O1", CONTAINER_ASSERTIONS_FLAG], "on-reuse" if is_fast else "never"
    )
    # Sanitizers need more stack, so their stack overflow counts only if the failed run may have had one too.
    may_be_stack = failed_run.failure is Failure.MEMORY_LIMIT or failed_run.exit_status == -signal.SIGSEGV
    if sanitized:
        sanitized = sanitized.replace_command(stack_mb=program.command.stack_mb) if may_be_stack else sanitized
        with suppress(SetupError, OSError):
            for finding in findings.parse_sanitizer_findings(sanitized, sanitized.run(input_data, DIAGNOSIS_LIMITS)):
                if finding.location and (may_be_stack or finding.kind is not findings.FindingKind.STACK_OVERFLOW):
                    return finding
    return None


def build_sanitized(
    program: Program, flags: list[str], policy: precompiled_header.PrecompilePolicy = "never"
) -> tuple[Program | None, bool]:
    """Return program with sanitizers, or None if it cannot be built so; and whether references are checked too."""
    if (spec := program.compile_spec) and system.HAS_SANITIZERS:
        with suppress(SetupError, OSError):  # such as a full disk, which must not change the verdict
            spec = spec._replace(flags=[*spec.flags, *flags, *SANITIZER_FLAGS])
            instrumented = (
                bounds_check.instrument_subscripts(spec.request.source, program.runner.create_directory())
                if spec.language is Language.CPP
                else None
            )
            # An instrumented copy may not compile, as with a variable-length array. The plain source is then used.
            for instrumented_source in [instrumented, None] if instrumented else [None]:
                sanitized = c_cpp.compile_program(spec._replace(instrumented_source=instrumented_source), policy)
                if not sanitized.has_compile_error:
                    checks_references = instrumented_source is instrumented  # if both are None, there are none to check
                    return sanitized.replace_command(env=SANITIZER_ENV, stack_mb=DEFAULT_STACK_MB), checks_references
    return None, False
