"""A start or a goal that is a wall is drawn on that wall, and the picture says so."""

from pathlib import Path

import numpy as np
import pytest

from mazerender import render
from tests.programs.watching import watched
from tests.support import ALL_PANELS, gif_frames, picture

RECURSION = """
    rows, seen = ["..#.", "#...", "##.#"], set()
    def go(r, c):
        if r > 2 or c > 3 or rows[r][c] == "#":
            return False
        return (r, c) == {goal} or go(r, c + 1) or go(r + 1, c)
    go{start}
    """
TESTS_THE_GOAL_FIRST = RECURSION.replace("if r > 2", "if (r, c) == {goal} and r < 0 or r > 2")
LOOP = """
    rows, todo = ["..#.", "#...", "##.#"], [{start}]
    while todo:
        r, c = todo.pop(0)
        if (r, c) == {goal}:
            break
        for a, b in (r, c + 1), (r + 1, c):
            if a < 3 and b < 4 and rows[a][b] != "#":
                todo.append((a, b))
    """


def says(words):
    return f'aria-label="{words}"' in Path("a.svg").read_text("utf-8")


@pytest.mark.parametrize("source", [RECURSION, LOOP])
def test_a_goal_that_is_a_wall_is_named(source):
    trace = watched(source.format(start=(0, 0), goal=(2, 3)), "a.svg", panel="caption,legend")
    assert (trace.maze.goals, trace.solved, trace.findings) == (((2, 3),), False, ())
    assert trace.maze.reading.endswith("wall #; start (0, 0); goal (2, 3), a wall")
    assert says("The goal is a wall")
    assert says("goal")


def test_a_goal_is_marked_on_its_wall():
    def middle_of_the_green(goal):
        watched(LOOP.format(start=(0, 0), goal=goal), "a.png", cell=40, at="start")
        red, green, blue = picture("a.png").astype(int).transpose(2, 0, 1)
        return np.mean(((green - red > 100) & (green > blue)).nonzero(), axis=1)

    offset = middle_of_the_green((2, 3)) - middle_of_the_green((2, 1))
    assert offset.tolist() == pytest.approx([0, 80], abs=1)


def test_a_start_that_is_turned_down_as_a_wall_is_named():
    source = TESTS_THE_GOAL_FIRST.format(start=(1, 0), goal=(2, 2))
    trace = watched(source, "a.svg", "a.gif", panel=ALL_PANELS + ",tree")
    assert (trace.visited, trace.findings, trace.maze.is_solvable) == ([], (), False)
    assert trace.maze.reading.endswith("start (1, 0), a wall; goal (2, 2)")
    assert says("The start is a wall")
    assert gif_frames("a.gif")


@pytest.mark.parametrize("start", [(0, 0), (1, 0)])
def test_walled_ends_are_saved_and_opened_again(start):
    trace = watched(TESTS_THE_GOAL_FIRST.format(start=start, goal=(2, 3)), "a.json")
    assert render("a.json").trace.maze == trace.maze
