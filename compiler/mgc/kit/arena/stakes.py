"""What each player had when quitting began to count, so that a round which is called off can give it back."""

from collections.abc import Iterator

from mgc import Game, Player
from mgc.kit.arena import leavers_gear
from mgc.kit.common.members import Member
from mgc.lang.carrier import Carrying
from mgc.lib.inventory.stacks import STACKS, hand_over, list_carried
from mgc.lib.stash.player_stash import PlayerStash
from mgc.lowlevel import SCRATCH, Stored, change, id_of, is_required, query, shared, with_id

__library__ = "inline"

_STAKES, _OWED = Stored("saved.quitters.stakes"), Stored("saved.quitters.owed")
"""Those of running rounds, and of rounds that were called off. One that can no longer be returned has no `gear`."""
_CALLED_OFF, _GEAR = SCRATCH.at("quitter.called_off"), SCRATCH.at("quitter.gear")


def keeps_stakes(_: Game) -> None:
    """Required by a game that has them."""


@shared
def stake(player: Player, arena: int) -> None:
    """Only the first call of a round counts."""
    if not query(t"execute if data {_STAKES}[{{id:{id_of(player)},arena:{arena}}}]"):
        with Carrying(player):
            list_carried(player)
        change(t"data modify {_STAKES} append value {{id:{id_of(player)},arena:{arena}}}")
        _STAKES.at("[-1].gear").assign(STACKS)


def move_on(player: Player) -> None:
    """They begin another round, so one that they have left can no longer be undone for them."""
    if has_left_a_round(player):
        change(t"data modify {_STAKES}[{{id:{id_of(player)},has_left:1}}].is_void set value 1")


def are_whole(arena: int) -> bool:
    """Whether calling the round off would also take back all that it has given."""
    return not query(t"execute if data {_STAKES}[{{arena:{arena},is_void:1}}]")


def give_up(player: Player, arena: int, has_dropped_gear: bool) -> None:
    """They are leaving a round that goes on. If they take gear along, that may be what others have dropped."""
    theirs = t"{_STAKES}[{{id:{id_of(player)},arena:{arena}}}]"
    if query(t"execute if data {theirs:raw}"):
        change(t"data modify {theirs:raw}.has_left set value 1")
        if not has_dropped_gear:
            change(t"data remove {_STAKES}[{{arena:{arena},has_left:1}}].gear")


def has_left_a_round(player: Player) -> bool:
    """One that is still running."""
    if not is_required(keeps_stakes):
        return False
    return query(t"execute if data {_STAKES}[{{id:{id_of(player)},has_left:1}}]") > 0


def call_off(arena: int, keeps_finds: bool) -> Iterator[Member]:
    """Gives those who had a stake, online or not, unless they have begun another round."""
    _CALLED_OFF.assign([])
    change(t"data modify {_CALLED_OFF} append from {_STAKES}[{{arena:{arena}}}]")
    while (first := _CALLED_OFF.at("[0]")).exists():
        identity, is_void = query(t"data get {first}.id"), first.at("is_void").exists()
        if not first.at("has_left").exists():
            change(t"data modify {_OWED} append from {first}")
        elif first.at("gear").exists():
            leavers_gear.owe(first, keeps_finds)
        first.remove()
        if not is_void:
            yield with_id(Member, identity)
    leavers_gear.hand_back()


def drop_stakes(arena: int) -> None:
    change(t"data remove {_STAKES}[{{arena:{arena}}}]")


def forget_owed(player: Player) -> None:
    change(t"data remove {_OWED}[{{id:{id_of(player)}}}]")


@shared
def return_gear(player: Member) -> None:
    """It replaces all that they have, so what has changed hands is not doubled."""
    if query(t"execute if data {_OWED}[{{id:{id_of(player)}}}]"):
        PlayerStash.strip(player)
        change(t"data modify {_GEAR} set from {_OWED}[{{id:{id_of(player)}}}].gear")
        forget_owed(player)
        with Carrying(player):
            hand_over(player, _GEAR)
