"""What the lower layers of the front end ask of the higher ones. `frontend/wiring.py` says who answers."""

import ast
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from mgc.frontend.model.values import Coroutine, Value
from mgc.ir.expressions import Matching
from mgc.ir.holes import Parts, Use

if TYPE_CHECKING:
    from mgc.frontend.model.builder import Builder

type Intrinsic = Callable[..., Value | None]
"""Compiles a call to one primitive. It takes the builder and then the call's arguments."""


@dataclass(frozen=True)
class Hooks:
    intrinsics: Mapping[int, Intrinsic]
    """By the `id` of each primitive, since not everything that can be called can be hashed."""
    apply: Callable[[Builder, Value, list[Value], dict[str, Value]], Value]
    """Compiles a call. Much of the language, such as float arithmetic, is a call to a library written in Python."""
    select_group: Callable[[Builder, Value], Matching]
    """Compiles the test of a group of players or entities, so that it can be counted."""
    update_field: Callable[[Builder, Value, str, ast.operator, Callable[[], Value], Callable[[], None]], None]
    """Compiles `owner.name op= operand`, given the owner, name, operator, operand and the usual way to do it."""
    start_run: Callable[[Builder, Coroutine], bool]
    """Starts a call that is not awaited, and tells so, if it is a library's call to an async handler."""
    address: Callable[[Builder, Value, Use], Parts]
    """Names stored data in a command."""
    compile_reporter: Callable[[Builder], None]
    """Compiles the function that reports a fault."""
