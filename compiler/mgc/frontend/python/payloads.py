"""Takes an exception from its `raise` to its handler.

What is known of it at build time is its shape, which the fault's code stands for. The rest travels in a few cells.
"""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import cast

from mgc.frontend.model import forms
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.catches import Filter
from mgc.frontend.model.conversions import number, packed
from mgc.frontend.model.item_types import Form
from mgc.frontend.model.shapes import Passed
from mgc.frontend.model.values import (
    Choice,
    Inserted,
    Instance,
    Items,
    Number,
    Reference,
    Static,
    TString,
    Value,
    describe,
    identity,
    kind_of,
)
from mgc.frontend.python import attributes, containers, exceptions, faults
from mgc.ir.bodies import Body
from mgc.ir.errors import Error
from mgc.ir.expressions import Cell, Const, Expr, Var, is_stored
from mgc.ir.statements import Assign
from mgc.lang.declarations import CompileError
from mgc.lang.storage import Stored

_CODE = "mgc.code"
"""The attribute in which an exception that has been caught remembers its line."""
_UNREADABLE = Error(LookupError, "this player's saved fields are not known")
"""Its `raise` is put in once the whole game is compiled, wherever a player could be None."""


@dataclass(frozen=True)
class _Constant:
    key: Hashable
    value: Static = field(compare=False)


@dataclass(frozen=True)
class _Held:
    form: Form


@dataclass(frozen=True)
class _Made:
    """An object with these attributes, or else a tuple or a choice."""

    kind: type
    names: tuple[str, ...] | tuple[int, ...] | None
    parts: tuple[_Shape, ...]


@dataclass(frozen=True)
class _Text:
    pieces: tuple[str | tuple[_Shape, str | None, _Shape, str], ...]
    is_formatted: bool


type _Shape = _Constant | _Held | _Made | _Text


def send(b: Builder, error: Value) -> None:
    """Raises it."""
    kind, held = kind_of(error), list[Expr]()
    if isinstance(error, Static):
        given = {"args": cast(Exception, error.value).args, **vars(error.value)}
        error = Instance(kind, {name: Static(value) for name, value in given.items()}, frozen=True)
    assert isinstance(error, Instance)
    words, spelled = _message(b, error)
    shape = _apart(b, error, held)
    cells = tuple(_cell(b, position, stored=is_stored(value)) for position, value in enumerate((*held, *spelled)))
    for cell, value in zip(cells, (*held, *spelled), strict=True):
        b.emit(Assign(cell, value))
    first = number(attributes.get(b, error, _CODE)) if _CODE in error.attributes else None
    b.unit.prepare_for_faults()
    b.leave_with_fault(Error(kind, words, shape, cells, cells[-1] if spelled else None), first=first)


def _message(b: Builder, error: Instance) -> tuple[str, tuple[Expr, ...]]:
    """Its words, or a string that holds them. One with an argument that cannot be shown is reported by its class."""
    roll_back = b.checkpoint()
    try:
        if isinstance(text := b.pin(exceptions.text(b, error)), Static):
            return str(text.value), ()
        return "...", forms.taken_apart(b, text, str, "the message")
    except CompileError:
        roll_back()
        return "", ()


def _cell(b: Builder, position: int, *, stored: bool) -> Cell:
    if stored:
        return b.unit.stored_cell(Stored(f"scratch.raised{position}"), '""')
    return b.unit.raised_cells.setdefault(position, Cell(f"mgc.raised.{position}", internal=True))


def _apart(b: Builder, value: Value, held: list[Expr]) -> _Shape:
    apart = partial(_apart, b, held=held)
    if type(value) is Reference or b.unit.heap.origin(value):
        shared = containers.passed(b, value, None, recursive=True)
        if isinstance(shared, Passed):
            held += forms.taken_apart(b, value, shared.kind, "an exception's argument")
            return _Held(shared.kind)
    match value := b.pin(value):
        case Static():
            return _Constant(identity(value.value), value)
        case TString():
            pieces = (
                part if isinstance(part, str) else (apart(part.value), part.conversion, apart(part.spec), part.source)
                for part in value.parts
            )
            return _Text(tuple(pieces), value.is_formatted)
        case Items():
            return _Made(value.kind, None, tuple(map(apart, value.items)))
        case Instance():
            names = tuple(name for name in value.attributes if name != _CODE)
            return _Made(value.kind, names, tuple(apart(attributes.get(b, value, name)) for name in names))
        case Choice():
            held.append(value.selector)
            return _Made(Choice, tuple(value.options), tuple(map(apart, value.options.values())))
    if (form := forms.form_of(value)) is None:
        hint = "Give it numbers, enums, players, strings, records and collections."
        raise CompileError(f"an exception cannot hold {describe(value)}", hint)
    held += forms.taken_apart(b, value, form, "an exception's argument")
    return _Held(form)


def _together(shape: _Shape, held: Iterator[Var]) -> Value:
    match shape:
        case _Constant():
            return shape.value
        case _Held():
            return forms.put_together(shape.form, held)
        case _Text():
            pieces = (
                p if isinstance(p, str) else Inserted(_together(p[0], held), p[1], _together(p[2], held), p[3])
                for p in shape.pieces
            )
            return TString(tuple(pieces), shape.is_formatted)
    selector = next(held) if shape.kind is Choice else None
    parts = [_together(part, held) for part in shape.parts]
    if shape.names is None:
        return Items(tuple(parts), shape.kind)
    if selector:
        return Choice(selector, dict(zip(cast("tuple[int, ...]", shape.names), parts, strict=True)))
    return Instance(shape.kind, dict(zip(map(str, shape.names), parts, strict=True)), frozen=True)


def caught(b: Builder, code: Var, tried: Body, accepts: Filter) -> Value | None:
    """The exception with this code, which has just left the block. None, if no such one can."""
    errors = b.unit.catches.errors_in(b.function, tried, lambda one: accepts(one) or one.kind is AttributeError)
    may_be_unreadable = accepts(_UNREADABLE) and any(one.kind is AttributeError for one in errors)
    errors = [*[_UNREADABLE] * may_be_unreadable, *filter(accepts, errors)]
    options = {index: _rebuilt(b, error, code) for index, error in enumerate(errors)}
    if len(options) < 2:
        return options.get(0)
    b.emit(Assign(which := Var(), Const(0)))
    for index, error in list(enumerate(errors))[1:]:
        b.branch(faults.test(b, code, error.__eq__), partial(b.emit, Assign(which, Const(index))))
    return Choice(b.copied(which), options)


def _rebuilt(b: Builder, error: Error, code: Var) -> Instance:
    if error.shape is None:
        found: Value = Instance(error.kind, {"args": packed([Static(error.message)] * bool(error.message))}, True)
    else:
        found = _together(cast("_Shape", error.shape), map(b.copied, error.values))
    assert isinstance(found, Instance)
    return replace(found, attributes={**found.attributes, _CODE: Number(code)})
