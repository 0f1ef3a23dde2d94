import subprocess
from pathlib import Path

import imageio_ffmpeg
import numpy as np
import pytest

from mazerender import render
from tests.support import TINY, TUTORIAL, gif_frames, mp4_frames, picture


def test_it_is_h264_in_yuv420p_and_bt709_with_the_index_first():
    render(TINY, "a.mp4", size="1920x1080", duration=0.3)
    about = subprocess.run([imageio_ffmpeg.get_ffmpeg_exe(), "-i", "a.mp4"], capture_output=True)
    assert b"h264 (High)" in about.stderr
    assert b"yuv420p(tv, bt709, progressive), 1920x1080" in about.stderr
    data = Path("a.mp4").read_bytes()
    assert data.index(b"moov") < data.index(b"mdat")


def test_every_move_has_its_frame_and_matches_the_gif():
    render(TINY, "a.mp4", "a.gif", speed=25, hold=0, cell=30)
    for video, exact in zip(mp4_frames("a.mp4")[19:], gif_frames("a.gif"), strict=True):
        assert np.abs((video.astype(int) - exact) @ (0.21, 0.72, 0.07)).max() < 80
        assert np.abs(video.astype(int) - exact).mean() < 4


def test_colours_survive():
    render(TINY, "a.mp4", "a.png", preset="book", cell=60, duration=1)
    video, exact = mp4_frames("a.mp4")[-1][46::60, 46::60], picture("a.png")[46::60, 46::60]
    assert np.abs(video.astype(int) - exact).max() <= 12


@pytest.mark.parametrize("seconds", [0.5, 3.33, 11])
def test_the_duration_is_true_to_a_frame(seconds):
    render(TUTORIAL, "a.mp4", duration=seconds, cell=4)
    assert abs(len(mp4_frames("a.mp4")) - seconds * 25) <= 0.5


def test_an_odd_size_is_padded_and_not_scaled():
    render(TINY, "a.mp4", "a.png", size="301x203", cell=23, duration=1)
    video = mp4_frames("a.mp4")[-1]
    assert video.shape == (204, 302, 3)
    assert np.abs(video[:203, :301].astype(int) - picture("a.png")).mean() < 4
