"""Builds the tick, which only moves the clock until a task is due or it is time to look for commands and players."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from mgc.frontend.model.builder import Builder
from mgc.frontend.model.unit import Event, Unit
from mgc.frontend.runtime import handlers, task_scores, waking
from mgc.frontend.saved_data.migrations import Migrations
from mgc.ir import algebra
from mgc.ir.command_reader import read_options
from mgc.ir.expressions import (
    FALSE,
    INT_MAX,
    INT_MIN,
    TRUE,
    Binary,
    Cell,
    Column,
    Const,
    Expr,
    Field,
    Matching,
    Relation,
    Selects,
    Shared,
    Var,
    bound_player,
)
from mgc.ir.functions import Function
from mgc.ir.program import Program
from mgc.ir.statements import Admit, Assign, Call, Return, Run

POLL_PERIOD = 4
_NEWCOMERS_IN_A_TICK = 16
"""Admitting one, or running their `on_join` functions, takes a few hundred units of the command budget.

A tick on which a task is due takes twice as many. That is as much as the budget allows, if they come back to a round.
"""
_UNLOCKING_PERIOD = 100
"""A trigger that was used without changing its score is locked, and nothing shows it."""
_NO_COMMAND = INT_MIN
"""What a trigger rests at, so that `set 0` shows. A plain `trigger` or an `add` counts up from it."""


class Tick:
    def __init__(
        self,
        unit: Unit,
        program: Program,
        on_join: Sequence[Function],
        commands: Mapping[str, Function],
        on_poll: Sequence[Function],
        early_polls: Sequence[Function],
        migrations: Migrations,
    ) -> None:
        self._migrations = migrations
        self._unit, self._on_join, self._commands, self._on_poll = unit, on_join, commands, on_poll
        self._early_polls, self._headcount = early_polls, program.headcount
        self._presence = f"{unit.game.namespace}.online"
        self._has_own_tasks = any(task.per_player for task in unit.tasks.values())
        self._next_poll, self._next_unlocking = Cell("mgc.next_poll"), Cell("mgc.next_unlocking")
        self._joined = program.joins = Column("mgc.joined") if on_join or commands or self._has_own_tasks else None
        self._welcome = self._function("welcome", self._compile_welcome, bound_player("player"))
        self._take_crowd = self._function("newcomers", self._compile_newcomers) if self._joined else None
        self._take_commands = self._function("commands", self._compile_commands)
        polls = self._joined or on_poll or early_polls or unit.events or unit.layout.has_player_fields
        polls = polls or any(task.entities for task in unit.tasks.values())
        self._poll = self._function("poll", self._compile_poll) if polls else None
        self._work = self._function("tasks", self._compile_tasks) if unit.tasks else None
        # Without either, the game may have no use for players at all, which only the back end can tell.
        has_news = unit.tasks and (unit.events or self._joined)
        self._intake = self._function("intake", self._compile_intake) if has_news else None
        program.has_events = unit.has_events if has_news else None
        program.tick_parts = tuple(filter(None, (self._poll, self._work, self._intake)))
        program.admitting = () if self._joined else tuple(filter(None, (self._poll, self._intake or self._work)))
        program.polls = (self._poll, self._take_commands) if self._poll else ()
        unit.schedule(unit.forget_events, None, lambda b: self._forget_events(b, "<"))
        unit.schedule(program.tick, None, self._compile)

    def _function(self, name: str, build: Callable[[Builder], object], *parameters: Var) -> Function:
        function = Function(f"mgc/{name}", name, None, parameters)
        self._unit.schedule(function, None, build)
        return function

    def restart(self, b: Builder) -> None:
        """The tick's share of loading."""
        if self._poll or self._work:
            waking.rewind_clock(b)
        for cell in (self._next_poll,) * bool(self._poll) + (self._next_unlocking,) * bool(self._commands):
            b.emit(Assign(cell, FALSE))
        if self._work:
            b.emit(Assign(self._unit.due, FALSE))

    def _compile(self, b: Builder) -> None:
        clock = self._unit.clock
        if self._poll or self._work:
            b.emit(Assign(clock, Binary("+", clock, TRUE)))
        for part, time in ((self._poll, self._next_poll), (self._work, self._unit.due)):
            if part:
                b.branch(algebra.compare(">", clock, time), partial(b.emit, Call(part)))

    def _compile_welcome(self, b: Builder) -> None:
        (newcomer,) = b.function.parameters
        for name in self._commands:
            b.emit(Run.of((f"scoreboard players enable @s {self._unit.game.namespace}.{name}",), executor=newcomer))
        if self._has_own_tasks:
            b.emit(Assign(self._unit.due, FALSE))
        handlers.call_all(b, self._on_join, newcomer)

    def _admit(self, b: Builder) -> None:
        if self._joined:
            b.emit(Admit(self._presence, _NEWCOMERS_IN_A_TICK))
            self._migrations.leave_if_failed(b)

    def _compile_newcomers(self, b: Builder) -> None:
        """An `on_join` function may look at everyone, so none runs until all have been admitted."""
        assert self._joined
        who, turns = bound_player("player"), Var("turns")
        joined = Field(who, self._joined)

        def welcome() -> None:
            b.emit(Call(self._welcome, (who,)))
            b.emit(Assign(joined, FALSE))

        def turn() -> None:
            b.emit(Assign(turns, Binary("-", turns, TRUE)))
            b.branch(algebra.within(turns, 0, INT_MAX), welcome)

        def hurry() -> None:
            self._admit(b)
            b.emit(Assign(turns, Const(2 * _NEWCOMERS_IN_A_TICK)))

        b.emit(Assign(turns, Const(_NEWCOMERS_IN_A_TICK)))
        if self._work:
            b.branch(algebra.compare(">", self._unit.clock, self._unit.due), hurry)
        b.branch(self._is_anyone_unadmitted(), partial(b.emit, Return()))
        b.fork(Matching(who, algebra.within(joined, 1, INT_MAX)), turn)

    def _is_anyone_unadmitted(self) -> Expr:
        anyone = bound_player("player")
        return algebra.nonzero(Matching(anyone, Selects(anyone, read_options(f"scores={{{self._presence}=0..}}"))))

    def _if_anyone_is_new(self, b: Builder, then: Callable[[], object]) -> None:
        """While some are left unadmitted, those who were admitted before them are still new."""
        if self._joined:
            anyone = bound_player("player")
            b.branch(algebra.nonzero(Matching(anyone, algebra.within(Field(anyone, self._joined), 1, INT_MAX))), then)

    def _take_in_newcomers(self, b: Builder, wait: Callable[[], object]) -> None:
        """A crowd comes in over several ticks. The game waits for the last of them, so that it never sees one early."""

        def take() -> None:
            assert self._take_crowd
            b.emit(Call(self._take_crowd))
            self._if_anyone_is_new(b, wait)

        self._if_anyone_is_new(b, take)

    def _wait_a_tick(self, b: Builder) -> None:
        """If a task is due, the clock stands still, so that no timer loses a run to another task's sleep."""
        clock, due = self._unit.clock, self._unit.due
        if self._work:
            b.emit(Assign(due, Binary("max", due, Binary("-", clock, TRUE))))
            b.emit(Assign(clock, Binary("min", clock, due)))
        b.emit(Return())

    def _forget_events(self, b: Builder, relation: Relation) -> None:
        """Only while no task is due on this tick, or with `<` on the next. One that listens is due on every tick."""

        def forget() -> None:
            for event in self._unit.events.values():
                _consume(b, event.pending, lambda _: None)

        if self._unit.events:
            b.branch(algebra.compare(relation, self._unit.clock, self._unit.due), forget)

    def _compile_poll(self, b: Builder) -> None:
        unit = self._unit

        def unlock() -> None:
            b.emit(Assign(self._next_unlocking, Binary("+", unit.clock, Const(_UNLOCKING_PERIOD))))
            for name in self._commands:
                b.emit(Run.of((f"scoreboard players enable @a {unit.game.namespace}.{name}",)))

        def stay_due() -> None:
            b.emit(Assign(self._next_poll, Binary("-", self._next_poll, Const(POLL_PERIOD))))
            self._wait_a_tick(b)

        if self._headcount:
            b.emit(Assign(self._headcount, Matching(bound_player("player"), TRUE)))
        handlers.call_all(b, self._early_polls)
        b.emit(Assign(self._next_poll, Binary("+", self._next_poll, Const(POLL_PERIOD))))
        self._admit(b)
        self._forget_events(b, "<=")
        self._take_in_newcomers(b, stay_due)
        if self._commands:
            b.branch(algebra.compare(">", unit.clock, self._next_unlocking), unlock)
        b.emit(Call(self._take_commands))
        handlers.call_all(b, self._on_poll)
        for task in unit.tasks.values():
            waking.look_for_entities(b, task)

    def _compile_commands(self, b: Builder) -> None:
        for name, handler in self._commands.items():
            self._take_command(b, name, handler)

    def _take_command(self, b: Builder, name: str, handler: Function) -> None:
        who, typed = bound_player("player"), Var("typed")
        trigger = Field(who, Column(name, _NO_COMMAND, criterion="trigger"))

        def turn() -> None:
            b.emit(Assign(typed, trigger))
            b.emit(Assign(trigger, Const(_NO_COMMAND)))
            b.emit(Run.of((f"scoreboard players enable @s {self._unit.game.namespace}.{name}",), executor=who))
            counted_up = Assign(typed, Binary("-", typed, Const(_NO_COMMAND)))
            b.branch(algebra.within(typed, INT_MIN, _NO_COMMAND // 2), lambda: b.emit(counted_up))
            b.emit(Call(handler, (who, typed)))

        b.span = handler.span
        b.fork(Matching(who, algebra.within(trigger, _NO_COMMAND + 1, INT_MAX)), turn)

    def _compile_tasks(self, b: Builder) -> None:
        """`due` changes last, so a tick that the command budget cuts short is followed by another."""
        unit = self._unit

        def take_in() -> None:
            assert self._intake
            b.emit(Call(self._intake))
            self._if_anyone_is_new(b, partial(self._wait_a_tick, b))

        b.emit(Assign(unit.soonest, Const(task_scores.NEVER)))
        for task in unit.tasks.values():
            waking.count_down(b, task)
        if self._intake:
            b.emit(Run.of((f"scoreboard players add @a {self._presence} 0",), frozenset({Shared.WORLD})))
            b.branch(self._is_there_news(b), take_in)
            self._migrations.leave_if_failed(b)
        waking.resume_those_due(b)
        b.emit(Assign(unit.due, unit.soonest))

    def _is_there_news(self, b: Builder) -> Expr:
        """Only what the game counts by itself takes a search."""
        anyone = bound_player("player")
        counted = [event.pending for event in self._unit.events.values() if event.pending.criterion != "dummy"]
        searches = (Matching(anyone, algebra.within(Field(anyone, column), 1, INT_MAX)) for column in counted)
        found = [self._is_anyone_unadmitted(), *map(algebra.nonzero, searches)]
        if not counted:  # An `or` of two takes a command more.
            b.branch(found.pop(), partial(b.emit, Assign(self._unit.has_events, TRUE)))
        return algebra.either((algebra.nonzero(self._unit.has_events), *found))

    def _compile_intake(self, b: Builder) -> None:
        unit = self._unit

        def take(event: Event, who: Var) -> None:
            b.emit(Assign(Field(who, event.current), Field(who, event.pending)))
            b.emit(Assign(unit.has_events, TRUE))

        self._admit(b)
        for event in unit.events.values():
            _consume(b, event.current, lambda _: None)
        self._take_in_newcomers(b, partial(b.emit, Return()))
        b.emit(Assign(unit.has_events, FALSE))
        for event in unit.events.values():
            _consume(b, event.pending, partial(take, event))


def _consume(b: Builder, column: Column, action: Callable[[Var], object]) -> None:
    """Runs an action for each player with an entry in the column, and clears it."""
    who = bound_player("player")

    def turn() -> None:
        action(who)
        b.emit(Assign(Field(who, column), FALSE))

    b.fork(Matching(who, algebra.within(Field(who, column), 1, INT_MAX)), turn)
