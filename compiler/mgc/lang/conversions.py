"""Converts stored values to what a later build declares.

An upgrade describes each conversion as a step, which is data. The world keeps the steps for the fields of players and
entities, so any later build can take someone through all those that they have missed.
"""

from collections.abc import Callable
from dataclasses import dataclass

from mgc.lang.declarations import namespace, shared
from mgc.lang.named_scores import HOLDER, OBJECTIVE, get_score, has_score, set_score
from mgc.lang.primitives import change, query
from mgc.lang.storage import SCRATCH, Stored, snbt

STEPS = Stored("conversions")
STEP = SCRATCH.at("step")
"""Has a `rule`, and for a field of players or entities its `objective`."""
RESULT = SCRATCH.at("result")
"""The one or two ints that a step has made of a value."""
SECOND_SCORE = "+2"
"""Ends the name of the score that takes the second."""
STEPS_TAKEN = "mgc.converted"
"""The objective that counts the steps that a holder has been through."""

_PAIRS = SCRATCH.at("pairs")
_LARGEST_THOUSANDS = 2_147_483


def give(first: int, second: int | None = None) -> None:
    """States the result of a conversion."""
    RESULT.assign([0] if second is None else [0, 0])
    change(t"scoreboard players get {first:score}", context=t"store result {RESULT}[0] int 1")
    if second is not None:
        change(t"scoreboard players get {second:score}", context=t"store result {RESULT}[1] int 1")


def _to_thousandths(number: int) -> bool:
    held = max(min(number, _LARGEST_THOUSANDS), -_LARGEST_THOUSANDS)
    give(held * 1000)
    return held == number


def _to_whole(thousandths: int) -> bool:
    give(thousandths // 1000)
    return thousandths % 1000 == 0


def _to_bit(number: int) -> bool:
    give(int(number != 0))
    return 0 <= number <= 1


def _unchanged(number: int) -> bool:
    give(number)
    return True


@dataclass(frozen=True)
class Conversion:
    """A change between two kinds of number. `convert` calls `give`, and tells whether the value is still the same."""

    old: str
    new: str
    convert: Callable[[int], bool]
    narrows: bool = False
    """If so, it is made only when every stored value can be seen to fit."""

    @property
    def rule(self) -> str:
        """Worlds hold this name, so a conversion that was released has to stay."""
        return self.old + " to " + self.new


CONVERSIONS = (
    Conversion("int", "thousandths", _to_thousandths),
    Conversion("bool", "thousandths", _to_thousandths),
    Conversion("bool", "int", _unchanged),
    Conversion("thousandths", "int", _to_whole, narrows=True),
    Conversion("int", "bool", _to_bit, narrows=True),
)


def has_rule(rule: str) -> bool:
    return query(t"execute if data {STEP}{{rule:{snbt(rule):raw}}}") > 0


@shared
def convert(number: int) -> bool:
    """Takes a value through `STEP`, into `RESULT`. Tells whether that had one clear meaning."""
    for conversion in CONVERSIONS:
        if has_rule(conversion.rule):
            return conversion.convert(number)
    if has_rule("flags"):
        return _to_flags(number)
    return _to_member(number)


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
            convert(get_score())
            set_score(query(t"data get {RESULT}[0]"))
            if RESULT.at("[1]").exists():
                change(t"scoreboard objectives add {OBJECTIVE:paste}{SECOND_SCORE} dummy")
                change(t'data modify {OBJECTIVE} set value "{OBJECTIVE:paste}{SECOND_SCORE}"')
                set_score(query(t"data get {RESULT}[1]"))
    _choose_count()
    set_score(count)


def _choose_count() -> None:
    change(t'data modify {OBJECTIVE} set value "{namespace()}.{STEPS_TAKEN}"')


def catch_up_executor() -> None:
    HOLDER.assign("@s")
    catch_up()
