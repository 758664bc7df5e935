"""Turns jumps into plain branches where it can, since a branch without jumps is often a single command.

block L1:                 =>    if n != 0:
    if n == 0: exit L1              x = n
    x = n
"""

from dataclasses import replace

from mgc.ir.algebra import both, negate
from mgc.ir.bodies import FUNCTION, Body, Label, Statement, completes, escapes_of
from mgc.ir.expressions import FALSE, TRUE, Const, Var
from mgc.ir.functions import HAS_FAILED
from mgc.ir.rewriting import rewrite
from mgc.ir.statements import Assign, Call, Exit, ForEach, If, LabelledBlock, Loop, Return, Run

_PLAIN = frozenset((Assign, Call, Run))


def simplify_control_flow(body: Body) -> Body:
    return _simplify(body, frozenset({FUNCTION}))


def _jump_target(statement: Statement) -> Label | None:
    if type(statement) is Return and statement.value is None and not statement.failed:
        return FUNCTION
    return statement.label if type(statement) is Exit else None


def _simplify(body: Body, at_end: frozenset[Label]) -> Body:
    """`at_end` holds the labels that the end of this body leads to anyway."""
    if _PLAIN.issuperset(map(type, body)):
        return body
    simplified: list[Statement] = []
    for index, statement in enumerate(body):
        if type(statement) in _PLAIN:
            simplified.append(statement)
            continue
        rest = body[index + 1 :]
        if _jump_target(statement) in at_end:
            break
        if isinstance(statement, LabelledBlock) and (ending := _use_of_its_result(statement, rest, at_end)):
            return (*simplified, *_simplify(_returning(statement, ending), at_end))
        if isinstance(statement, LabelledBlock) and rest and (jump := _jump_on_a_fault(rest[0])):
            statement = _passing_faults_on(statement, jump)
        if isinstance(statement, If) and rest and statement.condition != HAS_FAILED:  # It is a single line as it is.
            if _returns_what_it_assigns(statement, rest[0]):
                statement, rest = _with_return(statement, rest[0]), ()
            elif statement.then and _jump_target(statement.then[-1]) in at_end:
                statement, rest = statement.with_bodies(statement.then, statement.otherwise + rest), ()
            elif statement.otherwise and _jump_target(statement.otherwise[-1]) in at_end:
                statement, rest = statement.with_bodies(statement.then + rest, statement.otherwise), ()
        simplified += _statement(statement, frozenset() if rest else at_end)
        if not rest or not statement.completes:
            break
    return tuple(simplified)


def _jump_on_a_fault(statement: Statement) -> Statement | None:
    match statement:
        case If(condition, (Exit() | Return() as jump,), ()) if condition == HAS_FAILED:
            return jump
    return None


def _passing_faults_on(block: LabelledBlock, jump: Statement) -> LabelledBlock:
    """A fault that leaves the block only to be noticed again after it goes straight to where that leads."""

    def threaded(statement: Statement) -> Body:
        leaving = _jump_on_a_fault(statement)
        if leaving and _jump_target(leaving) is block.label:
            return (If(HAS_FAILED, (replace(jump),), span=statement.span),)
        return (statement,)

    return block.with_body(rewrite(block.body, threaded))


def _returns_what_it_assigns(branch: If, follower: Statement) -> bool:
    return isinstance(follower, Return) and all(
        body and body[-1].defines is follower.value is not None for body in branch.bodies()
    )


def _use_of_its_result(block: LabelledBlock, rest: Body, at_end: frozenset[Label]) -> Body:
    """What inlining leaves after the block of `return f(x)`, or of a function's last `y = f(x)`."""
    match rest:
        case (Return(Var() as result), *_) if result in block.writes:
            return rest[:1]
        case (Assign(_, Var() as result),) if result in block.writes and FUNCTION in at_end:
            return (*rest, Return(span=block.span))
    return ()


def _returning(block: LabelledBlock, ending: Body) -> Body:
    def leave(statement: Statement) -> Body:
        return tuple(map(replace, ending)) if _jump_target(statement) is block.label else (statement,)

    return (*rewrite(block.body, leave), *ending)


def _with_return(branch: If, follower: Statement) -> If:
    return branch.map_bodies(lambda body: (*body, replace(follower)))


def _statement(statement: Statement, at_end: frozenset[Label]) -> Body:
    match statement:
        case If():
            return _branch(
                statement.with_bodies(_simplify(statement.then, at_end), _simplify(statement.otherwise, at_end))
            )
        case LabelledBlock():
            body = _simplify(statement.body, at_end | {statement.label})
            return (statement.with_body(body),) if statement.label in escapes_of(body) else body
        case Loop() if not completes(statement.body):
            return _statement(LabelledBlock(statement.label, statement.body, span=statement.span), at_end)
        case Loop():
            label = statement.label
            body = statement.body
            if not at_end.isdisjoint(statement.escapes):
                body = rewrite(body, lambda s: (Exit(label, span=s.span) if _jump_target(s) in at_end else s,))
            return (statement.with_body(_simplify(body, frozenset())),)
        case ForEach(limit=1):  # Its only turn leads to where its end does.
            return (statement.map_bodies(lambda body: _simplify(body, at_end)),)
        case ForEach():
            return (statement.map_bodies(lambda body: _simplify(body, frozenset())),)
    return (statement,)


def _branch(branch: If) -> Body:
    if branch.then and (len(branch.then) > 1 or type(branch.then[0]) not in (If, Assign)):
        return (branch,)
    match branch.then, branch.otherwise:
        case (), ():
            return ()
        case (), otherwise:
            return _branch(If(negate(branch.condition), otherwise, span=branch.span))
        case (If(inner, then, ()),), ():
            return (If(both((branch.condition, inner)), then, span=branch.span),)
        case (Assign(Var() as target, Const() as yes),), (Assign(other, Const() as no),) if target is other and {
            yes,
            no,
        } == {TRUE, FALSE}:
            return (Assign(target, branch.condition if yes == TRUE else negate(branch.condition), span=branch.span),)
    return (branch,)
