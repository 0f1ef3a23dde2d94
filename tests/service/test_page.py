import re
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect

from mazerender.options import OPTIONS, RENDERING
from mazerender.outputs import FORMATS
from tests.support import TINY, TUTORIAL, environment, run, wait_for

PATIENTLY = {"timeout": 30_000}
TWO_STARTS = "+++++\n+S S \n+++++\n"
TWO_WALLS = "#####\n#S%E#\n# % #\n#   #\n#####\n"
ZEROS_AND_ONES = "1111111\n1S000E1\n1011101\n1000001\n1111111\n"
SHELLS = {"sh": ["sh", "-c"], "pwsh": ["pwsh", "-NoProfile", "-Command"]}
# PowerShell has no backslash escape, and joins quoted pieces only after an unquoted start.
PORTABLE_WORD = r"""('[^'’]*'|[\w-]([\w./=-]|'[^'’]*'|"['’]+")*)"""


def described(page, text):
    expect(page.get_by_role("status")).to_contain_text(text, **PATIENTLY)


def refused(page, text):
    expect(page.get_by_role("alert")).to_contain_text(text, **PATIENTLY)


def box(page):
    return page.get_by_role("textbox", name="Maze", exact=True)


def option(page, label):
    """The option's first field, unfolded."""
    field = page.get_by_label(label, exact=True)
    if not field.is_visible():
        page.locator("details", has=field).locator("summary").click()
    return field


@pytest.fixture
def saved(page, downloads):
    """Does something that starts a download, and gives the file under the name that it got."""

    def save(action):
        if page.context.browser.browser_type.name == "chromium":
            with page.expect_download(**PATIENTLY) as download:
                action()
            return Path(shutil.copy(download.value.path(), download.value.suggested_filename))
        action()
        [file] = wait_for(lambda: [it for it in downloads.glob("maze.???") if it.stat().st_size])
        return Path(shutil.move(file, file.name))

    return save


@pytest.fixture
def home(server, page):
    page.goto(server.url)
    described(page, "11×19 maze")
    return page


def test_every_option_and_format_is_offered_unless_it_needs_a_file(home):
    names = {name for name in (*RENDERING, "lane") if not OPTIONS[name].needs_file}
    listed = "controls => controls.map(control => control.dataset.name)"
    assert set(home.locator(".option").evaluate_all(listed)) == names
    unfolded = home.locator("form > .options > .option").evaluate_all(listed)
    assert set(unfolded) == {name for name in names if not OPTIONS[name].rare}
    assert home.locator("#format option").all_inner_texts() == [name.upper() for name in FORMATS]


def test_a_race_s_download_equals_what_its_command_makes_from_the_saved_maze(home, server, saved):
    box(home).fill(TWO_WALLS)
    option(home, "Wall").fill("#")
    home.get_by_label("Another wall").fill("%")
    option(home, "Cost").fill(" =2")
    option(home, "To").fill("move:3")
    option(home, "Loop").select_option("off")
    option(home, "Theme").select_option("dark")
    option(home, "Title").fill("Bob's $5 race!")
    for name in "bfs", "astar", "legend":
        home.get_by_role("checkbox", name=name, exact=True).check()
    described(home, "A race of 2 searches on a 5×5 maze")
    home.wait_for_function("() => document.images[0].naturalWidth === 1280")

    download = saved(home.get_by_role("button", name="Download").click)
    maze = saved(home.get_by_role("button", name="Save maze.txt").click)
    home.get_by_role("button", name="Copy").click()
    expect(home.locator("#copy")).to_have_text(re.compile("Copied|Selected"))
    copied = home.evaluate("getSelection().toString()")
    subprocess.run(copied, shell=True, check=True, env=environment())
    assert maze.read_text() == TWO_WALLS
    assert Path("out/maze.gif").read_bytes() == download.read_bytes()
    assert all(url.startswith((server.url, "blob:", "data:")) for url in home.requests)


@pytest.mark.parametrize("shell", SHELLS)
def test_the_command_gives_a_shell_each_word_as_it_was_typed(home, shell):
    if not shutil.which(shell):
        pytest.skip(f"{shell} is not on the PATH.")
    echo = f"{sys.executable} -c 'import sys; print(sys.argv[3:-2])'"
    for title in "a,b", "@x", "-n", "#1; (a) {b} | `c` $HOME \\ *", "it's $5!", "’tis", '"迷宫"':
        option(home, "Title").fill(title)
        command = home.locator("#command").text_content()
        assert re.fullmatch(f"{PORTABLE_WORD}( {PORTABLE_WORD})*", command)
        printed = subprocess.check_output([*SHELLS[shell], command.replace("mazerender", echo, 1)])
        assert printed.decode().strip() in (str(["--title", title]), str([f"--title={title}"]))


def test_it_says_how_the_file_was_read(home):
    home.locator("#file").set_input_files(TUTORIAL)
    described(home, "21×33")
    reading = home.locator("#reading").inner_text().removeprefix("Read as: ")
    assert f"301.txt: {reading}\n" in run("solve", TUTORIAL).stderr


def test_a_dropped_file_s_name_and_its_error_stay_text(home):
    drop = """([name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        document.ondrop({dataTransfer, preventDefault() {}});
    }"""
    home.evaluate(drop, ["<b>'$(x) $&.txt", TWO_STARTS])
    refused(home, "<b>'$(x) $&.txt:2:4: ")
    expect(home.locator("#command")).to_contain_text("""render ./'<b>'"'"'$(x) $&.txt' -o""")


def test_a_file_that_is_fixed_on_disk_can_be_chosen_again(home):
    file = Path("mine.txt")
    file.write_text(TWO_STARTS, "utf-16")
    home.locator("#file").set_input_files(file)
    refused(home, "mine.txt:2:4")
    expect(box(home)).to_have_value(TWO_STARTS)
    assert home.locator("#file").input_value() == ""
    file.write_text(TINY.read_text())
    option(home, "Title").fill("The page has its own copy")
    expect(home.locator("#stage")).to_have_attribute("aria-busy", "false", **PATIENTLY)
    refused(home, "mine.txt:2:4")
    home.locator("#file").set_input_files(file)
    described(home, "7×7")
    expect(home.locator("#problem")).to_be_hidden()


def test_a_typed_maze_outlasts_the_samples_a_reload_and_back(home):
    box(home).fill(TINY.read_text())
    home.get_by_role("checkbox", name="bfs").check()
    home.get_by_label("Sample").press("ArrowUp")
    expect(box(home)).not_to_have_value(TINY.read_text())
    box(home).press("Delete")
    home.get_by_label("Sample").select_option("Your own 1")
    described(home, "7×7")
    home.reload()
    described(home, "Breadth-first search of a 7×7")
    expect(box(home)).to_have_value(TINY.read_text())
    # Playwright loses track of a page that Firefox restores, so only scripts can ask about it.
    home.goto("data:text/html,Elsewhere")
    with suppress(Error):  # the page may be gone before it can answer
        home.evaluate("history.back()")
    state = "[document.querySelector('textarea')?.value, document.images[0]?.alt]"

    def restored():
        with suppress(Error):
            return all(found := home.evaluate(state)) and found

    text, description = wait_for(restored)
    assert text == TINY.read_text()
    assert description.startswith("Breadth-first search of a 7×7")


def test_options_for_reading_stay_in_view_and_with_their_own_maze(home):
    box(home).fill(ZEROS_AND_ONES)
    option(home, "Wall").fill("1")
    expect(home.locator("summary").first).to_contain_text("--wall 1")
    box(home).press("Control+End")
    box(home).press("Enter")
    home.get_by_label("Sample").select_option("Small")
    expect(home.locator("#command")).not_to_contain_text("--wall")
    home.get_by_label("Sample").select_option("Your own 1")
    expect(option(home, "Wall")).to_have_value("1")
    box(home).fill(TINY.read_text())
    expect(option(home, "Wall")).to_have_value("")
    option(home, "Start").fill("1,1")
    home.locator("#file").set_input_files(TUTORIAL)
    expect(option(home, "Start")).to_have_value("")


def test_a_download_shows_progress_and_keeps_the_format_that_it_began_with(home, saved):
    held = []
    home.route("**/render.mp4*", lambda route: held.append(route))
    home.get_by_label("Format").select_option("mp4")
    home.get_by_role("button", name="Download").click()
    expect(home.get_by_role("progressbar", name="Making maze.mp4")).to_be_visible()
    home.get_by_label("Format").select_option("pdf")
    file = saved(held[0].continue_)
    assert (file.name, file.read_bytes()[4:8]) == ("maze.mp4", b"ftyp")
    expect(home.get_by_role("progressbar")).to_be_hidden()


def test_with_the_service_down_it_says_so_and_recovers_by_itself(home):
    home.expected_errors += ["ERR_FAILED", "Cross-Origin"]
    home.route("**/render.*", lambda route: route.abort())
    box(home).fill(TINY.read_text())
    refused(home, "not answering")
    home.unroute("**/render.*")
    described(home, "7×7")
    expect(home.locator("#problem")).to_be_hidden()


def test_on_a_phone_an_error_stays_in_view_and_shows_its_place(home):
    home.set_viewport_size({"width": 320, "height": 568})
    box(home).fill(TWO_STARTS)
    refused(home, "maze.txt:2:4")
    for top in 0, 10_000:
        home.evaluate("top => scrollTo(0, top)", top)
        problem = home.locator("#problem").bounding_box()
        assert 0 <= problem["y"] <= 568 - problem["height"]
    assert home.locator("#line-numbers").inner_text().split() == ["1", "2", "3", "4"]
    expect(home.locator("#excerpt")).to_have_text("2 │ +S S")
    home.get_by_role("button", name="Show it").click()
    assert box(home).evaluate("box => [box.selectionStart, box.selectionEnd]") == [9, 10]


def test_an_error_unfolds_the_option_that_it_names(home):
    home.get_by_label("Duration").fill("3")
    option(home, "Speed").fill("5")
    home.locator("details[open] summary").click()
    refused(home, "--duration and --speed")
    expect(home.get_by_label("Speed")).to_be_visible()


def test_nothing_is_clipped_at_320_px(home):
    home.set_viewport_size({"width": 320, "height": 568})
    home.locator("details").evaluate_all("groups => groups.forEach(group => group.open = true)")
    clipped = """controls => controls.filter(it => it.getBoundingClientRect().right > 312
        || (it.matches("button") && it.scrollWidth > it.clientWidth)).map(it => it.id)"""
    assert home.locator("button, select, input, textarea").evaluate_all(clipped) == []
    assert home.evaluate("document.documentElement.scrollWidth") <= 320
