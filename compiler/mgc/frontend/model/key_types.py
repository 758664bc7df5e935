"""Which types can be keys, and how they are found. The game compares a key's data, so that has to be what `==` does."""

import dataclasses
from itertools import combinations

from mgc.frontend.model import item_types
from mgc.frontend.model.item_types import Container, Form, OneOf
from mgc.frontend.model.optionals import is_maybe
from mgc.lang.declarations import CompileError
from mgc.lang.source_lines import is_builtin


def style(key: Form) -> str:
    _check(key)
    leaves = list(item_types.leaves(key))
    if str in leaves or float in leaves:  # A pattern would take a float's two halves in either order.
        return "searched"
    return "number" if leaves == [key] and not item_types.is_reference(key) else "numbers"


def _check(form: Form) -> None:
    if type(form) is Container and form.kind is frozenset:
        raise CompileError("a frozenset from the game cannot be a key or in a set", "Use a tuple or a `Flag`.")
    if type(form) is Container or (item_types.is_mutable_record(form) and not item_types.is_told_by_identity(form)):
        hint = "Use a tuple, or make the dataclass `frozen=True`."
        raise CompileError(f"a `{item_types.spelled(form)}` can change, so it cannot be a key or in a set", hint)
    if type(form) is OneOf:
        _check_constants(form.options)
    elif isinstance(form, type) and not is_maybe(form) and (reason := _unlike_its_data(form)):
        raise CompileError(
            f"a `{form.__name__}` {reason}, so it cannot be a key or in a set in the game",
            "Use what tells them apart as the key, such as `cell.x`, `name.lower()` or `(min(a, b), max(a, b))`.",
        )
    for part in (item_types.parts(form) or {}).values():
        _check(part)


def _unlike_its_data(kind: type) -> str:
    owner = next(base for base in kind.__mro__ if "__eq__" in vars(base))
    if owner is object and item_types.is_record(kind) and not item_types.is_mutable_record(kind):
        return "is frozen and has `eq=False`"
    code = getattr(vars(owner)["__eq__"], "__code__", None)
    if code is None or is_builtin(owner.__module__):
        return ""
    if code.co_filename != "<string>" or not dataclasses.is_dataclass(owner):
        return "has an `__eq__` of its own"
    compared = {part.name for part in dataclasses.fields(owner) if part.compare}
    return next((f"does not compare its `{name}`" for name in item_types.parts(kind) or () if name not in compared), "")


def _check_constants(options: tuple[object, ...]) -> None:
    """Each is stored as its position, so two that are equal would be two keys."""
    for first, second in combinations([option for option in options if type(option) is not str], 2):
        if (first == second) is True:
            raise CompileError(
                f"the keys include {first!r} and {second!r}, which are equal and were made apart at build time",
                "Make it once at module level and use that name, or use a number or a string as the key.",
            )
