"""The command line that every fast script has."""

import sys
from typing import Any


# --- begin snippet options ---
def parse_options(explanation: str, **flags: "dict[str, Any]") -> "dict[str, Any]":
    """Parse --explain, and flags as argparse describes them."""
    if len(sys.argv) == 1:
        return {}
    import argparse  # only here, since it is slow to load

    formatter = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser(usage="%(prog)s [options] < INPUT", description=__doc__, formatter_class=formatter)
    parser.add_argument("--explain", action="store_true", help="after each answer, show " + explanation)
    for name in sorted(flags):
        parser.add_argument("--" + name.replace("_", "-"), **flags[name])
    return vars(parser.parse_args())


# --- end snippet options ---
