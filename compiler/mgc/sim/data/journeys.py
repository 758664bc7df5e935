"""The triggers that measure how far a player has gone: by falling, by levitating, or through the Nether."""

from mgc.sim.data import advancements
from mgc.sim.state.player import Player

TRIGGERS = frozenset(("fall_from_height", "levitation", "nether_travel"))


def follow(player: Player) -> None:
    """It looks once a tick, and keeps where each began."""
    starts, here = player.journeys, (player.position, player.age)
    if player.fall_distance > 0:
        starts.setdefault("fall", here)
    elif (fall := starts.pop("fall", None)) and player.alive:
        advancements.fire(player, "fall_from_height", start_position=fall[0])
    if player.effect_level("levitation"):
        place, age = starts.setdefault("levitation", here)
        advancements.fire(player, "levitation", start_position=place, duration=player.age - age)
    else:
        starts.pop("levitation", None)
    if player.level.name == "minecraft:the_nether":
        if left := starts.pop("overworld", None):
            starts["nether"] = left
    elif player.level.name == "minecraft:overworld":
        starts["overworld"] = here
        if entered := starts.pop("nether", None):
            advancements.fire(player, "nether_travel", start_position=entered[0])
