"""Shades, fronts, signs and findings, and the legend that names them."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from mazerender import render, run, solve
from mazerender.draw.panels.legend import Legend
from mazerender.draw.shapes import Text
from mazerender.draw.theme import THEMES
from mazerender.model.findings import Finding
from mazerender.model.maze import Square
from tests.draw.boards import EXAMPLES, squares_of, squares_with, still_of
from tests.draw.pictures import panel_of, shapes_of
from tests.outputs.test_vector import cropped, rasterised, worst_difference
from tests.support import MAZES, THIN, TINY, TUTORIAL, picture

CORRIDOR = "#" * 18 + "\n#S" + " " * 14 + "E#\n" + "#" * 18 + "\n"
GOLDEN = Path(__file__).with_name("golden")
COSTS = {"f": 3, "w": 9}


def gray(pixels):
    return np.asarray(Image.fromarray(pixels).convert("L"), int)


def words(shapes):
    return [shape.text for shape in shapes if isinstance(shape, Text)]


def legend_of_still(rendering):
    return words(panel_of(Legend, rendering).shapes(still_of(rendering).instant))


def with_finding(kind, *squares, step=5, **options):
    finding = Finding(
        kind, step, 1, {"square": "", "error": ""}, tuple(Square(*it) for it in squares)
    )
    return render(replace(solve(TINY), findings=(finding,)), cell=40, **options)


@pytest.mark.parametrize("theme", THEMES)
def test_explored_ground_deepens_with_distance_but_never_looks_like_wall(theme):
    pixels = gray(squares_of(render(CORRIDOR, search="bfs", cell=20, theme=theme)))
    floor = gray(squares_of(render(CORRIDOR, cell=20, theme=theme, at="start")))[21, 101]
    depths = abs(pixels[21, 21:-20:20] - floor)
    assert (np.diff(depths) >= 0).all() and len(set(depths)) > 5 and depths[0] > 15
    assert depths[-1] < abs(pixels[0].mean() - floor) - 15


@pytest.mark.parametrize("theme", THEMES)
def test_terrain_shows_through_explored_ground_and_its_kinds_differ_in_gray(theme):
    options = {"search": "bfs", "cost": COSTS, "cell": 20, "theme": theme}
    before, after = (squares_of(render("#S fw E#\n", at=it, **options)) for it in ("start", "end"))
    before, after = before.reshape(20, -1, 20, 3), after.reshape(20, -1, 20, 3)
    assert np.array_equal(before[4, 3:5, 5], after[4, 3:5, 5])
    assert (before[1, 3:5, 1] != after[1, 3:5, 1]).any(axis=-1).all()
    assert abs(np.diff(gray(before[5, 2:5])[:, 5])).min() > 15


def test_the_two_fronts_differ_in_shape_as_well_as_colour():
    options = {"search": "bidirectional", "cell": 40, "at": "move:8"}
    assert {col > 8 for _, col in squares_with(render(CORRIDOR, **options), "from_goal")} == {True}
    centres = gray(squares_of(render(CORRIDOR, theme="print", **options)))[59, 20::40]
    assert max(centres[2:4]) < 100 < min(centres[14:16])


def test_a_wall_and_a_crumb_have_signs_of_their_own():
    wall, seen = (render(TINY, at=it, cell=40, panel="legend") for it in ("wall:1", "seen:1"))
    assert (squares_with(wall, "abandoned"), legend_of_still(wall)[-1]) == ({(0, 3)}, "wall")
    assert (squares_with(seen, "abandoned"), legend_of_still(seen)[-1]) == (
        {(2, 3)},
        "already visited",
    )
    assert not np.array_equal(squares_of(wall)[15:25, 135:145], squares_of(seen)[95:105, 135:145])


def test_a_stills_legend_lists_only_what_is_in_it_and_an_animations_lists_all():
    start, end = (render(TINY, panel="legend", at=it) for it in ("start", "end"))
    assert legend_of_still(start) == ["start", "goal"]
    assert legend_of_still(end) == ["start", "goal", "abandoned", "path"]
    assert {"here", "on the stack"} < set(words(shapes_of(Legend, end)))


def test_the_files_of_a_still_have_its_legend():
    render(TINY, "a.svg", "start.png", panel="legend", at="start")
    render(TINY, "start.gif", panel="legend")
    assert 'aria-label="goal"' in Path("a.svg").read_text("utf-8")
    assert 'aria-label="path"' not in Path("a.svg").read_text("utf-8")
    assert not np.array_equal(picture("start.png"), picture("start.gif"))


def test_the_book_theme_keeps_a_mark_on_the_start():
    rendering = render(MAZES / "book.txt", preset="book", at="50%")
    assert (6, 16) in squares_with(rendering, "start")


def test_an_unmarked_square_goes_back_to_floor():
    first, last = (render(TINY, search="all-paths", cell=20, at=it) for it in ("start", "end"))
    assert np.array_equal(squares_of(first)[:, :60], squares_of(last)[:, :60])


def test_a_finding_is_marked_from_its_step_on_and_the_marker_stays():
    assert squares_with(with_finding("crash", (1, 2), at="start"), "mistake") == set()
    assert squares_with(with_finding("crash", (1, 2), at="finding:1"), "mistake") == {(1, 2)}
    assert squares_with(end := with_finding("crash", (1, 2)), "mistake") == {(1, 2)}
    assert squares_with(end, "marker") == {(3, 3)}


@pytest.mark.parametrize(
    ("kind", "squares", "marked"),
    [
        ("endless", [(1, 1), (1, 2), (1, 3)], {(1, 1), (1, 2), (1, 3)}),
        ("off-grid", [(5, 0), (5, 6)], {(5, 0), (5, 6)}),
        ("off-grid", [(5, 7), (5, 6)], {(5, 6)}),
        ("wrong-path", [(1, 5), (3, 3), (3, 4), (1, 5)], {(3, 4), (1, 5)}),
        ("crash", [], {(1, 3)}),
    ],
)
def test_a_finding_marks_the_squares_that_belong_to_it(kind, squares, marked):
    assert squares_with(with_finding(kind, *squares), "mistake") == marked


def test_the_jump_in_a_false_path_is_drawn_across_the_squares_that_it_skips():
    source = (EXAMPLES / "breadth_first.py").read_text()
    Path("a.py").write_text(source.replace("came_from[r, c] = here", "came_from[r, c] = start"))
    marked = squares_with(run("a.py"), "mistake")
    assert marked >= {(1, 2), (3, 5), (5, 8)}
    assert all(abs(row - col * 5 / 8) < 1 for row, col in marked)


def test_a_missed_path_shows_the_way_that_exists():
    rendering = run(EXAMPLES / "off_by_one.py", panel="legend")
    place, *way = rendering.animation.traces[0].findings[0].squares
    assert squares_with(rendering, "mistake") == {place}
    assert squares_with(rendering, "path") == set(way[1:]) - {place}
    assert legend_of_still(rendering)[-2:] == ["mistake", "the way that exists"]


@pytest.mark.parametrize(
    "step", [((2, 6), (2, 0)), ((2, 0), (2, 6)), ((0, 2), (6, 2)), ((6, 2), (0, 2))]
)
def test_an_arrow_over_any_edge_leaves_the_exclamation_mark_whole(step):
    (row, col), white = step[0], 255
    top, left = 40 * row + (24 if row == 0 else 2), 40 * col + (6 if col == 6 else 28)
    arrowed, plain = (
        squares_of(with_finding(kind, *step))[top : top + 14, left : left + 6]
        for kind in ("off-grid", "crash")
    )
    assert (plain == white).all(axis=-1).any()
    assert np.array_equal(arrowed, plain)


def test_a_marker_inside_a_wall_is_drawn_there():
    source = (EXAMPLES / "off_by_one.py").read_text("utf-8")
    Path("ghost.py").write_text(source.replace('in "#*"', 'in "*"').replace(" - 1)", ")"))
    rendering = run("ghost.py", wall="#", at="finding:1")
    assert squares_with(rendering, "marker") == squares_with(rendering, "mistake") == {(0, 3)}


@pytest.mark.parametrize(
    ("name", "maze", "options"),
    [
        (
            "terrain",
            MAZES / "terrain.txt",
            {"search": "dijkstra", "cost": COSTS, "at": "70%", "cell": 16},
        ),
        ("labels", TINY, {"search": "astar", "label": "g,h,f", "at": "move:5", "cell": 44}),
        (
            "key",
            THIN,
            {"label": "order", "grid": True, "rulers": True, "theme": "print", "cell": 60},
        ),
        ("turtle", TINY, {"preset": "book", "at": "seen:5", "cell": 30}),
    ],
)
def test_the_picture_is_as_it_was_when_last_looked_at(name, maze, options):
    """To renew one, look at the new picture and copy it over the old."""
    [file] = render(maze, f"{name}.png", **options).files
    new, old = picture(file).astype(int), picture(GOLDEN / file.name)
    assert new.shape == old.shape, file.resolve()
    assert (abs(new - old).max(axis=-1) > 64).mean() < 0.001, file.resolve()
    assert abs(new - old).mean() < 0.5, file.resolve()


@pytest.mark.parametrize(
    ("maze", "options"),
    [
        (MAZES / "terrain.txt", {"search": "astar", "cost": COSTS, "label": "g,h,f", "at": "60%"}),
        (TUTORIAL, {"view": "follow", "rulers": True, "grid": True, "at": "fork:20"}),
        (MAZES / "race.txt", {"search": "bidirectional", "panel": "legend", "at": "50%"}),
        (TINY, {"preset": "book", "at": "seen:2", "panel": "legend"}),
    ],
)
def test_the_svg_has_all_that_the_png_has(maze, options):
    made = render(maze, "a.png", "a.svg", **options)
    fine = np.asarray(Image.fromarray(rasterised("a.svg", 2)).reduce(2))
    assert worst_difference(fine, cropped("a.png", made)) < 64
