"""A sentence for what has just happened, in each kind of search."""

from mazerender.language import Phrase, counted, phrase
from mazerender.model.maze import Side, Square
from mazerender.model.replay import State
from mazerender.model.steps import Action, Reason
from mazerender.model.trace import Discipline
from mazerender.timing.events import Events, happens_at

SIDES = {
    Side.N: phrase("north"),
    Side.S: phrase("south"),
    Side.W: phrase("west"),
    Side.E: phrase("east"),
}
_BESIDE = {
    Side.N: phrase("North of {square}"),
    Side.S: phrase("South of {square}"),
    Side.W: phrase("West of {square}"),
    Side.E: phrase("East of {square}"),
}
_REJECTIONS = {
    Reason.WALL: phrase("{place} is a wall"),
    Reason.SEEN: phrase("{place} has been visited"),
    Reason.OUTSIDE: phrase("{place} is outside the maze"),
    Reason.OTHER: phrase("{place} is turned down"),
}
_ADDS_NOTHING = phrase("Visit {square}: add nothing to {frontier}")
_NEW_ROUND = phrase("Round {number}: go no deeper than {limit}")
_FAILS = phrase("{reason}: return {value}")
_SUCCEEDS = phrase("{left} is on the path: return {value} to {square}")
_DEAD_END = phrase("{left} is a dead end: return {value} to {square}")
_AT_THE_LIMIT = phrase("{left} is at the limit: return {value} to {square}")
_UNMARKED = phrase("Un-mark {left}, and return {value} to {square}")
_UNMARKED_WITH_NO_VALUE = phrase("Un-mark {left}, and go back to {square}")
_NO_WAY_ON = phrase("No way on from {left}: return {value} to {square}")


def of_recursion(state: State, events: Events) -> Phrase:
    here, returned = state.coordinates(state.here), state.returned
    if not returned:
        return of_walk(state, events)
    value = returned_text(state)
    if state.rejected:
        return _FAILS.filled(reason=_rejection(state), value=value)
    if returned.succeeded:
        sentence = _SUCCEEDS
    elif not state.was_visited(returned.square):
        sentence = _UNMARKED_WITH_NO_VALUE if value == "None" else _UNMARKED
    elif happens_at(events.cutoffs, returned.step + 1):
        sentence = _AT_THE_LIMIT
    elif happens_at(events.turns, returned.step + 1):
        sentence = _DEAD_END
    else:
        sentence = _NO_WAY_ON
    return sentence.filled(left=state.coordinates(returned.square), value=value, square=here)


def of_frontier(state: State, events: Events) -> Phrase:
    here, added = state.coordinates(state.here), state.pushed_from_here
    if common := _in_any_search(state, events):
        return common
    if not state.trace.discipline:
        return phrase("Visit {square}", square=here)
    is_stack = state.trace.discipline is Discipline.STACK
    frontier = phrase("the stack") if is_stack else phrase("the queue")
    if state.trace.has_two_fronts:
        frontier = phrase("the goal's queue") if state.front else phrase("the start's queue")
    if not state.visits:
        pushed = state.coordinates(state.square_of(state.position - 1))
        return phrase("Put {square} in {frontier}", square=pushed, frontier=frontier)
    if not added:
        return _ADDS_NOTHING.filled(square=here, frontier=frontier)
    return _adds(added).filled(square=here, frontier=frontier)


def of_walk(state: State, events: Events) -> Phrase:
    here = state.coordinates(state.here)
    if common := _in_any_search(state, events):
        return common
    if state.visits <= 1:
        return phrase("Start at {square}", square=here)
    if state.last_action is Action.JUMP:
        return phrase("Jump to {square}", square=here)
    return phrase("Go {side} to {square}", side=SIDES[state.heading], square=here)


def of_carving(state: State, events: Events) -> Phrase:
    if not state.position:
        return phrase("Start with solid wall")
    return phrase("Carve {square}", square=state.coordinates(state.here))


def call_text(state: State, step: int) -> str:
    """A call with its arguments, as its author's program has it."""
    return state.trace.program.call_text(step, state.maze.square(state.square_of(step)))


def returned_text(state: State) -> str:
    """What the call that has just ended gave back, as its author's program has it."""
    assert state.returned
    return state.trace.program.return_text(state.returned.step, state.returned.succeeded)


def longest(far: Square, value: str) -> list[Phrase]:
    """No caption takes more room than these, given the widest square and returned value."""
    places = (beside.filled(square=far) for beside in _BESIDE.values())
    reasons = (it.filled(place=place) for place in places for it in _REJECTIONS.values())
    returns = _SUCCEEDS, _DEAD_END, _AT_THE_LIMIT, _UNMARKED, _UNMARKED_WITH_NO_VALUE, _NO_WAY_ON
    return [
        *(_FAILS.filled(reason=reason, value=value) for reason in reasons),
        *(
            it.filled(square=far, frontier=phrase("the start's queue"))
            for it in (_ADDS_NOTHING, _adds(4))
        ),
        _NEW_ROUND.filled(number=444, limit=444),
        *(it.filled(left=far, value=value, square=far) for it in returns),
    ]


def _adds(count: int) -> Phrase:
    return counted(
        "Visit {square}: add {count} square to {frontier}",
        "Visit {square}: add {count} squares to {frontier}",
        count,
    )


def _in_any_search(state: State, events: Events) -> Phrase | None:
    here, action = state.coordinates(state.here), state.last_action
    if action is None:
        return phrase("Start at {square}", square=here)
    if state.rejected and not events.is_move(state.position):
        return _rejection(state)
    if state.position == events.goal and state.trace.has_two_fronts:
        return phrase("The two fronts meet at {square}", square=here)
    if action is Action.GOAL and (state.trace.paths or 0) > 1:
        number = state.count(Action.GOAL)
        return phrase("{square} is the goal: path {number}", square=here, number=number)
    if state.position == events.goal and state.maze.square(state.here) not in state.maze.goals:
        return phrase("From {square}, the goal is next door", square=here)
    if action is Action.GOAL or state.position == events.goal:
        return phrase("{square} is the goal", square=here)
    if action is Action.PATH:
        return phrase("Trace the path back to {square}", square=here)
    if action is Action.ROUND:
        number, limits = state.count(Action.ROUND), state.trace.values.get("limit")
        limit = limits.at(state.position - 1) if limits else None
        if limit is None:
            return phrase("Round {number}: start again", number=number)
        return _NEW_ROUND.filled(number=number, limit=f"{limit:g}")
    return None


def _rejection(state: State) -> Phrase:
    assert state.rejected
    place: object = state.coordinates(state.rejected.square)
    if state.bump:
        place = _BESIDE[state.bump].filled(square=state.coordinates(state.here))
    return _REJECTIONS[state.rejected.reason].filled(place=place)
