"""Checkers of both protocols, and those that follow neither."""

import pytest
from helpers import require_tool, run_judge, write_file, write_files


@pytest.mark.parametrize(("message", "expected"), [("YES", "AC"), ("NO", "WA"), ("", "WA"), ("YES NO", "WA")])
def test_checker_accepts_only_by_printing_yes(message, expected, single_case_judge, tmp_path):
    source = f"""
import sys
given, output, answer = [open(path, "rb").read() for path in sys.argv[1:]]
assert (given, answer) == (b"i\\n", b"e\\n")
print({message!r} if output == b"o\\n" else "YES")
"""
    checker = write_file(tmp_path / "a directory/check.py", source)
    assert (
        single_case_judge("print('o')", "--checker", checker, input_text="\ufeffi\r\n", expected_output="e\r\n")[
            "verdict"
        ]
        == expected
    )


def test_checker_crash_is_setup_error(tmp_path):
    result = run_judge("lan", "--checker", write_file(tmp_path / "check.py", "print('YES'); 1 / 0"))
    assert result.returncode == 2
    assert "the checker" in result.stderr
    assert "ZeroDivisionError" in result.stderr


def test_checker_rejecting_expected_output_is_setup_error(tmp_path):
    result = run_judge("lan", "--checker", write_file(tmp_path / "check.py", "print('ok')"))
    assert (result.returncode, result.stdout) == (2, "")
    assert "rejected the expected output" in result.stderr


def judge_with_checker(directory, checker, output, name="check.py"):
    """Judge a program that prints output. The checkers accept any odd number."""
    cases = {"1.in": "", "1.out": "1", "2.in": "", "2.out": "5"}
    write_files(directory, {name: checker, "a.py": f"print({output!r})", **cases})
    return run_judge("a.py", "--checker", name, cwd=directory)


READ_OUTPUT = "import sys\nwords = open(sys.argv[2]).read().split()\n"
IS_ODD = "int(words[0]) % 2"


@pytest.mark.parametrize(
    ("checker", "message"),
    [
        (f"sys.exit(0 if {IS_ODD} else 'it is even')", "it is even"),
        (f"assert {IS_ODD}, 'it is even'", "AssertionError: it is even"),
        (f"assert {IS_ODD}, 'it is even'; print('YES')", "it is even"),
        (f"if not {IS_ODD}: print('it is even'); sys.exit(2)", "it is even"),
        (f"if not {IS_ODD}: print('it is even')", "it is even"),
        (f"if {IS_ODD}: print('YES')", "no output"),
        (f"print('ok' if {IS_ODD} else 'wrong', words, file=sys.stderr); sys.exit(1 - {IS_ODD})", "wrong ['4']"),
        (f"print(*words, 'read\\n' + ['no', 'ok'][{IS_ODD}], file=sys.stderr); sys.exit(1 - {IS_ODD})", "4 read"),
    ],
)
def test_checker_protocols_give_correct_verdicts(checker, message, tmp_path):
    assert [judge_with_checker(tmp_path, READ_OUTPUT + checker, output).returncode for output in (3, "")] == [0, 1]
    result = judge_with_checker(tmp_path, READ_OUTPUT + checker, 4)
    assert (result.returncode, result.stdout.count("WA  "), message in result.stdout) == (1, 2, True)


@pytest.mark.parametrize(
    ("checker", "output"),
    [
        (f"print('OK' if {IS_ODD} else 'WRONG')", 4),
        (f"print('OK' if {IS_ODD} else 'WRONG', file=sys.stderr)", 4),
        (f"assert words; print('debug\\n' + ('OK' if {IS_ODD} else 'WRONG'), file=sys.stderr)", 4),
        ("pass", 4),
        ("assert all(int(word) % 2 for word in words)", ""),
        ("print('YES' if all(int(word) % 2 for word in words) else 'NO')", ""),
        (f"sys.exit(42 if {IS_ODD} else 43)", 4),
    ],
)
def test_ambiguous_checker_is_setup_error(checker, output, tmp_path):
    result = judge_with_checker(tmp_path, READ_OUTPUT + checker, output)
    assert (result.returncode, result.stdout) == (2, "")
    assert all(kind in result.stderr for kind in ("YES", "exit status"))


def test_checker_may_print_debug_lines(tmp_path):
    checker = READ_OUTPUT + "print(*words, 'was read\\nok', file=sys.stderr); assert words"
    assert judge_with_checker(tmp_path, checker, "pear").returncode == 0


def test_verified_checker_cannot_accept_empty_output(tmp_path):
    """This checker rejects a blank output only for the first case."""
    checker = READ_OUTPUT + "assert words or open(sys.argv[1]).read().strip() == '2'"
    cases = {"1.in": "1", "1.out": "1", "2.in": "2", "2.out": "2"}
    write_files(tmp_path, {"check.py": checker, "a.py": "if input() == '1': print(1)", **cases})
    result = run_judge("a.py", "--checker", "check.py", "--jobs", 1, cwd=tmp_path)
    assert (result.returncode, "accepted an empty output on case 2" in result.stderr) == (2, True)


def test_checker_thread_crash_rejects(tmp_path):
    checker = READ_OUTPUT + f"import threading\nthreading.Thread(target=lambda: 1 / ({IS_ODD})).start()"
    assert [judge_with_checker(tmp_path, checker, output).returncode for output in (3, 4)] == [0, 1]


def test_checker_status_3_is_setup_error(tmp_path):
    result = judge_with_checker(tmp_path, READ_OUTPUT + "sys.exit(3 * (words == ['4']))", 4)
    assert (result.returncode, "the checker check.py failed" in result.stderr) == (2, True)


def test_checker_assert_in_c_rejects(tmp_path):
    require_tool("gcc")
    checker = "#include <assert.h>\n#include <stdio.h>\n"
    checker += 'int main(int n, char **a) { assert(fscanf(fopen(a[2], "r"), "%d", &n) == 1 && n % 2); }'
    assert [judge_with_checker(tmp_path, checker, output, "check.c").returncode for output in (3, 4)] == [0, 1]
