"""Symmetric matrices: distances, similarities, and the weights of a graph."""

from math import inf, isclose
lazy from typing import Any

from ..flags import options
from ..streams import InputError, notes
from .extent import Table
from .matrix import MatrixRow, read_matrix
from .values import MISSING_MARKERS, is_no_edge, is_number, parse_number, parse_plain_numbers

ASYMMETRY_TOLERANCE = 1e-5  # relative; float32 arithmetic may round the two halves differently
DIAGONAL_TOLERANCE = 1e-3  # relative to the largest value; a square root amplifies the noise around 0
DIAGONAL_MARKERS = ("x", "X", "*", "\u00d7")


class SymmetricMatrix:
    """values[i][j] is a number, inf for a marker such as -, or None for a blank cell or a marker such as NA."""

    def __init__(self, max_size: int, diagonal: float, no_edge: float | None = None) -> None:
        self.table = Table(max_size)
        self.no_edge = no_edge
        self.shape = "a square"  # until mirror_halves has run
        is_edge_list = looks_like_edge_list(self.table)
        try:
            self.names, self.rows = read_matrix(self.table, diagonal)
            self.values = [self.parse_row(i, row) for i, row in enumerate(self.rows)]
            self.check_diagonal(is_similarity=bool(diagonal))
            self.shape = self.mirror_halves()
        except InputError as error:
            raise InputError(f"{error}; for a list of edges, give --edges" if is_edge_list else str(error)) from None

    def create_error(self, i: int, j: int, message: str) -> InputError:
        if self.is_omitted(i, j):
            i, j = j, i
        return self.table.create_error(self.rows[i].line, self.rows[i].get_record_index(j), message)

    def is_omitted(self, i: int, j: int) -> bool:
        """Return whether the cell (i, j) is in the half that a triangle omits."""
        return self.shape == ("an upper triangle" if i > j else "a lower triangle")

    def parse_row(self, i: int, row: MatrixRow) -> list[Any]:
        if (values := parse_plain_numbers(row.cells)) is not None:
            return values
        values = []
        for j, text in enumerate(row.cells):
            try:
                is_absent = not text or text in MISSING_MARKERS or (i == j and text in DIAGONAL_MARKERS)
                values.append(None if is_absent else inf if is_no_edge(text) else parse_number(text))
            except ValueError as error:
                raise self.create_error(i, j, str(error)) from None
        return values

    def check_diagonal(self, is_similarity: bool) -> None:
        """Check the diagonal, which shows that no row or column is misplaced. Then set it to 0."""
        diagonal = [(i, row[i]) for i, row in enumerate(self.values) if row[i] not in (None, inf, 0, self.no_edge)]
        finite_values = (value for row in self.values for value in row if value not in (None, inf))
        scale = max(map(abs, finite_values)) if diagonal else 0
        for i, value in diagonal:
            text = self.rows[i].cells[i]
            if is_similarity and value < (1 - DIAGONAL_TOLERANCE) * max(
                other for other in self.values[i] if other not in (None, inf)
            ):
                raise self.create_error(i, i, f"expected the row's largest similarity on the diagonal, found {text!r}")
            if not is_similarity and (value == int(value) or abs(value) > DIAGONAL_TOLERANCE * scale):
                raise self.create_error(
                    i, i, f"expected 0 on the diagonal, found {text!r}{self.suggest_diagonal_fix(diagonal)}"
                )
        for i, row in enumerate(self.values):
            row[i] = 0

    def suggest_diagonal_fix(self, diagonal: list[tuple[int, float]]) -> str:
        if len(diagonal) == len(self.rows) and all(
            isclose(value, 1, rel_tol=DIAGONAL_TOLERANCE) for _, value in diagonal
        ):
            return "; to cluster similarities, give --similarity"
        return "; if this triangle has no diagonal, add one" if "" in self.rows[0].cells + self.rows[-1].cells else ""

    def mirror_halves(self) -> str:
        """Make the values symmetric, and return the shape that the table has."""
        values, columns = self.values, list(map(list, zip(*self.values, strict=True)))
        halves = {"a lower triangle": values, "an upper triangle": columns}
        # A half is omitted if it has only blanks, or else only zeros and markers, and the other half has more.
        for omitted in {None}, {None, 0, inf}:
            is_filled = [any(not omitted.issuperset(row[:i]) for i, row in enumerate(half)) for half in halves.values()]
            if sum(is_filled) == 1:
                shape = list(halves)[is_filled.index(True)]
                half = halves[shape]
                other = columns if half is values else values
                self.values = [half[i][:i] + other[i][i:] for i in range(len(values))]
                return shape
        for i in range(len(values)):
            for j in range(i) if values[i][:i] != columns[i][:i] else ():
                values[i][j] = values[j][i] = self.reconcile_pair(i, j)
        return "a square"

    def reconcile_pair(self, i: int, j: int) -> Any:
        """Return the value of (i, j) and (j, i). If they differ only by noise, the shorter text is the cleaner."""
        value, mirror = self.values[i][j], self.values[j][i]
        text, mirror_text = self.rows[i].cells[j], self.rows[j].cells[i]
        if value == mirror:
            return value
        if value is None or mirror is None:
            raise self.create_missing_error(*((i, j) if value is None else (j, i)))
        if value % 1 == mirror % 1 == 0 or not isclose(value, mirror, rel_tol=ASYMMETRY_TOLERANCE):
            first, second = self.names[i], self.names[j]
            raise self.create_error(
                i,
                j,
                f"the table is not symmetric: {first} to {second} is {text}, but {second} to {first} is {mirror_text}",
            )
        return value if len(text) <= len(mirror_text) else mirror

    def get_text(self, i: int, j: int) -> str:
        return self.rows[j].cells[i] if self.is_omitted(i, j) else self.rows[i].cells[j]

    def create_missing_error(self, i: int, j: int) -> InputError:
        found = f"found {text!r}" if (text := self.get_text(i, j)) else "the cell is blank"
        return self.create_error(i, j, f"the value for {self.names[i]} and {self.names[j]} is missing ({found})")


def looks_like_edge_list(table: Table) -> bool:
    rows = [row.cells for row in table.rows if row.filled_count > 2]
    is_dimacs = all(cells[0] in ("a", "e", "p", "c") for cells in rows) and any(cells[0] == "p" for cells in rows)
    is_small_square = (
        len(table.rows) == 3
        and all(map(is_number, table.rows[0].cells))
        and table.rows[0].cells[0] == table.rows[-1].cells[-1]
    )
    return len(rows) > 1 and (is_dimacs or (all(len(cells) == 3 for cells in rows) and not is_small_square))


def read_distances(max_size: int) -> tuple[list[str], list[list[float]]]:
    """Return the names and the matrix of distances or, with --similarity, of similarities."""
    is_similarity = "similarity" in options
    matrix = SymmetricMatrix(max_size, diagonal=int(is_similarity))
    for i, row in enumerate(matrix.values):
        if None in row:
            raise matrix.create_missing_error(i, row.index(None))
        if inf in row or (min(row) < 0 and not is_similarity):
            j = row.index(inf if inf in row else min(row))
            expected = "a similarity" if is_similarity else "a distance of 0 or more"
            raise matrix.create_error(i, j, f"expected {expected}, found {matrix.get_text(i, j)!r}")
    matrix.table.report_reading(f"{len(matrix.names)} objects as {matrix.shape}")
    return matrix.names, matrix.values


def get_no_edge_value() -> float | None:
    """Return the value of --no-edge, if it was given."""
    try:
        text = options.get("no_edge")
        return None if text is None else inf if is_no_edge(text) else parse_number(text)
    except ValueError as error:
        raise InputError(f"--no-edge: {error}") from None


def read_weights(max_size: int) -> tuple[int, list[str], list[tuple[int, int, float]]]:
    """Return the number of vertices, their names, and the edges."""
    no_edge = get_no_edge_value()
    matrix = SymmetricMatrix(max_size, diagonal=0, no_edge=no_edge)
    n, edges = len(matrix.names), []
    for u, row in enumerate(matrix.values):
        for v in range(u + 1, n):
            if row[v] is None and matrix.get_text(u, v):
                raise matrix.create_missing_error(u, v)
            if row[v] not in (None, inf, no_edge):
                edges.append((u, v, row[v]))
    if no_edge is None:
        if {weight for _, _, weight in edges if weight < 0} == {-1}:
            u, v, _ = next(edge for edge in edges if edge[2] == -1)
            raise matrix.create_error(u, v, "-1 may mean no edge or be a weight; give --no-edge=-1 or --no-edge=inf")
        if any(weight == 0 for _, _, weight in edges):
            notes.append("a 0 off the diagonal means no edge; --no-edge=inf makes it a weight")
            edges = [edge for edge in edges if edge[2]]
    matrix.table.report_reading(f"{n} vertices and {len(edges)} edges as {matrix.shape}")
    return n, matrix.names, edges
