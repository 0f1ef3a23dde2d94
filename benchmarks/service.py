"""The service on loopback."""

import subprocess
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from statistics import median

from benchmarks.measure import FLOOR, MAZE, MAZERENDER, Result, run

REQUESTS, CLIENTS, WARM_UP = 2000, 16, 200


def service(folder: Path) -> Iterator[Result]:
    run([MAZERENDER, "render", MAZE, "-o", folder / "a.gif"])
    maze, expected = MAZE.read_bytes(), (folder / "a.gif").read_bytes()
    with subprocess.Popen([MAZERENDER, "serve", "--port", "0"], stderr=subprocess.PIPE) as server:
        assert server.stderr
        port = int(server.stderr.readline().rsplit(b":")[-1])

        def is_answered_right(n: int) -> bool:
            is_bad = n % 10 == 9
            with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
                connection.request("POST", "/render.gif", maze.replace(b"0", b"S", is_bad))
                response = connection.getresponse()
                body = response.read()
            return response.status == 422 and b"start" in body if is_bad else body == expected

        def timed() -> float:
            began = time.perf_counter()
            assert is_answered_right(0)
            return time.perf_counter() - began

        try:
            with ThreadPoolExecutor(CLIENTS) as clients:
                right = sum(clients.map(is_answered_right, range(WARM_UP)))
                early = _megabytes(server.pid)
                right += sum(clients.map(is_answered_right, range(WARM_UP, REQUESTS)))
            growth = _megabytes(server.pid) / early
            ratio = median(timed() / run(FLOOR).seconds for _ in range(15))
        finally:
            server.terminate()
    yield Result("Warm GIF request", "time, in floors", ratio, most=1)
    yield Result("2,000 requests, 16 clients", "wrong answers", REQUESTS - right, most=0)
    yield Result("2,000 requests, 16 clients", "times the memory after 200", growth, most=1.2)


def _megabytes(pid: int) -> float:
    """Resident in the server and its workers."""
    sizes = subprocess.check_output(["ps", "-o", "rss=", "--pid", str(pid), "--ppid", str(pid)])
    return sum(map(int, sizes.split())) / 1000
