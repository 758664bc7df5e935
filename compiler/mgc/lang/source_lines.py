"""Finds the author's line for a mistake that is noticed only after that line has run."""

import ast
import linecache
import re
import sys
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from types import ModuleType
from typing import NamedTuple
from weakref import WeakKeyDictionary

from mgc.base.diagnostics import Span

_MODULES_KEPT = 128
_PROJECTS: WeakKeyDictionary[ModuleType, tuple[object, list[str]]] = WeakKeyDictionary()
"""The names in a module's project, and how far importing had come. A build asks often, and pytest imports thousands."""


def is_builtin(module_name: str | None) -> bool:
    return (module_name or "").partition(".")[0] == "mgc"


def is_library(module_name: str | None) -> bool:
    return is_builtin(module_name) or hasattr(sys.modules.get(module_name or ""), "__library__")


def project_modules(home: str) -> list[ModuleType]:
    """The imported modules that lie in the same project as the module of that name."""
    module, imported = sys.modules[home], (len(sys.modules), next(reversed(sys.modules)))
    if is_builtin(home):  # It outlasts the build.
        return [sys.modules[name] for name in _imported_from(_root(module))]
    if module not in _PROJECTS or _PROJECTS[module][0] != imported:
        _PROJECTS[module] = imported, _imported_from(_root(module))
    return [sys.modules[name] for name in _PROJECTS[module][1]]


def _imported_from(root: Path) -> list[str]:
    top = str(root)
    return [
        name
        for name, module in list(sys.modules.items())
        if (file := getattr(module, "__file__", None)) and file.startswith(top) and file.endswith(".py")
        if _root(module) == root
    ]


def tree_of(module: ModuleType) -> ast.Module:
    return _parsed(_text(module))


def line_of(kind: type, name: str) -> Span | None:
    """Where a class or one of its bases gives a name its value, or else where the class begins."""
    owner = next((base for base in kind.__mro__ if name in vars(base) and not is_library(base.__module__)), kind)
    if (definition := _definition(owner)) is None:
        return None
    found = (node for statement in definition.body for node in _bindings(statement, name))
    return span_in(sys.modules[owner.__module__], next(found, definition))


def later_use_of(kind: type, name: str) -> Span | None:
    """The first line below a class that names one of its attributes."""
    if (definition := _definition(kind)) is None:
        return None
    module, end = sys.modules[kind.__module__], definition.end_lineno or 0
    uses = (node for node in ast.walk(tree_of(module)) if isinstance(node, ast.Attribute) and node.attr == name)
    first = min((node for node in uses if node.lineno > end), key=lambda node: node.lineno, default=None)
    return span_in(module, first) if first else line_of(kind, name)


def calling_statement() -> tuple[ModuleType, ast.Expr | ast.Assign | ast.AnnAssign] | None:
    """The author's statement that drops or assigns the result of the call into the library that is running now."""
    frame = sys._getframe()
    while frame.f_back and is_library(frame.f_globals.get("__name__")):
        frame = frame.f_back
    if (module := sys.modules.get(frame.f_globals.get("__name__", ""))) is None:
        return None
    _, line, _, column = list(frame.f_code.co_positions())[frame.f_lasti // 2]
    statements = (node for node in ast.walk(tree_of(module)) if isinstance(node, ast.Expr | ast.Assign | ast.AnnAssign))
    for node in statements:
        if isinstance(node.value, ast.Call) and (node.value.end_lineno, node.value.end_col_offset) == (line, column):
            return module, node
    return None


def is_named(home: str, name: str) -> bool:
    """Whether any code in the project of a module reads a name, or hands the function of that name to a decorator."""
    found = (_words_in(tree_of(module)) for module in project_modules(home))
    return any(name in words.read or name.startswith(words.prefixes) for words in found)


def is_assigned(home: str, name: str) -> bool:
    """Whether a function in the project of a module, other than an `__init__`, assigns an attribute of that name."""
    return any(name in _assigned_attributes(tree_of(module)) for module in project_modules(home))


def is_called_in_a_function(home: str, name: str) -> bool:
    nodes = (node for module in project_modules(home) if name in _text(module) for node in ast.walk(tree_of(module)))
    functions = (node for node in nodes if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda))
    calls = (node for function in functions for node in ast.walk(function) if isinstance(node, ast.Call))
    return any(isinstance(call.func, ast.Name) and call.func.id == name for call in calls)


def is_spelled(home: str, pattern: str) -> bool:
    """Whether a string in the project of a module, such as a raw command, has a match for the regular expression."""
    search = re.compile(pattern).search
    return any(any(map(search, _words_in(tree_of(module)).constants)) for module in project_modules(home))


class _Words(NamedTuple):
    read: set[str]
    prefixes: tuple[str, ...]
    """Strings that a name for `getattr` may be put together from."""
    constants: set[str]


@lru_cache(maxsize=_MODULES_KEPT)
def _words_in(tree: ast.Module) -> _Words:
    """The kit asks after dozens of names, and going through a game for each took a twentieth of its build."""
    read: set[str] = set()
    values: list[object] = []
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(attr=word, ctx=ast.Load()) | ast.Name(id=word, ctx=ast.Load()) | ast.alias(name=word):
                read.add(word)
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                if any(ast.unparse(decorator).rpartition(".")[2] != "override" for decorator in node.decorator_list):
                    read.add(node.name)
            case ast.Constant():
                values.append(node.value)
    strings = {value for value in values if isinstance(value, str)}
    return _Words(read | strings, tuple(text for text in strings if text.endswith("_")), set(map(str, values)))


@lru_cache(maxsize=_MODULES_KEPT)
def _assigned_attributes(tree: ast.Module) -> set[str]:
    functions = (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef))
    nodes = (node for one in functions if one.name not in ("__init__", "__post_init__") for node in ast.walk(one))
    return {node.attr for node in nodes if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)}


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
    starts = {node.decorator_list[0].lineno if node.decorator_list else node.lineno: node for node in classes}
    return starts.get(first or 0)


def span_in(module: ModuleType, node: ast.stmt | ast.expr) -> Span:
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


@lru_cache(maxsize=_MODULES_KEPT)
def _parsed(text: str) -> ast.Module:
    return ast.parse(text)
