"""A list of edges: u v weight on each line."""

import re
from math import inf
from typing import NamedTuple
lazy from unicodedata import normalize

from ..streams import InputError, escape_controls
from .columns import (
    Column,
    check_label_encoding,
    describe_skipped_columns,
    is_numeric_column,
    list_columns,
    select_columns,
    suggest_columns,
)
from .errors import AmbiguityError, Choice, LineError, format_choices
from .extent import parse_counts
from .headers import ID_TITLE, WEIGHT_TITLE
from .layout import Reading, TableFlags
from .reader import Table
from .source import PIPE_MESSAGE
from .values import is_no_edge, is_number, is_word, parse_plain_numbers, resembles_number

MAX_VERTEX_COUNT = 10**7
MAX_EXACT_INTEGER = 2**53  # in a float
ROLE_TITLES = (
    r"(?i)source|src|from|start|origin|u|출발",
    r"(?i)target|dst|dest|destination|to|end|v|도착",
    WEIGHT_TITLE,
)


class EdgeList(NamedTuple):
    vertex_count: int
    names: list[str]  # of the vertices that the input names
    edges: list[tuple[int, int, float]]  # two indices in names, and the weight


def convert_edges(table: Table, flags: TableFlags, min_weight: float = -inf) -> Reading[EdgeList]:
    columns = list_columns(table)
    chosen = select_columns(columns, flags.columns) if flags.columns else find_edge_columns(table, columns)
    if len(chosen) != 3:
        raise InputError(f"--columns: expected the 3 columns u, v and weight, found {len(chosen)}")
    first_ends, second_ends, weight_column = chosen
    names, index_of = index_vertices(table, [first_ends, second_ends])
    if not flags.columns:
        check_vertex_spelling(table, index_of, names, chosen)
    plain_weights = parse_plain_numbers(weight_column.texts, table.layout.decimal)
    edges = []
    for index, (row, u, v) in enumerate(zip(table.rows, first_ends.texts, second_ends.texts, strict=True)):
        if plain_weights:
            weight = plain_weights[index]
        elif is_no_edge(weight_column.texts[index]):
            continue
        else:
            weight = table.parse_cell(row, weight_column.position)
        if weight == flags.no_edge:
            continue
        if weight < min_weight:
            message = f"expected a distance of 0 or more, found {weight}"
            raise table.create_error(row.number, weight_column.position, message)
        edges.append((index_of[u], index_of[v], weight))
    vertex_count = get_vertex_count(table, len(names))
    summary = f"{vertex_count} vertices and {len(edges)} edges"
    return Reading(EdgeList(vertex_count, names, edges), summary, describe_skipped_columns(columns, chosen))


def find_edge_columns(table: Table, all_columns: list[Column]) -> list[Column]:
    """Return the columns without an index, in the order u, v, weight if their titles or their types show it."""
    by_role = [[column for column in all_columns if re.fullmatch(title, column.title or "")] for title in ROLE_TITLES]
    if all(len(matches) == 1 for matches in by_role):
        return [matches[0] for matches in by_role]
    columns = all_columns
    if len(columns) > 3 and columns[0].title is not None and re.fullmatch(ID_TITLE, columns[0].title):
        columns = columns[1:]
    if len(columns) != 3:
        advice = "is the weight missing?"
        if len(columns) > 3:
            choice = suggest_columns(columns[:3], all_columns, "those are u, v and weight")
            advice = f"for a matrix, use --table instead of --edges, or {format_choices([choice])}"
        raise LineError(
            table.lines[0].number, f"expected the 3 columns u, v and weight, found {len(columns)}; {advice}"
        )
    if is_symmetric_3x3(columns):
        advice = format_choices([suggest_columns(columns, all_columns, "the rows are edges")])
        raise InputError(f"this may be a matrix; use --table instead of --edges, or {advice}")
    weight_columns = by_role[2]
    if not weight_columns and not is_numeric_column(columns[-1]):
        weight_columns = list(filter(is_numeric_column, columns))
    return sorted(columns, key=lambda column: [column] == weight_columns)


def is_symmetric_3x3(columns: list[Column]) -> bool:
    """Return whether columns form a symmetric 3 x 3 matrix with zeros on the diagonal."""
    texts = [column.texts for column in columns]
    if len(texts[0]) != 3:
        return False
    return all(texts[i][j] == (texts[j][i] if i != j else "0") for i in range(3) for j in range(3))


def index_vertices(table: Table, columns: list[Column]) -> tuple[list[str], dict[str, int]]:
    """Return the names in the order of their first use, and the index of the name of each cell's text."""
    texts = dict.fromkeys(text for pair in zip(columns[0].texts, columns[1].texts, strict=True) for text in pair)
    check_label_encoding(list(texts))
    indices: dict[str, int] = {}
    index_of = {}
    for text in texts:
        if not text.isalnum() and (message := describe_invalid_name(text, texts)):
            raise locate_vertex(table, columns, text, message)
        index_of[text] = indices.setdefault(get_vertex_name(text), len(indices))
    return list(indices), index_of


def describe_invalid_name(text: str, all_texts: dict[str, None]) -> str:
    """Return why text cannot name a vertex, or ""."""
    if not text:
        return "the vertex is missing (the cell is blank)"
    if text == "?":
        return PIPE_MESSAGE
    is_unbalanced = any(text.count(left) != text.count(right) for left, right in ("()", "[]", "{}")) or '"' in text
    is_misspelled = text.strip(".") != text and text.strip(".") in all_texts and not is_number(text)
    if is_unbalanced or is_misspelled or text.strip(",;:") != text or not re.search(r"\w", text):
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


def check_vertex_spelling(table: Table, index_of: dict[str, int], names: list[str], columns: list[Column]) -> None:
    if typo := find_probable_typo(names):
        text = next(text for text, index in index_of.items() if names[index] == typo)
        error = locate_vertex(table, columns[:2], text, f"the vertex {text!r} may be mistyped")
        ranges = [f"{column.position + 1}-{column.position + 1}" for column in columns]
        raise AmbiguityError(str(error), [Choice(TableFlags(columns=ranges), "it is a vertex of its own")])


def find_probable_typo(names: list[str]) -> str | None:
    """Return a name such as 1O among numbers, or seoul after Seoul. Books do use both a and A."""
    words = [name for name in names if not name.isdecimal()]
    is_only_word = len(words) == 1 and len(names) > 2 and is_word(words[0])
    if is_only_word and (resembles_number(words[0]) or words[0] in ("O", "l", "I")):
        return words[0]
    first_spelling: dict[str, str] = {}
    for word in words:
        if len(word) > 2 and first_spelling.setdefault(word.casefold(), word) != word:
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
        expected = f"the counts of {named_count} vertices and {row_count} edges, or an edge with a weight"
        raise LineError(line_number, f"expected {expected}, found {' '.join(map(str, counts))}")
    return int(counts[0])
