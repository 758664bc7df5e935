"""A game's migrations: what each one touches, and the order in which they run."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import groupby
from types import CodeType, FunctionType

from mgc.frontend import functions, handlers
from mgc.frontend.builder import Builder
from mgc.frontend.layout import scalar_kind
from mgc.frontend.saved_fields import is_authors
from mgc.frontend.unit import Unit
from mgc.frontend.values import PlayerRef, Value
from mgc.ir import algebra
from mgc.ir.expressions import (
    TRUE,
    Around,
    Cell,
    Column,
    Const,
    Field,
    Location,
    Matching,
    Selects,
    Var,
    player_in_hand,
    walk,
)
from mgc.ir.functions import Function
from mgc.ir.program import reached_from, sees_players
from mgc.ir.statements import Assign, Call, ForEach, ResetColumn, Run, Statement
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
        if any(isinstance(node, Around) or (isinstance(node, Selects) and node.player.in_hand) for node in nodes):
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
            for layout, step in sorted(unit.game._contents.migrations, key=lambda migration: migration[0])
        ]
        self.for_players = [migration for migration in self._all if migration.function.executor]

    def last_to_set(self, field: str, is_players: bool) -> int:
        """The latest layout whose migration names the field. One that takes no player cannot reach those offline."""
        able = (m for m in self._all if not is_players or m.function.executor or m.resets_a_column)
        return max((m.layout for m in able if field in self._words(m.source, set())), default=0)

    def _words(self, source: object, seen: set[FunctionType]) -> set[str]:
        """The attribute names and strings in a function, and in the game's functions that it names."""
        function = getattr(source, "__func__", source)
        closure = self._unit.closure(function)
        if not isinstance(function, FunctionType) or function in seen or not closure or closure.scope.source.is_library:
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
        version = Field(who, self.version)
        due = [migration for migration in self.for_players if up_to is None or migration.layout <= up_to]
        for migration in due:
            is_owed = algebra.compare("<", version, Const(migration.layout))
            b.branch(is_owed, partial(b.emit, Call(migration.function, (who,))))
        if self.for_players:
            b.emit(Assign(version, algebra.binary("max", version, Const(up_to or self._unit.game.layout))))

    def run_for_the_world(self, b: Builder) -> None:
        found = Cell("mgc.found_layout", self._unit.game.layout, saved=True)

        def run(migration: Migration) -> None:
            if self.for_players and sees_players(migration.function):
                who = player_in_hand("player")
                b.fork(Matching(who, TRUE), partial(self.run_for, b, who, migration.layout))
            b.emit(Call(migration.function))

        for migration in self._all:
            if not migration.function.executor:
                b.branch(algebra.compare("<", found, Const(migration.layout)), partial(run, migration))

    def by_layout(self) -> list[tuple[int, list[Migration]]]:
        return [
            (layout, list(group)) for layout, group in groupby(self.for_players, lambda migration: migration.layout)
        ]

    def by_id(self, migration: Migration) -> Function:
        """The same migration, for a player who need not be online."""
        closure, names = handlers.unbound(self._unit, migration.source)
        kind = scalar_kind(functions.declared_kinds(closure).get(names[0])) or Player
        identity, span = Var("player", fixed=True), migration.function.span
        function = Function("mgc/offline/migration", migration.function.title, span, (identity,))
        arguments: list[Value] = [PlayerRef(identity, kind)]
        self._unit.schedule(function, span, lambda b: handlers.invoke(b, migration.source, arguments, {}))
        self._unit.boundaries.append(function)
        return function


def _words_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _words_in(constant)
        else:
            yield from (
                word for word in (constant if isinstance(constant, tuple) else (constant,)) if type(word) is str
            )
