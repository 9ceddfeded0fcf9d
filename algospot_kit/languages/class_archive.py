"""A class-data archive of javac's own classes, which saves a third of its time. It is in the build cache.

The JVM ignores an archive that another version wrote. A checksum finds a damaged one.
"""

import os
import re
import zlib
from collections.abc import Sequence
from pathlib import Path

from algospot_kit.execution import ExecResult, Runner, run_tool
from algospot_kit.languages import build_cache, jvm
from algospot_kit.paths import is_binary_executable, read_bytes_or_empty

ARCHIVE_NAME = "javac.jsa"
JAVAC_CLASS = "com.sun.tools.javac.Main"
QUIET_FLAG = "-Xlog:disable"  # the JVM would warn of an unusable archive
SOURCE_ERROR = rb"\.java:\d+: error: "
UNSUPPORTED = ("", 0)  # the entry for a JDK that fails with an archive, or writes none


class ArchivedJavac:
    """Runs javac's main class on its JDK's java. The javac launcher would first resolve all modules, which is slow."""

    def __init__(self, runner: Runner, argv: Sequence[str], directory: Path, version: bytes) -> None:
        self.runner = runner
        self.directory = directory
        self.javac = Path(argv[0]).resolve()
        self.jvm_flags = [argument.removeprefix("-J") for argument in argv[1:] if argument.startswith("-J")]
        self.arguments = [argument for argument in argv[1:] if not argument.startswith("-J")]
        options = os.fsencode(jvm.get_user_options())  # an archive may be unsupported only with these
        self.key = build_cache.compute_cache_key(b"class archive", bytes(self.javac), version, options)

    def is_equivalent_to_javac(self) -> bool:
        """Return whether the main class would do just what the javac command does."""
        is_jdk = is_binary_executable(self.javac) and self.javac.with_stem("java").is_file()  # not a wrapper script
        has_wildcard = any("*" in argument for argument in self.arguments)  # only a launcher expands it
        return is_jdk and not has_wildcard and not os.environ.get(jvm.JAVA_LAUNCHER_VARIABLE)

    def run(self) -> ExecResult | None:
        """Compile with the archive, or create it meanwhile. Return None if there is no result that can be trusted."""
        entry = build_cache.read_entry(self.key)
        if entry == UNSUPPORTED or not self.is_equivalent_to_javac():
            return None
        if entry and (archive := build_cache.get_cache_directory() / entry[0] / ARCHIVE_NAME).is_file():
            return self.use_archive(archive, checksum=entry[1])
        return self.create_archive()

    def run_with_flag(self, archive_flag: str) -> ExecResult:
        java = str(self.javac.with_stem("java"))
        argv = [java, *self.jvm_flags, QUIET_FLAG, archive_flag, JAVAC_CLASS, *self.arguments]
        return run_tool(self.runner, argv, self.directory, CLASSPATH="", **jvm.JVM_ENV)

    def use_archive(self, archive: Path, checksum: int) -> ExecResult | None:
        wait_for_checksum = self.runner.pool.start_background(lambda: zlib.crc32(read_bytes_or_empty(archive)))
        result = self.run_with_flag(f"-XX:SharedArchiveFile={archive}")
        if wait_for_checksum() != checksum:
            build_cache.remove_entry(archive.parent)
            return None
        build_cache.mark_used(archive.parent)
        return result

    def create_archive(self) -> ExecResult | None:
        entry_directory = build_cache.create_directory_entry()
        if not entry_directory:
            return None
        archive = entry_directory / ARCHIVE_NAME
        result = self.run_with_flag(f"-XX:ArchiveClassesAtExit={archive}")
        content = read_bytes_or_empty(archive)
        if content and not result.failure:  # a failed compilation loads too few classes
            build_cache.write_entry(self.key, (entry_directory.name, zlib.crc32(content)))
            return result
        build_cache.remove_entry(entry_directory)
        if not result.failure:
            self.disable()
        return result

    def disable(self) -> None:
        build_cache.write_entry(self.key, UNSUPPORTED)


def run_javac(runner: Runner, argv: Sequence[str], directory: Path, version: bytes) -> ExecResult:
    """Run javac with its archive. Any failure that is not at a source line is repeated with the plain command."""
    archived_javac = ArchivedJavac(runner, argv, directory, version)
    result = archived_javac.run()
    if result and (not result.failure or re.search(SOURCE_ERROR, result.stderr)):
        return result
    for path in build_cache.list_files(directory, "*.class"):  # javac would take these for its dependencies
        path.unlink()
    plain_result = run_tool(runner, argv, directory, **jvm.JVM_ENV)
    if result and not plain_result.failure:
        archived_javac.disable()
    return plain_result
