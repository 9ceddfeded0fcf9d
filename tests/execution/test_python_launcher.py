"""The launcher that gives Python a large stack on Windows. It runs on every platform."""

import os
import subprocess
import sys

import pytest
from helpers import ROOT, require_tool, write_file

LAUNCHER = "execution/python_launcher.py"
UNFLUSHED_OUTPUT = "import os, sys\ndef main():\n    out = os.fdopen(1, 'w')\n    out.write('1')\n    %s\nmain()"
SCRIPTS = {
    "import sys; print(__name__ + ' ' + sys.argv[1])": (0, "__main__ argument"),
    "import sys; sys.exit(3)": (3, ""),
    "import threading, time\ndef f(): time.sleep(0.1); print(1)\nthreading.Thread(target=f).start()": (0, "1"),
    "import pickle\nclass A(object): pass\npickle.dumps(A())": (0, ""),
    UNFLUSHED_OUTPUT % "sys.exit()": (0, "1"),
    UNFLUSHED_OUTPUT % "exit('message')": (1, "1"),
    UNFLUSHED_OUTPUT % "1 / 0": (1, "1"),
}


def launch_script(python, directory, source, stack_mb=64):
    launcher = ROOT / "algospot_kit" / LAUNCHER
    command = [python, launcher, str(stack_mb), write_file(directory / "a.py", source), "argument"]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.parametrize("python", [None, "python2.7", "python3.4"])
def test_launcher_behaves_as_the_interpreter(python, tmp_path):
    for source, expected in SCRIPTS.items():
        result = launch_script(require_tool(python) if python else sys.executable, tmp_path, source)
        assert (result.returncode, result.stdout.strip()) == expected, source
    assert ("ZeroDivisionError" in result.stderr, "launcher.py" in result.stderr) == (True, False)


@pytest.mark.parametrize(("stack_mb", "status"), [(1, 1), (255, 0)])
def test_launcher_sets_the_stack_size(stack_mb, status, tmp_path):
    source = "import functools, sys\nsys.setrecursionlimit(10**6)\n"
    source += "@functools.cache\ndef f(n): return n and f(n - 1)\nf(30000)"
    assert launch_script(sys.executable, tmp_path, source, stack_mb).returncode == status


def test_batch_worker_ends_under_the_launcher(tmp_path):
    launcher, worker = (ROOT / "algospot_kit" / name for name in (LAUNCHER, "generation/batch_worker.py"))
    command = [sys.executable, launcher, "8", worker, write_file(tmp_path / "a.py", "print(1)")]
    assert subprocess.run(command, input=os.devnull, capture_output=True, text=True, timeout=60).stdout == "1\n\0"
