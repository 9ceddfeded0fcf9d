"""Instrumenting C++ source so that the sanitizers see an overrun through a reference.

They allow `int& ret = cache[a][b]` with b one past the row, and the access then lands in the next row. So each
array in such an expression is wrapped in a class from bounds_check.h. Every index is still evaluated exactly once.
"""

import json
import re
from enum import IntEnum
from pathlib import Path

from algospot_kit.languages.source_text import C_COMMENT, STRING_LITERAL

TOKEN = re.compile(rf"(?s){C_COMMENT}|({STRING_LITERAL}|\w+|->|::|>>|&&|[-+*/%|^=]=|\S)")
# After these tokens, name[...] is an expression and not a declarator.
EXPRESSION_STARTS = frozenset({*"=(?:;{)[!+-/%<|^", "&&", "==", "+=", "-=", "*=", "return", "else", "do"})
KEYWORDS_BEFORE_BRACKET = frozenset({"auto", "delete", "operator", "return", "else", "do"})
TYPE_KEYWORDS = frozenset({"struct", "class", "union", "enum"})
ASSIGNMENTS = frozenset({"=", "+=", "-=", "*=", "/=", "%=", "|=", "^="})
ADDRESS_METHODS = frozenset({"begin", "data"})  # a[n].begin() may be an end address


class Use(IntEnum):
    """What a subscript's element is used for. The values are those of judge_use in bounds_check.h."""

    SUBSCRIPTED = 0
    UNKNOWN = 1
    ACCESSED = 2


def instrument_subscripts(source: Path, directory: Path) -> Path | None:
    """Write an instrumented copy of source in directory, with the same line numbers. Return None if nothing applies."""
    text = source.read_text("utf-8-sig", errors="surrogateescape")
    matches = [match for match in TOKEN.finditer(text) if match[1]]
    tokens = [match[1] for match in matches] + ["", "", ""]
    closing_indices, starts = scan_tokens(tokens)
    insertions = []
    for start in starts:
        for bracket in find_subscripts(tokens, start, closing_indices):
            following = tokens[closing_indices[bracket] + 1 : closing_indices[bracket] + 4]
            if following[0] != "." or following[1] not in ADDRESS_METHODS:
                use = classify_use(following, is_input_target=tokens[start - 1] in (">>", "&"))
                insertions.append((matches[start].start(), " judge_checked("))
                insertions.append((matches[bracket].start(), f", __FILE__, __LINE__, {use})"))
    if not insertions:
        return None
    bounds = [0, *sorted(offset for offset, _ in insertions)]
    parts = [text[begin:end] + insertion for begin, (end, insertion) in zip(bounds, sorted(insertions), strict=False)]
    header = Path(__file__).with_suffix(".h").read_text() + f"#line 1 {json.dumps(source.name, ensure_ascii=False)}\n"
    copy = directory / "instrumented.cpp"
    copy.write_text("".join([header, *parts, text[bounds[-1] :]]), "utf-8", errors="surrogateescape")
    return copy


def classify_use(following: list[str], is_input_target: bool) -> Use:
    """Classify a subscript by the three tokens that follow it."""
    if following[0] == "[":
        return Use.SUBSCRIPTED
    is_method_call = following[0] == "." and following[2] == "("
    if is_input_target or is_method_call or following[0] in ASSIGNMENTS:
        return Use.ACCESSED
    return Use.UNKNOWN


def scan_tokens(tokens: list[str]) -> tuple[dict[int, int], list[int]]:
    """Return the index of the token that closes each bracket, and the indices at which an expression starts.

    An operand of & is left out, since it may be an end address. In scanf, it is included.
    """
    closing_indices, starts = {}, []
    open_indices: list[int] = []
    type_braces = set()  # a declarator may follow the end of such a block
    statement: set[str] = set()  # its tokens so far
    is_in_address = False
    for index, token in enumerate(tokens):
        is_start = token in EXPRESSION_STARTS
        if token in ("(", "[", "{"):
            open_indices.append(index)
        elif token in (")", "]", "}") and open_indices:
            opening_index = open_indices.pop()
            closing_indices[opening_index] = index
            is_start = is_start or (token == "}" and opening_index not in type_braces)
        if token == "{" and statement & TYPE_KEYWORDS:
            type_braces.add(index)
        elif token == ",":
            is_start = bool(open_indices) and tokens[open_indices[-1]] == "("
        elif token == ">>":
            is_start = "cin" in statement
        elif token == "&":
            is_start = bool(open_indices) and tokens[open_indices[-1] - 1] == "scanf" and tokens[index - 1] == ","
        is_in_address = token == "&" or (is_in_address and token == "(")
        if is_start and not (is_in_address and token == "("):
            starts.append(index + 1)
        if token in (";", "{", "}"):
            statement.clear()
        statement.add(token)
    return closing_indices, starts


def find_subscripts(tokens: list[str], start: int, closing_indices: dict[int, int]) -> list[int]:
    """Return the index of each [ in the expression at start, such as a.b[i][j]."""
    brackets = []
    index = start + 1
    while tokens[start].isidentifier() and tokens[start] not in KEYWORDS_BEFORE_BRACKET:
        if tokens[index] in (".", "->", "::"):
            index += 2
        elif tokens[index] == "[" and closing_indices.get(index, 0) > index + 1:
            brackets.append(index)
            index = closing_indices[index] + 1
        else:
            break
    return brackets
