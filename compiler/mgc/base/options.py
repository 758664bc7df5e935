"""The options and settings of a game, and the values that an owner gives them."""

import math
import re
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction

from mgc.base.diagnostics import Span
from mgc.base.toml_limits import LONGEST_WORD

_WORDS = {"true": True, "yes": True, "on": True, "1": True, "false": False, "no": False, "off": False, "0": False}
_TICKS = {"ticks": 1, "seconds": 20, "minutes": 1200, "hours": 72_000}
_UNIT = re.compile(rf"(?:\w+ )?({'|'.join(_TICKS)})\b", re.IGNORECASE)
_AMOUNT = re.compile(
    r"(\d+(?:\.\d+)?) *(t|ticks?|s|secs?|seconds?|m|mins?|minutes?|h|hours?)(?![a-z]) *", re.IGNORECASE
)


class LocatedValue(str):
    """A value from `mgc.toml`, which knows its line."""

    __slots__ = ("span",)
    span: Span


class InvalidValue(Exception):
    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.message, self.hint = message, hint


@dataclass(frozen=True)
class Configurable:
    key: str
    default: object
    low: float | None = None
    high: float | None = None
    doc: str = ""
    in_game: bool = False
    """Whether an op can also change it in the game."""

    @property
    def unit(self) -> str:
        """A duration says so at the start of its doc, as in `Seconds before the outbreak`."""
        found = _UNIT.match(self.doc)
        return found[1].lower() if found else ""

    @property
    def choices(self) -> str:
        if isinstance(self.default, Enum):
            return ", ".join(member.name.lower() for member in type(self.default))
        if isinstance(self.default, bool | str):
            return "true, false" if isinstance(self.default, bool) else "any text"
        if self.low is None:
            return "any number" if self.high is None else f"up to {self.high}"
        return f"{self.low} or more" if self.high is None else f"{self.low} to {self.high}"

    def parse(self, text: str) -> object:
        if isinstance(self.default, bool | Enum):
            named = (
                {member.name.lower(): member for member in type(self.default)}
                if isinstance(self.default, Enum)
                else _WORDS
            )
            if text.strip().lower() not in named:
                raise InvalidValue("that is not a choice", f"Use one of: {self.choices}.")
            return named[text.strip().lower()]
        if not isinstance(self.default, int | float):
            return str(text)
        number = self._number(text.strip())
        self.check_range("the value", number)
        return number

    def _number(self, text: str) -> float:
        is_whole = isinstance(self.default, int)
        if len(text) > LONGEST_WORD:
            raise InvalidValue(f"a number can have at most {LONGEST_WORD} characters")
        if text and not _AMOUNT.sub("", text):
            if not self.unit:
                raise InvalidValue("this is not a time", "Give a plain number.")
            ticks = sum(Fraction(amount) * _ticks_in(unit) for amount, unit in _AMOUNT.findall(text))
            amount = Fraction(ticks, _TICKS[self.unit])
            if is_whole and amount.denominator != 1:
                raise InvalidValue(
                    f"this counts whole {self.unit}", f"Write {math.floor(amount)} or {math.ceil(amount)}."
                )
            return int(amount) if is_whole else float(amount)
        try:
            return int(text) if is_whole else float(text)
        except ValueError:
            hint = f"It takes {self.choices}." + " A time can be written like `90s` or `5m`." * bool(self.unit)
            raise InvalidValue(f"expected a {'whole ' * is_whole}number", hint) from None

    def check_range(self, what: str, value: object) -> None:
        low, high = -(2**31) if self.low is None else self.low, 2**31 - 1 if self.high is None else self.high
        if isinstance(value, int | float) and not low <= value <= high:
            raise InvalidValue(f"{what} must be " + (f"at least {low}" if value < low else f"at most {high}"))


def _ticks_in(unit: str) -> int:
    return next(ticks for name, ticks in _TICKS.items() if name[0] == unit[0].lower())


def spelled(value: object) -> str:
    """As `--set` takes it."""
    return (
        value.name.lower() if isinstance(value, Enum) else str(value).lower() if isinstance(value, bool) else str(value)
    )
