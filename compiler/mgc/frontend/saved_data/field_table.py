"""Describes where a pack keeps each field, for tests to read and set by its Python name. The game ignores the file.

`sim/fields` reads it. A type is `{"type": …}` with what that kind needs. A field is a type with a place: `scores`,
or a `path` in the pack's storage. A record that is kept in scores gives each of its fields a place of its own. In an
arena's places, `<n>` stands for its number.
"""

from collections.abc import Mapping, Sequence
from enum import Enum, Flag
from typing import Any

from mgc.frontend.model import field_names, records, references
from mgc.frontend.model.float_forms import LOW
from mgc.frontend.model.layout import FieldSlot
from mgc.frontend.model.unit import Unit
from mgc.frontend.model.values import encode
from mgc.ir.expressions import INSTANCE_MARK, Cell, Column
from mgc.ir.naming import word
from mgc.lang.actors import Actor
from mgc.lang.entities import membership
from mgc.lang.players import Player
from mgc.lang.source_lines import is_library, project_modules
from mgc.lang.state import State
from mgc.lang.storage import Stored

type Description = dict[str, Any]

FORMAT = 1


def describe(unit: Unit, states: Sequence[State], entry_module: str, *, prints: bool) -> Description:
    layout, variables = unit.layout, dict[int, list[str]]()
    for module in project_modules(entry_module):
        for name, value in vars(module).items():
            if isinstance(value, State):
                variables.setdefault(id(value), []).append(name)
    return {
        "format": FORMAT,
        "namespace": unit.game.namespace,
        "prints": prints,
        "states": [
            _of_state(unit, state) | {"variables": sorted(set(variables.get(id(state), ())))}
            for state in states
            if field_names.of_state(layout, state) or (state._state_instances and not state._state_key)
        ],
        "classes": [_of_class(unit, kind) for kind in list(layout.classes()) if field_names.of_class(layout, kind)],
    }


def _of_state(unit: Unit, state: State) -> Description:
    layout, declared = unit.layout, state._state_instances

    def field(name: str) -> Description:
        if name in layout.strings(state):
            return {"type": "str", "path": _path(unit, layout.strings(state)[name])}
        if (items := layout.lists(state).get(name)) is not None:
            return {"type": "list", "item": _type(items.kind), "path": _path(unit, items.place)}
        return _in_scores(layout.cells(state), name, layout.record_field(type(state), name))

    return {
        "class": type(state).__name__,
        "key": state._state_key,
        **_origin(type(state)),
        **({"instances": declared.name, "count": declared.count} if declared else {}),
        "fields": {
            name: field(name) | _origin(owner)
            for name, owner in field_names.of_state(layout, state).items()
            if name not in layout.stored_fields(state)
        },
    }


def _of_class(unit: Unit, kind: type) -> Description:
    layout = unit.layout
    return {
        "class": kind.__name__,
        **({} if issubclass(kind, Player) else {"tags": [tag.removeprefix("tag=") for tag in membership(kind)]}),
        "fields": {
            name: _in_scores(layout.columns(kind), name, layout.record_field(kind, name)) | _origin(owner)
            for name, owner in field_names.of_class(layout, kind).items()
        },
    }


def _origin(owner: type) -> Description:
    return {"is_library": True} if is_library(owner.__module__) else {}


def _in_scores(slots: Mapping[str, FieldSlot[Any]], name: str, record: type | None) -> Description:
    if record:
        fields = {part: _in_scores(slots, f"{name}.{part}", None) for part in records.parts_of(record)}
        return _type(record) | {"fields": fields}
    slot = slots[name]
    places = [slots[key].storage for key in (name, name + LOW) if key in slots]
    found = _type(slot.kind) | {"scores": {_name(place): place.default for place in places}}
    if slot.setting and slot.changed:
        found["setting"] = {"min": slot.setting.low, "max": slot.setting.high, "changed": _name(slot.changed)}
    return found


def _name(place: Cell | Column) -> str:
    return INSTANCE_MARK.sub("<n>", word(place.name))


def _path(unit: Unit, place: Stored) -> str:
    return f"saved.{place.instances.name}<n>.{place.path}" if place.instances else place.path


def _type(kind: type) -> Description:
    if parts := records.parts_of(kind, with_strings=True):
        return {"type": "record", "name": kind.__name__, "fields": {name: _type(part) for name, part in parts.items()}}
    if issubclass(kind, Enum):
        members = {name: encode(member) for name, member in kind.__members__.items()}
        return {"type": "flag" if issubclass(kind, Flag) else "enum", "name": kind.__name__, "members": members}
    if references.is_kind(kind):
        codes = {name: code for code, name in references.names(kind).items()}
        return {"type": "state", "name": kind.__name__, "members": codes}
    if issubclass(kind, Actor):
        return {"type": "player" if issubclass(kind, Player) else "entity"}
    return {"type": next(base.__name__ for base in (bool, int, float, str) if issubclass(kind, base))}
