"""Gives each declared field its place in the world. Names come from the declarations alone."""

import annotationlib
import inspect
import types
import typing
from collections import Counter, defaultdict, deque
from collections.abc import Collection, Iterator
from dataclasses import dataclass, is_dataclass, replace
from enum import Enum

from mgc.base.options import Configurable
from mgc.frontend.model import item_types, optionals, records, references
from mgc.frontend.model.conversions import as_kind, is_scalar_kind, require_number
from mgc.frontend.model.float_forms import LOW, constant_of, constant_pair
from mgc.frontend.model.stored_names import unquoted_key
from mgc.frontend.model.values import Static, encode
from mgc.frontend.source.sources import Sources
from mgc.ir.command_reader import read_options
from mgc.ir.expressions import ANY_INT, BOOLEAN, PLAYERS, Bounds, Cell, Column, Const, InstanceSet, Population
from mgc.lang.actors import Actor
from mgc.lang.declarations import CompileError, namespace
from mgc.lang.entities import Entity, selector_options
from mgc.lang.instances import Instances
from mgc.lang.lists import StoredList
from mgc.lang.newer_members import as_written, is_taken
from mgc.lang.players import Player
from mgc.lang.saved_data.conversions import SECOND_SCORE
from mgc.lang.source_lines import is_builtin
from mgc.lang.state import Declared, State, configured, move_to_world
from mgc.lang.storage import Stored
from mgc.lang.stored_fields import StoredField
from mgc.minecraft.nbt import snbt_writer

_NO_DEFAULT = object()
_EXAMPLES: dict[type, str] = {
    str: 'str = saved("")',
    list: "list[int] = saved([])",
    dict: "dict[str, int] = saved({})",
    set: "set[int] = saved(set())",
}


@dataclass(frozen=True)
class FieldSlot[S: (Cell, Column)]:
    storage: S
    kind: type
    setting: Declared | None = None
    changed: Cell | None = None
    """For a setting: whether it was changed in the game. If not, each load gives it the build's value."""
    own_default: int | None = None
    """Set if an entity's class starts the field of a base class with another value."""

    @property
    def default(self) -> int:
        return self.storage.default if self.own_default is None else self.own_default

    @property
    def is_plain(self) -> bool:
        return not self.storage.saved


def scalar_kind(annotation: object) -> type | None:
    """The run-time type that an annotation names, if any. Only a player's or an entity's also holds None."""
    if type(annotation) is type:
        return annotation if is_scalar_kind(annotation) else None
    if annotation is None:
        return None
    if isinstance(annotation, typing.TypeAliasType):
        return scalar_kind(annotation.__value__)
    if isinstance(annotation, typing.NewType):
        return scalar_kind(annotation.__supertype__)
    if typing.get_origin(annotation) is typing.Annotated:
        return scalar_kind(typing.get_args(annotation)[0])
    if typing.get_origin(annotation) is typing.Literal:
        kinds = {type(value) for value in typing.get_args(annotation)}
        return scalar_kind(kinds.pop()) if len(kinds) == 1 else None
    if isinstance(annotation, types.UnionType):
        others = [member for member in typing.get_args(annotation) if member is not type(None)]
        kind = scalar_kind(others[0]) if len(others) == 1 else None
        return kind if kind and issubclass(kind, Actor) else None
    return annotation if isinstance(annotation, type) and is_scalar_kind(annotation) else None


def annotations_of(owner: object) -> dict[str, object]:
    found = annotationlib.get_annotations(owner, format=annotationlib.Format.FORWARDREF)
    if any(isinstance(annotation, str) for annotation in found.values()):
        try:
            return annotationlib.get_annotations(owner, eval_str=True)
        except Exception as error:
            raise CompileError(f"an annotation cannot be resolved: {error}", "Define or import the name.") from None
    return found


class Layout:
    def __init__(self, sources: Sources, entry_module: str, changing: Collection[str] = ()) -> None:
        """`changing` has the attributes that an earlier compilation has found to need a stored field."""
        self._sources = sources
        self._changing = frozenset(changing)
        self._stored: dict[object, tuple[State | type, dict[str, StoredField]]] = {}
        self._annotations: dict[type, dict[str, object]] = {}
        self._own_names: dict[type, Collection[str]] = {}
        self._entry_module = entry_module
        self._cells: dict[int, dict[str, FieldSlot[Cell]]] = {}
        self._columns: dict[type, dict[str, FieldSlot[Column]]] = {}
        self._strings: dict[int, dict[str, Stored]] = {}
        self._lists: dict[int, dict[str, StoredList[object]]] = {}
        self._declared: dict[type, dict[str, type]] = {}
        self._records: dict[type, dict[str, type]] = {}
        self._instance_sets: dict[Instances, InstanceSet] = {}
        self._owners: dict[str, object] = {}
        self._fields: dict[str, tuple[object, str]] = {}

    @property
    def has_fields(self) -> bool:
        return bool(self._fields)

    @property
    def has_player_fields(self) -> bool:
        has_columns = any(slots for kind, slots in self._columns.items() if issubclass(kind, Player))
        return has_columns or any(fields for _, fields in self.stored_by_class())

    @property
    def holds_players(self) -> bool:
        """Whether any field of a state can hold a player."""
        in_scores = any(issubclass(slot.kind, Player) for slots in self._cells.values() for slot in slots.values())
        return in_scores or any(self._fields_about_players())

    @property
    def saves_players(self) -> bool:
        """Whether a saved field in storage belongs to players, or can hold one."""
        return any(field.is_saved for field in self._fields_about_players())

    def _fields_about_players(self) -> Iterator[StoredField]:
        for holder, fields in self._stored.values():
            for field in fields.values():
                kinds = (form for _, form in item_types.pieces(field.kind) if isinstance(form, type))
                if isinstance(holder, type) or any(issubclass(kind, Player) for kind in kinds):
                    yield field

    def all_columns(self) -> list[FieldSlot[Column]]:
        return [slot for slots in self._columns.values() for slot in slots.values()]

    def classes(self) -> dict[type, dict[str, FieldSlot[Column]]]:
        """The player and entity classes that compiled code has used, with their fields."""
        return self._columns

    def stored_name(self, state: State, field: str) -> str:
        return next(stored for stored, (holder, name) in self._fields.items() if holder is state and name == field)

    @property
    def instance_sets(self) -> list[InstanceSet]:
        return list(self._instance_sets.values())

    def instance_set(self, instances: Instances) -> InstanceSet:
        if instances not in self._instance_sets:
            self._instance_sets[instances] = InstanceSet(instances.name, instances.count)
        return self._instance_sets[instances]

    def instance_set_of(self, owner: object) -> InstanceSet | None:
        return (
            self.instance_set(owner._state_instances) if isinstance(owner, State) and owner._state_instances else None
        )

    def population(self, kind: type) -> Population:
        if issubclass(kind, Player):
            return PLAYERS
        options = selector_options(kind)
        tags = tuple(option for option in options if option.startswith("tag="))
        return Population(
            "@e", read_options(*options), bool(tags), read_options(*tags, f"scores={{{namespace()}.id=1..}}")
        )

    def prefix(self, module: str) -> str:
        """The entry file can be renamed, and mgc's own files moved, without renaming what worlds have stored."""
        if module == self._entry_module:
            return ""
        return "mgc." if module.startswith("mgc.") else f"{module}."

    def name_of(self, owner: State | type) -> str:
        kind = owner if isinstance(owner, type) else type(owner)
        name = self.prefix(kind.__module__) + str(vars(kind).get("_stored_as", kind.__qualname__)).replace(
            "<locals>.", ""
        )
        if isinstance(owner, State) and (instance_set := self.instance_set_of(owner)):
            name = f"{instance_set.name}{instance_set.mark}.{owner._state_key}".removesuffix(".")
        elif isinstance(owner, State) and owner._state_key:
            name += f"-{owner._state_key}"
        if self._owners.setdefault(name, owner) is not owner:
            raise CompileError(
                f"two declarations would both be stored as `{name}`",
                f'Give each instance a key of its own, like `{kind.__name__}("red")`, or rename one class.',
                self._sources.declaration(kind),
            )
        return name

    def _stored_name(self, holder: State | type, owner: type, name: str, declared: object) -> str:
        """A renamed field stays where it was first stored, which keeps it whole for players who are offline."""
        old_class, _, old_name = (declared.was if isinstance(declared, Declared) else "").rpartition(".")
        prefix = self.name_of(holder)
        if old_class and not self.instance_set_of(holder):
            prefix = old_class + (f"-{holder._state_key}" if isinstance(holder, State) and holder._state_key else "")
        stored = f"{prefix}.{old_name or name}"
        first_holder, first_name = self._fields.setdefault(stored, (holder, name))
        if first_holder is not holder or first_name != name:
            message = f"`{name}` and `{first_name}` would be stored in one place"
            raise self._error_at(owner, name, message, "A name that is given in `was` cannot be used again.")
        return stored

    def strings(self, state: State) -> dict[str, Stored]:
        if id(state) not in self._strings:
            found = self._strings[id(state)] = {}
            for owner in type(state).__mro__:
                for name, declared in vars(owner).items():
                    is_a_word = isinstance(declared, Declared) and type(declared.default) is str
                    if is_a_word and name not in found and self._form(owner, name) in (str, None):
                        found[name] = self._place(state, owner, name, declared)
        return self._strings[id(state)]

    def lists(self, state: State) -> dict[str, StoredList[object]]:
        """The saved lists of plain values. Each is at a fixed place, unless it is also among `stored_fields`."""
        if id(state) not in self._lists:
            found = self._lists[id(state)] = {}
            for owner, name in self._annotated(type(state)):
                declared, form = as_written(state, name, None), self._form(owner, name)
                if _is_saved_as(declared, []) and type(form) is item_types.Container and _is_plain(form.item):
                    place = self._place(state, owner, name, declared)
                    found[name] = StoredList(place, form.item, _attribute(owner, name))
        return self._lists[id(state)]

    def _annotated(self, kind: type) -> Iterator[tuple[type, str]]:
        """The annotated attributes that no score holds, each with the class that annotates it last."""
        owners = {name: owner for owner in reversed(kind.__mro__) for name in annotations_of(owner)}
        return ((owner, name) for name, owner in owners.items() if name not in self.fields(owner))

    def _form(self, owner: type, name: str) -> item_types.Form | None:
        if owner not in self._annotations:
            self._annotations[owner] = records.annotations_of_class(owner)
        return item_types.declared(self._annotations[owner].get(name))

    def default_of(self, holder: State | type, name: str) -> object:
        found = as_written(holder, name, None)
        return found.default if isinstance(found, Declared) else found

    def could_be_stored(self, holder: State | type, name: str) -> str:
        """An author's annotated attribute is a constant until something changes it. This gives its name for that."""
        kind = holder if isinstance(holder, type) else type(holder)
        owner = next((base for base in kind.__mro__ if name in self._own_annotations(base)), None)
        if owner is None or name in self.fields(owner) or self._form(owner, name) is None:
            return ""
        return "" if inspect.isdatadescriptor(self.default_of(kind, name)) else _attribute(owner, name)

    def _own_annotations(self, owner: type) -> Collection[str]:
        if owner not in self._own_names:
            self._own_names[owner] = () if is_builtin(owner.__module__) else annotations_of(owner)
        return self._own_names[owner]

    def stored_fields(self, holder: State | type) -> dict[str, StoredField]:
        """The fields of a state or a player's class that live in storage under their owner's number."""
        if (key := holder if isinstance(holder, type) else id(holder)) not in self._stored:
            annotated = self._annotated(holder if isinstance(holder, type) else type(holder))
            chosen = [(owner, name) for owner, name in annotated if self._is_stored(holder, owner, name)]
            self._stored[key] = holder, {name: self._stored_field(holder, owner, name) for owner, name in chosen}
        return self._stored[key][1]

    def stored_by_class(self) -> list[tuple[type, dict[str, StoredField]]]:
        return [(holder, fields) for holder, fields in self._stored.values() if isinstance(holder, type)]

    def _is_stored(self, holder: State | type, owner: type, name: str) -> bool:
        value = as_written(holder, name, _NO_DEFAULT)
        if _attribute(owner, name) in self._changing:
            return True
        if isinstance(value, Declared):
            return isinstance(holder, type) or not (name in self.strings(holder) or name in self.lists(holder))
        if is_builtin(owner.__module__):
            return False
        if type(form := self._form(owner, name)) is not item_types.Container:
            return form is str and value is _NO_DEFAULT and isinstance(holder, type)
        if value is _NO_DEFAULT or type(value) in (Counter, defaultdict, deque):
            return True
        # No build-time use could tell this from a constant, and it spares compiling the game again.
        return (
            type(value) is form.kind and not value and all(map(is_scalar_kind, filter(None, (form.item, form.value))))
        )

    def _stored_field(self, holder: State | type, owner: type, name: str) -> StoredField:
        value, default = as_written(holder, name, None), self.default_of(holder, name)
        form = self._form(owner, name)
        assert form is not None
        if isinstance(holder, type):
            if is_taken(Player, name):
                raise self._error_at(
                    owner, name, f"`{name}` would hide `Player.{name}`", "Give the field another name."
                )
            if value is not as_written(owner, name, None) or any(
                name in self._own_annotations(base) for base in owner.__mro__[1:]
            ):
                message = f"every player already has a field `{name}`, with one default"
                raise self._error_at(holder, name, message, "Give this one another name.")
        form = item_types.like(item_types.declared_at(form, _attribute(owner, name)), default)
        if default is None and (type(form) is item_types.Container or form is str):
            default = item_types.blank(form) if type(form) is item_types.Container else ""
        try:
            _check_numbers(form, default)
            has_references = any(map(item_types.is_reference, dict(item_types.pieces(form)).values()))
        except CompileError as mistake:
            raise self._error_at(owner, name, mistake.message, mistake.hint) from None
        home: tuple[str, ...] = ()
        if isinstance(holder, State) and (items := self.lists(holder).get(name)) is not None:
            path, instances = items.place.path, holder._state_instances
            home = (f"saved.{instances.name}", f".{path}") if instances else (path,)
        stored = self._stored_name(owner if isinstance(holder, type) else holder, owner, name, value)
        return StoredField(unquoted_key(stored), form, default, isinstance(value, Declared), has_references, home)

    def _place(self, state: State, owner: type, name: str, declared: Declared) -> Stored:
        self._stored_name(state, owner, name, declared)
        return self.fixed_place(state, name)

    def fixed_place(self, state: State, name: str) -> Stored:
        key = self.stored_name(state, name)
        if state._state_instances:
            return Stored(snbt_writer.quote(key.partition(".")[2]), instances=state._state_instances)
        return Stored(f"saved.{snbt_writer.quote(key)}")

    def cells(self, state: State) -> dict[str, FieldSlot[Cell]]:
        if id(state) not in self._cells:
            slots: dict[str, FieldSlot[Cell]] = {}
            for owner in reversed(type(state).__mro__):
                for name, kind in self.fields(owner).items():
                    for part in records.parts_of(kind) or [""]:
                        slots |= _keyed(name, part, *self._cell(state, owner, name, kind, part))
            self._cells[id(state)] = slots
            in_storage = (*self.strings(state), *self.lists(state), *self.stored_fields(state))
            move_to_world(state, frozenset((*(key.partition(".")[0] for key in slots), *in_storage)))
        return self._cells[id(state)]

    def _cell(self, state: State, owner: type, name: str, kind: type, part: str) -> tuple[FieldSlot[Cell], int]:
        inherited = (vars(base).get(name) for base in type(state).__mro__)
        declared = next((value for value in inherited if isinstance(value, Declared)), None)
        stored, instance_set = self._stored_name(state, owner, name, declared), self.instance_set_of(state)
        if declared and declared.criterion:
            raise self._error_at(owner, name, "the game counts only for players", "Move it to a `Player` class.")
        default = as_written(state, name, None)
        default = default.default if isinstance(default, Declared) else default
        if part:
            default = optionals.part_of(kind, default, part)
            stored, kind = f"{stored}.{part}", records.parts_of(kind)[part]
        if declared is None or not declared.is_setting:
            value, low = self._default(owner, name, kind, default, is_in_an_arena=bool(instance_set))
            return FieldSlot(Cell(stored, value, bool(declared), _bounds(kind), instance_set), kind), low
        if kind is float:
            raise self._error_at(owner, name, "a setting cannot be a float", "Use an int, in a smaller unit.")
        try:
            default = configured(Configurable(name, default, declared.low, declared.high, declared.doc, in_game=True))
        except CompileError as mistake:
            raise mistake if mistake.span else self._error_at(owner, name, mistake.message, mistake.hint) from None
        cell = Cell(stored, self._default(owner, name, kind, default)[0], True, _bounds(kind), instance_set)
        return FieldSlot(
            cell, kind, declared, Cell(f"{stored}+changed", saved=True, bounds=BOOLEAN, instance_set=instance_set)
        ), 0

    def columns(self, kind: type) -> dict[str, FieldSlot[Column]]:
        if kind not in self._columns:
            if issubclass(kind, Actor) and "__init__" in vars(kind) and not is_dataclass(kind):
                message = f"players and entities are never made, so `{kind.__name__}.__init__` would not run"
                raise self._error_at(kind, "", message, "Declare fields in the class body, like `points: int = 0`.")
            slots = {name: slot for base in reversed(kind.__bases__) for name, slot in self.columns(base).items()}
            inherited = {key.partition(".")[0] for key in slots}
            for name in sorted(inherited & (vars(kind).keys() | self.fields(kind).keys())):
                if issubclass(kind, Entity):
                    slots |= self._overridden(kind, name, slots)
                    continue
                message = f"every player already has a field `{name}`, with one default"
                raise self._error_at(kind, name, message, "Give this one another name.")
            for name, declared in self.fields(kind).items():
                for part in () if name in inherited else records.parts_of(declared) or [""]:
                    slots |= _keyed(name, part, *self._column(kind, name, declared, part))
            self._columns[kind] = slots
        return self._columns[kind]

    def _overridden(self, owner: type, name: str, slots: dict[str, FieldSlot[Column]]) -> dict[str, FieldSlot[Column]]:
        """The subclass shares the field's scores, so that code for the base class reads the same ones."""
        base = next(base for base in reversed(owner.__mro__) if name in self.fields(base))
        kind, given = self.fields(base)[name], as_written(owner, name, None)
        is_newly_saved = isinstance(given, Declared) and not isinstance(vars(base).get(name), Declared)
        if self.fields(owner).get(name, kind) is not kind or is_newly_saved:
            message = f"`{name}` is a field of `{base.__name__}`, so a subclass can change only its default"
            raise self._error_at(
                owner, name, message, f"Declare it as `{base.__name__}` does, or give it another name."
            )
        given = given.default if isinstance(given, Declared) else given
        found: dict[str, FieldSlot[Column]] = {}
        for part, held in (records.parts_of(kind) or {"": kind}).items():
            key, scores = (
                f"{name}.{part}".removesuffix("."),
                self._default(owner, name, held, optionals.part_of(kind, given, part) if part else given),
            )
            found |= {
                at: replace(slots[at], own_default=n)
                for at, n in zip((key, key + LOW), scores, strict=True)
                if at in slots
            }
        return found

    def _column(self, owner: type, name: str, kind: type, part: str) -> tuple[FieldSlot[Column], int]:
        value = vars(owner).get(name)
        base = Entity if issubclass(owner, Entity) and owner is not Entity else Player
        if is_taken(base, name):
            message = f"`{name}` would hide `{base.__name__}.{name}`"
            raise self._error_at(owner, name, message, "Give the field another name.")
        if isinstance(value, Declared) and value.is_setting:
            raise self._error_at(owner, name, "a setting belongs to a game or an arena", "For a player, use `saved`.")
        given = value.default if isinstance(value, Declared) else value
        stored, criterion = self._stored_name(owner, owner, name, value), getattr(value, "criterion", "") or "dummy"
        if part:
            given = optionals.part_of(kind, given, part)
            stored, kind = f"{stored}.{part}", records.parts_of(kind)[part]
        if kind is float and criterion != "dummy":
            raise self._error_at(owner, name, "the game counts in whole numbers", "Declare the field as an `int`.")
        default, low = self._default(owner, name, kind, given)
        return FieldSlot(Column(stored, default, isinstance(value, Declared), _bounds(kind), criterion), kind), low

    def record_field(self, holder: type, name: str) -> type | None:
        """The class of a field that is kept as several numbers."""
        if holder not in self._records:
            fields = {name: kind for owner in reversed(holder.__mro__) for name, kind in self.fields(owner).items()}
            self._records[holder] = {name: kind for name, kind in fields.items() if records.parts_of(kind)}
        return self._records[holder].get(name)

    def fields(self, owner: type) -> dict[str, type]:
        if owner not in self._declared:
            self._declared[owner] = self._fields_of(owner)
        return self._declared[owner]

    def _fields_of(self, owner: type) -> dict[str, type]:
        annotated = annotations_of(owner)
        fields = {name: kind for name, annotation in annotated.items() if (kind := _field_kind(annotation))}
        fields |= references.fields_of(owner, annotated)
        for name, value in vars(owner).items():
            if not isinstance(value, Declared):
                continue
            if name in fields or any(name in annotations_of(base) for base in owner.__mro__[1:]):
                continue
            is_a_word = _is_saved_as(value, "") and name not in annotated and issubclass(owner, State)
            if not is_a_word and self._form(owner, name) is None:
                example = _EXAMPLES.get(type(value.default), "int = saved(0)")
                message = f"`{name}` needs a type that can be stored, and that says what any collection in it holds"
                raise self._error_at(owner, name, message, f"Write it like `{name}: {example}`.")
            if not issubclass(owner, (State, Player)):
                message = (
                    f"an entity's fields hold numbers, enums, players and records of numbers, and `{name}` is none"
                )
                raise self._error_at(
                    owner, name, message, "Keep it in a dict of a `State`, with the entity as its key."
                )
        return fields

    def _default(
        self, owner: type, name: str, kind: type, default: object, *, is_in_an_arena: bool = False
    ) -> tuple[int, int]:
        """Its score, and for a float its second one."""
        if default is None:
            if issubclass(kind, Enum) and not len(kind):
                raise self._error_at(owner, name, f"`{kind.__name__}` has no members", "Give it at least one.")
            return encode(next(iter(kind))) if issubclass(kind, Enum) else 0, 0
        try:
            if references.is_kind(kind):
                return references.default_code(default, kind, name, is_in_an_arena=is_in_an_arena), 0
            if kind is float:
                return constant_pair(constant_of(require_number(Static(default), f"`{name}`")) or 0)
            value = as_kind(Static(default), kind, f"`{name}`")
        except CompileError as mistake:
            raise self._error_at(owner, name, mistake.message, mistake.hint) from None
        assert isinstance(value, Const)
        return value.value, 0

    def _error_at(self, owner: type, name: str, message: str, hint: str) -> CompileError:
        return CompileError(message, hint, self._sources.declaration(owner, name))


def _check_numbers(form: item_types.Form | None, default: object) -> None:
    """Otherwise a number that is too large would be blamed on whichever line first uses the field."""
    if form is int and type(default) is int:
        encode(default)
    elif form is float and isinstance(default, (int, float)):
        constant_pair(default)
    elif isinstance(form, tuple) and isinstance(default, tuple):
        for part, item in zip(form, default, strict=False):
            _check_numbers(part, item)
    elif type(form) is item_types.Container and isinstance(default, (list, set, frozenset, deque, dict, tuple)):
        for item in default:
            _check_numbers(form.item, item)
        for value in default.values() if isinstance(default, dict) else ():
            _check_numbers(form.value, value)


def _attribute(owner: type, name: str) -> str:
    return f"{owner.__module__}.{owner.__qualname__}.{name}"


def _is_saved_as(declared: object, blank: object) -> typing.TypeGuard[Declared]:
    return isinstance(declared, Declared) and type(declared.default) is type(blank) and declared.default == blank


def _is_plain(item: item_types.Form) -> bool:
    """Whether upgrades can convert a list of it, item by item."""
    if not isinstance(item, type) or issubclass(item, (Actor, State)):
        return False
    if item_types.is_record(item):
        return bool(records.parts_of(item, with_strings=True))
    return item is str or is_scalar_kind(item)


def _keyed[S: (Cell, Column)](name: str, part: str, slot: FieldSlot[S], low: int) -> dict[str, FieldSlot[S]]:
    """A float takes a second slot, whose default is `low`."""
    key, storage = f"{name}.{part}".removesuffix("."), slot.storage
    if slot.kind is not float:
        return {key: slot}
    return {key: slot, key + LOW: FieldSlot(replace(storage, name=storage.name + SECOND_SCORE, default=low), int)}


def _field_kind(annotation: object) -> type | None:
    if isinstance(annotation, type) and records.parts_of(annotation):
        return annotation
    return scalar_kind(annotation) or optionals.form_named(annotation, _field_kind)


def _bounds(kind: type) -> Bounds:
    return BOOLEAN if kind is bool else ANY_INT
