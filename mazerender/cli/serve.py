import socket
from importlib.util import find_spec
from typing import Annotated

import typer

from mazerender.cli.console import note
from mazerender.errors import MazerenderError


def serve(
    host: Annotated[str, typer.Option(metavar="H", help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="The port, or 0 for any free one.")
    ] = 8000,
) -> None:
    """Render over HTTP, with a page for trying mazes out."""
    if not (find_spec("fastapi") and find_spec("uvicorn")):
        raise MazerenderError("serve needs FastAPI and uvicorn. Install mazerender's serve extra.")
    from mazerender.service import run

    is_v6 = ":" in host
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if is_v6 else socket.AF_INET
        )
    except OSError as error:
        cause = (error.strerror or "").split(" (")[0].lower()
        raise MazerenderError(
            f"Cannot listen on {host}:{port}: {cause}. Try another --port or --host."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    note(f"Listening on http://{f'[{host}]' if is_v6 else host}:{listener.getsockname()[1]}")
    run(listener)
