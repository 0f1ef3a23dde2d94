"""Say why a script that ran showed no search."""

import re
from collections.abc import Iterable
from pathlib import PureWindowsPath

from mazerender.errors import InputError, suggest
from mazerender.programs.interpreting.leaps import first_leap
from mazerender.programs.interpreting.log import EventSpan, Log
from mazerender.programs.source import Script
from mazerender.programs.watching.events import BIND, DONE, LOOP, TABLE, TEST, TURN, Site

_PYTHON_2_NAMES = "'raw_input'", "'xrange'", "named 'Queue'", "'Tkinter'"
_IN_A_PACKAGE = "relative import with no known parent package"
_OPENING = 20
_STARTS_PROCESSES = re.compile(rb"(import|from) multiprocessing|ProcessPoolExecutor\(|os\.fork\(")
_READS_ARGUMENTS = re.compile(rb"\bargv\b|\bparse_args\(")
_NO_ARGUMENTS = "and was given none. With run, they go after --."
_DEFINES_ASYNC = re.compile(rb"^\s*async def ", re.MULTILINE)


class EarlyCrash(InputError):
    """The script raises by its own fault, before it has shown a search."""


def explain(log: Log, script: Script, refusal: str) -> InputError:
    """`refusal` says why what it did before an exception cannot be drawn."""
    if log.ending.how in ("finished", "exited"):
        return _of_whole_run(log, script)
    return _of_early_end(log, script, refusal)


def _lacks_arguments(script: Script, sources: Iterable[bytes]) -> bool:
    return not script.arguments and any(map(_READS_ARGUMENTS.search, sources))


def _of_early_end(log: Log, script: Script, refusal: str) -> InputError:
    ending = log.ending
    files = {site.file for site in log.sites}
    file, line = next((it for it in reversed(ending.frames) if it[0] in files), (None, None))
    source = log.source_line(file, line) if file and line else b""
    is_unknown_name = ending.error in ("NameError", "ModuleNotFoundError")
    if ending.how == "window" and ending.error == "curses":
        message = "It needs more of curses than drawing, such as a key, and has no terminal here."
    elif ending.how == "window":
        message = f"It uses {ending.error}, which needs a window. Only turtle can run without one."
    elif ending.error == "EOFError":
        message = f"It reads more input than it was given. {script.advice_on_input}".strip()
    elif ending.error == "BrokenPipeError":
        message = "It is cut off, as whatever was reading its prints has stopped."
    elif ending.error == "IndexError" and _lacks_arguments(script, [source]):
        message = f"It reads an argument, {_NO_ARGUMENTS}"
    elif is_unknown_name and any(name in ending.text for name in _PYTHON_2_NAMES):
        message = f"This is Python 2, and only Python 3 can be run: {ending.text}."
    elif ending.error == "FileNotFoundError":
        name = ending.text.rpartition(": ")[2].strip("'")
        message = f"It cannot find the file {name}. A script runs in its own folder."
        if PureWindowsPath(name).root:
            message = f"It cannot find the file {name}, which it names by a full path."
    elif ending.how == "raised":
        where = "--call" if not line and script.call else "It"
        message = f"{where} raises {ending.error} before any search is seen: {ending.text}."
        if refusal:
            message = f"{where} raises {ending.error}: {ending.text}. Nothing is drawn. {refusal}"
        if line and ending.error != "ModuleNotFoundError" and _IN_A_PACKAGE not in ending.text:
            return EarlyCrash(message, file, line)
    elif ending.how == "copies":
        message = "Its grid of objects is too large to watch. Give it a smaller maze."
    elif ending.how == "died":
        message = "It crashes the interpreter, or ends it, before any search is seen."
    else:
        message = "It is still running at the limit, and no search has been seen."
    return InputError(message, file, line)


def _of_whole_run(log: Log, script: Script) -> InputError:
    function, sources = script.function, log.sources.values()
    functions = sorted({site.function for site in log.sites} - {"<module>"})
    within = f" in {function}" if function else ""
    if function and function not in functions:
        remedy = suggest(function, functions) if functions else ""
        message = f"There is no function named {function}. {remedy}".strip()
    elif any(map(_STARTS_PROCESSES.search, sources)):
        message = "No search of a maze is seen in its own process, and no other is watched."
    elif any(map(_DEFINES_ASYNC.search, sources)):
        message = "No search of a maze is seen, and an `async def` is not watched."
    elif log.ending.how == "exited" and not log.spans and _lacks_arguments(script, sources):
        message = f"It exits before any search is seen. It takes arguments, {_NO_ARGUMENTS}"
    elif functions and not log.has_run_anything and not script.call:
        message = (
            f"It only defines functions. Start one with --call, as in --call '{functions[-1]}(…)'."
        )
    elif site := _early_return(log, function):
        message = f"No search of a maze is seen: {site.function} returns before it calls itself."
        return InputError(message, site.file, site.line)
    elif site := _idle_loop(log, function):
        message = f"No search of a maze is seen: the loop on line {site.line} never takes a turn."
        return InputError(message, site.file, site.line)
    elif leaping := _leaping(log, function):
        return leaping
    elif site := _end_of_only_turn(log, function):
        message = "No search of a maze is seen: its loop takes one turn, and ends after this test."
        return InputError(message, site.file, site.line)
    else:
        message = f"No search of a maze is seen{within}: no square moves step by step over a grid."
    return InputError(message)


def _leaping(log: Log, function: str) -> InputError | None:
    for number, spans in log.spans.items():
        site = log.sites[number]
        if function in ("", site.function) and (leap := first_leap(log, spans[0])):
            message = (
                f"No search of a maze is seen: it goes from {leap.origin} to {leap.target},"
                " which is not one step along a row or column."
            )
            return InputError(message, site.file, leap.line)
    return None


def _early_return(log: Log, function: str) -> Site | None:
    """The last test that a function makes, if it could recurse and never does."""
    for site, spans in log.spans.items():
        is_named = function in ("", log.sites[site].function)
        if is_named and spans[0].is_over and not (spans[0].is_loop or site in log.recursions):
            return _last_test(log, spans[0]) or log.sites[log.events[spans[0].end - 1][1]]
    return None


def _end_of_only_turn(log: Log, function: str) -> Site | None:
    """For a loop that takes from its container once, as when the start is marked too soon."""
    for site, spans in log.spans.items():
        events = log.events[spans[0].begin : spans[0].end] if len(spans) == 1 else []
        takings = [it for it in events if it[0] == BIND and log.sites[it[1]].pops]
        if function in ("", log.sites[site].function) and spans[0].is_loop and len(takings) == 1:
            return _last_test(log, spans[0])
    return None


def _last_test(log: Log, span: EventSpan) -> Site | None:
    tests = [log.sites[it[1]] for it in log.events[span.begin : span.end] if it[0] == TEST]
    return next((it for it in tests[::-1] if it.function == log.sites[span.site].function), None)


def _idle_loop(log: Log, function: str) -> Site | None:
    """One whose test fails at once in every run, as when a queue is never given the start."""
    for site, spans in log.spans.items():
        is_named = function in ("", log.sites[site].function)
        runs = ([it[0] for it in log.opening(span, _OPENING) if it[0] != TABLE] for span in spans)
        if is_named and all(it[:3] == [LOOP, TURN, DONE] for it in runs):
            return log.sites[site]
    return None
