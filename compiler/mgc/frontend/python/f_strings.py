"""Compiles an f-string, or any other sum of strings.

The result is a build-time string if it can be. Otherwise it is kept as its pieces, which costs nothing to show, and is
built in storage only where something needs it there.
"""

import dataclasses
import math
from collections.abc import Callable, Iterable, Iterator

from mgc.frontend.model import forms, optionals, references
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import at_build_time, enumerated, is_group, require_short, static
from mgc.frontend.model.float_forms import pair
from mgc.frontend.model.flow import Variable
from mgc.frontend.model.values import (
    Choice,
    Float,
    Inserted,
    Instance,
    InStorage,
    Items,
    Number,
    PlayerRef,
    Reference,
    Static,
    TString,
    Value,
    class_member,
    describe,
    is_formatted,
    kind_of,
)
from mgc.frontend.python import attributes, exceptions, format_specs
from mgc.ir import algebra
from mgc.lang.declarations import CompileError
from mgc.lang.doubles import shortest
from mgc.lang.players import Group
from mgc.lang.primitives import as_string
from mgc.lang.state import State
from mgc.lang.storage import Shown
from mgc.lang.strings import contents, formats, pieces

type Piece = str | Inserted

NO_SPEC = Static("")
_MOST_COMBINATIONS = 256
"""Up to so many, a sum of choices stays a choice among build-time strings, which can also be an id."""
_MOST_REPEATS = 16
"""The same for a sum that has other run-time values in it, and so is never an id."""
_MOST_PIECES = 40
_DEEPEST_RECORD = 12
_WRITERS: dict[type, Callable[..., str]] = {list: contents.of_list, set: contents.of_set, dict: contents.of_dict}


def require_plain(constant: object, user: str) -> None:
    """Python would answer for the object that describes a group or a state, and not for what the game holds."""
    if isinstance(constant, (tuple, list, set, frozenset, dict)):
        for item in (*constant, *constant.values()) if isinstance(constant, dict) else constant:
            require_plain(item, user)
    elif isinstance(constant, Group) or (
        isinstance(constant, State)
        and type(constant).__repr__ is object.__repr__
        and type(constant).__str__ is object.__str__
    ):
        what = "a group" if isinstance(constant, Group) else describe(Static(constant))
        raise CompileError(
            f"{user} cannot take {what}, which changes in the game", "Show a group or a field in a t-string."
        )


def hole(b: Builder, value: Value, conversion: str | None, spec: Value = NO_SPEC) -> Inserted:
    """Whatever a later hole could change is written out at once."""
    if not _can_change(b, value):
        return Inserted(value, conversion, spec)
    return Inserted(b.pin(text_of(b, value, conversion, spec)), None, NO_SPEC)


def _can_change(b: Builder, value: Value) -> bool:
    match value:
        case Choice():
            parts: Iterable[Value | Variable] = value.options.values()
        case Items():
            parts = value.items
        case Instance():
            parts = value.attributes.values()
        case _:
            parts = ()
    if type(value) is Reference or _own_method(b, value, "s"):
        return True
    return any(not isinstance(part, Variable) and _can_change(b, part) for part in parts)


def is_fixed(value: Value) -> bool:
    """Whether it is a constant, or one of several."""
    match enumerated(value):
        case Choice(_, options):
            return all(map(is_fixed, options.values()))
        case Items(items):
            return all(map(is_fixed, items))
    return type(value) is Static


def combinations(values: Iterable[Value]) -> int:
    """How many times something that needs all their options would be compiled."""
    choices = (choice for choice in map(enumerated, values) if type(choice) is Choice)
    return math.prod({choice.selector: len(choice.options) for choice in choices}.values())


def _told_from_none(b: Builder, part: Piece) -> Piece:
    if isinstance(part, str) or not (type(part.value) is Number and references.is_reference(part.value)):
        return part
    value = optionals.optional(b.copied(algebra.nonzero(part.value.expr)), enumerated(part.value))
    return Inserted(value, part.conversion, part.spec)


def joined(b: Builder, parts: list[Piece]) -> Value:
    parts = [_told_from_none(b, part) for part in parts]
    values = [part.value for part in parts if not isinstance(part, str)]
    if combinations(values) > (_MOST_COMBINATIONS if all(map(is_fixed, values)) else _MOST_REPEATS):
        parts = [part if isinstance(part, str) else Inserted(_stored(b, part), None, NO_SPEC) for part in parts]
    return b.for_each_option(lambda: _sum_of(b, [piece for part in parts for piece in _pieces(b, part)]))


def _stored(b: Builder, part: Inserted) -> Value:
    is_a_choice = combinations([part.value]) > 1
    return b.for_each_option(lambda: _sum_of(b, list(_pieces(b, part)), at_once=is_a_choice))


def text_of(b: Builder, value: Value, conversion: str | None = None, spec: Value = NO_SPEC) -> Value:
    return joined(b, [Inserted(value, conversion, spec)])


def _sum_of(b: Builder, found: list[Piece], *, at_once: bool = False) -> Value:
    merged: list[Piece] = []
    for piece in filter(None, found):
        if merged and isinstance(piece, str) and isinstance(merged[-1], str):
            require_short(len(merged[-1]) + len(piece))
            merged[-1] += piece
        else:
            merged.append(piece)
    match merged:
        case [] | [str()]:
            total: Value = Static("".join(map(str, merged)))
        case [Inserted(value)] if kind_of(value) is str:
            total = value
        case _:
            total = TString(tuple(merged), is_formatted=True)
    return b.call(pieces.in_storage, total) if at_once or len(merged) > _MOST_PIECES else total


def _pieces(b: Builder, part: Piece) -> Iterator[Piece]:
    if isinstance(part, str):
        yield part
        return
    value, spec = b.decide(part.value), _spec(b, part.spec)
    if own := _own_text(b, value, part.conversion):
        if spec and not part.conversion:
            raise CompileError(f"{describe(value)} takes no format", f"Convert it first: `{{…!s:{spec}}}`.")
        yield from _pieces(b, Inserted(as_one(b, own), None, Static(spec)))
    elif isinstance(enumerated(value), (Static, Choice)):
        require_plain(constant := static(b, value), "an f-string")
        pattern = "{0" + (f"!{part.conversion}" if part.conversion else "") + ":{1}}"
        yield str(at_build_time(pattern.format, constant, spec).value)
    elif part.conversion == "a":
        raise CompileError("`!a` works only on build-time values", "Use `!r`.")
    elif part.conversion and spec:
        yield from _pieces(b, Inserted(text_of(b, value, part.conversion), None, Static(spec)))
    elif spec:
        yield from _pieces_of_text(format_specs.applied(b, value, spec))
    elif kind_of(value) is str:
        yield from _pieces_of_text(b.call(formats.quoted, value) if part.conversion == "r" else value)
    elif type(value) is Float:
        b.call(shortest.spell, *(b.pin(Number(half)) for half in pair(b, value)))
        yield Inserted(b.call(as_string, Static(shortest.SPELLED)), None, NO_SPEC)
    elif type(value) in (Number, PlayerRef) or kind_of(value) is Shown:
        yield Inserted(value, None, NO_SPEC)
    else:
        for inner in _written_out(b, value):
            yield from _pieces(b, inner)


def _spec(b: Builder, spec: Value) -> str:
    try:
        return str(static(b, spec))
    except CompileError:
        hint = "For a width that changes, use `ljust`, `rjust`, `center` or `zfill`, as in `str(n).rjust(width)`."
        raise CompileError("the format after `:` must be known at build time", hint) from None


def _pieces_of_text(text: Value) -> Iterable[Piece]:
    return text.parts if isinstance(text, TString) and is_formatted(text) else (Inserted(text, None, NO_SPEC),)


def as_one(b: Builder, text: Value) -> Value:
    """A choice among strings as one string. One that is made inside `for_each_option` could not be decided there."""
    return InStorage(b.copied(*forms.taken_apart(b, text, str, "the text")), str) if type(text) is Choice else text


def _own_text(b: Builder, value: Value, conversion: str | None) -> Value | None:
    """What a method of the author's makes of an object that can change in the game."""
    if type(value) is Instance and exceptions.is_exception(value):
        return b.pin(exceptions.text(b, value, conversion))
    if name := _own_method(b, value, conversion):
        return b.pin(attributes.call_method(b, value, name))
    return _contents(b, value) if type(value) is Reference else None


def _own_method(b: Builder, value: Value, conversion: str | None) -> str | None:
    is_a_state = type(value) is Static and isinstance(value.value, State)
    if not (is_a_state or type(value) in (Instance, Items, PlayerRef, Reference)):
        return None
    if not conversion and b.unit.can_compile(class_member(kind_of(value), "__format__")):
        raise CompileError("`__format__` is not called in the game", "Define `__str__`, or call the method yourself.")
    names = ("__repr__",) if conversion in ("r", "a") else ("__str__", "__repr__")
    return next((name for name in names if b.unit.can_compile(class_member(kind_of(value), name))), None)


def _contents(b: Builder, value: Reference) -> Value:
    if value.kind in _WRITERS:
        return b.call(_WRITERS[value.kind], value)
    if value.kind is frozenset:
        return b.call(contents.of_frozenset, value)
    if not dataclasses.is_dataclass(value.kind):
        raise CompileError(f"an f-string cannot hold {describe(value)}", "Convert it with `list(…)` or `dict(…)`.")
    running = (frame.function.original for frame in b.frame.callers() if frame.function)
    if sum(function is contents.of_record for function in running) > _DEEPEST_RECORD:
        message = f"{describe(value)} can hold others of its kind without end, so it cannot be written out"
        raise CompileError(message, "Show the fields that you want, or give its class a `__repr__`.")
    fields = tuple(field.name for field in dataclasses.fields(value.kind) if field.repr)
    return b.call(contents.of_record, value, Static(value.kind.__qualname__), Static(fields))


def _written_out(b: Builder, value: Value) -> Iterator[Piece]:
    """A tuple or a record, as `repr` writes it."""
    kind = kind_of(value)
    if is_group(value):
        raise CompileError("an f-string cannot hold a group", 'Write `", ".join(p.name for p in group)`.')
    if type(value) is Items:
        names, items = getattr(kind, "_fields", [""] * len(value.items)), value.items
        opening = kind.__name__ + "(" if hasattr(kind, "_fields") else "[" if kind is list else "("
        closing = "]" if kind is list else ",)" if kind is tuple and len(items) == 1 else ")"
    elif type(value) is Instance and dataclasses.is_dataclass(kind):
        names = [field.name for field in dataclasses.fields(kind) if field.repr]
        items = tuple(b.pin(attributes.get(b, value, name)) for name in names)
        opening, closing = kind.__qualname__ + "(", ")"
    else:
        is_text = type(value) is TString or kind.__name__ == "Styled"
        hint = "Write the whole text as a t-string." if is_text else "Show its parts, or give its class a `__str__`."
        raise CompileError(f"an f-string cannot hold {describe(value)}", hint)
    yield opening
    for position, (name, item) in enumerate(zip(names, items, strict=True)):
        yield ", " * bool(position) + (name and f"{name}=")
        yield Inserted(item, "r", NO_SPEC)
    yield closing
