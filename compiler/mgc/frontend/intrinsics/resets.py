"""Compiles `reset`, which returns fields to their defaults."""

from collections.abc import Mapping
from functools import partial

from mgc.base.diagnostics import did_you_mean
from mgc.frontend.intrinsics import commands, groups
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import enumerated, number, player, static
from mgc.frontend.model.layout import FieldSlot
from mgc.frontend.model.stored_names import is_authors, key_of
from mgc.frontend.model.values import NONE, PlayerRef, Static, Value, describe, is_none
from mgc.frontend.python import attributes, calls, operators, subclasses
from mgc.ir.expressions import FALSE, INT_MIN, Cell, Column, Const, Field, Var
from mgc.ir.holes import Hole, Use
from mgc.ir.program import CONVERT_ENTITY
from mgc.ir.statements import Assign, ResetColumn, Run
from mgc.lang import players
from mgc.lang.declarations import CompileError
from mgc.lang.saved_data import absent_fields
from mgc.lang.state import State
from mgc.lang.storage import Stored


def reset(b: Builder, owner: Value, *fields: Value, named: Value = NONE) -> Value:
    names = [str(static(b, field, "a field's name")) for field in fields]
    match owner := b.decide(enumerated(b.decide(owner))):
        case Static(type() as kind) if issubclass(kind, players.Player):
            columns = [slot.storage for slot in _chosen(b.unit.layout.columns(kind), names)]
            return _reset_columns(b, columns, named)
        case _ if not is_none(named):
            raise CompileError("`named` goes with a player class", 'Write `reset(Runner, "points", named=name)`.')
        case PlayerRef():
            subclasses.as_its_class(b, owner, partial(_reset_fields, b, names))
        case Static(State() as state):
            layout = b.unit.layout
            empty = {name: list[object]() for name in layout.lists(state)} | dict.fromkeys(layout.strings(state), "")
            for name in [name for name in names if name in empty]:
                attributes.put(b, owner, name, Static(empty[name]))
            numbers = [name for name in names if name not in empty]
            for slot in _chosen(b.unit.layout.cells(state), numbers) if numbers or not names else ():
                restore_default(slot, b)
        case _:
            raise CompileError(
                f"{describe(owner)} has no fields to reset", "Pass a player, a player class or a `State`."
            )
    return Static(True)


def _reset_fields(b: Builder, names: list[str], owner: PlayerRef) -> None:
    for slot in _chosen(b.unit.layout.columns(owner.kind), names):
        b.emit(Assign(Field(player(b, owner), slot.storage), Const(slot.default)))


def fill_defaults(b: Builder, owner: Value) -> None:
    assert isinstance(owner, PlayerRef)
    subclasses.as_its_class(b, owner, partial(_fill_defaults, b))


def _fill_defaults(b: Builder, owner: PlayerRef) -> None:
    _reset_fields(b, [], owner)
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


def _chosen[S: (Cell, Column)](slots: Mapping[str, FieldSlot[S]], names: list[str]) -> list[FieldSlot[S]]:
    fields = {key: key.partition(".")[0] for key in slots}
    for name in names:
        if name not in fields.values():
            raise CompileError(f"there is no field `{name}` to reset", did_you_mean(name, fields.values()))
    return [slot for key, slot in slots.items() if (fields[key] in names if names else slot.is_plain)]


def _reset_columns(b: Builder, columns: list[Column], named: Value) -> Value:
    def reset_all(source: str) -> None:
        for column in columns:
            b.emit(ResetColumn(column, source))

    def reset_one(name: Stored) -> None:
        reset_all(commands.spelled(b, name))
        if lasting:  # As a write, it also holds against conversions and migrations that the player has missed.
            who = b.copied(number(calls.apply(b, Static(absent_fields.id_of_name), [Static(name)], {})))
            for column in lasting:
                b.emit(Assign(Field(who, column), Const(column.default)))

    lasting = [column for column in columns if column.saved and is_authors(column)]
    if is_none(named):
        reset_all("")
        for column in lasting:
            calls.apply(b, Static(absent_fields.note_reset), [Static(key_of(column.name))], {})
        return Static(True)
    name = static(b, named)
    if not isinstance(name, Stored):
        raise CompileError("`named` takes a string from the game", "Pass a `str` parameter of an exported function.")
    known = b.pin(calls.apply(b, Static(players.has_played), [named], {}))
    b.branch(operators.truth(b, known), lambda: reset_one(name))
    return known
