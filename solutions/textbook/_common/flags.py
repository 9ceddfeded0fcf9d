"""The command line of a textbook version."""

import os
import sys
from collections.abc import Iterable
lazy import argparse
lazy from typing import Any

from .streams import InputError

HELP_WIDTH = 100  # fixed, since asking the terminal imports shutil on every run
# Each flag as argparse describes it. The draw command has the same ones.
FLAGS: dict[str, dict[str, Any]] = {
    "file": {"nargs": "?", "metavar": "FILE", "help": "the input (default: standard input)"},
    "--table": {"action": "store_true", "help": "read a table"},
    "--points": {"action": "store_true", "help": "read one object on each line, with any number of coordinates"},
    "--edges": {"action": "store_true", "help": "read one edge on each line: u v weight"},
    "--header": {"action": "store_const", "const": True, "help": "the table's first line is a header"},
    "--no-header": {"action": "store_const", "const": False, "dest": "header", "help": "it is not a header"},
    "--columns": {"nargs": "+", "metavar": "NAME_OR_NUMBER", "help": "the columns to use; numbers count from 1"},
    "--no-edge": {"metavar": "VALUE", "help": "the weight that means no edge (default in a matrix: 0)"},
    "-k": {"type": int, "help": "the number of clusters (default: all merges)"},
    "--linkage": {
        "choices": ["single", "complete", "average"],
        "help": "the distance of two clusters (default: single)",
    },
    "--similarity": {"action": "store_true", "help": "the values are similarities, so the largest merges first"},
    "--start": {"nargs": "+", "metavar": "S", "help": "the first state, or one probability for each state"},
    "--days": {"type": int, "metavar": "D", "help": "the number of steps; with no --start, the matrix's power"},
    "--exact": {"action": "store_true", "help": "compute and print fractions"},
    "--keys": {"nargs": "+", "metavar": "NAME", "help": "name the keys, which are otherwise 1 to n"},
    "--keep-order": {"action": "store_true", "help": "keep the keys in the given order, as for the names of months"},
    "--gaps": {"action": "store_true", "help": "read the weights of misses too, as in CLRS"},
}
TABLE_FLAGS = ("file", "--table", "--header", "--no-header")

options: dict[str, Any] = {}  # the flags that were given, by argparse's names


def parse_options(input_format: str, explain: str = "", flags: Iterable[str] = (), **extra: dict[str, Any]) -> None:
    """Fill in options. input_format is for --help, and explain says what --explain shows."""
    options.clear()
    if len(sys.argv) == 1:  # argparse is slow to load
        return
    parser = argparse.ArgumentParser(
        description=sys.modules["__main__"].__doc__,
        epilog=input_format,
        formatter_class=lambda prog: argparse.RawDescriptionHelpFormatter(prog, width=HELP_WIDTH),
    )
    if explain:
        parser.add_argument("--explain", action="store_true", help=f"after each answer, show {explain}")
    for flag in flags:
        parser.add_argument(flag, **FLAGS[flag])
    for name, description in extra.items():
        parser.add_argument(f"--{name}", **description)
    store_options(vars(parser.parse_args()))


def store_options(values: dict[str, Any]) -> None:
    """Keep the flags that were given. A list flag takes a file name that follows it, so that one is moved back."""
    options.update(
        {
            name: value
            for name, value in values.items()
            if value is not None and (value is not False or name == "header")
        }
    )
    for value in list(options.values()):
        if isinstance(value, list) and len(value) > 1 and "file" not in options and os.path.isfile(value[-1]):
            options["file"] = value.pop()


def get_input_form(**flags_by_form: str) -> str:
    """Return which of --table, --points and --edges was given, or "tokens". Reject the flags that it does not take.

    Each keyword is a form, and its value lists the flags that the form takes. Other flags apply to every form.
    """
    forms = [form for form in flags_by_form if form in options]
    if len(forms) > 1:
        raise InputError(f"give only one of --{forms[0]} and --{forms[1]}")
    form = forms[0] if forms else "tokens"
    for name in options:
        allowed = [other for other, flags in flags_by_form.items() if name in flags.split()]
        if allowed and form not in allowed:
            flag = "-k" if name == "k" else f"--{name.replace('_', '-')}"
            advice = " or ".join(f"--{other}" for other in allowed if other != "tokens")
            raise InputError(f"{flag} needs {advice}" if advice else f"{flag} does not apply with --{form}")
    return form
