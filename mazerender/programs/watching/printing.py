"""Which expressions a script prints, and the words that it puts before each."""

import ast
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from .syntax import called_name, is_reference

_PRINTERS = "print", "pprint", "cprint", "echo", "info"
_SHOWING_ALIKE = "str", "repr", "colored", "array"
_PLACEHOLDER = re.compile(r"%[-+#0-9.]*[a-z]|\{([0-9]*)[^{}]*\}")


class Printed(NamedTuple):
    label: str
    is_whole: bool = True
    """A loop or a subscript may leave items out."""


_Found = Iterator[tuple[ast.AST, Printed]]


def printed_values(module: ast.Module) -> dict[ast.AST, Printed]:
    found: dict[ast.AST, Printed] = {}
    for node, printed in _in_tree(module, ""):
        found.setdefault(node, printed)  # the outermost loop is nearest to the heading
    return found


def _in_tree(node: ast.AST, heading: str) -> _Found:
    """`heading` is a line such as "Path:", if one is printed just before."""
    if isinstance(node, ast.Call) and _prints(node):
        yield from _in_call(node, heading)
    elif isinstance(node, ast.For):
        yield from _in_loop(node, heading)
    inherited = heading if isinstance(node, ast.Expr | ast.For) else ""
    blocks = (getattr(node, field, None) for field in ("body", "orelse", "finalbody"))
    pairs = (pair for block in blocks if isinstance(block, list) for pair in pairwise(block))
    headings = {statement: _heading(before) for before, statement in pairs}
    for child in ast.iter_child_nodes(node):
        yield from _in_tree(child, headings.get(child, inherited))


def _heading(statement: ast.stmt) -> str:
    match statement:
        case ast.Expr(ast.Call() as call) if _prints(call):
            *_, text = "", *filter(None, _parts_of_call(call))
            return text if isinstance(text, str) and text.rstrip().endswith((":", "：")) else ""
    return ""


def _in_call(call: ast.Call, heading: str) -> _Found:
    label = heading
    for part in _parts_of_call(call):
        if isinstance(part, str):
            label = part if any(map(str.isalpha, part)) else label
            continue
        yield from _tables_in(part, label)
        if isinstance(part, ast.GeneratorExp | ast.ListComp):
            loop, *others = part.generators
            spells_each = isinstance(part.elt, ast.JoinedStr) or called_name(part.elt) == "str"
            yield loop.iter, Printed(label, is_whole=spells_each and not (loop.ifs or others))
        if not isinstance(part, ast.GeneratorExp | ast.Constant):
            yield part, Printed(label, is_whole=not _is_excerpt(part))
        label = ""


def _is_excerpt(node: ast.expr) -> bool:
    """Whether it is the first few items or the last few, as `path[:3]` and `path[-3:]` are."""
    match node:
        case ast.Subscript(slice=ast.Slice(None, ast.Constant()) | ast.Slice(ast.UnaryOp(), None)):
            return True
    return False


def _in_loop(loop: ast.For, heading: str) -> _Found:
    calls = [it for it in ast.walk(loop) if isinstance(it, ast.Call) and _prints(it)]
    if not calls:
        return
    label = heading or next((it.label for _, it in _in_call(calls[0], "")), "")
    if _only_draws(loop):
        yield from _tables_in(loop, label)
    if is_reference(loop.iter):
        yield loop.iter, Printed(label, is_whole=all(map(_prints, loop.body)))


def _prints(node: ast.AST) -> bool:
    return called_name(node.value if isinstance(node, ast.Expr) else node) in _PRINTERS


def _parts_of_call(call: ast.Call) -> Iterator[str | ast.expr]:
    match call.args:
        case [ast.Constant(str(template)), *values] if called_name(call) == "info":  # a logger's
            return _filled(template, values)
        case [text, *_] if called_name(call) == "cprint":  # the rest are colours
            return _parts(text)
    return (it for argument in call.args for it in _parts(argument))


def _only_draws(loop: ast.For) -> bool:
    statements = (it for it in ast.walk(loop) if isinstance(it, ast.stmt))
    return all(isinstance(it, ast.For | ast.If) or _prints(it) for it in statements)


def _tables_in(node: ast.AST, label: str) -> _Found:
    for part in ast.walk(node):
        match part:
            case ast.Subscript(ast.Subscript(table), _) | ast.Subscript(table, ast.Tuple()):
                if is_reference(table):
                    yield table, Printed(label, is_whole=False)


def _parts(node: ast.expr) -> Iterator[str | ast.expr]:
    """The text and the values that an argument is put together from, in order."""
    match node:
        case ast.Constant(str(text)):
            yield text
        case ast.Starred(inner) | ast.FormattedValue(inner):
            yield from _parts(inner)
        case ast.Call(args=[inner, *_]) if called_name(node) in _SHOWING_ALIKE:
            yield from _parts(inner)
        case ast.Call(ast.Attribute(ast.Constant() | ast.Name(), "join"), [inner]):
            yield from _parts(inner)
        case ast.Call(ast.Name("map"), [ast.Name("str"), inner]):
            yield from _parts(inner)
        case ast.JoinedStr(values):
            yield from (it for value in values for it in _parts(value))
        case ast.BinOp(left, ast.Add(), right):
            parts = [*_parts(left), *_parts(right)]
            yield from parts if any(isinstance(it, str) for it in parts) else [node]
        case ast.BinOp(ast.Constant(str(template)), ast.Mod(), values):
            yield from _filled(template, getattr(values, "elts", [values]))
        case ast.Call(ast.Attribute(ast.Constant(str(template)), "format"), values):
            yield from _filled(template, values)
        case _:
            yield node


def _filled(template: str, values: list[ast.expr]) -> Iterator[str | ast.expr]:
    pieces = _PLACEHOLDER.split(template)
    for n, (text, number) in enumerate(zip(pieces[::2], pieces[1::2], strict=False)):
        yield text
        index = int(number[:3]) if number else n
        yield from _parts(values[index]) if index < len(values) else ()
    yield pieces[-1]
