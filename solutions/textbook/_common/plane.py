"""Points in the plane: LAN and ARCTIC."""

from collections.abc import Callable, Iterator
from itertools import batched

from .flags import parse_options
from .progress import progress_display
from .streams import print_lines
from .tokens import TokenReader, read_cases

type Point = tuple[float, ...]
type Cables = set[tuple[int, ...]]

LAN_FORMAT = """\
Input: the number of cases. A case is "N M", then N x values, N y values, and M pairs of buildings (from 0) that
already have a cable. Output: the length of new cable. This example gives 1.4142135624:

  1
  3 1
  0 0 1
  0 1 2
  0 1
"""
ARCTIC_FORMAT = """\
Input: the number of cases. A case is N, then "x y" for each of N bases. Output: the minimum radio range.
This example gives 8.00:

  1
  3
  0 0
  9 0
  1 0
"""


def read_coordinates(reader: TokenReader, count: int) -> list[float]:
    return reader.read_numbers(count, "a coordinate", -(10**15), 10**15, float)


def read_points(reader: TokenReader, count: int) -> list[Point]:
    return list(batched(read_coordinates(reader, 2 * count), 2, strict=True))


def read_lan_case(reader: TokenReader) -> tuple[list[float], list[float], Cables]:
    n = reader.read_int("the number of buildings", 1, 2_000_000)
    m = reader.read_int("the number of cables", 0, 10**7)
    xs, ys = read_coordinates(reader, n), read_coordinates(reader, n)
    return xs, ys, set(batched(reader.read_numbers(2 * m, "a building", 0, n - 1), 2, strict=True))


def run_lan(compute_cable_length: Callable[[list[float], list[float], Cables], float]) -> None:
    def generate_lines() -> Iterator[str]:
        for xs, ys, cables in read_cases(parse_options(LAN_FORMAT), read_lan_case):
            yield f"{compute_cable_length(xs, ys, cables):.10f}"

    progress_display.faster_script = "solutions/lan.py"
    print_lines(generate_lines)


def run_arctic(find_min_range: Callable[[list[Point]], float]) -> None:
    def read_case(reader: TokenReader) -> list[Point]:
        return read_points(reader, reader.read_int("the number of bases", 1, 2000))

    def generate_lines() -> Iterator[str]:
        for bases in read_cases(parse_options(ARCTIC_FORMAT), read_case):
            yield f"{find_min_range(bases):.2f}"

    progress_display.faster_script = "solutions/arctic.py"
    print_lines(generate_lines)
