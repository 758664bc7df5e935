"""What chat says of a player's death."""

from mgc.sim.state.entities import Entity
from mgc.sim.state.player import Player
from mgc.sim.state.scoreboard import Component

_ALONE = {
    "fall": "hit the ground too hard",
    "outOfWorld": "fell out of the world",
    "lava": "tried to swim in lava",
    "inFire": "went up in flames",
    "onFire": "burned to death",
    "drown": "drowned",
    "starve": "starved to death",
    "inWall": "suffocated in a wall",
    "cactus": "was pricked to death",
    "explosion": "blew up",
    "magic": "was killed by magic",
    "wither": "withered away",
    "lightningBolt": "was struck by lightning",
    "outsideBorder": "left the confines of this world",
    "genericKill": "was killed",
}
_BY_SOMEBODY = {
    "player": "was slain by %s",
    "mob": "was slain by %s",
    "arrow": "was shot by %s",
    "trident": "was impaled by %s",
    "thrown": "was pummeled by %s",
    "fireball": "was fireballed by %s",
    "explosion.player": "was blown up by %s",
    "indirectMagic": "was killed by %s using magic",
    "fall": "was doomed to fall by %s",
    "outOfWorld": "didn't want to live in the same world as %s",
    "lava": "tried to swim in lava to escape %s",
    "drown": "drowned while trying to escape %s",
}
_LONG_FALL = 5


def message(victim: Player, kind: str, culprit: Entity | None) -> Component:
    """There is no language file here, so only the common deaths have their own words."""
    name = victim.world.resources.json("damage_type", kind)["message_id"]
    culprit = None if name == "explosion" else culprit
    words = _BY_SOMEBODY.get(name, "died because of %s") if culprit else _ALONE.get(name, "died")
    if name == "fall" and victim.memory.get("last_fall", 0) <= _LONG_FALL:
        words = f"{_ALONE[name]} while trying to escape %s" if culprit else words
    elif name == "fall" and not culprit:
        words = "fell from a high place"
    before, _, after = words.partition("%s")
    rest = [culprit.display_name(), {"text": after}] if culprit else []
    return {"text": "", "extra": [victim.display_name(), {"text": f" {before}"}, *rest]}
