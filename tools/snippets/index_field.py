"""Fast reading of many small indices."""

from collections.abc import Iterable
from operator import itemgetter

from .reader import Field, make_number_field

# --- begin snippet index_field ---
LOOKUP_TABLES = {}  # type: dict[int, dict[str, int]]


def make_index_field(name: str, max_index: int, token_count: int) -> "Field":
    """Return a field of integers from 0 to max_index, for reading token_count tokens."""
    expected = "{} from 0 to {}".format(name, max_index)
    _, parse_slowly = make_number_field(name, 0, max_index)
    if not 2 * max_index < min(token_count, 60000):
        return expected, parse_slowly
    # A lookup in a small table converts and validates a token in a third of the time.
    if max_index not in LOOKUP_TABLES:
        LOOKUP_TABLES.clear()
        LOOKUP_TABLES[max_index] = {str(i): i for i in range(max_index + 1)}
    table = LOOKUP_TABLES[max_index]

    def parse_tokens(tokens: "list[str]") -> "Iterable[int]":
        if len(tokens) > 1:  # itemgetter returns a tuple only for two or more keys
            try:
                return tuple(itemgetter(*tokens)(table))
            except KeyError:  # an invalid token, or a form such as 007
                pass
        return parse_slowly(tokens)

    return expected, parse_tokens


# --- end snippet index_field ---
