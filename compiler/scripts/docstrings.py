"""Finds each public name's definition and docstring. It reads the source, as only that has an attribute's."""

import ast
import inspect
import sys
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from python_surface import Public


class Definition(NamedTuple):
    module: str
    node: ast.stmt
    docstring: str


def definition_of(public: Public) -> Definition:
    """Of several, such as a function's overloads, it is the first that has a docstring."""
    if public.member:
        found = next(
            filter(
                None,
                (
                    _members(owner, public.member)
                    for owner in public.value.__mro__
                    if owner.__module__.startswith("mgc.")
                ),
            ),
            [],
        )
    elif public.name.startswith("<"):
        found = list(_named(public.value.__module__, _body(public.value.__module__), public.value.__name__))
    else:
        module, _, name = public.name.rpartition(".")
        found = list(_named(module, _body(module), name))
    if not found:
        raise LookupError(f"{public.name} needs a statement of its own, which a docstring can follow")
    return next((each for each in found if each.docstring), found[0])


def docstring_in(module: str, name: str) -> str:
    return next(_named(module, _body(module), name)).docstring


def _members(owner: type, name: str) -> list[Definition]:
    module = owner.__module__
    body = next(node.body for node in _body(module) if isinstance(node, ast.ClassDef) and node.name == owner.__name__)
    constructors = (node.body for node in body if isinstance(node, ast.FunctionDef) and node.name == "__init__")
    return [
        *_named(module, body, name),
        *(each for inner in constructors for each in _named(module, inner, f"self.{name}")),
    ]


@cache
def _body(module: str) -> list[ast.stmt]:
    return ast.parse(inspect.getsource(sys.modules[module])).body


def _named(module: str, body: list[ast.stmt], name: str) -> Iterator[Definition]:
    for node, following in zip(body, [*body[1:], None], strict=True):
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef() if node.name == name:
                yield Definition(module, node, ast.get_docstring(node) or "")
            case ast.Assign([target]) | ast.AnnAssign(target) | ast.TypeAlias(target) if ast.unparse(target) == name:
                match following:
                    case ast.Expr(ast.Constant(str(text))):
                        yield Definition(module, node, inspect.cleandoc(text))
                    case _:
                        yield Definition(module, node, "")
            case ast.ImportFrom(str(source), names) if any(alias.name == name for alias in names):
                yield from _named(source, _body(source), name)
