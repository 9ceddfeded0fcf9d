"""A C++ program's preamble: its leading system includes, and the #define and #pragma lines among them."""

import re
from pathlib import Path

from algospot_kit.languages.source_text import C_COMMENT, read_source, strip_comments

LINE_CONTINUATION = r"\\[ \t]*\n"
INCLUDE = re.compile(r'#\s*include\s*(?:<([^>]+)>|"([^"]+)")')
# Other pragmas, such as pack, may change their meaning when they are processed twice.
IDEMPOTENT_DIRECTIVE = r"#\s*(define\s|pragma\s+(once|warning|comment|GCC\s+(optimize|target))\b).*"
# Not math.h or cmath: in C++17 they declare the special functions, and are as slow as <vector>.
SMALL_C_HEADER = r"(sys/)?(?!math)\w+\.h|c(assert|ctype|errno|float|inttypes|limits|locale|std\w+|string|time|w\w+)"


def extract_preamble(source: Path) -> str:
    """Return the preamble without comments, or "" if it has only small C headers, which compile quickly anyway."""
    text = re.sub(LINE_CONTINUATION, "", read_source(source))
    if "??/" in text:  # a trigraph for a backslash, but only in some standards
        return ""
    lines: list[str] = []
    headers, line_count = [], 0
    for line in filter(None, map(str.strip, strip_comments(text, C_COMMENT).split("\n"))):
        include = INCLUDE.fullmatch(line)
        is_user_header = include and include[2] and (source.parent / include[2]).exists()
        is_supported = include or re.fullmatch(IDEMPOTENT_DIRECTIVE, line)
        if is_user_header or not is_supported or not line.isascii():  # the encoding is unknown
            break
        lines.append(line + "\n")
        if include:
            headers.append(include[1] or include[2])
            line_count = len(lines)
    return "" if all(re.fullmatch(SMALL_C_HEADER, header) for header in headers) else "".join(lines[:line_count])
