"""Fast, validated reading of whitespace-separated tokens."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import cycle
from typing import Any

from .script_io import InputError, create_token_error

TYPE_CHECKING = False

# --- begin snippet reader ---
if TYPE_CHECKING:
    # A description of the expected value, and a parser that may raise ValueError or LimitError.
    Field = tuple[str, Callable[[list[str]], Iterable[Any]]]

MAX_TOKEN_LENGTH = 100000
WINDOW_LENGTH = 20000  # characters split at a time, which keeps the tokens in the CPU's cache
BATCH_ROW_COUNT = 2048  # rows converted at a time


class LimitError(ValueError):
    """A number is out of range. The message states the range, and replaces the field's description."""


def parse_numbers(convert: "Callable[[str], Any]", tokens: "list[str]") -> "list[Any]":
    text = "".join(tokens)
    if "_" in text or "n" in text or "N" in text:  # Python accepts 1_0, nan and inf
        raise ValueError
    return list(map(convert, tokens))


def make_number_field(name: str, low: float, high: float, number_type: type = int) -> "Field":
    def parse_tokens(tokens: "list[str]") -> "list[Any]":
        values = parse_numbers(number_type, tokens)
        if min(values) < low or max(values) > high:
            raise LimitError("{} from {} to {}".format(name, low, high))
        return values

    return name, parse_tokens


class TokenReader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.offset = 0  # the text before it is already split
        self.tokens = []  # type: list[str]  # split, but not yet consumed
        self.consumed_count = 0
        self.case_number = 1
        self.case_label = "before case"
        self.stated_case_count = None  # type: int | None  # the first token, if it was taken for the number of cases

    def has_tokens(self, count: int) -> bool:
        """Split more text until count tokens are buffered, and return whether there are that many."""
        while len(self.tokens) < count and self.offset < len(self.text):
            start, end = self.offset, self.offset + WINDOW_LENGTH
            while self.text[end : end + 1].strip() and end <= start + WINDOW_LENGTH + MAX_TOKEN_LENGTH:
                end += 1
            self.offset = end
            self.tokens += self.text[start:end].split()
            if self.tokens and len(self.tokens[-1]) > MAX_TOKEN_LENGTH:
                last_index = self.consumed_count + len(self.tokens) - 1
                raise self.create_error("at most {} characters".format(MAX_TOKEN_LENGTH), last_index)
        return len(self.tokens) >= count

    def read_columns(self, row_count: int, *fields: "Field", into: "Sequence[Any]" = ()) -> "Sequence[Any]":
        """Read row_count rows of one token for each field, and return the columns."""
        columns = into or [[] for _ in fields]
        for first_row in range(0, row_count, BATCH_ROW_COUNT):
            count = min(BATCH_ROW_COUNT, row_count - first_row) * len(fields)
            try:
                if not self.has_tokens(count):
                    raise ValueError
                for i, (_, parse) in enumerate(fields):
                    columns[i].extend(parse(self.tokens[i : count : len(fields)]))
            except ValueError:  # find the first invalid token
                for i, (token, (expected, parse)) in enumerate(zip(self.tokens + [""], cycle(fields))):
                    try:
                        parse([token])
                    except LimitError as error:
                        raise self.create_error(str(error), self.consumed_count + i) from None
                    except ValueError:
                        raise self.create_error(expected, self.consumed_count + i) from None
                raise
            del self.tokens[:count]
            self.consumed_count += count
        return columns

    def read_int(self, name: str, low: int, high: int) -> int:
        if self.tokens and self.tokens[0].isdecimal() and low <= int(self.tokens[0]) <= high:  # the usual case
            self.consumed_count += 1
            return int(self.tokens.pop(0))
        return int(self.read_columns(1, make_number_field(name, low, high))[0][0])

    def iter_cases(self, read_case: "Callable[[TokenReader], Any]", case_count: "int | None" = None) -> "Iterator[Any]":
        """Yield case_count cases; by default, the first token gives that number. Nothing may follow the last case."""
        if case_count is None:
            case_count = self.stated_case_count = self.read_int("the number of cases", 0, 10**9)
        for case_number in range(1, case_count + 1):
            self.case_label, self.case_number = "case", case_number
            case = read_case(self)
            if case_number < case_count or not self.has_tokens(1):
                yield case
        if self.has_tokens(1):
            self.case_label, self.case_number = "after case", case_count
            raise self.create_error("the end of the input", self.consumed_count)

    def create_error(self, expected: str, index: int) -> InputError:
        """Return the error for the token at index. It mentions the number of cases if the input may lack one."""
        is_at_end = index >= self.consumed_count + len(self.tokens)
        may_lack_count = self.case_number <= 2 or is_at_end or self.case_label == "after case"
        advice = ""
        if may_lack_count and self.stated_case_count is not None:
            advice = "; the first number, {}, was taken for the number of cases".format(self.stated_case_count)
        return create_token_error(self.text, index, expected, self.case_number, self.case_label, advice)


# --- end snippet reader ---
