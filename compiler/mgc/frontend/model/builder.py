"""Builds the body of one IR function: its statements, its locals, and the shapes of its control flow."""

import ast
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import partial
from typing import TYPE_CHECKING

from mgc.base.diagnostics import Span
from mgc.frontend.model import carrying, float_forms, forms, growing_text, optional_work, optionals, records, references
from mgc.frontend.model.compiled_tasks import CompiledTask
from mgc.frontend.model.conversions import WouldRaise
from mgc.frontend.model.flow import (
    ONLY_NONE,
    Binding,
    Flow,
    Mixed,
    Options,
    Scalar,
    Spread,
    TurnsFloat,
    Unusable,
    Variable,
    merge,
)
from mgc.frontend.model.origins import Origin
from mgc.frontend.model.values import (
    NONE,
    AlreadyReported,
    Choice,
    Closure,
    Coroutine,
    Float,
    Instance,
    Number,
    PlayerRef,
    Reference,
    Scope,
    Static,
    Value,
    describe,
    encode,
    is_formatted,
    is_none,
    kind_of,
)
from mgc.frontend.source.sources import SourceFile
from mgc.ir.algebra import bounds, negate, within
from mgc.ir.bodies import FUNCTION, Body, Label, Statement, descend
from mgc.ir.errors import Error
from mgc.ir.expressions import (
    CALLER,
    FALSE,
    INT_MAX,
    INT_MIN,
    TRUE,
    Const,
    Expr,
    InstanceSet,
    Matching,
    Var,
    is_stored,
    literal,
)
from mgc.ir.functions import Function
from mgc.ir.rewriting import rewrite
from mgc.ir.statements import Assign, Call, Exit, ForEach, If, LabelledBlock, Loop, Raise
from mgc.lang import boxes
from mgc.lang.actors import Actor
from mgc.lang.declarations import CompileError

if TYPE_CHECKING:
    from mgc.frontend.model.unit import Unit

type Action = Callable[[], object]
type _Mark = tuple[Flow, list[Statement], tuple[int, int, int, int]]
"""The flow, the body, and how long each record was. A plain tuple, since nearly every operation makes one."""

_MOST_STATEMENTS = 100_000
_FLOAT_SCORES = ("high", "low", "steps", "rest")
_IN_A_BOX = Scalar(object)
_UNBOUND = "cannot access local variable '{}' where it is not associated with a value"
_GENERATED = SourceFile("", "", is_library=True, is_inline=True, is_builtin=True)


@dataclass(eq=False)
class JumpTarget:
    """Somewhere to jump to, and how many `with` blocks are open there."""

    label: Label
    open_blocks: int


@dataclass(eq=False, slots=True)
class Frame:
    """One Python function being compiled, either as the IR function itself or in place of a call."""

    scope: Scope
    function: Closure | None
    caller: Frame | None
    leave: Callable[[Value], None] | None = None
    loops: list[tuple[JumpTarget, JumpTarget]] = field(default_factory=list)
    """Where `break` and `continue` go."""
    called_at: Span | None = None
    generator_within: int | None = None
    """For a generator expression, how many `try` statements are around it."""
    depth: int = field(init=False)

    def __post_init__(self) -> None:
        self.depth = self.caller.depth + 1 if self.caller else 0

    def callers(self) -> Iterator[Frame]:
        frame: Frame | None = self
        while frame:
            yield frame
            frame = frame.caller


class EndlessExpansion(CompileError):
    """It ends the whole function's compilation, since carrying on would expand every other branch as well."""


class CompileAgain(Exception):
    """A local needs more care than it was given. Its function starts afresh, with the local noted in that set."""

    def __init__(self, variable: Variable, noted: set[Hashable]) -> None:
        noted.add(variable.lineage or variable.origin)


class Undecided(Exception):
    """An operation needs to know which option a `Choice` holds."""

    def __init__(self, choice: Choice) -> None:
        self.choice = choice


def _fits_in_scores(value: object) -> bool:
    if not (isinstance(value, Static) and isinstance(constant := value.value, (int, float, Enum))):
        return False
    if isinstance(constant, float):
        return float_forms.can_hold(constant)
    return isinstance(constant, Enum) or INT_MIN <= constant <= INT_MAX


class Builder:
    def __init__(self, unit: Unit, function: Function, reached_from: Span | None = None) -> None:
        self.unit = unit
        self.function = function
        self.body: list[Statement] = []
        self.flow = Flow()
        self.frame = Frame(Scope(_GENERATED), None, None)
        self.span = function.span
        """The line that emitted statements are credited to."""
        self.blame = reached_from
        """The author's line that a mistake is reported at. It differs from `span` inside the kit."""
        self.is_bound: list[Var] = [function.executor] if function.executor else []
        self.forks = 0
        self.loops = 0
        self.open_blocks: list[Action] = []
        self.task: CompiledTask | None = None
        self.task_age = Var("age")
        self.listening_lines: dict[int, Span | None] = {}
        """By a listener's id, the line that opened it. Its work counts for that line, and not for the wait's."""
        self.way_out: JumpTarget | None = None
        """Where a fault or a cancelled wait leads: the innermost `with` block's clean-up, or the end of the task."""
        self.catching = 0
        """How many `try` statements with handlers the code is inside."""
        self.handled: Var | None = None
        """The code of the fault that the innermost `except` block has caught."""
        self.visit: tuple[InstanceSet, references.Visit] | None = None
        """Set while the code runs in the arena that a reference leads to."""
        self.caller = CALLER
        """Whom `reply` answers."""
        self.outdated: set[Hashable] = set()
        """The sites of collections about which more has been found out since code was compiled for them."""
        self.iterators: set[Value] = set()
        """What Python would use up by looping over it."""
        self.deferred_checks: list[Expr] | None = None
        """While a group's test is compiled: the checks that are made before the search, so that it stays a selector."""
        self.updated: Var | None = None
        """Whose field is being read for an operator such as `+=`, which does nothing to an absent entity."""
        self.snapshots: list[Variable] = []
        self.coroutines: list[tuple[Coroutine, Span | None]] = []
        """Each call to an async function. One that is never `used` would be dropped without a word."""
        self.used: set[Coroutine] = set()
        self._emitted = 0
        self.expansions = 0
        """How many calls of the author's functions have been compiled in place."""
        self._jumps: list[tuple[JumpTarget, Flow]] = []
        self._decided: dict[Expr, int] = {}
        self._selectors: dict[Var, Variable] = {}
        """The tags and registers by which locals have been read as choices."""
        self._none_so_far: frozenset[Variable] = frozenset()
        self._read_as_none: set[Variable] = set()
        self._read_early: set[Variable] = set()
        """The locals that have been read where no path had assigned them. An earlier turn of a loop may yet."""
        self._zeroed: dict[Var, None] = {}
        self._optional_work: optional_work.Pieces = {}

    def report_unused_coroutines(self) -> None:
        for coroutine, span in self.coroutines:
            if coroutine not in self.used:
                hint = "Put `await` before the call, or `start(…)` it."
                self.unit.report(
                    CompileError(f"`{coroutine.function.name}` is async, and this call never runs", hint), span
                )

    def finish(self) -> None:
        tags = {
            statement: Assign(tag, Const(int(is_scalar)), span=statement.span)
            for tag, variable in self._selectors.items()
            if tag is variable.tag
            for statement, is_scalar in variable.assignments.items()
        }
        if tags:
            self.body = list(rewrite(tuple(self.body), lambda s: (s, tags[s]) if s in tags else (s,)))
        if self._optional_work:
            self.body = list(optional_work.without_unused(tuple(self.body), self._optional_work))
        self.function.body = (*(Assign(var, Const(0), span=self.function.span) for var in self._zeroed), *self.body)

    def locate(self, node: ast.expr | ast.stmt | ast.pattern) -> None:
        source = self.frame.scope.source
        if not source.is_inline:
            self.span = source.span(node)
            if not source.is_library:
                self.blame = self.span

    @contextmanager
    def inside(self, frame: Frame) -> Iterator[None]:
        outer = self.frame, self.span, self.blame
        self.frame = frame
        try:
            yield
        finally:
            self.frame, self.span, self.blame = outer

    def emit(self, statement: Statement) -> None:
        self._emitted += 1
        if self._emitted > _MOST_STATEMENTS:
            raise EndlessExpansion(
                f"`{self.function.title}` grows to more than {_MOST_STATEMENTS} steps",
                "A loop over a tuple or list repeats its body for each item. Loop over a `range`, or move the body "
                "into a function with annotated int parameters.",
            )
        if self.flow.reachable:
            if type(statement) is Call and self.caller is not CALLER:
                statement = replace(statement, caller=self.caller)
            self.body.append(statement.at(self.span))
            if not statement.completes:
                self.flow.reachable = False
            elif type(statement) is Call:
                self.leave_with_fault(after=statement.function)

    @property
    def is_called_by_author(self) -> bool:
        """Whether the code being compiled is the author's, or is being compiled in place for theirs."""
        return any(not frame.scope.source.is_library for frame in self.frame.callers())

    def leave_with_fault(
        self, error: Error | None = None, *, after: Function | None = None, first: Expr | None = None
    ) -> None:
        if not self.flow.reachable:
            return
        if target := self.way_out:
            last = self._jumps[-1] if self._jumps else None
            if not (last and last[0] is target and last[1] == self.flow):
                self._jumps.append((target, self.flow.copy()))
        own = self.function.span  # Generated code around an author's function, such as an export's, counts as its.
        line = self.blame if self.is_called_by_author else own if own and not own.is_library else None
        self.emit(Raise(target.label if target else FUNCTION, error, line, after, first))

    def fail(self, error: type[Exception], message: str) -> None:
        """Stops as Python would, by raising that."""
        self.unit.prepare_for_faults()
        self.leave_with_fault(Error(error, message))

    def fail_if(self, condition: Expr, error: type[Exception], message: str) -> None:
        if not isinstance(condition, Const):
            self.branch(condition, partial(self.fail, error, message))
        elif condition.value:
            self.fail(error, message)

    @contextmanager
    def leading_to(self, way_out: JumpTarget | None) -> Iterator[None]:
        outer, self.way_out = self.way_out, way_out
        try:
            yield
        finally:
            self.way_out = outer

    def _emit_compound(self, statement: Statement, reachable: bool) -> None:
        if reachable:
            self.body.append(statement.at(self.span))

    def capture(self, action: Action) -> Body:
        outer, span, self.body = self.body, self.span, []
        try:
            action()
            return tuple(self.body)
        finally:
            self.body, self.span = outer, span

    def call(self, function: Callable[..., object], *arguments: Value) -> Value:
        """Compiles a call to a build-time function, with pinned arguments."""
        return self.unit.hooks.apply(self, Static(function), list(arguments), {})

    def if_needed[T](self, work: Callable[[], T]) -> T:
        """Compiles work that is left out again, along with any fault in it, if nothing uses its result."""
        start = len(self.body)
        result = work()
        for statement in descend(tuple(self.body[start:])) if self.flow.reachable else ():
            self._optional_work.setdefault(statement, self.body[start])
            if type(statement) is Call:
                self.unit.defer(statement.function)
        return result

    def is_optional(self, statement: Statement) -> bool:
        return statement in self._optional_work

    def checkpoint(self) -> Action:
        """Returns a way to forget everything compiled from now on."""
        return partial(self._roll_back, self._mark())

    def _mark(self) -> _Mark:
        body = self.body
        lengths = len(body), len(self._jumps), len(self.unit.diagnostics), len(self.coroutines)
        return self.flow.copy(), body, lengths

    def _roll_back(self, mark: _Mark) -> None:
        flow, body, (emitted, jumps, reported, coroutines) = mark
        self.flow = flow.copy()
        del body[emitted:], self._jumps[jumps:], self.unit.diagnostics[reported:], self.coroutines[coroutines:]

    def pinned(self, expr: Expr) -> Expr:
        return expr if (type(expr) is Var and expr.fixed) or literal(expr) else self.copied(expr)

    def copied(self, expr: Expr) -> Var:
        temporary = Var(fixed=True, stored=True) if is_stored(expr) else Var(fixed=True, bounds=bounds(expr))
        self.emit(Assign(temporary, expr))
        return temporary

    def pin(self, value: Value) -> Value:
        """The same value, safe from whatever is assigned later."""
        if type(value) is Number:
            return Number(self.pinned(value.expr), value.kind)
        if type(value) is Float:
            pair, origin, choice = value.pair, value.origin, value.choice
            return Float(
                pair and (self.pinned(pair[0]), self.pinned(pair[1])),
                origin and Origin(tuple(map(self.pinned, origin.scores)), origin.scale),
                choice and Choice(self.pinned(choice.selector), choice.options),
            )
        if type(value) is PlayerRef and not value.var.fixed:
            return PlayerRef(self.copied(value.var), value.kind)
        if type(value) is Choice and not value.split:
            return Choice(self.pinned(value.selector), {key: self.pin(one) for key, one in value.options.items()})
        return value

    def zeroed(self) -> Var:
        """A score that is 0 whenever the function starts."""
        self._zeroed[var := Var()] = None
        return var

    def variable(self, name: str = "") -> Variable:
        return Variable(name, Var(name))

    def keep_in_box(self, variable: Variable, box: Reference) -> None:
        variable.box, self.flow.bindings[variable] = box, _IN_A_BOX

    def _put_in_box(self, variable: Variable, box: Reference, value: Value) -> None:
        try:
            self.call(boxes.fill, box, self.pin(value))
        except CompileError:
            raise CompileError(
                f"`{variable.name}` changes while an async handler uses it, and cannot be {describe(value)} here",
                "Give this value a name of its own. A shared local has one type, which a list has to be able to hold.",
            ) from None
        self.flow.bindings[variable] = _IN_A_BOX

    def assign(self, variable: Variable, value: Value, *, keep_constant: bool = False) -> None:
        if variable.box:
            self._put_in_box(variable, variable.box, value)
            return
        if self.visit:
            value = references.carried_out(self, value, variable.register)
        self._bind(variable, value, keep_constant=keep_constant)
        if (type(value) is not Choice or value.split) and self.flow.reachable:
            variable.assignments[self.body[-1]] = type(self.flow.bindings[variable]) is Scalar

    def _bind(self, variable: Variable, value: Value, *, keep_constant: bool) -> None:
        register = variable.register
        if variable.whole:
            variable.stores_records = variable.whole.stores_records
            variable.holds_floats |= variable.lineage in self.unit.floating
        if variable.origin:
            variable.holds_an_iterator = value in self.iterators
            if variable in self.flow.unset:
                self.flow.unset -= {variable}
            if variable.is_assigned:
                self.emit(Assign(variable.is_assigned, TRUE))
        if value is NONE:
            self.emit(Assign(register, FALSE))
            self.flow.bindings[variable] = ONLY_NONE
            return
        match value:
            case Number() if variable.holds_floats and value.kind in (int, bool):
                self._assign_float(variable, float_forms.as_float(value))
            case Float():
                self._assign_float(variable, value)
            case Number() if not references.is_reference(value):
                self.emit(Assign(register, value.expr))
                self.flow.bindings[variable] = Scalar(value.kind)
            case PlayerRef():
                self.emit(Assign(register, value.var))
                self.flow.bindings[variable] = Scalar(value.kind, value if value.var.is_bound else None)
            case Static(int() as whole) if variable.holds_floats:
                self.assign(variable, Static(float(whole)))
            case Static(float() as decimal) if float_forms.can_hold(decimal):
                self._assign_float(variable, value)
            case Static(int() | Enum() as constant):
                self.emit(Assign(register, Const(encode(constant))))
                self.flow.bindings[variable] = Scalar(type(constant), value if keep_constant else None)
            case Choice(split=None):
                options = value.options
                self.dispatch(value.selector, list(options), lambda key: self.assign(variable, options[key]))
            case _ if variable.stores_records and (items := carrying.parts_of(value)) is not None:
                for name, item in items.items():
                    self.assign(variable.part(kind_of(value), name), item)
                self.emit(Assign(register, Const(index := variable.spread(kind_of(value), tuple(items)))))
                self.flow.bindings[variable] = Options(frozenset({index}))
            case Static(str()) if variable.stores_records and kind_of(value) is str:
                self._assign_registers(variable, value, variable.index_of(value))
            case _ if is_formatted(value) and (variable.stores_records or variable.origin is variable):
                self._assign_registers(variable, value, variable.spread(str))
            case Reference(is_in_heap=True):
                self._assign_registers(variable, value, variable.spread(value.form))
            case _ if forms.needs_storage(value) or (variable.stores_records and records.has_strings(kind_of(value))):
                self._assign_registers(variable, value, variable.spread(kind_of(value)))
            case _:
                is_spread = self._assign_parts(variable, value) and isinstance(value, Instance)
                index = variable.spread(kind_of(value)) if is_spread else variable.index_of(value)
                self.emit(Assign(register, Const(index)))
                self.flow.bindings[variable] = Options(frozenset({index}))

    def _assign_registers(self, variable: Variable, value: Value, index: int) -> None:
        kind = value.form if type(value) is Reference else kind_of(value)
        held = variable.registers.setdefault(kind, forms.variables(kind, variable.name, fixed=False))
        for var, part in zip(held, forms.taken_apart(self, value, kind, "this"), strict=True):
            self.emit(Assign(var, part))
        self.emit(Assign(variable.register, Const(index)))
        self.flow.bindings[variable] = Options(frozenset({index}))

    def _assign_float(self, variable: Variable, value: Value) -> None:
        """Gives it every form of the float. Those that nothing reads are dropped later."""
        value = value if type(value) is Float and value.pair else float_forms.with_pair(self, value)
        origin = value.origin if type(value) is Float else None
        scores = (*float_forms.pair(self, value), *(origin.scores if origin else ()))
        for role, score in zip(_FLOAT_SCORES, scores, strict=False):
            self.emit(Assign(variable.score(role), score))
        choice = value.choice if type(value) is Float else Choice(FALSE, {0: value})
        options = choice.options if choice else {}
        indices = {key: variable.index_of(option) for key, option in options.items()}
        if choice:
            self.dispatch(
                choice.selector, list(indices), lambda key: self.emit(Assign(variable.register, Const(indices[key])))
            )
        known, layout = value if type(value) is Static else None, origin.layout if origin else None
        self.flow.bindings[variable] = Scalar(float, known, frozenset(indices.values()), layout)

    def _read_float(self, variable: Variable, binding: Scalar) -> Float:
        count, scale = binding.origin or (0, 1)
        high, low, *steps = scores = [variable.score(role) for role in _FLOAT_SCORES[: 2 + count]]
        if variable.maybe_unset:
            self._zeroed |= dict.fromkeys(scores)
        options = {index: variable.alternatives[index] for index in sorted(binding.constants)}
        choice = Choice(variable.register, options) if options else None
        return Float((high, low), Origin(tuple(steps), scale) if steps else None, choice)

    def _assign_parts(self, variable: Variable, record: Value) -> bool:
        """Gives each number in a record a register too, so that the record can change from one turn to the next."""
        kind = kind_of(record)
        if not (names := records.parts_of(kind)):
            return False
        if isinstance(record, Instance):
            parts = [record.attributes.get(name) for name in names]
        else:
            parts = [Static(getattr(record.value, name, None)) for name in names] if isinstance(record, Static) else []
        numbers = [part for part in parts if isinstance(part, (Number, Float)) or _fits_in_scores(part)]
        if len(numbers) < len(names):
            return False
        for name, part in zip(names, numbers, strict=True):
            assert isinstance(part, (Number, Float, Static))
            self.assign(variable.part(kind, name), part, keep_constant=True)
        return True

    def _alternatives(self, variable: Variable, indices: frozenset[int]) -> Value:
        options = {index: variable.alternatives[index] for index in sorted(indices)}
        if len(options) == 1 and not (variable.parts or variable.registers):
            return options.popitem()[1]
        if variable.stores_records:
            options |= growing_text.gathered(self, variable, options)
        elif growing_text.is_growing(variable, options):
            raise CompileAgain(variable, self.unit.carried_records)
        for marker in [o.value for o in options.values() if isinstance(o, Static) and isinstance(o.value, Spread)]:
            kind = marker.kind
            if marker.names is not None:
                items = {name: self.pin(self.read(variable.part(kind, name))) for name in marker.names}
                options[variable.spread(kind, marker.names)] = carrying.put_together(kind, items)
                continue
            if kind in variable.registers:
                options[variable.spread(kind)] = forms.put_together(kind, map(self.copied, variable.registers[kind]))
                continue
            parts = {name: self.pin(self.read(variable.part(kind, name))) for name in records.parts_of(kind)}
            record = Instance(kind, dict(parts), frozen=True)
            for index, option in options.items():
                if isinstance(option, Static) and (option.value is marker or type(option.value) is kind):
                    options[index] = record
        return options[min(options)] if len(set(options.values())) == 1 else Choice(variable.register, options)

    def read(self, variable: Variable) -> Value:
        binding = self.flow.bindings.get(variable)
        if variable.box and type(binding) is not Unusable:
            return self.call(boxes.content, variable.box, Static(_UNBOUND.format(variable.name)))
        if variable.maybe_unset:
            self._zeroed[variable.register] = None
            if variable in self.flow.unset and self.flow.reachable:
                self._require_assigned(variable)
        return self._read_as(variable, binding)

    def _read_as(self, variable: Variable, binding: Binding | None) -> Value:
        match binding:
            case Mixed(scalar, others):
                variable.maybe_unset = True  # Each path sets only some of its scores.
                self._selectors[tag := variable.tagged()], self._zeroed[tag] = variable, None
                self._zeroed[variable.register] = None
                return Choice(tag, {0: self._read_as(variable, others), 1: self._read_as(variable, scalar)})
            case Options() if variable in self._none_so_far and binding == ONLY_NONE:
                return Choice(variable.register, {0: NONE})
            case Options():
                if binding == ONLY_NONE:
                    self._read_as_none.add(variable)
                elif binding.indices > ONLY_NONE.indices:
                    self._selectors[variable.register] = variable
                return self._alternatives(variable, binding.indices)
            case Scalar() if binding.known is None and not issubclass(binding.kind, Actor):
                is_float = binding.kind is float
                return self._read_float(variable, binding) if is_float else Number(variable.register, binding.kind)
            case None:
                self._read_early.add(variable)
                raise CompileError(f"`{variable.name}` is read before it is assigned", "Give it a value further up.")
            case Unusable() if self.unit.heap.share(self, binding.carried):
                raise AlreadyReported
            case Unusable(is_a_record=True) if type(variable.origin) is tuple and not variable.stores_records:
                raise CompileAgain(variable, self.unit.carried_records)
            case Unusable(needs_floats=True) if variable.lineage and variable.lineage not in self.unit.floating:
                raise CompileAgain(variable, self.unit.floating)
            case Unusable():
                raise CompileError(binding.message, binding.hint) if binding.message else AlreadyReported()
            case Scalar(_, Static() as known):
                return known
            case Scalar(kind, PlayerRef(var)) if var in self.is_bound:
                return PlayerRef(var, kind)
            case Scalar(kind) if issubclass(kind, Actor):
                return PlayerRef(variable.register, kind)
            case Scalar(kind):
                return Number(variable.register, kind)

    def _require_assigned(self, variable: Variable) -> None:
        if variable.is_assigned is None:
            raise CompileAgain(variable, self.unit.unassigned)
        self.fail_if(within(variable.is_assigned, 0, 0), UnboundLocalError, _UNBOUND.format(variable.name))

    def only_value(self, variable: Variable) -> Value | None:
        """The function or other structure that a variable holds here on every path."""
        binding = self.flow.bindings.get(variable)
        return self.read(variable) if isinstance(binding, Options) and len(binding.indices) == 1 else None

    def assume(self, condition: Expr, *, holds: bool = True) -> None:
        """Takes in which locals are None, or are not, on a path where the condition holds or fails."""
        for selector, is_zero in (
            optionals.settled(condition if holds else negate(condition)) if self._selectors else ()
        ):
            if selector in self._selectors:
                self.flow.narrow(self._selectors[selector], selector, is_zero)

    def branch(self, condition: Expr, then: Action, otherwise: Action | None = None) -> None:
        before = self.flow
        self.flow = before.copy()
        self.assume(condition)
        first = self.capture(partial(self._as_far_as_reached, then))
        after_then, self.flow = self.flow, before.copy()
        self.assume(condition, holds=False)
        second = self.capture(partial(self._as_far_as_reached, otherwise)) if otherwise else ()
        self.flow = merge([after_then, self.flow])
        self._emit_compound(If(condition, first, second), before.reachable)

    def _as_far_as_reached(self, action: Action) -> None:
        """The rest of an expression, after a part that always faults, has no value to work on."""
        try:
            action()
        except CompileError as mistake:
            if self.flow.reachable or isinstance(mistake, EndlessExpansion):
                raise

    def dispatch(self, selector: Expr, keys: list[int], case: Callable[[int], object]) -> None:
        """A search tree over `keys`, one of which the selector holds."""
        if len(keys) == 1:
            case(keys[0])
            return
        keys = sorted(keys)
        low, high = keys[: len(keys) // 2], keys[len(keys) // 2 :]
        self.branch(
            within(selector, INT_MIN, low[-1]),
            lambda: self.dispatch(selector, low, case),
            lambda: self.dispatch(selector, high, case),
        )

    def merged(self, paths: Callable[[Callable[[Value], None]], object]) -> Value:
        """The value that one of several paths produces. `paths` is given the function that takes each."""
        return self.accumulated(lambda result: paths(lambda value: self.assign(result, value, keep_constant=True)))

    def accumulated(self, fill: Callable[[Variable], object]) -> Value:
        """What some code leaves in a variable of its own. Should that mix ints and floats, they all become floats."""
        roll_back, result = self.checkpoint(), Variable("", Var(), is_accumulator=True)
        try:
            fill(result)
        except TurnsFloat as turn:
            if turn.variable is not result:
                raise
            roll_back()
            fill(result := Variable("", Var(), holds_floats=True))
        if not self.flow.reachable:
            return NONE
        value = self.read(result)
        self.forget(result)
        return value

    def forget(self, variable: Variable) -> None:
        for local in (variable, *variable.parts.values()):
            self.flow.bindings.pop(local, None)

    def decide(self, value: Value) -> Value:
        """The option that a choice holds. Only an operation inside `for_each_option` may ask."""
        while type(value) is Choice:
            selector = value.selector
            key = selector.value if type(selector) is Const and not value.split else self._decided.get(selector)
            if key is None:
                raise Undecided(value)
            value = value.options[key]
        return value

    def for_each_option(self, operation: Callable[[], Value]) -> Value:
        """Compiles an operation once for each combination of the choices that it has to decide."""
        mark = self._mark()
        try:
            return operation()
        except Undecided as undecided:
            choice = undecided.choice
        self._roll_back(mark)
        return self._split(choice, operation)

    def _split(self, choice: Choice, operation: Callable[[], Value]) -> Value:
        faults: list[CompileError] = []

        def assuming(key: int) -> Value:
            self._decided[choice.selector] = key
            mark, emitted = self._mark(), self._emitted
            try:
                return self.for_each_option(operation)
            except EndlessExpansion:
                raise
            except CompileError as mistake:
                # Python raises only if this option comes up, which a test before it may well have ruled out.
                error = mistake.error if isinstance(mistake, WouldRaise) else None
                is_expected = self.catching or issubclass(kind_of(choice.options[key]), BaseException)
                is_guarded = error is not None and is_expected and emitted == self._emitted
                faults.append(mistake)
                if 1 < len(faults) == len(choice.options) or not (is_guarded or is_none(choice.options[key])):
                    raise
                self._roll_back(mark)
                self.fail(type(error) if error else TypeError, str(error or mistake.message))
                return NONE
            finally:
                del self._decided[choice.selector]

        if choice.split:
            return choice.split(self, choice, assuming)
        keys = list(choice.options)
        return self.merged(lambda take: self.dispatch(choice.selector, keys, lambda key: take(assuming(key))))

    def target(self) -> JumpTarget:
        return JumpTarget(Label(), len(self.open_blocks))

    def jump(self, target: JumpTarget) -> None:
        self.close_blocks(target.open_blocks)
        if self.flow.reachable:
            self._jumps.append((target, self.flow.copy()))
            self.emit(Exit(target.label))

    def close_blocks(self, keep: int) -> None:
        """Leaves the `with` blocks beyond the first `keep`, on this path only."""
        blocks = self.open_blocks
        try:
            for depth in reversed(range(keep, len(blocks))):
                self.open_blocks = blocks[:depth]
                blocks[depth]()
        finally:
            self.open_blocks = blocks

    def _arrivals(self, target: JumpTarget, since: int) -> list[Flow]:
        recent = self._jumps[since:]
        self._jumps[since:] = [jump for jump in recent if jump[0] is not target]
        return [flow for destination, flow in recent if destination is target]

    def block(self, contents: Callable[[JumpTarget], object]) -> None:
        target, since, reachable = self.target(), len(self._jumps), self.flow.reachable
        body = self.capture(lambda: contents(target))
        if arrivals := self._arrivals(target, since):
            self.flow = merge([self.flow, *arrivals])
            self._emit_compound(LabelledBlock(target.label, body), reachable)
        else:
            self.body += body

    def _turns(self, turn: Action) -> tuple[Body, Flow]:
        """Compiles a loop's body again until what it assumes at its top also holds after a turn."""
        head = self.flow.copy()
        roll_back = self.checkpoint()
        turns, reported = 0, len(self.unit.diagnostics)
        while True:
            turns += 1
            self.flow = head.copy()
            try:
                body = self.capture(turn)
            except CompileError as mistake:
                if isinstance(mistake, EndlessExpansion) or not (found := self._beyond_none(head, turn, roll_back)):
                    raise
                head = found
                continue
            wider = head.widened(self.flow, turns)
            if self._read_early:
                wider.adopt_new(self.flow, self._read_early)
            if wider.bindings != head.bindings:
                roll_back()
            elif len(self.unit.diagnostics) == reported or not self._still_none(head):
                return body, head
            elif found := self._beyond_none(head, turn, roll_back):
                wider = found
            else:
                self.flow = head.copy()
                return self.capture(turn), head
            head = wider

    def _still_none(self, head: Flow) -> set[Variable]:
        return {
            variable for variable in self._read_as_none - self._none_so_far if head.bindings.get(variable) == ONLY_NONE
        }

    def _beyond_none(self, head: Flow, turn: Action, roll_back: Action) -> Flow | None:
        """A turn may use a local that starts as None, if only later turns get there. This finds what it holds then."""
        outer, unset = self._none_so_far, self._still_none(head)
        roll_back()
        if not unset:
            return None
        self.flow, self._none_so_far = head.copy(), outer | unset
        try:
            self.capture(turn)
            wider = head.widened(self.flow, 1)
        except CompileError:
            wider = head
        finally:
            self._none_so_far = outer
            roll_back()
        return None if all(wider.bindings[variable] == ONLY_NONE for variable in unset) else wider

    def loop(self, turn: Callable[[JumpTarget], object]) -> None:
        done, since = self.target(), len(self._jumps)
        self.loops += 1
        try:
            body, head = self._turns(lambda: turn(done))
        finally:
            self.loops -= 1
        turn_end = self.flow
        self.flow = merge(self._arrivals(done, since) or [Flow(head.bindings, head.listeners, False, head.unset)])
        self.flow.adopt_new(turn_end)
        self._emit_compound(Loop(done.label, body), head.reachable)

    @contextmanager
    def holding(self, player: Var) -> Iterator[None]:
        self.is_bound.append(player)
        self.forks += 1
        try:
            yield
        finally:
            self.is_bound.pop()
            self.forks -= 1

    def fork(self, group: Matching, turn: Action, *, shuffled: bool = False, limit: int | None = None) -> None:
        with self.holding(group.player):
            body, head = self._turns(turn)
        head.adopt_new(self.flow)
        self.flow = head
        self._emit_compound(ForEach(group, body, shuffled, limit), head.reachable)
