"""Changes the items that a player has already. A command changes only one slot, so a function tries each."""

import zlib
from string.templatelib import Template
from typing import TYPE_CHECKING

from mgc.lang.declarations import build_time, current_game, namespace, resource_id
from mgc.lang.ids import ItemId
from mgc.lang.items import Item, as_item, item_test
from mgc.lang.live_items import is_live
from mgc.lang.primitives import attempt, change
from mgc.lang.storage import SCRATCH
from mgc.minecraft.releases.item_components import default_components

if TYPE_CHECKING:
    from mgc.lang.players import Audience, Player

__library__ = "inline"

_HELD = (
    *(f"container.{number}" for number in range(36)),
    *("weapon.offhand", "player.cursor"),
    *(f"player.crafting.{number}" for number in range(4)),
)
_WORN = ("armor.head", "armor.chest", "armor.legs", "armor.feet")
_LEVEL = "#mgc.level"
_SLOT = SCRATCH.at("slot")


def enchant(who: Audience, item: Item | str, enchantment: str, level: int) -> None:
    change(t"scoreboard players operation {_LEVEL} {namespace()}.local = {level:score}")
    change(t"function {_enchanting(item_test(item), enchantment)}", context=t"as {who}")


def replace(player: Player, old: Item | str, new: Item | ItemId) -> bool:
    if not attempt(t"function {_finding(item_test(old), _wearable(new))}", context=t"as {player}"):
        return False
    slot: Template = t"{_SLOT:paste}"
    if is_live(new):
        new._put(player, slot)
    else:
        change(t"item replace entity {player} {slot:raw} with {as_item(new)._argument:raw}")
    return True


def _wearable(item: Item | ItemId) -> tuple[str, ...]:
    return _armor_slots(item.item if is_live(item) else as_item(item))


@build_time
def _armor_slots(item: Item) -> tuple[str, ...]:
    """The game lets no command put a sword where a helmet was."""
    worn = (default_components(item.id) | item._components).get("minecraft:equippable")
    slot = f"armor.{worn.get('slot')}" if isinstance(worn, dict) else ""
    return (slot,) if slot in _WORN else ()


def _name(kind: str, *parts: object) -> str:
    return f"mgc/{kind}/{zlib.crc32(repr(parts).encode()):08x}"


@build_time
def _enchanting(test: str, enchantment: str) -> str:
    game, name = current_game(), resource_id(enchantment, "enchantment")
    level = {
        "type": "minecraft:score",
        "target": {"type": "minecraft:fixed", "name": _LEVEL},
        "score": f"{game.namespace}.local",
    }
    setting = {"type": "minecraft:set_enchantments", "enchantments": {name: level}}
    modifier = game.add_json("item_modifier", _name("enchant", name), setting)
    lines = (
        f"execute if items entity @s {slot} {test} run item modify entity @s {slot} {modifier}"
        for slot in (*_HELD, *_WORN)
    )
    return game.add_commands(_name("enchant", name, test), f"# Sets the level of {name} on some items", *lines)


@build_time
def _finding(test: str, worn: tuple[str, ...]) -> str:
    place = f"storage {namespace()}:mgc {_SLOT.path}"
    lines = (
        f'execute if items entity @s {slot} {test} run return run data modify {place} set value "{slot}"'
        for slot in (*worn, *_HELD)
    )
    heading = "# Notes the first slot that holds an item, and tells whether there is one"
    return current_game().add_commands(_name("find", test, worn), heading, f"data remove {place}", *lines, "return 0")
