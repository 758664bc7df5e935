"""Skips drawing a sidebar or boss bar if the same code drew it last, from the same numbers.

bossbar set … value x    =>    if drawn_by != 1 or drawn_x != x:
bossbar set … name x               drawn_by = 1; drawn_x = x
                                   bossbar set … value x
                                   bossbar set … name x
"""

import itertools
from collections.abc import Iterable, Iterator

from mgc.ir import algebra
from mgc.ir.analysis.liveness import Liveness
from mgc.ir.bodies import Body, Label, Statement, descend, written_by
from mgc.ir.expressions import (
    FALSE,
    Around,
    Binary,
    Cell,
    Const,
    Expr,
    Field,
    Matching,
    Selects,
    Var,
    literal,
    map_children,
    reads,
    walk,
)
from mgc.ir.functions import Function
from mgc.ir.holes import Use
from mgc.ir.program import Program
from mgc.ir.rewriting import rewrite
from mgc.ir.statements import Assign, Exit, If, LabelledBlock, Run

_FEWEST_SKIPPED = 4
_COMMANDS_PER_NUMBER = 2
"""Remembering a number takes a command on every change, so a drawing has to be dearer than that."""
_SEARCHES = (Matching, Field, Selects, Around)


def skip_equal_redraws(program: Program) -> None:
    drawers = [function for function in program.functions() if _displays(function.statements)]
    redraws = _Redraws()
    for function in drawers:
        if not function.for_every_instance:
            function.body = redraws.guard(function.body, function, Liveness(function.body))
    for function in drawers if redraws.remembered else ():
        function.body = redraws.forget_at_others(function.body)


class _Redraws:
    def __init__(self) -> None:
        self.remembered: set[Cell] = set()
        self._guarded: set[Label] = set()

    def guard(self, body: Body, function: Function, liveness: Liveness) -> Body:
        for start, end in _drawings(body):
            before, drawing, after = body[:start], body[start:end], body[end:]
            displays = _displays(descend(drawing))
            is_whole = displays.keys().isdisjoint(_displays(descend(before + after)))
            is_closed = written_by(drawing).isdisjoint(liveness.after[drawing[-1]])
            is_own = all(display.instance_set is function.instance_set for display in displays)
            if is_whole and is_closed and is_own and (skipping := self._unless_drawn(drawing, displays, function)):
                return (*self.guard(before, function, liveness), *skipping, *self.guard(after, function, liveness))
        return tuple(statement.map_bodies(lambda inner: self.guard(inner, function, liveness)) for statement in body)

    def _unless_drawn(self, drawing: Body, displays: dict[Cell, None], function: Function) -> Body:
        locals_, searches = written_by(drawing), dict[Expr, Var]()

        def looked_up(expr: Expr) -> Expr:
            if isinstance(expr, _SEARCHES):
                return searches.setdefault(expr, Var(fixed=True, bounds=algebra.bounds(expr)))
            return map_children(expr, looked_up)

        drawing = rewrite(drawing, lambda statement: (statement.map_operands(looked_up),))
        nodes = [node for statement in descend(drawing) for operand in statement.operands() for node in walk(operand)]
        read_first = Liveness((start := Assign(Var(), FALSE), *drawing)).after[start]
        numbers = dict.fromkeys(n for n in nodes if n in read_first or (isinstance(n, Cell) and not literal(n)))
        cost = sum(1 for _ in descend(drawing)) + sum(isinstance(node, Binary) for node in nodes)
        is_worth_it = cost >= max(_FEWEST_SKIPPED, _COMMANDS_PER_NUMBER * len(numbers))
        if not is_worth_it or any(reads(search) & locals_ for search in searches):
            return ()
        self._guarded.add(skip := Label())
        self.remembered.update(displays)
        site, instance_set, span = len(self._guarded), function.instance_set, drawing[0].span
        prefix = f"mgc.drawn.{site}-{instance_set.mark}" if instance_set else f"mgc.drawn.{site}"
        notes: list[tuple[Cell, Expr]] = [(display, Const(site)) for display in displays]
        notes += [
            (Cell(f"{prefix}.{index}", instance_set=instance_set), number) for index, number in enumerate(numbers)
        ]
        is_drawn = algebra.both([algebra.compare("==", note, value) for note, value in notes])
        noting = (Assign(note, value, span=span) for note, value in notes)
        block = LabelledBlock(skip, (If(is_drawn, (Exit(skip),), span=span), *noting, *drawing), span=span)
        return (*(Assign(local, search, span=span) for search, local in searches.items()), block)

    def forget_at_others(self, body: Body) -> Body:
        """Any other code that draws on a display leaves it to be drawn in full again."""
        found: list[Statement] = []
        forgotten: set[Cell] = set()
        for statement in body:
            if not isinstance(statement, (Run, Assign)):
                forgotten.clear()
                is_guarded = isinstance(statement, LabelledBlock) and statement.label in self._guarded
                statement = statement if is_guarded else statement.map_bodies(self.forget_at_others)
            elif isinstance(statement, Run) and statement.display and statement.display in self.remembered - forgotten:
                forgotten.add(statement.display)
                found.append(Assign(statement.display, FALSE, span=statement.span))
            found.append(statement)
        return tuple(found)


def _displays(statements: Iterable[Statement]) -> dict[Cell, None]:
    return dict.fromkeys([s.display for s in statements if type(s) is Run and s.display])


def _drawings(body: Body) -> Iterator[tuple[int, int]]:
    """Where there are runs of statements that do nothing but draw, from the first that draws to the last."""
    for only_draws, run in itertools.groupby(range(len(body)), lambda index: _only_draws(body[index])):
        if only_draws and (drawing := [index for index in run if _displays(descend((body[index],)))]):
            yield drawing[0], drawing[-1] + 1


def _only_draws(statement: Statement) -> bool:
    """What it draws follows from scores alone, as it does not for a name or a string."""
    match statement:
        case Assign(Var(population=None, stored=False)):
            return True
        case If():
            return all(map(_only_draws, statement.inner))
        case Run(_, holes, display=Cell()):
            return all(hole.use in (Use.NUMBER, Use.SHOWN, Use.SCORE) for hole in holes)
    return False
