"""What all projectiles share: the launch, and finding the first thing in their way."""

import math
from collections.abc import Callable
from typing import NamedTuple

from mgc.minecraft.nbt import Byte, Compound, float32
from mgc.minecraft.nbt.snbt_reader import uuid_tag
from mgc.sim.errors import NotModelled
from mgc.sim.interaction import sight
from mgc.sim.mechanics import collisions, fire, objects
from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import ORIGIN, BlockPos, Vec, local_offset, overlap, widened
from mgc.sim.state.living import Living
from mgc.sim.state.player import Player

REDIRECTABLE = ("fireball", "wind_charge", "breeze_wind_charge")
_SPREAD = 0.0172275
_SOLID_OBJECTS = (*objects.VEHICLES, *objects.HANGING, ":tnt", ":falling_block", ":end_crystal", ":shulker_bullet")
_REACTING_BLOCKS = (":target", ":bell", ":chorus_flower", ":decorated_pot", ":big_dripleaf")
_REACTING_MOBS = ("enderman", "breeze", "ender_dragon", "shulker")


class Hit(NamedTuple):
    point: Vec
    entity: Entity | None = None
    block: BlockPos | None = None
    """With neither an entity nor a block, it is the world border."""
    face: str = "up"


def launch(player: Player, kind: str, data: Compound, speed: float, *, lift: float = 0, veer: float = 0) -> Entity:
    """From just under the eyes. It is aimed `lift` degrees above their gaze, or turned `veer` degrees aside."""
    world, (yaw, pitch), turn = player.world, player.rotation, math.radians(veer)
    start = player.eyes.plus(0, 0 if kind.endswith("wind_charge") else -0.1, 0)
    projectile = world.summon(kind, player.level, start, data | {"Owner": uuid_tag(player.uuid)})
    aim = local_offset((yaw, pitch), math.sin(turn), 0, math.cos(turn))
    if lift:
        aim = aim._replace(y=-math.sin(math.radians(pitch - lift))).unit
    projectile.motion = aim.plus(*(world.random.triangular(-_SPREAD, _SPREAD) for _ in range(3))).times(speed)
    turn_to(projectile, 1)
    return projectile


def carry_along(projectile: Entity, player: Player) -> None:
    """Adds the thrower's own speed."""
    projectile.motion = projectile.motion.plus(
        *(player.velocity._replace(y=0.0) if player.on_ground else player.velocity)
    )


def turn_to(projectile: Entity, share: float = 0.2) -> None:
    """Turns it part of the way towards where it is going. A projectile's angles run against a player's."""
    x, y, z = projectile.motion
    wanted = (math.degrees(math.atan2(x, z)), math.degrees(math.atan2(y, math.hypot(x, z))))
    yaw, pitch = (
        float32(goal - ((goal - now + 180) % 360 - 180) * (1 - share))
        for now, goal in zip(projectile.rotation, wanted, strict=True)
    )
    projectile.rotation = (yaw, pitch)


def fall(projectile: Entity, gravity: float) -> None:
    if not projectile.data.get("NoGravity"):
        projectile.motion = projectile.motion.plus(0, -gravity, 0)


def is_in_water(projectile: Entity) -> bool:
    return collisions.fluid_around(projectile) == collisions.WATER


def margin(projectile: Entity) -> float:
    """How near a miss still counts. It grows over the first ticks of flight."""
    return max(0, min(0.3, (projectile.age - 2) / 20))


def is_target(entity: Entity) -> bool:
    if isinstance(entity, Living):
        is_ghost = isinstance(entity, Player) and entity.mode == "spectator"
        return entity.alive and not is_ghost and not entity.data.get("Marker")
    return entity.kind.endswith(_SOLID_OBJECTS) or entity.short_kind in REDIRECTABLE


def _with_fellow_riders(entity: Entity) -> list[Entity]:
    return _with_fellow_riders(entity.vehicle) if entity.vehicle else list(entity.with_riders())


def fly(projectile: Entity, path: Vec, can_hit: Callable[[Entity], bool] = is_target) -> Hit | None:
    """Moves it along a path, up to the first thing that it meets."""
    hit = look_ahead(projectile, path, can_hit)
    projectile.move_to(projectile.level, hit.point if hit else projectile.position.plus(*path))
    if hit and hit.entity and hit.entity.short_kind in _REACTING_MOBS:
        raise NotModelled(f"how {hit.entity.kind} meets {projectile.kind}")
    if hit and hit.block:
        _strike_block(projectile, hit.block)
    return hit


def look_ahead(projectile: Entity, path: Vec, can_hit: Callable[[Entity], bool]) -> Hit | None:
    start, level, data = projectile.position, projectile.level, projectile.data
    reach = widened(collisions.swept(projectile.box(), *path), 1)
    spared = _with_fellow_riders(owner) if not data.get("LeftOwner") and (owner := projectile.owner) else []
    if not any(overlap(reach, entity.box()) for entity in spared):
        data["LeftOwner"], spared = Byte(1), []
    data["HasBeenShot"] = Byte(1)
    if path == ORIGIN:
        return None
    share, hit = 1.0, None
    if found := sight.first_block(level, start, path):
        share, hit = found.share, Hit(start.plus(*path.times(found.share)), None, found.position, found.face)
    if level.border.holds(start.x, start.z) and not level.border.holds(
        start.x + path.x * share, start.z + path.z * share
    ):
        share, hit = 0.0, Hit(start)
    for other in projectile.world.entities_near(level, reach):
        if other is not projectile and other not in spared and can_hit(other):
            entry = sight.entry(start, path, other.box()) or sight.entry(
                start, path, widened(other.box(), margin(projectile))
            )
            if entry is not None and entry <= share:
                share, hit = entry, Hit(start.plus(*path.times(entry)), other)
    return hit


def _strike_block(projectile: Entity, position: BlockPos) -> None:
    level, block, owner = projectile.level, projectile.level.block(position), projectile.owner
    if block.id.endswith(_REACTING_BLOCKS):
        raise NotModelled(f"what {block.id} does when {projectile.kind} hits it")
    may_light = projectile.data["Fire"] > 0 and (isinstance(owner, Player | None) or level.rules["mob_griefing"])
    if may_light and block.id == "minecraft:tnt":
        fire.prime(projectile.world, level, position, owner)
    elif may_light and block.id.endswith(("campfire", "candle", "candle_cake")) and not block.fluid:
        level.set_block(position, block.with_states(lit="true"))


def redirect(projectile: Entity, by: Entity) -> bool:
    """Sends a fireball or a wind charge where somebody looks, as theirs."""
    if projectile.short_kind not in REDIRECTABLE or (projectile.short_kind == "wind_charge" and projectile.age < 5):
        return False
    projectile.motion = local_offset(by.rotation, 0, 0, 1)
    projectile.data |= {"Owner": uuid_tag(by.uuid), "acceleration_power": 0.1}
    return True
