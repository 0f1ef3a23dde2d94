import json
from pathlib import Path

import pytest

from mazerender import InputError, render, solve
from mazerender.model.marks import is_visited
from mazerender.model.replay import State
from mazerender.model.trace import Kind
from tests.support import TINY

MAZE = ["#####", "#S  #", "# #E#", "#####"]
CORRIDOR = [["visit", 1, 1], ["visit", 1, 2], ["visit", 1, 3], ["visit", 2, 3]]
THROUGH_THE_WALL = [["visit", 1, 1], ["visit", 2, 1], ["visit", 2, 2], ["visit", 2, 3]]


def saved(kind, steps, **members):
    run = {"version": 2, "maze": MAZE, "kind": kind, "steps": steps}
    Path("a.json").write_text(json.dumps(run | members))
    return "a.json"


def test_a_file_of_version_2_still_opens():
    made = render(Path(__file__).with_name("version-2.json"), "a.gif")
    assert [(it.search, it.kind.value, it.route, it.cost) for it in made.traces] == [
        ("All-paths", "recursion", "SEE", 3),
        ("Iterative deepening", "recursion", "SEE", 3),
        ("Bidirectional", "frontier", "EES", 6),
        ("Hasty", "frontier", "SEE", 3),
    ]
    every, deepening, both_ends, hasty = made.traces
    assert (every.paths, both_ends.has_two_fronts) == (4, True)
    assert deepening.values["limit"].numbers.tolist() == [0, 1, 2, 3]
    assert hasty.values["h"].numbers[0] == 7.5


@pytest.mark.parametrize("kind", ["walk", "frontier"])
def test_the_kind_is_as_declared_whatever_the_steps_look_like(kind):
    trace = solve(saved(kind, CORRIDOR))
    assert (trace.kind, trace.route) == (Kind(kind), "EES")


def test_a_call_that_fails_at_once_is_one_step_however_it_is_written():
    start, end = [["call", 1, 1], ["visit", 1, 1]], [["return", 1, 1, False]]
    long = [["call", 0, 1], ["reject", 0, 1, "wall"], ["return", 0, 1, False]]
    trace = solve(saved("recursion", start + long + end))
    assert trace.steps == solve(saved("recursion", [*start, ["probe", 0, 1, "wall"], *end])).steps
    assert (len(trace.steps), trace.calls, trace.max_depth) == (4, 2, 2)


@pytest.mark.parametrize("unmarks_first", [False, True])
def test_an_unmarked_square_goes_back_to_floor_before_its_return_or_after(unmarks_first):
    leaving = [["return", 2, 1, False], ["unmark", 2, 1]]
    steps = [["call", 1, 1], ["visit", 1, 1], ["call", 2, 1], ["visit", 2, 1]]
    steps += [*(leaving[::-1] if unmarks_first else leaving), ["return", 1, 1, False]]
    made = render(saved("recursion", steps), to="move:2")
    [state] = next(made.animation.play([made.animation.schedule.last])).instant.states
    assert state.marks[state.maze.index((2, 1))] == 0
    assert is_visited(state.marks[state.maze.index((1, 1))])


def test_a_new_round_forgets_every_mark():
    trace = solve(TINY, search="iddfs")
    state = State(trace)
    state.advance(int(trace.values["limit"].steps[3]))
    assert state.marks.all.any()
    state.advance(state.position + 1)
    assert not state.marks.all.any()


def test_a_jump_leaves_no_trail_but_cannot_make_a_path():
    steps = [["visit", 1, 1], ["jump", 1, 3], ["visit", 2, 3]]
    assert not solve(saved("walk", steps)).solved
    with pytest.raises(InputError, match="path claimed jumps"):
        solve(saved("walk", steps, path=[[1, 1], [1, 3], [2, 3]]))


def test_a_finding_never_cuts_a_trace_and_is_saved_with_it():
    finding = {"kind": "through-wall", "step": 2, "line": 7, "facts": {"square": "(2, 2)"}}
    made = render(saved("walk", THROUGH_THE_WALL, findings=[finding]), "b.json")
    assert (made.trace.visited, made.trace.visited_count) == ([(1, 1), (2, 1), (2, 3)], 4)
    assert "line 7 (The search steps through the wall at (2, 2))" in made.description
    assert solve("b.json").findings == made.trace.findings


@pytest.mark.parametrize(
    ("kind", "steps", "members", "cause"),
    [
        (None, CORRIDOR, {}, "no kind"),
        ("walk", THROUGH_THE_WALL, {}, "Step 3: The search goes through a wall"),
        ("walk", [["call", 1, 1]], {}, "has no call steps"),
        ("frontier", [["push", 1, 1, {"g": "x"}]], {}, '"g" must be a number'),
        ("walk", CORRIDOR, {"findings": [{"kind": "crash"}]}, "needs the fact 'error'"),
        ("walk", CORRIDOR, {"findings": [{"kind": "crush"}]}, "Did you mean crash"),
        ("walk", CORRIDOR, {"findings": [{"kind": "crash", "step": 9}]}, "number of a step"),
        (
            "recursion",
            [["call", 1, 1], ["visit", 1, 1], ["probe", 0, 1, "wall"], ["probe", 1, 2, "wall"]],
            {},
            r"Step 4: \(1, 2\) is not a wall",
        ),
    ],
)
def test_a_bad_trace_is_refused_with_its_cause(kind, steps, members, cause):
    with pytest.raises(InputError, match=cause):
        solve(saved(kind, steps, **members))


def test_a_square_on_the_floor_cannot_be_called_outside():
    with pytest.raises(InputError, match=r"\(1, 2\) is not outside the maze"):
        solve(saved("walk", [["visit", 1, 1], ["reject", 1, 2, "outside"]]))


def test_a_saved_trace_keeps_its_order_of_sides_and_both_lines_of_a_probe():
    before = render(TINY, "a.json", order="EWSN").trace
    after = solve("a.json")
    assert "".join(side.name for side in after.order) == "EWSN"
    assert after.program.lines.tolist() == before.program.lines.tolist()
    assert after.program.call_lines.tolist() == before.program.call_lines.tolist()
