"""Java under the user's environment: CLASSPATH, the locale, and options for the JVM."""

import subprocess
from pathlib import Path

import pytest
from helpers import linux_only, prepend_path, require_tool, run_judge, write_file, write_files

MAIN = "public class Main { %s public static void main(String[] a) { System.out.println(%s); } }"


@pytest.fixture(params=["javac", "javac25"])
def judge_java(request, tmp_path):
    path = prepend_path(Path(require_tool(request.param)).parent)["PATH"]

    def run(expression, *command, members="", **env):
        # The comment keeps the classes of another test out of the build cache.
        source = f"{MAIN % (members, expression)} // {tmp_path.name}"
        write_files(tmp_path, {"Main.java": source, "1.in": "", "1.out": "1"})
        return run_judge(*command, "Main.java", cwd=tmp_path, env={"PATH": path, **env})

    return run


@pytest.mark.parametrize("classpath", ["lib/*", "라이브러리/util.jar"])
def test_classpath_takes_wildcards_and_korean_paths(classpath, judge_java, tmp_path):
    javac = Path(require_tool("javac")).resolve()
    write_file(tmp_path / "source/Util.java", "public class Util { public static int getOne() { return 1; } }")
    subprocess.run([javac, "Util.java"], cwd=tmp_path / "source", check=True)
    subprocess.run([javac.with_stem("jar"), "cf", "util.jar", "Util.class"], cwd=tmp_path / "source", check=True)
    write_file((tmp_path / classpath).with_name("util.jar"), (tmp_path / "source/util.jar").read_bytes())
    assert judge_java("Util.getOne()", CLASSPATH=classpath).returncode == 0


@linux_only
@pytest.mark.parametrize("command", [[], ["precheck"]])
def test_class_may_have_a_korean_name_in_any_locale(command, judge_java):
    assert judge_java("new 간선().w", *command, members="static class 간선 { int w = 1; }", LC_ALL="C").returncode == 0


@pytest.mark.parametrize("variable", ["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"])
def test_user_may_choose_the_garbage_collector(variable, judge_java):
    assert judge_java("1", **{variable: "-XX:+UseG1GC"}).returncode == 0


def test_options_of_the_java_launcher_do_not_reach_javac(judge_java):
    report = judge_java("x", JDK_JAVA_OPTIONS="-Xss8m").stdout
    assert ("cannot find symbol" in report, "JDK_JAVA_OPTIONS" in report) == (True, False)


@pytest.mark.parametrize(
    ("options", "message"),
    [("-XX:+UseG1GC -XX:+UseParallelGC", "Multiple garbage collectors"), ("-Xms300m", "Initial heap size")],
    ids=["javac", "java"],
)
def test_jvm_that_does_not_start_is_no_verdict(options, message, judge_java):
    result = judge_java("1", JAVA_TOOL_OPTIONS=options)
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr


def test_conflict_with_the_heap_size_names_the_memory_limit(judge_java):
    error = judge_java("1", JAVA_TOOL_OPTIONS="-Xms300m").stderr
    assert ("-Xmx256m" in error, "--memory-limit" in error, "does not work" in error) == (True, True, False)
    assert judge_java("1", "--memory-limit", 300, JAVA_TOOL_OPTIONS="-Xms300m").returncode == 0


def test_java_that_does_not_start_alone_is_not_blamed_on_the_memory_limit(judge_java):
    error = judge_java("1", JDK_JAVA_OPTIONS="-XX:+NoSuchOption").stderr
    assert ("does not work" in error, "--memory-limit" in error) == (True, False)


@pytest.mark.parametrize("expression", ["util.Library.getOne()", "Library.getOne()"])
def test_precheck_says_that_it_ignores_classpath(expression, judge_java):
    assert "precheck ignores CLASSPATH" in judge_java(expression, "precheck", CLASSPATH="lib/*").stdout
    assert "CLASSPATH" not in judge_java(expression, "precheck").stdout
