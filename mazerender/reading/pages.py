"""Text with a row to a line, among captions and blank lines, and perhaps indented."""

import re
from collections.abc import Collection, Iterable, Sequence

from mazerender.errors import InputError
from mazerender.limits import Limits
from mazerender.reading.blank_lines import floor_rows
from mazerender.reading.captions import Pattern, likely_rows
from mazerender.reading.characters import grid_of_characters, is_spaced_out
from mazerender.reading.grid import NO_GRID, Grid, check_size, grid_of_rows
from mazerender.reading.hints import Hints
from mazerender.reading.legends import KNOWN
from mazerender.reading.lines import Line, placer
from mazerender.reading.rulers import rulers
from mazerender.reading.separators import CHARACTERS, SPACES, choose_separator
from mazerender.reading.symbols import BLANK, canonical


def grid_of_page(page: Sequence[Line], hints: Hints, limits: Limits) -> Grid:
    sample = likely_rows(page)
    separator = choose_separator(sample, hints.symbols)
    if separator is not CHARACTERS:
        _check_tokens(page[0].source, limits)
    span = Pattern(sample, separator, hints.symbols).span(page)
    header, skip = rulers(page, span, separator)
    rows = {at: row for at in span[header:] if (row := separator.split(page[at].text))}
    if not rows:
        raise InputError(NO_GRID)
    if separator is SPACES and _has_blank_tokens(rows.values(), [page[at].text for at in rows]):
        separator, rows = CHARACTERS, {at: page[at].text.rstrip() for at in rows}
    indents = [_indent(row[skip:]) for row in rows.values()]
    if not separator.mark or _is_margin(rows.values(), indents):
        skip += min(indents)
    if skip:
        rows = {at: row[skip:] for at, row in rows.items()}
    if separator is not SPACES:
        rows |= floor_rows(page, rows, separator.mark, skip)

    lines, symbols = [page[at] for at in sorted(rows)], [rows[at] for at in sorted(rows)]
    if separator is CHARACTERS:
        grid = grid_of_characters(lines, list(map(str, symbols)), skip, hints, limits)
    else:
        grid = grid_of_rows(symbols, separator.form, placer(lines, separator.split, skip), limits)
    if grid.cols < 3 and grid.sides is None:
        _check_narrow(page, lines, symbols[0], hints)
    first, last = lines[0].place()[0], lines[-1].place()[0]
    if last != len(lines) or len(lines) < len(page):
        grid.notes.insert(0, f"lines {first}-{last}")
    if skip:
        grid.notes.append(f"{skip} leading {'column' if skip == 1 else 'columns'} skipped")
    return grid


def _check_narrow(
    page: Sequence[Line], lines: Sequence[Line], top: Sequence[str], hints: Hints
) -> None:
    """A row of one or two squares looks just like a size line, a short title or a rule."""
    skipped = len(lines) < sum(not line.text.isspace() for line in page)
    if skipped or not KNOWN.union(hints.symbols).issuperset(map(canonical, top)):
        raise lines[0].error(
            "This is not a maze, or it is too narrow to tell its rows from the lines around them. "
            "Keep only the rows in the file."
        )


def _check_tokens(source: str, limits: Limits) -> None:
    """A token takes far more memory than its text, so count them before they are made."""
    most = 2 * limits.squares
    if len(source) > 2 * most:
        check_size(re.subn(r"\t|[^\s,;]+", "", source, count=2 * most)[1] // 3, limits)


def _has_blank_tokens(rows: Iterable[Sequence[str]], texts: Sequence[str]) -> bool:
    """Whether rows of tokens are uneven only because some of the tokens are spaces."""
    if len(set(map(len, rows))) == 1 or not any("   " in text.strip() for text in texts):
        return False
    indent = min(map(_indent, texts))
    return is_spaced_out(text[indent:] for text in texts)


def _is_margin(rows: Collection[Sequence[str]], indents: Sequence[int]) -> bool:
    """Whether leading empty fields lie outside a top and a left edge. Otherwise they are floor."""
    margin = min(indents)
    top = next(iter(rows))[margin:]
    is_walled = indents.count(margin) >= len(indents) - 2 and top.count(BLANK) <= 2
    return is_walled and len(top) == max(map(len, rows)) - margin


def _indent(row: Sequence[str]) -> int:
    return next((at for at, symbol in enumerate(row) if not symbol.isspace()), len(row))
