"""Lets a library hear of each change to a player's field, at no cost while there is none."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from mgc.lang.game import Game, require
from mgc.lang.players import Player


@dataclass(frozen=True)
class Watch:
    member: type[Player]
    field: str
    changed: Callable[[Any], object]
    was_reset: Callable[[], object]


def watches(_: Game) -> list[Watch]:
    return []


def watch_field(
    member: type[Player], field: str, changed: Callable[[Player], object], was_reset: Callable[[], object]
) -> None:
    """Compiles `changed(player)` into each place that assigns a number of a player's, who may be offline.

    `was_reset()` follows a `reset` for everyone. Call it at module level. Both run in the middle of the game's own
    code, so they should only take a note.
    """
    require(watches).append(Watch(member, field, changed, was_reset))
