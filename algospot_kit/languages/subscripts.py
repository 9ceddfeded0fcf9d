"""Finding the subscript expressions in C or C++ source by its tokens, and how each is used."""

import re
from typing import NamedTuple

from algospot_kit.languages.source_text import C_COMMENT, STRING_LITERAL

TOKEN = re.compile(rf"(?s){C_COMMENT}|({STRING_LITERAL}|\w+|->|::|>>|&&|[-+*/%|^=]=|\S)")
LOOKAHEAD = 4  # tokens
# After these tokens, name[...] is an expression and not a declarator.
EXPRESSION_STARTS = frozenset({*"=(?:;{)[!+-/%<|^", "&&", "==", "+=", "-=", "*=", "return", "else", "do"})
KEYWORDS_BEFORE_BRACKET = frozenset({"auto", "delete", "operator", "return", "else", "do"})
TYPE_KEYWORDS = frozenset({"struct", "class", "union", "enum"})
MEMBER_OPERATORS = (".", "->", "::")
ADDRESS_METHODS = frozenset({"begin", "data"})  # a[n].begin() may be an end address


class Chain(NamedTuple):
    """An expression such as a.b[i][j]. The indices are those of tokens."""

    start: int
    brackets: list[int]  # each [
    is_expression: bool  # False if it may be a declarator
    is_input_target: bool  # of cin or scanf
    is_address: bool  # the operand of a unary &, except in scanf


class TokenizedSource:
    def __init__(self, text: str) -> None:
        matches = [match for match in TOKEN.finditer(text) if match[1]]
        self.offsets = [match.start() for match in matches]
        self.tokens = [match[1] for match in matches] + [""] * LOOKAHEAD
        self.closing_indices: dict[int, int] = {}  # by the index of each opening bracket
        self.enclosing_indices: list[int] = []  # for each token, its innermost open bracket, or -1
        open_indices = [-1]
        for index, token in enumerate(self.tokens):
            self.enclosing_indices.append(open_indices[-1])
            if token in ("(", "[", "{"):
                open_indices.append(index)
            elif token in (")", "]", "}") and len(open_indices) > 1:
                self.closing_indices[open_indices.pop()] = index

    def list_chains(self) -> list[Chain]:
        chains = []
        type_braces: set[int] = set()  # a declarator may follow the end of such a block
        statement: set[str] = set()  # its tokens so far
        for index, token in enumerate(self.tokens):
            if brackets := self.find_brackets(index):
                chains.append(self.create_chain(index, brackets, "cin" in statement, type_braces))
            if token == "{" and statement & TYPE_KEYWORDS:
                type_braces.add(index)
            if token in (";", "{", "}"):
                statement.clear()
            statement.add(token)
        return chains

    def find_brackets(self, start: int) -> list[int]:
        """Return the index of each [ in the chain at start, or [] if no chain starts there."""
        name = self.tokens[start]
        if not name.isidentifier() or name in KEYWORDS_BEFORE_BRACKET or self.tokens[start - 1] in MEMBER_OPERATORS:
            return []
        brackets = []
        index = start + 1
        while True:
            if self.tokens[index] in MEMBER_OPERATORS:
                index += 2
            elif self.tokens[index] == "[" and self.closing_indices.get(index, 0) > index + 1:
                brackets.append(index)
                index = self.closing_indices[index] + 1
            else:
                return brackets

    def create_chain(self, start: int, brackets: list[int], is_after_cin: bool, type_braces: set[int]) -> Chain:
        operator = start - 1
        while self.tokens[operator] == "(":
            operator -= 1
        if self.is_address_operator(operator):
            callee = self.tokens[self.enclosing_indices[operator] - 1]
            is_input_target = "scanf" in callee and self.tokens[operator - 1] == ","
            return Chain(start, brackets, True, is_input_target, is_address=not is_input_target)
        previous, enclosing_index = self.tokens[start - 1], self.enclosing_indices[start - 1]
        is_input_target = previous == ">>" and is_after_cin
        is_argument = previous == "," and self.tokens[enclosing_index] == "("
        is_after_block = previous == "}" and enclosing_index not in type_braces
        is_expression = previous in EXPRESSION_STARTS or is_input_target or is_argument or is_after_block
        return Chain(start, brackets, is_expression, is_input_target, is_address=False)

    def is_address_operator(self, index: int) -> bool:
        """Return whether the token at index is a unary &."""
        if self.tokens[index] != "&":
            return False
        previous = self.tokens[index - 1]
        if previous == ")":  # it may end a cast, or the parameters of a macro
            return self.tokens[index - 2] == "*" or self.tokens[self.enclosing_indices[index - 1] - 2] == "define"
        is_after_operand = re.search(r"[\w\]']$", previous)
        return not is_after_operand or previous == "return" or self.tokens[index - 2] == "define"

    def list_following_tokens(self, bracket: int) -> list[str]:
        """Return the first tokens after the subscript at bracket."""
        start = self.closing_indices[bracket] + 1
        return self.tokens[start : start + LOOKAHEAD]

    def list_adjacent_brackets(self, bracket: int) -> list[int]:
        """Return bracket and the subscripts that directly follow it: [i] and [j] in a[i][j].b[k]."""
        brackets = [bracket]
        while self.tokens[index := self.closing_indices[brackets[-1]] + 1] == "[" and index in self.closing_indices:
            brackets.append(index)
        return brackets

    def is_zero_subscript(self, bracket: int) -> bool:
        return self.tokens[bracket : bracket + 3] == ["[", "0", "]"]

    def calls_address_method(self, bracket: int) -> bool:
        operator, name, *_ = self.list_following_tokens(bracket)
        return operator == "." and name in ADDRESS_METHODS
