"""A loop that searches from both ends: which turns belong to which front, and where they meet."""

from itertools import pairwise

from mazerender.model.maze import Maze
from mazerender.programs.interpreting.courses.looks import pair_of
from mazerender.programs.interpreting.courses.turns import Course, Turn
from mazerender.programs.interpreting.pairs import Pair, Selector, around, distance
from mazerender.programs.watching.events import HAND, Event

MANY_PLACES = "searches from more than one place at once, which cannot be drawn"


def origins(squares: list[Pair]) -> list[Pair]:
    """Those that are not on or beside an earlier one."""
    seen: set[Pair] = set()
    found = []
    for square in squares:
        if seen.isdisjoint([square, *around(square)]):
            found.append(square)
        seen.add(square)
    return found


def part_fronts(turns: list[Turn], goal: Pair) -> None:
    """By the line that takes each square or, if one takes all, by the square that led there."""
    if len({turn.line for turn in turns}) == 2:
        for turn in turns:
            turn.front = int(turn.line != turns[0].line)
        return
    # For each front, when it first came beside each square.
    beside: tuple[dict[Pair, int], ...] = {turns[0].square: -1}, {goal: -1}
    taken: tuple[set[Pair], ...] = set(), set()
    for number, turn in enumerate(turns):
        claims = (
            (turn.square in taken[front], beside[front][turn.square], front)
            for front in (0, 1)
            if turn.square in beside[front]
        )
        turn.front = min(claims, default=(0,))[-1]
        taken[turn.front].add(turn.square)
        for square in around(turn.square):
            beside[turn.front].setdefault(square, number)


def return_looks(turns: list[Turn], selector: Selector) -> None:
    """A loop may take a square from each front, and only then look round the first of them."""

    def is_near(event: Event, turn: Turn) -> bool:
        if not (pair := pair_of(event, selector)):
            return False
        ways = [pair] if event[0] == HAND else [pair, (pair[1], pair[0])]
        return any(distance(it, turn.square) <= 1 for it in ways)

    for first, second in pairwise(turns):
        if first.front != second.front and not first.events:
            ends = (
                n + 1
                for n, event in enumerate(second.events)
                if is_near(event, first) and not is_near(event, second)
            )
            end = max(ends, default=0)
            first.events, second.events = second.events[:end], second.events[end:]


def meetings(course: Course, maze: Maze) -> list[tuple[Turn, Pair, Turn]]:
    """Each floor square on or beside both fronts, between a turn of the one and the other."""
    ahead, back = (
        {it: turn for turn in reversed(turns) for it in (turn.square, *around(turn.square))}
        for turns in course.fronts
    )
    return [
        (ahead[square], square, back[square])
        for square in ahead
        if square in back and square in maze and not maze.is_wall(square)
    ]
