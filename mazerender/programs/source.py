"""Read a Python file as Python does, and say plainly why one cannot run."""

import ast
import re
import warnings
from collections.abc import Mapping, Sequence
from importlib.util import decode_source
from pathlib import Path
from typing import Any, NamedTuple

from mazerender.errors import InputError, OptionError
from mazerender.reading import read_file

_MOST_BYTES = 2**20
_PYTHON_2 = re.compile(r"Missing parentheses in call to|multiple exception types must be")
_PYTHON_2_LINE = re.compile(r"\bprint\s+[^\s(=]|<>")


class Script(NamedTuple):
    """A file, and how to start it."""

    file: Path
    arguments: Sequence[str] = ()
    call: str = ""
    """An expression that starts the search, for a file that only defines functions."""
    names: Mapping[str, Any] | None = None
    """More names for that expression. Their values are numbers, strings, lists and tuples."""
    function: str = ""
    """The search to draw, if there are several."""
    is_one_of_many: bool = False
    """Whether `function` was named for a whole class, so that this script's may be another."""
    advice_on_input: str = ""
    """How the user can give it the input that it lacks."""


def parse_call(call: str, example: str) -> ast.expr | None:
    """The value of `--call`, if one is given. A refusal shows the example."""
    try:
        return ast.parse(call, mode="eval").body if call else None
    except (SyntaxError, ValueError):
        raise OptionError(f"--call takes a Python expression, such as '{example}'.") from None


def read_source(file: Path) -> str:
    data = read_file(file, _MOST_BYTES)
    try:
        text = decode_source(data)
    except (SyntaxError, UnicodeError, LookupError):
        raise InputError(
            "Python cannot decode this file. Save it as UTF-8, or name its encoding on the first "
            "line, as in: # coding: gbk",
            str(file),
        ) from None
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(text, file, "exec", dont_inherit=True)
    except SyntaxError as error:
        is_old = _PYTHON_2.search(error.msg) or _PYTHON_2_LINE.search(error.text or "")
        cause = (
            "This is Python 2, and only Python 3 can be run"
            if is_old
            else "This is not valid Python"
        )
        sentence = error.msg if error.msg.endswith((".", "?")) else f"{error.msg}."
        raise InputError(f"{cause}: {sentence}", str(file), error.lineno, error.offset) from None
    except (ValueError, RecursionError, MemoryError):
        raise InputError("This is not a Python file.", str(file)) from None
    return text


def code_around(lines: set[int], text: str) -> dict[int, str]:
    """The source of each outermost function, method or other statement that holds a line."""
    with warnings.catch_warnings(action="ignore"):
        statements = ast.parse(text).body
    parts = [
        part
        for node in statements
        for part in (node.body if isinstance(node, ast.ClassDef) else [node])
    ]
    numbered = dict(enumerate(text.split("\n"), 1))
    spans = map(_lines_of, parts)
    return {line: numbered[line] for span in spans if not lines.isdisjoint(span) for line in span}


def _lines_of(statement: ast.stmt) -> range:
    first = min(it.lineno for it in [statement, *getattr(statement, "decorator_list", [])])
    return range(first, (statement.end_lineno or statement.lineno) + 1)
