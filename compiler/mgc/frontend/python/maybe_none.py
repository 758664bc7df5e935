"""Compiles what is particular to values that may be None: their truth, calls that are given one, and such fields."""

from mgc.frontend.model import optionals, records
from mgc.frontend.model.builder import Builder, EndlessExpansion
from mgc.frontend.model.conversions import WouldRaise, deciding, number
from mgc.frontend.model.optionals import IS_SET, VALUE, Maybe
from mgc.frontend.model.values import Choice, Instance, Static, Value, describe, is_none, kind_of, with_article
from mgc.frontend.python import attributes, calls, expressions, operators
from mgc.ir import algebra
from mgc.ir.expressions import Expr
from mgc.lang.declarations import CompileError


def truth(b: Builder, value: Choice) -> Expr:
    is_set = algebra.negate(optionals.none_test(value))
    return expressions.continued(b, True, is_set, lambda: operators.truth(b, optionals.without_none(value)))


def no_attribute(name: str) -> CompileError:
    return WouldRaise(AttributeError(f"'NoneType' object has no attribute '{name}'"), f"None has no `{name}`")


def call(b: Builder, function: Value, arguments: list[Value], keywords: dict[str, Value]) -> Value:
    """Much of mgc asks at build time what type an argument has. It is then compiled for each, and None is a fault."""
    given = [*arguments, *keywords.values()]
    if Choice not in map(type, given) or b.frame.scope.source.is_builtin:
        return calls.apply(b, function, arguments, keywords)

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
