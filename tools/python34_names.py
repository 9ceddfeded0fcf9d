"""List the names in a real Python 3.4's standard library, for precheck.

python3.4 tools/python34_names.py > algospot_kit/precheck/python34.txt

Each line has a module or a class, followed by its public names if solutions often use it.
"""

import importlib
import os
import pkgutil
import sys

DETAILED_MODULES = """__future__ abc array bisect builtins calendar cmath collections collections.abc contextlib copy
datetime decimal enum fileinput fractions functools gc hashlib heapq io itertools json math numbers operator os os.path
pprint queue random re statistics string struct sys textwrap threading time timeit traceback types unicodedata"""
DETAILED_CLASSES = """array.array builtins.bytearray builtins.bytes builtins.complex builtins.dict builtins.float
builtins.frozenset builtins.int builtins.list builtins.memoryview builtins.range builtins.set builtins.str
builtins.tuple
collections.ChainMap collections.Counter collections.OrderedDict collections.defaultdict collections.deque datetime.date
datetime.datetime datetime.time datetime.timedelta decimal.Decimal fractions.Fraction io.BufferedReader io.BytesIO
io.StringIO io.TextIOWrapper queue.Queue random.Random"""


def list_public_names(name: str) -> "list[str]":
    """Return the public names of a detailed module or class, and [] for any other module."""
    if name in DETAILED_CLASSES.split():
        module_name, _, class_name = name.rpartition(".")
        names = dir(getattr(importlib.import_module(module_name), class_name))
    else:
        names = dir(importlib.import_module(name)) if name in DETAILED_MODULES.split() else []
    return [public for public in names if not public.startswith("_")]


def main() -> None:
    if sys.version_info[:2] != (3, 4):
        sys.exit("run this with Python 3.4")
    library = os.path.dirname(os.__file__)
    modules = {name for _, name, _ in pkgutil.iter_modules([library, os.path.join(library, "lib-dynload")])}
    for name in sorted(modules.union(sys.builtin_module_names, DETAILED_MODULES.split(), DETAILED_CLASSES.split())):
        print(name, *list_public_names(name))


if __name__ == "__main__":
    main()
