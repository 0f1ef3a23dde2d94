"""The shapes of a folded tree in a box, in the board's colours."""

from collections.abc import Iterator
from itertools import groupby

from mazerender.draw.canvas import Box
from mazerender.draw.panels.base import SceneLane
from mazerender.draw.panels.tree.edges import NO_EDGE, FoldedTree
from mazerender.draw.panels.tree.growth import NodeStatus
from mazerender.draw.panels.tree.labels import place_labels
from mazerender.draw.panels.tree.places import tidy
from mazerender.draw.shapes import Disc, Line, Point, Polygon, Shape
from mazerender.draw.theme import Color, blend
from mazerender.model.replay import State

Layered = tuple[int, Shape]
"""A shape and its layer. Higher layers cover lower ones."""

_STROKES = {
    NodeStatus.UNDONE: ("undone", 0.3),
    NodeStatus.WAITING: ("frontier", 0.25),
    NodeStatus.BLOCKED: ("abandoned", 0.2),
    NodeStatus.SEEN: ("abandoned", 0.2),
    NodeStatus.VISITED: ("explored", 0.45),
    NodeStatus.ABANDONED: ("abandoned", 0.36),
    NodeStatus.OPEN: ("forward", 0.8),
    NodeStatus.ON_PATH: ("path", 1.2),
}
"""The colour, and the width as a share of the pen's."""
_NODES, _ENDS, _LABELS, _MARKER = 10, 20, 21, 22
_DIAMOND = (0, -1), (1, 0), (0, 1), (-1, 0)


class TreeDrawing:
    def __init__(self, tree: FoldedTree, lane: SceneLane, box: Box) -> None:
        self._tree, trace, size = tree, lane.events.trace, lane.typesetter.size
        colors = lane.theme.colors
        self._colors = {**colors, "undone": blend(colors["floor"], colors["muted"], 0.5)}
        self._has_ring_marker = lane.theme.shapes["marker"] == "ring"
        self._goals = set(map(trace.maze.index, trace.goals))
        self._start = trace.maze.index(trace.maze.start)
        self._from_goal: set[int] = set()
        for number, edge in enumerate(tree.edges if trace.has_two_fronts else ()):
            is_goal_root = edge.parent == NO_EDGE and tree.square(number) != self._start
            if is_goal_root or edge.parent in self._from_goal:
                self._from_goal.add(number)

        places, margin = tidy(tree.edges), size
        span = max((place.across for place in places), default=0)
        levels = max((place.level for place in places), default=0)
        down = min((box.height - 2 * margin) / max(levels, 1), 8 * size)
        across = min((box.width - 2 * margin) / max(span, 1), 6 * size, 3 * down)
        left = box.x + (box.width - span * across) / 2
        self._feet = [
            (round(left + it.across * across), round(box.y + margin + it.level * down))
            for it in places
        ]
        self._radius = max(min(0.3 * across, 0.3 * down, 0.36 * size), 2.5)
        self._pen = max(self._radius, size / 4)
        self._reach = min(max(1.7 * self._radius, 0.4 * size), margin - 1)
        self._labels = place_labels(
            [self.ends(edge) for edge in range(len(places))],
            [self._name(lane, edge) for edge in range(len(places))],
            self._reach,
            lane.typesetter,
            box,
        )

    def ends(self, edge: int) -> tuple[Point, Point]:
        parent = self._tree.edges[edge].parent
        return self._feet[edge if parent == NO_EDGE else parent], self._feet[edge]

    def of_edge(self, edge: int, position: int) -> Iterator[Layered]:
        statuses, done = self._tree.statuses(edge, position), 0
        for status, run in groupby(statuses if self._tree.edges[edge].parent != NO_EDGE else ()):
            top, done = done, done + len([*run])
            if status is not NodeStatus.UNSEEN:
                ends = (
                    self._along(edge, top / len(statuses)),
                    self._along(edge, done / len(statuses)),
                )
                width = max(_STROKES[status][1] * self._pen, 1.25)
                yield status, Line(ends, width, self._color(edge, status))
            if status is NodeStatus.WAITING:
                yield _NODES + status, self._diamond(*ends[1], self._color(edge, status))
        if statuses[-1] not in (NodeStatus.UNSEEN, NodeStatus.WAITING):
            yield from self._node(edge, statuses[-1])
        if statuses[-1] is not NodeStatus.UNSEEN:
            yield from ((_LABELS, text) for text in self._labels.get(edge, ()))

    def marker(self, state: State) -> Iterator[Layered]:
        spot = self._tree.whereabouts(state.position)
        if not spot or (state.finished and not state.stack):
            return
        centre, colors = self._along(*spot), self._colors
        inside = colors["floor" if self._has_ring_marker else "marker"]
        yield _MARKER, Disc(*centre, self._reach, colors["outline"])
        yield _MARKER, Disc(*centre, self._reach * 0.78, inside)

    def _node(self, edge: int, status: NodeStatus) -> Iterator[Layered]:
        (x, y), radius, colors = self._feet[edge], self._radius, self._colors
        color, square, layer = self._color(edge, status), self._tree.square(edge), _NODES + status
        if status is NodeStatus.BLOCKED:
            yield layer, Disc(x, y, radius, colors["floor"])
            for arm in 0.8 * radius, -0.8 * radius:
                ends = (x - arm, y - abs(arm)), (x + arm, y + abs(arm))
                yield layer, Line(ends, 0.45 * radius, color)
        elif status is NodeStatus.SEEN:
            yield layer, Disc(x, y, radius, color)
            bar = (x - 0.65 * radius, y), (x + 0.65 * radius, y)
            yield layer, Line(bar, 0.4 * radius, colors["floor"])
        elif square in self._goals:
            for share, name in (1, "goal"), (0.72, "floor"), (0.48, "goal"):
                yield _ENDS, Disc(x, y, share * self._reach, colors[name])
        elif square == self._start and self._tree.edges[edge].parent == NO_EDGE:
            yield _ENDS, Disc(x, y, 0.9 * self._reach, colors["start"])
        else:
            yield layer, Disc(x, y, radius if status >= NodeStatus.OPEN else 0.75 * radius, color)

    def _color(self, edge: int, status: NodeStatus) -> Color:
        if edge in self._from_goal and status in (NodeStatus.WAITING, NodeStatus.VISITED):
            return self._colors["from_goal"]
        return self._colors[_STROKES[status][0]]

    def _diamond(self, x: float, y: float, color: Color) -> Polygon:
        reach = 0.85 * self._reach
        corners = tuple((x + reach * across, y + reach * down) for across, down in _DIAMOND)
        return Polygon(corners, color)

    def _along(self, edge: int, share: float) -> Point:
        (x0, y0), (x1, y1) = self.ends(edge)
        return x0 + (x1 - x0) * share, y0 + (y1 - y0) * share

    def _name(self, lane: SceneLane, edge: int) -> str:
        """A call that fails at once has none: its mark says all there is to say."""
        trace = lane.events.trace
        if self._tree.statuses(edge, len(trace.steps))[-1] in (NodeStatus.BLOCKED, NodeStatus.SEEN):
            return ""
        square = trace.maze.square(self._tree.square(edge))
        return "{},{}".format(*trace.program.coordinates(square))
