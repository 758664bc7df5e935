"""What each tick does to a player's body: breathing and digesting."""

from mgc.minecraft.nbt import Short, float32
from mgc.sim.mechanics import collisions, contact
from mgc.sim.mechanics.damage import Damage, hurt
from mgc.sim.state.player import FULL_AIR, Player

_DROWNING_AIR = -20


def breathe(player: Player) -> None:
    if contact.is_smothered(player):
        hurt(player, Damage("minecraft:in_wall"), 1)
    is_under_water = (
        bool(collisions.touched(player)) and collisions.fluid_at(player.level, player.eyes) == collisions.WATER
    )
    air = player.data["Air"]
    has_gills = is_under_water and (player.effect_level("water_breathing") or player.effect_level("conduit_power"))
    if is_under_water and not has_gills and not player.is_shielded:
        if (bonus := player.attribute("minecraft:oxygen_bonus")) and player.world.random.random() >= 1 / (bonus + 1):
            return
        player.data["Air"] = Short(air - 1)
        if air - 1 <= _DROWNING_AIR:
            player.data["Air"] = Short(0)
            hurt(player, Damage("minecraft:drown"), 2)
    elif air < FULL_AIR:
        player.data["Air"] = Short(min(air + 4, FULL_AIR))


def digest(player: Player) -> None:
    difficulty = player.world.difficulty_in(player.level)
    regenerates = player.level.rules["natural_health_regeneration"]
    if difficulty == "peaceful" and regenerates:
        _recover_in_peace(player)
    if player.exhaustion > 4:
        player.exhaustion = float32(player.exhaustion - 4)
        player.food -= not player.saturation and player.food > 0 and difficulty != "peaceful"
        player.saturation = float32(max(player.saturation - 1, 0))
    health = player.health or 0
    may_be_hurt = (
        health != 20 or player.may_be_altered("minecraft:max_health") or "minecraft:health_boost" in player.effects
    )
    heals = may_be_hurt and regenerates and player.food >= 18 and health < player.attribute("minecraft:max_health")
    quickly = heals and player.food >= 20 and player.saturation > 0
    player.food_timer = player.food_timer + 1 if heals or player.food <= 0 else 0
    if player.food_timer >= (10 if quickly else 80):
        player.food_timer = 0
        if heals:
            spent = min(player.saturation, 6) if quickly else 6
            player.heal(float32(spent / 6))
            player.add_exhaustion(spent, even_if_shielded=True)
        elif health > {"hard": 0, "normal": 1}.get(difficulty, 10):
            hurt(player, Damage("minecraft:starve"), 1)


def _recover_in_peace(player: Player) -> None:
    if player.age % 20 == 0:
        player.heal(1)
        player.saturation += player.saturation < 20
    player.food += player.age % 10 == 0 and player.food < 20
