"""Blocking a hit with a shield, or with anything else that has `blocks_attacks`."""

import math
from typing import TYPE_CHECKING

from mgc.minecraft.releases.slots import MAINHAND
from mgc.sim.mechanics import wear
from mgc.sim.state.geometry import local_offset
from mgc.sim.state.living import Living
from mgc.sim.state.player import Player

if TYPE_CHECKING:
    from mgc.sim.mechanics.damage import Damage

_WHOLE_FRONT = [{"base": 0, "factor": 1}]


def block(player: Player, damage: Damage, amount: float) -> float:
    """How much of the damage it stops."""
    using, is_in = player.using, player.world.resources.is_in
    stack = player.item_in(using.hand) if using else None
    shield = stack.get("blocks_attacks") if stack else None
    if (
        using is None
        or stack is None
        or shield is None
        or using.held < round(shield.get("block_delay_seconds", 0) * 20)
    ):
        return 0
    pierces = damage.direct is not None and damage.direct.data.get("PierceLevel")
    if amount <= 0 or pierces or is_in("damage_type", damage.kind, shield.get("bypassed_by", [])):
        return 0
    angle = 180.0
    if origin := damage.origin:
        way, gaze = origin.minus(player.position)._replace(y=0).unit, local_offset((player.rotation[0], 0), 0, 0, 1)
        angle = math.degrees(math.acos(max(min(way.x * gaze.x + way.z * gaze.z, 1), -1)))
    parts = (
        max(min(part["base"] + part["factor"] * amount, amount), 0)
        for part in shield.get("damage_reductions", _WHOLE_FRONT)
        if angle <= part.get("horizontal_blocking_angle", 90)
        and is_in("damage_type", damage.kind, part.get("type", damage.kind))
    )
    stopped: float = min(sum(parts), amount)
    player.count(stack.id, kind="used")
    cost = shield.get("item_damage", {"threshold": 1, "base": 0, "factor": 1})
    if stopped >= cost["threshold"]:
        wear.wear_out(player, using.hand, math.floor(cost["base"] + cost["factor"] * stopped))
    weapon = damage.direct.item_in(MAINHAND) if stopped and isinstance(damage.direct, Living) else None
    seconds = (weapon.get("weapon") or {}).get("disable_blocking_for_seconds", 0) if weapon else 0
    if ticks := round(seconds * shield.get("disable_cooldown_scale", 1) * 20):
        player.cooldowns[wear.cooldown_group(stack)], player.using = player.age + ticks, None
    return stopped
