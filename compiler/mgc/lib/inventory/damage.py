"""Hurting players and mobs, and wearing out or mending what they have."""

import re
import zlib

from mgc.lang.actors import Slot
from mgc.lang.declarations import current
from mgc.lang.game import Game
from mgc.lang.ids import Id, ItemId, ItemTag
from mgc.lang.players import Player
from mgc.lib.support.predicates import id_or_tag
from mgc.lowlevel import (
    Actor,
    CompileError,
    attempt,
    between,
    build_time,
    change,
    current_game,
    one_of,
    query,
    require,
    resource_id,
    shared,
    show,
)
from mgc.minecraft.releases import tables
from mgc.minecraft.releases.versions import LATEST

__library__ = "inline"

CARRIED_SLOTS = (*(f"container.{number}" for number in range(36)), "weapon.offhand")
_SLOTS = {name: f"armor.{name}" for name in ("head", "chest", "legs", "feet")} | {
    name: f"weapon.{name}" for name in ("mainhand", "offhand")
}
_BREAKABLE = "[minecraft:damage,!minecraft:unbreakable]"


def _harm_types(game: Game) -> list[object]:
    """Gives the list of entries that all these tags hold."""
    entries: list[object] = []
    for tag in ("bypasses_armor", "bypasses_cooldown", "no_impact", "no_knockback"):
        game.add_json("tags/damage_type", f"minecraft:{tag}", {"values": entries})
    return entries


class Harm:
    """Declares a kind of damage that ignores armour and the half second of safety after a hit, and pushes nobody.

    Its death message is that of the vanilla damage type `like`. Adding one needs a restart.
    """

    def __init__(self, name: str, *, like: str = "generic") -> None:
        if not isinstance(name, str) or not re.fullmatch(r"[a-z0-9_]+", name):
            raise CompileError(f"{name!r} cannot name a kind of damage", "Use a-z, 0-9 and `_`, like `frost`.")
        game = current_game()
        vanilla = tables.properties(current().version or LATEST, "damage_types")
        one_of(resource_id(like, "damage_type"), tuple(vanilla), "vanilla damage type")
        message = vanilla[resource_id(like, "damage_type")]["message_id"]
        game.add_json("damage_type", name, {"message_id": message, "exhaustion": 0, "scaling": "never"})
        self._id = f"{game.namespace}:{name}"
        # Until the restart the type is missing, and a required entry would take vanilla's whole tag down with it.
        require(_harm_types).append({"id": self._id, "required": False})

    def deal(self, victim: Actor, amount: int = 1) -> bool:
        """Takes that many half hearts, and tells whether it hurt. It does not in creative mode."""
        return attempt(t"damage {victim} {amount} {self._id}") > 0


def _durabilities() -> dict[str, int]:
    version = current().version or LATEST
    known = tables.registry(version, "item") or ()
    return {item: uses for item, uses in tables.properties(version, "durability").items() if item in known}


@build_time
def durability_of(item: ItemId) -> int:
    """Tells how many uses a new one has, or 0 if it never wears out."""
    return _durabilities().get(resource_id(item, "item"), 0)


@build_time
def _wearing_by(points: int, item: str) -> str:
    """The game adds a share of the durability and rounds down, so each durability needs its own share."""
    between(points, -100_000, 100_000, "the wear")
    totals = sorted({durability_of(Id(item))} - {0} if item[0] not in "#*" else set(_durabilities().values()))
    steps = [
        {
            "type": "minecraft:filtered",
            "item_filter": {"components": {"minecraft:max_damage": total}},
            "on_pass": {"type": "minecraft:set_damage", "damage": round(-(points + 0.5) / total, 7), "add": True},
        }
        for total in totals
    ]
    game, name = current_game(), f"mgc/wear/{zlib.crc32(repr(steps).encode()):08x}"
    game.add_json("item_modifier", name, {"type": "minecraft:sequence", "functions": steps})
    return f"{game.namespace}:{name}"


@build_time
def _kind(item: str | None) -> str:
    return "*" if item is None else id_or_tag(item, "item")


@build_time
def _slot(slot: str) -> str:
    return _SLOTS[one_of(slot, tuple(_SLOTS), "slot")]


def wear(actor: Actor, slot: Slot, points: int, only: ItemId | ItemTag | None = None) -> bool:
    """Takes a constant number of uses from an item, which breaks at none. False if nothing there wears out.

    `only` is an id or a `#tag`. Unbreaking has no effect, and an item with a durability of its own is not worn.
    """
    place = t"entity {actor} {_slot(slot)}"
    if not query(t"execute if items {place:raw} {_kind(only):raw}{_BREAKABLE:raw}"):
        return False
    change(t"item modify {place:raw} {_wearing_by(points, _kind(only))}")
    if query(t"execute if items {place:raw} *[minecraft:damage~{{durability:0}}]"):
        change(t"item replace {place:raw} with minecraft:air")
        show(t"playsound minecraft:entity.item.break player @a ~ ~ ~", context=t"at {actor}")
    return True


def mend_carried(player: Player, item: ItemId | ItemTag, points: int) -> None:
    """Gives a constant number of uses back to each such item in the inventory or the off hand."""
    _mend(player, _kind(item), _wearing_by(-points, _kind(item)))


@shared
def _mend(player: Player, kind: str, modifier: str) -> None:
    for slot in CARRIED_SLOTS:
        holds_it = t"if items entity {player} {slot} {kind:raw}{_BREAKABLE:raw}"
        change(t"item modify entity {player} {slot} {modifier}", context=holds_it)
