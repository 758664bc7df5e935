"""Saved numbers of a player's that have a label, and the screen on which players see their own."""

from annotationlib import Format, get_annotations
from collections.abc import Callable
from inspect import getattr_static
from typing import Any

from mgc import Dialog, Game, Player, Text, seen_as
from mgc.kit.common.timer import stopwatch_text, time_text
from mgc.lang.state import Declared
from mgc.lowlevel import CompileError, require

__library__ = "shared"

_LARGEST_FLOAT = 2_000_000
"""A float is ranked by its thousandths, which have to fit an int."""


class Statistic:
    """Shows a saved field of each player's under a label, on their screen of statistics and in leaderboards.

    With `time`, an int is ticks and a float is seconds. `lowest_first` says that less is better.

    Other floats show two decimals. With either option, a field that still has its default is shown as `-`.
    """

    def __init__(
        self, label: Text, member: type[Player], field: str, *, time: bool = False, lowest_first: bool = False
    ) -> None:
        declared, kind = saved_number(member, field)
        self._label, self._member, self._field = label, member, field
        self._is_a_time, self._lowest_first, self._is_a_float = time, lowest_first, kind.startswith("float")
        self._is_counted, self._default, self._may_be_none = bool(declared.criterion), declared.default, "None" in kind
        self._starts_blank = not self._may_be_none and (time or lowest_first)
        self._starts_at_a_score = not (self._may_be_none or self._starts_blank or self._default == 0)
        require(StatisticsScreen).statistics += (self,)

    def text(self, player: Player) -> Text:
        """Gives a player's value as it is shown, such as `1:02.35` for a time, or `-` if they have none yet."""
        if not self._has_value(player):
            return "-"
        value = self._value(player)
        if not self._is_a_time:
            return t"{value:.2f}" if self._is_a_float else t"{value}"
        return stopwatch_text(*divmod(round(max(value, 0) * 100), 100)) if self._is_a_float else time_text(value)

    def _value(self, player: Player) -> Any:
        value = getattr(seen_as(self._member, player), self._field)
        return 0 if value is None else value

    def _has_value(self, player: Player) -> bool:
        if self._may_be_none:
            return getattr(seen_as(self._member, player), self._field) is not None
        return not self._starts_blank or self._value(player) != self._default

    def _has_scored(self, player: Player) -> bool:
        """The others would fill a leaderboard with the value that everyone starts at."""
        return self._has_value(player) if self._may_be_none else bool(self._value(player) != self._default)

    def _score(self, player: Player) -> int:
        value = self._value(player)
        score: int = round(min(max(value, -_LARGEST_FLOAT), _LARGEST_FLOAT) * 1000) if self._is_a_float else value
        return score


def saved_number(member: type, field: str) -> tuple[Declared, str]:
    """The declaration of a player's saved int or float, and its annotation."""
    if not (isinstance(member, type) and issubclass(member, Player)):
        raise CompileError(f"expected a class of players, but this is {member!r}", "Name your `Member` class.")
    annotations = (get_annotations(kind, format=Format.STRING).get(field) for kind in member.__mro__)
    declared, kind = getattr_static(member, str(field), None), next(filter(None, annotations), "")
    kind = kind.replace("None | int", "int | None").replace("None | float", "float | None")
    if not isinstance(declared, Declared) or kind.removesuffix(" | None") not in ("int", "float"):
        hint = f"Declare it in `{member.__name__}`, like `{field}: int = saved(0)`."
        raise CompileError(f"`{member.__name__}` has no saved int or float `{field}`", hint, subject=str(field))
    return declared, kind


class StatisticsScreen:
    def __init__(self, game: Game) -> None:
        self.statistics: tuple[Statistic, ...] = ()
        self.leaderboards: tuple[tuple[Text, Callable[[Player], None]], ...] = ()
        game.add_trigger("stats", self.show)

    def show(self, player: Player) -> None:
        """Shows your statistics."""
        dialog = Dialog("Your statistics")
        for statistic in self.statistics:
            dialog.text(t"{statistic._label}: {statistic.text(player):yellow}")
        for label, show in self.leaderboards:
            dialog.button(t"Leaderboard: {label}", show)
        dialog.show(player)
