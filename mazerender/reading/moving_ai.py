"""MovingAI benchmark maps: a four-line header, then one character a square."""

import re

from mazerender.limits import Limits
from mazerender.reading.grid import Grid, check_size, grid_of_lines
from mazerender.reading.lines import Line

_HEADER = re.compile(r"type +\w++\s+height +(\d{1,9})\s+width +(\d{1,9})\s+map\s")


def grid_of_map(text: str, limits: Limits) -> Grid | None:
    header = _HEADER.search(text)
    if not header:
        return None
    height, width = int(header[1]), int(header[2])
    check_size(height * width, limits)
    lines: list[Line] = []
    for row in re.compile(r"\S+").finditer(text, header.end()):
        if len(lines) > height or (len(lines) == height and len(row[0]) != width):
            break
        lines.append(Line(text, row.start(), row[0]))
    grid = grid_of_lines(lines, str, "MovingAI squares", limits)
    if (grid.rows, grid.cols) != (height, width):
        raise Line(text, header.start(1), header[1]).error(
            f"The map is not {height}×{width}, as its header says. Correct one of them."
        )
    return grid
