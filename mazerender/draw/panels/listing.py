"""Source code as the rows of a slide: coloured, narrowed, and folded where it is long."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, groupby
from typing import NamedTuple

from mazerender.draw.typesetter import Span, is_wide, printable, unbreakable_pieces

_MOST_COLUMNS = 48
_ROOMY_COLUMNS = 40
"""Code that is wider than this is indented by two spaces a level."""
_CLAUSE = re.compile(r"#|(or|and|if|else|for) ")
_SIGNS = ",+-*(["

_Inked = list[tuple[str, str]]
"""Each character with its colour."""


class CodeRow(NamedTuple):
    number: int
    spans: tuple[Span, ...]
    is_continued: bool
    """Whether it carries on from the row above."""


@lru_cache(8)
def listing(source: tuple[tuple[int, str], ...]) -> list[CodeRow]:
    """Blank lines are left out: the line numbers show where they were."""
    lines = {number: text for number, line in source if (text := printable(line).rstrip())}
    inked = _inked("\n".join(_reindented([*lines.values()])))
    return [
        CodeRow(number, tuple(_spans(row)), is_continued=n > 0)
        for number, line in zip(lines, inked, strict=False)
        for n, row in enumerate(_folded(line))
    ]


def _reindented(lines: list[str]) -> list[str]:
    margin = min(map(_indent, lines), default=0)
    lines = [line[margin:] for line in lines]
    is_wide_code = max(map(len, lines), default=0) > _ROOMY_COLUMNS
    if is_wide_code and min(filter(None, map(_indent, lines)), default=0) >= 4:
        return [line[_indent(line) // 2 :] for line in lines]
    return lines


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _inked(text: str) -> list[_Inked]:
    lines: list[_Inked] = [[]]
    for token, ink in _inks(text):
        for character in token:
            if character == "\n":
                lines.append([])
            else:
                lines[-1].append((character, ink))
    return lines


def _inks(text: str) -> Iterator[tuple[str, str]]:
    from pygments.lexers.python import PythonLexer
    from pygments.token import Comment, Keyword, Literal, Name, Operator, is_token_subtype

    inks = {
        Keyword.Constant: "literal",
        Keyword: "keyword",
        Operator.Word: "keyword",
        Literal: "literal",
        Comment: "muted",
    }
    for at, kind, token in PythonLexer().get_tokens_unprocessed(text + "\n"):
        is_called = is_token_subtype(kind, Name) and text.startswith("(", at + len(token))
        special = (ink for family, ink in inks.items() if is_token_subtype(kind, family))
        yield token, next(special, "function" if is_called else "text")


def _folded(line: _Inked) -> Iterator[_Inked]:
    """A fold comes before a clause if it can, or else inside as few brackets as it can."""
    text = "".join(character for character, _ in line)
    hang = [(" ", "text")] * min(_indent(text) + 4, _MOST_COLUMNS // 2)
    columns = [0, *accumulate(2 if is_wide(character) else 1 for character in text)]
    depths = [0, *accumulate(map(_nesting, line))]

    def merit(cut: int) -> tuple[bool, int, int]:
        is_clause = line[cut][1] == "keyword" or line[cut - 1][1] != "muted"
        return is_clause and bool(_CLAUSE.match(text, cut)), -depths[cut], cut

    at = 0
    indent: _Inked = []
    while (end := bisect_right(columns, columns[at] + _MOST_COLUMNS - len(indent)) - 1) < len(line):
        breaks = accumulate(map(len, unbreakable_pieces(text[at : end + 1])), initial=at)
        late = range(at + (end - at) // 3 + 1, end + 1)
        after_signs = (n for n in late if text[n - 1] in _SIGNS)  # for code written with no spaces
        cut = max([n for n in breaks if n in late] or after_signs, key=merit, default=end)
        yield indent + line[at:cut]
        at, indent = cut, hang
    yield indent + line[at:]


def _nesting(inked: tuple[str, str]) -> int:
    character, ink = inked
    if ink != "text" or character not in "([{}])":
        return 0
    return 1 if character in "([{" else -1


def _spans(row: _Inked) -> Iterator[Span]:
    for ink, run in groupby(row, key=lambda pair: pair[1]):
        yield Span("".join(character for character, _ in run), ink, "mono")
