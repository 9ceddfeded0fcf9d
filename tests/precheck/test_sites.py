"""Each site's compiler flags and language versions."""

import json
from pathlib import Path

import pytest
from helpers import prepend_path, require_tool, run_judge, write_files

C_SOURCE = '#include <stdio.h>\nint main(void) {\n%s\nputs("1"); return 0; }'
GUARDED_FREOPEN = '#ifndef ONLINE_JUDGE\nfreopen("out.txt", "w", stdout);\n#endif'
UVA = "submit = https://onlinejudge.org/"
JDK25_MAINS = ["void main()", "static void main(String[] a)", "public void main(String[] a)"]


def run_precheck(directory, name, source, ini="", **options):
    write_files(directory, {name: source, "1.in": "1", "1.out": "1", "problem.ini": ini})
    return run_judge("precheck", name, cwd=directory, **options)


@pytest.mark.parametrize(
    ("name", "code", "algospot_status", "uva_status"),
    [
        ("a.cpp", "int n = getchar(); int a[n]; a[0] = 1;", 1, 0),
        ("a.cpp", GUARDED_FREOPEN, 1, 0),
        ("a.c", "for (int i = 0; i < 1; i++);", 0, 1),
        ("a.c", "// a comment", 0, 1),
    ],
    ids=["variable-length array", "ONLINE_JUDGE", "C99", "line comment"],
)
def test_uva_and_algospot_have_their_own_flags(name, code, algospot_status, uva_status, tmp_path):
    require_tool("g++")
    statuses = [run_precheck(tmp_path, name, C_SOURCE % code, ini).returncode for ini in ("", UVA)]
    assert statuses == [algospot_status, uva_status]


@pytest.mark.parametrize(("code", "has_warning"), [(GUARDED_FREOPEN, True), ("#ifndef ONLINE_JUDGE\n#endif", False)])
def test_unknown_site_warns_of_dependence_on_online_judge(code, has_warning, tmp_path):
    require_tool("gcc")
    result = run_precheck(tmp_path, "a.c", C_SOURCE % code, "any-version = yes")
    assert (result.returncode, "only with ONLINE_JUDGE" in result.stdout) == (0, has_warning)


@pytest.mark.parametrize("main", JDK25_MAINS)
def test_java8_rejects_main_that_only_jdk25_launches(main, tmp_path):
    require_tool("javac")
    result = run_precheck(tmp_path, "Main.java", f"public class Main {{ {main} {{ System.out.println(1); }} }}")
    assert (result.returncode, "Java 8 needs public static void main" in result.stdout) == (1, True)


def test_judge_runs_compact_source_file(tmp_path):
    source = "class Helper { int one = 1; }\nvoid main() { System.out.println(new Helper().one); }"
    write_files(tmp_path, {"a.java": source, "1.in": "", "1.out": "1"})
    assert run_judge("a.java", cwd=tmp_path, env=prepend_path(Path(require_tool("javac25")).parent)).returncode == 0


@pytest.mark.parametrize(("name", "language"), [("a.c", "ANSI C"), ("a.cpp", "C++11")])
def test_uva_has_its_own_names_for_languages(name, language, tmp_path):
    require_tool("g++")
    assert f"Language to choose: {language}\n" in run_precheck(tmp_path, name, C_SOURCE % "", UVA).stdout


@pytest.mark.parametrize(
    ("url", "status"),
    [
        ("https://codeforces.com/contest/1/problem/A?from=algospot.com", 0),
        ("https://www.algospot.com/judge/problem/read/LAN", 1),
        ("https://onlinejudge.org/index.php", 1),
        ("/home/a.py", 1),
    ],
)
def test_cph_url_chooses_the_site(url, status, tmp_path):
    problem = json.dumps({"url": url, "tests": [{"input": "1", "output": "1"}]})
    write_files(tmp_path, {"a.py": 'print(f"{1}")', f".cph/.a.py_{'0' * 32}.prob": problem})
    assert run_judge("precheck", "a.py", cwd=tmp_path).returncode == status


@pytest.mark.parametrize(
    ("ini", "status"),
    [
        ("submit = https://codeforces.com/contest/1/submit", 0),
        ("submit = atcoder.jp/contests/abc100/submit", 0),
        ("submit = https://codeforces.com/contest/1/submit\nany-version = no", 1),
        ("submit = algospot.com/judge/problem/submit/LAN", 1),
        (UVA, 1),
    ],
)
def test_submit_chooses_the_site(ini, status, tmp_path):
    assert run_precheck(tmp_path, "a.py", 'print(f"{1}")', ini).returncode == status
