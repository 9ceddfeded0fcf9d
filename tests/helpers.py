"""Shared test helpers. The tests run a clean copy of the kit, since users keep their own files in the checkout."""

import atexit
import compileall
import gc
import io
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import nullcontext
from functools import cache
from pathlib import Path
from unittest import mock

import pytest

from algospot_kit import cli, paths
from tools import make_samples

CHECKOUT = Path(__file__).resolve().parent.parent
FAST = ["arctic", "clustering", "lan", "mst_kruskal", "mst_prim", "numb3rs", "obst", "uva10304"]
TEXTBOOK = [
    *("arctic_bisect", "clustering_merge", "lan_dense", "obst_cubic", "obst_knuth", "uva10304_cubic"),
    *("mst_greedy", "mst_kruskal_plain", "mst_prim_eager", "mst_prim_lazy"),
    *("numb3rs_markov", "numb3rs_memo", "numb3rs_paths", "numb3rs_reverse"),
]
MARKOV = ["markov_absorption", "markov_stationary"]  # textbook versions that read only tables
SHORT = ["arctic", "cses1675", "lan", "numb3rs", "spojmst", "uva10304"]
# The samples that tools/make_samples.py does not write. The last of each is small, and has the usual form.
MANUAL_SAMPLES = {
    "arctic": "corners-and-twins official",
    "clustering": "decimals-on-a-line duplicates far-outlier known",
    "cses1675": "official",
    "grl_2_a": "official",
    "lan": "already-connected official one-building same-spot",
    "mst": "disconnected huge-integers negative-loops-parallel one-vertex reals six-vertices small",
    "numb3rs": "official repeated-queries",
    "obst": "keywords known one-key zeros-and-ties",
    "uva10304": "official zeros-and-ties",
}
COMMON = "solutions/textbook/_common"
PROBLEMS = list(make_samples.PROBLEMS)
TOOL_VARIABLES = {
    "python2.7": "PYTHON27",
    "python3.4": "PYTHON34",
    "javac25": "JAVAC25",
    "clang++-libcxx": "CLANG_LIBCXX",
}
REAL_PATH = os.environ["PATH"]
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="relies on Linux")


def list_kit_files():
    yield from ("judge.py", "pyproject.toml", "README.md", "samples/shipped.txt")
    yield from (f"solutions/{name}.py" for name in FAST)
    yield from (f"solutions/textbook/{name}.py" for name in TEXTBOOK + MARKOV)
    yield from (f"solutions/short/{name}.py" for name in SHORT)
    for problem in PROBLEMS:
        yield from (f"samples/{problem}/{name}" for name in ("problem.ini", "generate.py"))
    samples = [(problem, name) for problem, names in MANUAL_SAMPLES.items() for name in names.split()]
    samples += [(problem, name) for problem, name, _ in make_samples.iter_inputs()]
    yield from (f"samples/{problem}/{name}{suffix}" for problem, name in samples for suffix in (".in", ".out"))


def copy_kit():
    directory = Path(tempfile.mkdtemp(prefix="kit-")).resolve()
    atexit.register(shutil.rmtree, directory, ignore_errors=True)
    for package in "algospot_kit", "tools", COMMON:
        shutil.copytree(CHECKOUT / package, directory / package)
    compileall.compile_dir(directory / COMMON, quiet=1)  # the judge starts Python with -B
    for name in list_kit_files():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(CHECKOUT / name, directory / name)
    return directory


ROOT = copy_kit()


def get_script_path(name):
    return ROOT / "solutions" / ("" if name in FAST else "textbook") / f"{name}.py"


def list_small_samples(name):
    """Return the input paths of the small samples for the script name."""
    problem = name.split("_")[0]
    return [ROOT / "samples" / problem / f"{sample}.in" for sample in MANUAL_SAMPLES[problem].split()]


def run_script_process(name, text, *args, python=sys.executable, **options):
    data = text if isinstance(text, bytes) else text.encode()
    command = [python, "-S", str(get_script_path(name)), *args]
    result = subprocess.run(command, input=data, capture_output=True, timeout=120, **options)
    stdout, stderr = (stream.decode().replace(os.linesep, "\n") for stream in (result.stdout, result.stderr))
    return subprocess.CompletedProcess(command, result.returncode, stdout, stderr)


def get_output_lines(name, text, *args, **options):
    run = run_script_process if options or "--help" in args else run_script
    result = run(name, text, *args, **options)
    assert result.returncode == 0, result.stderr
    assert re.fullmatch(r"(note: (read |graph \d+: another tree).*\n)*", result.stderr)
    return result.stdout.splitlines()


def assert_lines_close(actual, expected, tolerance=2e-10):
    assert len(actual) == len(expected) > 0
    for case, (line, expected_line) in enumerate(zip(actual, expected, strict=False), 1):
        if "." in expected_line:
            values = [float(word) for word in expected_line.split()]
            assert [float(word) for word in line.split()] == pytest.approx(values, rel=1e-13, abs=tolerance), case
        else:
            assert line == expected_line, case


@cache
def find_working_tool(name):
    """Return a tool from its variable or the PATH, or None. pyenv and macOS install stubs that do not run."""
    path = shutil.which(os.environ.get(TOOL_VARIABLES.get(name, ""), name), path=REAL_PATH)
    version_command = [path, "-version" if name.startswith("javac") else "--version"]
    return path if path and subprocess.run(version_command, capture_output=True, cwd=ROOT).returncode == 0 else None


def require_tool(name):
    """Return the path of a tool. If it is missing, fail in CI and skip elsewhere."""
    if not find_working_tool(name):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return find_working_tool(name)


def write_broken_tool(directory, name):
    """Write an executable that always fails."""
    write_file(directory / name, "#!/bin/sh\necho 'not installed' >&2\nexit 127\n").chmod(0o755)
    return directory / name


def prepend_path(directory):
    return {**os.environ, "PATH": f"{directory}{os.pathsep}{os.environ['PATH']}"}


def run_judge(*args, cwd=ROOT, root=ROOT, stdin="", env=None):
    """Call the command's entry point in this process, which saves a quarter of the tests' time."""
    streams = [io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8", newline="") for text in (stdin, "", "")]
    with pytest.MonkeyPatch.context() as patch, mock.patch.dict(os.environ, env or {}):
        patch.chdir(cwd)
        patch.setattr(paths, "KIT_ROOT", root.resolve())
        patch.setattr(sys, "argv", [str(root / "judge.py"), *map(str, args)])
        patch.setattr(signal, "signal", lambda *_: None)
        for name, stream in zip(["stdin", "stdout", "stderr"], streams, strict=False):
            patch.setattr(sys, name, stream)
        status = cli.main()
    return subprocess.CompletedProcess(args, status, *(stream.detach().getvalue().decode() for stream in streams[1:]))


def run_judge_process(*args, cwd=ROOT, root=ROOT, stdin="", **options):
    """Run the judge in a subprocess, for tests that need real streams or limits."""
    command = [sys.executable, str(root / "judge.py"), *map(str, args)]
    result = subprocess.run(
        command, cwd=cwd, input=stdin, capture_output=True, encoding="utf-8", timeout=120, **options
    )
    assert not re.search(r'File ".*algospot_kit', result.stderr), result.stderr  # a traceback of the judge's own
    return result


def get_results(*args, **options):
    result = run_judge(*args, "--json", **options)
    rows = json.loads(result.stdout)["results"]
    assert result.returncode == any(row["verdict"] != "AC" for row in rows)
    return rows


def limit_file_size(size):
    """Return a preexec_fn that makes writes fail past size bytes, as on a full disk."""
    import resource

    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def write_files(directory, files):
    for name, content in files.items():
        write_file(directory / name, content)


def write_file(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def run_script(name, text, *args):
    """Run a fast or a textbook script in this process, which is a hundred times as fast as run_script_process."""
    return run_code(compile_script(name), text, name, *args)


def run_code(code, text, name, *args):
    """Run code as the main module of the command name, with text on stdin."""
    from _common import streams, tracing

    streams.notes.clear()
    tracing.tracer.reset(is_enabled=False)
    stdout, stderr, status = io.StringIO(), io.StringIO(), 0

    def open_stream(file, mode="r", **options):
        if file == 0:
            data = io.BytesIO(text if isinstance(text, bytes) else text.encode())
            return io.TextIOWrapper(data, options["encoding"], options["errors"])
        return nullcontext(stdout) if file == 1 else open(file, mode, **options)

    sys.set_int_max_str_digits(sys.int_info.default_max_str_digits)  # as in a new process
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(streams, "open", open_stream, raising=False)
        patch.setattr(gc, "disable", lambda: None)
        patch.setattr(gc, "set_threshold", lambda *_: None)
        patch.setattr(sys, "argv", [name, *map(str, args)])
        patch.setattr(sys, "stdin", io.StringIO())
        patch.setattr(sys, "stderr", stderr)
        try:
            exec(code, {"__name__": "__main__", "open": open_stream})
        except SystemExit as system_exit:
            status = system_exit.code
    return subprocess.CompletedProcess(args, status, stdout.getvalue(), stderr.getvalue())


@cache
def compile_script(name):
    return compile(get_script_path(name).read_bytes(), name, "exec")
