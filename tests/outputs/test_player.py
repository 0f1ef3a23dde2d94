from base64 import b64decode
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from playwright.sync_api import expect

from mazerender import compare, render
from tests.support import ALL_PANELS, TINY, TUTORIAL, picture


def shown(page):
    url = page.evaluate("document.querySelector('canvas').toDataURL()")
    return picture(BytesIO(b64decode(url.split(",")[1])))


def step(page):
    return int(page.locator("#scrubber").input_value())


@pytest.fixture
def player(page):
    render(TUTORIAL, "a.html", panel="stack,code")
    page.goto(Path("a.html").resolve().as_uri())
    return page


def test_it_is_under_a_megabyte_and_a_half():
    render(TUTORIAL, "a.html", panel="stack,code", probes=True)
    assert Path("a.html").stat().st_size < 1_500_000


def test_the_keys_and_a_clicker_step_one_move_at_a_time(player):
    steps = []
    for key in (
        "ArrowRight",
        "PageDown",
        "ArrowDown",
        "PageUp",
        "ArrowLeft",
        "End",
        "ArrowRight",
        "Home",
    ):
        player.keyboard.press(key)
        steps.append(step(player))
    assert steps == [1, 2, 3, 2, 1, 317, 317, 0]
    assert [url for url in player.requests if not url.startswith(("file:", "data:"))] == []


def test_a_picture_after_stepping_back_equals_the_still_for_that_move(player):
    render(TUTORIAL, "a.png", panel="stack,code", at="move:7,move:199")
    player.locator("#scrubber").fill("200")
    player.keyboard.press("ArrowLeft")
    assert np.array_equal(shown(player), picture("a-0001.png"))
    player.locator("#moment").select_option(label="Dead end 1")
    expect(player.get_by_role("status")).to_have_text("Go south to (2, 1), a dead end")
    player.get_by_label("Step back").click()
    assert np.array_equal(shown(player), picture("a-0000.png"))


def test_the_scrubber_and_its_marks_take_the_mouse(player):
    player.locator("#scrubber").click()
    assert abs(step(player) - 158) < 4
    player.locator("#marks").get_by_label("Goal").click()
    assert step(player) == 281


def test_space_plays_and_pauses_even_when_a_button_has_the_focus(player):
    player.get_by_label("Step forward").click()
    player.locator("#speed").select_option("4")
    player.keyboard.press("Space")
    player.wait_for_function("document.getElementById('scrubber').value > 5")
    player.keyboard.press("Space")
    paused_at = step(player)
    player.wait_for_timeout(200)
    assert step(player) == paused_at
    expect(player.get_by_role("status")).to_have_attribute("aria-live", "polite")


def test_it_goes_full_screen(player):
    player.get_by_label("Full screen").click()
    player.wait_for_function("document.fullscreenElement")
    assert player.evaluate("document.fullscreenElement.tagName") == "HTML"


def test_with_reduced_motion_it_waits_and_then_plays_slowly(player):
    player.emulate_media(reduced_motion="reduce")
    player.reload()
    player.wait_for_timeout(300)
    assert (step(player), player.locator("#speed").input_value()) == (0, "0.25")


def test_a_race_works_in_a_sandboxed_iframe_and_its_title_stays_text(page):
    title = "</title><script>throw 1</script>"
    options = {"search": "recursive,bfs", "panel": ALL_PANELS, "probes": True, "title": title}
    made = compare(TINY, "a.html", "a.png", at="move:4", size="1920x1080", **options)
    Path("outer.html").write_text(
        '<iframe sandbox="allow-scripts" src="a.html" width="640" height="400">'
    )
    page.goto(Path("outer.html").resolve().as_uri())
    inner = page.frames[1]
    inner.locator("#moment").select_option(label="Move 4")
    assert np.array_equal(shown(inner), picture("a.png"))
    assert (inner.title(), inner.locator("canvas").get_attribute("aria-label")) == (
        title,
        made.description,
    )
