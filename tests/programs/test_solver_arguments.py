"""A solver's recursion may be given its square in any way, beside any other."""

from pathlib import Path

import pytest

from mazerender import solve
from tests.support import THIN, TINY

HELPER = """\
from mazerender import Square
def go(walk, {parameters}):
    here = {square}
    if walk.is_wall(here) or walk.has_seen(here):
        return False
    walk.visit(here)
    sides = map(here.toward, walk.order)
    return walk.is_goal(here) or any(go(walk, {onward}) for there in sides)
def search(walk, start):
    return go(walk, {first})
"""
WAYS = {
    "after the goal": ("goal, at", "at", "goal, there", "walk.goals[0], start"),
    "after the last square": ("last, at", "at", "here, there", "start, start"),
    "after no last square": ("last, at", "at", "here, there", "None, start"),
    "in halves": ("depth, r, c", "Square(r, c)", "depth + 1, *there", "0, *start"),
    "at the end of a path": ("path", "path[-1]", "[*path, there]", "[start]"),
}
TAKES_FROM_A_LIST = """\
def go(walk, waiting):
    here, *rest = waiting
    walk.visit(here)
    new = [it for it in walk.neighbours(here) if not walk.has_seen(it) and it not in rest]
    return walk.is_goal(here) or go(walk, rest + new)
def search(walk, start):
    return go(walk, [start])
"""


def solved(source, maze=TINY):
    Path("mine.py").write_text(source)
    return solve(maze, solver="mine.py:search")


def helper(*parts):
    return HELPER.format(
        **dict(zip(("parameters", "square", "onward", "first"), parts, strict=True))
    )


@pytest.mark.parametrize("maze", [TINY, THIN])
@pytest.mark.parametrize("way", WAYS)
def test_the_square_is_the_argument_that_moves(way, maze):
    plain = solved(helper("at", "at", "there", "start"), maze)
    trace = solved(helper(*WAYS[way]), maze)
    assert (trace.fault, trace.calls, trace.path) == (None, plain.calls, plain.path)
    assert plain.calls > len(plain.path) > 1


def test_a_helper_may_be_called_on_a_start_that_is_already_marked():
    source = helper("r, c", "Square(r, c)", "*there", "*start")
    source = source.replace("walk.has_seen(here)", "(walk.has_seen(here) and opened)")
    source = source.replace("    walk.visit(here)", "    walk.visit(here); opened.append(1)")
    trace = solved(
        source.replace("    return go(", "    walk.visit(start)\n    return go(") + "opened = []"
    )
    assert (trace.fault, trace.calls) == (None, solved(helper("at", "at", "there", "start")).calls)


def test_x_and_y_are_not_taken_for_row_and_column_on_the_diagonal():
    trace = solved(helper("x, y", "Square(y, x)", "there.col, there.row", "*start"))
    assert (trace.fault, trace.solved) == (None, True)


def test_a_list_of_waiting_squares_is_not_a_path():
    trace = solved(TAKES_FROM_A_LIST)
    assert (trace.fault, trace.calls, trace.solved) == (None, 0, True)


@pytest.mark.parametrize(
    "source",
    [
        "def search(grid, start): return grid[0][0]",
        "def search(here, walk): return walk.is_wall(here)",
        "@(lambda f: lambda *given: f(*given))\ndef search(maze, row, col): pass",
    ],
)
def test_a_solver_that_expects_other_arguments_is_told_which_it_gets(source):
    assert solved(source).fault.message.endswith("is called as search(walk, start).")


def test_an_error_in_another_of_its_files_is_placed_there():
    Path("other.py").write_text("def go(walk, here):\n    walk.visit(hree)")
    fault = solved("from other import go\ndef search(walk, start): go(walk, start)").fault
    assert ("NameError at other.py:2" in fault.message, fault.line) == (True, 2)
