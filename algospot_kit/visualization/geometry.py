"""Intersection tests for boxes and line segments. A position is x + yj."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise, product
from typing import NamedTuple

CELL_SIZE = 48  # pixels, in a CurveIndex

type Curve = list[complex]  # the corners of a polyline
type Cell = tuple[int, int]


class Box(NamedTuple):
    center: complex
    size: complex

    @property
    def corners(self) -> tuple[complex, complex]:
        """The top left and the bottom right."""
        return self.center - self.size / 2, self.center + self.size / 2

    def add_margin(self, margin: float) -> Box:
        return Box(self.center, self.size + 2 * complex(margin, margin))

    def intersects_box(self, other: Box) -> bool:
        offset, reach = other.center - self.center, (self.size + other.size) / 2
        return abs(offset.real) < reach.real and abs(offset.imag) < reach.imag

    def intersects_segment(self, start: complex, end: complex) -> bool:
        """Return whether no axis separates the two: neither x, nor y, nor the segment's normal."""
        vector = end - start
        offset = start + vector / 2 - self.center
        if 2 * abs(offset.real) > self.size.real + abs(vector.real):
            return False
        if 2 * abs(offset.imag) > self.size.imag + abs(vector.imag):
            return False
        normal = 1j * vector
        return abs((offset * normal.conjugate()).real) <= measure_reach(self.size, normal)


def measure_reach(size: complex, direction: complex) -> float:
    """Return how far a box of size extends from its center along direction, times the length of direction."""
    return (size.real * abs(direction.real) + size.imag * abs(direction.imag)) / 2


def normalize_vector(z: complex) -> complex:
    return z / abs(z) if z else 1


def find_bounding_box(points: list[complex]) -> Box:
    xs, ys = [z.real for z in points], [z.imag for z in points]
    first, last = complex(min(xs), min(ys)), complex(max(xs), max(ys))
    return Box((first + last) / 2, last - first)


def list_grid_cells(box: Box, cell_size: float) -> list[Cell]:
    """Return the cells of a square grid that box covers."""
    first, last = (corner / cell_size for corner in box.corners)
    return list(product(range(round(first.real), round(last.real) + 1), range(round(first.imag), round(last.imag) + 1)))


class CurveIndex:
    """Finds the curves that pass through a box, without testing every segment."""

    def __init__(self, curves: list[Curve]) -> None:
        self.segments_in: defaultdict[Cell, list[tuple[int, complex, complex]]] = defaultdict(list)
        for index, curve in enumerate(curves):
            for start, end in pairwise(curve):
                for cell in list_grid_cells(find_bounding_box([start, end]), CELL_SIZE):
                    self.segments_in[cell].append((index, start, end))

    def iter_curves(self, box: Box) -> Iterator[int]:
        """Yield the index of each curve that intersects box, at least once."""
        for cell in list_grid_cells(box, CELL_SIZE):
            for index, start, end in self.segments_in[cell]:
                if box.intersects_segment(start, end):
                    yield index
