"""The rows of a Python, JSON or C array, found by their brackets and never evaluated."""

import re
from itertools import islice

from mazerender.reading.lines import Line

_COMMENT = r"(?:#|//).*+|/\*[^*]*+\*/"
_GAP = rf"(?:[\s,]++|{_COMMENT})*+"
_STRING = r""""[^"\n]*+"|'[^'\n]*+'"""
_LISTS = [rf"\{left}[^\[\]{{}}():=]*+\{right}" for left, right in ("[]", "{}", "()")]
_NO_ROW = rf"""{_COMMENT}|"[^"\n]{{0,2}}"|'[^'\n]{{0,2}}'"""
_ITEM = re.compile(rf"{_STRING}|[^\s,]+")


def items(text: str) -> list[str]:
    """The items of one row, quotes and all."""
    return _ITEM.findall(text) if "'" in text or '"' in text else text.replace(",", " ").split()


def list_rows(source: str) -> list[Line]:
    """The insides of `[1, 0, 1], [1, 0, 1]`, or nothing if the source holds no such array."""
    runs = (rows for row in _LISTS if row[1] in source for rows in _runs(row, source))
    return _only(list(filter(_are_lists, runs)))


def string_rows(source: str) -> list[Line]:
    """The insides of `"###", "# #"`, or nothing if the source holds no such array."""
    if '"' not in source and "'" not in source:
        return []
    # A list around each string changes nothing.
    wrapped = [rows for rows in _runs(rf"\[(?:{_STRING})\]", source, 2) if len(rows) > 1]
    return _only(wrapped or [rows for rows in _runs(_STRING, source) if _are_strings(rows)])


def _runs(row: str, source: str, wrapping: int = 1) -> list[list[Line]]:
    """Each stretch of rows that only commas and comments part."""
    each = re.compile(rf"({row}){_GAP}")
    return [
        [
            Line(source, found.start() + wrapping, found[1][wrapping:-wrapping])
            for found in each.finditer(source, *run.span())
        ]
        for run in re.finditer(rf"{_NO_ROW}|((?:(?:{row}){_GAP})++)", source)
        if run[1]
    ]


def _are_lists(rows: list[Line]) -> bool:
    """Whether these are not just subscripts, coordinates or an aside in a title."""
    width = max(len(list(islice(_ITEM.finditer(row.text), 3))) for row in rows[:3])
    first, last = rows[0], rows[-1]
    is_most = 2 * (last.end - first.offset) > len(first.source)
    if len(rows) > 1:
        return width > 2 or (width > 1 and is_most)
    return width > 1 and is_most and (_before(first) in "[{(=" or first.offset == 1)


def _are_strings(rows: list[Line]) -> bool:
    """Whether these are not just the quoted fields of a spreadsheet, or a list of names."""
    first, last = rows[0], rows[-1]
    if len(rows) < 2:
        return False
    if first.source.count("\n", first.offset, last.offset) >= len(rows) - 1:
        return True
    return _before(first) in "[{(" and len(first.text) == len(last.text)


def _before(row: Line) -> str:
    """The last character ahead of a row's opening, passing over a short comment."""
    ahead = row.source[max(row.offset - 200, 0) : row.offset - 1]
    return re.sub(_COMMENT, "", ahead).rstrip()[-1:] or "\n"


def _only(arrays: list[list[Line]]) -> list[Line]:
    if not arrays:
        return []
    if len(arrays) > 1:
        raise arrays[1][0].error(
            "A second array starts here. Check the brackets, and keep one maze to a file.", -1
        )
    first, last = arrays[0][0], arrays[0][-1]
    broken = "The array is broken next to this row. Check its brackets, quotes and commas."
    if _before(first) in ",\"'":
        raise first.error(broken, -1)
    # Rows inside an outer bracket run up to its mate. Bare rows must not stop short of another.
    wrong = r"(?![\]})])" if _before(first) in "[{(" else r"(?:[\[{(\"']|\w++ *+,)"
    if re.compile(f".{_GAP}{wrong}").match(last.source, last.end):
        raise last.error(broken, len(last.text))
    return arrays[0]
