"""Adds to the speed of a player or an entity. Speeds are in thousandths of a block a tick.

Only an enchantment's `apply_impulse` can push a player. It acts along their line of sight, by its level, and at once if
they come out of spectator mode with it on. So they wear it within one function, and nothing stays on them.
"""

from string.templatelib import Template
from typing import TYPE_CHECKING

from mgc.lang.coordinates import parts_of_a_turn
from mgc.lang.declarations import current, shared
from mgc.lang.doubles.trigonometry import QUARTER, whole_sine
from mgc.lang.game import Game, require
from mgc.lang.primitives import change, query, store
from mgc.lang.storage import SCRATCH
from mgc.minecraft.nbt import snbt_writer
from mgc.minecraft.releases.dialects import for_release
from mgc.minecraft.releases.versions import LATEST

if TYPE_CHECKING:
    from mgc.lang.actors import Actor
    from mgc.lang.players import Player

__library__ = "inline"

_FASTEST = 7000
"""Along each axis. However that is turned, 255 levels of a tenth hold it."""
_ONE = 2**14
"""The sine of a right angle."""
_AXES = ("left", "up", "ahead")
_TENTH, _LEVEL_OF_REST = 100, 128
_ROTATION, _LEVELS, _MOTION = (SCRATCH.at(key) for key in ("rotation", "levels", "motion"))


def _add_reader(game: Game) -> str:
    return game.add_commands(
        "mgc/combat/read_rotation",
        "rotate @s ~ ~",
        "# mgc: ignore[entity-nbt] only data gives a rotation as numbers",
        f"data modify storage {game.namespace}:mgc scratch.rotation set from entity @s Rotation",
        "kill @s",
    )


def _read_rotation(context: Template) -> None:
    """By a marker, which costs less to read than a player."""
    _ROTATION.remove()
    change(t"function {require(_add_reader)}", context=t"{context:raw} summon minecraft:marker")


@shared
def _sine_and_cosine(millidegrees: int) -> tuple[int, int]:
    angle = parts_of_a_turn(millidegrees)
    return (whole_sine(angle) + 512) // 1024, (whole_sine(angle + QUARTER) + 512) // 1024


def _angle(index: int) -> tuple[int, int]:
    return _sine_and_cosine(query(t"data get {_ROTATION}[{index}] 1000"))


def _shortened(product: int) -> int:
    return (product + _ONE // 2) // _ONE


def limited(speed: int) -> int:
    return max(min(speed, _FASTEST), -_FASTEST)


def away_from(place: Template, who: Actor, speed: int) -> tuple[bool, int, int]:
    """Whether there is such a place, and the level speed that leads away from it."""
    _read_rotation(t"{place:raw} facing entity {who} feet positioned as {who}")
    sine, cosine = _angle(0)
    return _ROTATION.exists(), _shortened(-sine * speed), _shortened(cosine * speed)


@shared
def push_entity(entity: Actor, x: int, y: int, z: int) -> None:
    change(t"data modify {_MOTION} set from entity {entity} Motion", costly="only data has an entity's speed")
    for axis, more in ((0, x), (1, y), (2, z)):
        speed = query(t"data get {_MOTION}[{axis}] 1000") + more
        change(t"scoreboard players get {speed:score}", context=t"store result {_MOTION}[{axis}] double 0.001")
    change(t"data modify entity {entity} Motion set from {_MOTION}", costly="only data has an entity's speed")


@shared
def push_player(player: Player, x: int, y: int, z: int) -> None:
    # The game takes their bearing from where they look, and straight up or down has none.
    for pole, nudge in (("..-89.9", "0.2"), ("89.9..", "-0.2")):
        change(t"rotate @s ~ ~{nudge:raw}", context=t"as {player} at @s[x_rotation={pole:raw}]")
    _read_rotation(t"at {player}")
    sine, cosine = _angle(0)
    left, level = _shortened(x * cosine + z * sine), _shortened(z * cosine - x * sine)
    sine, cosine = _angle(1)
    up, ahead = _shortened(level * sine + y * cosine), _shortened(level * cosine - y * sine)
    for axis, speed in (("left", left), ("up", up), ("ahead", ahead)):
        store(int, _LEVELS.at(axis), speed // _TENTH + _LEVEL_OF_REST)
        store(int, _LEVELS.at(f"{axis}_fine"), speed % _TENTH + 1)
    change(t"function {require(_add_impulses)}", context=t"as {player}")


def _add_enchantment(game: Game, name: str, axis: str, first: float, step: float) -> str:
    impulse = {
        "type": "minecraft:apply_impulse",
        "direction": [float(axis == other) for other in _AXES],
        "coordinate_scale": [1.0, 1.0, 1.0],
        "magnitude": {"type": "minecraft:linear", "base": first, "per_level_above_first": step},
    }
    free = {"base": 0, "per_level_above_first": 0}
    enchantment = {
        "description": "",
        "supported_items": [],
        "weight": 1,
        "max_level": 1,
        "anvil_cost": 0,
        "min_cost": free,
        "max_cost": free,
        "slots": ["saddle"],
        "effects": {"minecraft:location_changed": [{"effect": impulse}]},
    }
    return game.add_json("enchantment", f"mgc/push_{name}", enchantment)


def _add_impulses(game: Game) -> str:
    ids = {}
    for axis in _AXES:
        ids[axis] = _add_enchantment(game, axis, axis, (1 - _LEVEL_OF_REST) / 10, 0.1)
        ids[f"{axis}_fine"] = _add_enchantment(game, f"{axis}_fine", axis, 0.0, 0.001)
    setting = for_release("item_modifier", {"type": "minecraft:set_enchantments"}, current().version or LATEST)
    levels = ",".join(f'"{enchantment}":$({name})' for name, enchantment in ids.items())
    enchant = game.add_commands(
        "mgc/combat/enchant",
        "# Until a restart the enchantments are unknown, which in a macro stops only this line",
        f"$item modify entity @s saddle {snbt_writer.write(setting)[:-1]},enchantments:{{{levels}}}}}",
    )
    was = {sign: f"score #mgc.{sign} {game.namespace}.local" for sign in ("survival", "creative", "saddled")}
    return game.add_commands(
        "mgc/combat/push",
        "# Pushes a player by the levels in storage",
        f"execute store success {was['survival']} if entity @s[gamemode=survival]",
        f"execute store success {was['creative']} if entity @s[gamemode=creative]",
        f"execute store success {was['saddled']} if items entity @s saddle *",
        "gamemode spectator @s",
        f"execute if {was['saddled']} matches 0"
        ' run item replace entity @s saddle with minecraft:stick[minecraft:equippable={slot:"saddle"}]',
        f"function {enchant} with storage {game.namespace}:mgc scratch.levels",
        f"execute if {was['survival']} matches 1 run gamemode survival @s",
        "# Straight from spectator to creative mode, they would be left flying.",
        f"execute if {was['survival']} matches 0 run gamemode adventure @s",
        f"execute if {was['creative']} matches 1 run gamemode creative @s",
        f"execute if {was['saddled']} matches 0 run return run item replace entity @s saddle with minecraft:air",
        f"function {enchant} {snbt_writer.write(dict.fromkeys(ids, 0))}",
    )
