"""A missed way is blamed on the line that turned it down."""

import pytest

from tests.programs.watching import watched

MAZE = "maze = [[0, 1, 0, 0], [0, 1, 0, 0], [0, 0, 0, 1], [1, 1, 0, 0]]"
CHECKS = {
    "in place": ("", "0 <= a < 4 and 0 < b < 4"),
    "in a function's result": (
        "def is_inside(r, c):\n    return 0 <= r < 4 and 0 < c < 4",
        "is_inside(a, b)",
    ),
    "in one of a function's tests": (
        "def is_inside(r, c):\n"
        "    if r < 0 or r > 3:\n        return False\n"
        "    if not 0 < c < 4:\n        return False\n"
        "    return True",
        "is_inside(a, b)",
    ),
}
SEARCHES = {
    "a loop": """
queue, seen = [(0, 0)], {{(0, 0)}}
while queue:
    r, c = queue.pop(0)
    if (r, c) == (3, 3):
        break
    for dr, dc in (1, 0), (0, 1), (-1, 0), (0, -1):
        a, b = r + dr, c + dc
        if {check}:
            if maze[a][b] == 0 and (a, b) not in seen:
                seen.add((a, b))
                queue.append((a, b))
""",
    "a recursion": """
def go(r, c, seen):
    if (r, c) == (3, 3):
        return True
    for dr, dc in (1, 0), (0, 1), (-1, 0), (0, -1):
        a, b = r + dr, c + dc
        if {check}:
            if maze[a][b] == 0 and (a, b) not in seen and go(a, b, seen | {{(a, b)}}):
                return True
    return False
go(0, 0, {{(0, 0)}})
""",
}


@pytest.mark.parametrize("search", SEARCHES)
@pytest.mark.parametrize("check", CHECKS)
def test_a_bound_that_is_one_too_tight_is_blamed_and_not_the_directions(check, search):
    function, test = CHECKS[check]
    source = f"{MAZE}\n{function}{SEARCHES[search].format(check=test)}"
    [finding] = watched(source).findings
    assert str(finding.message) == "There is a way, but the search rejects (1, 0)"
    assert " 0 < " in source.split("\n")[finding.line - 1]


def test_an_exception_that_the_script_swallows_is_blamed_where_it_was_raised():
    source = f"""{MAZE}
def search():
    queue, seen = [(0, 0)], set()
    while queue:
        r, c = queue.pop(0)
        if min(r, c) < 0 or (r, c) in seen or maze[r][c] == 1:
            continue
        if (r, c) == (3, 3):
            return True
        seen.add((r, c))
        queue += [(r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)]
try:
    search()
except IndexError:
    pass
"""
    [finding] = watched(source).findings
    assert (finding.kind, finding.line) == ("crash", 6)


def test_a_wrong_sign_that_makes_two_calls_alike_names_both():
    trace = watched("""\
        maze = [[0, 1, 0], [0, 0, 0], [1, 1, 0]]
        def go(r, c):
            if not (0 <= r < 3 and 0 <= c < 3) or maze[r][c]:
                return False
            maze[r][c] = 2
            return ((r, c) == (2, 2) or go(r + 1, c)
                or go(r, c - 1)
                or go(r - 1, c)
                or go(r, c - 1))
        go(0, 0)
        """)
    [finding] = trace.findings
    assert (finding.kind, finding.line) == ("missed-path", 9)
    assert str(finding.message) == "This goes the same way as line 7, so (1, 1) is never tried"


STACK = """\
maze = ["#######", "#S   E#", "# # ###", "#######"]
stack, seen = [(1, 1)], {{(1, 1)}}
while stack:
    r, c = stack.pop()
    if maze[r][c] == "E":
        break
    ways = []
    for a, b in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
        if maze[a][b] == "#":
            {at_a_wall}
        if (a, b) not in seen:
            seen.add((a, b))
            ways = [*ways, (a, b)]
    {afterwards}
    stack += ways
"""


def test_a_break_for_a_continue_is_blamed_on_its_test():
    source = STACK.format(at_a_wall="break", afterwards="")
    [finding] = watched(source.replace("(r, c + 1), (r + 1, c)", "(r + 1, c), (r, c + 1)")).findings
    assert (finding.kind, finding.squares[0], finding.line) == ("missed-path", (1, 3), 9)


def test_a_stack_that_grows_by_a_named_list_is_seen_to_hold_squares_still():
    trace = watched(STACK.format(at_a_wall="continue", afterwards="if not ways: break"))
    [finding] = trace.findings
    assert (trace.program.container, finding.cause, finding.line) == ("stack", "early", 14)


def test_a_loop_that_forgets_to_queue_is_shown_the_square_that_it_only_marked():
    trace = watched(f"""\
        {MAZE}
        queue = [(0, 0)]
        while queue:
            r, c = queue.pop(0)
            if (r, c) == (3, 3):
                break
            for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
                if 0 <= a < 4 and 0 <= b < 4 and maze[a][b] == 0:
                    maze[a][b] = 2
        """)
    [finding] = trace.findings
    assert (trace.maze.is_wall((0, 1)), trace.maze.is_wall((1, 0))) == (True, False)
    message = "There is a way, but the search marks (1, 0) and never goes there"
    assert (finding.line, str(finding.message)) == (9, message)
