"""File system helpers."""

import os
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from contextlib import suppress
from pathlib import Path

from algospot_kit.errors import SetupError
from algospot_kit.text import normalize_text

PACKAGE_DIRECTORY = Path(__file__).resolve().parent
# solutions/ and samples/ are inside the package in the wheel, and beside it in the checkout.
KIT_ROOT = PACKAGE_DIRECTORY if (PACKAGE_DIRECTORY / "solutions").is_dir() else PACKAGE_DIRECTORY.parent
EXECUTABLE_MAGIC = (b"\x7fELF", b"MZ", b"\xcf\xfa", b"\xca\xfe")  # Linux, Windows, and two for macOS


def get_relative_path(path: Path) -> Path:
    """Return path relative to the current directory, or unchanged if it is outside it."""
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def read_bytes_or_empty(path: str | Path, size: int = -1) -> bytes:
    """Return the first size bytes of a file, or b"" if it cannot be read."""
    with suppress(OSError), open(path, "rb", buffering=0) as file:
        return file.read(size)
    return b""


def is_binary_executable(path: str | Path) -> bool:
    header = read_bytes_or_empty(path, 64)
    return header.startswith(EXECUTABLE_MAGIC) and b"\0" in header


def read_test_file(path: Path) -> bytes:
    return normalize_test_file(path.read_bytes(), path)


def normalize_test_file(content: bytes, path: Path) -> bytes:
    """Return the normalized content of an input or an expected output. Reject UTF-16."""
    if content.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) or b"\0" in content[:2]:
        raise SetupError(f"{get_relative_path(path)} is in UTF-16, as PowerShell's > writes it; save it as UTF-8")
    return normalize_text(content)


def create_file(path: Path, content: bytes) -> None:
    """Create a new file. Never replace a file or follow a link, and leave no partial file."""
    file = path.open("xb")
    try:
        with file:
            file.write(content)
    except BaseException:
        path.unlink()
        raise


def get_file_stamp(path: str | Path) -> tuple[int, ...]:
    """Return the metadata that changes whenever the file does, or () if it is missing."""
    with suppress(OSError):
        status = os.stat(path)
        return status.st_mtime_ns, status.st_ctime_ns, status.st_ino, status.st_size
    return ()
