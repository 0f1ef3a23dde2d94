import re
from base64 import b64decode
from pathlib import Path

import nbclient
import nbformat

import mazerender
from tests.support import TINY, environment, run


def test_a_file_its_text_its_rows_and_a_list_of_lists_are_the_same_maze():
    text = TINY.read_text()
    forms = TINY, str(TINY), text, text.splitlines(), [list(row) for row in text.splitlines()]
    assert len({mazerender.load(form) for form in forms}) == 1


def test_render_writes_the_same_bytes_as_the_command():
    run("render", TINY, "--search", "bfs", "--from", "50%")
    made = mazerender.render(mazerender.load(TINY), "a.gif", search="bfs", from_="50%")
    assert made.gif() == Path("a.gif").read_bytes() == Path("out/tiny.gif").read_bytes()


def test_a_rendering_shows_itself_in_a_real_notebook_and_writes_nothing(tmp_path):
    cells = [
        "import mazerender\nmazerender.render([[1,1,1,1,1], [1,'S',0,'E',1], [1,1,1,1,1]])",
        f"mazerender.render({TINY.read_text()!r}, panel='stack,code')",
    ]
    notebook = nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, cells)])
    nbclient.NotebookClient(notebook, timeout=60).execute(env=environment())
    corridor, tiny = (cell.outputs[0]["data"]["text/html"] for cell in notebook.cells)
    assert 'alt="Recursive search of a 3×5 maze: found a path of 2 moves' in corridor
    gif = b64decode(re.search(r'base64,([^"]+)', tiny)[1])
    assert gif == mazerender.render(TINY, panel="stack,code").gif()
    assert [*tmp_path.iterdir()] == []
