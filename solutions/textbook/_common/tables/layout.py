"""The immutable records that the stages pass to each other."""

from enum import Enum, auto
from typing import Any, NamedTuple

WHITESPACE = " "
DELIMITER_NAMES = {"\t": "tab", ";": "semicolon", "|": "pipe", ",": "comma", WHITESPACE: "space"}
DECIMAL_NAMES = {".": "point", ",": "comma"}


class Kind(Enum):
    """What the lines of a table hold."""

    EDGES = auto()
    POINTS = auto()
    KEYS = auto()
    MATRIX = auto()
    TRANSPOSED = auto()  # edges, points or keys, with one in each column


class TableFlags(NamedTuple):
    """What the command line fixes. A field is None if its flag was not given."""

    delimiter: str | None = None
    decimal: str | None = None
    skip_rows: int | None = None
    skip_footer: int | None = None
    header: bool | None = None
    transpose: bool | None = None
    columns: list[str] | None = None
    comments: bool | None = None
    skip_totals: bool | None = None
    no_edge: float | None = None

    def merge(self, other: TableFlags) -> TableFlags:
        """Return these flags, with those that other gives in their place."""
        return self._replace(**other.select_given())

    def select_given(self) -> dict[str, Any]:
        return {name: value for name, value in self._asdict().items() if value is not None}


class Reading[Value](NamedTuple):
    value: Value  # for the algorithm
    summary: str
    notes: list[str]
    is_likely: bool = True  # whether to suggest this form to a user who named another


class Line(NamedTuple):
    number: int  # from 1
    text: str


class Source(NamedTuple):
    lines: list[Line]  # without blank lines, rules and comments
    comments: list[Line]
    last_number: int  # of the last line that is not blank; --skip-footer counts from it
    delimiter: str | None  # that the notation or a sep= line fixes
    rule_numbers: set[int]  # of the horizontal rules


class TableLayout(NamedTuple):
    delimiter: str
    decimal: str | None  # "." or ",", with the other between thousands; None allows a point and no thousands
    start: int  # the rows are source.lines[start:stop]
    stop: int
    width: int | None = None  # the number of cells in a row; None for a matrix, which may be a triangle
    joins_words: bool = False  # whether adjacent words between spaces form one label, such as New York
    header: Line | None = None
    header_offset: int = 0  # 1 if the header omits the title of the first column
    count_lines: tuple[Line, ...] = ()  # those that only count the rows or the vertices
    transpose: bool = False  # whether each column is an object
    has_row_titles: bool = False  # with transpose: whether the first column is the header
