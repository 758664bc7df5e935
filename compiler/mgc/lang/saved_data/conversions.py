"""Converts stored values to what a later build declares.

An upgrade describes each conversion as a step, which is data. The world keeps the steps for the fields of players and
entities, so any later build can take someone through all those that they have missed.
"""

from collections.abc import Callable
from dataclasses import dataclass

from mgc.lang.declarations import build_time, namespace, shared
from mgc.lang.doubles.building import from_int, from_thousandths
from mgc.lang.doubles.form import BIAS, INT_MAX, LEAD, WORD, top_of, unsigned
from mgc.lang.primitives import change, query
from mgc.lang.saved_data.named_scores import HOLDER, OBJECTIVE, get_score, has_score, reset_score, set_score
from mgc.lang.storage import SCRATCH, Stored, snbt

__library__ = "inline"

STEPS = Stored("conversions")
STEP = SCRATCH.at("step")
"""Has a `rule`, `is_wide` if that reads two ints, and for a field of players or entities its `objective`."""
RESULT = SCRATCH.at("result")
"""The one or two ints that a step has made of a value."""
SECOND_SCORE = "+2"
"""Ends the name of a float's second score."""
STEPS_TAKEN = "mgc.converted"
"""The objective that counts the steps that a holder has been through."""

_PAIRS = SCRATCH.at("pairs")
_LOWEST_INT, _ = from_int(-INT_MAX - 1)


def give(first: int, second: int | None = None) -> None:
    """States the result of a conversion."""
    RESULT.assign([0] if second is None else [0, 0])
    change(t"scoreboard players get {first:score}", context=t"store result {RESULT}[0] int 1")
    if second is not None:
        change(t"scoreboard players get {second:score}", context=t"store result {RESULT}[1] int 1")


def _to_float(number: int, _: int) -> bool:
    give(*from_int(number))
    return True


def _from_thousandths(count: int, _: int) -> bool:
    give(*from_thousandths(count))
    return True


@shared
def _split(high: int, low: int) -> tuple[int, int]:
    """Gives the size of a float as a whole part, which stops at the largest int, and 30 bits of its fraction.

    Most packs that hold it have no floats, so it is short where `doubles.rounding.split` is quick.
    """
    _, size, low = unsigned(high, low)
    places, whole = size // LEAD - (BIAS + 22), top_of(size)
    if places > 8:
        return INT_MAX, 0
    while places > 0:
        places, whole, low = places - 1, whole * 2 + low // (WORD // 2), low % (WORD // 2) * 2
    while places < 0 < whole + low:
        places, whole, low = places + 1, whole // 2, low // 2 + whole % 2 * (WORD // 2)
    return whole, low


def _to_whole(high: int, low: int) -> bool:
    whole, _ = _split(high, low)
    if high < 0:
        whole = -whole - (high == _LOWEST_INT)
    give(whole)
    return from_int(whole) == (high, low)


def _to_thousandths(high: int, low: int) -> bool:
    whole, fraction = _split(high, low)
    count = INT_MAX
    if whole < INT_MAX // 1000:
        count = whole * 1000 + (fraction // 2**10 * 1000 + 2**19) // 2**20
    give(-count if high < 0 else count)
    return count < INT_MAX


def _to_bit(number: int, _: int) -> bool:
    give(int(number != 0))
    return 0 <= number <= 1


def _unchanged(number: int, _: int) -> bool:
    give(number)
    return True


@dataclass(frozen=True)
class Conversion:
    """A change between two kinds of number. `convert` calls `give`, and tells whether the value is still the same."""

    old: str
    new: str
    convert: Callable[[int, int], bool]
    narrows: bool = False
    """If so, it is made only when every stored value can be seen to fit."""

    @property
    def rule(self) -> str:
        """Worlds hold this name, so a conversion that was released has to stay."""
        return self.old + " to " + self.new

    @property
    def step(self) -> dict[str, object]:
        return _step(self)


@build_time
def _step(conversion: Conversion) -> dict[str, object]:
    flags = {"narrows": conversion.narrows, "is_wide": conversion.old == "float"}
    return {"rule": conversion.rule} | {flag: True for flag, holds in flags.items() if holds}


TO_FLOAT = Conversion("int", "float", _to_float)
FOR_A_MIGRATION = Conversion("float", "thousandths", _to_thousandths)
"""A migration that makes another kind of number of a float is given its thousandths, which have to fit."""
CONVERSIONS = (
    TO_FLOAT,
    FOR_A_MIGRATION,
    Conversion("bool", "float", _to_float),
    Conversion("thousandths", "float", _from_thousandths),
    Conversion("bool", "int", _unchanged),
    Conversion("float", "int", _to_whole, narrows=True),
    Conversion("int", "bool", _to_bit, narrows=True),
)


def has_rule(rule: str) -> bool:
    return query(t"execute if data {STEP}{{rule:{snbt(rule):raw}}}") > 0


@shared
def convert(number: int, second: int) -> bool:
    """Takes a value through `STEP`, into `RESULT`. Tells whether that had one clear meaning."""
    for conversion in CONVERSIONS:
        if has_rule(conversion.rule):
            return conversion.convert(number, second)
    if has_rule("flags"):
        return _to_flags(number)
    return _to_member(number)


def convert_data(place: Stored) -> bool:
    """Takes a number in storage through `STEP`, in its place."""
    if STEP.at("is_wide").exists():
        first, second = query(t"data get {place}[0]"), query(t"data get {place}[1]")
    else:
        first, second = query(t"data get {place}"), 0
    fits = convert(first, second)
    place.assign(RESULT)
    if len(RESULT) == 1:
        place.assign(RESULT.at("[0]"))
    return fits


def _to_member(code: int) -> bool:
    """A member that is gone becomes the field's default, if it has one."""
    give(query(t"data get {STEP}.default"))
    if query(t"execute if data {STEP}.pairs[{{old:{code}}}]"):
        change(t"data modify {RESULT}[0] set from {STEP}.pairs[{{old:{code}}}].new")
        return True
    return not STEP.at("required").exists()


def _to_flags(old: int) -> bool:
    new = 0
    _PAIRS.assign(STEP.at("pairs"))
    while _PAIRS.at("[0]").exists():
        if old // max(query(t"data get {_PAIRS}[0].old"), 1) % 2 == 1:
            new += query(t"data get {_PAIRS}[0].new")
        _PAIRS.at("[0]").remove()
    give(new)
    return True


@shared
def second_score(name: Stored) -> int:
    """Gives the second score of the current value if `STEP` reads two, and otherwise 0.

    `name` is `HOLDER` or `OBJECTIVE`, whichever tells the two scores apart.
    """
    if not STEP.at("is_wide").exists():
        return 0
    choose_second(name)
    second = get_score()
    change(t"data modify {name} set string {name} 0 {-len(SECOND_SCORE)}")
    return second


@shared
def choose_second(name: Stored) -> None:
    change(t'data modify {name} set value "{name:paste}{SECOND_SCORE}"')
    if name is OBJECTIVE:
        change(t"scoreboard objectives add {name:paste} dummy")


def convert_score(name: Stored) -> None:
    """Takes the current score through `STEP`, and may leave `name` pointing at its second one."""
    convert(get_score(), second_score(name))
    set_score(query(t"data get {RESULT}[0]"))
    if RESULT.at("[1]").exists():
        choose_second(name)
        set_score(query(t"data get {RESULT}[1]"))
    elif STEP.at("is_wide").exists():
        choose_second(name)
        reset_score()


@shared
def catch_up() -> None:
    """Takes the scores of `HOLDER` through the steps that they have missed."""
    count = len(STEPS)
    if count == 0:
        return
    _choose_count()
    for index in range(get_score(), count):
        change(t"data modify {STEP} set from {STEPS}[{index}]")
        OBJECTIVE.assign(STEP.at("objective"))
        if has_score():
            convert_score(OBJECTIVE)
    _choose_count()
    set_score(count)


def _choose_count() -> None:
    change(t'data modify {OBJECTIVE} set value "{namespace()}.{STEPS_TAKEN}"')


def catch_up_executor() -> None:
    HOLDER.assign("@s")
    catch_up()
