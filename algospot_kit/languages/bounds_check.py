"""Instrumenting C++ source so that the sanitizers see an overrun through a reference.

They allow `int& ret = cache[a][b]` with b one past the row, and the access then lands in the next row. So each
array in such an expression is wrapped in a class from bounds_check.h. Every index is still evaluated exactly once.
"""

import json
import re
from pathlib import Path

from algospot_kit.languages.source_text import C_COMMENT, STRING_LITERAL

TOKEN = re.compile(rf"(?s){C_COMMENT}|({STRING_LITERAL}|\w+|->|::|>>|\S)")
# After these tokens, name[...] is an expression that may bind a reference, and not a declarator.
EXPRESSION_STARTS = frozenset({"=", "(", "?", ":", "return"})


def instrument_subscripts(source: Path, directory: Path) -> Path | None:
    """Write an instrumented copy of source in directory, with the same line numbers. Return None if nothing applies."""
    text = source.read_text("utf-8-sig", errors="surrogateescape")
    matches = [match for match in TOKEN.finditer(text) if match[1]]
    tokens = [match[1] for match in matches] + ["", ""]
    closing_indices, starts = scan_tokens(tokens)
    insertions = []
    for start in starts:
        for bracket in find_subscripts(tokens, start, closing_indices):
            is_last = tokens[closing_indices[bracket] + 1] != "["
            insertions.append((matches[start].start(), " judge_checked("))
            insertions.append((matches[bracket].start(), f", __FILE__, __LINE__, {int(is_last)})"))
    if not insertions:
        return None
    bounds = [0, *sorted(offset for offset, _ in insertions)]
    parts = [text[begin:end] + insertion for begin, (end, insertion) in zip(bounds, sorted(insertions), strict=False)]
    header = Path(__file__).with_suffix(".h").read_text() + f"#line 1 {json.dumps(source.name, ensure_ascii=False)}\n"
    copy = directory / "instrumented.cpp"
    copy.write_text("".join([header, *parts, text[bounds[-1] :]]), "utf-8", errors="surrogateescape")
    return copy


def scan_tokens(tokens: list[str]) -> tuple[dict[int, int], list[int]]:
    """Return the index of the token that closes each bracket, and the indices at which an expression starts."""
    closing_indices, starts = {}, []
    open_indices: list[int] = []
    reads_cin = False
    for index, token in enumerate(tokens):
        if token in ("(", "[", "{"):
            open_indices.append(index)
        elif token in (")", "]", "}") and open_indices:
            closing_indices[open_indices.pop()] = index
        reads_cin = token == "cin" or (reads_cin and token != ";")
        separates_arguments = token == "," and open_indices and tokens[open_indices[-1]] == "("
        if token in EXPRESSION_STARTS or separates_arguments or (token == ">>" and reads_cin):
            starts.append(index + 1)
    return closing_indices, starts


def find_subscripts(tokens: list[str], start: int, closing_indices: dict[int, int]) -> list[int]:
    """Return the index of each [ in the expression at start, such as a.b[i][j]."""
    brackets = []
    index = start + 1
    while tokens[start].isidentifier():
        if tokens[index] in (".", "->", "::"):
            index += 2
        elif tokens[index] == "[" and closing_indices.get(index, 0) > index + 1:
            brackets.append(index)
            index = closing_indices[index] + 1
        else:
            break
    return brackets
