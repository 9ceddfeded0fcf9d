"""Draw one case of an input as SVG. Start with: python3 tools/draw.py --help"""

import os
import sys

if __name__ == "__main__":
    sys.path.insert(0, os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
    from algospot_kit.commands.draw import main

    sys.exit(main())
