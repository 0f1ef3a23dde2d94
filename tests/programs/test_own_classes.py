"""Watching runs none of a script's methods, and reads its classes as the types they extend."""

from textwrap import dedent

import pytest

from mazerender import InputError
from tests.programs.shapes import GOAL, ROWS, START
from tests.programs.watching import watched

SEARCH = """
maze, seen = build({rows}), set()
def go(maze, r, c, extra=None):
    if {symbol} == "#" or (r, c) in seen:
        return False
    seen.add((r, c))
    sides = (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)
    return {symbol} == "E" or any(go(maze, *it, extra) for it in sides)
go(maze, 1, 1, {extra})
"""
BY_PAIR, BY_ROW = "maze[r, c]", "maze[r][c]"
MAZES = {
    "a list that takes a pair": (
        """
        class build(list):
            def __getitem__(self, at):
                return super().__getitem__(at[0])[at[1]]
        """,
        BY_PAIR,
    ),
    "a tuple that takes a pair": (
        """
        class build(tuple):
            def __getitem__(self, at):
                return tuple.__getitem__(self, at[0])[at[1]]
        """,
        BY_PAIR,
    ),
    "rows that check their bounds": (
        """
        class Row(list):
            def __getitem__(self, n):
                return list.__getitem__(self, n) if 0 <= n < len(self) else "#"
        def build(rows): return [Row(it) for it in rows]
        """,
        BY_ROW,
    ),
    "a list that yields its squares": (
        """
        class build(list):
            def __iter__(self):
                return ((r, c) for r in range(7) for c in range(11))
        """,
        BY_ROW,
    ),
    "a dict whose items are its treasures": (
        """
        class Maze(dict):
            def items(self):
                return [at for at in self if self[at] == "*"]
        def build(rows):
            return Maze({(r, c): it for r, row in enumerate(rows) for c, it in enumerate(row)})
        """,
        BY_PAIR,
    ),
    "NumPy's array of characters": (
        "import numpy\ndef build(rows): return numpy.char.array([list(it) for it in rows])",
        BY_PAIR,
    ),
    "rows of bytes in arrays": (
        "import array\ndef build(rows): return [array.array('b', it.encode()) for it in rows]",
        "chr(maze[r][c])",
    ),
    "deques": (
        "from collections import deque\ndef build(rows): return deque(map(deque, rows))",
        BY_ROW,
    ),
}
LOOP = f"""
rows, todo, seen = {ROWS}, [(1, 1)], set()
while todo:
    r, c = todo.pop()
    if rows[r][c] == "E":
        break
    seen.add((r, c))
    for there in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if rows[there[0]][there[1]] != "#" and there not in seen:
            todo.append(there)
"""


def search(before, symbol=BY_ROW, extra="None"):
    return watched(dedent(before) + SEARCH.format(rows=ROWS, symbol=symbol, extra=extra))


def assert_is_right(trace):
    walls = [[trace.maze.is_wall((r, c)) for c in range(11)] for r in range(7)]
    assert walls == [[it == "#" for it in row] for row in ROWS]
    assert (trace.path[0], trace.path[-1], trace.findings) == (START, GOAL, ())


@pytest.mark.parametrize("name", MAZES)
def test_a_maze_may_be_of_any_class(name):
    assert_is_right(search(*MAZES[name]))


@pytest.mark.parametrize("base", ["list", "tuple", "deque", "set", "dict", "str"])
def test_no_method_of_an_argument_is_run(base, capfd):
    before = f"""
        from collections import deque
        def tell(*_): print("run")
        class Loud({base}):
            __len__ = __iter__ = __getitem__ = __bool__ = __str__ = items = keys = values = tell
        build = list
        """
    assert_is_right(search(before, extra="Loud([(1, 2), (3, 4)])"))
    assert "run" not in capfd.readouterr().err


@pytest.mark.parametrize(
    "extra",
    [
        "type('Lazy', (), {'__slots__': ('memo',), '__getattr__': lambda *_: 1 / 0})()",
        "(it := type('Bag', (), {})(), vars(it).update({it: 1}))",
        "numpy.empty((0, 2))",
        "numpy.broadcast(numpy.zeros((2, 2)), 1)",
        "numpy.zeros(2, numpy.longdouble)",
        "weakref.proxy(type('Gone', (), {})())",
    ],
)
def test_an_odd_value_does_not_break_the_script(extra):
    assert_is_right(search("import numpy, weakref\nbuild = list\n", extra=extra))


def test_a_square_may_be_two_of_its_own_integers():
    own = LOOP.replace("todo.append(there)", "todo.append(tuple(map(Index, there)))")
    assert_is_right(watched(f"class Index(int): pass\n{own}"))


def test_a_number_too_long_to_print_goes_by_its_name():
    source = SEARCH.format(rows=ROWS, symbol=BY_ROW, extra="1 << 20000")
    trace = watched("build = list\n" + source.replace("*it, extra)", "*it, extra + 1)"))
    assert_is_right(trace)


def test_counting_with_a_number_too_long_to_print_is_no_crash():
    counting = "n, total = 0, 1 << 20000\nwhile n < 6000: n, total = n + 1, total + n\n"
    assert_is_right(watched(counting + LOOP))


@pytest.mark.parametrize("method", ["__post_init__", "__iter__", "__next__"])
def test_a_search_may_be_in_a_special_method(method):
    body = LOOP.replace("\n", "\n        ")
    assert_is_right(watched(f"class Walk:\n    def {method}(self):{body}\nWalk().{method}()"))


def test_a_search_that_is_awaited_is_refused_for_that_reason():
    body = LOOP.replace("\n", "\n    ")
    with pytest.raises(InputError, match="`async def` is not watched"):
        watched(f"import asyncio\nasync def walk():{body}\nasyncio.run(walk())")


def test_an_exception_that_cannot_be_printed_is_still_named():
    failure = "class Lost(Exception):\n    def __str__(self): return self.where\nraise Lost"
    (finding,) = watched(f"{LOOP}{failure}").findings
    assert (finding.line, str(finding.message)) == (13, "The script raises Lost")
