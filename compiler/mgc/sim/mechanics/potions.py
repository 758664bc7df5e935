"""What is in a potion, and how it reaches those who drink it, are splashed, or stand in its cloud."""

import math
from dataclasses import replace

from mgc.minecraft.nbt import Float, Tag, float32, wrapped
from mgc.minecraft.nbt.snbt_reader import uuid_tag
from mgc.sim.errors import NotModelled
from mgc.sim.mechanics import damage, effects, fire, flight
from mgc.sim.mechanics.damage import Damage
from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import Box, overlap, widened
from mgc.sim.state.items import ItemStack
from mgc.sim.state.living import FOREVER, INSTANT_EFFECTS, Effect, Living
from mgc.sim.state.player import Player

# Each potion's effects, with the ticks of the plain and the long kind, and the ticks and amplifier of the strong one.
_POTIONS: dict[str, dict[str, tuple[int, ...]]] = {
    **{name: {} for name in ("water", "mundane", "thick", "awkward")},
    **{name: {name: (3600, 9600)} for name in ("night_vision", "invisibility", "fire_resistance", "water_breathing")},
    **{name: {name: (3600,)} for name in ("wind_charged", "weaving", "oozing", "infested")},
    **{name: {name: (1800, 4800)} for name in ("weakness", "slow_falling")},
    "leaping": {"jump_boost": (3600, 9600, 1800, 1)},
    "swiftness": {"speed": (3600, 9600, 1800, 1)},
    "strength": {"strength": (3600, 9600, 1800, 1)},
    "slowness": {"slowness": (1800, 4800, 400, 3)},
    "turtle_master": {"slowness": (400, 800, 400, 5), "resistance": (400, 800, 400, 3)},
    "healing": {"instant_health": (1, 1, 1, 1)},
    "harming": {"instant_damage": (1, 1, 1, 1)},
    "poison": {"poison": (900, 1800, 432, 1)},
    "regeneration": {"regeneration": (900, 1800, 450, 1)},
    "luck": {"luck": (6000,)},
}
_TURTLE_AMPLIFIERS = {"slowness": 3, "resistance": 2}
_SPLASH_RANGE, _SHORTEST_SPLASH = 4, 20
_SMALLEST_CLOUD, _CLOUD_PERIOD = 0.5, 5


def _potion(contents: Tag) -> str:
    return str(contents if isinstance(contents, str) else (contents or {}).get("potion", "")).removeprefix("minecraft:")


def scale_of(stack: ItemStack) -> float:
    scale = stack.get("potion_duration_scale")
    return 1 if scale is None else float(scale)


def effects_in(contents: Tag, scale: float = 1) -> list[tuple[str, Effect]]:
    potion, found = _potion(contents), []
    plain = potion.removeprefix("long_").removeprefix("strong_")
    if potion and plain not in _POTIONS:
        raise NotModelled(f"the potion {potion}")
    for name, figures in _POTIONS.get(plain, {}).items():
        usual = _TURTLE_AMPLIFIERS[name] if plain == "turtle_master" else 0
        is_strong, is_long = potion.startswith("strong_"), potion.startswith("long_")
        found.append(
            (f"minecraft:{name}", Effect(figures[3], figures[2]) if is_strong else Effect(usual, figures[is_long]))
        )
    found += map(effects.read, contents.get("custom_effects", ()) if isinstance(contents, dict) else ())
    return [(name, replace(e, ticks=max(math.floor(e.ticks * scale), 1)) if e.ticks > 0 else e) for name, e in found]


def take(target: Living, name: str, effect: Effect, source: Entity, owner: Entity | None, share: float = 1) -> None:
    """An instant effect works now, by that share of its strength."""
    if name not in INSTANT_EFFECTS:
        effects.give(target, name, effect)
    elif name == "minecraft:saturation":
        if isinstance(target, Player):
            target.eat(effect.level, 2 * effect.level)
    elif name.endswith("health") != target.world.resources.is_in(
        "entity_type", target.kind, "#inverted_healing_and_harm"
    ):
        target.heal(int(share * wrapped(4 << effect.amplifier % 32) + 0.5))
    else:
        amount = max(int(share * wrapped(6 << effect.amplifier % 32) + 0.5), 0)
        damage.hurt(target, Damage("minecraft:indirect_magic", source, owner), amount)


def _living_in(source: Entity, box: Box) -> list[Living]:
    near = (entity for entity in source.world.entities_near(source.level, box) if isinstance(entity, Living))
    return [e for e in near if flight.is_target(e) and e.short_kind != "armor_stand" and overlap(e.box(), box)]


def shatter(potion: Entity) -> None:
    stack, box, owner = ItemStack.load(potion.data.get("Item")) or ItemStack(potion.kind), potion.box(), potion.owner
    contents = stack.get("potion_contents")
    splashed = _living_in(potion, (box[0] - 4, box[1] - 2, box[2] - 4, box[3] + 4, box[4] + 2, box[5] + 4))
    if _potion(contents) == "water" and not effects_in(contents):
        for target in splashed:
            if math.dist(target.position, potion.position) < _SPLASH_RANGE:
                fire.set_ticks(target, min(target.data["Fire"], 0))
    elif potion.short_kind == "splash_potion":
        for target in splashed:
            other = widened(target.box(), flight.margin(potion))
            gaps = (max(box[axis] - other[axis + 3], other[axis] - box[axis + 3], 0) for axis in range(3))
            share = 1 - math.hypot(*gaps) / _SPLASH_RANGE
            for name, effect in effects_in(contents) if share > 0 else ():
                ticks = int(share * effect.ticks * scale_of(stack) + 0.5) if effect.ticks > 0 else effect.ticks
                if name in INSTANT_EFFECTS or ticks > _SHORTEST_SPLASH or ticks == FOREVER:
                    take(target, name, replace(effect, ticks=ticks), potion, owner, share)
    elif effects_in(contents):
        data = {"RadiusOnUse": Float(-0.5), "RadiusPerTick": Float(float32(-3 / 600)), "Duration": 600, "WaitTime": 10}
        cloud = potion.world.summon("minecraft:area_effect_cloud", potion.level, potion.position, data)
        cloud.data |= {"potion_contents": contents, "potion_duration_scale": Float(scale_of(stack))}
        cloud.data |= {"Owner": uuid_tag(owner.uuid)} if isinstance(owner, Living) else {}


def tick_cloud(cloud: Entity) -> None:
    data = cloud.data
    age = data["Age"] = wrapped(data["Age"] + 1)
    if data["Duration"] != FOREVER and age - data["WaitTime"] >= data["Duration"]:
        cloud.world.remove(cloud)
        return
    if age < data["WaitTime"] or not _resize(cloud, data["RadiusPerTick"]) or age % _CLOUD_PERIOD:
        return
    contents, scale = data.get("potion_contents"), data.get("potion_duration_scale", 1)
    spared_until = cloud.memory.setdefault("spared_until", {})
    for target in _living_in(cloud, cloud.box()) if effects_in(contents) else ():
        x, _, z = target.position.minus(cloud.position)
        if spared_until.get(target.uuid, age) > age or math.hypot(x, z) > data["Radius"]:
            continue
        spared_until[target.uuid] = age + data["ReapplicationDelay"]
        for name, effect in effects_in(contents, scale):
            take(target, name, effect, cloud, cloud.owner, 0.5)
        if not _resize(cloud, data["RadiusOnUse"]):
            return
        if data["DurationOnUse"] and data["Duration"] != FOREVER:
            data["Duration"] += data["DurationOnUse"]
            if data["Duration"] <= 0:
                cloud.world.remove(cloud)
                return


def _resize(cloud: Entity, change: float) -> bool:
    """Whether any of it is left."""
    if change:
        cloud.data["Radius"] = Float(float32(min(cloud.data["Radius"] + change, 32)))
        if cloud.data["Radius"] < _SMALLEST_CLOUD:
            cloud.world.remove(cloud)
    return not cloud.removed
