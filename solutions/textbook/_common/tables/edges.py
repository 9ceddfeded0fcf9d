"""A list of edges: u v weight on each line."""

import re
from math import inf
from typing import NamedTuple
lazy from unicodedata import normalize

from ..formatting import format_count
from ..streams import InputError, escape_controls
from .columns import Column, check_label_encoding, list_columns, select_columns, suggest_columns
from .edge_columns import find_edge_columns, have_same_type
from .errors import AmbiguityError, Choice, LineError, convert_to_shape_error
from .extent import parse_counts
from .layout import Reading, TableFlags
from .reader import Table
from .roles import describe_roles
from .source import PIPE_MESSAGE
from .values import (
    has_balanced_brackets,
    is_no_edge,
    is_number,
    is_rounding_noise,
    is_word,
    parse_plain_numbers,
    resembles_number,
)

MAX_VERTEX_COUNT = 10**7
MAX_EXACT_INTEGER = 2**53  # in a float


class EdgeList(NamedTuple):
    vertex_count: int
    names: list[str]  # of the vertices that the input names
    edges: list[tuple[int, int, float]]  # two indices in names, and the weight


def convert_edges(table: Table, flags: TableFlags, has_distances: bool = False) -> Reading[EdgeList]:
    """With has_distances, no weight may be negative."""
    columns = list_columns(table)
    chosen = select_columns(columns, flags.columns) if flags.columns else find_edge_columns(table, flags, columns)
    if len(chosen) != 3:
        raise InputError(f"--columns: expected the 3 columns u, v and weight, found {len(chosen)}")
    first_ends, second_ends, weight_column = chosen
    names, index_of = index_vertices(table, [first_ends, second_ends])
    if typo := find_probable_typo(names):
        text = next(text for text, index in index_of.items() if names[index] == typo)
        check_vertex_spelling(table, flags, text, chosen, columns)
    weights = parse_edge_weights(table, weight_column, flags.no_edge)
    if has_distances:
        weights = remove_negative_noise(table, weight_column, weights)
    edges = [
        (index_of[u], index_of[v], weight)
        for u, v, weight in zip(first_ends.texts, second_ends.texts, weights, strict=True)
        if weight != inf
    ]
    edge_list = EdgeList(get_vertex_count(table, len(names)), names, edges)
    return Reading(
        edge_list,
        describe_graph(edge_list.vertex_count, len(edges)),
        describe_roles(table, ["u", "v", "weight"], chosen, columns),
        is_likely=len(names) < 2 * len(table.rows) and have_same_type(first_ends, second_ends),
    )


def describe_graph(vertex_count: int, edge_count: int) -> str:
    return f"{format_count(vertex_count, 'vertex', 'vertices')} and {format_count(edge_count, 'edge')}"


def parse_edge_weights(table: Table, column: Column, no_edge: float | None) -> list[float]:
    """Return the weight of each row, or inf if the row has no edge."""
    weights = parse_plain_numbers(column.texts, table.layout.decimal)
    if weights is None:
        weights = []
        for row, text in zip(table.rows, column.texts, strict=True):
            weights.append(inf if is_no_edge(text) else table.parse_cell(row, column.position))
    if no_edge is None:
        return weights
    return [inf if weight == no_edge else weight for weight in weights]


def remove_negative_noise(table: Table, column: Column, distances: list[float]) -> list[float]:
    """Return distances with 0 for rounding noise below 0. Any other negative value is an error."""
    if min(distances) >= 0:
        return distances
    scale = max(abs(distance) for distance in distances if distance != inf)
    for row, distance in zip(table.rows, distances, strict=True):
        if distance < 0 and not is_rounding_noise(distance, scale):
            raise table.create_error(row.number, column.position, f"expected a distance of 0 or more, found {distance}")
    return [max(0, distance) for distance in distances]


def index_vertices(table: Table, columns: list[Column]) -> tuple[list[str], dict[str, int]]:
    """Return the names in the order of their first use, and the index of the name of each cell's text."""
    texts = dict.fromkeys(text for pair in zip(columns[0].texts, columns[1].texts, strict=True) for text in pair)
    check_label_encoding(list(texts))
    indices: dict[str, int] = {}
    index_of = {}
    for text in texts:
        if not text.isalnum() and (message := describe_invalid_name(text, texts)):
            error = locate_vertex(table, columns, text, message)
            raise convert_to_shape_error(error) if text.strip("?") else error
        index_of[text] = indices.setdefault(get_vertex_name(text), len(indices))
    return list(indices), index_of


def describe_invalid_name(text: str, all_texts: dict[str, None]) -> str:
    """Return why text cannot name a vertex, or ""."""
    if not text:
        return "the vertex is missing (the cell is blank)"
    if text == "?":
        return PIPE_MESSAGE
    is_misspelled = text.strip(".") != text and text.strip(".") in all_texts and not is_number(text)
    if (
        not has_balanced_brackets(text)
        or '"' in text
        or is_misspelled
        or text.strip(",;:") != text
        or not re.search(r"\w", text)
    ):
        return f"expected a vertex without punctuation around it, found {text!r}"
    return ""


def locate_vertex(table: Table, columns: list[Column], text: str, message: str) -> LineError:
    """Return the error for the first cell that has text."""
    index, position = min((column.texts.index(text), column.position) for column in columns if text in column.texts)
    return table.create_error(table.rows[index].number, position, message)


def get_vertex_name(text: str) -> str:
    """Return a vertex's name. 7, 07, 7.0 and 7e0 are the same vertex."""
    if text.isdecimal():
        return text.lstrip("0") or "0"
    if re.fullmatch(r"\d++\.\d*+(?:e\+\d\d)?", text) and float(text).is_integer() and float(text) < MAX_EXACT_INTEGER:
        return str(int(float(text)))
    return escape_controls(text if text.isascii() else normalize("NFKC", text))


def check_vertex_spelling(
    table: Table, flags: TableFlags, text: str, chosen: list[Column], columns: list[Column]
) -> None:
    """Stop at the probable typo text, unless --columns was given for no other reason than to allow it."""
    error = locate_vertex(table, chosen[:2], text, f"the vertex {text!r} may be mistyped")
    if not flags.columns:
        raise AmbiguityError(str(error), [suggest_columns(chosen, columns, "it is a vertex of its own")])
    if len(columns) > len(chosen):
        try:
            find_edge_columns(table, flags, columns)
        except InputError:
            raise InputError(f"{error}; correct it, or rename it if it is a vertex of its own") from None


def find_probable_typo(names: list[str]) -> str | None:
    """Return a name such as 1O among numbers, or seoul after Seoul."""
    words = [name for name in names if not name.isdecimal()]
    is_only_word = len(words) == 1 and len(names) > 2 and is_word(words[0])
    if is_only_word and (resembles_number(words[0]) or words[0] in ("O", "l", "I")):
        return words[0]
    first_spelling: dict[str, str] = {}
    for word in words:
        if first_spelling.setdefault(word.casefold(), word) != word:
            return word
    return None


def get_vertex_count(table: Table, named_count: int) -> int:
    """Return the number of vertices, after checking the count lines against the rows."""
    count_lines, row_count = table.layout.count_lines, len(table.rows)
    counts = [*parse_counts(line, table.layout.delimiter) for line in count_lines]
    if len(counts) == 3 and counts[0] == 1:  # the judge's number of cases
        del counts[0]
    if not counts or (counts == [row_count] and row_count <= named_count):
        return named_count
    line_number = count_lines[-1].number
    if counts == [row_count]:
        question = f"line {line_number}: {row_count} may count the edges or the vertices; write both as V E"
        raise AmbiguityError(question, [Choice(TableFlags(skip_rows=line_number), "it counts the edges")])
    if len(counts) > 2 or counts[1:] not in ([], [row_count]) or not named_count <= counts[0] <= MAX_VERTEX_COUNT:
        expected = f"the counts of {describe_graph(named_count, row_count)}, or an edge with a weight"
        raise LineError(line_number, f"expected {expected}, found {' '.join(map(str, counts))}")
    return counts[0]
