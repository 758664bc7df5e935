"""Ender pearls and tridents, from the throw to the landing or the catch."""

import math

from mgc.minecraft.nbt import Byte, Short
from mgc.minecraft.nbt.snbt_reader import uuid_tag
from mgc.sim.errors import NotModelled
from mgc.sim.interaction import sight
from mgc.sim.mechanics import damage
from mgc.sim.mechanics.damage import Damage
from mgc.sim.mechanics.moves import teleport
from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import ORIGIN, Vec, local_offset, overlap, widened
from mgc.sim.state.items import ItemStack
from mgc.sim.state.living import Living
from mgc.sim.state.player import Player

PEARL, TRIDENT = "minecraft:ender_pearl", "minecraft:trident"
_SPEEDS = {PEARL: 1.5, TRIDENT: 2.5}
_SPREAD = 0.0172275
_TICKET_TICKS = 40
_TRIDENT_LIFETIME = 1200
_HIT_MARGIN = 0.3
_ANYONE, _CREATIVE_ONLY = 1, 2


def throw(player: Player, stack: ItemStack) -> Entity:
    """Launches one of the stack. Taking it from the hand is the caller's business."""
    if "minecraft:riptide" in stack.enchantments:
        raise NotModelled("a trident with Riptide")
    world, speed = player.world, _SPEEDS[stack.id]
    start = player.position.plus(0, player.eye_height - 0.1, 0)
    thrown = world.summon(stack.id, player.level, start, {"Owner": uuid_tag(player.uuid)})
    aim = (part + world.random.triangular(-_SPREAD, _SPREAD) for part in local_offset(player.rotation, 0, 0, 1))
    moving = player.velocity._replace(y=0.0) if player.on_ground else player.velocity
    thrown.motion = Vec(*(part * speed for part in aim)).plus(*moving)
    if stack.id == PEARL:
        thrown.data["Item"] = stack.copy(1).save()
    else:
        worn = stack.copy(1).patched([("minecraft:damage", (stack.get("damage") or 0) + 1)])
        is_creative = player.mode == "creative"
        thrown.data |= {
            "item": (stack.copy(1) if is_creative or stack.given("unbreakable") is not None else worn).save(),
            "pickup": Byte(_CREATIVE_ONLY if is_creative else _ANYONE),
        }
    return thrown


def _fly(projectile: Entity, *, hits_entities: bool = True) -> tuple[bool, Entity | None]:
    """Moves it along its motion. Tells whether it hit anything, and which entity if it was one."""
    start, motion, level = projectile.position, projectile.motion, projectile.level
    if motion == ORIGIN:
        return (False, None)
    share, target = sight.first_block(level, start, motion), None
    if level.border.holds(start.x, start.z) and not level.border.holds(start.x + motion.x, start.z + motion.z):
        share = 0.0 if share is None else share
    owner = projectile.owner
    if not projectile.data.get("LeftOwner") and not (owner and overlap(widened(projectile.box(), 1), owner.box())):
        projectile.data["LeftOwner"] = Byte(1)
    near = math.hypot(*motion) + 4
    for other in projectile.world.entities.values() if hits_entities else ():
        if isinstance(other, Living) and other.level is level and math.dist(other.position, start) < near:
            is_passed = isinstance(other, Player) and other.mode == "spectator"
            if other.alive and not is_passed and (other is not owner or projectile.data.get("LeftOwner")):
                entry = sight.entry(start, motion, widened(other.box(), _HIT_MARGIN))
                if entry is not None and entry <= (1 if share is None else share):
                    share, target = entry, other
    projectile.position = start.plus(*(part * (1 if share is None else share) for part in motion))
    return (share is not None, target)


def _slowed(motion: Vec, factor: float) -> Vec:
    return Vec(motion.x * factor, motion.y * factor, motion.z * factor)


def tick_pearl(pearl: Entity) -> None:
    world, level, owner, start = pearl.world, pearl.level, pearl.owner, pearl.position
    if isinstance(owner, Player) and not owner.alive and owner.level.rules["ender_pearls_vanish_on_death"]:
        world.remove(pearl)
        return
    drag = 0.8 if level.block(start.block).fluid == "minecraft:water" else 0.99
    pearl.motion = _slowed(pearl.motion.plus(0, 0 if pearl.data.get("NoGravity") else -0.03, 0), drag)
    has_hit, _ = _fly(pearl)
    if not has_hit:
        if isinstance(owner, Player):
            hold_chunk(pearl)
        return
    world.remove(pearl)
    if owner and owner.alive:
        teleport(owner, level, start, (True, True, True))
        owner.fall_distance = 0.0
        if isinstance(owner, Player):
            damage.hurt(owner, Damage("minecraft:ender_pearl"), 5)


def hold_chunk(pearl: Entity) -> None:
    """A player's pearl keeps its own chunk running, so it lands however far away they are."""
    pearl.level.tickets[pearl.position.chunk] = pearl.world.game_time + _TICKET_TICKS


def _trident_item(trident: Entity) -> ItemStack:
    return ItemStack.load(trident.data.get("item")) or ItemStack(TRIDENT)


def _loyalty(trident: Entity) -> int:
    return _trident_item(trident).enchantments.get("minecraft:loyalty", 0)


def _is_returning(trident: Entity) -> bool:
    return bool(trident.data.get("DealtDamage") and _loyalty(trident) and trident.owner)


def tick_trident(trident: Entity) -> None:
    data, owner = trident.data, trident.owner
    data["shake"] = Byte(max(data.get("shake", 0) - 1, 0))
    if data.get("inGround") and data["shake"] < 2:  # It shakes for seven ticks, and may return after five.
        data["DealtDamage"] = Byte(1)
    if owner and _is_returning(trident):
        _return_to(trident, owner)
    elif not data.get("inGround"):
        _fly_trident(trident)
    elif data.get("pickup") != _ANYONE or not _loyalty(trident):
        data["life"] = Short(data.get("life", 0) + 1)
        if data["life"] >= _TRIDENT_LIFETIME:
            trident.world.remove(trident)


def _fly_trident(trident: Entity) -> None:
    has_hit, target = _fly(trident, hits_entities=not trident.data.get("DealtDamage"))
    x, y, z = trident.motion
    if target:
        trident.data["DealtDamage"] = Byte(1)
        damage.hurt(target, Damage("minecraft:trident", trident, trident.owner or trident), 8)
        trident.motion = Vec(x * -0.01, y * -0.1, z * -0.01)
    elif has_hit:
        trident.data |= {"inGround": Byte(1), "shake": Byte(7)}
        trident.motion = ORIGIN
    else:
        trident.motion = _slowed(trident.motion, 0.99).plus(0, 0 if trident.data.get("NoGravity") else -0.05, 0)


def _return_to(trident: Entity, owner: Entity) -> None:
    """It passes through blocks, and heads for the owner's coordinates whatever dimension they are in."""
    if not owner.alive or (isinstance(owner, Player) and owner.mode == "spectator"):
        if trident.data.get("pickup") == _ANYONE:
            trident.world.drop(_trident_item(trident), trident.level, trident.position.plus(0, 0.1, 0))
        trident.world.remove(trident)
        return
    eyes, loyalty = owner.position.plus(0, owner.eye_height, 0), _loyalty(trident)
    gap = Vec(*(there - here for here, there in zip(trident.position, eyes, strict=True)))
    motion = _slowed(trident.motion, 0.95).plus(*_slowed(gap, 0.05 * loyalty / (math.hypot(*gap) or 1)))
    trident.position = trident.position.plus(0, gap.y * 0.015 * loyalty, 0).plus(*motion)
    trident.motion = _slowed(motion, 0.99)


def touch_trident(player: Player, trident: Entity) -> None:
    data, is_returning = trident.data, _is_returning(trident)
    if trident.owner not in (None, player) or data.get("shake") or not (data.get("inGround") or is_returning):
        return
    is_kept = data.get("pickup") == _CREATIVE_ONLY and player.mode == "creative"
    if is_kept or (
        (data.get("pickup") == _ANYONE or is_returning) and not player.add_to_inventory(_trident_item(trident))
    ):
        player.world.remove(trident)
