"""One script on one maze, as a worker process does it."""

import subprocess
from collections.abc import Sequence
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import NamedTuple

from mazerender.batch.jobs import Done, Job, draw_formats
from mazerender.errors import InputError, MazerenderError
from mazerender.grade.answers import Answer, answers_by_returning, keeping, read_answer
from mazerender.grade.assignment import Assignment
from mazerender.grade.mazes import GivenMaze
from mazerender.grade.printed import keeping_the_end, read_printed
from mazerender.grade.scratch import Scratch, place, scratch_copy
from mazerender.grade.shown import with_its_answer
from mazerender.grade.students import Submission
from mazerender.grade.verdicts import (
    Judgement,
    Verdict,
    judge,
    not_judged,
    unwatched,
)
from mazerender.limits import LIMITS
from mazerender.model.trace import Trace
from mazerender.options import Options
from mazerender.outputs.targets import Targets
from mazerender.pipeline import Rendered, draw, pace, search_script, write
from mazerender.programs import Script, Surroundings
from mazerender.programs.no_search import EarlyCrash
from mazerender.programs.source import read_source


class Run(NamedTuple):
    submission: Submission
    given: GivenMaze
    assignment: Assignment


def grade_run(job: Job[Run | None], folder: Path) -> Done:
    assert job.source, "A run that cannot start has its verdict already."
    trace, judgement = _run_and_judge(job.source, job.options)
    result = judgement.as_result(job.options.lang)
    if not trace:
        return Done(result, None, {}, {})
    try:
        animation, files, errors = draw_formats(job, partial(_render, trace), folder)
    except MazerenderError as error:  # The verdict stands without its picture.
        return Done(result | {"size": None}, error, {}, {})
    picture = {"description": animation.description, "size": list(animation.scene.size)}
    return Done(result | picture, None, files, errors)


def _run_and_judge(run: Run, options: Options) -> tuple[Trace | None, Judgement]:
    submission, given, assignment = run
    try:
        source = read_source(submission.folder / submission.main)
    except InputError as error:
        return None, not_judged("syntax", error)._replace(verdict=Verdict.FAIL)
    with scratch_copy(submission) as scratch:
        answer_file = scratch.root / "answer"
        printed = bytearray()
        prints = nullcontext(subprocess.DEVNULL) if assignment.call else keeping_the_end(printed)
        try:
            with prints as descriptor:
                trace = _watch(run, options, scratch, answer_file, descriptor)
        except InputError as error:
            return None, _no_search(error, scratch, read_answer(answer_file, given.maze))
        trace = scratch.public_trace(trace)
        none_means_no = answers_by_returning(assignment.name_called, source)
        answer = read_answer(answer_file, given.maze, trace.visited_count, none_means_no)
    if assignment.search_only:
        answer = Answer(path=answer.path)
    elif not assignment.call:
        answer = read_printed(bytes(printed))
    judgement = judge(trace, answer, given, assignment.expect)
    source_file = trace.program.file_of(Path(submission.main))
    file = source_file.as_posix() if judgement.line else None
    return with_its_answer(trace, judgement, given), judgement._replace(file=file)


def _watch(run: Run, options: Options, scratch: Scratch, answer_file: Path, prints: int) -> Trace:
    submission, given, assignment = run
    file = scratch.files / submission.main
    if assignment.maze_as or "file" in assignment.names_in_call:
        place(file.parent / given.names["file"], given.data)
    typed = b"" if assignment.call or assignment.maze_as else given.data
    call = keeping(assignment.call, answer_file) if assignment.call else ""
    script = Script(
        file, call=call, names=given.names, function=assignment.function, is_one_of_many=True
    )
    surroundings = Surroundings(file.parent, typed, scratch.environment, prints)
    return search_script(script, options, surroundings, given.maze)


def _no_search(error: InputError, scratch: Scratch, answer: Answer) -> Judgement:
    message = scratch.public(error.message)
    judgement = unwatched(InputError(message, line=error.line), answer)
    if isinstance(error, EarlyCrash):
        judgement = judgement._replace(verdict=Verdict.FAIL, finding="crash")
    file = Path(error.file or "")
    if file.is_relative_to(scratch.files):
        return judgement._replace(file=file.relative_to(scratch.files).as_posix())
    return judgement


def _render(trace: Trace, paths: Sequence[Path], options: Options) -> Rendered:
    animation = draw(pace([trace], options, LIMITS), options, LIMITS)
    return write(animation, Targets(paths, stills=bool(options.at)), options, None)
