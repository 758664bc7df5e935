"""The kinds of harm that a game tells apart, and the damage types behind them."""

from enum import Enum
from typing import TYPE_CHECKING

from mgc.lang.declarations import build_time
from mgc.lang.primitives import command

if TYPE_CHECKING:
    from mgc.lang.actors import Actor

__library__ = "inline"


class Cause(Enum):
    """A `Cause` is the kind of thing that has dealt damage."""

    OTHER = 0
    """Stands for any damage that no other member covers."""
    MELEE = 1
    """Stands for a blow from a player or a mob."""
    PROJECTILE = 2
    """Stands for an arrow, a trident or another projectile."""
    EXPLOSION = 3
    """Stands for a blast."""
    FALL = 4
    """Stands for a fall to the ground."""
    VOID = 5
    """Stands for a fall out of the world."""
    FIRE = 6
    """Stands for fire and lava."""
    DROWNING = 7
    """Stands for running out of air."""
    MAGIC = 8
    """Stands for magic, such as a potion of Harming."""


DAMAGE_TYPES = {
    Cause.MELEE: "player_attack mob_attack mob_attack_no_aggro mace_smash spear sting",
    Cause.PROJECTILE: (
        "arrow trident thrown mob_projectile fireball unattributed_fireball wither_skull wind_charge spit"
    ),
    Cause.EXPLOSION: "player_explosion explosion fireworks bad_respawn_point",
    Cause.FALL: "fall ender_pearl stalagmite fly_into_wall",
    Cause.VOID: "out_of_world",
    Cause.FIRE: "on_fire in_fire campfire lava hot_floor",
    Cause.DROWNING: "drown",
    Cause.MAGIC: "magic indirect_magic wither dragon_breath sonic_boom thorns",
}
"""`damage` deals the first of each."""
_CAUSES = tuple(Cause)


@build_time
def _dealt_as(cause: Cause, is_by_a_mob: bool) -> str:
    names = DAMAGE_TYPES.get(cause, "generic").split()
    return f"minecraft:{names[is_by_a_mob and cause is Cause.MELEE]}"


def deal(victim: Actor, amount: float, by: Actor | None, cause: Cause) -> None:
    """They are raw commands, since a death changes scores."""
    for known in _CAUSES:
        if cause is known:
            if by is not None and by.present:
                command(t"damage {victim} {amount:number} {_dealt_as(known, by._ANY != '@a')} by {by}")
            else:
                command(t"damage {victim} {amount:number} {_dealt_as(known, False)}")
