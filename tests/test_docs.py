"""The documented examples run, and print what the docs show.

In a console block, "$ " starts a command, and "..." stands for any lines. A block whose fence has a
title is saved under that name. In an sh block, the lines that start with python3 must succeed.
A bare judge.py has a test of its own.
"""

import re
import shlex
import subprocess
import sys

import pytest
from helpers import CHECKOUT, write_file

PAGES = [CHECKOUT / f"{name}.md" for name in ("README", "README.ko", "CHANGELOG")]
DOCS = ["cases", "development", "judge", "languages", "performance", "precheck", "problems", "stress", "tables"]
PAGES += [CHECKOUT / f"docs/{name}.md" for name in [*DOCS, "walkthrough"]]
BLOCK = re.compile(r'^```(\w+)(?: title="(.+?)")?\n(.*?)^```', re.MULTILINE | re.DOTALL)
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="the examples are written for a POSIX shell")


def mask_measurements(text):
    """Return text without the figures and names that change from run to run."""
    text = re.sub(r" +[\d.]+ (s|MB)\b", r" # \1", text)
    return re.sub(r"replay: \S+", "replay: python3", text)


def run_shell(command, directory):
    command = command.replace("python3 ", shlex.quote(sys.executable) + " ")
    return subprocess.run(
        command, shell=True, cwd=directory, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )


@posix_only
@pytest.mark.parametrize(
    "page", [page for page in PAGES if "```console" in page.read_text("utf-8")], ids=lambda p: p.name
)
def test_documented_examples_run(page, kit_copy):
    original_blocks = BLOCK.findall(PAGES[0].read_text("utf-8")) if page.name == "README.ko.md" else []
    for language, title, body in BLOCK.findall(page.read_text("utf-8")):
        if title:
            write_file(kit_copy / title, body)
        elif (language, title, body) in original_blocks:
            continue  # the English page runs it
        elif language == "sh":
            for command in re.findall(r"^python3 (?!-m |judge.py +#).*", body, re.MULTILINE):
                assert run_shell(command, kit_copy).returncode == 0, command
        elif language == "console":
            for example in re.split(r"^\$ ", body, flags=re.MULTILINE)[1:]:
                command, _, shown = example.partition("\n")
                printed = mask_measurements(run_shell(command, kit_copy).stdout)
                pattern = re.escape(mask_measurements(shown)).replace(re.escape("...\n"), r"(.*\n)*")
                assert re.fullmatch(pattern, printed), f"{command} printed:\n{printed}"


@posix_only
def test_readme_pictures_are_current(kit_copy):
    drawings = re.findall(
        r"^(python3 tools/draw.py .* > (.*))", (CHECKOUT / "README.md").read_text("utf-8"), re.MULTILINE
    )
    assert drawings
    for _, title, body in BLOCK.findall((CHECKOUT / "README.md").read_text("utf-8")):
        if title:
            write_file(kit_copy / title, body)
    for command, name in drawings:
        run_shell(command, kit_copy)
        assert (kit_copy / name).read_text() == (CHECKOUT / "docs/pictures" / name).read_text()


def list_anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_resolve(page):
    for link in re.findall(r"\]\((?!http)([^)]+)", page.read_text("utf-8")):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        assert not anchor or anchor in list_anchors(target), link
