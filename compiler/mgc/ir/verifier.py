"""Checks the rules of the IR that passes and the back end rely on. Tests run it after every pass."""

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
    FUNCTION,
    Assign,
    Body,
    Call,
    DescribeFault,
    Exit,
    ForEach,
    If,
    Label,
    Labelled,
    Raise,
    Return,
    Run,
    SortFault,
    Statement,
    Suspend,
)

_BEFORE_LOWERING = ("front_end", "remove_needless_checks", "lower_faults")
"""Up to these, a function may hold what only the front end makes."""


class BrokenIR(AssertionError):
    """A fault in the compiler, never in the game."""


def verify(after: str, program: Program, changed: Function | None = None) -> None:
    """Checks one function, or all of them, after the pass with that name."""
    for function in [changed] if changed else program.functions():
        callees = [call.function.parameters for call in function.calls]
        seen = (function.body, function.parameters, callees, after in _BEFORE_LOWERING)
        if seen == function.verified:
            continue
        try:
            _Verifier(function, after).check()
        except BrokenIR as broken:
            raise BrokenIR(f"after {after}: {broken}\n{text_of([function], with_lines=True)}") from None
        function.verified = seen


def _require(holds: object, rule: str) -> None:
    if not holds:
        raise BrokenIR(rule)


class _Verifier:
    def __init__(self, function: Function, after: str) -> None:
        self._function, self._after, self._is_lowered = function, after, after not in _BEFORE_LOWERING
        self._assigned: set[object] = set(function.parameters)
        self._read: set[Var] = set()
        self._seen: set[Statement] = set()

    def check(self) -> None:
        function = self._function
        _require(sum(parameter.is_bound for parameter in function.parameters) <= 1, "it has two executors")
        self._body(function.body, (FUNCTION,), tuple(filter(None, [function.executor])), in_a_fork=False)
        _require(not (self._is_lowered and CALLER in self._read), "`CALLER` was not lowered")
        # A pass may remove the only assignment as unreachable, and leave a read whose value is then never used.
        if self._after == "front_end":
            unassigned = sorted(var.name or "a temporary" for var in self._read - self._assigned - {CALLER})
            _require(not unassigned, f"nothing assigns {', '.join(unassigned)}")

    def _body(self, body: Body, labels: tuple[Label, ...], is_bound: tuple[Var, ...], *, in_a_fork: bool) -> None:
        for statement in body:
            # What is known about a statement is filed under the object, so one in two places would share it.
            _require(statement not in self._seen, "one statement stands in two places")
            self._seen.add(statement)
            for operand in statement.operands():
                self._expr(operand, is_bound)
            if not statement.bodies():
                self._assigned |= statement.own_writes()
            self._statement(statement, labels, in_a_fork=in_a_fork)
            is_fork = isinstance(statement, ForEach)
            within = (*labels, statement.label) if isinstance(statement, Labelled) else labels
            held = (*is_bound, statement.group.player) if isinstance(statement, ForEach) else is_bound
            for inner in statement.bodies():
                self._body(inner, within, held, in_a_fork=in_a_fork or is_fork)

    def _statement(self, statement: Statement, labels: tuple[Label, ...], *, in_a_fork: bool) -> None:
        defined = statement.defines
        _require(not (defined and defined.is_bound), "it assigns to a bound player")
        match statement:
            case Assign(target, value):
                _require(is_stored(target) == is_stored(value), "it assigns between a score and a stored value")
            case Run(command, holes):
                _require(not (defined and defined.stored), "a command's result is not a score")
                _require(len(holes) == command.hole_count, "a command has more or fewer holes than are filled")
                for hole in holes:
                    _hole(hole)
            case Call():
                _call(statement)
            case If(condition):
                _require(isinstance(condition, (*CONDITIONS, Const)), "a branch tests a number, and not a condition")
            case Labelled(label):
                _require(label not in labels, "two nested blocks have one label")
            case Exit(label) | Raise(label):
                _require(label in labels, "it jumps to a block that it is not in")
            case Return(value):
                _require(value is None or not is_stored(value), "it returns a stored value")
                _require(value is None or self._function.returns_value, "it returns a value, but is declared not to")
            case Suspend():
                _require(self._function.resume_point is not None, "it waits, but is no task")
                _require(not in_a_fork, "it waits inside a loop over players")
        is_early = isinstance(statement, (Raise, SortFault, DescribeFault))
        _require(not (is_early and self._is_lowered), f"a `{type(statement).__name__}` was not lowered")

    def _expr(self, expr: Expr, is_bound: tuple[Var, ...]) -> None:
        if type(expr) is Var:
            if expr.is_bound:
                _require(expr in is_bound, f"`{expr.name}` is used outside the loop that holds them")
            else:
                self._read.add(expr)
            return
        held = (*is_bound, expr.player) if type(expr) is Matching else is_bound
        for child in children(expr):
            _require(not is_stored(child), "an operator is given a stored value")
            if isinstance(expr, (Not, All, Either, Matching)):
                _require(isinstance(child, (*CONDITIONS, Const)), "a number stands where a condition belongs")
            self._expr(child, held)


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
    _require(not call.resumes or callee.resume_point is not None, f"it resumes `{callee.path}`, which is no task")
    _require(len(parameters) == len(call.arguments), f"`{callee.path}` is given the wrong number of arguments")
    _require(call.result is None or callee.returns_value, f"it takes a result from `{callee.path}`, which has none")
    for parameter, argument in zip(parameters, call.arguments, strict=True):
        _require(parameter.stored == is_stored(argument), f"`{parameter.name}` is given the wrong kind of value")
        _require(not parameter.is_bound or isinstance(argument, Var), f"`{parameter.name}` is not given a variable")
