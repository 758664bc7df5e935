"""Describes a build's saved fields, in the form that a world records and `lang/saved_data/upgrades.py` compares."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import MISSING, is_dataclass, replace
from enum import Enum, Flag

from mgc.frontend.model import item_types, optionals, records
from mgc.frontend.model.conversions import as_kind
from mgc.frontend.model.float_forms import LOW, constant_pair
from mgc.frontend.model.layout import FieldSlot, Layout
from mgc.frontend.model.stored_names import is_authors, key_of, unquoted_key
from mgc.frontend.model.values import Static, encode
from mgc.frontend.saved_data import heap_pieces, stored_shapes
from mgc.frontend.saved_data.heap_pieces import Description, HeapPieces, Piece
from mgc.frontend.saved_data.migrations import Migrations
from mgc.ir.expressions import Cell, Column, Const, InstanceSet
from mgc.ir.naming import word
from mgc.lang.actors import Actor
from mgc.lang.heap import SAVED
from mgc.lang.players import Player
from mgc.lang.saved_data.heap_upgrades import HeapMap
from mgc.lang.state import State
from mgc.lang.storage import Stored
from mgc.lang.stored_fields import StoredField
from mgc.minecraft.nbt import snbt_writer

_KINDS: dict[type, str] = {bool: "bool", int: "int", float: "float", str: "string", list: "list"}
_UNRECORDED_KINDS: dict[type, str] = {float: "thousandths"}
"""What worlds from before the record hold, for each type whose stored form could be another today."""
_FEWEST_COPIES = 8
"""A world can hold more arenas than this build has, and a later build may use them again."""
_LONGEST_TITLE = 60
"""Two of them, a namespace and a sentence have to fit in what `say` takes."""
_LONGEST_NAME = 40


def plain_fields(layout: Layout, states: Sequence[State]) -> Description:
    """What a build merges into the record, so that a later one does not take their values for saved ones."""
    cells = [slot.storage for state in states for slot in layout.cells(state).values()]
    places: list[Cell | Column] = [*cells, *(slot.storage for slot in layout.all_columns())]
    plain = (place for place in places if not place.saved and is_authors(place))
    return {unquoted_key(place.name): {"is": {"kind": "plain"}} for place in plain}


def first_record(fields: Sequence[Description], checksum: int, layout: int) -> str:
    """In SNBT, what recording the fields one by one would leave in a world that has no record yet."""
    has_attributes = "attributes" in places_of(fields)

    def entry(field: Description) -> str:
        marks = {"checksum": checksum} if has_attributes and "is_an_attribute" in field else {}
        return f"{field['key']}:{snbt_writer.write({'is': field['new'], 'since': layout} | marks)}"

    return "{" + ",".join(map(entry, fields)) + "}"


def places_of(fields: Sequence[Description]) -> frozenset[object]:
    places = frozenset(new["place"] for field in fields if isinstance(new := field["new"], dict))
    marks = {"node": "heap", "attribute": "attributes"}
    return places | {place for mark, place in marks.items() if any(mark in field for field in fields)}


class SavedFields:
    def __init__(self, layout: Layout, namespace: str, migrations: Migrations) -> None:
        self._layout, self._namespace, self._migrations = layout, namespace, migrations
        self._pieces = HeapPieces()

    def heap_map(self, fields: Sequence[Description]) -> HeapMap:
        """For the fields that `describe` gave."""
        arenas = max([_FEWEST_COPIES, *(copies for field in fields if isinstance(copies := field.get("copies"), int))])
        can_thaw = any("record" in field for field in fields)
        return HeapMap(snbt_writer.write(self._pieces.ways), tuple(self._pieces.fillers), arenas, can_thaw)

    def describe(self, states: Sequence[State]) -> list[Description]:
        found = [field for state in states for field in self._of_state(state)]
        for owner, slots in self._layout.classes().items():
            # mgc's own counters are read only as zero or not, and most games would have no other saved field.
            kept = {n: s for n, s in slots.items() if s.storage.criterion == "dummy" or is_authors(s.storage)}
            found += self._of_slots(owner, kept, "players" if issubclass(owner, Player) else "entities")
        for owner, fields in self._layout.stored_by_class():
            for name, field in fields.items():
                where: Description = {"start": f"{SAVED.path}.{key_of(field.key)}", "is_a_players": True}
                found += self._of_stored(owner, name, field, where) if field.is_saved else ()
        # A subclass repeats the fields of its bases.
        return list({field["key"]: field for field in reversed(found)}.values())[::-1]

    def _of_state(self, state: State) -> Iterator[Description]:
        owner, instance_set = type(state), self._layout.instance_set_of(state)
        yield from self._of_slots(owner, self._layout.cells(state), "score")
        for name, place in self._layout.strings(state).items():
            stored = self._layout.stored_name(state, name)
            yield self._field(owner, name, stored, str, "data") | _located(_path(place, instance_set), instance_set)
        for name, items in self._layout.lists(state).items():
            stored, where = (
                self._layout.stored_name(state, name),
                _located(_path(items.place, instance_set), instance_set),
            )
            is_moved = {"is_moved": True} if name in self._layout.stored_fields(state) else {}
            yield self._field(owner, name, stored, list, "data") | where | is_moved
            for part, kind, default in _parts(items.kind, "", None):
                field = self._field(owner, name + part, f"{stored}-item{part}", kind, "items") | where
                yield field | {"list": key_of(stored), "part": _steps(part)} | _filling(kind, part, default)
        for name, kept in self._layout.stored_fields(state).items():
            if kept.is_saved and not kept.home:
                # An earlier build may have had a list or a string of this name, at a fixed place.
                where = _located(_path(self._layout.fixed_place(state, name), instance_set), instance_set)
                yield from self._of_stored(owner, name, kept, where)

    def _of_stored(self, owner: type, name: str, field: StoredField, where: Description) -> Iterator[Description]:
        """The field is recorded under its own name too, where a build that keeps it elsewhere looks for it."""
        title, pieces = f"{owner.__name__}.{name}", self._pieces.of(field.kind)
        common = self._settled_by(name, is_a_players="is_a_players" in where, is_data=True)
        new = _what_piece_is(pieces[0]) | {"is_in_heap": True}
        yield {"key": key_of(field.key), "title": _plain(title), "new": new} | common | where
        common |= {"field": snbt_writer.quote(field.key), "root": pieces[0].node}
        common |= {"is_a_players": True} if "is_a_players" in where else {}
        for piece in pieces:
            key, new = key_of(f"{field.key}-heap{piece.path}"), _what_piece_is(piece)
            yield {"key": key, "title": _plain(title + piece.path), "new": new} | common | self._of_piece(title, piece)

    def _of_piece(self, title: str, piece: Piece) -> Description:
        found: Description = {"node": piece.node, "inner": piece.part}
        marks = {"is_an_attribute": piece.is_an_attribute, "is_in_a_key": piece.is_in_a_key}
        if isinstance(piece.form, type) and issubclass(piece.form, Enum):
            found["default"] = _stored(piece.form, heap_pieces.first_value(piece.form, piece.default))
            marks["required"] = piece.default is MISSING
        if piece.attribute:
            found["attribute"] = self._pieces.filling(piece.attribute) | {"title": _plain(title + piece.attribute.path)}
        if piece.is_an_attribute and optionals.is_maybe(piece.form) and piece.form.inner in (bool, int, float, str):
            found["was_certain"] = _what_piece_is(replace(piece, form=piece.form.inner))["kind"]
        if piece.can_be_frozen_or_thawed:
            found["record"] = "thaw" if item_types.is_mutable_record(piece.form) else "freeze"
        return found | {mark: True for mark, holds in marks.items() if holds}

    def _settled_by(self, name: str, *, is_a_players: bool, is_data: bool) -> Description:
        """The latest layouts whose migrations set the field, and reset it."""
        layout = self._migrations.last_to_set(name, is_a_players)
        found: Description = {"migration": layout} if layout else {}
        return found | (
            {"name": _plain(name)[:_LONGEST_NAME], "reset": self._migrations.last_to_reset(name)} if is_data else {}
        )

    def _of_slots[S: (Cell, Column)](
        self, owner: type, slots: dict[str, FieldSlot[S]], place: str
    ) -> Iterator[Description]:
        for name, slot in slots.items():
            if slot.is_plain or name.endswith(LOW):
                continue
            field, _, part = name.partition(".")
            if part and (record := self._layout.record_field(owner, field)):
                yield self._of_score(owner, field, slot.storage.name.removesuffix(f".{part}"), record, slot, place)
            yield self._of_score(owner, name, slot.storage.name, slot.kind, slot, place)

    def _of_score[S: (Cell, Column)](
        self, owner: type, name: str, stored: str, kind: type, slot: FieldSlot[S], place: str
    ) -> Description:
        storage = slot.storage
        if isinstance(storage, Column):
            field = self._field(owner, name, stored, kind, place, criterion=storage.criterion)
            field["objective"] = f"{self._namespace}.{word(stored)}"
        else:
            field = self._field(owner, name, stored, kind, place, **({"is_setting": True} if slot.setting else {}))
            field |= _located(f"#{word(stored)}", storage.instance_set)
        return field | ({"default": storage.default} if issubclass(kind, Enum) else {})

    def _field(self, owner: type, name: str, stored: str, kind: type, place: str, **more: object) -> Description:
        new = _what_it_is(kind) | {"place": place} | more
        if more.get("criterion", "dummy") != "dummy":
            new["label"] = _plain(f"counted by {more['criterion']}")
        field: Description = {"key": key_of(stored), "title": _plain(f"{owner.__name__}.{name}"), "new": new}
        if (unrecorded := _UNRECORDED_KINDS.get(kind, new["kind"])) != new["kind"]:
            field["unrecorded"] = unrecorded
        is_data = place in ("data", "items")
        return field | self._settled_by(name.partition(".")[0], is_a_players=place == "players", is_data=is_data)


def _what_piece_is(piece: Piece) -> Description:
    """A number is converted only where its class says what it is. Another field may share a list, and keep its type."""
    form, attribute = piece.form, piece.attribute
    is_in_a_record = attribute is not None and attribute.node == piece.node
    new: Description = {"kind": f"stored {stored_shapes.shape(form)}"}
    if isinstance(form, type) and (issubclass(form, Enum) or (is_in_a_record and form in (bool, int, float))):
        new = _what_it_is(form)
    if not is_in_a_record:
        new.pop("is_number", None)
    return new | {"label": _plain(_label(form)), "place": "data"}


def _label(form: item_types.Form) -> str:
    if type(form) is item_types.Container and form.kind is list and item_types.is_record(form.item):
        return f"list of {_label(form.item)}"
    adjective = "mutable " if item_types.is_mutable_record(form) else "frozen " if item_types.is_record(form) else ""
    return adjective + item_types.spelled(form)


def _what_it_is(kind: type) -> Description:
    if issubclass(kind, Enum):
        # An alias keeps a renamed member's old name known. A flag of several bits is told by its single ones.
        named = ((name, encode(member)) for name, member in kind.__members__.items())
        members = [
            {"name": word(name), "code": code}
            for name, code in named
            if not issubclass(kind, Flag) or code.bit_count() == 1
        ]
        rule = "flags" if issubclass(kind, Flag) else "enum"
        return {"kind": rule, "label": _plain(kind.__name__), "is_number": True, "members": members}
    if issubclass(kind, Actor):
        name = "player" if issubclass(kind, Player) else "entity"
        return {"kind": name, "label": name, "is_number": True}
    if optionals.is_maybe(kind):
        return {"kind": "optional", "label": _plain(kind.__name__)}
    if issubclass(kind, State):
        return {"kind": "state", "label": _plain(kind.__name__), "is_number": True}
    if kind in (str, list) or is_dataclass(kind):
        return {"kind": _KINDS.get(kind, "record"), "label": _plain(kind.__name__)}
    base = next(base for base in kind.__mro__ if base in _KINDS)
    return {"kind": _KINDS[base], "label": base.__name__, "is_number": True}


def _parts(kind: type, path: str, default: object) -> Iterator[tuple[str, type, object]]:
    """An item of a list and everything in it, each with its default. A record comes before its fields."""
    yield path, kind, default
    for name, part in records.parts_of(kind, with_strings=True).items():
        yield from _parts(part, f"{path}.{name}", getattr(kind if default is None else default, name, None))


def _filling(kind: type, part: str, default: object) -> Description:
    """What a record that lacks a field is given. An item itself is never lacking."""
    value = _stored(kind, default)
    required = default is None and not records.parts_of(kind, with_strings=True)
    return (
        ({"filler": value} if part else {})
        | ({"required": True} if required else {})
        | ({"default": value} if issubclass(kind, Enum) else {})
    )


def _stored(kind: type, default: object) -> object:
    if records.parts_of(kind, with_strings=True):
        return {}
    if kind is str:
        return default if isinstance(default, str) else ""
    if kind is float:
        return list(constant_pair(default if isinstance(default, int | float) else 0))
    if not isinstance(default, int | float | Enum):
        return encode(next(iter(kind))) if issubclass(kind, Enum) else 0
    value = as_kind(Static(default), kind, "the default")
    assert isinstance(value, Const)
    return value.value


def _steps(part: str) -> str:
    return "".join(f".{snbt_writer.quote(name)}" for name in part.split(".")[1:])


def _path(place: Stored, instance_set: InstanceSet | None) -> str:
    return f"saved.{instance_set.name}{instance_set.mark}.{place.path}" if instance_set else place.path


def _located(name: str, instance_set: InstanceSet | None) -> Description:
    """A name in the two pieces that go around an arena's number."""
    if instance_set is None:
        return {"start": name}
    start, _, end = name.partition(instance_set.mark)
    escaped = end.replace("\\", "\\\\").replace("'", "\\'")
    return {"start": start, "end": escaped, "copies": max(instance_set.count, _FEWEST_COPIES)}


def _plain(text: str) -> str:
    return re.sub(r"[^\w .:,|\[\]]", "_", text)[-_LONGEST_TITLE:]
