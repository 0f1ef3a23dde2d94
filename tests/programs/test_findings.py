import pytest

from mazerender import InputError, render
from mazerender.programs import scripts
from tests.draw.boards import EXAMPLES
from tests.programs.shapes import GOAL, script
from tests.programs.watching import watched

RECURSION = """\
maze = [list(row) for row in TEXT.split("\\n")]
path = []
def go(r, c):
    if not (0 <= r < 7 and 0 <= c < 11):
        return False
    if maze[r][c] in "#.":
        return False
    path.append((r, c))
    if maze[r][c] == "E":
        return True
    maze[r][c] = "."
    for dr, dc in SIDES[::-1]:
        if go(r + dr, c + dc):
            return True
    path.pop()
    return False
print(go(1, 1), path)
"""
LOOP = """\
grid = [[int(it == "#") for it in row] for row in TEXT.split("\\n")]
def solve(start, end):
    queue, before = [start], {start: None}
    while queue:
        here = queue.pop(0)
        if here == end:
            return back(here, before)
        for dr, dc in SIDES:
            r, c = here[0] + dr, here[1] + dc
            if r < 0 or c < 0 or r > 6 or c > 10:
                continue
            if grid[r][c] == 1:
                continue
            if (r, c) not in before:
                before[r, c] = here
                queue.append((r, c))
def back(square, before):
    return [*back(before[square], before), square] if square else []
print(solve((1, 1), (5, 9)))
"""

# The script, a change to it, the finding's kind, words on its line, and the square that it marks.
TELLS = "def tell(here):\n    way = []\n    way.append(here)\n    print(way)\n"
MISTAKES = {
    "never marks": (RECURSION, ('maze[r][c] = "."', "pass"), "endless", "if go(", (1, 1)),
    "never marks, with no limit to its depth": (
        RECURSION,
        ('maze[r][c] = "."', "sys.setrecursionlimit(10**8)"),
        *("endless", "if go(", (1, 1)),
    ),
    "never marks, and catches the RecursionError": (
        RECURSION.replace("print(go(1, 1), path)", "try: go(1, 1)\nexcept RecursionError: pass"),
        ('maze[r][c] = "."', "pass"),
        *("endless", "if go(", (1, 1)),
    ),
    "returns nothing at the goal": (
        RECURSION,
        ('"E":\n        return True', '"E":\n        return  # here'),
        *("missed-path", "# here", GOAL),
    ),
    "returns False at the goal": (
        RECURSION.replace("print(go(1, 1), path)", "go(1, 1)"),
        ('"E":\n        return True', '"E":\n        return False  # here'),
        *("missed-path", "# here", GOAL),
    ),
    "returns every square that it took as its path": (
        LOOP.replace("    while queue:", "    way = []\n    while queue:"),
        (
            "if here == end:\n            return back(here, before)",
            "way.append(here)\n        if here == end:\n            return way",
        ),
        *("wrong-path", "return way", (1, 2)),
    ),
    "returns the goal alone as its path": (
        LOOP,
        ("return back(here, before)", "return [here]"),
        *("wrong-path", "return [here]", GOAL),
    ),
    "has a helper print the goal alone as its path": (
        LOOP.replace("def solve(", f"{TELLS}def solve("),
        ("return back(here, before)", "return tell(here)"),
        *("wrong-path", "print(way)", GOAL),
    ),
    "never queues a square": (
        LOOP.replace("{start: None}", "{(r, c): None for r in range(7) for c in range(11)}"),
        ("solve((1, 1)", "solve((3, 1)"),
        *("missed-path", "not in before", (2, 1)),
    ),
    "turns down its own start": (
        RECURSION,
        ('in "#."', 'not in " E"'),
        "missed-path",
        "not in",
        (1, 1),
    ),
    "forgets the walls": (RECURSION, ('"#."', '"."'), "through-wall", "if go(", (1, 0)),
    "has its test backwards": (RECURSION, ('"#."', '" ."'), "through-wall", "if go(", (1, 0)),
    "loses two columns": (RECURSION, ("c < 11", "c < 9"), "missed-path", "c < 9", (5, 9)),
    "never goes down": (RECURSION, ("SIDES[::-1]", "SIDES[1:]"), "missed-path", None, (2, 3)),
    "returns after its first try": (
        RECURSION,
        ("if go(r + dr, c + dc):\n            return True", "return go(r + dr, c + dc)"),
        *("missed-path", "return go(", (1, 2)),
    ),
    "drops its success": (
        RECURSION,
        ("if go(r + dr, c + dc):\n            return True", "go(r + dr, c + dc)"),
        *("missed-path", "go(r + dr", (5, 8)),
    ),
    "keeps dead ends in its path": (
        RECURSION.replace("[::-1]", ""),
        ("path.pop()", "pass"),
        *("wrong-path", "print(", (1, 2)),
    ),
    "takes a wall for success": (
        RECURSION,
        ('"#.":\n        return False', '"#.":\n        return True'),
        *("wrong-path", "return True", (1, 0)),
    ),
    "lets one wall through": (
        RECURSION,
        ('in "#.":', 'in "#." and ((r, c) != (1, 4) or maze[r][c] == "."):'),
        *("through-wall", "if go(", (1, 4)),
    ),
    "seeks a square short of the marked goal": (
        RECURSION,
        ('maze[r][c] == "E"', "(r, c) == (5, 7)"),
        *("wrong-path", "return True", (5, 7)),
    ),
    "takes the whole last row for the goal": (
        RECURSION,
        ('maze[r][c] == "E"', "r == 5"),
        *("wrong-path", "return True", (5, 7)),
    ),
    "seeks a square past the marked goal": (
        RECURSION,
        ('maze[r][c] == "E"', "(r, c) == (5, 10)"),
        *("missed-path", "(5, 10)", GOAL),
    ),
    "seeks a symbol that the maze lacks": (
        RECURSION,
        ('== "E"', '== "e"'),
        *("missed-path", '== "e"', GOAL),
    ),
    "divides by zero": (RECURSION, ("path.append((r, c))", "1 / (r - 3)"), "crash", "1 /", (3, 3)),
    "hangs": (RECURSION, ("path.append((r, c))", "while r == 3: pass"), "endless", "while", (3, 3)),
    "never leaves the queue": (LOOP, ("queue.pop(0)", "queue[0]"), "endless", None, (1, 1)),
    "goes back and forth": (
        LOOP.replace("pop(0)", "pop()"),
        ("(r, c) not in before", "True"),
        *("endless", "queue.append", (1, 1)),
    ),
    "queues walls": (
        LOOP,
        ("grid[r][c] == 1", 'grid[r][c] == "1"'),
        *("through-wall", "queue.append", (0, 1)),
    ),
    "has its bounds too tight": (LOOP, ("c > 10", "c > 8"), "missed-path", "c > 8", (5, 9)),
    "compares a tuple with a list": (
        LOOP,
        ("(5, 9)", "[5, 9]"),
        "missed-path",
        "here == end",
        GOAL,
    ),
    "links each square to the start": (
        LOOP,
        ("before[r, c] = here", "before[r, c] = start"),
        *("wrong-path", None, GOAL),
    ),
}


@pytest.mark.parametrize("source", [RECURSION, LOOP])
def test_the_scripts_have_no_finding_until_they_are_changed(source):
    assert watched(script(source)).findings == ()


@pytest.mark.parametrize("name", MISTAKES)
def test_a_mistake_is_found_with_its_line_and_square(name, monkeypatch):
    monkeypatch.setattr(scripts, "MOST_EVENTS", 50_000)
    right, change, kind, words, square = MISTAKES[name]
    source = script(right.replace(*change))
    trace = watched(source, "a.json", panel="code")
    finding = trace.findings[0]
    assert (finding.kind, finding.squares[0]) == (kind, square)
    assert words is None or words in trace.program.source[finding.line]
    assert render("a.json").trace.findings == trace.findings


OPEN = """\
maze = [[0, 0, 1], [1, 0, 1], [1, 0, 0]]
def go(r, c):
    if {outside} or maze[r][c]:
        return False
    maze[r][c] = 2
    return (r, c) == {goal} or {calls}
print(go(0, 0))
"""


def test_a_negative_index_is_drawn_on_the_far_side():
    calls = "go(r - 1, c) or go(r, c + 1)"
    trace = watched(OPEN.format(outside="r > 2 or c > 2", goal=(2, 2), calls=calls))
    assert [it.kind for it in trace.findings] == ["off-grid"]
    assert "(-1, 1) is off the grid" in str(trace.findings[0].message)
    assert trace.visited[:3] == [(0, 0), (0, 1), (2, 1)]


def test_an_index_past_the_end_is_a_crash_on_its_line():
    calls = "go(r + 1, c) or go(r, c + 1)"
    trace = watched(OPEN.format(outside="r > 3", goal=(2, 2), calls=calls))
    assert [(it.kind, it.line) for it in trace.findings] == [("crash", 3)]
    assert "IndexError: list index out of range" in str(trace.findings[0].message)


def test_a_script_that_only_moves_right_and_down_is_not_blamed_for_that():
    source = OPEN.format(
        outside="r > 2 or c > 2", goal=(2, 0), calls="go(r + 1, c) or go(r, c + 1)"
    )
    trace = watched(source.replace("[1, 0, 0]]", "[0, 0, 0]]"))
    assert (trace.findings, trace.solved, trace.maze.is_solvable) == ((), False, True)


@pytest.mark.parametrize("source", [RECURSION, LOOP])
def test_saying_truly_that_there_is_no_way_is_no_mistake(source):
    trace = watched(script(source).replace("#    E#", "#   #E#"))
    assert (trace.findings, trace.solved, trace.maze.goals) == ((), False, (GOAL,))


def test_a_backward_test_of_digits_is_refused_until_the_wall_is_named():
    source = script(LOOP.replace("== 1:", "!= 1:"))
    with pytest.raises(InputError, match="Name the wall with --wall"):
        watched(source)
    assert watched(source, wall="1").findings[0].kind == "through-wall"


def test_a_crash_after_the_search_leaves_its_path_standing():
    trace = watched(script(RECURSION).replace("print(go(1, 1), path)", "go(1, 1).path"))
    assert (trace.solved, [it.kind for it in trace.findings]) == (True, ["crash"])


def test_a_search_that_is_cut_off_at_some_depth_is_not_blamed_for_that():
    source = RECURSION.replace("go(r, c):", "go(r, c, fuel):").replace(
        "c + dc)", "c + dc, fuel - 1)"
    )
    source = source.replace("if not (0 <= r", "if not (fuel and 0 <= r").replace(
        "1, 1)", "1, 1, 6)"
    )
    trace = watched(script(source))
    assert (trace.solved, trace.findings, trace.maze.goals) == (False, (), (GOAL,))


def test_a_result_that_nothing_reads_cannot_be_dropped():
    source = RECURSION.replace("            return True\n", "            return\n")
    assert watched(script(source.replace("print(go(1, 1), path)", "x = go(1, 1)"))).findings == ()


def test_a_goal_off_the_grid_is_named():
    calls = "go(r + 1, c) or go(r, c + 1)"
    trace = watched(OPEN.format(outside="r > 2 or c > 2", goal=(3, 3), calls=calls))
    assert trace.maze.reading.endswith("its goal (3, 3) is off the grid")
    [finding] = trace.findings
    assert (finding.kind, finding.line, finding.squares[0]) == ("missed-path", 6, (2, 2))


def test_a_start_in_a_corner_does_not_make_a_search_one_of_right_and_down():
    trace = watched(
        "grid, todo = [[0, 0, 0], [1, 1, 0], [0, 0, 0]], [(0, 0)]\n"
        "while todo:\n"
        "    r, c = todo.pop()\n"
        "    if (r, c) == (2, 0): break\n"
        "    for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):\n"
        "        if 0 <= a < 3 and 0 <= b < 3 and grid[a][b] == 0: todo.append((a, b))\n"
        "    break\n"
    )
    assert [str(it.message) for it in trace.findings] == [
        "There is a way, but the search stops with (0, 1) still waiting"
    ]


def test_a_direction_that_is_never_tried_is_named_on_the_line_that_lists_them():
    trace = watched(script(LOOP.replace("in SIDES:", "in (1, 0), (-1, 0), (0, -1):")))
    [finding] = trace.findings
    assert str(finding.message) == (
        "The way goes from (1, 1) to (1, 2), a direction that it never tries"
    )
    assert "for dr, dc in" in trace.program.source[finding.line]


@pytest.mark.parametrize(
    ("change", "kinds"), [(("#    E#", "#   #E#"), []), (("c > 10", "c > 6"), ["missed-path"])]
)
def test_to_raise_when_no_square_is_left_is_to_say_that_there_is_no_way(change, kinds):
    source = script(LOOP.replace("def back(", "    raise LookupError\ndef back(")).replace(*change)
    assert [it.kind for it in watched(source).findings] == kinds


def test_a_path_with_every_other_square_left_out_jumps():
    trace = watched(
        script(
            LOOP.replace("back(before[square], before)", "back(before.get(before[square]), before)")
        )
    )
    assert [str(it.message) for it in trace.findings] == [
        "The path that it gives jumps from (1, 1) to (1, 3)"
    ]


def test_the_stack_of_an_endless_recursion_is_drawn_up_to_its_overflow():
    assert watched(script(RECURSION.replace('maze[r][c] = "."', "pass"))).max_depth > 990


def test_to_give_up_at_the_first_wall_is_not_to_move_only_right_and_down():
    trace = watched(
        "grid = [[0, 0, 1], [1, 0, 1], [0, 0, 1]]\n"
        "def go(r, c):\n"
        "    if (r, c) == (2, 0): return True\n"
        "    for a, b in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):\n"
        "        if grid[a][b] == 1: break\n"
        "        if go(a, b): return True\n"
        "go(0, 0)\n"
    )
    assert [it.kind for it in trace.findings] == ["missed-path"]


DEEPENING = """\
rows, seen = TEXT.split("\\n"), set()
def go(x, y, left):
    if rows[y][x] == "#" or (x, y) in seen:
        return False
    if (x, y) == (9, 5):
        return True
    if left == 0:
        return False
    seen.add((x, y))
    return any(go(x + dx, y + dy, left - 1) for dx, dy in SIDES)
for limit in range(3, 30):
    seen.clear()
    if go(1, 1, limit):
        break
"""


@pytest.mark.parametrize(("clearing", "kinds"), [("seen.clear()", []), ("pass", ["missed-path"])])
def test_rounds_that_never_forget_their_marks_miss_the_way(clearing, kinds):
    trace = watched(script(DEEPENING.replace("seen.clear()", clearing)))
    assert [it.kind for it in trace.findings] == kinds


def test_a_later_path_that_keeps_stale_squares_is_false():
    trace = watched("""\
rows, path = ["...", ".#.", "..."], []
def go(r, c):
    path.append((r, c))
    if (r, c) == (2, 2):
        print(path)
        return
    for a, b in (r, c + 1), (r + 1, c):
        if a < 3 and b < 3 and rows[a][b] == ".":
            go(a, b)
    path.pop()
go(0, 0)
""")
    [finding] = trace.findings
    assert (finding.kind, finding.line) == ("wrong-path", 5)
    assert "jumps from (0, 1) to (1, 0)" in str(finding.message)


@pytest.mark.parametrize("header", ["while steps < 9:", "for _ in range(9):"])
def test_a_walk_that_is_given_too_few_steps_is_not_blamed(header):
    trace = watched(
        script(f"""
        rows, r, c, facing, steps = TEXT.split("\\n"), 1, 1, 0, 0
        {header}
            steps += 1
            for side in (facing + 3) % 4, facing, (facing + 1) % 4, (facing + 2) % 4:
                if rows[r + SIDES[side][0]][c + SIDES[side][1]] != "#":
                    r, c, facing = r + SIDES[side][0], c + SIDES[side][1], side
                    break
            if (r, c) == (5, 9):
                break
        """)
    )
    assert (trace.solved, trace.findings, trace.maze.goals) == (False, (), (GOAL,))


def test_a_step_past_the_end_of_a_row_in_a_flat_list_is_off_the_grid():
    trace = watched("""\
maze = [*"........." ".#.####.#" "..#...#.#" "#...#...E"]
def go(n):
    if not 0 <= n < 36 or maze[n] in "#x":
        return False
    if maze[n] == "E":
        return True
    maze[n] = "x"
    return go(n + 1) or go(n + 9) or go(n - 1) or go(n - 9)
go(0)
""")
    assert (
        str(trace.findings[0].message) == "(0, 9) is off the grid, and wraps round to the far side"
    )


def test_a_path_that_every_entry_of_the_queue_shares_is_false():
    source = """
        rows, queue, seen = TEXT.split("\\n"), [((1, 1), [(1, 1)])], {(1, 1)}
        def solve():
            while queue:
                (r, c), path = queue.pop(0)
                if (r, c) == (3, 3):
                    return path
                for there in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
                    if rows[there[0]][there[1]] != "#" and there not in seen:
                        seen.add(there)
                        path += [there]
                        queue.append((there, path))
        solve()
        """
    assert [it.kind for it in watched(script(source)).findings] == ["wrong-path"]


SIDE_BY_SIDE = """\
grid = [[1, 1, 1, 1, 1], [0, 0, 0, 1, 1], [1, 1, 0, 0, 2], [1, 0, 0, 1, 1], [1, 1, 1, 1, 1]]
def go(r, c, seen=None):
    seen = seen or [[0] * 5 for _ in grid]
    if grid[r][c] == 2:
        return True
    seen[r][c] = 1
    if c and grid[r][c - 1] in (0, 2) and not seen[r][c - 1] and go(r, c - 1, seen):
        return True
    if grid[r + 1][c] in (0, 2) and not seen[r + 1][c] and go(r + 1, c, seen):
        return True
    return grid[r][c + 1] in (0, 2) and not seen[r][c + 1] and go(r, c + 1, seen)
print(go(1, 0))
"""


@pytest.mark.parametrize(
    ("change", "kinds"),
    [
        (("", ""), []),
        (("grid[r][c + 1] in (0, 2)", "grid[r][c + 1] == 0"), ["missed-path"]),
        ((", seen)", ")"), ["endless"]),
    ],
)
def test_a_slip_in_a_search_that_checks_each_side_before_it_calls(change, kinds):
    trace = watched(SIDE_BY_SIDE.replace(*change))
    assert ([it.kind for it in trace.findings], trace.maze.goals) == (kinds, ((2, 4),))


def test_row_and_column_mixed_up_in_the_test_for_walls_do_not_turn_the_maze():
    source = script("""
        rows = "######", "S  # #", "## # #", "#    #", "# # E#", "######"
        maze, todo = [[*row] for row in rows], [(1, 0)]
        while todo:
            r, c = todo.pop(0)
            if maze[r][c] == "E":
                break
            maze[r][c] = "."
            for dr, dc in SIDES:
                if 0 <= r + dr < 6 and 0 <= c + dc < 6 and maze[c + dc][r + dr] == " ":
                    if maze[r + dr][c + dc] != ".":
                        todo.append((r + dr, c + dc))
        """)
    trace = watched(source)
    assert (trace.maze.start, trace.findings[0].kind) == ((1, 0), "through-wall")


@pytest.mark.parametrize(
    ("seen", "passed_on", "kind"),
    [
        ("[[False] * 3] * 4", ", seen", "missed-path"),
        ("[[False] * 3 for _ in grid]", "", "endless"),
    ],
)
def test_a_table_of_marks_that_is_made_wrongly_is_not_taken_for_walls(seen, passed_on, kind):
    trace = watched(f"""\
grid = [[1, 0, 1], [1, 0, 1], [1, 1, 1], [0, 0, 1]]
def go(r, c, seen=None):
    seen = seen or {seen}
    if (r, c) == (3, 2):
        return True
    seen[r][c] = True
    for a, b in (r, c + 1), (r - 1, c), (r + 1, c):
        if 0 <= a < 4 and b < 3 and grid[a][b] == 1 and not seen[a][b] and go(a, b{passed_on}):
            return True
print(go(0, 0))
""")
    assert ("wall 0;" in trace.maze.reading, trace.findings[0].kind) == (True, kind)


def test_to_find_the_goal_a_second_time_by_a_negative_index_is_off_the_grid():
    trace = watched("""\
grid, seen, exits = [[1, 0, 2], [1, 1, 1], [0, 0, 0]], set(), []
def go(r, c):
    if r > 2 or c > 2 or (r, c) in seen:
        return
    if grid[r][c] == 2:
        exits.append((r, c))
    elif grid[r][c] == 1 and r >= 0 and c >= 0:
        seen.add((r, c))
        for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            go(a, b)
go(0, 0)
""")
    assert [it.kind for it in trace.findings] == ["off-grid"]


def test_a_search_that_leaves_its_start_by_a_negative_index_and_never_returns_is_drawn():
    trace = watched("""\
grid = [[3, 1, 1], [1, 0, 1], [1, 0, 9]]
def go(r, c):
    if r > 2 or c > 2 or grid[r][c] == 0:
        return False
    return grid[r][c] == 9 or go(r - 1, c) or go(r, c + 1) or go(r + 1, c)
go(0, 0)
""")
    assert [it.kind for it in trace.findings] == ["off-grid", "crash"]
    assert "wall 0; start (0, 0); goal (2, 2)" in trace.maze.reading


def test_a_lone_wall_and_a_lone_goal_that_are_both_passed_over_are_told_apart():
    trace = watched("""\
grid = [[5, 0, 0], [0, 1, 0], [0, 0, 9]]
def go(r, c):
    if not (0 <= r < 2 and 0 <= c < 3) or grid[r][c] == 1 or grid[r][c] == 2:
        return False
    if grid[r][c] == 9:
        return True
    grid[r][c] = 2
    return go(r + 1, c) or go(r, c + 1) or go(r - 1, c) or go(r, c - 1)
go(0, 0)
""")
    assert "wall 1; start (0, 0); goal (2, 2)" in trace.maze.reading
    assert [it.kind for it in trace.findings] == ["missed-path"]


def test_walls_that_are_words_are_seen_though_the_search_ignores_them():
    trace = watched("""\
grid = [["open", "rock", "open"], ["open", "rock", "open"], ["open", "open", "open"]]
def go(r, c):
    if r > 2 or c > 2 or grid[r][c] == "seen":
        return False
    grid[r][c] = "seen"
    return (r, c) == (2, 2) or go(r, c + 1) or go(r + 1, c)
go(0, 0)
""")
    assert (trace.findings[0].kind, trace.findings[0].squares[0]) == ("through-wall", (0, 1))


def test_a_rim_that_a_search_walks_through_elsewhere_is_still_wall():
    source = (EXAMPLES / "backtracking.py").read_text().replace('"#*"', '"*"')
    assert [it.kind for it in watched(source).findings] == ["through-wall", "crash"]


def test_the_start_and_the_goal_returned_together_are_not_a_path():
    source = RECURSION.replace("print(go(1, 1), path)", "go(1, 1)")
    assert watched(script(f"{source}def ends(): return (1, 1), (5, 9)\nends()")).findings == ()


def test_a_list_of_every_square_may_not_skip_one_on_a_straight_stretch():
    source = RECURSION.replace("print(go(1, 1), path)", "go(1, 1)\ndel path[-3]\nprint(path)")
    [finding] = watched(script(source)).findings
    assert (finding.kind, finding.cause, finding.squares[0]) == ("wrong-path", "gap", (5, 8))
