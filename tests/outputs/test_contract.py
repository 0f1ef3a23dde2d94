"""The promises that every format keeps."""

import os
import resource
import signal
import subprocess
import time
from pathlib import Path

import pytest

from mazerender import OptionError, WriteError, compare, render
from mazerender.outputs import FORMATS
from tests.support import TINY, TUTORIAL, children, command, files_in, run, wait_for


def outputs(stem):
    return [word for name in FORMATS for word in ("-o", f"{stem}.{name}")]


def test_the_same_input_gives_the_same_bytes_in_any_process_at_any_time():
    options = "--panel", "stack,caption", "--duration", "1", "--title", "Coût"
    run("render", TINY, *options, *outputs("one/a"), env=os.environ | {"TZ": "Asia/Tokyo"})
    time.sleep(2)  # a zip file's clock ticks every two seconds
    run("render", "-", *options, *outputs("two/a"), input=TINY.read_text())
    assert files_in(Path("one")) == files_in(Path("two"))
    assert len(files_in(Path("one"))) == len(FORMATS)


@pytest.mark.parametrize("name", FORMATS)
def test_a_race_goes_to_any_format_under_any_name(name):
    target = Path("new", "x.zip", f'-a:b &"%d 迷.{name.upper()}')
    assert compare(TINY, target, search="bfs,recursive", duration=0.5).files == [target]
    assert [*target.parent.iterdir()] == [target]
    assert target.stat().st_size > 1000


@pytest.mark.parametrize("name", FORMATS)
def test_on_a_full_disk_the_earlier_output_stays_and_nothing_is_left(name, tmp_path):
    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

    Path(f"a.{name}").write_text("earlier")
    done = run(
        "render",
        TUTORIAL,
        "--duration",
        "1",
        "-o",
        f"a.{name}",
        "-o",
        "new/b.gif",
        preexec_fn=fill_disk,
    )
    assert done.returncode == 1
    assert f"a.{name}: This file could not be written" in done.stderr
    assert files_in(tmp_path) == {f"a.{name}": b"earlier"}


@pytest.mark.parametrize(
    ("victim", "number"),
    [
        ("encoder", signal.SIGKILL),
        ("encoder", signal.SIGTERM),
        ("self", signal.SIGINT),
        ("self", signal.SIGTERM),
        ("self", signal.SIGHUP),
    ],
)
def test_a_killed_encoder_or_ctrl_c_leaves_nothing_half_done(victim, number, tmp_path):
    Path("a.mp4").write_text("earlier")
    words = command("render", TUTORIAL, "--duration", "900", "-o", "a.gif", "-o", "a.mp4")
    with subprocess.Popen(words, stderr=subprocess.PIPE, text=True) as process:
        wait_for(lambda: [*tmp_path.glob(".*/*.mp4")])
        os.kill(children(process.pid)[0] if victim == "encoder" else process.pid, number)
        assert "Traceback" not in process.stderr.read()
    assert process.returncode != 0
    assert files_in(tmp_path) == {"a.mp4": b"earlier"}


def test_an_input_is_never_overwritten_by_any_name():
    Path("maze.png").write_bytes(TINY.read_bytes())
    Path("link.png").symlink_to("maze.png")
    Path("still-0001.png").hardlink_to("maze.png")
    for target, at in ("./maze.png", "end"), ("link.png", "end"), ("still.png", "start,end"):
        with pytest.raises(OptionError, match="never overwritten"):
            render("maze.png", target, at=at)
    assert Path("maze.png").read_bytes() == TINY.read_bytes()


@pytest.mark.parametrize("target", ["folder.gif", "file/a.gif"])
def test_a_target_that_cannot_be_a_file_is_a_write_error(target):
    Path("folder.gif").mkdir()
    Path("file").touch()
    with pytest.raises(WriteError, match=target):
        render(TINY, target)
