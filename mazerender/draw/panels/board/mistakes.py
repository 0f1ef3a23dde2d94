"""The marks of a finding: a frame on its place, and the circle, way or wrap that belongs to it."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise, product

from mazerender.draw.panels.board.pen import Pen
from mazerender.draw.panels.board.viewport import inside
from mazerender.draw.shapes import Disc, Point, Polygon, Rectangle, Shape
from mazerender.draw.sprites import Sprite
from mazerender.model.findings import Finding
from mazerender.model.maze import SIDES, Maze, Side, Square
from mazerender.model.replay import State
from mazerender.model.trace import Trace

_LEAST_FRAME, _DOTS_A_SQUARE = 16, 5
_WAY_COLORS = {"missed-path": "path", "wrong-path": "mistake"}

_ShapesBySquare = Iterator[tuple[Square, Sequence[Shape]]]


def shown_by(state: State) -> tuple[Finding, ...]:
    """A finding stays on the board from its step on."""
    return tuple(it for it in state.trace.findings if it.step < state.position)


def place_of(finding: Finding, trace: Trace) -> Square:
    """One that names no square is where the search stood."""
    if finding.squares:
        return inside(trace.maze, finding.squares[0])
    state = State(trace)
    state.advance(finding.step + 1)
    return inside(trace.maze, trace.maze.square(state.here))


def badge_corner(maze: Maze, place: Square) -> Point:
    """Across and down. It is never on the maze's edge, which an arrow may cross."""
    return -1 if place.col == maze.cols - 1 else 1, 1 if place.row == 0 else -1


def frame_shapes(pen: Pen, corner: Point = (1, -1)) -> list[Shape]:
    """Around the place, with an exclamation mark. It outgrows a square too small to be seen."""
    color, floor = pen.colors["mistake"], pen.colors["floor"]
    inset = min((pen.cell - _LEAST_FRAME) // 2, 0)
    size = pen.cell - 2 * inset
    width = max(round(0.08 * size), 2)
    shapes: list[Shape] = [*pen.frame(width + max(width // 3, 1), floor, inset)]
    shapes += pen.frame(width, color, inset)
    if not inset:
        x, y = ((0.5 + 0.28 * way) * size for way in corner)
        unit = 0.035 * size
        shapes += Disc(x, y, 6 * unit, color), Disc(x, y + 3 * unit, unit, floor)
        shapes.append(Rectangle(x - 0.8 * unit, y - 4 * unit, 1.6 * unit, 5 * unit, floor))
    return shapes


def dot_shapes(pen: Pen, kind: str, sides: Sequence[Side]) -> list[Shape]:
    """A square's part of a dotted way. Its middle stays clear."""
    color = pen.colors[_WAY_COLORS[kind]]
    if pen.is_flat:
        return [pen.fill(color)]
    centres = [pen.point(side.across / 4, side.down / 4) for side in sides]
    radius = max(0.11 * pen.cell, 1.5)
    halos = [Disc(*centre, 1.35 * radius, pen.colors["floor"]) for centre in centres]
    return [*halos, *(Disc(*centre, radius, color) for centre in centres)]


def circle_shapes(pen: Pen, sides: Sequence[Side]) -> list[Shape]:
    return [pen.border(side, pen.pixels(0.07), pen.colors["mistake"]) for side in sides]


def sprites_by_square(
    pen: Pen, trace: Trace, findings: Sequence[Finding]
) -> dict[int, list[Sprite]]:
    sprites, sprite, maze = defaultdict(list), cache(pen.sprite), trace.maze
    for finding in findings:
        for square, shapes in _belongings(pen, trace, finding):
            if shapes and square in maze:
                sprites[maze.index(square)].append(sprite(tuple(shapes)))
    return dict(sprites)


def _belongings(pen: Pen, trace: Trace, finding: Finding) -> _ShapesBySquare:
    maze = trace.maze
    if finding.kind == "endless" and len(circle := set(finding.squares)) > 1:
        for square in circle:
            yield (
                square,
                circle_shapes(pen, [it for it in SIDES if square.toward(it) not in circle]),
            )
    elif finding.kind in _WAY_COLORS:
        marked_already = {maze.start, *trace.goals, *finding.squares[:1]}
        dots = _way(pen, finding.kind, finding.squares[1:])
        yield from ((square, shapes) for square, shapes in dots if square not in marked_already)
        if finding.cause == "gap" and not pen.is_flat:
            yield from _jump(pen, finding.squares[0], finding.squares[1:])
    elif finding.kind == "off-grid" and finding.squares and not pen.is_flat:
        yield from _wrap(pen, maze, finding.squares[0], finding.squares[-1])


def _way(pen: Pen, kind: str, way: Sequence[Square]) -> _ShapesBySquare:
    sides: dict[Square, list[Side]] = {square: [] for square in way}
    for here, there in pairwise(way):
        for side in SIDES:
            if here.toward(side) == there:
                sides[here].append(side)
                sides[there].append(side.back)
    for square, its_sides in sides.items():
        alone = [pen.disc(0.25, pen.colors[_WAY_COLORS[kind]])]
        yield square, dot_shapes(pen, kind, its_sides) or alone


def _jump(pen: Pen, place: Square, way: Sequence[Square]) -> _ShapesBySquare:
    """Small dots, straight to the place from the square before it, and over any walls."""
    origin = next((here for here, there in pairwise(way) if there == place), place)
    down, across = place.row - origin.row, place.col - origin.col
    count, radius = round(_DOTS_A_SQUARE * math.hypot(down, across)), max(0.06 * pen.cell, 1)
    for n in range(2, count - 1):
        row, col = origin.row + down * n / count, origin.col + across * n / count
        # A dot may lie across the edge between squares.
        rows, cols = ({math.floor(it), math.ceil(it)} for it in (row, col))
        for square in map(Square._make, product(rows, cols)):
            centre = pen.point(col - square.col, row - square.row)
            halo = Disc(*centre, 1.5 * radius, pen.colors["floor"])
            yield square, [halo, Disc(*centre, radius, pen.colors["mistake"])]


def _wrap(pen: Pen, maze: Maze, place: Square, origin: Square) -> _ShapesBySquare:
    """An arrow out over the edge and, if the step wraps round, another in from the far side."""
    edge = inside(maze, origin)
    for side in SIDES:
        row, col = beyond = edge.toward(side)
        if beyond not in maze and place in (beyond, (row % maze.rows, col % maze.cols)):
            yield edge, _arrow(pen, side, tip=0.5)
            yield place, _arrow(pen, side, tip=-0.04)
            return


def _arrow(pen: Pen, side: Side, tip: float) -> list[Shape]:
    outline = (0, 0), (-0.24, 0.22), (-0.24, 0.08), (-0.44, 0.08)
    points = [*outline, *((ahead, -aside) for ahead, aside in reversed(outline[1:]))]

    def turned(ahead: float, aside: float) -> tuple[float, float]:
        return pen.point(
            ahead * side.across - aside * side.down, ahead * side.down + aside * side.across
        )

    middle = turned(tip - 0.23, 0)
    arrow = Polygon(tuple(turned(tip + it[0], it[1]) for it in points), pen.colors["mistake"])
    return [Disc(*middle, 0.23 * pen.cell, pen.colors["floor"]), arrow]
