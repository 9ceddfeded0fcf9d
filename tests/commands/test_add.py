import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from helpers import (
    ROOT,
    get_results,
    limit_file_size,
    linux_only,
    run_judge,
    run_judge_process,
    write_file,
    write_files,
)

from algospot_kit.problems.storage import save_case
from algospot_kit.problems.test_case import TestData


def test_add_pasted_case_can_be_judged(kit_copy):
    result = run_judge("add", "double", stdin="\ufeff2\r\n\r\n3\r\nEOF\r\n4 6\r\nEOF\r\n", root=kit_copy, cwd=kit_copy)
    assert result.returncode == 0
    assert (kit_copy / "samples/double/1.in").read_bytes().split() == [b"2", b"3"]
    write_file(kit_copy / "double.py", "print(*[2 * int(word) for word in open(0).read().split()])")
    assert get_results("double.py", root=kit_copy, cwd=kit_copy)[0]["verdict"] == "AC"


def test_add_files_use_next_number_and_overwrite_nothing(kit_copy):
    existing = write_file(kit_copy / "samples/lan/1.ans", "kept")
    for text in "ab":
        write_file(kit_copy / "input", text)
        assert (
            run_judge(
                "add", "LAN", "input", write_file(kit_copy / "output", text * 2), root=kit_copy, cwd=kit_copy
            ).returncode
            == 0
        )
    assert existing.read_text() == "kept"
    saved = [(kit_copy / "samples/lan" / name).read_text() for name in ("2.in", "2.out", "3.in", "3.out")]
    assert saved == ["a\n", "aa\n", "b\n", "bb\n"]


@pytest.mark.parametrize(
    ("args", "pasted", "message"),
    [
        (["new"], "1\n", "expected output is missing"),
        (["new"], "", "input is missing"),
        (["new"], "1\nEOF\n2\nEOF\n3\n", "after the second EOF"),
        (["../new"], "1\nEOF\n2\n", "letters"),
        (["new", "plain"], "", "two files"),
        (["new", "plain", "gone"], "", "gone"),
        (["new", "plain", "wide"], "", "UTF-16"),
    ],
)
def test_add_saves_nothing_on_error(args, pasted, message, tmp_path):
    write_files(tmp_path / "work", {"wide": "1".encode("utf-16"), "plain": "1"})
    result = run_judge("add", *args, stdin=pasted, cwd=tmp_path / "work")
    assert result.returncode == 2
    assert message in result.stderr
    assert not list(tmp_path.rglob("new"))


@pytest.mark.parametrize(
    ("pasted", "input_text", "expected_output"),
    [
        ("1\nEOF\nWHEREOF\n", "1\n", "WHEREOF\n"),
        ("THEREOF\nEOF\nWHEREOF\nEOF\n", "THEREOF\n", "WHEREOF\n"),
        ("EOF\nhello\nEOF\n", "", "hello\n"),
    ],
)
def test_add_paste_terminators(pasted, input_text, expected_output, tmp_path):
    (tmp_path / "samples/new").mkdir(parents=True)
    assert run_judge("add", "new", stdin=pasted, cwd=tmp_path).returncode == 0
    assert [(tmp_path / "samples/new" / name).read_text() for name in ("1.in", "1.out")] == [
        input_text,
        expected_output,
    ]


@pytest.mark.parametrize("blank", ["", " \r\n\n"])
def test_add_blank_output_saves_only_input(blank, tmp_path):
    message = run_judge("add", "new", stdin=f"1\nEOF\n{blank}EOF\n", cwd=tmp_path).stdout
    assert message.startswith(f"saved only {os.path.normpath('samples/new/1.in')}")
    run_judge("add", "new", stdin="2\nEOF\n2\nEOF\n", cwd=tmp_path)
    assert sorted(os.listdir(tmp_path / "samples/new")) == ["1.in", "2.in", "2.out"]


def test_add_accepts_empty_files(kit_copy):
    write_files(kit_copy, {"empty": "", "text": "hi", "quiet.py": "if not open(0).read(): print('hi')"})
    for files in ("empty", "text"), ("text", "empty"):
        assert run_judge("add", "quiet", *files, root=kit_copy, cwd=kit_copy).returncode == 0
    assert [row["verdict"] for row in get_results("quiet.py", root=kit_copy, cwd=kit_copy)] == ["AC", "AC"]


def test_add_integer_output_matches_in_float_mode(kit_copy):
    run_judge("add", "lan", stdin="1\n2 0\n0 3\n0 4\nEOF\n5\nEOF\n", root=kit_copy, cwd=kit_copy)
    assert {row["case"]: row["verdict"] for row in get_results("lan", root=kit_copy, cwd=kit_copy)}["1"] == "AC"


@linux_only
def test_add_leaves_no_file_on_full_disk(tmp_path):
    write_files(tmp_path, {"large": "1\n" * 99999, "small": "1", "samples/new/problem.ini": ""})
    result = run_judge_process("add", "new", "large", "small", cwd=tmp_path, preexec_fn=limit_file_size(90000))
    assert result.returncode == 2
    assert "nothing was saved" in result.stderr
    assert [path.name for path in (tmp_path / "samples/new").iterdir()] == ["problem.ini"]


def type_into_add(typed, directory):
    master_fd, slave_fd = os.openpty()
    command = [sys.executable, ROOT / "judge.py", "add", "new"]
    with subprocess.Popen(command, stdin=slave_fd, stderr=subprocess.PIPE, cwd=directory, text=True) as process:
        os.write(master_fd, typed)
        message = process.communicate(timeout=60)[1]
    os.close(master_fd)
    os.close(slave_fd)
    return process.returncode, message


@linux_only
def test_add_accepts_eof_at_end_of_terminal_line(tmp_path):
    assert type_into_add(b"1 2EOF\nYESEOF\n", tmp_path)[0] == 0
    assert [(tmp_path / "samples/new" / name).read_text() for name in ("1.in", "1.out")] == ["1 2\n", "YES\n"]


@linux_only
def test_add_rejects_line_truncated_by_terminal(tmp_path):
    status, message = type_into_add(b"1 " * 3000 + b"\nEOF\n1\nEOF\n", tmp_path)
    assert (status, list(tmp_path.iterdir())) == (2, [])
    assert "truncated" in message


@pytest.mark.parametrize("problem", ["lan", "new"])
def test_add_does_not_write_in_kit_from_outside(problem, kit_copy, tmp_path):
    before = sorted((kit_copy / "samples").rglob("*"))
    assert run_judge("add", problem, stdin="1\nEOF\n2\n", root=kit_copy, cwd=tmp_path).returncode == 0
    assert sorted((kit_copy / "samples").rglob("*")) == before
    assert (tmp_path / "samples" / problem / "1.out").read_text() == "2\n"


def test_add_inside_kit_is_found_from_outside(kit_copy, tmp_path):
    run_judge("add", "echo", stdin="1\nEOF\n1\n", root=kit_copy, cwd=kit_copy)
    assert (
        get_results(write_file(tmp_path / "echo.py", "print(input())"), root=kit_copy, cwd=tmp_path)[0]["verdict"]
        == "AC"
    )


def test_save_case_is_safe_in_parallel(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        paths = list(pool.map(lambda i: save_case(tmp_path, "", TestData(b"%d" % i, b"-%d" % i)), range(40)))
    saved = [(path.read_text(), path.with_suffix(".out").read_text()) for path in paths]
    assert saved == [(f"{i}", f"-{i}") for i in range(40)]
    assert len(list(tmp_path.iterdir())) == 80


@pytest.mark.parametrize(
    ("existing", "cwd", "saved"),
    [
        ("FENCE/1", ".", "FENCE/2"),
        ("FENCE/1", "FENCE", "FENCE/2"),
        ("fence/tests/1", ".", "fence/tests/2"),
        ("FENCE", ".", "FENCE-1"),
        ("fence1", ".", "FENCE2"),
        ("other/1", ".", "samples/FENCE/1"),
    ],
)
def test_add_saves_beside_existing_cases(existing, cwd, saved, tmp_path):
    write_files(tmp_path, {"fence.py": "", f"{existing}.in": "1", f"{existing}.out": "1"})
    assert run_judge("add", "FENCE", stdin="7\nEOF\n8\nEOF\n", cwd=tmp_path / cwd).returncode == 0
    assert [path for path in tmp_path.rglob("*.in") if path.read_text() == "7\n"] == [tmp_path / f"{saved}.in"]


def test_add_and_stress_keep_a_problem_in_its_directory(tmp_path):
    files = {"main.py": "print(input())", "ref.py": "print(input())", "generate.py": "import sys; print(sys.argv[1])"}
    write_files(tmp_path / "ECHO", files)
    assert "saved ECHO/1.in" in run_judge("add", "echo", stdin="1\nEOF\n1\nEOF\n", cwd=tmp_path).stdout.replace(
        os.sep, "/"
    )
    write_files(tmp_path, {"samples/echo/1.in": "1", "samples/echo/1.out": "1"})
    stress = ["stress", "ECHO/main.py", "--problem", "echo", "-r", "ECHO/ref.py", "--rounds", 2]
    assert run_judge(*stress, cwd=tmp_path).returncode == 0
    (tmp_path / "ECHO/generate.py").unlink()
    assert "no generate.py in samples/echo/ or ECHO/" in run_judge(*stress, cwd=tmp_path).stderr.replace(os.sep, "/")


def test_add_hides_none_of_the_kits_samples(tmp_path):
    write_files(tmp_path / "LAN", {"main.py": "", "stress-1.in": "1", "stress-1.out": "1"})
    assert "saved samples" in run_judge("add", "LAN", stdin="1\nEOF\n1\nEOF\n", cwd=tmp_path).stdout


@pytest.mark.parametrize("name", [".", "./"])
def test_add_dot_saves_in_current_directory(name, tmp_path):
    write_files(tmp_path, {"main.py": "print(input())", "1.in": "1", "1.out": "1"})
    assert run_judge("add", name, stdin="7\nEOF\n7\nEOF\n", cwd=tmp_path).stdout == "saved 2.in and 2.out\n"
    assert [row["case"] for row in get_results("main.py", cwd=tmp_path)] == ["1", "2"]


@pytest.mark.parametrize("name", ["SUM/", "./SUM/"])
def test_add_takes_a_completed_directory_name(name, tmp_path):
    write_files(tmp_path / "SUM", {"main.py": "", "1.in": "1", "1.out": "1"})
    assert run_judge("add", name, stdin="7\nEOF\n7\nEOF\n", cwd=tmp_path).returncode == 0
    assert (tmp_path / "SUM/2.in").read_text() == "7\n"
