"""A Markov chain: each state's probability, day by day."""

from algospot_kit.visualization.svg import BACKGROUND, FOREGROUND, MUTED, Picture, estimate_text_width

MAX_STATES = 100
MAX_DAYS = 200
MAX_DAYS_WITH_VALUES = 16
LIGHTEST_RGB = (241, 246, 252)
DARKEST_RGB = (8, 62, 140)
AXIS_TITLE_WIDTH = 28


def get_shade(probability: float) -> str:
    """Return the color for a probability. It follows the square root, so that small probabilities still differ."""
    channels = (
        light + (dark - light) * probability**0.5 for light, dark in zip(LIGHTEST_RGB, DARKEST_RGB, strict=True)
    )
    return "#" + "".join(f"{round(channel):02x}" for channel in channels)


def draw_distributions(vectors: list[list[float]], names: list[str], start: str, state_noun: str) -> Picture:
    """Draw a heat map with a column for each day's vector, and a row for each of names."""
    days = len(vectors) - 1
    shows_values = days <= MAX_DAYS_WITH_VALUES
    cell = complex(52, 26) if shows_values else complex(max(6, 720 // (days + 1)), 14)
    left = AXIS_TITLE_WIDTH + max(estimate_text_width(name, 11) for name in names) + 14
    bottom, right = cell.imag * len(names), left + cell.real * (days + 1)
    picture = Picture(f"From {start}, over {days} days", "Darker is more probable.", right, bottom + 44)
    for day, vector in enumerate(vectors):
        x = left + (day + 0.5) * cell.real
        for state, probability in enumerate(vector):
            center = complex(x, (state + 0.5) * cell.imag)
            picture.add_box(center, cell - (1 + 1j), get_shade(probability) if probability else BACKGROUND)
            if shows_values:
                color = BACKGROUND if probability > 0.42 else FOREGROUND
                picture.add_text(center, f"{probability:.3f}" if probability else "0", color, 12)
        if shows_values or day % 10 == 0:
            picture.add_text(complex(x, bottom + 12), str(day), MUTED, 11)
    for state, name in enumerate(names):
        picture.add_text(complex(left - 8, (state + 0.5) * cell.imag), name, MUTED, 11, text_anchor="end")
    picture.add_text(complex((left + right) / 2, bottom + 34), "day", MUTED)
    picture.add_text(complex(-bottom / 2, 10), state_noun, MUTED, transform="rotate(-90)")
    return picture
