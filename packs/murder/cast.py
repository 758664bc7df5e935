"""Who plays under which alias: the sidebar during a round, and the reveal after it."""

import random
from dataclasses import dataclass
from typing import TYPE_CHECKING

from mgc import Group, Sidebar, Team, Text, sleep
from mgc.props import Alias

if TYPE_CHECKING:
    from game import Suspect

TITLE = t"{'MURDER':bold dark_red}"
SIDEBAR_ROWS = 15
REVEALED_A_TICK = 16


@dataclass(frozen=True)
class Part:
    """What the round remembers of a player, even one who has left."""

    alias: Alias
    name: str
    guilty: bool
    armed: bool
    collected: int


@dataclass(frozen=True)
class Find:
    """A loot that the sidebar does not show yet."""

    alias: Alias
    tally: int
    """The number of the one that will count it."""


def note_find(finds: list[Find], alias: Alias, last_tally: int) -> None:
    """A whole gap between tallies passes first, and perhaps another, so a witness cannot tell which line it moves."""
    finds.append(Find(alias, last_tally + random.randint(2, 3)))


def count_finds(finds: list[Find], cast: list[Part], tally: int) -> None:
    for _ in range(len(finds)):
        find = finds.pop(0)
        if find.tally <= tally:
            credit(cast, find.alias)
        else:
            finds.append(find)


def credit(cast: list[Part], alias: Alias) -> None:
    """Counts one loot, and keeps those with the most first."""
    for index, part in enumerate(cast):
        if part.alias == alias:
            del cast[index]
            place = sum(1 for other in cast if other.collected > part.collected)
            cast.insert(place, Part(part.alias, part.name, part.guilty, part.armed, part.collected + 1))
            break


def show_loot(cast: list[Part], team: Team) -> None:
    with Sidebar(TITLE, team) as board:
        for part in cast[:SIDEBAR_ROWS]:
            board.line(t"{part.alias.text}: {part.collected}")


def unmasking(murderer: Part) -> Text:
    return t"{murderer.alias.text} was {murderer.name:yellow}, {'the murderer':red}"


async def reveal(cast: list[Part], team: Team, audience: Group[Suspect]) -> None:
    with Sidebar(TITLE, team) as board:
        for part in cast[:SIDEBAR_ROWS]:
            board.line(t"{part.alias.text} was {part.name:yellow}")
    for line, part in enumerate(cast):
        if line > 0 and line % REVEALED_A_TICK == 0:
            await sleep(1)
        if part.guilty:
            audience.tell(unmasking(part))
        elif part.armed:
            audience.tell(t"{part.alias.text} was {part.name:yellow}, {'the armed bystander':aqua}")
        else:
            audience.tell(t"{part.alias.text} was {part.name:yellow}")
