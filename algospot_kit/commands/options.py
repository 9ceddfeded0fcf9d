"""The flags that the commands share."""

import argparse
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from algospot_kit.errors import SetupError
from algospot_kit.problems import (
    COMPARE_MODES,
    DEFAULT_CONFIG,
    SETTINGS,
    ProblemConfig,
    ProblemSelector,
    check_not_case,
)

EXIT_STATUSES = "Exit status: 0 nothing failed, 1 the solution failed, 2 a usage or setup error."
# For each key of SETTINGS that has a flag: the metavar, the help with fields of ProblemConfig, and any short flag.
SETTING_FLAGS = frozendict(
    {
        "time-limit": ("SECONDS", "CPU time for each input (default: {time_limit:g})"),
        "memory-limit": ("MB", "memory, or Java's heap (default: {memory_limit_mb:g})"),
        "tolerance": ("X", "reals match within X * max(1, |expected|) (default: 1e-8)"),
        "compare": ("MODE", f"{', '.join(COMPARE_MODES)} (default: auto)"),
        "checker": ("FILE", "gets INPUT OUTPUT EXPECTED; prints YES, or answers by exit status"),
        "python": ("PATH", "the interpreter for Python solutions (default: the judge's own)"),
        "jobs": ("N", "how many programs run at once (default: one for each core)"),
        "generator": ("FILE", "prints an input with one case when run as: FILE SEED SIZE", "-g"),
        "reference": ("NAME|FILE", "a solution that is known to be correct", "-r"),
        "full-size": ("N", "the generator's size at the statement's bounds"),
        "max-cases": ("N", "an input starts with its number of cases, which is at most N"),
    }
)


class CommandParser(argparse.ArgumentParser):
    def __init__(self, program_name: str, description: str | None) -> None:
        super().__init__(program_name, description=description, epilog=EXIT_STATUSES, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        raise SetupError(f"{message}; see {self.prog} --help")

    def parse_one_solution(self, arguments: list[str], input_flag: str) -> argparse.Namespace:
        """Parse the arguments of a command that takes one solution, and an input only after input_flag."""
        args, extras = self.parse_known_intermixed_args(arguments)
        if extras:
            check_not_case(extras[0], input_flag)
            self.error(f"unrecognized arguments: {' '.join(extras)}")
        return args

    def add_settings(self, *keys: str, defaults: ProblemConfig = DEFAULT_CONFIG) -> None:
        for key in keys:
            field, value_type = SETTINGS[key]
            metavar, help_text, *short_flags = SETTING_FLAGS[key]
            self.add_argument(
                *short_flags,
                f"--{key}",
                dest=field,
                metavar=metavar,
                help=help_text.format_map(defaults._asdict()),
                type=partial(value_type.parse_value, origin=f"--{key}"),
            )

    def add_command_option(self) -> None:
        self.add_argument("--command", help='use this command line, such as "node main.js"')

    def add_problem_options(self, defaults: ProblemConfig = DEFAULT_CONFIG) -> None:
        self.add_argument("--problem", metavar="NAME", help="use the cases in samples/NAME")
        self.add_argument(
            "--cases", metavar="PATH", type=Path, help="use the cases in this directory, or this one input"
        )
        self.add_settings(
            "time-limit", "memory-limit", "tolerance", "compare", "checker", "python", "jobs", defaults=defaults
        )

    def add_generator_options(self) -> None:
        self.add_settings("generator", "reference", "full-size", "max-cases")


def get_overrides(args: argparse.Namespace) -> dict[str, Any]:
    """Return the settings that were given as flags, by field of ProblemConfig."""
    return {field: value for field, _ in SETTINGS.values() if (value := getattr(args, field, None)) is not None}


def get_selector(args: argparse.Namespace) -> ProblemSelector:
    """Return the problem selector. A user who gives both helpers has a new problem, whatever the file's name is."""
    if args.cases and args.problem:
        raise SetupError("give --problem or --cases, not both")
    return ProblemSelector(
        args.problem, args.cases, may_infer=not get_overrides(args).keys() >= {"generator", "reference"}
    )
