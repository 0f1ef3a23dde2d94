"""The steps of a loop: one that takes squares from a container, or one that walks."""

from collections import Counter
from itertools import groupby

from mazerender.model.trace import Discipline, Kind
from mazerender.programs.interpreting.courses.distances import find_distances
from mazerender.programs.interpreting.courses.frontier import Frontier, FrontierEntry, ran_out
from mazerender.programs.interpreting.courses.fronts import meetings
from mazerender.programs.interpreting.courses.turns import Turn
from mazerender.programs.interpreting.judging.blame import last_line
from mazerender.programs.interpreting.judging.mistake import Mistake
from mazerender.programs.interpreting.judging.paths import claimed_paths
from mazerender.programs.interpreting.pairs import Pair, around, without_detours
from mazerender.programs.interpreting.search import Arrival, ScriptSearch
from mazerender.programs.interpreting.writing.steps import StepWriter


class LoopWriter(StepWriter):
    def __init__(
        self, search: ScriptSearch, mistakes: list[Mistake], frontiers: list[Frontier]
    ) -> None:
        super().__init__(search, mistakes)
        self._frontiers = frontiers
        self.kind = Kind.WALK if not frontiers and self.course.is_walk else Kind.FRONTIER
        self._waiting: Counter[tuple[int, Pair]] = Counter()
        self._visited: set[Pair] = set()
        self._here: Pair | None = None

    def write(self) -> None:
        roots = set(self.course.roots)
        for turn in self.course.turns[: self.last_turn + 1]:
            if turn in roots:
                self._begin(turn)
            self._take(turn)
        if not self.is_cut_short:
            self._trace_back()
        self.note_mistakes(None)

    def _begin(self, root: Turn) -> None:
        self.at_line(self.search.site.line)
        if root.number and root.square == self.course.start:
            self.recorder.new_round()
            self._waiting.clear()
            self._visited.clear()
            self._here = None
        self._push(0, FrontierEntry(root.square, 0, None))
        if self.course.is_two_ended:
            self._push(1, FrontierEntry(self.course.fronts[1][0].square, 0, None))

    def _take(self, turn: Turn) -> None:
        frontier = self._frontiers[turn.front] if self._frontiers else None
        square = self.search.placed(turn)
        self.at_line(turn.line)
        if frontier and not frontier.peeks:
            self._pop(turn)
        is_goal = self.knows_goal(turn, square)
        is_new = self.kind is Kind.WALK or square not in self._visited
        if turn.goes_on or is_goal or (is_new and self.search.is_floor(square)):
            self._visit(turn, square)
        else:
            self.recorder.reject(self.maze.index(square), self.reason(square))
        if is_goal:
            self.goal(turn, square)
        self.note_mistakes(turn)
        has_pushed = self._look_around(turn, frontier)
        following = self.course.turns[turn.number + 1 : turn.number + 2]
        is_left = following[0].square != turn.square if following else ran_out(self.course)
        if frontier and frontier.peeks and is_left and not has_pushed and not is_goal:
            self.at_line(self._line_of_pop(turn))
            self._pop(turn)
        self.note_mistakes(turn, on_leaving=True)

    def _look_around(self, turn: Turn, frontier: Frontier | None) -> bool:
        """Whether it pushes anything."""
        pushes = frontier.entries(self.course, turn) if frontier else ()
        entries = {id(event): entry for event, entry in pushes}
        for event, line in self.with_rejections(turn):
            if id(event) in entries:
                self.at_line(line)
                self._push(turn.front, entries[id(event)])
        return bool(entries)

    def _line_of_pop(self, turn: Turn) -> int:
        sites = self.course.log.sites
        lines = (line for event, line in self.course.located(turn) if sites[event[1]].pops)
        return next(lines, turn.line)

    def _visit(self, turn: Turn, square: Pair) -> None:
        if self.kind is Kind.WALK and square == self._here:
            return  # it only turns on the spot
        is_origin = square == self.course.fronts[turn.front][0].square
        is_joined = is_origin or not self._visited.isdisjoint([square, *around(square)])
        self.recorder.visit(self.maze.index(square), turn.front, jump=not is_joined)
        self._visited.add(square)
        self._here = square

    def _push(self, front: int, entry: FrontierEntry) -> None:
        if self._frontiers:
            index = self._index_in_frontier(entry.square)
            self.recorder.push(index, self._frontiers[front].discipline, entry.priority, front)
            self._waiting[front, entry.square] += 1

    def _pop(self, turn: Turn) -> None:
        if self._waiting[turn.front, turn.square]:
            self._waiting[turn.front, turn.square] -= 1
            self.recorder.pop(self._index_in_frontier(turn.square), turn.front)

    def _index_in_frontier(self, square: Pair) -> int:
        """A trace has no square beyond the rim, so one that wraps is listed where it lands."""
        nearest = self.search.clamped(square)
        landing = self.search.wrapped(square) if nearest != square else None
        return self.maze.index(landing or nearest)

    def _trace_back(self) -> None:
        """The path that the loop built, or else the one that the order of its turns implies."""
        arrival, (true, _) = self.search.arrival, claimed_paths(self.search)
        path = min((claim.squares for claim in true), key=len, default=None)
        if arrival and not path:
            path = self._revised_path(arrival) or self._implied_path(arrival)
        if path:
            self.at_line(last_line(self.search) or self.course.turns[-1].line)
            self.recorder.path(map(self.maze.index, path))
        elif ran_out(self.course):
            self.at_line(self.search.site.line)

    def _revised_path(self, arrival: Arrival) -> list[Pair]:
        """A loop that lowers its distances has a better way at its end than when it arrived."""
        course = self.course
        if self.kind is Kind.WALK or course.is_two_ended or arrival.turn is course.turns[-1]:
            return []
        found = find_distances(course)
        return found.way_to(arrival.goal, self.maze) if found and found.is_revised else []

    def _implied_path(self, arrival: Arrival) -> list[Pair]:
        def squares(turns: list[Turn]) -> list[Pair]:
            return [self.search.placed(turn) for turn in turns]

        if self.course.is_two_ended:
            ways = [
                [*squares(ahead.lineage()), middle, *squares(back.lineage()[::-1])]
                for ahead, middle, back in meetings(self.course, self.maze)
            ]
        elif self.kind is Kind.WALK:
            first = self.course.roots[-1].number
            ways = [squares(self.course.turns[first : arrival.turn.number + 1])]
        else:
            ways = [squares(arrival.turn.lineage())]
            if self._frontiers and self._frontiers[0].discipline is not Discipline.STACK:
                # Such a way comes back to a square only for a reason, as when it fetches a key.
                return [square for square, _ in groupby([*ways[0], arrival.goal])]
        return min((without_detours([*way, arrival.goal]) for way in ways), key=len)
