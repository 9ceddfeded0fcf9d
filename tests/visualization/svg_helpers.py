"""Drawing a picture, and reading its geometry back from the SVG. A position is x + yj."""

import itertools
import re
from typing import NamedTuple
from xml.etree import ElementTree

from helpers import run_code

DIGIT_WIDTHS = {"normal": 0.636, "bold": 0.696}  # of DejaVu Sans, a wide font, as fractions of the font size
DIGIT_HEIGHT = 0.73


class Rectangle(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def center(self):
        return complex(self.left + self.right, self.top + self.bottom) / 2

    def overlaps(self, other):
        return (
            self.left < other.right and other.left < self.right and self.top < other.bottom and other.top < self.bottom
        )

    def measure_distance(self, point):
        dx = max(self.left - point.real, 0, point.real - self.right)
        dy = max(self.top - point.imag, 0, point.imag - self.bottom)
        return abs(complex(dx, dy))

    def measure_line_distance(self, line, cap=20):
        """Return the distance to the center of line, sampled at every pixel, or cap if it is further."""
        distance = cap
        for start, end in itertools.pairwise(line):
            (left, right), (top, bottom) = sorted([start.real, end.real]), sorted([start.imag, end.imag])
            if self.overlaps(Rectangle(left - cap, top - cap, right + cap, bottom + cap)):
                count = int(abs(end - start)) + 1
                points = (start + (end - start) * step / count for step in range(count + 1))
                distance = min(distance, *map(self.measure_distance, points))
        return distance


def run_draw(text, *args):
    return run_code(
        "from algospot_kit.commands import draw; draw.streams.print_lines(draw.render_picture)", text, "draw", *args
    )


def draw_svg(text, *args):
    result = run_draw(text, *args)
    assert (result.returncode, result.stdout.isascii()) == (0, True), result.stderr
    assert re.fullmatch("(note: (read|two merges tie) .*\n)?", result.stderr)
    return ElementTree.fromstring(result.stdout)


def list_texts(picture, size=None):
    condition = f"[@font-size='{size}']" if size else ""
    return [element.text for element in picture.findall(".//{*}text" + condition)]


def find_elements(picture, pattern):
    """Return the matching elements of the drawing, without the header."""
    return picture.findall("{*}g/{*}" + pattern)


def parse_point(element, x_name, y_name):
    return complex(float(element.get(x_name)), float(element.get(y_name)))


def parse_line(element):
    """Return the corners of a line or a polyline."""
    if element.get("points"):
        return [complex(*map(float, pair.split(","))) for pair in element.get("points").split()]
    return [parse_point(element, "x1", "y1"), parse_point(element, "x2", "y2")]


def parse_rectangle(element):
    first = parse_point(element, "x", "y")
    last = first + parse_point(element, "width", "height")
    return Rectangle(first.real, first.imag, last.real, last.imag)


def measure_number(element):
    """Return the rectangle that a text element of digits covers."""
    size, anchor = float(element.get("font-size")), parse_point(element, "x", "y")
    width = len(element.text) * size * DIGIT_WIDTHS[element.get("font-weight", "normal")]
    left = anchor.real - (width if element.get("text-anchor") == "end" else width / 2)
    return Rectangle(left, anchor.imag - DIGIT_HEIGHT * size, left + width, anchor.imag)


def assert_disjoint(rectangles):
    assert [(a, b) for a, b in itertools.combinations(rectangles, 2) if a.overlaps(b)] == []


def assert_inside_picture(picture, rectangles):
    origin = complex(*map(float, re.findall(r"-?\d+", picture.find("{*}g").get("transform"))))
    size = parse_point(picture, "width", "height")
    for left, top, right, bottom in rectangles:
        assert 0 < origin.real + left < origin.real + right < size.real
        assert 0 < origin.imag + top < origin.imag + bottom < size.imag
