"""Normalizing text for comparison, and truncating it for display."""

import re
from codecs import BOM_UTF8
lazy from difflib import get_close_matches

EXCERPT_LINE_COUNT = 20
EXCERPT_BYTES = 1000
TAIL_LINE_COUNT = 7
MAX_LINE_WIDTH = 200


def normalize_newlines(data: bytes) -> bytes:
    """Replace CRLF with LF."""
    return data.replace(b"\r\n", b"\n") if b"\r" in data else data  # the search is ten times as fast as replace


def normalize_text(data: bytes) -> bytes:
    """Return data as an online judge stores it: no BOM, LF line endings, and a final newline."""
    data = normalize_newlines(data.removeprefix(BOM_UTF8))
    return data + b"\n" if data and not data.endswith(b"\n") else data


def decode_output(data: bytes) -> str:
    return data.decode(errors="backslashreplace")


def build_path_pattern(path: str) -> str:
    """Return a regex for path in a compiler's output, where non-ASCII characters may be in any code page."""
    non_ascii_run = r"(?:\\x|[^\0-~]|\?)[^\n:/]*?"
    return non_ascii_run.join(map(re.escape, re.split(r"[^\0-~]+", path)))


def count_lines(data: bytes) -> int:
    return data.count(b"\n", 0, -1) + 1 if data else 0


def fits_excerpt(data: bytes) -> bool:
    return len(data) <= EXCERPT_BYTES and count_lines(data) <= EXCERPT_LINE_COUNT


def fits_tail(data: bytes) -> bool:
    """Return whether format_tail shows all of data."""
    lines = data.rstrip().rsplit(b"\n", TAIL_LINE_COUNT)
    return len(lines) <= TAIL_LINE_COUNT and all(len(decode_output(line)) <= MAX_LINE_WIDTH for line in lines)


def format_count(count: int, noun: str, format_spec: str = "") -> str:
    return f"1 {noun}" if count == 1 else f"{count:{format_spec}} {noun}s"


def format_omission(line_count: int, adjective: str) -> str:
    """Return the placeholder for line_count omitted lines, or "" for none."""
    return f"... ({format_count(line_count, f'{adjective} line')})" if line_count else ""


def truncate_line(line: str, width: int = MAX_LINE_WIDTH) -> str:
    return line if len(line) <= width else f"{line[:width]}... ({format_count(len(line) - width, 'more character')})"


def format_excerpt(data: bytes) -> str:
    """Return all of data if it is short, and otherwise its first lines."""
    if fits_excerpt(data):
        return decode_output(data).removesuffix("\n") if data else "(empty)"
    return format_head(data, min(EXCERPT_LINE_COUNT, count_lines(data[:EXCERPT_BYTES])))


def format_head(data: bytes, line_count: int) -> str:
    """Return the first line_count lines of data, and the number of omitted lines."""
    lines = data.removesuffix(b"\n").split(b"\n", line_count)[:line_count]
    head = "\n".join(truncate_line(decode_output(line)) for line in lines)
    return join_lines(head, format_omission(count_lines(data) - len(lines), "more"))


def format_tail(data: bytes) -> str:
    """Return the number of omitted lines, and the last TAIL_LINE_COUNT lines of data."""
    data = data.rstrip()
    lines = data.rsplit(b"\n", TAIL_LINE_COUNT)[-TAIL_LINE_COUNT:]
    tail = "\n".join(truncate_line(decode_output(line)) for line in lines)
    return join_lines(format_omission(max(0, count_lines(data) - TAIL_LINE_COUNT), "earlier"), tail)


def format_section(title: str, body: str) -> str:
    """Return body indented below title, or "" if body is empty."""
    return body and f"{title}:\n    " + body.replace("\n", "\n    ")


def format_suggestion(name: str, known_names: list[str]) -> str:
    """Suggest the known_names that are closest to a misspelled name."""
    matches = [known for known in known_names if known.startswith(name.lower())]
    matches = matches or get_close_matches(name.lower(), known_names, 1)
    return f"did you mean {' or '.join(matches)}?" if matches else f"choose from {', '.join(known_names[:30])}"


def join_lines(*parts: str) -> str:
    """Join the non-empty parts with newlines."""
    return "\n".join(filter(None, parts))
