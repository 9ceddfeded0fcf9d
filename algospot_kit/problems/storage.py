"""Saving a new test case."""

import glob
import re
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

from algospot_kit import paths, text
from algospot_kit.problems.test_case import TestData

TEMPORARY_PREFIX = "failing-"


def get_output_directory(directories: list[Path]) -> Path:
    """Return the directory for a problem's new cases. It is in the kit only if the current directory is."""
    directory = directories[-1]
    if directory.resolve().parent == paths.KIT_ROOT / "samples" and not Path.cwd().is_relative_to(paths.KIT_ROOT):
        return Path("samples", directory.resolve().name)
    return directory


def save_case(directory: Path, prefix: str, data: TestData) -> Path:
    """Save data under prefix and the next free number, and return the input's path."""
    directory.mkdir(parents=True, exist_ok=True)
    matches = (re.fullmatch(rf"(?i){re.escape(prefix)}(\d+)", path.stem) for path in directory.iterdir())
    number = max((int(match[1]) for match in matches if match), default=0)
    while True:
        number += 1
        with suppress(FileExistsError):  # another judge has just taken this number
            return create_case_files(directory / f"{prefix}{number}.in", data)


def find_saved_case(directory: Path, prefix: str, data: TestData) -> Path | None:
    """Return the input's path if data is already saved under prefix."""
    for path in sorted(directory.glob(f"{glob.escape(prefix)}*.in")):
        if data == tuple(
            text.normalize_text(paths.read_bytes_or_empty(file)) for file in (path, path.with_suffix(".out"))
        ):
            return path
    return None


def create_case_files(input_path: Path, data: TestData) -> Path:
    """Create both files or neither, and return input_path. The input is last, since it makes the case visible."""
    if data.expected_output is not None:
        paths.create_file(input_path.with_suffix(".out"), data.expected_output)
    try:
        paths.create_file(input_path, data.input_data)
    except BaseException:
        if data.expected_output is not None:
            input_path.with_suffix(".out").unlink()
        raise
    return input_path


@cache
def save_temporary_case(data: TestData) -> Path:
    """Save data once in a new temporary directory, and return the input's path."""
    return create_case_files(Path(tempfile.mkdtemp(prefix=TEMPORARY_PREFIX), "failing.in"), data)


def save_temporary_files(contents: dict[str, bytes]) -> list[Path]:
    """Save each of contents that is not empty under its name in a new temporary directory, and return the paths."""
    names = [name for name, content in contents.items() if content]
    if not names:
        return []
    directory = Path(tempfile.mkdtemp(prefix=TEMPORARY_PREFIX))
    for name in names:
        paths.create_file(directory / name, contents[name])
    return [directory / name for name in names]
