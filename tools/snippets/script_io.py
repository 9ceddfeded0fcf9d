"""What every fast script shares: its standard streams, and its one-line errors."""

import gc
import sys

# --- begin snippet script_io ---
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator, Sequence
    from typing import Any

MAX_INPUT_LENGTH = 500000000  # characters
BLOCK_LENGTH = 100000  # characters read at a time


class InputError(Exception):
    """Its message is shown to the user."""


def read_input(path: "str | None") -> str:
    if path is None and sys.stdin.isatty():
        print("Paste the input, then press Enter and Ctrl-D (on Windows, Ctrl-Z and Enter).", file=sys.stderr)
    blocks = []
    with open(0 if path is None else path, encoding="utf-8", errors="replace", closefd=path is not None) as stream:
        for _ in range(MAX_INPUT_LENGTH // BLOCK_LENGTH):
            blocks.append(stream.read(BLOCK_LENGTH))
            if len(blocks[-1]) < BLOCK_LENGTH:
                blocks[0] = blocks[0].lstrip("\ufeff")  # the BOM
                return "".join(blocks)
    raise InputError("expected an input of under {} characters".format(MAX_INPUT_LENGTH))


def create_token_error(
    text: str, index: int, expected: str, case_number: int, label: str = "case", advice: str = ""
) -> InputError:
    """Return the error for the token at index in text."""
    found, line_number = "the end of the input", 0
    for line in text.rstrip().split("\n"):
        line_number += 1
        tokens = line.split()
        if index < len(tokens):
            is_utf8 = "\ufffd" not in tokens[index] and "\0" not in tokens[index]
            found = ascii(tokens[index][:30]) if is_utf8 else "text that is not UTF-8 (save the file as UTF-8)"
            break
        index -= len(tokens)
    location = "{} {}, line {}".format(label, case_number, line_number)
    if case_number == 1:
        advice += "; --help shows the format"
    return InputError("{}: expected {}, found {}{}".format(location, expected, found, advice))


def escape_controls(text: str) -> str:
    """Escape the characters that could control a terminal."""
    return text if text.isprintable() else repr(text)[1:-1]


def run_script(
    read_cases: "Callable[[str], Iterable[Any]]", solve_case: "Callable[[Any], Iterable[str]]", path: "str | None"
) -> None:
    """Print solve_case's lines for each case in path or on stdin, or the first error."""
    if sys.implementation.name == "cpython":
        gc.disable()  # there are no reference cycles
    if hasattr(gc, "freeze"):
        gc.freeze()  # the collection at exit then skips the interpreter's own objects
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)  # newer Pythons stop at 4,300 digits
    try:
        with open(1, "w", encoding=sys.stdout.encoding, errors="backslashreplace", closefd=False) as output:
            for case in read_cases(read_input(path)):
                output.writelines(escape_controls(line) + "\n" for line in solve_case(case))
    except (InputError, OSError, MemoryError) as error:
        if getattr(error, "errno", 0) in (22, 32) and not getattr(error, "filename", None):  # a closed pipe
            sys.exit(1)
        print("error:", str(error) or "out of memory", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)


# --- end snippet script_io ---
