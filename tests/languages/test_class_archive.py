"""javac's class-data archive may be stale, damaged or unsupported, and the verdict stays the same."""

from pathlib import Path
from unittest import mock

import pytest
from helpers import get_results, linux_only, prepend_path, require_tool, write_files

from algospot_kit.languages import class_archive
from algospot_kit.languages.class_archive import ArchivedJavac

pytestmark = linux_only
SOURCE = "class Main { public static void main(String[] a) { System.out.println(%s); } }"


def judge_edit(directory, expression, path_entry):
    write_files(directory, {"Main.java": SOURCE % expression, "1.in": "", "1.out": "1"})
    env = {"PATH": prepend_path(path_entry)["PATH"], "XDG_CACHE_HOME": str(directory / "cache")}
    return get_results("Main.java", cwd=directory, env=env)[0]["verdict"]


@pytest.mark.parametrize("tool", ["javac", "javac25"])
def test_damaged_archive_changes_no_verdict(tool, tmp_path):
    tool_directory = Path(require_tool(tool)).parent
    assert judge_edit(tmp_path, "1", tool_directory) == "AC"
    archives = list(tmp_path.glob("cache/**/*.jsa"))
    if not archives:
        pytest.skip("this JDK writes no archive")
    content = archives[0].read_bytes()
    middle = len(content) // 2
    archives[0].unlink()
    archives[0].write_bytes(content[:middle] + bytes(len(content) - middle))
    assert [judge_edit(tmp_path, edit, tool_directory) for edit in ("0 + 1", "2", "x")] == ["AC", "WA", "CE"]
    assert len(list(tmp_path.glob("cache/**/*.jsa"))) == 1
    assert not archives[0].exists()


@pytest.mark.parametrize("has_archive", [False, True])
def test_jvm_that_fails_with_an_archive_is_not_asked_again(has_archive, tmp_path, monkeypatch):
    tool_directory = Path(require_tool("javac")).parent
    if has_archive:
        judge_edit(tmp_path, "1", tool_directory)
    monkeypatch.setattr(class_archive, "QUIET_FLAG", "-Xmx1k")  # the JVM does not start with it
    run_with_flag = mock.create_autospec(ArchivedJavac.run_with_flag, side_effect=ArchivedJavac.run_with_flag)
    monkeypatch.setattr(ArchivedJavac, "run_with_flag", run_with_flag)
    assert [judge_edit(tmp_path, edit, tool_directory) for edit in ("0 + 1", "2", "x")] == ["AC", "WA", "CE"]
    assert run_with_flag.call_count <= 1
