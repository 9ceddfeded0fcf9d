"""A problem's configuration. Each setting has one key, for both its flag and problem.ini."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple
lazy import configparser

from algospot_kit.errors import SetupError
from algospot_kit.execution import Limits
from algospot_kit.problems.scripts import find_kit_scripts
from algospot_kit.text import format_suggestion

GENERATOR_NAME = "generate.py"
COMPARE_MODES = ("auto", "float", "tokens", "lines", "strict")


class CompareOptions(NamedTuple):
    mode: str
    tolerance: float
    rounded_decimal_counts: frozenset[int] = frozenset()  # a number with so many decimals may be a rounded match


class ProblemConfig(NamedTuple):
    time_limit: float = 2.0  # seconds
    memory_limit_mb: float = 256.0
    tolerance: float | None = None
    compare_mode: str | None = None
    checker: str | None = None
    python: str | None = None
    job_count: int = os.process_cpu_count() or 1
    generator: str | None = None
    reference: str | None = None
    full_size: int | None = None
    max_cases: int | None = None
    submit_url: str | None = None
    any_version: bool | None = None  # None leaves it to submit_url

    @property
    def limits(self) -> Limits:
        return Limits(self.time_limit, self.memory_limit_mb)

    @property
    def compare_options(self) -> CompareOptions:
        return CompareOptions(self.compare_mode or "auto", 1e-8 if self.tolerance is None else self.tolerance)


class ValueType(NamedTuple):
    convert: Callable[[str], Any]
    is_valid: Callable[[Any], bool]
    description: str

    def parse_value(self, text: str, origin: str) -> Any:
        """Convert and validate text. origin is the flag or key that it came from."""
        with suppress(ValueError):
            if self.is_valid(value := self.convert(text)):
                return value
        raise SetupError(f"{origin}: expected {self.description}, found {text!r}")


BOOLEANS = frozendict(yes=True, true=True, no=False, false=False)
TEXT = ValueType(str, bool, "a value")
COUNT = ValueType(int, lambda count: count > 0, "an integer above 0")
LIMIT = ValueType(float, lambda limit: 0 < limit <= 1e6, "a number above 0, up to 1000000")
# For each public key, the field of ProblemConfig and its type.
SETTINGS = frozendict(
    {
        "generator": ("generator", TEXT),
        "reference": ("reference", TEXT),
        "full-size": ("full_size", COUNT),
        "max-cases": ("max_cases", COUNT),
        "time-limit": ("time_limit", LIMIT),
        "memory-limit": ("memory_limit_mb", LIMIT),
        "tolerance": ("tolerance", ValueType(float, lambda value: 0 <= value < 1, "a number from 0 to below 1")),
        "compare": (
            "compare_mode",
            ValueType(str.lower, COMPARE_MODES.__contains__, f"one of {', '.join(COMPARE_MODES)}"),
        ),
        "checker": ("checker", TEXT),
        "python": ("python", TEXT),
        "jobs": ("job_count", COUNT),
        "submit": ("submit_url", TEXT),
        "any-version": (
            "any_version",
            ValueType(lambda text: BOOLEANS.get(text.lower()), lambda value: value is not None, "yes or no"),
        ),
    }
)
DEFAULT_CONFIG = ProblemConfig()


def resolve_program(key: str, text: str, directory: Path) -> str:
    """Resolve a path from the directory of problem.ini. A bare word may instead name a kit script or an interpreter."""
    if key in ("checker", "generator") or (directory / text).is_file() or text.endswith(".py"):
        return str(directory / text)
    return str(find_kit_scripts().get(text, text)) if key == "reference" else text


def read_ini_section(path: Path) -> Mapping[str, str]:
    parser = configparser.ConfigParser(interpolation=None, inline_comment_prefixes=("#", ";"))
    try:
        lines = [line.strip() for line in path.read_text("utf-8-sig").splitlines()]
        parser.read_file(lines if "[problem]" in lines else ["[problem]", *lines], path.name)
    except UnicodeError:
        raise SetupError(f"{path} is not UTF-8; save it as UTF-8") from None
    except configparser.Error as error:
        raise SetupError(f"{path}: {' '.join(str(error).split())}") from None
    if parser.sections() != ["problem"]:
        raise SetupError(f"{path}: expected only the section [problem]")
    return parser["problem"]


def read_ini(path: Path) -> dict[str, Any]:
    """Return the settings in a problem.ini, by field of ProblemConfig."""
    values = {}
    for name, text in read_ini_section(path).items():
        key = name.replace("_", "-")
        if key not in SETTINGS:
            raise SetupError(f"{path}: unknown key {name!r}; {format_suggestion(name, list(SETTINGS))}")
        field, value_type = SETTINGS[key]
        value = value_type.parse_value(text, f"{path}: {name}")
        is_program = key in ("checker", "generator", "reference", "python")
        values[field] = resolve_program(key, value, path.parent) if is_program else value
    return values


def load_config(
    directories: list[Path], overrides: Mapping[str, Any], defaults: ProblemConfig = DEFAULT_CONFIG
) -> ProblemConfig:
    """Merge the layers in order of precedence: defaults, each of directories, and then overrides."""
    layers: list[Mapping[str, Any]] = []
    for directory in directories:
        if (directory / GENERATOR_NAME).is_file():
            layers.append({"generator": str(directory / GENERATOR_NAME)})
        if (directory / "problem.ini").is_file():
            layers.append(read_ini(directory / "problem.ini"))
    values = defaults._asdict()
    for layer in [*layers, overrides]:
        if "compare_mode" in layer:  # a mode replaces an earlier checker
            values["checker"] = None
        values |= layer
    return ProblemConfig(**values)
