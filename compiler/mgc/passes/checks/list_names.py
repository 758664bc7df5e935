"""Refuses a name for a list field that is used after other code may have put another list in that field.

In Python the name would go on meaning the old list. The front end follows an assignment that it compiles beside the
name, but one behind a call or a wait leaves nowhere to keep the old list.

old = xs        =>    old = xs
call g()              call g()
use list old          (nothing, or an error if g can replace xs)
"""

from mgc.base.diagnostics import Diagnostic, InputError
from mgc.ir.analysis.liveness import Liveness
from mgc.ir.expressions import Location
from mgc.ir.functions import Function
from mgc.ir.program import Program
from mgc.ir.statements import Call, Suspend, UseList, rewrite

_HINT = "Name the field again afterwards, work on a copy with `list(…)`, or change it in place with `field[:] = …`."


def check_list_names(program: Program) -> None:
    functions = program.functions()
    users = [function for function in functions if any(type(s) is UseList for s in function.statements)]
    if not users:
        return
    program.summarise()
    anywhere = frozenset[Location]().union(*(function.writes for function in functions))
    if found := [diagnostic for function in users for diagnostic in _stale_uses(function, anywhere)]:
        raise InputError(*dict.fromkeys(found))
    for function in users:
        function.body = rewrite(function.body, lambda statement: () if type(statement) is UseList else (statement,))


def _stale_uses(function: Function, anywhere: frozenset[Location]) -> list[Diagnostic]:
    uses = [statement for statement in function.statements if type(statement) is UseList]
    live_after = Liveness(function.body).after
    found: dict[object, Diagnostic] = {}
    for statement in function.statements:
        if type(statement) is Call:
            written, cause = statement.function.writes, f"the call to `{statement.function.title}`"
        elif type(statement) is Suspend:
            written, cause = anywhere, "other code, during a wait,"
        else:
            continue
        for use in uses:
            if use.identity in written and use.named in live_after.get(statement, ()):
                message = f"{cause} may put another list in the field that this list came from"
                found[use.named] = Diagnostic(message, use.line, _HINT)
    return list(found.values())
