"""Finding solutions, cases and settings, and the report's format."""

import errno
import json
import os
import subprocess
import sys
from unittest import mock

import pytest
from helpers import (
    FAST,
    ROOT,
    TEXTBOOK,
    get_results,
    linux_only,
    require_tool,
    run_judge,
    run_judge_process,
    write_file,
    write_files,
)

from algospot_kit.reporting import console


def test_judge_accepts_fast_scripts_from_any_directory(tmp_path):
    rows = json.loads(run_judge_process("--json", cwd=tmp_path).stdout)["results"]
    assert {(row["solution"], row["verdict"]) for row in rows} == {(name, "AC") for name in FAST}


def test_judge_resolves_textbook_scripts_by_name():
    names = [name for name in TEXTBOOK if name != "numb3rs_paths"]
    rows = get_results(*names)
    assert {(row["solution"], row["verdict"]) for row in rows} == {(name, "AC") for name in names}
    assert list(rows[0]) == ["solution", "case", "verdict", "seconds", "memory_mb", "detail"]


def test_judge_selects_scripts_by_problem():
    assert {row["solution"] for row in get_results("--problem", "MST")} == {"mst_kruskal", "mst_prim"}


def test_judge_finds_new_problem_without_registration(kit_copy):
    write_file(kit_copy / "solutions/foo_bar.py", "import time; n = int(input()); time.sleep(0.2 / n); print(n)")
    for name, suffix in ("10", "ans"), ("2", "out"), ("1", "ans"):
        write_file(kit_copy / f"samples/foo/{name}.in", name)
        write_file(kit_copy / f"samples/foo/{name}.{suffix}", name)
    rows = [(row["case"], row["verdict"]) for row in get_results("--problem", "foo", root=kit_copy, cwd=kit_copy)]
    assert rows == [("1", "AC"), ("2", "AC"), ("10", "AC")]


def test_command_runs_in_current_directory(tmp_path):
    write_file(tmp_path / "my main.py", (ROOT / "solutions/lan.py").read_bytes())
    rows = get_results("--command", f'"{sys.executable}" "my main.py"', "--problem", "lan", cwd=tmp_path)
    assert {row["verdict"] for row in rows} == {"AC"}


@pytest.mark.parametrize(
    "ini", ["tolerance=0.1", "\ufeff[problem]\r\n\r\n\ttolerance = 0.1  # loose\r\n  time_limit: 3"]
)
def test_flags_override_problem_ini(ini, single_case_judge, tmp_path):
    write_file(tmp_path / "사례 directory/problem.ini", ini)
    assert single_case_judge("print(1.05)", expected_output="1.0")["verdict"] == "AC"
    assert single_case_judge("print(1.05)", "--tolerance", "0.01", expected_output="1.0")["verdict"] == "WA"


def test_checker_path_is_relative_to_problem_ini(single_case_judge, tmp_path):
    write_file(tmp_path / "사례 directory/problem.ini", "checker = check.py")
    write_file(tmp_path / "사례 directory/check.py", "print('YES')")
    assert single_case_judge("print(2)")["verdict"] == "AC"
    assert single_case_judge("print(2)", "--compare", "tokens")["verdict"] == "WA"


VALID_CASE = {"1.in": "1", "1.out": "1"}


@pytest.mark.parametrize(
    ("files", "flags", "message"),
    [
        ({}, [], "no cases"),
        ({"1.out": "1"}, [], "1.out has no input"),
        ({**VALID_CASE, "1.ans": "2"}, [], "differ"),
        ({**VALID_CASE, "1.out": "1".encode("utf-16")}, [], "UTF-16"),
        ({**VALID_CASE, "1.in": "1".encode("utf-16-le")}, [], "UTF-16"),
        (VALID_CASE, ["--python", "python0"], "cannot find the interpreter: python0"),
        (VALID_CASE, ["--tolerance", "1"], "below 1"),
        (VALID_CASE, ["--tolerance", "nan"], "below 1"),
        (VALID_CASE, ["--time-limit", "0"], "above 0"),
        ({**VALID_CASE, "problem.ini": "max-cases = 0"}, [], "above 0"),
        (VALID_CASE, ["--compare", "exact"], "one of auto"),
        (VALID_CASE, ["--checker", "gone.py"], "gone.py"),
        (VALID_CASE, ["--problem", "lan"], "not both"),
        (VALID_CASE, ["--command", "no-such-program"], "cannot find the program"),
        (VALID_CASE, ["--command", ""], "empty"),
        ({**VALID_CASE, "main.js": ""}, ["main.js"], "--command"),
        ({**VALID_CASE, "problem.ini": "tolerance = 5"}, [], "below 1"),
        ({**VALID_CASE, "problem.ini": "tolerence = 0"}, [], "unknown key 'tolerence'; did you mean tolerance?"),
        ({**VALID_CASE, "problem.ini": "[other]\ncompare = strict"}, [], "only the section"),
        ({**VALID_CASE, "problem.ini": "strict"}, [], "problem.ini"),
        ({**VALID_CASE, "problem.ini": "compare = strict".encode("utf-16")}, [], "not UTF-8"),
    ],
)
def test_setup_error_names_its_cause(files, flags, message, tmp_path):
    write_files(tmp_path, {**files, "a.py": "print(1)"})
    result = run_judge("a.py", "--cases", ".", *flags, cwd=tmp_path)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert message in result.stderr


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["numbers"], "did you mean numb3rs?"),
        (["lan.py"], "no file or script named lan.py"),
        (["lan", "--problem", "lna"], "did you mean lan?"),
        (["strss", "lan"], "did you mean stress?"),
        (["judge.py"], "give --problem"),
        (["judge"], "did you mean judge.py?"),
        (["lan", "stress"], "A command comes first"),
        (["samples/lan"], "--cases"),
        (["--timelimit", "3"], "see judge.py --help"),
    ],
)
def test_misspelled_name_gets_suggestion(args, message):
    result = run_judge(*args)
    assert result.returncode == 2
    assert message in result.stderr


@pytest.mark.parametrize(
    ("user_file", "args"),
    [
        ("lan.py", ["lan"]),
        ("LAN.java", ["lan"]),
        ("lan/main.cpp", ["lan"]),
        ("lan.cpp", ["stress", "lan"]),
        ("lan.cpp", ["precheck", "lan"]),
        ("lan.py", ["--problem", "lan"]),
        ("lan.py", ["stress", "lan_dense", "--reference", "lan"]),
    ],
)
def test_ambiguous_script_name_is_rejected(user_file, args, tmp_path):
    write_file(tmp_path / user_file, "")
    result = run_judge(*args, cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert f"your {os.path.normpath(user_file)}, or the kit's {ROOT / 'solutions/lan.py'}" in result.stderr


def test_report_escapes_program_output(tmp_path):
    source = write_file(tmp_path / "풀이.py", r"import sys; sys.stdout.buffer.write(b'\x1b[2J\xff\xed\x95\x9c\x07')")
    result = run_judge_process(
        source, "--cases", "samples/lan/official.in", env={**os.environ, "PYTHONIOENCODING": "cp1252"}
    )
    assert result.returncode == 1
    assert r"found \x1b[2J\xff\ud55c\x07" in result.stdout
    assert "\x1b" not in result.stdout
    assert result.stdout.endswith(" WA\n")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("no_color", "is_colored"), [("", True), ("1", False)])
def test_report_has_colors_on_terminal(no_color, is_colored):
    master_fd, slave_fd = os.openpty()
    command = [sys.executable, ROOT / "judge.py", "lan", "--cases", "samples/lan/official.in"]
    subprocess.run(command, stdout=slave_fd, env={**os.environ, "NO_COLOR": no_color}, check=True)
    assert (b"\x1b[32m" in os.read(master_fd, 9999)) == is_colored
    os.close(master_fd)
    os.close(slave_fd)


def test_report_shows_compile_error_once(tmp_path):
    require_tool("gcc")
    write_files(
        tmp_path, {"a.c": "int main() { return oops; }", **dict.fromkeys(["1.in", "1.out", "2.in", "2.out"], "")}
    )
    report = run_judge("a.c", cwd=tmp_path).stdout
    assert report.count("a.c:1:21: error:") == 1
    assert report.endswith("0 of 2 accepted, 2 CE\n")


@pytest.mark.parametrize("script", ["judge.py", "tools/draw.py"])
@pytest.mark.parametrize("python", ["python2.7", "python3.4", "pypy3"])
def test_entry_points_reject_old_python(python, script):
    result = subprocess.run([require_tool(python), "-B", ROOT / script], capture_output=True, text=True)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert "3.15" in result.stderr


def test_no_cases_error_names_add(tmp_path):
    result = run_judge(write_file(tmp_path / "main.py", ""), cwd=tmp_path)
    assert (result.returncode, " add " in result.stderr) == (2, True)


@pytest.mark.parametrize("variable", ["FORCE_COLOR", "PYTHON_COLORS"])
@pytest.mark.parametrize("target", [["a.py"], ["--command", f'"{sys.executable}" a.py']])
def test_traceback_has_no_escape_codes(target, variable, tmp_path):
    write_files(tmp_path, {"a.py": "1 / 0", **VALID_CASE})
    (row,) = get_results(*target, "--cases", ".", cwd=tmp_path, env={variable: "1"})
    assert ("ZeroDivisionError" in row["detail"], "\x1b" in row["detail"]) == (True, False)


def test_compile_error_is_one_row(tmp_path):
    require_tool("gcc")
    write_files(tmp_path, {"a.c": "int main() { return x; }", "1.in": "", "1.out": "1", "2.in": "", "2.out": "1"})
    lines = run_judge("a.c", cwd=tmp_path).stdout.splitlines()
    assert ([line for line in lines if line.startswith("CE")], lines[-1]) == (["CE   a.c"], "0 of 2 accepted, 2 CE")
    assert [row["verdict"] for row in get_results("a.c", cwd=tmp_path)] == ["CE", "CE"]


def test_summary_says_when_the_scripts_are_the_kits():
    assert "the kit's own scripts" in run_judge("--problem", "arctic").stdout.splitlines()[-1]
    assert "kit" not in run_judge("solutions/arctic.py").stdout.splitlines()[-1]


@pytest.mark.parametrize(
    ("actual", "expected", "mode", "hint"),
    [
        ("1.000000", "1.00", "tokens", "print exactly 2 decimals"),
        ("10.1834", "10.18", "tokens", "print exactly 2 decimals"),
        ("1", "1.00", "tokens", "print exactly 2 decimals"),
        ("89.6", "89.599998", "auto", "--tolerance 1e-7"),
        ("89.6000000000", "89.599998", "float", "--tolerance 1e-7"),
        ("1.666667", "1.6666666667", "auto", "too few decimals"),
    ],
)
def test_hint_names_the_cause(actual, expected, mode, hint, single_case_judge):
    assert hint in single_case_judge(f"print({actual!r})", "--compare", mode, expected_output=expected)["detail"]


def test_excerpt_is_cut_between_characters(single_case_judge):
    for padding in "", "a", "ab":
        prefix = padding + "가나다" * 40
        detail = single_case_judge(f"print({prefix + '마' * 40!r})", expected_output=prefix + "바" * 40)["detail"]
        assert ("다마마" in detail, "\\x" in detail) == (True, False)


def test_class_of_another_package_needs_classpath(tmp_path):
    require_tool("javac")
    main = "package app; public class A { public static void main(String[] a) { System.out.println(util.B.ONE); } }"
    helper = "package util; public class B { public static int ONE = 1; }"
    write_files(tmp_path, {"app/A.java": main, "util/B.java": helper, "app/1.in": "", "app/1.out": "1"})
    assert "set CLASSPATH" in run_judge("app/A.java", cwd=tmp_path).stdout
    assert run_judge("app/A.java", cwd=tmp_path, env={"CLASSPATH": "."}).returncode == 0


def test_single_case_may_be_named_in_another_letter_case(tmp_path):
    write_files(tmp_path, {"a.py": "print(1)", "input.txt": "", "output.txt": "1"})
    if not (tmp_path / "INPUT.TXT").exists():
        pytest.skip("the file system distinguishes letter case")
    assert [row["case"] for row in get_results("a.py", "--cases", "INPUT.TXT", cwd=tmp_path)] == ["input.txt"]


def test_closed_pipe_on_windows_is_a_broken_pipe(monkeypatch):
    monkeypatch.setattr(
        sys, "stdout", mock.Mock(write=mock.Mock(side_effect=OSError(errno.EINVAL, "Invalid argument")))
    )
    with pytest.raises(BrokenPipeError):
        console.print_message("text")


@pytest.mark.parametrize("name", ["1.in", "sample.txt", "in/t1"])
@pytest.mark.parametrize(("command", "flag"), [([], "--cases"), (["precheck"], "--cases"), (["stress"], "--input")])
def test_input_as_operand_points_to_its_flag(command, flag, name, tmp_path):
    write_files(tmp_path, {"main.py": "print(1)", name: "1"})
    result = run_judge(*command, "main.py", name, cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.endswith(f"give {flag} {name}\n")


@linux_only
def test_executable_may_be_named_like_a_case(tmp_path):
    write_files(tmp_path, {"cases/1.in": "", "cases/1.out": "1"})
    write_file(tmp_path / "a.out", "#!/bin/sh\necho 1").chmod(0o755)
    assert run_judge("a.out", "--cases", "cases", cwd=tmp_path).returncode == 0


DEEP_RECURSIONS = {
    "a.c": "int f(int n) { volatile char a[999]; *a = 0; return n ? f(n - 1) + *a : 0; }"
    "int main() { return f(99999); }",
    "a.py": "import functools, sys\nsys.setrecursionlimit(10**6)\n"
    "f = functools.cache(lambda n: n and f(n - 1))\nf(99999)",
}


@linux_only
@pytest.mark.parametrize(
    "arguments", [["a.c"], ["a.py"], ["run", "a.c"], ["stress", "one.py", "-g", "one.py", "-r", "a.c"]], ids=" ".join
)
def test_stack_overflow_names_a_stack_below_the_usual_size(arguments, tmp_path):
    import resource

    require_tool("gcc")
    write_files(tmp_path, {**DEEP_RECURSIONS, "one.py": "print(1)", "1.in": "", "1.out": ""})
    size = 8176 << 10  # like macOS's limit, it is just below a whole MB
    result = run_judge_process(
        *arguments, cwd=tmp_path, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_STACK, (size, size))
    )
    assert "this system allows a stack of 8 MB, not 512 MB" in result.stdout + result.stderr


@linux_only
@pytest.mark.parametrize(("hard_limit_mb", "source"), [(512, "import ctypes; ctypes.string_at(0)"), (8, "exit(1)")])
def test_stack_size_is_named_only_if_it_may_be_the_cause(hard_limit_mb, source, single_case_judge, monkeypatch):
    monkeypatch.setattr("resource.getrlimit", lambda _: (8 << 20, hard_limit_mb << 20))
    row = single_case_judge(source)
    assert (row["verdict"], "stack" in row["detail"]) == ("RE", False)
