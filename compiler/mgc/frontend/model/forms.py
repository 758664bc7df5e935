"""Takes a value apart into scores and stored strings, and puts it together again.

That is how a string, a record or a tuple crosses into a function of its own, and from one turn of a loop to the next.
"""

import typing
from collections.abc import Iterator
from typing import TYPE_CHECKING

from mgc.frontend.model import float_forms, item_types, optionals, positions, records, references
from mgc.frontend.model.conversions import as_kind, elements, is_scalar_kind, number, of_kind, require_number
from mgc.frontend.model.item_types import Form, OneOf
from mgc.frontend.model.values import (
    NONE,
    Choice,
    Float,
    Instance,
    InStorage,
    Items,
    Number,
    PlayerRef,
    Reference,
    Static,
    Value,
    describe,
    is_formatted,
    is_none,
    kind_of,
    with_article,
)
from mgc.ir.expressions import FALSE, TRUE, Const, Data, Expr, Var
from mgc.ir.statements import Assign
from mgc.lang.actors import Actor
from mgc.lang.collection_primitives import number_of
from mgc.lang.declarations import CompileError
from mgc.lang.places import Pos
from mgc.lang.state import State
from mgc.lang.storage import Shown
from mgc.lang.strings.pieces import in_storage
from mgc.minecraft.nbt import snbt_writer

if TYPE_CHECKING:
    from mgc.frontend.model.builder import Builder

_TEXTS = (str, Shown)


def compound_form(annotation: object) -> Form | None:
    """The form that an annotation names, if that is a string, a record, a tuple, or something that may be None."""
    if isinstance(annotation, typing.TypeAliasType):
        return compound_form(annotation.__value__)
    if typing.get_origin(annotation) is tuple:
        items = list(map(_any_form, typing.get_args(annotation)))
        return tuple(filter(None, items)) if items and all(items) else None
    if kind := references.kind_named(annotation):
        return kind
    if found := optionals.form_named(annotation, _any_form):
        return _or_none(found.inner)
    if (stored := item_types.declared(annotation)) is not None and item_types.is_storable_reference(stored):
        return stored
    is_known = isinstance(annotation, type) and (annotation is str or records.parts_of(annotation, with_strings=True))
    return typing.cast(type, annotation) if is_known else None


def _any_form(annotation: object) -> Form | None:
    return typing.cast(type, annotation) if is_scalar_kind(annotation) else compound_form(annotation)


def holds_none(form: Form) -> bool:
    return isinstance(form, type) and issubclass(form, (Actor, State, optionals.Maybe, type(None)))


def _or_none(form: Form) -> Form:
    return form if holds_none(form) else optionals.maybe(form)


def form_of(value: Value) -> Form | None:
    """A form that holds the value, if any does. That of None is its class, which holds nothing by itself."""
    kind = kind_of(value)
    if type(value) is Choice:
        return common_form(*map(form_of, value.options.values()))
    if type(value) is Reference:
        return value.form if value.is_in_heap else None
    if kind is tuple and (items := elements(value)):
        found = list(map(form_of, items))
        return tuple(filter(None, found)) if all(found) and type(None) not in found else None
    if isinstance(value, (Number, Float, PlayerRef)) or is_none(value):
        return kind
    return _any_form(kind)


def common_form(first: Form | None, *others: Form | None) -> Form | None:
    if not others or first is None:
        return first
    second = common_form(*others)
    if second is None or first == second:
        return second
    if type(None) in (first, second):
        return _or_none(second if first is type(None) else first)
    if optionals.is_maybe(first) or optionals.is_maybe(second):
        inner = common_form(*(form.inner if optionals.is_maybe(form) else form for form in (first, second)))
        return inner and _or_none(inner)
    if isinstance(first, tuple) and isinstance(second, tuple) and len(first) == len(second):
        items = list(map(common_form, first, second, strict=True))
        return tuple(filter(None, items)) if all(items) else None
    if first in (bool, int, float) and second in (bool, int, float):
        return float if float in (first, second) else int
    return None


def _parts(form: Form) -> dict[str, Form]:
    if optionals.is_maybe(form):
        return {"is_set": bool, "value": form.inner}
    if isinstance(form, tuple):
        return {str(index): item for index, item in enumerate(form)}
    return item_types.parts(form) or {}


def variables(form: Form, name: str, *, fixed: bool) -> tuple[Var, ...]:
    """Two for each float in it, and one for each other number and each string."""
    if form is float:
        return tuple(Var(name and f"{name}.{half}", fixed) for half in ("high", "low"))
    if parts := _parts(form):
        return tuple(
            var for key, part in parts.items() for var in variables(part, name and f"{name}.{key}", fixed=fixed)
        )
    return (Var(name, fixed, stored=form in _TEXTS),)


def taken_apart(b: Builder, value: Value, form: Form, what: str) -> tuple[Expr, ...]:
    if references.is_kind(form):
        return (references.score(b, value, form, what),)
    if type(value) is Choice:
        held, options = variables(form, "", fixed=False), value.options

        def fill(key: int) -> Value:
            if is_none(options[key]) and not holds_none(form):
                b.fail(TypeError, f"{what} cannot be None")
                return NONE
            for var, part in zip(held, taken_apart(b, options[key], form, what), strict=True):
                b.emit(Assign(var, part))
            return NONE

        if value.split:
            value.split(b, value, fill)
        else:
            b.dispatch(value.selector, list(options), fill)
        return held
    if optionals.is_maybe(form):
        if is_none(value):
            return (FALSE, *(Data('""') if var.stored else FALSE for var in variables(form.inner, "", fixed=False)))
        return (TRUE, *taken_apart(b, value, form.inner, what))
    if isinstance(form, tuple):
        items = elements(value) if kind_of(value) is tuple else None
        if items is None or len(items) != len(form):
            raise CompileError(f"{what} is a tuple of {len(form)}, but this is {describe(value)}")
        return tuple(expr for pair in zip(items, form, strict=True) for expr in taken_apart(b, *pair, what))
    if item_types.is_reference(form):
        return (number(b.call(number_of, value, Static(form))),)
    if type(form) is OneOf:
        if type(value) is not Static or (position := item_types.position_in(form, value.value)) is None:
            raise CompileError(f"{what} is one of a few constants, and this is none of them")
        return (Const(position),)
    assert isinstance(form, type)
    if form in _TEXTS:
        return (_text(b.call(in_storage, value) if _is_unbuilt(value) else value, what),)
    if form is float:
        return float_forms.pair(b, require_number(value, what))
    if not (parts := _parts(form)):
        return (as_kind(value, form, what),)
    if kind_of(value) is not form:
        raise CompileError(f"{what} is {with_article(form)}, but this is {describe(value)}")
    return tuple(expr for key, part in parts.items() for expr in taken_apart(b, _field(value, key), part, f"`{key}`"))


def _field(record: Value, name: str) -> Value:
    if name in positions.EXTRA_PARTS and kind_of(record) is Pos:
        return positions.extra_part(name, lambda axis: _field(record, axis))
    if isinstance(record, Instance):
        return typing.cast("Value", record.attributes[name])  # A frozen one holds no variables.
    if isinstance(record, Items):
        return record.items[list(item_types.fields_of(record.kind)).index(name)]
    assert isinstance(record, Static)
    return Static(getattr(record.value, name))


def _is_unbuilt(value: Value) -> bool:
    return is_formatted(value) or (type(value) is Number and issubclass(value.kind, str))


def _text(value: Value, what: str) -> Expr:
    if type(value) is InStorage and value.kind in _TEXTS and not value.steps:
        return value.holder
    if type(value) is Static and isinstance(value.value, str):
        return Data(snbt_writer.write(str.__str__(value.value)))
    raise CompileError(f"{what} is a string, but this is {describe(value)}")


def put_together(form: Form, held: Iterator[Var]) -> Value:
    """The variables must keep their values."""
    if optionals.is_maybe(form):
        return optionals.optional(next(held), put_together(form.inner, held))
    if isinstance(form, tuple):
        return Items(tuple(put_together(item, held) for item in form))
    if item_types.is_reference(form):
        return item_types.reference(form, next(held))
    if type(form) is OneOf:
        choice = Choice(next(held), dict(enumerate(map(Static, form.options))))
        return choice if len(form.options) > 1 else choice.options.get(0, NONE)
    assert isinstance(form, type)
    if item_types.is_named_tuple(form):
        return Items(tuple(put_together(part, held) for part in _parts(form).values()), form)
    if parts := _parts(form):
        return positions.record(form, {name: put_together(part, held) for name, part in parts.items()})
    if form is float:
        return Float((next(held), next(held)))
    return InStorage(next(held), form) if form in _TEXTS else of_kind(next(held), form)


def needs_storage(value: Value) -> bool:
    """Whether it is a run-time string, or a record that holds one. A reference to a state is kept as they are."""
    if references.is_reference(value):
        return True
    if type(value) is InStorage:
        return value.kind in _TEXTS and not value.steps
    if type(value) is not Instance or not (parts := records.parts_of(value.kind, with_strings=True)):
        return False
    return any(needs_storage(_field(value, name)) for name in parts if name in value.attributes)
