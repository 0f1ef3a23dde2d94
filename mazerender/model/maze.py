"""What a maze is: squares, sides, walls, a start and goals."""

from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

# A square's byte: a thin wall on each side in the low bits (Side.bit), then these.
WALL = 16
OUTSIDE = 32
SOLID = WALL | OUTSIDE


class Side(Enum):
    """A compass direction. North is up."""

    N = ("north", -1, 0, 0)
    S = ("south", 1, 0, 1)
    W = ("west", 0, -1, 2)
    E = ("east", 0, 1, 3)

    def __init__(self, word: str, down: int, across: int, number: int) -> None:
        self.word, self.down, self.across, self.number = word, down, across, number
        self.bit = 1 << number

    @property
    def right(self) -> "Side":
        return SIDES[(3, 2, 0, 1)[self.number]]

    @property
    def back(self) -> "Side":
        return SIDES[self.number ^ 1]

    @property
    def left(self) -> "Side":
        return self.right.back


SIDES = tuple(Side)
_new_tuple = tuple.__new__


class Square(NamedTuple):
    """A place in the maze, counted from 0 at the top left."""

    row: int
    col: int

    def toward(self, side: Side) -> "Square":
        """The neighbouring square on that side."""
        # Twice as fast as Square(...), and a search calls this millions of times.
        return _new_tuple(Square, (self[0] + side.down, self[1] + side.across))

    def __str__(self) -> str:
        return f"({self.row}, {self.col})"


@dataclass(frozen=True)
class Maze:
    """A grid with one start and any number of goals.

    Only in a script's own maze can the start or a goal be a wall.
    `cells` holds a byte a square, row by row. A thin wall is set on both squares that it parts.
    `terrain` is empty, or a byte a square that picks the cost of entering it from `costs`.
    """

    rows: int
    cols: int
    cells: bytes = field(repr=False)
    start: Square
    goals: tuple[Square, ...]
    terrain: bytes = field(default=b"", repr=False)
    costs: tuple[int, ...] = (1,)
    reading: str = field(default="", compare=False)
    """How the file was read, in one line."""
    file: Path | None = field(default=None, compare=False, repr=False)
    """Where it was read from, so that no output replaces that file."""

    def __contains__(self, square: tuple[int, int]) -> bool:
        return 0 <= square[0] < self.rows and 0 <= square[1] < self.cols

    def is_wall(self, square: tuple[int, int]) -> bool:
        return square in self and self.cells[square[0] * self.cols + square[1]] == WALL

    def cost(self, square: Square) -> int:
        """What it costs to step onto a square."""
        return self.costs[self.terrain[square[0] * self.cols + square[1]] if self.terrain else 0]

    @cached_property
    def has_thin_walls(self) -> bool:
        return bool(self.cells.translate(None, bytes([0, WALL])))

    # Searches and traces name a square by its index in the grid with a rim of OUTSIDE squares
    # around it, so that a step off the edge needs no bounds check.

    @cached_property
    def rimmed(self) -> bytes:
        rim = bytes([OUTSIDE])
        rows = (self.cells[at : at + self.cols] for at in range(0, len(self.cells), self.cols))
        return rim * (self.cols + 3) + (rim * 2).join(rows) + rim * (self.cols + 3)

    @cached_property
    def sides(self) -> dict[int, Side]:
        """The side on which a neighbour lies, by the difference between the two indices."""
        return {side.down * (self.cols + 2) + side.across: side for side in SIDES}

    def index(self, square: tuple[int, int]) -> int:
        return (square[0] + 1) * (self.cols + 2) + square[1] + 1

    def square(self, index: int) -> Square:
        row, col = divmod(index, self.cols + 2)
        return _new_tuple(Square, (row - 1, col - 1))

    def connects(self, origin: int, index: int) -> bool:
        """Whether one move leads from the first index to the second."""
        side = self.sides.get(index - origin)
        return side is not None and not (
            self.rimmed[index] & SOLID or self.rimmed[origin] & side.bit
        )

    @cached_property
    def reachable(self) -> set[int]:
        """The index of every square that can be reached from the start."""
        cells, moves = self.rimmed, [(offset, side.bit) for offset, side in self.sides.items()]
        found = [] if self.is_wall(self.start) else [self.index(self.start)]
        seen = set(found)
        for here in found:
            for offset, bit in moves:
                there = here + offset
                if not (cells[there] & SOLID or cells[here] & bit or there in seen):
                    seen.add(there)
                    found.append(there)
        return seen

    @property
    def is_solvable(self) -> bool:
        return any(self.index(goal) in self.reachable for goal in self.goals)
