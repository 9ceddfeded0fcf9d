"""Hierarchical clustering of points in the judge's format, or of a table."""

from collections import namedtuple
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from math import dist, inf
lazy from statistics import fmean
lazy from typing import Any

from .flags import TABLE_FLAGS, get_input_form, options, parse_options
from .plane import read_points
from .streams import InputError, notes, print_lines
from .tokens import TokenReader, solve_cases
from .tracing import format_number, format_table, is_explaining, steps, take_steps, trace
lazy from . import fast_linkage
lazy from .tables import edges, points, symmetric

MAX_OBJECTS = 10_000
MAX_MATRIX_OBJECTS = 2000  # for --table, and for the linkages that need a matrix
MAX_LISTED_EDGES = 500_000
MAX_OBJECTS_BY_DEFINITION = 200  # it takes cubic time, so more objects go to fast_linkage
MAX_TABULATED_OBJECTS = 10  # a larger table of distances does not fit a terminal
MAX_FULLY_LISTED_OBJECTS = 1000  # with more, a list of all merges would take quadratic space
ABBREVIATED_MEMBER_COUNT = 5
CLUSTERING_FLAGS = (*TABLE_FLAGS, "--points", "--edges", "--columns", "--no-edge", "-k", "--linkage", "--similarity")
CLUSTERING_FORMAT = """\
Input: the number of cases. A case is "n k", then "x y" for each of n points. Output: the spacing of k clusters.
This example gives 9.0000000000:

  1
  3 2
  0 0
  9 0
  0 2

An exercise can be in one of these forms instead:

  --table      --points       --edges
  A 0          name,x,y       A B 9
  B 9 0        A,0,0          A C 2
  C 2 7 0      B,9,0          B C 7
"""


# Two clusters, each a sorted list of objects, and the distance between them.
Merge = namedtuple("Merge", ["first", "second", "height"])

type Link = tuple[int, int, float]  # a merge, with one member for each of its clusters
type Clusterer = Callable[[list[list[float]], str], Iterator[Merge]]


class Objects:
    """The objects to cluster, with exactly one of points, matrix and edges. Similarities are stored negated."""

    def __init__(
        self,
        names: list[str],
        points: list[tuple[float, ...]] | None = None,
        matrix: list[list[float]] | None = None,
        edges: list[Link] | None = None,
        coordinate_names: str = "",
    ) -> None:
        self.names = names
        self.points = points
        self.matrix = matrix
        self.edges = edges
        self.coordinate_names = coordinate_names

    def build_matrix(self) -> list[list[float]]:
        if self.points:
            return [[dist(point, other) for other in self.points] for point in self.points]
        matrix = self.matrix or [[inf] * len(self.names) for _ in self.names]
        for u, v, distance in self.edges or []:
            matrix[u][v] = matrix[v][u] = min(matrix[u][v], distance)
        return matrix


def run_clustering(spacing: Callable[..., float], merge_clusters: Clusterer, explain: str) -> None:
    """spacing(points, k) answers the judge's format, and merge_clusters(distance, linkage) a table."""

    def solve_case(points: list[tuple[float, ...]], k: int) -> str:
        if len(points) <= MAX_OBJECTS_BY_DEFINITION:
            return f"{spacing(points, k):.10f}"
        links = fast_linkage.link_points(points)
        trace_merges(islice(iter_merges(links, len(points)), len(points) - k), len(points))
        return f"{links[-k + 1][2]:.10f}"

    def generate_lines() -> Iterable[object]:
        if get_clustering_form("") == "tokens":
            return solve_cases(read_case, solve_case)
        return solve_table(read_objects(), merge_clusters)

    parse_options(CLUSTERING_FORMAT, explain, CLUSTERING_FLAGS)
    print_lines(generate_lines)


def get_clustering_form(token_flags: str) -> str:
    return get_input_form(
        tokens=token_flags,
        table="header k linkage similarity",
        points="header k linkage columns",
        edges="header k linkage similarity columns no_edge",
    )


def read_case(reader: TokenReader) -> Any:
    n = reader.read_int("the number of points", 2, MAX_OBJECTS)
    k = reader.read_int("the number of clusters", 2, n)
    return read_points(reader, n), k


def get_linkage() -> str:
    return str(options.get("linkage", "single"))


def read_objects() -> Objects:
    sign = -1 if "similarity" in options else 1
    if "points" in options:
        names, coordinates, titles = points.read_points(MAX_OBJECTS)
        return Objects(names, points=coordinates, coordinate_names=titles)
    if "table" in options:
        names, matrix = symmetric.read_distances(MAX_MATRIX_OBJECTS)
        return Objects(names, matrix=matrix if sign > 0 else [[-value for value in row] for row in matrix])
    vertex_count, names, links = edges.read_edge_list(MAX_LISTED_EDGES, min_weight=0 if sign > 0 else -inf)
    check_object_count(vertex_count)
    names += [f"(unnamed {number})" for number in range(1, vertex_count - len(names) + 1)]
    return Objects(names, edges=[(u, v, sign * weight) for u, v, weight in links])


def check_object_count(n: int) -> None:
    limit = MAX_OBJECTS if get_linkage() == "single" else MAX_MATRIX_OBJECTS
    if not 2 <= n <= limit:
        raise InputError(f"expected 2 to {limit} objects for {get_linkage()} linkage, found {n}")


def find_links(objects: Objects, k: int | None, merge_clusters: Clusterer) -> list[Link]:
    """Return all merges in order, after checking the limits. Note a tie that affects the answer for k clusters."""
    n = len(objects.names)
    check_object_count(n)
    if k is not None and not 2 <= k <= n:
        raise InputError(f"-k: expected 2 to {n} clusters, found {k}")
    if n <= MAX_OBJECTS_BY_DEFINITION:
        links = [
            (first[0], second[0], height)
            for first, second, height in merge_clusters(objects.build_matrix(), get_linkage())
        ]
    elif get_linkage() == "single" and objects.points:
        links = fast_linkage.link_points(objects.points)
    elif get_linkage() == "single" and objects.edges is not None:
        links = fast_linkage.link_edges(objects.edges, n)
    else:
        links = fast_linkage.link_matrix(objects.build_matrix(), get_linkage())
    if k and k < n and format_height(links[n - k - 1][2]) == format_height(links[n - k][2]):
        notes.append(f"two merges tie at {format_height(links[n - k][2])}, so other clusters have the same spacing")
    return links


def iter_merges(links: list[Link], n: int) -> Iterator[Merge]:
    """Yield the clusters that each link joins, the one with the smaller first member first."""
    cluster_of = [[member] for member in range(n)]
    for u, v, height in links:
        first, second = sorted([cluster_of[u], cluster_of[v]])
        yield Merge(first[:], second[:], height)
        smaller, larger = sorted([first, second], key=len)
        larger += smaller
        larger.sort()
        for member in smaller:
            cluster_of[member] = larger


def list_clusters(merges: Iterable[Merge], n: int) -> list[list[int]]:
    """Return the clusters of n objects that remain after merges."""
    by_first_member = {member: [member] for member in range(n)}
    for first, second, _ in merges:
        del by_first_member[second[0]]
        by_first_member[first[0]] = first + second
    return sorted(map(sorted, by_first_member.values()))


def trace_merges(merges: Iterable[Merge], n: int) -> None:
    """Record merges and the clusters that remain, for the judge's format."""
    if is_explaining():
        merges = list(merges)
        for merge in merges:
            trace("merge {} and {} at {:.10f}", *merge)
        for number, members in enumerate(list_clusters(merges, n), 1):
            trace("cluster {}: {}", number, " ".join(map(str, members)))


def solve_table(objects: Objects, merge_clusters: Clusterer) -> Iterator[str]:
    names, n, k = objects.names, len(objects.names), options.get("k")
    links = find_links(objects, k, merge_clusters)
    merged = links[: n - (k or 1)]
    if k:
        yield format_height(links[n - k][2])
        for number, members in enumerate(list_clusters(iter_merges(merged, n), n), 1):
            yield f"cluster {number}: {', '.join(names[member] for member in members)}"
    else:
        yield from (format_merge(merge, names) for merge in iter_merges(links, n))
    if objects.coordinate_names:
        yield f"coordinates: {objects.coordinate_names}"
    if is_explaining():
        trace_distances([], objects)
        for count, merge in enumerate(iter_merges(merged, n), 1):
            trace("{}", format_merge(merge, names))
            trace_distances(merged[:count], objects)
    yield from take_steps()


def format_height(height: float) -> str:
    return format_number(-height if "similarity" in options else height)


def format_cluster(members: list[int], names: list[str]) -> str:
    is_abbreviated = len(names) > MAX_FULLY_LISTED_OBJECTS and len(members) > ABBREVIATED_MEMBER_COUNT
    shown = [names[member] for member in (members[:ABBREVIATED_MEMBER_COUNT] if is_abbreviated else members)]
    return "{" + ", ".join([*shown, f"... {len(members)} in all"] if is_abbreviated else shown) + "}"


def format_merge(merge: Merge, names: list[str]) -> str:
    first, second = format_cluster(merge.first, names), format_cluster(merge.second, names)
    return f"merge {first} and {second} at {format_height(merge.height)}"


def trace_distances(links: list[Link], objects: Objects) -> None:
    """Record the lower triangle of the distances between the clusters that remain after links."""
    names = objects.names
    if len(names) > MAX_TABULATED_OBJECTS or len(links) == len(names) - 1:
        return
    matrix, clusters = objects.build_matrix(), list_clusters(iter_merges(links, len(names)), len(names))
    combine: Any = {"single": min, "complete": max}.get(get_linkage()) or fmean
    sign, title = (-1, "Similarities") if "similarity" in options else (1, "Distances")
    labels = [format_cluster(members, names) if len(members) > 1 else names[members[0]] for members in clusters]
    rows = [["", *labels]]
    for i, members in enumerate(clusters):
        values = [sign * combine([matrix[a][b] for a in members for b in others]) for others in clusters[:i]]
        rows.append(
            [
                labels[i],
                *(f"{value:z.6g}" for value in values),
                "0" if sign > 0 else "-",
                *[""] * (len(clusters) - i - 1),
            ]
        )
    steps.extend(format_table(title, rows))
