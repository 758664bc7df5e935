"""Compiles the use of the fields of a state or a player that live in storage, and notices which attributes must."""

from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import lasting_id, player
from mgc.frontend.model.values import Number, PlayerRef, Reference, Static, Value, kind_of
from mgc.frontend.python import containers
from mgc.ir import algebra
from mgc.ir.expressions import INT_MAX
from mgc.lang.players import Player
from mgc.lang.state import State
from mgc.lang.stored_fields import StoredField


def holder_of(owner: Value) -> State | type | None:
    if type(owner) is PlayerRef:
        return owner.kind if issubclass(owner.kind, Player) else None
    return owner.value if type(owner) is Static and isinstance(owner.value, State) else None


def fields_of(b: Builder, owner: Value) -> dict[str, StoredField]:
    return {} if (holder := holder_of(owner)) is None else b.unit.layout.stored_fields(holder)


def call(b: Builder, field: StoredField, method: str, *arguments: Value) -> Value:
    b.unit.heap.has_fields = True
    return b.call(getattr(field, method), *arguments)


def number_of(b: Builder, owner: Value) -> Value:
    if type(owner) is PlayerRef:
        number = b.pinned(lasting_id(player(b, owner)))
        if not owner.var.is_bound and not b.frame.scope.source.is_builtin:  # The largest stands for an unknown name.
            b.fail_if(algebra.within(number, INT_MAX, INT_MAX), LookupError, "nobody of that name has played this game")
        return Number(number)
    instance_set = b.unit.layout.instance_set_of(holder_of(owner))
    return Number(instance_set.number) if instance_set else Static(0)


def get(b: Builder, owner: Value, name: str) -> Value | None:
    if field := fields_of(b, owner).get(name):
        return call(b, field, "read", number_of(b, owner))
    if (holder := holder_of(owner)) is None:
        return None
    if isinstance(holder, State) and (items := b.unit.layout.lists(holder).get(name)) is not None:
        return containers.named(b, Static(items))
    if attribute := b.unit.layout.could_be_stored(holder, name):
        containers.note_default(b, b.unit.layout.default_of(holder, name), attribute)
    return None


def put(b: Builder, owner: Value, name: str, value: Value) -> bool:
    """Tells whether it is such a field, or has to become one."""
    if field := fields_of(b, owner).get(name):
        call(b, field, "write", number_of(b, owner), b.pin(value))
        return True
    if (holder := holder_of(owner)) is None:
        return False
    if isinstance(holder, State) and (items := b.unit.layout.lists(holder).get(name)) is not None:
        if not (type(value) is Reference and value is containers.named(b, Static(items))):
            b.unit.heap.require_field(items.attribute)
        return True
    if attribute := b.unit.layout.could_be_stored(holder, name):
        b.unit.heap.require_field(attribute)
    return bool(attribute)


def put_in_constant(b: Builder, owner: Value) -> bool:
    """Tells whether the owner is a record within the default of an attribute, which then has to be stored."""
    if isinstance(attribute := b.unit.heap.origin(owner), str) and not issubclass(kind_of(owner), tuple):
        b.unit.heap.require_field(attribute)
        return True
    return False
