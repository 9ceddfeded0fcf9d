"""Matching inputs with expected outputs, and selecting a file's cases."""

import json
import os
import re
from pathlib import Path

import pytest
from helpers import ROOT, get_results, linux_only, run_judge, write_file, write_files

from algospot_kit.errors import SetupError
from algospot_kit.problems import test_files

ECHO = "print(input())"


@pytest.mark.parametrize(
    "pairs",
    [
        {"1.in": "1.out", "2.in": "2.ans", "3.IN": "3.OUT"},
        {"input.txt": "output.txt"},
        {"in1.txt": "ans1.txt", "in10.txt": "out10.txt"},
        {"in/t1": "out/t1"},
        {"input/input0.txt": "output/output0.txt"},
        {"input/1.in": "input/1.out"},
        {"sampleInput.txt": "sampleOutput.txt"},
        {"main.in": "main.out", "line_in.txt": "line_out.txt"},
        {"fan-in.in": "fan-in.out", "fan-out.in": "fan-out.out"},
        {"a.in": "a.out", "A.in": "A.out"},
        {"input/a.txt": "output/a.txt", "input/A.txt": "output/A.txt"},
        {"in/fan-in.in": "out/fan-in.out", "in/fan-out.in": "out/fan-out.out"},
        {"input_a.in": "output_a.out", "input_A.in": "output_A.out", "input.TXT": "output.txt"},
        {"in1.txt": "out1.txt", "input1.txt": "out1.txt"},
        {"input1.in": "output1.out", "Input.txt": "output.txt"},
        {"1.in": "1.answer", "2.in": "2.expected", "expected.in": "expected.out"},
        {"input.txt": "expected_output.txt", "input2.txt": "answer2.txt", "input/3": "expected/3"},
    ],
    ids=lambda pairs: next(iter(pairs)),
)
def test_match_test_files_pairs_names(pairs):
    assert test_files.match_test_files({*pairs, *pairs.values()}) == (
        {input_text: [output] for input_text, output in pairs.items()},
        [],
    )


@pytest.mark.parametrize(
    ("input_text", "output"), [("2.in.txt", "2.out"), ("a/1.in", "b/1.out"), ("in1.txt", "out2.txt")]
)
def test_match_test_files_leaves_unrelated_names(input_text, output):
    assert test_files.match_test_files([input_text, output]) == ({input_text: []}, [output])


def test_list_test_files_skips_other_files(tmp_path):
    others = ["input.py", "main.txt", "out/Main.class", ".git/1.in", "venv/MANIFEST.in", "1.in.bak", "inside.txt"]
    write_files(tmp_path, dict.fromkeys(["a/b/1.in", *others], ""))
    assert test_files.list_test_files(tmp_path) == ["a/b/1.in"]


def test_list_test_files_rejects_large_tree(tmp_path, monkeypatch):
    write_files(tmp_path, dict.fromkeys(["a/1", "a/2", "a/3"], ""))
    monkeypatch.setattr(test_files, "MAX_ENTRY_COUNT", 3)
    with pytest.raises(SetupError, match="over 3 files"):
        test_files.list_test_files(tmp_path)


@linux_only
def test_list_test_files_follows_links_without_cycles(tmp_path):
    write_file(tmp_path / "elsewhere/1.in", "")
    (tmp_path / "cases").mkdir()
    (tmp_path / "cases/linked").symlink_to(tmp_path / "elsewhere")
    (tmp_path / "elsewhere/back").symlink_to(tmp_path / "cases")
    assert test_files.list_test_files(tmp_path / "cases") == ["linked/1.in"]


def test_subdirectories_are_judged(tmp_path):
    write_files(
        tmp_path, {"a.py": ECHO, "d/1.in": "1", "d/1.ans": "1", "d/secret/g/1.in": "1", "d/secret/g/1.ans": "2"}
    )
    rows = get_results("a.py", "--cases", "d", cwd=tmp_path)
    assert {row["case"]: row["verdict"] for row in rows} == {"1": "AC", "secret/g/1": "WA"}


def test_unmatched_files_are_reported_after_judging(tmp_path):
    write_files(tmp_path, {"a.py": ECHO, "1.in": "1", "1.out": "1", "2.in.txt": "shown", "2.out": "2"})
    result = run_judge("a.py", "--cases", ".", cwd=tmp_path)
    assert result.returncode == 2
    assert "actual:\n         shown\n1 of 2 accepted, 1 ran with no expected output" in result.stdout
    assert "2.in.txt has no expected output; save it as 2.out.txt\nerror: 2.out has no input" in result.stderr
    rows = json.loads(run_judge("a.py", "--cases", ".", "--json", cwd=tmp_path).stdout)["results"]
    assert [(row["verdict"], row["detail"]) for row in rows] == [("AC", ""), ("RAN", "shown")]


def test_compiled_a_out_is_not_an_output(tmp_path):
    program = b"\x7fELF\2\1\1\0\0\0"
    write_files(tmp_path, {"x.py": ECHO, "a.in": "MZ", "a.ans": "MZ", "a.out": program, "main.out": program})
    assert [row["verdict"] for row in get_results("x.py", "--cases", ".", cwd=tmp_path)] == ["AC"]


@pytest.mark.parametrize(
    ("name", "output"), [("input.txt", "output.txt"), ("fan-in.in", "fan-in.out"), ("in/Input1", "out/Output1")]
)
def test_lone_input_runs_and_error_names_output_path(name, output, tmp_path):
    write_files(tmp_path, {"main.py": ECHO, name: "7"})
    result = run_judge("main.py", cwd=tmp_path)
    assert (result.returncode, result.stdout[:3]) == (2, "RAN")
    assert result.stderr.endswith(f"save it as {Path(output)}\n")
    write_file(tmp_path / output, "7")
    assert run_judge("main.py", cwd=tmp_path).returncode == 0


@pytest.mark.parametrize(("name", "output"), [("d/2.in", "d/2.ans"), ("d/in/2", "d/out/2")])
def test_cases_flag_accepts_one_input(name, output, tmp_path):
    files = {"d/1.in": "1", "d/1.out": "9", name: "1.01", output: "1.0", "d/problem.ini": "tolerance = 0.1"}
    write_files(tmp_path, {"a.py": ECHO, **files})
    assert [row["verdict"] for row in get_results("a.py", "--cases", name, cwd=tmp_path)] == ["AC"]
    assert "is not named like an input" in run_judge("a.py", "--cases", output, cwd=tmp_path).stderr


def create_layout(directory, layout):
    """Write each name in layout: a program that echoes, or an input with its expected output."""
    for name in layout.split():
        write_file(directory / name, ECHO if name.endswith(".py") else "1")
        if not name.endswith((".py", ".cpp")):
            write_file(directory / re.sub(r"\.in$", ".out", name).replace("input", "output"), "1")


FLAT = "fence.py fence.in tiling.py tiling.in tiling2.cpp tiling2.in 1000.py 10001.py 10001.in test.py"


@pytest.mark.parametrize(
    ("source", "layout", "selected"),
    [
        ("fence.py", FLAT + " fence-stress-1.in test-stress-1.in", "fence fence-stress-1"),
        ("tiling.py", FLAT + " tiling3.in", "tiling tiling3"),
        ("poly.py", "poly2.py poly.in poly2.in 1.in", "1 poly"),
        ("poly2.py", "poly.py poly.in poly2.in 1.in", "1 poly2"),
        ("poly.py", "poly2.py poly-1.in poly-2.in poly2-1.in poly2-stress-1.in", "poly-1 poly-2"),
        ("poly.py", "poly_dp.py poly_1.in poly_dp.in", "poly_1"),
        ("poly.py", "poly2.py tests/poly/1.in tests/poly2/1.in input_poly2.txt", "tests/poly/1"),
        ("poly.py", "poly.in poly2.in", "poly poly2"),
        ("fence.py", "fence2.py fence1.in fence2.in", "fence1 fence2"),
        ("fence2.py", "fence.py fence1.in fence2.in", "fence1 fence2"),
        ("fence2.py", "fence.py fence.in fence2-stress-1.in", "fence fence2-stress-1"),
        ("1000.py", FLAT + " 1000-1.in", "1000-1"),
        ("fence_dp.py", FLAT, "fence"),
        ("fence2.py", FLAT + " fence2.in", "fence2"),
        ("FENCE.py", "fence1.in tests/fence/1.in other.in b.py tests/b/1.in", "fence1 other tests/fence/1"),
        ("fence.py", "input_fence.txt b.py input_b.txt", "input_fence.txt"),
        ("main.py", "input.txt test.py test/1.in other/1.in", "input.txt test/1"),
        ("main.py", "main.in test.py test1.in sample.py sample.in stress.py stress-1.in", "main sample stress-1 test1"),
        ("main.py", "samples/1.in samples/other/1.in", "samples/1"),
        ("main.py", "big.py big.in big-stress-1.in 1.in", "1 big"),
        ("a.py", "samples/a/1.in b.py b.in", "1"),
        ("a.py", "samples/a/1.in 1.in", "1 1.in"),
        ("TOP/a_dp.py", "samples/top/1.in samples/a/2.in samples/a_dp/3.in TOP/4.in", "1 2 3 4"),
        ("samples/a/main.py", "samples/a/1.in", "1"),
        ("lan_party.py", "samples/lan_party/1.in", "1"),
        ("lan.py", "samples/lan/1.in 2.in", "1 2"),
    ],
)
def test_case_selection(source, layout, selected, tmp_path):
    create_layout(tmp_path, f"{source} {layout}")
    assert sorted(row["case"] for row in get_results(source, cwd=tmp_path)) == selected.split()


def test_error_names_cases_of_other_programs(tmp_path):
    create_layout(tmp_path, "main.py fence.cpp test/fence/1.in")
    result = run_judge("main.py", cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert "named after other programs; to use them, give --cases" in result.stderr


def test_kit_samples_survive_unrelated_files(tmp_path):
    create_layout(tmp_path, "lan.py fence.py fence.in")
    write_file(tmp_path / "input.txt", "1")
    names = {row["case"] for row in get_results("lan.py", cwd=tmp_path)}
    assert names == {path.stem for path in ROOT.glob("samples/lan/*.in")}


def test_user_cases_among_kit_samples_are_selected(kit_copy):
    create_layout(kit_copy, "LAN/main.py LAN/input.txt samples/lan/mine.in")
    assert [row["case"] for row in get_results("LAN/main.py", root=kit_copy, cwd=kit_copy)] == ["mine", "input.txt"]


def test_lone_input_beside_known_problem_is_no_error(tmp_path):
    write_files(tmp_path, {"a.py": ECHO, "input.txt": "7", "samples/a/1.in": "1", "samples/a/1.out": "1"})
    result = run_judge("a.py", cwd=tmp_path)
    assert (result.returncode, re.findall(r"(?m)^[A-Z]+", result.stdout)) == (0, ["AC", "RAN"])
    assert "Ready: it passed 1 sample;" in run_judge("precheck", "a.py", cwd=tmp_path).stdout


def test_precheck_keeps_user_samples_with_both_helpers(tmp_path):
    write_files(tmp_path, {"TOP/main.py": ECHO, "samples/TOP/1.in": "1", "samples/TOP/1.out": "2", "b.py": ECHO})
    assert (
        run_judge("precheck", "TOP/main.py", "--generator", "b.py", "--reference", "b.py", cwd=tmp_path).returncode == 1
    )


@pytest.mark.parametrize(
    "pairs",
    [
        {"x.in.1": "x.out.1", "x.in.2b": "x.out.2b", "x.dummy.in.1": "x.dummy.out.1"},
        {f"in/{name}": f"out/{name}" for name in ("long_answer.txt", "long_input.txt", "input1.txt", "2.in", "no-out")},
        {"01": "01.a", "tests/02": "tests/02.a"},
        {f"{side}/input.txt": f"{side}/output.txt" for side in ("in", "out")},
    ],
    ids=["COCI", "the directory decides", "Polygon", "the name decides"],
)
def test_public_layouts(pairs, tmp_path):
    write_files(
        tmp_path,
        {"a.py": ECHO, **{name: input_text for input_text, output in pairs.items() for name in (input_text, output)}},
    )
    assert [row["verdict"] for row in get_results("a.py", "--cases", ".", cwd=tmp_path)] == ["AC"] * len(pairs)
    assert len(get_results("a.py", "--cases", next(iter(pairs)), cwd=tmp_path)) == 1


@pytest.mark.parametrize(
    ("name", "message"),
    [("02", "save it as 02.a"), ("02.a", "has no input"), ("in/an_answer", "has no expected output")],
)
def test_incomplete_case_in_public_layout_is_reported(name, message, tmp_path):
    write_files(tmp_path, {"a.py": ECHO, "01": "1", "01.a": "1", name: "2"})
    assert message in run_judge("a.py", cwd=tmp_path).stderr


@pytest.mark.parametrize("source", ["lan.py", "lan_mine.py", "LAN/main.py"])
def test_adjacent_cases_replace_kit_samples(source, tmp_path):
    directory = write_file(tmp_path / source, "print(0.0)").parent
    write_file(directory / "input.txt", "1 1 0 0 0")
    assert "official" in [row["case"] for row in get_results(source, cwd=tmp_path)]
    write_file(directory / "output.txt", "0.0")
    assert [row["case"] for row in get_results(source, cwd=tmp_path)] == ["input.txt"]
    for command in [], ["stress"]:
        assert "--problem lan has more" in run_judge(*command, source, cwd=tmp_path).stderr


@pytest.mark.parametrize("location", ["book/ch07/mine", "book", "elsewhere"])
def test_samples_are_found_in_ancestors_and_current_directory(location, tmp_path):
    create_layout(tmp_path, f"book/ch07/mine/fence.py {location}/samples/FENCE/1.in elsewhere/other.py")
    assert [row["case"] for row in get_results("../book/ch07/mine/fence.py", cwd=tmp_path / "elsewhere")] == ["1"]


def test_kit_scripts_ignore_adjacent_cases(kit_copy):
    create_layout(kit_copy / "solutions", "input.txt")
    assert {row["verdict"] for row in get_results("lan", root=kit_copy, cwd=kit_copy)} == {"AC"}


def test_adjacent_cases_need_no_flag(tmp_path):
    files = {"main.py": "print(1.01)", "test/in1.txt": "", "test/ans1.txt": "1.0", "problem.ini": "tolerance = 0.1"}
    write_files(tmp_path / "FENCE", files)
    result = run_judge("FENCE/main.py", cwd=tmp_path)
    assert result.returncode == 0
    assert f"using the cases in {Path('FENCE/test')}/" in result.stderr


def test_excluded_cases_are_listed(tmp_path):
    create_layout(tmp_path, " ".join(f"{name}.py {name}.in" for name in [*"abcdef", "poly", "poly2"]))
    excluded = "(excluded, as named after other programs: poly2.in, a.in, b.in, c.in, d.in and 2 more)"
    assert f"the cases in ./ {excluded}" in run_judge("poly.py", cwd=tmp_path).stderr


@linux_only
def test_fifos_are_skipped_and_broken_links_reported(tmp_path):
    create_layout(tmp_path, "a.py 1.in")
    for name in "in", "out":
        os.mkfifo(tmp_path / name)
    assert [row["case"] for row in get_results("a.py", cwd=tmp_path)] == ["1"]
    (tmp_path / "2.in").symlink_to("gone")
    assert run_judge("a.py", cwd=tmp_path).returncode == 2


def test_inferred_problem_is_reported(tmp_path):
    write_file(tmp_path / "LAN/main.py", "print(0)")
    assert "using problem lan, by the directory name" in run_judge("main.py", cwd=tmp_path / "LAN").stderr


def test_format_4_loads_completely(tmp_path):
    files = {"problem.ini": "any-version = yes", "1.in": "1", "1.out": "1", "1.out.before": "2"}
    write_files(tmp_path / "samples/old", files)
    source = write_file(tmp_path / "old.py", 'print(f"{input()}")')
    assert "1.out.before" in run_judge("precheck", source, cwd=tmp_path).stderr
    (tmp_path / "samples/old/1.out.before").unlink()
    assert "Ready: it passed 1 sample" in run_judge("precheck", source, cwd=tmp_path).stdout


def test_format_3_loads_completely(tmp_path):
    ini = "[problem]\ncompare = tokens\nreference = right.py\nfull-size = 9\nmax-cases = 3\n"
    files = {"problem.ini": ini, "generate.py": "print(1)", "right.py": ECHO, "1.in": "1", "1.out": "1"}
    write_files(tmp_path / "samples/old", files)
    report = run_judge("precheck", write_file(tmp_path / "old.py", ECHO), cwd=tmp_path).stdout
    assert "Ready: it passed 1 sample and a full-size input (3 cases" in report


def test_format_2_loads_completely(tmp_path):
    pairs = {"secret/g/1.in": "secret/g/1.ans", "in1.txt": "ans1.txt", "in/t1": "out/t1", "input/2.in": "input/2.out"}
    pairs |= {"input/input0.txt": "output/output0.txt", "fan-in.in": "fan-in.out", "fan-out.in": "fan-out.out"}
    files = {name: input_text for input_text, output in pairs.items() for name in (input_text, output)}
    write_files(tmp_path / "samples/old", {**files, "answer.txt": "a note"})
    rows = get_results(write_file(tmp_path / "old.py", ECHO), cwd=tmp_path)
    assert [row["verdict"] for row in rows] == ["AC"] * len(pairs)


def test_format_1_loads_completely(tmp_path):
    ini = """[problem]
time-limit = 5
memory_limit = 100
tolerance = 0.1
compare = float
jobs = 1
generator = make.py
reference = right.py
full-size = 9
submit = https://example.com/submit
"""
    names = ["1", "10", "a.b", "in", "out", "stress-1", "time-out", "한글 이름"]
    files = {f"{name}{suffix}": "1" for name in names for suffix in (".in", ".out")}
    helpers = {"problem.ini": ini, "make.py": "print(1)", "right.py": ECHO, "1.ans": "1"}
    write_files(tmp_path / "samples/old", {**files, **helpers})
    write_file(tmp_path / "old.py", "print(1.05)")
    assert {row["case"]: row["verdict"] for row in get_results("old.py", cwd=tmp_path)} == dict.fromkeys(names, "AC")
    assert "8 samples and a full-size input" in run_judge("precheck", "old.py", cwd=tmp_path).stdout
