"""References to states, as in `side: Side | None`, and the code that works in the arena that one leads to.

A reference is one score: 0 for None, or else the state's code plus the number of its arena. Whatever needs the state
itself is compiled once for each of that class. In an arena's own code the reference has to lead into that arena. Any
other code visits the arena that it leads to.
"""

import annotationlib
import ast
import dataclasses
import types
import typing
import zlib
from collections.abc import Callable, Mapping
from enum import Enum
from functools import partial
from string.templatelib import Template
from typing import TYPE_CHECKING, TypeGuard

from mgc.frontend.model.values import (
    Choice,
    Float,
    Inserted,
    Instance,
    InStorage,
    Items,
    Number,
    PlayerRef,
    Static,
    TString,
    Value,
    describe,
    is_none,
    with_article,
)
from mgc.ir import algebra
from mgc.ir.bodies import Label, descend
from mgc.ir.expressions import FALSE, INT_MAX, Cell, Const, Expr, InstanceSet, Var, reads
from mgc.ir.statements import Assign, LabelledBlock, Suspend
from mgc.lang.declarations import CompileError, current
from mgc.lang.items import Item
from mgc.lang.source_lines import is_assigned, is_builtin
from mgc.lang.state import Declared, State

if TYPE_CHECKING:
    from mgc.frontend.model.builder import Builder

NUMBERS = 100
"""A code is a multiple of this, which leaves room for the number of any instance."""


class Visit(Label):
    """Names a block that runs for the instance with this number. `runtime/visits.py` makes a function of it."""

    def __init__(self, number: Var) -> None:
        self.number = number
        self.first_serial = Var().serial
        """Any local that is older outlasts the block."""


def is_kind(kind: object) -> TypeGuard[type[State]]:
    return isinstance(kind, type) and issubclass(kind, State)


def is_reference(value: Value) -> bool:
    return type(value) is Number and issubclass(value.kind, State)


def kind_named(annotation: object, owner: type | None = None) -> type | None:
    """The class in `Side` or `Side | None`."""
    if isinstance(annotation, typing.TypeAliasType):
        return kind_named(annotation.__value__, owner)
    if isinstance(annotation, annotationlib.ForwardRef) and owner:
        annotation = annotation.evaluate(owner=owner, format=annotationlib.Format.FORWARDREF)
    if isinstance(annotation, types.UnionType):
        kinds = [kind_named(member, owner) for member in typing.get_args(annotation) if member is not type(None)]
        return _common_class(typing.cast(list[type], kinds)) if all(kinds) else None
    kind = typing.get_origin(annotation) or annotation
    return kind if is_kind(kind) else None


def fields_of(owner: type, annotated: Mapping[str, object]) -> dict[str, type]:
    """An attribute that no function assigns, like `red: Team = Team("red")`, is a name for one state, and no field."""

    def changes(name: str) -> bool:
        value = vars(owner).get(name)
        is_empty_on_a_player = value is None and not issubclass(owner, State)
        return isinstance(value, Declared) or is_empty_on_a_player or is_assigned(owner.__module__, name)

    if is_builtin(owner.__module__) and issubclass(owner, State):
        return {}
    named = {name: kind_named(text, owner) for name, text in annotated.items()}
    return {name: kind for name, kind in named.items() if kind and changes(name)}


def code_of(state: State) -> int:
    """It follows from the state's stored name, so a saved reference outlasts a new build."""
    owner = state._state_instances.name if state._state_instances else type(state).__qualname__
    return (zlib.crc32(f"{owner}.{state._state_key}".encode()) % (INT_MAX // NUMBERS - 1) + 1) * NUMBERS


def targets(kind: type) -> dict[int, State]:
    found: dict[int, State] = {}
    for state in current().states:
        if isinstance(state, kind) and found.setdefault(code_of(state), state) is not state:
            name = type(state).__name__
            raise CompileError(f"a field could not tell one `{name}` from another", "Give each a key of its own.")
    return found


def names(kind: type) -> dict[int, str]:
    """What admins and tests call each value that a reference can have, other than None."""
    found: dict[int, str] = {}
    for code, state in targets(kind).items():
        key, instances = state._state_key, state._state_instances
        if instances is None:
            found[code] = type(state).__name__ + (f"({key!r})" if key else "")
        for number in range(1, instances.count + 1) if instances else ():
            found[code + number] = f"{instances and instances.name}{number}.{key}".removesuffix(".")
    return found


def default_code(default: object, kind: type, name: str, *, is_in_an_arena: bool) -> int:
    """It lacks the arena's number, which `loaded` adds."""
    if not (isinstance(default, kind) and isinstance(default, State)):
        raise CompileError(f"`{name}` is {with_article(kind)}, but this is {describe(Static(default))}")
    if default._state_instances and not is_in_an_arena:
        message = f"`{name}` cannot start as this {kind.__name__}, as each arena has its own"
        raise CompileError(message, "Let it start as None, and assign it in a method of the arena.")
    return code_of(default)


def loaded(b: Builder, place: Cell, kind: type) -> Value:
    default = place.default
    if not (default and (instance_set := b.unit.layout.instance_set_of(targets(kind)[default]))):
        return Number(place, kind)
    is_default = algebra.within(place, default, default)
    return Number(algebra.binary("+", place, algebra.binary("*", is_default, instance_set.number)), kind)


def score(b: Builder, value: Value, kind: type, what: str, number: Expr | None = None) -> Expr:
    """`number` is that of the arena that a build-time part is in, if that is not the one that is running."""
    match value:
        case Choice(selector, options, split):
            if split:
                return score(b, options[0], kind, what, selector)
            held = Var()
            b.dispatch(
                selector, list(options), lambda key: b.emit(Assign(held, score(b, options[key], kind, what, number)))
            )
            return held
        case Number() if issubclass(value.kind, kind):
            return value.expr
        case Static(State() as state) if isinstance(state, kind):
            targets(kind)
            instance_set = b.unit.layout.instance_set_of(state)
            return algebra.binary(
                "+", Const(code_of(state)), (number or instance_set.number) if instance_set else FALSE
            )
        case Static(None):
            return FALSE
    raise CompileError(f"{what} is {with_article(kind)}, but this is {describe(value)}")


def _classes_in(value: Value) -> list[type] | None:
    """Those of the states that it may be. None if it may be anything but a state or None."""
    if type(value) is Choice:
        found = [_classes_in(option) for option in value.options.values()]
        return None if None in found else [kind for kinds in found for kind in kinds or ()]
    if type(value) is Static and isinstance(value.value, State):
        return [type(value.value)]
    return [value.kind] if type(value) is Number and is_reference(value) else [] if is_none(value) else None


def _common_class(kinds: list[type]) -> type:
    return next(base for base in kinds[0].__mro__ if is_kind(base) and all(issubclass(kind, base) for kind in kinds))


def class_if_visited(b: Builder, value: Value) -> type | None:
    """That of a part which has been reached from outside its arena, so that only a reference can tell whose it is."""
    is_visited = b.visit or (type(value) is Choice and value.split)
    kinds = _classes_in(value) if is_visited and (type(value) is Choice or not _is_the_same_anywhere(value)) else None
    return _common_class(kinds) if kinds else None


def are_same(b: Builder, op: ast.cmpop, left: Value, right: Value) -> Expr | None:
    """Compares two states by their codes, if either is known only in the game."""
    sides = (left, right)
    if not any(is_reference(side) or type(side) is Choice for side in sides):
        return None
    kinds = [_classes_in(side) for side in sides]
    if None in kinds or not any(kinds) or not any(map(_needs_its_code, sides)):
        return None
    has_a_method = any(b.unit.can_compile(kind.__eq__) for found in kinds for kind in found or ())
    if has_a_method and isinstance(op, (ast.Eq, ast.NotEq)) and all(kinds):
        return None
    first, second = (
        score(b, side, _common_class(found or [State]), "this") for side, found in zip(sides, kinds, strict=True)
    )
    return algebra.compare("==", first, second)


def _needs_its_code(value: Value) -> bool:
    if type(value) is Choice:
        return bool(value.split) or any(map(_needs_its_code, value.options.values()))
    return is_reference(value)


def truth(b: Builder, value: Number, of_state: Callable[[Value], Expr]) -> Expr:
    if not any(
        hasattr(type(state), name) for state in targets(value.kind).values() for name in ("__bool__", "__len__")
    ):
        return algebra.nonzero(value.expr)
    choice, answer = as_choice(Number(b.pinned(value.expr), value.kind)), b.variable()

    def ask() -> None:
        b.assign(answer, b.for_each_option(lambda: Number(of_state(b.decide(choice)), bool)))

    b.branch(algebra.nonzero(choice.selector), ask, partial(b.assign, answer, Static(False)))
    return algebra.nonzero(answer.register)


def in_instance(b: Builder, state: State, number: Expr) -> Value:
    """A reference to the copy of a state that has this number, or None if there is no such copy."""
    instance_set = b.unit.layout.instance_set_of(state)
    assert instance_set
    b.emit(Assign(code := Var(), number))
    found, missing = Assign(code, algebra.binary("+", code, Const(code_of(state)))), Assign(code, FALSE)
    b.branch(algebra.within(code, 1, instance_set.count), partial(b.emit, found), partial(b.emit, missing))
    return Number(code, type(state))


def is_instance(value: Number, wanted: type | tuple[type, ...]) -> Expr:
    codes = [code for code, state in targets(value.kind).items() if isinstance(state, wanted)]
    tests = [algebra.within(value.expr, code, code + NUMBERS - 1) for code in codes]
    return algebra.either([*tests, *[algebra.within(value.expr, 0, 0)] * isinstance(None, wanted)])


def as_choice(value: Number, attribute: str = "") -> Choice:
    options: dict[int, Value] = {code: Static(state) for code, state in targets(value.kind).items()}
    return Choice(value.expr, options, partial(_follow, value.kind, attribute))


def _follow(kind: type, attribute: str, b: Builder, choice: Choice, case: Callable[[int], Value]) -> Value:
    code = b.pinned(choice.selector)
    homes: dict[InstanceSet | None, list[int]] = {}
    for key, state in targets(kind).items():
        homes.setdefault(b.unit.layout.instance_set_of(state), []).append(key)

    def refuse() -> None:
        if attribute:
            b.fail_if(algebra.within(code, 0, 0), AttributeError, f"'NoneType' object has no attribute '{attribute}'")
        else:
            b.fail_if(algebra.within(code, 0, 0), TypeError, f"expected {with_article(kind)}, but this is None")
        b.fail(ReferenceError, f"this {kind.__name__} is another arena's, or is no longer in the game")

    def search(found: Expr, keys: list[int], take: Callable[[Value], None], otherwise: Callable[[], object]) -> None:
        if keys:
            rest = partial(search, found, keys[1:], take, otherwise)
            b.branch(algebra.within(found, keys[0], keys[0]), lambda: take(case(keys[0])), rest)
        else:
            otherwise()

    def look_in(places: list[InstanceSet | None], take: Callable[[Value], None]) -> None:
        if not places:
            refuse()
            return
        home, elsewhere = places[0], partial(look_in, places[1:], take)
        if home is None:
            search(code, homes[home], take, elsewhere)
        elif is_inside(b, home):
            search(b.copied(algebra.binary("-", code, home.number)), homes[home], take, elsewhere)
        else:
            number = b.copied(algebra.binary("%", code, Const(NUMBERS)))

            def there() -> Value:
                found = b.copied(algebra.binary("-", code, number))
                return b.merged(lambda inner: search(found, homes[home], inner, refuse))

            b.branch(algebra.within(number, 1, home.count), lambda: _visit(b, home, number, there, take), elsewhere)

    return b.merged(partial(look_in, list(homes)))


def is_inside(b: Builder, instance_set: InstanceSet) -> bool:
    """Whether the code that is being compiled is known to run for one instance."""
    if (b.visit and b.visit[0] is instance_set) or (b.task and b.task.instance_set is instance_set):
        return True
    given = (value for frame in b.frame.callers() for value in frame.scope.names.values() if type(value) is Static)
    return any(b.unit.layout.instance_set_of(value.value) is instance_set for value in given)


def _visit(
    b: Builder, instance_set: InstanceSet, number: Var, work: Callable[[], Value], take: Callable[[Value], None]
) -> None:
    def inside() -> None:
        result = work()
        if b.flow.reachable:
            kinds = _classes_in(result)
            kind = _common_class(kinds) if kinds else None
            take(Number(score(b, result, kind, "this"), kind) if kind else result)

    outer, is_reached, b.visit = b.visit, b.flow.reachable, (instance_set, Visit(number))
    try:
        block = LabelledBlock(b.visit[1], b.capture(inside))
    finally:
        b.visit = outer
    if any(type(statement) is Suspend for statement in descend(block.body)):
        hint = (
            "Write `start(…)` for `await`. Move a block that waits into an async method of the arena, and start that."
        )
        raise CompileError("code outside an arena cannot wait while it works in one", hint)
    if is_reached:
        b.body.append(block.at(b.span))


def visiting(b: Builder, instance_set: InstanceSet, number: Var, work: Callable[[], Value]) -> Value:
    return b.merged(partial(_visit, b, instance_set, number, work))


def carried_out(b: Builder, value: Value, holder: Var) -> Value:
    """What a local from outside a visit is given in it. Anything that may be the arena's remembers which that was."""
    assert b.visit
    instance_set, visit = b.visit
    if holder.serial > visit.first_serial or isinstance(value, (Number, Float)) or _is_the_same_anywhere(value):
        return value
    return Choice(visit.number, {0: b.pin(value)}, partial(_return_to, instance_set))


def _return_to(instance_set: InstanceSet, b: Builder, choice: Choice, case: Callable[[int], Value]) -> Value:
    number = choice.selector
    assert isinstance(number, Var)
    if not is_inside(b, instance_set):
        return visiting(b, instance_set, number, partial(case, 0))
    if not (b.visit and b.visit[1].number is number):
        is_foreign = algebra.negate(algebra.compare("==", number, instance_set.number))
        b.fail_if(is_foreign, ReferenceError, "this is another arena's")
    return case(0)


def _is_the_same_anywhere(value: object) -> bool:
    match value:
        case Static():
            return _is_plain_data(value.value)
        case Number():
            return all(type(location) is Var for location in reads(value.expr))
        case Choice():
            return bool(value.split) or all(map(_is_the_same_anywhere, value.options.values()))
        case InStorage():
            return type(value.holder) is Var
        case Items():
            return all(map(_is_the_same_anywhere, value.items))
        case Instance(frozen=True):
            return all(map(_is_the_same_anywhere, value.attributes.values()))
        case TString():
            return all(_is_the_same_anywhere(part.value) for part in value.parts if isinstance(part, Inserted))
    return isinstance(value, (Float, PlayerRef))


def _is_plain_data(data: object) -> bool:
    if isinstance(data, State):
        return not data._state_instances
    if isinstance(data, (tuple, list, frozenset, set)):
        return all(map(_is_plain_data, data))
    if isinstance(data, Mapping):
        return all(map(_is_plain_data, data.items()))
    if isinstance(data, Template):
        return _is_plain_data(data.values)
    if dataclasses.is_dataclass(data) and not isinstance(data, type):
        return all(_is_plain_data(getattr(data, field.name)) for field in dataclasses.fields(data))
    return isinstance(data, (str, int, float, Enum, range, type, Item, types.NoneType))
