"""Finds out in the game which subclass an entity is of, for the members and defaults that subclasses override."""

from collections.abc import Callable, Iterator
from functools import partial

from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import player
from mgc.frontend.model.values import NONE, PlayerRef, Value, class_member
from mgc.ir.command_reader import read_options
from mgc.ir.expressions import Selects
from mgc.lang.entities import Entity, membership, with_subclasses

_MISSING = object()


def _subclasses(kind: type) -> tuple[type, ...]:
    return with_subclasses(kind)[1:] if issubclass(kind, Entity) and not vars(kind).get("_is_internal") else ()


def is_a_field(b: Builder, kind: type, name: str) -> bool:
    return any(key.partition(".")[0] == name for key in b.unit.layout.columns(kind))


def _has(b: Builder, kind: type, name: str) -> bool:
    return is_a_field(b, kind, name) or class_member(kind, name, _MISSING) is not _MISSING


def overriding(b: Builder, kind: type, name: str) -> Iterator[type]:
    """The subclasses in which a name means something else than in one of their bases."""
    if not _subclasses(kind) or is_a_field(b, kind, name.partition(".")[0]):
        return
    for subclass in _subclasses(kind):
        bases = [base for base in subclass.__bases__ if issubclass(base, kind)]
        if is_a_field(b, subclass, name):
            if not all(is_a_field(b, base, name) for base in bases):
                yield subclass
        elif any(class_member(base, name, _MISSING) is not class_member(subclass, name, _MISSING) for base in bases):
            yield subclass


def dispatch(b: Builder, who: PlayerRef, name: str, use: Callable[[PlayerRef], Value | None]) -> Value:
    """As in Python, it is an AttributeError if only a subclass has the name, and the entity is not of that."""

    def use_if_there(one: PlayerRef) -> Value | None:
        if _has(b, one.kind, name):
            return use(one)
        b.fail(AttributeError, f"'{one.kind.__name__}' object has no attribute '{name}'")
        return None

    return _by_class(b, who, list(overriding(b, who.kind, name)), use_if_there)


def as_its_class(b: Builder, who: PlayerRef, use: Callable[[PlayerRef], None]) -> None:
    """For what concerns all of an entity's fields."""
    columns = b.unit.layout.columns
    subclasses = _subclasses(who.kind)
    differing = [one for one in subclasses if any(columns(one) != columns(base) for base in one.__bases__)]
    if differing:
        _by_class(b, who, differing, use)
    else:
        use(who)


def _by_class(b: Builder, who: PlayerRef, subclasses: list[type], use: Callable[[PlayerRef], Value | None]) -> Value:
    held = PlayerRef(b.copied(who.var), who.kind) if not who.var.fixed else who
    entity = player(b, held)

    def test(left: list[type], take: Callable[[Value], None]) -> None:
        if left:
            is_one = Selects(entity, read_options(*membership(left[-1])))
            b.branch(is_one, lambda: take(use(PlayerRef(entity, left[-1])) or NONE), partial(test, left[:-1], take))
        else:
            take(use(held) or NONE)

    return b.merged(partial(test, subclasses))
