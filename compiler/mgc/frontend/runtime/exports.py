"""Builds the functions that an op can call: the game's own, and those that its settings bring."""

from collections import Counter
from dataclasses import replace
from enum import Enum
from functools import partial
from typing import get_args

from mgc.base.diagnostics import Span
from mgc.frontend.floats import floats
from mgc.frontend.intrinsics import commands, resets
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import as_kind, deciding, is_float, of_kind, require_number, score
from mgc.frontend.model.layout import FieldSlot, scalar_kind
from mgc.frontend.model.unit import Unit
from mgc.frontend.model.values import Coroutine, InStorage, Number, PlayerRef, Static, Value, is_none
from mgc.frontend.python import calls, classes, functions
from mgc.frontend.runtime import tasks
from mgc.frontend.runtime.handlers import bound_of, in_their_arena, instances_of, unbound, with_its_state
from mgc.frontend.saved_data.absent_players import STRANGER
from mgc.ir import algebra
from mgc.ir.expressions import INT_MAX, INT_MIN, TRUE, Cell, Const, Expr, Var, bound_player
from mgc.ir.functions import Function
from mgc.ir.program import Export
from mgc.ir.statements import Assign, Call, Return, Run
from mgc.lang.declarations import CompileError
from mgc.lang.entities import Entity
from mgc.lang.players import Player
from mgc.lang.state import State
from mgc.lang.storage import Stored

type Setting = tuple[State, str, FieldSlot[Cell]]


def exported(unit: Unit, name: str, target: object) -> list[Export]:
    closure, names = unbound(unit, target := with_its_state(target))
    if closure.original and hasattr(closure.original, "__wrapped__") and closure.node.args.vararg:
        closure, names = unbound(unit, closure.original.__wrapped__)
    declared = functions.declared_kinds(closure)
    kinds: dict[str, type] = {}
    if names[:1] == ["self"]:
        raise CompileError(
            f"`{name}` is a method, and the game cannot tell whose",
            f"Export it from an object, as in `game.function(state.{name})`, or call it from a plain function.",
        )
    for parameter in names:
        annotation = declared.get(parameter, int)
        kind = str if annotation is str else scalar_kind(annotation) or scalar_kind(bound_of(annotation, target))
        starred = closure.signature.parameters[parameter].kind.name.startswith("VAR_")
        if kind is None or kind is float or issubclass(kind, Entity) or starred or not parameter.isascii():
            raise CompileError(
                f"the game cannot pass `{parameter}` to `{name}`",
                "An exported function takes ints, bools, enums, players and strings, named with a-z, 0-9 and `_`.",
            )
        kinds[parameter] = kind
    strings = {n: Stored(f"scratch.given.{n}") for n in names if kinds[n] is str}
    scores = [n for n in names if n not in strings]
    first = closure.signature.parameters[names[0]] if names else None
    has_executor = first is not None and first.kind is not first.KEYWORD_ONLY and issubclass(kinds[first.name], Player)
    if (instances := instances_of(target)) and not has_executor:
        raise CompileError(
            f"`{name}` is a method of each {instances.name}, and the game cannot tell of which",
            f"Give it a player as its first parameter after `self`. It then runs in that player's {instances.name}.",
        )

    def declare(path: str) -> Export:
        variables = {n: bound_player(n) if has_executor and n == names[0] else Var(n, fixed=True) for n in scores}
        function = Function(path, closure.name, closure.scope.source.span(closure.node), tuple(variables.values()))

        def build(b: Builder) -> None:
            if instances and function.executor:
                refuse = partial(b.emit, Return(failed=True))
                in_their_arena(b, instances, function.executor, partial(run, b), is_asked=True, otherwise=refuse)
            else:
                run(b)

        def run(b: Builder) -> Value:
            values: dict[str, Value] = {}
            for n in names:
                if n in strings:
                    values[n] = InStorage(b.copied(unit.stored_cell(strings[n])), str)
                else:
                    values[n] = _received(
                        b, variables[n], kinds[n], is_optional=type(None) in get_args(declared.get(n))
                    )
            parameters = closure.signature.parameters
            named = {n: values.pop(n) for n in names if parameters[n].kind is parameters[n].KEYWORD_ONLY}
            result = calls.apply(b, Static(target), list(values.values()), named)
            return deciding(b, partial(finish, b), result)

        def finish(b: Builder, result: Value) -> None:
            if isinstance(result, Coroutine):
                tasks.start_or_fail(b, result)
            elif not is_none(result):
                function.returns_value = True
                promised = scalar_kind(declared.get("return"))
                if promised is float or (promised is not int and is_float(result)):
                    value = floats.thousandths(b, require_number(result, "the result"))
                else:
                    value = as_kind(result, int, "the result") if promised is int else score(result)
                value = algebra.binary("max", value, Const(0)) if isinstance(result, PlayerRef) else value
                b.emit(Return(value))

        unit.schedule(function, function.span, build)
        players = frozenset(variables[n] for n in scores if issubclass(kinds[n], Player))
        places = tuple((n, f"storage {unit.game.namespace}:mgc {place.path}") for n, place in strings.items())
        return Export(function, players, places)

    return [declare(name), *([replace(declare(f"mgc/typed/{name}"), boxed=True)] if strings else [])]


def _received(b: Builder, variable: Var, kind: type, *, is_optional: bool = False) -> Value:
    """An op can type any number, so a bool is made 0 or 1 and an unknown enum value fails the call."""
    if issubclass(kind, Player) and not (variable.is_bound or is_optional):
        # A name that nobody has stands for someone absent, on whom acting does nothing. None would be a fault.
        b.emit(Assign(held := Var(), variable))
        b.branch(algebra.within(held, 0, 0), partial(b.emit, Assign(held, STRANGER)))
        return b.pin(PlayerRef(held, kind))
    if issubclass(kind, Player) and not variable.is_bound:
        return PlayerRef(b.copied(algebra.binary("max", variable, Const(0))), kind)
    if kind is bool:
        return b.pin(Number(algebra.nonzero(variable), bool))
    if issubclass(kind, Enum):
        b.branch(algebra.negate(classes.is_member(variable, kind)), lambda: b.emit(Return(failed=True)))
    return of_kind(variable, kind)


def for_settings(unit: Unit, settings: list[Setting]) -> list[Export]:
    uses = Counter((state._state_key, name.lower()) for state, name, _ in settings)
    exports = []
    for state, name, slot in settings:
        owner = [type(state).__name__] if uses[state._state_key, name.lower()] > 1 else []
        path = "/".join(part for part in (*owner, state._state_key, name) if part)
        span = next(filter(None, (unit.sources.declaration(k, name) for k in type(state).__mro__ if name in vars(k))))
        for taken in filter(unit.contents.exports.__contains__, (f"set/{path}".lower(), f"reset/{path}".lower())):
            unit.report(
                CompileError(f"this setting needs the function `{taken}`, which the game has", "Rename one."), span
            )
        setter = Function(f"set/{path}", f"set {name}", span, (Var("value", fixed=True),), returns_value=True)
        resetter = Function(f"reset/{path}", f"reset {name}", span)
        unit.schedule(setter, span, partial(_compile_setter, name, slot))
        unit.schedule(resetter, span, partial(resets.restore_default, slot))
        exports += [Export(_for_a_chosen_copy(unit, function, slot, span)) for function in (setter, resetter)]
    return exports


def _for_a_chosen_copy(unit: Unit, inner: Function, slot: FieldSlot[Cell], span: Span) -> Function:
    instance_set = slot.storage.instance_set
    if instance_set is None:
        return inner
    instance, *passed = parameters = (
        Var(instance_set.name, fixed=True),
        *(Var(p.name, fixed=True) for p in inner.parameters),
    )
    outer = Function(inner.path, inner.title, span, parameters, returns_value=inner.returns_value)

    def build(b: Builder) -> None:
        _refuse_outside(b, instance_set.name, instance, 1, instance_set.count)
        if passed and slot.setting:
            value = score(_received(b, passed[0], slot.kind))
            _refuse_outside(b, inner.title.removeprefix("set "), value, slot.setting.low, slot.setting.high)
        result = Var(fixed=True) if inner.returns_value else None
        b.emit(Call(inner, tuple(passed), result, instance=instance))
        b.emit(Return(result))

    unit.schedule(outer, span, build)
    return outer


def _refuse_outside(b: Builder, name: str, value: Expr, low: int | None, high: int | None) -> None:
    def refuse() -> None:
        if low is None or high is None:
            text = t"{name} must be at most {high}." if low is None else t"{name} must be at least {low}."
        else:
            text = t"{name} must be from {low} to {high}."
        b.emit(Run.of(("tellraw @s ", *commands.text_parts(b, Static(t"{text:red}")))))
        b.emit(Run.of(("execute unless entity @a run say ", *commands.plain_parts(b, Static(text)))))
        b.emit(Return(failed=True))

    allowed = algebra.within(value, INT_MIN if low is None else low, INT_MAX if high is None else high)
    if allowed != TRUE:
        b.branch(algebra.negate(allowed), refuse)


def _compile_setter(name: str, slot: FieldSlot[Cell], b: Builder) -> None:
    assert slot.setting and slot.changed
    value = score(_received(b, b.function.parameters[0], slot.kind))
    if not slot.storage.instance_set:
        _refuse_outside(b, name, value, slot.setting.low, slot.setting.high)
    b.emit(Assign(slot.storage, value))
    b.emit(Assign(slot.changed, TRUE))
    b.emit(Return(slot.storage))
