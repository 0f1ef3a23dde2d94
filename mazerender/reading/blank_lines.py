"""Where floor is blank, a blank line is either spacing or a whole row of floor."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from mazerender.reading.grid import has_blank_floor
from mazerender.reading.lines import Line
from mazerender.reading.symbols import BLANK

Rows = dict[int, Sequence[str]]


def floor_rows(page: Sequence[Line], rows: Rows, mark: str, indent: int) -> Rows:
    """The blank lines that are as wide as the maze, and not outside its wall."""
    if not has_blank_floor(list(rows.values())):
        return {}
    width, longest = max(map(len, rows.values())), max(len(page[at].text) for at in rows)

    def is_floor(at: int) -> bool:
        text = page[at].text
        if mark:
            return not text.strip(mark + ' "') and text.count(mark) + 1 >= indent + width
        return text.isspace() and indent + width <= len(text) <= longest

    open_sides = sum((len(row) < width) + (BLANK in row[:1]) for row in rows.values())
    top, bottom = min(rows), max(rows)
    found = [at for at in range(top, bottom) if at not in rows and is_floor(at)]
    for edge, outward in (top, range(top - 1, -1, -1)), (bottom, range(bottom + 1, len(page))):
        row = rows[edge]
        is_wall = row and row[0] != BLANK and width - row.count(row[0]) <= 1
        if open_sides > 2 or not is_wall:
            found += takewhile(is_floor, outward)
    if not mark and 3 * open_sides > 2 * len(rows):
        _check_spacing([page[at] for at in sorted([*rows, *found])], width)
    return dict.fromkeys(found, "")


def _check_spacing(lines: Sequence[Line], width: int) -> None:
    """With no walls at its sides, a maze may have had a row of floor stripped to nothing."""
    steps = [a.source.count("\n", a.offset, b.offset) for a, b in pairwise(lines)]
    if len(set(steps)) > 1:
        above = lines[steps.index(max(steps))]
        raise above.error(
            "This blank line may be a row of floor. "
            f"Remove it, or make it a row with {width:,} spaces.",
            len(above.text) + 1,
        )
