"""Selectors, as a base such as `@a` and a row of options."""

from typing import ClassVar

from mgc.base.immutable import by_value
from mgc.ir.words import Fillings, Word


@by_value
class Setting:
    """An option with one value, such as `tag=!out` or `limit=1`."""

    key: str
    value: Word
    negated: bool = False

    def spelled(self, fillings: Fillings = ()) -> str:
        value = self.value if isinstance(self.value, str) else self.value.spelled(fillings)
        return f"{self.key}=!{value}" if self.negated else f"{self.key}={value}"


@by_value
class ScoreRanges:
    """Objectives, each with the range that its score must be in. A selector can have only one such option."""

    key: ClassVar[str] = "scores"
    ranges: tuple[tuple[str, str], ...]

    def spelled(self, fillings: Fillings = ()) -> str:
        return f"scores={{{','.join([f'{objective}={values}' for objective, values in self.ranges])}}}"


@by_value
class Advancements:
    """Advancements, each with whether the player must have it or lack it."""

    key: ClassVar[str] = "advancements"
    wanted: tuple[tuple[str, bool], ...]

    def spelled(self, fillings: Fillings = ()) -> str:
        return f"advancements={{{','.join([f'{name}={str(has).lower()}' for name, has in self.wanted])}}}"


type Option = Setting | ScoreRanges | Advancements
type Options = tuple[Option, ...]

ONLY_ONE = Setting("limit", "1")
IN_RANDOM_ORDER = Setting("sort", "random")


@by_value
class Selector:
    base: str
    options: Options = ()

    @property
    def finds_several(self) -> bool:
        limit = next((option for option in self.options if option.key == "limit"), None)
        return limit != ONLY_ONE if limit else self.base in ("@a", "@e")

    @property
    def searches_every_type(self) -> bool:
        """Whether it only rules types out, so that the game has to look at every entity."""
        types = [option for option in self.options if type(option) is Setting and option.key == "type"]
        return self.base == "@e" and bool(types) and all(option.negated for option in types)

    def spelled(self, fillings: Fillings = ()) -> str:
        if not self.options:
            return self.base
        return f"{self.base}[{','.join([option.spelled(fillings) for option in self.options])}]"

    def __str__(self) -> str:
        return self.spelled()
