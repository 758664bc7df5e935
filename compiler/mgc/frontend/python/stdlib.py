"""Compiles calls to Python's built-in functions and standard library, as far as they work in the game."""

import ast
import copy
import dataclasses
import inspect
import math
import random
import typing
from collections.abc import Callable, Mapping
from enum import Enum
from functools import partial, reduce, wraps
from types import BuiltinMethodType

from mgc.frontend.advice import outside
from mgc.frontend.floats import floats, maths
from mgc.frontend.model import float_forms, item_types
from mgc.frontend.model.builder import Builder, EndlessExpansion, JumpTarget
from mgc.frontend.model.conversions import (
    at_build_time,
    deciding,
    elements,
    enumerated,
    is_float,
    is_group,
    is_int,
    number,
    packed,
    static,
)
from mgc.frontend.model.flow import Variable
from mgc.frontend.model.values import (
    NONE,
    Choice,
    Float,
    Instance,
    Items,
    Number,
    PlayerRef,
    Range,
    Static,
    Stream,
    Value,
    describe,
    is_none,
    is_run_time_string,
    kind_of,
)
from mgc.frontend.python import (
    attributes,
    calls,
    classes,
    containers,
    displays,
    expressions,
    iterables,
    iteration,
    operators,
    protocols,
    strings,
    subscripts,
)
from mgc.ir import algebra
from mgc.ir.expressions import FALSE, TRUE, Binary, Const, Expr, Operator
from mgc.lang import arithmetic
from mgc.lang.declarations import CompileError

type Handler = Callable[..., Value | None]

_PURE = (str, repr, format, chr, ord, hex, bin, hasattr, issubclass, callable)
_IN_SCORES = (Number, Float, PlayerRef)
_REDUCERS = (sum, min, max, len, any, all)
_COLLECTIONS = (list, tuple, set, dict)
_IMMUTABLE = (str, bytes, int, float, tuple, range, frozenset)
_READERS = (
    *("get", "keys", "values", "items", "index", "count", "copy"),
    *("union", "intersection", "difference", "symmetric_difference", "issubset", "issuperset", "isdisjoint"),
)
_MAKERS = frozenset(map(id, (list, set, dict, sorted, random.choices, copy.copy)))


def find(target: object) -> Handler | None:
    if type(target) is BuiltinMethodType and target.__name__ == "get" and isinstance(target.__self__, dict):
        return partial(_get, target.__self__)
    if type(target) is BuiltinMethodType and target.__name__ in _READERS and type(target.__self__) in _COLLECTIONS:
        return partial(_read, target)
    if type(target) is BuiltinMethodType and target == dict.fromkeys:
        return displays.from_keys
    return strings.find(target, usual := _HANDLERS.get(id(target))) or usual


def makes_a_collection(function: Value) -> bool:
    """Whether a list, dict or set that a call to it gives is a new one."""
    if type(function) is Choice:
        return all(type(option) is Static and makes_a_collection(option) for option in function.options.values())
    target = function.value if type(function) is Static else None
    return id(target) in _MAKERS or (type(target) is BuiltinMethodType and _is_a_method(target))


def _is_a_method(target: BuiltinMethodType) -> bool:
    return target.__name__ != "get" and not inspect.ismodule(target.__self__)


def _read(method: BuiltinMethodType, b: Builder, *arguments: Value) -> Value:
    """A method of a constant, which only the game can work out for run-time arguments."""
    if all(type(enumerated(argument)) in (Static, Choice) for argument in arguments):
        return calls.call_at_build_time(b, method, list(arguments), {})
    return attributes.call_method(b, containers.readable(b, Static(method.__self__)), method.__name__, *arguments)


def is_pure(target: object) -> bool:
    if isinstance(target, BuiltinMethodType):
        owner = target.__self__
        if isinstance(owner, (list, dict, set)):
            return target.__name__ in _READERS
        if owner is math or isinstance(owner, _IMMUTABLE):
            return True
    return any(target is function for function in _PURE)


def require_pure(target: object) -> None:
    if is_pure(target):
        return
    raise not_available(target)


def not_available(target: object) -> CompileError:
    name = getattr(target, "__name__", type(target).__name__)
    return CompileError(f"`{name}` cannot run in the game", outside.hint(target))


def over_comprehension(b: Builder, target: object, call: ast.Call) -> Value | None:
    """`sum([… for …])` and the like use each item as it comes, so a list of unknown length is never made."""
    match call:
        case ast.Call(_, [ast.ListComp() as node], []) if any(target is reducer for reducer in _REDUCERS):
            roll_back = b.checkpoint()
        case _:
            return None
    try:
        return calls.apply(b, Static(target), [packed(iteration.unrolled(b, expressions.generator(b, node)), list)], {})
    except iteration.UnknownLength:
        roll_back()
    items = expressions.generator(b, node)
    if target is len or target is any or target is all:

        def counts(item: Value) -> Value:
            holds = TRUE if target is len else operators.truth(b, item)
            return operators.as_bool(algebra.negate(holds) if target is all else holds)

        # Unlike a generator, a list is worked out to its end.
        count = _sum(b, Stream(lambda visit, _: iteration.each(b, items, lambda item: visit(counts(item)))))
        return (
            count if target is len else operators.compare(b, ast.Gt() if target is any else ast.Eq(), count, Static(0))
        )
    return calls.apply(b, Static(target), [items], {})


def _replace(b: Builder, record: Value, /, **changes: Value) -> Value:
    if not dataclasses.is_dataclass(kind := kind_of(record := b.decide(record))):
        raise CompileError("`replace` takes an instance of a dataclass")
    kept = (field.name for field in dataclasses.fields(kind) if field.init and field.name not in changes)
    return calls.apply(b, Static(kind), [], {name: b.pin(attributes.get(b, record, name)) for name in kept} | changes)


def _copy(b: Builder, x: Value, /) -> Value:
    """As in Python, no `__init__` or `__post_init__` runs."""
    kind = kind_of(x := containers.named(b, b.decide(x)))
    if b.unit.can_compile(getattr(kind, "__copy__", None)):
        return attributes.call_method(b, x, "__copy__")
    if type(x) is Items:
        return Items(x.items, kind)
    if kind in containers.KINDS:
        return attributes.call_method(b, x, "copy")
    if type(x) is Instance and not x.frozen:
        names = list(x.attributes)
    elif item_types.is_mutable_record(kind):
        names = list(
            vars(x.value) if type(x) is Static and hasattr(x.value, "__dict__") else item_types.fields_of(kind)
        )
    elif is_none(x) or issubclass(kind, (*_IMMUTABLE, Enum)) or item_types.is_record(kind):
        return x
    else:
        raise CompileError(f"{describe(x)} cannot be copied", "Copy the values that you need from it.")
    made = Instance(kind, {}, frozen=False)
    for name in names:
        attributes.put(b, made, name, b.pin(attributes.get(b, x, name)))
    return made


def _constants(b: Builder, *values: Value) -> list[object] | None:
    decided = [b.decide(value) for value in values]
    constants = [value.value for value in decided if isinstance(value, Static) and not is_group(value)]
    return constants if len(constants) == len(values) else None


def _on_numbers(python: Callable[..., object], compiled: Handler) -> Handler:
    """Leaves build-time arguments, floats included, to Python."""

    def handle(b: Builder, *arguments: Value) -> Value | None:
        constants = _constants(b, *arguments)
        if constants is None:
            try:
                inspect.signature(compiled).bind(b, *arguments)
            except TypeError as error:
                raise CompileError(f"`{python.__name__}`: {error}") from None
            return compiled(b, *arguments)
        return at_build_time(python, *constants)

    return handle


def _extreme(
    operator: Operator, b: Builder, *arguments: Value, key: Value = NONE, default: Value | None = None
) -> Value:
    """Scores are enough for numbers and players. Any other items or keys go through storage."""
    roll_back = b.checkpoint()
    try:
        return _extreme_in_scores(operator, b, arguments, key, default)
    except EndlessExpansion:
        raise
    except CompileError:
        if not arguments:
            raise
        roll_back()
    return iterables.extreme(b, operator, arguments[0] if len(arguments) == 1 else packed(arguments), key, default)


def _extreme_in_scores(
    operator: Operator, b: Builder, arguments: tuple[Value, ...], key: Value, default: Value | None
) -> Value:
    python: Callable[..., object] = min if operator == "min" else max
    if not is_none(key):
        return _extreme_by_key(operator, b, arguments[0] if len(arguments) == 1 else packed(arguments), key, default)
    items = elements(b.decide(arguments[0])) if len(arguments) == 1 else arguments
    if items and (constants := _constants(b, *items)):
        return at_build_time(python, constants)
    if items:
        return _extreme_of(b, operator, [b.decide(item) for item in items])
    if not arguments:
        raise CompileError(f"`{operator}` needs something to compare")

    def search(best: Variable) -> None:
        found = b.variable()
        other_default = default if default and not (is_int(default) or is_float(default)) else None
        b.assign(best, default if default and not other_default else Static(0))
        b.assign(found, Static(False))

        def visit(item: Value) -> None:
            deciding(b, take, b.pin(item))

        def take(candidate: Value) -> None:
            better = _extreme_of(b, operator, [b.read(best), candidate])
            is_first = algebra.negate(operators.truth(b, b.read(found)))
            b.branch(is_first, lambda: b.assign(best, candidate), lambda: b.assign(best, better))
            b.assign(found, Static(True))

        iteration.each(b, arguments[0], visit)
        _require_an_item(operator, b, found, default)
        if other_default:
            b.branch(algebra.negate(operators.truth(b, b.read(found))), partial(b.assign, best, other_default))

    return b.accumulated(search)


def _require_an_item(operator: Operator, b: Builder, found: Variable, default: Value | None) -> None:
    if default is None:
        is_empty = algebra.negate(operators.truth(b, b.read(found)))
        b.fail_if(is_empty, ValueError, f"{operator}() iterable argument is empty")


def _extreme_of(b: Builder, operator: Operator, items: list[Value]) -> Value:
    if any(map(is_float, items)):
        return reduce(partial(floats.extreme, b, operator), [b.pin(item) for item in items])
    kinds = {kind_of(item) for item in items}
    result, *others = map(number, items)
    for other in others:
        result = Binary(operator, result, other)
    kind = kinds.pop() if len(kinds) == 1 else int
    return Number(result, kind if issubclass(kind, (bool, Enum)) else int)


def _extreme_by_key(operator: Operator, b: Builder, source: Value, key: Value, default: Value | None) -> Value:
    best = b.variable()
    b.accumulated(partial(_search_by_key, operator, b, b.decide(source), key, default, best))
    return b.read(best) if b.flow.reachable else NONE


def _search_by_key(
    operator: Operator, b: Builder, source: Value, key: Value, default: Value | None, best: Variable, record: Variable
) -> None:
    found = b.variable()
    items = None if kind_of(source) is range else elements(source)
    b.assign(best, items[0] if items else default or (NONE if is_group(source) else Static(0)), keep_constant=True)
    b.assign(record, Static(0))
    b.assign(found, Static(False), keep_constant=True)

    def visit(item: Value) -> None:
        candidate = b.pin(item)
        merit = b.pin(calls.apply(b, key, [candidate], {}))

        if not (is_int(merit) or is_float(merit) or items) or not (items or isinstance(candidate, _IN_SCORES)):
            raise CompileError("these do not fit in scores")

        def take() -> None:
            b.assign(best, candidate, keep_constant=True)
            b.assign(record, merit, keep_constant=True)

        def beats() -> Expr:
            relation = ast.Lt() if operator == "min" else ast.Gt()
            return operators.truth(b, operators.compare(b, relation, merit, b.read(record)))

        wins = expressions.continued(b, False, algebra.negate(operators.truth(b, b.read(found))), beats)
        if not isinstance(wins, Const):
            b.branch(wins, take)
        elif wins.value:
            take()
        b.assign(found, Static(True), keep_constant=True)

    iteration.each(b, source, visit)
    _require_an_item(operator, b, found, default)


def _abs(b: Builder, value: Value) -> Value:
    if result := protocols.special(b, "__abs__", value := b.decide(value)):
        return result
    if isinstance(value, Static) and isinstance(value.value, float):
        return Static(abs(value.value))
    if is_float(value):
        return floats.absolute(b, value)
    return _extreme("max", b, operators.unary(b, ast.UAdd(), value), operators.unary(b, ast.USub(), value))


def _sum(b: Builder, source: Value, start: Value | None = None) -> Value:
    """As in Python, once the total is a float, what each addition rounds off is kept, and added at the end."""
    lost, has_met_a_float = b.variable(), b.variable()
    first = start or Static(0)

    def add_up(total: Variable) -> None:
        def note_loss(*terms: Value) -> None:
            loss = calls.apply(b, Static(arithmetic.rounded_off), list(terms), {})
            b.assign(lost, operators.binary(b, ast.Add(), b.read(lost), loss))

        def add(item: Value) -> None:
            before = b.read(total)
            if is_float(before) and type(item) is not Choice:
                before, item = b.pin(before), float_forms.with_pair(b, item)
            after = operators.binary(b, ast.Add(), before, item)
            if is_float(before) and (is_due := operators.truth(b, b.read(has_met_a_float))) != FALSE:
                after = b.pin(after)
                b.branch(is_due, partial(note_loss, before, item, after))
            b.assign(total, after, keep_constant=True)

        def visit(item: Value) -> None:
            add(item)
            if is_float(item):
                b.assign(has_met_a_float, Static(True), keep_constant=True)

        b.assign(total, first, keep_constant=True)
        b.assign(lost, Static(0.0))
        b.assign(has_met_a_float, Static(is_float(first)), keep_constant=True)
        iteration.each(b, source, visit)

    found = b.accumulated(add_up)
    found = operators.binary(b, ast.Add(), found, b.read(lost)) if is_float(found) else found
    b.forget(lost)
    b.forget(has_met_a_float)
    return found


def _search(wanted: bool, b: Builder, source: Value) -> Value:
    """`any` looks for a true item, and `all` for a false one."""

    def paths(take: Callable[[Value], None], end: JumpTarget) -> None:
        def stop() -> None:
            take(Static(wanted))
            b.jump(end)

        def visit(item: Value) -> None:
            holds = operators.truth(b, item)
            decisive = holds if wanted else algebra.negate(holds)
            if not isinstance(decisive, Const):
                b.branch(decisive, stop)
            elif decisive.value:
                stop()

        iteration.each(b, source, visit)
        take(Static(not wanted))

    return b.merged(lambda take: b.block(partial(paths, take)))


def _len(b: Builder, value: Value) -> Value:
    value = b.decide(value)
    if is_group(value):
        return Number(b.unit.hooks.select_group(b, value))
    if isinstance(value, Range):
        ends: list[Value] = [Number(end) for end in (value.start, value.stop, value.step)]
        return calls.apply(b, Static(arithmetic.range_length), ends, {})
    if length := protocols.special(b, "__len__", value):
        return length
    return Static(len(value.items)) if isinstance(value, Items) else at_build_time(len, static(b, value))


def _range(b: Builder, first: Value, stop: Value | None = None, step: Value | None = None) -> Value:
    if step and number(step) == Const(0):
        raise CompileError("a range's step must not be zero")
    if step:
        b.fail_if(algebra.within(number(step), 0, 0), ValueError, "range() arg 3 must not be zero")
    if stop is None:
        return Range(Const(0), number(first), Const(1))
    return Range(number(first), number(stop), number(step) if step else Const(1))


def _enumerate(b: Builder, source: Value, start: Value | None = None) -> Value:
    first = start or Static(0)
    if kind_of(source := b.decide(source)) is not range and (items := elements(source)) is not None:
        numbers = (b.pin(operators.binary(b, ast.Add(), first, Static(offset))) for offset in range(len(items)))
        return packed(map(packed, zip(numbers, items, strict=True)))

    def each(visit: iteration.Visit, waits: bool) -> None:
        counter = b.variable()
        b.assign(counter, first)

        def numbered(item: Value) -> None:
            pair = Items((b.pin(b.read(counter)), b.pin(item)))
            b.assign(counter, operators.binary(b, ast.Add(), b.read(counter), Static(1)))
            visit(pair)

        iteration.each(b, source, numbered, waits=waits)

    return Stream(each)


def _reversed(b: Builder, source: Value) -> Value:
    match source := b.decide(source):
        case Static(range() as numbers):
            return Static(numbers[::-1])
        case Range(start, stop, Const(1)):
            last, end = (b.pinned(Binary("-", bound, Const(1))) for bound in (stop, start))
            return Range(last, end, Const(-1))
        case Range(start, _, step):
            before = b.pinned(Binary("-", start, step))
            last = Binary("+", before, Binary("*", step, number(_len(b, source))))
            return Range(b.pinned(last), before, b.pinned(algebra.binary("-", Const(0), step)))
    if is_run_time_string(source):
        backwards = subscripts.get(b, source, Static(slice(None, None, -1)))
        return Stream(lambda visit, waits: iteration.each(b, backwards, visit, waits=waits))
    return iterables.backwards(b, source) or packed(iteration.unrolled(b, source)[::-1])


def _divmod(b: Builder, left: Value, right: Value) -> Value:
    return packed(b.pin(operators.binary(b, op, left, right)) for op in (ast.FloorDiv(), ast.Mod()))


def _get(table: Mapping[object, object], b: Builder, key: Value, default: Value = NONE) -> Value:
    if isinstance(key := b.decide(key), Static):
        return Static(table[key.value]) if at_build_time(table.__contains__, key.value).value else default
    return subscripts.look_up(b, table, key, default)


def _getattr(b: Builder, owner: Value, name: Value) -> Value:
    return attributes.get(b, owner, str(static(b, name, "an attribute's name")))


def _setattr(b: Builder, owner: Value, name: Value, value: Value) -> None:
    attributes.put(b, owner, str(static(b, name, "an attribute's name")), value)


def _iterator(make: Callable[..., Value]) -> Handler:
    @wraps(make)
    def handle(b: Builder, *arguments: Value, **keywords: Value) -> Value:
        b.iterators.add(made := make(b, *arguments, **keywords))
        return made

    return handle


_TABLE: list[tuple[object, Handler]] = [
    (min, partial(_extreme, "min")),
    (max, partial(_extreme, "max")),
    (abs, _abs),
    (sum, _sum),
    (any, partial(_search, True)),
    (all, partial(_search, False)),
    (len, _len),
    (range, _on_numbers(range, _range)),
    (enumerate, _iterator(_enumerate)),
    (reversed, _iterator(_reversed)),
    (zip, _iterator(iterables.zip_items)),
    (map, _iterator(iterables.map_items)),
    (filter, _iterator(iterables.filter_items)),
    (iter, _iterator(iterables.iterate)),
    (next, iterables.first),
    (sorted, iterables.sort),
    *displays.HANDLERS,
    *iterables.RANDOM,
    (isinstance, classes.is_instance),
    (type, classes.type_of),
    (getattr, _getattr),
    (setattr, _setattr),
    (dataclasses.replace, _replace),
    (copy.copy, _copy),
    (divmod, _divmod),
    (pow, lambda b, base, exp: operators.binary(b, ast.Pow(), base, exp)),
    (bool, lambda b, value=NONE: operators.as_bool(operators.truth(b, value))),
    (typing.cast, lambda b, kind, value: value),
    *((python, _on_numbers(python, handler)) for python, handler in maths.PURE),
    *maths.RANDOM,
]
_HANDLERS = {id(target): handler for target, handler in _TABLE}
