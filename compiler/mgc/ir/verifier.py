"""Checks the rules of the IR that passes and the back end rely on. Tests run it after every pass."""

from typing import cast

from mgc.ir.bodies import FUNCTION, Body, Label, Statement
from mgc.ir.expressions import (
    CALLER,
    CONDITIONS,
    All,
    Const,
    Either,
    Expr,
    Matching,
    Not,
    Var,
    children,
    is_stored,
)
from mgc.ir.functions import Function
from mgc.ir.holes import Hole, Use
from mgc.ir.printer import text_of
from mgc.ir.program import Program
from mgc.ir.statements import (
    Assign,
    Call,
    DescribeFault,
    Exit,
    ForEach,
    If,
    Labelled,
    Raise,
    Return,
    Run,
    SortFault,
    Suspend,
)

_BEFORE_LOWERING = ("front_end", "remove_needless_checks", "lower_faults")
"""Up to these, a function may hold what only the front end makes."""
_TRUTHS = (*CONDITIONS, Const)

type _Sound = dict[Statement, list[Var]]
"""The statements that have passed `_by_itself`, with its answers. Statements never change, and a pass keeps most."""


class BrokenIR(AssertionError):
    """A fault in the compiler, never in the game."""


def verify(after: str, program: Program, changed: Function | None = None) -> None:
    """Checks one function, or all of them, after the pass with that name."""
    for function in [changed] if changed else program.functions():
        callees = [callee.parameters for callee in function.callees]
        seen = (function.body, function.parameters, callees, after in _BEFORE_LOWERING)
        before, sound = cast("tuple[object, _Sound]", function.verified or (None, {}))
        if seen == before:
            continue
        try:
            _Verifier(function, after, sound).check()
        except BrokenIR as broken:
            raise BrokenIR(f"after {after}: {broken}\n{text_of([function], with_lines=True)}") from None
        function.verified = seen, sound


def _require(holds: object, rule: str) -> None:
    if not holds:
        raise BrokenIR(rule)


class _Verifier:
    def __init__(self, function: Function, after: str, sound: _Sound) -> None:
        self._function, self._after, self._is_lowered = function, after, after not in _BEFORE_LOWERING
        self._sound = sound

    def check(self) -> None:
        function, statements = self._function, self._function.statements
        _require(sum(parameter.is_bound for parameter in function.parameters) <= 1, "it has two executors")
        # What is known about a statement is filed under the object, so one in two places would share it.
        _require(len(set(statements)) == len(statements), "one statement stands in two places")
        self._body(function.body, (FUNCTION,), tuple(filter(None, [function.executor])), in_a_fork=False)
        # A pass may remove the only assignment as unreachable, and leave a read whose value is then never used.
        if self._after == "front_end":
            read = {var for statement in statements for var in self._sound[statement] if not var.is_bound}
            assigned = {CALLER, *function.parameters}.union(*(s.own_writes() for s in statements if not s.bodies()))
            unassigned = sorted(var.name or "a temporary" for var in read - assigned)
            _require(not unassigned, f"nothing assigns {', '.join(unassigned)}")

    def _body(self, body: Body, labels: tuple[Label, ...], is_bound: tuple[Var, ...], *, in_a_fork: bool) -> None:
        for statement in body:
            if (read := self._sound.get(statement)) is None:
                read = self._sound[statement] = _by_itself(statement)
            for var in read:
                if var.is_bound and var not in is_bound:
                    raise BrokenIR(f"`{var.name}` is used outside the loop that holds them")
                if var is CALLER and self._is_lowered:
                    raise BrokenIR("`CALLER` was not lowered")
            if type(statement) is Assign or type(statement) is Run:
                continue
            self._in_its_place(statement, labels, in_a_fork=in_a_fork)
            if statement.inner:
                is_fork = isinstance(statement, ForEach)
                within = (*labels, statement.label) if isinstance(statement, Labelled) else labels
                held = (*is_bound, statement.group.player) if isinstance(statement, ForEach) else is_bound
                self._body(statement.inner, within, held, in_a_fork=in_a_fork or is_fork)

    def _in_its_place(self, statement: Statement, labels: tuple[Label, ...], *, in_a_fork: bool) -> None:
        match statement:
            case If():
                return
            case Call():
                _call(statement)
            case Labelled():
                _require(statement.label not in labels, "two nested blocks have one label")
            case Exit() | Raise():
                _require(statement.label in labels, "it jumps to a block that it is not in")
            case Return():
                is_declared = statement.value is None or self._function.returns_value
                _require(is_declared, "it returns a value, but is declared not to")
            case Suspend():
                _require(self._function.resume_point is not None, "it waits, but is no task")
                _require(not in_a_fork, "it waits inside a loop over players")
        if self._is_lowered and isinstance(statement, (Raise, SortFault, DescribeFault)):
            raise BrokenIR(f"a `{type(statement).__name__}` was not lowered")


def _by_itself(statement: Statement) -> list[Var]:
    """Checks what does not depend on where it stands, and gives the variables that it needs from there."""
    read: list[Var] = []
    for operand in statement.operands():
        _expr(operand, (), read)
    defined = statement.defines
    _require(not (defined and defined.is_bound), "it assigns to a bound player")
    match statement:
        case Assign():
            is_alike = is_stored(statement.target) == is_stored(statement.value)
            _require(is_alike, "it assigns between a score and a stored value")
        case Run():
            _require(not (defined and defined.stored), "a command's result is not a score")
            is_filled = len(statement.holes) == statement.command.hole_count
            _require(is_filled, "a command has more or fewer holes than are filled")
            for hole in statement.holes:
                _hole(hole)
        case If():
            _require(isinstance(statement.condition, _TRUTHS), "a branch tests a number, and not a condition")
        case Return():
            _require(statement.value is None or not is_stored(statement.value), "it returns a stored value")
    return read


def _expr(expr: Expr, chosen: tuple[Var, ...], read: list[Var]) -> None:
    """`chosen` has the players of the groups that the expression is part of."""
    if type(expr) is Var:
        if not (expr.is_bound and expr in chosen):
            read.append(expr)
        return
    held = (*chosen, expr.player) if type(expr) is Matching else chosen
    for child in children(expr):
        _require(not is_stored(child), "an operator is given a stored value")
        if isinstance(expr, (Not, All, Either, Matching)):
            _require(isinstance(child, _TRUTHS), "a number stands where a condition belongs")
        _expr(child, held, read)


def _hole(hole: Hole) -> None:
    if hole.use in (Use.READ, Use.CHANGED):
        _require(is_stored(hole.value), "a command names a score as stored data")
    elif hole.use not in (Use.PASTED, Use.STORED):
        _require(not is_stored(hole.value), "a command takes a stored value for a score")
    _require(hole.use is not Use.PLAYER or isinstance(hole.value, Var), "a command's player is not a variable")
    _require(hole.use is not Use.GROUP or isinstance(hole.value, Matching), "a command's group is not a group")


def _call(call: Call) -> None:
    callee = call.function
    parameters = tuple(filter(None, [callee.executor])) if call.resumes else callee.parameters
    if call.resumes and callee.resume_point is None:
        raise BrokenIR(f"it resumes `{callee.path}`, which is no task")
    if len(parameters) != len(call.arguments):
        raise BrokenIR(f"`{callee.path}` is given the wrong number of arguments")
    if call.result is not None and not callee.returns_value:
        raise BrokenIR(f"it takes a result from `{callee.path}`, which has none")
    for parameter, argument in zip(parameters, call.arguments, strict=True):
        if parameter.stored != is_stored(argument):
            raise BrokenIR(f"`{parameter.name}` is given the wrong kind of value")
        if parameter.is_bound and not isinstance(argument, Var):
            raise BrokenIR(f"`{parameter.name}` is not given a variable")
