"""What parts one square from the next: nothing, spaces, commas, semicolons or tabs."""

import csv
import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from mazerender.errors import InputError
from mazerender.reading.grid import NO_GRID
from mazerender.reading.lines import Split
from mazerender.reading.symbols import BLANK, MARKERS

THIN_WALL = re.compile(r"([+o.])(?: ?-)++ ?\1")
_TOKEN = re.compile(r"\S|-?\d+(\.\d*)?([eE][-+]\d+)?|[A-Z]?[a-z]{3,}|TRUE|FALSE|\"[^\"]*\"|'[^']*'")
_REPEAT = re.compile(r"(\D)\1\1")


class Separator(NamedTuple):
    """`split` gives the symbols of a line, without blanks at its end."""

    form: str
    split: Split
    mark: str = ""


def _tokens(text: str) -> list[str]:
    return text.rstrip(" ,;").split()


def _fields(mark: str, text: str) -> list[str]:
    try:
        fields = next(csv.reader([text], delimiter=mark, skipinitialspace=True), [])
    except csv.Error:
        raise InputError(NO_GRID) from None
    if "" in fields or BLANK in text or "\t" in text:
        fields = [field.strip() or BLANK for field in fields]
    while fields and fields[-1] == BLANK:
        fields.pop()
    return fields


CHARACTERS = Separator("characters", str.rstrip)
SPACES = Separator("tokens", _tokens)


def choose_separator(sample: Sequence[str], named: set[str]) -> Separator:
    """The separator that most of these lines use. A symbol that the user named is not one."""
    lines = [line.strip()[:400] for line in sample]
    if any("|" in line for line in lines) and any(map(THIN_WALL.search, lines)):
        return CHARACTERS
    for mark in ",;\t":
        votes = sum(mark in line.rstrip(",;") for line in lines)
        is_mixed = mark == "\t" and 2 * sum(bool(re.search(r"\w \w", s)) for s in lines) > votes
        if 2 * votes > len(lines) and mark not in named and not is_mixed:
            return Separator("fields", partial(_fields, mark), mark)
    is_walled = all(len(set(line)) == 1 < len(line) for line in lines[:1] + lines[-1:])
    return CHARACTERS if is_walled or sum(map(_vote_for_spaces, lines)) <= 0 else SPACES


def _vote_for_spaces(line: str) -> int:
    """A line such as `# # S #` abstains: with no symbol for floor, its spaces may be the floor."""
    tokens = _tokens(line)
    has_floor = len(set("".join(tokens)) - MARKERS) > 1
    if all(len(token) == 1 for token in tokens):
        return has_floor
    are_whole = all(map(_TOKEN.fullmatch, tokens[:-1] if len(line) == 400 else tokens))
    if len(tokens) > 1 and are_whole and not _REPEAT.search(line):
        return has_floor
    return -1
