"""Reading each kind of table as the command line says. The scripts and the pictures share these functions."""

from math import inf
lazy from typing import Any

from .flags import Options
from .input_forms import load_text
from .streams import InputError, is_decoded, notes
from .tables.layout import Kind, Reading, TableFlags
from .tables.reader import Table, TableKind
from .tables.selection import read_table
from .tables.values import is_no_edge, parse_number
lazy from .tables import edges, key_weights, points, symmetric, transitions

MAX_INPUT_LENGTH = 60_000_000  # characters
MAX_EDGE_COUNT = 500_000


def load_table[Value](options: Options, kind: TableKind[Value]) -> Value:
    flags = TableFlags(
        delimiter=options.delimiter,
        decimal=options.decimal,
        skip_rows=options.skip_rows,
        skip_footer=options.skip_footer,
        header=options.header,
        transpose=options.transpose,
        columns=options.columns,
        comments=options.comments,
        skip_totals=options.skip_totals,
        no_edge=parse_no_edge(options.no_edge),
    )
    reading = read_table(read_text(options), flags, kind)
    if options.is_trial and not reading.is_likely:
        raise InputError(f"the values do not suit --{options.form}")
    notes.extend(reading.notes)
    return reading.value


def read_text(options: Options) -> str:
    text = load_text(options, MAX_INPUT_LENGTH)
    if not is_decoded(text):
        advice = "give --encoding cp949 if a Korean Excel saved it, or --encoding utf-16 if PowerShell 5 did"
        raise InputError(f"the table is not {options.encoding or 'UTF-8'}; {advice}")
    return text


def parse_no_edge(text: str | None) -> float | None:
    if text is None:
        return None
    try:
        return inf if is_no_edge(text) else parse_number(text)
    except ValueError as error:
        raise InputError(f"--no-edge: {error}") from None


def load_edges(options: Options, max_edge_count: int = MAX_EDGE_COUNT, has_distances: bool = False) -> edges.EdgeList:
    kind = TableKind(Kind.EDGES, max_edge_count, lambda table, flags: edges.convert_edges(table, flags, has_distances))
    return load_table(options, kind)


def load_graph(options: Options, max_vertex_count: int, max_edge_count: int = MAX_EDGE_COUNT) -> edges.EdgeList:
    """Read a graph for --table or --edges. max_vertex_count limits a matrix, and max_edge_count a list."""
    if options.form == "edges":
        return load_edges(options, max_edge_count)
    return load_table(options, TableKind(Kind.MATRIX, max_vertex_count, symmetric.convert_weights))


def load_points(options: Options, max_count: int) -> points.Points:
    return load_table(options, TableKind(Kind.POINTS, max_count, points.convert_points))


def load_distances(options: Options, max_count: int) -> symmetric.Distances:
    def convert_table(table: Table, flags: TableFlags) -> Reading[symmetric.Distances]:
        return symmetric.convert_distances(table, flags, is_similarity=options.similarity)

    return load_table(options, TableKind(Kind.MATRIX, max_count, convert_table))


def load_keys(options: Options, max_count: int) -> key_weights.KeyWeights:
    def convert_table(table: Table, flags: TableFlags) -> Reading[key_weights.KeyWeights]:
        return key_weights.convert_keys(table, flags, has_gaps=options.gaps, keeps_order=options.keep_order)

    example = "write a row 'p 0.5 0.2' above a row 'q 0.1 0.1 0.1'" if options.gaps else ""
    return load_table(options, TableKind(Kind.KEYS, max_count + options.gaps, convert_table, example))


def load_chain(options: Options, max_count: int) -> transitions.Chain:
    def convert_table(table: Table, flags: TableFlags) -> Reading[transitions.Chain]:
        return transitions.convert_transitions(table, flags, is_exact=options.exact, normalizes=options.normalize)

    return load_table(options, TableKind(Kind.MATRIX, max_count, convert_table))


def parse_start_vector(options: Options, names: list[str]) -> list[Any]:
    vector, start_notes = transitions.parse_start(options.start or [], names, options.exact)
    notes.extend(start_notes)
    return vector
