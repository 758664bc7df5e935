"""Keeps a tuple or a frozen object item by item, so that a loop can carry it from one turn to the next."""

import dataclasses
import inspect
from collections.abc import Mapping
from typing import cast

from mgc.frontend.model import records
from mgc.frontend.model.values import Instance, Items, Static, Value, kind_of

_MOST_ITEMS = 16


def parts_of(value: Value) -> Mapping[str, Value] | None:
    """Its items by name. A record of numbers and strings has none here, as it has registers of its own."""
    kind = kind_of(value)
    if issubclass(kind, tuple) and isinstance(value, (Items, Static)):
        items = value.items if isinstance(value, Items) else tuple(map(Static, cast("tuple[object]", value.value)))
        named = {f"{index}of{len(items)}": item for index, item in enumerate(items)}
        return named if len(items) <= _MOST_ITEMS else None
    if records.parts_of(kind, with_strings=True):
        return None
    if isinstance(value, Instance) and value.frozen and (_is_frozen(kind) or issubclass(kind, BaseException)):
        return cast("Mapping[str, Value]", value.attributes)  # A frozen one holds no variables.
    return None


def _is_frozen(kind: type) -> bool:
    return dataclasses.is_dataclass(kind) and inspect.getattr_static(kind, "__dataclass_params__").frozen


def put_together(kind: type, parts: Mapping[str, Value]) -> Value:
    return Items(tuple(parts.values()), kind) if issubclass(kind, tuple) else Instance(kind, dict(parts), frozen=True)
