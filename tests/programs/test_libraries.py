"""Scripts that keep their maze in, draw with, or print through a library."""

from pathlib import Path

import pytest

from mazerender import InputError
from mazerender.programs import scripts
from tests.programs.shapes import ROWS
from tests.programs.test_own_classes import LOOP, assert_is_right, search
from tests.programs.watching import watched
from tests.support import run

FRAME = "import pandas\ndef build(rows): return pandas.DataFrame(map(list, rows))\n"
GRAPH = f"""
import networkx
graph, todo, seen = networkx.grid_2d_graph(7, 11), [(1, 1)], set()
graph.remove_nodes_from([(r, c) for r, c in graph if {ROWS}[r][c] == "#"])
while todo:
    here = todo.pop()
    if here == (5, 9):
        break
    seen.add(here)
    for there in NEIGHBOURS:
        if there not in seen:
            todo.append(there)
"""
PYPLOT = "import matplotlib\nmatplotlib.use('TkAgg')\nimport matplotlib.pyplot as plt\n"
NEVER_POPS = f"""
import logging, numpy
def cprint(text, colour): print(text)
rows, seen, way = {ROWS}, set(), []
def go(r, c):
    if rows[r][c] == "#" or (r, c) in seen:
        return False
    seen.add((r, c))
    way.append((r, c))
    return rows[r][c] == "E" or go(r + 1, c) or go(r, c + 1) or go(r - 1, c) or go(r, c - 1)
go(1, 1)
"""


@pytest.mark.parametrize(
    "symbol", ["maze.iloc[r, c]", "maze.iat[r, c]", "maze.loc[r, c]", "maze.at[r, c]", "maze[c][r]"]
)
def test_a_maze_may_be_a_data_frame(symbol):
    assert_is_right(search(FRAME, symbol))


@pytest.mark.parametrize("neighbours", ["graph.neighbors(here)", "graph[here]", "graph.adj[here]"])
def test_a_maze_may_be_a_graph_of_squares(neighbours):
    trace = watched(GRAPH.replace("NEIGHBOURS", neighbours))
    floor = {(r, c) for r, row in enumerate(ROWS) for c, it in enumerate(row) if it != "#"}
    assert {trace.maze.square(it) for it in trace.maze.reachable} == floor
    assert (trace.path[-1], trace.findings) == ((5, 9), ())


def test_a_maze_that_cannot_be_copied_is_not_drawn_as_an_open_room():
    hidden = f"""
        class Hidden:
            def __getitem__(self, at): return {"".join(ROWS)!r}[at[0] * 11 + at[1] :][:1]
        maze, seen = Hidden(), [[False] * 11 for _ in range(7)]
        def go(r, c):
            if seen[r][c] or maze[r, c] == "#":
                return False
            seen[r][c] = True
            return (r, c) == (5, 9) or go(r + 1, c) or go(r, c + 1) or go(r - 1, c)
        go(1, 1)
        """
    with pytest.raises(InputError, match="reads maze, whose squares cannot be seen"):
        watched(hidden)


def test_a_figure_is_not_redrawn_at_a_pause_and_waits_for_no_key(capfd):
    before = f"{PYPLOT}plt.figure().canvas.mpl_connect('draw_event', lambda _: print('drawn'))"
    plotting = "plt.plot(c, r); plt.pause(1); seen.add"
    assert_is_right(
        watched(f"{before}{LOOP.replace('seen.add', plotting)}plt.waitforbuttonpress()")
    )
    assert "drawn" not in capfd.readouterr().err


def test_a_figure_s_pixels_are_those_that_a_pause_would_have_drawn(capfd):
    grabs = "plt.pause(1); frames.add(bytes(plt.gcf().canvas.buffer_rgba()))"
    watched(
        f"{PYPLOT}frames = set(){LOOP}for x in 1, 2: plt.plot([0, x]); {grabs}\nprint(len(frames))"
    )
    assert capfd.readouterr().err == "2\n"


def test_a_search_may_yield_the_frames_of_an_animation(capfd):
    body = LOOP.replace("seen.add", "yield; seen.add").replace("\n", "\n    ")
    shows = "it = FuncAnimation(plt.figure(), print, frames, save_count=9)\nplt.show()"
    imports = f"{PYPLOT}from matplotlib.animation import FuncAnimation\n"
    assert_is_right(watched(f"{imports}def frames():{body}\n{shows}"))
    assert "Warning" not in capfd.readouterr().err


def test_a_search_that_is_only_slow_is_not_called_endless(monkeypatch):
    monkeypatch.setattr(scripts, "SECONDS", 1)
    slow = LOOP.replace("seen.add", "threading.Event().wait(0.1); seen.add")
    with pytest.raises(InputError, match="less to do at each square"):
        watched(f"import threading{slow}")


@pytest.mark.parametrize(
    ("printing", "kinds"),
    [
        ("logging.info('Path: %s', way)", ["wrong-path"]),
        ("logging.info('Visited: %s', way)", []),
        ("cprint(f'Path: {way}', 'green')", ["wrong-path"]),
        ("cprint('Visited:', 'green')\nprint(way)", []),
        ("print('Path:', numpy.array(way))", ["wrong-path"]),
    ],
)
def test_a_list_is_judged_however_it_is_printed(printing, kinds):
    assert [it.kind for it in watched(NEVER_POPS + printing).findings] == kinds


def test_what_was_found_starts_a_line():
    Path("a.py").write_text(f"{LOOP}print('done', end=' ')")
    assert run("run", "a.py", "--json").stderr.startswith("done \na.py: the loop")
