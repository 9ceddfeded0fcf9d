"""Symmetric matrices: distances, similarities, and the weights of a graph."""

from functools import cached_property
from math import inf, isclose
from typing import Any, NamedTuple

from ..formatting import format_count
from ..streams import InputError
from .edges import EdgeList, describe_graph
from .errors import AmbiguityError, Choice, LineError, convert_to_shape_error
from .layout import Reading, TableFlags
from .matrix import MatrixRow, Shape, arrange_matrix, create_cell_error, get_text
from .reader import Table
from .values import (
    DIAGONAL_MARKERS,
    MISSING_MARKERS,
    NOISE_TOLERANCE,
    is_no_edge,
    is_rounding_noise,
    parse_number,
    parse_plain_numbers,
)

ASYMMETRY_TOLERANCE = 1e-5  # relative; float32 arithmetic may round the two halves differently
ABSENT = (None, inf)


class Distances(NamedTuple):
    names: list[str]
    matrix: list[list[float]]


class SymmetricMatrix:
    """values[i][j] is a number, inf for a marker such as -, or None for a blank cell or a marker such as NA."""

    def __init__(self, table: Table, flags: TableFlags) -> None:
        self.table = table
        self.shape = Shape.SQUARE  # until mirror_halves has run
        self.names, self.rows = arrange_matrix(table, flags, allows_triangle=True)
        self.values = [self.parse_row(i, row) for i, row in enumerate(self.rows)]

    @cached_property
    def scale(self) -> float:
        return float(max(abs(value) for row in self.values for value in row if value not in ABSENT))

    @property
    def is_likely(self) -> bool:
        """Whether the rows are no matrix by chance, as any two rows with one value would be."""
        return len(self.rows) > 2 or all(len(row.cells) == 2 for row in self.rows)

    def is_omitted(self, i: int, j: int) -> bool:
        """Return whether the cell (i, j) is in the half that a triangle omits."""
        return self.shape == (Shape.UPPER if i > j else Shape.LOWER)

    def get_text(self, i: int, j: int) -> str:
        if self.is_omitted(i, j):
            i, j = j, i
        return get_text(self.rows[i], i, j)

    def create_error(self, i: int, j: int, message: str) -> LineError:
        if self.is_omitted(i, j):
            i, j = j, i
        return create_cell_error(self.table, self.rows[i], i, j, message)

    def create_missing_error(self, i: int, j: int) -> LineError:
        found = f"found {text!r}" if (text := self.get_text(i, j)) else "the cell is blank"
        return self.create_error(i, j, f"the value for {self.names[i]} and {self.names[j]} is missing ({found})")

    def parse_row(self, i: int, row: MatrixRow) -> list[Any]:
        n = len(self.rows)
        values = None if row.skips_diagonal else parse_plain_numbers(row.cells, self.table.layout.decimal)
        if values is None:
            return [self.parse_cell(i, j, get_text(row, i, j)) for j in range(n)]
        return [None] * row.start + values + [None] * (n - row.start - len(values))

    def parse_cell(self, i: int, j: int, text: str) -> Any:
        if not text or text in MISSING_MARKERS or (i == j and text in DIAGONAL_MARKERS):
            return None
        if is_no_edge(text):
            return inf
        try:
            return parse_number(text, self.table.layout.decimal)
        except ValueError as error:
            raise self.create_error(i, j, str(error)) from None

    def list_nonzero_diagonal(self, no_edge: float | None = None) -> list[int]:
        return [i for i, row in enumerate(self.values) if row[i] not in (*ABSENT, 0, no_edge)]

    def check_zero_diagonal(self, no_edge: float | None, constant_advice: dict[float, str]) -> None:
        """Check the diagonal, which shows that no row or column is misplaced.

        constant_advice has the advice for a diagonal on which every cell has some value.
        """
        indices = self.list_nonzero_diagonal(no_edge)
        if not indices:
            return
        for i in indices:
            if is_rounding_noise(self.values[i][i], self.scale):
                continue
            message = f"expected 0 on the diagonal, found {self.get_text(i, i)!r}"
            for constant, advice in constant_advice.items():
                if all(isclose(row[k] or 0, constant, rel_tol=NOISE_TOLERANCE) for k, row in enumerate(self.values)):
                    raise InputError(f"{self.create_error(i, i, message)}; {advice}")
            if None in self.values[0] or None in self.values[-1]:
                message += "; if this triangle has no diagonal, add one"
            error = self.create_error(i, i, message)
            raise convert_to_shape_error(error) if len(indices) > 1 else error

    def check_similarity_diagonal(self) -> None:
        for i in self.list_nonzero_diagonal():
            largest = max(value for value in self.values[i] if value not in ABSENT)
            if self.values[i][i] < (1 - NOISE_TOLERANCE) * largest:
                message = f"expected the row's largest similarity on the diagonal, found {self.get_text(i, i)!r}"
                raise self.create_error(i, i, message)

    def check_not_shifted(self, diagonal_values: tuple[float, ...]) -> None:
        """Reject a first row without values above what is really the diagonal, since that row is a title."""
        if self.rows[0].cells or self.table.header:
            return
        below_diagonal = {row[i - 1] for i, row in enumerate(self.values) if i}
        if len(below_diagonal) == 1 and below_diagonal <= set(diagonal_values):
            raise LineError(self.rows[0].number, f"{self.names[0]!r} has no value on the diagonal")

    def mirror_halves(self) -> None:
        """Make the values symmetric with 0 on the diagonal, and set the shape that the table has."""
        values = self.values
        for i, row in enumerate(values):
            row[i] = 0
        columns = list(map(list, zip(*values, strict=True)))
        # A half is omitted if it has only blanks, or else only zeros and markers, and the other half has more.
        for omitted in {None}, {None, 0, inf}:
            has_lower = any(not omitted.issuperset(row[:i]) for i, row in enumerate(values))
            has_upper = any(not omitted.issuperset(column[:i]) for i, column in enumerate(columns))
            if has_lower != has_upper:
                self.shape = Shape.LOWER if has_lower else Shape.UPPER
                left, right = (values, columns) if has_lower else (columns, values)
                self.values = [left[i][:i] + right[i][i:] for i in range(len(values))]
                return
        for i in range(len(values)):
            if values[i][:i] != columns[i][:i]:
                for j in range(i):
                    values[i][j] = values[j][i] = self.reconcile_pair(i, j)

    def reconcile_pair(self, i: int, j: int) -> Any:
        """Return the value of (i, j) and (j, i). If they differ only by noise, the shorter text is the cleaner."""
        value, mirror = self.values[i][j], self.values[j][i]
        if value == mirror:
            return value
        if value is None:
            raise self.create_missing_error(i, j)
        if mirror is None:
            raise self.create_missing_error(j, i)
        low = min(value, mirror)
        if low < 0 and is_rounding_noise(low, self.scale) and abs(value - mirror) <= ASYMMETRY_TOLERANCE * self.scale:
            return low  # a relative tolerance does not work around 0
        text, mirror_text = self.get_text(i, j), self.get_text(j, i)
        if value % 1 == mirror % 1 == 0 or not isclose(value, mirror, rel_tol=ASYMMETRY_TOLERANCE):
            first, second = self.names[i], self.names[j]
            pair = f"{first} to {second} is {text}, but {second} to {first} is {mirror_text}"
            error = self.create_error(i, j, f"the table is not symmetric: {pair}")
            raise convert_to_shape_error(error) if self.rows[0].skips_diagonal else error
        return value if len(text) <= len(mirror_text) else mirror


def convert_distances(table: Table, flags: TableFlags, is_similarity: bool = False) -> Reading[Distances]:
    matrix = SymmetricMatrix(table, flags)
    if is_similarity:
        matrix.check_similarity_diagonal()
    else:
        matrix.check_zero_diagonal(None, {1: "give --similarity if these are similarities"})
    matrix.check_not_shifted((0, 1, 100) if is_similarity else (0,))
    matrix.mirror_halves()
    for i, row in enumerate(matrix.values):
        if None in row:
            raise matrix.create_missing_error(i, row.index(None))
        if inf in row or (min(row) < 0 and not is_similarity):
            j = row.index(inf if inf in row else min(row))
            if row[j] == inf or not all(is_rounding_noise(value, matrix.scale) for value in row if value < 0):
                expected = "a similarity" if is_similarity else "a distance of 0 or more"
                raise matrix.create_error(i, j, f"expected {expected}, found {matrix.get_text(i, j)!r}")
            row[:] = [max(0, value) for value in row]
    summary = f"{format_count(len(matrix.names), 'object')} as {matrix.shape}"
    return Reading(Distances(matrix.names, matrix.values), summary, [], matrix.is_likely)


def convert_weights(table: Table, flags: TableFlags) -> Reading[EdgeList]:
    no_edge = flags.no_edge
    matrix = SymmetricMatrix(table, flags)
    corner = matrix.values[0][0]
    advice = {corner: f"give --no-edge={corner} if it means no edge"} if corner not in ABSENT else {}
    matrix.check_zero_diagonal(no_edge, advice)
    matrix.check_not_shifted((0,))
    matrix.mirror_halves()
    n, edges, notes = len(matrix.names), [], []
    for u, row in enumerate(matrix.values):
        for v in range(u + 1, n):
            if row[v] is None and matrix.get_text(u, v):
                raise matrix.create_missing_error(u, v)
            if row[v] not in (None, inf, no_edge):
                edges.append((u, v, row[v]))
    if no_edge is None:
        if {weight for _, _, weight in edges if weight < 0} == {-1}:
            u, v, _ = next(edge for edge in edges if edge[2] == -1)
            choices = [
                Choice(TableFlags(no_edge=-1), "it means no edge"),
                Choice(TableFlags(no_edge=inf), "it is a weight"),
            ]
            raise AmbiguityError(str(matrix.create_error(u, v, "-1 may mean no edge or be a weight")), choices)
        if any(weight == 0 for _, _, weight in edges):
            notes.append("a 0 off the diagonal means no edge; --no-edge=inf makes it a weight")
            edges = [edge for edge in edges if edge[2]]
    edge_list = EdgeList(n, matrix.names, edges)
    return Reading(edge_list, f"{describe_graph(n, len(edges))} as {matrix.shape}", notes, matrix.is_likely)
