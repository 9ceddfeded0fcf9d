"""Instrumenting C++ source so that the sanitizers see an overrun through a reference.

They allow `int& ret = cache[a][b]` with b one past the row, and the access then lands in the next row. So each
array in such an expression is wrapped in a class from bounds_check.h. Every index is still evaluated exactly once.
"""

import json
from enum import IntEnum
from pathlib import Path

from algospot_kit.languages.program import Program
from algospot_kit.languages.subscripts import Chain, TokenizedSource

ASSIGNMENTS = frozenset({"=", "+=", "-=", "*=", "/=", "%=", "|=", "^="})
LINE_DIRECTIVE = "#line 1 "  # separates the header from the user's text


class Use(IntEnum):
    """What a subscript's element is used for. The values are those of judge_use in bounds_check.h."""

    SUBSCRIPTED = 0
    UNKNOWN = 1
    ACCESSED = 2


def read_exact_text(path: Path) -> str:
    return path.read_text("utf-8-sig", errors="surrogateescape")


def instrument_subscripts(path: Path, directory: Path) -> Path | None:
    """Write an instrumented copy of path in directory, with the same line numbers. Return None if nothing applies."""
    text = read_exact_text(path)
    insertions = list_insertions(TokenizedSource(text))
    if not insertions:
        return None
    parts = [Path(__file__).with_suffix(".h").read_text()]
    parts.append(f"{LINE_DIRECTIVE}{json.dumps(path.name, ensure_ascii=False)}\n")
    start = 0
    for offset, insertion in sorted(insertions):
        parts += [text[start:offset], insertion]
        start = offset
    parts.append(text[start:])
    copy = directory / "instrumented.cpp"
    copy.write_text("".join(parts), "utf-8", errors="surrogateescape")
    return copy


def read_compiled_text(program: Program, path: Path) -> str:
    """Return the text of path, one of program.sources, to which the columns in a sanitizer's report refer."""
    spec = program.compile_spec
    if spec and spec.instrumented_source and path == spec.request.source:
        return read_exact_text(spec.instrumented_source).partition(LINE_DIRECTIVE)[2].partition("\n")[2]
    return read_exact_text(path)


def list_insertions(source: TokenizedSource) -> list[tuple[int, str]]:
    """Return each offset with the text to insert. An explicit address is left alone, since it may be an end address."""
    insertions = []
    for chain in source.list_chains():
        if not chain.is_expression or chain.is_address:
            continue
        for bracket in chain.brackets:
            adjacent_brackets = source.list_adjacent_brackets(bracket)
            if source.calls_address_method(adjacent_brackets[-1]):
                break
            use = classify_use(source, chain, adjacent_brackets)
            arguments = f", __FILE__, __LINE__, {use}, {len(adjacent_brackets) - 1})"
            insertions += [(source.offsets[chain.start], " judge_checked("), (source.offsets[bracket], arguments)]
    return insertions


def classify_use(source: TokenizedSource, chain: Chain, adjacent_brackets: list[int]) -> Use:
    """Classify the first of adjacent_brackets, which are in chain."""
    following = source.list_following_tokens(adjacent_brackets[-1])
    is_method_call = following[0] == "." and following[2] == "("
    if chain.is_input_target or is_method_call or following[0] in ASSIGNMENTS:
        return Use.ACCESSED
    if all(map(source.is_zero_subscript, adjacent_brackets[1:])):
        return Use.UNKNOWN
    return Use.SUBSCRIPTED
