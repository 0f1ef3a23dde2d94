"""Turn a search into a trace's steps, with each finding on the step that shows it."""

from collections import defaultdict
from collections.abc import Iterator

from mazerender.model.findings import Finding
from mazerender.model.maze import Square
from mazerender.model.steps import Reason
from mazerender.programs.interpreting.courses.turns import Turn
from mazerender.programs.interpreting.judging.mistake import Mistake
from mazerender.programs.interpreting.pairs import Pair
from mazerender.programs.interpreting.search import ScriptSearch
from mazerender.programs.watching.events import Event
from mazerender.recording import Recorder

_TURNS_OF_AN_ENDLESS_SEARCH = 2000
"""One that is stopped at a limit has long since shown what it does."""
_TURNS_TO_OVERFLOW = 5000
"""Enough to fill Python's usual stack, if each call tries all four sides."""


class StepWriter:
    """What recursions and loops have in common."""

    def __init__(self, search: ScriptSearch, mistakes: list[Mistake]) -> None:
        self.search, self.course, self.maze = search, search.course, search.maze
        self.recorder = Recorder(search.maze)
        self.lines = {search.site.line}
        self.is_cut_short = self.course.is_cut_short
        self.goals = set(search.maze.goals)
        self._mistakes: dict[tuple[Turn | None, bool], list[Mistake]] = defaultdict(list)
        for mistake in mistakes:
            self._mistakes[mistake.turn, mistake.on_leaving].append(mistake)
        self.last_turn = len(self.course.turns)
        if self.is_cut_short and any(it.kind == "endless" for it in mistakes):
            turns = [it.turn for it in mistakes] + [search.arrival and search.arrival.turn]
            shown = max((turn.number for turn in turns if turn), default=0)
            overflows = any(it.cause == "overflow" for it in mistakes)
            self.last_turn = shown + (
                _TURNS_TO_OVERFLOW if overflows else _TURNS_OF_AN_ENDLESS_SEARCH
            )

    def at_line(self, line: int) -> None:
        self.lines.add(line)
        self.recorder.at_line(line)

    def reason(self, square: Pair) -> Reason:
        """Why the script does not go on from a square."""
        if square not in self.maze:
            return Reason.OUTSIDE
        return Reason.WALL if self.search.is_wall(square) else Reason.SEEN

    def knows_goal(self, turn: Turn, square: Pair) -> bool:
        arrival = self.search.arrival
        if not arrival or square not in self.goals or turn.number < arrival.turn.number:
            return False
        return turn is arrival.turn or self.search.recognises(turn)

    def goal(self, turn: Turn, square: Pair) -> None:
        for event, line in self.course.located(turn):
            if self.search.goals.is_found_by(event):
                self.at_line(line)
        self.recorder.goal(self.maze.index(square))

    def with_rejections(self, turn: Turn) -> Iterator[tuple[Event, int]]:
        """A turn's events and their lines. Each wall that it looks at is noted on the way."""
        search, tried = self.search, {child.square for child in turn.children} | {turn.square}
        for event, line in self.course.located(turn):
            if search.reads_maze(event):
                square = self.course.square_of(event)
                if square and square not in tried and search.is_wall(square):
                    tried.add(square)
                    self.at_line(line)
                    self.recorder.reject(self.maze.index(square), Reason.WALL)
            else:
                yield event, line

    def note_mistakes(self, turn: Turn | None, on_leaving: bool = False) -> None:
        for mistake in self._mistakes.get((turn, on_leaving), ()):
            squares = tuple(Square(*self.search.clamped(it)) for it in mistake.squares)
            place = {"square": squares[0]} if squares else {}
            self.lines.add(mistake.line or self.search.site.line)
            kind, step = mistake.kind, len(self.recorder) - 1
            facts = {name: self._in_words(it) for name, it in {**place, **mistake.facts}.items()}
            self.recorder.find(Finding(kind, step, mistake.line, facts, squares, mistake.cause))

    def _in_words(self, fact: str | int | Pair) -> str | int:
        if not isinstance(fact, tuple):
            return fact
        return str(fact[::-1] if self.search.is_column_first else fact)
