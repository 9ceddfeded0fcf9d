"""Reading the judge's format: cases that consist of tokens, with any whitespace between them."""

from bisect import bisect
from collections.abc import Callable, Iterator
from itertools import accumulate
lazy from typing import Any

from .flags import Options
from .input_forms import MAX_INPUT_LENGTH, load_text
from .streams import FormError, InputError, is_decoded


class LimitError(ValueError):
    """A value is past a limit. The message states the limit, to follow the name of the expected value."""


class TokenReader:
    def __init__(self, text: str) -> None:
        self.tokens = text.split()
        self.line_widths = [len(line.split()) for line in text.rstrip().split("\n")]
        self.index = 0  # of the next token
        self.case_number = 1
        self.case_label = "before case"
        self.case_count: int | None = None  # if the first token was taken for it

    def has_tokens(self) -> bool:
        return self.index < len(self.tokens)

    def read_value[Value](self, expected: str, parse: Callable[[str], Value]) -> Value:
        """Read one token. parse raises ValueError if it is not as expected."""
        try:
            value = parse(self.tokens[self.index] if self.has_tokens() else "")
        except LimitError as error:
            raise self.create_error(f"{expected} {error}", self.index) from None
        except ValueError, ArithmeticError:
            raise self.create_error(expected, self.index) from None
        self.index += 1
        return value

    def read_numbers(self, count: int, name: str, low: float, high: float, number_type: type = int) -> list[Any]:
        parse = make_range_parser(low, high, number_type)
        return [self.read_value(name, parse) for _ in range(count)]

    def read_int(self, name: str, low: int, high: int) -> int:
        return int(self.read_numbers(1, name, low, high)[0])

    def create_error(self, expected: str, index: int) -> InputError:
        """Return the error for the token at index."""
        line = min(bisect(list(accumulate(self.line_widths)), index) + 1, len(self.line_widths))
        found = "the end of the input"
        for token in self.tokens[index : index + 1]:
            found = (
                ascii(token[:30]) if is_decoded(token) else "text that is not UTF-8 (give --encoding, such as cp949)"
            )
        message = f"{self.case_label} {self.case_number}, line {line}: expected {expected}, found {found}"
        is_at_end = index >= len(self.tokens) or self.case_label == "after case"
        if self.case_count is not None and (self.case_number <= 2 or is_at_end):  # as if the count were missing
            message += f"; the first number, {self.case_count}, was taken for the number of cases"
        return FormError(message, "--help shows the format" if self.case_number == 1 else "")


def check_plain_number(token: str) -> str:
    """Return token, unless it is a form such as 1_0, nan or inf, which Python accepts but no judge does."""
    if "_" in token or "n" in token.lower():
        raise ValueError
    return token


def make_range_parser(low: float, high: float, number_type: type) -> Callable[[str], Any]:
    def parse_token(token: str) -> Any:
        value = number_type(check_plain_number(token))
        if not low <= value <= high:
            raise LimitError(f"from {low} to {high}")
        return value

    return parse_token


def read_case_count(reader: TokenReader) -> int | None:
    reader.case_count = reader.read_int("the number of cases", 0, 10**9)
    return reader.case_count


def read_cases[Case](
    options: Options,
    read_case: Callable[[TokenReader], Case],
    count_cases: Callable[[TokenReader], int | None] = read_case_count,
) -> Iterator[Case]:
    """Yield each case. If count_cases returns None, the cases run to the end of the input.

    The last one is yielded only if nothing follows it.
    """
    reader = TokenReader(load_text(options, MAX_INPUT_LENGTH))
    case_count, case_number = count_cases(reader), 0
    while reader.has_tokens() if case_count is None else case_number < case_count:
        case_number += 1
        reader.case_label, reader.case_number = "case", case_number
        case = read_case(reader)
        if not (case_number == case_count and reader.has_tokens()):
            yield case
    if reader.has_tokens():
        reader.case_label, reader.case_number = "after case", case_number
        raise reader.create_error("the end of the input", reader.index)
