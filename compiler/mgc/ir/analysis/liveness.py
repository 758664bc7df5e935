"""Which variables may still be read after each statement."""

from mgc.ir.bodies import Body, Label, Statement
from mgc.ir.expressions import Var
from mgc.ir.statements import Assign, Call, Exit, ForEach, If, LabelledBlock, Loop, Raise, Return, Run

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
        after = self.after
        for statement in reversed(body):
            if (known := after.setdefault(statement, live)) is not live:
                after[statement] = known | live
            if type(statement) is Assign:
                if type(target := statement.target) is Var:
                    if target in live:
                        live = live - {target}
                    elif self._ignore_dead:
                        continue
            elif type(statement) is Run or type(statement) is Call:
                if statement.result in live:
                    live = live - {statement.result}
            elif type(statement) is If:
                otherwise = self._body(statement.otherwise, live) if statement.otherwise else live
                then = self._body(statement.then, live)
                live = then if then is otherwise else then | otherwise
            elif type(statement) is Exit:
                live = self.at_label[statement.label]
                continue
            else:
                live = self._within(statement, live)
            if not (read := statement.own_variables) <= live:
                live = live | read
        return live

    def _within(self, statement: Statement, live: Live) -> Live:
        """What is live once the statement has evaluated its operands."""
        match statement:
            case Return():
                return _NONE
            case Raise():
                return live | self.at_label.get(statement.label, _NONE)
            case LabelledBlock():
                self.at_label[statement.label] = live
                return self._body(statement.body, live)
            case Loop():
                self.at_label[statement.label] = live
                return self._repeat(statement, _NONE)
            case ForEach():
                # Nearly every body reads its player, and finding that out would take a second walk.
                player = {statement.group.player}
                return self._repeat(statement, live | player) - player
        return live

    def _repeat(self, loop: Loop | ForEach, head: Live) -> Live:
        # Starting from the last answer keeps nested loops from taking exponential time.
        head |= self._at_head.get(loop, _NONE)
        while not (needed := self._body(loop.body, head)) <= head:
            head |= needed
        self._at_head[loop] = head
        return head
