"""Untangle a run's threads, so that each reads as a call made where it was started."""

from collections import defaultdict
from collections.abc import Iterator

from mazerender.programs.watching.events import (
    ENTER,
    IN_THREAD,
    LEAVE,
    NEW_THREAD,
    SITES,
    UNWIND,
    Event,
)


def in_order_started(events: list[Event], is_finished: bool) -> list[Event]:
    if not any(event[0] == NEW_THREAD for event in events):
        return events
    # Sites are numbered in the order that their files were loaded.
    ordered = [event for event in events if event[0] == SITES]
    threads = _by_thread(events)
    if is_finished:
        for own in threads.values():
            own += [(UNWIND, 0, "SystemExit", "", 0)] * _calls_left_open(own)
    begun: list[Iterator[Event]] = [iter(threads[0])]
    while begun:
        if (event := next(begun[-1], None)) is None:
            begun.pop()
        elif event[0] == NEW_THREAD:
            begun.append(iter(threads.pop(event[2], [])))
        else:
            ordered.append(event)
    return ordered


def _by_thread(events: list[Event]) -> dict[int, list[Event]]:
    threads: dict[int, list[Event]] = defaultdict(list)
    current = 0
    for event in events:
        if event[0] == IN_THREAD:
            current = event[2]
        elif event[0] != SITES:
            threads[current].append(event)
    return threads


def _calls_left_open(events: list[Event]) -> int:
    """As by a daemon, which is still running when the script ends."""
    kinds = [event[0] for event in events]
    return kinds.count(ENTER) - kinds.count(LEAVE) - kinds.count(UNWIND)
