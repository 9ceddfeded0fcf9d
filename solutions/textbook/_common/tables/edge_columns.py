"""Which columns of a list of edges are u, v and the weight."""

from itertools import pairwise

from .columns import Column, is_numeric_column, suggest_columns
from .errors import Choice, ShapeError, append_choices
from .layout import TableFlags
from .reader import Table
from .roles import MAX_SUGGESTION_COUNT, assign_roles, find_named_column, is_titled_identifier
from .titles import EDGE_WEIGHT_WORD, FIRST_END_WORD, SECOND_END_WORD, WEIGHT_WORD, has_word
from .values import counts_up, has_balanced_brackets, is_number

MAX_SEARCHED_COLUMN_COUNT = 30  # for suggestions
PAIRED_SUFFIXES = {"1": ["2", "0", "3"], "a": ["b", "c"], "i": ["j"]}  # the partner, and those of a longer series


def find_edge_columns(table: Table, flags: TableFlags, columns: list[Column]) -> list[Column]:
    named = find_named_columns(columns)
    chosen = assign_roles(table, flags, columns, named)
    if chosen is None:
        message = f"expected the 3 columns u, v and weight, found {len(columns)}"
        raise ShapeError(table.lines[0].number, append_choices(message, list_suggestions(columns, named)))
    u, v, _ = chosen
    if not all(named[:2]) and not have_same_type(u, v) and len({*u.texts, *v.texts}) == 2 * len(u.texts) > 2:
        raise ShapeError(
            table.lines[0].number, f"expected the ends of edges, but {u.name} and {v.name} share no vertex"
        )
    if is_symmetric_3x3(chosen):
        choice = suggest_columns(chosen, columns, "the rows are edges")
        raise ShapeError(table.lines[0].number, append_choices("this may be a matrix", [choice]))
    return chosen


def find_named_columns(columns: list[Column]) -> list[Column | None]:
    """Return the columns whose titles name u, v and the weight, with None for a role that is open."""
    by_title = {column.title: column for column in columns}
    if "v" in by_title and "w" in by_title and "u" not in by_title:  # Sedgewick's names for the ends
        others = [column for column in columns if column.title != "w"]
        return [by_title["v"], by_title["w"], find_weight_column(others)]
    others = [column for column in columns if not has_word(column.title, EDGE_WEIGHT_WORD)]
    ends = [find_named_column(others, FIRST_END_WORD), find_named_column(others, SECOND_END_WORD)]
    if ends[0] is ends[1]:  # none, or one title such as "from-to"
        ends = [*find_title_pair(others)] or [None, None]
    return [*ends, find_weight_column(columns)]


def find_weight_column(columns: list[Column]) -> Column | None:
    """Return the column titled as a weight or a cost, or else as a quantity such as time."""
    return find_named_column(columns, WEIGHT_WORD) or find_named_column(columns, EDGE_WEIGHT_WORD)


def find_title_pair(columns: list[Column]) -> list[Column]:
    """Return the two columns with titles such as city1 and city2, or a and b, unless the series has a third."""
    by_title = {(column.title or "").casefold(): column for column in columns}
    for title, column in by_title.items():
        stem, suffix = title[:-1], title[-1:]
        if suffix in PAIRED_SUFFIXES:
            partner, *third_suffixes = PAIRED_SUFFIXES[suffix]
            if stem + partner in by_title and not any(stem + third in by_title for third in third_suffixes):
                return [column, by_title[stem + partner]]
    return []


def is_symmetric_3x3(columns: list[Column]) -> bool:
    """Return whether columns form a symmetric 3 x 3 matrix with zeros on the diagonal."""
    texts = [column.texts for column in columns]
    if len(texts[0]) != 3:
        return False
    return all(texts[i][j] == (texts[j][i] if i != j else "0") for i in range(3) for j in range(3))


def list_suggestions(columns: list[Column], named: list[Column | None]) -> list[Choice]:
    """Return the choices of --columns under which the values fit their roles, or none if there are many."""
    if len(columns) > MAX_SEARCHED_COLUMN_COUNT:
        return []
    u, v, named_weight = named
    pairs = [(u, v)] if u and v else [pair for pair in pairwise(columns) if may_be_ends(*pair, columns)]
    choices = []
    for u, v in pairs:
        for weight in [named_weight] if named_weight else list_weight_candidates(u, v, columns):
            if weight not in (u, v):
                condition = f"{u.name} and {v.name} are the ends and {weight.name} is the weight"
                choices.append(suggest_columns([u, v, weight], columns, condition))
    return choices if len(choices) <= MAX_SUGGESTION_COUNT else []


def have_same_type(u: Column, v: Column) -> bool:
    return is_number(u.texts[-1]) == is_number(v.texts[-1])


def may_be_ends(u: Column, v: Column, columns: list[Column]) -> bool:
    """Return whether vertices repeat in u and v, and nowhere else. An ID counts up, unless both ends of a path do."""
    vertices = {*u.texts, *v.texts}
    if not have_same_type(u, v) or len(vertices) == 2 * len(u.texts) > 2 or counts_up(u.texts) != counts_up(v.texts):
        return False
    if not all(text[:1].isalnum() and has_balanced_brackets(text) for text in (u.texts[-1], v.texts[-1])):
        return False
    if is_number(u.texts[-1]):  # more numbers without titles may be a list of neighbors
        has_loops = any(map(str.__eq__, u.texts, v.texts, strict=True))
        return not has_loops and (u.title is not None or len(columns) == 4)
    return all(vertices.isdisjoint(column.texts) for column in columns if column not in (u, v))


def list_weight_candidates(u: Column, v: Column, columns: list[Column]) -> list[Column]:
    """Return the numeric columns that are no ID. Among numbers without titles, the weight follows the ends."""
    if u.title is None and is_number(u.texts[-1]):
        columns = [column for column in columns if column.position > v.position]
    elif counts_up(columns[0].texts):
        columns = columns[1:]
    return [column for column in columns if is_numeric_column(column) and not is_titled_identifier(column)]
