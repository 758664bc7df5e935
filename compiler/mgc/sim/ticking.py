"""One server tick, in the game's order: load, tick functions, the levels, then each player's connection."""

import math

from mgc.minecraft.nbt import Short, float32, wrapped
from mgc.minecraft.slots import EQUIPMENT
from mgc.sim import actions, advancements, command_blocks, damage, explosions, furnaces, physics
from mgc.sim.damage import Damage
from mgc.sim.entities import Entity, uuid_of
from mgc.sim.errors import NotModelled
from mgc.sim.geometry import Vec, overlap
from mgc.sim.living import FOREVER, Effect, Living
from mgc.sim.player import Player
from mgc.sim.world import World

_VOID_DEPTH = 64
_ITEM_LIFETIME = 6000
_NEVER_PICKED_UP, _NEVER_AGES = 32767, -32768
_DEATH_ANIMATION = 20
_EFFECT_RESEND_TICKS = 600
_PERIODS = {"minecraft:regeneration": 50, "minecraft:poison": 25, "minecraft:wither": 40}
_ACTS_BY_ITSELF = (
    *("falling_block", "arrow", "spectral_arrow", "snowball", "egg", "trident", "ender_pearl", "fireball"),
    *("small_fireball", "firework_rocket", "splash_potion", "lingering_potion", "lightning_bolt", "wind_charge"),
    *("area_effect_cloud", "evoker_fangs", "wither_skull", "dragon_fireball"),
)


def tick(world: World) -> None:
    world.ticks += 1
    if world.load_is_due:
        world.load_is_due = False
        world.engine.run_by_name("#minecraft:load", world.source())
    world.engine.run_by_name("#minecraft:tick", world.source())
    _tick_levels(world)
    for player in list(world.players.values()):
        _tick_connection(player)


def _tick_levels(world: World) -> None:
    world.game_time += 1
    for level in world.levels.values():
        level.redstone.set_time(world.game_time)
    if world.rules["advance_time"] and not world.clock["paused"]:
        world.clock["time"] += world.clock["rate"]
    if world.weather_ticks and world.rules["advance_weather"]:
        world.weather_ticks -= 1
        world.weather = world.weather if world.weather_ticks else "clear"
    while world.scheduled and world.scheduled[0][0] <= world.game_time:
        world.engine.run_by_name(world.scheduled.pop(0)[1], world.source())
    world.load_chunks()
    for level in world.levels.values():
        level.border.tick()
        command_blocks.tick(world, level)
        if level.block_entities:
            furnaces.tick(world.resources, level)
    for entity in list(world.entities.values()):
        if isinstance(entity, Player):
            entity.hurt_ticks -= entity.hurt_ticks > 0
            _notice_inventory(entity)
            advancements.fire(entity, "tick")
        elif not entity.removed and entity.level.ticks_entities(entity.position.chunk):
            _tick_entity(entity)


def _tick_entity(entity: Entity) -> None:
    if entity.short_kind in _ACTS_BY_ITSELF:
        raise NotModelled(f"what {entity.kind} does once it ticks")
    entity.age += 1
    if isinstance(entity, Living):
        entity.hurt_ticks -= entity.hurt_ticks > 0
        _tick_living(entity)
        if entity.death_ticks >= _DEATH_ANIMATION:
            entity.world.remove(entity)
    elif entity.short_kind == "item":
        _tick_item(entity)
    elif entity.short_kind == "tnt":
        explosions.tick_tnt(entity)


def _tick_item(item: Entity) -> None:
    data = item.data
    data["PickupDelay"] = Short(data["PickupDelay"] - (0 < data["PickupDelay"] != _NEVER_PICKED_UP))
    data["Age"] = Short(data["Age"] + (data["Age"] != _NEVER_AGES))
    physics.advance(item)
    if not item.slots or data["Age"] >= _ITEM_LIFETIME or item.position.y < item.level.bottom - _VOID_DEPTH:
        item.world.remove(item)


def _tick_living(entity: Living) -> None:
    if not entity.alive:
        entity.death_ticks += 1
        return
    if entity.position.y < entity.level.bottom - _VOID_DEPTH:
        damage.hurt(entity, Damage("minecraft:out_of_world"), 4)
    if entity.slots and (acting := entity.world.resources.acting_enchantments):
        for stack in filter(None, map(entity.item_in, EQUIPMENT.values())):
            if found := acting.intersection(stack.given("enchantments") or ()):
                raise NotModelled(f"the effects of the enchantment {min(found)}")
    for name, effect in list(entity.effects.items()):
        _apply(entity, name, effect)
        has_ended = not _wear_off(effect) and entity.effects.get(name) is effect
        if has_ended:
            entity.remove_effects([name])
            entity.effects |= {name: effect.hidden} if effect.hidden else {}
        if has_ended or effect.ticks % _EFFECT_RESEND_TICKS == 0:
            advancements.effects_changed(entity)
    entity.fit_to_attributes()
    physics.advance(entity)


def _wear_off(effect: Effect) -> bool:
    if effect.hidden and not _wear_off(effect.hidden):
        effect.hidden = effect.hidden.hidden
    effect.ticks -= effect.ticks > 0
    return effect.ticks != 0


def _apply(entity: Living, name: str, effect: Effect) -> None:
    shift = effect.amplifier % 32  # Java shifts by the low five bits.
    if name in _PERIODS:
        period = _PERIODS[name] >> shift
        if period and (entity.age if effect.ticks == FOREVER else effect.ticks) % period:
            return
    match name.removeprefix("minecraft:"):
        case "regeneration":
            entity.heal(1)
        case "poison" if (entity.health or 0) > 1:
            damage.hurt(entity, Damage("minecraft:magic"), 1)
        case "wither":
            damage.hurt(entity, Damage("minecraft:wither"), 1)
        case "instant_health" | "instant_damage":
            inverted = entity.world.resources.is_in("entity_type", entity.kind, "#inverted_healing_and_harm")
            if name.endswith("health") != inverted:
                entity.heal(max(wrapped(4 << shift), 0))
            else:
                damage.hurt(entity, Damage("minecraft:magic"), max(wrapped(6 << shift), 0))
        case "saturation" if isinstance(entity, Player):
            entity.eat(effect.level, 2 * effect.level)
        case "hunger" if isinstance(entity, Player):
            entity.exhaustion += 0.005 * effect.level


def _tick_connection(player: Player) -> None:
    player.age += 1
    if not player.alive:
        if player.world.rules["immediate_respawn"]:
            damage.respawn(player)
        _report_scores(player)
        return
    start = player.position
    actions.continue_walking(player)
    _tick_living(player)
    player.velocity = Vec(*(now - then for now, then in zip(player.position, start, strict=True)))
    actions.continue_using(player)
    if player.alive and player.mode != "spectator":
        _enforce_border(player)
        _digest(player)
        _pick_up_items(player)
    for statistic in (
        "play_time",
        "total_world_time",
        "time_since_death",
        *["sneak_time"] * ("sneak" in player.inputs),
    ):
        player.count(statistic)
    _report_scores(player)
    if player.age % 20 == 0:
        advancements.fire(player, "location")


def _enforce_border(player: Player) -> None:
    border = player.level.border
    outside = -border.distance_inside(player.position.x, player.position.z) - border.options["buffer"]
    if outside > 0 and border.options["amount"] > 0:
        damage.hurt(player, Damage("minecraft:outside_border"), max(1, math.floor(outside * border.options["amount"])))


def _digest(player: Player) -> None:
    world = player.world
    if player.exhaustion > 4:
        player.exhaustion -= 4
        player.food -= not player.saturation and player.food > 0 and world.difficulty != "peaceful"
        player.saturation = max(player.saturation - 1, 0)
    health = player.health or 0
    is_hurt = health != 20 or player.base_values or player.modifiers or player.effects.get("minecraft:health_boost")
    heals = (
        is_hurt
        and world.rules["natural_health_regeneration"]
        and player.food >= 18
        and health < player.attribute("minecraft:max_health")
    )
    quickly = heals and player.food >= 20 and player.saturation > 0
    player.food_timer = player.food_timer + 1 if heals or player.food <= 0 else 0
    if player.food_timer >= (10 if quickly else 80):
        player.food_timer = 0
        if heals:
            spent = min(player.saturation, 6) if quickly else 6
            player.heal(float32(spent / 6))
            player.exhaustion += spent
        elif health > {"hard": 0, "normal": 1}.get(world.difficulty, 10):
            damage.hurt(player, Damage("minecraft:starve"), 1)


def _pick_up_items(player: Player) -> None:
    world = player.world
    if len(world.entities) == len(world.players):
        return
    x0, y0, z0, x1, y1, z1 = player.box()
    reach = (x0 - 1, y0 - 0.5, z0 - 1, x1 + 1, y1 + 0.5, z1 + 1)
    for item in [e for e in world.entities.values() if e.short_kind == "item" and e.level is player.level and e.slots]:
        is_free = item.data["PickupDelay"] == 0 and uuid_of(item.data.get("Owner")) in (None, player.uuid)
        if is_free and overlap(item.box(), reach):
            stack = item.slots[0]
            left = player.take_in(stack)
            if left < stack.count:
                player.count(stack.id, stack.count - left, "picked_up")
            stack.count = left
            if not left:
                world.remove(item)


def _notice_inventory(player: Player) -> None:
    if advancements.listeners(player.world.resources).get("inventory_changed") and player.slots != player.seen_items:
        slots = sorted(
            slot
            for slot in {*player.slots, *player.seen_items}
            if player.slots.get(slot) != player.seen_items.get(slot)
        )
        player.seen_items = {slot: stack.copy() for slot, stack in player.slots.items()}
        for slot in slots:
            advancements.fire(player, "inventory_changed", items=[player.slots.get(slot)])


def _report_scores(player: Player) -> None:
    """The read-only criteria are written when their value changes, so a new objective stays empty until then."""
    values = {
        "health": math.ceil((player.health or 0) + player.absorption),
        "food": player.food,
        "air": player.data["Air"],
        "armor": math.ceil(player.attribute("minecraft:armor")) if player.slots or player.modifiers else 0,
        "xp": player.xp_total,
        "level": player.xp_level,
    }
    if values != player.reported:
        for criterion, value in values.items():
            for objective in (
                player.world.scoreboard.tracking(criterion) if player.reported.get(criterion) != value else ()
            ):
                objective.scores[player.holder] = int(value)
        player.reported = values
