"""A path that is spelt as moves is checked like a list of squares."""

import pytest

from tests.programs.shapes import script
from tests.programs.watching import watched

RECURSION = """
    rows, seen, moves = TEXT.split("\\n"), set(), []
    def go(r, c):
        if rows[r][c] == "#" or (r, c) in seen:
            return False
        seen.add((r, c))
        if rows[r][c] == "E":
            return True
        for (dr, dc), name in zip(SIDES, {names}):
            moves.append(name)
            if go(r + dr, c + dc):
                return True
            {undo}
        return False
    go(1, 1)
    print({shown})
    """
LOOP = """
    rows, todo, seen, log = TEXT.split("\\n"), [(1, 1, "")], set(), []
    while todo:
        r, c, moves = todo.pop(0)
        log.append(moves[-1:])
        if rows[r][c] == "E":
            print({shown})
            break
        seen.add((r, c))
        for (dr, dc), name in zip(SIDES, {names!r}):
            if rows[r + dr][c + dc] != "#" and (r + dr, c + dc) not in seen:
                todo.append((r + dr, c + dc, moves + name))
    """
SPELLINGS = [
    ("'DRUL'", "''.join(moves)"),
    ("'senw'", "*moves"),
    ("['Down', 'Right', 'Up', 'Left']", "' -> '.join(moves)"),
    ("'RDLU'", "moves"),  # it takes its first subscript for x
    ("'URDL'", "moves[::-1]"),
    ("'DRUL'", "[''.join(moves)]"),
]


@pytest.mark.parametrize(("names", "shown"), SPELLINGS)
def test_a_true_route_is_no_mistake_however_it_is_spelt(names, shown):
    trace = watched(script(RECURSION.format(names=names, shown=shown, undo="moves.pop()")))
    assert (trace.solved, trace.findings) == (True, ())


@pytest.mark.parametrize(("names", "shown"), SPELLINGS)
def test_a_route_that_keeps_its_wrong_turns_is_a_wrong_path(names, shown):
    trace = watched(script(RECURSION.format(names=names, shown=shown, undo="")), panel="code")
    [finding] = trace.findings
    assert (finding.kind, trace.maze.is_wall(finding.squares[0])) == ("wrong-path", True)
    assert "print(" in trace.program.source[finding.line]


def test_a_route_with_two_letters_mixed_up_is_a_wrong_path():
    [finding] = watched(script(LOOP.format(names="DURL", shown="moves"))).findings
    assert finding.kind == "wrong-path"


@pytest.mark.parametrize("shown", ["moves", "log", "'UDLRUD'.lower()", "'sensens'.upper()"])
def test_other_letters_that_a_loop_prints_are_not_its_path(shown):
    assert watched(script(LOOP.format(names="DRUL", shown=shown))).findings == ()
