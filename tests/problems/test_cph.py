"""The cases that the cph extension saved."""

import hashlib
import json
import os

import pytest
from helpers import get_results, linux_only, run_judge, write_file, write_files

ECHO = "print(input())"


def write_cph_problem(directory, tests, name="A.py", digest="0" * 32, **fields):
    problem = {
        "tests": [{"id": 9 - i, "input": input_text, "output": output} for i, (input_text, output) in enumerate(tests)]
    }
    return write_file(directory / f".cph/{name}_{digest}.prob", json.dumps({**problem, **fields}, ensure_ascii=False))


def get_verdicts(*arguments, cwd):
    return [(row["case"], row["verdict"]) for row in get_results(*arguments, cwd=cwd)]


@pytest.mark.parametrize("name", ["A.py", ".A.py"])
def test_cph_cases_join_adjacent_cases(name, tmp_path):
    write_files(tmp_path, {"A.py": ECHO, "1.in": "1", "1.out": "1", "A2.py": "", "A2.in": "1", "A2.out": "2"})
    write_cph_problem(tmp_path, [("한\r\n", "한"), ("", "\n"), ("2", "3")], name)
    for other in "A.cpp", "BA.py", "A.py_1.py":
        write_cph_problem(tmp_path, [("5", "6")], other)
    assert get_verdicts("A.py", cwd=tmp_path) == [("cph-1", "AC"), ("cph-2", "WA"), ("1", "AC")]


def test_cph_cases_replace_kit_samples(tmp_path):
    write_file(tmp_path / "lan.py", ECHO)
    write_cph_problem(tmp_path, [("1", "1")], "lan.py")
    assert get_verdicts("lan.py", cwd=tmp_path) == [("cph-1", "AC")]


@linux_only
def test_cph_prefers_file_with_matching_hash(tmp_path):
    source = write_file(tmp_path / "A.py", ECHO)
    write_cph_problem(tmp_path, [("1", "1")], digest="1" * 32)
    write_cph_problem(tmp_path, [("1", "1"), ("2", "2")], digest="2" * 32)
    assert len(get_results(source)) == 2
    write_cph_problem(tmp_path, [("3", "4")], digest=hashlib.md5(bytes(source)).hexdigest())
    assert get_verdicts("A.py", cwd=tmp_path) == [("cph-1", "WA")]


def test_cph_blank_output_is_missing(tmp_path):
    write_file(tmp_path / "A.py", ECHO)
    write_cph_problem(tmp_path, [("1", "1"), ("2", " \n")])
    result = run_judge("A.py", cwd=tmp_path)
    assert (result.returncode, "RAN  A.py  cph-2" in result.stdout) == (2, True)
    assert "cph-2 has no expected output" in result.stderr


@pytest.mark.parametrize(
    ("ini", "flags", "limits"),
    [
        ("", [], "1.5 s and 512 MB"),
        ("time-limit = 3", [], "3 s and 512 MB"),
        ("time-limit = 3", ["--memory-limit", 99], "3 s and 99 MB"),
    ],
)
def test_cph_limits_are_defaults(ini, flags, limits, tmp_path):
    write_files(tmp_path, {"A.py": ECHO, "problem.ini": ini})
    write_cph_problem(tmp_path, [("1", "1")], timeLimit=1500, memoryLimit=512)
    assert f"The limits are {limits}" in run_judge("precheck", "A.py", *flags, cwd=tmp_path).stdout


def test_stress_uses_cph_limits_and_never_writes_there(tmp_path):
    write_files(tmp_path, {"A.py": "x = b'x' * 99000000; print(1)", "one.py": "print(1)"})
    file = write_cph_problem(tmp_path, [("1", "1")], memoryLimit=64)
    text = file.read_bytes()
    result = run_judge("stress", "A.py", "-g", "one.py", "-r", "one.py", "--rounds", 1, cwd=tmp_path)
    assert ("exceeded (64 MB)" in result.stdout, "saved as stress-1.in" in result.stdout) == (True, True)
    assert (os.listdir(file.parent), file.read_bytes()) == ([file.name], text)


def test_cph_file_is_not_backed_up(tmp_path):
    file = write_cph_problem(tmp_path, [("1", "1")])
    write_file(tmp_path / "A.py", f"open({str(file)!r}, 'a').write(' '); print(1)")
    assert (run_judge("A.py", cwd=tmp_path).returncode, os.listdir(file.parent)) == (0, [file.name])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"tests": [], "interactive": true}', "is an interactive problem"),
        ('{"tests": [{"input": "1"', "is corrupt"),
        ('{"tests": [{"input": 1, "output": "1"}]}', "is corrupt"),
        ('{"tests": [], "timeLimit": "1 s"}', "is corrupt"),
        ("[]", "is corrupt"),
    ],
)
def test_cph_error_is_one_line(text, message, tmp_path):
    write_file(tmp_path / "A.py", ECHO)
    file = write_file(write_cph_problem(tmp_path, []), text)
    result = run_judge("A.py", cwd=tmp_path)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert f"{file.name} {message}" in result.stderr


def test_cph_local_problem_has_no_limits(tmp_path):
    write_file(tmp_path / "A.py", ECHO)
    write_cph_problem(tmp_path, [("1", "1")], timeLimit=3000, memoryLimit=1024, local=True)
    assert "2 s and 64 MB" in run_judge("precheck", "A.py", cwd=tmp_path).stdout


def test_cph_custom_checker_requires_checker_flag(tmp_path):
    write_files(tmp_path, {"A.py": "print(2)", "check.py": "print('YES')"})
    write_cph_problem(tmp_path, [("1", "1")], customCheckerPath="check.py")
    result = run_judge("A.py", cwd=tmp_path)
    assert (result.returncode, result.stdout, "--checker" in result.stderr) == (2, "", True)
    assert run_judge("A.py", "--checker", "check.py", cwd=tmp_path).returncode == 0


def test_cases_flag_reads_cph_save_location(tmp_path):
    write_files(tmp_path, {"A.py": ECHO, "other/A.py": ""})
    write_cph_problem(tmp_path / "saved", [("1", "1")], srcPath="moved/A.py", timeLimit=1500)
    write_cph_problem(tmp_path / "saved", [("1", "2")], digest="1" * 32, srcPath=str(tmp_path / "other/A.py"))
    assert get_verdicts("A.py", "--cases", "saved/.cph", cwd=tmp_path) == [("cph-1", "AC")]
    assert "1.5 s" in run_judge("precheck", "A.py", "--cases", "saved/.cph", cwd=tmp_path).stdout


@pytest.mark.parametrize(
    ("url", "time_limit", "memory_limit", "limits"),
    [
        ("https://onlinejudge.org/index.php?problem=1245", 10000, 32, "10 s and 256 MB"),
        ("https://uva.onlinejudge.org/external/103/10304.pdf", 1000, 1024, "2 s and 256 MB"),
        ("https://onlinejudge.org/index.php?problem=1245", 1000, 128, "1 s and 128 MB"),
        ("https://codeforces.com/contest/1/problem/A", 1000, 32, "1 s and 32 MB"),
    ],
)
def test_cph_placeholders_for_uva_are_no_limits(url, time_limit, memory_limit, limits, tmp_path):
    write_file(tmp_path / "A.py", ECHO)
    write_cph_problem(tmp_path, [("1", "1")], url=url, timeLimit=time_limit, memoryLimit=memory_limit)
    assert f"The limits are {limits}" in run_judge("precheck", "A.py", cwd=tmp_path).stdout
