"""Items with parts that are known only in the game. A loot table copies text from storage, so no macro sees that."""

from copy import copy
from dataclasses import dataclass
from string.templatelib import Template
from typing import TYPE_CHECKING, TypeGuard

from mgc.lang.carrier import CARRIER, summon_carrier
from mgc.lang.declarations import build_time, namespace, resource_id
from mgc.lang.dyes import BRIGHTEST, DYED_COLOR
from mgc.lang.items import HIGHEST_LEVEL, HOLE, Item, filled, loot_pieces
from mgc.lang.primitives import change, query
from mgc.lang.storage import SCRATCH
from mgc.lang.text import Text, store_text

if TYPE_CHECKING:
    from mgc.lang.actors import Actor
    from mgc.lang.players import Player

__library__ = "inline"

_LABELS = SCRATCH.at("labels")


@dataclass(frozen=True)
class LiveItem:
    """What `Item(…)` gives for run-time values. `item` has all the rest."""

    item: Item
    name: Text | None
    lore: tuple[Text, ...]
    enchantments: tuple[str, ...]
    levels: tuple[int, ...]
    color: int | None

    def _store_labels(self) -> None:
        if self.name is not None:
            store_text(_LABELS.at("name"), self.name)
        for number, line in enumerate(self.lore):
            store_text(_LABELS.at(f"line{number}"), line)

    def _loot(self, count: int) -> Template:
        """Its text is filled in only for a command that has an executor."""
        pieces = _pieces(self.item, self.name is not None, len(self.lore), self.enchantments, self.color is not None)
        levels = tuple(max(min(level, HIGHEST_LEVEL), 0) for level in self.levels)
        return filled(
            pieces, (*levels, count) if self.color is None else (*levels, self.color % (BRIGHTEST + 1), count)
        )

    def _carried_by(self, player: Actor) -> int:
        return query(t"clear {player} {self.item.id} 0")

    def _give_what_fits(self, player: Actor, count: int) -> int:
        self._store_labels()
        before = self._carried_by(player)
        change(t"loot give @s loot {self._loot(count):raw}", context=t"as {player}")
        return self._carried_by(player) - before

    def _give_if_room(self, player: Player, count: int) -> bool:
        """No test could find these again to take some back, so a stand-in tries the room for more than one."""
        if count > 1:
            if not player.give_if_room(_stand_in(self.item), count):
                return False
            player.take(_stand_in(self.item))
        return count < 1 or self._give_what_fits(player, count) > 0

    def _give(self, player: Actor, count: int) -> None:
        """What does not fit is dropped, as `give` does."""
        left = count - self._give_what_fits(player, count)
        if left > 0:
            change(t"loot spawn ~ ~ ~ loot {self._loot(left):raw}", context=t"as {player} at @s")

    def _put(self, who: Actor, slot: str | Template) -> None:
        self._store_labels()
        change(t"loot replace entity @s {slot:raw} loot {self._loot(1):raw}", context=t"as {who}")

    def _spawn(self, place: Template, count: int) -> None:
        self._store_labels()
        summon_carrier(place)
        change(t"loot spawn ~ ~ ~ loot {self._loot(count):raw}", context=t"as {CARRIER} at @s")
        change(t"kill {CARRIER}")


@build_time
def _stand_in(item: Item) -> Item:
    other = copy(item)
    other.key, other._marks = "mgc_stand_in", {"key": "mgc_stand_in"}
    return other


@build_time
def _pieces(item: Item, has_a_name: bool, lines: int, enchantments: tuple[str, ...], is_dyed: bool) -> tuple[str, ...]:
    def label(key: str) -> dict[str, object]:
        return {"storage": f"{namespace()}:mgc", "nbt": _LABELS.at(key).path, "interpret": True}

    modifiers: list[dict[str, object]] = []
    if has_a_name:
        modifiers.append({"type": "minecraft:set_name", "entity": "this", "target": "item_name", "name": label("name")})
    if lines:
        lore = [label(f"line{number}") for number in range(lines)]
        modifiers.append({"type": "minecraft:set_lore", "entity": "this", "mode": "replace_all", "lore": lore})
    for name in enchantments:
        modifiers.append(
            {"type": "minecraft:set_enchantments", "enchantments": {resource_id(name, "enchantment"): HOLE}}
        )
    if is_dyed:
        modifiers.append({"type": "minecraft:set_components", "components": {DYED_COLOR: HOLE}})
    return loot_pieces(item, len(enchantments) + is_dyed, *modifiers)


def is_live(item: object) -> TypeGuard[LiveItem]:
    """With `isinstance`, mypy would compare every item id with every other to narrow the type."""
    return isinstance(item, LiveItem)
