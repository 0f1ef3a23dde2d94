"""Stage one for text: find the rows, and cut each into symbols."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import takewhile

import numpy as np

from mazerender.errors import InputError
from mazerender.limits import Limits
from mazerender.maze import Square
from mazerender.reading import literals
from mazerender.reading.captions import Pattern, likely_rows
from mazerender.reading.grid import Grid, check_size, grid_of_rows, has_blank_floor
from mazerender.reading.hints import Hints
from mazerender.reading.lines import Line, Place, lines_of
from mazerender.reading.rulers import rulers
from mazerender.reading.separators import CHARACTERS, SPACES, Separator, choose_separator
from mazerender.reading.symbols import BLANK, fold
from mazerender.reading.thin_walls import grid_of_art, is_art

_MOVING_AI = re.compile(
    r"type +\w+\s+height +(\d{1,9})\s+width +(\d{1,9})\s+map\s+((?:[^\n`]*+\n?)*+)"
)


def grid_of_text(text: str, hints: Hints, limits: Limits) -> Grid:
    text = fold(text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a"))
    if "\0" in text:
        raise InputError("This is not text, a PNG or a BMP. Save the maze as UTF-8 text.")
    if not text.strip():
        raise InputError("The file is empty. Put a maze in it, one row to a line.")
    check_size(text.count("\n") // 2, limits)
    if found := _MOVING_AI.search(text):
        return _grid_of_map(found, limits)
    if lines := literals.list_rows(text):
        return _grid_of_lines(lines, literals.items, "array items", limits)
    if lines := literals.string_rows(text):
        return _grid_of_strings(lines, hints, limits)
    return _grid_of_page(lines_of(text), hints, limits)


def grid_of_values(rows: Iterable[Iterable[object]], hints: Hints, limits: Limits) -> Grid:
    """Rows from Python. An error's line and column are the row and the item, from 1."""
    wrong = InputError("A maze is a list of rows, each a string or a list of symbols.")
    if isinstance(rows, np.ndarray):
        check_size(rows.size, limits)
        rows = rows.tolist()
    if isinstance(rows, str) or not isinstance(rows, Iterable):
        raise wrong
    rows = list(rows)
    if not all(isinstance(row, Iterable) for row in rows):
        raise wrong
    strings = [row.rstrip("\r\n") for row in rows if isinstance(row, str)]
    if strings and len(strings) == len(rows):
        return _grid_of_strings(
            lines_of(fold("\n".join(s or BLANK for s in strings))), hints, limits
        )
    symbols = [list(map(str, row)) for row in rows]
    return grid_of_rows(symbols, "array items", lambda at: (at.row + 1, at.col + 1), limits)


def _grid_of_map(found: re.Match[str], limits: Limits) -> Grid:
    height, width = int(found[1]), int(found[2])
    check_size(height * width, limits)
    words = re.compile(r"\S+").finditer(found.string, *found.span(3))
    lines = [Line(found.string, word.start(), word[0]) for word in words]
    if len(lines) > height and len(lines[height].text) != width:
        del lines[height:]
    grid = _grid_of_lines(lines, str, "MovingAI squares", limits)
    if (grid.rows, grid.cols) != (height, width):
        raise Line(found.string, found.start(1), "").error(
            f"The header says {height}×{width}, but the map is {grid.rows}×{grid.cols}. "
            "Correct one of them."
        )
    return grid


def _grid_of_strings(lines: Sequence[Line], hints: Hints, limits: Limits) -> Grid:
    """Quotes show where a row begins and ends, so every space in it counts."""
    separator = choose_separator(likely_rows(lines), hints.symbols)
    if separator is not CHARACTERS:
        return _grid_of_lines(lines, separator.split, separator.form, limits)
    return _grid_of_characters(lines, [line.text for line in lines], 0, hints, limits)


def _grid_of_page(page: Sequence[Line], hints: Hints, limits: Limits) -> Grid:
    sample = likely_rows(page)
    separator = choose_separator(sample, hints.symbols)
    _check_widest(page, separator, limits)
    span = Pattern(sample, separator, hints.symbols).span(page)
    header, skip = rulers(page, span, separator)
    span = span[header:]
    rows = {at: row for at in span if (row := separator.split(page[at].text))}
    if separator is SPACES and _is_spaced_out(rows.values(), [page[at].text for at in rows]):
        separator, rows = CHARACTERS, {at: page[at].text.rstrip() for at in rows}
    skip += min(_indent(row[skip:]) for row in rows.values())
    rows = {at: row[skip:] for at, row in rows.items()} if skip else rows
    if separator is not SPACES:
        rows |= dict.fromkeys(_blank_rows(page, rows, separator, skip), "")
    lines, symbols = [page[at] for at in sorted(rows)], [rows[at] for at in sorted(rows)]
    if separator is CHARACTERS:
        grid = _grid_of_characters(lines, list(map(str, symbols)), skip, hints, limits)
    else:
        place = _placer(lines, separator.split, skip)
        grid = grid_of_rows(symbols, separator.form, place, limits)
    first, last = lines[0].place()[0], lines[-1].place()[0]
    if (first, last) != (1, len(lines)) or span.stop < len(page):
        grid.notes.insert(0, f"lines {first}-{last}")
    if skip:
        grid.notes.append(f"{skip} leading {'column' if skip == 1 else 'columns'} skipped")
    return grid


def _grid_of_characters(
    lines: Sequence[Line], rows: Sequence[str], skip: int, hints: Hints, limits: Limits
) -> Grid:
    for line, row in zip(lines, rows, strict=True):
        if "\t" in row:
            raise line.error("A tab has no set width. Use spaces.", skip + row.index("\t"))
    place = _placer(lines, str, skip)
    if is_art(rows) and (grid := grid_of_art(rows, place, hints, limits)):
        return grid
    if len(rows) > 1 and _is_every_other(rows):
        rows = [row[::2] for row in rows]
        return grid_of_rows(
            rows, "spaced characters", lambda at: place(Square(at.row, 2 * at.col)), limits
        )
    return grid_of_rows(rows, "characters", place, limits)


def _grid_of_lines(
    lines: Sequence[Line], split: Callable[[str], Sequence[str]], form: str, limits: Limits
) -> Grid:
    rows, squares = [], 0
    for line in lines:
        rows.append(split(line.text))
        check_size(squares := squares + len(rows[-1]), limits)
    return grid_of_rows(rows, form, _placer(lines, split, 0), limits)


def _placer(
    lines: Sequence[Line], split: Callable[[str], Sequence[str]], skip: int
) -> Callable[[Square], Place]:
    return lambda at: lines[at.row].place_of(split(lines[at.row].text), at.col + skip)


def _check_widest(page: Sequence[Line], separator: Separator, limits: Limits) -> None:
    """Refuse a huge file before it is held as tokens. Half of it may be padding or captions."""
    source = page[0].source
    if separator.mark:
        check_size(source.count(separator.mark) // 2, limits)
    elif separator is SPACES and len(source) > 4 * limits.squares:
        check_size(re.subn(r"\S+", "", source, count=2 * limits.squares + 2)[1] // 2, limits)


def _is_every_other(rows: Iterable[str]) -> bool:
    return not any(row[1::2].strip() for row in rows)


def _is_spaced_out(rows: Iterable[Sequence[str]], texts: Sequence[str]) -> bool:
    """Whether tokens are uneven only because some are spaces, as `" ".join(row)` leaves them."""
    if len(set(map(len, rows))) == 1 or not any("   " in text.strip() for text in texts):
        return False
    indent = min(map(_indent, texts))
    return _is_every_other(text[indent:] for text in texts)


def _indent(row: Sequence[str]) -> int:
    return next((at for at, symbol in enumerate(row) if not symbol.isspace()), len(row))


def _blank_rows(
    page: Sequence[Line], rows: dict[int, Sequence[str]], separator: Separator, skip: int
) -> list[int]:
    """The blank lines that are rows of floor: as wide as the maze, and not outside its wall."""
    if len(rows) == len(page) or not has_blank_floor(list(rows.values())):
        return []
    width, longest = max(map(len, rows.values())), max(len(page[at].text) for at in rows)

    def is_floor(at: int) -> bool:
        text = page[at].text
        if separator.mark:
            return not separator.split(text) and text.count(separator.mark) + 1 >= skip + width
        return text.isspace() and skip + width <= len(text) <= longest

    top, bottom = min(rows), max(rows)
    found = [at for at in range(top, bottom) if at not in rows and is_floor(at)]
    for edge, outward in (top, range(top - 1, -1, -1)), (bottom, range(bottom + 1, len(page))):
        row = rows[edge]
        if not row or row[0] == BLANK or width - row.count(row[0]) > 1:
            found += takewhile(is_floor, outward)
    return found
