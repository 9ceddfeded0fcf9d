"""Geometric properties of the pictures: axes match the data, and text is legible and covers nothing."""

import itertools
import random
from fractions import Fraction
from xml.etree import ElementTree

import pytest
from svg_helpers import (
    assert_disjoint,
    assert_inside_picture,
    draw_svg,
    find_elements,
    list_texts,
    measure_number,
    parse_line,
    parse_point,
    parse_rectangle,
)

from algospot_kit.visualization import graph, markov


def list_pairs(n):
    return list(itertools.combinations(range(n), 2))


def draw_weighted_graph(n, pairs, digit_count):
    """Return the picture of a graph with distinct weights, and the pair that has each weight."""
    weights = random.Random(n).sample(range(10 ** (digit_count - 1), 10**digit_count), len(pairs))
    edges = "".join(f"{u} {v} {weight}\n" for (u, v), weight in zip(pairs, weights, strict=True))
    return draw_svg(f"{n} {len(pairs)}\n{edges}", "mst"), dict(zip(map(str, weights), pairs, strict=True))


def check_weights(picture, pair_of):
    """Check that each weight touches nothing, and is nearest to its own edge. Return the number of weights."""
    vertices = list(map(parse_rectangle, find_elements(picture, "rect")))
    edges = find_elements(picture, "polyline")
    lines = list(map(parse_line, edges))
    weights = {element.text: measure_number(element) for element in find_elements(picture, "text[@font-weight]")}
    assert_disjoint([*weights.values(), *vertices])
    assert_inside_picture(picture, [*weights.values(), *vertices])
    labeled_edges = set()
    for weight, rectangle in weights.items():
        distances = [rectangle.measure_line_distance(line) for line in lines]
        nearest = distances.index(min(distances))
        assert distances[nearest] > float(edges[nearest].get("stroke-width")) / 2
        ends = [vertices[vertex].center for vertex in pair_of[weight]]
        assert [lines[nearest][0], lines[nearest][-1]] == pytest.approx(ends, abs=0.3)
        labeled_edges.add(nearest)
    assert len(labeled_edges) == len(weights)
    return len(weights)


@pytest.mark.parametrize(
    ("n", "pairs", "digit_count"),
    [
        *(pytest.param(n, list_pairs(n), 2, id=f"K{n}") for n in (4, 5, 6, 7)),
        pytest.param(7, list_pairs(7), 9, id="long-weights"),
        pytest.param(3, [(0, 1)] * 4 + [(1, 2), (0, 2)] * 3 + [(0, 0)] * 3 + [(2, 2)], 3, id="parallel-and-loops"),
        pytest.param(12, [(0, leaf) for leaf in range(1, 12)], 6, id="star"),
        pytest.param(40, random.Random(1).sample(list_pairs(40), 120), 3, id="size-limit"),
    ],
)
def test_graph_weight_is_beside_its_edge_and_covers_nothing(n, pairs, digit_count):
    assert check_weights(*draw_weighted_graph(n, pairs, digit_count)) == len(pairs)


def test_graph_caption_counts_weights_without_room(monkeypatch):
    monkeypatch.setattr(graph, "ZOOMS", [1])
    picture, pair_of = draw_weighted_graph(7, list_pairs(7), 18)
    assert f"room for only {check_weights(picture, pair_of)} of the 21 weights" in list_texts(picture)[1]


def test_graph_edge_avoids_other_vertices():
    picture, _ = draw_weighted_graph(20, random.Random(2).sample(list_pairs(20), 50), 2)
    lines = list(map(parse_line, find_elements(picture, "polyline")))
    for vertex in map(parse_rectangle, find_elements(picture, "rect")):
        for line in lines:
            if vertex.measure_distance(line[0]) and vertex.measure_distance(line[-1]):
                assert vertex.measure_line_distance(line) > 2


def test_search_tree_weight_is_inside_its_node():
    picture = draw_svg("1 5 .15 .10 .05 .10 .20 .05 .10 .05 .05 .05 123456789", "obst", "--gaps")
    nodes = list(map(parse_rectangle, find_elements(picture, "rect")))
    weights = list(map(measure_number, find_elements(picture, "text[@font-size='11']")))
    assert len(nodes) == 11
    for node, weight in zip(nodes, weights, strict=True):
        assert node.left < weight.left < weight.right < node.right
        assert node.top < weight.top < weight.bottom < node.bottom


@pytest.mark.parametrize(
    "points",
    [
        pytest.param([(0, 0), (9, 0), (0, 2), (9, 1)], id="small"),
        pytest.param([(-310, -7), (-20, 150), (40, -90)], id="negative"),
        pytest.param([(1e-9, 3e-9), (-2e-9, 1e-9), (0, 0)], id="tiny"),
        pytest.param([(-1e15, 1e15), (1e15, 0), (0, -1e15)], id="huge"),
        pytest.param([(1e12, -1e12), (1e12 + 3, -1e12 + 1), (1e12 + 1, -1e12 + 2)], id="far-from-origin"),
        pytest.param([(5, 1), (5, 2), (5, 70)], id="vertical"),
        pytest.param([(1, 5), (2, 5), (70, 5)], id="horizontal"),
        pytest.param([(5, 5), (5, 5), (5, 5)], id="equal"),
    ],
)
@pytest.mark.parametrize("name", ["clustering", "lan"])
def test_plane_ticks_give_coordinates_of_points(name, points):
    xs, ys = zip(*points, strict=True)
    values = [0, *xs, *ys] if name == "lan" else [2, *itertools.chain(*points)]
    picture = draw_svg(f"1 {len(points)} {' '.join(map(str, values))}", name)
    centers = [parse_point(circle, "cx", "cy") for circle in find_elements(picture, "circle[@r='5']")]
    labels = find_elements(picture, "text[@font-size='11']")
    x_ticks, y_ticks = [], []
    for label, mark in zip(labels, find_elements(picture, "polyline"), strict=True):
        start, end = parse_line(mark)
        if start.real == end.real:
            x_ticks.append((Fraction(label.text), start.real))
        else:
            y_ticks.append((Fraction(label.text), start.imag))
    axes = (x_ticks, xs, [z.real for z in centers]), (y_ticks, ys, [z.imag for z in centers])
    for ticks, coordinates, pixels in axes:
        (first_value, first_pixel), *_, (last_value, last_pixel) = ticks
        ratios = [(Fraction(value) - first_value) / (last_value - first_value) for value in coordinates]
        assert pixels == pytest.approx([first_pixel + ratio * (last_pixel - first_pixel) for ratio in ratios], abs=0.5)
    assert_disjoint(map(measure_number, labels))
    assert_inside_picture(picture, map(measure_number, labels))


def test_plane_axes_have_titles_of_table():
    picture = draw_svg("도시,경도,위도\n서울,127,37.6\n부산,129.1,35.2", "clustering", "--points")
    titles = find_elements(picture, "text[@font-size='13']")
    assert [(title.text, title.get("transform")) for title in titles] == [("경도", None), ("위도", "rotate(-90)")]


def test_dendrogram_shows_rounded_heights_at_their_merges():
    picture = draw_svg("A 1\nB .912345 1\nC .2 .4 1", "dendrogram", "--table", "--similarity")
    labels = find_elements(picture, "text[@font-size='10']")
    assert [label.text for label in labels] == ["0.9123", "0.4"]
    for label, bracket in zip(labels, find_elements(picture, "polyline"), strict=True):
        assert measure_number(label).measure_line_distance(parse_line(bracket)[1:3]) < 6


@pytest.mark.parametrize("linkage", ["single", "complete", "ward"])
@pytest.mark.parametrize("n", [12, 60])
def test_dendrogram_heights_cover_nothing(n, linkage):
    rng = random.Random(n)
    coordinates = " ".join(str(rng.uniform(0, 100)) for _ in range(2 * n))
    for k in 2, n // 3, n // 2:
        picture = draw_svg(f"1 {n} {k} {coordinates}", "dendrogram", "--linkage", linkage)
        labels = list(map(measure_number, find_elements(picture, "text[@font-size='10']")))
        names = list(map(measure_number, find_elements(picture, "text[@text-anchor='end']")))
        assert len(labels) > n // 4
        assert_disjoint(labels + names)
        assert_inside_picture(picture, labels)
        for line in find_elements(picture, "polyline") + find_elements(picture, "line[@stroke-dasharray]"):
            corners, half_width = parse_line(line), float(line.get("stroke-width")) / 2
            assert min(label.measure_line_distance(corners) for label in labels) > half_width


def test_dendrogram_omits_height_that_would_cover_another():
    edges = "a b 20.12\nb c 10.12\na d 20.5\n" + "".join(f"a far{i} 100\n" for i in range(30))
    labels = list_texts(draw_svg(edges, "dendrogram", "--edges"), size=10)
    assert ("10.12" in labels, "20.12" in labels) == (True, False)


def measure_contrast(*colors):
    """Return WCAG 2's contrast ratio of two colors."""
    luminances = []
    for color in colors:
        channels = [int(color[start : start + 2], 16) / 255 for start in (1, 3, 5)]
        red, green, blue = (c / 12.92 if c <= 0.03928 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        luminances.append(0.2126 * red + 0.7152 * green + 0.0722 * blue)
    return (max(luminances) + 0.05) / (min(luminances) + 0.05)


def test_markov_text_has_contrast_on_every_shade():
    probabilities = [(step / 1000) ** 2 for step in range(1001)]  # a shade follows the square root
    svg = markov.draw_distributions("title", [probabilities], ["name"] * len(probabilities), "state").render_svg()
    picture = ElementTree.fromstring(svg)
    shades = [cell.get("fill") for cell in find_elements(picture, "rect")]
    values = find_elements(picture, "text[@font-size='12']")
    assert min(measure_contrast(shade, value.get("fill")) for shade, value in zip(shades, values, strict=True)) >= 4.5
    background = picture.find("{*}rect").get("fill")
    other_texts = set(picture.findall(".//{*}text")) - set(values)
    assert min(measure_contrast(background, text.get("fill")) for text in other_texts) >= 4.5
