"""What the kit keeps on each player."""

from typing import ClassVar

from mgc import Player, Text, counted, saved, seen_as
from mgc.lang.players import answer

__library__ = "shared"


class Member(Player):
    """A `Member` is a player who can take part in rounds. A subclass's plain fields are reset on joining."""

    arena: int = saved(0)
    """Holds the number of the arena that they are in, or 0."""
    spectating: bool = saved(False)
    """Is True while they watch a round. Only the kit sets it."""
    _arena_phase: int = saved(0)
    _arena_left: int = saved(0)
    """Whose return point they go to, once their things can be given back."""
    _arena_wanted: int = 0
    """Which arena they are queuing for, and how, or 0. It is negative while they wait to play again."""
    _arena_ticket: int = 0
    """Of those who are queuing, the lowest has asked first."""
    _arena_deaths: int = counted("deathCount")
    """It is negative while they wait to respawn."""
    _ROUND_FIELD: ClassVar[str] = "mgc.Member._arena_phase"

    def _is_in_round(self, number: int) -> bool:
        return self._arena_phase == number

    def _is_in_a_game_with(self, other: Player) -> bool:
        return self.arena == seen_as(Member, other).arena and super()._is_in_a_game_with(other)

    @property
    def is_respawning(self) -> bool:
        """Is True from a death until the kit has brought them back to their arena."""
        return self._arena_deaths != 0

    def below(self, height: int) -> bool:
        """Tells whether their feet are lower than a height.

        It is False while they are respawning, so that one fall is found once.
        """
        return not self.is_respawning and super().below(height)


def refuse(reason: Text) -> bool:
    """Tells whoever clicked or ran the function why nothing happened, and gives False."""
    answer(t"{reason:red}")
    return False
