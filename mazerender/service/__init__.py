"""The rendering service. It needs the `serve` extra."""

from socket import socket

import uvicorn

from mazerender.service.app import create_app
from mazerender.service.limits import CONNECTIONS


def run(listener: socket) -> None:
    config = uvicorn.Config(
        create_app(),
        log_level="warning",
        limit_concurrency=CONNECTIONS,
        timeout_graceful_shutdown=3,
    )
    uvicorn.Server(config).run([listener])
