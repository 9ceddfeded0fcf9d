"""Finding what a file uses that Python 3.4 lacks. This applies when no real 3.4 is available."""

import ast
import builtins
import io
import re
import warnings
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pathlib import Path

from algospot_kit.precheck.python34_syntax import SyntaxCheck

# Calls with newer parameters. A call is written as its name, then _ for each positional argument, then its keywords.
NEWER_CALL = r"""(?x) itertools\.accumulate\(.*initial | bisect\.\w+\(.*key | heapq\.merge\(.*[a-z]
    | builtins\.(zip|map)\(.*strict | builtins\.(sum|pow)\(.*[a-z] | collections\.namedtuple\(.*(defaults|module)
    | math\.hypot\((_?|_,_,_.*)\)$ """
GENERIC_TYPE = r"builtins\.(list|dict|set|frozenset|tuple|type)|collections\.(abc\.)?[A-Za-z]+|queue\.\w+"
TYPE_NAME = r"builtins\.(int|float|complex|bool|str|bytes|list|dict|set|frozenset|tuple)"
VERSION_GUARD = r"\b(TYPE_CHECKING|hasattr|version_info)\b"


@cache
def load_library() -> dict[str, frozenset[str]]:
    """Return each module of a real 3.4, and its usual classes, with their names. tools/python34_names.py lists them."""
    rows = map(str.split, Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines())
    return {owner: frozenset(names) for owner, *names in rows}


@cache
def list_newer_methods() -> set[str]:
    """Return the methods of today's built-in types whose names no listed class of 3.4 has."""
    methods = {name for built_in in (int, float, str, bytes, list, dict, io.TextIOWrapper) for name in dir(built_in)}
    return {name for name in methods if not name.startswith("_")}.difference(*load_library().values())


def is_missing(dotted_name: str) -> bool:
    """Return whether 3.4 certainly lacks this module, or this name in a module or class."""
    owner, _, name = dotted_name.rpartition(".")
    if dotted_name in load_library() or not owner:
        return dotted_name not in load_library()
    known_names = load_library().get(owner)
    return bool(known_names and not name.startswith("_") and name not in known_names)  # private names are not listed


def resolve_imports(tree: ast.AST) -> tuple[dict[str, str], set[str]]:
    """Return the dotted name of each name that comes from the library, and the names that the file defines."""
    imported = {name: f"builtins.{name}" for name in dir(builtins)}
    defined = set()
    for node in ast.walk(tree):
        match node:
            case ast.Import():
                imported |= {alias.asname: alias.name for alias in node.names if alias.asname}
                imported |= {(top := alias.name.partition(".")[0]): top for alias in node.names if not alias.asname}
            case ast.ImportFrom(module=str(module), names=[ast.alias(name="*")]) if load_library().get(module):
                imported |= {
                    name: f"{module}.{name}"
                    for name in list_star_imports(module)
                    if name not in imported or not is_missing(f"{module}.{name}")
                }
            case ast.ImportFrom():
                imported |= {alias.asname or alias.name: f"{node.module}.{alias.name}" for alias in node.names}
            case (
                ast.FunctionDef(name=name)
                | ast.ClassDef(name=name)
                | ast.arg(arg=name)
                | ast.Name(id=name, ctx=ast.Store())
            ):
                defined.add(name)
            case ast.Attribute(attr=name, ctx=ast.Store()):
                defined.add(f".{name}")
    return {name: dotted for name, dotted in imported.items() if name not in defined}, defined


def list_star_imports(module_name: str) -> list[str]:
    """Return the names that `from module_name import *` binds on today's Python."""
    try:
        module = import_module(module_name)
    except ImportError:  # on this platform
        return []
    return list(getattr(module, "__all__", dir(module)))


def iter_unguarded_nodes(tree: ast.AST) -> Iterator[ast.AST]:
    """Yield all nodes, except those that a version test, a name test or a try statement guards."""
    nodes = [tree]
    for node in nodes:
        is_tested = isinstance(node, ast.If | ast.IfExp) and re.search(VERSION_GUARD, ast.unparse(node.test))
        if not is_tested and not (isinstance(node, ast.Try) and expects_missing_name(node)):
            yield node
            nodes += ast.iter_child_nodes(node)


def expects_missing_name(node: ast.Try) -> bool:
    only_imports = all(isinstance(statement, ast.Import | ast.ImportFrom) for statement in node.body)
    handled = " ".join(ast.unparse(handler.type) for handler in node.handlers if handler.type)
    return only_imports or "ImportError" in handled or "AttributeError" in handled


class SourceCheck:
    def __init__(self, source: bytes) -> None:
        self.parse_errors = []
        try:
            with warnings.catch_warnings(action="ignore"):
                self.tree = ast.parse(source)
                self.syntax = SyntaxCheck(source)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            self.parse_errors = [
                (getattr(error, "lineno", None) or 1, f"not valid Python: {getattr(error, 'msg', error)}")
            ]
            self.tree, self.syntax = ast.parse(""), SyntaxCheck(b"")
        self.imported, self.defined = resolve_imports(self.tree)

    def find_errors(self) -> list[tuple[int, str]]:
        """Return the line and the message of each error that the source shows."""
        features = list(self.syntax.find_violations(self.tree))
        nodes = iter_unguarded_nodes(self.tree)
        features += [(getattr(node, "lineno", 1), name) for node in nodes for name in self.list_newer_names(node)]
        return self.parse_errors + format_errors(features)

    def find_call_errors(self, call_log: str) -> list[tuple[int, str]]:
        """Return the further errors in call_log, where each line has the line number and the method of one call."""
        attributes = {node.attr for node in iter_unguarded_nodes(self.tree) if isinstance(node, ast.Attribute)}
        logged_calls = set(re.findall(r"(?m)^(\d+) (.*)$", call_log))  # a name may have spaces
        calls = [(int(line), name) for line, name in logged_calls if is_missing(name)]
        calls = [(line, name) for line, name in calls if name.rpartition(".")[2] in attributes - list_newer_methods()]
        return format_errors(calls)

    def get_dotted_name(self, node: ast.AST) -> str:
        """Return a name such as math.gcd, or "" if node is not from the library."""
        if isinstance(node, ast.Attribute):
            return (owner := self.get_dotted_name(node.value)) and f"{owner}.{node.attr}"
        return self.imported.get(node.id, "") if isinstance(node, ast.Name) else ""

    def is_type_operand(self, node: ast.expr) -> bool:
        is_none = isinstance(node, ast.Constant) and node.value is None
        return is_none or bool(re.fullmatch(TYPE_NAME, self.get_dotted_name(node)))

    def list_newer_names(self, node: ast.AST) -> list[str]:
        """Return the modules, names, parameters and operators that node uses and 3.4 lacks."""
        match node:
            case ast.Import():
                return [alias.name for alias in node.names if is_missing(alias.name)]
            case ast.ImportFrom():
                module = "." * node.level + (node.module or "")
                names = [f"{module}.{alias.name}" for alias in node.names if alias.name != "*"]
                return [module] if node.level or is_missing(module) else list(filter(is_missing, names))
            case ast.Name(ctx=ast.Load()) | ast.Attribute(ctx=ast.Load()) if "." in (
                name := self.get_dotted_name(node)
            ) and is_missing(name):
                return [name]
            case ast.Attribute(attr=name, ctx=ast.Load()) if name in list_newer_methods():
                return [] if {name, f".{name}"} & self.defined else [f".{name}"]
            case ast.Call(args=[_, ast.UnaryOp(op=ast.USub()), _]) if self.get_dotted_name(node.func) == "builtins.pow":
                return ["pow with a negative exponent and a modulus"]
            case ast.Call() if not any(isinstance(argument, ast.Starred) for argument in node.args):
                arguments = ["_"] * len(node.args) + [f"{keyword.arg}=" for keyword in node.keywords if keyword.arg]
                call = f"{self.get_dotted_name(node.func)}({','.join(arguments)})"
                return [call] if re.match(NEWER_CALL, call) else []
            case ast.Subscript() if re.fullmatch(GENERIC_TYPE, name := self.get_dotted_name(node.value)):
                return [f"{name}[...]"]
            case ast.BinOp(op=ast.BitOr()) if any(map(self.is_type_operand, [node.left, node.right])):
                return ["| between types"]
            case (
                ast.BinOp(op=ast.BitOr(), left=ast.Dict())
                | ast.BinOp(op=ast.BitOr(), right=ast.Dict())
                | ast.AugAssign(op=ast.BitOr(), value=ast.Dict())
            ):
                return ["| between dicts"]
            case ast.BinOp(op=ast.Mod(), left=ast.Constant(value=bytes())):
                return ["% formatting of bytes"]
            case ast.FunctionDef() if "functools.lru_cache" in map(self.get_dotted_name, node.decorator_list):
                return ["@lru_cache without ()"]
        return []


def format_errors(features: list[tuple[int, str]]) -> list[tuple[int, str]]:
    return sorted({(line, f"Python 3.4 lacks {feature.removeprefix('builtins.')}") for line, feature in features})
