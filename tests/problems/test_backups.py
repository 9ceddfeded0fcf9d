"""Backups of test files that change during a run."""

import os
import re
import signal
import subprocess
import sys
import time

import pytest
from helpers import ROOT, get_results, linux_only, run_judge, run_judge_process, write_file, write_files

from algospot_kit.problems import backups

CHDIR_TO_SOURCE = "import os, shutil\nos.chdir(os.path.dirname(__file__))\n"
CASE_FILES = {"input.txt": "\ufeff1\r\n", "output.txt": "1"}


def test_cases_are_read_from_snapshot(tmp_path):
    source = CHDIR_TO_SOURCE + "open('2.out', 'w').write('7'); open('2.in', 'w').write('7'); print(input())"
    write_files(tmp_path, {"a.py": source, "1.in": "1", "1.out": "1", "2.in": "2", "2.out": "3"})
    rows = get_results("a.py", "--jobs", 1, cwd=tmp_path)
    assert [row["verdict"] for row in rows] == ["AC", "WA"]
    assert "expected 3, found 2" in rows[1]["detail"]


@pytest.mark.parametrize("command", [[], ["precheck"]])
def test_backup_blocks_later_runs_until_deleted(command, tmp_path):
    write_files(tmp_path, {"a.py": f"open({str(tmp_path / 'output.txt')!r}, 'w').write('9')", **CASE_FILES})
    os.utime(tmp_path / "output.txt", (1e9, 1e9))
    message = run_judge(*command, "a.py", cwd=tmp_path).stderr
    assert message.endswith("output.txt changed during the run; its old content is saved as output.txt.before\n")
    assert [path.read_text() for path in sorted(tmp_path.glob("output*"))] == ["9", "1"]
    write_file(tmp_path / "a.py", "print(9)")
    result = run_judge(*command, "a.py", cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert "delete the backup output.txt.before" in result.stderr
    (tmp_path / "output.txt.before").unlink()
    assert run_judge(*command, "a.py", cwd=tmp_path).returncode == 0


def test_backup_is_never_overwritten(tmp_path):
    generator = "import sys; print(sys.argv[1]); open('input.txt', 'w')"
    write_files(tmp_path, {"a.py": "print(1)", "ref.py": "print(1)", "gen.py": generator, **CASE_FILES})
    earlier = write_file(tmp_path / "input.txt.before", "earlier")
    assert run_judge("stress", "a.py", "-g", "gen.py", "-r", "ref.py", "--rounds", 2, cwd=tmp_path).returncode == 0
    assert earlier.read_text() == "earlier"
    assert (tmp_path / "input.txt.before-2").read_bytes() == CASE_FILES["input.txt"].encode()
    earlier.unlink()
    assert "input.txt.before-2" in run_judge("a.py", cwd=tmp_path).stderr


def test_other_problems_are_not_watched(tmp_path):
    files = {
        "a.py": CHDIR_TO_SOURCE + "open('output.txt', 'w').write('9'); print(1)",
        "other/1.in": "",
        "other/1.out": "1",
    }
    write_files(tmp_path, {**files, **CASE_FILES, "input.txt.before": ""})
    result = run_judge("a.py", "--cases", "other", cwd=tmp_path)
    assert (result.returncode, result.stderr) == (0, "")
    assert [path.read_text() for path in tmp_path.glob("output*")] == ["9"]


@linux_only
def test_backup_does_not_follow_links(tmp_path):
    source = (
        CHDIR_TO_SOURCE
        + "os.remove('output.txt'); os.symlink('notes', 'output.txt'); os.symlink('new', 'output.txt.before')"
    )
    write_files(tmp_path, {"a.py": source, "notes": "mine", **CASE_FILES})
    run_judge("a.py", cwd=tmp_path)
    assert ((tmp_path / "notes").read_text(), (tmp_path / "new").exists()) == ("mine", False)
    assert (tmp_path / "output.txt.before-2").read_text() == "1"


def test_backup_recreates_removed_directory(tmp_path):
    write_files(tmp_path / "tests", CASE_FILES)
    write_file(tmp_path / "a.py", CHDIR_TO_SOURCE + "shutil.rmtree('tests'); print(1)")
    saved = re.findall("its old content is saved as (.*)", run_judge("a.py", cwd=tmp_path).stderr)
    assert [(tmp_path / name).read_bytes().decode() for name in saved] == list(CASE_FILES.values())
    write_files(tmp_path, {"a.py": "print(1)", "1.in": "1", "1.out": "1"})
    assert run_judge("a.py", cwd=tmp_path).returncode == 2


def test_created_output_is_not_trusted(tmp_path):
    write_files(tmp_path, {"a.py": CHDIR_TO_SOURCE + "open('output.txt', 'w').write('9'); print(9)", "input.txt": "1"})
    assert "output.txt appeared during the run" in run_judge("a.py", cwd=tmp_path).stderr
    assert (tmp_path / "output.txt").read_text() == "9"
    assert run_judge("a.py", cwd=tmp_path).returncode == 2


def test_snapshot_distrusts_recent_timestamp(tmp_path, monkeypatch):
    """Some disks keep times in steps of two seconds, so a change may leave the stamp as it was."""
    stamp = (time.time_ns(),)
    monkeypatch.setattr(backups, "get_file_stamp", lambda path: stamp)
    path = write_file(tmp_path / "1.in", "1")
    with backups.CaseSnapshot([path], print):
        write_file(path, "2")
    assert (tmp_path / "1.in.before").read_text() == "1"


def test_redirected_report_is_not_backed_up(tmp_path):
    write_files(tmp_path, {"a.py": "print(1)", "cases/1.in": "", "cases/1.out": "1"})
    with open(tmp_path / "out.txt", "w") as report:
        subprocess.run([sys.executable, ROOT / "judge.py", "a.py", "--cases", "cases"], cwd=tmp_path, stdout=report)
    assert (tmp_path / "out.txt").read_text().endswith("1 of 1 accepted\n")


@linux_only
def test_interrupt_still_creates_backup(tmp_path):
    write_files(tmp_path, {"a.py": CHDIR_TO_SOURCE + "while True: open('output.txt', 'w')", **CASE_FILES})
    with subprocess.Popen([sys.executable, ROOT / "judge.py", "a.py", "--time-limit", "50"], cwd=tmp_path) as process:
        while (tmp_path / "output.txt").read_text() and process.poll() is None:
            time.sleep(0.02)
        process.send_signal(signal.SIGTERM)  # it acts as Ctrl-C does, and no background job ignores it
    assert (process.returncode, (tmp_path / "output.txt.before").read_text()) == (130, "1")


@linux_only
def test_memory_is_independent_of_total_case_size(tmp_path):
    write_files(tmp_path, {f"{n}{suffix}": "1" * 10**6 for n in range(40) for suffix in (".in", ".out")})
    script = "import sys, tracemalloc; from algospot_kit import cli; "
    script += "tracemalloc.start(); cli.dispatch_command(sys.argv[1:]); "
    script += "print(tracemalloc.get_traced_memory()[1])"
    command = [sys.executable, "-c", script, "--command", "cat", "--cases", tmp_path, "--jobs", "1"]
    assert int(subprocess.check_output(command, cwd=ROOT).split()[-1]) < 20 * 10**6


REDIRECTING = "import sys\nsys.stdout = open('output.txt', 'w')\nprint(%d)"


@pytest.mark.parametrize("target", [["a.py"], ["a.py", "input.txt"], ["--command", f'"{sys.executable}" a.py']])
def test_run_backs_up_cases_and_replaces_no_backup(target, tmp_path):
    write_files(tmp_path, CASE_FILES)
    for wrong_output in 7, 8:
        write_file(tmp_path / "a.py", REDIRECTING % wrong_output)
        assert run_judge_process("run", *target, cwd=tmp_path).returncode == 0
    assert [path.read_text().strip() for path in sorted(tmp_path.glob("output*"))] == ["8", "1", "7"]
    assert run_judge("a.py", cwd=tmp_path).returncode == 2


def test_run_backs_up_cases_despite_interactive_cph_problem(tmp_path):
    cph_files = {f".cph/a.py_{'0' * 32}.prob": '{"tests": [], "interactive": true}'}
    write_files(tmp_path, {"a.py": REDIRECTING % 7, **CASE_FILES, **cph_files})
    assert run_judge_process("run", "a.py", cwd=tmp_path).returncode == 0
    assert (tmp_path / "output.txt.before").read_text() == "1"


def test_run_allows_redirecting_stdout_to_expected_output(tmp_path):
    write_files(tmp_path, {"a.py": "print(input())", "1.in": "1"})
    with open(tmp_path / "1.out", "w") as output:
        subprocess.run([sys.executable, ROOT / "judge.py", "run", "a.py", "1.in"], cwd=tmp_path, stdout=output)
    assert run_judge("a.py", cwd=tmp_path).returncode == 0


@pytest.mark.parametrize("deleted", [("1.in", "1.out"), ("1.in",), ("01", "01.a")])
def test_deleted_case_blocks_later_runs(deleted, tmp_path):
    source = CHDIR_TO_SOURCE + f"for name in filter(os.path.exists, {deleted}): os.remove(name)\nprint(1)"
    write_files(tmp_path, {"a.py": source, **dict.fromkeys([*deleted, "2.in", "2.out"], "1")})
    run_judge("a.py", "--jobs", 1, cwd=tmp_path)
    assert run_judge("a.py", cwd=tmp_path).returncode == 2
    for backup in tmp_path.glob("*.before"):
        backup.unlink()
    assert run_judge("a.py", cwd=tmp_path).returncode == 0


def test_deleted_case_of_other_program_does_not_block(tmp_path):
    write_files(tmp_path, {"a.py": "print(1)", "a.in": "", "a.out": "1", "b.py": "", "b.in.before": ""})
    assert run_judge("a.py", cwd=tmp_path).returncode == 0
