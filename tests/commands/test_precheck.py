import os
import re
from pathlib import Path

import pytest
from helpers import ROOT, linux_only, prepend_path, require_tool, run_judge, write_file, write_files


def test_precheck_accepts_kit_script_on_real_python34():
    result = run_judge("precheck", "arctic", "--python", require_tool("python3.4"), "--time-limit", 30)
    assert result.returncode == 0
    assert re.search(r"AC +\w+ +full size", result.stdout)
    assert "Language to choose: Python 3" in result.stdout
    assert "https://algospot.com/judge/problem/submit/ARCTIC" in result.stdout
    assert re.search(r"samples and a full-size input \(50 cases, [\d,]+ bytes\).\n$", result.stdout)


@pytest.fixture
def precheck(tmp_path):
    def run_precheck(source, *flags, cases=1, name="a.py", expected_output="1", **options):
        for case in range(cases):
            write_file(tmp_path / f"{case}.in", "1")
            write_file(tmp_path / f"{case}.out", expected_output)
        write_file(tmp_path / name, source)
        result = run_judge("precheck", name, "--cases", ".", *flags, cwd=tmp_path, **options)
        assert result.returncode == ("Not ready" in result.stdout) == ("Ready" not in result.stdout)
        return result.stdout

    return run_precheck


def test_precheck_reports_line_numbers_unless_any_version(precheck):
    source = "\ufeffimport math\r\n\r\nprint(f'{math.gcd(1, 1)}')\r\nexit()\r\n"
    report = precheck(source)
    assert "a.py:3: Python 3.4 lacks f-strings\na.py:3: Python 3.4 lacks math.gcd" in report
    assert "only emulated" in report
    assert "Not ready" in report
    assert "Ready" in precheck(source, "--any-version")


@pytest.mark.real_processes
@pytest.mark.parametrize("module", ["sibling", "pytest"])
def test_precheck_hides_siblings_and_site_packages(module, precheck, tmp_path):
    write_file(tmp_path / "sibling.py", "")
    assert "No module named" in precheck(f"__import__('{module}'); print(1)")
    assert "No module named" in precheck(f"import {module}", "--any-version")


def test_precheck_explains_cp949_source(precheck):
    assert re.search("not valid Python: .*(encoding|utf-8)", precheck("print(1)  # 풀이".encode("cp949")))


def test_precheck_limits_time_per_input(precheck):
    source = "import time\nwhile time.process_time() < 0.25: pass\nprint(1)"
    assert "Ready" in precheck(source, "--time-limit", 0.6, cases=3)


@pytest.mark.parametrize(
    ("generator", "flags", "message"),
    [
        ("print(1); print(size)", ["--max-cases", 7], "(7 cases, 23 bytes)"),
        ("print(1); print(size)", [], "(1 case, 5 bytes)"),
        ("print(7); print(*[size] * 7)", ["--max-cases", 7], "(7 cases, 23 bytes)"),
        ("print(3); print(*[size] * 3)", ["--max-cases", 7], "(6 cases, 20 bytes)"),
    ],
)
def test_full_size_input_has_max_cases(generator, flags, message, precheck, tmp_path):
    write_file(tmp_path / "generate.py", "import sys; size = sys.argv[2]; " + generator)
    report = precheck("print(int(int(input()) <= 7))", "--full-size", 99, *flags)
    assert message in report.splitlines()[-1]
    assert ("give --max-cases" in report) == (not flags)


def test_full_size_input_over_limit_is_rejected(tmp_path):
    write_files(tmp_path, {"generate.py": "print(1); print('7' * 999)", "a.py": "print(1)", "1.in": "", "1.out": "1"})
    result = run_judge("precheck", "a.py", "--full-size", 9, "--max-cases", 10**9, cwd=tmp_path)
    assert (result.returncode, "would be over 64 MB" in result.stderr) == (2, True)


@pytest.mark.parametrize("flags", [[], ["--any-version"]])
def test_precheck_rejects_local_header(flags, precheck, tmp_path):
    require_tool("g++")
    header = write_file(tmp_path / "my lib/trace.h", "#include <cstdio>")
    source = '#include %s\nint main() { puts("1"); }'
    report = precheck(source % f'"{header}"', *flags, name="a.cpp")
    assert f"does not have the header {header}" in report
    assert "Not ready" in report
    report = precheck(
        source % "<trace.h>", *flags, name="a.cpp", env={**os.environ, "CPLUS_INCLUDE_PATH": str(header.parent)}
    )
    assert "trace.h" in report
    assert "Not ready" in report


def test_precheck_rejects_local_file(precheck, tmp_path):
    call = f"open('{(tmp_path / '0.in').as_posix()}')"
    assert f"Not ready: print({call}.read()) opens a file" in precheck(f"print({call}.read())")


def test_precheck_warns_of_unconfirmed_open_call(precheck):
    report = precheck("import sys\nif sys.argv[1:]:\n    sys.stdin = open('in.txt')\nprint(input())")
    assert "sys.stdin = open('in.txt') may open a file" in report
    assert report.endswith("see the warning above.\n")


@pytest.mark.parametrize("line", ["print(open(0).read())", "print(open('/dev/stdin').read())", "def open(x, y): pass"])
def test_precheck_ignores_standard_stream_calls(line, precheck):
    assert "a file" not in precheck(line + "\nprint(1)")


def test_precheck_uses_algospot_memory_limit(precheck):
    assert "exceeded (74 MB)" in precheck("x = b'x' * 99000000; print(1)")


@pytest.mark.parametrize("by_flag", [True, False])
def test_any_version_uses_default_limits(by_flag, precheck, tmp_path):
    write_file(tmp_path / "problem.ini", "" if by_flag else "any-version = yes")
    report = precheck("x = b'x' * 99000000; print(f'1')", *["--any-version"] * by_flag)
    assert "The limits are 2 s and 256 MB for each input.\n" in report
    assert ("Ready" in report, "algospot" in report) == (True, False)


@pytest.mark.parametrize("source", ["x = b'x' * 99000000; print(1)", "print(f'1')", "def f(): f()\nf()"])
def test_precheck_failure_suggests_any_version(source, precheck):
    assert "algospot's rules. For a site with current versions, give --any-version." in precheck(source)


@pytest.mark.parametrize("source", ["print(2)", "print([][1])"])
def test_failure_in_every_version_does_not_suggest_any_version(source, precheck):
    report = precheck(source)
    assert ("Not ready" in report, "--any-version" in report) == (True, False)


@pytest.mark.parametrize(
    ("problem", "limits", "takes_new_python"),
    [
        ("cses1675", "1 s and 128 MB", True),
        ("spojmst", "2 s and 1536 MB", True),
        ("grl_2_a", "2 s and 256 MB", True),
        ("uva10304", "10 s and 128 MB", False),
    ],
)
def test_precheck_uses_limits_of_each_site(problem, limits, takes_new_python, tmp_path):
    source = (ROOT / f"solutions/short/{'spojmst' if takes_new_python else problem}.py").read_text()
    report = run_judge(
        "precheck", write_file(tmp_path / "a.py", source + "f''"), "--problem", problem, "--full-size", 5
    ).stdout
    assert f"The limits are {limits}" in report
    assert ("lacks f-strings" in report, "algospot" in report) == (not takes_new_python, False)


def test_pypy_note_is_only_for_algospot(precheck, tmp_path):
    assert "which on algospot is Python 2" in precheck("print(1)")
    write_file(tmp_path / "problem.ini", "submit = https://example.com/")
    assert "algospot" not in precheck("print(1)")


def test_full_size_input_is_graded(precheck, tmp_path):
    write_file(tmp_path / "generate.py", "import sys; print(sys.argv[2])")
    write_file(tmp_path / "ref.py", "print(input())")
    assert "no full-size input was tried" in precheck("print(1)").splitlines()[-1]
    assert "that no reference answered" in precheck("print(1)", "--full-size", 99).splitlines()[-1]
    assert "the output is empty" in precheck("if input() == '1': print(1)", "--full-size", 99)
    report = precheck("print([0, 1][int(input())])", "--full-size", 99)
    assert Path(re.search("input is saved as (.*)", report)[1]).read_text() == "99\n"
    assert "expected 99, found 1" in precheck("print(1)", "--full-size", 99, "--reference", "ref.py")


@pytest.mark.real_processes
def test_emulation_restores_removed_names(precheck):
    source = """
import collections, fractions, os, time
assert os.path.basename(__file__) == "submission.py" and time.clock() >= 0 and len(str(10**5000)) == 5001
assert isinstance([], collections.Iterable) and fractions.gcd(4, -6) == -2
print(1)
"""
    assert "Ready" in precheck(source)


def test_emulation_limits_recursion_depth(precheck):
    source = "import sys\nsys.setrecursionlimit(10**6)\ndef f(n): return n == 0 or f(n - 1)\n"
    source += "try: print(int(f(%d)))\nexcept RuntimeError: print(0)"
    assert "Ready" in precheck(source % 19000)
    assert "Not ready" in precheck(source % 21000)


def test_any_version_disables_emulation(precheck):
    source = "import sys; sys.setrecursionlimit(10**6); print(sys.getrecursionlimit() // 10**6)"
    assert "Ready" in precheck(source, "--any-version")
    assert "Not ready" in precheck("from fractions import gcd; print(1)", "--any-version")


@linux_only
def test_precheck_uses_python34_from_path(precheck, tmp_path):
    write_file(tmp_path / "bin/python3.4", f'#!/bin/sh\nexec "{require_tool("python3.4")}" "$@"').chmod(0o755)
    source = "import sys; print(int(sys.version_info[:2] == (3, 4)))"
    assert "real Python 3.4" in (report := precheck(source, env=prepend_path(tmp_path / "bin")))
    assert "Ready" in report
    assert "Not ready" in precheck(source, "--any-version", env=prepend_path(tmp_path / "bin"))


def test_precheck_detects_python2(precheck):
    report = precheck("print raw_input()", "--python", require_tool("python2.7"))
    assert "Language to choose: Python 2\n" in report
    assert "3.4" not in report


@pytest.mark.parametrize("setting", [["--compare", "float"], ["--tolerance", "1e-9"]])
def test_precheck_rejects_unstated_tolerance(setting, precheck):
    assert "only within the tolerance" in precheck("print(3.1)", expected_output="3.10")
    assert "Ready" in precheck("print(3.1)", *setting, expected_output="3.10")


def test_precheck_accepts_exact_real(precheck):
    assert "Ready" in precheck("print('3.10')", expected_output="3.10")


def test_precheck_rejects_dangling_output(tmp_path):
    for name in "1.in", "1.out", "2.out":
        write_file(tmp_path / name, "1")
    result = run_judge("precheck", write_file(tmp_path / "a.py", "print(1)"))
    assert result.returncode == 2
    assert "Ready" not in result.stdout


@pytest.mark.parametrize(
    ("code", "outcome"),
    [
        ('int main() { int n = 1; double x[n]; puts("1"); }', "does not compile"),
        ('struct P { int a, b; }; int main() { auto [a, b] = P{1, 2}; puts("1"); }', "does not compile"),
        (
            '#include <array>\nusing namespace std; int size; int main() { size = 1; puts("1"); }',
            "Language to choose: C++",
        ),
        ('int main() {\n#ifndef ONLINE_JUDGE\nfreopen("o.txt", "w", stdout);\n#endif\nputs("1"); }', "hint: freopen"),
    ],
)
def test_precheck_builds_cpp_with_site_flags(code, outcome, precheck):
    require_tool("g++")
    assert outcome in precheck("#include <cstdio>\n" + code, name="a.cpp")


@linux_only
def test_precheck_stack_is_8_mb(precheck):
    require_tool("gcc")
    source = (
        "#include <stdio.h>\nint main(void) { volatile char a[%d << 20]; int i = getchar(); a[i] = i; putchar(a[i]); }"
    )
    assert "Ready" in precheck(source % 7, name="a.c")
    assert "SIGSEGV" in precheck(source % 9, name="a.c")
    assert "Ready" in precheck(source % 9, "--any-version", name="a.c")


@pytest.mark.parametrize(
    ("head", "messages"),
    [
        ("public class Main", ["Language to choose: Java"]),
        ("package a; class Lan", ["remove the package line", "name the class Main"]),
        ("class A { Object x = java.util.List.of(); } class Main", ["does not compile"]),
        ("class Main extends Beside", ["does not compile"]),
    ],
)
def test_precheck_builds_java_as_main(head, messages, precheck, tmp_path):
    require_tool("javac")
    write_file(tmp_path / "Beside.java", "class Beside {}")
    source = head + " { public static void main(String[] a) { System.out.println(1); } }"
    report = precheck(source, name="Lan.java")
    assert all(message in report for message in messages)


@pytest.mark.parametrize(
    ("decimals", "solution", "is_ready"), [(2, "n / 3", True), (10, "n / 3", True), (2, "n / 3 + (n > 1) / 100", False)]
)
def test_full_size_output_may_be_rounded_as_in_samples(decimals, solution, is_ready, precheck, tmp_path):
    write_files(tmp_path, {"generate.py": "print(31)", "ref.py": "print(int(input()) / 3)"})
    source = f"n = int(input()); print('%.{decimals}f' % ({solution}))"
    report = precheck(source, "--full-size", 9, "--reference", "ref.py", expected_output="0." + "3" * decimals)
    assert ("Ready" in report) == is_ready


def test_precheck_omits_summary_when_ready(precheck, tmp_path):
    write_file(tmp_path / "generate.py", "print(2)")
    assert "accepted" not in precheck("print(1)", "--full-size", 9)


def test_precheck_verifies_checker_once(precheck, tmp_path):
    """The judge verifies a checker on an empty output. The samples and the full-size input share that checker."""
    checker = "import sys\nif not open(sys.argv[2]).read():\n    open('empty_runs', 'a').write('.'); sys.exit(1)"
    write_files(tmp_path, {"check.py": checker, "generate.py": "print(2)", "ref.py": "print(1)"})
    flags = "--checker", "check.py", "--full-size", 9, "--reference", "ref.py", "--jobs", 1
    assert "Ready" in precheck("print(1)", *flags)
    assert (tmp_path / "empty_runs").read_text() == "."


def test_precheck_saves_output_that_run_would_not_repeat(precheck):
    source = "import sys\nprint(2)\nfor step in range(30): print('step', file=sys.stderr)\n{1: 2} | {}"
    report = precheck(source)
    assert "to see all" not in report
    stdout, stderr = (Path(path).read_text() for path in re.search("saved as (.*) and (.*)", report).groups())
    assert (stdout, stderr.count("step\n"), "3.4 lacks | between dicts" in stderr) == ("2\n", 30, True)


def test_precheck_shows_all_errors_of_java8(precheck):
    require_tool("javac")
    fields = "".join(f"Object {name} = java.util.List.of();\n" for name in "abcd")
    report = precheck(f"import java.net.http.*;\npublic class Main {{\n{fields}}}", name="Main.java")
    assert (report.count("cannot find symbol"), "compiled as Java 8\n" in report) == (4, True)
    assert not re.search("to see all|other line|CLASSPATH", report)


@pytest.mark.parametrize("flags", [[], ["--any-version"]])
def test_precheck_shows_whole_compile_error(flags, precheck):
    require_tool("gcc")
    source = "".join(f'#pragma message "note {i}"\n' for i in range(9)) + "int main(void) { return oops; }"
    report = precheck(source, *flags, name="a.c")
    assert ("note 0" in report, "oops" in report, "to see all" in report) == (True, True, False)


@pytest.mark.parametrize("has_reference", [True, False])
def test_unconfirmed_overflow_says_whether_the_reference_exceeded_a_limit(has_reference, precheck, tmp_path):
    require_tool("gcc")
    reference = "if input() != '1':\n    while True: print('1' * 10**6)\nprint(1)"
    write_files(tmp_path, {"generate.py": "print(99999)", "ref.py": reference})
    source = '#include <stdio.h>\nint main(void) { int n; scanf("%d", &n); printf("%d", n * n); }'
    report = precheck(source, "--full-size", 9, *["-r", "ref.py"] * has_reference, name="a.c")
    assert ("reference was too slow" in report, "give a --reference" in report) == (has_reference, not has_reference)


def test_full_size_failure_is_saved_in_one_directory(precheck, tmp_path):
    write_files(tmp_path, {"generate.py": "print('7' * 2000)", "ref.py": "print(len(input()))"})
    report = precheck("print(1)", "--full-size", 9, "-r", "ref.py")
    paths = {title: Path(path) for title, path in re.findall("the (.*) is saved as (.*)", report)}
    contents = {title: path.read_text().strip() for title, path in paths.items()}
    assert contents == {"input": "7" * 2000, "expected output": "2000", "actual output": "1"}
    assert (len({path.parent for path in paths.values()}), report.count("saved as")) == (1, 3)
