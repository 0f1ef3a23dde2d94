from collections.abc import Iterator
from random import Random

from mazerender.generators.grid import Grid, Passage, Room


def kruskal(grid: Grid, random: Random) -> Iterator[Passage]:
    """Take the walls in random order, and open each that parts two separate regions."""
    leader = {room: room for room in grid.rooms()}

    def region(room: Room) -> Room:
        while leader[room] != room:
            leader[room] = leader[leader[room]]
            room = leader[room]
        return room

    passages = grid.passages()
    random.shuffle(passages)
    for one, other in passages:
        if region(one) != region(other):
            leader[region(one)] = region(other)
            yield one, other
