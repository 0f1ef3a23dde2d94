"""An exception that ends a search, and that the script or its test runner then catches."""

import pytest

from tests.programs.watching import watched

SEARCH = """\
maze, seen = ["S #  ", "  # #", "    #", "# # E"], set()
def go(r, c):
    if min(r, c) < 0 or r > 4 or c > 4 or maze[r][c] == "#" or (r, c) in seen:
        return False
    seen.add((r, c))
    if maze[r][c] == "E":
        return True
    return go(r + 1, c) or go(r, c + 1) or go(r - 1, c) or go(r, c - 1)
"""
CAUGHT = "try: go(0, 0)\nexcept Exception as error: print(error)"
TESTED = """\
import unittest
class Test(unittest.TestCase):
    def test_it(self): self.assertTrue(go(0, 0))
unittest.main()
"""


def mistakes(source):
    return [(it.kind, it.line, it.facts.get("error")) for it in watched(source).findings]


@pytest.mark.parametrize("start", [CAUGHT, TESTED])
def test_an_accident_is_a_crash_where_it_happened(start):
    assert mistakes(SEARCH + start) == [("crash", 3, "IndexError: list index out of range")]


def test_a_misspelt_name_at_the_goal_is_a_crash():
    source = SEARCH.replace("r > 4", "r > 3").replace("return True", "return true")
    assert [it[:2] for it in mistakes(source + CAUGHT)] == [("crash", 7)]


def test_a_search_may_raise_to_say_that_it_has_arrived():
    source = SEARCH.replace("r > 4", "r > 3").replace("return True", "raise TypeError")
    assert mistakes(source + CAUGHT) == []


def test_a_search_with_no_other_goal_may_learn_by_an_index_error_that_it_is_out():
    source = SEARCH.replace('maze[r][c] == "E"', "False").replace("E", " ")
    assert mistakes(source + CAUGHT.replace("Exception", "IndexError")) == []


def test_a_search_down_and_right_may_end_by_an_error_where_it_has_no_way():
    source = """
        maze, queue = ["S #E", "  # ", "    ", "### "], [(0, 0)]
        def search():
            while True:
                r, c = queue.pop(0)
                if maze[r][c] == "E":
                    return True
                for a, b in (r + 1, c), (r, c + 1):
                    if a < 4 and b < 4 and maze[a][b] != "#":
                        queue.append((a, b))
        try: search()
        except IndexError: print("No way")
        """
    assert mistakes(source) == []
