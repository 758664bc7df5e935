"""Being hurt, dying and respawning."""

import math
from dataclasses import dataclass, replace

from mgc.minecraft.nbt import Short, float32
from mgc.minecraft.releases.names import qualified
from mgc.minecraft.releases.slots import MAINHAND, OFFHAND
from mgc.sim.data import advancements, loot
from mgc.sim.data.predicates import Context
from mgc.sim.mechanics import beds, death_messages, effects, fire, objects, shields, wear
from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import ORIGIN, Vec, middle
from mgc.sim.state.living import ARMOR_SLOTS, Living
from mgc.sim.state.player import CARRIED, FULL_AIR, Player

HURT_TICKS = 20
_COOLDOWN = 10
_CREDIT_TICKS = 100
_KNOCKBACK = 0.4
_FLOAT_MAX = 3.4028235e38
_PROTECTIONS = {
    "protection": (1, None),
    "fire_protection": (2, "is_fire"),
    "blast_protection": (2, "is_explosion"),
    "projectile_protection": (2, "is_projectile"),
    "feather_falling": (3, "is_fall"),
}


@dataclass(frozen=True)
class Damage:
    kind: str
    direct: Entity | None = None
    cause: Entity | None = None
    position: Vec | None = None
    blocked: bool = False

    @property
    def origin(self) -> Vec | None:
        """Where it seems to come from."""
        if self.position or self.direct is None:
            return self.position
        return self.direct.position


def _is(victim: Entity, damage: Damage, tag: str) -> bool:
    """The game asks about some tags that not every release has a file for."""
    return damage.kind in (victim.world.resources.tag("damage_type", tag) or ())


def may_harm(attacker: Player, victim: Player) -> bool:
    team = attacker.team
    return bool(victim.level.rules["pvp"]) and (team is None or team is not victim.team or team.options["friendlyFire"])


def _is_immune(victim: Living, damage: Damage) -> bool:
    creative_attacker = isinstance(damage.cause, Player) and damage.cause.mode == "creative"
    shielded = bool(victim.data["Invulnerable"]) and not creative_attacker
    if isinstance(victim, Player):
        if victim.world.ticks < victim.loaded_at:
            return True
        shielded = victim.is_shielded
        rules = {
            "is_fall": "fall_damage",
            "is_fire": "fire_damage",
            "is_drowning": "drowning_damage",
            "is_freezing": "freeze_damage",
        }
        if any(_is(victim, damage, tag) and not victim.level.rules[rule] for tag, rule in rules.items()):
            return True
        if isinstance(damage.cause, Player) and not may_harm(damage.cause, victim):
            return True
    fireproof = _is(victim, damage, "is_fire") and bool(
        victim.effect_level("fire_resistance") or victim.short_kind in fire.IMMUNE
    )
    return not victim.alive or fireproof or (shielded and not _is(victim, damage, "bypasses_invulnerability"))


def _scaled(victim: Player, damage: Damage, amount: float) -> float:
    scaling = victim.world.resources.json("damage_type", damage.kind)["scaling"]
    by_mob = isinstance(damage.cause, Living) and not isinstance(damage.cause, Player)
    if scaling == "never" or (scaling != "always" and not by_mob):
        return amount
    return {"peaceful": 0, "easy": min(amount / 2 + 1, amount), "hard": amount * 1.5}.get(
        victim.world.difficulty_in(victim.level), amount
    )


def hurt(victim: Entity, damage: Damage, amount: float) -> bool:
    """Returns whether the hit registered, which it can also do without taking any health."""
    victim.world.resources.json("damage_type", damage.kind)
    if not isinstance(victim, Living) or victim.short_kind == "armor_stand":
        return objects.hurt(victim, damage, amount)
    if _is_immune(victim, damage):
        return False
    if "sleeping_pos" in victim.data:
        beds.wake(victim)
    if isinstance(victim, Player):
        victim.clear_shoulders()
        if not (amount := _scaled(victim, damage, amount)):
            return False
    dealt = amount = float32(amount)
    if isinstance(victim, Player) and victim.using and (stopped := shields.block(victim, damage, amount)):
        _count(victim, "damage_blocked_by_shield", stopped)
        damage, amount = replace(damage, blocked=True), amount - stopped
    if victim.hurt_ticks > _COOLDOWN and not _is(victim, damage, "bypasses_cooldown"):
        if amount <= victim.last_hurt:
            return False
        _take(victim, damage, amount - victim.last_hurt)
    else:
        victim.hurt_ticks = HURT_TICKS
        _take(victim, damage, amount)
        # The server does not tell a player's client of the push from a hit that they blocked whole.
        if not _is(victim, damage, "no_knockback") and (amount or not damage.blocked):
            is_shot = damage.direct is not None and "HasBeenShot" in damage.direct.data
            away = (
                damage.direct.motion
                if damage.direct and is_shot
                else victim.position.minus(damage.origin or victim.position)
            )
            knock_back(victim, away, _KNOCKBACK)
    victim.last_hurt = amount
    if isinstance(damage.cause, Living) and not _is(victim, damage, "no_anger"):
        victim.attacker = (damage.cause, victim.age)
    if isinstance(damage.cause, Player):
        victim.memory["hurt_by_player"] = (damage.cause.uuid, victim.age)
    if victim.health == 0 and not _saved_by_totem(victim, damage):
        _die(victim, damage)
    if isinstance(victim, Player):
        advancements.fire(victim, "entity_hurt_player", damage=(damage, dealt, amount))
    if isinstance(damage.cause, Player):
        advancements.fire(damage.cause, "player_hurt_entity", damage=(damage, dealt, amount), entity=victim)
    return bool(amount) or not damage.blocked


def _take(victim: Living, damage: Damage, amount: float) -> None:
    if not _is(victim, damage, "bypasses_armor"):
        if isinstance(victim, Player) and amount > 0:
            _wear_armor(victim, damage, int(max(amount / 4, 1)))
        armor, toughness = victim.attribute("minecraft:armor", 0), victim.attribute("minecraft:armor_toughness")
        amount *= 1 - min(max(armor - amount / (2 + toughness / 4), armor / 5), 20) / 25
    if not _is(victim, damage, "bypasses_effects"):
        if not _is(victim, damage, "bypasses_resistance"):
            resisted = amount * min(victim.effect_level("resistance") / 5, 1)
            amount -= resisted
            _count(victim, "damage_resisted", resisted)
        if not _is(victim, damage, "bypasses_enchantments") and not _is(victim, damage, "bypasses_invulnerability"):
            amount *= 1 - min(_protection(victim, damage), 20) / 25
    absorbed = min(victim.absorption, amount)
    victim.absorption = float32(victim.absorption - absorbed)
    if isinstance(victim, Player) and amount > absorbed:
        victim.add_exhaustion(victim.world.resources.json("damage_type", damage.kind)["exhaustion"])
    _count(victim, "damage_taken", amount - absorbed)
    health = (
        victim.attribute("minecraft:max_health") if victim.health is None and amount < _FLOAT_MAX / 2 else victim.health
    )
    victim.health = float32(max((health or 0) - (amount - absorbed), 0))
    _count(
        damage.cause if damage.kind == "minecraft:player_attack" else None,
        "damage_dealt",
        (health or 0) - victim.health,
    )


def _wear_armor(player: Player, damage: Damage, amount: int) -> None:
    for slot in ARMOR_SLOTS.values():
        if (stack := player.item_in(slot)) and (worn := stack.get("equippable")) and worn.get("damage_on_hurt", True):
            resists = (stack.get("damage_resistant") or {}).get("types", [])
            if not player.world.resources.is_in("damage_type", damage.kind, resists):
                wear.wear_out(player, slot, amount)


def _count(entity: Entity | None, statistic: str, amount: float) -> None:
    if isinstance(entity, Player) and 0 < amount < _FLOAT_MAX / 10:
        entity.count(statistic, round(amount * 10))


def _protection(victim: Living, damage: Damage) -> int:
    worn = [stack.enchantments for slot in ARMOR_SLOTS.values() if (stack := victim.item_in(slot))]
    return sum(
        levels.get(f"minecraft:{name}", 0) * factor
        for levels in worn
        for name, (factor, tag) in _PROTECTIONS.items()
        if tag is None or _is(victim, damage, tag)
    )


def knock_back(victim: Living, away: Vec, strength: float) -> None:
    strength *= 1 - victim.attribute("minecraft:knockback_resistance", 0)
    x, _, z = away
    angle = math.atan2(z, x) if x * x + z * z >= 1e-5 else victim.world.random.uniform(0, math.tau)
    if strength > 0:
        old = victim.motion
        lift = min(_KNOCKBACK, old.y / 2 + strength) if victim.on_ground else old.y
        victim.motion = Vec(old.x / 2 + math.cos(angle) * strength, lift, old.z / 2 + math.sin(angle) * strength)


def _saved_by_totem(victim: Living, damage: Damage) -> bool:
    for hand in () if _is(victim, damage, "bypasses_invulnerability") else (MAINHAND, OFFHAND):
        stack = victim.item_in(hand)
        if stack and (protection := stack.get("death_protection")) is not None:
            victim.put(hand, stack.copy(stack.count - 1))
            if isinstance(victim, Player):
                victim.count(stack.id, kind="used")
                advancements.fire(victim, "used_totem", item=stack)
            victim.health = 1.0
            effects.apply(victim, protection.get("death_effects", []))
            return True
    return False


def kill(victim: Entity) -> None:
    if isinstance(victim, Living) and victim.short_kind != "armor_stand":
        hurt(victim, Damage("minecraft:generic_kill"), _FLOAT_MAX)
    else:
        for stack in victim.slots.values() if victim.cargo_slots else ():
            victim.world.drop(stack, victim.level, victim.position, delay=0)
        victim.world.remove(victim)


def _die(victim: Living, damage: Damage) -> None:
    if not isinstance(victim, Player) and victim.memory.get("has_died"):  # Its data has been given health again.
        return
    world, victim.memory["has_died"] = victim.world, True
    killer = victim.attacker[0] if victim.attacker and victim.age - victim.attacker[1] <= _CREDIT_TICKS else None
    player, then = victim.memory.pop("hurt_by_player", (-1, 0))
    if victim.age - then <= _CREDIT_TICKS:  # A player gets the credit, even if a mob has struck since.
        killer = world.entities.get(player, killer)
    if isinstance(victim, Player):
        _player_dies(victim, damage, killer)
    elif victim.level.rules["mob_drops"] and victim.data.get("Age", 0) >= 0:
        if victim.short_kind in ("slime", "magma_cube"):  # One that was given no size may be the smallest.
            victim.data.setdefault("Size", 0)
        table = victim.data.get("DeathLootTable", f"minecraft:entities/{victim.short_kind}")
        if world.resources.has("loot_table", qualified(table)):
            roles = {"this": victim, "attacker": damage.cause, "direct_attacker": damage.direct}
            roles["attacking_player"] = killer if isinstance(killer, Player) else None
            for stack in loot.roll(table, Context(world, victim.level, victim.position, roles, damage)):
                world.drop(stack, victim.level, victim.position)
    if killer and isinstance(victim, Player):
        victim.count(killer.kind, kind="killed_by")
        advancements.fire(victim, "entity_killed_player", entity=killer, killing_blow=damage)
    if isinstance(killer, Player) and killer is not victim:
        _credit(killer, victim, damage)


def _credit(killer: Player, victim: Living, damage: Damage) -> None:
    scoreboard = killer.world.scoreboard
    scoreboard.count("totalKillCount", killer.holder)
    killer.count(victim.kind, kind="killed")
    killer.count("player_kills" if isinstance(victim, Player) else "mob_kills")
    if isinstance(victim, Player):
        scoreboard.count("playerKillCount", killer.holder)
    for criterion, scorer, other in (("teamkill", killer, victim), ("killedByTeam", victim, killer)):
        if other.team:
            scoreboard.count(f"{criterion}.{other.team.options['color']}", scorer.holder)
    advancements.fire(killer, "player_killed_entity", entity=victim, killing_blow=damage)


def _player_dies(player: Player, damage: Damage, killer: Entity | None) -> None:
    world = player.world
    if player.level.rules["show_death_messages"]:
        message = death_messages.message(player, damage.kind, damage.cause or damage.direct or killer)
        visibility = player.team.options["deathMessageVisibility"] if player.team else "always"
        for reader in world.players.values():
            if visibility in ("always", "hideForOtherTeams" if reader.team is player.team else "hideForOwnTeam"):
                reader.tell(message)
    if not player.level.rules["keep_inventory"] and player.mode != "spectator":
        for stack in filter(None, (player.slots.pop(slot, None) for slot in CARRIED)):
            if "minecraft:vanishing_curse" not in stack.enchantments:
                world.drop(stack, player.level, player.position, delay=40)
        player.add_levels(-player.xp_level - 1)
    world.scoreboard.count("deathCount", player.holder)
    player.count("deaths")
    player.reset_statistic("time_since_death")
    player.reset_statistic("time_since_rest")
    player.set_fire(min(player.data["Fire"], 0))
    player.death_place = (player.level, player.position.block)
    player.using = player.screen.dialog = None


def respawn(player: Player) -> None:
    """Scores, tags and attribute base values stay. Effects, modifiers and a spawn point of no use go."""
    place = beds.respawn_place(player.spawn) if player.spawn else None
    if player.spawn and place:
        level = player.spawn.level
    else:
        if player.spawn:
            player.tell({"text": "You have no home bed or charged Respawn Anchor, or it was obstructed"})
        player.spawn, (level, (x, _, z), rotation) = None, player.world.spawn
        place = (middle((x, level.height(x, z, lambda found: found.is_solid), z), 0), rotation)
    player.dismount()
    player.move_to(level, place[0])
    player.rotation = place[1]
    player.data |= {"Fire": Short(0), "Air": Short(FULL_AIR)}
    player.effects.clear()
    player.modifiers.clear()
    player.health, player.absorption = player.attribute("minecraft:max_health"), 0.0
    player.food, player.saturation, player.exhaustion = 20, 5.0, 0.0
    player.motion, player.fall_distance, player.attacker = ORIGIN, 0.0, None
    player.hurt_ticks = player.death_ticks = 0
    player.reported.clear()
