"""A script runs as it would under Python, but with no screen and no waiting."""

import gzip
import json
import os
import subprocess
import sys
import zipfile
from bisect import bisect_left
from pathlib import Path
from textwrap import dedent

import pytest

from mazerender import InputError, load, solve
from mazerender.options import Options
from mazerender.pipeline import search_script
from mazerender.programs import Script, Surroundings
from tests.programs.shapes import GOAL, RECURSIONS, ROWS, script
from tests.programs.watching import DEFINES, PLAIN, watched
from tests.support import TINY, run


def test_a_script_has_its_own_folder_modules_arguments_and_input():
    Path("work").mkdir()
    Path("work/maze.txt").write_text("\n".join(ROWS))
    Path("work/search.py").write_text(DEFINES.replace('TEXT.split("\\n")', "open(sys.argv[1])"))
    Path("work/a.py").write_text("import search\nsearch.go(*map(int, input().split()))\n")
    done = run("run", "work/a.py", "--json", "--", "maze.txt", input="1 2\n")
    assert json.loads(done.stdout)["start"] == [1, 2]
    assert not Path("work/__pycache__").exists()


@pytest.mark.parametrize("ending", ["os.remove(__file__)", "open(__file__, 'w').write('?')"])
def test_a_script_that_destroys_its_own_file_is_drawn_as_it_was(ending):
    trace = watched(f"{PLAIN}import os\n{ending}")
    assert (trace.path[-1], "def go(r, c):" in trace.program.source.values()) == (GOAL, True)


@pytest.mark.parametrize(
    "sides",
    [
        "random.sample(SIDES, 4)",
        "random.seed() or random.sample(SIDES, 4)",
        "random.Random().sample(SIDES, 4)",
        "numpy.random.permutation(SIDES).tolist()",
        "numpy.random.default_rng().permutation(SIDES).tolist()",
    ],
)
def test_random_is_seeded(sides):
    source = "import numpy, random\n" + script(RECURSIONS["sets a flag, and returns nothing"])
    source = source.replace("in SIDES:", f"in {sides}:")
    orders = [tuple(watched(source, seed=seed).visited) for seed in (0, 0, 1, 2, 3)]
    assert orders[0] == orders[1] and len(set(orders)) > 1


@pytest.mark.parametrize("ending", ["", "os.abort()"])
def test_a_script_that_is_given_its_input_leaves_no_process_behind(ending):
    sleeper = "subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(600)'])"
    Path("a.py").write_text(f"import os, subprocess, sys\n{sleeper}\n{PLAIN}{ending}")
    host = "import mazerender; print(mazerender.run('a.py', input='').trace.maze.start)"
    # This returns only once nothing holds the pipes open.
    done = subprocess.run([sys.executable, "-c", host], capture_output=True, text=True, timeout=60)
    assert done.stdout == "(1, 1)\n"


def test_the_screen_is_not_cleared_but_other_commands_run(capfd):
    watched(f"import os\nos.system('clear'); os.system('cls'); os.system('echo hello')\n{PLAIN}")
    assert capfd.readouterr().err.startswith("hello\n")


def test_a_script_can_be_given_a_maze_and_surroundings_of_its_own(tmp_path):
    source = DEFINES + "import os\nprint(os.listdir(), os.environ['WHO'], input())\n"
    Path("a.py").write_text(source + "def solve(grid, start):\n    maze[:] = grid\n    go(*start)")
    Path("empty").mkdir()
    names = {"grid": [list(row) for row in ROWS], "start": (1, 1)}
    given = Script(Path("a.py"), call="solve(grid, start)", names=names)
    with Path("prints").open("wb") as prints:
        surroundings = Surroundings(tmp_path / "empty", b"typed\n", {"WHO": "me"}, prints)
        assert search_script(given, Options(), surroundings, load(ROWS)).path[-1] == GOAL
        with pytest.raises(InputError, match="not the maze that it was given"):
            search_script(given, Options(), surroundings, load(TINY))
    assert Path("prints").read_text().startswith("[] me typed")


def test_a_file_that_a_function_never_closes_is_still_written():
    watched(
        """
        import gc
        gc.disable()
        def search(rows):
            out, todo, seen = open("way.txt", "w"), [(0, 0)], set()
            while todo:
                r, c = todo.pop()
                if r < 3 and c < 3 and rows[r][c] != "#" and (r, c) not in seen:
                    seen.add((r, c))
                    out.write(f"{r}{c} ")
                    todo += (r + 1, c), (r, c + 1)
        search(["..#", "#..", "..."])
        """
    )
    assert Path("way.txt").read_text() == "00 01 11 12 22 21 "


@pytest.mark.parametrize(
    "table",
    [
        "{0.0: [1, 2], 1.0: [3, 4]}",
        "type('Shy', (dict,), {'__contains__': lambda *_: 1 / 0})({0: [1, 2], 1: [3, 4]})",
    ],
)
def test_looking_at_a_dict_does_not_break_the_script(table):
    assert watched(f"costs = [{table}] * 2\n{PLAIN}").findings == ()


@pytest.mark.parametrize("ending", ["", "exit('done')", "1 / 0", "import pygame; pygame.init()"])
def test_a_file_that_is_left_open_is_written_however_the_script_ends(ending):
    watched(f"{PLAIN}\nout = open('way.txt', 'w')\nout.write('found')\n{ending}")
    assert Path("way.txt").read_text() == "found"


ENDINGS = ["", "sys.exit()", "1 / 0"]


@pytest.mark.parametrize("ending", [*ENDINGS, "threading.Timer(60, print).start(); sys.exit()"])
def test_a_scripts_exit_handlers_run_once(ending, capfd):
    watched(f"import atexit, threading\natexit.register(print, 'goodbye')\n{PLAIN}\n{ending}")
    assert capfd.readouterr().err.count("goodbye\n") == 1


@pytest.mark.parametrize("ending", ENDINGS)
def test_an_archive_that_is_left_open_is_whole(ending):
    opening = "import gzip, zipfile\na, b = gzip.open('a.gz', 'wt'), zipfile.ZipFile('b.zip', 'w')"
    watched(f"{opening}\na.write('way'), b.writestr('way', 'out')\n{PLAIN}\n{ending}")
    assert gzip.decompress(Path("a.gz").read_bytes()) == b"way"
    assert zipfile.Path("b.zip", "way").read_text("utf-8") == "out"


def test_an_object_can_call_its_own_methods_as_it_is_deleted(capfd):
    log = "class Log:\n  def close(self): print('closed')\n  def __del__(self): self.close()"
    watched(f"{log}\nlog = Log()\n{PLAIN}")
    assert capfd.readouterr().err.endswith("closed\n")


def test_a_solvers_exit_handlers_run(capfd):
    leave = "def leave(): print('goodbye')"
    Path("a.py").write_text(f"import atexit\n{leave}\ndef search(*_): atexit.register(leave)")
    solve(TINY, solver="a.py:search")
    assert "goodbye" in capfd.readouterr().err


def test_a_search_that_shows_itself_with_curses_needs_no_terminal():
    trace = watched(
        DEFINES
        + dedent("""
        import curses
        def main(screen):
            curses.init_pair(1, curses.COLOR_RED, curses.COLOR_BLACK)
            lines, _ = screen.getmaxyx()
            screen.addstr(lines - 1, 0, "Searching", curses.color_pair(1) | curses.A_BOLD)
            go(1, 1)
            screen.getch()
        curses.wrapper(main)
        """)
    )
    assert (trace.path[-1], trace.findings) == (GOAL, ())


def test_watching_adds_no_variable_to_a_function(capfd):
    scans = dedent("""
        def has(items, wanted):
            while True:
                for item in items:
                    if item == wanted:
                        break
                return sorted(locals())
        print(has([1, 2], 2))
        """)
    watched(PLAIN + scans)
    assert "['item', 'items', 'wanted']" in capfd.readouterr().err


@pytest.mark.parametrize(
    "question",
    [
        "sys.stdin.name, sys.stdin.mode, sys.stdin.buffer.mode, sys.stdin is sys.__stdin__",
        "open(0, 'rb', closefd=False).read(), open(0, 'r', -1, 'latin-1').encoding",
        "sys.getrecursionlimit(), sys.setrecursionlimit(2**31 - 1), sys.getrecursionlimit()",
        "type(__builtins__)",
        "type('Slow', (), {'pause': time.sleep})().pause(0)",
        "os.waitpid(os.fork() or os._exit(7), 0)[1]",
    ],
)
def test_a_script_is_told_of_its_process_what_python_tells_it(question):
    Path("a.py").write_text(f"import os, sys, time\nprint({question})\n{PLAIN}")
    plain = subprocess.run([sys.executable, "a.py"], input="", capture_output=True, text=True)
    assert plain.returncode == 0
    assert plain.stdout in run("run", "a.py", "--json", input="").stderr


def test_the_least_recursion_limit_that_python_needs_is_enough():
    def source(limit):
        return PLAIN.replace("print(go(1, 1))", f"sys.setrecursionlimit({limit})\ngo(1, 1)")

    def suffices(limit):
        done = subprocess.run([sys.executable, "-c", source(limit)], capture_output=True)
        return done.returncode == 0

    assert watched(source(bisect_left(range(200), True, key=suffices))).findings == ()


def test_a_script_that_exits_at_once_after_its_search_has_no_finding():
    trace = watched(f"{PLAIN}import os\nos._exit(0)")
    assert (trace.solved, trace.findings) == (True, ())


def test_sleeping_puts_the_clock_forward(capfd):
    waiting = (
        "import time\nend = time.time() + 60\nwhile time.time() < end: print(time.sleep(20))\n"
    )
    assert watched(waiting + PLAIN).findings == ()
    assert capfd.readouterr().err.count("None") == 3


@pytest.mark.parametrize("name", ["random", "copy", "watching"])
def test_its_own_module_comes_before_one_that_the_watcher_uses(name):
    Path(f"{name}.py").write_text("START = 1, 2")
    assert watched(f"{DEFINES}import {name}\ngo(*{name}.START)").maze.start == (1, 2)


def test_files_named_like_standard_modules_are_left_alone_unless_it_imports_them():
    for name in "collections", "inspect", "enum", "re", "ast", "contextlib", "types":
        Path(f"{name}.py").write_text("1 / 0")
    Path("own.py").write_text(DEFINES.replace("def go(r, c):", 'def go(r, c):\n    "Search."'))
    assert watched("import own\nown.go(1, 1)").solved


def test_a_link_to_a_script_runs_in_the_folder_of_the_link():
    Path("week").mkdir()
    Path("week/start.txt").write_text("2")
    Path("a.py").write_text(DEFINES + "go(1, int(open('start.txt').read()))")
    Path("week/a.py").symlink_to("../a.py")
    assert json.loads(run("run", "week/a.py", "--json").stdout)["start"] == [1, 2]


def test_a_reader_of_its_prints_that_stops_is_not_the_script_s_mistake():
    Path("a.py").write_text(PLAIN)
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as closed, pytest.raises(InputError, match="reading its prints"):
        search_script(Script(Path("a.py")), Options(), Surroundings(prints=closed))
