"""Spells a run-time float in decimal digits, for text and for commands."""

from mgc.frontend.floats import floats
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.float_forms import call_for_scores, origin_of, pair
from mgc.frontend.model.origins import Origin
from mgc.frontend.model.values import Inserted, Number, Static, TString, Value
from mgc.ir import algebra
from mgc.ir.expressions import INT_MIN, Const, Expr
from mgc.ir.holes import DECIMAL_PLACES, Hole, Parts, Use
from mgc.lang import long_numbers, primitives
from mgc.lang.doubles import digits

USUAL_PLACES = 3


def shown(b: Builder, value: Value, places: int) -> Value:
    """A number as its sign, its whole part and each further digit, since a score shows no leading zeros."""
    value = b.pin(value)
    origin = origin_of(value)
    pieces: list[Value]
    fraction: Expr
    if origin and origin.scale == 1:
        pieces, fraction = [Number(origin.floor)], Const(0)
    else:
        billions, whole, fraction = _size(b, value, places)
        front = b.call(primitives.new_storage)
        b.branch(floats.compare(b, "<", value, Static(0)), lambda: b.call(primitives.copy_data, front, Static("-")))
        if billions != Const(0):
            arguments: list[Value] = [front, Number(billions), Number(whole)]
            b.branch(algebra.nonzero(billions), lambda: b.call(long_numbers.lead, *arguments))
        pieces = [front, Number(whole)]
    pieces.append(Static("." * bool(places)))
    for place in reversed(range(places)):
        digit = algebra.binary("%", algebra.binary("//", fraction, Const(10**place)), Const(10))
        pieces.append(Static(str(digit.value)) if isinstance(digit, Const) else Number(digit))
    return TString(tuple(Inserted(piece, None, Static("")) for piece in pieces))


def pasted(b: Builder, value: Value) -> Parts:
    """The holes that write a float into a command. A whole one has no point."""
    origin = origin_of(value)
    if origin and origin.scale == 1:
        return (Hole(Use.NUMBER, origin.floor),)
    value = b.pin(value)
    if origin and _has_exact_digits(origin, DECIMAL_PLACES):
        _, whole, fraction = _size(b, value, DECIMAL_PLACES)
        sign = origin.scores[0]
    else:
        sign, whole, fraction = call_for_scores(b, digits.for_a_command, *pair(b, value), Const(10**DECIMAL_PLACES))
    return Hole(Use.SIGN, sign), Hole(Use.NUMBER, whole), Hole(Use.DECIMAL, fraction)


def _has_exact_digits(origin: Origin, places: int) -> bool:
    """Whether the float, rounded to so many places, is the very number that it was made from."""
    largest = 2**31 // origin.scale if origin.count else 2**31
    return 10**places % origin.scale == 0 and (origin.is_exact or largest * 10**places < 2**52)


def _size(b: Builder, value: Value, places: int) -> tuple[Expr, Expr, Expr]:
    """Without the sign: the billions, the rest of the whole part, and the digits after the point."""
    origin = origin_of(value)
    if origin is None or not _has_exact_digits(origin, places):
        billions, whole, fraction = call_for_scores(b, digits.to_digits, *pair(b, value), Static(places))
        return billions, whole, fraction
    floor, rest = b.variable(), b.variable()
    b.assign(floor, Number(origin.floor))
    b.assign(rest, Number(origin.rest))

    def mirror() -> None:
        rest_below = algebra.binary("*", rest.register, Const(-1))
        below = algebra.binary("+", floor.register, algebra.binary("min", rest.register, Const(1)))
        b.assign(floor, Number(algebra.binary("*", below, Const(-1))))
        b.assign(rest, Number(algebra.binary("%", rest_below, Const(origin.scale))))

    b.branch(algebra.within(floor.register, INT_MIN, -1), mirror)
    b.forget(floor)
    b.forget(rest)
    fraction = algebra.binary("*", rest.register, Const(10**places // origin.scale))
    return Const(0), b.pinned(floor.register), b.pinned(fraction)
