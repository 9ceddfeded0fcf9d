"""A snapshot of the test files at the start of a command, and backups of those that change.

The judge cannot know whether the user or a program changed a file. So it saves the old content, and the user decides.
"""

import os
import tempfile
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Self

from algospot_kit.errors import DiskFullError, SetupError
from algospot_kit.paths import create_file, get_file_stamp, get_relative_path, normalize_test_file, read_bytes_or_empty
from algospot_kit.problems.test_case import TestCase, TestData
from algospot_kit.problems.test_files import BACKUP_SUFFIX

TIMESTAMP_RESOLUTION_NS = 3 * 10**9  # a newer file could change and keep its timestamps


class SnapshotEntry(NamedTuple):
    offset: int
    size: int
    stamp: tuple[int, ...] | None  # the file is unchanged if it still has this stamp


def list_watched_paths(cases: Iterable[TestCase]) -> list[Path]:
    return list(dict.fromkeys(path for case in cases for path in (*case.paths, case.missing_output_path) if path))


class CaseSnapshot:
    """A context manager, entered before the Runner. All contents are in one temporary file, so they take no memory."""

    def __init__(self, paths: Iterable[Path], on_backup: Callable[[Path, Path, bool], None]) -> None:
        """on_backup receives a changed file, its backup, and whether the file existed at the start."""
        self.on_backup = on_backup
        self.store = tempfile.TemporaryFile()  # noqa: SIM115
        self.lock = threading.Lock()
        self.entries = {path: self.store_file(path) for path in paths}

    def store_file(self, path: Path) -> SnapshotEntry | None:
        """Append the file to the store. Return None if it does not exist."""
        if not (stamp := get_file_stamp(path)):
            return None
        content = path.read_bytes()
        try:
            self.store.write(content)
            self.store.flush()
        except OSError as error:
            raise DiskFullError(tempfile.gettempdir(), error) from None
        is_stamp_reliable = stamp[0] < time.time_ns() - TIMESTAMP_RESOLUTION_NS
        return SnapshotEntry(self.store.tell() - len(content), len(content), stamp if is_stamp_reliable else None)

    def read_content(self, path: Path) -> bytes:
        if not (entry := self.entries[path]):
            raise SetupError(f"cannot read {get_relative_path(path)}: no such file")
        with self.lock:
            self.store.seek(entry.offset)
            return self.store.read(entry.size)

    def read_case(self, case: TestCase) -> TestData:
        contents = [normalize_test_file(self.read_content(path), path) for path in case.paths[:2]]
        return case.data or TestData(contents[0], contents[1] if case.output_paths else None)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        thread = threading.Thread(target=self.back_up_changed_files)  # a second Ctrl-C stops only the main thread
        thread.start()
        thread.join()

    def back_up_changed_files(self) -> None:
        with self.store:
            backups = {path: self.back_up_file(path) for path in self.entries if self.has_changed(path)}
        for path, backup_path in backups.items():
            self.on_backup(path, backup_path, self.entries[path] is not None)

    def has_changed(self, path: Path) -> bool:
        entry, stamp = self.entries[path], get_file_stamp(path)
        if not (entry and stamp):
            return bool(entry or stamp)
        return stamp != entry.stamp and read_bytes_or_empty(path, entry.size + 1) != self.read_content(path)

    def back_up_file(self, path: Path) -> Path:
        """Save the old content beside path, or else in a temporary directory. A new file gets an empty backup."""
        content = self.read_content(path) if self.entries[path] else b""
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            return create_backup(path, content)
        return create_backup(Path(tempfile.mkdtemp(prefix="case-"), path.name), content)


def create_backup(path: Path, content: bytes) -> Path:
    """Create the first of path.before, path.before-2, ... that does not exist."""
    number = 1
    while True:
        backup_path = path.with_name(f"{path.name}.before-{number}".removesuffix("-1"))
        with suppress(FileExistsError):
            create_file(backup_path, content)
            return backup_path
        number += 1


def check_no_backup_files(cases: Sequence[TestCase]) -> None:
    """Raise SetupError if a file of cases has a backup, since that file may hold some program's own output."""
    paths = set(list_watched_paths(cases))
    for directory in sorted(filter(os.path.isdir, {path.parent for path in paths})):
        for name in sorted(filter(BACKUP_SUFFIX.search, os.listdir(directory))):
            if (path := directory / BACKUP_SUFFIX.sub("", name)) in paths:
                raise SetupError(
                    f"{get_relative_path(path)} changed during an earlier run, perhaps by a program;"
                    f" restore its correct content, and delete the backup {get_relative_path(directory / name)}"
                )
