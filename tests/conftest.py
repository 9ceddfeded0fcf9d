import os
import re
import shutil
import sys
import tempfile
from contextlib import closing

import pytest
from forked_process import ServerPool
from helpers import ROOT, get_results, prepend_path, run_judge, write_broken_tool, write_file, write_files
from sum_problem import GENERATOR, STRESS, SUM_TEMPLATE

from algospot_kit.commands import stress as stress_command
from algospot_kit.execution import system
from algospot_kit.precheck.submission import HOOKS_DIRECTORY

USER_VARIABLES = (
    r"CC|CXX|CLASSPATH|C(XX)?FLAGS|CPATH|C(PLUS)?_INCLUDE_PATH"
    r"|\w+SAN_OPTIONS|\w*JAVA\w*_OPTIONS|PYTHON[A-Z_]+|FORCE_COLOR"
)


@pytest.fixture(autouse=True, scope="session")
def isolated_environment(tmp_path_factory):
    """The user's variables, current directory and python3.4 must not change what the judge does."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if re.fullmatch(USER_VARIABLES, name)]:
            patch.delenv(name)
        patch.setenv(
            "PATH", prepend_path(write_broken_tool(tmp_path_factory.mktemp("stubs"), "python3.4").parent)["PATH"]
        )
        patch.chdir(ROOT)
        patch.setattr(stress_command, "SHRINK_TIMEOUT", 100)  # so that a busy machine changes no result
        patch.setenv("PYTHONUTF8", "1")
        patch.setenv("TMPDIR", str(tmp_path_factory.mktemp("temporary")))  # for the judge's temporary cases
        patch.setattr(tempfile, "tempdir", None)
        # Parallel workers share one cache, so that each header is precompiled once.
        base = tmp_path_factory.getbasetemp()
        patch.setenv("XDG_CACHE_HOME", str((base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "cache"))
        yield


@pytest.fixture
def kit_copy(tmp_path):
    """A copy of the kit, for commands that save files."""
    return shutil.copytree(ROOT, tmp_path / "my kit 한글")


@pytest.fixture
def single_case_judge(tmp_path):
    """A function that judges a source on one case, and returns the JSON row."""

    def judge_source(source, *flags, input_text="1\n", expected_output="1\n", name="my 풀이.py", **options):
        write_file(tmp_path / "사례 directory/1.in", input_text)
        write_file(tmp_path / "사례 directory/1.out", expected_output)
        (row,) = get_results(
            write_file(tmp_path / name, source), "--cases", "사례 directory", *flags, cwd=tmp_path, **options
        )
        return row

    return judge_source


@pytest.fixture(scope="session")
def server_pools(isolated_environment):
    with closing(ServerPool()) as default_pool, closing(ServerPool(PYTHONPATH=str(HOOKS_DIRECTORY))) as precheck_pool:
        yield default_pool, precheck_pool


@pytest.fixture(autouse=True)
def forked_programs(request, monkeypatch):
    """On Linux, fork judged Python programs from a server. They get the judge's limits, but not its large stack."""
    if sys.platform != "linux" or request.node.get_closest_marker("real_processes"):
        return
    pools, start_real_process = request.getfixturevalue("server_pools"), system.Supervisor.start_process

    def start_process(supervisor, command, streams, limits):
        for pool in pools:
            if process := pool.start_process(command, streams):
                return process
        return start_real_process(supervisor, command, streams, limits)

    monkeypatch.setattr(system.Supervisor, "start_process", start_process)


@pytest.fixture
def stress(tmp_path):
    """A function that runs stress on a solution to the sum problem."""

    def run(solution, *flags, reference=SUM_TEMPLATE % "sum(xs)", generator=GENERATOR, max_cases=4):
        write_files(tmp_path, {"main.py": solution, "ref.py": reference, "gen.py": generator})
        defaults = ["--jobs", 1, *(["--max-cases", max_cases] if max_cases else [])]  # one job wastes no work
        return run_judge(*STRESS, *defaults, *flags, cwd=tmp_path)

    return run
