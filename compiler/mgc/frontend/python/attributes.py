"""Compiles `x.name`, read or assigned, for fields in the world, members of classes and build-time objects."""

import inspect
from collections.abc import Callable, Mapping
from enum import Enum
from functools import cached_property, partial
from types import FunctionType, MethodType, WrapperDescriptorType

from mgc.base.diagnostics import misspelt
from mgc.frontend.model import forms, optionals, records, references
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import (
    WouldRaise,
    at_build_time,
    deciding,
    elements,
    enumerated,
    is_group,
    lasting_id,
    packed,
    player,
    static,
)
from mgc.frontend.model.float_forms import LOW
from mgc.frontend.model.flow import Variable
from mgc.frontend.model.layout import FieldSlot
from mgc.frontend.model.values import (
    AlreadyReported,
    Bound,
    Choice,
    Float,
    Instance,
    InStorage,
    Items,
    Keywords,
    Native,
    Number,
    PlayerRef,
    Reference,
    Static,
    Super,
    TString,
    Value,
    behaviour_of,
    class_member,
    describe,
    is_formatted,
    is_numbered,
    kind_of,
    storage_at,
    with_article,
)
from mgc.frontend.python import containers, data_values, heap_records, maybe_none, stored_fields, subclasses
from mgc.ir.algebra import negate, within
from mgc.ir.expressions import TRUE, Cell, Column, Expr, Field, Selects
from mgc.ir.statements import Assign
from mgc.lang import applying
from mgc.lang.actors import Actor
from mgc.lang.declarations import CompileError
from mgc.lang.entities import Entity
from mgc.lang.lists import StoredList
from mgc.lang.newer_members import hidden_in
from mgc.lang.players import Player
from mgc.lang.state import State
from mgc.lang.storage import Stored
from mgc.minecraft.nbt import snbt_writer

_MISSING = object()


def mangled(b: Builder, name: str) -> str:
    """Python prefixes a name that starts with two underscores with its class's."""
    function = b.frame.function
    if function and name.startswith("__") and not name.endswith("__"):
        path = function.name.partition(".<locals>")[0].split(".")
        if len(path) > 1:
            return f"_{path[-2].lstrip('_')}{name}"
    return name


def get_as_spelled(b: Builder, owner: Value, name: str) -> Value:
    """For `owner.name` in the source. In mgc's own, that is mgc's member even if the game has one of that name."""
    has_members = type(owner) is PlayerRef or (type(owner) is Static and isinstance(owner.value, State))
    if has_members and b.frame.scope.source.is_builtin and (classes := hidden_in(kind_of(owner), name)):
        found = _member(b, owner, classes, name) or get(b, owner, name)
        if type(owner) is Static and isinstance(method := class_member(classes[0], name), FunctionType):
            return Static(MethodType(method, owner.value))  # As a state's methods are, it is known at build time.
        return found
    return get(b, owner, name)


def get(b: Builder, owner: Value, name: str) -> Value:
    if name in containers.CHANGERS and containers.is_display(owner) and hasattr(kind_of(owner), name):
        return get(b, containers.changing(b, owner), name)
    if name == "_replace" and (fields := getattr(kind_of(owner), "_fields", ())):
        given = dict(zip(fields, elements(owner) or (), strict=True))
        return b.unit.hooks.apply(b, Static(applying.partial), [Static(kind_of(owner))], given)
    if type(owner) is Static:
        if isinstance(owner.value, StoredList):
            return get(b, containers.named(b, owner), name)
        stored = _of_state(b, owner, owner.value, name) if isinstance(owner.value, State) else None
        return containers.named(b, stored or _of_object(b, owner, name))
    match owner:
        case Reference() if name in heap_records.fields_of(owner):
            return heap_records.get(b, owner, name)
        case Reference() if found := containers.member(b, owner, name):
            return found
        case Items() if (
            name in ("index", "count", "copy") and hasattr(owner.kind, name) and owner.kind in (list, tuple)
        ):
            return get(b, containers.readable(b, owner), name)
        case InStorage() if name == "at" and owner.kind is Stored:
            return Native(lambda step: storage_at(owner, str(static(b, step))))
        case PlayerRef():
            _require_someone(b, owner, name)
            if slot := b.unit.layout.columns(owner.kind).get(name):
                _require_fields(b, owner)
                if slot.kind is float:
                    who, low = player(b, owner), b.unit.layout.columns(owner.kind)[name + LOW]
                    return Float((Field(who, slot.storage), Field(who, low.storage)))
                return data_values.loaded(b, Field(player(b, owner), slot.storage), slot.kind)
            if record := _record(b, owner, name) or stored_fields.get(b, owner, name):
                return record
            if name in ("location", "facing") and not owner.var.is_bound and not b.frame.scope.source.is_builtin:
                b.fail_if(negate(Selects(player(b, owner))), ReferenceError, f"one who is absent has no {name}")
            if any(subclasses.overriding(b, owner.kind, name)):
                return subclasses.dispatch(b, owner, name, lambda who: _of_its_class(b, who, name))
        case Instance() if name in owner.attributes:
            attribute = owner.attributes[name]
            if isinstance(attribute, Variable) and attribute in b.flow.unset:
                if b.unit.heap.share(b, (owner,)):  # A record that only some paths make.
                    raise AlreadyReported
                raise CompileError(f"`{name}` is not set on every path to here", "Give it a value in `__init__`.")
            return b.read(attribute) if isinstance(attribute, Variable) else attribute
        case Items() if name in (fields := getattr(owner.kind, "_fields", ())):
            return owner.items[fields.index(name)]
        case Keywords() if name == "_pairs":
            return packed(packed((Static(key), value)) for key, value in owner.values.items())
        case Keywords() if member := _member(b, owner, (behaviour_of(owner),), name):
            return member
        case Choice():
            return deciding(b, lambda option: get(b, option, name), owner)
        case Number() if references.is_reference(owner):
            return get(b, references.as_choice(Number(b.pinned(owner.expr), owner.kind), name), name)
        case Number(expr, kind) if issubclass(kind, Enum):
            if name == "value" and is_numbered(kind):
                return Number(expr)
            if not isinstance(class_member(kind, name), (FunctionType, property)):
                return get(b, enumerated(b.pin(owner)), name)
        case Super(after, receiver):
            kind = kind_of(receiver)
            if member := _member(b, receiver, kind.__mro__[kind.__mro__.index(after) + 1 :], name):
                return member
            raise CompileError(f"no base class of `{after.__name__}` has `{name}`")
    if isinstance(owner, (PlayerRef, Instance, Number, Float, Items, InStorage, Reference, TString)) and (
        member := _member(b, owner, behaviour_of(owner).__mro__, name)
    ):
        return member
    raise _no_such(b, owner, name)


def _of_its_class(b: Builder, who: PlayerRef, name: str) -> Value:
    """For an entity whose class is known to have no subclass that differs, or whose subclass has been ruled out."""
    is_a_member = not subclasses.is_a_field(b, who.kind, name)
    return (_member(b, who, who.kind.__mro__, name) if is_a_member else None) or get(b, who, name)


def get_to_update(b: Builder, owner: Value, name: str) -> Value:
    outer, b.updated = b.updated, owner.var if type(owner) is PlayerRef else None
    try:
        return get(b, owner, name)
    finally:
        b.updated = outer


def _require_someone(b: Builder, who: PlayerRef, name: str) -> None:
    """mgc's own code takes None for someone who is absent, and `present` is how a game asks about either."""
    if who.var.is_bound or b.frame.scope.source.is_builtin or name == "present":
        return
    is_none: Expr = within(who.var, 0, 0)
    if b.deferred_checks is not None:
        b.deferred_checks.append(is_none)
    else:
        b.fail_if(is_none, AttributeError, f"'NoneType' object has no attribute '{name.partition('.')[0]}'")


def _require_fields(b: Builder, who: PlayerRef) -> None:
    """The game drops an entity's scores with it. A group's test only ever sees those that are there."""
    if issubclass(who.kind, Player) or b.frame.scope.source.is_builtin or who.var is b.updated:
        return
    if b.deferred_checks is None or not who.var.is_bound:
        options = who.var.population.still_there if who.var.is_bound and who.var.population else ()
        is_gone = negate(Selects(player(b, who), options))
        if b.deferred_checks is None:
            b.fail_if(is_gone, ReferenceError, "the entity is gone, or its chunk is not loaded")
        else:
            b.deferred_checks.append(is_gone)


def _of_state(b: Builder, owner: Static, state: State, name: str) -> Value | None:
    layout = b.unit.layout
    if cell := layout.cells(state).get(name):
        if cell.kind is float:
            return Float((cell.storage, layout.cells(state)[name + LOW].storage))
        return data_values.loaded(b, cell.storage, cell.kind)
    if name in layout.strings(state):
        return InStorage(b.copied(_string_of(b, state, name)), str)
    return _record(b, owner, name) or stored_fields.get(b, owner, name)


def _string_of(b: Builder, state: State, name: str) -> Cell:
    layout = b.unit.layout
    return b.unit.stored_cell(layout.strings(state)[name], snbt_writer.write(layout.default_of(state, name)))


def _record(b: Builder, owner: Value, name: str) -> Value | None:
    if (kind := b.unit.layout.record_field(kind_of(owner), name)) is None:
        return None
    if optionals.is_maybe(kind):
        return maybe_none.read_field(b, owner, name, kind)
    return Instance(
        kind, {part: b.pin(get(b, owner, f"{name}.{part}")) for part in records.parts_of(kind)}, frozen=True
    )


def _member(b: Builder, receiver: Value, classes: tuple[type, ...], name: str) -> Value | None:
    member = _MISSING
    for kind in classes:
        if (member := kind.__dict__.get(name, _MISSING)) is not _MISSING:
            break
    match member:
        case FunctionType():
            return Bound(Static(member), b.pin(receiver))
        case cached_property() if not (isinstance(receiver, Instance) and receiver.frozen):
            raise CompileError(f"`{name}` is a cached property, and the game keeps no cache", "Use `@property`.")
        case property(fget=getter) | cached_property(func=getter) if getter:
            return b.call(getter, b.pin(receiver))
        case staticmethod():
            return Static(member.__func__)
        case classmethod():
            return Bound(Static(member.__func__), Static(kind_of(receiver)))
    if type(member) is WrapperDescriptorType and id(member) in b.unit.hooks.intrinsics:
        return Bound(Static(member), b.pin(receiver))
    if member is object.__init__:
        return Native(lambda: None)
    needs_python = inspect.isroutine(member) or inspect.isdatadescriptor(member)
    return None if member is _MISSING or needs_python else Static(member)


def _of_object(b: Builder, owner: Static, name: str) -> Value:
    target = owner.value
    if isinstance(target, type) and issubclass(target, (State, Actor)) and _is_field(b, target, name):
        instance = (
            "one of them" if issubclass(target, Actor) else f"an instance, made once: `state = {target.__name__}()`"
        )
        raise CompileError(f"`{name}` is a field, and `{target.__name__}` is its class", f"Use it on {instance}.")
    member = class_member(type(target), name)
    if isinstance(member, property) and member.fget and b.unit.can_compile(member.fget):
        return b.call(member.fget, owner)
    found = at_build_time(getattr, target, name, _MISSING)
    if target is None:
        raise maybe_none.no_attribute(name)
    if found.value is _MISSING:
        raise _no_such(b, owner, name)
    return found


def _is_field(b: Builder, kind: type, name: str) -> bool:
    return any(name in b.unit.layout.fields(base) for base in kind.__mro__)


def _no_such(b: Builder, owner: Value, name: str) -> CompileError:
    known = set(dir(owner.value if isinstance(owner, Static) else kind_of(owner)))
    hint = ""
    if type(owner) is Number and type(owner.expr) is Field and owner.expr.column.name == "mgc.Member.arena":
        return CompileError(
            f"`arena` is the number of a player's arena, so it has no `{name}`",
            f"Ask your arena's class for the object, as in `Match.of(player).{name}`.",
        )
    if isinstance(owner, InStorage) or containers.is_container(owner) or is_formatted(owner):
        own = sorted(found for found in dir(behaviour_of(owner)) if not found.startswith("_"))
        hint = f"It has {', '.join(f'`{found}`' for found in own)}." if own else ""
        return CompileError(f"`{name}` of {describe(owner)} is not available in the game", misspelt(name, own) or hint)
    if isinstance(owner, (Number, Float)) and name in known:
        return CompileError(
            f"`{name}` of {describe(owner)} is not available in the game", "Work it out with operators."
        )
    if isinstance(owner, Items):
        hint = "A run-time tuple or list is fixed: it can be indexed, unpacked and looped over."
    error = AttributeError(f"'{kind_of(owner).__name__}' object has no attribute '{name}'")
    return WouldRaise(error, f"{describe(owner)} has no `{name}`", hint)


def put(b: Builder, owner: Value, name: str, value: Value) -> None:
    if type(owner) is PlayerRef:
        _require_someone(b, owner, name)
    match owner:
        case PlayerRef() if name in b.unit.layout.columns(owner.kind):
            _store(b, b.unit.layout.columns(owner.kind), partial(Field, player(b, owner)), name, value)
        case Static(State() as state) if name in b.unit.layout.cells(state):
            _store(b, b.unit.layout.cells(state), lambda cell: cell, name, value)
        case Static(State() as state) if name in b.unit.layout.strings(state):
            (text,) = forms.taken_apart(b, value, str, f"`{name}`")
            b.emit(Assign(_string_of(b, state, name), text))
        case Reference() if name in heap_records.fields_of(owner):
            heap_records.put(b, owner, name, value)
        case PlayerRef() | Static(State()) if stored_fields.put(b, owner, name, value):
            pass
        case PlayerRef() | Static(State()) if record := b.unit.layout.record_field(kind_of(owner), name):
            deciding(b, partial(_store_record, b, owner, name, record), value)
        case Static(None):
            raise maybe_none.no_attribute(name)
        case Instance(frozen=True) if issubclass(owner.kind, BaseException):
            raise CompileError("an exception cannot be changed once it has been raised", "Raise a new one.")
        case PlayerRef() if any(subclasses.overriding(b, owner.kind, name)):
            subclasses.dispatch(b, owner, name, partial(_put_in_its_class, b, name, b.pin(value)))
        case Number() if references.is_reference(owner):
            put(b, references.as_choice(Number(b.pinned(owner.expr), owner.kind), name), name, value)
        case Choice():
            pinned = b.pin(value)
            deciding(b, lambda option: put(b, option, name, pinned), owner)
        case _ if setter := getattr(class_member(kind_of(owner), name), "fset", None):
            b.call(setter, b.pin(owner), b.pin(value))
        case Instance(frozen=False):
            variable = owner.attributes.setdefault(name, b.variable(name))
            assert isinstance(variable, Variable)
            variable.origin = None if b.frame.scope.source.is_builtin else variable
            b.assign(variable, value, keep_constant=True)
        case Reference() if heap_records.fields_of(owner):
            raise heap_records.undeclared(owner.kind, name)
        case Static() if stored_fields.put_in_constant(b, owner):
            pass
        case PlayerRef() | Static(State()) if not hasattr(getattr(owner, "value", kind_of(owner)), name):
            raise _no_such(b, owner, name)
        case _:
            raise _unchangeable(owner, name)


def _put_in_its_class(b: Builder, name: str, value: Value, who: PlayerRef) -> None:
    if subclasses.is_a_field(b, who.kind, name):
        put(b, who, name, value)
    elif setter := getattr(class_member(who.kind, name), "fset", None):
        b.call(setter, who, value)
    else:
        raise _unchangeable(who, name)


def _unchangeable(owner: Value, name: str) -> CompileError:
    kind, what = kind_of(owner), f"`{name}` of {describe(owner)}"
    member = class_member(kind, name)
    if isinstance(member, property):
        return CompileError(f"{what} can only be read", "For a value of your own, declare a field with another name.")
    if is_group(owner):
        return CompileError("a group has no fields", f"Set each player's: `for p in group: p.{name} = …`.")
    hint = "What changes in the game is a field, annotated in a `State`, `Player` or `Entity` class."
    if issubclass(kind, (State, Actor)) and type(member) in (int, bool, float, *[str] * (not issubclass(kind, Entity))):
        hint = f"To make it a field, give it a type in its class: `{name}: {type(member).__name__} = {member!r}`."
    return CompileError(f"{what} is fixed at build time", hint)


def _store[S: (Cell, Column)](
    b: Builder, slots: Mapping[str, FieldSlot[S]], place: Callable[[S], Cell | Field], name: str, value: Value
) -> None:
    slot = slots[name]
    if slot.kind is float:
        for key, score in zip((name, name + LOW), forms.taken_apart(b, value, float, f"`{name}`"), strict=True):
            b.emit(Assign(place(slots[key].storage), score))
        return
    (score,) = forms.taken_apart(b, value, slot.kind, f"`{name}`")
    b.emit(Assign(place(slot.storage), lasting_id(score) if issubclass(slot.kind, Actor) else score))
    if slot.changed:
        b.emit(Assign(slot.changed, TRUE))


def _store_record(b: Builder, owner: Value, name: str, kind: type, value: Value) -> None:
    if optionals.is_maybe(kind):
        maybe_none.write_field(b, owner, name, kind, value)
        return
    if kind_of(value) is not kind:
        raise CompileError(f"`{name}` is {with_article(kind)}, but this is {describe(value)}")
    for part in records.parts_of(kind):
        put(b, owner, f"{name}.{part}", get(b, value, part))


def call_method(b: Builder, receiver: Value, name: str, *arguments: Value) -> Value:
    return b.unit.hooks.apply(b, get(b, receiver, name), list(arguments), {})
