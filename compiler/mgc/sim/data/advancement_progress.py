"""Tells how far a player has come with an advancement."""

from mgc.sim.engine.resources import Json
from mgc.sim.state.player import Player


def is_done(player: Player, name: str) -> bool:
    advancement = player.world.resources.json("advancement", name)
    if not (met := player.criteria.get(name, set())) and advancement["criteria"]:
        return False
    groups = advancement.get("requirements") or [[criterion] for criterion in advancement["criteria"]]
    return all(not met.isdisjoint(group) for group in groups)


def has_progress(player: Player, name: str, wanted: Json) -> bool:
    if not player.world.resources.has("advancement", name):
        return False
    if isinstance(wanted, dict):
        return all((criterion in player.criteria.get(name, ())) == met for criterion, met in wanted.items())
    return bool(is_done(player, name) == wanted)
