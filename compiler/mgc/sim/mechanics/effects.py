"""Effects that come from items: what eating something, or being saved by a totem, does."""

import math

from mgc.minecraft.nbt import Compound
from mgc.minecraft.releases.names import qualified
from mgc.sim.data import advancements
from mgc.sim.mechanics import collisions, moves
from mgc.sim.state.geometry import Vec, shifted
from mgc.sim.state.living import Effect, Living
from mgc.sim.state.player import Player

_TELEPORT_TRIES = 16


def read(saved: Compound) -> tuple[str, Effect]:
    amplifier, ticks = int(saved.get("amplifier", 0)) % 256, int(saved.get("duration", 0))
    return qualified(saved["id"]), Effect(amplifier, ticks, bool(saved.get("show_particles", 1)))


def give(entity: Living, name: str, effect: Effect) -> None:
    if entity.add_effect(name, effect):
        advancements.effects_changed(entity)


def apply(entity: Living, steps: list[Compound]) -> None:
    """The `on_consume_effects` or `death_effects` of an item."""
    world = entity.world
    for step in steps:
        match qualified(step["type"]).removeprefix("minecraft:"):
            case "apply_effects" if world.random.random() < step.get("probability", 1):
                for saved in step["effects"]:
                    give(entity, *read(saved))
            case "remove_effects" | "clear_all_effects":
                gone = [n for n in entity.effects if world.resources.is_in("mob_effect", n, step.get("effects", n))]
                entity.remove_effects(gone)
                if gone:
                    advancements.effects_changed(entity)
            case "teleport_randomly":
                _teleport_randomly(entity, step.get("diameter", 16))
            case "play_sound" if isinstance(entity, Player):
                sound = step["sound"]
                entity.screen.sounds.append(qualified(sound if isinstance(sound, str) else sound["sound_id"]))


def _teleport_randomly(entity: Living, diameter: float) -> None:
    level, start = entity.level, entity.position
    for _ in range(_TELEPORT_TRIES):
        x, y, z = (value + (entity.world.random.random() - 0.5) * diameter for value in start)
        ground = level.height(math.floor(x), math.floor(z), lambda block: block.is_solid, below=math.floor(y))
        place = Vec(x, ground + y % 1, z)
        is_dry = not level.block(place.block).fluid
        if ground > level.bottom and is_dry and collisions.is_free(level, shifted(entity.box(), *place.minus(start))):
            moves.teleport(entity, level, place)
            entity.fall_distance = 0.0
            return
