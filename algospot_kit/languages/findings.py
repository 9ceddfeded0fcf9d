"""Parsing sanitizer reports and compiler warnings into findings at the user's source lines."""

import re
import struct
from collections.abc import Iterator
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from algospot_kit.execution import ExecResult
from algospot_kit.languages.program import Program
from algospot_kit.languages.source_text import read_source
from algospot_kit.paths import get_relative_path
from algospot_kit.text import build_path_pattern, decode_output, truncate_line
lazy from algospot_kit.languages import bounds_check, end_addresses

MAX_REPORT_BYTES = 1 << 20  # read from the end of stderr
SANITIZER_REPORT = r"(?m)^(?P<location>.*): runtime error: (?P<message>.*)|ERROR: \w+Sanitizer: (?P<error>[\w-]+)"
LIBRARY_ASSERTION = (
    r"(?m)^.*(?:Assertion '|: (?:libc\+\+ Hardening )?assertion )(?P<condition>.*?)'? failed.*"
    r"|in (std::)?__replacement_assert.*\n.*"
)
WARNING_OPTIONS = "return-type|format|uninitialized|maybe-uninitialized|sometimes-uninitialized"
WARNING = rf"(?m)^(?P<location>.*): warning: (?P<message>.*) \[-W(?P<option>{WARNING_OPTIONS})(=|-insufficient-args)?\]"
# The type that a format expects, and the actual type with its alias, as GCC or Clang words them.
FORMAT_TYPES = r"type '([^']*)'.*? has type '([^']*)'(?: .aka '([^']*)')?"
# As in a * b, -a, a << b and 1 << 40.
INTEGER_OVERFLOW = r"cannot be represented in type|shift exponent \d+ is too large"


class FindingKind(Enum):
    OUT_OF_BOUNDS = "a read or write outside an array"
    CONTAINER_INDEX = "an index outside a vector or std::array; it may be only the address &v[n]"
    ADDRESS = "an index outside an array in what may be only an address, such as &a[0][n * m]"
    INTEGER_OVERFLOW = "a signed result or a shift that does not fit its type"
    STACK_OVERFLOW = "a stack overflow"
    OTHER = "any other finding"


ADDRESS_SANITIZER_ERRORS = (
    ("buffer-overflow|buffer-underflow|container-overflow", FindingKind.OUT_OF_BOUNDS, "out-of-bounds access"),
    ("use-after", FindingKind.OTHER, "use of freed memory"),
    ("stack-overflow", FindingKind.STACK_OVERFLOW, "infinite or too deep recursion"),
    ("SEGV", FindingKind.OTHER, "invalid pointer, or an index far out of bounds"),
    ("FPE", FindingKind.OTHER, "division by zero"),
    ("ABRT", FindingKind.OTHER, "failed assertion or uncaught exception"),
)


class SourceLocation(NamedTuple):
    path: Path
    line_number: int
    column: int  # 0 if it is not reported


class Finding(NamedTuple):
    kind: FindingKind
    description: str
    file_name: str = ""  # empty if no line of the user's is involved
    line_number: int = 0
    source_line: str = ""

    @property
    def location(self) -> str:
        return self.file_name and f"{self.file_name}:{self.line_number}"


def format_finding(finding: Finding) -> str:
    if not finding.location:
        return truncate_line(finding.description)
    source_line = f"{finding.line_number:5} | {truncate_line(finding.source_line)}"
    return f"{finding.location}: {truncate_line(finding.description)}\n{source_line}"


def find_source_location(program: Program, stack_trace: str) -> SourceLocation | None:
    """Return the first location in stack_trace that is in one of program.sources."""
    # Reports have only base names on macOS and for instrumented source, so those are the fallback.
    for names in [str(path) for path in program.sources], [path.name for path in program.sources]:
        files = "|".join(f"({build_path_pattern(name)})" for name in names)
        pattern = rf"(?m)(?:^|[ /\\])(?:{files}):(?P<line>\d+)(?::(?P<column>\d+))?\r?$"
        if files and (match := re.search(pattern, stack_trace)):
            path = next(path for path, group in zip(program.sources, match.groups(), strict=False) if group)
            return SourceLocation(path, int(match["line"]), int(match["column"] or 0))
    return None


def create_finding(program: Program, location: SourceLocation | None, kind: FindingKind, description: str) -> Finding:
    if not location:
        return Finding(kind, description)
    path, line_number, _ = location
    file_name = program.name if path == program.sources[0] else str(get_relative_path(path))
    source_line = "".join(read_source(path).split("\n")[line_number - 1 : line_number]).strip()
    return Finding(kind, description, file_name, line_number, source_line)


def parse_sanitizer_findings(program: Program, result: ExecResult) -> Iterator[Finding]:
    """Yield a finding for each report in result.stderr, except for one on an end address."""
    stderr = decode_output(result.stderr[-MAX_REPORT_BYTES:])
    reports = list(re.finditer(SANITIZER_REPORT, stderr))
    for report, end in zip(reports, [*(later.start() for later in reports[1:]), len(stderr)], strict=False):
        kind, description = classify_report(report)
        if report is reports[-1] and (assertion := classify_library_assertion(stderr)):
            kind, description = assertion
        location = find_source_location(program, report["location"] or "")  # only this has the exact column
        location = location or find_source_location(program, stderr[report.end() : end])
        if location and (bad_index := end_addresses.parse_bad_index(description)):
            text = bounds_check.read_compiled_text(program, location.path)
            use = end_addresses.classify_bad_index(bad_index, text, location.line_number, location.column)
            if use is end_addresses.IndexUse.END_ADDRESS:
                continue
            if use is end_addresses.IndexUse.UNKNOWN:
                kind = FindingKind.ADDRESS
        yield create_finding(program, location, kind, description)


def classify_report(report: re.Match[str]) -> tuple[FindingKind, str]:
    """Return the kind and the description of a SANITIZER_REPORT match."""
    if error := report["error"]:
        known = (
            (kind, f"{text} ({error})") for pattern, kind, text in ADDRESS_SANITIZER_ERRORS if re.search(pattern, error)
        )
        return next(known, (FindingKind.OTHER, error))
    message = report["message"]
    if "with insufficient space" in message:
        return FindingKind.OUT_OF_BOUNDS, "out-of-bounds access"
    if "out of bounds" in message:
        return FindingKind.OUT_OF_BOUNDS, message
    if re.search(INTEGER_OVERFLOW, message):
        return FindingKind.INTEGER_OVERFLOW, message
    return FindingKind.OTHER, message


def classify_library_assertion(stderr: str) -> tuple[FindingKind, str] | None:
    """Classify a failed assertion of the C++ library. GCC 11 loses its message, so the stack trace is used too."""
    assertion = re.search(LIBRARY_ASSERTION, stderr)
    if not assertion:
        return None
    if not re.search(r"size\(\)|operator\[\]|out.of.bounds", assertion[0]):
        return FindingKind.OTHER, f"container assertion failed: {assertion['condition'] or 'is it empty?'}"
    if re.search(r"\b(vector|array)\b", assertion[0]):
        return FindingKind.CONTAINER_INDEX, "container index out of range"
    return FindingKind.OUT_OF_BOUNDS, "out-of-bounds access"


def normalize_type_name(name: str) -> str:
    """Return the same name for types that scanf and printf treat alike."""
    name = re.sub(r"\b(const|volatile|unsigned|signed|int)\b|[()]|\[\d+\]", "", name).replace(" ", "")
    return name.replace("longlong", "8").replace("long", "8" if struct.calcsize("l") == 8 else "")


def is_harmless_format(message: str) -> bool:
    """Return whether a format warning is for a case such as %lld with int64_t, or %d with a size."""
    if not (types := re.search(FORMAT_TYPES, message)):  # an old MinGW even warns that it does not know %lld
        return not re.search("expects a matching|more '%' conversions", message)
    expected, actual, underlying = types.groups()
    is_size = normalize_type_name(expected) == "" and re.search(r"size_t(ype)?$", actual)
    return bool(is_size) or normalize_type_name(expected) == normalize_type_name(underlying or actual)


def find_first_warning(program: Program) -> Finding | None:
    """Return the first compiler warning in the user's code that can explain a failure."""
    for warning in re.finditer(WARNING, decode_output(program.compilation.stderr)):
        location = find_source_location(program, warning["location"])
        finding = create_finding(program, location, FindingKind.OTHER, f"warning: {warning['message']}")
        if finding.location and not (warning["option"] == "format" and is_harmless_format(warning["message"])):
            return finding
    return None
