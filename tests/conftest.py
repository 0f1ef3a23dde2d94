import os
import shutil
import signal
import subprocess
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.support import command, environment


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GITHUB_ACTIONS", raising=False)


@pytest.fixture(scope="session", autouse=True)
def children_can_be_interrupted():
    """Children inherit ignored signals, which is how a background job is started."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGHUP, signal.SIG_DFL)


@pytest.fixture(scope="module")
def browser():
    names = "chromium", "chromium-browser", "google-chrome"
    program = next(filter(None, map(shutil.which, names)), None)
    if not program:
        outcome = pytest.fail if os.environ.get("MAZERENDER_NEEDS_BROWSER") else pytest.skip
        outcome("The browser tests need Chromium on the PATH.")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def page(browser):
    """A page that notes its requests, and fails the test on any script error."""
    context = browser.new_context(viewport={"width": 1280, "height": 800})
    page, errors = context.new_page(), []
    page.requests = []
    page.on("request", lambda request: page.requests.append(request.url))
    page.on("pageerror", errors.append)
    page.on("console", lambda it: it.type == "error" and "422" not in it.text and errors.append(it))
    yield page
    context.close()
    assert errors == []


class Server(NamedTuple):
    url: str
    pid: int
    scratch: Path


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    scratch = tmp_path_factory.mktemp("server")
    how = {"stderr": subprocess.PIPE, "text": True, "env": environment(TMPDIR=str(scratch))}
    with subprocess.Popen(command("serve", "--port", "0"), **how) as process:
        yield Server(process.stderr.readline().split()[-1], process.pid, scratch)
        process.terminate()
        assert "Traceback" not in process.stderr.read()
