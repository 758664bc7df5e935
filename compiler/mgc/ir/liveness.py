"""Which variables may still be read after each statement."""

from mgc.ir.expressions import Var
from mgc.ir.statements import Assign, Block, Body, Exit, ForEach, If, Label, Loop, Return, Statement

type Live = frozenset[Var]
_NONE: Live = frozenset()


class Liveness:
    """With `ignore_dead`, an assignment that nothing reads keeps nothing alive, as it is about to be removed."""

    def __init__(self, body: Body, *, ignore_dead: bool = False) -> None:
        self.after: dict[Statement, Live] = {}
        self._ignore_dead = ignore_dead
        self.at_label: dict[Label, Live] = {}
        self._at_head: dict[Statement, Live] = {}
        self._body(body, _NONE)

    def _body(self, body: Body, live: Live) -> Live:
        for statement in reversed(body):
            self.after[statement] = live
            live = self._before(statement, live)
        return live

    def _before(self, statement: Statement, live: Live) -> Live:
        match statement:
            case Assign(Var() as target) if self._ignore_dead and target not in live:
                return live
            case If():
                live = self._body(statement.then, live) | self._body(statement.otherwise, live)
            case Block():
                self.at_label[statement.label] = live
                return self._body(statement.body, live)
            case Loop():
                self.at_label[statement.label] = live
                return self._repeat(statement, _NONE)
            case ForEach():
                live = self._repeat(statement, live) - {statement.group.player}
            case Exit():
                return self.at_label[statement.label]
            case Return():
                live = _NONE
            case _ if statement.defines in live:
                live = live - {statement.defines}
        return live.union(location for location in statement.own_reads if isinstance(location, Var))

    def _repeat(self, loop: Loop | ForEach, head: Live) -> Live:
        # Starting from the last answer keeps nested loops from taking exponential time.
        head |= self._at_head.get(loop, _NONE)
        while not (needed := self._body(loop.body, head)) <= head:
            head |= needed
        self._at_head[loop] = head
        return head
