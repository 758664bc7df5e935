"""Living entities: health, attributes, effects and equipment."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING

from mgc.minecraft.nbt import Byte, Compound, Float, Short, float32, wrapped
from mgc.minecraft.releases import tables
from mgc.minecraft.releases.names import qualified
from mgc.minecraft.releases.slots import CHEST, EQUIPMENT, FEET, HEAD, LEGS, MAINHAND, OFFHAND
from mgc.minecraft.releases.versions import LATEST
from mgc.sim.errors import CommandFailed, NotModelled, PackError
from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import Vec
from mgc.sim.state.items import ItemStack
from mgc.sim.state.level import Level

if TYPE_CHECKING:
    from mgc.sim.state.world import World

type Modifier = tuple[float, str]
"""An amount and an operation."""

FOREVER = -1
INSTANT_EFFECTS = ("minecraft:instant_health", "minecraft:instant_damage", "minecraft:saturation")
ARMOR_SLOTS = {"helmet": HEAD, "chestplate": CHEST, "leggings": LEGS, "boots": FEET}

_BY_HEALTH = {
    1: "creaking",
    3: "cod pufferfish rabbit salmon tropical_fish",
    4: "chicken snow_golem",
    6: "bat parrot tadpole",
    8: "endermite sheep silverfish wolf",
    10: "bee cat cow dolphin fox frog ghast glow_squid goat mooshroom ocelot pig squid",
    12: "armadillo cave_spider copper_golem",
    14: "axolotl sniffer vex",
    15: "nautilus skeleton_horse zombie_nautilus",
    16: "bogged parched piglin spider",
    20: "allay armor_stand blaze creeper drowned happy_ghast husk mannequin panda phantom player skeleton stray strider"
    " villager wandering_trader wither_skeleton zombie zombie_villager zombified_piglin",
    24: "evoker pillager vindicator",
    25: "zombie_horse",
    26: "witch",
    30: "breeze guardian polar_bear shulker turtle",
    32: "camel camel_husk illusioner",
    40: "enderman hoglin zoglin",
    50: "piglin_brute",
    80: "elder_guardian",
    100: "giant iron_golem ravager",
    200: "ender_dragon",
    300: "wither",
    500: "warden",
}
"""Without slimes, whose health follows their size, and horses and llamas, which draw theirs."""
_MAX_HEALTH = {kind: health for health, kinds in _BY_HEALTH.items() for kind in kinds.split()}
_SAME_FOR_ALL = (
    "scale",
    "gravity",
    "max_absorption",
    "armor_toughness",
    "safe_fall_distance",
    "fall_damage_multiplier",
    *("air_drag_modifier", "friction_modifier", "bounciness", "name_tag_distance", "below_name_distance"),
)
_NEW_ATTRIBUTES = {
    "minecraft:name_tag_distance": (64, 0, 512),
    "minecraft:below_name_distance": (10, 0, 512),
    "minecraft:air_drag_modifier": (1, 0, 2048),
    "minecraft:friction_modifier": (1, 0, 2048),
    "minecraft:bounciness": (0, 0, 1),
}
_EFFECT_MODIFIERS: dict[str, dict[str, Modifier]] = {
    "movement_speed": {
        "speed": (float32(0.2), "add_multiplied_total"),
        "slowness": (float32(-0.15), "add_multiplied_total"),
    },
    "attack_damage": {"strength": (3, "add_value"), "weakness": (-4, "add_value")},
    "waypoint_transmit_range": {"invisibility": (-1, "add_multiplied_total")},
    "max_health": {"health_boost": (4, "add_value")},
    "max_absorption": {"absorption": (4, "add_value")},
    "safe_fall_distance": {"jump_boost": (1, "add_value")},
    "luck": {"luck": (1, "add_value"), "unluck": (-1, "add_value")},
}
# The enchantment that changes an attribute, the slots where it counts, and its modifier by level.
_ENCHANTED: dict[str, tuple[str, str, Callable[[int], Modifier]]] = {
    "mining_efficiency": ("efficiency", "mainhand", lambda level: (level * level + 1, "add_value")),
    "submerged_mining_speed": ("aqua_affinity", "head", lambda level: (4 * level, "add_multiplied_total")),
    "oxygen_bonus": ("respiration", "head", lambda level: (level, "add_value")),
    "sneaking_speed": ("swift_sneak", "legs", lambda level: (0.15 * level, "add_value")),
    "water_movement_efficiency": ("depth_strider", "feet", lambda level: (level / 3, "add_value")),
    "sweeping_damage_ratio": ("sweeping_edge", "mainhand", lambda level: (level / (level + 1), "add_value")),
    "burning_time": ("fire_protection", "armor", lambda level: (-0.15 * level, "add_multiplied_base")),
    "explosion_knockback_resistance": ("blast_protection", "armor", lambda level: (0.15 * level, "add_value")),
}
_CHANGED_BY_PLAIN_ITEMS = {
    *("armor", "armor_toughness", "knockback_resistance", "attack_damage", "attack_speed", "waypoint_transmit_range"),
    *_ENCHANTED,
}
_SLOT_GROUPS = {"hand": (MAINHAND, OFFHAND), "armor": tuple(ARMOR_SLOTS.values()), "any": tuple(EQUIPMENT.values())}


@dataclass
class Effect:
    """An `Effect` is a status effect that a player has, such as Speed."""

    amplifier: int
    ticks: int
    """Holds the ticks that are left, or -1 for an endless effect."""
    particles: bool = True
    hidden: Effect | None = None
    """A weaker, longer effect that takes over when this one ends."""

    @property
    def level(self) -> int:
        """Gives its level, from 1."""
        return self.amplifier + 1

    def outlasts(self, other: Effect) -> bool:
        return other.ticks != FOREVER and (self.ticks == FOREVER or self.ticks > other.ticks)

    def update(self, new: Effect) -> bool:
        before = replace(self)
        if new.amplifier > self.amplifier:
            self.hidden = before if self.outlasts(new) else self.hidden
            self.amplifier, self.ticks = new.amplifier, new.ticks
        elif new.outlasts(self) and new.amplifier == self.amplifier:
            self.ticks = new.ticks
        elif new.outlasts(self) and self.hidden:
            self.hidden.update(new)
        elif new.outlasts(self):
            self.hidden = replace(new)
        self.particles = new.particles
        return (self.amplifier, self.ticks, self.particles) != (before.amplifier, before.ticks, before.particles)


class Living(Entity):
    is_living = True

    def __init__(self, world: World, kind: str, level: Level, position: Vec, identity: int) -> None:
        super().__init__(world, kind, level, position, identity)
        self.effects: dict[str, Effect] = {}
        self.base_values: dict[str, float] = {}
        self.modifiers: dict[str, dict[str, Modifier]] = {}
        self.health: float | None = _MAX_HEALTH.get(self.short_kind)
        """None while it is full, for a mob whose maximum is not known here."""
        self.absorption = 0.0
        self.hurt_ticks = 0
        self.last_hurt = 0.0
        self.death_ticks = 0
        self.attacker: tuple[Entity, int] | None = None
        """Who hurt it last, and its age then."""

    @property
    def alive(self) -> bool:
        return not self.removed and self.health != 0

    def size(self) -> tuple[float, float]:
        width, height = super().size()
        scale = self.scale
        return (width * scale, height * scale)

    @property
    def scale(self) -> float:
        return self.attribute("minecraft:scale") if self.may_be_altered("minecraft:scale") else 1

    def may_be_altered(self, attribute: str) -> bool:
        """A quick test for an attribute that no effect and no plain item changes."""
        return attribute in self.base_values or attribute in self.modifiers or self._has_modifying_items()

    def _has_modifying_items(self) -> bool:
        for stack in self.slots.values():  # noqa: SIM110 - this runs for every hitbox, and a generator is slower.
            if "minecraft:attribute_modifiers" in stack.components:
                return True
        return False

    def slot_key(self, slot: int) -> int | None:
        return slot if slot in EQUIPMENT.values() else None

    def worn(self) -> list[ItemStack]:
        """What it wears and holds."""
        return [stack for slot in EQUIPMENT.values() if (stack := self.item_in(slot))]

    def effect_level(self, name: str) -> int:
        effect = self.effects.get(f"minecraft:{name}")
        return effect.level if effect else 0

    def add_effect(self, name: str, effect: Effect) -> bool:
        undead = self.world.resources.is_in("entity_type", self.kind, "#ignores_poison_and_regen")
        if undead and name in ("minecraft:poison", "minecraft:regeneration"):
            return False
        changed = self.effects.setdefault(name, effect) is effect or self.effects[name].update(effect)
        if name == "minecraft:absorption":
            most = self.attribute("minecraft:max_absorption")
            self.absorption = min(max(self.absorption, 4.0 * effect.level), most)
        return changed

    def remove_effects(self, names: Collection[str]) -> None:
        self.effects = {name: effect for name, effect in self.effects.items() if name not in names}
        self.fit_to_attributes()

    def fit_to_attributes(self) -> None:
        """The game does this on each tick, and also at once when an effect is removed."""
        if self.health and (self.health > 20 or self.may_be_altered("minecraft:max_health")):
            self.heal(0)
        if self.absorption:
            self.absorption = min(self.absorption, self.attribute("minecraft:max_absorption"))

    def heal(self, amount: float) -> None:
        if self.health:
            self.health = float32(max(min(self.health + amount, self.attribute("minecraft:max_health")), 0))

    def default_base(self, attribute: str) -> float:
        name = attribute.removeprefix("minecraft:")
        if name == "max_health" and self.short_kind in _MAX_HEALTH:
            return _MAX_HEALTH[self.short_kind]
        if name not in _SAME_FOR_ALL:
            raise NotModelled(f"the base {name} of {self.kind}")
        return attribute_limits(attribute)[0]

    def base(self, attribute: str) -> float:
        return self.base_values[attribute] if attribute in self.base_values else self.default_base(attribute)

    def attribute(self, attribute: str, base: float | None = None) -> float:
        modifiers = self._passing_modifiers(attribute)
        if own := self.modifiers.get(attribute):
            modifiers[:0] = own.values()
        value = self.base(attribute) if base is None else self.base_values.get(attribute, base)
        if modifiers:
            value += sum(amount for amount, operation in modifiers if operation == "add_value")
            value *= 1 + sum(amount for amount, operation in modifiers if operation == "add_multiplied_base")
        for amount, operation in modifiers:
            value *= 1 + amount if operation == "add_multiplied_total" else 1
        _, low, high = attribute_limits(attribute)
        return low if value < low else high if value > high else value

    def _passing_modifiers(self, attribute: str) -> list[Modifier]:
        short, found = attribute.removeprefix("minecraft:"), []
        if self.effects and short in _EFFECT_MODIFIERS:
            for effect, (amount, operation) in _EFFECT_MODIFIERS[short].items():
                if level := self.effect_level(effect):
                    found.append((amount * level, operation))
        items_count = self.slots and (short in _CHANGED_BY_PLAIN_ITEMS or self._has_modifying_items())
        slots = self.slots
        for name, slot in EQUIPMENT.items() if items_count else ():
            stack = self.item_in(slot) if slot == MAINHAND else slots.get(slot)
            if stack is None:
                continue
            if short in _ENCHANTED or "minecraft:attribute_modifiers" in stack.components:
                found += _item_modifiers(stack, name, attribute)
            elif short in _CHANGED_BY_PLAIN_ITEMS:
                found += _plain_item_modifiers(stack.id, name, attribute)
        return found

    def save(self) -> Compound:
        data = super().save() | {"AbsorptionAmount": Float(self.absorption), "DeathTime": Short(self.death_ticks)}
        data["HurtTime"] = Short(max(self.hurt_ticks - 10, 0))
        if self._has_field("Age"):
            data.setdefault("Age", 0)
        if self.health is not None:
            data["Health"] = Float(self.health)
        if worn := {name: self.slots[slot].save() for name, slot in EQUIPMENT.items() if slot in self.slots}:
            data["equipment"] = worn
        if self.effects:
            data["active_effects"] = [_saved_effect(name, effect) for name, effect in self.effects.items()]
        data["attributes"] = [self._saved_attribute(name) for name in {**self.base_values, **self.modifiers}]
        return data

    def _saved_attribute(self, name: str) -> Compound:
        modifiers = [
            {"id": key, "amount": float(amount), "operation": operation}
            for key, (amount, operation) in self.modifiers.get(name, {}).items()
        ]
        return {"id": name, "base": float(self.base(name))} | ({"modifiers": modifiers} if modifiers else {})

    def load(self, data: Compound) -> None:
        for entry in data.pop("attributes", ()):
            if "id" not in entry:
                self.world.report_error(
                    PackError(f"the game drops an attribute without `id` from the data of {self.kind}")
                )
                continue
            name = qualified(entry["id"])
            self.base_values[name] = float(entry.get("base", 0))
            self.modifiers[name] = {
                qualified(m["id"]): (m["amount"], m["operation"]) for m in entry.get("modifiers", ())
            }
        worn = data.pop("equipment", {})
        for name, slot in EQUIPMENT.items():
            self.put(slot, ItemStack.load(worn.get(name)))
        self.effects = {
            qualified(entry["id"]): Effect(
                entry.get("amplifier", 0) % 256, entry.get("duration", 0), bool(entry.get("show_particles", 1))
            )
            for entry in data.pop("active_effects", ())
        }
        self.absorption = float(data.pop("AbsorptionAmount", 0))
        health = data.pop("Health", None)
        self.death_ticks = int(data.get("DeathTime", 0))
        if health == 0:
            self.health = 0
        elif self.health is not None or "minecraft:max_health" in self.base_values or health is not None:
            most = self.attribute("minecraft:max_health")
            self.health = float32(most if health is None else max(min(health, most), 0))
        super().load({key: value for key, value in data.items() if key not in ("HurtTime", "DeathTime")})


@cache
def attribute_limits(attribute: str) -> tuple[float, float, float]:
    """Its default, its least and its most."""
    limits = tables.properties(LATEST, "attributes").get(attribute) or _NEW_ATTRIBUTES.get(attribute)
    if limits is None:
        raise NotModelled(f"the attribute {attribute}")
    return (limits[0], limits[1], limits[2])


def as_living(entity: Entity) -> Living:
    if not isinstance(entity, Living):
        raise CommandFailed(f"{entity.name} is not a valid entity for this command")
    return entity


def _saved_effect(name: str, effect: Effect) -> Compound:
    data = {"id": name, "duration": effect.ticks, "show_icon": Byte(effect.particles)}
    data |= {"amplifier": Byte(wrapped(effect.amplifier, 8))} if effect.amplifier else {}
    if effect.hidden:
        data["hidden_effect"] = {key: tag for key, tag in _saved_effect(name, effect.hidden).items() if key != "id"}
    return data | ({} if effect.particles else {"show_particles": Byte(0)})


def _is_in_group(slot: str, group: str) -> bool:
    return group == slot or EQUIPMENT[slot] in _SLOT_GROUPS.get(group, ())


@cache
def _plain_item_modifiers(item: str, slot: str, attribute: str) -> tuple[Modifier, ...]:
    return tuple(_item_modifiers(ItemStack(item), slot, attribute))


def _item_modifiers(stack: ItemStack, slot: str, attribute: str) -> Iterator[Modifier]:
    for entry in stack.get("minecraft:attribute_modifiers") or ():
        if qualified(entry["type"]) == attribute and _is_in_group(slot, entry.get("slot", "any")):
            yield (entry["amount"], entry["operation"])
    if enchanted := _ENCHANTED.get(attribute.removeprefix("minecraft:")):
        enchantment, group, modifier = enchanted
        if _is_in_group(slot, group) and (level := stack.level_of(enchantment)):
            yield modifier(level)
