"""Takes what a member throws, or drops by dying, for their round's as it falls.

They may be far away before the round's next look, and the item's chunk then unloads.
"""

from mgc.lang.game import Game
from mgc.lang.players import Player
from mgc.lang.primitives import seen_as
from mgc.lang.state import counted
from mgc.lib.support.arena_count import MOST_ARENAS
from mgc.lib.support.raw_files import raw_function

__library__ = "inline"

_PATH, _THROWS = "litter/dropped", "mgc._Thrower.throws"
_DROPPER, _FALLEN = "<ns>.dropper", "<ns>.fallen"
_NEARBY = "type=minecraft:item,distance=..4"


class _Thrower(Player):
    throws: int = counted("minecraft.custom:minecraft.drop")


def forget_throws(player: Player) -> None:
    """For someone who comes in, as what they have thrown until now is their own."""
    seen_as(_Thrower, player).throws = 0


def claim_drops(game: Game, arena: str, deaths: str) -> None:
    """`arena` and `deaths` are the stored names of those fields of a member."""

    def of_a_member(trigger: str, count: str) -> object:
        scores = {f"{game.namespace}.{field}": {"min": 1} for field in (arena, count)}
        member = {"type": "minecraft:entity_scores", "entity": "this", "scores": scores}
        return {"trigger": f"minecraft:{trigger}", "conditions": {"player": member}}

    has_just_fallen = raw_function(
        "litter/has_just_fallen",
        "# Tells whether the marked player has let go of an item in the last two ticks",
        "# mgc: ignore[entity-nbt] only data has an item's pickup delay",
        "execute store result score #mgc.delay <ns>.local run data get entity @s PickupDelay",
        "execute unless score #mgc.delay <ns>.local matches 38..40 run return 0",
        f"execute on origin run return run execute if entity @s[tag={_DROPPER}]",
        "# What the dead drop has no thrower.",
        f"return run execute if entity @a[tag={_DROPPER},scores={{<ns>.{deaths}=1..}}]",
    )
    fallen = f"@e[{_NEARBY},tag={_FALLEN}]"
    reward = raw_function(
        _PATH,
        "# Takes what a member has just dropped for their round's",
        "advancement revoke @s only <self>",
        f"scoreboard players set @s <ns>.{_THROWS} 0",
        f"tag @s add {_DROPPER}",
        f"execute as @e[{_NEARBY},tag=!<ns>.brought] if function {has_just_fallen} run tag @s add {_FALLEN}",
        f"tag @s remove {_DROPPER}",
        *(
            f"execute if score @s <ns>.{arena} matches {number} run tag {fallen} add <ns>.brought{number}"
            for number in range(1, MOST_ARENAS + 1)
        ),
        f"tag {fallen} add <ns>.brought",
        f"tag {fallen} remove {_FALLEN}",
    )
    criteria = {"death": of_a_member("entity_hurt_player", deaths), "throw": of_a_member("inventory_changed", _THROWS)}
    advancement = {"criteria": criteria, "requirements": [list(criteria)], "rewards": {"function": reward}}
    game.add_json("advancement", f"mgc/{_PATH}", advancement)
