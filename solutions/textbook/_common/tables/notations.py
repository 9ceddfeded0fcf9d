"""Rewriting the syntax of books, R, NumPy, pandas, NetworkX and DIMACS as plain cells.

A notation that most lines have fixes the delimiter to a tab. A row in another notation then has no cells, so it is an
error.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from .cells import get_indent, take_sample
from .layout import Kind, Line
from .values import is_number, is_sequence

MAX_TITLE_LINE_COUNT = 5  # above a print by R or pandas
NAME = r"\s*+([^\s(){},]++(?: [^\s(){},]++)*+)\s*+"
WEIGHT = r"\s*+(\S++)\s*+"
EDGE_PATTERNS = {  # each with a character that it needs
    "(": rf"\s*+[a-z]?\({NAME},{NAME}\)\s*+[:=,]?{WEIGHT}",  # (a, b) 4 and w(a, b) = 4
    "{": rf"\s*+[a-z]?\{{{NAME},{NAME}\}}\s*+[:=,]?{WEIGHT}",
    "'": r"(\S++) (\S++) \{'weight': (?:np\.\w++\()?([^{},()]++)\)?\}\s*+",
    "-": rf"\s*+(\w++) ?<?-{{1,2}}>? ?(\w++)(?: ?[:=,]|\s){WEIGHT}",  # A-B 4
    "\u2013": rf"\s*+(\w++) ?\u2013 ?(\w++)(?: ?[:=,]|\s){WEIGHT}",
    "\u2192": rf"\s*+(\w++) ?\u2192 ?(\w++)(?: ?[:=,]|\s){WEIGHT}",
    ",": r"\s*+(\w++),(\w++)(?: ?[:=]\s*+|\s++)([-\d.]\S*+)\s*+",  # a,b 4
}
ENTRY = r"\s*+(?:and )?([^(),;=:]*+)[=:]?\s*+\(([^()]++)\)[,;.]?"  # CASE (0.05), or A1 = (2, 10)
ENTRIES = rf"(?=.*\d)(?:{ENTRY})++\s*+"
ROW_LABEL = r"\s*+\S++(?: [^\W\d]\S*+)*+"


def apply_notation(lines: list[Line], kind: Kind) -> tuple[list[Line], str | None]:
    """Return the lines as plain cells, and the delimiter if their notation fixes it."""
    sample = [line.text for line in take_sample(lines) if re.search(r"\d", line.text)]
    if kind is Kind.EDGES:
        if any(re.fullmatch(r"p ++[a-z]++ ++\d++ ++\d++ *+", line.text) for line in lines[:100]):
            return list(rewrite_dimacs(lines)), None
        for character, pattern in EDGE_PATTERNS.items():
            if matches_most(sample, character, pattern):
                return [rewrite_groups(line, pattern) for line in lines], "\t"
    if matches_most(sample, "(", ENTRIES):
        return [*rewrite_entries(line) for line in lines], "\t"
    if kind is Kind.KEYS:
        lines = fill_first_gap(lines)
    if any(text.lstrip().startswith("[1,]") for text in sample):
        lines = list(map(rewrite_r_indices, lines))
    return remove_index_name(join_wrapped_blocks(lines)), None


def matches_most(sample: list[str], character: str, pattern: str) -> bool:
    texts = [text for text in sample if character in text]
    return bool(texts) and 2 * sum(re.fullmatch(pattern, text) is not None for text in texts) >= len(sample)


def remove_quotes(text: str) -> str:
    """Return a Python string literal without its quotes. A prime, as in a', stays."""
    return text[1:-1] if len(text) > 2 and text[0] == text[-1] == "'" else text


def rewrite_groups(line: Line, pattern: str) -> Line:
    if match := re.fullmatch(pattern, line.text):
        return Line(line.number, "\t".join(map(remove_quotes, match.groups())).rstrip(",;"))
    return line


def rewrite_entries(line: Line) -> Iterator[Line]:
    """Yield one line for each entry in "CASE (0.05), ELSE (0.15)" or "A1 = (2, 10), A2 = (2, 5)"."""
    if not re.search(r"\([^()\d]*+\d", line.text) or not re.fullmatch(ENTRIES, line.text):
        yield line
        return
    for label, values in re.findall(ENTRY, line.text):
        cells = [remove_quotes(cell.strip()) for cell in values.split(",")]
        yield Line(line.number, "\t".join([label, *cells] if label.strip() else cells))


def rewrite_dimacs(lines: list[Line]) -> Iterator[Line]:
    for number, text in lines:
        if text.split()[:1] != ["c"]:
            yield Line(number, re.sub(r"^(?:p ++[a-z]++|[ae]) ", "", text))


def rewrite_r_indices(line: Line) -> Line:
    """Rewrite [2,] as the row's number 2, and [,2] as the title V2."""
    text = re.sub(r"\[(\d++),\]", r"\1   ", line.text)
    return Line(line.number, re.sub(r"\[,(\d++)\]", r"  V\1", text))


def fill_first_gap(lines: list[Line]) -> list[Line]:
    """Write - for the weight of key 0, which CLRS leaves blank. Between spaces, a blank cell is invisible."""
    rows = [line.text.split(None, 3) for line in lines[:MAX_TITLE_LINE_COUNT]]
    for index, (row, next_row) in enumerate(pairwise(rows)):
        if len(row) == 2 and len(next_row) == 3 and (row[0], next_row[0]) == ("0", "1"):  # i, p and q are columns
            return [*lines[:index], Line(lines[index].number, f"0 - {row[1]}"), *lines[index + 1 :]]
    q_lines = [line for line in lines[:MAX_TITLE_LINE_COUNT] if re.match(r"\s*+q\S{0,3}\s", line.text)]
    if not q_lines or len(lines) > 2 * MAX_TITLE_LINE_COUNT:
        return lines
    filled = []
    for line in lines:
        cells = line.text.split()
        if len(cells) == len(q_lines[0].text.split()) - 1 > 1 and re.fullmatch(r"(?:[ikp]|keys?)[\W_i]{0,3}", cells[0]):
            line = Line(line.number, " ".join([cells[0], "-", *cells[1:]]))
        filled.append(line)
    return filled


def join_wrapped_blocks(lines: list[Line]) -> list[Line]:
    """Join the blocks into which R and pandas wrap a wide table. Each has its own header and repeats the row labels."""
    for start, header in enumerate(lines[: min(MAX_TITLE_LINE_COUNT, len(lines) - 5)]):
        if not header.text.startswith("  "):
            continue
        first_label = get_row_label(lines[start + 1])
        repeats = (index for index in range(start + 4, len(lines)) if lines[index].text.startswith(first_label + " "))
        length = next(repeats, start + 1) - start - 1
        if length:
            blocks = [lines[index : index + length] for index in range(start, len(lines) - length + 1, length)]
            if are_wrapped_blocks(blocks):
                joined = [join_row_parts(parts, index == 0) for index, parts in enumerate(zip(*blocks, strict=True))]
                return lines[:start] + joined + lines[start + length * len(blocks) :]
    return lines


def get_row_label(line: Line) -> str:
    match = re.match(ROW_LABEL, line.text)
    return match[0] if match else ""


def are_wrapped_blocks(blocks: list[list[Line]]) -> bool:
    labels = list(map(get_row_label, blocks[0][1:]))
    for header, *rows in blocks:
        if not header.text.startswith("  ") or list(map(get_row_label, rows)) != labels:
            return False
    titles = [title for block in blocks for title in block[0].text.removesuffix("\\").split()]
    return len(blocks) > 1 and (is_sequence(titles) or not any(map(is_number, titles)))


def join_row_parts(parts: tuple[Line, ...], is_header: bool) -> Line:
    label = "" if is_header else get_row_label(parts[0])
    texts = [part.text.removeprefix(label).removesuffix("\\") for part in parts]
    return Line(parts[0].number, label + " ".join(texts))


def remove_index_name(lines: list[Line]) -> list[Line]:
    """Remove the name of the index, which pandas prints on a line of its own between the header and the rows."""
    for index in range(1, min(MAX_TITLE_LINE_COUNT, len(lines) - 1)):
        header, name, row = lines[index - 1 : index + 2]
        if not re.fullmatch(r"[^\W\d]\w*+ *+", name.text) or len(header.text) != len(row.text.rstrip()):
            continue
        has_blank_corner = get_indent(header) > len(name.text.rstrip())
        is_padded = len(name.text) == len(header.text) and len(header.text.split()) > 2
        if has_blank_corner or is_padded:
            return lines[:index] + lines[index + 1 :]
    return lines


def flatten_nested_list(texts: list[str]) -> Iterator[tuple[int, str]] | None:
    """Return the numbered lines of [[0, 2], [2, 0]] with one row on each, or None if texts have no such list.

    NumPy may wrap a row, and JSON may have all rows on one line.
    """
    if not any("[" in text and not text.lstrip().startswith("[,") for text in texts[:MAX_TITLE_LINE_COUNT]):
        return None
    text = "\n".join(texts)
    opening = re.search(r"\[\s*+[\[(]", text)
    if not opening:
        return None
    start, end = opening.start(), text.rfind("]") + 1
    row_pattern = r"\[([^\[\]]*+)\]" if opening[0].endswith("[") else r"\(([^()]*+)\)"
    if re.sub(row_pattern, "", text[start:end]).translate(str.maketrans("", "", ", \t\n.")) != "[]":
        return None
    if re.search(r"\d", text[text.rfind("\n", 0, start) + 1 : start].rpartition("=")[2]):
        return None
    return iter_list_lines(text, start, end, row_pattern)


def iter_list_lines(text: str, start: int, end: int, row_pattern: str) -> Iterator[tuple[int, str]]:
    titles = text[:start].split("\n")[:-1]
    yield from enumerate(titles, 1)
    number, offset = len(titles) + 1, start
    for row in re.compile(rf"{row_pattern}|\.\.\.").finditer(text, start, end):
        number += text.count("\n", offset, row.start())
        offset = row.start()
        cells = re.sub(r"np\.\w++\(([^()]*+)\)", r"\1", row[1] or row[0])
        yield number, " ".join(cells.replace(",", " ").replace("'", '"').split())
    number += text.count("\n", offset, end)
    footer = re.sub(r"^(?:,?\s*+(?:dtype=[\w'<.]++|shape=\([\d, ]*+\)))*+[);,]?", keep_line_ends, text[end:])
    yield from enumerate(footer.split("\n"), number)


def keep_line_ends(match: re.Match[str]) -> str:
    return "\n" * match[0].count("\n")
