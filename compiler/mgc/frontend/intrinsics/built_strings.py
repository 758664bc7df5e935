"""Builds a string in storage, from a constant or the pieces of an f-string."""

from collections.abc import Iterator

from mgc.frontend.intrinsics import commands, stored_values
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import enumerated, static
from mgc.frontend.model.values import (
    InStorage,
    Number,
    PlayerRef,
    Static,
    TString,
    Value,
    describe,
    is_formatted,
    is_in_storage,
    kind_of,
    storage_at,
)
from mgc.frontend.python import f_strings
from mgc.ir.expressions import Shared
from mgc.ir.holes import Parts, Use
from mgc.ir.statements import Run
from mgc.lang import names
from mgc.lang.declarations import CompileError
from mgc.lang.players import Player
from mgc.lang.storage import Shown
from mgc.lang.strings import pieces
from mgc.minecraft.nbt import snbt_writer

_NUMBER = Static(pieces.WORK.at("number"))


def in_storage(b: Builder, text: Value) -> Value:
    text = b.decide(text)
    if type(text) is InStorage and not text.steps:
        return text
    found, place = list(_flattened(b, _required(b, text))), stored_values.new_place(b)
    match found:
        case []:
            pass
        case [Static()]:
            stored_values.copy(b, place, found[0])
        case [Number()]:
            _modify(b, place, "set", _source(b, found[0]))
        case _:
            # The first piece of a list passes its colour on to the others.
            first = [found.pop(0).value] if type(found[0]) is Static else [""] * (kind_of(found[0]) is Shown)  # type: ignore[union-attr]
            stored_values.copy(b, place, Static(first))
            for piece in found:
                _add(b, place, piece)
            if not any(first) and not any(type(piece) in (Static, Number) for piece in found):
                return b.call(pieces.finished, place)
    return stored_values.as_value(str, b, place)


def add_text(b: Builder, place: Value, text: Value) -> None:
    for piece in list(_flattened(b, _required(b, b.decide(text)))):
        _add(b, place, piece)


def store_text(b: Builder, place: Value, text: Value) -> None:
    template, gaps = commands.with_gaps(b, text)
    values = [value if is_in_storage(value) else in_storage(b, f_strings.text_of(b, value)) for _, value in gaps]
    _modify(b, place, "set", ("value ", *template))
    for (path, _), value in zip(gaps, values, strict=True):
        if type(value) is InStorage and value.steps == "[]":
            raise _only_shown()
        stored_values.copy(b, storage_at(place, path.removeprefix(".")), value)


def _only_shown() -> CompileError:
    return CompileError("this list of names can only be shown in a message, a title or a display")


def _required(b: Builder, text: Value) -> Value:
    if issubclass(kind_of(text), str) and type(text) in (Static, Number):
        return Static(str.__str__(static(b, enumerated(text))))
    if kind_of(text) in (str, Shown) or is_formatted(text) or type(text) is PlayerRef:
        return text
    raise CompileError(f"expected a string, but this is {describe(text)}", "Make one with `str(…)`.")


def _flattened(b: Builder, value: Value) -> Iterator[Value]:
    """Constant strings that are not empty, ints, and strings in storage."""
    match value:
        case TString():
            for part in value.parts:
                inner = Static(part) if isinstance(part, str) else commands.spelled_out(b, part)[0]
                yield from _flattened(b, inner)
        case Static(""):
            pass
        case PlayerRef() if issubclass(value.kind, Player):
            yield f_strings.as_one(b, b.call(names.name_or_none, value))
        case PlayerRef():
            hint = "Show it at once, or keep its name in a `str` field."
            raise CompileError("an entity's name can be shown, but is no string", hint)
        case InStorage(steps="[]"):
            raise _only_shown()
        case _:
            yield value


def _source(b: Builder, piece: Value) -> Parts:
    if type(piece) is Static:
        return (f"value {snbt_writer.write(piece.value)}",)
    stored_values.store(b, Static(int), _NUMBER, piece)
    return ("string ", *commands.address(b, _NUMBER))


def _add(b: Builder, place: Value, piece: Value) -> None:
    if type(piece) is InStorage:
        b.call(pieces.splice, place, piece)
    else:
        _modify(b, place, "append", _source(b, piece))


def _modify(b: Builder, place: Value, operation: str, source: Parts) -> None:
    target = commands.address(b, place, Use.CHANGED)
    touches = frozenset() if type(place) is InStorage else frozenset({Shared.WORLD})
    b.emit(Run.of(("data modify ", *target, f" {operation} ", *source), touches))
