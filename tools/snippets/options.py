"""The command line that every fast script has."""

import sys
from typing import Any


# --- begin snippet options ---
def parse_options(explanation: str, **flags: "dict[str, Any]") -> "dict[str, Any]":
    """Parse FILE, --explain, and flags as argparse describes them."""
    if len(sys.argv) == 1:
        return {}
    import argparse  # only here, since these are slow to load
    import os

    summary, _, input_format = (__doc__ or "").partition("\n\n")
    if "-h" in sys.argv or "--help" in sys.argv:
        print(input_format)  # before the usage and the options
    parser = argparse.ArgumentParser(usage="%(prog)s [options] [FILE]", description=summary)
    parser.add_argument("file", nargs="?", metavar="FILE", help="the input (default: standard input)")
    parser.add_argument("--explain", action="store_true", help="after each answer, show " + explanation)
    for name in sorted(flags):
        parser.add_argument("--" + name.replace("_", "-"), **flags[name])
    options = vars(parser.parse_args())
    for value in list(options.values()):
        if isinstance(value, list) and len(value) > 1 and options["file"] is None and os.path.isfile(value[-1]):
            options["file"] = value.pop()  # a list flag has taken the file name that follows it
    return options


# --- end snippet options ---
