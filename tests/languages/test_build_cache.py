"""The build cache saves builds, and changes no verdict."""

import os
import platform
import re
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from helpers import ROOT, linux_only, prepend_path, require_tool, run_judge, run_judge_process, write_file, write_files

from algospot_kit.languages import build_cache
from algospot_kit.languages.preamble import extract_preamble

pytestmark = linux_only
GUARDED = "#pragma once\nconst int ONE = %d;\n"
# A small stand-in for the real header keeps these tests quick.
LIBRARY = {"system/bits/stdc++.h": "#include <stdio.h>\n#include <one.h>\n", "system/one.h": GUARDED % 1}
FLAGS = "-nostdinc++ -Imine -idirafter system"
NO_SANITIZERS = 'case "$*" in *sanitize*) exit 1;; esac'  # the diagnosis is slow
MAIN = 'int main() { printf("%d", ONE); }\n'
SOURCE = "#include <bits/stdc++.h>\n" + MAIN


class BuildWorkspace:
    """A directory with one case, its own cache, and a compiler that logs its calls."""

    def __init__(self, directory):
        self.directory = directory
        self.edits = 0
        self.cache = directory / "cache/algospot-kit"
        write_files(directory, {"1.in": "", "1.out": "1", "a.cpp": SOURCE, "mine/empty": "", **LIBRARY})
        self.write_compiler()

    def write_compiler(self, before=NO_SANITIZERS, flags=""):
        """Write a wrapper for gcc, which compiles C++ too and links faster than g++."""
        script = f'#!/bin/sh\necho "$@" >> log\n{before}\nexec {require_tool("gcc")} {flags} "$@"'
        write_file(self.directory / "cxx", script).chmod(0o755)

    def run_judge(self, *arguments, flags=FLAGS, **variables):
        """Return the verdict, and the number of programs that were compiled."""
        log = write_file(self.directory / "log", "")
        variables = {"CXX": "./cxx", "CXXFLAGS": flags, "XDG_CACHE_HOME": str(self.cache.parent), **variables}
        self.result = run_judge(*(arguments or ["a.cpp"]), cwd=self.directory, env={**os.environ, **variables})
        builds = [line for line in log.read_text().splitlines() if "program.exe" in line and "sanitize" not in line]
        self.used_header = any("precompiled.h" in line for line in builds)
        return self.result.stdout[:2], len(builds)

    def judge_edit(self, source=SOURCE, **options):
        """Judge a source that is not in the cache."""
        self.edits += 1
        write_file(self.directory / "a.cpp", f"{source}// edit {self.edits}\n")
        return self.run_judge(**options)

    def list_headers(self):
        return list(self.cache.rglob("*.gch"))


@pytest.fixture
def workspace(tmp_path):
    return BuildWorkspace(tmp_path)


def test_cache_skips_unchanged_program(workspace):
    assert workspace.run_judge() == ("AC", 1)
    os.utime(workspace.directory / "a.cpp", (1, 1))
    assert workspace.run_judge() == ("AC", 0)


def test_cache_serves_helpers_and_precheck(workspace):
    source = "#include <stdio.h>\nint main() { puts(%s); }"
    write_files(workspace.directory, {"a.cpp": source % '"1"', "b.cpp": source % '"1"', "yes.cpp": source % '"YES"'})
    helpers = ["--generator", "b.cpp", "--reference", "b.cpp", "--checker", "yes.cpp"]
    for arguments in ["stress", "a.cpp", "--rounds", 1, *helpers], ["precheck", "a.cpp"]:
        assert workspace.run_judge(*arguments)[1] > 0
        assert (workspace.run_judge(*arguments)[1], workspace.result.returncode) == (0, 0)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.cpp", SOURCE.replace("ONE)", "2+0)")),
        ("system/one.h", GUARDED % 2),
        ("mine/one.h", "const int ONE = 2;\n"),
        ("mine/bits/stdc++.h", "#include <stdio.h>\nconst int ONE = 2;\n"),
    ],
)
@pytest.mark.parametrize("is_precompiled", [False, True])
def test_cache_detects_changed_or_shadowed_header(name, text, is_precompiled, workspace):
    times = (workspace.directory / "system/one.h").stat()
    if not is_precompiled:
        workspace.write_compiler('case "$*" in *sanitize*|*c++-header*) exit 1;; esac')
    assert (workspace.run_judge()[0], workspace.used_header) == ("AC", is_precompiled)
    os.utime(write_file(workspace.directory / name, text), ns=(times.st_atime_ns, times.st_mtime_ns))
    assert (workspace.run_judge()[0], "gnu++11" in workspace.result.stderr) == ("WA", False)


def test_cache_key_covers_flags_and_compiler(workspace):
    write_file(workspace.directory / "a.cpp", '#include <stdio.h>\nint main() { printf("%d", char(200) < 0); }')
    assert workspace.run_judge(flags="-fsigned-char")[0] == "AC"
    assert workspace.run_judge(flags="-funsigned-char")[0] == "WA"
    workspace.write_compiler(flags="$(cat version)")  # the same command, with another compiler behind it
    for flag, verdict in ("-fsigned-char", "AC"), ("-funsigned-char", "WA"):
        write_file(workspace.directory / "version", flag)
        assert workspace.run_judge(flags="")[0] == verdict


@pytest.mark.parametrize("flags", ["one.o", "-L. -l:one.o"])
def test_cache_skips_program_with_linker_input(flags, workspace):
    write_file(workspace.directory / "a.cpp", "#include <stdio.h>\nextern int ONE;\n" + MAIN)
    for value, verdict in (1, "AC"), (2, "WA"):
        write_file(workspace.directory / "one.cpp", f"int ONE = {value};")
        subprocess.run([require_tool("g++"), "-fPIC", "-c", "one.cpp"], cwd=workspace.directory, check=True)
        assert workspace.run_judge(flags=flags)[0] == verdict


def test_cache_skips_source_edited_during_build(workspace):
    write_file(workspace.directory / "edited", SOURCE.replace("ONE)", "2)"))
    workspace.write_compiler('case "$*" in *program.exe*) [ -f edited ] && mv edited a.cpp;; esac')
    assert workspace.run_judge()[0] == "WA"
    write_file(workspace.directory / "a.cpp", SOURCE)
    assert workspace.run_judge()[0] == "AC"


def test_cache_detects_include_path_variable(workspace):
    write_file(workspace.directory / "other/one.h", "const int ONE = 2;")
    assert workspace.run_judge()[0] == "AC"
    assert workspace.run_judge(CPATH="other")[0] == "WA"


def test_user_gch_is_ignored(workspace):
    write_files(
        workspace.directory, {"a.cpp": '#include "mine.h"\n#include <stdio.h>\n' + MAIN, "mine.h": "const int ONE = 1;"}
    )
    subprocess.run(
        [require_tool("g++"), "-O2", "-std=gnu++17", "-x", "c++-header", "mine.h"], cwd=workspace.directory, check=True
    )
    assert workspace.run_judge()[0] == "AC"
    write_file(workspace.directory / "mine.h", "const int ONE = 2;")
    assert workspace.run_judge()[0] == "WA"


@pytest.mark.parametrize(
    ("source", "preamble"),
    [
        (
            "\ufeff/* 풀이\r\n*/ #define A 1 // x\r\n#pragma warning(disable:1)\r\n#include<set>\r\n#define B",
            "#define A 1\n#pragma warning(disable:1)\n#include<set>\n",
        ),
        ('#pragma GCC optimize("O3")\n#include "bits/stdc++.h"\n', None),
        ("#include <cstdio>\n#include <complex>\n", None),
        ("#include <set>\nusing namespace std;\n#include <map>\n", "#include <set>\n"),
        ('#include <set>\n#include "mine.h"\n#include <map>\n', "#include <set>\n"),
        ("#include <set>\n// a path\\\n#include <map>\n", "#include <set>\n"),
        ('#include <set>\n#define A "한"\n#include <map>\n', "#include <set>\n"),
        ("#if 0\n#include <set>\n#endif\n", ""),
        ("#pragma pack(push, 1)\n#include <set>\n", ""),
        ("// what??/\n#include <set>\n", ""),
        ("#include <cstdio>\n#include <stdlib.h>\n#include <cstring>\n#include <sys/time.h>\n", ""),
        ("#include <cstdio>\n#include <cmath>\n", None),
        ("#include <math.h>\n", None),
    ],
)
def test_extract_preamble(source, preamble, tmp_path):
    write_file(tmp_path / "mine.h", "")
    assert extract_preamble(write_file(tmp_path / "a.cpp", source)) == (source if preamble is None else preamble)


def test_preamble_is_precompiled_once(workspace):
    assert (workspace.judge_edit(), workspace.result.stderr.count("precompiling")) == (("AC", 1), 1)
    assert (workspace.judge_edit("// another file\n" + SOURCE), workspace.used_header) == (("AC", 1), True)
    assert ("precompiling" in workspace.result.stderr, len(workspace.list_headers()), workspace.run_judge()) == (
        False,
        1,
        ("AC", 0),
    )


def test_other_flags_and_evicted_headers_wait_for_reuse(workspace):
    workspace.judge_edit(SOURCE.replace("ONE", "oops"))
    workspace.run_judge()
    assert len(workspace.list_headers()) == 1
    workspace.judge_edit(SOURCE.replace("ONE", "oops"))
    assert len(workspace.list_headers()) == 2
    for header in workspace.list_headers():
        shutil.rmtree(header.parent)
    assert [(workspace.judge_edit(), len(workspace.list_headers())) for _ in range(2)] == [
        (("AC", 1), 0),
        (("AC", 1), 1),
    ]


def test_precompiled_header_hides_no_missing_include(workspace):
    source = "#include <cassert>\n#include <cstdio>\n#include <utility>\nint main() { assert(puts(%s)); }"
    assert workspace.judge_edit(source % '"1"', flags="-Winvalid-pch -Werror")[0] == "AC"
    assert workspace.used_header
    assert (
        workspace.judge_edit(source.replace("#include <cassert>\n", "") % '"1"', flags="-Winvalid-pch -Werror")[0]
        == "CE"
    )


def test_compiler_loads_precompiled_header(workspace):
    """GCC then does not read its text, so emptying that changes nothing."""
    workspace.run_judge()
    (header,) = workspace.list_headers()
    source = write_file(workspace.directory / "b.cpp", MAIN)
    is_clang = b"clang" in subprocess.check_output([require_tool("g++"), "--version"])
    if not is_clang:  # Clang checks the text, and refuses a header that it cannot use
        header.with_suffix("").write_text("")
    flags = ["-std=gnu++17", "-O2", "-DONLINE_JUDGE", *FLAGS.split(), "-include", header.with_suffix("")]
    assert (
        subprocess.run([require_tool("g++"), *flags, "-fsyntax-only", source], cwd=workspace.directory).returncode == 0
    )


@pytest.mark.parametrize(
    "source",
    [
        "#include <assert.h>\n#define NDEBUG\n#include <bits/stdc++.h>\nint main() { assert(putchar(49)); }",
        "#define ONE 2\n#include <bits/undefines.h>\n#include <bits/stdc++.h>\n" + MAIN,
        "#include <bits/unguarded.h>\n#include <bits/stdc++.h>\n" + MAIN,
    ],
    ids=["NDEBUG", "a macro that a header removes", "a header with no guard"],
)
def test_non_idempotent_preamble_is_not_precompiled(source, workspace):
    write_file(workspace.directory / "system/bits/undefines.h", "#pragma once\n#undef ONE\n")
    write_file(workspace.directory / "system/bits/unguarded.h", "int once;\n")
    assert [workspace.judge_edit(source), workspace.judge_edit(source), workspace.list_headers()] == [
        ("AC", 1),
        ("AC", 1),
        [],
    ]
    assert "precompiling" not in workspace.result.stderr


def test_forced_include_disables_precompiling(workspace):
    write_files(
        workspace.directory / "system", {"first.h": "#define A 1\n", "bits/needs.h": "#pragma once\nint ONE = A;\n"}
    )
    source = "#include <stdio.h>\n#include <bits/needs.h>\n" + MAIN
    assert (workspace.judge_edit(source, flags=FLAGS + " -include first.h")[0], workspace.list_headers()) == ("AC", [])


def test_one_preamble_needs_at_most_three_headers(workspace):
    workspace.write_compiler(before="")
    busy = "#include <time.h>\nint main() { while (clock() < 60000); }"
    for _ in range(2):
        for rest in "int main() { return oops; }", "int main() {}", "int two;\n" + busy:
            workspace.judge_edit("#include <bits/stdc++.h>\n" + rest)
        workspace.run_judge("precheck", "a.cpp", CXX=f"./cxx {FLAGS}")
    assert 2 <= len(workspace.list_headers()) <= 3


def test_compiler_gets_relative_path(workspace):
    write_file(
        workspace.directory / "a.cpp", '#include <stdio.h>\nint main() { printf("%d", int(sizeof __FILE__) - 5); }'
    )
    assert workspace.run_judge()[0] == "AC"


def test_syntax_error_is_compiled_once_and_names_standard(workspace):
    assert workspace.judge_edit(SOURCE.replace(");", ")")) == ("CE", 1)
    assert re.search(r"compiled as gnu\+\+17.*CXXFLAGS=-std=", workspace.result.stdout)
    assert "hint" not in workspace.result.stdout
    write_file(workspace.directory / "a.cpp", "int main() { return oops; }")
    assert workspace.run_judge(flags="-std=c++14") == ("CE", 1)
    assert "compiled as c++14" in workspace.result.stdout


@pytest.mark.parametrize(
    ("pattern", "damage"), [("*", lambda data: data[: len(data) // 2]), ("*.gch", lambda data: b"x" * len(data))]
)
def test_corrupt_cache_is_rebuilt(pattern, damage, workspace):
    workspace.run_judge()
    for path in filter(os.path.isfile, list(workspace.cache.rglob(pattern))):
        path.write_bytes(damage(path.read_bytes()))
    assert [workspace.judge_edit()[0] for _ in range(3)] == ["AC"] * 3
    assert workspace.used_header


@pytest.mark.parametrize("call", ["c++-header", "precompiled.h*trial.exe", "precompiled.h*program.exe", "gold"])
def test_build_survives_compiler_failure_on_header(call, workspace):
    workspace.write_compiler(f'case "$*" in *{call}*) exit 1;; esac')
    assert [workspace.judge_edit()[0], workspace.judge_edit()[0]] == ["AC"] * 2
    assert "precompiling" not in workspace.result.stderr


def test_error_from_corrupt_header_is_not_ce(workspace):
    workspace.write_compiler(
        'case "$*" in *precompiled.h*program.exe*) [ -f fake_error ] && cat fake_error >&2 && exit 1;; esac'
    )
    workspace.run_judge()
    with workspace.list_headers()[0].open("ab") as header:
        header.write(b"damage")
    write_file(workspace.directory / "fake_error", "a.cpp:1:1: error: nonsense")
    assert (workspace.judge_edit(), "gnu++11" in workspace.result.stderr) == (("AC", 2), False)


def test_build_works_with_unwritable_cache(workspace):
    write_file(workspace.cache.parent, "a file, which blocks the write even for root")
    assert [workspace.run_judge(), workspace.run_judge()] == [("AC", 1)] * 2


def test_judges_precompile_concurrently(workspace):
    environment = {**os.environ, "CXXFLAGS": FLAGS, "XDG_CACHE_HOME": str(workspace.cache.parent)}
    with ThreadPoolExecutor(4) as pool:
        runs = pool.map(lambda _: run_judge_process("a.cpp", cwd=workspace.directory, env=environment), range(4))
    assert [result.returncode for result in runs] == [0] * 4


@pytest.mark.parametrize(("limit", "value"), [("MAX_BYTES", 3500), ("MAX_ENTRY_COUNT", 3)])
def test_cache_evicts_least_recently_used(limit, value, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(build_cache, limit, value)
    write_file(build_cache.get_cache_directory() / "a/large", bytes(1000))
    for key in "bc":
        build_cache.write_entry(key, bytes(1000))
    for timestamp, key in enumerate("bac"):
        os.utime(build_cache.get_cache_directory() / key, (timestamp, timestamp))
    assert build_cache.read_entry("b") == bytes(1000)
    build_cache.write_entry("d", bytes(1000))
    assert sorted(os.listdir(build_cache.get_cache_directory())) == ["b", "c", "d"]


def test_java_cache_detects_changed_source_or_compiler(tmp_path):
    """The stub javac writes the value in One.java to a class file, and the stub java prints that file."""
    javac = f"""#!/bin/sh
case "$*" in *version) exec cat "{tmp_path}/version";; esac
echo "$@" >> "{tmp_path}/log"
tr -cd 0-9 < One.java > Main.class
"""
    write_file(tmp_path / "bin/javac", javac).chmod(0o755)
    write_file(tmp_path / "bin/java", '#!/bin/sh\nwhile [ "$1" != -cp ]; do shift; done\ncat "$2/Main.class"').chmod(
        0o755
    )
    main = "class Main { public static void main(String[] a) { System.out.println(One.value); } }"
    write_files(tmp_path, {"Main.java": main, "1.in": "", "1.out": "1"})
    for value, version, builds in (1, "old", 1), (1, "old", 1), (2, "old", 2), (2, "new", 3):
        write_files(tmp_path, {"One.java": f"class One {{ static int value = {value}; }}", "version": version})
        assert run_judge("Main.java", cwd=tmp_path, env=prepend_path(tmp_path / "bin")).returncode == value - 1
        assert (tmp_path / "log").read_text().count("Main.java") == builds


@pytest.mark.parametrize("pragma", ['optimize("Ofast")', 'target("avx2")'])
def test_precompiled_header_changes_no_macro(pragma, workspace):
    if "target" in pragma and platform.machine() != "x86_64":
        pytest.skip("the target is for x86")
    source = f"#pragma GCC {pragma}\n#include <utility>\n#include <cstdio>\nint main() {{\n"
    source += '#if defined __AVX2__ || defined __FAST_MATH__ || __FINITE_MATH_ONLY__\nputs("set");\n#endif\n}\n'
    plain_build = [require_tool("g++"), "-O2", "-x", "c++", "-", "-o", workspace.directory / "plain"]
    subprocess.run(plain_build, input=source, text=True, check=True)
    write_file(workspace.directory / "1.out", subprocess.check_output([workspace.directory / "plain"]))
    assert (workspace.judge_edit(source, flags="")[0], workspace.used_header) == ("AC", True)


@pytest.mark.parametrize("step", ["program.exe", "c++-header"])
def test_interrupted_compile_leaves_no_file(step, workspace):
    """The compiler creates a temporary file, as GCC does, and then hangs."""
    workspace.write_compiler(f'case "$*" in *{step}*) mktemp; touch started; sleep 60;; esac')
    temporary = workspace.directory / "temporary"
    temporary.mkdir()
    env = {"CXX": "./cxx", "CXXFLAGS": FLAGS, "XDG_CACHE_HOME": str(workspace.cache.parent), "TMPDIR": str(temporary)}
    with subprocess.Popen(
        [sys.executable, ROOT / "judge.py", "a.cpp"], cwd=workspace.directory, env=os.environ | env
    ) as process:
        while not (workspace.directory / "started").exists() and process.poll() is None:
            time.sleep(0.01)
        process.terminate()
    assert (process.returncode, list(temporary.iterdir())) == (130, [])
    assert len(list(workspace.cache.rglob("precompiled.h"))) == (step == "program.exe")
