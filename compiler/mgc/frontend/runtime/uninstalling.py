"""Compiles `uninstall`, which tries again each second until nothing holds it up, and `uninstall/force`."""

from collections.abc import Callable
from functools import partial

from mgc.frontend.intrinsics import commands
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.unit import Unit
from mgc.frontend.model.values import Static, is_none
from mgc.frontend.python import operators
from mgc.frontend.runtime import handlers
from mgc.ir import algebra
from mgc.ir.expressions import FALSE, INT_MAX, TRUE, Binary, Cell, Shared, Var
from mgc.ir.functions import Function
from mgc.ir.program import STAY_UNINSTALLED, WIND_DOWN, Export
from mgc.ir.statements import Assign, Call, Return, Run, Uninstall
from mgc.lang.contents import Handlers
from mgc.lang.winding_down import RETRYING, TRIES

_TRIES_WHILE_WATCHED = 60
"""After that many, whoever asked may have gone, and a restart must not bring the game back behind their back."""
_LONGEST_TITLE = 100


class Uninstalling:
    def __init__(self, unit: Unit) -> None:
        self._unit, self._namespace = unit, unit.game.namespace
        self._tries = Cell(TRIES, saved=True)
        self._ready = Function("mgc/ready_to_go", "uninstall", None, returns_value=True)
        self._farewell = Function("mgc/farewell", "uninstall", None)
        self.has_guards = bool(unit.contents.uninstall_guards or unit.contents.last_uninstall_guards)

    def exports(self) -> list[Export]:
        unit, found = self._unit, []
        unit.schedule(self._ready, None, self._compile_ready)
        unit.schedule(self._farewell, None, self._compile_farewell)
        ways = (("uninstall", self._ask), ("uninstall/force", self._force), (WIND_DOWN, self._try_again))
        for path, build in ways:
            if path not in self._unit.contents.exports:
                function = Function(path, "uninstall", None, returns_value=True)
                unit.schedule(function, None, build)
                found.append(Export(function))
        return found

    def resume(self, b: Builder) -> None:
        """Its share of loading."""
        b.branch(algebra.nonzero(self._tries), partial(self._schedule, b))

    def _schedule(self, b: Builder) -> None:
        b.emit(Run.of((f"schedule function {self._namespace}:{WIND_DOWN} 1s",), frozenset({Shared.WORLD})))

    def _compile_ready(self, b: Builder) -> None:
        """Every guard runs each time, so that none waits for another before it starts to clear up."""
        is_ready = Var("is_ready")
        b.emit(Assign(is_ready, TRUE))

        def hold_up() -> None:
            b.emit(Assign(is_ready, FALSE))

        def ask(guards: Handlers) -> None:
            for guard in guards:
                if not is_none(result := handlers.invoke(b, guard, [], {})):
                    b.branch(algebra.negate(operators.truth(b, result)), hold_up)

        ask(self._unit.contents.uninstall_guards)
        for test in (cleanup.unfinished for cleanup in self._unit.contents.cleanups if cleanup.unfinished):
            b.emit(Run.of((f"execute if {test}",), frozenset({Shared.WORLD}), result=(found := Var())))
            b.branch(algebra.nonzero(found), hold_up)
        if self._unit.contents.last_uninstall_guards:
            b.branch(algebra.nonzero(is_ready), partial(ask, self._unit.contents.last_uninstall_guards))
        b.emit(Return(is_ready))

    def _compile_farewell(self, b: Builder) -> None:
        for farewell in self._unit.contents.uninstall_handlers:
            handlers.invoke(b, farewell, [], {})

    def _ask(self, b: Builder) -> None:
        def wait() -> None:
            command = f"/function {self._namespace}:uninstall/force"
            self._tell(b, t"The game is winding down, and says when it is done. To go on anyway, run {command}")
            self._say(b, "is winding down. Keep the pack until it says that it is done.")
            b.emit(Return(failed=True))

        b.emit(Assign(self._tries, TRUE))
        self._unless_ready(b, wait)
        self._finish(b)

    def _force(self, b: Builder) -> None:
        b.emit(Assign(self._tries, TRUE))
        b.emit(Call(self._ready, (), Var()))
        self._finish(b)

    def _try_again(self, b: Builder) -> None:
        def give_up() -> None:
            b.emit(Return(failed=True))

        b.branch(algebra.within(self._tries, 0, 0), give_up)
        b.emit(Assign(self._tries, Binary("+", self._tries, TRUE)))
        self._mark_as_retry(b, 1)
        self._unless_ready(b, give_up)
        if self.has_guards:
            stay = Run.of((f"function {self._namespace}:{STAY_UNINSTALLED}",), frozenset({Shared.WORLD}))
            b.branch(algebra.within(self._tries, _TRIES_WHILE_WATCHED + 1, INT_MAX), partial(b.emit, stay))
        self._finish(b)

    def _unless_ready(self, b: Builder, otherwise: Callable[[], object]) -> None:
        self._schedule(b)  # First, so that a fault in a guard does not end the tries.
        b.emit(Call(self._ready, (), is_ready := Var(fixed=True)))
        self._mark_as_retry(b, 0)
        b.branch(algebra.within(is_ready, 0, 0), otherwise)

    def _mark_as_retry(self, b: Builder, value: int) -> None:
        """It keeps the guards from giving their reasons to an empty server's log each second."""
        line = f"scoreboard players set #{RETRYING} {self._namespace}.local {value}"
        b.emit(Run.of((line,), frozenset({Shared.WORLD})))

    def _finish(self, b: Builder) -> None:
        title = self._unit.game.title
        b.emit(Call(self._farewell))
        self._tell(b, t"{title} is uninstalled. Delete it from the datapacks folder before the next reload.")
        self._say(b, "is uninstalled. Delete it from the datapacks folder before the next reload.")
        b.emit(Uninstall())
        b.emit(Return(TRUE))

    def _tell(self, b: Builder, text: object) -> None:
        b.emit(Run.of(("tellraw @s ", *commands.text_parts(b, Static(text)))))

    def _say(self, b: Builder, words: str) -> None:
        """The console and the log hear only this. It would take `@a` in a title for a selector."""
        title = self._unit.game.title
        is_plain = title.isprintable() and 0 < len(title) <= _LONGEST_TITLE and "@" not in title
        name = title.strip() if is_plain else self._namespace
        b.emit(Run.of((f"say {name} {words}",), context=("unless entity @s[type=minecraft:player]",)))
