"""One spelling for each symbol, however it was typed."""

import re
import unicodedata
from collections.abc import Iterable

BLANK = " "
MARKERS = frozenset("SEGABPsegabp")

# What keyboards and word processors substitute beyond NFKC, then what cannot be seen.
_STAND_INS = str.maketrans("。、【】“”‘’−", ".,[]\"\"''-", "\u200b\ufe0e\ufe0f\ufeff")
_WHOLE_FLOAT = re.compile(r"(-?\d++)\.?0*+(?:[eE]\+0+)?")
_TRUTHS = {"true": "1", "false": "0"}


def fold(text: str) -> str:
    """Full-width and non-breaking characters as plain ones, each in its own column still."""
    if text.isascii():
        return text
    table = {}
    for character in set(text):
        plain = unicodedata.normalize("NFKC", character.translate(_STAND_INS))
        if len(plain) <= 1 and plain != character:
            table[ord(character)] = plain
    return text.translate(table) if table else text


def canonical(token: str) -> str:
    """A token without its quotes or padding. 1.0 and True are 1; an empty field is a space."""
    token = fold(token)
    if len(token) > 1 and token[0] == token[-1] and token[0] in "'\"":
        token = token[1:-1]
    token = token.strip() or BLANK
    if whole := _WHOLE_FLOAT.fullmatch(token):
        return whole[1]
    return _TRUTHS.get(token.lower(), token)


def show(symbol: str) -> str:
    """A symbol as a message names it."""
    if symbol == BLANK:
        return "space"
    short = symbol if len(symbol) <= 12 else symbol[:12] + "…"
    return short if short.isprintable() else ascii(short)


def show_all(symbols: Iterable[str]) -> str:
    *others, last = map(show, symbols)
    return f"{', '.join(others)} and {last}" if others else last
