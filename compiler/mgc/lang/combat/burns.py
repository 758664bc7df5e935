"""Credits lava and fire to whoever has just placed some nearby. The game itself names nobody for them."""

from mgc.lang.combat.scores import RawScore
from mgc.lang.game import Game

_PLACED_AT = RawScore("burner_at")
_REACH = 12
"""An arm's length, and the way that lava runs in the Nether."""
_SOURCES = ("minecraft:lava", "minecraft:fire", "minecraft:soul_fire")
SPELLINGS = r"(^|gamemode )survival( @|$)|lava|flint_and_steel|^(minecraft:)?fire$"
"""A game whose source has none of these gives its players no way to place any."""


def credit_burns(game: Game, attacker: str, note: str, ticks: int) -> None:
    """`note` is a function that credits the player whose id is in the score `attacker`."""
    placed_at, since = _PLACED_AT.objective(), f"#mgc {_PLACED_AT.objective()}"

    def add(name: str, criterion: object, *lines: str) -> None:
        path = f"mgc/combat/{name}"
        reward = game.add_commands(path, *lines, f"advancement revoke @s only {game.namespace}:{path}")
        game.add_json("advancement", path, {"criteria": {name: criterion}, "rewards": {"function": reward}})

    place = {"type": "minecraft:location_check", "predicate": {"block": {"blocks": list(_SOURCES)}}}
    add(
        "kindle",
        {"trigger": "minecraft:placed_block", "conditions": {"location": place}},
        "# Notes when a player has placed lava or fire",
        f"execute store result score @s {placed_at} run time query gametime",
    )
    burns = game.add_json("tags/damage_type", "mgc/burns", {"values": ["minecraft:lava", "minecraft:in_fire"]})
    hurt = {"type": {"tags": [{"id": f"#{burns}", "expected": True}]}}
    add(
        "burn",
        {"trigger": "minecraft:entity_hurt_player", "conditions": {"damage": hurt}},
        "# Finds the player near this one who was the last to place lava or fire",
        f"execute store result score {since} run time query gametime",
        f"scoreboard players remove {since} {ticks}",
        f"scoreboard players set {attacker} 0",
        f"scoreboard players operation {since} > @a[distance=..{_REACH},scores={{{placed_at}=0..}}] {placed_at}",
        f"execute as @a[distance=..{_REACH}] if score @s {placed_at} = {since}"
        f" run scoreboard players operation {attacker} = @s {game.namespace}.id",
        f"function {note}",
    )
