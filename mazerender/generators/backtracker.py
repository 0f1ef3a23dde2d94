from collections.abc import Iterator
from random import Random

from mazerender.generators.grid import Grid, Passage


def backtracker(grid: Grid, random: Random) -> Iterator[Passage]:
    """Wander into new rooms, and back up when there is none: long, winding corridors."""
    stack = [(1, 1)]
    carved = set(stack)
    while stack:
        if fresh := [room for room in grid.around(stack[-1]) if room not in carved]:
            room = random.choice(fresh)
            yield stack[-1], room
            carved.add(room)
            stack.append(room)
        else:
            stack.pop()
