"""Stage one for text and Python values: pick the form that they are in."""

from collections.abc import Iterable, Sequence

import numpy as np

from mazerender.errors import InputError
from mazerender.limits import Limits
from mazerender.reading import literals
from mazerender.reading.captions import likely_rows
from mazerender.reading.characters import grid_of_characters
from mazerender.reading.grid import Grid, check_size, grid_of_lines, grid_of_rows
from mazerender.reading.hints import Hints
from mazerender.reading.lines import Line, lines_of
from mazerender.reading.moving_ai import grid_of_map
from mazerender.reading.pages import grid_of_page
from mazerender.reading.separators import CHARACTERS, choose_separator
from mazerender.reading.symbols import BLANK, fold


def grid_of_text(text: str, hints: Hints, limits: Limits) -> Grid:
    text = fold("\n".join(text.rstrip("\x1a").splitlines()))  # DOS ended a file with Ctrl-Z.
    if "\0" in text:
        raise InputError("This is not text, a PNG or a BMP. Save the maze as UTF-8 text.")
    if not text.strip():
        raise InputError("The file is empty. Put a maze in it, one row to a line.")
    # Refuse a huge file before it is held in pieces. Half of them may be padding or captions.
    check_size(max(map(text.count, "\n,;[{(")) // 2, limits)
    return (
        grid_of_map(text, limits)
        or _grid_of_literal(text, hints, limits)
        or grid_of_page(lines_of(text), hints, limits)
    )


def grid_of_values(rows: Iterable[Iterable[object]], hints: Hints, limits: Limits) -> Grid:
    """Rows from Python. An error's line and column are the row and the item, from 1."""
    if isinstance(rows, np.ndarray):
        check_size(rows.size, limits)
        rows = rows.tolist()
    table = list(rows) if isinstance(rows, Iterable) and not isinstance(rows, str) else []
    if not table or not all(isinstance(row, Iterable) for row in table):
        raise InputError("A maze is a list of rows, each a string or a list of symbols.")
    strings = [row.rstrip("\r\n") or BLANK for row in table if isinstance(row, str)]
    if len(strings) == len(table):
        return _grid_of_strings(lines_of(fold("\n".join(strings))), hints, limits)
    symbols = [list(map(str, row)) for row in table]
    return grid_of_rows(symbols, "array items", lambda at: (at.row + 1, at.col + 1), limits)


def _grid_of_literal(text: str, hints: Hints, limits: Limits) -> Grid | None:
    rows = literals.list_rows(text)
    if len(rows) < 2 and (strings := literals.string_rows(text)):
        return _grid_of_strings(strings, hints, limits)
    if len(rows) == 1:  # A flat array has a row to a line.
        rows = [row for row in lines_of(text, rows[0].offset, rows[0].end) if row.text.strip()]
    return grid_of_lines(rows, literals.items, "array items", limits) if rows else None


def _grid_of_strings(lines: Sequence[Line], hints: Hints, limits: Limits) -> Grid:
    """Quotes show where a row begins and ends, so every space in it counts."""
    separator = choose_separator(likely_rows(lines), hints.symbols)
    if separator is CHARACTERS:
        return grid_of_characters(lines, [line.text for line in lines], 0, hints, limits)
    return grid_of_lines(lines, separator.split, separator.form, limits)
