"""Checking a syntax tree against Python 3.4's grammar. Only what 3.4 has is accepted, so future syntax is refused."""

import ast
import re
import tokenize
from bisect import bisect_left
from collections.abc import Iterator
from typing import Any

# The node types of 3.4, under today's names, and the fields that they may have.
NODE_TYPES = frozenset(
    """Module FunctionDef ClassDef Return Delete Assign AugAssign For While If With Raise Try Assert Import ImportFrom
    Global Nonlocal Expr Pass Break Continue BoolOp BinOp UnaryOp Lambda IfExp Dict Set ListComp SetComp DictComp
    GeneratorExp Yield YieldFrom Compare Call Constant Attribute Subscript Starred Name List Tuple Slice
    Load Store Del And Or Add Sub Mult Div Mod Pow LShift RShift BitOr BitXor BitAnd FloorDiv Invert Not UAdd USub
    Eq NotEq Lt LtE Gt GtE Is IsNot In NotIn comprehension ExceptHandler arguments arg keyword alias withitem""".split()  # noqa: SIM905
)
FIELDS = frozenset(
    """annotation arg args asname attr bases body cause comparators context_expr ctx decorator_list defaults elt elts
    exc finalbody func generators handlers id ifs items iter key keys keywords kind kw_defaults kwarg kwonlyargs left
    level lower module msg name names op operand ops optional_vars orelse returns right slice step target targets test
    type upper value values vararg""".split()  # noqa: SIM905
)
# Better names for the usual newer node types and fields.
FEATURE_NAMES = frozendict(
    JoinedStr="f-strings",
    TemplateStr="t-strings",
    AnnAssign="variable annotations",
    NamedExpr="the := operator",
    MatMult="the @ operator",
    AsyncFunctionDef="async def",
    Match="match statements",
    TryStar="except*",
    TypeAlias="type statements",
    type_params="type parameters",
    posonlyargs="positional-only parameters",
    is_lazy="lazy imports",
)
MAX_ARGUMENT_COUNT = 255
LAYOUT_TOKENS = (tokenize.COMMENT, tokenize.NL, tokenize.INDENT, tokenize.DEDENT, tokenize.ENCODING)


class SyntaxCheck:
    def __init__(self, source: bytes) -> None:
        tokens = [
            token
            for token in tokenize.tokenize(iter(source.splitlines(True)).__next__)
            if token.type not in LAYOUT_TOKENS
        ]
        self.tokens = [token.string for token in tokens]
        # As in the syntax tree, a column counts UTF-8 bytes.
        self.starts = [(token.start[0], len(token.line[: token.start[1]].encode())) for token in tokens]

    def get_span(self, node: Any) -> tuple[int, int]:
        """Return the index of node's first token, and the index after its last."""
        start, end = (node.lineno, node.col_offset), (node.end_lineno, node.end_col_offset)
        return bisect_left(self.starts, start), bisect_left(self.starts, end)

    def find_violations(self, node: ast.AST, line: int = 1) -> Iterator[tuple[int, str]]:
        """Yield the line and the name of each feature below node that 3.4 lacks."""
        stack = [(node, line)]
        while stack:
            node, line = stack.pop()
            line = getattr(node, "lineno", line)
            names = [field for field, value in ast.iter_fields(node) if value and field not in FIELDS]
            if type(node).__name__ not in NODE_TYPES:
                names = [type(node).__name__]
            features = [FEATURE_NAMES.get(name, f"this syntax ({name})") for name in names]
            yield from ((line, feature) for feature in features or self.list_newer_forms(node))
            if not names:
                stack += [(child, line) for child in ast.iter_child_nodes(node)]

    def list_newer_forms(self, node: ast.AST) -> list[str]:
        """Return the forms of a 3.4 node type that only a later grammar allows."""
        forms: dict[str, object] = {}
        match node:
            case ast.Call(args=positional) | ast.ClassDef(bases=positional):
                forms = self.check_arguments(positional, node.keywords)
            case ast.arguments():
                forms = self.check_parameters(node)
            case ast.Dict() | ast.DictComp():
                forms = {"** inside a dict": None in node.keys if isinstance(node, ast.Dict) else not node.value}
            case ast.Constant(value=int() | float() | complex()):
                forms = {"_ in numbers": "_" in self.tokens[self.get_span(node)[0]]}
            case ast.ExceptHandler(type=ast.Tuple() as types):
                forms = {
                    "except A, B without parentheses": not self.is_parenthesized(self.get_span(node)[0] + 1, types)
                }
            case ast.With():
                forms = {"parenthesized with items": self.has_parenthesized_items(node)}
            case ast.Try():
                forms = {"continue inside finally": any(map(has_unenclosed_continue, node.finalbody))}
            case ast.Tuple(elts=[], ctx=ast.Store() | ast.Del()):
                forms = {"assignment to ()": True}
        is_unpacking = any(
            isinstance(child, ast.Starred) and isinstance(child.ctx, ast.Load) for child in ast.iter_child_nodes(node)
        )
        forms["* inside a list, tuple or set"] = is_unpacking and not isinstance(node, ast.Call | ast.ClassDef)
        forms["this form of decorator"] = not all(map(self.is_dotted_decorator, getattr(node, "decorator_list", [])))
        return [form for form, is_present in forms.items() if is_present]

    def check_arguments(self, positional: list[ast.expr], keywords: list[ast.keyword]) -> dict[str, object]:
        """In 3.4, only keywords may follow *args, nothing may follow **kwargs, and a comma may not end either list."""
        is_starred = [isinstance(argument, ast.Starred) for argument in positional]
        is_double_starred = [keyword.arg is None for keyword in keywords]
        unpacks = any(is_starred + is_double_starred)
        return {
            "more arguments after * or ** in a call": any(is_starred[:-1] + is_double_starred[:-1]),
            "a trailing comma after * or ** in a call": unpacks
            and self.tokens[max(map(self.get_span, [*positional, *keywords]))[1]] == ",",
            f"over {MAX_ARGUMENT_COUNT} arguments": (is_starred + is_double_starred).count(False) > MAX_ARGUMENT_COUNT,
        }

    def check_parameters(self, node: ast.arguments) -> dict[str, object]:
        starred = [part for part in (node.vararg, *node.kwonlyargs, *node.kw_defaults, node.kwarg) if part]
        return {
            "a trailing comma after * or ** in a definition": starred and self.is_before_comma(starred),
            f"over {MAX_ARGUMENT_COUNT} parameters": len(node.args + node.kwonlyargs) > MAX_ARGUMENT_COUNT,
        }

    def is_before_comma(self, nodes: list[Any]) -> bool:
        """Return whether a comma follows the last of nodes, which may be a default value in parentheses."""
        start, end = max(map(self.get_span, nodes))
        while self.tokens[start - 1] == "(" and self.tokens[end] == ")":
            start, end = start - 1, end + 1
        return self.tokens[end] == ","

    def find_closing(self, index: int) -> int:
        """Return the index of the ) that matches the ( at index."""
        depth = 0
        while depth := depth + (self.tokens[index] == "(") - (self.tokens[index] == ")"):
            index += 1
        return index

    def is_parenthesized(self, index: int, node: ast.expr) -> bool:
        """Return whether the token at index is a ( that encloses all of node."""
        return self.tokens[index] == "(" and self.find_closing(index) >= self.get_span(node)[1] - 1

    def has_parenthesized_items(self, node: ast.With) -> bool:
        """Return whether parentheses enclose anything but one expression. 3.4 would reject them, or see a tuple."""
        index, last = self.get_span(node)[0] + 1, node.items[-1]
        if self.tokens[index] != "(" or self.tokens[self.find_closing(index) + 1] != ":":
            return False
        return len(node.items) > 1 or bool(last.optional_vars) or self.tokens[self.find_closing(index) - 1] == ","

    def is_dotted_decorator(self, decorator: ast.expr) -> bool:
        """Return whether decorator is a dotted name with an optional call, and has no other parentheses."""
        start, end = self.get_span(decorator)
        name = ast.unparse(decorator.func if isinstance(decorator, ast.Call) else decorator)
        is_bare = self.tokens[start - 1] == "@" and "".join(self.tokens[start:end]).startswith(name)
        return is_bare and bool(re.fullmatch(r"[^\W\d]\w*(\.\w+)*", name))


def has_unenclosed_continue(node: ast.AST) -> bool:
    """Return whether node has a continue statement that belongs to a loop outside it."""
    children = node.orelse if isinstance(node, ast.For | ast.While) else ast.iter_child_nodes(node)
    return isinstance(node, ast.Continue) or any(
        has_unenclosed_continue(child) for child in children if not isinstance(child, ast.expr)
    )
