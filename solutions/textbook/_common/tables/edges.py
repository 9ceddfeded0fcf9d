"""A list of edges: u v weight on each line."""

import re
from math import inf

from ..streams import InputError, escape_controls
from .columns import ID_TITLE, Column, read_columns, report_skipped_columns, select_columns
from .extent import Table, trim_cells
from .records import Record
from .symmetric import get_no_edge_value
from .values import is_no_edge, is_number, is_sequence, is_word, parse_integers, parse_plain_numbers

MAX_VERTEX_COUNT = 10**7
VERTEX_NUMBER = re.compile(r"0{0,30}(\d{1,30})(?:\.0++)?")
ROLE_TITLES = (
    re.compile(r"(?i)source|src|from|start|origin|u|출발"),
    re.compile(r"(?i)target|dst|dest|destination|to|end|v|도착"),
    re.compile(r"(?i)(weight|cost|length|distance|dist|similarity|w|가중치|비용|거리)\b.*"),
)


def normalize_edge_syntax(text: str) -> str:
    """Rewrite DIMACS, NetworkX's {'weight': 4} and the kit's own A-B 4 as plain rows, each on its own line."""
    if re.search(r"(?m)^p +[a-z]++ ++\d++ ++\d++ *+$", text):
        text = re.sub(r"(?m)^c\b", "#", text)
        return re.sub(r"(?m)^(?:p ++[a-z]++|[ae]) ", "", text)
    text = re.sub(r"\{'weight': ([^{},]++)\}", r"\1", text)
    has_joined_ends = re.search(r"(?m)^\w+-\w+:? +\S+ *$", text)
    has_hyphenated_names = re.search(r"(?m)^\w+-\w+ \w+-\w+ ", text)
    if has_joined_ends and not has_hyphenated_names:
        return re.sub(r"(?m)^(\w++) ?-{1,2}>? ?(\w++):? ++(\S++) *+$", r"\1 \2 \3", text)
    return text


def read_edge_list(
    max_edge_count: int, min_weight: float = -inf
) -> tuple[int, list[str], list[tuple[int, int, float]]]:
    """Return the number of vertices, the names of those that appear, and the edges."""
    table = Table(max_edge_count, normalize_edge_syntax)
    count_records = take_count_lines(table)
    may_be_pandas_header = table.delimiter == "," and is_sequence(table.rows[0].cells, range(1)) and not count_records
    if table.has_header is None and not may_be_pandas_header:
        # Only words make a header here: an edge such as 0 1 2 or 1990 2000 2010 is ordinary.
        has_header = any(record.filled_count > 2 for record in table.preamble)
        table.has_header = None if has_header else False
    columns = read_columns(table)
    *endpoints, weight_column = choose_edge_columns(table, columns)
    index_of: dict[str, int] = {}
    no_edge, edges = get_no_edge_value(), []
    plain_weights = parse_plain_numbers(weight_column.texts)
    for row_index, row in enumerate(table.rows):
        u, v = (index_of.setdefault(get_vertex_name(table, column, row_index), len(index_of)) for column in endpoints)
        if not is_no_edge(weight_column.texts[row_index]):
            weight = plain_weights[row_index] if plain_weights else table.parse_cell(row, weight_column.position)
            if weight != no_edge and weight < min_weight:
                raise table.create_error(
                    row.line, weight_column.position, f"expected a distance of 0 or more, found {weight}"
                )
            edges += [] if weight == no_edge else [(u, v, weight)]
    vertex_count = get_vertex_count(count_records, len(index_of), len(table.rows))
    table.report_reading(
        f"{vertex_count} vertices and {len(edges)} edges", tuple(record.line for record in count_records)
    )
    return vertex_count, list(index_of), edges


def take_count_lines(table: Table) -> list[Record]:
    """Remove and return the leading lines of one or two integers. With --header, one of them is skipped instead."""
    records = [record for record in table.preamble if parse_integers(trim_cells(record.cells))]
    table.preamble = [record for record in table.preamble if record not in records]
    while len(table.rows) > 1 and 1 <= len(parse_integers(trim_cells(table.rows[0].cells))) <= 2 and len(records) < 3:
        records.append(table.rows.pop(0))
    if len(table.rows) > 1 and records and all(map(is_word, trim_cells(table.rows[0].cells))):
        table.preamble.append(table.rows.pop(0))
    if records and table.has_header and not table.preamble:
        table.has_header = False
        return []
    return records


def choose_edge_columns(table: Table, columns: list[Column]) -> list[Column]:
    """Return the columns of u, v and the weight."""
    chosen, line = select_columns(table, columns), table.rows[0].line
    if not chosen:
        chosen = infer_edge_columns(columns)
        if is_symmetric_3x3(chosen):
            raise InputError(f"line {line}: this may be a matrix or a list of edges; give --table, or --columns 1 2 3")
    if len(chosen) != 3:
        advice = (
            "name them with --columns, or give --table for a matrix" if len(columns) > 3 else "is the weight missing?"
        )
        raise InputError(f"line {line}: expected the 3 columns u, v and weight, found {len(chosen)}; {advice}")
    report_skipped_columns(columns, chosen)
    return chosen


def infer_edge_columns(columns: list[Column]) -> list[Column]:
    """Return the columns without an index, in the order u, v, weight if their titles or their types show it."""
    by_role = [[column for column in columns if pattern.fullmatch(column.title or "")] for pattern in ROLE_TITLES]
    if all(len(matches) == 1 for matches in by_role):
        return [matches[0] for matches in by_role]
    if len(columns) > 3 and columns[0].title is not None and ID_TITLE.fullmatch(columns[0].title):
        columns = columns[1:]
    weight_columns = by_role[2]
    if not weight_columns and is_word(columns[-1].texts[0]):
        weight_columns = [column for column in columns if is_number(column.texts[0])]
    return sorted(columns, key=lambda column: [column] == weight_columns)


def is_symmetric_3x3(columns: list[Column]) -> bool:
    """Return whether columns form a symmetric 3 x 3 matrix with zeros on the diagonal."""
    texts = [column.texts for column in columns]
    if not len(texts) == len(texts[0]) == 3:
        return False
    return all(texts[i][j] == (texts[j][i] if i != j else "0") for i in range(3) for j in range(3))


def get_vertex_name(table: Table, column: Column, row_index: int) -> str:
    """Return a vertex's name. 7, 07 and 7.0 are the same vertex."""
    if not (text := column.texts[row_index]):
        raise table.create_error(
            table.rows[row_index].line, column.position, "the vertex is missing (the cell is blank)"
        )
    number = VERTEX_NUMBER.fullmatch(text)
    return number[1] if number else escape_controls(text)


def get_vertex_count(count_records: list[Record], named_count: int, row_count: int) -> int:
    """Return the number of vertices, after checking the count lines against the rows."""
    counts = [count for record in count_records for count in parse_integers(trim_cells(record.cells))]
    counts = counts[1:] if len(counts) == 3 and counts[0] == 1 else counts  # the judge's number of cases
    if not counts:
        return named_count
    line = count_records[-1].line
    if counts == [row_count] and row_count != named_count:
        if row_count < named_count:
            return named_count
        advice = "write both as V E, or give --header to skip it"
        raise InputError(f"line {line}: {row_count} may count the edges or the vertices; {advice}")
    if len(counts) > 2 or counts[1:] not in ([], [row_count]) or not named_count <= counts[0] <= MAX_VERTEX_COUNT:
        expected = f"the counts of {named_count} vertices and {row_count} edges, or an edge with a weight"
        raise InputError(f"line {line}: expected {expected}, found {' '.join(map(str, counts))}")
    return counts[0]
