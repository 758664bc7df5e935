"""Keeps whether the `x` and `z` of a stored `Pos` were whole numbers, since those mean the middle of a block."""

from collections.abc import Callable, Mapping

from mgc.frontend.model.values import Choice, Instance, Number, Static, Value, kind_of
from mgc.lang.places import Pos

EXTRA_PARTS: dict[str, type] = {"whole_x": int, "whole_z": int, "whole": int}
"""The last has a bit for each of the two that holds."""
_AXES = ("x", "z")


def extra_part(name: str, field: Callable[[str], Value]) -> Value:
    whole = {axis: value for axis in _AXES if issubclass(kind_of(value := field(axis)), int)}
    if name == "whole":
        return Static(sum(1 << bit for bit, axis in enumerate(_AXES) if axis in whole))
    return whole.get(name.removeprefix("whole_"), Static(0))


def record(kind: type, parts: Mapping[str, Value]) -> Value:
    """A frozen record from its stored parts."""
    if kind is not Pos:
        return Instance(kind, dict(parts), frozen=True)
    fields, bits = {name: part for name, part in parts.items() if name not in EXTRA_PARTS}, parts["whole"]
    assert type(bits) is Number

    def variant(mask: int) -> Value:
        whole = {axis: parts[f"whole_{axis}"] for bit, axis in enumerate(_AXES) if mask >> bit & 1}
        return Instance(Pos, dict(fields | whole), frozen=True)

    return Choice(bits.expr, {mask: variant(mask) for mask in range(1 << len(_AXES))})
