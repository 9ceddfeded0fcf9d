"""Detecting a call that opens a file, such as a leftover freopen. A site provides only stdin and stdout."""

import re
from collections.abc import Iterable
from pathlib import Path

from algospot_kit.execution import Limits
from algospot_kit.languages.program import Program
from algospot_kit.languages.source_text import read_code

# A program may define its own open(x, y) or Path, so those need another sign of a file.
OPEN_CALL = r"""(?x) \b (f(re)?open | [io]?fstream\ +\w+ | File(InputStream|OutputStream|Reader|Writer)) \s* [({]
    | \b (open | File | Path | Paths\.get | Print(Stream|Writer)) \s* \( (?=[^)]*["']) | (=|\bwith) \s* open\("""
STANDARD_STREAM = r"open\(\s*\d|/dev/|fileno|FileDescriptor"


def find_open_call(program: Program) -> str:
    """Return the first statement that may open a file, or ""."""
    statements = (statement for source in program.sources for statement in re.split(r"[;\n]", read_code(source)))
    calls = (statement for statement in statements if re.search(OPEN_CALL, statement))
    return next(
        (call.strip() for call in calls if not re.search(STANDARD_STREAM, call) and is_compiled_in(call, program)), ""
    )


def is_compiled_in(statement: str, program: Program) -> bool:
    """Return False if the preprocessor removed statement, in which case its file name is not in the binary."""
    file_name = re.search(r'\("([\w./:-]+)"', statement)
    return (
        not (file_name and program.compile_spec) or file_name[1].encode() in Path(program.command.argv[0]).read_bytes()
    )


def detect_file_io(program: Program, inputs: Iterable[bytes], limits: Limits) -> str:
    """Return the open call if the program behaves on all inputs as on an empty one, and otherwise ""."""
    call = find_open_call(program)
    if not call:
        return ""
    empty = None
    for input_data in filter(bytes.strip, inputs):
        empty = empty or program.run(b"", limits)
        result = program.run(input_data, limits)
        fails_differently = result.failure and (result.failure, result.stderr) != (empty.failure, empty.stderr)
        if result.stdout != empty.stdout or fails_differently:
            return ""
    return call if empty else ""
