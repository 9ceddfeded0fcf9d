"""Precompiled headers. A header holds a program's own preamble, so it hides no missing #include.

The compiler loads the header and then reads the whole program, so it processes the preamble twice.
"""

import os
import re
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Literal, NamedTuple

from algospot_kit.languages import build_cache
from algospot_kit.languages.compiler_driver import (
    ANY_HEADER_MARKER,
    USER_HEADER_MARKER,
    CompilerDriver,
    create_empty_header,
    find_paths,
)
from algospot_kit.languages.preamble import extract_preamble
from algospot_kit.paths import get_file_stamp, read_bytes_or_empty

SEARCH_DIRECTORY = rb"\n ([^\r\n]+)"  # in the output of -v
SECOND_PASS_MARKER = "second_pass_starts_here"
LINKER_FLAG_CHOICES = (("-fuse-ld=gold",), ())  # gold takes half the time of the default linker

# When to precompile a preamble. That costs as much as two builds, for each set of flags.
type PrecompilePolicy = Literal[
    "immediately",  # for the usual build, since edits will follow
    "on-reuse",  # when the same preamble and flags recur in an edited or new file
    "never",  # for rare builds, which would only fill the cache
]


class PrecompiledHeader(NamedTuple):
    path: str  # the compiler finds the .gch beside it
    dependencies: list[str]
    user_dependencies: list[str]  # those that are not system headers
    fingerprint: str = ""  # of the dependencies, taken before precompiling
    stamp: tuple[int, ...] = ()  # of the .gch; empty if the header is not usable
    linker_flags: tuple[str, ...] = ()  # for the fastest linker that works

    @property
    def include_flags(self) -> list[str]:
        return ["-include", self.path, "-include", f"{self.path}.macros"]


def find_header(source: Path, driver: CompilerDriver, policy: PrecompilePolicy) -> PrecompiledHeader | None:
    """Return the cached or a new header for source. Call validate_header after the build."""
    preamble = extract_preamble(source)
    if not preamble:
        return None
    key = build_cache.compute_cache_key(driver.key, preamble.encode())
    entry = build_cache.read_entry(key)  # a header's fields, or the digest of the first source with this preamble
    if isinstance(entry, dict) and os.path.isfile(entry["path"]):
        return PrecompiledHeader(**entry)
    digest = build_cache.compute_cache_key(read_bytes_or_empty(source))
    is_reused = isinstance(entry, str) and entry != digest
    is_first_use = entry is None and policy == "immediately"  # an evicted header waits for reuse
    header = create_header(preamble, driver) if is_reused or is_first_use else None
    build_cache.write_entry(key, header._asdict() if header else digest)
    return header


def validate_header(header: PrecompiledHeader, driver: CompilerDriver) -> bool:
    """Return whether header is current. Remove a stale or corrupt one, so that it is rebuilt."""
    directory = build_cache.get_cache_directory() / Path(header.path).parent.name
    if header.fingerprint == compute_fingerprint(header, driver) and header.stamp == get_header_stamp(header):
        build_cache.mark_used(directory)
        return True
    build_cache.remove_entry(directory)
    return False


def get_header_stamp(header: PrecompiledHeader) -> tuple[int, ...]:
    stamp = get_file_stamp(f"{header.path}.gch")
    return stamp and stamp + get_file_stamp(f"{header.path}.macros")


def compute_fingerprint(header: PrecompiledHeader, driver: CompilerDriver) -> str:
    """Return a digest of the compiler, the header's dependencies, and the files that could shadow those."""
    stamps = list(map(get_file_stamp, [header.path, *header.dependencies]))
    names = set(re.split(r"[/\\]", "/".join(header.dependencies)))
    directories = filter(os.path.isdir, find_paths(SEARCH_DIRECTORY, driver.get_identity()))
    shadowing = [sorted(names.intersection(os.listdir(directory))) for directory in directories]
    contents = map(read_bytes_or_empty, header.user_dependencies)
    return build_cache.compute_cache_key(driver.get_identity(), ascii([stamps, shadowing]).encode(), *contents)


def create_header(preamble: str, driver: CompilerDriver) -> PrecompiledHeader | None:
    """Return a new header, or None if none can be made now. An unusable one is returned too, to avoid a retry."""
    directory = build_cache.create_directory_entry()
    if not directory:
        return None
    path, trial_source = directory / "precompiled.h", directory / "trial.cpp"
    with suppress(OSError), ExitStack() as cleanup:  # such as a full disk
        cleanup.callback(build_cache.remove_entry, directory)
        path.write_text(preamble)
        trial_source.write_text(f"{preamble}extern char {SECOND_PASS_MARKER};\n{preamble}signed main() {{}}\n")
        result = driver.run("-E", "-dD", str(trial_source))
        if not result.failure:
            dependencies = (find_paths(marker, result.stdout) for marker in (ANY_HEADER_MARKER, USER_HEADER_MARKER))
            header = PrecompiledHeader(str(path), next(dependencies), next(dependencies))
            header = header._replace(fingerprint=compute_fingerprint(header, driver))
            # A second pass can change a macro: for example assert, with #define NDEBUG after <cassert>.
            first_pass = result.stdout.partition(SECOND_PASS_MARKER.encode())[0]
            if parse_macros(first_pass) == parse_macros(result.stdout):
                header = precompile_header(header, trial_source, driver)
            cleanup.pop_all()
            return header
    return None


def parse_macros(output: bytes) -> dict[bytes, bytes]:
    """Return the final #define of each macro in the output of -dD or -dM.

    Those such as __need_size_t are omitted: they are only requests from one system header to the next.
    """
    last_lines = {name: line for line, name in re.findall(rb"(?m)^(#(?:define|undef) (?!__need_)(\w+).*)", output)}
    return {name: line for name, line in last_lines.items() if line.startswith(b"#define")}


def precompile_header(header: PrecompiledHeader, trial_source: Path, driver: CompilerDriver) -> PrecompiledHeader:
    """Create the .gch. Some compilers crash on their own .gch, so it is usable only if trial_source builds with it."""
    driver.runner.notify_once("precompiling the program's headers; this run is slower, and later edits are faster")
    compiled, binary = Path(f"{header.path}.gch"), driver.runner.create_directory() / "trial.exe"
    empty_header = create_empty_header(compiled.parent)
    if not driver.run("-include", empty_header, "-c", "-o", str(compiled), "-x", "c++-header", header.path).failure:
        Path(f"{header.path}.macros").write_bytes(build_macro_corrections(header, empty_header, driver))
        for linker_flags in LINKER_FLAG_CHOICES:
            if not driver.run(*header.include_flags, *linker_flags, "-o", str(binary), str(trial_source)).failure:
                return header._replace(stamp=get_header_stamp(header), linker_flags=linker_flags)
    compiled.unlink(missing_ok=True)
    return header


def build_macro_corrections(header: PrecompiledHeader, empty_header: str, driver: CompilerDriver) -> bytes:
    """Return directives that give each macro its value in a plain build.

    Up to GCC 12, #pragma GCC target and optimize define macros such as __AVX2__ only in a precompiled header.
    """
    if "GCC" not in Path(header.path).read_text():
        return b""
    plain = parse_macros(driver.run("-E", "-dM", "-x", "c++", header.path).stdout)
    loaded = parse_macros(
        driver.run("-E", "-dM", "-fpch-preprocess", "-include", header.path, "-x", "c++", empty_header).stdout
    )
    changed = sorted({name for name, _ in plain.items() ^ loaded.items()})
    return b"".join(b"#undef %s\n%s\n" % (name, plain.get(name, b"")) for name in changed)
