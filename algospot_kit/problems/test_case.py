"""A test case: an input and its expected output."""

from pathlib import Path
from typing import NamedTuple


class TestData(NamedTuple):
    input_data: bytes
    expected_output: bytes | None


class TestCase(NamedTuple):
    name: str
    input_path: Path
    output_paths: list[Path]  # if there are several, they must be equal
    missing_output_path: Path | None = None  # where to save the expected output, if there is none
    data: TestData | None = None  # set if the case has no files of its own

    @property
    def paths(self) -> list[Path]:
        return [] if self.data else [self.input_path, *self.output_paths]

    @property
    def has_expected_output(self) -> bool:
        return bool(self.data.expected_output if self.data else self.output_paths)
