import ast
import graphlib
import importlib.util
import subprocess
import sys

from helpers import ROOT, linux_only

IMPORT_ALL = """
import ctypes, importlib, os, pathlib, resource, signal, sys, threading

def get_state():
    is_subreaper = ctypes.c_int()
    ctypes.CDLL(None).prctl(37, ctypes.byref(is_subreaper), 0, 0, 0)  # PR_GET_CHILD_SUBREAPER
    handlers = [signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)]
    stack = resource.getrlimit(resource.RLIMIT_STACK)
    return is_subreaper.value, handlers, stack, dict(os.environ), list(sys.path), threading.active_count()

before = get_state()
for path in pathlib.Path("algospot_kit").rglob("*.py"):
    if path.stem != "windows":
        importlib.import_module(".".join(path.with_suffix("").parts))
assert get_state() == before, "after importing"
with sys.modules["algospot_kit.execution.runner"].Runner():
    assert get_state() != before
assert get_state() == before, "after a runner"
"""


@linux_only
def test_import_has_no_side_effects():
    result = subprocess.run([sys.executable, "-c", IMPORT_ALL], cwd=ROOT, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")


# A module may import only its own layer and later ones.
LAYERS = (
    "cli commands reporting stress precheck visualization generation "
    "grading problems languages execution paths text errors"
)


def find_imports():
    """Return the package's modules that each module imports, including lazy and type-only imports."""
    modules = {
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
        for path in ROOT.glob("algospot_kit/**/*.py")
    }
    imports = {name: set() for name in modules}
    for name, path in modules.items():
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                imports[name] |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                module = importlib.util.resolve_name(
                    "." * node.level + (node.module or ""), ".".join(path.relative_to(ROOT).parent.parts)
                )
                members = (f"{module}.{alias.name}" for alias in node.names)
                imports[name] |= {member if member in modules else module for member in members}
    return {name: imported & modules.keys() for name, imported in imports.items()}


def test_imports_have_no_cycle():
    imports = find_imports()
    assert "algospot_kit.languages.java" in imports["algospot_kit.languages.registry"], "a lazy import counts"
    graphlib.TopologicalSorter(imports).prepare()


def test_imports_follow_layers():
    def get_layer(module):
        return [*LAYERS.split(), "algospot_kit"].index(module.split(".")[:2][-1])

    edges = [(module, target) for module, targets in find_imports().items() for target in targets]
    assert [edge for edge in edges if get_layer(edge[0]) > get_layer(edge[1])] == []


def test_packages_with_public_names_hide_their_modules():
    edges = [(module, target) for module, targets in find_imports().items() for target in targets]
    for package in "algospot_kit.execution", "algospot_kit.problems":
        importers = {module for module, target in edges if target.startswith(f"{package}.")}
        assert [module for module in importers if not module.startswith(package)] == []


def test_only_the_draw_command_imports_the_scripts():
    importers = set()
    for path in ROOT.glob("algospot_kit/**/*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
            if isinstance(node, ast.ImportFrom) and not node.level:
                names = [node.module]
            if {name.partition(".")[0] for name in names} - sys.stdlib_module_names - {"algospot_kit"}:
                importers.add(path.relative_to(ROOT / "algospot_kit").as_posix())
    assert {path for path in importers if "site_hooks" not in path} == {"commands/draw.py", "commands/pictures.py"}
