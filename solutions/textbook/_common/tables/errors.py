"""The errors of the table reader, and the flags that they suggest."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from ..streams import InputError
from .layout import DECIMAL_NAMES, DELIMITER_NAMES, TableFlags

MAX_LISTED_ITEMS = 6
MAX_QUOTED_LENGTH = 40


class Choice(NamedTuple):
    flags: TableFlags
    condition: str  # completes "give FLAGS if"


class LineError(InputError):
    """An error in one line. The line may be a title or a footer instead of a row."""

    def __init__(self, line_number: int, message: str, column_number: int | None = None) -> None:
        column = f", column {column_number}" if column_number else ""
        super().__init__(f"line {line_number}{column}: {message}")
        self.line_number = line_number
        self.column_number = column_number
        self.message = message


class ShapeError(LineError):
    """The rows do not have the shape of their kind, so the table may be in another form."""


class AmbiguityError(InputError):
    """A stop at which the user must choose a reading."""

    def __init__(self, question: str, choices: Sequence[Choice]) -> None:
        super().__init__(f"{question}; {format_choices(choices)}")


def convert_to_shape_error(error: LineError) -> ShapeError:
    return ShapeError(error.line_number, error.message, error.column_number)


def append_choices(message: str, choices: Sequence[Choice]) -> str:
    return f"{message}; {format_choices(choices)}" if choices else message


def format_choices(choices: Sequence[Choice]) -> str:
    texts = []
    for flags, condition in choices:
        arguments = " ".join(format_flag(name, value) for name, value in flags.select_given().items())
        texts.append(f"{arguments} if {condition}")
    return "give " + ", or ".join(texts)


def format_flag(name: str, value: object) -> str:
    """Return a flag in a form that needs no quotes in any shell."""
    flag = name.replace("_", "-")
    if value is True:
        return f"--{flag}"
    if value is False:
        return f"--no-{flag}"
    if name == "delimiter":
        return f"--{flag} {DELIMITER_NAMES[str(value)]}"
    if name == "decimal":
        return f"--{flag} {DECIMAL_NAMES[str(value)]}"
    if isinstance(value, list):
        return f"--{flag} {' '.join(value)}"
    if name == "no_edge":  # its value may start with a hyphen
        return f"--{flag}={value}"
    return f"--{flag} {value}"


def quote_text(text: str) -> str:
    return repr(" ".join(text[: 4 * MAX_QUOTED_LENGTH].split())[:MAX_QUOTED_LENGTH])


def format_items(items: Sequence[str]) -> str:
    text = ", ".join(items[:MAX_LISTED_ITEMS])
    if len(items) > MAX_LISTED_ITEMS:
        text += f" and {len(items) - MAX_LISTED_ITEMS} more"
    return text


def list_ranges(numbers: Iterable[int]) -> list[str]:
    """Return ascending numbers as ranges, such as ["1-3", "9"]."""
    ranges = []
    for _, pairs in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        run = [number for _, number in pairs]
        ranges.append(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]))
    return ranges


def format_line_numbers(numbers: Sequence[int]) -> str:
    """Return a text such as "lines 1-3, 9"."""
    noun = "line" if len(numbers) == 1 else "lines"
    return f"{noun} {format_items(list_ranges(numbers))}"
