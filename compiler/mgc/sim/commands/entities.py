"""Commands that make, move, mark and hurt entities."""

import math

from mgc.minecraft import nbt
from mgc.minecraft.commands.syntax import Stage
from mgc.minecraft.releases.names import COLORS
from mgc.sim.commands.registry import changed, command
from mgc.sim.data import advancements
from mgc.sim.engine.source import Source
from mgc.sim.errors import CommandFailed
from mgc.sim.mechanics import damage, moves
from mgc.sim.mechanics.damage import Damage
from mgc.sim.state.entities import MOST_TAGS, Entity
from mgc.sim.state.geometry import Rotation, Vec, facing, wrap_degrees
from mgc.sim.state.living import FOREVER, INSTANT_EFFECTS, Effect, Living, as_living
from mgc.sim.state.player import Player
from mgc.sim.state.world import require_spawnable

_SPREAD_ATTEMPTS = 10_000
_DEFAULT_EFFECT_SECONDS = 30


@command("summon")
def _summon(source: Source, stage: Stage) -> int:
    source.world.summon(
        stage["entity"], source.level, source.position_of(stage.get("pos"), centred=True), stage.get("nbt")
    )
    return 1


@command("kill")
def _kill(source: Source, stage: Stage) -> int:
    targets = source.some_entities(stage.get("targets"))
    for entity in targets:
        damage.kill(entity)
    return len(targets)


@command("tag")
def _tag(source: Source, stage: Stage) -> int:
    targets, name = source.some_entities(stage["targets"]), stage.get("name")
    if stage.words[1] == "list":
        tags = {tag for entity in targets for tag in entity.tags}
        source.say(", ".join(sorted(tags)))
        return len(tags)
    count = 0
    for entity in targets:
        if stage.words[1] == "remove" and name in entity.tags:
            del entity.tags[name]
            count += 1
        elif stage.words[1] == "add" and name not in entity.tags and len(entity.tags) < MOST_TAGS:
            entity.tags[name] = None
            count += 1
    return changed(count)


def anchor_of(entity: Entity, anchor: str) -> Vec:
    return entity.position.plus(0, entity.eye_height if anchor == "eyes" else 0, 0)


def _turn(entity: Entity, rotation: Rotation) -> None:
    entity.rotation = (wrap_degrees(rotation[0]), max(min(wrap_degrees(rotation[1]), 90), -90))


def _aim(source: Source, stage: Stage, entity: Entity) -> None:
    if "rotation" in stage.values:
        _turn(entity, source.rotation_of(stage["rotation"]))
    elif "facing" in stage.words:
        if "facingEntity" in stage.values:
            target = anchor_of(source.one_entity(stage["facingEntity"]), stage.get("facingAnchor", "feet"))
        else:
            target = source.position_of(stage["facingLocation"], centred=True)
        _turn(entity, facing(anchor_of(entity, "eyes" if source.at_eyes else "feet"), target))


@command("teleport")
def _teleport(source: Source, stage: Stage) -> int:
    targets = source.some_entities(stage.get("targets"))
    other = source.one_entity(stage["destination"]) if "destination" in stage.values else None
    level, position = (
        (other.level, other.position) if other else (source.level, source.position_of(stage["location"], centred=True))
    )
    require_spawnable(position)
    relative = [False] * 3 if other else [coordinate.kind != "absolute" for coordinate in stage["location"]]
    for entity in targets:
        moves.teleport(entity, level, position, relative)
        if other:
            entity.rotation = other.rotation
        _aim(source, stage, entity)
    return len(targets)


@command("rotate")
def _rotate(source: Source, stage: Stage) -> int:
    _aim(source, stage, source.one_entity(stage["target"]))
    return 1


@command("ride")
def _ride(source: Source, stage: Stage) -> int:
    rider = source.one_entity(stage["target"])
    if stage.words[1] == "dismount":
        changed(rider.vehicle is not None, f"{rider.name} is not riding any vehicle")
        rider.dismount()
        return 1
    vehicle = source.one_entity(stage["vehicle"])
    if (
        rider.vehicle
        or isinstance(vehicle, Player)
        or vehicle.short_kind == "marker"
        or vehicle.level is not rider.level
    ):
        raise CommandFailed(f"{rider.name} couldn't start riding {vehicle.name}")
    below: Entity | None = vehicle
    while below:
        changed(below is not rider, "Can't mount entity on itself or any of its passengers")
        below = below.vehicle
    rider.mount(vehicle)
    vehicle.move_to(vehicle.level, vehicle.position)
    return 1


@command("damage")
def _damage(source: Source, stage: Stage) -> int:
    direct = source.one_entity(stage["entity"]) if "entity" in stage.values else None
    cause = source.one_entity(stage["cause"]) if "cause" in stage.values else direct
    position = source.position_of(stage["location"], centred=True) if "location" in stage.values else None
    harm = Damage(stage.get("damageType", "minecraft:generic"), direct, cause, position)
    return changed(
        int(damage.hurt(source.one_entity(stage["target"]), harm, stage["amount"])),
        "Target is invulnerable to the given damage type",
    )


@command("effect give")
def _give_effect(source: Source, stage: Stage) -> int:
    name = stage["effect"]
    ticks = stage.get("seconds", 1) if name in INSTANT_EFFECTS else 20 * stage.get("seconds", _DEFAULT_EFFECT_SECONDS)
    count = 0
    for entity in source.some_entities(stage["targets"]):
        effect = Effect(
            stage.get("amplifier", 0), FOREVER if "infinite" in stage.words else ticks, not stage.get("hideParticles")
        )
        if isinstance(entity, Living) and entity.add_effect(name, effect):
            count += 1
            advancements.effects_changed(entity, source.entity)
    return changed(count, "Unable to apply this effect (target is either immune to effects, or has something stronger)")


@command("effect clear")
def _clear_effect(source: Source, stage: Stage) -> int:
    count = 0
    for entity in source.some_entities(stage.get("targets")):
        if isinstance(entity, Living) and (
            names := [name for name in entity.effects if stage.get("effect", name) == name]
        ):
            entity.remove_effects(names)
            count += 1
            advancements.effects_changed(entity)
    return changed(count, "Target has no such effect to remove")


@command("attribute")
def _attribute(source: Source, stage: Stage) -> int:
    entity, name = as_living(source.one_entity(stage["target"])), stage["attribute"]
    modifiers, key = entity.modifiers.get(name, {}), stage.get("id")
    if isinstance(entity, Player):
        entity.default_base(name)
    entity.rests_since = None
    match stage.words[1:3]:
        case ("get",) | ("base", "get"):
            value = entity.attribute(name) if stage.words[1] == "get" else entity.base(name)
            return nbt.truncated(value * stage.get("scale", 1))
        case ("base", "set"):
            entity.base_values[name] = stage["value"]
        case ("base", "reset"):
            entity.base_values.pop(name, None)
        case ("modifier", "add"):
            changed(key not in modifiers, f"Modifier {key} is already present")
            entity.modifiers[name] = modifiers | {key: (stage["value"], stage.words[3])}
        case _:
            changed(key in modifiers, f"Attribute {name} has no modifier {key}")
            if stage.words[2] == "value":
                return nbt.truncated(modifiers[key][0] * stage.get("scale", 1))
            del modifiers[key]
    return 1


@command("spreadplayers")
def _spread(source: Source, stage: Stage) -> int:
    """Draws spots until they are far enough apart. The game's own search can fail more often."""
    targets, level, random = source.some_entities(stage["targets"]), source.level, source.world.random
    center, reach = source.position_of(stage["center"], centred=True), stage["maxRange"]
    groups: dict[object, list[Entity]] = {}
    for entity in targets:
        team = entity.team.name if isinstance(entity, Player) and entity.team else None
        groups.setdefault(team if stage["respectTeams"] else entity, []).append(entity)
    spots: list[Vec] = []
    for _ in range(_SPREAD_ATTEMPTS):
        x, z = (math.floor(middle + random.uniform(-reach, reach)) for middle in (center.x, center.z))
        y = level.height(x, z, lambda block: not block.is_air, below=stage.get("maxHeight"))
        ground = level.block((x, y - 1, z))
        is_safe = (
            y > level.bottom and not ground.fluid and "fire" not in ground.id and level.block((x, y + 1, z)).is_air
        )
        if is_safe and all(
            math.dist((x + 0.5, z + 0.5), (spot.x, spot.z)) >= stage["spreadDistance"] for spot in spots
        ):
            spots.append(Vec(x + 0.5, y, z + 0.5))
        if len(spots) == len(groups):
            break
    changed(len(spots) == len(groups), "Could not spread the entities (too many for the space)")
    for spot, members in zip(spots, groups.values(), strict=True):
        for entity in members:
            moves.teleport(entity, level, spot)
    return len(groups)


@command("waypoint list")
def _list_waypoints(source: Source, _stage: Stage) -> int:
    def transmits(entity: Living) -> bool:
        return entity.attribute("minecraft:waypoint_transmit_range", None if isinstance(entity, Player) else 0) > 0

    here = (entity for entity in source.world.loaded_entities() if entity.level is source.level)
    names = [entity.name for entity in here if isinstance(entity, Living) and transmits(entity)]
    source.say(", ".join(names))
    return len(names)


@command("waypoint modify")
def _modify_waypoint(source: Source, stage: Stage) -> int:
    entity, value = as_living(source.one_entity(stage["waypoint"])), stage.get(stage.words[2])
    plain = {"style": "minecraft:default"}
    icon = plain | entity.data.pop("locator_bar_icon", {})
    if stage.words[2] == "style":
        icon["style"] = value or plain["style"]
    elif value is None:
        icon.pop("color", None)
    elif "hex" in stage.words:
        icon["color"] = int("".join(digit * (6 // len(value)) for digit in value), 16) - 2**24
    else:
        icon["color"] = COLORS[value]
    entity.data |= {"locator_bar_icon": icon} if icon != plain else {}
    return 0


@command("swing")
def _swing(source: Source, stage: Stage) -> int:
    return changed(sum(isinstance(entity, Living) for entity in source.some_entities(stage.get("targets"))))
