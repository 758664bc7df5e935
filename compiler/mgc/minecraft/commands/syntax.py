"""A parsed command, as plain data."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from mgc.base.immutable import by_value
from mgc.minecraft.nbt import Compound, Tag


class Range(NamedTuple):
    low: float | None
    high: float | None

    def holds(self, value: float) -> bool:
        return (self.low is None or value >= self.low) and (self.high is None or value <= self.high)


class Coordinate(NamedTuple):
    kind: Literal["absolute", "relative", "local"]
    value: float
    """An int if it was written without a point."""


class Option(NamedTuple):
    key: str
    negated: bool
    value: Any


@dataclass(frozen=True)
class Selector:
    kind: str
    """The letter after the `@`."""
    options: tuple[Option, ...] = ()

    def get(self, key: str) -> Any:
        return next((option.value for option in self.options if option.key == key and not option.negated), None)

    @property
    def finds_only_players(self) -> bool:
        by_option = any(option.key in ("gamemode", "level", "advancements") for option in self.options)
        return self.kind in "apr" or by_option or self.get("type") == "minecraft:player"


@dataclass(frozen=True)
class Named:
    """A player's name, a UUID, a score holder, or `*`."""

    name: str


@dataclass(frozen=True)
class BlockArgument:
    id: str
    states: tuple[tuple[str, str], ...] = ()
    data: Compound | None = None


@dataclass(frozen=True)
class ItemArgument:
    id: str
    components: tuple[tuple[str, Tag | None], ...] = ()
    """None removes the item's default."""


class ItemTest(NamedTuple):
    negated: bool
    key: str
    operator: Literal["", "=", "~"]
    value: Tag | None


@dataclass(frozen=True)
class ItemPredicate:
    id: str
    """An item, a tag, or `*`."""
    tests: tuple[tuple[ItemTest, ...], ...] = ()
    """All groups must pass, each by any one of its tests."""


@dataclass(frozen=True)
class Particle:
    id: str
    options: Compound | None


@by_value
class Argument:
    name: str
    parser: str
    properties: dict[str, Any]
    value: Any
    start: int
    end: int


@dataclass(slots=True)
class Stage:
    """One `execute` subcommand, a `return run`, or a whole other command."""

    words: tuple[str, ...]
    arguments: tuple[Argument, ...] = ()
    values: dict[str, Any] = field(default_factory=dict)

    def __getitem__(self, name: str) -> Any:
        return self.values[name]

    def get(self, name: str, default: Any = None) -> Any:
        return self.values.get(name, default)

    def selectors(self) -> Iterator[Selector]:
        for argument in self.arguments:
            parts = argument.value if argument.parser == "minecraft:message" else (argument.value,)
            yield from (part for part in parts if isinstance(part, Selector))


@dataclass(slots=True)
class Command:
    text: str
    stages: tuple[Stage, ...]


class CommandError(Exception):
    """The game would refuse to parse the command."""

    def __init__(
        self, message: str, start: int = 0, end: int = 0, hint: str | Callable[[], str] = "", code: str = "syntax"
    ) -> None:
        super().__init__(message)
        self.message, self.start, self.end, self._hint, self.code = message, start, end, hint, code

    @property
    def hint(self) -> str:
        """A search for a similar word is slow, and most errors are met only while trying one reading of several."""
        return self._hint() if callable(self._hint) else self._hint
