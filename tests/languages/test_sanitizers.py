"""Locating the faulty line of a C or C++ program."""

import os
import subprocess
import sys
from functools import cache

import pytest
from helpers import ROOT, linux_only, require_tool, run_judge, write_file, write_files

from algospot_kit.execution import Command, ExecResult, Runner
from algospot_kit.languages.findings import find_first_warning, format_finding
from algospot_kit.languages.program import Program
from algospot_kit.languages.registry import build_solution

pytestmark = linux_only
PROGRAM = """#include <stdio.h>
%s
int main() {
  int n;
  if (scanf("%%d", &n) != 1) return 1;
  %s
}
"""


@cache
def has_sanitizers():
    command = [require_tool("g++"), "-fsanitize=address,undefined", "-x", "c++", "-", "-o", os.devnull]
    return subprocess.run(command, input=b"int main() {}", capture_output=True, cwd=ROOT).returncode == 0


@pytest.fixture(autouse=True)
def sanitizers():
    if not has_sanitizers():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("the compiler has no sanitizers")


def find_finding_lines(name, report):
    lines = report.splitlines()
    return [lines[i : i + 2] for i, line in enumerate(lines) if line.lstrip().startswith(f"{name}:")]


def build_switch(statements):
    """Return a body with one line for each statement. The variable BUG selects one, so one build serves all."""
    return "".join(f'\nif (atoi(getenv("BUG")) == {index}) {{ {text} }}' for index, text in enumerate(statements))


def assert_finding(row, source, statement, message):
    """Assert that the only finding has message, and names and shows the line of statement."""
    ((line_number, line),) = [(i, line.strip()) for i, line in enumerate(source.splitlines(), 1) if statement in line]
    ((finding, source_line),) = find_finding_lines("my 풀이.cpp", row["detail"].replace(row["solution"], "my 풀이.cpp"))
    assert finding.startswith(f"my 풀이.cpp:{line_number}: ")
    assert message in finding
    assert source_line == f"{line_number:5} | {line}"


RECURSION = "int f(int n) { volatile char pad[999]; pad[0] = 1; return f(n ^ 1) * pad[0]; }"
RUNTIME_BUGS = {
    "a[n] = 1;": "index 5 out of bounds",
    "int *p = new int[n]; p[n] = 2; putchar(p[n]);": "out-of-bounds access",
    "std::vector<int> v(n); v.reserve(9); putchar(v[n]);": "container index",
    'printf("%d", n * 1000000000);': "signed integer overflow",
    'printf("%d", 3 << (8 * n));': "shift exponent 40",
    'printf("%d", 7 / (n - 5));': "division by zero",
    "int& r = table[1][n]; r = 7; putchar(table[2][0]);": "index 5 out of bounds",
    "f(n);": "recursion",
}


def test_diagnosis_locates_runtime_bugs(single_case_judge):
    source = PROGRAM % (
        f"#include <stdlib.h>\nint a[5], table[4][5];\n#include <vector>\n{RECURSION}",
        build_switch(RUNTIME_BUGS),
    )
    for index, (statement, message) in enumerate(RUNTIME_BUGS.items()):
        row = single_case_judge(
            source, "--memory-limit", 32, input_text="5", name="my 풀이.cpp", env={"BUG": str(index)}
        )
        assert_finding(row, source, RECURSION if message == "recursion" else statement, message)


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ('printf("%d", 2LL * n);', "warning: format"),
        ('int sum; for (int i = 0; i < n; i++) sum += i; printf("x%d", sum);', "uninitialized"),
    ],
)
def test_diagnosis_locates_bug_by_warning(statement, message, single_case_judge):
    source = PROGRAM % ("", statement)
    assert_finding(single_case_judge(source, input_text="5", name="my 풀이.cpp"), source, statement, message)


def test_diagnosis_omits_style_warnings(single_case_judge):
    source = PROGRAM % ("", "int unused; unsigned k = 3; putchar(n < k);")
    assert "a.c:" not in single_case_judge(source, name="a.c", env={**os.environ, "CFLAGS": "-Wall -Wextra"})["detail"]


def test_diagnosis_falls_back_to_warnings(single_case_judge):
    """Sanitizers cannot be linked statically."""
    source = PROGRAM % ("int f(int n) { putchar(n); }", 'printf("x%d", f(n));')
    assert "a.c:2: warning:" in single_case_judge(source, name="a.c", env={**os.environ, "CFLAGS": "-static"})["detail"]


@pytest.mark.parametrize("flags", ["-fsanitize=address", "-g -fsanitize=address"])
def test_user_sanitizer_report_is_summarized(flags, single_case_judge):
    source = PROGRAM % ("#include <stdlib.h>", "volatile char *a = malloc(n); a[n] = 2;")
    detail = single_case_judge(source, name="a.c", env={**os.environ, "CFLAGS": flags})["detail"]
    assert detail.count("a.c:6: out-of-bounds access") == 1
    assert len(detail.splitlines()) <= 5
    assert "lines of standard error)" in detail


@pytest.mark.parametrize(("expected_output", "builds"), [("1", 1), ("2", 2)])
def test_diagnosis_builds_once_and_only_on_failure(expected_output, builds, tmp_path):
    write_file(tmp_path / "cc", f'#!/bin/sh\necho "$@" >> "{tmp_path}/builds"\nexec gcc "$@"').chmod(0o755)
    write_files(
        tmp_path,
        {
            "a.c": PROGRAM % ("", "putchar(49);"),
            "1.in": "1",
            "2.in": "1",
            "1.out": expected_output,
            "2.out": expected_output,
        },
    )
    run_judge("a.c", cwd=tmp_path, env={**os.environ, "CC": "./cc"})
    assert (tmp_path / "builds").read_text().count("program.exe") == builds


def test_precheck_warns_of_finding_in_passing_program(tmp_path):
    source = PROGRAM % ("volatile int big = 2000000000;", "big = big * n; putchar(49);")
    write_files(tmp_path, {"a.c": source, "1.in": "1", "1.out": "1", "2.in": "5", "2.out": "1"})
    result = run_judge("precheck", "a.c", cwd=tmp_path)
    assert result.returncode == 0
    assert result.stdout.splitlines()[-3].startswith("a.c:6: signed integer overflow")
    assert result.stdout.endswith("see the warning above.\n")


def test_stress_diagnoses_smallest_failure(tmp_path):
    files = {"gen.py": "import sys; print(sys.argv[2])", "ref.py": "print(int(input()) * 10**9)"}
    write_files(tmp_path, {"a.c": PROGRAM % ("", 'printf("%d", n * 1000000000);'), **files})
    result = run_judge("stress", "a.c", "--generator", "gen.py", "--reference", "ref.py", cwd=tmp_path)
    assert "a.c:6: signed integer overflow: 3 * 1000000000" in result.stdout


def test_precheck_ignores_sanitizer_stack_overflow(tmp_path):
    deep = "int f(int n) { volatile char a[1], b[1]; *a = *b = 0; return n ? f(n - 1) + *a + *b : 49; }"
    write_files(tmp_path, {"a.c": PROGRAM % (deep, "putchar(f(n));"), "1.in": "100000", "1.out": "1"})
    result = run_judge("precheck", "a.c", cwd=tmp_path)
    assert (result.returncode, "Warning" in result.stdout) == (0, False)


def test_diagnosis_locates_stack_overflow_after_sigsegv(tmp_path):
    write_files(tmp_path, {"a.c": PROGRAM % (RECURSION, "putchar(f(n));"), "1.in": "1", "1.out": "1"})
    report = run_judge("precheck", "a.c", cwd=tmp_path).stdout
    assert "SIGSEGV" in report
    assert "recursion" in find_finding_lines("a.c", report)[0][0]


def test_diagnosis_ignores_sanitizer_stack_overflow_after_tle(single_case_judge, monkeypatch):
    monkeypatch.setattr("algospot_kit.languages.sanitizers.DEFAULT_STACK_MB", 16)  # filling 512 MB takes a second
    deep = "int f(int n) { return n ? f(n - 1) : 0; }"  # the optimizer makes a loop of it
    source = PROGRAM % (deep, "for (volatile int i = f(n); ; ) i = 0;")
    row = single_case_judge(source, "--time-limit", 0.01, input_text="2000000000", name="a.c")
    assert (row["verdict"], "stack" in row["detail"]) == ("TLE", False)


@pytest.mark.parametrize(
    ("body", "is_reported"),
    [
        ('int64_t a = 0; if (scanf("%lld", &a)) printf("%lld", a);', False),
        ('char s[9] = ""; if (scanf("%s", &s)) puts("x");', False),
        ('size_t size = n; printf("x%d", size);', False),
        ('int64_t a = 0; if (scanf("%d", &a)) puts("x");', True),
        ('double a = 0; if (scanf("%f", &a)) puts("x");', True),
        ('printf("x%d %d", n);', True),
    ],
)
def test_diagnosis_reports_only_harmful_formats(body, is_reported, tmp_path):
    source = write_file(tmp_path / "a.cpp", PROGRAM % ("#include <stdint.h>", body))
    with Runner() as runner:
        assert bool(find_first_warning(build_solution("a.cpp", source, runner))) == is_reported


def test_diagnosis_resolves_base_names(tmp_path):
    options = 'const char *__asan_default_options() { return "strip_path_prefix=/FENCE/"; }'
    source = PROGRAM % (f"#include <stdlib.h>\n{options}", "char *a = malloc(n); free(a); putchar(*a);")
    write_files(tmp_path, {"a.c": "\n" * 6 + "int other;", "FENCE/a.c": source, "FENCE/1.in": "5", "FENCE/1.out": "11"})
    assert "7 | char *a" in run_judge("FENCE/a.c", cwd=tmp_path).stdout


@pytest.mark.parametrize("encoding", ["cp949", "utf-8", "ascii"])
def test_warning_path_matches_in_any_code_page(encoding, tmp_path):
    source = write_file(tmp_path / "홍길동/똠방 풀이.c", "\nint f() {}")
    warning = f"{source}:2:9: warning: no return [-Wreturn-type]".encode(encoding, "replace")
    program = Program("풀이.c", None, Command([]), sources=(source,), compilation=ExecResult(stderr=warning))
    assert format_finding(find_first_warning(program)) == "풀이.c:2: warning: no return\n    2 | int f() {}"


def test_verdict_is_printed_before_diagnosis(tmp_path):
    script = '#!/bin/sh\ncase "$*" in *sanitize*) cp report seen;; esac\nexec gcc "$@"'
    write_files(tmp_path, {"cc": script, "a.c": PROGRAM % ("", ""), "1.in": "1", "1.out": "1"})
    (tmp_path / "cc").chmod(0o755)
    with open(tmp_path / "report", "w") as report:
        command = [sys.executable, ROOT / "judge.py", "a.c"]
        subprocess.run(command, cwd=tmp_path, stdout=report, env={**os.environ, "CC": "./cc"})
    assert (tmp_path / "seen").read_text().startswith("WA")


@pytest.fixture
def precheck_at_size_9(tmp_path):
    def run(declarations, body, **options):
        files = {"generate.py": "import sys; print(sys.argv[2])", "1.in": "1", "1.out": "1"}
        write_files(tmp_path, {"a.cpp": PROGRAM % (declarations, body + " putchar(49);"), **files})
        return run_judge("precheck", "a.cpp", "--full-size", 9, cwd=tmp_path, **options)

    return run


# The sample has n = 1, and the full-size input has n = 9. Each report is slow, so only one of them has the bug.
OVERRUNS = [
    "if (n == 1) big = one[n];",
    "if (n == 9) { big = big + n; big = five[n]; }",  # after an overflow
    "if (n == 9) { std::vector<int> v(n); v.reserve(99); v[n] = n; if (v.data()[n] == 77) return 1; }",
    "if (n == 9) { std::vector<int> v(n); n = &v[n] - &v[0]; big = five[n]; }",
    'if (n == 1) { std::string s = "a"; if (s[n + 2] == 77) return 1; }',
]
END_ADDRESSES = [f"if (n == {n}) {{ std::vector<int> v(n); n = &v[n] - &v[0]; }}" for n in (1, 9)]


def test_precheck_rejects_overruns_and_only_warns_of_end_address(precheck_at_size_9):
    statements = OVERRUNS + END_ADDRESSES
    declarations = "#include <stdlib.h>\n#include <string>\n#include <vector>\n"
    declarations += "volatile int big = 2147483647; volatile char one[1], five[5];"
    for index, statement in enumerate(statements):
        result = precheck_at_size_9(declarations, build_switch(statements), env={"BUG": str(index)})
        if statement in OVERRUNS:
            assert result.returncode == 1, statement
            assert result.stdout.endswith(f"\nNot ready: out-of-bounds access at a.cpp:{10 + index}.\n")
            assert "five[n]" not in statement or f"a.cpp:{10 + index}: index 9 out of bounds" in result.stdout
        else:
            assert (result.returncode, result.stdout.count("container index")) == (0, 1), statement
            assert "did not check" not in result.stdout


@pytest.mark.parametrize("compiler", ["g++ -static", "g++"], ids=["not built", "does not start"])
def test_precheck_reports_unavailable_sanitizers(compiler, precheck_at_size_9):
    failing_options = 'extern "C" const char *__asan_default_options() { return "include=/no/such/file"; }'
    result = precheck_at_size_9(failing_options, "", env={**os.environ, "CXX": compiler})
    assert (result.returncode, "did not check" in result.stdout) == (0, True)


def test_judge_warning_flags_are_omitted_with_werror(single_case_judge):
    source = PROGRAM % ("", 'int sum; for (int i = 0; i < n; i++) sum = 1; printf("%d", sum * n);')
    assert single_case_judge(source, name="a.c", env={**os.environ, "CFLAGS": "-Werror"})["verdict"] == "AC"


TABLE = "int a[4][5], k;\n"


# Each statement, with the line of its overrun.
REFERENCE_OVERRUNS = {
    "int& r = a[1][n / 2 + 1]; if (r) return 1;": 10,
    "at(n / 2 + 1) = 1;": 3,
    "set(0, a[k++][n / 2 + 1]);": 12,
    "auto& r = s.b[n / 2]; r = 1;": 13,
}


def test_precheck_rejects_overruns_through_references(precheck_at_size_9):
    declarations = TABLE + "int& at(int j) { return a[1][j]; }\n#include <stdlib.h>\n"
    declarations += "void set(int, int& r) { r = 1; } struct { int b[4], c[9]; } s;"
    for index, line in enumerate(REFERENCE_OVERRUNS.values()):
        result = precheck_at_size_9(declarations, build_switch(REFERENCE_OVERRUNS), env={"BUG": str(index)})
        assert result.returncode == 1
        assert result.stdout.endswith(f"\nNot ready: out-of-bounds access at a.cpp:{line}.\n")


def test_bounds_check_accepts_correct_code(precheck_at_size_9):
    """Each index is evaluated once: a second k++ would end the program with a sanitizer finding."""
    declarations = """#include <algorithm>
#include <map>
#include <string>
#include <vector>
using namespace std;
#define AT(i) (a[i][0])
constexpr int sizes[2] = {1, 2}, size_1 = sizes[1];
vector<vector<int>> lists[size_1], more[2];
struct Bits { int low : 3; } bits[2];
void take(int count, int rows[][5]) {}
"""
    body = """int& r = a[k++][k * 0]; a[0][5 * (k - 1)] = r; int& unused = a[3][5]; fill(a[0], a[4], AT(1)); take(1, a);
map<pair<int, int>, int> m; r = m[{1, 2}] + m[make_pair(1, 2)]; vector<bool> seen(2); r = seen[bits[0].low];
int* p = new int[a[0][0] + 1]; p[0] = sizeof(a[0]) + string("[")[0]; r = max(p[0], r); // a[9] = ("""
    result = precheck_at_size_9(TABLE + declarations, body + "\n")
    assert (result.returncode, "Warning" in result.stdout, "did not check" in result.stdout) == (0, False, False)


ROW_OVERRUNS = [
    "std::cin >> a[0][n + 4];",
    'scanf("%d", &a[0][n + 4]);',
    "std::cin >> cube[0][n + 1][n];",
    "lists[0][n + 2].push_back(1);",
    "pairs[0][n + 2] = std::make_pair(1, 1);",
    'words[0][n + 2] = "text";',
    "if (!lists[0][n + 2].empty()) return 1;",
]
ROW_DECLARATIONS = "#include <algorithm>\n#include <iostream>\n#include <stdlib.h>\n#include <vector>\n" + (
    "int a[4][5], cube[2][2][3]; std::vector<int> lists[2][3]; std::pair<int, int> pairs[2][3];"
    " std::string words[2][3];"
)


def test_precheck_rejects_access_one_past_a_row(tmp_path):
    source = PROGRAM.replace('scanf("%%d", &n) != 1', "!(n = 1)") % (
        ROW_DECLARATIONS,
        build_switch(ROW_OVERRUNS) + 'puts("1");',
    )
    write_files(tmp_path, {"a.cpp": source, "1.in": "7", "1.out": "1"})
    for index, statement in enumerate(ROW_OVERRUNS):
        report = run_judge("precheck", "a.cpp", cwd=tmp_path, env={"BUG": str(index)}).stdout
        assert report.endswith(f"Not ready: out-of-bounds access at a.cpp:{11 + index}.\n"), statement


def test_precheck_accepts_end_addresses(precheck_at_size_9):
    body = """int m = n > 1 ? 4 : 1;
std::fill(&a[0][0], &a[m][0], 1);
std::fill(&a[0][0], &a[0][5 * m], 1);
for (int *p = a[0], *end = &(a[0][m + 1]); p != end; p++) *p = 1;
if (scanf("%d", &a[0][0]) < 1) std::fill(&a[0][0], &a[0][m + 1], 1);
std::fill(rows[0].begin(), rows[m].begin(), 1);
struct { int x; } cells[2]; cells[0].x = 0;"""
    result = precheck_at_size_9(f"{ROW_DECLARATIONS}\n#include <array>\nstd::array<int, 2> rows[4];", body)
    assert (result.returncode, "did not check" in result.stdout) == (0, False)


ARRAYS = """#include <stdlib.h>
#define END(x) &x[n + 3][0]
#define AT(i) d[1][i]
int d[4][3], v[5], dp[4][5][6], e[2][3][4][5];
struct { int x; } cells[4];
volatile long sink;
void use(const void *begin, const void *end, int value) { sink = (const char *)end - (const char *)begin + value; }"""
# In each statement, n is 1.
CERTAIN_END_ADDRESSES = [
    "use(dp[0][0], dp[4][0], -1);",
    "use(e[0][0][0], e[n + 1][0][0], -1);",
    "use(dp[n][0], dp[n][n + 4], -1);",
    'if (scanf("%d", v) < 1) use(&dp[0][0][0], &dp[n + 3][0][0], 1);',
    "use(&e[0][0][0][0], (char *)&(e[1][n + 2][0][0]), 1);",
    "/* 끝 주소 */ use(&cells[0].x, &cells[n + 3].x, d[n][n]);",
    "sink = &dp[0][0][0] >\n dp[n + 3][0];",
]
POSSIBLE_END_ADDRESSES = ["use(d, &d[0][12 * n], 0);", "use(d, END(d), 0);", "use(d, &d[n + 3][n - 1], 0);"]
OVERRUNS_BESIDE_ADDRESSES = [
    "use(&v[0], &v[5], 2 * d[1][n + 2]);",
    "use(&d[0][0], &d[n + 3][0], 2 * d[1][n + 3]);",
    "use(&dp[0][0][0], &dp[4][0][0], 2 * dp[1][n + 4][0]);",
    "use(v, &v[2 * d[1][n + 2]], 0);",
    "sink = (n | 2) & d[1][n + 2];",
    "sink = 2 * AT(n + 2);",
    "sink = 2 * dp[n + 3][0][0];",
    'sscanf("7", "%d", &d[0][n + 3]);',
    "*dp[n + 3][0] = 1;",
]


@pytest.mark.parametrize(
    ("name", "prefix"), [("a.cpp", ""), ("a.c", ""), ("a.cpp", "int w[n]; w[0] = 0;")], ids=["C++", "C", "VLA"]
)
def test_precheck_tells_end_addresses_from_accesses(name, prefix, tmp_path):
    def precheck(statements, index):
        source = PROGRAM % (ARRAYS, f'{prefix}{statements}\nputs("1");')
        write_files(tmp_path, {name: source, "1.in": "1", "1.out": "1"})
        return run_judge("precheck", name, "--any-version", cwd=tmp_path, env={"BUG": str(index)})

    result = precheck("\n".join(CERTAIN_END_ADDRESSES + POSSIBLE_END_ADDRESSES), 0)
    warned_lines = [source_line.partition("| ")[2] for _, source_line in find_finding_lines(name, result.stdout)]
    assert (result.returncode, warned_lines) == (0, POSSIBLE_END_ADDRESSES)
    for index, statement in enumerate(OVERRUNS_BESIDE_ADDRESSES):
        report = precheck(build_switch(OVERRUNS_BESIDE_ADDRESSES), index).stdout
        assert report.endswith(f"Not ready: out-of-bounds access at {name}:{13 + index}.\n"), statement


OVERFLOWS = ["big = big + n;", "big = 1 << (4 * n);", "big = -big - 1; big = -big;"]


def test_precheck_rejects_overflow_only_if_no_expected_output_confirms_the_answer(precheck_at_size_9, tmp_path):
    declarations = "#include <stdlib.h>\nvolatile int big = 2147483647;"
    body = f"if (n == 9) {{ {build_switch(OVERFLOWS)} }}"
    for index in range(len(OVERFLOWS)):
        result = precheck_at_size_9(declarations, body, env={"BUG": str(index)})
        assert result.returncode == 1
        assert f"\nNot ready: integer overflow at a.cpp:{8 + index}, " in result.stdout
    write_files(tmp_path, {"problem.ini": "reference = ref.py", "ref.py": "print(1)"})
    result = precheck_at_size_9(declarations, body, env={"BUG": "0"})
    assert (result.returncode, "a.cpp:8: signed integer overflow" in result.stdout) == (0, True)


def test_precheck_only_warns_of_overflow_on_a_sample(precheck_at_size_9):
    result = precheck_at_size_9("volatile int big = 2147483647;", "if (n == 1) big = big + n;")
    assert (result.returncode, "signed integer overflow" in result.stdout) == (0, True)


def test_diagnosis_uses_checks_of_libcxx(single_case_judge):
    source = PROGRAM % ("#include <array>\nstd::array<int, 5> rows[2];", "putchar(rows[0][n] + 50);")
    env = {"CXX": f"{require_tool('clang++-libcxx')} -stdlib=libc++"}
    row = single_case_judge(source, input_text="5", name="my 풀이.cpp", env=env)
    assert_finding(row, source, "putchar(rows", "container index")
