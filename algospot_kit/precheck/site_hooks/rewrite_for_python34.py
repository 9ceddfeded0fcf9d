"""Compiling a submission so that it behaves as on Python 3.4. This file runs in the user's Python, from 3.8 on."""

import _ast as ast  # ast itself is slow to import
import sys
import types

TYPE_CHECKING = False
if TYPE_CHECKING:  # the import would count towards the submission's time
    from typing import Any

COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp)
DICT_TYPES = ("dict", "defaultdict", "OrderedDict")  # Counter has had | for longer
ITERABLE_NAME = "__iterable__"


class Rewriter:
    """Rewrites one module. helpers has the names that the rewritten code uses."""

    def __init__(self) -> None:
        self.may_have_matches = False
        self.is_checked: "list[bool]" = []  # for each site of a check
        self.helpers = {
            "__evaluate_annotations__": evaluate_annotations,
            "__is_checked__": self.is_checked,
            "__check_union__": self.check_union,
            "__check_match__": self.check_match,
        }

    def compile_module(self, source: bytes, path: str) -> types.CodeType:
        tree: Any = compile(source, path, "exec", ast.PyCF_ONLY_AST)
        nodes: "list[Any]" = [tree]
        children = []  # each with its container and its key there; parents come first
        for node in nodes:
            for field, value in list(vars(node).items()):
                container, items = (
                    (value, enumerate(value)) if isinstance(value, list) else (vars(node), [(field, value)])
                )
                for key, child in items:
                    if isinstance(child, ast.AST) and child._fields:
                        nodes.append(child)
                        children.append((node, container, key))
        self.may_have_matches = any(map(imports_re, nodes))
        for parent, container, key in reversed(children):
            container[key] = self.rewrite_node(container[key], parent)
        return rename_comprehensions(compile(tree, path, "exec"))

    def rewrite_node(self, node: "Any", parent: "Any") -> "Any":
        if isinstance(node, ast.FunctionDef):
            node.decorator_list.append(create_name(node, "__evaluate_annotations__"))
        elif isinstance(node, COMPREHENSIONS) and sys.version_info >= (3, 12):
            return wrap_in_function(node)
        elif (
            is_union(node) and isinstance(node, ast.BinOp) and not (is_union(parent) and isinstance(parent, ast.BinOp))
        ):
            return self.add_check(node, "__check_union__")
        elif is_union(node) and isinstance(node, ast.AugAssign):
            return self.check_assignment(node)
        elif self.may_have_matches and isinstance(node, ast.Subscript) and isinstance(node.value, (ast.Name, ast.Call)):
            node.value = self.add_check(node.value, "__check_match__")
        return node

    def check_assignment(self, statement: "Any") -> "Any":
        """Check the target of |= afterwards, if it is a name."""
        if not isinstance(statement.target, ast.Name):
            return statement
        check = self.add_check(create_name(statement, statement.target.id), "__check_union__")
        body = [statement, create_node(statement, ast.Expr, check)]
        return create_node(statement, ast.If, create_node(statement, ast.Constant, True), body, [])

    def add_check(self, node: "Any", check_name: str) -> "Any":
        """Return `node if __is_checked__[site] else check(site, node)`. Only its first evaluation is slower."""
        site = create_node(node, ast.Constant, len(self.is_checked))
        self.is_checked.append(False)
        index = ast.Index(site) if hasattr(ast, "Index") else site  # up to Python 3.8
        test = create_node(node, ast.Subscript, create_name(node, "__is_checked__"), index, ast.Load())
        call = create_node(node, ast.Call, create_name(node, check_name), [site, node], [])
        return create_node(node, ast.IfExp, test, node, call)

    def check_union(self, site: int, value: object) -> object:
        if type(value).__name__ in DICT_TYPES:
            raise TypeError("Python 3.4 lacks | between dicts")
        self.is_checked[site] = True
        return value

    def check_match(self, site: int, value: object) -> object:
        if (type(value).__module__, type(value).__name__) == ("re", "Match"):
            raise TypeError("Python 3.4 lacks match[group]; use match.group(group)")
        self.is_checked[site] = True
        return value


def imports_re(node: "Any") -> bool:
    if isinstance(node, ast.Import):
        return any(alias.name == "re" for alias in node.names)
    return isinstance(node, ast.ImportFrom) and node.module == "re"


def is_union(node: "Any") -> bool:
    return isinstance(getattr(node, "op", None), ast.BitOr)


def create_node(origin: "Any", node_type: "Any", *fields: object) -> "Any":
    """Return a new node at the position of origin."""
    return node_type(*fields, **{name: getattr(origin, name) for name in origin._attributes})


def create_name(origin: "Any", name: str) -> "Any":
    return create_node(origin, ast.Name, name, ast.Load())


def wrap_in_function(comprehension: "Any") -> "Any":
    """Return a call of a lambda that evaluates comprehension. Up to Python 3.11, each took a frame of its own."""
    first_loop = comprehension.generators[0]
    iterable, first_loop.iter = first_loop.iter, create_name(comprehension, ITERABLE_NAME)
    parameters = ast.arguments([], [create_node(comprehension, ast.arg, ITERABLE_NAME)], None, [], [], None, [])
    function = create_node(comprehension, ast.Lambda, parameters, comprehension)
    return create_node(comprehension, ast.Call, function, [iterable], [])


def rename_comprehensions(code: types.CodeType) -> types.CodeType:
    """Rename the lambdas from wrap_in_function, so that a traceback shows no lambda that the source lacks."""
    constants = [
        rename_comprehensions(constant) if isinstance(constant, types.CodeType) else constant
        for constant in code.co_consts
    ]
    name = "<comprehension>" if code.co_varnames[:1] == (ITERABLE_NAME,) else code.co_name
    return code.replace(co_consts=tuple(constants), co_name=name)


def evaluate_annotations(function: "Any") -> "Any":
    """A decorator that evaluates a function's annotations at its definition, as 3.4 does."""
    for annotation in function.__annotations__.values():
        if type(annotation).__name__ in ("GenericAlias", "Union", "UnionType"):
            raise TypeError("Python 3.4 lacks the annotation {}".format(annotation))
    return function
