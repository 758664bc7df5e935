"""Advancements: their criteria, the events that meet them, and their rewards. Vanilla's own are not loaded."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from mgc.minecraft.releases.names import qualified
from mgc.minecraft.releases.versions import V26_3
from mgc.sim.data import loot, predicates
from mgc.sim.data.advancement_progress import is_done
from mgc.sim.data.predicates import Context
from mgc.sim.engine.resources import Json, Resources
from mgc.sim.errors import NotModelled, PackError
from mgc.sim.state import items
from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import middle
from mgc.sim.state.player import Player


def listeners(resources: Resources) -> dict[str, list[tuple[str, str, Json]]]:
    """Each advancement, criterion and its conditions, by trigger."""
    if resources.listeners is None:
        resources.listeners = {}
        for name in resources.names("advancement"):
            parent = resources.json("advancement", name).get("parent")
            if parent and not resources.has("advancement", qualified(parent)):
                raise PackError(f"the advancement {name} does not load, as its parent {parent} is missing")
            for criterion, spec in resources.json("advancement", name)["criteria"].items():
                trigger = qualified(spec["trigger"]).removeprefix("minecraft:")
                resources.listeners.setdefault(trigger, []).append((name, criterion, spec.get("conditions", {})))
    return resources.listeners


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
    if not waiting:
        return
    context = Context.of(player.world.source(player))
    event["player"] = player

    def met(conditions: Json) -> bool:
        player.world.cost.conditions += 1
        return all(_condition_met(trigger, key, wanted, event, context) for key, wanted in conditions.items())

    listening = (
        entry
        for entry in waiting
        if entry[1] not in player.criteria.get(entry[0], ()) and not is_done(player, entry[0])
    )
    for name, criterion, _ in [entry for entry in listening if met(entry[2])]:
        award(player, name, criterion)


def effects_changed(entity: Entity) -> None:
    if isinstance(entity, Player):
        fire(entity, "effects_changed", effects=entity)


def _condition_met(trigger: str, key: str, wanted: Json, event: dict[str, Any], context: Context) -> bool:
    resources = context.world.resources
    if key not in event:
        raise NotModelled(f"the condition `{key}` of the trigger `{trigger}`")
    actual = event[key]
    match key:
        case "player" | "entity":
            return _entity_met(wanted, actual, context)
        case "item":
            return items.satisfies(actual, wanted, resources)
        case "items":
            candidates = actual if len(wanted) == 1 else event["player"].slots.values()
            return all(any(items.satisfies(stack, item, resources) for stack in candidates) for item in wanted)
        case "killing_blow":
            return predicates.damage_matches(wanted, actual, context)
        case "damage":
            damage, dealt, taken = actual
            return (
                items.in_bounds(wanted.get("dealt"), dealt)
                and items.in_bounds(wanted.get("taken"), taken)
                and not wanted.get("blocked")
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


def _entity_met(wanted: Json, entity: Entity, context: Context) -> bool:
    if isinstance(wanted, dict) and context.world.version < V26_3:
        return predicates.entity_matches(wanted, entity, context)
    return predicates.all_hold(wanted, context.about(entity))


def descendants(resources: Resources, name: str) -> Iterator[str]:
    for other in resources.names("advancement"):
        if qualified(resources.json("advancement", other).get("parent", "")) == name:
            yield other
            yield from descendants(resources, other)


def ancestors(resources: Resources, name: str) -> Iterator[str]:
    while parent := resources.json("advancement", name).get("parent"):
        yield (name := qualified(parent))
