"""Reading each kind of table as the command line says. The scripts and the pictures share these functions."""

from collections.abc import Callable
from functools import partial
from math import inf
lazy from typing import Any

from .flags import Options
from .streams import InputError, is_decoded, notes, read_input
from .tables.layout import Reading, TableFlags, TableKind
from .tables.selection import read_table
from .tables.values import is_no_edge, parse_number
lazy from .tables import edges, key_weights, points, symmetric, transitions

MAX_INPUT_LENGTH = 60_000_000  # characters
MAX_EDGE_COUNT = 500_000


def load_table(options: Options, kind_name: str, max_row_count: int, convert: Callable[..., Reading]) -> Any:
    flags = TableFlags(*(getattr(options, name) for name in TableFlags._fields))
    reading = read_table(read_text(options), flags, TableKind(kind_name, max_row_count, convert))
    notes.extend(reading.notes)
    return reading.value


def read_text(options: Options) -> str:
    text = read_input(options.file, MAX_INPUT_LENGTH, options.encoding)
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


def load_edges(options: Options, max_edge_count: int = MAX_EDGE_COUNT, min_weight: float = -inf) -> edges.EdgeList:
    convert = partial(edges.convert_edges, no_edge=parse_no_edge(options.no_edge), min_weight=min_weight)
    edge_list: edges.EdgeList = load_table(options, "edges", max_edge_count, convert)
    return edge_list


def load_graph(options: Options, max_vertex_count: int, max_edge_count: int = MAX_EDGE_COUNT) -> edges.EdgeList:
    """Read a graph for --table or --edges. max_vertex_count limits a matrix, and max_edge_count a list."""
    if options.form == "edges":
        return load_edges(options, max_edge_count)
    convert = partial(symmetric.convert_weights, no_edge=parse_no_edge(options.no_edge))
    edge_list: edges.EdgeList = load_table(options, "matrix", max_vertex_count, convert)
    return edge_list


def load_points(options: Options, max_count: int) -> points.Points:
    point_table: points.Points = load_table(options, "points", max_count, points.convert_points)
    return point_table


def load_distances(options: Options, max_count: int) -> symmetric.Distances:
    convert = partial(symmetric.convert_distances, is_similarity=options.similarity)
    distances: symmetric.Distances = load_table(options, "matrix", max_count, convert)
    return distances


def load_keys(options: Options, max_count: int) -> key_weights.KeyWeights:
    convert = partial(key_weights.convert_keys, has_gaps=options.gaps, keeps_order=options.keep_order)
    weights: key_weights.KeyWeights = load_table(options, "keys", max_count + options.gaps, convert)
    return weights


def load_chain(options: Options, max_count: int) -> transitions.Chain:
    convert = partial(transitions.convert_transitions, is_exact=options.exact, normalizes=options.normalize)
    chain: transitions.Chain = load_table(options, "matrix", max_count, convert)
    return chain


def parse_start_vector(options: Options, names: list[str]) -> list[Any]:
    vector, start_notes = transitions.parse_start(options.start or [], names, options.exact)
    notes.extend(start_notes)
    return vector
