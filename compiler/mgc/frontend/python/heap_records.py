"""Compiles the making of a mutable record in the heap, and the reading and writing of its fields."""

import dataclasses
from collections.abc import Callable
from typing import cast

from mgc.frontend.model import encoding, forms, item_types
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import number
from mgc.frontend.model.item_types import Form
from mgc.frontend.model.values import InStorage, Number, Reference, Static, Value, kind_of
from mgc.frontend.python import data_values
from mgc.ir import algebra
from mgc.ir.expressions import Cell, Data, Var
from mgc.ir.statements import Assign
from mgc.lang import heap, stored_records
from mgc.lang.declarations import CompileError
from mgc.lang.storage import Stored


def fields_of(record: Reference) -> dict[str, Form]:
    return item_types.fields_of(record.kind) if isinstance(record.form, type) else {}


def new(b: Builder, record: Value) -> Reference:
    """A copy of one that exists in the compiler."""
    kind = kind_of(record)
    fields = item_types.fields_of(kind)
    if others := sorted(getattr(record, "attributes", fields).keys() - fields.keys()):
        raise undeclared(kind, others[0])
    values = [(b.pin(b.call(getattr, record, Static(name))), form, f"`{name}`") for name, form in fields.items()]
    parts = [part for value in values for part in forms.taken_apart(b, *value)]
    data = encoding.written(fields, iter(parts))
    return allocated(b, kind, lambda place: data_values.write(b, InStorage(place, Stored), data))


def undeclared(kind: type, name: str) -> CompileError:
    return CompileError(
        f"a stored `{kind.__name__}` has only the fields that it declares, and `{name}` is none",
        f"Declare it in the class, like `{name}: int = 0`.",
    )


def _copy(b: Builder, record: Reference) -> InStorage:
    b.emit(Assign(holder := Var(stored=True), Data("{}")))
    b.call(stored_records.fetch, Number(record.home), copy := InStorage(holder, Stored))
    return copy


def get(b: Builder, record: Reference, name: str) -> Value:
    form, default = fields_of(record)[name], item_types.default_of(record.kind, name)
    if default is dataclasses.MISSING and type(form) is item_types.Container:
        default = item_types.blank(form)
    if not item_types.is_reference(form) or default is dataclasses.MISSING:
        return data_values.read(b, form, _copy(b, record), encoding.step(name), default)
    found = cast(Reference, data_values.read(b, form, _copy(b, record), encoding.step(name)))
    b.emit(Assign(position := Var(), found.home))

    def create() -> None:  # An older build made the record, before it had this field.
        (made,) = forms.taken_apart(b, Static(default), form, f"`{name}`")
        b.emit(Assign(position, made))
        put(b, record, name, item_types.reference(form, b.copied(position)))

    b.branch(algebra.within(position, 0, 0), create)
    return item_types.reference(form, b.copied(position))


def put(b: Builder, record: Reference, name: str, value: Value) -> None:
    """One command makes the change, so the command budget cannot leave half of it."""
    form = fields_of(record)[name]
    parts = iter(forms.taken_apart(b, value, form, f"`{name}`"))
    if item_types.has_references(form):
        copy, step = _copy(b, record), ""
        data_values.write(b, copy, encoding.written({name: form}, parts), merges=True)
    else:
        copy, step = InStorage(Var(stored=True), Stored), encoding.step(name)
        data_values.write(b, copy, encoding.written(form, parts))
    b.call(stored_records.put_back, Number(record.home), copy, Static(step))


def allocated(b: Builder, form: Form, fill: Callable[[Cell], object]) -> Reference:
    b.unit.heap.is_used = True
    fill(b.unit.stored_cell(heap.NEW.at("v")))
    return item_types.reference(form, b.copied(number(b.call(heap.allocate))))
