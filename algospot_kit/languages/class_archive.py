"""A class-data archive of javac's own classes, which saves a third of its time. It is in the build cache.

A checksum finds a damaged archive. The JVM's own check of that would take a tenth of the run.
The JVM itself ignores an archive that another version wrote.
"""

import re
import zlib
from collections.abc import Sequence
from pathlib import Path

from algospot_kit.execution import ExecResult, Runner, run_tool
from algospot_kit.languages import build_cache
from algospot_kit.paths import read_bytes_or_empty

ARCHIVE_NAME = "javac.jsa"
QUIET_FLAG = "-J-Xlog:disable"  # the JVM would warn of an unusable archive
SOURCE_ERROR = rb"\.java:\d+: error: "
UNSUPPORTED = ("", 0)  # the entry for a JVM that wrote no archive


def run_javac(runner: Runner, argv: Sequence[str], directory: Path, version: bytes) -> ExecResult:
    """Run javac with its archive, or create that. Any failure that is not at a source line is repeated without it."""
    key = build_cache.compute_cache_key(b"class archive", argv[0].encode(errors="replace"), version)
    entry = build_cache.read_entry(key)
    result = None
    if entry != UNSUPPORTED:
        if archive := find_archive(entry):
            result = run_tool(runner, [*argv, f"-J-XX:SharedArchiveFile={archive}", QUIET_FLAG], directory)
        else:
            result = create_archive(runner, argv, directory, key)
    if result and (not result.failure or re.search(SOURCE_ERROR, result.stderr)):
        return result
    plain_result = run_tool(runner, argv, directory)
    if result and not plain_result.failure:
        build_cache.write_entry(key, UNSUPPORTED)
    return plain_result


def find_archive(entry: tuple[str, int] | None) -> Path | None:
    """Return the archive that a cache entry names. Remove one that has changed, so that it is created again."""
    if not entry:
        return None
    directory = build_cache.get_cache_directory() / entry[0]
    if zlib.crc32(read_bytes_or_empty(directory / ARCHIVE_NAME)) != entry[1]:
        build_cache.remove_entry(directory)
        return None
    build_cache.mark_used(directory)
    return directory / ARCHIVE_NAME


def create_archive(runner: Runner, argv: Sequence[str], directory: Path, key: str) -> ExecResult | None:
    """Run javac, and archive the classes that it loaded. Return None if the cache has no space."""
    entry_directory = build_cache.create_directory_entry()
    if not entry_directory:
        return None
    archive = entry_directory / ARCHIVE_NAME
    result = run_tool(runner, [*argv, f"-J-XX:ArchiveClassesAtExit={archive}", QUIET_FLAG], directory)
    content = read_bytes_or_empty(archive)
    if content and not result.failure:
        build_cache.write_entry(key, (entry_directory.name, zlib.crc32(content)))
        return result
    build_cache.remove_entry(entry_directory)  # a failed compilation loads too few classes
    if not result.failure:
        build_cache.write_entry(key, UNSUPPORTED)
    return result
