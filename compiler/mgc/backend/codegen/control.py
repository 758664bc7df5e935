"""Compiles control flow. Commands cannot jump, so what follows a jump becomes a function, reached by `return run`."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from mgc.backend.codegen import instructions
from mgc.backend.codegen.scores import Emitter, among, update
from mgc.backend.lines import CALL, JUMP, Callee, File, Line, Output, Test
from mgc.backend.names import Score
from mgc.ir import algebra
from mgc.ir.analysis import bulk
from mgc.ir.analysis.clauses import fits_one_line
from mgc.ir.analysis.frequencies import OFTEN, of_wait
from mgc.ir.bodies import Body, Label, Statement, completes, descend, read_by, written_by
from mgc.ir.expressions import (
    CONDITIONS,
    PLAYERS,
    TRUE,
    All,
    Assignable,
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
    is_stored,
    literal,
    reads,
    walk,
)
from mgc.ir.functions import TASK_STARTING, Function
from mgc.ir.holes import Use
from mgc.ir.selectors import IN_RANDOM_ORDER, Setting
from mgc.ir.statements import Assign, Call, Exit, ForEach, If, LabelledBlock, Loop, Return, Run, Suspend

type Onward = Callable[[], list[Line]]
"""Gives the lines that finish a function from some point on. They are always the last in their file."""

_MOST_ALTERNATIVES = 3
_TESTS = (*CONDITIONS, Matching)


def _end() -> list[Line]:
    return []


class FunctionCompiler:
    def __init__(self, output: Output, function: Function, frequencies: Mapping[Statement, float]) -> None:
        self._s, self._frequencies = Emitter(output, function), frequencies
        self._labels: dict[Label, Onward] = {}
        self._resume_points: list[tuple[Suspend, Onward]] = []
        self._recorded_early: set[Statement] = set()
        """The waits whose number is recorded before their loop, and not on each turn."""
        self._numbers: dict[Statement, int] = {}
        self._repeats: set[Onward] = set()
        self._entered: set[str] = set()

    def compile(self) -> list[Line]:
        s, function = self._s, self._s.function
        lines = self._lines(function.body, _end)
        if function.resume_point is not None:
            # Compiling what follows one wait finds the next, so the list grows meanwhile.
            jumps = {self._number(wait): self._leaving(onward(), "resume") for wait, onward in self._resume_points}
            waits = sorted((wait for wait, _ in self._resume_points), key=lambda wait: (-of_wait(wait), -wait.weight))
            busy = [self._number(wait) for wait in waits if wait.weight][:_MOST_ALTERNATIVES]
            place, frequency = s.place(function.resume_point), max(map(of_wait, waits), default=0)
            first = self._choose(place, [(number, jumps.pop(number)) for number in busy])
            choice = [line.described(None, frequency) for line in first + self._choose(place, sorted(jumps.items()))]
            s.output.files[s.define(s.names.resumer(function), choice)].is_part = False
        return lines

    def forget(self) -> None:
        """Its continuations refer back to it, and would leave all the pack's lines to the garbage collector."""
        self._labels, self._resume_points, self._repeats = {}, [], set()

    def _number(self, wait: Statement) -> int:
        return self._numbers.setdefault(wait, TASK_STARTING + 1 + len(self._numbers))

    def _record(self, wait: Statement) -> None:
        assert self._s.function.resume_point is not None
        self._s.assign(self._s.function.resume_point, Const(self._number(wait)))

    def _choose(self, place: Score, jumps: list[tuple[int, Line]]) -> list[Line]:
        """A binary search for the jump with the number in `place`."""
        if len(jumps) <= _MOST_ALTERNATIVES:
            return [jump.behind([Test(True, f"score {place} matches {number}")]) for number, jump in jumps]
        half = len(jumps) // 2
        lower = self._leaving(self._choose(place, jumps[:half]), "resume")
        is_lower = Test(True, f"score {place} matches ..{jumps[half - 1][0]}")
        return [lower.behind([is_lower]), *self._choose(place, jumps[half:])]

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
        if not lines:
            return Line("return 0", span=s.span, returns=True)
        only = lines[0].leaving() if len(lines) == 1 else None
        return only or Line(JUMP, span=s.span, returns=True, callee=Callee(s.define(s.reserve(role), lines)))

    def _as_one(self, lines: list[Line], role: str) -> Line:
        """One line that runs some lines and goes on."""
        return lines[0] if len(lines) == 1 and not lines[0].returns else self._called(lines, role)

    def _called(self, lines: list[Line], role: str) -> Line:
        return Line(CALL, span=self._s.span, callee=Callee(self._s.define(self._s.reserve(role), lines)))

    def _sequence(self, body: Body, onward: Onward) -> None:
        s = self._s
        position = 0
        while position < len(body):
            statement, first_line = body[position], len(s.lines)
            copies: tuple[Assign, ...] = ()
            s.begin(statement.span)
            if s.function.awaited and self._enters_awaited(body[position:], onward):
                return
            position += 1
            is_last = position == len(body) and onward is _end
            match statement:
                case Run() | Assign():
                    instructions.compile_simple(s, statement)
                    is_before_a_copy = position < len(body) and type(body[position]) is Assign
                    if is_before_a_copy and (copies := _copies_after(statement, body[position:], s.executor)):
                        stores = [f"store result score {s.place(copy.target)}" for copy in copies]
                        s.lines.append(s.lines.pop().behind(stores))
                        s.looked_up -= written_by(copies)
                        position += len(copies)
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
                    self._resume_points.append((statement, self._shared(body[position:], onward)))
                    if statement not in self._recorded_early:
                        self._record(statement)
                    self._describe(first_line, statement)
                    return
                case If() if self._is_seldom_taken(statement, body[position:], onward):
                    onward = self._shared(body[position:], onward)
                    self._jump_if(algebra.negate(statement.condition), (), onward)
                    body, position = statement.then, 0
                case If() if statement.escapes or (is_last and statement.otherwise):
                    body, onward = self._branch_away(statement, body[position:], onward)
                    position = 0
                case If() if is_last and (parts := _split_before_a_count(statement.condition)):
                    self._jump_if(algebra.negate(parts[0]), (), onward)
                    self._branch(replace(statement, condition=parts[1]))
                case If():
                    self._branch(statement)
                case LabelledBlock() if statement.escapes or is_last:
                    onward = self._labels[statement.label] = self._shared(body[position:], onward)
                    body, position = statement.body, 0
                case LabelledBlock():
                    self._labels[statement.label] = _end
                    s.lines.append(self._as_one(self._lines(statement.body, _end), "block"))
                case Loop() if statement.escapes:
                    self._labels[statement.label] = self._shared(body[position:], onward)
                    if wait := _only_wait(statement):
                        self._recorded_early.add(wait)
                        self._record(wait)
                    s.emit(JUMP, returns=True, callee=Callee(self._loop(statement.body)))
                    return
                case Loop():
                    self._closed_loop(statement)
                case ForEach():
                    self._fork(statement)
                case _:
                    instructions.compile_simple(s, statement)
            if s.looked_up:
                s.looked_up -= statement.writes
            self._describe(first_line, statement, copies)
        s.lines += onward()

    def _enters_awaited(self, body: Body, onward: Onward) -> bool:
        """Gives an awaited function, such as `play`, a file under its own name from its first line on."""
        s, path = self._s, self._s.awaited_at(body[0].span)
        if path is None or path in self._entered:
            return False
        self._entered.add(path)
        if self._frequencies.get(body[0], 0) >= OFTEN:
            return False
        name, definition = s.names.new_function(path), s.function.awaited[path]
        header = f"{definition.title}, {definition.file}:{definition.lines.start}"
        lines = self._lines(body, onward, jumped_to=True)
        s.output.files[name] = File(header, lines, s.function, gives_result=False, is_looked_for=True)
        s.emit(JUMP, returns=True, callee=Callee(name))
        return True

    def _describe(self, first_line: int, statement: Statement, copies: Body = ()) -> None:
        """Notes on a statement's lines what linking needs to know. A recursive call may change any local."""
        s = self._s
        writes: frozenset[Location] | None = None
        if not (s.function.recursive and any(isinstance(inner, Call) for inner in descend((statement,)))):
            writes = statement.writes | written_by(copies) if copies else statement.writes
        frequency = self._frequencies.get(statement, 0)
        s.lines[first_line:] = [line.described(writes, frequency) for line in s.lines[first_line:]]
        for line in s.lines[first_line:] if frequency else ():
            if line.callee and line.callee.is_macro:
                macro = s.output.files[line.callee.name]
                macro.lines = [one.described(None, one.frequency or frequency) for one in macro.lines]

    def _is_tail_call(self, call: Call, following: Body) -> bool:
        match following:
            case (Return(value),) if value is not None and value is call.result:
                return not call.saves
        return False

    def _is_seldom_taken(self, branch: If, rest: Body, onward: Onward) -> bool:
        """Whether to jump past it: that is one line, where each alternative or a loop's next turn would take one."""
        if branch.otherwise:
            return False
        if isinstance(branch.condition, Either):
            saves = bool(branch.escapes) or len(branch.condition.conditions) > 2 or onward is not _end or not rest
        else:
            saves = not rest and onward in self._repeats and not completes(branch.then)
        return saves and fits_one_line(algebra.negate(branch.condition))

    def _jump_if(self, condition: Expr, taken: Body, onward: Onward) -> None:
        s = self._s
        tests = [s.clauses(part, moves_position=s.may_move) for part in _alternatives(condition)]
        jump = self._leaving(self._lines(taken, onward), "if")
        s.lines += [jump.behind(clauses) for clauses in tests]

    def _branch_away(self, branch: If, rest: Body, onward: Onward) -> tuple[Body, Onward]:
        """Emits one side as a jump, and returns what is left to run when it is not taken."""
        condition, taken, other = branch.condition, branch.then, branch.otherwise
        if completes(taken) and (not completes(other) or (not taken and not rest)):
            condition, taken, other = algebra.negate(condition), other, taken
        if completes(taken):
            onward, rest = self._shared(rest, onward), ()
        self._jump_if(condition, taken, onward)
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
                tests = [s.clauses(terms, moves_position=_may_move(branch)) for terms, _ in cases]
            if not preparation:
                bodies = {id(body): self._as_one(self._lines(body, _end), "if") for body in branch.bodies() if body}
                s.lines += [bodies[id(body)].behind(test) for test, (_, body) in zip(tests, cases, strict=True) if body]
                return
        if branch.otherwise:
            s.lines.append(self._as_one(self._lines((branch,), _end), "if"))
        elif branch.then:
            clauses = s.clauses(condition, moves_position=_may_move(branch))
            s.lines.append(self._as_one(self._lines(branch.then, _end), "if").behind(clauses))

    def _loop(self, body: Body, test: Expr | None = None) -> str:
        """Defines a function that runs the body and then itself, if the test passes."""
        s = self._s
        name = s.reserve("loop")
        again = Line(JUMP, span=s.span, returns=True, callee=Callee(name))

        def repeat() -> list[Line]:
            with s.capturing(s.executor, jumped_to=True) as lines:
                s.lines.append(again.behind(s.clauses(test, moves_position=s.may_move) if test else ()))
            return lines

        if test is None:
            self._repeats.add(repeat)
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
        s.emit(CALL, *clauses, callee=Callee(self._loop(body, test)))

    def _fork(self, loop: ForEach) -> None:
        s, player = self._s, loop.group.player
        match loop.group.where:
            case Compare("==", subject, Var() as other) if subject is player and _is_sought_alike(other, player):
                clauses = [f"as {s.player(other)}"]
            case _:
                chosen = s.select(loop.group, moves_position=_may_move(loop))
                order = (IN_RANDOM_ORDER,) * loop.shuffled + (
                    () if loop.limit is None else (Setting("limit", str(loop.limit)),)
                )
                if order and chosen.after:
                    chosen = replace(chosen, before=(), options=s.options_for(player, chosen), after=())
                everyone = str(among(player, chosen.options + order))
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
            case (Assign(Field(_, column), value) as only,) if bulk.acts_on_each(only, player):
                operator, operand = (value.operator, value.right) if isinstance(value, Binary) else (None, value)
                scores = f"{everyone} {s.names.column(column)}"
                shortcut = update(scores, operator, operand.value) if isinstance(operand, Const) else None
                return shortcut or s.operation(scores, operator, operand)
            case (Assign(total, Binary(operator, _, term)) as only,) if bulk.adds_up(only, player):
                s.names.uses_players |= term is player
                objective = s.names.column(term.column) if isinstance(term, Field) else s.names.ids
                return s.operation(s.place(total), operator, Score(everyone, objective))
            case (Run(command, holes) as only,) if bulk.acts_on_each(only, player):
                return command.spelled([literal(hole.value) or everyone for hole in holes])
        return None


def _split_before_a_count(condition: Expr) -> tuple[Expr, Expr] | None:
    """An `and` as its first test and the rest, if the rest takes a search that would be made before that test."""
    match condition:
        case All((first, *others)) if fits_one_line(first):
            prepared = (other for other in others if not fits_one_line(other))
            if any(isinstance(node, Matching) for other in prepared for node in walk(other)):
                return first, algebra.both(others)
    return None


def _may_move(statement: If | ForEach) -> bool:
    """Its clauses change the position for its own bodies only, as nothing jumps out of them."""
    return Shared.POSITION not in statement.writes


def _is_sought_alike(held: Var, candidate: Var) -> bool:
    """A pass may have put a plain copy of an entity's id in its place, which would be looked for among players."""
    return held.is_bound or (held.population or PLAYERS) == candidate.population


def _only_wait(loop: Loop) -> Statement | None:
    """The loop's one wait, if all that comes before it in a turn is arithmetic or leaves the loop."""
    for position, statement in enumerate(loop.body):
        if isinstance(statement, Suspend):
            others = descend(loop.body[:position] + loop.body[position + 1 :])
            return None if any(isinstance(other, Suspend) for other in others) else statement
        leaves = isinstance(statement, If) and not statement.otherwise and not completes(statement.then)
        if not leaves and not isinstance(statement, Assign):
            break
    return None


def _result_of_one_command(statement: Assign | Run) -> Assignable | None:
    """Where it leaves a result, if that comes from a last command that always runs and always gives one."""
    match statement:
        case Assign(target, Const() | Var() | Cell() as value) if value != target and not is_stored(target):
            return target
        case Assign(target, Binary() as value) if algebra.cannot_fail(value):
            return target
        case Run(command, holes, executor=None) if command.only_gets_a_score:
            is_plain = all(hole.use is Use.NUMBER and literal(hole.value) for hole in holes)
            return statement.result if is_plain and not statement.touches else None
    return None


def _copies_after(first: Assign | Run, following: Body, executor: Var | None) -> tuple[Assign, ...]:
    """The assignments that only pass a result on. Each becomes a `store` on the command that works it out."""

    def is_at_hand(place: Assignable) -> bool:
        return not isinstance(place, Field) or place.player is executor

    result = _result_of_one_command(first)
    if result is None or not is_at_hand(result):
        return ()
    found: list[Assign] = []
    for copy in following:
        if not (isinstance(copy, Assign) and copy.value == result and is_at_hand(copy.target)):
            break
        found.append(copy)
    return tuple(found)


def _tested_by(body: Body) -> frozenset[Location]:
    """What the clauses of a body that compiled to one line can depend on."""
    found: set[Location] = set()
    for statement in descend(body):
        if isinstance(statement, (If, ForEach)) or (
            isinstance(statement, Assign) and isinstance(statement.value, _TESTS)
        ):
            found |= statement.own_reads
        elif isinstance(statement, Run) and statement.command.clauses:
            found.add(Shared.WORLD)
    return frozenset(found)


def _alternatives(condition: Expr) -> tuple[Expr, ...]:
    return condition.conditions if isinstance(condition, Either) else (condition,)


def _disjoint(condition: Expr) -> list[Expr]:
    """The condition as alternatives of which at most one holds, each without an `or`, unless they are too many."""
    match condition:
        case Either((first, *others)) if len(others) < _MOST_ALTERNATIVES:
            rest = algebra.both((algebra.negate(first), algebra.either(others)))
            found = _disjoint(first) + (_disjoint(rest) if isinstance(rest, (All, Either)) else [rest])
        case All(parts) if len(parts) <= 2 * _MOST_ALTERNATIVES:
            found = [TRUE]
            for part in parts:
                found = [algebra.both((terms, option)) for terms in found for option in _disjoint(part)]
        case _:
            return [condition]
    return found if len(found) <= _MOST_ALTERNATIVES else [condition]
