"""What symbols mean. The wall symbol picks a legend, and the legend settles the rest."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from mazerender.reading.grid import Grid
from mazerender.reading.hints import Hints
from mazerender.reading.symbols import MARKERS

LETTERS = ("SE", "SG", "AB")


class Legend(NamedTuple):
    """`markers` are pairs of a start and a goal. `unmarked` places the ends without them."""

    walls: Sequence[str]
    floors: Sequence[str]
    markers: Sequence[str] = LETTERS
    unmarked: Literal["openings", "exits", "corners"] = "openings"


PLAIN = Legend("", " .-")
BOOK = Legend("+", " ", unmarked="exits")
TUTORIAL = Legend("12", "0")
BINARY = Legend("1", "0", (*LETTERS, "23"))
LEGENDS = (
    PLAIN._replace(walls="#"),
    PLAIN._replace(walls="█"),
    Legend("%", " oOGg", ("P.",)),  # Berkeley's Pac-Man: o is a capsule and G a ghost.
    BOOK,
    Legend("@", "-", unmarked="corners"),  # Stanford's CS106B.
    PLAIN._replace(walls="*"),
    BINARY,
)
KNOWN = MARKERS.union(*({*legend.walls, *legend.floors} for legend in LEGENDS))
"""Every symbol that has a meaning in some legend."""
BY_FORM = {
    "MovingAI squares": Legend("@OTW", ".GS", ()),
    "picture squares": Legend(("black",), ("white",), ()),
    "cells": Legend("", " ."),
}


def choose_legend(grid: Grid, hints: Hints) -> Legend:
    counts = grid.counts
    if hints.walls:
        walls = {wall for wall in hints.walls if wall in counts} or set(hints.walls)
        usual = next((legend for legend in LEGENDS if walls & set(legend.walls)), PLAIN)
        if usual is BINARY or walls == {"0"}:
            usual = BINARY._replace(floors="01")
        return BY_FORM.get(grid.form, usual)._replace(walls=hints.walls)
    free = counts.keys() - hints.floors
    fitting = [legend for legend in LEGENDS if free & set(legend.walls)]
    legend = max(fitting, key=lambda legend: counts[legend.walls[0]], default=PLAIN)
    if legend is BINARY or (legend is PLAIN and "0" in free):
        legend = _digit_legend(counts, free, hints)
    legend = BY_FORM.get(grid.form, legend)
    return legend._replace(walls=[wall for wall in legend.walls if wall in free])


def _digit_legend(counts: Counter[str], free: set[str], hints: Hints) -> Legend:
    digits = {symbol for symbol in free if symbol.isdigit()}
    if hints.costs and "0" not in counts:
        return PLAIN  # Terrain, in which 1 is only the cheapest.
    if any(symbol.isdigit() and symbol in counts for symbol, _ in hints.costs):
        return BINARY
    # A lone 2 is more likely a marker than a wall, unless a letter marks the start.
    has_letter = any(symbol in ("S", "s") for symbol in counts)
    if "2" in digits and digits <= set("012") and (counts["2"] > 1 or has_letter):
        return TUTORIAL
    return BINARY


def choose_markers(grid: Grid, legend: Legend, hints: Hints) -> tuple[str | None, str | None]:
    """The symbols that mark the start and the goals, of those that the grid holds."""
    free = grid.counts.keys() - hints.symbols - set(legend.walls)
    free -= {digit for digit in "23" if grid.counts[digit] > 1}

    def found(pair: str) -> tuple[str | None, str | None]:
        start, goal = (next((s for s in (mark, mark.lower()) if s in free), None) for mark in pair)
        return start, goal

    def merit(pair: str) -> tuple[int, int]:
        return 2 - found(pair).count(None), len(free.intersection(pair))

    return found(max(legend.markers, key=merit)) if legend.markers else (None, None)
