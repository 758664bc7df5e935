"""Refuses a handler that is made at build time, and that no `with` block can open."""

import ast
from typing import TYPE_CHECKING

from mgc.base.diagnostics import Span
from mgc.lang.declarations import CompileError, after_import
from mgc.lang.source_lines import calling_statement, is_named, span_in

__library__ = "inline"

_HINT = "Write `with …:` in an `async def`, such as one marked `@game.on_load`, and wait inside the block."


class HandlerClass(type):
    """Watches the handlers that Python makes. The compiler makes its own without calling their class."""

    if not TYPE_CHECKING:  # Type checkers would stop reading the signature of `__init__`.

        def __call__(cls, *arguments: object, **keywords: object) -> object:
            _require_a_use()
            return super().__call__(*arguments, **keywords)


def _require_a_use() -> None:
    match calling_statement():
        case _, ast.Expr():
            raise CompileError("a handler runs only inside a `with` block", _HINT)
        case module, (ast.Assign(targets=[target]) | ast.AnnAssign(target=target)):
            home, name, span = module.__name__, ast.unparse(target).rpartition(".")[2], span_in(module, target)
            if name.isidentifier():
                after_import(lambda: _require_named(home, name, span))  # A later module may be the one to use it.


def _require_named(home: str, name: str, span: Span) -> None:
    if not is_named(home, name):
        raise CompileError(f"a handler runs only inside a `with` block, and none opens `{name}`", _HINT, span)
