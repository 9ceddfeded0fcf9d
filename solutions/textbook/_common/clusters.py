"""Hierarchical clustering of points in the judge's format, or of a table."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from math import dist, inf
from typing import NamedTuple

from .flags import CLUSTERING_FORMS, Linkage, Options, parse_options
from .formatting import format_number, format_table
from .input_forms import iter_cases
from .plane import Point, read_points
from .progress import progress_display
from .streams import InputError, notes, print_lines
from .tokens import TokenReader, read_cases
from .tracing import is_explaining, take_steps, trace, tracer
lazy from . import fast_linkage, table_input
lazy from .fast_linkage import Link, RowCombiner

MAX_OBJECTS = 10_000
MAX_MATRIX_OBJECTS = 2000  # for --table, and for the linkages that need a matrix
MAX_OBJECTS_BY_DEFINITION = 200  # it takes cubic time, so more objects go to fast_linkage
MAX_TABULATED_OBJECTS = 10  # a larger table of distances does not fit a terminal
MAX_FULLY_LISTED_OBJECTS = 1000  # with more, a list of all merges would take quadratic space
ABBREVIATED_MEMBER_COUNT = 5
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


class Merge(NamedTuple):
    """Two clusters, each a sorted list of objects, and the distance between them."""

    first: list[int]
    second: list[int]
    height: float


type Clusterer = Callable[[list[list[float]], Linkage], Iterator[Merge]]


class Objects:
    """The objects to cluster, with exactly one of points, matrix and edges. Similarities are stored negated."""

    def __init__(
        self,
        names: list[str],
        points: list[Point] | None = None,
        matrix: list[list[float]] | None = None,
        edges: list[Link] | None = None,
        coordinate_names: Sequence[str] = (),
        sign: int = 1,
    ) -> None:
        self.names = names
        self.points = points
        self.matrix = matrix
        self.edges = edges
        self.coordinate_names = coordinate_names
        self.sign = sign  # -1 for similarities

    def build_matrix(self) -> list[list[float]]:
        if self.points:
            return [[dist(point, other) for other in self.points] for point in self.points]
        matrix = self.matrix or [[inf] * len(self.names) for _ in self.names]
        for u, v, distance in self.edges or []:
            matrix[u][v] = matrix[v][u] = min(matrix[u][v], distance)
        return matrix

    def format_height(self, height: float) -> str:
        return format_number(self.sign * height)


def run_clustering(
    spacing: Callable[[list[Point], int], float], merge_clusters: Clusterer, combine_rows: RowCombiner, explain: str
) -> None:
    """spacing(points, k) answers the judge's format, and merge_clusters(distance, linkage) a table."""

    def solve_case(points: list[Point], k: int) -> Iterator[str]:
        if len(points) <= MAX_OBJECTS_BY_DEFINITION:
            yield f"{spacing(points, k):.10f}"
        else:
            links = fast_linkage.link_points(points)
            trace_merges(islice(iter_merges(links, len(points)), len(points) - k), len(points))
            yield f"{links[-k + 1][2]:.10f}"

    def generate_lines() -> Iterator[object]:
        options = parse_options(CLUSTERING_FORMAT, CLUSTERING_FORMS, explain)
        tracer.reset(options.explain)
        for objects, k in iter_cases(options, CLUSTERING_FORMS, read_clusterings):
            if options.form == "tokens" and objects.points and k:
                progress_display.faster_script = "solutions/clustering.py"
                yield from solve_case(objects.points, k)
            else:
                links = find_links(objects, k, options.linkage, merge_clusters, combine_rows)
                yield from format_answer(objects, links, k)
                if options.explain:
                    trace_tables(objects, links[: len(objects.names) - (k or 1)], options.linkage, combine_rows)
            yield from take_steps()

    print_lines(generate_lines)


def read_clusterings(options: Options, max_point_count: int = MAX_OBJECTS) -> Iterator[tuple[Objects, int | None]]:
    """Yield the objects of each case, and any number of clusters. max_point_count is for the judge's format."""
    if options.form != "tokens":
        yield read_objects(options), options.k
        return
    for points, k in read_cases(options, lambda reader: read_case(reader, max_point_count)):
        yield Objects(list(map(str, range(len(points)))), points=points), k if options.k is None else options.k


def read_case(reader: TokenReader, max_point_count: int) -> tuple[list[Point], int]:
    n = reader.read_int("the number of points", 2, max_point_count)
    k = reader.read_int("the number of clusters", 2, n)
    return read_points(reader, n), k


def read_objects(options: Options) -> Objects:
    if options.form == "points":
        names, coordinates, titles = table_input.load_points(options, MAX_OBJECTS)
        return Objects(names, points=coordinates, coordinate_names=titles)
    sign = -1 if options.similarity else 1
    if options.form == "table":
        names, matrix = table_input.load_distances(options, MAX_MATRIX_OBJECTS)
        if options.similarity:
            matrix = [[-value for value in row] for row in matrix]
        return Objects(names, matrix=matrix, sign=sign)
    vertex_count, names, links = table_input.load_edges(options, has_distances=not options.similarity)
    check_object_count(vertex_count, options.linkage)
    names += [f"(unnamed {number})" for number in range(1, vertex_count - len(names) + 1)]
    return Objects(names, edges=[(u, v, sign * weight) for u, v, weight in links], sign=sign)


def check_object_count(n: int, linkage: Linkage) -> None:
    limit = MAX_OBJECTS if linkage == "single" else MAX_MATRIX_OBJECTS
    if not 2 <= n <= limit:
        raise InputError(f"expected 2 to {limit} objects for {linkage} linkage, found {n}")


def find_links(
    objects: Objects, k: int | None, linkage: Linkage, merge_clusters: Clusterer, combine_rows: RowCombiner
) -> list[Link]:
    """Return all merges in order, after checking the limits. Note a tie that affects the answer for k clusters."""
    n = len(objects.names)
    check_object_count(n, linkage)
    if k is not None and not 2 <= k <= n:
        raise InputError(f"-k: expected 2 to {n} clusters, found {k}")
    if n <= MAX_OBJECTS_BY_DEFINITION:
        merges = merge_clusters(objects.build_matrix(), linkage)
        links = [(first[0], second[0], height) for first, second, height in merges]
    elif linkage == "single" and objects.points:
        links = fast_linkage.link_points(objects.points)
    elif linkage == "single" and objects.edges is not None:
        links = fast_linkage.link_edges(objects.edges, n)
    else:
        links = fast_linkage.link_matrix(objects.build_matrix(), linkage, combine_rows)
    if k and k < n:
        spacing = objects.format_height(links[n - k][2])
        if objects.format_height(links[n - k - 1][2]) == spacing:
            notes.append(f"two merges tie at {spacing}, so other clusters have the same spacing")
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


def format_answer(objects: Objects, links: list[Link], k: int | None) -> Iterator[str]:
    names, n = objects.names, len(objects.names)
    if k:
        yield objects.format_height(links[n - k][2])
        for number, members in enumerate(list_clusters(iter_merges(links[: n - k], n), n), 1):
            yield f"cluster {number}: {', '.join(names[member] for member in members)}"
    else:
        yield from (format_merge(merge, objects) for merge in iter_merges(links, n))
    if objects.coordinate_names:
        yield f"coordinates: {', '.join(objects.coordinate_names)}"


def format_cluster(members: list[int], names: list[str]) -> str:
    if len(names) > MAX_FULLY_LISTED_OBJECTS and len(members) > ABBREVIATED_MEMBER_COUNT:
        shown = [*(names[member] for member in members[:ABBREVIATED_MEMBER_COUNT]), f"... {len(members)} in all"]
    else:
        shown = [names[member] for member in members]
    return "{" + ", ".join(shown) + "}"


def format_merge(merge: Merge, objects: Objects) -> str:
    first, second = format_cluster(merge.first, objects.names), format_cluster(merge.second, objects.names)
    return f"merge {first} and {second} at {objects.format_height(merge.height)}"


def trace_tables(objects: Objects, links: list[Link], linkage: Linkage, combine_rows: RowCombiner) -> None:
    """Record each merge in links. With few objects, also record the distances at the start and after each merge."""
    n = len(objects.names)
    if n > MAX_TABULATED_OBJECTS:
        for merge in iter_merges(links, n):
            trace("{}", format_merge(merge, objects))
        return
    distances, sizes = [list(row) for row in objects.build_matrix()], [1] * n
    clusters = {member: [member] for member in range(n)}  # by their first members, which index distances
    trace_distances(objects, clusters, distances)
    for merge in iter_merges(links, n):
        a, b = merge.first[0], merge.second[0]
        distances[a] = combine_rows(linkage, distances, sizes, a, b)
        for c, row in enumerate(distances):
            row[a] = distances[a][c]
        sizes[a] += sizes[b]
        clusters[a] = sorted(clusters[a] + clusters.pop(b))
        trace("{}", format_merge(merge, objects))
        if len(clusters) > 1:
            trace_distances(objects, clusters, distances)


def trace_distances(objects: Objects, clusters: dict[int, list[int]], distances: list[list[float]]) -> None:
    """Record the lower triangle of the distances between clusters."""
    title, diagonal = ("Distances", "0") if objects.sign > 0 else ("Similarities", "-")
    labels = {
        a: format_cluster(members, objects.names) if len(members) > 1 else objects.names[a]
        for a, members in clusters.items()
    }
    rows = [["", *labels.values()]]
    for a, label in labels.items():
        values = [f"{objects.sign * distances[a][b]:z.6g}" for b in clusters if b < a]
        rows.append([label, *values, diagonal, *("" for b in clusters if b > a)])
    tracer.steps += format_table(title, rows)
