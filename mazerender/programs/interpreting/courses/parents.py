"""Which turn of a loop led to which."""

from collections import defaultdict
from itertools import zip_longest

from mazerender.model.trace import Discipline
from mazerender.programs.interpreting.courses.frontier import Frontier, FrontierEntry
from mazerender.programs.interpreting.courses.turns import Course, Turn
from mazerender.programs.interpreting.pairs import Pair, around


def link_turns(course: Course, frontiers: list[Frontier]) -> None:
    """Give each turn its parent: the one that put its square in, or else the first beside it."""
    for turns, frontier in zip_longest(course.fronts, frontiers):
        _link(course, turns, frontier)


def _link(course: Course, turns: list[Turn], frontier: Frontier | None) -> None:
    waiting: dict[Pair, list[FrontierEntry]] = defaultdict(list)
    first: dict[Pair, Turn] = {}
    roots = set(course.roots)
    for turn in turns:
        if turn in roots:
            waiting.clear()
            first.clear()
        if entries := waiting[turn.square]:
            assert frontier
            is_stack = frontier.discipline is Discipline.STACK
            entry = entries[-1] if is_stack else min(entries[:50], key=lambda it: it.priority)
            entries.remove(entry)
            turn.parent = entry.turn
        elif turn.square in first:
            turn.parent = first[turn.square].parent
        else:
            beside = [first[it] for it in around(turn.square) if it in first]
            turn.parent = min(beside, key=lambda it: it.number, default=None)
        if turn.goes_on:
            first.setdefault(turn.square, turn)
        for _, entry in frontier.entries(course, turn) if frontier else ():
            waiting[entry.square].append(entry)
