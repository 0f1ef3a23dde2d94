"""The words that a script prints before a list tell a log from a path with its dead ends."""

import pytest

from tests.programs.shapes import script
from tests.programs.watching import watched

SEARCHES = {
    "recursion": """
        def solve(r=1, c=1):
            if rows[r][c] == "#" or (r, c) in seen:
                return False
            seen.add((r, c))
            squares.append((r, c))
            return rows[r][c] == "E" or any(solve(r + dr, c + dc) for dr, dc in SIDES)
        """,
    "loop": """
        def solve():
            todo = [(1, 1)]
            while todo:
                r, c = here = todo.pop(0)
                seen.add(here)
                squares.append(here)
                if rows[r][c] == "E":
                    return {answer}
                for dr, dc in SIDES:
                    if rows[r + dr][c + dc] != "#" and (r + dr, c + dc) not in seen:
                        todo.append((r + dr, c + dc))
        """,
}
PRINTS = [
    "print('WORDS:', squares)",
    "print(f'WORDS: {squares}')",
    "print('WORDS: ' + str(squares))",
    "print('%2d. WORDS: %s' % (1, squares))",
    "print('{} WORDS: {}'.format(1, squares))",
    "print('WORDS:', ' -> '.join(map(str, squares)))",
    "print('WORDS:', ', '.join(f'{r} {c}' for r, c in squares))",
    "print('WORDS:')\nprint(*squares)",
    "print('WORDS:')\nfor it in squares:\n    print(it)",
    "for it in squares:\n    print('WORDS', it)",
    "from pprint import pprint\nprint('WORDS:')\npprint(squares)",
]


def kinds(shape, printing, answer="True"):
    names = 'rows, seen, squares = TEXT.split("\\n"), set(), []'
    search = script(SEARCHES[shape].format(answer=answer))
    trace = watched("\n".join([search, names, "solve()", printing]))
    return [finding.kind for finding in trace.findings]


@pytest.mark.parametrize("printing", PRINTS)
def test_each_way_of_printing_shows_both_the_words_and_the_list(printing):
    assert kinds("recursion", printing.replace("WORDS", "Visited")) == []
    assert kinds("loop", printing.replace("WORDS", "Path")) == ["wrong-path"]


@pytest.mark.parametrize(("log", "path"), [("Orden de visita", "Camino"), ("访问顺序", "路径")])
def test_the_words_may_be_in_another_language(log, path):
    assert kinds("recursion", f"print('{log}', squares)") == []
    assert kinds("loop", f"print('{path}', squares)") == ["wrong-path"]


def test_a_list_that_is_printed_as_a_log_may_be_returned_too():
    assert kinds("loop", "", answer="squares") == ["wrong-path"]
    assert kinds("loop", "print('BFS traversal:', squares)", answer="squares") == []


@pytest.mark.parametrize(
    "printing",
    [
        "print('Path found!')\nprint(squares)",
        "print('Path length:', 16, squares)",
        "print('Path explored:', squares)",
        "print('Search path:', squares)",
        "print('Pathfinding steps:', squares)",
        "print('Path exists. Cells reached:', squares)",
        "print('Steps taken, in order:', squares)",
        "print('{1} path: {0}'.format(16, squares))",
        "if not squares:\n    print('No path:')\nelse:\n    print(squares)",
        "print('Path:')\nprint(16)\nprint(squares)",
    ],
)
def test_words_that_are_not_plainly_about_the_list_change_nothing(printing):
    assert (kinds("loop", printing), kinds("recursion", printing)) == ([], ["wrong-path"])


def test_a_path_that_has_lost_its_start_is_blamed_unless_it_is_mostly_gaps():
    assert kinds("recursion", "print('Path:', squares[3:])") == ["wrong-path"]
    assert kinds("recursion", "print('Path:', squares[-4:])") == []
    assert kinds("recursion", "print('Path:', squares[::-3][::-1][1:])") == []
