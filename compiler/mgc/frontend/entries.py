"""The ways into a game that the server takes by itself: loading, the tick, and what they lead to."""

from collections.abc import Sequence
from functools import partial

from mgc.frontend import commands, copies, exports, handlers, operators, tasks, ticks
from mgc.frontend.builder import Builder
from mgc.frontend.layout import Slot
from mgc.frontend.unit import Unit
from mgc.frontend.values import Static, is_none
from mgc.ir import algebra
from mgc.ir.expressions import (
    TRUE,
    Cell,
    Column,
    Const,
    Field,
    Matching,
    player_in_hand,
)
from mgc.ir.functions import Function
from mgc.ir.program import Export, Program
from mgc.ir.statements import Assign, Call, Return, Run, Uninstall
from mgc.lang.state import State


class _Handlers:
    """The game's handlers as IR functions. Compiling one may add others, as the library's parts install themselves."""

    def __init__(self, unit: Unit) -> None:
        self._unit = unit
        self._wrapped: dict[tuple[str, object], Function] = {}

    def _each(self, role: str, targets: Sequence[object], **options: bool) -> list[Function]:
        for target in targets:
            if (role, target) not in self._wrapped:
                self._wrapped[role, target] = handlers.wrapper(self._unit, f"mgc/{role}", target, **options)
        return [self._wrapped[role, target] for target in targets]

    def compile(self) -> None:
        game, known = self._unit.game, -1
        while known < len(self._wrapped):
            known = len(self._wrapped)
            self._unit.compile_pending()
            self.loads = self._each("on_load", game._contents.load_handlers, for_player=False)
            self.polls = self._each("on_poll", game._contents.poll_handlers, for_player=False)
            self.scouts = self._each("scout", game._contents.scouts, for_player=False)
            self.joins = self._each("on_join", game._contents.join_handlers, for_player=True)
            commands = self._each("command", list(game._contents.commands.values()), for_player=True, with_number=True)
            self.commands = dict(zip(game._contents.commands, commands, strict=True))


def assemble(unit: Unit, states: list[State]) -> Program:
    game = unit.game
    program = Program(
        game.namespace, game.title, Function("mgc/load", "load", None), Function("mgc/tick", "tick", None)
    )
    program.layout, program.player_layout = game.layout, Column("mgc.layout", game.layout, saved=True)
    settings: list[exports.Setting] = []

    def note_settings(state: State) -> None:
        settings.extend((state, name, slot) for name, slot in unit.layout.cells(state).items() if slot.setting)

    def export(name: str, target: object) -> None:
        program.exports += exports.exported(unit, name, target)

    for state in states:
        handlers.collect(unit, unit.sources.declaration(type(state)), partial(note_settings, state))
    for name, target in game._contents.exports.items():
        handlers.collect(unit, handlers.span_of(unit, target), partial(export, name, target))
    program.exports += exports.for_settings(unit, settings)
    migrations = _migrations(unit)
    compiled = _Handlers(unit)
    compiled.compile()
    if unit.has_state:
        program.exports += _uninstallers(unit)
        compiled.compile()

    # Only now are all the tasks, events and buttons known.
    for_players = [(layout, function) for layout, function in migrations if function.executor]
    player_migration = _player_migration(unit, program.player_layout, for_players)
    on_join = [*player_migration, *compiled.joins]
    tick = ticks.Tick(unit, program, on_join, compiled.commands, compiled.polls, compiled.scouts)
    program.hits = unit.events["hit"].pending if "hit" in unit.events else None
    unit.schedule(unit.performer, None, handlers.compile_performer)

    def load(b: Builder) -> None:
        _prepare(b, [slot for _, _, slot in settings])
        tick.restart(b)
        _migrate(b, migrations, player_migration)
        handlers.call_all(b, compiled.loads)

    unit.schedule(program.load, None, load)
    unit.compile_pending()
    for task in unit.tasks.values():
        tasks.drop_needless_checks(task)
    program.uses_storage, program.family_count = unit.uses_storage, unit.layout.family_count
    return program


def _migrations(unit: Unit) -> list[tuple[int, Function]]:
    return [
        (layout, handlers.wrapper(unit, "mgc/migrate", step, for_player=bool(handlers.unbound(unit, step)[1])))
        for layout, step in sorted(unit.game._contents.migrations, key=lambda migration: migration[0])
    ]


def _player_migration(unit: Unit, version: Column, migrations: list[tuple[int, Function]]) -> list[Function]:
    who = player_in_hand("player")
    function = Function("mgc/migrate_player", "migration", None, (who,))

    def build(b: Builder) -> None:
        for layout, step in migrations:
            b.branch(algebra.compare("<", Field(who, version), Const(layout)), partial(b.emit, Call(step, (who,))))
        b.emit(Assign(Field(who, version), Const(unit.game.layout)))

    unit.schedule(function, None, build)
    return [function] if migrations else []


def _prepare(b: Builder, settings: list[Slot[Cell]]) -> None:
    def apply_defaults(slots: list[Slot[Cell]], b: Builder) -> None:
        for slot in slots:
            assert slot.changed
            default = Assign(slot.storage, Const(slot.storage.default))
            b.branch(algebra.within(slot.changed, 0, 0), partial(b.emit, default))

    for family in dict.fromkeys(slot.storage.family for slot in settings):
        slots = [slot for slot in settings if slot.storage.family is family]
        copies.for_each(b, family, "mgc/default_settings", partial(apply_defaults, slots))


def _migrate(b: Builder, migrations: list[tuple[int, Function]], for_players: list[Function]) -> None:
    found = Cell("mgc.found_layout", b.unit.game.layout, saved=True)
    for layout, step in migrations:
        if not step.executor:
            call = Call(step)
            b.branch(algebra.compare("<", found, Const(layout)), partial(b.emit, call))
    who = player_in_hand("player")
    if for_players:
        b.fork(Matching(who, TRUE), lambda: handlers.call_all(b, for_players, who))


def _uninstallers(unit: Unit) -> list[Export]:
    name = unit.game.namespace

    def tell(b: Builder, text: object) -> None:
        b.emit(Run(("tellraw @s ", *commands.text_parts(b, Static(text)))))

    def refuse(b: Builder) -> None:
        tell(b, t"The game is still installed. To go on anyway, run /function {name}:uninstall/force")
        b.emit(Return(failed=True))

    def build(forced: bool, b: Builder) -> None:
        for handler in unit.game._contents.uninstall_guards:
            ready = handlers.invoke(b, handler, [], {})
            if not forced and not is_none(ready):
                b.branch(algebra.negate(operators.truth(b, ready)), partial(refuse, b))
        for farewell in unit.game._contents.uninstall_handlers:
            handlers.invoke(b, farewell, [], {})
        tell(b, t"{unit.game.title} is uninstalled. Delete it from the datapacks folder before the next reload.")
        b.emit(Uninstall())
        b.emit(Return(Const(1)))

    found = []
    for path in (path for path in ("uninstall", "uninstall/force") if path not in unit.game._contents.exports):
        function = Function(path, "uninstall", None)
        function.returns_value = True
        unit.schedule(function, None, partial(build, path != "uninstall"))
        found.append(Export(function))
    return found
