"""A script's standard streams: its input, its output, its notes, and its one-line errors."""

import gc
import sys
from collections.abc import Callable, Iterable

from .progress import progress_display

BLOCK_LENGTH = 100_000  # characters read at a time
GC_THRESHOLD = 100_000  # new objects between collections; a large input makes millions, and few are in cycles

notes: list[str] = []  # printed as one line on stderr, before the next line of output


class InputError(Exception):
    """Its message is shown to the user."""


class FormError(InputError):
    """The input may be in another form. hint says what this form is, for the case that no other one reads it."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(f"{message}; {hint}" if hint else message)
        self.message = message


def read_input(path: str | None, max_length: int, encoding: str | None = None) -> str:
    """Return the text of path, or of stdin. It is read in blocks, since one read would reserve max_length of memory."""
    if path is None and sys.stdin.isatty():
        print("Paste the input, then press Enter and Ctrl-D (on Windows, Ctrl-Z and Enter).", file=sys.stderr)
    blocks = []
    file = 0 if path is None else path
    try:
        with open(file, encoding=encoding or "utf-8", errors="replace", closefd=path is not None) as stream:
            for _ in range(max_length // BLOCK_LENGTH):
                blocks.append(stream.read(BLOCK_LENGTH))
                if len(blocks[-1]) < BLOCK_LENGTH:
                    if sys.stderr.isatty():
                        progress_display.start()
                    blocks[0] = blocks[0].removeprefix("\ufeff")  # the BOM
                    return "".join(blocks)
    except (LookupError, UnicodeError) as error:
        raise InputError(f"--encoding: {error}") from None
    raise InputError(f"expected an input of under {max_length} characters")


def is_decoded(text: str) -> bool:
    """Return whether text was read in its own encoding."""
    return "\ufffd" not in text and "\0" not in text


def escape_controls(text: str) -> str:
    """Escape the characters that could control a terminal."""
    return text if text.isprintable() else repr(text)[1:-1]


def print_lines(generate_lines: Callable[[], Iterable[object]]) -> None:
    """Print the lines and the notes with their control characters escaped, or exit with 2 and one line of error."""
    gc.freeze()  # the collection at exit then skips the interpreter's own objects
    gc.set_threshold(GC_THRESHOLD)
    sys.set_int_max_str_digits(0)
    try:
        with open(1, "w", encoding=sys.stdout.encoding, errors="backslashreplace", closefd=False) as output:
            try:
                for line in generate_lines():
                    progress_display.stop()
                    if notes:
                        print(f"note: {escape_controls('; '.join(notes))}", file=sys.stderr)
                        notes.clear()
                    print(escape_controls(str(line)), file=output)
            finally:
                progress_display.stop()
    except (InputError, OSError, MemoryError, OverflowError) as error:
        if getattr(error, "errno", 0) in (22, 32) and not getattr(error, "filename", None):  # a closed pipe
            sys.exit(1)
        print(f"error: {escape_controls(str(error)) or 'out of memory'}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
