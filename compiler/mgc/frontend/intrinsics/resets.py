"""Compiles `reset`, which returns fields to their defaults."""

from collections.abc import Mapping
from functools import partial

from mgc.base.diagnostics import did_you_mean
from mgc.frontend.intrinsics import commands, groups
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import enumerated, number, player, static
from mgc.frontend.model.layout import FieldSlot
from mgc.frontend.model.stored_names import is_authors, key_of
from mgc.frontend.model.values import NONE, Number, PlayerRef, Static, Value, describe, is_none
from mgc.frontend.python import attributes, calls, operators, stored_fields, subclasses
from mgc.ir.expressions import FALSE, INT_MIN, Cell, Column, Const, Field, Var
from mgc.ir.holes import Hole, Use
from mgc.ir.program import CONVERT_ENTITY
from mgc.ir.statements import Assign, ResetColumn, Run
from mgc.lang import players
from mgc.lang.declarations import CompileError
from mgc.lang.saved_data import absent_fields
from mgc.lang.state import State
from mgc.lang.storage import Stored
from mgc.lang.stored_fields import StoredField


def reset(b: Builder, owner: Value, *fields: Value, named: Value = NONE) -> Value:
    names = [str(static(b, field, "a field's name")) for field in fields]
    match owner := b.decide(enumerated(b.decide(owner))):
        case Static(type() as kind) if issubclass(kind, players.Player):
            stored, numbers = _divided(b.unit.layout.stored_fields(kind), names)
            numbers = numbers and [name for name in numbers if not _is_constant(b, kind, name)]
            slots = _chosen(b.unit.layout.columns(kind), numbers)
            return _reset_columns(b, [slot.storage for slot in slots], stored, named)
        case _ if not is_none(named):
            raise CompileError("`named` goes with a player class", 'Write `reset(Runner, "points", named=name)`.')
        case PlayerRef():
            subclasses.as_its_class(b, owner, partial(_reset_fields, b, _reset_stored(b, owner, names)))
        case Static(State() as state):
            layout, numbers = b.unit.layout, _reset_stored(b, owner, names)
            for name in [name for name in numbers or () if name in (*layout.lists(state), *layout.strings(state))]:
                attributes.put(b, owner, name, Static(layout.default_of(state, name)))
                numbers = [other for other in numbers or () if other != name]
            for slot in _chosen(layout.cells(state), numbers):
                restore_default(slot, b)
        case _:
            raise CompileError(
                f"{describe(owner)} has no fields to reset", "Pass a player, a player class or a `State`."
            )
    return Static(True)


def _reset_fields(b: Builder, names: list[str] | None, owner: PlayerRef) -> None:
    for slot in _chosen(b.unit.layout.columns(owner.kind), names):
        b.emit(Assign(Field(player(b, owner), slot.storage), Const(slot.default)))


def _divided(fields: Mapping[str, StoredField], names: list[str]) -> tuple[list[StoredField], list[str] | None]:
    """The stored fields to reset, and the names that are left. Without any names it is all the plain fields."""
    if not names:
        return [field for field in fields.values() if not field.is_saved], None
    return [fields[name] for name in names if name in fields], [name for name in names if name not in fields]


def _reset_stored(b: Builder, owner: Value, names: list[str]) -> list[str] | None:
    stored, others = _divided(stored_fields.fields_of(b, owner), names)
    for field in stored:
        stored_fields.call(b, field, "reset", stored_fields.number_of(b, owner))
    holder = stored_fields.holder_of(owner)
    return others and [name for name in others if not _is_constant(b, holder, name)]


def _is_constant(b: Builder, holder: State | type | None, name: str) -> bool:
    """Whether it would be a field if anything changed it."""
    is_saved = isinstance(holder, State) and name in (*b.unit.layout.lists(holder), *b.unit.layout.strings(holder))
    return holder is not None and not is_saved and bool(b.unit.layout.could_be_stored(holder, name))


def fill_defaults(b: Builder, owner: Value) -> None:
    assert isinstance(owner, PlayerRef)
    subclasses.as_its_class(b, owner, partial(_fill_defaults, b))


def _fill_defaults(b: Builder, owner: PlayerRef) -> None:
    _reset_fields(b, None, owner)
    columns = {slot.storage: slot.default for slot in b.unit.layout.columns(owner.kind).values() if not slot.is_plain}

    def fill(who: Var) -> None:
        if any(map(is_authors, columns)):
            convert = f"function {b.unit.game.namespace}:{CONVERT_ENTITY}"
            b.emit(Run.of((convert,), frozenset(columns), executor=who))
        for column, default in columns.items():
            score = Hole(Use.SCORE, Field(who, column))
            unset = ("unless score ", score, f" matches {INT_MIN}..")
            b.emit(Run.of(("scoreboard players set ", score, f" {default}"), frozenset({column}), unset))

    if columns:
        groups.if_present(b, player(b, owner), fill)  # Unless they are bound, the hole would hold a copy.


def restore_default(slot: FieldSlot[Cell], b: Builder) -> None:
    b.emit(Assign(slot.storage, Const(slot.storage.default)))
    if slot.changed:
        b.emit(Assign(slot.changed, FALSE))


def _chosen[S: (Cell, Column)](slots: Mapping[str, FieldSlot[S]], names: list[str] | None) -> list[FieldSlot[S]]:
    fields = {key: key.partition(".")[0] for key in slots}
    for name in names or ():
        if name not in fields.values():
            raise CompileError(f"there is no field `{name}` to reset", did_you_mean(name, fields.values()))
    return [slot for key, slot in slots.items() if (slot.is_plain if names is None else fields[key] in names)]


def _reset_columns(b: Builder, columns: list[Column], stored: list[StoredField], named: Value) -> Value:
    def reset_all(source: str) -> None:
        for column in columns:
            b.emit(ResetColumn(column, source))

    def reset_one(name: Stored) -> None:
        reset_all(commands.spelled(b, name))
        if lasting or stored:  # A write also holds against conversions and migrations that the player has missed.
            who = b.copied(number(calls.apply(b, Static(absent_fields.id_of_name), [Static(name)], {})))
            for column in lasting:
                b.emit(Assign(Field(who, column), Const(column.default)))
            for field in stored:
                stored_fields.call(b, field, "reset", Number(who))

    lasting = [column for column in columns if column.saved and is_authors(column)]
    if is_none(named):
        reset_all("")
        for field in stored:
            stored_fields.call(b, field, "reset_everyone")
        for column in lasting:
            calls.apply(b, Static(absent_fields.note_reset), [Static(key_of(column.name))], {})
        return Static(True)
    name = static(b, named)
    if not isinstance(name, Stored):
        raise CompileError("`named` takes a string from the game", "Pass a `str` parameter of an exported function.")
    known = b.pin(calls.apply(b, Static(players.has_played), [named], {}))
    b.branch(operators.truth(b, known), lambda: reset_one(name))
    return known
