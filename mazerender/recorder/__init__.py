"""The API that a search is written against, and the function that runs one."""

from mazerender.recorder.frontiers import PriorityQueue, Queue, Stack, path_to
from mazerender.recorder.running import Search, SearchFunction, record
from mazerender.recorder.walk import Walk, recorded

__all__ = [
    "PriorityQueue",
    "Queue",
    "Search",
    "SearchFunction",
    "Stack",
    "Walk",
    "path_to",
    "record",
    "recorded",
]
