"""Finds the team that Paper puts players on when collisions are off. It draws a new name for it at each start.

No command reads a team's name. But this one ends in the first four letters of a number, so they can all be tried.
"""

from mgc.lang.game import Game
from mgc.lang.players import Player, players
from mgc.lang.primitives import seen_as
from mgc.lib.support.registry import SERVER_TEAMS
from mgc.lowlevel import SCRATCH, Stored, attempt, change, namespace, query, require, shared

__library__ = "inline"

_PREFIX = "collideRule_"
_FOUND = SCRATCH.at("collision_team")
_PROBE = "players_nether_portal_creative_delay"
"""A rule that nothing reads between two commands."""


class _Seeker(Player):
    was_searched: bool = False
    """Paper adds players only as they log in, so one search does until the next login."""


@shared
def find_collision_team(player: Player, name: Stored) -> bool:
    """Tells whether the player is on it. If so, `name` holds its name. It joins the list of the server's teams."""
    require(_install)
    if seen_as(_Seeker, player).was_searched:
        return False
    for seeker in players(_Seeker):
        seeker.was_searched = True
    if not (_is_paper() and _search()):
        return False
    change(t"data remove {SERVER_TEAMS}[{{paper:true}}]")
    change(t"data modify {SERVER_TEAMS} append from {_FOUND}")
    name.assign(_FOUND.at("name"))
    return query(t"execute if entity @s[team={name:paste}]", context=t"as {player}") > 0


def _is_paper() -> bool:
    """Only there does each dimension have its own game rules."""
    overworld = t"in minecraft:overworld"
    before = query(t"gamerule {_PROBE}", context=overworld)
    change(t"gamerule {_PROBE} {before + 1}", context=overworld)
    nether = attempt(t"gamerule {_PROBE}", context=t"in minecraft:the_nether")
    end = attempt(t"gamerule {_PROBE}", context=t"in minecraft:the_end")
    change(t"gamerule {_PROBE} {before}", context=overworld)
    return nether != before + 1 or end != before + 1


def _search() -> bool:
    """From -100 to -999, and from 1000 to 9999. Half of all names are in the first range."""
    for hundreds in range(-9, 100):
        if 0 <= hundreds < 10:
            continue
        if found := attempt(t"function {namespace()}:mgc/try_teams {{hundreds:{hundreds}}}"):
            number = hundreds * 100 + (found - 1 if hundreds > 0 else 1 - found)
            change(t'data modify {_FOUND} set value {{name:"{_PREFIX}{number}",paper:true}}')
            return True
    return False


def _note_login(player: _Seeker) -> None:
    player.was_searched = False


def _install(game: Game) -> None:
    game.on_join(_note_login)
    tries = (
        f"$execute if entity @a[team={_PREFIX}$(hundreds){rest:02},limit=1] run return {rest + 1}"
        for rest in range(100)
    )
    game.add_commands("mgc/try_teams", "# Looks for players on a hundred teams", *tries, "return 0")
