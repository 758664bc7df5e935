"""A deque's `maxlen` and a defaultdict's factory. They are part of a collection's type, and storage does not hold them.

An annotation states neither. A declaration takes them from its default, or else from the first collection that is put
there, and the game is compiled again with that known. A collection that has others is refused.
"""

import ast
import pkgutil
import sys
from collections import defaultdict, deque
from collections.abc import Hashable
from dataclasses import dataclass, replace
from types import FunctionType
from typing import TYPE_CHECKING

from mgc.frontend.model import item_types
from mgc.frontend.model.item_types import UNKNOWN, Container, Form, Unstated
from mgc.frontend.model.optionals import is_maybe
from mgc.frontend.model.values import Closure, Scope
from mgc.lang.declarations import CompileError

if TYPE_CHECKING:
    from mgc.frontend.model.builder import Builder


@dataclass(frozen=True)
class _Named:
    """A class or a function. Each compilation runs the game's modules anew, so it has to be looked up again."""

    path: str


@dataclass(frozen=True)
class _Lambda:
    closure: Closure
    module: str


def of(b: Builder, form: Container) -> object:
    """The `maxlen` or the factory."""
    match found := _known(b, form.setting):
        case _Named():
            return pkgutil.resolve_name(found.path)
        case _Lambda(closure, module):
            scope = Scope(closure.scope.source, globals=vars(sys.modules[module]))
            return b.unit.heap.factories.setdefault(found, replace(closure, scope=scope, original=None))
    return None if type(found) is Unstated or found is UNKNOWN else found


def _known(b: Builder, setting: object) -> object:
    return b.unit.heap.findings.presets.get(setting, setting) if type(setting) is Unstated else setting


def _lasting(b: Builder, setting: object) -> object:
    """In a form that holds in every compilation, if it has one."""
    if setting is UNKNOWN:
        return None
    if isinstance(setting, (type, FunctionType)) and "<" not in setting.__qualname__:
        return _Named(f"{setting.__module__}:{setting.__qualname__}")
    closure = setting if type(setting) is Closure else b.unit.closure(setting)
    if closure and not closure.scope.cells and not closure.defaults:
        return _Lambda(closure, str(closure.scope.globals["__name__"]))
    return setting


def key(b: Builder, setting: object) -> Hashable:
    """Equal for those that do the same, such as two lambdas with the same text."""
    found = _lasting(b, _known(b, setting))
    return (found.module, ast.dump(found.closure.node)) if type(found) is _Lambda else found


def agree(b: Builder, given: Form | None, wanted: Form | None) -> None:
    """For a value that is about to be known by another type."""
    if is_maybe(given) and is_maybe(wanted):
        agree(b, given.inner, wanted.inner)
    elif isinstance(given, tuple) and isinstance(wanted, tuple):
        for pair in zip(given, wanted, strict=False):
            agree(b, *pair)
    elif type(given) is Container and type(wanted) is Container:
        if given.kind is wanted.kind and wanted.kind in (deque, defaultdict):
            settle(b, given.setting, wanted)
        agree_on_items(b, given, wanted)


def agree_on_items(b: Builder, given: Container, wanted: Container) -> None:
    agree(b, given.item, wanted.item)
    agree(b, given.value, wanted.value)


def settle(b: Builder, setting: object, wanted: Container) -> None:
    given, expected, state = _known(b, setting), _known(b, wanted.setting), b.unit.heap
    if type(given) is Unstated and type(expected) is Unstated:
        return
    for blank, other in ((expected, given), (given, expected)):
        if type(blank) is Unstated and isinstance(found := _lasting(b, other), (int, _Named, _Lambda, type(None))):
            state.findings.presets[blank] = found
            state.is_out_of_date = True
            return
    if key(b, given) == key(b, expected) or b.outdated:
        return
    spelled = item_types.spelled(wanted)
    if wanted.kind is deque:
        mine, theirs = (of(b, replace(wanted, setting=one)) for one in (given, expected))
        raise CompileError(
            f"this puts a `{spelled}` with `maxlen={mine}` where they have `maxlen={theirs}`",
            "Give them all the same `maxlen`. Or give them none, and drop old items with `popleft()`.",
        )
    raise CompileError(
        f"this puts a `{spelled}` where they make their missing values in another way",
        "Give them all one class, or one function from module level. Or use `setdefault(key, …)` on plain dicts.",
    )
