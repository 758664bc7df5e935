"""Hurting what has no life to lose: items, vehicles, frames and armour stands."""

from typing import TYPE_CHECKING

from mgc.minecraft.nbt import Short
from mgc.sim.errors import NotModelled
from mgc.sim.mechanics import fire
from mgc.sim.state.entities import Entity
from mgc.sim.state.items import ItemStack
from mgc.sim.state.living import Living
from mgc.sim.state.player import Player

if TYPE_CHECKING:
    from mgc.sim.mechanics.damage import Damage

VEHICLES = ("_boat", "_raft", "minecart")
HANGING = ("item_frame", ":painting", ":leash_knot")
_WRECKED_AT, _SECOND_BLOW = 40, 5


def hurt(victim: Entity, damage: Damage, amount: float) -> bool:
    def is_of(tag: str) -> bool:
        return damage.kind in (victim.world.resources.tag("damage_type", tag) or ())

    mode = damage.cause.mode if isinstance(damage.cause, Player) else None
    is_guarded = (victim.data["Invulnerable"] or victim.data.get("Fixed")) and mode != "creative"
    if victim.removed or (is_guarded and not is_of("bypasses_invulnerability")):
        return False
    if victim.short_kind == "end_crystal":
        victim.memory["is_struck"] = True
        if is_of("is_explosion"):
            victim.world.remove(victim)
        return True
    if victim.short_kind == "tnt_minecart":
        raise NotModelled(f"what hurting {victim.kind} does")
    if victim.kind.endswith(VEHICLES):
        dent, then = victim.memory.get("dent", (0, 0))
        dent = max(dent - (victim.world.game_time - then), 0) + amount * 10
        victim.memory["dent"] = (dent, victim.world.game_time)
        if mode == "creative" or dent > _WRECKED_AT:
            _break(victim, drops_itself=mode != "creative")
        return True
    if isinstance(damage.cause, Living) and mode is None and not victim.level.rules["mob_griefing"]:
        return False
    if victim.short_kind in ("item", "experience_orb"):
        resists = (victim.slots[0].get("damage_resistant") or {}).get("types", []) if victim.slots else []
        if victim.world.resources.is_in("damage_type", damage.kind, resists):
            return False
        victim.data["Health"] = Short(max(int(victim.data["Health"] - amount), 0))
        if victim.data["Health"] <= 0:
            victim.world.remove(victim)
        return True
    if victim.kind.endswith(HANGING):
        if victim.slots and not is_of("is_explosion"):
            _drop(victim, [victim.slots.pop(0)] * (mode != "creative"))
        else:
            _break(victim, drops_itself=mode != "creative" and victim.short_kind != "leash_knot")
        return True
    if not isinstance(victim, Living):
        return False
    if is_of("bypasses_invulnerability"):
        victim.world.remove(victim)
    elif victim.data.get("Invisible") or victim.data.get("Marker"):
        return False
    elif is_of("is_explosion"):
        _break(victim, drops_itself=False)
    elif is_of("ignites_armor_stands") and victim.data["Fire"] <= 0:
        fire.ignite(victim, 100)
    elif is_of("ignites_armor_stands") or is_of("burns_armor_stands"):
        victim.health = (victim.health or 0) - (4 if is_of("burns_armor_stands") else 0.15)
        if victim.health <= 0.5:
            _break(victim, drops_itself=False)
    elif (is_of("can_break_armor_stand") or is_of("always_kills_armor_stands")) and mode != "adventure":
        _strike_stand(victim, mode, at_once=is_of("always_kills_armor_stands"))
        return True
    return False


def _strike_stand(stand: Entity, mode: str | None, *, at_once: bool) -> None:
    now = stand.world.game_time
    if mode == "creative":
        stand.world.remove(stand)
    elif at_once or now - stand.memory.get("struck_at", -_SECOND_BLOW - 1) <= _SECOND_BLOW:
        _break(stand, drops_itself=True)
    stand.memory["struck_at"] = now


def _drop(entity: Entity, stacks: list[ItemStack]) -> None:
    for stack in stacks if entity.level.rules["block_drops" if isinstance(entity, Living) else "entity_drops"] else ():
        entity.world.drop(stack, entity.level, entity.position)


def _break(entity: Entity, *, drops_itself: bool) -> None:
    item = entity.kind if entity.world.resources.has("item", entity.kind) else "minecraft:minecart"
    entity.world.remove(entity)
    _drop(entity, [*entity.slots.values(), *[ItemStack(item)] * drops_itself])
