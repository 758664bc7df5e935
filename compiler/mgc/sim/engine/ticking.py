"""One server tick, in the game's order: load, tick functions, the levels, then each player's connection."""

import math
from collections.abc import Callable

from mgc.minecraft.nbt import Short, wrapped
from mgc.sim.data import advancements, clocks, enchantment_effects, journeys
from mgc.sim.errors import UNFORESEEN, NotModelled, SimulationError, as_simulation_error
from mgc.sim.interaction import actions, routes, using, walking
from mgc.sim.mechanics import (
    arrows,
    body,
    brewing_stands,
    command_blocks,
    contact,
    damage,
    explosions,
    falling_blocks,
    fireballs,
    fishing,
    furnaces,
    lightning,
    neighbours,
    orbs,
    pets,
    physics,
    potions,
    thrown,
    vehicles,
)
from mgc.sim.mechanics.damage import Damage
from mgc.sim.state.entities import Entity, uuid_of
from mgc.sim.state.geometry import overlap
from mgc.sim.state.living import FOREVER, Effect, Living
from mgc.sim.state.player import Player
from mgc.sim.state.world import World

_VOID_DEPTH = 64
_ITEM_LIFETIME = 6000
_NEVER_PICKED_UP, _NEVER_AGES = 32767, -32768
_DEATH_ANIMATION = 20
_MERGE_AT_REST, _MERGE_ON_THE_MOVE = 40, 2
_FURTHEST_PICKUP = 32
"""Beyond the reach of a player at the largest scale."""
_EFFECT_RESEND_TICKS = 600
_AUTOSAVE_TICKS, TICKS_BEFORE_PAUSING = 6000, 1200
_PERIODS = {"minecraft:regeneration": 50, "minecraft:poison": 25, "minecraft:wither": 40}
_ACTING_EFFECTS = {
    *_PERIODS,
    *(f"minecraft:{name}" for name in ("instant_health", "instant_damage", "saturation", "hunger")),
}
_ACTS_BY_ITSELF = ("firework_rocket", "evoker_fangs", "wither_skull", "dragon_fireball", "shulker_bullet", "llama_spit")
_TICKS: dict[str, Callable[[Entity], None]] = {
    "tnt": explosions.tick_tnt,
    "end_crystal": explosions.tick_crystal,
    "lightning_bolt": lightning.tick,
    "experience_orb": orbs.tick,
    "falling_block": falling_blocks.tick,
    "fishing_bobber": fishing.tick,
    "area_effect_cloud": potions.tick_cloud,
    **dict.fromkeys(thrown.GRAVITIES, thrown.tick),
    **dict.fromkeys(arrows.KINDS, arrows.tick),
    **dict.fromkeys(fireballs.KINDS, fireballs.tick),
}
_TIMES = [
    f"minecraft.custom:minecraft.{name}"
    for name in ("play_time", "total_world_time", "time_since_death", "time_since_rest")
]
_PICKED_UP = frozenset(f"minecraft:{kind}" for kind in ("item", "experience_orb", *arrows.KINDS))


def tick(world: World) -> None:
    world.ticks += 1
    world.empty_ticks = 0 if world.players else world.empty_ticks + 1
    if is_paused(world):
        if world.unsaved_ticks:
            save(world)
        return
    if world.load_is_due:
        world.load_is_due = False
        _attempt(world, _run, "#minecraft:load", world)
    _attempt(world, _run, "#minecraft:tick", world)
    _tick_levels(world)
    for player in list(world.players.values()):
        _attempt(world, _tick_connection, player)
    for level in world.levels.values():
        if level.stirred:
            _attempt(world, neighbours.react, world, level)
    for objective in world.scoreboard.displayed.values():
        if objective.shows_entity_names:
            named = (entity for entity in world.loaded_entities() if entity.holder in objective.scores)
            objective.line_names |= {entity.holder: entity.display_name() for entity in named}
    world.unsaved_ticks += 1
    if world.unsaved_ticks >= _AUTOSAVE_TICKS:
        save(world)


def _attempt[*Arguments](world: World, action: Callable[[*Arguments], None], *arguments: *Arguments) -> None:
    try:
        action(*arguments)
    except (SimulationError, *UNFORESEEN) as error:
        if world.on_gap is None:
            raise
        world.on_gap(as_simulation_error(error))


def _run(name: str, world: World) -> None:
    world.engine.run_by_name(name, world.source())


def is_paused(world: World) -> bool:
    return world.options.pause_when_empty and not world.players and world.empty_ticks >= TICKS_BEFORE_PAUSING


def save(world: World) -> None:
    world.disk.save()
    world.unsaved_ticks = 0


def _tick_levels(world: World) -> None:
    world.keep_spawn_inside_the_border()
    world.game_time += 1
    for level in world.levels.values():
        level.redstone.set_time(world.game_time)
    if world.rules["advance_time"]:
        clocks.advance(world)
    if world.weather_ticks and world.rules["advance_weather"]:
        world.weather_ticks -= 1
        world.weather = world.weather if world.weather_ticks else "clear"
    while world.scheduled and world.scheduled[0][0] <= world.game_time:
        _attempt(world, _run, world.scheduled.pop(0)[1], world)
    world.load_chunks()
    for level in world.levels.values():
        level.border.tick()
        _attempt(world, command_blocks.tick, world, level)
        _attempt(world, neighbours.tick, world, level)
        if level.block_entities:
            _attempt(world, furnaces.tick, world.resources, level)
            _attempt(world, brewing_stands.tick, level)
    for entity in list(world.entities.values()):
        if isinstance(entity, Player):
            _attempt(world, _tick_player, entity)
        elif not entity.removed and entity.level.ticks_entities(entity.position.chunk):
            _attempt(world, _tick_entity, entity)


def _tick_player(player: Player) -> None:
    player.hurt_ticks -= player.hurt_ticks > 0
    actions.notice_inventory(player)
    if camera := player.camera:
        if camera.alive:
            player.move_to(camera.level, camera.position)
            player.rotation = camera.rotation
        player.camera = camera if camera.alive and "sneak" not in player.inputs else None
    advancements.fire(player, "tick")
    if not journeys.TRIGGERS.isdisjoint(advancements.listeners(player.world.resources)):
        journeys.follow(player)


def _tick_entity(entity: Entity) -> None:
    if entity.short_kind in _ACTS_BY_ITSELF:
        raise NotModelled(f"what {entity.kind} does once it ticks")
    entity.age += 1
    if isinstance(entity, Living):
        entity.hurt_ticks -= entity.hurt_ticks > 0
        if entity.alive:
            contact.tick(entity)
        _tick_living(entity)
        if entity.death_ticks >= _DEATH_ANIMATION:
            entity.world.remove(entity)
        elif entity.short_kind in pets.KINDS:
            pets.tick(entity)
        elif entity.short_kind == "creeper":
            explosions.tick_creeper(entity)
    elif entity.short_kind == "item":
        _tick_item(entity)
    elif act := vehicles.tick if entity.kind.endswith(vehicles.KINDS) else _TICKS.get(entity.short_kind):
        act(entity)
        if entity.position.y < entity.level.bottom - _VOID_DEPTH and not entity.removed:
            entity.world.remove(entity)


def _tick_item(item: Entity) -> None:
    data = item.data
    data["PickupDelay"] = Short(data["PickupDelay"] - (0 < data["PickupDelay"] != _NEVER_PICKED_UP))
    data["Age"] = Short(data["Age"] + (data["Age"] != _NEVER_AGES))
    block = item.position.block
    physics.advance(item)
    contact.tick(item)
    if item.age % (_MERGE_AT_REST if item.position.block == block else _MERGE_ON_THE_MOVE) == 0:
        _merge_with_neighbours(item)
    is_lost = not item.slots or data["Age"] >= _ITEM_LIFETIME or item.position.y < item.level.bottom - _VOID_DEPTH
    if is_lost and not item.removed:
        item.world.remove(item)


def _can_merge(item: Entity) -> bool:
    if item.short_kind != "item" or item.removed or not item.slots or item.slots[0].count >= item.slots[0].most:
        return False
    return bool(item.data["PickupDelay"] != _NEVER_PICKED_UP and _NEVER_AGES < item.data["Age"] < _ITEM_LIFETIME)


def _merge_with_neighbours(item: Entity) -> None:
    """The larger stack takes in the smaller, whose entity is gone with its tags and scores."""
    if not _can_merge(item):
        return
    x0, y0, z0, x1, y1, z1 = item.box()
    reach = (x0 - 0.5, y0, z0 - 0.5, x1 + 0.5, y1, z1 + 0.5)
    for other in list(item.world.entities.values()):
        if other is item or other.level is not item.level or not (_can_merge(other) and overlap(other.box(), reach)):
            continue
        ours, theirs = item.slots[0], other.slots[0]
        fits = ours.stacks_with(theirs) and ours.count + theirs.count <= ours.most
        if fits and item.data.get("Owner") == other.data.get("Owner"):
            kept, gone = (item, other) if theirs.count < ours.count else (other, item)
            kept.slots[0] = ours.copy(ours.count + theirs.count)
            kept.data["PickupDelay"] = max(kept.data["PickupDelay"], gone.data["PickupDelay"])
            kept.data["Age"] = min(kept.data["Age"], gone.data["Age"])
            item.world.remove(gone)
            if gone is item:
                return


def _tick_living(entity: Living) -> None:
    if not entity.alive:
        entity.death_ticks += 1
        return
    if entity.position.y < entity.level.bottom - _VOID_DEPTH:
        damage.hurt(entity, Damage("minecraft:out_of_world"), 4)
    if entity.slots and entity.world.resources.acting_enchantments:
        enchantment_effects.tick(entity)
    for name, effect in list(entity.effects.items()):
        if name in _ACTING_EFFECTS:
            _apply(entity, name, effect)
        is_spent = name == "minecraft:absorption" and not entity.absorption
        has_ended = (is_spent or not _wear_off(effect)) and entity.effects.get(name) is effect
        if has_ended:
            entity.remove_effects([name])
            entity.effects |= {name: effect.hidden} if effect.hidden and not is_spent else {}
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
            entity.add_exhaustion(0.005 * effect.level)


def _tick_connection(player: Player) -> None:
    player.age += 1
    player.spam -= player.spam > 0
    if not player.alive:
        if player.level.rules["immediate_respawn"]:
            damage.respawn(player)
        _report_scores(player)
        return
    start = player.position
    if player.vehicle and "sneak" in player.inputs:
        player.dismount()
    walking.continue_walking(player)
    contact.tick(player)
    contact.report_entries(player)
    body.breathe(player)
    _tick_living(player)
    player.velocity = player.position.minus(start)
    routes.follow(player)
    if player.using:
        using.continue_using(player)
    if player.fall_distance > 0.5:
        player.clear_shoulders()
    if player.alive:
        _enforce_border(player)
        body.digest(player)
    if player.alive and player.mode != "spectator":
        _pick_up_items(player)
    _count_time(player)
    _report_scores(player)
    if player.age % 20 == 0:
        advancements.fire(player, "location")


def _count_time(player: Player) -> None:
    statistics, scoreboard = player.statistics, player.world.scoreboard
    for criterion in _TIMES:
        statistics[criterion] = statistics.get(criterion, 0) + 1
        for objective in scoreboard.tracking(criterion):
            objective.scores[player.holder] = wrapped(objective.scores.get(player.holder, 0) + 1)
    if "sneak" in player.inputs:
        player.count("sneak_time")


def _enforce_border(player: Player) -> None:
    border = player.level.border
    outside = -border.distance_inside(player.position.x, player.position.z) - border.options["buffer"]
    if outside > 0 and border.options["amount"] > 0:
        damage.hurt(player, Damage("minecraft:outside_border"), max(1, math.floor(outside * border.options["amount"])))


def _pick_up_items(player: Player) -> None:
    lying = [
        entity
        for entity in player.world.entities.of_kinds(_PICKED_UP)
        if math.dist(entity.position, player.position) < _FURTHEST_PICKUP
    ]
    if not lying:
        return
    x0, y0, z0, x1, y1, z1 = player.box()
    reach = (x0 - 1, y0 - 0.5, z0 - 1, x1 + 1, y1 + 0.5, z1 + 1)
    for entity in lying:
        if entity.level is player.level and overlap(entity.box(), reach):
            {"item": _pick_up, "experience_orb": orbs.touch}.get(entity.short_kind, arrows.touch)(player, entity)


def _pick_up(player: Player, item: Entity) -> None:
    if item.slots and item.data["PickupDelay"] == 0 and uuid_of(item.data.get("Owner")) in (None, player.uuid):
        stack = item.slots[0]
        left = player.add_to_inventory(stack)
        if left < stack.count:
            player.count(stack.id, stack.count - left, "picked_up")
            if thrower := item.owner:
                advancements.fire(player, "thrown_item_picked_up_by_player", item=stack, entity=thrower)
        stack.count = left
        if not left:
            player.world.remove(item)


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
