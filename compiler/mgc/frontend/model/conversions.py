"""Turns a value into what an operation needs of it, or says why it cannot be."""

import dataclasses
from collections.abc import Callable, Iterable, Iterator
from enum import Enum
from string.templatelib import Interpolation, Template
from typing import TYPE_CHECKING, Literal, cast

from mgc.frontend.model import references
from mgc.frontend.model.values import (
    NONE,
    Choice,
    Float,
    Inserted,
    Items,
    Number,
    PlayerRef,
    Static,
    TString,
    Value,
    describe,
    encode,
    is_none,
    is_numbered,
    kind_of,
    members,
    with_article,
)
from mgc.ir import algebra
from mgc.ir.expressions import Const, Expr, Var
from mgc.lang.actors import Actor
from mgc.lang.declarations import CompileError
from mgc.lang.players import Group, Player
from mgc.lang.state import Declared, read_too_early

if TYPE_CHECKING:
    from mgc.frontend.model.builder import Builder

_LONGEST_UNROLLED = 100_000
_LONGEST_CONSTANT = 1_000_000


class WouldRaise(CompileError):
    """Python would raise here. If that is so for only some of a choice's options, it can be a fault instead."""

    def __init__(self, error: Exception, message: str, hint: str = "") -> None:
        super().__init__(message, hint)
        self.error = error


def built[T](function: Callable[..., T], /, *arguments: object, **keywords: object) -> T:
    """Runs Python code at build time. Its exceptions are the author's mistakes."""
    try:
        return function(*arguments, **keywords)
    except CompileError, RecursionError, MemoryError:
        raise
    except (Exception, SystemExit) as error:
        words = f"{type(error).__name__}: {error}", "This is worked out at build time."
        raise WouldRaise(error, *words) if isinstance(error, Exception) else CompileError(*words) from None


def is_int(value: Value) -> bool:
    return issubclass(kind_of(value), int)


def is_float(value: Value) -> bool:
    return kind_of(value) is float


def is_scalar_kind(kind: object) -> bool:
    return kind in (int, bool, float) or (isinstance(kind, type) and issubclass(kind, (Enum, Actor)))


def number(value: Value) -> Expr:
    """An int, a bool or an IntEnum."""
    if not is_int(value):
        if is_float(value):
            raise CompileError(
                "expected a whole number, but this is a float", "Use `int(…)` or `round(…)`, or `//` for `/`."
            )
        raise CompileError(f"expected a number, but this is {describe(value)}")
    if issubclass(kind := kind_of(value), Enum) and not is_numbered(kind):
        raise CompileError(
            f"the values of `{kind.__name__}` do not all fit in a score", "Give its members smaller values."
        )
    return score(value)


def score(value: Value) -> Expr:
    """What a register holds for a number, an enum, a player or None."""
    if type(value) is Number:
        return value.expr
    if type(value) is PlayerRef:
        return value.var
    if type(value) is Static and isinstance(value.value, (int, Enum)):
        return Const(encode(value.value))
    if is_none(value):
        return Const(0)
    raise CompileError(f"{describe(value)} cannot be kept in a score", "Scores hold numbers, enums and entities.")


def as_kind(value: Value, kind: type, what: str) -> Expr:
    """The score of a value that is to be stored where `kind`, which is not `float`, is declared."""
    if issubclass(kind, Actor):
        fits = is_none(value) or (isinstance(value, PlayerRef) and can_be(value.kind, kind))
    else:
        fits = is_int(value) if kind is int else kind_of(value) is kind
    if not fits:
        if kind is int and kind_of(value) is float:
            return number(value)
        hint = "Compare it, as in `x != 0`, or use `bool(x)`." if kind is bool and is_int(value) else ""
        raise CompileError(f"{what} is {with_article(kind)}, but this is {describe(value)}", hint)
    return score(value)


def require_number(value: Value, what: str) -> Value:
    """For a value that is to be stored where `float` is declared."""
    if not (is_float(value) or is_int(value)):
        raise CompileError(f"{what} is a float, but this is {describe(value)}")
    return value


def can_be(given: type, wanted: type) -> bool:
    """Every player has the fields of every player class, but an entity only those of its own."""
    return issubclass(given, Player if issubclass(wanted, Player) else wanted)


def of_kind(expr: Expr, kind: type) -> Value:
    if issubclass(kind, Actor):
        assert isinstance(expr, Var)
        return PlayerRef(expr, kind)
    return Number(expr, kind)


def player(b: Builder, value: Value) -> Var:
    if is_none(value):
        return player(b, PlayerRef(b.copied(Const(0)), Player))
    if not isinstance(value, PlayerRef):
        raise CompileError(f"expected a player, but this is {describe(value)}")
    if value.var.is_bound and value.var not in b.is_bound:
        raise CompileError(
            "this refers to the player of a loop that has ended",
            "Keep the player in a variable of their own, and build this after the loop.",
        )
    population = b.unit.layout.population(value.kind)
    if value.var.is_bound or value.var.population == population:
        return value.var
    held = value.var if value.var.population is None else b.copied(value.var)
    held.population = population
    return held


def lasting_id(who: Expr) -> Expr:
    """The id, also of someone who was absent when they were read from a field."""
    if algebra.bounds(who)[0] >= 0:
        return who
    return algebra.binary("max", who, algebra.binary("*", who, Const(-1)))


def enumerated(value: Value) -> Value:
    """A run-time bool, enum or float with few values as a choice among build-time ones."""
    if type(value) is Float:
        return value.choice or value
    if type(value) is not Number:
        return value
    kind = value.kind
    if references.is_kind(kind):
        return references.as_choice(value)
    if issubclass(kind, (bool, Enum)):
        options: Iterable[int | Enum] = members(kind) if issubclass(kind, Enum) else (False, True)
        return Choice(value.expr, {encode(option): Static(option) for option in options})
    return value


def static(b: Builder, value: Value, what: str = "this") -> object:
    """The Python object. It may decide choices."""
    if type(value) is Static:
        return value.value
    match value := b.decide(enumerated(b.decide(value))):
        case Static():
            return value.value
        case Items():
            return _collected(value.kind, [static(b, item, what) for item in value.items])
        case TString(is_formatted=False):
            return Template(*(part if isinstance(part, str) else _interpolation(b, part, what) for part in value.parts))
    raise CompileError(
        f"{what} must be known at build time, but it is {describe(value)} that exists only in the game",
        "Use a literal, a module constant or an `option`. To loop over constants, loop over a tuple.",
    )


def _interpolation(b: Builder, part: Inserted, what: str) -> Interpolation[object]:
    conversion = cast("Literal['a', 'r', 's'] | None", part.conversion)
    return Interpolation(static(b, part.value, what), part.source, conversion, str(static(b, part.spec)))


def packed(items: Iterable[Value], kind: type = tuple) -> Value:
    items = tuple(items)
    constants = [item.value for item in items if isinstance(item, Static)]
    return Static(_collected(kind, constants)) if len(constants) == len(items) else Items(items, kind)


def _collected(kind: type, constants: list[object]) -> object:
    return kind(constants) if kind in (tuple, list) else kind(*constants)


def plain_sequence(value: Value) -> type | None:
    """What slicing or adding to a tuple, named tuple or list gives."""
    return next((kind for kind in (tuple, list) if issubclass(kind_of(value), kind)), None)


def _is_spelled_alike_in_each_build(item: object) -> bool:
    if dataclasses.is_dataclass(item) and not isinstance(item, type):
        parts = (getattr(item, part.name) for part in dataclasses.fields(item))
        return type(item).__repr__ is not object.__repr__ and all(map(_is_spelled_alike_in_each_build, parts))
    return item is None or isinstance(item, (str, int, float, Enum, tuple))


def elements(value: Value) -> tuple[Value, ...] | None:
    """The items of something whose length is known at build time."""
    if isinstance(value, Items):
        return value.items
    if not isinstance(value, Static) or not isinstance(value.value, Iterable) or hasattr(type(value.value), "_each"):
        return None
    collection = value.value
    if isinstance(collection, (str, tuple, list, dict, set, frozenset)):
        require_short(len(collection))
    if isinstance(collection, (set, frozenset)):
        # A set's own order changes with the hash seed.
        if len(collection) > 1 and not all(map(_is_spelled_alike_in_each_build, collection)):
            raise CompileError(
                "the objects in this set would come in another order in each build",
                "Use a tuple or a list. To take them from a set, write `items.difference((first, second))`.",
            )
        collection = sorted(collection, key=lambda item: (item, "") if isinstance(item, int) else (0, repr(item)))
    if isinstance(collection, Iterator):
        raise CompileError("a build-time iterator would be used up by compiling this once", "Wrap it in `tuple(…)`.")
    if isinstance(collection, range) and len(collection) > _LONGEST_UNROLLED:
        raise CompileError(
            f"this would unroll into more than {_LONGEST_UNROLLED} items", "Loop over the range instead."
        )
    return built(lambda: tuple(map(Static, collection)))


def require_short(length: int) -> None:
    if length > _LONGEST_CONSTANT:
        message = f"this has more than {_LONGEST_CONSTANT:,} items or characters, the most that a constant can have"
        raise CompileError(message, "A command cannot hold much more. Split it up.")


def is_group(value: Value) -> bool:
    return issubclass(kind_of(value), Group)


def at_build_time(function: Callable[..., object], *arguments: object, **keywords: object) -> Static:
    if Declared in map(type, arguments) and function is not getattr:  # It was taken from its class at module level.
        raise read_too_early("a field")
    return Static(built(function, *arguments, **keywords))


def deciding(b: Builder, operation: Callable[..., Value | None], *operands: Value) -> Value:
    """Applies an operation to each option of any operand that is a choice."""
    if Choice not in map(type, operands):
        return operation(*operands) or NONE
    pinned = [b.pin(operand) for operand in operands]
    return b.for_each_option(lambda: operation(*map(b.decide, pinned)) or NONE)
