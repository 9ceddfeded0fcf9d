"""Reading and solving the input of each picture. visualization/ then draws the plain values.

The imports of the kit's scripts are lazy, since draw.py first puts them on sys.path.
"""

from fractions import Fraction
from itertools import islice
from typing import Any

from algospot_kit.visualization.svg import Picture, strip_trailing_zeros
lazy from algospot_kit.visualization import dendrogram, graph, markov, plane, search_tree
lazy from solutions import clustering, lan, mst_kruskal, numb3rs, obst

lazy from _common import clusters, fast_linkage, keys, search_trees, streams, table_input, tokens
lazy from _common.flags import Options
lazy from _common.formatting import format_weight
lazy from clustering_merge import combine_rows, merge_clusters
lazy from numb3rs_markov import compute_daily_vectors

MAX_DRAWN_WEIGHT = 10**30


def check_size(count: int, limit: int, noun: str) -> None:
    if count > limit:
        raise streams.InputError(f"this case is too large to draw: it has {count:,} {noun}, and the limit is {limit:,}")


def read_chosen_case(options: Options, script: Any, *arguments: object) -> Any:
    """Return the case that --case names. All are read, since a later error may mean that this one was misread."""
    text = streams.read_input(options.file, tokens.MAX_INPUT_LENGTH, options.encoding)
    chosen, case_count = None, 0
    try:
        for case_count, case in enumerate(script.read_cases(text, *arguments), 1):
            if case_count == options.case:
                chosen = case
    except script.InputError as error:
        raise streams.InputError(str(error)) from None
    if chosen is None:
        raise streams.InputError(f"there is no case {options.case}: the input has {case_count}")
    return chosen


def create_markov_picture(options: Options) -> Picture:
    if options.form == "tokens":
        roads, n, prison, days, _ = read_chosen_case(options, numb3rs)
        check_size(n, markov.MAX_STATES, "villages")
        check_size(days, markov.MAX_DAYS, "days")
        vectors = list(islice(numb3rs.iter_distributions(roads, n, prison), days + 1))
        return markov.draw_distributions(vectors, list(map(str, range(n))), f"village {prison}", "village")
    if not options.start:
        raise streams.InputError("this picture needs --start")
    days = options.days or 0
    check_size(days, markov.MAX_DAYS, "days")
    names, matrix = table_input.load_chain(options, markov.MAX_STATES)
    vectors = compute_daily_vectors(matrix, table_input.parse_start_vector(options, names), days)
    return markov.draw_distributions(vectors, names, f"{' '.join(options.start):.60}", "state")


def create_graph_picture(options: Options) -> Picture:
    if options.form == "tokens":
        case = read_chosen_case(options, mst_kruskal)
    else:
        vertex_count, names, edges = table_input.load_graph(options, graph.MAX_VERTICES, graph.MAX_EDGES)
        us, vs, weights = ([edge[index] for edge in edges] for index in range(3))
        case = range(vertex_count), us, vs, weights, all(isinstance(weight, int) for weight in weights), names
    vertices, us, vs, weights, _, names = case
    check_size(len(vertices), graph.MAX_VERTICES, "vertices")
    check_size(len(weights), graph.MAX_EDGES, "edges")
    if any(abs(weight) >= MAX_DRAWN_WEIGHT for weight in weights):
        raise streams.InputError("this case has a weight of over 30 digits, which is too long to draw")
    tree = set(mst_kruskal.find_kruskal_tree(vertices, us, vs, weights))
    total = strip_trailing_zeros(next(mst_kruskal.solve_case(case, mst_kruskal.find_kruskal_tree, False)))
    title = "Not connected: a minimum spanning forest" if total == "IMPOSSIBLE" else f"Minimum spanning tree: {total}"
    return graph.draw_graph(title, vertices, list(map(str, names)), list(zip(us, vs, strict=True)), weights, tree)


def create_cable_picture(options: Options) -> Picture:
    case = buildings, us, vs = read_chosen_case(options, lan)
    check_size(len(buildings), plane.MAX_POINTS, "buildings")
    check_size(len(us), plane.MAX_POINTS, "cables")
    total = strip_trailing_zeros(next(lan.solve_case(case, False)))
    new_cables = [(u, v) for _, u, v in lan.euclidean_tree(buildings, us, vs)]
    return plane.draw_cables(total, buildings, list(zip(us, vs, strict=True)), new_cables)


def create_cluster_picture(options: Options) -> Picture:
    if options.form == "tokens":
        points, k = read_chosen_case(options, clustering)
        check_size(len(points), plane.MAX_POINTS, "points")
        links = [(u, v, length) for length, u, v in islice(clustering.euclidean_tree(points), len(points) - k + 1)]
        names = None
    else:
        objects, k = clusters.read_objects(options), options.k
        coordinates, names = objects.points or [], objects.names
        if len(coordinates[0]) != 2:
            advice = "; name two with --columns" if len(coordinates[0]) > 2 else "; draw a dendrogram instead"
            raise streams.InputError(f"this picture needs 2 coordinates, found {len(coordinates[0])}{advice}")
        points = [complex(*point) for point in coordinates]
        links = clusters.find_links(objects, k, options.linkage, merge_clusters, combine_rows)
        if options.linkage == "single" and len(points) <= clusters.MAX_OBJECTS_BY_DEFINITION:
            links = fast_linkage.link_points(coordinates)  # a line joins the closest members, not the first ones
    merged_count = len(points) - (k or 1)
    pairs = [(u, v) for u, v, _ in links[:merged_count]]
    members = clustering.list_clusters(len(points), [u for u, _ in pairs], [v for _, v in pairs])
    title = f"{len(points)} points"
    if k:
        title = f"{k} clusters, with a spacing of {strip_trailing_zeros(f'{links[merged_count][2]:.10f}')}"
    if options.linkage != "single":
        return plane.draw_clusters(title, points, names, members)
    return plane.draw_clusters(title, points, names, members, pairs, links[merged_count][:2] if k else None)


def create_dendrogram(options: Options) -> Picture:
    k = options.k
    if options.form == "tokens":
        points, case_k = read_chosen_case(options, clustering)
        objects = clusters.Objects(list(map(str, range(len(points)))), points=[(z.real, z.imag) for z in points])
        k = case_k if k is None else k
    else:
        objects = clusters.read_objects(options)
    links = clusters.find_links(objects, k, options.linkage, merge_clusters, combine_rows)
    merges = [(first[0], second[0], height) for first, second, height in clusters.iter_merges(links, len(links) + 1)]
    return dendrogram.draw_dendrogram(
        objects.names, merges, k, options.linkage, options.similarity, objects.coordinate_names
    )


def create_search_tree_picture(options: Options) -> Picture:
    if options.form == "tokens":
        weights, gaps, unit = read_chosen_case(options, obst, options.gaps, options.keys, options.keep_order)
        check_size(len(weights), search_tree.MAX_KEYS, "keys")
        names = keys.list_key_names(options, len(weights))
        p, q = ([Fraction(weight, unit or 1) for weight in values] for values in (weights, gaps))
    else:
        names, p, q = table_input.load_keys(options, search_tree.MAX_KEYS)
    _, depths = obst.find_optimal_tree(*keys.scale_to_integers(p, q)[:2])
    optimum = search_trees.compute_cost(depths, p, q)
    title = f"Optimal search tree: cost {format_weight(optimum)}"
    if not options.tree:
        return search_tree.draw_search_tree(title, names, p, q, depths)
    depths = search_trees.insert_keys(search_trees.parse_insertion_order(options.tree, names))
    cost = search_trees.compute_cost(depths, p, q)
    remarks = [search_trees.format_sum(depths, p, q), search_trees.describe_excess(cost, optimum)]
    return search_tree.draw_search_tree(f"Search tree: cost {format_weight(cost)}", names, p, q, depths, remarks)
