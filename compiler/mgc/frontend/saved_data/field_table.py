"""Describes where a pack keeps each field, for tests to read and set by its Python name. The game ignores the file.

`sim/fields` reads it. A type is `{"type": …}` with what that kind needs. A field is a type with a place: `scores`,
a `path` in the pack's storage, or a key in its `heap`. A record that is kept in scores gives each of its fields a place
of its own. In an arena's places, `<n>` stands for its number. `needed` is the number of places that a
landmark must have before its arena is ready.
"""

from collections import deque
from collections.abc import Collection, Mapping, Sequence
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum, Flag
from typing import Any

from mgc.frontend.model import field_names, item_types, optionals, records, references
from mgc.frontend.model.float_forms import LOW
from mgc.frontend.model.item_types import Container, Form, OneOf
from mgc.frontend.model.layout import FieldSlot, Layout, annotations_of
from mgc.frontend.model.unit import Unit
from mgc.frontend.model.values import encode
from mgc.ir.expressions import INSTANCE_MARK, Cell, Column
from mgc.ir.naming import word
from mgc.lang.actors import Actor
from mgc.lang.entities import membership
from mgc.lang.held_states import states_in
from mgc.lang.players import Player
from mgc.lang.source_lines import is_library, project_modules
from mgc.lang.state import State
from mgc.lang.storage import Stored
from mgc.lang.stored_fields import StoredField

type Description = dict[str, Any]

FORMAT = 1


def describe(unit: Unit, states: Sequence[State], entry_module: str, *, prints: bool) -> Description:
    layout, table, variables = unit.layout, _Table(unit.layout), dict[int, list[str]]()
    for module in project_modules(entry_module):
        for name, value in vars(module).items():
            if isinstance(value, State):
                variables.setdefault(id(value), []).append(name)
    return {
        "format": FORMAT,
        "namespace": unit.game.namespace,
        "prints": prints,
        "states": [
            table.of_state(state) | {"variables": sorted(set(variables.get(id(state), ())))}
            for state in states
            if field_names.of_state(layout, state) or not is_library(type(state).__module__)
        ],
        "classes": [table.of_class(kind) for kind in list(layout.classes()) if field_names.of_class(layout, kind)],
        "records": table.records,
    }


class _Table:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self.records: dict[str, Description] = {}
        """The fields of the mutable records, which can hold each other."""

    def of_state(self, state: State) -> Description:
        layout, declared = self._layout, state._state_instances
        known = field_names.of_state(layout, state)

        def field(name: str) -> Description:
            found = self._in_the_heap(layout.stored_fields(state).get(name))
            if name in layout.strings(state):
                return {"type": "str", "path": _path(layout.strings(state)[name])}
            if (items := layout.lists(state).get(name)) is not None:
                return found | {"type": "list", "item": self._type(items.kind), "path": _path(items.place)}
            return found or self._in_scores(layout.cells(state), name, layout.record_field(type(state), name))

        return {
            "class": type(state).__name__,
            "key": state._state_key,
            **_origin(type(state)),
            **({"instances": declared.name, "count": declared.count} if declared else {}),
            **({"needed": needed} if (needed := vars(state).get("_places_needed")) else {}),
            "fields": {name: field(name) | _origin(by) for name, by in known.items()} | self._constants(state, known),
        }

    def of_class(self, kind: type) -> Description:
        layout, is_a_player = self._layout, issubclass(kind, Player)
        known = field_names.of_class(layout, kind)
        constants = self._constants(kind, known) if is_a_player else {}

        def field(name: str) -> Description:
            found = self._in_the_heap(layout.stored_fields(kind).get(name) if is_a_player else None)
            return found or self._in_scores(layout.columns(kind), name, layout.record_field(kind, name))

        return {
            "class": kind.__name__,
            **({} if is_a_player else {"tags": [tag.removeprefix("tag=") for tag in membership(kind)]}),
            "fields": {name: field(name) | _origin(by) for name, by in known.items()} | constants,
        }

    def _constants(self, holder: State | type, known: Collection[str]) -> Description:
        """What would be a field if the game ever changed it, so that a test that names it can be told."""
        own = [by for by in (holder if isinstance(holder, type) else type(holder)).__mro__ if not _origin(by)]
        names = (name for by in reversed(own) for name in annotations_of(by))
        return {name: {"type": "constant"} for name in names if name not in known and self._is_data(holder, name)}

    def _is_data(self, holder: State | type, name: str) -> bool:
        default = self._layout.default_of(holder, name)
        return bool(self._layout.could_be_stored(holder, name)) and not any(states_in([default]))

    def _in_the_heap(self, field: StoredField | None) -> Description:
        if field is None:
            return {}
        place = ["saved" if field.is_saved else "plain", field.key]
        return self._type(field.kind) | {"heap": place, "default": _plain(field.default)}

    def _in_scores(self, slots: Mapping[str, FieldSlot[Any]], name: str, record: type | None) -> Description:
        if optionals.is_maybe(record):
            is_a_record = bool(records.parts_of(record.inner))
            it = (name, record.inner) if is_a_record else (f"{name}.{optionals.VALUE}", None)
            parts = {
                "has": self._in_scores(slots, f"{name}.{optionals.IS_SET}", None),
                "it": self._in_scores(slots, *it),
            }
            return {"type": "optional", "fields": parts}
        if record:
            parts = {part: self._in_scores(slots, f"{name}.{part}", None) for part in records.parts_of(record)}
            return {"type": "record", "name": record.__name__, "fields": parts}
        slot = slots[name]
        places = [slots[key].storage for key in (name, name + LOW) if key in slots]
        found = self._type(slot.kind) | {"scores": {_name(place): place.default for place in places}}
        if slot.setting and slot.changed:
            found["setting"] = {"min": slot.setting.low, "max": slot.setting.high, "changed": _name(slot.changed)}
        return found

    def _type(self, form: Form) -> Description:
        if type(form) is Container:
            kind = "list" if form.kind in item_types.LISTS else "set" if form.value is None else "dict"
            return {"type": kind, "item": self._type(form.item)} | (
                {"value": self._type(form.value)} if form.value else {}
            )
        if type(form) is OneOf:
            return {"type": "choice", "options": [str(option) for option in form.options]}
        if item_types.is_mutable_record(form):
            if (key := f"{form.__module__}.{form.__qualname__}") not in self.records:
                self.records[key] = {}
                self.records[key] = self._fields(form, item_types.fields_of(form))
            return {"type": "object", "name": form.__name__, "record": key}
        if (parts := item_types.parts(form)) is not None:
            if not isinstance(form, type) or optionals.is_maybe(form):
                return {
                    "type": "optional" if optionals.is_maybe(form) else "tuple",
                    "fields": self._fields(None, parts),
                }
            return {"type": "record", "name": form.__name__, "fields": self._fields(form, parts)}
        assert isinstance(form, type)
        return _scalar(form)

    def _fields(self, record: type | None, parts: dict[str, Form]) -> Description:
        defaults = {name: item_types.default_of(record, name) for name in parts} if record else {}
        given = {name: {"default": _plain(value)} for name, value in defaults.items() if value is not MISSING}
        return {name: self._type(part) | given.get(name, {}) for name, part in parts.items()}


def _scalar(kind: type) -> Description:
    if issubclass(kind, Enum):
        members = {name: encode(member) for name, member in kind.__members__.items()}
        return {"type": "flag" if issubclass(kind, Flag) else "enum", "name": kind.__name__, "members": members}
    if references.is_kind(kind):
        codes = {name: code for code, name in references.names(kind).items()}
        return {"type": "state", "name": kind.__name__, "members": codes}
    if issubclass(kind, Actor):
        return {"type": "player" if issubclass(kind, Player) else "entity"}
    return {"type": next(base.__name__ for base in (bool, int, float, str) if issubclass(kind, base))}


def _plain(value: object) -> object:
    """A default as JSON, in a form that a test could assign. A dict is its pairs."""
    if isinstance(value, Enum):
        return value.name or ""
    if isinstance(value, State):
        own = (
            name for code, name in references.names(type(value)).items() if code - references.code_of(value) in (0, 1)
        )
        return next(own).replace("1", "<n>", bool(value._state_instances))
    if is_dataclass(value) and not isinstance(value, type):
        return [_plain(getattr(value, field.name)) for field in fields(value)]
    if isinstance(value, (set, frozenset)):
        return sorted(map(_plain, value), key=repr)
    if isinstance(value, (Mapping, list, tuple, deque)):
        return list(map(_plain, value.items() if isinstance(value, Mapping) else value))
    return value if isinstance(value, (int, float, str)) else None


def _origin(owner: type) -> Description:
    return {"is_library": True} if is_library(owner.__module__) else {}


def _name(place: Cell | Column) -> str:
    return INSTANCE_MARK.sub("<n>", word(place.name))


def _path(place: Stored) -> str:
    return f"saved.{place.instances.name}<n>.{place.path}" if place.instances else place.path
