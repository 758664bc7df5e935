"""Builds what has to wait until all of a game's own code is compiled."""

from mgc.frontend.model.unit import Unit
from mgc.frontend.python import faults
from mgc.frontend.runtime import debugging, exports, garbage, overruns, tasks, visits
from mgc.ir.program import Program
from mgc.ir.statements import Run
from mgc.lang.faults import list_faults
from mgc.lang.state import State


def finish(unit: Unit, program: Program, states: list[State]) -> None:
    debugging.add_fields(unit, program, states)
    debugging.add_prints(unit, program)
    garbage.add_collector(unit, program)
    watched = overruns.watch(unit, program)
    if unit.can_fail:
        is_taken = any(export.function.path == "faults" for export in program.exports)
        program.exports += exports.exported(unit, "mgc/faults" if is_taken else "faults", list_faults)
        unit.compile_pending()
    assert not any(map(unit.has_skipped, program.functions())), "a function that is called was never compiled"
    for task in unit.tasks.values():
        tasks.drop_needless_restarts(task)
    faults.keep_quiet_where_caught(unit)
    visits.separate_visits(unit, program)
    for export in program.exports:
        faults.end_faults_at(unit, export.function, is_export=True)
    for function in (*unit.boundaries, program.load, program.tick):
        faults.end_faults_at(unit, function, is_export=False)
    overruns.count_runs(unit, watched)
    # A copy from a place that does not exist would leave its target as it was.
    places = {f"storage {program.namespace}:mgc {cell.name}": empty for cell, empty in unit.empty_values.items()}
    filling = (
        Run.of((f"data modify {at} set value {empty}",), context=(f"unless data {at}",)) for at, empty in places.items()
    )
    program.load.body = (*filling, *garbage.forgetting_plain_fields(unit), *program.load.body)
