"""What the kit can tell about a game from its source."""

from typing import TYPE_CHECKING, Any

from mgc.lang.source_lines import is_named, is_spelled
from mgc.lowlevel import build_time

if TYPE_CHECKING:
    from mgc.kit.arena.rounds import Arena

__library__ = "shared"


@build_time
def dies_of_a_fall(arena: type[Arena[Any]]) -> bool:
    """A game with `on.death` may count on a fall to put someone out."""
    return not arena.immortal and (is_named(arena.__module__, "death") or is_named(arena.__module__, "Respawns"))


@build_time
def needs_prompt_fetching(arena: type[Arena[Any]]) -> bool:
    """It costs commands on each tick, which is wasted on a game that kills nobody and reads nobody's coordinates."""
    home = arena.__module__
    is_at_risk = any(is_named(home, name) for name in ("location", "damage", "health"))
    return not arena.immortal or is_at_risk or is_spelled(home, r"(^|run )(kill|damage) ")


@build_time
def summons_phantoms(arena: type[Arena[Any]]) -> bool:
    """Those of a raw command look like wild ones."""
    return is_spelled(arena.__module__, r"\bsummon (minecraft:)?phantom\b")


@build_time
def brings_pets(arena: type[Arena[Any]]) -> bool:
    """One that a game hands out already tamed looks like one that has come after its owner."""
    return is_spelled(arena.__module__, r"(^|summon |minecraft:)(wolf|cat|parrot)(\b|_spawn_egg)")


@build_time
def lets_players_build(arena: type[Arena[Any]]) -> bool:
    """Wherever they can reach, unless it has a `Building`. Code that sets blocks may do so where they stand."""
    home = arena.__module__
    sets_blocks = is_named(home, "Block") and (is_named(home, "set") or is_named(home, "fill"))
    by_command = r"(^|gamemode )survival( @|$)|(^|run )(setblock|fill) |can_place_on"
    return arena.mode in ("survival", "creative") or sets_blocks or is_spelled(home, by_command)


@build_time
def changes_its_map(arena: type[Arena[Any]]) -> bool:
    """Its plots are saved, so that they can be put back."""
    home = arena.__module__
    fills_regions = is_named(home, "Region") and is_named(home, "fill")
    return lets_players_build(arena) or is_named(home, "Crumbling") or fills_regions
