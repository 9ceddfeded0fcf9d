"""The usual titles of columns. A title names a role if one of its words does, as in "Travel time (min)"."""

import re

from .layout import Kind
from .values import resembles_number

# A column with such a title identifies the objects, even if it has numbers.
ID_TITLE = (
    r"(?i:|#|id|index|idx|row ?names?|name|unnamed: \d+|.*[ _.]id|id[ _.].*|번호|이름|학번|.*아이디"
    r"|(?:user|student|customer|member|person|patient|product|item|sample|node)id)|.*[^A-Z]I[Dd]"
)
# These do so only if they count up. Otherwise they are measurements, such as points scored or nitric oxide.
COUNTER_TITLE = r"(?i)i|n|no\.?|nr\.?|num|number|point|edge|object|obs|case|sample|item|row|순번|연번"
LABEL_TITLE = (
    r"(?i)(?:country|nation|region|state|city|town|company|product|item|student|year|key|word|letter|label|point"
    r"|gene|sample|subject)s?|국가|지역|도시|구분"
)
SUM_LABEL = r"(?i:(grand |sub)?(total|totals|sum)\b.{0,12})|합 ?계|총 ?계|총합|소계|계"
TOTAL_LABEL = rf"{SUM_LABEL}|(?i:(mean|average|avg)\b.{{0,12}})|평균|전체"

FIRST_END_WORD = r"source|src|from|start|origin|u|출발.*|시작.*"
SECOND_END_WORD = r"target|dst|dest|destination|to|end|v|도착.*|끝.*"
WEIGHT_WORD = r"(?:weight|cost|length|distance)s?|w|wt|len|dist|similarity|.*(?:가중치|비용|거리|길이)"
EDGE_WEIGHT_WORD = rf"{WEIGHT_WORD}|(?:price|time|mile|minute|hour)s?|km|duration|.*(?:시간|요금)"
KEY_WORD = r"keys?|k|ki|keyword|word|letter|item|name|symbol|char|character|term|키|단어|이름|문자|항목"
KEY_WEIGHT_WORD = (
    r"(?:weight|count|occurrence)s?|freq.*|prob|probs|probabilit.*|hits|accesses|searches|lookups|p|pi|w|f"
    r"|.*(?:가중치|빈도|확률|횟수).*"
)
GAP_WORD = r"q|qi"
MAX_TITLE_LENGTH = 100  # only so much of a title is searched


def has_word(title: str | None, pattern: str) -> bool:
    """Return whether a word of title matches pattern. "edgeWeight_km" has three words.

    One letter is a word only as a symbol, such as p, p_i or w(e), and not in a label such as P1.
    """
    title = (title or "")[:MAX_TITLE_LENGTH]
    words = re.findall(r"[A-Za-z][a-z]++|[A-Z]{2,}+|[^\W\d_a-zA-Z]++", title)
    words += re.findall(r"^([a-zA-Z])(?:_[a-z]| ?[(\[].*)?$", title)
    return any(re.fullmatch(pattern, word.casefold()) for word in words)


def is_label_title(text: str) -> bool:
    return bool(re.fullmatch(ID_TITLE, text) or re.fullmatch(LABEL_TITLE, text))


def is_weight_title(text: str) -> bool:
    """Return whether text is a usual title of weights. "4 km" is not."""
    return has_word(text, f"{EDGE_WEIGHT_WORD}|{KEY_WEIGHT_WORD}|{GAP_WORD}|value") and not resembles_number(text)


def is_name_title(text: str, kind: Kind) -> bool:
    """Return whether text is a usual title of what names the rows: their labels, vertices or keys."""
    pattern = f"{FIRST_END_WORD}|{SECOND_END_WORD}" if kind is Kind.EDGES else f"{KEY_WORD}|i"
    return is_label_title(text) or (has_word(text, pattern) and not resembles_number(text))


def is_usual_title(text: str, kind: Kind) -> bool:
    return is_name_title(text, kind) or is_weight_title(text)
