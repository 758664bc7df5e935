"""The effects of a pack's own enchantments. Those of `tick` are modelled, and of `location_changed` as a player stops
being a spectator."""

from mgc.minecraft.nbt import floored
from mgc.minecraft.releases.names import qualified
from mgc.minecraft.releases.slots import EQUIPMENT
from mgc.sim.data import advancements, numbers, predicates
from mgc.sim.data.predicates import Context
from mgc.sim.engine.resources import Json
from mgc.sim.errors import NotModelled
from mgc.sim.mechanics import damage
from mgc.sim.state.geometry import local_offset
from mgc.sim.state.living import Effect, Living
from mgc.sim.state.player import Player


def tick(entity: Living) -> None:
    run(entity, "tick")


def run(entity: Living, moment: str) -> None:
    world = entity.world
    for slot, stack in [(slot, stack) for slot in EQUIPMENT.values() if (stack := entity.item_in(slot))]:
        for name in sorted(world.resources.acting_enchantments.intersection(stack.enchantments)):
            enchantment = world.resources.json("enchantment", name)
            if slot not in predicates.slots_of(enchantment["slots"]):
                continue
            context = Context.of(world.source(entity))
            context.enchantment_level = stack.level_of(name)
            for kind, entries in enchantment["effects"].items():
                if qualified(kind) != f"minecraft:{moment}":
                    if moment == "tick":
                        raise NotModelled(f"the effect `{kind}` of the enchantment {name}, when it is worn for a tick")
                    continue
                for entry in entries:
                    if predicates.all_hold(entry.get("requirements", []), context):
                        _apply(entry["effect"], entity, context.enchantment_level)


def _apply(effect: Json, entity: Living, level: int) -> None:
    world = entity.world

    def between(name: str) -> float:
        return world.random.uniform(*(numbers.at_level(effect[f"{end}_{name}"], level) for end in ("min", "max")))

    match kind := qualified(effect["type"]).removeprefix("minecraft:"):
        case "all_of":
            for part in effect["effects"]:
                _apply(part, entity, level)
        case "run_function":
            world.engine.run_by_name(qualified(effect["function"]), world.source(entity))
        case "apply_mob_effect":
            name = world.random.choice(world.resources.every("mob_effect", effect["to_apply"]))
            amplifier, ticks = max(floored(between("amplifier") + 0.5), 0), floored(20 * between("duration") + 0.5)
            if entity.add_effect(name, Effect(amplifier, ticks)):
                advancements.effects_changed(entity)
        case "apply_impulse":
            push, size = (
                local_offset(entity.rotation, *effect["direction"]),
                numbers.at_level(effect["magnitude"], level),
            )
            parts = zip(push, effect["coordinate_scale"], strict=True)
            entity.motion, entity.rests_since = (
                entity.motion.plus(*(part * scale * size for part, scale in parts)),
                None,
            )
        case "damage_entity":
            damage.hurt(entity, damage.Damage(qualified(effect["damage_type"]), entity, entity), between("damage"))
        case "apply_exhaustion":
            if isinstance(entity, Player):
                entity.add_exhaustion(numbers.at_level(effect["amount"], level))
        case _:
            raise NotModelled(f"the enchantment effect `{kind}`")
