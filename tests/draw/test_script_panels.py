from itertools import pairwise
from pathlib import Path

import pytest

from mazerender import render, run
from mazerender.draw.panels.code import CodePanel
from mazerender.draw.panels.frontier import FrontierPile
from mazerender.draw.panels.sentences import Caption
from mazerender.draw.panels.stack import CallStack
from mazerender.draw.panels.tree.growth import NodeStatus, grow
from mazerender.model.marks import FORWARD, segment, status
from mazerender.model.replay import State
from mazerender.model.steps import Action
from mazerender.narration.sentences import ends_badly
from tests.draw.pictures import lines_of

MAZE = 'maze = [list(row) for row in ("######", "#  # #", "# ## #", "#    #", "######")]\n'
PEEKS = """\
trail = [(1, 1)]
while trail and trail[-1] != (1, 4):
    row, col = trail[-1]
    maze[row][col] = "."
    for r, c in (row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1):
        if maze[r][c] == " ":
            trail.append((r, c))
            break
    else:
        trail.pop()
"""
FLOODS = """\
def fill(row, col):
    if maze[row][col] == " ":
        maze[row][col] = "."
        for r, c in (row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1):
            fill(r, c)
fill(1, 1)
"""


def test_a_stack_that_is_only_peeked_at_lists_its_top_square_once():
    Path("a.py").write_text(MAZE + PEEKS)
    lines = lines_of(FrontierPile, run("a.py", panel="stack", to="move:3"))
    assert [line for line in lines if line.startswith("(3, 1)")] == ["(3, 1) visiting"]
    assert any("trail" in line for line in lines)


def test_a_flood_fill_has_no_goal_to_miss():
    Path("a.py").write_text(MAZE + FLOODS)
    trace = run("a.py").trace
    assert (trace.visited_count, ends_badly(trace)) == (9, False)


ROOM = """\
import heapq
maze, todo, seen = ["#######", *["#     #"] * 2, "#  #  #", "#######"], [(0, (2, 3))], {(2, 3)}
while todo:
    far, (row, col) = TAKE
    for r, c in (row - 1, col), (row, col + 1), (row, col - 1), (row + 1, col):
        if maze[r][c] == " " and (r, c) not in seen:
            seen.add((r, c))
            PUT(far + 1, (r, c)))
"""


@pytest.mark.parametrize(
    ("take", "put"),
    [
        ("heapq.heappop(todo)", "heapq.heappush(todo, "),
        ("todo.pop(todo.index(max(todo, key=lambda it: it[1][1] % 3)))", "todo.append("),
    ],
)
def test_squares_wait_in_the_order_in_which_the_script_takes_them(take, put):
    Path("a.py").write_text(ROOM.replace("TAKE", take).replace("PUT", put))
    rendering = run("a.py", panel="stack,code", to="move:1")
    listed = [it[:6] for it in lines_of(FrontierPile, rendering) if it.startswith("(")]
    assert len(listed) == 4
    assert listed == [str(it) for it in rendering.trace.visited if str(it) in listed]
    assert lines_of(CodePanel, rendering, "highlight")[0].startswith("8 ")


def test_a_stack_that_is_peeked_at_keeps_the_square_on_which_the_script_stops():
    stops = PEEKS.replace("    maze[row][col] =", "    if row == 3: break\n    maze[row][col] =")
    Path("a.py").write_text(MAZE + stops)
    lines = lines_of(FrontierPile, run("a.py", panel="stack"))
    assert [it[:6] for it in lines if it.startswith("(")] == ["(3, 1)", "(2, 1)", "(1, 1)"]


NOTES_ON_RETURN = """\
def go(the_maze_to_search, row, col, weight, the_way_so_far):
    if the_maze_to_search[row][col] == "#" or (row, col) in seen[1:]:
        return False
    seen[:] = *seen, (row, col)
    for r, c in (row - 1, col), (row + 1, col), (row, col + 1):
        if (row, col) == (1, 4) or go(maze, r, c, weight / 3e4, the_way_so_far):
            the_way_so_far.append((row, col))
            return True
seen = []
go(maze, 1, 1, 1.0, [])
"""


def test_a_call_shows_its_values_in_their_places_and_no_line_that_is_yet_to_run():
    Path("a.py").write_text(MAZE + NOTES_ON_RETURN)
    rendering = run("a.py", panel="stack,code", to="move:1")
    assert "go(…, 2, 1, 3.333e-05, …)" in lines_of(CallStack, rendering)
    assert lines_of(CodePanel, rendering, "highlight")[0].startswith("2 def go")


def test_a_call_on_a_square_that_is_already_on_the_stack_leaves_its_line_whole():
    Path("a.py").write_text(MAZE + NOTES_ON_RETURN)
    trace = run("a.py").trace
    state, repeats = State(trace), 0
    for position in range(1, len(trace.steps)):
        state.advance(position)
        is_settled = state.entered and state.last_action is not Action.UNMARK
        squares = [state.square_of(it) for it in state.stack] if is_settled else []
        repeats += len(squares) - len(set(squares))
        assert all(status(state.marks[it]) == FORWARD for it in squares)
        for one, other in pairwise(squares):
            assert segment(state.marks[one], trace.maze.sides[other - one]) == FORWARD
    assert repeats


SEES_THE_GOAL = """\
todo = [(1, 1)]
def search():
    while todo:
        row, col = todo.pop(0)
        maze[row][col] = "."
        for r, c in (row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1):
            if (r, c) == (1, 4):
                return True
            if maze[r][c] == " ":
                todo.append((r, c))
search()
"""


def test_a_square_from_which_the_goal_is_seen_is_not_called_the_goal():
    Path("a.py").write_text(MAZE + SEES_THE_GOAL)
    said = lines_of(Caption, run("a.py", panel="caption", to="goal"))
    assert " ".join(said) == "From (2, 4), the goal is next door"


def test_a_loop_that_runs_out_ends_on_its_test():
    Path("a.py").write_text(MAZE.replace("#    #", "#  # #") + SEES_THE_GOAL)
    assert lines_of(CodePanel, run("a.py", panel="code"), "highlight") == ["4 while todo:"]


def test_a_path_found_by_a_second_way_is_one_branch_of_the_tree():
    revises = """\
rows, far, stack = ["#####", "#   #", "# # #", "#   #", "#####"], {(1, 1): 0}, [(1, 1)]
while stack:
    row, col = here = stack.pop()
    for r, c in (row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1):
        if rows[r][c] != "#" and far[here] + 1 < far.get((r, c), 99):
            far[r, c] = far[here] + 1
            stack.append((r, c))
print(far[3, 2])
"""
    Path("a.py").write_text(revises)
    trace = run("a.py").trace
    growth = grow(trace, with_probes=False)
    on_path = [node for _, node, it in growth.changes.tolist() if it == NodeStatus.ON_PATH]
    assert len(on_path) == len(trace.path) == 4
    assert growth.parents[on_path[:-1]].tolist() == on_path[1:]


X_FIRST = """\
queue = [(1, 1)]
while queue:
    x, y = queue.pop(0)
    maze[y][x] = "."
    for nx, ny in (x, y + 1), (x + 1, y), (x, y - 1):
        if maze[ny][nx] == " ":
            queue.append((nx, ny))
"""


def test_a_script_that_has_x_first_sees_its_squares_so_and_its_saved_trace_does_too():
    Path("a.py").write_text(MAZE + X_FIRST)
    made = run("a.py", "a.json", panel="stack,caption", to="move:2")
    assert made.trace.visited[1] == (2, 1)
    assert made.trace.maze.reading.endswith("give (column, row), as it does")
    for shown in made, render("a.json"):
        assert lines_of(FrontierPile, shown) == [
            "queue",
            "(1, 2) visiting",
            "(2, 1) next",
            "(1, 3)",
        ]
        assert lines_of(Caption, shown)[0].startswith("Visit (1, 2)")


def test_a_finding_names_its_square_as_the_stack_does():
    source = FLOODS.replace("maze[row][col]", "maze[col][row]")
    Path("a.py").write_text(MAZE + source.replace('"."', '"." if row < 4 else 1 / 0'))
    made = run("a.py", panel="stack", to="finding:1")
    assert made.trace.findings[0].squares[0] == (3, 4)
    assert made.trace.findings[0].facts["square"] == "(4, 3)"
    assert lines_of(CallStack, made, "highlight") == ["fill(4, 3)"]


def test_an_argument_that_must_be_named_is():
    source = FLOODS.replace("(row, col):", "(row, col, *, far=0):")
    Path("a.py").write_text(MAZE + source.replace("fill(r, c)", "fill(r, c, far=far + 1)"))
    lines = lines_of(CallStack, run("a.py", panel="stack", to="move:1"))
    assert "fill(2, 1, far=1)" in lines


def test_the_code_of_an_imported_search_is_headed_by_its_file():
    Path("flood.py").write_text(MAZE + FLOODS)
    Path("a.py").write_text("import flood")
    for shown in run("a.py", "a.json", panel="code"), render("a.json"):
        assert lines_of(CodePanel, shown)[0] == "flood.py"


FALLS_OFF_THE_END = """\
def go(row, col):
    maze[row][col] = "."
    if (row, col) == (1, 4):
        return True
    for r, c in (row, col + 1), (row + 1, col), (row - 1, col):
        if maze[r][c] == " " and go(r, c):
            return True
go(1, 1)
"""


def test_a_call_that_falls_off_the_end_marks_no_return():
    Path("a.py").write_text(MAZE + FALLS_OFF_THE_END)
    made = run("a.py", panel="code", to="move:2")
    assert lines_of(CodePanel, made, "faint")[0].split()[:2] == ["6", "for"]


def test_a_crash_after_a_call_has_returned_is_in_its_caller():
    Path("a.py").write_text(MAZE + FALLS_OFF_THE_END.replace("go(r, c):", "(go(r, c) or oops):"))
    made = run("a.py", panel="stack")
    assert made.trace.findings[0].squares == ((1, 1),)
    assert lines_of(CallStack, made, "highlight")[0].startswith("go(1, 1)")


def test_a_function_is_listed_with_its_decorators():
    Path("a.py").write_text(f"import functools\n{MAZE}@functools.cache\n{FALLS_OFF_THE_END}")
    assert lines_of(CodePanel, run("a.py", panel="code"))[1].endswith("@functools.cache")
