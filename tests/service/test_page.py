import subprocess
from pathlib import Path

from playwright.sync_api import expect

from tests.support import TINY, environment

PATIENTLY = {"timeout": 30_000}


def test_a_pasted_maze_is_shown_and_its_download_matches_the_copied_command(server, page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(server.url)
    expect(page.get_by_role("status")).to_contain_text("11×19 maze", **PATIENTLY)
    page.get_by_label("Maze").fill(TINY.read_text())
    page.get_by_label("Search").select_option("astar")
    page.get_by_label("Theme").select_option("dark")
    page.get_by_label("stack").check()
    expect(page.get_by_role("status")).to_contain_text("A* search of a 7×7", **PATIENTLY)
    page.wait_for_function("() => document.images[0].naturalWidth === 1280")

    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    page.get_by_role("button", name="Copy").click()
    expect(page.locator("#copy")).to_have_text("Copied")
    Path("maze.txt").write_text(TINY.read_text())
    copied = page.evaluate("navigator.clipboard.readText()")
    subprocess.run(copied, shell=True, check=True, env=environment())
    assert Path("out/maze.gif").read_bytes() == Path(download.value.path()).read_bytes()
    assert all(url.startswith((server.url, "blob:", "data:")) for url in page.requests)


def test_a_dropped_file_s_name_and_its_error_stay_text(server, page):
    page.goto(server.url)
    drop = """([name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        document.dispatchEvent(new DragEvent("drop", {dataTransfer}));
    }"""
    page.evaluate(drop, ["<b>'$(x) $&.txt", "+++++\n+S S \n+++++\n"])
    expect(page.get_by_role("status")).to_contain_text("<b>'$(x) $&.txt:2:4: ", **PATIENTLY)
    expect(page.locator("#command")).to_contain_text("render '<b>'\\''$(x) $&.txt' -o")
