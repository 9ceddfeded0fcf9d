"""The build cache. An entry's key covers all its inputs, and an entry is written atomically.

So several judges may share the cache, and it may be deleted at any time. An error here only costs a rebuild.
"""

import hashlib
import marshal
import os
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

from algospot_kit.execution import system

FORMAT_VERSION = b"2"  # part of every key, so entries in another format are never read
MAX_BYTES = 500 * 10**6
MAX_ENTRY_COUNT = 1000
MIN_FREE_BYTES = 300 * 10**6  # of disk space, for a directory entry


def get_cache_directory() -> Path:
    cache_home = os.environ.get("XDG_CACHE_HOME", "")
    return Path(cache_home if os.path.isabs(cache_home) else system.get_cache_home(), "algospot-kit")


def compute_cache_key(*parts: bytes) -> str:
    return hashlib.sha256(FORMAT_VERSION + b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()


def list_files(directory: Path, pattern: str = "*") -> list[Path]:
    return sorted(filter(Path.is_file, directory.rglob(pattern)))


def read_entry(key: str) -> Any:
    """Return the value stored under key, or None if it is missing or corrupt."""
    path = get_cache_directory() / key
    with suppress(OSError, ValueError):
        checksum, _, payload = path.read_bytes().partition(b"\n")
        if checksum == compute_cache_key(key.encode(), payload).encode():
            mark_used(path)
            return marshal.loads(payload)
    return None


def write_entry(key: str, value: Any) -> None:
    payload, directory = marshal.dumps(value), get_cache_directory()
    with suppress(OSError):
        directory.mkdir(0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=directory) as staging:
            Path(staging, key).write_bytes(compute_cache_key(key.encode(), payload).encode() + b"\n" + payload)
            os.replace(Path(staging, key), directory / key)
        evict_entries()


def restore_files(key: str, directory: Path) -> bool:
    """Copy a cached build into directory, where no other judge can evict it. Return whether it was cached."""
    files = read_entry(key) or {}
    for name, content in files.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_bytes(content)
        (directory / name).chmod(0o700)
    return bool(files)


def store_files(key: str, directory: Path, pattern: str = "*") -> None:
    write_entry(key, {str(path.relative_to(directory)): path.read_bytes() for path in list_files(directory, pattern)})


def create_directory_entry() -> Path | None:
    """Return a new directory for a build that is too large to copy on each use, or None if there is no space."""
    directory = get_cache_directory()
    with suppress(OSError):
        directory.mkdir(0o700, parents=True, exist_ok=True)
        if shutil.disk_usage(directory).free > MIN_FREE_BYTES:
            return Path(tempfile.mkdtemp(dir=directory))
    return None


def mark_used(entry: Path) -> None:
    with suppress(OSError):
        os.utime(entry)


def evict_entries() -> None:
    """Remove the least recently used entries until the cache is within its limits."""
    total_size = 0
    entries = sorted(os.scandir(get_cache_directory()), key=lambda entry: -entry.stat().st_mtime)
    for entry_count, entry in enumerate(entries, 1):
        total_size += sum(map(os.path.getsize, list_files(Path(entry)))) if entry.is_dir() else entry.stat().st_size
        if total_size > MAX_BYTES or entry_count > MAX_ENTRY_COUNT:
            remove_entry(Path(entry))


def remove_entry(entry: Path) -> None:
    shutil.rmtree(entry, ignore_errors=True)
    with suppress(OSError):
        entry.unlink()
