"""Rebuilding a C or C++ program with sanitizers, and running it. This can take seconds."""

import signal
from contextlib import suppress

from algospot_kit.errors import SetupError
from algospot_kit.execution import DEFAULT_STACK_MB, ExecResult, Failure, Limits, system
from algospot_kit.languages.program import Language, Program
lazy from algospot_kit.languages import bounds_check, c_cpp, findings, precompiled_header

SANITIZER_FLAGS = ("-g1", "-w", "-fsanitize=address,undefined")
# These check an index even if nothing is read or written there. Each C++ library ignores the other's flag.
CONTAINER_ASSERTION_FLAGS = ("-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG")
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
    if is_fast:
        sanitized, _ = build_sanitized(program, ["-O0", *CONTAINER_ASSERTION_FLAGS], "on-reuse")
    else:
        sanitized, _ = build_sanitized(program, ["-O1", *CONTAINER_ASSERTION_FLAGS])
    if not sanitized:
        return None
    ignored_kinds = [findings.FindingKind.ADDRESS]
    # Sanitizers need more stack, so their stack overflow counts only if the failed run may have had one too.
    if failed_run.failure is Failure.MEMORY_LIMIT or failed_run.exit_status == -signal.SIGSEGV:
        sanitized = sanitized.replace_command(stack_mb=program.command.stack_mb)
    else:
        ignored_kinds.append(findings.FindingKind.STACK_OVERFLOW)
    with suppress(SetupError, OSError):
        for finding in findings.parse_sanitizer_findings(sanitized, sanitized.run(input_data, DIAGNOSIS_LIMITS)):
            if finding.location and finding.kind not in ignored_kinds:
                return finding
    return None


def build_sanitized(
    program: Program, flags: list[str], policy: precompiled_header.PrecompilePolicy = "never"
) -> tuple[Program | None, bool]:
    """Return program with sanitizers, or None if it cannot be built so; and whether references are checked too."""
    spec = program.compile_spec
    if not spec or not system.HAS_SANITIZERS:
        return None, False
    spec = spec._replace(flags=[*spec.flags, *flags, *SANITIZER_FLAGS])
    with suppress(SetupError, OSError):  # such as a full disk, which must not change the verdict
        instrumented = None
        if spec.language is Language.CPP:
            instrumented = bounds_check.instrument_subscripts(spec.request.source, program.runner.create_directory())
        sanitized = c_cpp.compile_program(spec._replace(instrumented_source=instrumented), policy)
        checks_references = not sanitized.has_compile_error
        if instrumented and sanitized.has_compile_error:  # as with a variable-length array
            sanitized = c_cpp.compile_program(spec, policy)
        if not sanitized.has_compile_error:
            return sanitized.replace_command(env=SANITIZER_ENV, stack_mb=DEFAULT_STACK_MB), checks_references
    return None, False
