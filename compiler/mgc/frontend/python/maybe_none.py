"""Compiles what is particular to values that may be None: their truth, calls that are given one, and such fields."""

from collections.abc import Mapping
from types import FunctionType

from mgc.frontend.model import optionals, records
from mgc.frontend.model.builder import Builder, EndlessExpansion
from mgc.frontend.model.conversions import WouldRaise, deciding, number
from mgc.frontend.model.optionals import IS_SET, VALUE, Maybe
from mgc.frontend.model.values import Choice, Closure, Instance, Static, Value, describe, is_none, kind_of, with_article
from mgc.frontend.python import attributes, calls, expressions, operators
from mgc.ir import algebra
from mgc.ir.expressions import TRUE, Expr
from mgc.lang.declarations import CompileError


def truth(b: Builder, value: Choice) -> Expr:
    is_set = algebra.negate(optionals.none_test(value))
    rest = optionals.without_none(value)
    if all(kind_of(one) is FunctionType for one in (rest.options.values() if type(rest) is Choice else (rest,))):
        return is_set  # A function alone is refused as a condition, since its call has likely been forgotten.
    return expressions.continued(b, True, is_set, lambda: operators.truth(b, rest))


def is_instance(b: Builder, value: Choice, kinds: Value) -> Value:
    """As a test of the selector, from which a branch learns what a local holds."""

    def test(option: Value) -> Expr:
        if type(option) is not Choice:
            return operators.truth(b, b.pin(calls.apply(b, Static(isinstance), [option, kinds], {})))
        tests = {key: test(inner) for key, inner in option.options.items()}
        if set(tests.values()) == {TRUE}:
            return TRUE
        return algebra.either(algebra.both((algebra.within(option.selector, key, key), tests[key])) for key in tests)

    return operators.as_bool(test(value))


def no_attribute(name: str) -> CompileError:
    return WouldRaise(AttributeError(f"'NoneType' object has no attribute '{name}'"), f"None has no `{name}`")


def call(b: Builder, function: Value, arguments: list[Value], keywords: dict[str, Value]) -> Value:
    """Much of mgc asks at build time what type an argument has. It is then compiled for each, and None is a fault."""
    if Choice not in map(type, (*arguments, *keywords.values())):
        return calls.apply(b, function, arguments, keywords)
    return _call_with_choices(b, function, arguments, keywords)


def _call_with_choices(b: Builder, function: Value, arguments: list[Value], keywords: dict[str, Value]) -> Value:
    given = [*arguments, *keywords.values()]

    def call_with(*decided: Value) -> Value:
        named = dict(zip(keywords, decided[len(arguments) :], strict=True))
        return calls.apply(b, function, list(decided[: len(arguments)]), named)

    roll_back = b.checkpoint()
    try:
        return call_with(*given)
    except EndlessExpansion:
        raise
    except CompileError:
        roll_back()
    return deciding(b, call_with, *given)


def wait_for(b: Builder, function: Closure, arguments: Mapping[str, Value]) -> Value:
    """As `call` does, for one of mgc's own waits, such as `sleep`."""
    names = [name for name, value in arguments.items() if optionals.may_be_none(value)]
    return deciding(
        b,
        lambda *decided: calls.expand(b, function, {**arguments, **dict(zip(names, decided, strict=True))}),
        *(arguments[name] for name in names),
    )


def read_field(b: Builder, owner: Value, name: str, kind: type[Maybe]) -> Value:
    record: type = kind
    parts = {part: b.pin(attributes.get(b, owner, f"{name}.{part}")) for part in records.parts_of(record)}
    is_set = number(parts.pop(IS_SET))
    return optionals.optional(is_set, parts.get(VALUE) or Instance(kind.inner, dict(parts), frozen=True))


def write_field(b: Builder, owner: Value, name: str, kind: type[Maybe], value: Value) -> None:
    if not is_none(value):
        parts = records.parts_of(kind.inner)
        if parts and kind_of(value) is not kind.inner:
            raise CompileError(f"`{name}` is {with_article(kind)}, but this is {describe(value)}")
        try:
            for part in parts or (VALUE,):
                attributes.put(b, owner, f"{name}.{part}", attributes.get(b, value, part) if parts else value)
        except CompileError as mistake:
            raise CompileError(mistake.message.replace(f".{VALUE}", ""), mistake.hint) from None
    attributes.put(b, owner, f"{name}.{IS_SET}", Static(not is_none(value)))
