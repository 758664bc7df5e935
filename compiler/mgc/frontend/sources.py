"""Finds the syntax tree and the source lines behind Python's functions and classes."""

import ast
import inspect
import os
import sys
import sysconfig
import tokenize
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from types import CodeType

import mgc
from mgc.diagnostics import Span

type Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda

_LIBRARY = Path(mgc.__file__).resolve().parent
_FOREIGN = [Path(sysconfig.get_path(name)).resolve() for name in ("stdlib", "purelib", "platlib")]


@dataclass(eq=False)
class SourceFile:
    name: str
    """Relative and with `/`, so that it reads the same on every machine."""
    text: str
    is_library: bool
    is_hidden: bool
    """Part of the language: its lines count as the line that called it."""

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def nodes_by_line(self) -> dict[int, list[Definition | ast.ClassDef]]:
        found: dict[int, list[Definition | ast.ClassDef]] = {}
        for node in ast.walk(ast.parse(self.text)):
            if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef | ast.Lambda):
                first = getattr(node, "decorator_list", None) or [node]
                found.setdefault(first[0].lineno, []).append(node)
        return found

    def span(self, node: ast.expr | ast.stmt | ast.pattern | ast.arg) -> Span:
        return self.span_at(
            node.lineno, node.col_offset, node.end_col_offset if node.end_lineno == node.lineno else None
        )

    def span_at(self, line: int, start: int | None = None, end: int | None = None) -> Span:
        """Python counts columns in bytes of UTF-8."""
        text = self.lines[line - 1] if 0 < line <= len(self.lines) else ""

        def column(offset: int) -> int:
            return offset if text.isascii() else len(text.encode()[:offset].decode(errors="ignore"))

        first = len(text) - len(text.lstrip()) if start is None else column(start)
        return Span(self.name, line, first, len(text.rstrip()) if end is None else column(end), text)


class Sources:
    def __init__(self, folder: Path) -> None:
        self._folder = folder.resolve()
        self._files: dict[str, SourceFile | None] = {}

    def file(self, filename: str) -> SourceFile | None:
        """The game's or mgc's own file. Other people's libraries are not compiled."""
        if filename not in self._files:
            self._files[filename] = self._open(Path(filename).resolve())
        return self._files[filename]

    def is_own(self, path: Path) -> bool:
        """Whether a file or folder is the game's. mgc and other libraries may be installed below the game's folder."""
        path, roots = path.resolve(), [_LIBRARY, *_FOREIGN]
        if any(self._folder.is_relative_to(root) for root in roots) and path.is_relative_to(self._folder):
            return True
        return not any(path.is_relative_to(root) for root in roots)

    def _open(self, path: Path) -> SourceFile | None:
        if not path.is_file():
            return None
        if not self.is_own(path):
            return _library_file(path) if path.is_relative_to(_LIBRARY) else None
        try:
            return SourceFile(Path(os.path.relpath(path, self._folder)).as_posix(), _read(path), False, False)
        except SyntaxError, UnicodeError:
            return None  # A compiled extension, or a file that Python has already refused.

    def definition(self, code: CodeType) -> tuple[SourceFile, Definition] | None:
        source = self.file(code.co_filename)
        if source is None:
            return None
        candidates = [
            node
            for node in source.nodes_by_line.get(code.co_firstlineno, [])
            if not isinstance(node, ast.ClassDef) and getattr(node, "name", "<lambda>") == code.co_name
        ]
        if len(candidates) > 1:
            # Outer lambdas come first, so the last that holds all the code is the innermost.
            candidates = [node for node in candidates if _holds(node, code)]
        return (source, candidates[-1]) if candidates else None

    def declaration(self, owner: type, attribute: str = "") -> Span | None:
        """The line of a class, or of one attribute in its body."""
        source = self.file(getattr(sys.modules.get(owner.__module__), "__file__", None) or "")
        line = inspect.getattr_static(owner, "__firstlineno__", 0)
        for node in source.nodes_by_line.get(line, []) if source else []:
            if source and isinstance(node, ast.ClassDef):
                lines = (s for s in node.body if isinstance(s, ast.Assign | ast.AnnAssign))
                return source.span(next((s for s in lines if attribute in assigned_names(s)), node))
        return None


@cache
def _library_file(path: Path) -> SourceFile:
    name = path.relative_to(_LIBRARY.parent).as_posix()
    return SourceFile(name, _read(path), is_library=True, is_hidden=name.startswith("mgc/lang/"))


def _read(path: Path) -> str:
    with tokenize.open(path) as file:
        return file.read()


def _holds(node: Definition, code: CodeType) -> bool:
    body = node.body if isinstance(node, ast.Lambda) else node
    first, last = (body.lineno, body.col_offset), (body.end_lineno or 0, body.end_col_offset or 0)
    return all(
        first <= (line, start) and (end_line, end or 0) <= last
        for line, end_line, start, end in code.co_positions()
        if line and end_line and start
    )


@cache
def own_nodes(node: ast.AST) -> list[ast.AST]:
    """The nodes below `node` that belong to its scope, and not to a function inside it."""
    found: list[ast.AST] = []
    pending = list(ast.iter_child_nodes(node))
    while pending:
        child = pending.pop()
        found.append(child)
        if isinstance(child, ast.comprehension):
            pending += [child.iter, *child.ifs]
        elif not isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda | ast.ClassDef):
            pending += ast.iter_child_nodes(child)
    return found


@cache
def assigned_names(node: ast.AST) -> frozenset[str]:
    names: set[str] = set()
    for child in own_nodes(node):
        match child:
            case ast.Name(name, ast.Store()) | ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
                names.add(name)
            case ast.MatchAs(name=str(name)) | ast.MatchStar(name=str(name)):
                names.add(name)
            case ast.alias():
                names.add(child.asname or child.name.partition(".")[0])
    return frozenset(names)


@cache
def declared_floats(node: Definition) -> frozenset[str]:
    """The parameters and locals that are annotated as `float`."""
    declared = [(inner.arg, inner.annotation) for inner in ast.walk(node.args) if isinstance(inner, ast.arg)]
    declared += [(ast.unparse(n.target), n.annotation) for n in own_nodes(node) if isinstance(n, ast.AnnAssign)]
    return frozenset(name for name, kind in declared if isinstance(kind, ast.Name) and kind.id == "float")


@cache
def contains(node: ast.AST, *kinds: type[ast.AST]) -> bool:
    return any(isinstance(child, kinds) for child in own_nodes(node))


@cache
def returns_something(node: Definition) -> bool:
    return any(isinstance(child, ast.Return) and child.value for child in own_nodes(node))


def only_expression(node: Definition) -> ast.expr | None:
    """The expression that a function consists of, if it does nothing but return one."""
    if isinstance(node, ast.Lambda):
        return node.body
    match node.body:
        case [ast.Return(value)] | [ast.Expr(ast.Constant()), ast.Return(value)]:
            return value
    return None
