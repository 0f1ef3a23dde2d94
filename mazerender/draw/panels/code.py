"""The source that ran, with its running line marked, and the caller's line faintly."""

from collections.abc import Iterator
from pathlib import PurePath

import numpy as np

from mazerender.draw.canvas import Box
from mazerender.draw.panels.base import Field, Instant, SceneLane
from mazerender.draw.panels.card import CardPanel
from mazerender.draw.panels.control import Stage, marked_lines, newest_call, stage_of
from mazerender.draw.panels.listing import CodeRow, listing
from mazerender.draw.typesetter import Label, Span, printable
from mazerender.errors import OptionError
from mazerender.language import phrase
from mazerender.model.replay import State
from mazerender.narration import captions

_MOST_ROWS_WHOLE, _ROWS_WHEN_LONG, _ROWS_WHEN_CRAMPED = 22, 14, 8
_REMARKS = {
    Stage.CALLING: phrase("calls {call}"),
    Stage.RUNNING: phrase("in {call}"),
    Stage.RETURNING: phrase("returns {value}"),
    Stage.RETURNED: phrase("gets {value} back"),
}


class CodePanel(CardPanel):
    stretches_first = True

    def __init__(self, lane: SceneLane) -> None:
        super().__init__(lane)
        module = printable(PurePath(self.trace.program.module).name)
        self.heading = module or lane.say(phrase("Code"))
        self._listing = listing(tuple(self.trace.program.source.items()))
        if not self._listing:
            raise OptionError("This trace holds no source code. Leave code out of --panel.")
        self._row_of = {it.number: n for n, it in enumerate(self._listing) if not it.is_continued}
        self._last_row_of = {it.number: n for n, it in enumerate(self._listing)}
        self._digits = len(str(max(self._row_of)))
        count = len(self._listing)
        least = count if count <= _MOST_ROWS_WHOLE else _ROWS_WHEN_LONG
        self.reserve_rows(_ROWS_WHEN_CRAMPED if lane.is_cramped else least, count)
        labels = (self._label(row, "panel") for row in self._listing)
        headed = self.typesetter.measure(self.heading_label) + self.typesetter.pad
        self.min_width = max(headed, *map(self.typesetter.measure, labels))

    def place(self, box: Box) -> None:
        super().place(box)
        self._home = self._busiest_page() if len(self.rows) < len(self._listing) else 0

    def all_fields(self, instant: Instant) -> Iterator[Field]:
        state = instant.states[self.lane.number]
        is_move = self.lane.events.is_move(state.position)
        running, related = marked_lines(state, instant.is_early, is_move)
        grounds = {related: "faint", running: "highlight"}
        yield self.remark(Span(self._remark(state, instant.is_early), "muted"))
        for box, row in zip(self.rows, self._listing[self._top(running) :], strict=False):
            yield box, self._label(row, grounds.get(row.number, "panel"))

    def _label(self, row: CodeRow, under: str) -> Label:
        number = "" if row.is_continued else str(row.number)
        ink = "text" if under == "highlight" else "muted"
        gutter = Span(f"{number:>{self._digits}} ", ink, "mono")
        return Label((gutter, *row.spans), under, indent=self.typesetter.pad // 2 + 1)

    def _remark(self, state: State, is_early: bool) -> str:
        call = newest_call(state)
        if call is None or state.finished or state.finding:
            return ""
        stage = stage_of(state, is_early)
        if stage is Stage.RUNNING and "stack" in self.lane.options.panels:
            return ""  # the top of the stack says the same
        value = captions.returned_text(state) if state.returned else ""
        return self.lane.say(
            _REMARKS[stage].filled(call=captions.call_text(state, call), value=value)
        )

    def _top(self, running: int) -> int:
        """Long code rests on its busiest page, and leaves it by half pages: it moves seldom."""
        if running not in self._row_of:
            return self._home
        row, room = self._row_of[running], len(self.rows)
        last = self._last_row_of[running]  # a folded line is wanted whole
        if self._home <= row and last < self._home + room:
            return self._home
        half = max(room // 2, 1)
        top = max((row - half // 2) // half * half, last + 1 - room)
        return max(min(top, row, len(self._listing) - room), 0)

    def _busiest_page(self) -> int:
        """Of the pages that hold the most steps' lines, the middle one."""
        program = self.trace.program
        lines = np.concatenate([program.lines, program.call_lines])
        numbers, counts = np.unique(lines, return_counts=True)
        uses = dict(zip(numbers.tolist(), counts.tolist(), strict=True))
        by_row = [uses.get(row.number, 0) for row in self._listing]
        by_page = np.convolve(by_row, np.ones(len(self.rows), int), "valid")
        best = np.flatnonzero(by_page == by_page.max())
        return int(best[len(best) // 2])
