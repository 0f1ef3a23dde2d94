from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from tests.grade.classes import (
    BFS,
    BLOCKED,
    CALL,
    DFS,
    EVERY_PATH,
    LOOP,
    changed,
    entries,
    grade,
    reading,
    results,
    verdicts,
    write,
)
from tests.support import THIN, gif_frames, picture

OWN_MAZE = f"{LOOP.replace('# ### #', '# # # #').splitlines()}"
RETURN, GIVE_UP = "return path[::-1]", "return None"
PADS = """\
    rim = ["#"] * (len(grid[0]) + 2)
    grid = [rim, *(["#", *row, "#"] for row in grid), rim]
    start, goal = (start[0] + 1, start[1] + 1), (goal[0] + 1, goal[1] + 1)
"""
BOTH_ENDS = """\
def solve(grid, start, goal):
    queues, seen = [[start], [goal]], [{start}, {goal}]
    while queues[0] and queues[1]:
        for end in 0, 1:
            row, col = queues[end].pop(0)
            if (row, col) in seen[1 - end]:
                return True
            for r, c in (row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1):
                if grid[r][c] != "#" and (r, c) not in seen[end]:
                    seen[end].add((r, c))
                    queues[end].append((r, c))
    return False
"""

# Each script, with its verdict on a maze that has a way out and on one that has none.
CORRECT = {
    "bfs": BFS,
    "dfs": DFS,
    "every-path": EVERY_PATH,
    "columns-first": changed(BFS, RETURN, "return [(c, r) for r, c in path[::-1]]"),
    "counts-moves": changed(changed(BFS, RETURN, "return len(path) - 1"), GIVE_UP, "return -1"),
    "also-visited": changed(
        changed(BFS, RETURN, "return [*came_from], path"), GIVE_UP, "return [*came_from], None"
    ),
    "raises-for-no": changed(BFS, GIVE_UP, "raise ValueError('no path')"),
    "only-prints": changed(BFS, RETURN, "print(path[::-1]); return"),
    "has-a-demo": f"{BFS}print(solve({OWN_MAZE}, (1, 1), (4, 5)))",
    "from-the-goal": changed(BFS, "grid, start, goal", "grid, goal, start"),
    "pads-the-grid": changed(BFS, "    queue, ", f"{PADS}    queue, "),
    "both-ends": BOTH_ENDS,
    "prints-a-lot": changed(
        BFS, "        if here ==", "        print('x' * 10**7)\n        if here =="
    ),
}
WRONG = {
    "syntax": ("def solve(grid, start, goal)\n", "fail syntax", "fail syntax"),
    "no-search": ("def solve(*_):\n    return None\n", "error no-search", "error no-search"),
    "own-maze": (
        changed(BFS, "    queue, ", f"    grid = {OWN_MAZE}\n    queue, "),
        "error no-search",
        "error no-search",
    ),
    "own-goal": (changed(DFS, "== goal", "== (3, 5)"), "error no-search", "error no-search"),
    "never-marks": (changed(DFS, '"#."', '"#"'), "fail endless", "fail endless"),
    "crashes": (changed(BFS, RETURN, "return path[99]"), "fail crash", "pass"),
    "crashes-at-once": ("def solve(*_):\n    return [].popLeft()\n", "fail crash", "fail crash"),
    "always-yes": (changed(BFS, GIVE_UP, "return True"), "pass", "fail wrong-path"),
    "always-no": (changed(BFS, RETURN, "return False"), "fail missed-path", "pass"),
    "forgets-to-return": (changed(BFS, RETURN, "break"), "fail missed-path", "pass"),
    "says-no": (changed(BFS, RETURN, "return 'No path found'"), "fail missed-path", "pass"),
    "reverses-in-place": (
        changed(BFS, RETURN, "print('found'); return path.reverse()"),
        "fail wrong-path",
        "pass",
    ),
    "half-a-path": (changed(BFS, RETURN, "return path[:2]"), "fail wrong-path", "pass"),
    "goal-alone": (changed(BFS, GIVE_UP, "return [goal]"), "pass", "fail wrong-path"),
}


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    home = tmp_path_factory.mktemp("class")
    scripts = CORRECT | {name: script for name, (script, *_) in WRONG.items()}
    write(home / "c", {f"{name}.py": script for name, script in scripts.items()})
    write(home / "m", {"loop.txt": LOOP, "blocked.txt": BLOCKED})
    return grade(*CALL, cwd=home), home / "out"


def test_a_correct_script_passes_and_with_no_way_out_its_answer_is_no_path(graded):
    _, out = graded
    for maze in "loop.txt", "blocked.txt":
        found = verdicts(maze, out)
        assert {name: found[f"{name}.py"] for name in CORRECT} == dict.fromkeys(CORRECT, "pass")
    assert results(out)["dfs.py", "loop.txt"] == ("pass", "", "", "10", "4")
    assert results(out)["dfs.py", "blocked.txt"] == ("pass", "", "", "", "")


@pytest.mark.parametrize("name", WRONG)
def test_a_wrong_script_does_not_pass(graded, name):
    found = (verdicts(maze, graded[1])[f"{name}.py"] for maze in ("loop.txt", "blocked.txt"))
    assert tuple(found) == WRONG[name][1:]


def test_the_log_gives_each_failure_its_line_and_none_of_what_scripts_print(graded):
    done, out = graded
    assert done.returncode == 1
    assert "- c/crashes.py:12: crash on loop.txt: The script raises IndexError" in done.stderr
    assert "which is not the maze that it was given" in done.stderr
    assert results(out)["syntax.py", "loop.txt"][2] == "1"
    assert done.stdout.startswith("27 scripts on 2 mazes: 34 passed, 14 failed, 6 not judged.")
    assert len(done.stderr) < 10_000


def test_each_run_has_an_animation_of_its_own_search(graded):
    _, out = graded
    bfs, dfs = ([*gif_frames(out / name / "loop.gif")] for name in ("bfs", "dfs"))
    assert (bfs[-1] == picture(out / "bfs/loop.poster.png")).all()
    assert (bfs[-1] != dfs[-1]).any()
    assert (out / "never-marks/loop.gif").exists()


def test_a_sound_search_with_a_wrong_answer_is_not_drawn_as_a_success(graded):
    _, out = graded
    said = {
        name: entries(out)[f"{name}.py/loop.txt"]["result"]["description"]
        for name in ("half-a-path", "always-no")
    }
    assert "Its answer is not the path that it found" in said["half-a-path"]
    assert "There is a way, but the search reports none" in said["always-no"]


def test_expect_shortest_judges_the_path_that_a_script_settles_on():
    scripts = {
        "bfs.py": BFS,
        "dfs.py": DFS,
        "best.py": EVERY_PATH,
        "best-length.py": changed(EVERY_PATH, "min(paths, key=len,", "min(map(len, paths),"),
        "worst.py": changed(EVERY_PATH, "min(", "max("),
        "miscounts.py": changed(changed(BFS, RETURN, "break"), GIVE_UP, "return len(came_from)"),
    }
    write("c", scripts)
    write("m", {"loop.txt": LOOP, "blocked.txt": BLOCKED})
    assert grade(*CALL, "--expect", "shortest").returncode == 1
    assert verdicts("loop.txt") == {
        "best-length.py": "pass",
        "best.py": "pass",
        "bfs.py": "pass",
        "dfs.py": "fail longer-path",
        "miscounts.py": "fail wrong-path",
        "worst.py": "fail longer-path",
    }
    assert results()["dfs.py", "loop.txt"][3:] == ("10", "4")
    told = entries(Path("out"))["dfs.py/loop.txt"]["result"]["description"]
    assert "There is a better way, through (1, 2)" in told
    assert "a mistake" in entries(Path("out"))["worst.py/loop.txt"]["result"]["description"]
    failed = {name for name, it in verdicts("blocked.txt").items() if it != "pass"}
    assert failed == {"miscounts.py"}


def test_a_script_that_gives_up_on_a_way_that_exists_fails():
    write("c", {"a.py": changed(DFS, ", (-1, 0), (0, -1)", "")})
    write("m", {"up.txt": changed(LOOP, "S   E", "S # E")})
    grade(*CALL)
    assert verdicts("up.txt") == {"a.py": "fail missed-path"}


def test_a_script_with_a_goal_of_its_own_does_not_pass_by_crossing_the_true_one():
    write("c", {"a.py": changed(changed(DFS, "== goal", "== (1, 4)"), ' in "#."', ' in (1, ".")')})
    write("m", {"a.csv": "1,1,1,1,1,1\n1,0,0,0,0,1\n1,1,1,1,1,1"})
    done = grade(*CALL, "--start", "1,1", "--goal", "1,3")
    assert verdicts("a.csv") == {"a.py": "error no-search"}
    assert "seeks (1, 4), which is not the maze's goal" in done.stderr


def test_with_costs_the_shortest_path_is_the_cheapest_and_of_two_goals_the_nearer():
    write("c", {"bfs.py": BFS, "dfs.py": DFS})
    mazes = {
        "swamp.txt": changed(LOOP, "S   E", "S w E"),
        "two.txt": changed(LOOP, "#     #", "#E    #"),
    }
    write("m", mazes | {"mazerender.toml": '[mazes."swamp.txt"]\ncost = { w = 9 }'})
    grade(*CALL, "--expect", "shortest")
    assert verdicts("swamp.txt") == {"bfs.py": "fail longer-path", "dfs.py": "pass"}
    assert results()["bfs.py", "two.txt"] == ("pass", "", "", "3", "3")


@pytest.mark.parametrize(
    ("script", "options"),
    [
        (reading("sys.stdin.read()"), []),
        (reading("open('data/迷宫.txt').read()"), ["--maze-as", "data/迷宫.txt"]),
        (
            BFS + "def main(name): return solve(open(name).readlines(), (1, 1), (1, 5))",
            ["--call", "main(file)"],
        ),
    ],
)
def test_a_maze_arrives_on_standard_input_or_as_a_file_however_it_was_saved(script, options):
    write("c", {"a.py": script})
    write("m", {"a.txt": LOOP.replace("\n", "\r\n").encode("utf-16")})
    done = grade(*options)
    assert (done.returncode, results()["a.py", "a.txt"]) == (0, ("pass", "", "", "4", "4"))


def test_digits_are_integers_and_a_picture_is_ones_and_zeros():
    rows = [[int(it == "#") for it in row] for row in LOOP.splitlines()]
    image = Image.frombytes("L", (7, 6), bytes(255 * (1 - it) for row in rows for it in row))
    image.save(png := BytesIO(), "PNG")
    write("c", {"a.py": changed(BFS, '!= "#"', "== 0")})
    write(
        "m", {"a.csv": "\n".join(",".join(map(str, row)) for row in rows), "b.png": png.getvalue()}
    )
    done = grade(*CALL, "--start", "1,1", "--goal", "1,5", "--expect", "shortest")
    assert done.returncode == 0, done.stderr


def test_walls_come_from_the_options_or_the_settings_and_a_bad_maze_fails_alone():
    odd = changed(LOOP, "# ### #\n# ### #", "# xox #\n# oxo #")
    write("c", {"a.py": changed(BFS, '!= "#"', 'not in "#xo"')})
    write("m", {"odd.txt": odd, "loop.txt": LOOP, "thin.txt": THIN})
    done = grade(*CALL)
    assert [row[:2] for row in results().values()] == [("pass", ""), *[("error", "bad-maze")] * 2]
    assert (done.returncode, done.stderr.count("- m/odd.txt")) == (1, 1)
    assert "walls between squares" in entries()["a.py/thin.txt"]["result"]["message"]

    Path("m/thin.txt").unlink()
    assert grade(*CALL, "--wall", "#", "--wall", "x", "--wall", "o").returncode == 0
    write("m", {"mazerender.toml": 'search = "sweep"\n[mazes."odd.txt"]\nwall = ["#", "x", "o"]'})
    assert grade(*CALL).returncode == 0


def test_a_verdict_stands_when_its_animation_cannot_be_drawn():
    write("c", {"a.py": BFS})
    write("m", {"a.txt": LOOP})
    done = grade(*CALL, "--to", "move:9999")
    assert (done.returncode, verdicts("a.txt")) == (1, {"a.py": "pass"})


def test_a_printed_answer_is_judged_where_it_can_mean_nothing_else():
    def printing(text):
        program = reading("sys.stdin.read()").replace("print(solve(", "path = (solve(")
        return program.replace(' or "no path"', "") + f"print({text})"

    cases = {
        "length": (printing("len(path) - 1 if path else -1"), "pass", "pass"),
        "yes-or-no": (printing("'YES' if path else 'NO'"), "pass", "pass"),
        "sentence": (printing("'Found it' if path else 'No path.'"), "pass", "pass"),
        "a-count-too": (printing("f'99\\n{len(path or [])}'"), "pass", "pass"),
        "of-dead-ends": (printing("'no way out\\n' * 2"), "pass", "pass"),
        "tests-itself": (printing("len(path or []), '\\nNo path'"), "pass", "pass"),
        "always-minus-one": (printing("-1"), "fail missed-path", "pass"),
        "always-none": (printing("None"), "fail missed-path", "pass"),
        "always-no-path": (printing("grid, '\\nNo path found!'"), "fail missed-path", "pass"),
        "always-true": (printing("True"), "pass", "fail wrong-path"),
        "miscounts": (printing("7"), "fail wrong-path", "fail wrong-path"),
    }
    write("c", {f"{name}.py": script for name, (script, *_) in cases.items()})
    write("m", {"loop.txt": LOOP, "blocked.txt": BLOCKED})
    grade("--expect", "shortest", "--format", "png")
    found = verdicts("loop.txt"), verdicts("blocked.txt")
    for name, (_, *expected) in cases.items():
        assert [it[f"{name}.py"] for it in found] == expected, name
    assert grade("--expect", "shortest", "--format", "png", "--search-only").returncode == 0


def test_function_settles_a_tie_and_leaves_other_scripts_their_own_search():
    checks = changed(DFS, "def solve", "def can_reach")
    both = changed(
        BFS, "    queue, ", "    can_reach([*map(list, grid)], start, goal)\n    queue, "
    )
    write("c", {"both.py": checks + both, "dfs.py": DFS})
    write("m", {"a.txt": LOOP})
    grade(*CALL)
    assert verdicts("a.txt") == {"both.py": "error no-search", "dfs.py": "pass"}
    grade(*CALL, "--function", "solve")
    assert verdicts("a.txt") == {"both.py": "pass", "dfs.py": "pass"}


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("input()", "It reads more input than it was given."),
        (
            "open('C:/Users/bo/a.txt')",
            "It cannot find the file a.txt, which it names by a full path.",
        ),
        ("from . import maze", "It raises ImportError"),
    ],
)
def test_a_script_that_cannot_start_here_is_not_judged_and_says_why(line, message):
    write("c", {"a.py": f"{line}\n{BFS}"})
    write("m", {"a.txt": LOOP})
    grade(*CALL)
    said = entries()["a.py/a.txt"]["result"]["message"]
    assert (verdicts("a.txt"), said[: len(message)]) == ({"a.py": "error no-search"}, message)
    assert "< FILE" not in said
