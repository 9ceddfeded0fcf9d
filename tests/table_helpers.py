"""Running a textbook version on a table, and the kinds of table for tests that call the reader directly."""

from functools import partial

from helpers import run_script

from _common.tables import edges, key_weights, points, symmetric, transitions
from _common.tables.layout import Kind
from _common.tables.reader import TableKind

KINDS = {
    "edges": TableKind(Kind.EDGES, 5000, edges.convert_edges),
    "points": TableKind(Kind.POINTS, 5000, points.convert_points),
    "keys": TableKind(Kind.KEYS, 5000, key_weights.convert_keys),
    "gaps": TableKind(Kind.KEYS, 5000, partial(key_weights.convert_keys, has_gaps=True)),
    "distances": TableKind(Kind.MATRIX, 50, symmetric.convert_distances),
    "weights": TableKind(Kind.MATRIX, 50, symmetric.convert_weights),
    "chain": TableKind(Kind.MATRIX, 50, transitions.convert_transitions),
}


def run_table(name, text, *flags):
    """Run a textbook version on text, in which / between spaces stands for a line end."""
    return run_script(name, text if isinstance(text, bytes) else text.replace(" / ", "\n") + "\n", *flags)


def get_lines(name, text, *flags):
    result = run_table(name, text, *flags)
    assert result.returncode == 0, result.stderr
    return result.stdout.splitlines()


def get_error_message(name, text, *flags):
    result = run_table(name, text, *flags)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    return result.stderr


def get_heights(result):
    return [float(line.split()[-1]) for line in result.stdout.splitlines() if line.startswith("merge")]
