"""Turning a table's text into numbered lines, without its blank lines, rules and comments."""

import re
from collections.abc import Iterable, Iterator

from ..streams import InputError
from .errors import LineError
from .layout import Kind, Line, Source, TableFlags
from .notations import apply_notation, flatten_nested_list
from .values import SPREADSHEET_ERRORS

MAX_LINE_COUNT = 600_000  # a print that is wrapped into blocks has more lines than rows
MAX_TEXT_LINE_COUNT = 100  # above or below the rows
MAX_LINES_IN_CELL = 5
COMMENT = re.compile(r"\s*+(?:#++(?![,;\t\d])|//|%++(?![,;\t]))")  # #,x,y is a header, and #1 a label
TRAILING_COMMENT = r"(?<=[\d%.\-f)}])[ \t]++(?:#(?![\dA-Z]|\w*+[,;\t])|//).*"
DIRECTIVE_KEY = r"\s*+#\w++\W++\d[\d.,/%]*+\s*+"  # #define 7
DECORATION = (
    r"[\s|+:]*+[-=]{3}[-=\s|+:]*+"  # +---+---+
    r"|\s*+\|?+\s*+:?-++:?\s*+\|(?=.*(?::|--))[-\s|:]*+"  # |:-:|--:|
    r"|\s*+(?:```|~~~)\w*+\s*+"  # a code fence
    r"|(?:\s*+<[a-z]{3,5}>)++\s*+"  # the column types that R prints
)
OMISSION_NOTICE = r"\d more (?:rows?|variables?)\b|\[ reached .*omitted"  # R prints these
ABBREVIATION_MESSAGE = "the table was abbreviated when it was printed; print or save all of it"
PIPE_MESSAGE = "a label has only question marks, as PowerShell 5 pipes Korean; name the file instead of piping it"


def prepare_source(text: str, flags: TableFlags, kind: Kind, max_row_count: int) -> Source:
    """Return the lines that --skip-rows and --skip-footer leave, in the plain notation."""
    if "[" not in text and text.count("\n") > 2 * MAX_LINE_COUNT:  # a spreadsheet may save a million empty rows
        raise create_size_error(max_row_count)
    texts = text.replace("\u2212", "-").replace("\u200b", "").replace("\ufeff", "").split("\n")
    while texts and is_blank(texts[-1]):
        texts.pop()
    last_number = len(texts)
    skipped_count = min(flags.skip_rows or 0, last_number)
    del texts[max(skipped_count, last_number - (flags.skip_footer or 0)) :]
    texts[:skipped_count] = [""] * skipped_count
    numbered: Iterable[tuple[int, str]] = enumerate(texts, 1)
    if "[" in text:
        numbered = flatten_nested_list(texts) or numbered
    if '"' in text:
        numbered = join_quoted_lines(numbered)
    source = classify_lines(numbered, flags, kind, max_row_count)
    for line in source.lines[-3:] + source.comments[-3:]:
        if ("more" in line.text or "omitted" in line.text) and re.search(OMISSION_NOTICE, line.text):
            raise InputError(f"line {line.number}: {ABBREVIATION_MESSAGE}")
    lines, delimiter = apply_notation(source.lines, kind)
    if flags.delimiter and delimiter:  # the flag wins over a notation that has its own delimiter
        lines = source.lines
    if len(lines) > max_row_count + MAX_TEXT_LINE_COUNT and not flags.transpose:
        raise create_size_error(max_row_count)
    return source._replace(lines=lines, last_number=last_number, delimiter=delimiter or source.delimiter)


def create_size_error(max_row_count: int) -> InputError:
    return InputError(f"the table has too many rows; the limit is {max_row_count}")


def is_blank(text: str) -> bool:
    """Return whether text is an empty line, or a spreadsheet's empty row."""
    return not text.strip(' \t\xa0,;|"')


def classify_lines(numbered: Iterable[tuple[int, str]], flags: TableFlags, kind: Kind, max_row_count: int) -> Source:
    lines: list[Line] = []
    comments, rule_numbers, delimiter = [], set(), None
    for number, text in numbered:
        if not text[:1].isalnum():  # most rows need none of these tests
            if is_blank(text):
                continue
            if re.fullmatch(DECORATION, text):
                rule_numbers.add(number)
                continue
            if flags.comments is not False and is_comment(text, kind is Kind.KEYS and not flags.comments):
                comments.append(Line(number, text))
                continue
        if not lines and re.fullmatch('"?sep=[,;|\t]"?', text):  # Excel's hint
            delimiter = text.strip('"')[-1]
            continue
        if ("#" in text or "//" in text) and flags.comments is not False:
            text = re.sub(TRAILING_COMMENT, "", text)
        lines.append(Line(number, text))
        if len(lines) > MAX_LINE_COUNT:
            raise create_size_error(max_row_count)
    return Source(lines, comments, 0, delimiter, rule_numbers)


def is_comment(text: str, allows_directives: bool) -> bool:
    if not COMMENT.match(text) or text.lstrip().startswith(SPREADSHEET_ERRORS):
        return False
    return not (allows_directives and re.fullmatch(DIRECTIVE_KEY, text))


def join_quoted_lines(numbered: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """Yield the lines, with those of a quoted cell as one. A line that ends in a number is a whole row."""
    iterator = iter(numbered)
    for number, text in iterator:
        if text.count('"') % 2 and re.search(r'(?:^|[,;\t])"[^"]*+$', text) and not re.fullmatch(r'"\s++\S++', text):
            first_number = number
            while text.count('"') % 2:
                number, next_text = next(iterator, (0, ""))
                ends_in_number = re.search(r"[,;\t ][-+]?[\d.]++\W{0,9}$", text[-200:])
                if not number or number - first_number >= MAX_LINES_IN_CELL or ends_in_number:
                    raise LineError(first_number, "a quote is not closed")
                text += " " + next_text
            number = first_number
        yield number, text
