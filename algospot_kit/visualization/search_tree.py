"""A binary search tree, from the top."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from textwrap import wrap
from typing import NamedTuple

from algospot_kit.visualization.number_format import format_rounded
from algospot_kit.visualization.svg import BACKGROUND, BLUE, FAINT, MUTED, Picture, estimate_text_width

MAX_KEYS = 200
LEVEL_HEIGHT = 72
NODE_HEIGHT = 38  # a name, and its weight below
MIN_NODE_WIDTH = 30
WEIGHT_SIZE = 11
REMARK_HEIGHT = 20
REMARK_LENGTH = 80  # characters in a line
KEY_FILL = "#e7f0fb"


class Node(NamedTuple):
    name: str
    weight: str
    depth: int
    is_miss: bool


def add_gap_leaves(keys: list[Node], gaps: list[str]) -> list[Node]:
    """Return keys with a leaf before, between and after them. A leaf is a child of the deeper adjacent key."""
    nodes: list[Node] = []
    for number, weight in enumerate(gaps):
        adjacent_keys = keys[max(0, number - 1) : number + 1]
        depth = max((key.depth + 1 for key in adjacent_keys), default=0)
        nodes += Node(f"d{number}", weight, depth, True), *keys[number : number + 1]
    return nodes


def find_parent(key: int, depths: list[int]) -> int:
    """Return the parent of key: the deeper of the nearest shallower keys on its two sides."""
    sides = range(key - 1, -1, -1), range(key + 1, len(depths))
    nearest = [next((other for other in side if depths[other] < depths[key]), key) for side in sides]
    return next(other for other in nearest if depths[other] == depths[key] - 1)


def draw_search_tree(
    title: str,
    names: list[str],
    weights: list[Fraction],
    gaps: list[Fraction],
    depths: list[int],
    remarks: Sequence[str] = (),
) -> Picture:
    """Draw the tree in which each key has its entry of depths, with remarks below it."""
    nodes = [
        Node(name, format_rounded(weight), depth, False)
        for name, weight, depth in zip(names, weights, depths, strict=True)
    ]
    if gaps:
        nodes = add_gap_leaves(nodes, list(map(format_rounded, gaps)))
    depths = [node.depth for node in nodes]
    widths = [
        max(MIN_NODE_WIDTH, estimate_text_width(node.name) + 16, estimate_text_width(node.weight, WEIGHT_SIZE) + 12)
        for node in nodes
    ]
    lefts = [0, *accumulate(width + 6 for width in widths)]
    positions = [
        complex(left + width / 2, NODE_HEIGHT / 2 + depth * LEVEL_HEIGHT)
        for left, width, depth in zip(lefts[:-1], widths, depths, strict=True)
    ]
    caption = "Below each key is its weight."
    if gaps:
        caption += " Square leaves are misses."
    remark_lines = [*wrap(remark, REMARK_LENGTH) for remark in remarks]
    tree_height = max(depths, default=0) * LEVEL_HEIGHT + NODE_HEIGHT + 4
    drawing_width = max([lefts[-1], *map(estimate_text_width, remark_lines)])
    positions = [position + (drawing_width - lefts[-1]) / 2 for position in positions]
    picture = Picture(title, caption, drawing_width, tree_height + REMARK_HEIGHT * len(remark_lines))
    for number, line in enumerate(remark_lines, 1):
        picture.add_text(complex(drawing_width / 2, tree_height + REMARK_HEIGHT * number), line, MUTED)
    for index, depth in enumerate(depths):
        if depth:
            picture.add_line(positions[index], positions[find_parent(index, depths)], FAINT, 2)
    for node, width, position in zip(nodes, widths, positions, strict=True):
        fill, outline, corner = (BACKGROUND, MUTED, 0) if node.is_miss else (KEY_FILL, BLUE, 12)
        picture.add_box(position, complex(width, NODE_HEIGHT), fill, rx=corner, stroke=outline, stroke_width=1.5)
        picture.add_text(position - 7j, node.name)
        picture.add_text(position + 9j, node.weight, MUTED, WEIGHT_SIZE)
    return picture
