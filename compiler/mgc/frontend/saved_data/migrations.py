"""Works out what each of a game's migrations touches, and runs them in order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import groupby
from types import CodeType, FunctionType
from typing import cast

from mgc.frontend.model.builder import Builder, JumpTarget
from mgc.frontend.model.layout import scalar_kind
from mgc.frontend.model.stored_names import is_authors
from mgc.frontend.model.unit import Unit
from mgc.frontend.model.values import PlayerRef, Value
from mgc.frontend.python import faults, functions
from mgc.frontend.runtime import handlers
from mgc.ir import algebra
from mgc.ir.bodies import Body, Statement
from mgc.ir.expressions import (
    BOOLEAN,
    INT_MAX,
    TRUE,
    Around,
    Cell,
    Column,
    Const,
    Expr,
    Field,
    Location,
    Matching,
    Selects,
    Shared,
    Var,
    bound_player,
    walk,
)
from mgc.ir.functions import Function
from mgc.ir.program import reached_from, sees_players
from mgc.ir.statements import Assign, Call, ForEach, ResetColumn, Return, Run
from mgc.lang.players import Player


@dataclass
class Migration:
    """Its properties can be read once it has been compiled."""

    layout: int
    source: object
    function: Function

    @cached_property
    def _statements(self) -> list[Statement]:
        return [statement for function in reached_from(self.function) for statement in function.statements]

    @cached_property
    def reads(self) -> set[Location]:
        return {location for statement in self._statements for location in statement.own_reads}

    @cached_property
    def writes(self) -> set[Location]:
        own = (statement for statement in self._statements if not isinstance(statement, Call))
        return {location for statement in own for location in statement.own_writes()}

    @property
    def resets_a_column(self) -> bool:
        return any(isinstance(statement, ResetColumn) for statement in self._statements)

    @property
    def works_offline(self) -> bool:
        """Whether it uses nothing of its player but their saved fields."""
        if any(function.resume_point is not None for function in reached_from(self.function)):
            return False
        if any(isinstance(statement, (Run, ForEach, ResetColumn)) for statement in self._statements):
            return False
        nodes = (node for statement in self._statements for operand in statement.operands() for node in walk(operand))
        if any(isinstance(node, Around) or (isinstance(node, Selects) and node.player.is_bound) for node in nodes):
            return False
        return all(place.saved and is_authors(place) for place in self.reads | self.writes if isinstance(place, Column))


class Migrations:
    def __init__(self, unit: Unit) -> None:
        self._unit = unit
        self.version = Column("mgc.layout", unit.game.layout, saved=True)
        self._all = [
            Migration(
                layout,
                step,
                handlers.wrapper(unit, "mgc/migrate", step, for_player=bool(handlers.unbound(unit, step)[1])),
            )
            for layout, step in sorted(unit.contents.migrations, key=lambda migration: migration[0])
        ]
        for migration in self._all:
            unit.boundaries.remove(migration.function)  # `attempt` has to see its faults.
        self.for_players = [migration for migration in self._all if migration.function.executor]
        self._for_the_world = [migration for migration in self._all if not migration.function.executor]
        self._has_failed = Cell("mgc.migration_failed", bounds=BOOLEAN)
        self._reached = Cell("mgc.migrated_to", unit.game.layout)
        """While a migration of the world runs, its layout. It sees offline players as they were then."""

    def has_reached(self, layout: int) -> Expr:
        is_certain = all(layout <= migration.layout for migration in self._for_the_world)
        return TRUE if is_certain else algebra.within(self._reached, layout, INT_MAX)

    def leave_if_failed(self, b: Builder) -> None:
        if self._all:
            b.branch(algebra.nonzero(self._has_failed), partial(b.emit, Return()))

    def _stopping(self, layout: int) -> Body:
        """The game cannot go on with data that means something else. Without its build, the pack refuses to run."""
        name = self._unit.game.namespace
        reason = (
            f"{name} is not running: its migration to layout {layout} has failed. "
            f"/data get storage {name}:mgc faults tells why. Install a build that mends it."
        )
        storage = f"storage {name}:mgc"
        lines = (
            f"say {reason}",
            f'data modify {storage} refusal set value ["{reason}"]',
            f"data remove {storage} build",
        )
        return (Assign(self._has_failed, TRUE), *(Run.of((line,), frozenset({Shared.WORLD})) for line in lines))

    def last_to_set(self, field: str, is_players: bool) -> int:
        """The latest layout whose migration names the field. One that takes no player cannot reach those offline."""
        able = (m for m in self._all if not is_players or m.function.executor or m.resets_a_column)
        return max((m.layout for m in able if field in self._words(m.source, set())), default=0)

    def last_to_reset(self, field: str) -> int:
        """The latest layout whose migration names `reset`, and has the field's name as a string."""
        return max((m.layout for m in self._all if {"reset", repr(field)} <= self._words(m.source, set())), default=0)

    def _words(self, source: object, seen: set[FunctionType]) -> set[str]:
        """The attribute names and strings in a function, and in the game's functions that it names."""
        function = getattr(source, "__func__", source)
        closure = self._unit.closure(function)
        if not isinstance(function, FunctionType) or function in seen or not closure or closure.scope.source.is_builtin:
            return set()
        seen.add(function)
        words = set(_words_in(function.__code__))
        named = [function.__globals__.get(word) for word in words]
        named += [cell.cell_contents for cell in function.__closure__ or ()]
        owners = [*self._unit.layout.classes(), type(getattr(source, "__self__", None)), *map(type, named)]
        members = [vars(base).get(word) for owner in owners for base in owner.__mro__ for word in words]
        members += [vars(module).get(word) for module in named if hasattr(module, "__dict__") for word in words]
        return words.union(*(self._words(getattr(other, "fset", other), seen) for other in (*named, *members)))

    def run_for(self, b: Builder, who: Var, up_to: int | None = None) -> None:
        """Runs the migrations that an online player has missed."""
        version, last = Field(who, self.version), up_to or self._unit.game.layout

        def run(layout: int, group: list[Migration]) -> None:
            calls = [Call(migration.function, (who,)) for migration in group]
            attempt(b, group, who, [*calls, Assign(version, Const(layout))], self._stopping(layout))

        for layout, group in self.by_layout():
            if layout <= last:
                b.branch(self._is_owed(version, layout), partial(run, layout, group))
        if self.for_players:
            b.branch(self._is_owed(version, last), partial(b.emit, Assign(version, Const(last))))

    def _is_owed(self, found: Expr, layout: int) -> Expr:
        return algebra.both((algebra.compare("<", found, Const(layout)), algebra.within(self._has_failed, 0, 0)))

    def run_for_the_world(self, b: Builder) -> None:
        found = Cell("mgc.found_layout", self._unit.game.layout, saved=True)
        unfinished = Cell("mgc.unfinished_layout", INT_MAX, saved=True)
        storage = f"storage {self._unit.game.namespace}:mgc"
        # What it has done beyond fields would be done again at each load, so only another build tries again.
        bar = Run.of((f"data modify {storage} failed_build set from {storage} build",), frozenset({Shared.WORLD}))

        def run(layout: int, group: list[Migration]) -> None:
            b.emit(Assign(unfinished, Const(layout - 1)))
            b.emit(Assign(self._reached, Const(layout)))
            if self.for_players:
                who, is_seen = bound_player("player"), any(sees_players(migration.function) for migration in group)
                b.fork(Matching(who, TRUE), partial(self.run_for, b, who, layout if is_seen else layout - 1))
                self.leave_if_failed(b)
            calls = [Call(migration.function) for migration in group]
            attempt(b, group, None, calls, (bar, *self._stopping(layout), Return()))

        if self._for_the_world:
            first = b.copied(algebra.binary("min", found, unfinished))
            for layout, group in _by_layout(self._for_the_world):
                b.branch(algebra.compare("<", first, Const(layout)), partial(run, layout, group))
            b.emit(Assign(unfinished, Const(INT_MAX)))
            b.emit(Assign(self._reached, Const(self._unit.game.layout)))

    def by_layout(self) -> list[tuple[int, list[Migration]]]:
        return _by_layout(self.for_players)

    def by_id(self, migration: Migration) -> Function:
        """The same migration, for a player who need not be online."""
        closure, names = handlers.unbound(self._unit, migration.source)
        kind = scalar_kind(functions.declared_kinds(closure).get(names[0])) or Player
        identity, span = Var("player", fixed=True), migration.function.span
        function = Function("mgc/offline/migration", migration.function.title, span, (identity,))
        arguments: list[Value] = [PlayerRef(identity, kind)]
        self._unit.schedule(function, span, lambda b: handlers.invoke(b, migration.source, arguments, {}))
        return function


def _by_layout(migrations: list[Migration]) -> list[tuple[int, list[Migration]]]:
    return [(layout, list(group)) for layout, group in groupby(migrations, lambda migration: migration.layout)]


def attempt(b: Builder, group: list[Migration], who: Var | None, steps: Sequence[Statement], otherwise: Body) -> None:
    """Takes the steps. After a fault it puts back the saved fields of the player and of the game, and reports it."""
    written = (place for migration in group for place in migration.writes if isinstance(place, (Cell, Column)))
    places = [
        place if isinstance(place, Cell) else Field(cast(Var, who), place)
        for place in sorted(set(written), key=lambda place: place.name)
        if not place.instance_set
        and (isinstance(place, Cell) or who)
        and (place.saved or place.name.startswith("saved."))
    ]
    undo = tuple(Assign(place, b.copied(place), span=b.span) for place in places)

    def take(stopped: JumpTarget) -> None:
        with b.leading_to(stopped):
            for step in steps:
                b.emit(step)

    b.block(take)
    faults.report_if_any(b, (*undo, *otherwise))


def _words_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _words_in(constant)
        else:
            for word in constant if isinstance(constant, tuple) else (constant,):
                yield from (word, repr(word)) if type(word) is str else ()
