"""Says how each of `mgc.lang.primitives` is compiled. Those for tasks and buttons are in `runtime/table.py`."""

from dataclasses import replace
from functools import partial

from mgc.frontend.floats import floats
from mgc.frontend.intrinsics import built_strings, commands, groups, instances, items, resets, signatures, stored_values
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import lasting_id, number, packed, player, static
from mgc.frontend.model.hooks import Intrinsic
from mgc.frontend.model.origins import Origin
from mgc.frontend.model.values import (
    NONE,
    Coroutine,
    Float,
    InStorage,
    Number,
    PlayerMarks,
    PlayerRef,
    Static,
    TString,
    Value,
    is_none,
)
from mgc.frontend.python import calls, faults, prints
from mgc.ir import algebra
from mgc.ir.command_reader import read_options
from mgc.ir.expressions import Around, Cell, Const, InstanceSet, Location, Selects, Shared, Var, literal
from mgc.ir.holes import Hole
from mgc.ir.statements import DescribeFault, ResetColumn, Run
from mgc.lang import primitives, text
from mgc.lang.declarations import CompileError
from mgc.lang.items import Item
from mgc.lang.players import Player
from mgc.lang.state import State
from mgc.lang.storage import SCRATCH, Shown, Stored
from mgc.lang.strings import pieces


def _run(
    touches: frozenset[Location], wanted: bool, b: Builder, line: Value, *, context: Value = NONE, costly: Value = NONE
) -> Value:
    clauses = () if is_none(context) else commands.parts_of(b, context)
    result = Var(fixed=True) if wanted else None
    parts = commands.parts_of(b, line)
    commands.check_primitive(b, parts, clauses)
    run = Run.of(parts, touches, clauses, result=result)
    b.emit(run if is_none(costly) else replace(run, costly=str(static(b, costly))))
    return Number(result) if result else NONE


def _draw(b: Builder, display: Value, line: Value, *, context: Value = NONE) -> None:
    state = static(b, display)
    assert isinstance(state, State)
    clauses = () if is_none(context) else commands.parts_of(b, context)
    b.emit(Run.of(commands.parts_of(b, line), context=clauses, display=b.unit.layout.cells(state)["_drawn_by"].storage))


def _for_each(b: Builder, group: Value, visit: Value, *, shuffled: Value = NONE, limit: Value = NONE) -> None:
    most = static(b, limit)
    assert most is None or isinstance(most, int)
    if most != 0:
        kind, chosen = groups.member_kind(b, group), groups.matching(b, group)
        turn = partial(calls.apply, b, visit, [PlayerRef(chosen.player, kind)], {})
        b.fork(chosen, turn, shuffled=bool(static(b, shuffled)), limit=most)


def _selects(b: Builder, who: Value, *options: Value) -> Value:
    instance_sets: list[InstanceSet | None] = []

    def spell(part: str | Hole) -> str:
        if isinstance(part, str):
            return part
        instance_sets.append(part.value.instance_set if isinstance(part.value, Cell) else None)
        if (digits := literal(part.value)) is None:
            raise CompileError("a selector's option must be known at build time")
        return digits

    words = tuple("".join(map(spell, commands.parts_of(b, option))) for option in options)
    return Number(Selects(player(b, who), read_options(*words), next(filter(None, instance_sets), None)), bool)


def _around(b: Builder, who: Value, anchor: Value, offset: Value, *options: Value) -> Value:
    words = tuple(str(static(b, option)) for option in options)
    return Number(Around(player(b, who), player(b, anchor), str(static(b, offset)), read_options(*words)), bool)


def _marks(b: Builder) -> Value:
    column, validity = b.unit.scratch_column(), b.variable()
    b.emit(ResetColumn(column))
    b.function.snapshots.append(b.blame)
    b.assign(validity, NONE)
    b.snapshots.append(validity)
    return PlayerMarks(column, validity)


def _call_for(b: Builder, handler: Value, who: Value, *others: Value) -> Value:
    outer, b.caller = b.caller, player(b, who)
    try:
        result = calls.apply(b, handler, [who, *others], {})
        return NONE if isinstance(result, Coroutine) and b.unit.hooks.start_run(b, result) else result
    finally:
        b.caller = outer


def _reset(b: Builder, owner: Value, *fields: Value, named: Value = NONE) -> Value:
    """A name is pasted from a fixed place."""
    if isinstance(name := b.decide(named), (InStorage, TString)):
        stored_values.copy(b, named := Static(SCRATCH.at("named")), name)
        b.call(pieces.flatten_word, named)
    return resets.reset(b, owner, *fields, named=named)


def _with_id(b: Builder, member: Value, identity: Value) -> Value:
    kind = static(b, member)
    assert isinstance(kind, type)
    return PlayerRef(b.copied(number(identity)), kind)


def _as_constant(b: Builder, value: Value, low: Value, visit: Value) -> None:
    selector, first = number(value), static(b, low)
    assert isinstance(first, int)
    cases = list(range(first, algebra.bounds(selector)[1] + 1))
    if cases:
        b.branch(
            algebra.compare(">=", selector, Const(first)),
            lambda: b.dispatch(selector, cases, lambda case: calls.apply(b, visit, [Static(case)], {})),
        )


def _at_most(b: Builder, value: Value, limit: Value) -> Value:
    return Static(algebra.bounds(number(value))[1] <= algebra.bounds(number(limit))[0])


def _seen_as(b: Builder, member: Value, who: Value) -> Value:
    kind = static(b, member)
    assert isinstance(kind, type)
    return who if is_none(who) else PlayerRef(player(b, who), kind)


def _describe_fault(b: Builder, code: Value, place: Value) -> None:
    target = static(b, place)
    assert isinstance(target, Stored)
    b.emit(DescribeFault(b.copied(number(code)), commands.spelled(b, target)))


INTRINSICS: list[tuple[object, Intrinsic]] = [
    (primitives.command, lambda b, line: commands.emit_raw(b, line, None)),
    (primitives.command_as, lambda b, who, line: commands.emit_raw(b, line, player(b, who))),
    (primitives.show, partial(_run, frozenset(), False)),
    (primitives.draw, _draw),
    (primitives.check_for_later, commands.check_for_later),
    (primitives.change, partial(_run, frozenset({Shared.WORLD}), False)),
    (primitives.attempt, partial(_run, frozenset({Shared.WORLD}), True)),
    (primitives.query, partial(_run, frozenset(), True)),
    (primitives.for_each, _for_each),
    (primitives.selects, _selects),
    (primitives.around, _around),
    (primitives.marks, _marks),
    (primitives.happened, lambda b, event: PlayerMarks(b.unit.event(str(static(b, event))).current)),
    (primitives.has_events, lambda b: Number(algebra.nonzero(b.unit.has_events), bool)),
    (primitives.accepts_none, signatures.accepts_none),
    (primitives.arguments_needed, lambda b, function: Static(signatures.arguments_needed(b, function))),
    (primitives.with_id, _with_id),
    (primitives.seen_as, _seen_as),
    (primitives.id_of, lambda b, who: Number(lasting_id(player(b, who)))),
    (primitives.new_storage, stored_values.new_place),
    (primitives.copy_data, stored_values.copy),
    (pieces.in_storage, built_strings.in_storage),
    (text.store_text, built_strings.store_text),
    (Item, items.make),
    (pieces.add_text, built_strings.add_text),
    (primitives.as_string, lambda b, place: stored_values.as_value(str, b, place)),
    (primitives.as_text, lambda b, place: stored_values.as_value(Shown, b, place)),
    (primitives.caller, lambda b: PlayerRef(b.caller, Player)),
    (primitives.call_for, _call_for),
    (primitives.pass_on_reply, prints.pass_on_reply),
    (print, prints.compile_values),
    (primitives.describe_fault, _describe_fault),
    (primitives.isolate, faults.isolate),
    (primitives.reset, _reset),
    (primitives.fill_defaults, resets.fill_defaults),
    (primitives.thousandths, lambda b, value: Number(floats.thousandths(b, value))),
    (primitives.from_coordinate, lambda b, floor, rest: Float(None, Origin((number(floor), number(rest)), 1000))),
    (primitives.if_needed, lambda b, work: b.if_needed(lambda: b.pin(calls.apply(b, work, [], {})))),
    (primitives.from_bit, lambda b, bit: Number(number(bit), bool)),
    (primitives.load, stored_values.load),
    (primitives.store, stored_values.store),
    (primitives.instance_number, instances.number_of),
    (primitives.in_instance, instances.visit),
    (primitives.task_age, lambda b: Number(b.task_age)),
    (primitives.listeners, lambda b: packed(b.flow.listeners)),
    (primitives.is_constant, lambda b, value: Static(isinstance(value, Static))),
    (primitives.at_most, _at_most),
    (primitives.as_constant, _as_constant),
]
