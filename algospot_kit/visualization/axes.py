"""An empty plot of the plane: a frame with ticks and titles, at one scale for x and y."""

from fractions import Fraction

from algospot_kit.visualization.svg import FAINT, MUTED, Picture, estimate_text_width
from algospot_kit.visualization.ticks import TICK_FONT_SIZE, choose_ticks, measure_label_width

MIN_FRAME_WIDTH = 340
MIN_FRAME_HEIGHT = 120
TICK_LENGTH = 5
LABEL_OFFSET = 9  # from the frame to a tick's label
LINE_HEIGHT = 22  # of the ticks' labels, and of a title
MAX_TITLE_LENGTH = 60  # characters


def create_plot(
    title: str, caption: str, points: list[complex], side: float, padding: float, axis_titles: tuple[str, str]
) -> tuple[Picture, list[complex]]:
    """Return a picture with axes, and the positions of points in it. Their longer extent takes side pixels."""
    x_title, y_title = (text[:MAX_TITLE_LENGTH] for text in axis_titles)
    left, right = min(z.real for z in points), max(z.real for z in points)
    bottom, top = min(z.imag for z in points), max(z.imag for z in points)
    span = max(right - left, top - bottom) or max(1, abs(points[0]))
    extent = complex(right - left, top - bottom) / span * side
    width = max(extent.real + 2 * padding, MIN_FRAME_WIDTH, estimate_text_width(x_title))
    height = max(extent.imag + 2 * padding, MIN_FRAME_HEIGHT, estimate_text_width(y_title))
    inset = (complex(width, height) - extent) / 2
    positions = [complex(z.real - left, top - z.imag) / span * side + inset for z in points]

    pixel_size = Fraction(span) / Fraction(side)
    x_start = Fraction(left) - Fraction(inset.real) * pixel_size
    y_start = Fraction(top) + Fraction(inset.imag) * pixel_size
    x_ticks = choose_ticks(x_start, x_start + Fraction(width) * pixel_size, width)
    y_ticks = choose_ticks(y_start, y_start - Fraction(height) * pixel_size, height, is_horizontal=False)

    x_overhang = measure_label_width([tick.label for tick in x_ticks]) / 2
    y_axis_width = LABEL_OFFSET + measure_label_width([tick.label for tick in y_ticks])
    if y_title:
        y_axis_width += LINE_HEIGHT
    x_axis_height = 2 * LINE_HEIGHT if x_title else LINE_HEIGHT
    picture = Picture(title, caption, width, height + x_axis_height, (max(y_axis_width, x_overhang), x_overhang))
    picture.add_box(complex(width, height) / 2, complex(width, height), "none", stroke=FAINT)
    for x, label in x_ticks:
        picture.add_polyline([complex(x, height), complex(x, height + TICK_LENGTH)], MUTED, 1)
        picture.add_text(complex(x, height + LABEL_OFFSET + TICK_FONT_SIZE / 2), label, MUTED, TICK_FONT_SIZE)
    for y, label in y_ticks:
        picture.add_polyline([complex(0, y), complex(-TICK_LENGTH, y)], MUTED, 1)
        picture.add_text(complex(-LABEL_OFFSET, y), label, MUTED, TICK_FONT_SIZE, text_anchor="end")
    if x_title:
        picture.add_text(complex(width / 2, height + x_axis_height - 6), x_title, MUTED)
    if y_title:
        picture.add_vertical_text(complex(6 - y_axis_width, height / 2), y_title, MUTED)
    return picture, positions
