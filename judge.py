#!/usr/bin/env python3
"""The local judge. Start with: python3 judge.py --help"""

import sys

from algospot_kit.cli import main

if __name__ == "__main__":
    sys.exit(main())
