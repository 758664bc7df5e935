"""Gives a game that uses the heap its collector, and tells that what the waiting tasks refer to."""

from functools import partial

from mgc.frontend.model import item_types
from mgc.frontend.model.unit import Unit
from mgc.frontend.runtime import exports
from mgc.ir import algebra
from mgc.ir.analysis.liveness import Liveness
from mgc.ir.bodies import Body, Statement
from mgc.ir.expressions import FALSE, Cell, Shared, Var
from mgc.ir.functions import Function
from mgc.ir.holes import Hole, Parts, Use
from mgc.ir.program import Program
from mgc.ir.rewriting import rewrite
from mgc.ir.statements import Assign, If, Run, Suspend
from mgc.lang import heap
from mgc.lang.storage import SCRATCH, Stored

_WORLD = frozenset({Shared.WORLD})


def add_collector(unit: Unit, program: Program) -> None:
    if unit.heap.is_used:
        unit.stored_cell(heap.OBJECTS, "[{}]")
        program.exports += exports.exported(unit, heap.COLLECTOR, heap.collect_garbage)
        unit.compile_pending()
        for number, task in enumerate(unit.tasks.values()):
            arena, owner = task.instance_set.number if task.instance_set else FALSE, task.function.executor or FALSE
            key = (f"task:{number},arena:", Hole(Use.NUMBER, arena), ",owner:", Hole(Use.NUMBER, owner))
            entry = (f"{_spelled(unit, heap.PLAIN)}.roots[{{", *key, "}]")
            # There is no end to the entities that come and go, so theirs are not left for a next run to replace.
            _note_waiting_references(unit, task.function, (*entry, ".v"), entry if task.entities else ())
        for function in program.functions():
            if function.frame:  # A run of an async handler takes its frame along to the list of those that wait.
                _note_waiting_references(unit, function, (Hole(Use.CHANGED, function.frame, ".held"),))


def forgetting_plain_fields(unit: Unit) -> Body:
    """For the start of loading. A new build gives a plain cell its default again."""
    if not (unit.heap.is_used or unit.heap.has_fields):
        return ()
    is_new = Cell("mgc.has_old_fields", 1)
    forget = Run.of((f"data remove {_spelled(unit, heap.PLAIN)}",), _WORLD)
    return (If(algebra.nonzero(is_new), (forget, Assign(is_new, FALSE))),)


def _spelled(unit: Unit, place: Stored) -> str:
    return f"storage {unit.game.namespace}:mgc {place.path}"


def _note_waiting_references(unit: Unit, task: Function, root: Parts, dropped: Parts = ()) -> None:
    holders = _holders(unit, task)
    if not holders:
        return
    live_after, held = Liveness(task.body).after, _spelled(unit, SCRATCH.at("held"))

    def before(wait: Statement) -> Body:
        if type(wait) is not Suspend or not (live := sorted(live_after[wait] & holders, key=lambda var: var.serial)):
            return (wait,)
        run = partial(Run.of, span=wait.span)
        numbers = [var for var in live if not var.stored]
        steps = [run((f"data modify {held} set value [{','.join(['{}'] * len(numbers))}]",), _WORLD)]
        for position, var in enumerate(numbers):
            target = f"store result {held}[{position}].{heap.ID} int 1"
            steps.append(run(("scoreboard players get ", Hole(Use.SCORE, var)), _WORLD, (target,)))
        steps += [run((f"data modify {held} append from ", Hole(Use.READ, v, "[]")), _WORLD) for v in live if v.stored]
        afterwards = [run(("data remove ", *dropped), _WORLD)] if dropped else []
        return (*steps, run(("data modify ", *root, f" set from {held}"), _WORLD), wait, *afterwards)

    task.body = rewrite(task.body, before)


def _holders(unit: Unit, task: Function) -> frozenset[Var]:
    """The locals that may hold a reference. One too many only keeps some garbage for longer."""
    read = {var for statement in task.statements for var in statement.own_variables}
    found = {var for var in read if var.is_reference}
    for var in read & unit.heap.locals.keys():
        form = unit.heap.latest(unit.heap.locals[var])
        if any(item_types.has_references(part) for part in (form.item, form.value) if part is not None):
            found.add(var)
    copies = [(s.target, s.value) for s in task.statements if type(s) is Assign and type(s.value) is Var]
    while more := {source for target, source in copies if type(target) is Var and target in found} - found:
        found |= more
    return frozenset(found)
