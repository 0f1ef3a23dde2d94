import pytest

from mazerender import OptionError, Side, Square
from mazerender.api import RenderOptions
from mazerender.options import Options
from mazerender.options.table import OPTIONS


def test_the_table_the_options_and_the_api_have_the_same_names():
    names = {name.replace("from", "from_") for name in OPTIONS}
    assert names == set(Options._fields) - {"given"} == RenderOptions.__optional_keys__


def test_typed_values_mean_the_same_as_their_text():
    typed = {"goal": [(1, 2), "G"], "start": (0, 1), "size": (64, 48), "cost": {"w": 5}, "wall": 1}
    text = {"goal": ["(1, 2)", "G"], "start": "0，1", "size": "64×48", "cost": "w=5", "wall": "1"}
    assert Options.parse(typed)[1:] == Options.parse(text)[1:]
    assert Options.parse({"goal": (1, 2)}).goal == (Square(1, 2),)


def test_a_preset_only_supplies_defaults():
    book = Options.parse({"preset": "book", "order": "wens", "probes": False})
    assert (book.theme, book.order[0], book.probes) == ("book", Side.W, False)
    assert Options.parse({"preset": "tutorial"}).cell == 20
    assert Options.parse({"preset": "tutorial", "size": "100x100"}).cell is None


def test_an_option_sets_aside_a_default_for_its_rival():
    options = Options.parse({"speed": 2}).over({"duration": 9, "seed": 3})
    assert (options.speed, options.duration, options.seed) == (2, None, 3)


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"thme": "dark"}, "Did you mean theme"),
        ({"theme": "drak"}, "Did you mean dark"),
        ({"search": "a*"}, "Choose from recursive"),
        ({"order": "NSW"}, "once each"),
        ({"size": "0x5"}, "1280x720"),
        ({"speed": "nan"}, "Give a number"),
        ({"duration": -1}, "Give a number"),
        ({"cost": "w=0"}, "from 1"),
        ({"start": "-1,2"}, "counted from 0"),
        ({"at": "middle"}, "A moment is"),
        ({"title": ["a", "b"]}, "not a list"),
        ({"speed": 2, "duration": 5}, "Give one of them"),
        ({"duration": 2, "hold": 2}, "shorter than --duration"),
        ({"search": "bfs", "solver": "a.py:f"}, "use compare"),
        ({"wall": "w", "cost": "w=2"}, "also a --wall"),
    ],
)
def test_a_bad_option_names_its_remedy(values, cause):
    with pytest.raises(OptionError, match=cause):
        Options.parse(values)
