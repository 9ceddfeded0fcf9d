"""A picture as SVG. A position is x + yj, in pixels from the top left."""

from html import escape
from unicodedata import east_asian_width

BACKGROUND = "#ffffff"  # drawn explicitly, so the picture looks the same on light and dark pages
FOREGROUND = "#1f2328"
MUTED = "#59636e"
FAINT = "#afb8c1"
BLUE = "#0b62c4"
# Okabe and Ito's colors, which are safe for color blindness, without the yellow that is invisible on white.
CLUSTER_COLORS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"]
MARGIN = 24
HEADER_HEIGHT = 64  # the title and the caption
FONT_SIZE = 13


def escape_text(text: str) -> str:
    """Escape text for XML. The result is ASCII, which survives any shell's redirection."""
    printable = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
    return escape(printable).encode("ascii", "xmlcharrefreplace").decode()


def estimate_text_width(text: str, size: float = FONT_SIZE, is_bold: bool = False) -> float:
    """Estimate the width in pixels. A picture cannot measure the viewer's font."""
    width = size * sum(map(estimate_character_width, text))
    return 1.1 * width if is_bold else width


def estimate_character_width(character: str) -> float:
    """Estimate the width as a fraction of the font size."""
    if east_asian_width(character) in "WF":
        return 1
    if character.isupper():
        return 0.72
    return 0.64 if character.isdigit() else 0.6


class Picture:
    def __init__(
        self, title: str, caption: str, width: float, height: float, overhangs: tuple[float, float] = (0, 0)
    ) -> None:
        """width and height are those of the drawing. overhangs reserve room to its left and right, as for an axis."""
        self.title = title
        self.caption = caption
        self.drawing_width = width
        header_width = max(estimate_text_width(title, 16, is_bold=True), 0.9 * estimate_text_width(caption))
        self.width = max(width + sum(overhangs), header_width) + 2 * MARGIN
        self.left = (self.width - width - sum(overhangs)) / 2 + overhangs[0]
        self.height = height + HEADER_HEIGHT + 2 * MARGIN
        self.elements: list[str] = []

    def add_element(self, tag: str, content: str = "", /, **attributes: object) -> None:
        values = {name: f"{value:.1f}" if isinstance(value, float) else value for name, value in attributes.items()}
        attribute_text = " ".join(f'{name.replace("_", "-")}="{value}"' for name, value in values.items())
        self.elements.append(
            f"<{tag} {attribute_text}>{escape_text(content)}</{tag}>" if content else f"<{tag} {attribute_text}/>"
        )

    def add_line(self, start: complex, end: complex, color: str, width: float, **style: str | float) -> None:
        self.add_element(
            "line", x1=start.real, y1=start.imag, x2=end.real, y2=end.imag, stroke=color, stroke_width=width, **style
        )

    def add_polyline(self, corners: list[complex], color: str, width: float) -> None:
        points = " ".join(f"{z.real:.1f},{z.imag:.1f}" for z in corners)
        self.add_element("polyline", points=points, fill="none", stroke=color, stroke_width=width)

    def add_circle(self, center: complex, radius: float, fill: str, **style: str | float) -> None:
        self.add_element("circle", cx=center.real, cy=center.imag, r=radius, fill=fill, **style)

    def add_box(self, center: complex, size: complex, fill: str, **style: str | float) -> None:
        corner = center - size / 2
        self.add_element("rect", x=corner.real, y=corner.imag, width=size.real, height=size.imag, fill=fill, **style)

    def add_text(
        self, center: complex, text: str, color: str = FOREGROUND, size: int = FONT_SIZE, **style: str | float
    ) -> None:
        self.add_element("text", text, x=center.real, y=center.imag + 0.35 * size, fill=color, font_size=size, **style)

    def add_vertical_text(self, center: complex, text: str, color: str) -> None:
        """Add text that reads upward."""
        self.add_text(center * 1j, text, color, transform="rotate(-90)")

    def render_svg(self) -> str:
        width, height = round(self.width), round(self.height)
        title, caption = escape_text(self.title), escape_text(self.caption)
        lines = [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"',
            f' viewBox="0 0 {width} {height}" font-family="sans-serif" role="img">',
            f"<title>{title}</title>",
            f'<rect x=".5" y=".5" width="{width - 1}" height="{height - 1}" rx="8" '
            f'fill="{BACKGROUND}" stroke="{FAINT}"/>',
            f'<text x="{MARGIN}" y="34" font-size="16" font-weight="bold" fill="{FOREGROUND}">{title}</text>',
            f'<text x="{MARGIN}" y="55" font-size="{FONT_SIZE}" fill="{MUTED}">{caption}</text>',
            f'<g transform="translate({round(self.left)} {HEADER_HEIGHT + MARGIN})" text-anchor="middle">',
            *self.elements,
            "</g></svg>",
        ]
        return "\n".join(lines)
