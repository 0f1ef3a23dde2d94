"""The time limit counts computing, and no wait for standard input however it is read."""

import os
import pty
import subprocess
import sys
import termios
import time
from pathlib import Path

import pytest

from mazerender import InputError, OptionError
from mazerender.programs import scripts
from tests.programs.watching import PLAIN, watched
from tests.support import run

HOST = """\
import mazerender.programs
mazerender.programs.scripts.SECONDS = 1
trace = mazerender.run("a.py").trace
print(trace.solved, *(it.kind for it in trace.findings))
"""
READS = "input()", "sys.stdin.readline()", "open(0).readline()", "os.read(0, 9)"


def typed_slowly(source, is_terminal):
    Path("a.py").write_text(f"import os, sys\nprint('ready')\n{source}")
    if is_terminal:
        keyboard, stdin = screen, stderr = pty.openpty()
    else:
        (stdin, keyboard), (screen, stderr) = os.pipe(), os.pipe()
    streams = {"stdin": stdin, "stdout": subprocess.PIPE, "stderr": stderr}
    with subprocess.Popen([sys.executable, "-c", HOST], text=True, **streams) as process:
        assert os.read(screen, 5) == b"ready"
        time.sleep(1.3)
        os.write(keyboard, b"\n")
        printed = process.communicate()[0]
    if is_terminal:
        assert termios.tcgetattr(stdin)[3] & termios.ECHO
    for descriptor in {keyboard, stdin, screen, stderr}:
        os.close(descriptor)
    return printed.strip()


@pytest.mark.parametrize("read", READS)
def test_waiting_at_a_terminal_is_not_timed(read):
    assert typed_slowly(f"{read}\n{PLAIN}", is_terminal=True) == "True"


def test_waiting_on_a_pipe_is_not_timed():
    assert typed_slowly(f"input()\n{PLAIN}", is_terminal=False) == "True"


def test_the_clock_runs_again_after_the_wait_and_the_terminal_is_left_as_it_was():
    source = f"input()\n{PLAIN}import queue, tty\ntty.setraw(0)\nqueue.Queue().get()"
    assert typed_slowly(source, is_terminal=True) == "False endless"


def test_computing_is_timed(monkeypatch):
    monkeypatch.setattr(scripts, "SECONDS", 1)
    assert watched(PLAIN + "sum(range(10**12))").findings[0].kind == "endless"


def test_missing_input_is_asked_for_in_the_caller_s_own_terms():
    with pytest.raises(InputError, match="Give it as input="):
        watched("input()", input="")
    assert "Type it, or add < FILE." in run("run", "a.py", input="").stderr
    with pytest.raises(OptionError, match="one text"):
        watched("input()", input=["1", "2"])
