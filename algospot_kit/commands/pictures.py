"""Reading and solving the input of each picture. visualization/ then draws the plain values.

The textbook versions' readers read every input. The imports of the kit's scripts are lazy, since draw.py first puts
them on sys.path.
"""

from collections.abc import Callable, Iterable
from itertools import islice

from algospot_kit.visualization.number_format import format_rounded
from algospot_kit.visualization.svg import Picture
lazy from algospot_kit.visualization import dendrogram, graph, markov, plane, search_tree
lazy from solutions import clustering, numb3rs

lazy import obst_knuth
lazy from _common import clusters, fast_linkage, graphs, keys, search_trees, table_input, tokens
lazy from _common.flags import Forms, Options
lazy from _common.formatting import format_count
lazy from _common.graph_types import Graph
lazy from _common.input_forms import iter_cases
lazy from _common.numb3rs import read_chains
lazy from _common.plane import read_lan_case
lazy from _common.streams import InputError
lazy from clustering_merge import combine_rows, merge_clusters
lazy from mst_kruskal_plain import find_kruskal_tree
lazy from numb3rs_markov import compute_daily_vectors

MAX_DRAWN_WEIGHT = 10**30


def check_size(count: int, limit: int, noun: str) -> None:
    if count > limit:
        raise InputError(f"this case is too large to draw: it has {count:,} {noun}, and the limit is {limit:,}")


def read_chosen_case[Case](options: Options, forms: Forms, read: Callable[[Options], Iterable[Case]]) -> Case:
    """Return the case that --case names. All are read, since a later error may mean that this one was misread."""
    chosen, case_count = None, 0
    for case_count, case in enumerate(iter_cases(options, forms, read), 1):
        if case_count == options.case:
            chosen = case
    if chosen is None:
        raise InputError(f"there is no case {options.case}: the input has {case_count}")
    return chosen


def create_markov_picture(options: Options, forms: Forms) -> Picture:
    if options.form == "table" and not options.start:
        raise InputError("this picture needs --start")
    case = read_chosen_case(options, forms, read_chains)
    if len(case) == 4:  # the judge's format
        roads, prison, days, _ = case
        n = len(roads)
        check_size(n, markov.MAX_STATES, "villages")
        check_size(days, markov.MAX_DAYS, "days")
        has_road = bytes(village in neighbors for neighbors in roads for village in range(n))
        vectors = list(islice(numb3rs.iter_distributions(has_road, n, prison), days + 1))
        names, start, state_noun = list(map(str, range(n))), f"village {prison}", "village"
    else:
        names, matrix = case
        days = options.days or 0
        check_size(len(names), markov.MAX_STATES, "states")
        check_size(days, markov.MAX_DAYS, "days")
        vectors = compute_daily_vectors(matrix, table_input.parse_start_vector(options, names), days)
        start, state_noun = f"{' '.join(options.start or []):.60}", "state"
    return markov.draw_distributions(f"From {start}, over {format_count(days, 'day')}", vectors, names, state_noun)


def list_vertex_names(case: Graph, options: Options) -> list[str]:
    """Return a name for every vertex. One with no edge has its number, or no name if the others are words."""
    n, names = case.vertex_count, [vertex.name for vertex in case.vertices]
    if options.form == "tokens" and all(map(str.isdecimal, names)):
        first = 1 if str(n) in names else 0
        return list(map(str, range(first, first + n)))
    return names + [""] * (n - len(names))


def create_graph_picture(options: Options, forms: Forms) -> Picture:
    case = read_chosen_case(options, forms, graphs.read_graphs)
    check_size(case.vertex_count, graph.MAX_VERTICES, "vertices")
    check_size(len(case.edges), graph.MAX_EDGES, "edges")
    weights = [edge.weight for edge in case.edges]
    if any(abs(weight) >= MAX_DRAWN_WEIGHT for weight in weights):
        raise InputError("this case has a weight of over 30 digits, which is too long to draw")
    tree = find_kruskal_tree(case.edges, case.vertex_count)
    if len(tree) < case.vertex_count - 1:
        title = "Not connected: a minimum spanning forest"
    else:
        title = f"Minimum spanning tree: {format_rounded(sum(edge.weight for edge in tree))}"
    names = list_vertex_names(case, options)
    pairs = [(names.index(edge.u.name), names.index(edge.v.name)) for edge in case.edges]
    return graph.draw_graph(title, names, pairs, weights, set(map(case.edges.index, tree)))


def create_cable_picture(options: Options, forms: Forms) -> Picture:
    xs, ys, cables = read_chosen_case(options, forms, lambda options: tokens.read_cases(options, read_lan_case))
    check_size(len(xs), plane.MAX_POINTS, "buildings")
    check_size(len(cables), plane.MAX_POINTS, "cables")
    buildings = list(map(complex, xs, ys, strict=True))
    existing = [(u, v) for u, v in sorted(cables)]
    tree = list(clustering.euclidean_tree(buildings, [u for u, _ in existing], [v for _, v in existing]))
    title = f"New cable: {format_rounded(sum(length for length, _, _ in tree))}"
    return plane.draw_cables(title, buildings, existing, [(u, v) for _, u, v in tree])


def create_cluster_picture(options: Options, forms: Forms) -> Picture:
    objects, k = read_chosen_case(
        options, forms, lambda options: clusters.read_clusterings(options, clustering.MAX_POINT_COUNT)
    )
    coordinates = objects.points or []
    check_size(len(coordinates), plane.MAX_POINTS, "points")
    if len(coordinates[0]) != 2:
        advice = "name two with --columns" if len(coordinates[0]) > 2 else "draw a dendrogram instead"
        raise InputError(f"this picture needs 2 coordinates, found {len(coordinates[0])}; {advice}")
    points = [complex(*point) for point in coordinates]
    merged_count = len(points) - (k or 1)
    if options.form == "tokens":
        links = [(u, v, length) for length, u, v in islice(clustering.euclidean_tree(points), merged_count + 1)]
    else:
        links = clusters.find_links(objects, k, options.linkage, merge_clusters, combine_rows)
        if options.linkage == "single" and len(points) <= clusters.MAX_OBJECTS_BY_DEFINITION:
            links = fast_linkage.link_points(coordinates)  # a line joins the closest members, not the first ones
    pairs = [(u, v) for u, v, _ in links[:merged_count]]
    members = clustering.list_clusters(len(points), [u for u, _ in pairs], [v for _, v in pairs])
    title, closest_pair = f"{len(points)} points", None
    if k:
        title = f"{k} clusters, with a spacing of {format_rounded(links[merged_count][2])}"
        closest_pair = links[merged_count][:2]
    if options.linkage != "single":  # no pair of points determines a merge
        pairs, closest_pair = [], None
    names = objects.names if options.form == "points" else []
    x_title, y_title = objects.coordinate_names or ("", "")
    return plane.draw_clusters(title, points, names, (x_title, y_title), members, pairs, closest_pair)


def create_dendrogram(options: Options, forms: Forms) -> Picture:
    objects, k = read_chosen_case(options, forms, clusters.read_clusterings)
    links = clusters.find_links(objects, k, options.linkage, merge_clusters, combine_rows)
    merges = [(first[0], second[0], height) for first, second, height in clusters.iter_merges(links, len(links) + 1)]
    return dendrogram.draw_dendrogram(
        objects.names, merges, k, options.linkage, options.similarity, ", ".join(objects.coordinate_names)
    )


def create_search_tree_picture(options: Options, forms: Forms) -> Picture:
    names, p, q = read_chosen_case(options, forms, keys.read_key_sets)
    check_size(len(p), search_tree.MAX_KEYS, "keys")
    optimum, roots = keys.solve_tree(obst_knuth.find_optimal_tree, p, q)
    if not options.tree:
        title = f"Optimal search tree: cost {format_rounded(optimum)}"
        return search_tree.draw_search_tree(title, names, p, q, keys.list_depths(roots, len(p)))
    depths = search_trees.insert_keys(search_trees.parse_insertion_order(options.tree, names))
    cost = search_trees.compute_cost(depths, p, q)
    remarks = [search_trees.format_sum(depths, p, q), search_trees.describe_excess(cost, optimum)]
    return search_tree.draw_search_tree(f"Search tree: cost {format_rounded(cost)}", names, p, q, depths, remarks)
