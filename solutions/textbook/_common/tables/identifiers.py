"""Telling columns of numbers that label the points, such as an ID or a class, from coordinates."""

import re
from itertools import pairwise

from .columns import Column, suggest_columns
from .errors import AmbiguityError
from .titles import COUNTER_TITLE, ID_TITLE
from .values import is_sequence, is_word

AXIS_TITLE = r"(?i)[xyz]_?\d*"
CATEGORY_TITLE = (
    r"(?i)(.*[ _.])?(cluster|class|label|target|species|group|category|type|outcome|total|code|군집|분류|합계)(s|es)?"
    r"|.*(#|[ _.]no\.?|번호|(?-i:No))"
)
MAX_CATEGORY_COUNT = 10
MIN_SERIAL_NUMBER = 100_000  # as a student's number is
MIN_ID_RANGE = 10
MIN_ID_COUNT = 5  # of IDs that are shuffled, or of which one repeats
MIN_FILLED_SHARE = 0.8  # of the IDs' range
MIN_REGULAR_SHARE = 0.9  # of the IDs that are distinct, and of those that increase


def is_identifier(column: Column) -> bool:
    """Return whether both the title and the values of a numeric column say that it numbers the objects."""
    if column.title is None:
        return False
    is_first = column.position == 0
    is_counter = is_first and re.fullmatch(COUNTER_TITLE, column.title) is not None
    if not is_counter and not re.fullmatch(ID_TITLE, column.title):
        return False
    if not all(text.removesuffix(".0").isdecimal() for text in column.texts):
        return False
    if is_counter:
        return is_sequence(column.texts)
    if not column.title:
        return is_first
    if column.title.casefold() == "index" and not is_first:  # this may be a price index
        return False
    return are_nearly_distinct(len(set(column.texts)), len(column.texts))


def are_nearly_distinct(distinct_count: int, count: int) -> bool:
    return distinct_count >= MIN_REGULAR_SHARE * count or distinct_count + 1 == count >= MIN_ID_COUNT


def check_no_labels(columns: list[Column], chosen: list[Column], values: list[list[float]]) -> None:
    """Stop if a column in chosen may be an identifier or a category. values has the numbers of each."""
    is_integral = [all(map(float.is_integer, numbers)) for numbers in values]
    is_category = [flag and has_few_values(numbers) for flag, numbers in zip(is_integral, values, strict=True)]
    if all(is_integral):  # then only an outer column that differs from several others stands out
        is_alone = sum(is_category) == 1 and len(chosen) > 2
        is_category = [is_alone and flag and index in (0, len(chosen) - 1) for index, flag in enumerate(is_category)]
    # Books list points of the plane with small integer coordinates, often from left to right.
    is_plane = is_integral == [True, True] and not chosen[0].title
    has_names = any(is_word(column.texts[0]) and len(set(column.texts)) == len(column.texts) for column in columns)
    candidates = []
    for index, column in enumerate(chosen):
        title = column.title or ""
        if re.fullmatch(AXIS_TITLE, title):
            continue
        if title.casefold() in ("total", "합계"):
            candidates.append(column)
        elif is_integral[index]:
            has_label_title = title and (re.fullmatch(CATEGORY_TITLE, title) or re.fullmatch(ID_TITLE, title))
            is_numbered_label = column.position == 1 and not title and may_complete_label(columns[0], values[index])
            if (
                has_label_title
                or is_numbered_label
                or is_category[index]
                or may_be_identifier(column, index, values, is_plane, has_names)
            ):
                candidates.append(column)
    if candidates and len(chosen) > 1:
        raise create_label_error(columns, chosen, candidates[: len(chosen) - 1])


def create_label_error(columns: list[Column], chosen: list[Column], candidates: list[Column]) -> AmbiguityError:
    first = candidates[0]
    choices = [suggest_columns([column for column in chosen if column is not first], columns, "it is a label")]
    if len(candidates) > 1:
        others = [column for column in chosen if column not in candidates]
        names = " and ".join(column.name for column in candidates[:3])
        choices.append(suggest_columns(others, columns, f"{names} are labels"))
    choices.append(suggest_columns(chosen, columns, "it is not"))
    return AmbiguityError(f"{first.name} may be a label or a coordinate", choices)


def may_complete_label(words: Column, numbers: list[float]) -> bool:
    """Return whether numbers are distinct and follow one repeated word, as in Point 1, Point 3 and Point 7."""
    return is_word(words.texts[0]) and len(set(words.texts)) == 1 and len(set(numbers)) == len(numbers)


def has_few_values(numbers: list[float]) -> bool:
    return 1 < len(set(numbers)) <= min(MAX_CATEGORY_COUNT, len(numbers) // 2)


def may_be_identifier(column: Column, index: int, values: list[list[float]], is_plane: bool, has_names: bool) -> bool:
    """Return whether the integers of column, in values[index], are nearly distinct, and fill a range or increase."""
    numbers = values[index]
    count = len(numbers)
    is_too_wide = MIN_FILLED_SHARE * abs(numbers[0] - numbers[-1]) > count  # to fill; this saves a pass over the column
    if count < 3 or (index > 0 and is_too_wide):
        return False
    distinct_count, range_length = len(set(numbers)), max(numbers) - min(numbers) + 1
    if not are_nearly_distinct(distinct_count, count) or min(numbers) < 0:
        return False
    # A few scores or ages may nearly fill a range too. Beside names, they are more likely than an ID with gaps.
    min_share = 1 if has_names and count < 2 * MIN_ID_RANGE else MIN_FILLED_SHARE
    if range_length >= MIN_ID_RANGE and distinct_count >= min_share * range_length:
        return True
    is_increasing = sum(a <= b for a, b in pairwise(numbers)) >= MIN_REGULAR_SHARE * (count - 1)
    if range_length == distinct_count:
        if is_plane:
            return is_increasing and column.position == 0
        if index == 0 and is_increasing:
            return True
        is_numbering = min(numbers) <= 1 and distinct_count == count and (is_increasing or count >= MIN_ID_COUNT)
        if is_numbering or (is_increasing and count >= MIN_ID_COUNT):
            return index == 0 or bool(column.title)
    if index > 0 or distinct_count < MIN_REGULAR_SHARE * count:
        return False
    if min(numbers) >= MIN_SERIAL_NUMBER and all(max(other) < MIN_SERIAL_NUMBER for other in values[1:]):
        return True
    return is_increasing and count > 3 and not is_plane and bool(column.title or column.position == 0)
