"""Items whose name or lore is known only in the game. A loot table copies those from storage, so no macro sees them."""

from dataclasses import dataclass
from string.templatelib import Template
from typing import TYPE_CHECKING

from mgc.lang.declarations import build_time, current, namespace
from mgc.lang.items import Item
from mgc.lang.primitives import change, query
from mgc.lang.storage import SCRATCH
from mgc.lang.text import Text, store_text
from mgc.minecraft.nbt import snbt_writer
from mgc.minecraft.releases.dialects import for_release
from mgc.minecraft.releases.versions import LATEST

if TYPE_CHECKING:
    from mgc.lang.actors import Actor

__library__ = "inline"

_LABELS = SCRATCH.at("labels")
_COUNT = 987_654_321
"""It marks the place of the count in a table that has been written out."""


@dataclass(frozen=True)
class LabelledItem:
    """What `Item(…)` gives for text with run-time values in it."""

    item: Item
    name: Text | None
    lore: tuple[Text, ...]

    def _store_labels(self) -> None:
        if self.name is not None:
            store_text(_LABELS.at("name"), self.name)
        for number, line in enumerate(self.lore):
            store_text(_LABELS.at(f"line{number}"), line)

    def _loot(self, count: int) -> Template:
        before, after = _table(self.item, self.name is not None, len(self.lore))
        return t"{before:raw}{count}{after:raw}"

    def _carried_by(self, player: Actor) -> int:
        return query(t"clear {player} {self.item.id} 0")

    def _give_what_fits(self, player: Actor, count: int) -> int:
        self._store_labels()
        before = self._carried_by(player)
        change(t"loot give @s loot {self._loot(count):raw}", context=t"as {player}")
        return self._carried_by(player) - before

    def _give(self, player: Actor, count: int) -> None:
        """What does not fit is dropped, as `give` does."""
        left = count - self._give_what_fits(player, count)
        if left > 0:
            change(t"loot spawn ~ ~ ~ loot {self._loot(left):raw}", context=t"as {player} at @s")

    def _put(self, who: Actor, slot: str) -> None:
        self._store_labels()
        change(t"loot replace entity @s {slot} loot {self._loot(1):raw}", context=t"as {who}")


@build_time
def _table(item: Item, has_a_name: bool, lines: int) -> tuple[str, str]:
    """What comes before and after the count."""

    def label(key: str) -> dict[str, object]:
        return {"storage": f"{namespace()}:mgc", "nbt": _LABELS.at(key).path, "interpret": True}

    modifiers: list[dict[str, object]] = [
        {"type": "minecraft:set_components", "components": item._marked_components()},
    ]
    if has_a_name:
        modifiers.append({"type": "minecraft:set_name", "entity": "this", "target": "item_name", "name": label("name")})
    if lines:
        lore = [label(f"line{number}") for number in range(lines)]
        modifiers.append({"type": "minecraft:set_lore", "entity": "this", "mode": "replace_all", "lore": lore})
    modifiers.append({"type": "minecraft:set_count", "count": _COUNT})
    table = {"pools": [{"rolls": 1, "entries": [{"type": "minecraft:item", "name": item.id, "modifier": modifiers}]}]}
    written = snbt_writer.write(for_release("loot_table", table, current().version or LATEST))
    before, _, after = written.rpartition(str(_COUNT))
    return before, after
