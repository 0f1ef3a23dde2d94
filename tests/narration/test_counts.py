from pathlib import Path

from mazerender import run, solve
from mazerender.model.replay import State
from mazerender.model.steps import Reason
from mazerender.narration.counters import DEAD_ENDS
from mazerender.narration.report import report
from mazerender.timing.beats import Beats
from mazerender.timing.events import Events
from mazerender.timing.moments import Moment
from tests.support import ROOT, TINY


def test_a_dead_end_is_counted_only_once_every_side_has_been_tried():
    events = Events(solve(TINY))
    state, counts = State(events.trace), []
    for position in events.dead_ends[0], events.turns[0] - 1, events.turns[0]:
        state.advance(int(position))
        counts.append(DEAD_ENDS.now(state, events))
    assert counts == [0, 0, 1]


def test_the_edge_of_the_maze_counts_as_a_wall_for_a_moment():
    trace, first_wall = solve("S . E\n# # #\n"), Moment("wall", 1)
    beats, state = Beats([trace], wanted=[first_wall]), State(trace)
    state.advance(beats.at(beats.beat(first_wall))[0])
    assert state.rejected.reason is Reason.OUTSIDE


def test_the_report_gives_each_finding_its_kind_line_and_message():
    script = Path(ROOT, "examples", "off_by_one.py")
    [finding] = report(run(script).trace)["findings"]
    assert finding["kind"] == "missed-path"
    assert "len(maze[0]) - 1" in script.read_text().splitlines()[finding["line"] - 1]
    assert finding["message"] == "There is a way, but the search rejects (0, 6)."
