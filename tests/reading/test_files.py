"""Files to bytes."""

import os
from pathlib import Path

import pytest

from mazerender.errors import InputError
from mazerender.reading import read_file
from tests.reading.reader import refusal


def test_a_file_is_read_up_to_the_limit_and_refused_past_it(tmp_path):
    path = tmp_path / "maze.txt"
    path.write_bytes(b"12345")
    assert read_file(path, 5) == b"12345"
    with pytest.raises(InputError, match="limit of 4 bytes"):
        read_file(path, 4)


def test_a_pipe_is_read_no_further_than_one_byte_past_the_limit():
    outlet, inlet = os.pipe()
    os.write(inlet, b"0123456789")
    with pytest.raises(InputError, match="limit"):
        read_file(Path(f"/dev/fd/{outlet}"), 4)
    os.close(inlet)
    assert os.read(outlet, 99) == b"56789"
    os.close(outlet)


@pytest.mark.parametrize(
    ("name", "cause"),
    [("none.txt", "no such file"), (".", "folder"), ("x" * 999, "cannot be read")],
)
def test_what_cannot_be_read_is_named_with_the_cause(tmp_path, name, cause):
    with pytest.raises(InputError, match=cause) as caught:
        read_file(tmp_path / name, 99)
    assert caught.value.file == str(tmp_path / name)


@pytest.mark.parametrize("text", ["++++++S+  +++++", "######S E######"])
def test_a_maze_that_lost_its_line_breaks_is_refused(text):
    assert "line breaks" in refusal(text).message
