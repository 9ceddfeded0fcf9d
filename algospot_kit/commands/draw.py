"""The entry point of algospot-draw and tools/draw.py."""

import sys

from algospot_kit import paths
lazy from algospot_kit.visualization.pictures import print_picture


def main() -> int:
    sys.path[:0] = str(paths.KIT_ROOT), str(paths.KIT_ROOT / "solutions/textbook")
    print_picture()
    return 0
