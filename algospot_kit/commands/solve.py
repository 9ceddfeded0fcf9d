"""Run one of the kit's scripts: algospot-solve NAME [options]. NAME --help shows its input format."""

import runpy
import sys

from algospot_kit import paths, text
from algospot_kit.problems import find_kit_scripts, list_sources


def main() -> int:
    short_scripts = {f"short/{path.stem}": path for path in list_sources(paths.KIT_ROOT / "solutions/short")}
    scripts = dict(sorted(find_kit_scripts().items())) | short_scripts
    name, *options = [argument for argument in sys.argv[1:] if argument != "--source"] or ["--help"]
    if name in ("-h", "--help"):
        summaries = (
            f"  {name:18} {path.read_text('utf-8').split('"""')[1].splitlines()[0]}" for name, path in scripts.items()
        )
        print(__doc__, "With --source, it prints the script instead. The scripts are:", *summaries, sep="\n")
        return 0
    if not (script := scripts.get(name.removesuffix(".py"))):
        print(f"error: no script named {name!r}; {text.format_suggestion(name, list(scripts))}", file=sys.stderr)
        return 2
    if "--source" in sys.argv:
        sys.stdout.buffer.write(script.read_bytes())
        if script.parent.name == "textbook":
            print("note: a textbook version needs _common/; submit a fast or a short script instead", file=sys.stderr)
    else:
        sys.argv[1:] = options
        sys.path.insert(0, str(script.parent))
        runpy.run_path(str(script), run_name="__main__")
    return 0
