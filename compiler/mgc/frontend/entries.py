"""The ways into a game: its exported functions, its settings, loading and the tick."""

from collections import Counter
from collections.abc import Callable
from enum import Enum
from functools import partial
from types import MethodType

from mgc.diagnostics import Span
from mgc.frontend import calls, functions, tasks
from mgc.frontend.builder import Builder
from mgc.frontend.conversions import of_kind, score
from mgc.frontend.layout import Slot, scalar_kind
from mgc.frontend.unit import Event, Unit
from mgc.frontend.values import Closure, Coroutine, Number, PlayerRef, Static, Value, encode, is_none, members
from mgc.ir import algebra
from mgc.ir.expressions import (
    FALSE,
    INT_MAX,
    INT_MIN,
    TRUE,
    Binary,
    Cell,
    Column,
    Const,
    Expr,
    Field,
    Matching,
    Var,
    player_in_hand,
)
from mgc.ir.program import Export, Program
from mgc.ir.statements import Assign, Call, Function, Return, Run
from mgc.lang.declarations import Mistake
from mgc.lang.players import Player
from mgc.lang.state import State
from mgc.minecraft import snbt_writer


def assemble(unit: Unit, states: list[State]) -> Program:
    game = unit.game
    program = Program(
        game.namespace, game.title, Function("mgc/load", "load", None), Function("mgc/tick", "tick", None)
    )
    started, joined = Function("mgc/on_load", "on_load", None), _join_function(unit)
    unit.schedule(started, None, _run_load_handlers)
    for name, target in game.exports.items():
        _collect(unit, _span(unit, target), partial(_add_export, unit, program, name, target))
    settings: list[tuple[State, str, Slot[Cell]]] = []
    for state in states:
        _collect(unit, unit.sources.declaration(type(state)), partial(_note_settings, unit, state, settings))
    program.exports += _setting_exports(unit, settings)
    unit.compile_pending()

    # Only now are all the tasks and events known.
    program.joins = Column("mgc.joined") if game.join_handlers else None
    program.hits = unit.events["hit"].pending if "hit" in unit.events else None
    unit.schedule(program.load, None, lambda b: _load(b, [slot for _, _, slot in settings], started))
    unit.schedule(program.tick, None, lambda b: _tick(b, program.joins, joined))
    unit.compile_pending()
    return program


def _run_load_handlers(b: Builder) -> None:
    for handler in b.unit.game.load_handlers:
        _handle(b, handler, [])


def _collect(unit: Unit, span: Span | None, action: Callable[[], object]) -> None:
    try:
        action()
    except Mistake as mistake:
        unit.report(mistake, span)


def _unbound(unit: Unit, target: object) -> tuple[Closure, list[str]]:
    """The function behind a target, and the parameters that a caller still has to give."""
    closure = unit.closure(target.__func__ if isinstance(target, MethodType) else target)
    if closure is None:
        raise Mistake(f"{target!r} is not a function of this game", "Wrap it in a `def` of your own.")
    return closure, list(closure.signature.parameters)[isinstance(target, MethodType) :]


def _span(unit: Unit, target: object) -> Span | None:
    closure = unit.closure(getattr(target, "__func__", target))
    return closure.scope.source.span(closure.node) if closure else None


def _invoke(b: Builder, target: object, arguments: list[Value], keywords: dict[str, Value]) -> Value:
    result = calls.apply(b, Static(target), arguments, keywords)
    if isinstance(result, Coroutine):
        tasks.start(b, result)
        return Static(None)
    return result


def _handle(b: Builder, handler: object, arguments: list[Value]) -> None:
    b.span = b.blame = _span(b.unit, handler)
    _collect(b.unit, b.span, lambda: _invoke(b, handler, arguments, {}))


def _add_export(unit: Unit, program: Program, name: str, target: object) -> None:
    closure, names = _unbound(unit, target)
    if closure.original and hasattr(closure.original, "__wrapped__") and closure.node.args.vararg:
        closure, names = _unbound(unit, closure.original.__wrapped__)
    declared = functions.declared_kinds(closure)
    kinds: dict[str, type] = {}
    if names[:1] == ["self"]:
        raise Mistake(
            f"`{name}` is a method, and the game cannot tell whose",
            f"Export it from an object, as in `game.function(state.{name})`, or call it from a plain function.",
        )
    for parameter in names:
        annotation = declared.get(parameter, int)
        kind = scalar_kind(annotation) or scalar_kind(_bound_of(annotation, target))
        starred = closure.signature.parameters[parameter].kind.name.startswith("VAR_")
        if kind is None or starred or not parameter.isascii():
            raise Mistake(
                f"the game cannot pass `{parameter}` to `{name}`",
                "An exported function takes ints, bools, enums and players, under names made of a-z, 0-9 and `_`.",
            )
        kinds[parameter] = kind
    has_executor = bool(names) and issubclass(kinds[names[0]], Player)
    variables = {n: player_in_hand(n) if has_executor and n == names[0] else Var(n, fixed=True) for n in names}
    function = Function(name, closure.name, closure.scope.source.span(closure.node), tuple(variables.values()))

    def build(b: Builder) -> None:
        values = {n: _received(b, variables[n], kinds[n]) for n in names}
        parameters = closure.signature.parameters
        named = {n: values.pop(n) for n in names if parameters[n].kind is parameters[n].KEYWORD_ONLY}
        result = _invoke(b, target, list(values.values()), named)
        if not is_none(result):
            function.returns_value = True
            b.emit(Return(score(result)))

    unit.schedule(function, function.span, build)
    program.exports.append(Export(function, frozenset(variables[n] for n in names if issubclass(kinds[n], Player))))


def _bound_of(annotation: object, target: object) -> object:
    """What a generic class's type parameter stands for in the object that a method is bound to."""
    owner = type(getattr(target, "__self__", None))
    for base in (base for kind in owner.__mro__ for base in vars(kind).get("__orig_bases__", ())):
        parameters = getattr(getattr(base, "__origin__", None), "__type_params__", ())
        if annotation in parameters and base.__args__[parameters.index(annotation)] is not annotation:
            return base.__args__[parameters.index(annotation)]
    return getattr(annotation, "__bound__", None)


def _received(b: Builder, variable: Var, kind: type) -> Value:
    """An op can type any number, so a bool is made 0 or 1 and an unknown enum value fails the call."""
    if kind is bool:
        return b.pin(Number(algebra.nonzero(variable), bool))
    if issubclass(kind, Enum):
        b.branch(algebra.negate(_is_member(variable, kind)), lambda: b.emit(Return(failed=True)))
    return of_kind(variable, kind)


def _is_member(value: Expr, kind: type[Enum]) -> Expr:
    return algebra.either(algebra.within(value, code, code) for code in sorted(map(encode, members(kind))))


def _note_settings(unit: Unit, state: State, settings: list[tuple[State, str, Slot[Cell]]]) -> None:
    settings += [(state, name, slot) for name, slot in unit.layout.cells(state).items() if slot.setting]


def _setting_exports(unit: Unit, settings: list[tuple[State, str, Slot[Cell]]]) -> list[Export]:
    uses = Counter((state.state_key, name.lower()) for state, name, _ in settings)
    exports = []
    for state, name, slot in settings:
        owner = [type(state).__name__] if uses[state.state_key, name.lower()] > 1 else []
        path = "/".join(part for part in (*owner, state.state_key, name) if part)
        span = next(filter(None, (unit.sources.declaration(k, name) for k in type(state).__mro__ if name in vars(k))))
        for taken in filter(unit.game.exports.__contains__, (f"set/{path}".lower(), f"reset/{path}".lower())):
            unit.report(Mistake(f"this setting needs the function `{taken}`, which the game has", "Rename one."), span)
        setter = Function(f"set/{path}", f"set {name}", span, (Var("value", fixed=True),), returns_value=True)
        resetter = Function(f"reset/{path}", f"reset {name}", span)
        unit.schedule(setter, span, partial(_compile_setter, slot))
        unit.schedule(resetter, span, partial(_restore_default, slot))
        exports += [Export(setter), Export(resetter)]
    return exports


def _compile_setter(slot: Slot[Cell], b: Builder) -> None:
    assert slot.setting and slot.changed
    value = score(_received(b, b.function.parameters[0], slot.kind))
    low, high = slot.setting.low, slot.setting.high
    allowed = algebra.within(value, INT_MIN if low is None else low, INT_MAX if high is None else high)

    def refuse() -> None:
        limits = [f"at {word} {limit}" for word, limit in (("least", low), ("most", high)) if limit is not None]
        text = f"{b.function.title.removeprefix('set ')} must be {' and '.join(limits)}."
        b.emit(Run((f"tellraw @s {snbt_writer.write({'text': text, 'color': 'red'})}",)))
        b.emit(Return(failed=True))

    b.branch(algebra.negate(allowed), refuse)
    b.emit(Assign(slot.storage, value))
    b.emit(Assign(slot.changed, TRUE))
    b.emit(Return(slot.storage))


def _restore_default(slot: Slot[Cell], b: Builder) -> None:
    assert slot.changed
    b.emit(Assign(slot.storage, Const(slot.storage.default)))
    b.emit(Assign(slot.changed, FALSE))


def _load(b: Builder, settings: list[Slot[Cell]], started: Function) -> None:
    for slot in settings:
        assert slot.changed
        b.branch(algebra.within(slot.changed, 0, 0), partial(b.emit, Assign(slot.storage, Const(slot.storage.default))))
    if not all(task.per_player for task in b.unit.tasks.values()):
        tasks.rewind_clock(b)
    b.emit(Call(started))


def _join_function(unit: Unit) -> Function:
    newcomer = player_in_hand("player")
    function = Function("mgc/on_join", "on_join", None, (newcomer,))

    def greet(b: Builder, handler: object) -> None:
        closure, names = _unbound(unit, handler)
        annotation = functions.declared_kinds(closure).get(names[0]) if names else None
        kind = scalar_kind(annotation) or scalar_kind(_bound_of(annotation, handler)) or Player
        _handle(b, handler, [PlayerRef(newcomer, kind)])

    def build(b: Builder) -> None:
        for handler in unit.game.join_handlers:
            _collect(unit, _span(unit, handler), partial(greet, b, handler))

    unit.schedule(function, None, build)
    return function


def _tick(b: Builder, joins: Column | None, joined: Function) -> None:
    unit = b.unit
    if not all(task.per_player for task in unit.tasks.values()):
        b.emit(Assign(unit.clock, Binary("+", unit.clock, TRUE)))
    for task in unit.tasks.values():
        tasks.count_down(b, task)
    for event in unit.events.values():
        _take_in(b, event)
    if joins:
        _consume(b, joins, lambda newcomer: b.emit(Call(joined, (newcomer,))))
    for task in unit.tasks.values():
        b.span = task.function.span
        tasks.resume_if_due(b, task)


def _take_in(b: Builder, event: Event) -> None:
    _consume(b, event.current, lambda _: None)
    _consume(b, event.pending, lambda who: b.emit(Assign(Field(who, event.current), Field(who, event.pending))))


def _consume(b: Builder, column: Column, action: Callable[[Var], object]) -> None:
    """Runs an action for each player with an entry in the column, and clears it."""
    who = player_in_hand("player")

    def turn() -> None:
        action(who)
        b.emit(Assign(Field(who, column), FALSE))

    b.fork(Matching(who, algebra.within(Field(who, column), 1, INT_MAX)), turn)
