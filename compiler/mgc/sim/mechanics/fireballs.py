"""Fireballs and wind charges, which fly straight."""

from mgc.sim.mechanics import contact, damage, explosions, fire, flight
from mgc.sim.mechanics.damage import Damage
from mgc.sim.mechanics.flight import Hit
from mgc.sim.mechanics.redstone import beside
from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import FACES, Vec
from mgc.sim.state.living import Living
from mgc.sim.state.player import Player

KINDS = ("fireball", "small_fireball", "wind_charge", "breeze_wind_charge")
_BURSTS = {"wind_charge": (1.2, 1.22), "breeze_wind_charge": (3.0, 1.0)}
"""The power, and how hard it pushes."""
_HIGHEST_ABOVE_THE_WORLD = 30


def tick(ball: Entity) -> None:
    is_wind, owner = ball.short_kind in _BURSTS, ball.owner
    drag = 1 if is_wind else 0.8 if flight.is_in_water(ball) else 0.95
    ball.motion = ball.motion.plus(*ball.motion.unit.times(ball.data["acceleration_power"])).times(drag)
    hit = flight.fly(ball, ball.motion, lambda e: flight.is_target(e) and not (is_wind and e.short_kind in _BURSTS))
    if not is_wind:
        contact.tick(ball)
        fire.ignite(ball, 20)
    elif ball.position.y >= ball.level.top + _HIGHEST_ABOVE_THE_WORLD:
        hit = Hit(ball.position)
    if hit is None:
        return
    if hit.entity and owner:
        flight.redirect(hit.entity, owner)
    (_burst if is_wind else _blaze)(ball, hit, owner)
    if not ball.removed:
        ball.world.remove(ball)


def _burst(charge: Entity, hit: Hit, owner: Entity | None) -> None:
    if hit.entity:
        damage.hurt(
            hit.entity, Damage("minecraft:wind_charge", charge, owner if isinstance(owner, Living) else None), 1
        )
    centre = hit.point.plus(*Vec(*FACES[hit.face]).times(0.25)) if hit.block else hit.point
    explosions.burst(charge, centre, *_BURSTS[charge.short_kind])


def _blaze(ball: Entity, hit: Hit, owner: Entity | None) -> None:
    level, griefs = ball.level, bool(ball.level.rules["mob_griefing"])
    harm = Damage("minecraft:fireball" if owner else "minecraft:unattributed_fireball", ball, owner or ball)
    if ball.short_kind == "fireball":
        if hit.entity:
            damage.hurt(hit.entity, harm, 6)
        explosions.explode(ball, hit.point, ball.data["ExplosionPower"], burns=griefs)
    elif hit.entity:
        burning = hit.entity.data["Fire"]
        fire.ignite(hit.entity, 100)
        if not damage.hurt(hit.entity, harm, 5):
            fire.set_ticks(hit.entity, burning)
    elif hit.block and (griefs or isinstance(owner, Player | None)) and level.block(beside(hit.block, hit.face)).is_air:
        fire.light(ball.world, level, beside(hit.block, hit.face))
