"""The ticks of an axis, at round values whose labels do not overlap."""

from fractions import Fraction
from itertools import count
from math import ceil, floor, log10
from typing import NamedTuple

from algospot_kit.visualization.svg import estimate_text_width

TICK_FONT_SIZE = 11
MAX_STEP_COUNT = 10
LABEL_GAP = 12
MIN_DIGITS = 9  # significant digits, so that a label below 1e9 has no exponent
MAX_DIGITS = 17  # all that a float has


class Tick(NamedTuple):
    offset: float  # in pixels from the start of the axis
    label: str


def choose_ticks(start: Fraction, end: Fraction, length: float, is_horizontal: bool = True) -> list[Tick]:
    """Return the ticks of an axis of length pixels from start to end, in either direction.

    The values are exact, since an axis can be short compared with its distance from 0.
    """
    low, high = sorted([start, end])
    span = high - low
    first_exponent = floor(log10(span.numerator) - log10(span.denominator)) - 1
    steps = (factor * Fraction(10) ** exponent for exponent in count(first_exponent) for factor in (1, 2, 5))
    while True:
        step = next(steps)
        if span / step > MAX_STEP_COUNT:
            continue
        values = [step * multiple for multiple in range(ceil(low / step), floor(high / step) + 1)]
        labels = format_labels(values, step)
        label_length: float = TICK_FONT_SIZE
        if is_horizontal:
            label_length = measure_label_width(labels)
        if len(set(labels)) == len(labels) and label_length + LABEL_GAP <= length * step / span:
            offsets = [length * float((value - start) / (end - start)) for value in values]
            return list(map(Tick, offsets, labels, strict=True))


def format_labels(values: list[Fraction], step: Fraction) -> list[str]:
    """Return values with enough digits to show a difference of step."""
    largest_multiple = max((abs(value) // step for value in values), default=0)
    digit_count = min(MAX_DIGITS, max(MIN_DIGITS, len(str(5 * largest_multiple))))
    return [f"{value:.{digit_count}g}" for value in values]


def measure_label_width(labels: list[str]) -> float:
    return max((estimate_text_width(label, TICK_FONT_SIZE) for label in labels), default=0)
