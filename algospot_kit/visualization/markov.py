"""A Markov chain: each state's probability, day by day."""

from algospot_kit.visualization.svg import BACKGROUND, MUTED, Picture, estimate_text_width

MAX_STATES = 100
MAX_DAYS = 200
MAX_DAYS_WITH_VALUES = 16
LIGHTEST_RGB = (241, 246, 252)
DARKEST_RGB = (8, 62, 140)
AXIS_TITLE_WIDTH = 28
BLACK = "#000000"  # on a middle shade, no lighter text reaches a contrast of 4.5


def get_shade(probability: float) -> str:
    """Return the color for a probability. It follows the square root, so that small probabilities still differ."""
    channels = (
        light + (dark - light) * probability**0.5 for light, dark in zip(LIGHTEST_RGB, DARKEST_RGB, strict=True)
    )
    return "#" + "".join(f"{round(channel):02x}" for channel in channels)


def compute_luminance(color: str) -> float:
    """Return WCAG's relative luminance of a color #rrggbb."""
    luminance = 0.0
    for byte, coefficient in zip(bytes.fromhex(color[1:]), (0.2126, 0.7152, 0.0722), strict=True):
        channel = byte / 255
        linear = channel / 12.92 if channel <= 0.04045 else ((channel + 0.055) / 1.055) ** 2.4
        luminance += coefficient * linear
    return luminance


def choose_text_color(shade: str) -> str:
    """Return black or white, whichever has more contrast on shade. The two ratios multiply to 21, so it is over 4.5."""
    black_contrast = (compute_luminance(shade) + 0.05) / 0.05
    return BLACK if black_contrast >= 21**0.5 else BACKGROUND


def draw_distributions(title: str, vectors: list[list[float]], names: list[str], state_noun: str) -> Picture:
    """Draw a heat map with a column for each day's vector, and a row for each of names."""
    days = len(vectors) - 1
    shows_values = days <= MAX_DAYS_WITH_VALUES
    cell = complex(52, 26) if shows_values else complex(max(6, 720 // (days + 1)), 14)
    left = AXIS_TITLE_WIDTH + max(estimate_text_width(name, 11) for name in names) + 14
    bottom, right = cell.imag * len(names), left + cell.real * (days + 1)
    picture = Picture(title, "Darker is more probable.", right, bottom + 44)
    for day, vector in enumerate(vectors):
        x = left + (day + 0.5) * cell.real
        for state, probability in enumerate(vector):
            center = complex(x, (state + 0.5) * cell.imag)
            shade = get_shade(probability) if probability else BACKGROUND
            picture.add_box(center, cell - (1 + 1j), shade)
            if shows_values:
                picture.add_text(center, f"{probability:.3f}" if probability else "0", choose_text_color(shade), 12)
        if shows_values or day % 10 == 0:
            picture.add_text(complex(x, bottom + 12), str(day), MUTED, 11)
    for state, name in enumerate(names):
        picture.add_text(complex(left - 8, (state + 0.5) * cell.imag), name, MUTED, 11, text_anchor="end")
    picture.add_text(complex((left + right) / 2, bottom + 34), "day", MUTED)
    picture.add_vertical_text(complex(10, bottom / 2), state_noun, MUTED)
    return picture
