"""The input, flags and output of the textbook versions. Nothing here is needed to learn the algorithms.

It shares no code with the fast scripts, so each checks the other. Older Pythons must be able to parse this file.
"""

import sys

if sys.version_info < (3, 15):
    sys.stderr.write("error: a textbook version requires Python 3.15 or later, found %d.%d\n" % sys.version_info[:2])
    sys.exit(2)

__lazy_modules__ = [
    __name__ + "." + name
    for name in (
        "chains",
        "closed_classes",
        "clusters",
        "graph_traces",
        "graph_types",
        "graphs",
        "keys",
        "numb3rs",
        "plane",
    )
]

from .chains import Matrix, Vector, run_absorption, run_stationary, trace_equations
from .closed_classes import find_closed_classes
from .clusters import Merge, run_clustering, trace_merges
from .flags import Linkage
from .graph_traces import trace_best_edges, trace_cut, trace_queue, trace_union
from .graph_types import Adjacency, Edge, Vertex
from .graphs import run_mst
from .keys import run_obst, run_uva10304, trace_roots
from .numb3rs import run_numb3rs, trace_memo
from .plane import run_arctic, run_lan
from .progress import track_progress
from .tracing import is_explaining, trace, trace_matrix

__all__ = [
    "Adjacency",
    "Edge",
    "Linkage",
    "Matrix",
    "Merge",
    "Vector",
    "Vertex",
    "find_closed_classes",
    "is_explaining",
    "run_absorption",
    "run_arctic",
    "run_clustering",
    "run_lan",
    "run_mst",
    "run_numb3rs",
    "run_obst",
    "run_stationary",
    "run_uva10304",
    "trace",
    "trace_best_edges",
    "trace_cut",
    "trace_equations",
    "trace_matrix",
    "trace_memo",
    "trace_merges",
    "trace_queue",
    "trace_roots",
    "trace_union",
    "track_progress",
]
