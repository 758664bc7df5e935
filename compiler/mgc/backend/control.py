"""Compiles control flow. Commands cannot jump, so what follows a jump becomes a function, reached by `return run`."""

from collections.abc import Callable
from dataclasses import replace

from mgc.backend import instructions
from mgc.backend.lines import Line, Output
from mgc.backend.names import Score
from mgc.backend.scores import Scores, among, update
from mgc.ir import algebra
from mgc.ir.expressions import (
    CONDITIONS,
    PLAYERS,
    TRUE,
    All,
    Binary,
    Cell,
    Compare,
    Const,
    Either,
    Expr,
    Field,
    Location,
    Matching,
    Shared,
    Var,
    disturbs,
    literal,
    reads,
)
from mgc.ir.statements import (
    TASK_STARTING,
    Assign,
    Block,
    Body,
    Call,
    Exit,
    ForEach,
    Function,
    Hole,
    If,
    Label,
    Loop,
    Parts,
    Return,
    Run,
    Suspend,
    Use,
    completes,
    descend,
    read_by,
    written_by,
)

type Onward = Callable[[], list[Line]]
"""Gives the lines that finish a function from some point on. They are always the last in their file."""

_MOST_ALTERNATIVES = 3
_TAKE_A_GROUP = ("effect ", "item replace ", "tp ", "tag ")
_TAKE_PLAYERS = ("tellraw ", "title ", "give ", "clear ", "gamemode ")
_TESTS = (*CONDITIONS, Matching)


def _end() -> list[Line]:
    return []


class FunctionCompiler:
    def __init__(self, output: Output, function: Function) -> None:
        self._s = Scores(output, function)
        self._labels: dict[Label, Onward] = {}
        self._resume_points: list[Onward] = []

    def compile(self) -> list[Line]:
        s, function = self._s, self._s.function
        lines = self._lines(function.body, _end)
        if function.resume_point is not None:
            dispatch: list[Line] = []
            # Compiling what follows one wait finds the next, so the list grows meanwhile.
            for number, onward in enumerate(self._resume_points, TASK_STARTING + 1):
                test = f"if score {s.place(function.resume_point)} matches {number}"
                dispatch.append(self._leaving(onward(), "resume").behind([test]))
            s.define(s.names.resumer(function), dispatch)
        return lines

    def compile_without_result(self) -> list[Line]:
        """For an export that returns None. Its jumps are `return`s, which the caller must not take for a result."""
        body = self._s.function.body
        refusals = (
            n for n, top in enumerate(body, 1) if any(isinstance(s, Return) and s.failed for s in descend((top,)))
        )
        checked = max(refusals, default=0)
        rest = self._lines(body[checked:], _end)
        if any(line.returns for line in rest):
            rest = [self._called(rest, "body")]
        return self._lines(body[:checked], lambda: rest)

    def _lines(self, body: Body, onward: Onward, *, jumped_to: bool = False) -> list[Line]:
        with self._s.capturing(self._s.executor, jumped_to=jumped_to) as lines:
            self._sequence(body, onward)
        return lines

    def _shared(self, body: Body, onward: Onward) -> Onward:
        """A continuation that is compiled once, however many jumps reach it."""
        if not body:
            return onward
        compiled: list[list[Line]] = []

        def lines() -> list[Line]:
            if not compiled:
                found = self._lines(body, onward, jumped_to=True)
                compiled.append(found if len(found) < 2 else [self._leaving(found, "then")])
            return compiled[0]

        return lines

    def _leaving(self, lines: list[Line], role: str) -> Line:
        """One line that runs some final lines and returns."""
        s = self._s
        match lines:
            case []:
                return Line("return 0", span=s.span, returns=True)
            case [Line(returns=True, clauses=()) as line]:
                return line
            case [Line(returns=False, forks=False) as line]:
                return replace(line, command=f"return run {line}", clauses=(), returns=True)
        return Line(f"return run function {s.define(s.reserve(role), lines)}", span=s.span, returns=True)

    def _as_one(self, lines: list[Line], role: str) -> Line:
        """One line that runs some lines and goes on."""
        return lines[0] if len(lines) == 1 and not lines[0].returns else self._called(lines, role)

    def _called(self, lines: list[Line], role: str) -> Line:
        return Line(f"function {self._s.define(self._s.reserve(role), lines)}", span=self._s.span)

    def _sequence(self, body: Body, onward: Onward) -> None:
        s = self._s
        position = 0
        while position < len(body):
            statement = body[position]
            position += 1
            s.begin(statement.span)
            is_last = position == len(body) and onward is _end
            match statement:
                case Exit():
                    onward = self._labels[statement.label]
                    break
                case Return():
                    instructions.give_back(s, statement)
                    return
                case Call() if self._is_tail_call(statement, body[position : position + 1]):
                    instructions.call(s, replace(statement, result=None), as_result=True)
                    return
                case Suspend():
                    self._resume_points.append(self._shared(body[position:], onward))
                    assert s.function.resume_point is not None
                    s.assign(s.function.resume_point, Const(TASK_STARTING + len(self._resume_points)))
                    return
                case If() if statement.escapes or (is_last and statement.otherwise):
                    body, onward = self._branch_away(statement, body[position:], onward)
                    position = 0
                case If():
                    self._branch(statement)
                case Block() if statement.escapes or is_last:
                    onward = self._labels[statement.label] = self._shared(body[position:], onward)
                    body, position = statement.body, 0
                case Block():
                    self._labels[statement.label] = _end
                    s.lines.append(self._as_one(self._lines(statement.body, _end), "block"))
                case Loop() if statement.escapes:
                    self._labels[statement.label] = self._shared(body[position:], onward)
                    s.emit(f"return run function {self._loop(statement.body)}", returns=True)
                    return
                case Loop():
                    self._closed_loop(statement)
                case ForEach():
                    self._fork(statement)
                case _:
                    instructions.compile_simple(s, statement)
            s.looked_up -= statement.writes
        s.lines += onward()

    def _is_tail_call(self, call: Call, following: Body) -> bool:
        match following:
            case (Return(value),) if value is not None and value is call.result:
                return not call.saves
        return False

    def _branch_away(self, branch: If, rest: Body, onward: Onward) -> tuple[Body, Onward]:
        """Emits one side as a jump, and returns what is left to run when it is not taken."""
        s = self._s
        condition, taken, other = branch.condition, branch.then, branch.otherwise
        if completes(taken) and (not completes(other) or (not taken and not rest)):
            condition, taken, other = algebra.negate(condition), other, taken
        if completes(taken):
            onward, rest = self._shared(rest, onward), ()
        tests = [s.clauses(part, moves_position=s.may_move) for part in _alternatives(condition)]
        jump = self._leaving(self._lines(taken, onward), "if")
        s.lines += [jump.behind(clauses) for clauses in tests]
        return other + rest, onward

    def _branch(self, branch: If) -> None:
        s = self._s
        condition = branch.condition
        cases = [(terms, branch.then) for terms in _disjoint(condition)]
        cases += [(terms, branch.otherwise) for terms in _disjoint(algebra.negate(condition)) if branch.otherwise]
        # A recursive call restores only the locals that the IR reads later, and a repeated test is not among those.
        reenters = s.function.recursive and any(isinstance(inner, Call) for inner in descend((branch,)))
        if 1 < len(cases) <= _MOST_ALTERNATIVES and not reenters and not disturbs(branch.writes, reads(condition)):
            with s.capturing(s.executor) as preparation:
                tests = [s.clauses(terms, moves_position=s.may_move) for terms, _ in cases]
            if not preparation:
                bodies = {id(body): self._as_one(self._lines(body, _end), "if") for body in branch.bodies() if body}
                s.lines += [bodies[id(body)].behind(test) for test, (_, body) in zip(tests, cases, strict=True) if body]
                return
        if branch.otherwise:
            s.lines.append(self._as_one(self._lines((branch,), _end), "if"))
        elif branch.then:
            clauses = s.clauses(condition, moves_position=s.may_move)
            s.lines.append(self._as_one(self._lines(branch.then, _end), "if").behind(clauses))

    def _loop(self, body: Body, test: Expr | None = None) -> str:
        """Defines a function that runs the body and then itself, if the test passes."""
        s = self._s
        name = s.reserve("loop")
        again = Line(f"return run function {name}", span=s.span, returns=True)

        def repeat() -> list[Line]:
            with s.capturing(s.executor, jumped_to=True) as lines:
                s.lines.append(again.behind(s.clauses(test, moves_position=s.may_move) if test else ()))
            return lines

        return s.define(name, self._lines(body, repeat, jumped_to=True))

    def _closed_loop(self, loop: Loop) -> None:
        """Nothing jumps further than the loop's end, so it can be called. Its first test moves to each call."""
        s = self._s
        self._labels[loop.label] = _end
        test, body = None, loop.body
        match body[:1]:
            case (If(condition, (Exit(label),), ()),) if label is loop.label:
                test, body = algebra.negate(condition), body[1:]
        clauses = s.clauses(test, moves_position=s.may_move) if test else []
        s.emit(f"function {self._loop(body, test)}", *clauses)

    def _fork(self, loop: ForEach) -> None:
        s, player = self._s, loop.group.player
        match loop.group.where:
            case Compare("==", subject, Var() as other) if subject is player:
                clauses = [f"as {s.player(other)}"]
            case _:
                chosen = s.select(loop.group, moves_position=s.may_move)
                order = ("sort=random",) * loop.shuffled + (() if loop.limit is None else (f"limit={loop.limit}",))
                if order and chosen.after:
                    chosen = replace(chosen, before=(), options=s.options_for(player, chosen), after=())
                everyone = among(player, chosen.options + order)
                if not chosen.after and (command := self._for_all_at_once(loop.body, player, everyone)):
                    s.emit(command, *chosen.before)
                    return
                clauses = [*chosen.before, f"as {everyone}", *chosen.after]
        s.hold_executor(read_by(loop.body))
        s.look_up((operand for inner in loop.body for operand in inner.operands()), unless=loop.writes)
        s.looked_up -= loop.writes
        with s.capturing(player) as lines:
            self._sequence(loop.body, _end)
        # A line's clauses run for every player before its command runs for any.
        turn_by_turn = lines and lines[0].clauses and disturbs(written_by(loop.body), _tested_by(loop.body))
        s.lines.append((self._called if turn_by_turn else self._as_one)(lines, "for").behind(clauses, forks=True))

    def _for_all_at_once(self, body: Body, player: Var, everyone: str) -> str | None:
        """The body as one command with the whole group as its target, where that means the same."""
        s = self._s
        match body:
            case (Assign(Field(owner, column) as target, value),) if owner is player:
                operator, operand = None, value
                if isinstance(value, Binary) and value.left == target:
                    operator, operand = value.operator, value.right
                scores = f"{everyone} {s.names.column(column)}"
                if isinstance(operand, Const):
                    return update(scores, operator, operand.value) or s.operation(scores, operator, operand)
                if isinstance(operand, Var | Cell) and operand is not player:
                    return s.operation(scores, operator, operand)
            case (Assign(Var() | Cell() as total, Binary(operator, left, Field(owner, column))),) if (
                left is total and owner is player and operator in ("+", "-", "min", "max")
            ):
                return s.operation(s.place(total), operator, Score(everyone, s.names.column(column)))
            case (Run(command, context=(), executor=None, result=None),) if _only_target(command, player):
                if Shared.RAW not in body[0].writes:
                    return "".join(p if isinstance(p, str) else _constant(p) or everyone for p in command)
        return None


def _constant(hole: Hole) -> str:
    return (hole.use is Use.NUMBER and literal(hole.value)) or ""


def _only_target(command: Parts, player: Var) -> bool:
    """Whether the player is the command's first hole, where a group may stand, and all else is constant."""
    holes = [part for part in command if isinstance(part, Hole)]
    verbs = _TAKE_A_GROUP + _TAKE_PLAYERS * (player.population == PLAYERS)
    takes_a_group = isinstance(command[0], str) and command[0].startswith(verbs)
    return takes_a_group and holes[:1] == [Hole(Use.PLAYER, player)] and all(map(_constant, holes[1:]))


def _tested_by(body: Body) -> frozenset[Location]:
    """What the clauses of a body that compiled to one line can depend on."""
    found: set[Location] = set()
    for statement in descend(body):
        if isinstance(statement, If | ForEach) or (
            isinstance(statement, Assign) and isinstance(statement.value, _TESTS)
        ):
            found |= statement.own_reads
        elif isinstance(statement, Run) and statement.context:
            found.add(Shared.WORLD)
    return frozenset(found)


def _alternatives(condition: Expr) -> tuple[Expr, ...]:
    return condition.conditions if isinstance(condition, Either) else (condition,)


def _disjoint(condition: Expr) -> list[Expr]:
    """The condition as alternatives of which at most one holds, each without an `or`, unless they are too many."""
    match condition:
        case Either((first, *others)) if len(others) < _MOST_ALTERNATIVES:
            rest = algebra.both((algebra.negate(first), algebra.either(others)))
            found = _disjoint(first) + (_disjoint(rest) if isinstance(rest, All | Either) else [rest])
        case All(parts) if len(parts) <= 2 * _MOST_ALTERNATIVES:
            found = [TRUE]
            for part in parts:
                found = [algebra.both((terms, option)) for terms in found for option in _disjoint(part)]
        case _:
            return [condition]
    return found if len(found) <= _MOST_ALTERNATIVES else [condition]
