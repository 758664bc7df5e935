"""Moves numbers, strings and records between the compiler's values and command storage."""

from typing import cast

from mgc.frontend.intrinsics import commands
from mgc.frontend.model import encoding, forms
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import static
from mgc.frontend.model.item_types import Form
from mgc.frontend.model.values import (
    InStorage,
    Number,
    Value,
    is_formatted,
    is_in_storage,
    kind_of,
)
from mgc.frontend.python import data_values
from mgc.ir.expressions import Data, Shared, Var
from mgc.ir.holes import Use
from mgc.ir.statements import Assign, Run
from mgc.lang.storage import Stored
from mgc.lang.strings.pieces import in_storage
from mgc.minecraft.nbt import snbt_writer

_WORLD = frozenset({Shared.WORLD})


def new_place(b: Builder) -> InStorage:
    b.unit.uses_storage = True
    b.emit(Assign(holder := Var(stored=True), Data('""')))
    return InStorage(holder, Stored)


def copy(b: Builder, place: Value, value: Value) -> None:
    place, value = b.decide(place), b.decide(value)
    if is_formatted(value) or (type(value) is Number and issubclass(value.kind, str)):
        value = b.call(in_storage, value)
    constant = None if is_in_storage(value) else Data(snbt_writer.write(static(b, value)))
    whole = constant or (value.holder if isinstance(value, InStorage) and not value.steps else None)
    if isinstance(place, InStorage) and not place.steps and whole:
        assert place.kind is Stored
        b.emit(Assign(place.holder, whole))
        return
    source = (f"value {constant.snbt}",) if constant else ("from ", *commands.address(b, value))
    # A copy into a local is dropped if nothing reads it.
    touches = frozenset() if isinstance(place, InStorage) and isinstance(place.holder, Var) else _WORLD
    b.emit(Run.of(("data modify ", *commands.address(b, place, Use.CHANGED), " set ", *source), touches))


def as_value(kind: type, b: Builder, place: Value) -> InStorage:
    """The string or text that is at a place now."""
    own = new_place(b)
    if isinstance(place, InStorage) and place.steps.endswith("[]"):  # The game shows several items with commas.
        copy(b, own, InStorage(place.holder, Stored, place.steps.removesuffix("[]")))
        return InStorage(b.copied(own.holder), kind, "[]")
    copy(b, own, place)
    return InStorage(b.copied(own.holder), kind)


def load(b: Builder, kind: Value, place: Value) -> Value:
    return data_values.read(b, cast(Form, static(b, kind)), b.decide(place))


def store(b: Builder, kind: Value, place: Value, value: Value) -> None:
    form = cast(Form, static(b, kind))
    if form is str and kind_of(value) is Stored:
        copy(b, place, value)
    else:
        parts = forms.taken_apart(b, value, form, "what is stored here")
        data_values.write(b, b.decide(place), encoding.written(form, iter(parts)))
