"""Finds the syntax tree and the source lines behind Python's functions and classes."""

import ast
import inspect
import os
import re
import sys
import tokenize
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from inspect import Parameter
from pathlib import Path
from types import CodeType

from mgc.base.diagnostics import Diagnostic, InputError, Span

type Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda

_ACTING = (ast.Call, ast.Await, ast.NamedExpr, ast.Yield, ast.YieldFrom)
_WITHOUT_OWN_NODES = {ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef, ast.Name, ast.Constant}
_BINDING = {ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.MatchAs, ast.MatchStar, ast.ExceptHandler}
_DECLARATION = re.compile(r"""^__library__ *(?::[^=\n]*)?= *(["']?)(\w*)\1""", re.MULTILINE)
_MGC = Path(__file__).resolve().parents[2]
_INSIDE_MGC = f"{Path(__file__).parents[2]}{os.sep}"
_FOREIGN = [
    Path(ast.__file__).resolve().parent,
    *(Path(place).resolve() for place in sys.path if place.endswith("-packages")),
]
per_node = lru_cache(maxsize=8192)
"""With a limit, since `mgc watch` parses a game again after each save."""


@dataclass(eq=False)
class SourceFile:
    name: str
    """Relative and with `/`, so that it reads the same on every machine."""
    text: str
    is_library: bool
    """It declares `__library__`, so a mistake or a fault in it is blamed on the line that called it."""
    is_inline: bool
    """Its functions are compiled in place, and its lines count as the line that called it."""
    is_builtin: bool = False
    """It is one of mgc's own files, which make their own checks for `None`, for zero and for what is safe to paste."""
    _spans: dict[ast.AST, Span] = field(default_factory=dict)
    _lambdas: dict[int, list[Definition | ast.ClassDef]] = field(default_factory=dict)

    @cached_property
    def is_builtin_inline(self) -> bool:
        return self.is_builtin and self.is_inline

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def _tree(self) -> ast.Module:
        return ast.parse(self.text)

    @cached_property
    def statements_by_line(self) -> dict[int, list[Definition | ast.ClassDef]]:
        """Each `def` and `class`, by the line of its first decorator."""
        found: dict[int, list[Definition | ast.ClassDef]] = {}
        pending: list[ast.AST] = [self._tree]
        for node in pending:
            if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
                found.setdefault((node.decorator_list[0] if node.decorator_list else node).lineno, []).append(node)
            for block in ("body", "orelse", "finalbody", "handlers", "cases"):
                pending += getattr(node, block, ())
        return found

    def lambdas_on(self, line: int) -> list[Definition | ast.ClassDef]:
        """Outer ones first."""
        if line not in self._lambdas:
            pending: list[ast.AST] = [self._tree]
            for node in pending:
                pending += [child for child in ast.iter_child_nodes(node) if _may_reach(child, line)]
            self._lambdas[line] = [node for node in pending if isinstance(node, ast.Lambda) and node.lineno == line]
        return self._lambdas[line]

    def span(self, node: ast.expr | ast.stmt | ast.pattern | ast.arg) -> Span:
        if (span := self._spans.get(node)) is None:
            end = node.end_col_offset if node.end_lineno == node.lineno else None
            span = self._spans[node] = self.span_at(node.lineno, node.col_offset, end)
        return span

    def span_at(self, line: int, start: int | None = None, end: int | None = None) -> Span:
        """Python counts columns in bytes of UTF-8."""
        text = self.lines[line - 1] if 0 < line <= len(self.lines) else ""
        if not text.isascii():
            start, end = (offset and len(text.encode()[:offset].decode(errors="ignore")) for offset in (start, end))
        first = len(text) - len(text.lstrip()) if start is None else start
        last = len(text.rstrip()) if end is None else end
        return Span(self.name, line, first, last, text, self.is_library, self.is_inline)


class Sources:
    def __init__(self, folder: Path) -> None:
        self._folder = folder.resolve()
        self._files: dict[str, SourceFile | None] = {}

    def file(self, filename: str) -> SourceFile | None:
        """A file of the game, or one that declares `__library__`. No other installed module is compiled."""
        if filename not in self._files:
            self._files[filename] = self._open(_resolved(filename))
        return self._files[filename]

    def is_own(self, path: Path) -> bool:
        """Whether a file or folder is the game's. mgc and other libraries may be installed below the game's folder."""
        return self._owns(path.resolve())

    def _owns(self, path: Path) -> bool:
        return not _is_installed(path) or (_is_installed(self._folder) and path.is_relative_to(self._folder))

    def _open(self, path: Path) -> SourceFile | None:
        if not path.is_file():
            return None
        try:
            if not self._owns(path):
                return _installed_file(path)
            return _source_file(Path(os.path.relpath(path, self._folder)).as_posix(), _read(path))
        except SyntaxError, UnicodeError:
            return None  # A compiled extension, or a file that Python has already refused.

    def definition(self, code: CodeType) -> tuple[SourceFile, Definition] | None:
        source = self.file(code.co_filename)
        if source is None:
            return None
        line = code.co_firstlineno
        candidates = [
            node
            for node in (
                source.lambdas_on(line) if code.co_name == "<lambda>" else source.statements_by_line.get(line, [])
            )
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
        for node in source.statements_by_line.get(line, []) if source else []:
            if source and isinstance(node, ast.ClassDef):
                lines = (s for s in node.body if isinstance(s, (ast.Assign, ast.AnnAssign)))
                return source.span(next((s for s in lines if attribute in assigned_names(s)), node))
        return None


def _resolved(filename: str) -> Path:
    """A game's own links may change between two builds."""
    return _resolved_once(filename) if filename.startswith(_INSIDE_MGC) else Path(filename).resolve()


@cache
def _resolved_once(filename: str) -> Path:
    return Path(filename).resolve()


@lru_cache(maxsize=1024)
def _is_installed(path: Path) -> bool:
    return any(path.is_relative_to(root) for root in (_MGC, *_FOREIGN))


@cache
def _installed_file(path: Path) -> SourceFile | None:
    is_ours = path.is_relative_to(_MGC)
    root = _MGC.parent if is_ours else max(root for root in _FOREIGN if path.is_relative_to(root))
    found = _source_file(path.relative_to(root).as_posix(), _read(path), is_builtin=is_ours)
    return found if found.is_library else None


def _source_file(name: str, text: str, *, is_builtin: bool = False) -> SourceFile:
    declared = _DECLARATION.search(text)
    if declared and declared[2] not in ("inline", "shared"):
        line = text.count("\n", 0, declared.start()) + 1
        span = Span(name, line, 0, len(declared[0]), text.split("\n")[line - 1])
        raise InputError(Diagnostic("this is no kind of library", span, 'Write `"inline"` or `"shared"`.'))
    return SourceFile(name, text, bool(declared), bool(declared and declared[2] == "inline"), is_builtin)


def _read(path: Path) -> str:
    with tokenize.open(path) as file:
        return file.read()


def _may_reach(node: ast.AST, line: int) -> bool:
    """A decorator stands above the first line of its `def`."""
    first = (getattr(node, "decorator_list", None) or [node])[0]
    return getattr(first, "lineno", line) <= line <= (getattr(node, "end_lineno", None) or line)


def _holds(node: Definition, code: CodeType) -> bool:
    body = node.body if isinstance(node, ast.Lambda) else node
    first, last = (body.lineno, body.col_offset), (body.end_lineno or 0, body.end_col_offset or 0)
    return all(
        first <= (line, start) and (end_line, end or 0) <= last
        for line, end_line, start, end in code.co_positions()
        if line and end_line and start
    )


@per_node
def own_nodes(node: ast.AST) -> list[ast.AST]:
    """The nodes below `node` that belong to its scope, and not to a function inside it."""
    found = list(ast.iter_child_nodes(node))
    for child in found:
        if type(child) is ast.comprehension:
            found += [child.iter, *child.ifs]
        elif type(child) not in _WITHOUT_OWN_NODES:
            for name in child._fields:
                if type(part := getattr(child, name)) is list:
                    found += [item for item in part if isinstance(item, ast.AST)]
                elif name != "ctx" and isinstance(part, ast.AST):
                    found.append(part)
    return found


@per_node
def assigned_names(node: ast.AST) -> tuple[str, ...]:
    """In alphabetical order."""
    names: set[str] = set()
    for child in own_nodes(node):
        if type(child) is ast.Name:
            if type(child.ctx) is not ast.Load:
                names.add(child.id)
        elif type(child) is ast.alias:
            names.add(child.asname or child.name.partition(".")[0])
        elif type(child) in _BINDING and (name := vars(child)["name"]):
            names.add(name)
    if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)) and contains(
        node, ast.FunctionDef, ast.AsyncFunctionDef
    ):
        names |= nonlocal_names(node) & parameters_of(node).kinds.keys()
    return tuple(
        sorted(names - {name for child in own_nodes(node) if type(child) is ast.Nonlocal for name in child.names})
    )


@per_node
def nonlocal_names(node: ast.AST) -> frozenset[str]:
    """Those of the functions inside it too."""
    return frozenset(name for child in ast.walk(node) if type(child) is ast.Nonlocal for name in child.names)


@per_node
def declared_floats(node: Definition) -> frozenset[str]:
    """The parameters and locals that are annotated as `float`, and `"return"` if the result is."""
    spec = node.args
    arguments = (*spec.posonlyargs, *spec.args, spec.vararg, *spec.kwonlyargs, spec.kwarg)
    declared = [(argument.arg, argument.annotation) for argument in arguments if argument]
    declared.append(("return", getattr(node, "returns", None)))
    for inner in own_nodes(node):
        if isinstance(inner, ast.AnnAssign) and isinstance(inner.target, ast.Name):
            declared.append((inner.target.id, inner.annotation))
    return frozenset(name for name, kind in declared if isinstance(kind, ast.Name) and kind.id == "float")


@per_node
def contains(node: ast.AST, *kinds: type[ast.AST]) -> bool:
    return not set(map(type, own_nodes(node))).isdisjoint(kinds)


@per_node
def may_act(node: ast.expr) -> bool:
    return isinstance(node, _ACTING) or any(isinstance(inner, _ACTING) for inner in ast.walk(node))


class Parameters:
    def __init__(self, spec: ast.arguments) -> None:
        groups = {
            Parameter.POSITIONAL_ONLY: spec.posonlyargs,
            Parameter.POSITIONAL_OR_KEYWORD: spec.args,
            Parameter.VAR_POSITIONAL: [spec.vararg] if spec.vararg else [],
            Parameter.KEYWORD_ONLY: spec.kwonlyargs,
            Parameter.VAR_KEYWORD: [spec.kwarg] if spec.kwarg else [],
        }
        self.kinds = {argument.arg: kind for kind, group in groups.items() for argument in group}
        self.positional = [argument.arg for argument in spec.posonlyargs + spec.args]
        self.is_plain = len(spec.args) + len(spec.kwonlyargs) == len(self.kinds)
        """Each takes one value, which may be given by name."""
        optional = self.positional[len(self.positional) - len(spec.defaults) :]
        self.defaults = dict(zip(optional, spec.defaults, strict=True))
        self.defaults |= {a.arg: value for a, value in zip(spec.kwonlyargs, spec.kw_defaults, strict=True) if value}


@per_node
def parameters_of(node: Definition) -> Parameters:
    return Parameters(node.args)


@per_node
def returns_something(node: Definition) -> bool:
    return any(isinstance(child, ast.Return) and child.value for child in own_nodes(node))


@per_node
def returns_only_at_end(node: ast.FunctionDef | ast.AsyncFunctionDef) -> bool:
    return [child for child in own_nodes(node) if isinstance(child, ast.Return)] == node.body[-1:]


@per_node
def only_expression(node: Definition) -> ast.expr | None:
    """The expression that a function consists of, if it does nothing but return one."""
    if isinstance(node, ast.Lambda):
        return node.body
    match node.body:
        case [ast.Return(value)] | [ast.Expr(ast.Constant()), ast.Return(value)]:
            return value
    return None
