"""Assembles the program from its entries: exported functions, loading, the tick, and the handlers that they call."""

import zlib
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from mgc.frontend.intrinsics import instances
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.layout import FieldSlot
from mgc.frontend.model.unit import Unit
from mgc.frontend.model.values import Static, Value
from mgc.frontend.python import operators
from mgc.frontend.runtime import exports, handlers, runs, tasks, ticks
from mgc.frontend.runtime.uninstalling import Uninstalling
from mgc.frontend.saved_data import saved_fields
from mgc.frontend.saved_data.absent_players import AbsentPlayers, lasting_columns
from mgc.frontend.saved_data.arrivals import Arrivals
from mgc.frontend.saved_data.migrations import Migrations
from mgc.frontend.saved_data.watched_fields import WatchedFields
from mgc.ir import algebra
from mgc.ir.expressions import FALSE, Cell, Const, Operator
from mgc.ir.functions import Function
from mgc.ir.program import Program
from mgc.ir.statements import Assign, Return
from mgc.lang.saved_data import upgrades
from mgc.lang.state import State
from mgc.minecraft.nbt import snbt_writer


class _Handlers:
    """The game's handlers as IR functions. Compiling one may add others, as the library's parts install themselves."""

    def __init__(self, unit: Unit, program: Program) -> None:
        self._unit, self._program = unit, program
        self._exported: set[str] = set()
        self._wrapped: dict[tuple[str, object], Function] = {}

    def _each(self, role: str, targets: Sequence[object], **options: bool) -> list[Function]:
        for target in targets:
            if (role, target) not in self._wrapped:
                self._wrapped[role, target] = handlers.wrapper(self._unit, f"mgc/{role}", target, **options)
        return [self._wrapped[role, target] for target in targets]

    def export_new(self) -> None:
        def export(name: str, target: object) -> None:
            self._program.exports += exports.exported(self._unit, name, target)

        for name, target in self._unit.contents.exports.items():
            if name not in self._exported:
                self._exported.add(name)
                handlers.collect(self._unit, handlers.span_of(self._unit, target), partial(export, name, target))

    def compile(self) -> None:
        unit, known = self._unit, -1
        while known < len(self._wrapped) + len(self._exported):
            known = len(self._wrapped) + len(self._exported)
            unit.compile_pending()
            self.export_new()
            self.loads = self._each("on_load", unit.contents.load_handlers, for_player=False)
            self.polls = self._each("on_poll", unit.contents.poll_handlers, for_player=False)
            self.early_polls = self._each("early_poll", unit.contents.early_polls, for_player=False)
            self.joins = self._each("on_join", unit.contents.join_handlers, for_player=True, is_asked=False)
            commands = self._each("command", list(unit.contents.commands.values()), for_player=True, with_number=True)
            self.commands = dict(zip(unit.contents.commands, commands, strict=True))


def assemble(unit: Unit, states: list[State]) -> Program:
    game = unit.game
    program = Program(
        game.namespace, game.title, Function("mgc/load", "load", None), Function("mgc/tick", "tick", None)
    )
    settings: list[exports.Setting] = []

    def note_settings(state: State) -> None:
        settings.extend((state, name, slot) for name, slot in unit.layout.cells(state).items() if slot.setting)

    for state in states:
        handlers.collect(unit, unit.sources.declaration(type(state)), partial(note_settings, state))
    compiled = _Handlers(unit, program)
    compiled.export_new()
    program.exports += exports.for_settings(unit, settings)
    migrations = Migrations(unit)
    program.layout, program.player_layout = game.layout, migrations.version
    program.can_stop = bool(unit.contents.migrations)
    watched = WatchedFields(unit)
    compiled.compile()
    if unit.contents.uninstall_handlers or unit.contents.uninstall_guards:
        unit.uses_storage = True  # The world has to record that the game is installed.
    uninstalling = Uninstalling(unit) if unit.has_state else None
    if uninstalling:
        program.exports += uninstalling.exports()
        program.winds_down = uninstalling.has_guards
        compiled.compile()

    # Only now are all the tasks, events and buttons known.
    arrivals = Arrivals(unit, program, migrations)
    polls = [*compiled.polls, *arrivals.polls]
    tick = ticks.Tick(unit, program, compiled.joins, compiled.commands, polls, compiled.early_polls, migrations)
    program.hits = unit.events["hit"].pending if "hit" in unit.events else None
    unit.schedule(unit.performer, None, handlers.compile_performer)

    def load(b: Builder) -> None:
        _prepare(b, [slot for _, _, slot in settings])
        tick.restart(b)
        migrations.run_for_the_world(b)
        arrivals.migrate_everyone(b)
        migrations.leave_if_failed(b)
        _narrow(b, [slot for _, _, slot in settings])
        if uninstalling:
            uninstalling.resume(b)
        handlers.call_all(b, compiled.loads)

    unit.schedule(program.load, None, load)
    unit.compile_pending()
    runs.finish(unit)
    _record_fields(unit, program, states, migrations)
    watched.add_calls(program)
    AbsentPlayers(unit, migrations).reach(program)
    if lasting_columns(unit) or unit.layout.saves_players:
        program.exports = [replace(export, takes_the_offline=True) for export in program.exports]
    for task in unit.tasks.values():
        tasks.drop_needless_checks(task)
    cleanups = unit.contents.cleanups
    program.first_commands = tuple(cleanup.start for cleanup in cleanups if cleanup.start)
    program.storage_keys = tuple(dict.fromkeys(key for cleanup in cleanups for key in cleanup.storage))
    program.uses_storage, program.instance_sets = unit.uses_storage, unit.layout.instance_sets
    return program


def _record_fields(unit: Unit, program: Program, states: list[State], migrations: Migrations) -> None:
    """Gives the program what it needs to take over the saved fields of another build."""
    if unit.diagnostics or unit.heap.is_out_of_date:
        return
    if plain := saved_fields.plain_fields(unit.layout, states):
        program.plain_fields = snbt_writer.write(plain)
    fields = saved_fields.SavedFields(unit.layout, unit.game.namespace, migrations)
    declared = fields.describe(states)
    if not declared:
        return

    def build(b: Builder) -> None:
        text = snbt_writer.write(declared)
        checksum, layout = zlib.crc32(text.encode()) >> 1 | 1, unit.game.layout
        record = saved_fields.first_record(declared, checksum, layout)
        arguments: list[Value] = [Static(text), Static(record), Static(checksum), Static(layout)]
        arguments += [Static(saved_fields.places_of(declared)), Static(fields.heap_map(declared))]
        b.emit(Return(operators.truth(b, handlers.invoke(b, upgrades.upgrade, arguments, {}))))

    program.hooks.upgrade = Function("mgc/upgrade_fields", "upgrade", None, returns_value=True)
    unit.schedule(program.hooks.upgrade, None, build)
    unit.compile_pending()


def _prepare(b: Builder, settings: list[FieldSlot[Cell]]) -> None:
    def apply_defaults(slots: list[FieldSlot[Cell]], b: Builder) -> None:
        for slot in slots:
            assert slot.changed
            default = Assign(slot.storage, Const(slot.storage.default))
            b.branch(algebra.within(slot.changed, 0, 0), partial(b.emit, default))

    for instance_set in dict.fromkeys(slot.storage.instance_set for slot in settings):
        slots = [slot for slot in settings if slot.storage.instance_set is instance_set]
        instances.for_each(b, instance_set, "mgc/default_settings", partial(apply_defaults, slots))


def _narrow(b: Builder, settings: list[FieldSlot[Cell]]) -> None:
    """A new build moves each setting to the nearest value in its range. Migrations have seen the old one by then."""

    def clamp(slots: list[FieldSlot[Cell]], b: Builder) -> None:
        for slot in slots:
            assert slot.setting
            limits: tuple[tuple[Operator, int | None], ...] = (("max", slot.setting.low), ("min", slot.setting.high))
            for operator, limit in limits:
                if limit is not None:
                    b.emit(Assign(slot.storage, algebra.binary(operator, slot.storage, Const(limit))))

    def clamp_all() -> None:
        b.emit(Assign(is_new, FALSE))
        for instance_set in dict.fromkeys(slot.storage.instance_set for slot in ranged):
            slots = [slot for slot in ranged if slot.storage.instance_set is instance_set]
            instances.for_each(b, instance_set, "mgc/narrow_settings", partial(clamp, slots))

    is_new = Cell("mgc.is_new_build", 1)
    ranged = [slot for slot in settings if slot.setting and (slot.setting.low, slot.setting.high) != (None, None)]
    if ranged:
        b.branch(algebra.nonzero(is_new), clamp_all)
