"""The check for what Python 3.4 lacks. A real 3.4 confirms each label."""

import ast
import re
import subprocess
import sysconfig
from pathlib import Path
from random import Random

import pytest
from helpers import FAST, ROOT, get_script_path, require_tool, run_judge, write_files

from algospot_kit.precheck.python34 import SourceCheck
from algospot_kit.precheck.python34_syntax import SyntaxCheck
from algospot_kit.precheck.site_hooks.rewrite_for_python34 import Rewriter

UNSUPPORTED = r"""
x = f"{1}"
x: int = 1
x = [*range(2)]
x = (*range(2), 1)
x = {**{}}
x = 1_000
x = 1_0.5
(y := 1)
async def f(): pass
def f(a, /): pass
print(*[1], 2)
print(*[1], *[2])
dict(**{}, **{})
f = lambda a: a @ a
import typing
from typing import List
from dataclasses import dataclass
from __future__ import annotations
import math; math.gcd(1, 2)
import math as m; m.inf
import math; inf = math.inf
from math import comb
from math import *; isqrt(4)
from functools import cache
from itertools import accumulate; accumulate([1], initial=0)
import random; random.choices([1])
import sys; sys.set_int_max_str_digits(0)
import bisect; bisect.bisect_left([1], 1, key=abs)
zip([], [], strict=True)
"a".removeprefix("a")
(1).bit_count()
def f(a: list[int]): pass
import functools\n@functools.lru_cache\ndef f(): pass
import numpy_or_the_like
from . import sibling
x = t"{1}"
def f(s): return s.removesuffix("a")\nf("a")
import time; time.time_ns()
from time import perf_counter_ns
import heapq; heapq.merge([1], key=abs)
from heapq import merge as m; m([1], reverse=True)
import bisect; bisect.bisect([1], 1, key=abs)
import math\ntry: math.gcd(1, 2)\nexcept Exception: exit(1)
import os; os.scandir
import os.path; os.path.commonpath(["a"])
from collections.abc import Collection
import statistics; statistics.NormalDist
import re; re.Pattern
import operator; operator.matmul
from collections import deque; deque[int]
RecursionError
ModuleNotFoundError
breakpoint
import sys; sys.stdout.reconfigure()
lazy import math
x = [*row for row in [[1]]]
x = {**row for row in [{}]}
try: pass\nexcept ValueError, TypeError: pass
try: pass\nexcept (ValueError), (TypeError): pass
with (open(__file__) as a, open(__file__) as b): pass
with (open(__file__), open(__file__)): pass
with (open(__file__),): pass
print(*[], end="",)
class A(*[object],): pass
def f(a, *, b=(1),): pass
def f(*a,): pass
f = lambda **a,: 0
def f(): return 1, *[2]
@(staticmethod)\ndef f(): pass
@[staticmethod][0]\ndef f(): pass
def f[T](): pass
for i in [1]:\n    try: pass\n    finally: continue
() = []
def f(x: int | None): pass
isinstance(1, int | str)
{} | {}
b"%d" % 1
pow(3, -1, 7)
sum([], start=0)
import math; math.hypot(1, 2, 3)
from random import *; choices([1])
from bisect import *; bisect_left([1], 1, key=abs)
list(map(int.bit_count, [1]))
import collections; collections.namedtuple("a", "b", defaults=[1])
"""
SUPPORTED = r"""
a, *b = 1, 2
for a, *b in [(1, 2)]: pass
print(1, *[2], sep="", **{})
print(1, 2,)
print(*(1,))
def f(a, *b, c=1, **d): pass
def f(a, b,): pass
def f(a: "list[int]") -> int: pass
x = "f'{1}' 1_000 := [*a]"  # f"{x}"
my_1_000 = 1000
from fractions import gcd; gcd(1, 2)
from math import *; inf = 1; print(inf)
from math import *\ndef gcd(a, b): pass\ngcd(1, 2)
list = [1]; list[0]
typing = 1; print(typing)
class A:\n    def bit_count(self): pass\nA().bit_count()
try:\n    from math import gcd\nexcept ImportError:\n    from fractions import gcd
TYPE_CHECKING = False\nif TYPE_CHECKING:\n    import typing
import sys\nif sys.version_info > (3, 11): sys.set_int_max_str_digits(0)
import os.path, collections, heapq, array, statistics, resource
from functools import lru_cache\n@lru_cache(None)\ndef f(): pass
with open(__file__) as a, open(__file__) as b: pass
pow(2, 5 - 2, 5); max([], default=0); "%d" % 1
import itertools; itertools.groupby([], key=abs); itertools.product([], repeat=2)
sorted([], key=abs, reverse=True); int("1", base=2); enumerate([], start=1); print(end="", flush=True); dict(a=1)
from collections import defaultdict, deque; defaultdict(int, a=1); deque(maxlen=1).rotate()
import collections; collections.Iterable
import time; time.clock()
import sys; sys.stdin.buffer.readline; sys.tracebacklimit = 0; sys._getframe()
import math, sys\nif sys.version_info < (3, 5): pass\nelse: math.gcd(1, 2)
import math, sys\nif sys.version_info.minor > 4 and 1: math.gcd(1, 2)
import math; f = math.gcd if hasattr(math, "gcd") else max
try: from io import StringIO\nexcept ImportError: from StringIO import StringIO
try: import numpy_or_the_like\nexcept: pass
from collections import namedtuple; namedtuple("a", "total")(1).total
class A:\n    total = 0\nA().total
class A:\n    def __init__(self): self.total = 0\nA().total
import queue; queue.Queue().queue
from fractions import Fraction; Fraction(1).numerator
from datetime import datetime; datetime.now().year; datetime(2000, 1, 1, hour=1)
import xml.etree.ElementTree as tree; tree.parse
from os import path; path.join("a")
x = None\ndef f():\n    global x\n    x = []\n    x.append(1)\nf()
(1.0).hex(); 1e5; 0x1F
try: pass\nexcept (ValueError, TypeError): pass
with (open(__file__)) as a, (open(__file__)): pass
with (open(__file__)): pass
x = max(*[1, 2]), 3
x = (lambda *a: 0), 1
def f(a=(1,), *, b=(1,)): pass
from math import *; pow(2, -1); hypot(1, 2)
try: pass\nfinally:\n    for i in [1]: continue
try: (1).bit_count()\nexcept AttributeError: pass
x = {1} | {2}; y = 1 | 2
"""
SNIPPETS = [
    (line.replace("\\n", "\n"), is_unsupported)
    for text, is_unsupported in [(UNSUPPORTED, True), (SUPPORTED, False)]
    for line in text.strip().splitlines()
]
RUN_SNIPPETS = """
import ast, io, sys
sys.stdout, results = io.TextIOWrapper(io.BytesIO()), sys.stdout
for source in ast.literal_eval(sys.stdin.read()):
    try:
        exec(source, {"__file__": sys.executable, "__name__": "__main__"})
        print(False, file=results)
    except BaseException:
        print(True, file=results)
"""


@pytest.mark.parametrize(("source", "is_unsupported"), SNIPPETS)
def test_source_check_matches_labels(source, is_unsupported):
    assert bool(SourceCheck(source.encode()).find_errors()) == is_unsupported


def test_real_python34_matches_labels():
    python = require_tool("python3.4")
    assert subprocess.check_output([python, "-V"]).startswith(b"Python 3.4")
    sources = [source for source, _ in SNIPPETS]
    failed = subprocess.check_output([python, "-c", RUN_SNIPPETS], input=ascii(sources), text=True).split()
    assert list(zip(sources, failed, strict=False)) == [
        (source, str(is_unsupported)) for source, is_unsupported in SNIPPETS
    ]


def test_stored_names_match_real_python34():
    listed = subprocess.check_output([require_tool("python3.4"), ROOT / "tools/python34_names.py"], text=True)
    stored = (ROOT / "algospot_kit/precheck/python34.txt").read_text()
    common = ("builtins", "collections", "heapq", "itertools", "math")  # others vary with the build
    actual, expected = ([line for line in text.splitlines() if line.startswith(common)] for text in (stored, listed))
    assert actual == expected != []


@pytest.mark.parametrize("name", FAST)
def test_source_check_accepts_fast_scripts(name):
    assert SourceCheck(get_script_path(name).read_bytes()).find_errors() == []


RUNTIME_SNIPPETS = [
    ("import collections\ncollections.deque([1]).index(1)", True),
    ("import collections\nclass Queue(collections.deque): pass\ncopy = Queue().copy\ncopy()", True),
    ("from collections import Counter\nCounter().total()", True),
    ("import random\nrandom.Random().choices([1])", True),
    ("b''.hex()", True),
    ("(1).as_integer_ratio()", True),
    ("exponent = -1\npow(3, exponent, 7)", True),
    ("reversed({})", True),
    ("reversed({}.items())", True),
    ("a = b = {}\nc = a | b | a", True),
    ("import collections\na, b = collections.defaultdict(int), {}\na |= b", True),
    ("import re\nmatch = re.match('(a)', 'a')\nmatch[1]", True),
    ("import re\nre.match('(a)', 'a')[0]", True),
    ("def f[T](): pass", True),
    ("import re, collections\nc = collections.Counter()\nc |= c | c\n{}.keys() | {1: 1}.keys()\n[re][0 | 0]", False),
    ("class A:\n    xs = [1]\n    ys = [[x | y for y in [1]] for x in xs]\nA.ys[0][0] |= (lambda: 1)() | 2", False),
    ("class Node:\n    def link(self, other: Node): pass", True),
    ("class A: pass\nclass B: pass\ndef f(x: A | B): pass", True),
    ("[1].index(1); (1.0).as_integer_ratio(); (1.0).hex(); [].copy(); pow(2, -1); pow(2, 3, 5)", False),
    ("class Node:\n    def link(self, other: 'Node') -> int: pass", False),
    ("import collections\nqueue = collections.deque([1])\nif hasattr(queue, 'index'): queue.index(1)", False),
    ("import collections\nclass Queue(collections.deque):\n    def index(self): pass\nQueue().index()", False),
    ("import collections\nreversed(collections.OrderedDict())", False),
    ("import builtins\nbuiltins.factor = 2\nfactor\n__builtins__.other = 1\nother", False),
    ("import builtins\nbuiltins.pow = lambda *arguments: 0\nexponent = -1\npow(3, exponent, 7)", False),
    ("from fractions import Fraction\nhash(Fraction(1, 3))", False),
    ("import pickle\nclass A: pass\npickle.dumps(A())", False),
]


@pytest.mark.parametrize(("source", "is_unsupported"), RUNTIME_SNIPPETS)
def test_emulation_matches_real_python34(source, is_unsupported, tmp_path):
    write_files(tmp_path, {"a.py": source + "\nprint(1)", "1.in": "", "1.out": "1"})
    assert run_judge("precheck", "a.py", cwd=tmp_path).returncode == is_unsupported
    real_run = subprocess.run([require_tool("python3.4"), "a.py"], cwd=tmp_path, capture_output=True)
    assert real_run.returncode == is_unsupported


RECURSIONS = {
    "plain": "def f(n): return n and f(n - 1)",
    "lru_cache": "import functools\n@functools.lru_cache(None)\ndef f(n): return n and f(n - 1)",
    "comprehension": "def f(n): return n and max([f(n - 1) for _ in 'a'])",
}


@pytest.mark.real_processes
@pytest.mark.parametrize(("name", "max_depth"), [("plain", 998), ("lru_cache", 332), ("comprehension", 499)])
def test_recursion_limit_matches_real_python34(name, max_depth, tmp_path):
    for depth, status in (max_depth - 1, 0), (max_depth + 1, 1):
        write_files(tmp_path, {"a.py": f"{RECURSIONS[name]}\nprint(f({depth}))", "1.in": "", "1.out": "0"})
        result = run_judge("precheck", "a.py", cwd=tmp_path)
        assert result.returncode == status
        assert status or result.stdout.endswith("; Python 3.4 was only emulated.\n")
        assert (
            subprocess.run([require_tool("python3.4"), "a.py"], cwd=tmp_path, capture_output=True).returncode == status
        )


@pytest.mark.parametrize(("prefix", "check_count"), [("score = []; score.clear()", 0), ("import sys, re", 1)])
def test_subscripts_are_slowed_only_if_re_is_imported(prefix, check_count):
    rewriter = Rewriter()
    rewriter.compile_module(f"{prefix}\nscore[0]".encode(), "a.py")
    assert len(rewriter.is_checked) == check_count


COMPILE_SNIPPETS = """
import ast, sys
for source in ast.literal_eval(sys.stdin.read()):
    try:
        print(bool(compile(source, "", "exec")))
    except SyntaxError:
        print(False)
"""


def list_statements(path):
    """Return the text of each top-level statement and each method in a library file."""
    text = path.read_text("utf-8")
    lines, statements = text.split("\n"), []
    for node in ast.parse(text).body:
        members = node.body if isinstance(node, ast.ClassDef) and node.body[0].lineno > node.lineno else [node]
        for member in members:
            first_line = min(part.lineno for part in [member, *getattr(member, "decorator_list", [])])
            header = "class A:\n" if member is not node else ""
            statements.append(header + "\n".join(lines[first_line - 1 : member.end_lineno]) + "\n")
    return [statement for statement in statements if "__future__" not in statement]  # those are names, not syntax


def find_syntax_disagreements(statements):
    """Return the statements on which the check and a real 3.4 disagree, and how many 3.4 rejects."""
    command = [require_tool("python3.4"), "-W", "ignore", "-c", COMPILE_SNIPPETS]
    compiles = [word == "True" for word in subprocess.check_output(command, input=ascii(statements), text=True).split()]
    passes = [not any(SyntaxCheck(text.encode()).find_violations(ast.parse(text))) for text in statements]
    disagreements = [
        text for text, actual, expected in zip(statements, passes, compiles, strict=True) if actual != expected
    ]
    return disagreements, compiles.count(False)


def test_syntax_check_agrees_with_real_python34_on_library():
    paths = Random(1).sample(sorted(Path(sysconfig.get_path("stdlib")).glob("*.py")), 25)
    statements = [statement for path in paths for statement in list_statements(path)]
    disagreements, rejected_count = find_syntax_disagreements(statements)
    assert disagreements == []
    assert 0 < rejected_count < len(statements)


def test_syntax_check_rejects_unknown_nodes_and_fields():
    class FutureStatement(ast.stmt):
        pass

    class Pass(ast.stmt):
        _fields = ("future_field",)

    for node in FutureStatement(), Pass(future_field=1):
        assert list(SyntaxCheck(b"").find_violations(node))


def precheck_source(directory, source, *flags):
    write_files(directory, {"a.py": source, "1.in": "", "1.out": "1"})
    return run_judge("precheck", "a.py", *flags, cwd=directory)


@pytest.mark.parametrize(
    ("source", "status"),
    [
        ("def main():\n    print(max([x | 1 for x in [1]]))\nmain()", 0),
        ("import functools\n@functools.lru_cache(None)\ndef f(n): return n < 1 or f(n - 1)\nprint(+f(9))", 0),
        ("import re\nprint(re.findall('1', '1')[0])", 0),
        ("exponent = -1\nprint(pow(1, exponent, 7))", 1),
    ],
)
def test_emulation_runs_on_pypy(source, status, tmp_path):
    flags = "--python", require_tool("pypy3"), "--memory-limit", 256
    assert precheck_source(tmp_path, source, *flags).returncode == status


LRU_CACHE_CRASH = "import functools\n@functools.lru_cache(None)\ndef f(n): return [1 // n for _ in 'a']\n"


@pytest.mark.real_processes
@pytest.mark.parametrize(
    ("source", "function_names"),
    [
        ("1 / 0", ["<module>"]),
        ("a = {}\na | a", ["<module>"]),
        ("1 +", []),
        (LRU_CACHE_CRASH + "f(0)", ["<module>", "f", "<comprehension>"]),
        (
            LRU_CACHE_CRASH + "try: f(0)\nexcept Exception: raise KeyError",
            ["<module>", "f", "<comprehension>", "<module>"],
        ),
        (LRU_CACHE_CRASH + "import threading; threading.Thread(target=f, args=[0]).start()", ["f", "<comprehension>"]),
    ],
)
def test_traceback_has_only_frames_of_the_submission(source, function_names, tmp_path, monkeypatch):
    monkeypatch.setattr("algospot_kit.text.TAIL_LINE_COUNT", 99)
    report = precheck_source(tmp_path, source).stdout
    assert re.findall(r'File ".*(?<!threading.py)", line \d+, in (.*)', report) == function_names
    assert "Error" in report
