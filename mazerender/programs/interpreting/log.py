"""A run's events, and the stretches of them that might be a search."""

import re
from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from mazerender.programs.watching.events import (
    CLAIM,
    DONE,
    ENTER,
    LEAVE,
    LOOP,
    OVERLAP,
    RECURSES,
    REPLAY,
    ROUTE,
    SITES,
    TABLE,
    UNWIND,
    WRAPS,
    Ending,
    Event,
    Site,
)

_MOST_SPANS_A_SITE = 2000


@dataclass(slots=True)
class EventSpan:
    """The events of one outermost call of a function that recurses, or of one run of a loop."""

    site: int
    is_loop: bool
    caller_line: int
    begin: int
    end: int
    recurses: bool = False
    is_over: bool = False
    """Whether it came to its end, and was not unwound or stopped."""


@dataclass
class Log:
    events: list[Event]
    ending: Ending
    sites: list[Site] = field(default_factory=list)
    spans: dict[int, list[EventSpan]] = field(default_factory=lambda: defaultdict(list))
    """By site, in the order begun."""
    recursions: set[int] = field(default_factory=set)
    """The sites of the functions that were called while a call of theirs was open."""
    copies: dict[int, list[int]] = field(default_factory=lambda: defaultdict(list))
    """Where among the events each table was copied."""
    claims: list[int] = field(default_factory=list)
    overlaps: list[int] = field(default_factory=list)
    """Where a function is called in one thread while it is open in another."""
    has_replays: bool = False
    sources: dict[str, bytes] = field(default_factory=dict)
    """Each file as it was loaded. The script may since have changed it."""

    @classmethod
    def of(cls, events: list[Event], ending: Ending) -> "Log":
        log = cls(events, ending)
        log._outline()
        return log

    def table(self, number: int, span: EventSpan) -> tuple[str, Any] | None:
        """A table's name and contents as a span began, if it was copied by the span's end."""
        copies = self.copies[number]
        n = bisect_left(copies, span.begin)
        if n == len(copies) or copies[n] >= span.end:
            n -= 1
        return self.events[copies[n]][3:] if n >= 0 else None

    def opening(self, span: EventSpan, most: int) -> list[Event]:
        """A span's first events."""
        return self.events[span.begin : min(span.end, span.begin + most)]

    def source_line(self, file: str, line: int) -> bytes:
        """Empty for a file that is not the script's own."""
        return b"".join(self.sources.get(file, b"").splitlines()[line - 1 : line])

    @cached_property
    def growing_claims(self) -> list[Event]:
        """The first claim of each site that ever prints its last list with one item more."""
        growing = set()
        firsts: dict[int, Event] = {}
        lasts: dict[int, Any] = {}
        for claim in (self.events[n] for n in self.claims):
            kind, site, items, _ = claim
            if kind == CLAIM and lasts.get(site) in (items[:-1], items[1:]) and len(items) > 1:
                growing.add(site)
            firsts.setdefault(site, claim)
            lasts[site] = items
        return [firsts[site] for site in growing]

    def is_deliberate(self, ending: Ending) -> bool:
        """Whether an exception comes from a `raise` in the script."""
        return bool(re.search(rb"(^|:)\s*raise\s", self.source_line(*ending.frames[-1])))

    @property
    def has_run_anything(self) -> bool:
        return any(event[0] in (ENTER, LOOP) for event in self.events)

    def is_in_threads(self, spans: list[EventSpan]) -> bool:
        """Whether their function, or one that it calls, runs in several threads at once."""
        shared = {self.sites[self.events[n][1]].function for n in self.overlaps}
        is_within = any(spans[0].begin < n < spans[-1].end for n in self.overlaps)
        return is_within or self.sites[spans[0].site].function in shared

    def is_cut_short(self, span: EventSpan) -> bool:
        """Whether the run was stopped, or an exception ended it, within a span."""
        if span.is_over or self.ending.how in ("finished", "exited"):
            return False
        return all(event[0] == UNWIND for event in self.events[span.end : span.end + 1000])

    def _outline(self) -> None:
        outermost: dict[int, EventSpan] = {}
        calls: list[tuple[int, int, EventSpan | None, list[EventSpan]]] = [(-1, 0, None, [])]
        for n, event in enumerate(self.events):
            kind = event[0]
            if kind == ENTER:
                span = outermost.get(site := event[1])
                if span:
                    self._note_recursion(span)
                    calls.append((site, event[2], None, []))
                    continue
                caller, its_line, *_ = calls[-1]
                line = its_line if self._is_wrapper(caller) else event[2]
                span = outermost[site] = EventSpan(site, False, line, n, len(self.events))
                if self.sites[site].detail == RECURSES:
                    self._keep(span)
                calls.append((site, line, span, []))
            elif kind in (LEAVE, UNWIND) and len(calls) > 1:
                site, _, span, loops = calls.pop()
                for ended in (*loops, span) if span else loops:
                    ended.end, ended.is_over = n + 1, kind == LEAVE
                if span:
                    del outermost[site]
            elif kind == LOOP:
                _, line, _, loops = calls[-1]
                loops.append(EventSpan(event[1], True, line, n, len(self.events)))
                self._keep(loops[-1])
            elif kind == DONE:
                loops = calls[-1][3]
                while loops:
                    ended = loops.pop()
                    ended.end, ended.is_over = n + 1, True
                    if ended.site == event[1]:
                        break
            elif kind >= TABLE:
                self._index(n, event)

    def _note_recursion(self, span: EventSpan) -> None:
        if not (span.recurses or self._is_wrapper(span.site)):
            span.recurses = True
            self.recursions.add(span.site)
            self._keep(span)

    def _is_wrapper(self, site: int) -> bool:
        return site >= 0 and self.sites[site].detail == WRAPS

    def _keep(self, span: EventSpan) -> None:
        spans = self.spans[span.site]
        if (not spans or spans[-1] is not span) and len(spans) < _MOST_SPANS_A_SITE:
            spans.append(span)

    def _index(self, n: int, event: Event) -> None:
        if event[0] == TABLE:
            self.copies[event[2]].append(n)
        elif event[0] in (CLAIM, ROUTE):
            self.claims.append(n)
        elif event[0] == OVERLAP:
            self.overlaps.append(n)
        elif event[0] == REPLAY:
            self.has_replays = True
        elif event[0] == SITES:
            self.sites += [Site(*site) for site in event[2]]
            self.sources[event[3]] = event[4]
