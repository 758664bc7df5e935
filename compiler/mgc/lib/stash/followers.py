"""What would follow a player into a game or out of it, or pull them back: pearls, loyal tridents and pets.

An `owner` is a player's id.
"""

from string.templatelib import Template

from mgc.lang.entities import Entity, entities
from mgc.lang.game import Game
from mgc.lang.players import Player
from mgc.lib.inventory.stacks import ANYWHERE, BODY, read_body
from mgc.lib.stash.player_state import send_home, set_mode
from mgc.lib.stash.tridents import LOYALTY
from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import SCRATCH, attempt, change, id_of, namespace, query, require, selects, shared

__library__ = "inline"

LOOSE = SCRATCH.at("loose")
"""The stacks that `catch_thrown` has caught."""
_WAITING, FOLLOWED = "mgc.waiting", "mgc.followed"
_PETS = ("minecraft:wolf", "minecraft:cat", "minecraft:parrot")
_MADE_IN_CREATIVE = 2
_IN_FLIGHT = "once for each thing in flight, as its owner joins a round"
_SITTING = "only data says whether a pet sits"
_SHOULDERS = ("ShoulderEntityLeft", "ShoulderEntityRight")


def _belongs_to(entity: Entity, relation: str, owner: int) -> bool:
    return query(t"scoreboard players get @s {namespace()}.id", context=t"as {entity} on {relation}") == owner


@shared
def are_in_reach(player: Player) -> bool:
    """Sets down the parrots on a player's shoulders, and tells whether all that follows them can now be dealt with.

    A parrot stays for its first second. A pearl comes back with its owner's login, but its chunk only later.
    """
    read_body(player)
    if _has_parrot():
        change(t"gamemode spectator {player}")
        set_mode(player, query(t"data get {BODY}.playerGameType"))
        read_body(player)
        if _has_parrot() and not player.in_mode("spectator"):
            return False
    pearls = len(BODY.at("ender_pearls"))
    return pearls == 0 or _count_pearls(id_of(player)) >= pearls


@shared
def _count_pearls(owner: int) -> int:
    return sum(_belongs_to(pearl, "origin", owner) for pearl in entities("ender_pearl"))


def _has_parrot() -> bool:
    return any(BODY.at(shoulder).exists() for shoulder in _SHOULDERS)


@shared
def catch_thrown(owner: int) -> None:
    """Removes the player's pearls and loyal tridents, and lists them in `LOOSE`. Other tridents stay where they are."""
    LOOSE.assign([])
    for pearl in entities("ender_pearl"):
        if _belongs_to(pearl, "origin", owner):
            change(t'data modify {LOOSE} append value {{id:"minecraft:ender_pearl"}}')
            change(t"data modify {LOOSE}[-1] set from entity {pearl} Item", costly=_IN_FLIGHT)
            _finish_catching(pearl)
    for trident in entities("trident"):
        if _belongs_to(trident, "origin", owner) and query(
            t"data get entity {trident} {LOYALTY:raw}", costly=_IN_FLIGHT
        ):
            if query(t"data get entity {trident} pickup", costly=_IN_FLIGHT) == _MADE_IN_CREATIVE:
                change(t"kill {trident}")
            else:
                change(t"data modify {LOOSE} append from entity {trident} item", costly=_IN_FLIGHT)
                _finish_catching(trident)


def _finish_catching(entity: Entity) -> None:
    LOOSE.at("[-1].count").assign(1)
    LOOSE.at("[-1].Slot").assign(ANYWHERE)
    change(t"kill {entity}")


@shared
def seat_pets(owner: int, until_return: bool, at_home: bool) -> int:
    """A pet that stands teleports to its owner from any distance. Gives how many it has told to sit.

    `at_home` also moves them to the place in the record at `GUEST`.
    """
    seated = 0
    for kind in _PETS:
        for pet in entities(kind):
            if _belongs_to(pet, "owner", owner) and not query(t"data get entity {pet} Sitting", costly=_SITTING):
                _seat(pet, until_return, at_home)
                seated += 1
    return seated


@shared
def _seat(pet: Entity, until_return: bool, at_home: bool) -> None:
    change(t"data merge entity {pet} {{Sitting:1b}}", costly=_SITTING)
    if until_return:
        change(t"tag {pet} add {_WAITING}")
    if at_home:
        send_home(pet)


def _add_finder(game: Game) -> tuple[str, str]:
    is_following = raw_function(
        "pets/is_following",
        "# Tells whether a pet will teleport to an owner who is in this game",
        "execute on owner unless entity @s[tag=<ns>.away] run return 0",
        "# mgc: ignore[entity-nbt] only data says whether a pet sits",
        "return run execute if data entity @s Owner unless data entity @s {Sitting:1b}",
    )
    return game.add_json("tags/entity_type", "mgc/pets", {"values": list(_PETS)}), is_following


def mark_the_followed(spared: Template) -> bool:
    """Gives the tag `FOLLOWED` to guests who have a standing pet without the tag `spared`, and tells if there are any.

    A pet that was not loaded when its owner came in comes after them as soon as it is.
    """
    kinds, is_following = require(_add_finder)
    pets = t"@e[type=#{kinds},tag=!{_WAITING},tag=!{spared:raw}]"
    return attempt(t"tag @s add {FOLLOWED}", context=t"as {pets:raw} if function {is_following} on owner") > 0


@shared
def call_pets(owner: int) -> int:
    """Lets those that have waited for the player follow again, and gives how many were loaded."""
    called = 0
    for kind in _PETS:
        for pet in entities(kind).where(lambda pet: selects(pet, f"tag={_WAITING}")):
            if _belongs_to(pet, "owner", owner):
                change(t"data merge entity {pet} {{Sitting:0b}}", costly=_SITTING)
                change(t"tag {pet} remove {_WAITING}")
                called += 1
    return called
