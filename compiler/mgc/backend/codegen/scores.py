"""Compiles expressions: arithmetic into score operations, conditions into `execute` clauses and selectors."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from mgc.backend.lines import Callee, File, Line, Output, Test
from mgc.backend.names import Score
from mgc.base.diagnostics import Span
from mgc.base.immutable import by_value
from mgc.ir import algebra
from mgc.ir.expressions import (
    CONDITIONS,
    INT_MAX,
    INT_MIN,
    PLAYERS,
    TRUE,
    All,
    Around,
    Assignable,
    Binary,
    Cell,
    Column,
    Compare,
    Const,
    Either,
    Expr,
    Field,
    Location,
    Matching,
    Not,
    Operator,
    Selects,
    Shared,
    Var,
    Within,
    children,
    conjuncts,
    literal,
    reads,
    walk,
)
from mgc.ir.functions import Function
from mgc.ir.selectors import ONLY_ONE, Option, Options, ScoreRanges, Selector, Setting

_OPERATIONS = {"+": "+=", "-": "-=", "*": "*=", "//": "/=", "%": "%=", "min": "<", "max": ">"}
_IN_THIS_DIMENSION = Setting("distance", "0..")


@by_value
class Selection:
    """A group as `execute <before> as <selector> <after>`."""

    before: tuple[str, ...]
    options: Options
    after: tuple[str, ...]
    may_not_run: bool
    """Whether a clause in `before` may end the command."""


def among(var: Var, options: Options = ()) -> Selector:
    """Selects from those that a variable could hold."""
    population = var.population or PLAYERS
    if not population.options:
        return Selector(population.base, options)
    has_type = any(option.key == "type" for option in options)
    own = (o for o in population.options if o not in options and not (has_type and o.key == "type"))
    return Selector(population.base, (*own, *options))


def interval(low: int, high: int) -> str:
    if low == high:
        return str(low)
    return f"{low if low > INT_MIN or high == INT_MAX else ''}..{high if high < INT_MAX else ''}"


def update(target: Score | str, operator: Operator | None, amount: int) -> str | None:
    """The command for an assignment or addition of a constant, which needs no score for it."""
    if operator is None:
        return f"scoreboard players set {target} {amount}"
    if operator in "+-" and amount != INT_MIN:
        return f"scoreboard players {'add' if (amount >= 0) == (operator == '+') else 'remove'} {target} {abs(amount)}"
    return None


class Emitter:
    """Emits into `lines`. It knows who `@s` is; any other player is found by a tag."""

    def __init__(self, output: Output, function: Function) -> None:
        self.output = output
        self.names = output.names
        self.function = function
        self.executor = function.executor
        self.lines: list[Line] = []
        self.span: Span | None = function.span
        self.looked_up: frozenset[Location] = frozenset()
        """Players held by id whose tags are up to date here."""
        self._scratch = 0

    def begin(self, span: Span | None) -> None:
        """Starts a statement. No scratch score outlives the one before."""
        self.span, self._scratch = span, 0

    def emit(
        self, command: str, *clauses: str, forks: bool = False, returns: bool = False, callee: Callee | None = None
    ) -> None:
        self.lines.append(Line(command, clauses, self.span, forks, returns, False, "", callee, None, None))

    @contextmanager
    def capturing(self, executor: Var | None, *, jumped_to: bool = False) -> Iterator[list[Line]]:
        outer = self.lines, self.executor, self.span, self.looked_up
        self.lines, self.executor = [], executor
        self.looked_up = frozenset() if jumped_to else self.looked_up
        try:
            yield self.lines
        finally:
            self.lines, self.executor, self.span, self.looked_up = outer

    def reserve(self, role: str) -> str:
        """A part is named after the author's function that its lines are in, even if that has been awaited."""
        owner = self.awaited_at(self.span) or self.names.function(self.function).partition(":")[2]
        return self.names.new_function(f"{owner}/{role}")

    def awaited_at(self, span: Span | None) -> str | None:
        found = self.function.awaited.items()
        return next((path for path, at in found if span and at.file == span.file and span.line in at.lines), None)

    def define(self, name: str, lines: list[Line]) -> str:
        span = lines[0].span if lines else self.span
        header = f"Part of {self.function.title}" + (f", {span.credit}" if span else "")
        self.output.files[name] = File(header, lines, self.function, is_part=True, gives_result=False)
        return name

    def scratch(self) -> Score:
        self._scratch += 1
        return self.names.scratch(self._scratch)

    def player(self, var: Var, options: Options = ()) -> Selector:
        if var is self.executor:
            return Selector("@s", options)
        tag = self.names.tag(var, self.function)
        if not var.is_bound and var not in self.looked_up:
            self.names.uses_players = True
            self.emit(f"tag {among(var)} remove {tag}")
            test = f"if score @s {self.names.ids} = {self.place(var)}"
            self.emit(f"tag @s add {tag}", f"as {among(var)}", test, forks=True)
            if not self.function.recursive:
                self.looked_up |= {var}
        return among(var, (Setting("tag", tag), *options, ONLY_ONE))

    def look_up(self, expressions: Iterable[Expr], unless: frozenset[Location] = frozenset()) -> None:
        """Finds the players that the expressions hold by id now, where it would otherwise be done once per turn."""
        for node in (node for expr in expressions for node in walk(expr)):
            for var in children(node) if isinstance(node, (Field, Selects, Around)) else ():
                if isinstance(var, Var) and not var.is_bound and var not in unless and not self.function.recursive:
                    self.player(var)

    def hold_executor(self, needed: set[Location] | frozenset[Location]) -> None:
        """Tags `@s` if it is needed while someone else is. Clearing first heals a tag left by an interrupted tick."""
        if self.executor in needed:
            assert self.executor is not None
            tag = self.names.tag(self.executor, self.function)
            self.emit(f"tag {among(self.executor)} remove {tag}")
            self.emit(f"tag @s add {tag}")

    def place(self, place: Assignable) -> Score:
        match place:
            case Var() if not place.is_bound:
                return self.names.variable(place, self.function)
            case Var():
                self.names.uses_players = True
                score = Score(str(self.player(place)), self.names.ids)
                if place.population and not place.population.numbered:
                    clauses = (f"unless score {score} matches 1..", f"store result score {score}")
                    self.emit(f"scoreboard players add #mgc.last_id {self.names.state} 1", *clauses)
                return score
            case Cell():
                return self.names.cell(place)
            case Field():
                return Score(str(self.player(place.player)), self.names.column(place.column))

    def score(self, expr: Expr) -> Score:
        """A score that holds the value, computed into scratch if none does."""
        if isinstance(expr, Const):
            return self.names.constant(expr.value)
        if isinstance(expr, (Var, Cell)) or (isinstance(expr, Field) and expr.player.is_bound):
            return self.place(expr)
        is_everyone = isinstance(expr, Matching) and expr.where == TRUE and expr.player.population == PLAYERS
        if is_everyone and self.function in self.names.headcounts:
            return self.place(self.names.headcounts[self.function])
        self.compute(target := self.scratch(), expr)
        return target

    def assign(self, place: Assignable, value: Expr) -> None:
        location: Location = place.column if isinstance(place, Field) else place
        self.compute(self.place(place), value, place, location)

    def compute(self, target: Score, value: Expr, same: Expr | None = None, location: Location | None = None) -> None:
        """`same` is the expression that reads the target, and `location` is what any such reading goes through."""
        if value == same:
            return
        match value:
            case _ if digits := literal(value):
                self.emit(f"scoreboard players set {target} {digits}")
            case Binary(operator, left, right):
                saves_a_copy = left != same and (right == same or (_is_leaf(left) and not _is_leaf(right)))
                if saves_a_copy and operator in algebra.COMMUTATIVE:
                    left, right = right, left
                if isinstance(right, Const):
                    self.compute(target, left, same, location)
                    self.emit(update(target, operator, right.value) or self.operation(target, operator, right))
                    return
                overwritten = left != same and location in reads(right)
                operand = self.scratch() if overwritten else self.score(right)
                if overwritten:
                    self.compute(operand, right)
                self.compute(target, left, same, location)
                self.emit(self.operation(target, operator, operand))
            case Var() | Cell() | Field() if not isinstance(value, Field) or value.player.is_bound:
                self.emit(f"scoreboard players operation {target} = {self.place(value)}")
            case Within(Var() | Cell()) | Not(Within(Var() | Cell())):  # One clause, tested before the store.
                self._materialise(target, value)
            case _ if location in reads(value):
                self.emit(f"scoreboard players operation {target} = {self.score(value)}")
            case Field():
                self.emit(f"scoreboard players set {target} {value.column.default}")
                self.emit(f"scoreboard players operation {target} = {self.place(value)}")
            case Matching():
                self._count(target, value)
            case _:
                self._materialise(target, value)

    def operation(self, target: Score | str, operator: Operator | None, operand: Expr | Score) -> str:
        source = operand if isinstance(operand, Score) else self.score(operand)
        return f"scoreboard players operation {target} {_OPERATIONS[operator] if operator else '='} {source}"

    def _materialise(self, target: Score, condition: Expr) -> None:
        parts = condition.conditions if isinstance(condition, Either) else (condition,)
        alternatives = [self.clauses(part, moves_position=True) for part in parts]
        if len(alternatives[0]) == 1:
            self.emit("", f"store success score {target}", *alternatives.pop(0))
        else:
            # A false test in the middle of a chain stores nothing.
            self.emit(f"scoreboard players set {target} 0")
        for clauses in alternatives:
            self.emit(f"scoreboard players set {target} 1", *clauses)

    def _count(self, target: Score, group: Matching) -> None:
        chosen = self.select(group, moves_position=True)
        everyone = among(group.player, chosen.options)
        if chosen.after:
            tally = self.scratch() if target.holder == "@s" else target  # Behind `as`, `@s` is each candidate.
            self.emit(f"scoreboard players set {tally} 0")
            self.emit(f"scoreboard players add {tally} 1", *chosen.before, f"as {everyone}", *chosen.after, forks=True)
            if tally is not target:
                self.emit(self.operation(target, None, tally))
            return
        if chosen.may_not_run:
            self.emit(f"scoreboard players set {target} 0")
        self.emit("", *chosen.before, f"store result score {target}", f"if entity {everyone}")

    @property
    def may_move(self) -> bool:
        """Whether clauses may change the position that the commands after them run at."""
        return Shared.POSITION not in self.function.writes

    def clauses(self, condition: Expr, *, moves_position: bool) -> list[str]:
        """Clauses that all pass exactly when the condition holds."""
        if isinstance(condition, All):
            return [
                clause for part in condition.conditions for clause in self.clauses(part, moves_position=moves_position)
            ]
        if isinstance(condition, Around) and moves_position:
            tests = [*self._measured_from(condition), f"if entity {self.player(condition.player, condition.options)}"]
            if condition.player is self.executor and condition.anchor is not self.executor:
                # `@s` alone is found in any dimension, but a search by distance stays in one.
                tests += ["at @s", f"if entity {self.player(condition.anchor, (_IN_THIS_DIMENSION,))}"]
            return tests
        holds, inner = (False, condition.condition) if isinstance(condition, Not) else (True, condition)
        match inner:
            case Within(Matching() as group, low, high) if (low == 1 and high == INT_MAX) or (low <= 0 and high == 0):
                wanted = (low == 1) == holds
                chosen = self.select(group, moves_position=True)
                found = among(group.player, (*chosen.options, ONLY_ONE))
                if not chosen.after and (not chosen.before or (wanted and moves_position)):
                    return [*chosen.before, Test(wanted, f"entity {found}")]
                any_found = self.scratch()
                self.emit(f"scoreboard players set {any_found} 0")
                everyone = f"as {among(group.player, chosen.options) if chosen.after else found}"
                self.emit(f"scoreboard players set {any_found} 1", *chosen.before, everyone, *chosen.after, forks=True)
                return [Test(True, f"score {any_found} matches {int(wanted)}")]
            case Within(value, low, high):
                return [Test(holds, f"score {self.score(value)} matches {interval(low, high)}", self._read(value))]
            case Compare(relation, left, right):
                compared = f"score {self.score(left)} {'=' if relation == '==' else relation} {self.score(right)}"
                return [Test(holds, compared, self._read(left, right))]
            case Selects():
                return [Test(holds, f"entity {self.player(inner.player, inner.options)}")]
        return [Test(holds, f"score {self.score(inner)} matches 1")]

    def _read(self, *values: Expr) -> frozenset[Location] | None:
        """What a test of the values reads, if each is in a score that takes no work to get at."""
        found: set[Location] = set()
        for value in values:
            is_local = type(value) is Var and not value.is_bound
            if not (
                is_local or type(value) in (Cell, Const) or (type(value) is Field and value.player is self.executor)
            ):
                return None
            found |= reads(value)
        return frozenset(found)

    def _measured_from(self, test: Around) -> list[str]:
        return [f"at {self.player(test.anchor)}", *([f"positioned {test.offset}"] if test.offset else [])]

    def select(self, group: Matching, *, moves_position: bool) -> Selection:
        candidate = group.player
        before: list[str] = []
        options: list[Option] = []
        ranges: dict[str, str] = {}
        own_ranges: dict[Column, str] = {}
        rest: list[Expr] = []
        measured = may_not_run = False
        negatable = _negatable_options(group)
        for test in conjuncts(group.where):
            match test:
                case _ if candidate not in reads(test):
                    before[:0] = self.clauses(test, moves_position=False)
                    may_not_run = True
                case Within(Field(owner, column), low, high) if owner is candidate and column not in own_ranges:
                    own_ranges[column] = interval(low, high)
                case Compare("==", Field(owner, column), number) if (
                    owner is candidate and column not in own_ranges and (digits := literal(number))
                ):
                    own_ranges[column] = digits
                case Not(Selects(_, (Setting("tag", tag, negated),))):
                    options.append(Setting("tag", tag, not negated))
                case Not(Selects(_, (Setting() as one,))) if one.key in negatable and _can_join((one,), options, {}):
                    options.append(Setting(one.key, one.value, not one.negated))
                case Selects(_, wanted) if _can_join(wanted, options, ranges):
                    for option in wanted:
                        if isinstance(option, ScoreRanges):
                            ranges.update(option.ranges)
                        else:
                            options.append(option)
                case Around(subject, anchor) if moves_position and not measured and anchor is not candidate is subject:
                    before += self._measured_from(test)
                    options += test.options
                    measured, may_not_run = True, may_not_run or anchor is not self.executor
                case _:
                    rest.append(test)
        if ranges or own_ranges:
            columns = ((self.names.column(column), values) for column, values in own_ranges.items())
            options.insert(0, ScoreRanges((*ranges.items(), *columns)))
        after = self._tests_as(candidate, All(tuple(rest)), moves_position) if rest else ()
        return Selection(tuple(before), tuple(options), after, may_not_run)

    def _tests_as(self, candidate: Var, tests: Expr, moves_position: bool) -> tuple[str, ...]:
        self.hold_executor(reads(tests))
        self.look_up([tests])
        with self.capturing(candidate) as preparation:
            match tests:
                case All((Either(alternatives),)):  # The first that holds spares the others.
                    for alternative in alternatives:
                        self.emit("return 1", *self.clauses(alternative, moves_position=True), returns=True)
                case _:
                    clauses = self.clauses(tests, moves_position=moves_position)
                    if not preparation:
                        return tuple(clauses)
                    self.emit("return 1", *clauses, returns=True)
        name, instance_set = self.define(self.reserve("test"), preparation), self.function.instance_set
        file = self.output.files[name]
        file.is_part, file.gives_result, file.takes_no_arguments = False, True, True
        return (f"if function {self.names.copy_of(name, instance_set, instance_set.mark) if instance_set else name}",)

    def options_for(self, candidate: Var, chosen: Selection) -> Options:
        """Selector options that need no clauses. If there are any, the players who pass them are tagged now."""
        if not chosen.before and not chosen.after:
            return chosen.options
        tag = self.names.tag(Var("chosen"), self.function)
        self.emit(f"tag {among(candidate)} remove {tag}")
        everyone = f"as {among(candidate, chosen.options)}"
        self.emit(f"tag @s add {tag}", *chosen.before, everyone, *chosen.after, forks=True)
        return (Setting("tag", tag),)


def _negatable_options(group: Matching) -> tuple[str, ...]:
    """The game tests a place last, so a predicate in such a selector would be asked of the far ones too."""
    if any(isinstance(test, Around) for test in conjuncts(group.where)):
        return ()
    return ("predicate", "gamemode") if group.player.population == PLAYERS else ("predicate",)  # A mob fails both ways.


def _can_join(wanted: Options, options: list[Option], ranges: dict[str, str]) -> bool:
    """A selector takes any number of tags and predicates, but other options once, and one range for an objective."""
    taken = {option.key for option in options} - {"tag", "predicate"}
    objectives = (name for option in wanted if isinstance(option, ScoreRanges) for name, _ in option.ranges)
    return taken.isdisjoint(option.key for option in wanted) and ranges.keys().isdisjoint(objectives)


def _is_leaf(expr: Expr) -> bool:
    return not isinstance(expr, (Binary, Matching, *CONDITIONS))
