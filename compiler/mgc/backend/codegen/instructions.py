"""Compiles the statements that hold no others: assignments, commands, calls and returns."""

from dataclasses import dataclass, replace
from itertools import compress

from mgc.backend.codegen import stored
from mgc.backend.codegen.scores import Emitter, among
from mgc.backend.lines import CALL, CHOSEN, JUMP, Callee, Line
from mgc.backend.names import Score
from mgc.backend.runtime.lifecycle import admission
from mgc.ir import algebra
from mgc.ir.bodies import Statement
from mgc.ir.commands import UNREAD, Command
from mgc.ir.expressions import PLAYERS, Binary, Const, Expr, Location, Matching, Shared, Var, is_stored, literal, reads
from mgc.ir.functions import Function
from mgc.ir.holes import DECIMAL_PLACES, Hole, Use
from mgc.ir.selectors import Selector
from mgc.ir.statements import Admit, Assign, Call, ResetColumn, ResetStack, Return, Run, Uninstall
from mgc.ir.words import Fillings

_EVALUATED_IN_PLACE = (Use.PLAYER, Use.GROUP, Use.SCORE, Use.SHOWN)
"""Holes that may hold a selector, which the game works out after the clauses before it."""


@dataclass(frozen=True)
class Decimals:
    score: Score


@dataclass(frozen=True)
class Sign:
    score: Score


type Argument = Score | Decimals | Sign | str
"""What fills a macro's variable: a score, or the data at a path."""


def compile_simple(s: Emitter, statement: Statement) -> None:
    match statement:
        case Assign() if is_stored(statement.target):
            if statement.target is not statement.value:
                stored.copy(s, stored.address(s, statement.target), statement.value)
        case Assign():
            s.assign(statement.target, statement.value)
        case Run():
            _run(s, statement)
        case Call():
            call(s, statement)
        case ResetColumn(column, named) if named:
            holder = Hole(Use.PASTED, Const(0), named)
            _run(s, Run.of(("scoreboard players set ", holder, f" {s.names.column(column)} {column.default}")))
        case ResetColumn(column):
            s.emit(f"scoreboard players reset * {s.names.column(column)}")
            for everyone in (PLAYERS, *column.others):
                s.emit(f"scoreboard players set {everyone} {s.names.column(column)} {column.default}")
        case ResetStack():
            s.emit(f"data remove storage {s.names.storage} stack")
        case Admit():
            s.names.uses_players = True
            s.lines += admission(s.names, statement.most)
        case Uninstall():
            s.emit(f"function {s.names.uninstaller}")
        case _:
            raise AssertionError(f"{statement} was not lowered")


def give_back(s: Emitter, statement: Return) -> None:
    value = statement.value
    if statement.failed:
        s.emit("return fail", returns=True)
    elif isinstance(value, Const):
        s.emit(f"return {value.value}", returns=True)
    elif value is not None:
        # An operation's result is the new score. A division that may fail would lose it.
        chains = isinstance(value, Binary) and algebra.cannot_fail(value)
        score = _in_place(s, value) if chains else s.score(value)
        last = s.lines.pop() if chains else Line(f"scoreboard players get {score}")
        s.emit(f"return run {last}", returns=True)


def _in_place(s: Emitter, value: Expr) -> Score:
    """No local is needed after a return, so the leftmost can take the result without a copy."""
    first = value
    while isinstance(first, Binary):
        first = first.left
    if not isinstance(first, Var) or first.is_bound:
        return s.score(value)
    s.assign(first, value)
    return s.place(first)


def call(s: Emitter, statement: Call, *, as_result: bool = False) -> None:
    """With `as_result`, the callee's result is also the caller's."""
    callee, stack = statement.function, f"storage {s.names.storage} stack"
    if statement.saves:
        s.emit(f"data modify {stack} append value {{}}")
    for index, var in enumerate(statement.saves):
        if var.stored:
            stored.copy(s, f"{stack}[-1].v{index}", var)
        else:
            s.emit(f"scoreboard players get {s.place(var)}", f"store result {stack}[-1].v{index} int 1")
    parameters = tuple(filter(None, [callee.executor])) if statement.resumes else callee.parameters
    passed = dict(zip(parameters, statement.arguments, strict=True))
    executor = passed.pop(callee.executor) if callee.executor else s.executor
    target = Callee(s.names.resumer(callee)) if statement.resumes else _callee(s, statement)
    _pass_stored(s, callee, {parameter: value for parameter, value in passed.items() if parameter.stored})
    _pass_arguments(s, callee, {parameter: value for parameter, value in passed.items() if not parameter.stored})

    assert executor is None or isinstance(executor, Var)
    clauses = [f"as {s.player(executor)}"] if executor and executor is not s.executor else []
    if statement.result:
        clauses.append(f"store result score {s.place(statement.result)}")
    s.emit(JUMP if as_result else CALL, *clauses, returns=as_result, callee=target)

    for index, var in enumerate(statement.saves):
        if var.stored:
            s.emit(f"data modify {stored.address(s, var)} set from {stack}[-1].v{index}")
        else:
            s.emit(f"data get {stack}[-1].v{index}", f"store result score {s.place(var)}")
    if statement.saves:
        s.emit(f"data remove {stack}[-1]")


def _callee(s: Emitter, call: Call) -> Callee:
    """An instance whose number is not a constant is passed as a macro argument."""
    name, instance_set = s.names.function(call.function), call.function.instance_set
    if call.instance is None or instance_set is None or call.instance is instance_set.number:
        return Callee(name)
    if isinstance(call.instance, Const) or instance_set.count == 1:
        return Callee(name, call.instance.value if isinstance(call.instance, Const) else 1)
    argument = f"storage {s.names.storage} arguments.{instance_set.name}"
    s.emit(f"scoreboard players get {s.score(call.instance)}", f"store result {argument} int 1")
    return Callee(name, CHOSEN)


def _pass_stored(s: Emitter, callee: Function, passed: dict[Var, Expr]) -> None:
    """When a function calls itself, an argument that is one of its own parameters is put aside first."""
    moving = {parameter: value for parameter, value in passed.items() if value is not parameter}
    aside = {
        parameter: f"storage {s.names.storage} arguments.n{index}"
        for index, (parameter, value) in enumerate(moving.items())
        if value in moving
    }
    for parameter, value in sorted(moving.items(), key=lambda entry: entry[0] not in aside):
        stored.copy(s, aside.get(parameter) or stored.address(s, parameter, callee), value)
    for parameter, source in aside.items():
        s.emit(f"data modify {stored.address(s, parameter, callee)} set from {source}")


def _pass_arguments(s: Emitter, callee: Function, passed: dict[Var, Expr]) -> None:
    """When a function calls itself, an argument may read a parameter that another overwrites."""
    pending = dict(passed)
    postponed: list[tuple[Score, Score]] = []
    while pending:
        unread = (p for p in pending if not any(p in reads(value) for q, value in pending.items() if q is not p))
        if parameter := next(unread, None):
            s.compute(s.names.variable(parameter, callee), pending.pop(parameter), parameter, parameter)
        else:
            parameter = next(iter(pending))
            s.compute(held := s.scratch(), pending.pop(parameter))
            postponed.append((s.names.variable(parameter, callee), held))
    for target, held in postponed:
        s.emit(f"scoreboard players operation {target} = {held}")


def _run(s: Emitter, run: Run) -> None:
    command, is_raw = run.command, Shared.RAW in run.touches
    arguments: list[Argument] = []
    clauses = [f"as {s.player(run.executor)}"] if run.executor and run.executor is not s.executor else []
    fillings = _fill_all(s, run, arguments) if run.holes else []
    may_not_run = bool(clauses) or command.may_not_run or is_raw
    clauses += [clause.spelled(fillings) for clause in command.clauses]
    forks = is_raw or any(clause.forks(fillings) for clause in command.clauses)
    taking = [f"store result score {s.place(run.result)}"] if run.result else []
    if run.result and (may_not_run or arguments):
        s.emit(f"scoreboard players set {s.place(run.result)} 0")
    if forks or not arguments:  # Otherwise the macro returns its result, and so can serve several callers.
        position = len(clauses) - command.ends_in_a_test
        clauses[position:position], taking = taking, []
    cost = _cost_to_warn_of(command, fillings) if run.costly else ""
    intended = cost and f"mgc: ignore[{cost}] {run.costly}"
    line = Line(command.spelled(fillings), tuple(clauses), s.span, forks=forks, intended=intended)
    if not arguments:
        s.lines.append(line)
        return
    for index, source in enumerate(arguments):
        variable = f"storage {s.names.storage} arguments.n{index}"
        if isinstance(source, Score):
            s.emit(f"scoreboard players get {source}", f"store result {variable} int 1")
        elif isinstance(source, Sign):
            s.emit(f'data modify {variable} set value ""')
            s.emit(f'data modify {variable} set value "-"', f"if score {source.score} matches ..-1")
        elif isinstance(source, Decimals):
            # A macro writes 0.25 as `.25`, and rounds away the error of this product.
            storing = f"store result {variable} double {10**-DECIMAL_PLACES:.{DECIMAL_PLACES}f}"
            s.emit(f'data modify {variable} set value ""')
            s.emit(f"scoreboard players get {source.score}", f"if score {source.score} matches 1..", storing)
        else:
            s.emit(f"data modify {variable} set from {source}")
    macro = s.define(s.reserve("macro"), [replace((taking and line.leaving()) or line, macro=True)])
    s.emit(CALL, *taking, callee=Callee(macro, is_macro=True))


def _fill_all(s: Emitter, run: Run, arguments: list[Argument]) -> list[str | Selector]:
    """Where the command has made someone else `@s`, the function's own executor is found by a tag."""
    executor, first = s.executor, _first_hole_as_another(run, s.executor)
    as_another = [at >= first and hole.use in _EVALUATED_IN_PLACE for at, hole in enumerate(run.holes)]
    if any(as_another):
        s.hold_executor(set[Location]().union(*(reads(hole.value) for hole in compress(run.holes, as_another))))
    fillings = []
    with s.capturing(executor) as preparation:
        for hole, is_another in zip(run.holes, as_another, strict=True):
            s.executor = None if is_another else executor
            fillings.append(_fill(s, hole, arguments))
    s.lines += preparation
    return fillings


def _first_hole_as_another(run: Run, executor: Var | None) -> int:
    if run.executor and run.executor is not executor:
        return 0
    for position, clause in enumerate(run.command.clauses):
        if clause.keyword == UNREAD:
            return clause.first_hole
        stays = clause.keyword == "as" and clause.target is not None and run.holes[clause.target].value is executor
        if clause.changes_executor and not stays:
            return run.command.holes_after(position)
    return len(run.holes)


def _fill(s: Emitter, hole: Hole, arguments: list[Argument]) -> str | Selector:
    def variable(source: Argument) -> str:
        if source not in arguments:
            arguments.append(source)
        return f"$(n{arguments.index(source)})"

    match hole.use, hole.value:
        case Use.PLAYER, Var() as player:
            found = s.player(player)
            if hole.players_only and found.base == "@e":
                return Selector("@a", tuple(option for option in found.options if option.key != "type"))
            return found
        case Use.EXECUTOR, _:
            return Selector("@s")
        case Use.GROUP, Matching() as group:
            return among(group.player, s.options_for(group.player, s.select(group, moves_position=True)))
        case Use.NUMBER, value:
            return literal(value) or variable(s.score(value))
        case Use.SIGN, value:
            least, most = algebra.bounds(value)
            return "" if least >= 0 else "-" if most < 0 else variable(Sign(s.score(value)))
        case Use.DECIMAL, Const(decimals):
            return f".{decimals:0{DECIMAL_PLACES}}".rstrip("0").rstrip(".")
        case Use.DECIMAL, value:
            return variable(Decimals(s.score(value)))
        case Use.SHOWN, value if digits := literal(value):
            return f'text:"{digits}"'
        case Use.READ | Use.CHANGED, value:
            return stored.address(s, value) + hole.source
        case Use.PASTED, value:
            return variable(stored.address(s, value) + hole.source if is_stored(value) else hole.source)
        case Use.STORED, value:
            return stored.component(s, value, hole.source) if is_stored(value) else hole.source
        case Use.SCORE, value:
            return str(s.score(value))
    shown = s.score(hole.value)
    return f'score:{{name:"{shown.holder}",objective:"{shown.objective}"}}'


def _cost_to_warn_of(command: Command, fillings: Fillings) -> str:
    if command.reads_entity_data:
        return "entity-nbt"
    return "unbounded-selector" if any(one.searches_every_type for one in command.selectors(fillings)) else ""
