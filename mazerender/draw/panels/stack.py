"""What the search has yet to come back to: its calls, its frontier, or its last few squares."""

from heapq import nlargest

from mazerender.draw.panels.base import Panel, SceneLane
from mazerender.draw.panels.boxes import Column, Row
from mazerender.draw.panels.control import Stage, stage_of
from mazerender.draw.panels.frontier import FrontierPile
from mazerender.draw.panels.pile import Pile, Slab
from mazerender.draw.typesetter import Span, printable
from mazerender.language import phrase
from mazerender.model.maze import SIDES, Side
from mazerender.model.replay import State
from mazerender.narration import captions

_ARROWS = {Side.N: "↑", Side.S: "↓", Side.W: "←", Side.E: "→"}
_MEASURED = 20
"""So many of a user's longest texts are measured."""


class CallStack(Pile):
    """The first call is at the bottom. The one that has just ended stays on top for a beat."""

    stands = True

    def __init__(self, lane: SceneLane) -> None:
        super().__init__(lane)
        program = self.trace.program
        calls = nlargest(_MEASURED, program.call_texts.values(), key=len)
        if len(program.call_texts) < self.trace.calls:
            calls.append(program.call_text(-1, self.widest_square))
        values = nlargest(_MEASURED, set(program.return_texts.values()), key=len)
        notes = [self._returns(value, "path") for value in [program.failure, "True", *values]]
        self._toward = {
            side: Span(f"{_ARROWS[side]} {lane.say(captions.SIDES[side])}", "muted")
            for side in SIDES
        }
        self._is_endless = any(finding.kind == "endless" for finding in self.trace.findings)
        heading = Span(lane.say(phrase("Call stack")), "muted", "bold")
        notes += self._toward.values()
        self.reserve(heading, Span(""), [*map(printable, calls)], notes, self.trace.max_depth)

    def slabs(self, state: State, room: int, is_early: bool) -> list[Slab]:
        stack, returned, stage = state.stack, state.returned, stage_of(state, is_early)
        count = len(stack) + 1 if returned else len(stack)
        running = count - 2 if stage.is_in_caller else count - 1

        def step_at(depth: int) -> int:
            return returned.call if returned and depth == len(stack) else stack[depth]

        def slab(depth: int) -> Slab:
            note = Span("")
            if depth + 1 < count:
                offset = state.square_of(step_at(depth + 1)) - state.square_of(step_at(depth))
                note = self._toward[side] if (side := state.maze.sides.get(offset)) else note
            elif returned and stage is not Stage.CALLING:
                ink = "path" if returned.succeeded else "abandoned"
                note = self._returns(captions.returned_text(state), ink)
            text = printable(captions.call_text(state, step_at(depth)))
            return Slab(text, note, "highlight" if depth == running else "panel")

        if self.trace.max_depth <= room or len(stack) < room:
            return [slab(depth) for depth in range(count)]
        # The top slab is kept for a call that ends, so that a probe does not shift the others.
        newest = min(room - 3, 3) if self._is_endless else room - 3
        first = len(stack) - newest
        hidden = self._hidden(first - 1, room - 2 - newest)
        return [slab(0), *hidden, *map(slab, range(first, count))]

    def _hidden(self, calls: int, room: int) -> list[Slab]:
        """Where there is room, they are drawn edge on, in a heap that grows with them."""
        height = min(room * calls // self.trace.max_depth, room - 1)
        return [*[Slab(ruled="abandoned")] * height, self.more(calls)]

    def _returns(self, value: str, ink: str) -> Span:
        return Span(self.lane.say(phrase("returns {value}", value=value)), ink, "bold")


class LastSquares(Pile):
    def __init__(self, lane: SceneLane) -> None:
        super().__init__(lane)
        heading = Span(lane.say(phrase("Last squares")), "muted", "bold")
        self._here = Span(lane.say(phrase("here")), "muted")
        most = max(len(self.trace.visits), 1)
        self.reserve(heading, Span(""), [str(self.widest_square)], [self._here], most)

    def slabs(self, state: State, room: int, is_early: bool) -> list[Slab]:
        recent = self.trace.visits[max(state.visits - room, 0) : state.visits].tolist()[::-1]
        slabs = [Slab(str(state.coordinates(state.square_of(step)))) for step in recent]
        if slabs and not state.tracing_back:
            slabs[0] = slabs[0]._replace(note=self._here, under="highlight")
        return slabs


def stack_panel(lane: SceneLane) -> Panel:
    trace = lane.events.trace
    if trace.calls:
        return CallStack(lane)
    if not trace.discipline:
        return LastSquares(lane)
    if trace.has_two_fronts:
        group = Column if _has_a_side_to_itself(lane) else Row
        return group(lane.typesetter.pad, FrontierPile(lane, 0), FrontierPile(lane, 1))
    return FrontierPile(lane, 0)


def _has_a_side_to_itself(lane: SceneLane) -> bool:
    size = lane.options.size
    is_upright = size is not None and size[1] > size[0]
    is_only_card = {"code", "tree"}.isdisjoint(lane.options.panels)
    return is_only_card and not is_upright and not lane.is_cramped
