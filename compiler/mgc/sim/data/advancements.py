"""Advancements: their criteria, the events that meet them, and their rewards."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from mgc.minecraft.releases.names import qualified
from mgc.minecraft.releases.schemas import is_comment
from mgc.minecraft.releases.slots import EQUIPMENT, MAINHAND
from mgc.minecraft.releases.versions import V26_3
from mgc.sim.data import loot, predicates, recipes
from mgc.sim.data.advancement_progress import is_done
from mgc.sim.data.predicates import Context
from mgc.sim.engine.resources import Json, Resources
from mgc.sim.errors import NotModelled
from mgc.sim.state import items
from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import middle
from mgc.sim.state.player import BACKPACK, Player

_INVENTORY = (*BACKPACK, *(slot for slot in EQUIPMENT.values() if slot != MAINHAND))
_ENTITIES = ("player", "entity", "source", "cause", "projectile", "lightning")
_NUMBERS = ("durability", "delta", "duration", "signal_strength", "unique_entity_types")
_SAME_SUBJECT = {
    **dict.fromkeys(("block", "blocks", "state"), ("block", "blocks")),
    "recipes": ("recipe",),
    "loot_tables": ("loot_table",),
    "distance": ("start_position",),
}
"""The part of an event that a condition looks at, where that has another name."""


def listeners(resources: Resources) -> dict[str, list[tuple[str, str, Json]]]:
    """Each advancement, criterion and its conditions, by trigger."""
    if resources.listeners is None:
        resources.listeners = {}
        for name in resources.advancements_in_play():
            ignored = resources.ignored_keys("advancement", name)
            for criterion, spec in resources.json("advancement", name)["criteria"].items():
                trigger = qualified(spec["trigger"]).removeprefix("minecraft:")
                conditions = {
                    key: wanted
                    for key, wanted in spec.get("conditions", {}).items()
                    if ("criteria", criterion, "conditions", key) not in ignored and not is_comment(key)
                }
                resources.listeners.setdefault(trigger, []).append((name, criterion, conditions))
    return resources.listeners


def known(resources: Resources) -> list[str]:
    """Without those of vanilla that only unlock a recipe."""
    hidden = "minecraft:recipes/"
    return [
        name
        for name in resources.every("advancement")
        if not name.startswith(hidden) or resources.file("advancement", name)
    ]


def teach(player: Player, names: frozenset[str]) -> int:
    new = names - player.recipes
    player.recipes |= new
    for name in sorted(new) if "recipe_unlocked" in listeners(player.world.resources) else ():
        fire(player, "recipe_unlocked", recipe=name)
    return len(new)


def award(player: Player, name: str, criterion: str) -> bool:
    met = player.criteria.setdefault(name, set())
    if criterion in met:
        return False
    was_done = is_done(player, name)
    met.add(criterion)
    if not was_done and is_done(player, name):
        _reward(player, player.world.resources.json("advancement", name))
    return True


def _reward(player: Player, advancement: Json) -> None:
    world, rewards, source = player.world, advancement.get("rewards", {}), player.world.source(player)
    player.add_points(rewards.get("experience", 0))
    for table in rewards.get("loot", ()):
        for stack in loot.roll(table, Context.of(source)):
            player.give_or_drop(stack)
    if "recipes" in rewards:
        teach(player, recipes.learnable(world.resources) & {*map(qualified, rewards["recipes"])})
    if "function" in rewards:
        world.engine.run_by_name(qualified(rewards["function"]), source)
    display = advancement.get("display")
    if display and display.get("announce_to_chat", True) and player.level.rules["show_advancement_messages"]:
        title = source.text(display["title"])
        world.broadcast(
            {
                "text": "",
                "extra": [player.display_name(), {"text": " has made the advancement ["}, title, {"text": "]"}],
            }
        )


def fire(player: Player, trigger: str, **event: Any) -> None:
    """`event` holds what each of the trigger's conditions is tested against."""
    waiting = listeners(player.world.resources).get(trigger)
    criteria = player.criteria
    if not waiting or not (unmet := [entry for entry in waiting if entry[1] not in criteria.get(entry[0], ())]):
        return
    context = Context.of(player.world.source(player))
    event["player"] = player

    def met(conditions: Json) -> bool:
        player.world.cost.conditions += 1
        return all(_condition_met(trigger, key, wanted, event, context) for key, wanted in conditions.items())

    for name, criterion, _ in [entry for entry in unmet if not is_done(player, entry[0]) and met(entry[2])]:
        award(player, name, criterion)


def effects_changed(entity: Entity, source: Entity | None = None) -> None:
    if isinstance(entity, Player):
        fire(entity, "effects_changed", effects=entity, source=source)


def _condition_met(trigger: str, key: str, wanted: Json, event: dict[str, Any], context: Context) -> bool:
    resources, player = context.world.resources, event["player"]
    if key == "slots":
        return _slots_met(wanted, player)
    subject = key if key in event else next((other for other in _SAME_SUBJECT.get(key, ()) if other in event), None)
    if subject is None:
        raise NotModelled(f"the condition `{key}` of the trigger `{trigger}`")
    actual = event[subject]
    match key:
        case _ if key in _ENTITIES:
            return actual is not None and _entity_met(wanted, actual, context)
        case _ if key in _NUMBERS:
            return items.in_bounds(wanted, actual)
        case "victims":
            left = list(actual)
            for each in wanted:
                if (victim := next((one for one in left if _entity_met(each, one, context)), None)) is None:
                    return False
                left.remove(victim)
            return True
        case "block" | "blocks" | "state":
            return predicates.block_matches(
                {"state" if key == "state" else "blocks": wanted}, player.level, actual, context
            )
        case "start_position":
            return predicates.location_matches(wanted, player.level, actual, context)
        case "distance":
            return predicates.entity_matches({key: wanted}, player, replace(context, origin=actual))
        case "recipe" | "recipes" | "loot_table" | "loot_tables":
            return resources.is_in(key.removesuffix("s"), actual, wanted)
        case "item" | "rod" | "fired_from_weapon":
            return items.satisfies(actual, wanted, resources)
        case "items":
            candidates = [*filter(None, actual if len(wanted) == 1 else map(player.slots.get, _INVENTORY))]
            return all(any(items.satisfies(stack, item, resources) for stack in candidates) for item in wanted)
        case "killing_blow":
            return predicates.damage_matches(wanted, actual, context)
        case "damage":
            damage, dealt, taken = actual
            return (
                items.in_bounds(wanted.get("dealt"), dealt)
                and items.in_bounds(wanted.get("taken"), taken)
                and wanted.get("blocked", damage.blocked) == damage.blocked
                and (
                    "source_entity" not in wanted
                    or predicates.entity_matches(wanted["source_entity"], damage.cause, context)
                )
                and predicates.damage_matches(wanted.get("type", {}), damage, context)
            )
        case "location":
            position, tool = actual
            return predicates.all_hold(wanted, replace(context, origin=middle(position), block=position, tool=tool))
        case "effects":
            return predicates.entity_matches({"effects": wanted}, actual, context)
    return bool(qualified(wanted) == actual)


def _slots_met(wanted: Json, player: Player) -> bool:
    stacks = [*filter(None, map(player.slots.get, _INVENTORY))]
    full = sum(stack.count >= stack.most for stack in stacks)
    counts = {"occupied": len(stacks), "empty": len(_INVENTORY) - len(stacks), "full": full}
    return all(items.in_bounds(wanted.get(name), count) for name, count in counts.items())


def _entity_met(wanted: Json, entity: Entity, context: Context) -> bool:
    if isinstance(wanted, dict) and context.world.version < V26_3:
        return predicates.entity_matches(wanted, entity, context)
    return predicates.all_hold(wanted, context.about(entity))


def descendants(resources: Resources, name: str) -> Iterator[str]:
    for other in known(resources):
        if qualified(resources.json("advancement", other).get("parent", "")) == name:
            yield other
            yield from descendants(resources, other)


def ancestors(resources: Resources, name: str) -> Iterator[str]:
    while parent := resources.json("advancement", name).get("parent"):
        yield (name := qualified(parent))
