"""Finds the author's line for a mistake that is noticed only after that line has run."""

import ast
import linecache
import sys
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from types import ModuleType

from mgc.diagnostics import Span


def is_library(module_name: str | None) -> bool:
    return (module_name or "").partition(".")[0] == "mgc"


def project_modules(kind: type) -> list[ModuleType]:
    """The imported modules that lie in the same project as a class."""
    root = _root(sys.modules[kind.__module__])
    files = ((module, getattr(module, "__file__", None) or "") for module in list(sys.modules.values()))
    return [
        module
        for module, file in files
        if file.endswith(".py") and file.startswith(str(root)) and _root(module) == root
    ]


def tree_of(module: ModuleType) -> ast.Module:
    return _parsed(_text(module))


def line_of(kind: type, name: str) -> Span | None:
    """Where a class or one of its bases gives a name its value, or else where the class begins."""
    owner = next((base for base in kind.__mro__ if name in vars(base) and not is_library(base.__module__)), kind)
    if (definition := _definition(owner)) is None:
        return None
    found = (node for statement in definition.body for node in _bindings(statement, name))
    return _span(sys.modules[owner.__module__], next(found, definition))


def later_use_of(kind: type, name: str) -> Span | None:
    """The first line below a class that names one of its attributes."""
    if (definition := _definition(kind)) is None:
        return None
    module, end = sys.modules[kind.__module__], definition.end_lineno or 0
    uses = (node for node in ast.walk(tree_of(module)) if isinstance(node, ast.Attribute) and node.attr == name)
    first = min((node for node in uses if node.lineno > end), key=lambda node: node.lineno, default=None)
    return _span(module, first) if first else line_of(kind, name)


def is_result_dropped() -> bool:
    """Whether the author's call into the library, which is running now, is a statement of its own."""
    frame = sys._getframe()
    while frame.f_back and is_library(frame.f_globals.get("__name__")):
        frame = frame.f_back
    if (module := sys.modules.get(frame.f_globals.get("__name__", ""))) is None:
        return False
    position = list(frame.f_code.co_positions())[frame.f_lasti // 2]
    calls = (node.value for node in ast.walk(tree_of(module)) if isinstance(node, ast.Expr))
    return any((call.end_lineno, call.end_col_offset) == (position[1], position[3]) for call in calls)


def _bindings(node: ast.AST, name: str) -> Iterator[ast.stmt | ast.expr]:
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        if node.name == name:
            yield node
    elif isinstance(node, ast.Name) and node.id == name and isinstance(node.ctx, ast.Store):
        yield node
    else:
        for child in ast.iter_child_nodes(node):
            yield from _bindings(child, name)


def _definition(kind: type) -> ast.ClassDef | None:
    module, first = sys.modules.get(kind.__module__), vars(kind).get("__firstlineno__")
    classes = (node for node in ast.walk(tree_of(module)) if isinstance(node, ast.ClassDef)) if module else ()
    return next((node for node in classes if min(n.lineno for n in (node, *node.decorator_list)) == first), None)


def _span(module: ModuleType, node: ast.stmt | ast.expr) -> Span:
    name = Path(module.__file__ or "").relative_to(_root(module)).as_posix()
    line = _text(module).split("\n")[node.lineno - 1]
    end = node.end_col_offset if node.end_lineno == node.lineno else None
    start, end = (len(line.encode()[:offset].decode()) for offset in (node.col_offset, end))
    return Span(name, node.lineno, start, end, line)


def _root(module: ModuleType) -> Path:
    """The folder that a module was imported from."""
    file = Path(module.__file__ or "")
    return file.parents[min(module.__name__.count(".") + (file.stem == "__init__"), len(file.parents) - 1)]


def _text(module: ModuleType) -> str:
    return "".join(linecache.updatecache(getattr(module, "__file__", None) or ""))


@lru_cache(maxsize=16)
def _parsed(text: str) -> ast.Module:
    return ast.parse(text)
