"""Finding solutions, cases and settings, and the report's format."""

import json
import os
import subprocess
import sys

import pytest
from helpers import (
    FAST,
    ROOT,
    TEXTBOOK,
    get_results,
    require_tool,
    run_judge,
    run_judge_process,
    write_file,
    write_files,
)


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
