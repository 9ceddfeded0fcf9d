"""The run command, and the reports that point to it."""

import os
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import ROOT, linux_only, require_tool, run_judge, run_judge_process, write_file, write_files

from algospot_kit.text import format_excerpt, format_tail

pytestmark = pytest.mark.real_processes

NOISY = "import sys\nn = int(input())\nfor i in range(n): print('step', i, file=sys.stderr)\nprint(n)\n"
LAST_LINE = r"(?m)^{}: (\d+\.\d\d s|time not measured), (\d+\.\d MB|memory not measured), {}\n\Z"


@pytest.mark.parametrize(("arguments", "piped"), [(["any name"], "9"), ([], "30")])
def test_run_shows_all_output_and_saves_nothing(arguments, piped, tmp_path):
    write_files(tmp_path, {"a.py": NOISY, "any name": "\ufeff30\r\n"})
    result = run_judge_process("run", "a.py", *arguments, stdin=piped, cwd=tmp_path)
    assert (result.returncode, result.stdout) == (0, "30\n")
    assert result.stderr.splitlines()[:-1] == [f"step {i}" for i in range(30)]
    assert re.search(LAST_LINE.format("a.py", "exit status 0"), result.stderr)
    assert sorted(os.listdir(tmp_path)) == ["a.py", "any name"]


def test_run_preserves_order_of_stdout_and_stderr(tmp_path):
    write_file(tmp_path / "a.py", "import os\nfor i in range(6): os.write(1 + i % 2, b'%d' % i)")
    with open(tmp_path / "log", "w") as log:
        command = [sys.executable, ROOT / "judge.py", "run", "a.py"]
        subprocess.run(command, cwd=tmp_path, stdin=subprocess.DEVNULL, stdout=log, stderr=log, check=True)
    assert (tmp_path / "log").read_text().startswith("012345a.py: ")


def test_run_uses_current_directory_without_limits(tmp_path):
    source = "x = b'x' * 300000000; print(open('input.txt').read())"
    write_files(tmp_path, {"sub/a.py": source, "input.txt": "here", "sub/problem.ini": "time-limit = 0.001"})
    assert run_judge_process("run", "sub/a.py", cwd=tmp_path).stdout == "here\n"


def test_run_accepts_command_and_kit_script(tmp_path):
    write_file(tmp_path / "keys", "1 3 34 8 50")
    assert run_judge_process("run", "obst", "keys", cwd=tmp_path).stdout == "142\n"
    command = f'"{sys.executable}" -c "print(input()); exit(3)"'
    result = run_judge_process("run", "--command", command, "keys", cwd=tmp_path)
    assert (result.returncode, result.stdout, result.stderr.endswith("exit status 3\n")) == (1, "1 3 34 8 50\n", True)


@pytest.mark.parametrize("arguments", [[], ["obst", "gone"], ["--command", "x", "obst", "judge.py"]])
def test_run_usage_error_is_one_line(arguments):
    result = run_judge_process("run", *arguments)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)


def test_run_builds_java(tmp_path):
    require_tool("javac")
    main = "public static void main(String[] a) { System.out.println(new java.util.Scanner(System.in).nextInt()); }"
    assert run_judge_process("run", write_file(tmp_path / "A.java", f"class A {{ {main} }}"), stdin="7").stdout == "7\n"


def test_run_shows_all_compile_errors(tmp_path):
    require_tool("gcc")
    result = run_judge_process("run", write_file(tmp_path / "a.c", "int main() { first; second; }").name, cwd=tmp_path)
    assert (result.returncode, result.stderr.count("error:")) == (1, 2)
    assert result.stderr.endswith("a.c: compile error\n")


@linux_only
def test_run_reports_crash_line_and_own_memory(tmp_path):
    require_tool("gcc")
    source = '#include <stdio.h>\nint main() {\nint n; scanf("%d", &n);\nreturn 7 / n; }'
    write_files(tmp_path, {"a.c": source, "zero": "0"})
    result = run_judge_process("run", "a.c", "zero", cwd=tmp_path)
    assert result.returncode == 1
    assert re.match(r"a\.c: \S+ s, \d\.\d MB, killed by SIGFPE.*\na\.c:4: .*division by zero", result.stderr)
    assert run_judge_process("run", "a.c", stdin="0", cwd=tmp_path).stderr.count("\n") == 1


@linux_only
def test_run_reads_terminal_and_kills_descendants_on_interrupt(tmp_path):
    source = "import subprocess\nchild = subprocess.Popen(['sleep', '60'], start_new_session=True)\n"
    write_file(tmp_path / "a.py", source + "print(input(), child.pid, flush=True)\ninput()")
    master_fd, slave_fd = os.openpty()
    command = [sys.executable, ROOT / "judge.py", "run", "a.py"]
    with subprocess.Popen(command, cwd=tmp_path, stdin=slave_fd, stdout=subprocess.PIPE, text=True) as process:
        os.write(master_fd, b"typed\n")
        word, pid = process.stdout.readline().split()
        process.send_signal(signal.SIGTERM)  # it acts as Ctrl-C does, and no background job ignores it
        assert (word, process.wait(30), Path("/proc", pid).exists()) == ("typed", 130, False)
    os.close(master_fd)
    os.close(slave_fd)


@pytest.mark.parametrize(
    ("truncate", "text", "shown"),
    [
        (format_tail, "x\n" * 7, "x\n" * 6 + "x"),
        (format_tail, "x\n" * 8, "... (1 earlier line)" + "\nx" * 7),
        (format_tail, "x" * 205, "x" * 200 + "... (5 more characters)"),
        (format_excerpt, "x\n" * 20, "x\n" * 19 + "x"),
        (format_excerpt, "x\n" * 22, "x\n" * 20 + "... (2 more lines)"),
        (format_excerpt, "x" * 1001 + "\ny", "x" * 200 + "... (801 more characters)\n... (1 more line)"),
    ],
    ids=["whole tail", "earlier line", "long tail", "whole excerpt", "more lines", "long excerpt"],
)
def test_truncation_counts_omitted_text(truncate, text, shown):
    assert truncate(text.encode()) == shown


@linux_only
def test_stderr_cap_is_reported(single_case_judge):
    """The cap must not rely on append mode, so the program turns it off, as on Windows."""
    source = "import fcntl, os, time\nfcntl.fcntl(2, fcntl.F_SETFL, 0)\nos.write(2, b'x' * (65 << 20))\n"
    source += "while os.fstat(2).st_size: time.sleep(0.01)\nos.write(2, b'end')"
    detail = single_case_judge(source, "--time-limit", 30)["detail"]
    assert detail.endswith("... (over 64 MB of earlier lines)\n    end")


def parse_run_commands(report):
    return [shlex.split(line.replace("\\", "/"))[2:] for line in re.findall("to see all: (.*)", report)]


def test_run_command_is_suggested_once(tmp_path):
    write_files(tmp_path, {"my a.py": NOISY, **{f"{n}.in": str(n) for n in (7, 30, 40)}})
    write_files(tmp_path, {f"{n}.out": "0" for n in (7, 30, 40)})
    report = run_judge("my a.py", cwd=tmp_path).stdout
    assert re.findall(r"\((\d+) earlier", report) == ["23", "33"]
    assert re.search(r"to see all: .*\nWA +my a.py +40", report)
    (arguments,) = parse_run_commands(report)
    assert run_judge_process(*arguments, cwd=tmp_path).stderr.count("step") == 30


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("print(0)", "not shown: input (25 lines), expected (1 line), actual (1 line)"),
        ("exit(1)", "not shown: input (25 lines)"),
        ("print('a\\nb', flush=True); x = b'x' * 99000000", "not shown: input (25 lines), actual (2 lines)"),
    ],
)
def test_feedback_counts_omitted_sections(source, message, tmp_path):
    write_files(tmp_path, {"a.py": source, "1.in": "1\n" * 25, "1.out": "1"})
    report = run_judge("a.py", "--memory-limit", 64, cwd=tmp_path).stdout
    assert (f"{message}\n" in report, parse_run_commands(report)) == (True, [["run", "a.py", "1.in"]])


def test_feedback_counts_omitted_compiler_lines(tmp_path):
    require_tool("gcc")
    source = "".join(f'#warning "{i}"\n' for i in range(9)) + "int main() { return oops; }"
    write_files(tmp_path, {"a.c": source, "1.in": "", "1.out": ""})
    report = run_judge("a.c", cwd=tmp_path).stdout
    assert re.search(r"(?s)oops.*\(\d+ other lines\)", report)
    assert run_judge_process(*parse_run_commands(report)[0], cwd=tmp_path).stderr.count("warning:") == 9


@pytest.mark.parametrize("origin", ["cph", "stress"])
def test_run_command_gets_file_for_generated_input(origin, tmp_path):
    files = {"a.py": NOISY, "gen.py": "print(30)", "ref.py": "print(int(input() == '1'))", "1.in": "1", "1.out": "1"}
    write_files(tmp_path, files)
    if origin == "cph":
        write_file(tmp_path / f".cph/a.py_{'0' * 32}.prob", '{"tests": [{"input": "30", "output": "0"}]}')
    helpers = [] if origin == "cph" else [origin, "-g", "gen.py", "-r", "ref.py", "--full-size", 1]
    (arguments,) = parse_run_commands(run_judge(*helpers, "a.py", cwd=tmp_path).stdout)
    assert run_judge_process(*arguments, cwd=tmp_path).stderr.count("step") == 30
