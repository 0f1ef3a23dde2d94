"""The numbered header and index that pandas writes around a table."""

from collections.abc import Sequence
from itertools import islice

from mazerender.reading.lines import Line
from mazerender.reading.separators import CHARACTERS, Separator
from mazerender.reading.symbols import BLANK, canonical

# Counting up to 3 could be a maze: floor, wall, start, goal.
_SURELY_COUNTING = 5


def rulers(page: Sequence[Line], span: range, separator: Separator) -> tuple[int, int]:
    """How many leading rows, and how many leading columns, only number the others."""
    if separator is CHARACTERS or len(span) < 2:
        return 0, 0
    rows = filter(None, (separator.split(page[at].text) for at in span))
    first, *rest = islice(rows, 50)
    above = separator.split(page[span[0] - 1].text) if span[0] else []
    column = [row[0] for row in rest]
    if _counts(column) and _heads(first, rest[0]):
        return 1, 1
    is_long = first[0] == "0" and 1 + len(rest) >= _SURELY_COUNTING
    if _counts([first[0], *column]) and (is_long or _heads(above, first)):
        return 0, 1
    if rest and first[0] == "0" and _counts(first):
        if len(first) >= _SURELY_COUNTING:
            return 1, 0
        if separator.mark and len(first) > 2:
            raise page[span[0]].error(
                "This line may be a row or the numbers of the columns. "
                "Remove it if it is a header; if not, put spaces between the squares instead."
            )
    return 0, 0


def _counts(symbols: Sequence[str]) -> bool:
    return bool(symbols) and any(
        all(canonical(symbol) == str(at) for at, symbol in enumerate(symbols, first))
        for first in (0, 1)
    )


def _heads(header: Sequence[str], row: Sequence[str]) -> bool:
    """Whether a line labels the columns of a row that starts with its index."""
    if len(header) < 2:
        return False
    if len(header) == len(row) - 1:
        return _counts(header)
    corner, *labels = header
    if corner == BLANK and len(set(labels)) == len(labels) == len(row) - 1 > 1:
        return True
    return len(corner.strip()) != 1 and len(labels) > 1 and _counts(labels)
