"""Restate a turtle's moves as a loop's squares, where only the turtle knows its place."""

from mazerender.programs.interpreting.log import EventSpan, Log
from mazerender.programs.interpreting.pairs import Pair, around, distance
from mazerender.programs.interpreting.restating.pixels import Lattice, in_squares
from mazerender.programs.watching.events import BIND, MOVE, READ, TURN, Event

_LEAST_MOVES, _SAMPLED_EVENTS = 3, 5000


def with_turtle_as_square(log: Log) -> Log | None:
    """None unless some loop moves one turtle, by equal steps along the axes."""
    loops = (spans[0] for spans in log.spans.values() if spans[0].is_loop)
    span = next((it for it in loops if _is_walk(_moves(log, it))), None)
    if not span:
        return None
    *_, start, second = _moves(log, span)[0]
    walk: list[Event] = [
        (BIND, span.site, [start]),
        *(
            (BIND, span.site, [it[4]]) if it[0] == MOVE else it
            for it in _without_feeling_ahead(log.events[span.begin + 1 : span.end])
        ),
    ]

    def with_walk(events: list[Event]) -> Log:
        return Log.of([*log.events[: span.begin + 1], *events, *log.events[span.end :]], log.ending)

    if restated := in_squares(with_walk(walk)):
        return restated
    lattice = _lattice_under(walk[:_SAMPLED_EVENTS], span.site, distance(start, second))
    return with_walk(_on_lattice(walk, span.site, lattice)) if lattice else None


def _without_feeling_ahead(events: list[Event]) -> list[Event]:
    """A turtle may step onto a square only to read it, and step straight back."""
    dropped, latest = set(), None
    for n, event in enumerate(events):
        if event[0] == MOVE and latest is not None and events[latest][3] == event[4]:
            dropped |= {latest, n}
            latest = None
        elif event[0] in (MOVE, TURN):
            latest = n if event[0] == MOVE else None
    return [event for n, event in enumerate(events) if n not in dropped]


def _moves(log: Log, span: EventSpan) -> list[Event]:
    return [event for event in log.events[span.begin : span.end] if event[0] == MOVE]


def _is_walk(moves: list[Event]) -> bool:
    kinds = {(turtle, distance(a, b), a[0] == b[0] or a[1] == b[1]) for _, _, turtle, a, b in moves}
    return len(moves) >= _LEAST_MOVES and len(kinds) == 1 and kinds.pop()[2]


def _lattice_under(walk: list[Event], site: int, step: int) -> Lattice | None:
    """The one on which the turtle is closest to the squares that the script reads."""
    first = next((event[3:5] for event in walk if event[0] == READ), None)
    if not first:
        return None
    x, y = walk[0][2][0]
    starts = first, *around(first)
    lattices = (Lattice(step, x - step * col, y + step * row) for row, col in starts)
    return max(lattices, key=lambda it: _close_reads(_on_lattice(walk, site, it), site))


def _on_lattice(walk: list[Event], site: int, lattice: Lattice) -> list[Event]:
    return [(BIND, site, lattice.restated(it[2])) if it[:2] == (BIND, site) else it for it in walk]


def _close_reads(walk: list[Event], site: int) -> int:
    here: Pair = (0, 0)
    count = 0
    for event in walk:
        if event[:2] == (BIND, site):
            here = event[2][0]
        elif event[0] == READ and distance(here, event[3:5]) <= 1:
            count += 1
    return count
