"""Limits, measurements and cleanup."""

import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import pytest
from helpers import (
    ROOT,
    get_results,
    limit_file_size,
    linux_only,
    require_tool,
    run_judge,
    run_judge_process,
    write_file,
    write_files,
)

from algospot_kit.execution import Runner

pytestmark = pytest.mark.real_processes


@pytest.mark.parametrize(
    ("source", "flags", "expected", "detail"),
    [
        ("while True: pass", ["--time-limit", 0.2], "TLE", "0.2 s of CPU"),
        ("import signal\nsignal.signal(15, signal.SIG_IGN)\nwhile True: pass", ["--time-limit", 0.2], "TLE", "CPU"),
        ("import time; print(1, flush=True); time.sleep(999)", ["--time-limit", 0.15], "TLE", "idle timeout"),
        ("import time; x = b'x' * 99000000; time.sleep(999)", ["--memory-limit", 64], "MLE", "64 MB"),
        ("x = b'x' * 99000000; print(1)", ["--memory-limit", 64], "MLE", "64 MB"),
        ("while True: print('x' * 99999)", ["--time-limit", 30], "OLE", "output limit exceeded (64 MB)"),
        ("print(1); exit(3)", [], "RE", "exit status 3"),
        ("import sys; print('noise\\n' * 9999, file=sys.stderr); [][0]", [], "RE", "IndexError"),
        ("import sys\nfor _ in range(99): sys.stderr.write('x' * 10**6)\nprint(1)", ["--time-limit", 30], "AC", ""),
        ("import time; time.sleep(0.7); print(1)", ["--time-limit", 0.5], "AC", ""),
    ],
)
def test_runner_verdicts(source, flags, expected, detail, single_case_judge):
    row = single_case_judge(source, *flags)
    assert row["verdict"] == expected
    if "CPU" in detail and row["seconds"] is None:
        pytest.skip("this platform gives no CPU time, as Wine does not")
    assert detail in row["detail"]
    assert len(row["detail"].splitlines()) < 10


def test_input_is_normalized(single_case_judge):
    row = single_case_judge(
        "import sys; print(sys.stdin.buffer.read())", input_text="\ufeff1\r\n2", expected_output=r"b'1\n2\n'"
    )
    assert row["verdict"] == "AC"


def test_python_uses_utf8_in_any_locale(single_case_judge):
    env = {"PYTHONUTF8": "0", "PYTHONIOENCODING": "cp949", "LC_ALL": "C"}
    source = "print(len(open(0, closefd=False).read().strip()), '한')"
    assert single_case_judge(source, input_text="가나", expected_output="2 한", env=env)["verdict"] == "AC"


@linux_only
def test_python_gets_large_stack(single_case_judge):
    """Recursion through functools.cache uses the C stack."""
    source = "import functools, sys\nsys.setrecursionlimit(10**6)\n"
    source += "f = functools.cache(lambda n: f(n - 1) if n else 1)\nprint(f(50000))"
    assert single_case_judge(source)["verdict"] == "AC"


def test_program_may_ignore_input(single_case_judge):
    assert single_case_judge("print(1)", input_text="1\n" * 10**6)["verdict"] == "AC"


@linux_only
@pytest.mark.parametrize(("work", "expected"), [("while True: pass", "CPU time"), ("x = b'x' * 99000000", "64 MB")])
def test_limits_cover_child_processes(work, expected, single_case_judge):
    source = f"import os, time\nif not os.fork():\n    {work}\ntime.sleep(999)"
    assert expected in single_case_judge(source, "--time-limit", 0.5, "--memory-limit", 64)["detail"]


@linux_only
def test_cpu_throttling_is_not_tle(tmp_path):
    """The program may run for 10 ms in every 150, so its 0.15 s of work outlasts twice the limit plus 1 s."""
    pid_file = tmp_path / "pid"
    source = f"import os, time\nopen({str(pid_file)!r}, 'a').write(str(os.getpid()))\n"
    source += "end = time.time() + 1.9\nwhile time.time() < end: pass\nprint(1)"
    write_files(tmp_path, {"a.py": source, "1.in": "1", "1.out": "1", "pid": ""})
    command = [sys.executable, ROOT / "judge.py", "a.py", "--time-limit", "0.3"]
    with subprocess.Popen(command, cwd=tmp_path) as process, suppress(ProcessLookupError):
        while process.poll() is None:
            if pid := pid_file.read_text():
                os.kill(int(pid), signal.SIGSTOP)
                time.sleep(0.14)
                os.kill(int(pid), signal.SIGCONT)
            time.sleep(0.01)
    assert process.returncode == 0


@linux_only
@pytest.mark.parametrize("ending", ["", "except OSError: pass"])
def test_full_disk_during_run_is_setup_error(ending, tmp_path):
    source = "import os\ntry:\n    for _ in range(999): os.write(1, b'1 ' * 999)\n" + (ending or "finally: pass")
    write_files(tmp_path, {"a.py": source, "1.in": "1", "1.out": "1 " * 999**2})
    result = run_judge_process("a.py", cwd=tmp_path, preexec_fn=limit_file_size(50000))
    assert (result.returncode, result.stdout) == (2, "")
    assert "cannot write to" in result.stderr


@linux_only
def test_full_disk_during_build_is_setup_error(tmp_path):
    require_tool("gcc")
    write_files(tmp_path, {"a.c": "char large[999999] = {1}; int main() {}", "1.in": "", "1.out": ""})
    result = run_judge_process("a.c", cwd=tmp_path, preexec_fn=limit_file_size(500000))
    assert (result.returncode, "cannot write to" in result.stderr) == (2, True)


@pytest.mark.parametrize("opening", ["sys.stdin = open('input.txt')", "sys.stdout = open('output.txt', 'w')"])
def test_leftover_open_call_fails_without_damage(opening, tmp_path):
    write_files(tmp_path, {"a.py": f"import sys\n{opening}\nprint(input())", "input.txt": "1", "output.txt": "1"})
    result = run_judge("a.py", cwd=tmp_path)
    assert result.returncode == 1
    assert f"hint: {opening} opens a file" in result.stdout
    assert (tmp_path / "output.txt").read_text() == "1"


def test_working_directory_is_empty_and_siblings_import(single_case_judge, tmp_path):
    write_file(tmp_path / "beside.py", "ONE = 1")
    assert single_case_judge("import beside, os; print(beside.ONE, *os.listdir())")["verdict"] == "AC"


@linux_only
def test_peak_memory_excludes_judge(tmp_path):
    for name, text in ("1", "0.5 " * 10**6), ("2", "1"):
        write_file(tmp_path / f"{name}.in", text)
        write_file(tmp_path / f"{name}.out", text)
    rows = get_results("--command", "cat", "--cases", tmp_path, "--jobs", 1, "--memory-limit", 8)
    assert [row["verdict"] for row in rows] == ["AC", "AC"]
    assert 0 < rows[1]["memory_mb"] < 8


def build_spawner(pid_file, ending, new_session=False):
    """Return a program that leaves an orphan, which holds its stdout open."""
    return (
        f"import subprocess, os\nchild = subprocess.Popen(['sleep', '60'], start_new_session={new_session})\n"
        f"open({str(pid_file)!r}, 'a').write('%d %d ' % (child.pid, os.getpid()))\n{ending}"
    )


def list_live_pids(pid_file):
    return [pid for pid in pid_file.read_text().split() if Path("/proc", pid).exists()]


@linux_only
@pytest.mark.parametrize("new_session", [False, True])
@pytest.mark.parametrize(("ending", "expected"), [("print(1)", "AC"), ("os.setsid()\nwhile True: pass", "TLE")])
def test_runner_kills_orphans(ending, expected, new_session, single_case_judge, tmp_path):
    assert (
        single_case_judge(build_spawner(tmp_path / "pids", ending, new_session), "--time-limit", 0.3)["verdict"]
        == expected
    )
    assert list_live_pids(tmp_path / "pids") == []


@linux_only
@pytest.mark.parametrize("signal_name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"])
def test_interrupt_stops_parallel_run(signal_name, tmp_path):
    pids, temporary = write_file(tmp_path / "pids", ""), tmp_path / "temporary"
    temporary.mkdir()
    source = write_file(tmp_path / "a.py", build_spawner(pids, "while True: pass"))
    command = [sys.executable, ROOT / "judge.py", source, "--problem", "mst", "--time-limit", "50", "--jobs", "2"]
    options = {"stderr": subprocess.PIPE, "env": {**os.environ, "TMPDIR": str(temporary)}}
    # A background job inherits an ignored SIGINT, and a terminal's foreground job does not.
    with subprocess.Popen(
        command, preexec_fn=lambda: signal.signal(getattr(signal, signal_name), signal.SIG_DFL), **options
    ) as process:
        while len(pids.read_text().split()) < 4 and process.poll() is None:
            time.sleep(0.02)
        process.send_signal(getattr(signal, signal_name))
        assert (process.wait(30), process.stderr.read()) == (130, b"")
    assert len(pids.read_text().split()) == 4
    assert list_live_pids(pids) == list(temporary.iterdir()) == []


@linux_only
def test_nohup_keeps_sighup_ignored(tmp_path):
    source = f"import os, signal\nos.kill(int(open({str(tmp_path / 'pid')!r}).read()), signal.SIGHUP)\nprint(1)"
    write_files(tmp_path, {"a.py": source, "1.in": "", "1.out": "1"})
    command = ["sh", "-c", 'echo $$ > pid; exec nohup "$@"', "sh", sys.executable, ROOT / "judge.py", "a.py"]
    assert subprocess.run(command, cwd=tmp_path, capture_output=True).returncode == 0


@linux_only
def test_runner_spares_inherited_children():
    command = ["bash", "-c", 'exec "$0" judge.py lan --cases samples/lan/official.in > >(cat)', sys.executable]
    assert subprocess.check_output(command, cwd=ROOT).endswith(b" accepted\n")


@pytest.mark.parametrize(("jobs", "verdicts"), [(1, ["WA", "WA", "AC"]), (3, ["AC", "AC", "AC"])])
def test_jobs_limits_concurrency(jobs, verdicts, tmp_path):
    """Each run waits for a while, and passes once all three have started."""
    source = f"""
import os, time
os.chdir({str(tmp_path)!r})
os.mkdir("started/" + input())
deadline = time.time() + {0.2 if jobs == 1 else 20}
while len(os.listdir("started")) < 3 and time.time() < deadline: time.sleep(0.01)
print(len(os.listdir("started")))
"""
    (tmp_path / "started").mkdir()
    write_files(tmp_path, {"a.py": source, **{f"{n}.in": n for n in "123"}, **{f"{n}.out": "3" for n in "123"}})
    assert [row["verdict"] for row in get_results("a.py", "--jobs", jobs, "--time-limit", 30, cwd=tmp_path)] == verdicts


@linux_only
def test_cpu_time_includes_system_time(single_case_judge):
    source = "import os\nwhile os.times().system < 0.2: os.urandom(1 << 20)\nprint(1)"
    assert single_case_judge(source)["seconds"] >= 0.199


@linux_only
def test_cpu_time_includes_running_child(single_case_judge):
    source = """
import os, time
if not os.fork():
    while os.times().system < 0.6: os.urandom(1 << 20)
    os.kill(os.getppid(), 9)
time.sleep(999)
"""
    assert single_case_judge(source, "--time-limit", 0.3)["verdict"] == "TLE"


def test_output_crlf_is_normalized(single_case_judge):
    source = r"import sys; sys.stdout.buffer.write(b'1\r\n2\r\n')"
    assert single_case_judge(source, "--compare", "strict", expected_output="1\n2\n")["verdict"] == "AC"


def test_feedback_shows_tail_of_output(single_case_judge):
    noise = "import sys\nfor i in range(999): print('step', i, file=sys.%s)\n"
    wrong, crashed = (
        single_case_judge(noise % "stderr" + "print(2)")["detail"],
        single_case_judge(noise % "stdout" + "exit(3)")["detail"],
    )
    for detail, title in (wrong, "standard error:"), (crashed, "output:"):
        assert detail.partition(title)[2].split("\n    ")[1:] == [
            "... (992 earlier lines)",
            *(f"step {i}" for i in range(992, 999)),
        ]


@pytest.mark.parametrize("ending", ["print(input() * 2)", "[][int(input())]"])
def test_open_call_is_not_reported_if_stdin_is_read(ending, single_case_judge):
    assert "opens a file" not in single_case_judge(f"if 0: open('input.txt')\n{ending}")["detail"]


@linux_only
def test_interrupt_in_worker_thread_is_handled():
    """The worker finishes only if it is cancelled, or after 20 s."""
    was_cancelled = []

    def interrupt_own_thread(_):
        time.sleep(0.05)  # until the main thread waits for the result
        signal.pthread_kill(threading.get_ident(), signal.SIGUSR1)
        was_cancelled.append(runner.pool.cancelled.wait(20))

    previous_handler = signal.signal(signal.SIGUSR1, signal.default_int_handler)
    with (
        Runner() as runner,
        pytest.raises(KeyboardInterrupt),
        runner.pool.map_parallel(interrupt_own_thread, [1], 1) as results,
    ):
        next(results)
    signal.signal(signal.SIGUSR1, previous_handler)
    assert was_cancelled == [True]
