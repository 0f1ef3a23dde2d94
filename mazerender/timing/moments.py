"""Moments: the names by which users point into a search."""

import re
from typing import NamedTuple

from mazerender.language import Phrase, phrase

NAMES = "start, dead-end:N, fork:N, wall:N, seen:N, finding:N, deepest, goal, end, move:N or 50%"

_PLAIN = {
    "start": phrase("Start"),
    "deepest": phrase("Deepest point"),
    "goal": phrase("Goal"),
    "end": phrase("End"),
}
_NUMBERED = {
    "dead-end": phrase("Dead end {number}"),
    "fork": phrase("Fork {number}"),
    "wall": phrase("Wall {number}"),
    "seen": phrase("Visited square {number}"),
    "finding": phrase("Mistake {number}"),
    "move": phrase("Move {number}"),
}


class Moment(NamedTuple):
    name: str
    number: float = 0

    @classmethod
    def parse(cls, text: str) -> "Moment":
        text = text.strip().lower()
        if text in _PLAIN:
            return cls(text)
        if (match := re.fullmatch(r"([a-z-]+): ?(\d{1,9})", text)) and match[1] in _NUMBERED:
            return cls(match[1], int(match[2]))
        if (match := re.fullmatch(r"(\d{1,3}(?:\.\d+)?) ?%", text)) and float(match[1]) <= 100:
            return cls("%", float(match[1]))
        raise ValueError(f"A moment is {NAMES}.")

    def __str__(self) -> str:
        if self.name == "%":
            return f"{self.number:.10f}".rstrip("0").removesuffix(".") + "%"
        return f"{self.name}:{self.number}" if self.name in _NUMBERED else self.name

    @property
    def heading(self) -> Phrase:
        """The name as it would stand over a slide."""
        if self.name == "%":
            return phrase("{share} of the way", share=str(self))
        if self.name in _NUMBERED:
            return _NUMBERED[self.name].filled(number=self.number)
        return _PLAIN[self.name]


START, END, ALL = Moment("start"), Moment("end"), Moment("all")
HIGHLIGHTS = (
    START,
    Moment("dead-end", 1),
    Moment("deepest"),
    Moment("finding", 1),
    Moment("goal"),
    END,
)
