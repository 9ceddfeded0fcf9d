"""A small local judge for stdin/stdout programs. Older Pythons must be able to parse this file."""

import sys

__version__ = "0.8.0"

if sys.version_info < (3, 15):
    sys.stderr.write("error: algospot-kit requires Python 3.15 or later, found %d.%d\n" % sys.version_info[:2])
    sys.exit(2)
