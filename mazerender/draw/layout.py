"""Choose the canvas, the size of the text and the arrangement that show the maze largest."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from mazerender.draw.arrangements import Arrangement, arrangements
from mazerender.draw.boxes import Placed, place
from mazerender.draw.canvas import Box
from mazerender.draw.palette import Palette
from mazerender.draw.panels.base import Lane, Panel
from mazerender.draw.text import Type
from mazerender.draw.theme import Theme
from mazerender.errors import OptionError
from mazerender.limits import Limits
from mazerender.story.plot import Plot

SLIDE = 1280, 720
LARGEST_CELL = 400
_TEXT_SIZES = 24, 20, 18, 16
_SMALLEST_TEXT = 12
_MARGIN = 16
_WORTH_LARGER_TEXT = 0.85
"""Larger text is chosen while the squares keep this share of their best size, except in a race."""


class Look(NamedTuple):
    theme: Theme
    size: tuple[int, int] | None = None
    cell: int | None = None
    seed: int = 0
    panels: tuple[str, ...] = ()
    title: str = ""
    font: Path | None = None
    probes: bool = False


class Layout(NamedTuple):
    size: tuple[int, int]
    cell: int
    text_size: int
    panels: list[Placed]


class _Fit(NamedTuple):
    cell: int
    text_size: int
    scene: Panel


def lay_out(plots: Sequence[Plot], look: Look, palette: Palette, limits: Limits) -> Layout:
    maze = plots[0].trace.maze
    enough = _WORTH_LARGER_TEXT if len(plots) == 1 else 1
    is_slide = bool(look.panels) or len(plots) > 1

    @cache
    def ways(text_size: int) -> list[Arrangement]:
        type = Type(text_size, palette, look.font)
        lanes = [Lane(plot, look.theme, type, look.probes, n) for n, plot in enumerate(plots)]
        return list(arrangements(lanes, look.panels, look.title, look.seed))

    def fit_into(size: tuple[int, int], cells: Sequence[int]) -> tuple[_Fit | None, Box]:
        scale = max(min(size[0] / SLIDE[0], size[1] / SLIDE[1]), _SMALLEST_TEXT / _TEXT_SIZES[-1])
        margin = 2 * round(_MARGIN * scale / 2 * max(look.theme.sizes["margin"], is_slide))
        margin = min(margin, min(size) // 32 * 2)
        room = Box(margin, margin, size[0] - 2 * margin, size[1] - 2 * margin)
        sizes = [round(text * scale) for text in _TEXT_SIZES]
        fits = [f for n in sizes for way in ways(n) if (f := _largest(way, n, cells, room))]
        best = max((fit.cell for fit in fits), default=0)
        fits = [fit for fit in fits if fit.cell >= best * enough]
        return max(fits, key=lambda fit: (fit.text_size, fit.cell), default=None), room

    size = look.size or SLIDE
    cells = [look.cell] if look.cell else _cell_sizes(look, size, plots)
    fit, room = fit_into(size, cells)
    # The default canvas gives way to a large maze, though not to a crowd of panels.
    is_large = look.cell or 3 * cells[0] * max(maze.cols / size[0], maze.rows / size[1]) > 1
    while not fit and not look.size and is_large:
        check_canvas((maze.cols * cells[0], maze.rows * cells[0]), limits)
        growth = max(1.1, maze.cols * cells[0] / size[0], maze.rows * cells[0] / size[1])
        size = round(size[0] * growth), round(size[1] * growth)
        fit, room = fit_into(size, cells[:1])
        is_large = size[1] < 4 * limits.canvas_side
    if not fit:
        raise OptionError(_no_room(look, size, len(plots)))

    scene = fit.scene
    shortest = scene.height(room.width)
    widths = range(scene.min_width, room.width + 1)
    width = widths[bisect_left(widths, True, key=lambda w: scene.height(w) <= shortest)]
    if look.size or (is_slide and size == SLIDE):
        box = room.centre(width, room.height if scene.grows else scene.height(width))
    else:
        box = Box(room.x, room.y, width, scene.height(width))
        size = _even(box.width + 2 * room.x), _even(box.height + 2 * room.y)
    check_canvas(size, limits)
    return Layout(size, fit.cell, fit.text_size, list(place(scene, box)))


def _cell_sizes(look: Look, size: tuple[int, int], plots: Sequence[Plot]) -> list[int]:
    """Even sizes, which keep a video's colour sharp, from the least that shows anything."""
    maze = plots[0].trace.maze
    alone = min(size[0] // maze.cols, size[1] // maze.rows)
    least = 4 if maze.has_thin_walls else 1 if look.size else 2
    if look.panels:
        least = max(least, min(alone // 3, 6))
    most = min(max(size[1] // 7, size[0] // 12), LARGEST_CELL)
    return [cell for cell in range(least, max(most, least + 1) + 1) if cell == 1 or cell % 2 == 0]


def _largest(way: Arrangement, text_size: int, cells: Sequence[int], room: Box) -> _Fit | None:
    def overflows(cell: int) -> bool:
        scene = way(cell)
        return scene.min_width > room.width or scene.height(room.width) > room.height

    fitting = bisect_left(cells, True, key=overflows)
    return _Fit(cells[fitting - 1], text_size, way(cells[fitting - 1])) if fitting else None


def _no_room(look: Look, size: tuple[int, int], lanes: int) -> str:
    remedies = {
        "a smaller --cell": look.cell,
        "fewer panels": look.panels,
        "fewer searches": lanes > 2,
        "a shorter --title": look.title,
    }
    remedy = " or ".join(["a larger --size", *(text for text, helps in remedies.items() if helps)])
    return f"The picture does not fit a canvas of {size[0]}×{size[1]}. Use {remedy}."


def check_canvas(size: tuple[int, int], limits: Limits) -> None:
    if max(size) > limits.canvas_side or size[0] * size[1] > limits.canvas_pixels:
        raise OptionError(
            f"The canvas would be {size[0]:,}×{size[1]:,} pixels; the limit is "
            f"{limits.canvas_side:,} a side and {limits.canvas_pixels:,} in all. "
            "Use a smaller --cell or --size, or a smaller maze."
        )


def _even(length: int) -> int:
    return length + length % 2
