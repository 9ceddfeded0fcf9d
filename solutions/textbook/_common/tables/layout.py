"""The immutable records that the stages pass to each other."""

from collections import namedtuple

WHITESPACE = " "
DELIMITER_NAMES = {"\t": "tab", ";": "semicolon", "|": "pipe", ",": "comma", WHITESPACE: "space"}
DECIMAL_NAMES = {".": "point", ",": "comma"}

# What the command line fixes. A field is None if its flag was not given.
TableFlags = namedtuple(
    "TableFlags",
    ["delimiter", "decimal", "skip_rows", "skip_footer", "header", "transpose", "columns", "comments", "skip_totals"],
    defaults=[None, None, None, None, None, None, None, None, None],
)

# name is "edges", "points", "keys" or "matrix". convert(table, flags) returns a Reading, or raises InputError.
TableKind = namedtuple("TableKind", ["name", "max_row_count", "convert"])

# value is for the algorithm. summary and notes are for the user.
Reading = namedtuple("Reading", ["value", "summary", "notes"])

Line = namedtuple("Line", ["number", "text"])  # number counts from 1

Source = namedtuple(
    "Source",
    [
        "lines",  # without blank lines, rules and comments
        "comments",
        "last_number",  # of the last line that is not blank; --skip-footer counts from it
        "delimiter",  # that the notation or a sep= line fixes, or None
        "rule_numbers",  # of the horizontal rules
    ],
)

TableLayout = namedtuple(
    "TableLayout",
    [
        "delimiter",
        "decimal",  # "." or ",", with the other between thousands; None allows a point and no thousands
        "start",  # the rows are source.lines[start:stop]
        "stop",
        "width",  # the number of cells in a row; None for a matrix, which may be a triangle
        "joins_words",  # whether adjacent words between spaces form one label, such as New York
        "header",  # a Line, or None
        "header_offset",  # 1 if the header omits the title of the first column
        "count_lines",  # the Lines that only count the rows or the vertices
        "transpose",  # whether each column is an object
        "has_row_titles",  # with transpose: whether the first column is the header
    ],
    defaults=[None, False, None, 0, (), False, False],
)
