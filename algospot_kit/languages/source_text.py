"""Reading a source file's text with regular expressions, without parsing it."""

import re
from pathlib import Path

STRING_LITERAL = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
PYTHON_COMMENT = r"#[^\n]*|" + r'""".*?"""|' + r"'''.*?'''"
C_COMMENT = r"//[^\n]*|/\*.*?\*/"
PYTHON2_IDIOM = r"""(?m)\b(raw_input|xrange)\(|(^|[:;])[ \t]*print[ \t]+[\w"'\[]"""


def read_source(source: Path) -> str:
    """Return the file's text. Bytes that are not UTF-8, as in cp949 comments, become U+FFFD."""
    return source.read_text("utf-8-sig", errors="replace")


def read_code(source: Path) -> str:
    """Return the file's text without comments."""
    return strip_comments(read_source(source), PYTHON_COMMENT if source.suffix.lower() == ".py" else C_COMMENT)


def strip_comments(text: str, comment_pattern: str) -> str:
    return re.sub(f"(?s){comment_pattern}|({STRING_LITERAL})", lambda match: match[1] or " ", text)


def is_python2(source: Path) -> bool:
    """Return whether the file has a Python 2 shebang, or idioms that Python 3 lacks."""
    code = re.sub(STRING_LITERAL, '""', read_code(source))
    has_idioms = re.search(PYTHON2_IDIOM, code) and not re.search(r"\b(raw_input|xrange) *=", code)
    return bool(has_idioms or re.match(r"#!.*(python|pypy)2[\d.]*\s", read_source(source)))
