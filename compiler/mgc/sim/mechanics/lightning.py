"""A lightning bolt, and what it does to those near it. It strikes once, and sets no blocks on fire."""

from mgc.minecraft.nbt import Byte
from mgc.sim.errors import NotModelled
from mgc.sim.mechanics import damage, fire
from mgc.sim.mechanics.damage import Damage
from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import overlap
from mgc.sim.state.living import Living

_STRIKING_TICKS = 2
_CHANGED_BY_LIGHTNING = ("pig", "creeper", "mooshroom", "turtle", "copper_golem")
_KEPT_BY_A_WITCH = (
    *("Pos", "Rotation", "Motion", "Tags", "CustomName", "CustomNameVisible", "data", "active_effects"),
    *("NoAI", "NoGravity", "Invulnerable", "Silent"),
)


def tick(bolt: Entity) -> None:
    if bolt.age > _STRIKING_TICKS:
        bolt.world.remove(bolt)
        return
    x, y, z = bolt.position
    reach = (x - 3, y - 3, z - 3, x + 3, y + 9, z + 3)
    for entity in list(bolt.world.loaded_entities()):
        if entity.alive and entity.level is bolt.level and overlap(entity.box(), reach):
            strike(entity)


def strike(entity: Entity) -> None:
    if entity.short_kind in _CHANGED_BY_LIGHTNING:
        raise NotModelled(f"what lightning does to {entity.kind}")
    if entity.short_kind == "villager" and entity.world.difficulty_in(entity.level) != "peaceful":
        _turn_into_a_witch(entity)
    elif entity.short_kind == "item" and not entity.data["Invulnerable"]:
        entity.world.remove(entity)
    elif isinstance(entity, Living) and entity.short_kind != "armor_stand":
        fire.set_ticks(entity, entity.data["Fire"] + 1 or 160)
        damage.hurt(entity, Damage("minecraft:lightning_bolt"), 5)


def _turn_into_a_witch(villager: Entity) -> None:
    """The witch is a new entity. It has the villager's tags and team, but none of its scores."""
    world, saved = villager.world, villager.save()
    data = {key: saved[key] for key in _KEPT_BY_A_WITCH if key in saved} | {"PersistenceRequired": Byte(1)}
    witch = world.summon("minecraft:witch", villager.level, villager.position, data)
    if villager.team:
        world.scoreboard.team_of[witch.holder] = villager.team
    riders, vehicle = villager.passengers[:1], villager.vehicle
    world.remove(villager)
    for rider in riders:
        rider.mount(witch)
    if vehicle:
        witch.mount(vehicle)
