"""Marks what players carry with `can_break` and `can_place_on`, which is all that adventure mode lets them do."""

from collections import defaultdict

from mgc import Player
from mgc.lang.carrier import CARRIER, Carrying
from mgc.lib.blocks.kinds import release, tagged
from mgc.lib.blocks.placing import of_the_player
from mgc.lib.events.handlers import Flag
from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import CompileError, attempt, change, current_game, query, shared
from mgc.minecraft.releases import tables

__library__ = "inline"

_ITEMS = {
    "water": ("water_bucket", "bucket"),
    "lava": ("lava_bucket", "bucket"),
    "fire": ("flint_and_steel",),
    "redstone_wire": ("redstone",),
    "tripwire": ("string",),
}
"""For the blocks that no item is named after."""
_MATERIALS = {"wooden": "wooden", "golden": "gold"}
_BACKPACK = tuple(enumerate(f"container.{number}" for number in range(36)))
_OTHER_SLOTS = (
    *("weapon.offhand", "player.cursor"),
    *(f"armor.{part}" for part in ("head", "chest", "legs", "feet")),
    *(f"player.crafting.{number}" for number in range(4)),
)
_CAN_BREAK, _CAN_PLACE_ON, _TOOLTIP = "minecraft:can_break", "minecraft:can_place_on", "minecraft:tooltip_display"
_HIDDEN = {"hidden_components": [_CAN_BREAK, _CAN_PLACE_ON]}


def items_for(kind: str) -> tuple[str, ...]:
    """Those that place a kind of block. There are none for the form that hangs on a wall."""
    name, known = kind.removeprefix("minecraft:"), tables.registry(release(), "item") or frozenset()
    return tuple(item for item in (f"minecraft:{one}" for one in _ITEMS.get(name, (name,))) if item in known)


def _harvests(item: str, kind: str) -> bool:
    """A block that is mined with the wrong tool neither drops nor counts, so nothing could tell that it is gone."""
    strength = tables.strength(kind)
    if strength is None or not strength.needs_tool:
        return True
    material, _, tool = item.removeprefix("minecraft:").rpartition("_")
    if kind == "minecraft:cobweb":
        return tool in ("sword", "shears")
    too_hard = tagged(f"incorrect_for_{_MATERIALS.get(material, material)}_tool")
    return tool in ("pickaxe", "shovel") and kind in tagged(f"mineable/{tool}") and kind not in too_hard


def _setting(components: dict[str, object], only: dict[str, object] | None = None) -> dict[str, object]:
    setting: dict[str, object] = {"type": "minecraft:set_components", "components": components}
    return setting if only is None else {"type": "minecraft:filtered", "item_filter": only, "on_pass": setting}


def _add_modifier(name: str, *steps: object) -> str:
    return current_game().add_json("item_modifier", name, {"type": "minecraft:sequence", "functions": list(steps)})


class Permits:
    """Blocks and tools are marked as they arrive, so that they work at once, and anything else when it is held."""

    def __init__(self, placeable: tuple[str, ...], breakable: tuple[str, ...]) -> None:
        game, items = current_game(), sorted(tables.registry(release(), "item") or ())
        blocks = sorted({item for kind in placeable for item in items_for(kind)})
        if placeable and not blocks:
            raise CompileError(f"no item places `{placeable[0]}`", "Name the block that has the item's id.")
        tools = [item for item in items if item.endswith(("axe", "_shovel", "_hoe", "_sword", ":shears"))]
        by_hand = tuple(kind for kind in breakable if _harvests("", kind))
        better: dict[tuple[str, ...], list[str]] = defaultdict(list)
        for tool in tools:
            better[tuple(kind for kind in breakable if _harvests(tool, kind))].append(tool)
        better.pop(by_hand, None)
        # An item that names a tag of the pack's could not be read without the pack.
        self.marking = _add_modifier(
            "mgc/building/mark",
            _setting({_CAN_BREAK: {"blocks": list(by_hand)}}),
            *(_setting({_CAN_BREAK: {"blocks": list(kinds)}}, {"items": some}) for kinds, some in better.items()),
            *([_setting({_CAN_PLACE_ON: {}}, {"items": blocks})] if blocks else ()),
            _setting({_TOOLTIP: _HIDDEN}, {"components": {_TOOLTIP: {}}}),
        )
        unmarking = _add_modifier(
            "mgc/building/unmark",
            _setting({f"!{_CAN_BREAK}": {}, f"!{_CAN_PLACE_ON}": {}}),
            _setting({_TOOLTIP: {}}, {"components": {_TOOLTIP: _HIDDEN}}),
        )
        self._unmarking = raw_function(
            "building/unmark",
            *(
                f"execute if items entity @s {slot} *[{_CAN_BREAK}] run item modify entity @s {slot} {unmarking}"
                for slot in (*(slot for _, slot in _BACKPACK), *_OTHER_SLOTS)
            ),
        )
        handy = "#" + game.add_json("tags/item", "mgc/building/handy", {"values": [*blocks, *tools]})
        self.unmarked = f"{handy}[!{_CAN_BREAK}]"
        arrival = {"trigger": "minecraft:inventory_changed", "conditions": {"items": [{"items": handy}]}}
        self._arrived = Flag("building/handy", arrival)
        self.are_due = of_the_player(
            "type_specific/player", {"advancements": {self._arrived.id: True}}
        ) | of_the_player("equipment", {"mainhand": {"count": {"min": 1}}}) & ~of_the_player(
            "equipment", {"mainhand": {"predicates": {_CAN_BREAK: {}}}}
        )
        self._has_its_like = raw_function(
            "building/has_its_like",
            "# Tells whether the player has a marked stack of what the carrier holds",
            *(
                f"execute if items entity {CARRIER} contents {item} "
                f"if items entity @s container.* {item}[{_CAN_BREAK}] run return 1"
                for item in blocks
            ),
            "return 0",
        )
        contents = {"type": "minecraft:slot_range", "source": "this", "slots": "contents"}
        entry = {"type": "minecraft:slots", "slot_source": contents}
        self._carried = game.add_json(
            "loot_table", "mgc/building/carried", {"pools": [{"rolls": 1, "entries": [entry]}]}
        )

    def keep_up(self, player: Player) -> None:
        """Call it on each tick for those who meet `are_due`."""
        if self._arrived.is_raised(player):
            self._mark_all(player)
        self._mark(player, "weapon.mainhand")

    def _mark(self, player: Player, slot: str) -> None:
        is_unmarked = t"if items entity {player} {slot} *[!{_CAN_BREAK:raw}]"
        change(t"item modify entity {player} {slot} {self.marking}", context=is_unmarked)

    @shared
    def _mark_all(self, player: Player) -> None:
        if query(t"execute if items entity {player} container.* {self.unmarked:raw}"):
            with Carrying(player):
                for number, slot in _BACKPACK:
                    if query(t"execute if items entity {player} {slot} {self.unmarked:raw}"):
                        self._mark_and_stack(player, number)
        self._mark(player, "weapon.offhand")
        self._arrived.lower(player)

    @shared
    def _mark_and_stack(self, player: Player, number: int) -> None:
        """The game would not add unmarked blocks to a marked stack, so they are handed over again."""
        is_carried = attempt(t"item replace entity {CARRIER} contents from entity {player} container.{number}")
        if is_carried and query(t"function {self._has_its_like}", context=t"as {player}"):
            change(t"item modify entity {CARRIER} contents {self.marking}")
            change(t"item replace entity {player} container.{number} with minecraft:air")
            change(t"tag {player} add mgc.stacking")
            change(t"loot give @a[tag=mgc.stacking] loot {self._carried}", context=t"as {CARRIER}")
            change(t"tag {player} remove mgc.stacking")
        else:
            change(t"item modify entity {player} container.{number} {self.marking}")

    def unmark(self, player: Player) -> None:
        change(t"function {self._unmarking}", context=t"as {player}")
