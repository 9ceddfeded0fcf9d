"""Building and running typical programs in each language."""

import os

import pytest
from helpers import (
    get_results,
    linux_only,
    prepend_path,
    require_tool,
    run_judge,
    write_broken_tool,
    write_file,
    write_files,
)

from algospot_kit.languages.java import parse_outline

JAVA_MAIN = "public static void main(String[] args) throws Exception { %s }"


@pytest.fixture
def gcc():
    require_tool("g++")


@pytest.fixture
def jdk():
    require_tool("javac")


def test_native_build_leaves_no_file_beside_source(gcc, single_case_judge, tmp_path):
    c = '#include <math.h>\n#include <stdio.h>\nint main() { double x; scanf("%lf", &x); printf("%.0f", cbrt(x)); }'
    assert single_case_judge(c, name="a b.c")["verdict"] == "AC"
    cpp = '// 풀이\r\n#include <cstdio>\r\nint main() { printf("%d", __cplusplus == 201703 && ONLINE_JUDGE); }'
    assert single_case_judge(cpp.encode("cp949"), name="-a.cpp")["verdict"] == "AC"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["-a.cpp", "a b.c", "사례 directory"]


@pytest.mark.parametrize(("name", "variable"), [("a.c", "CFLAGS"), ("a.cpp", "CXXFLAGS")])
def test_user_flags_override_defaults(name, variable, gcc, single_case_judge):
    source = '#include <stdio.h>\n#ifndef ONLINE_JUDGE\nint main() { printf("%d", ONE); }\n#endif'
    assert (
        single_case_judge(source, name=name, env={**os.environ, variable: "-UONLINE_JUDGE '-DONE=2 - 1'"})["verdict"]
        == "AC"
    )


@pytest.mark.parametrize(
    "code",
    [
        'int size; int main() { printf("%d", ++size); }',
        'struct data { int x; }; int main() { data *p = new data[1]; p->x = 1; printf("%d", p->x); }',
        'int main() throw(int) { bool b = false; printf("%d", ++b); }',
    ],
)
def test_cpp_falls_back_to_older_standard(code, gcc, tmp_path):
    source = "#include <array>\n#include <cstdio>\nusing namespace std; " + code
    write_files(tmp_path, {"a.cpp": source, "1.in": "", "1.out": "1"})
    result = run_judge("a.cpp", cwd=tmp_path)
    assert result.returncode == 0
    assert "using gnu++11" in result.stderr


@pytest.mark.parametrize(
    ("source", "expected_texts"),
    [
        ("int main() { return oops; }", ["error:", "oops"]),
        ("int f(); int main() { return f(); }", ["f()"]),
        ("#include <set>\nstruct E {};\nint main() { std::set<E>().insert(E()); }", ["a.cpp:3", "error:", "const E"]),
    ],
)
def test_compile_error_shows_first_error(source, expected_texts, gcc, single_case_judge):
    row = single_case_judge(source, name="a.cpp")
    assert (row["verdict"], row["seconds"]) == ("CE", None)
    assert all(text in row["detail"] for text in expected_texts)
    assert len(row["detail"].splitlines()) <= 8


@pytest.mark.parametrize(
    ("line", "is_hinted"),
    [
        ('freopen("output.txt", "w", stdout);', True),
        ('// freopen("output.txt", "w", stdout);', False),
        ('#ifndef ONLINE_JUDGE\nfreopen("output.txt", "w", stdout);\n#endif', False),
    ],
)
def test_hint_names_only_compiled_freopen(line, is_hinted, gcc, single_case_judge):
    row = single_case_judge("#include <stdio.h>\nint main() {\n" + line + '\nputs("2"); }', name="a.c")
    assert ("hint: freopen" in row["detail"]) == is_hinted


@linux_only
def test_stack_is_large_and_crash_names_signal(gcc, single_case_judge):
    deep = "int f(int n) { volatile char pad[999]; pad[0] = 0; return n ? f(n - 1) + pad[0] : 1; }"
    source = "#include <stdio.h>\n" + deep + 'int main() { printf("%d", f(100000)); }'
    assert single_case_judge(source, name="a.c")["verdict"] == "AC"
    assert "SIGSEGV" in single_case_judge("int main() { return *(volatile int *) 0; }", name="a.c")["detail"]


def test_java_accepts_any_file_name(jdk, single_case_judge, tmp_path):
    source = "package algospot.fence;\r\n// 울타리 public class Not\r\npublic final class Fence { %s }"
    code = source % (JAVA_MAIN % "System.out.println(new java.util.Scanner(System.in).nextInt());")
    assert single_case_judge(code.encode("cp949"), name="my 풀이.java")["verdict"] == "AC"
    assert len(list(tmp_path.iterdir())) == 2


def test_java_compile_error(jdk, single_case_judge):
    row = single_case_judge("public class Main { " + JAVA_MAIN % "int x = ;" + " }", name="Main.java")
    assert (row["verdict"], "error:" in row["detail"]) == ("CE", True)


@pytest.mark.parametrize(
    ("megabytes", "expected", "detail"),
    [(40, "AC", ""), (70, "MLE", "64 MB of heap"), (0, "RE", "ArithmeticException")],
)
def test_java_verdicts(megabytes, expected, detail, jdk, single_case_judge):
    body = "int size = (System.in.read() - '0') * 10 << 20; System.out.println(new byte[size].length / size);"
    source = "public class Main { " + JAVA_MAIN % body + " }"
    row = single_case_judge(source, "--memory-limit", 64, name="Main.java", input_text=str(megabytes))
    assert row["verdict"] == expected
    assert detail in row["detail"]


def test_python2_runs_with_flag(single_case_judge):
    assert single_case_judge("print raw_input()", "--python", require_tool("python2.7"))["verdict"] == "AC"


def test_python2_source_gets_hint(single_case_judge):
    assert "looks like Python 2" in single_case_judge("print raw_input()")["detail"]
    assert "looks like Python 2" in single_case_judge("#!/usr/bin/env python2\nprint(3 / 2)")["detail"]
    assert "Python 2" not in single_case_judge("print('print it')  # not xrange(2)")["detail"]
    assert "Python 2" not in single_case_judge("xrange = range\nprint(*xrange(2))")["detail"]


def build_java_class(head, printed, more=""):
    return f"{head} {{ {more} {JAVA_MAIN % f'System.out.println({printed});'} }}\n"


def test_java_main_class_is_file_name_or_else_main(jdk, single_case_judge):
    source = "".join(build_java_class(f"class {name}", f'"{name}"') for name in ("A", "Main", "Solver"))
    for name, main_class in ("Solver.java", "Solver"), ("x.java", "Main"):
        assert single_case_judge(source, name=name, expected_output=main_class)["verdict"] == "AC"


def test_java_runs_unusual_main(jdk, single_case_judge):
    source = build_java_class("class A", 1).replace("(String", "(@Deprecated String")
    assert single_case_judge(source, name="x.java")["verdict"] == "AC"


def test_parse_outline_skips_nested_classes_and_strings(tmp_path):
    source = 'class Helper { public static class Inner {} String s = "}"; }\n' + build_java_class("class Solver", 1)
    assert parse_outline(write_file(tmp_path / "a.java", source)) == ("", ["Helper", "Solver"], [], ["Solver"])


@pytest.mark.parametrize(
    "source",
    [
        "class Main { int main; static void main(int x) {} }"
        + build_java_class("class Z", "new Object() { int main = 1; }.main"),
        "class Helper { int one = 1; }\nclass Z { void main() {} }",
    ],
    ids=["classic", "JDK 25"],
)
def test_parse_outline_finds_only_real_main(source, tmp_path):
    assert parse_outline(write_file(tmp_path / "Main.java", source)).main_classes == ["Z"]


def test_java_rejects_two_main_classes(jdk, tmp_path):
    write_files(
        tmp_path, {"x.java": build_java_class("class A", 1) + build_java_class("class B", 1), "1.in": "", "1.out": "1"}
    )
    assert "A and B each have a main method" in run_judge("x.java", cwd=tmp_path).stderr


def test_java_finds_sibling_classes_and_prints_utf8(jdk, single_case_judge, tmp_path):
    write_file(tmp_path / "Helper.java", "package p; // 도우미\nclass Helper { static int one = 1; }".encode("cp949"))
    write_file(tmp_path / "Broken.java", "class Broken { not Java }")
    write_file(tmp_path / "Stack.java", "package p;" + build_java_class("public class Main", 2))  # another problem's
    source = "package p; import java.util.*;" + build_java_class(
        "class Main", '"한" + new Stack<Integer>().push(Helper.one)'
    )
    assert (
        single_case_judge(source, name="Main.java", expected_output="한1", env={**os.environ, "LC_ALL": "C"})["verdict"]
        == "AC"
    )
    assert (
        "a string in the source is not UTF-8" in single_case_judge(source.encode("cp949"), name="Main.java")["detail"]
    )


def test_flag_paths_are_relative_to_current_directory(gcc, single_case_judge, tmp_path):
    write_file(tmp_path / "lib/mine.h", "#include <stdio.h>")
    source, flags = '#include <mine.h>\nint main() { puts("1"); }', {**os.environ, "CFLAGS": "-Ilib"}
    assert single_case_judge(source, name="sub/a.c", env=flags)["verdict"] == "AC"


@pytest.mark.parametrize("command", [[], ["precheck"]])
@pytest.mark.parametrize(("name", "variable", "compiler"), [("a.c", "CC", "gcc"), ("a.cpp", "CXX", "g++")])
def test_compiler_variable_is_used(name, variable, compiler, command, gcc, tmp_path):
    write_files(tmp_path, {name: "#include <stdio.h>\nint main(void) { putchar(ONE); }", "1.in": "", "1.out": "1"})
    assert run_judge(*command, name, cwd=tmp_path, env={**os.environ, variable: f"{compiler} -DONE=49"}).returncode == 0


def test_missing_gcc_header_gets_hint(gcc, single_case_judge):
    row = single_case_judge("#include <bits/stdc++.h>", name="a.cpp", env={**os.environ, "CXXFLAGS": "-nostdinc"})
    assert (row["verdict"], "install GCC" in row["detail"]) == ("CE", True)


@linux_only
@pytest.mark.parametrize(
    ("tool", "name"), [("python2", "a.py"), ("g++", "a.cpp"), ("javac", "A.java"), ("java", "A.java")]
)
def test_broken_tool_is_setup_error(tool, name, tmp_path):
    if name == "A.java":
        require_tool("javac")
    write_broken_tool(tmp_path / "bin", tool)
    write_files(tmp_path, {name: build_java_class("class A", 1), "1.in": "", "1.out": "1"})
    result = run_judge(name, "--python", "python2", cwd=tmp_path, env=prepend_path(tmp_path / "bin"))
    assert (result.returncode, result.stdout) == (2, "")
    assert f"bin/{tool} does not work" in result.stderr


C_MAIN = '#include <stdio.h>\nint main() {\n%s\nputs("1"); }'


def test_overwritten_expected_output_is_backed_up(gcc, tmp_path):
    source = f'#define OUT "{(tmp_path / "한 1.out").as_posix()}"\n' + C_MAIN % 'freopen(OUT, "wt", stdout);'
    write_files(tmp_path, {"a.c": source, "한 1.in": "", "한 1.out": "kept"})
    assert run_judge("a.c", cwd=tmp_path).returncode == 1
    assert (tmp_path / "한 1.out.before").read_text() == "kept"


def test_classpath_is_used_and_not_cached(jdk, tmp_path):
    """javac needs Lib from the classpath, and the program needs a resource from it."""
    source = build_java_class("class Main", 'Main.class.getResource("Lib.java") == null ? 0 : Lib.ONE')
    write_files(tmp_path, {"Main.java": source, "1.in": "", "1.out": "1"})
    env = {"CLASSPATH": os.pathsep.join([".", "my lib"])}
    for value, status in (1, 0), (2, 1):
        write_file(tmp_path / "my lib/Lib.java", f"public class Lib {{ public static final int ONE = {value}; }}")
        assert run_judge("Main.java", cwd=tmp_path, env=env).returncode == status
    assert "does not compile" in run_judge("precheck", "Main.java", "--any-version", cwd=tmp_path, env=env).stdout


@pytest.mark.parametrize(
    "line",
    [
        '#ifndef ONLINE_JUDGE\nfreopen("/o.txt", "w", stdout);\n#endif',
        'fopen("/dev/null", "w");',
        'fopen("/i.txt", "r");',
        'if (fopen("D:/ps/in.txt", "r")) freopen("D:/ps/out.txt", "w", stdout);',
    ],
)
def test_harmless_open_call_is_accepted(line, gcc, tmp_path):
    write_files(tmp_path, {"a.c": C_MAIN % line, "1.in": "", "1.out": "1"})
    assert get_results("a.c", cwd=tmp_path)[0]["verdict"] == "AC"
