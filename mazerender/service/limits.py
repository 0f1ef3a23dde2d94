"""What one request may cost, and how many may wait."""

from mazerender.limits import Limits

REQUEST = Limits(
    file_bytes=2**20,
    squares=512 * 512,
    canvas_side=4096,
    canvas_pixels=3840 * 2160,
    frames=3000,
    seconds=120,
    stills=100,
    saved_steps=200_000,
)
UPLOAD_SECONDS = 10
WORK_SECONDS = 30
"""Waiting for a worker has this limit, and so has the work itself."""
WAITING = 32
CONNECTIONS = 256
