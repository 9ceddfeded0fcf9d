"""Copy each block in tools/snippets/ into the scripts that name it between markers."""

import re
from pathlib import Path

SOLUTIONS_DIRECTORY = Path(__file__).resolve().parent.parent / "solutions"
SNIPPETS_DIRECTORY = Path(__file__).resolve().parent / "snippets"
BLOCK = re.compile(r"^# --- begin snippet (\w+) ---$.*?^# --- end snippet \1 ---$", re.MULTILINE | re.DOTALL)


def sync_snippets(script: str) -> str:
    """Return script with each marked block replaced by its current snippet."""
    snippets = "".join(path.read_text("utf-8") for path in SNIPPETS_DIRECTORY.glob("*.py"))
    blocks = {match[1]: match[0] for match in BLOCK.finditer(snippets)}
    return BLOCK.sub(lambda match: blocks[match[1]], script)


if __name__ == "__main__":
    for path in sorted(SOLUTIONS_DIRECTORY.glob("*.py")):
        text = path.read_text("utf-8")
        if sync_snippets(text) != text:
            path.write_bytes(sync_snippets(text).encode())
            print("updated", path.name)
