"""Calls the functions that a game hands to mgc, such as `on_join` functions and those behind buttons."""

from collections.abc import Callable, Sequence
from functools import partial
from types import FunctionType, MethodType

from mgc.base.diagnostics import Span
from mgc.frontend.model import references
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import number, player, static
from mgc.frontend.model.layout import scalar_kind
from mgc.frontend.model.unit import Unit
from mgc.frontend.model.values import NONE, Closure, Coroutine, Number, PlayerRef, Static, Value, identity, kind_of
from mgc.frontend.python import calls, functions
from mgc.frontend.runtime import runs, tasks
from mgc.ir import algebra
from mgc.ir.expressions import Const, Var, bound_player
from mgc.ir.functions import Function
from mgc.ir.statements import Call
from mgc.lang.declarations import CompileError, current
from mgc.lang.instances import Instances
from mgc.lang.players import Player
from mgc.lang.primitives import ACTIONS_PER_INSTANCE
from mgc.lang.state import State
from mgc.lang.waiting import Handler


def collect(unit: Unit, span: Span | None, action: Callable[[], object]) -> None:
    try:
        action()
    except CompileError as mistake:
        unit.report(mistake, span)


def unbound(unit: Unit, target: object) -> tuple[Closure, list[str]]:
    """The function behind a target, and the parameters that a caller still has to give."""
    closure = unit.closure(target.__func__ if isinstance(target, MethodType) else target)
    if closure is None:
        raise CompileError(f"{target!r} is not a function of this game", "Wrap it in a `def` of your own.")
    return closure, list(closure.signature.parameters)[isinstance(target, MethodType) :]


def span_of(unit: Unit, target: object) -> Span | None:
    closure = unit.closure(getattr(target, "__func__", target))
    return closure.scope.source.span(closure.node) if closure else None


def invoke(b: Builder, target: object, arguments: list[Value], keywords: dict[str, Value]) -> Value:
    result = calls.apply(b, Static(target), arguments, keywords)
    if isinstance(result, Coroutine):
        tasks.start(b, result)
        return Static(None)
    if issubclass(kind_of(result), Handler):
        raise CompileError(
            "a handler runs only inside a `with` block", "Write `with …:` in an `async def`, and wait in it."
        )
    if kind_of(result) in (FunctionType, MethodType):
        raise CompileError("a handler names a function without calling it", "Drop the `lambda:`, or add `()`.")
    return result


def bound_of(annotation: object, target: object) -> object:
    """What a generic class's type parameter stands for in the object that a method is bound to."""
    owner = type(getattr(target, "__self__", None))
    for base in (base for kind in owner.__mro__ for base in vars(kind).get("__orig_bases__", ())):
        parameters = getattr(getattr(base, "__origin__", None), "__type_params__", ())
        if annotation in parameters and base.__args__[parameters.index(annotation)] is not annotation:
            return base.__args__[parameters.index(annotation)]
    return getattr(annotation, "__bound__", None)


def with_its_state(target: object) -> object:
    """A function that is named or decorated in the body of a state's class is a method of that state."""
    if not isinstance(target, FunctionType):
        return target
    owners = [state for state in current().states if any(target in vars(k).values() for k in type(state).__mro__)]
    if len(owners) > 1:
        name = type(owners[0]).__name__
        raise CompileError(
            f"`{target.__qualname__}` is a method, and the game cannot tell of which `{name}`",
            f"Move it to the arena or to module level, and find the `{name}` there, as from a field of the player.",
        )
    return getattr(owners[0], target.__name__, MethodType(target, owners[0])) if owners else target


def instances_of(target: object) -> Instances | None:
    owner = getattr(target, "__self__", None)
    return owner._state_instances if isinstance(owner, State) else None


def in_their_arena(
    b: Builder,
    instances: Instances,
    who: Var,
    work: Callable[[], Value],
    *,
    is_asked: bool,
    otherwise: Callable[[], object] = lambda: None,
) -> None:
    assert instances.locate
    found = b.copied(number(b.call(instances.locate, PlayerRef(who, Player), Static(is_asked))))
    there = partial(references.visiting, b, b.unit.layout.instance_set(instances), found, work)
    b.branch(algebra.within(found, 1, instances.count), there, otherwise)


def reference_to(b: Builder, kind: Value, which: Value) -> Value:
    wanted = static(b, kind)
    assert isinstance(wanted, type)
    for state in references.targets(wanted).values():
        if state._state_instances:
            return references.in_instance(b, state, number(which))
    raise CompileError(f"`{wanted.__name__}` is not the game's arena", "Ask the class that has `@game.arena`.")


def wrapper(
    unit: Unit,
    path: str,
    handler: object,
    *,
    for_player: bool,
    with_number: bool = False,
    is_asked: bool = True,
    knows_its_arena: bool = False,
) -> Function:
    """A function that calls a handler, with as much of the player and the number as the handler takes.

    An arena's method runs in the player's arena, unless the caller `knows_its_arena`.
    """
    parameters = (bound_player("player"),) * for_player + (Var("number", fixed=True),) * with_number
    title = getattr(handler, "__qualname__", path)
    function = Function(path, title, span_of(unit, handler), parameters, answers_executor=for_player)
    unit.boundaries.append(function)

    def build(b: Builder) -> None:
        target = with_its_state(handler)
        if not for_player and target is not handler and (instances := instances_of(target)):
            raise CompileError(
                f"`{title}` is a method of each {instances.name}, and the game cannot tell of which",
                "Call it from `play` or `while_waiting`, or make it a function at module level.",
            )
        arguments = _arguments(unit, target, parameters) if for_player else []

        def run_for_a_member() -> Value:
            if isinstance(result := calls.apply(b, Static(target), arguments, {}), Coroutine):
                tasks.start(b, result)
                if (task := tasks.task_of(b, result)).per_player:
                    runs.end_with_membership(task)
            return NONE

        if for_player and (instances := instances_of(target)) and not (knows_its_arena and target is handler):
            in_their_arena(b, instances, parameters[0], run_for_a_member, is_asked=is_asked)
        else:
            invoke(b, target, arguments, {})

    unit.schedule(function, function.span, build)
    return function


def _arguments(unit: Unit, handler: object, parameters: tuple[Var, ...]) -> list[Value]:
    closure, names = unbound(unit, handler)
    annotation = functions.declared_kinds(closure).get(names[0]) if names else None
    if names[:1] == ["self"]:
        annotation = closure.scope.globals.get(closure.name.partition(".")[0])
    kind = scalar_kind(annotation) or scalar_kind(bound_of(annotation, handler)) or Player
    numbers: list[Value] = list(map(Number, parameters[1:]))
    offered = [PlayerRef(parameters[0], kind), *numbers] if issubclass(kind, Player) else numbers
    return offered[: len(names)]


def _registered(b: Builder, handler: Value) -> object:
    target, actions = static(b, handler, "a button's action"), b.unit.actions
    if identity(target) not in actions:
        if len(actions) + 1 == ACTIONS_PER_INSTANCE:
            raise CompileError("the game's buttons lead to too many functions", "Let some share one, with a number.")
        path = f"mgc/action/{unbound(b.unit, target)[0].name.rpartition('.')[2]}"
        actions[identity(target)] = (
            wrapper(b.unit, path, target, for_player=True, with_number=True, knows_its_arena=True),
            target,
        )
    return target


def call_action(b: Builder, handler: Value, who: Value, argument: Value | None = None) -> None:
    target, passed = _registered(b, handler), (player(b, who), number(argument) if argument else Const(0))

    def call() -> Value:
        b.emit(Call(b.unit.actions[identity(target)][0], passed))
        return NONE

    if (instances := instances_of(target)) and not references.is_inside(b, b.unit.layout.instance_set(instances)):
        in_their_arena(b, instances, passed[0], call, is_asked=True)
    else:
        call()


def action_code(b: Builder, handler: Value) -> Value:
    target = _registered(b, handler)
    code = Const(list(b.unit.actions).index(identity(target)) + 1)
    instance_set = b.unit.layout.instance_set_of(getattr(target, "__self__", None))
    if instance_set is None:
        return Static(code.value)
    return Number(algebra.binary("+", algebra.binary("*", instance_set.number, Const(ACTIONS_PER_INSTANCE)), code))


def perform(b: Builder, code: Value, who: Value, argument: Value) -> None:
    b.emit(Call(b.unit.performer, (number(code), player(b, who), number(argument))))


def compile_performer(b: Builder) -> None:
    code, who, argument = b.function.parameters
    actions = dict(enumerate(b.unit.actions.values(), 1))

    def call(position: int) -> None:
        function, handler = actions[position]
        has_instances = b.unit.layout.instance_set_of(getattr(handler, "__self__", None))
        instance = algebra.binary("//", code, Const(ACTIONS_PER_INSTANCE)) if has_instances else None
        b.emit(Call(function, (who, argument), instance=instance))

    if actions:
        b.dispatch(b.pinned(algebra.binary("%", code, Const(ACTIONS_PER_INSTANCE))), list(actions), call)


def call_all(b: Builder, functions: Sequence[Function], *arguments: Var) -> None:
    for function in functions:
        b.span = function.span
        b.emit(Call(function, arguments))
