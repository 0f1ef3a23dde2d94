"""The squares that wait to be visited, in the order in which they will be taken."""

from itertools import islice

import numpy as np

from mazerender.draw.panels.base import SceneLane
from mazerender.draw.panels.pile import Pile, Slab
from mazerender.draw.typesetter import Span, printable
from mazerender.language import phrase
from mazerender.model.replay import State
from mazerender.model.steps import Action
from mazerender.model.trace import Discipline, Trace, Values

_DISCIPLINES = {
    Discipline.QUEUE: phrase("Queue"),
    Discipline.STACK: phrase("Stack"),
    Discipline.PRIORITY: phrase("Priority queue"),
}
_FRONTS = phrase("Start's queue"), phrase("Goal's queue")
_LARGE = 1e7


class FrontierPile(Pile):
    """The square in hand, and then those that wait."""

    def __init__(self, lane: SceneLane, front: int) -> None:
        super().__init__(lane)
        trace, self._front = self.trace, front
        assert trace.discipline
        pops = trace.steps.of(Action.POP)
        is_taken_first = len(pops) and len(trace.visits) and pops[0] < trace.visits[0]
        self._peeks = trace.discipline is Discipline.STACK and not is_taken_first
        """Whether the square in hand stays on the stack."""
        self._visiting, self._next, self._visited = (
            Span(lane.say(words), "muted")
            for words in (phrase("visiting"), phrase("next"), phrase("visited"))
        )
        name = _FRONTS[front] if trace.has_two_fronts else _DISCIPLINES[trace.discipline]
        container = printable(trace.program.container)
        heading = Span(container or lane.say(name), "muted", "bold")

        names = _names_of_values(trace)
        self._columns = [_Numbers(trace.values[name]) for name in names]
        if names == ["priority"]:
            key = Span(lane.say(phrase("priority")), "muted")
        elif names:
            key = self._sum(names, "muted")
        else:
            is_said = heading.text.lower() == lane.say(name).lower()
            key = Span("" if is_said else lane.say(name), "muted")
        notes = [self._visiting, self._next, self._visited]
        notes.append(self._sum([column.widest for column in self._columns]))
        self.reserve(heading, key, [str(self.widest_square)], notes, 1 + _most_waiting(trace))

    def slabs(self, state: State, room: int, is_early: bool) -> list[Slab]:
        frontier, slabs = state.frontiers[self._front], []
        is_visiting = state.visits and not state.finished and not state.tracing_back
        if is_visiting and state.front == self._front and not self._peeks:
            slabs.append(Slab(str(state.coordinates(state.here)), self._visiting, "highlight"))
        room -= len(slabs)
        shown = len(frontier) if len(frontier) <= room else room - 1
        for n, waiting in enumerate(islice(frontier, shown)):
            if is_visiting and self._peeks and waiting.square == state.here:
                slabs.append(Slab(str(state.coordinates(state.here)), self._visiting, "highlight"))
                continue
            is_stale = state.was_visited(waiting.square)
            ink = "muted" if is_stale else "text"
            if self._columns:
                note = self._sum([column.text(waiting.step) for column in self._columns], ink)
            elif is_stale and not self.trace.has_two_fronts:
                note = self._visited
            else:
                note = self._next if n == 0 else Span("")
            slabs.append(Slab(str(state.coordinates(waiting.square)), note, ink=ink))
        if shown < len(frontier):
            slabs.append(self.more(len(frontier) - shown))
        return slabs

    def _sum(self, terms: list[str], ink: str = "text") -> Span:
        """One number, or `f = g + h`, in columns."""
        padded = [
            it.rjust(len(column.widest)) for it, column in zip(terms, self._columns, strict=True)
        ]
        text = "{} = {} + {}".format(*padded) if len(padded) == 3 else "".join(padded)
        return Span(text, ink, "mono")


class _Numbers:
    """Numbers that are all rounded alike: whole if they all are, or else to a place or two."""

    def __init__(self, values: Values) -> None:
        self._values, numbers = values, values.numbers
        plain = numbers[abs(numbers) < _LARGE]
        self._places = 0
        if (abs(plain - plain.round()) > 1e-9).any():
            self._places = 2 if abs(plain).max() < 2 else 1
        extremes = [plain.min(initial=0), plain.max(initial=0)]
        extremes += [-1.23e100] if len(plain) < len(numbers) else []
        self.widest = max(map(self._rounded, extremes), key=len)

    def text(self, step: int) -> str:
        number = self._values.at(step)
        return "–" if number is None else self._rounded(number)

    def _rounded(self, number: float) -> str:
        return f"{number:z.{self._places}f}" if abs(number) < _LARGE else f"{number:.3g}"


def _names_of_values(trace: Trace) -> list[str]:
    """What the queue is ordered by. A solver may give g or h and yet order it by something else."""
    priorities = trace.values.get("priority")
    if trace.discipline is not Discipline.PRIORITY or priorities is None:
        return []
    for names in ["f", "g", "h"], ["g"], ["h"]:
        is_given = all(name in trace.values for name in names)
        if is_given and np.array_equal(trace.values[names[0]].numbers, priorities.numbers):
            return names
    return ["priority"]


def _most_waiting(trace: Trace) -> int:
    changes = trace.steps.are(Action.PUSH).astype(np.int8) - trace.steps.are(Action.POP)
    return max(int(changes.cumsum(dtype=np.int32).max(initial=0)), 2)
