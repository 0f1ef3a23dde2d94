"""Other people's code. A child process watches it, and the host interprets what was seen."""

from mazerender.programs.interpreting.told import Told
from mazerender.programs.launch import Surroundings
from mazerender.programs.scripts import run_script
from mazerender.programs.solvers import run_solver
from mazerender.programs.source import Script

__all__ = ["Script", "Surroundings", "Told", "run_script", "run_solver"]
