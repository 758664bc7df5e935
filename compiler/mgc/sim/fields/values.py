"""What a test gets for a field. The game's own classes are not at hand, so these compare equal to their objects."""

import dataclasses
from collections.abc import Callable
from enum import Enum
from functools import wraps
from reprlib import recursive_repr
from typing import Any

from mgc.base.diagnostics import did_you_mean

type Save = Callable[[], object]
"""Writes the whole field back, after a change to some part of its value."""


@dataclasses.dataclass(frozen=True, eq=False)
class Member:
    """A member of an enum. It equals the game's own member, and its name."""

    kind: str
    name: str
    code: int

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Member):
            return (other.kind, other.code) == (self.kind, self.code)
        if isinstance(other, Enum):
            return (type(other).__name__, other.name or "") == (self.kind, self.name)
        return other == self.name if isinstance(other, str) else type(other) is int and other == self.code

    def __hash__(self) -> int:
        return hash(self.name)  # As an `Enum` does.

    def __repr__(self) -> str:
        return f"{self.kind}.{self.name}" if self.name else f"{self.kind}({self.code})"


class Record:
    """It equals the game's own dataclass, and the tuple of its fields. Setting a field changes it in the game."""

    _kind: str
    _fields: dict[str, Any]
    _save: Save

    def __init__(self, kind: str, fields: dict[str, Any], save: Save) -> None:
        vars(self).update(_kind=kind, _fields=fields, _save=save)

    def __getattr__(self, name: str) -> Any:
        if name not in self._fields:
            raise AttributeError(f"{self._kind} has no field `{name}`. {did_you_mean(name, self._fields)}".strip())
        return self._fields[name]

    def __setattr__(self, name: str, value: object) -> None:
        self.__getattr__(name)
        self._fields[name] = value
        self._save()

    def __iter__(self) -> Any:
        return iter(self._fields.values())

    def __eq__(self, other: object) -> bool:
        if isinstance(other, tuple):
            return tuple(self) == tuple(other)
        return name_of(other) == self._kind and fields_of(other) == self._fields

    def __hash__(self) -> int:
        return hash(tuple(self))  # As a frozen dataclass does.

    @recursive_repr()
    def __repr__(self) -> str:
        return f"{self._kind}({', '.join(f'{name}={value!r}' for name, value in self._fields.items())})"


def name_of(record: object) -> str:
    return record._kind if isinstance(record, Record) else type(record).__name__


def fields_of(record: object) -> dict[str, Any] | None:
    if isinstance(record, Record):
        return record._fields
    if dataclasses.is_dataclass(record) and not isinstance(record, type):
        return {field.name: getattr(record, field.name) for field in dataclasses.fields(record)}
    return None


def _saving(base: type, methods: str) -> type:
    def saved(method: Callable[..., object]) -> Callable[..., object]:
        @wraps(method)
        def change(self: Any, *arguments: object, **keywords: object) -> object:
            result = method(self, *arguments, **keywords)
            self._save()
            return result

        return change

    members: dict[str, object] = {name: saved(getattr(base, name)) for name in ("pop", "clear", *methods.split())}
    return type(base.__name__, (base,), members)


_LIVE: dict[type, type] = {
    list: _saving(list, "append extend insert remove sort reverse __setitem__ __delitem__ __iadd__ __imul__"),
    dict: _saving(dict, "update setdefault popitem __setitem__ __delitem__ __ior__"),
    set: _saving(
        set,
        "add remove discard update difference_update intersection_update symmetric_difference_update "
        "__ior__ __iand__ __isub__ __ixor__",
    ),
}


def live(kind: type, save: Save) -> Any:
    """An empty list, dict or set, whose changes reach the game."""
    made = _LIVE[kind]()
    made._save = save
    return made
