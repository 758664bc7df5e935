"""Says how each of `mgc.lang.collection_primitives` is compiled."""

from dataclasses import replace
from typing import cast

from mgc.frontend.model import forms, item_types
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import deciding, lasting_id, static
from mgc.frontend.model.hooks import Intrinsic
from mgc.frontend.model.item_types import Form
from mgc.frontend.model.values import Choice, InStorage, Items, Number, Static, Value
from mgc.frontend.python import containers, data_values, protocols
from mgc.ir.expressions import TRUE, Binary, Cell, Data, Expr, is_stored
from mgc.ir.statements import Assign
from mgc.lang import collection_primitives as primitives
from mgc.lang.actors import Actor
from mgc.lang.primitives import new_list


def _parts_of(b: Builder, kind: Value, value: Value) -> Value:
    form = cast(Form, static(b, kind))
    leaves = [leaf for one in item_types.leaves(form) for leaf in [one] * (2 if one is float else 1)]

    def part(leaf: Form, expr: Expr) -> Value:
        if is_stored(expr):
            return value if type(expr) is Data and form is str else InStorage(b.copied(expr), str)
        return b.pin(Number(lasting_id(expr) if isinstance(leaf, type) and issubclass(leaf, Actor) else expr))

    return Items(tuple(map(part, leaves, forms.taken_apart(b, value, form, "the key"), strict=True)))


def _ranked(b: Builder, value: Value) -> Value:
    """Comparing two choices would be compiled for each pair of their options."""
    if type(value) is Items:
        return Items(tuple(_ranked(b, item) for item in value.items), value.kind)
    options = list(value.options.values()) if type(value) is Choice else []
    words = [option.value for option in options if type(option) is Static and isinstance(option.value, str)]
    if not words or len(words) < len(options):
        return value
    return b.pin(deciding(b, lambda option: Static(sorted(words).index(str(cast(Static, option).value))), value))


def _load_ranked(b: Builder, kind: Value, place: Value) -> Value:
    return _ranked(b, data_values.read(b, cast(Form, static(b, kind)), b.decide(place)))


def _counter(b: Builder, collection: Value, sort: Value | None = None) -> Cell:
    return b.unit.heap.changes(containers.form_of(b, collection), str(static(b, sort)) if sort else "")


def _note_change(b: Builder, collection: Value, sort: Value | None = None) -> None:
    counter = _counter(b, collection, sort)
    b.emit(Assign(counter, Binary("+", counter, TRUE)))


INTRINSICS: list[tuple[object, Intrinsic]] = [
    (new_list, containers.new_list),
    (primitives.new_like, lambda b, like: containers.new(b, replace(containers.form_of(b, like), site=None))),
    (primitives.temporary, containers.temporary),
    (primitives.accept, containers.accept),
    (primitives.accept_all, containers.accept_all),
    (primitives.is_exactly, containers.is_exactly),
    (primitives.have_order, lambda b, *sides: Static(protocols.have_order(*sides))),
    (primitives.parts_of, _parts_of),
    (primitives.load_ranked, _load_ranked),
    (primitives.number_of, containers.number_of),
    (primitives.referred_to, containers.referred_to),
    (primitives.fresh, containers.fresh),
    (primitives.note_change, _note_change),
    (primitives.changes_to, lambda b, *given: Number(_counter(b, *given))),
]
