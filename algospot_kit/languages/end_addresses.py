"""Telling an end address, such as &a[n][0], from an access. The sanitizers report a bad index for both."""

import re
from enum import Enum, auto
from typing import NamedTuple

from algospot_kit.languages.subscripts import Chain, TokenizedSource

BAD_INDEX = re.compile(r"index (?P<index>-?\d+) out of bounds for type '[^'\[]*(?P<dimensions>\[[^']*\])?")


class IndexUse(Enum):
    ACCESS = auto()
    END_ADDRESS = auto()  # another check reports an access through it, if that leaves the whole array
    UNKNOWN = auto()


class BadIndex(NamedTuple):
    """What a report says about the index and the array."""

    rank: int  # the number of dimensions, from the one that was indexed
    is_end: bool  # whether the index equals the length
    may_be_end: bool  # also true for a variable-length array, whose length is not reported


def parse_bad_index(message: str) -> BadIndex | None:
    match = BAD_INDEX.match(message)
    if not match:
        return None
    lengths = re.findall(r"\[([^\]]*)\]", match["dimensions"] or "[]")
    is_end = match["index"] == lengths[0]
    return BadIndex(len(lengths), is_end, may_be_end=is_end or not lengths[0].isdigit())


def classify_bad_index(bad_index: BadIndex, text: str, line_number: int, column: int) -> IndexUse:
    """Classify the expression at a position in text. column counts bytes from 1, and is 0 if it is unknown."""
    source, lines = TokenizedSource(text), text.split("\n")
    chains = source.list_chains()
    line = "".join(lines[line_number - 1 : line_number])
    line_start = sum(len(earlier) + 1 for earlier in lines[: line_number - 1])
    if column:
        prefix = line.encode(errors="surrogateescape")[: column - 1].decode(errors="surrogateescape")
        for chain in chains:
            if line_start + len(prefix) in list_reported_offsets(source, chain):
                return classify_chain(bad_index, source, chain)
    # The report is for a macro or for the library's code. So any chain on the line or in its macros may be meant.
    spans = [range(line_start, line_start + len(line)), *list_macro_spans(text, line)]
    for chain in chains:
        is_candidate = any(source.offsets[chain.start] in span for span in spans)
        if is_candidate and classify_chain(bad_index, source, chain) is not IndexUse.ACCESS:
            return IndexUse.UNKNOWN
    return IndexUse.ACCESS


def list_reported_offsets(source: TokenizedSource, chain: Chain) -> list[int]:
    """Return where a report on chain may point. Clang takes its start, and GCC a [ in C and a ] in C++."""
    indices = [chain.start, *chain.brackets, *map(source.closing_indices.__getitem__, chain.brackets)]
    return [source.offsets[index] for index in indices]


def list_macro_spans(text: str, line: str) -> list[range]:
    """Return the offsets of each #define in text whose name is in line."""
    names = set(re.findall(r"\w+", line))
    definitions = re.finditer(r"#\s*define\s+(\w+)(?:\\\n|.)*", text)
    return [range(*definition.span()) for definition in definitions if definition[1] in names]


def classify_chain(bad_index: BadIndex, source: TokenizedSource, chain: Chain) -> IndexUse:
    is_row = len(chain.brackets) < bad_index.rank  # it then decays to an address, as dp[n][0] in three dimensions
    is_address = chain.is_address or is_row or source.calls_address_method(chain.brackets[-1])
    later_count = min(bad_index.rank, len(chain.brackets)) - 1
    is_row_start = all(map(source.is_zero_subscript, chain.brackets[len(chain.brackets) - later_count :]))
    if is_address and is_row_start and bad_index.is_end:
        return IndexUse.END_ADDRESS
    if chain.is_address:  # as in &a[0][n * m]
        return IndexUse.UNKNOWN
    # With three dimensions left, a[i][n][0] may be a row, since the report does not name the subscript.
    may_be_row = bad_index.rank > 2 and source.is_zero_subscript(chain.brackets[-1])
    if bad_index.may_be_end and (is_address or may_be_row):
        return IndexUse.UNKNOWN
    return IndexUse.ACCESS
