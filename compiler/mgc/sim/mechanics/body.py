"""What each tick does to a player's body: burning, breathing and digesting."""

import math

from mgc.minecraft.nbt import Short, float32
from mgc.sim.mechanics.damage import Damage, hurt
from mgc.sim.state.player import FULL_AIR, NOT_BURNING, Player

_DROWNING_AIR = -20
_LAVA_BURN_TICKS, _FIRE_BURN_TICKS = 300, 160
_FIRE_DAMAGE = {"minecraft:fire": 1, "minecraft:soul_fire": 2}
_WATER, _LAVA = "minecraft:water", "minecraft:lava"


def burn_and_breathe(player: Player) -> None:
    """Only the blocks at the feet and at the eyes count, where the game takes all that the hitbox touches."""
    x, y, z = player.position.block
    feet, eyes = player.level.block((x, y, z)), player.level.block((x, math.floor(player.position.y + 1.62), z))
    fluids = (feet.fluid, eyes.fluid)
    if (fire := player.data["Fire"]) > 0:
        if fire % 20 == 0 and _LAVA not in fluids:
            hurt(player, Damage("minecraft:on_fire"), 1)
        player.set_fire(player.data["Fire"] - 1)
    _breathe(player, is_under_water=fluids[1] == _WATER)
    if player.mode == "spectator":
        return
    before = player.data["Fire"]
    if _LAVA in fluids:
        _ignite(player, _LAVA_BURN_TICKS)
        hurt(player, Damage("minecraft:lava"), 4)
    elif amount := _FIRE_DAMAGE.get(feet.id) or _FIRE_DAMAGE.get(eyes.id):
        player.set_fire(before + (1 if before < 0 else player.world.random.randint(1, 2)))
        if player.data["Fire"] >= 0:
            _ignite(player, _FIRE_BURN_TICKS)
        hurt(player, Damage("minecraft:in_fire"), amount)
    if player.data["Fire"] > 0 and (_WATER in fluids or _is_in_rain(player)):
        player.set_fire(0)
    if NOT_BURNING != player.data["Fire"] <= min(before, 0):
        player.set_fire(NOT_BURNING)


def _ignite(player: Player, ticks: int) -> None:
    player.set_fire(max(player.data["Fire"], math.ceil(ticks * player.attribute("minecraft:burning_time"))))


def _is_in_rain(player: Player) -> bool:
    x, y, z = player.position.block
    is_raining = player.world.weather != "clear" and player.level is player.world.overworld
    return is_raining and player.level.height(x, z, lambda block: block.is_solid) <= y + 1


def _breathe(player: Player, *, is_under_water: bool) -> None:
    air = player.data["Air"]
    has_gills = is_under_water and (player.effect_level("water_breathing") or player.effect_level("conduit_power"))
    if is_under_water and not has_gills and not player.is_shielded:
        player.data["Air"] = Short(air - 1)
        if air - 1 <= _DROWNING_AIR:
            player.data["Air"] = Short(0)
            hurt(player, Damage("minecraft:drown"), 2)
    elif air < FULL_AIR:
        player.data["Air"] = Short(min(air + 4, FULL_AIR))


def digest(player: Player) -> None:
    world, regenerates = player.world, player.level.rules["natural_health_regeneration"]
    if world.difficulty == "peaceful" and regenerates:
        _recover_in_peace(player)
    if player.exhaustion > 4:
        player.exhaustion = float32(player.exhaustion - 4)
        player.food -= not player.saturation and player.food > 0 and world.difficulty != "peaceful"
        player.saturation = float32(max(player.saturation - 1, 0))
    health = player.health or 0
    may_be_hurt = health != 20 or player.base_values or player.modifiers or "minecraft:health_boost" in player.effects
    heals = may_be_hurt and regenerates and player.food >= 18 and health < player.attribute("minecraft:max_health")
    quickly = heals and player.food >= 20 and player.saturation > 0
    player.food_timer = player.food_timer + 1 if heals or player.food <= 0 else 0
    if player.food_timer >= (10 if quickly else 80):
        player.food_timer = 0
        if heals:
            spent = min(player.saturation, 6) if quickly else 6
            player.heal(float32(spent / 6))
            player.add_exhaustion(spent, even_if_shielded=True)
        elif health > {"hard": 0, "normal": 1}.get(world.difficulty, 10):
            hurt(player, Damage("minecraft:starve"), 1)


def _recover_in_peace(player: Player) -> None:
    if player.age % 20 == 0:
        player.heal(1)
        player.saturation += player.saturation < 20
    player.food += player.age % 10 == 0 and player.food < 20
