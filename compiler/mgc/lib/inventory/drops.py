"""Items on the ground: those that a game drops for anyone, and those that players spill for only some others."""

from contextlib import AbstractContextManager
from string.templatelib import Template

from mgc.lang.arguments import whole
from mgc.lang.game import Game
from mgc.lang.ids import ItemId
from mgc.lang.items import Item, as_item, marks_pattern
from mgc.lang.players import Group, Player, players
from mgc.lang.waiting import every
from mgc.lib.inventory.loot import Loot
from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import (
    SCRATCH,
    Actor,
    Place,
    Stored,
    Undoable,
    build_time,
    change,
    context_of,
    instance_number,
    is_constant,
    namespace,
    query,
    require,
    selects,
    shared,
)

__library__ = "inline"

_SLOTS = ("container.*", "armor.*", "weapon.offhand", "player.cursor", "player.crafting.*")
_OLDER = "mgc.older"
_NEW, _THROWER, _FINDER = "mgc.spilled", "mgc.thrower", "mgc.finder"
_HERE = "@e[type=minecraft:item,distance=..0.01]"
_NOBODY = "[I;0,0,0,0]"
_MOST_DROPPED = 100 * 64
PICK_UP_DELAY = 12
"""Just longer than an arena takes to find an item, and keep bystanders from it."""
_PERIOD = 2
_REACH = 4
"""Far enough that the fastest player cannot pass an item between two looks."""
_PICK_UP_RANGE = 1.4


def _add_table(game: Game) -> None:
    sources = [{"type": "minecraft:slot_range", "source": "this", "slots": slots} for slots in _SLOTS]
    entry = {"type": "minecraft:slots", "slot_source": {"type": "minecraft:group", "terms": sources}}
    game.add_json("loot_table", "mgc/inventory", {"pools": [{"rolls": 1, "entries": [entry]}]})


@build_time
def _gear() -> str:
    return f"*[!custom_data~{marks_pattern(keep=False)}]"


@build_time
def _is_from_a_thrower() -> str:
    return raw_function("drops/is_from_a_thrower", f"return run execute on origin if entity @s[tag={_THROWER}]")


def _source(item: Item | Loot | str) -> Item | Loot:
    return as_item(item) if isinstance(item, str) else item


class Drops(Undoable):
    """Puts items on the ground, and removes on `close` what nobody has picked up.

    An item whose chunk is not loaded then despawns as usual.
    """

    _any_lying: bool = False
    _any_loose: bool = False

    def drop(self, item: Item | ItemId | Loot, at: Place, count: int = 1) -> None:
        """Drops items at a place, for any player to pick up. A `Loot` is drawn `count` times."""
        if whole(count, "a count") > 0:
            there, loose = t"{context_of(at):raw} if loaded ~ ~ ~", t"{self.unique_id:raw}.loose"
            tags = t'Tags:["{loose:raw}"{self._of_the_round:raw}]'
            older = t"@e[type=minecraft:item,distance=..0.01]"
            change(t"tag {older:raw} add {_OLDER}", context=there)
            _source(item)._spawn(there, min(int(count), _MOST_DROPPED))
            change(
                t"data merge entity @s {{{tags:raw},Motion:[0d,0d,0d],PickupDelay:{PICK_UP_DELAY}s}}",
                context=t"{there:raw} as @e[type=minecraft:item,tag=!{_OLDER},distance=..0.01]",
                costly="only data keeps an item from hopping off a ledge",
            )
            change(t"tag {older:raw} remove {_OLDER}", context=there)
            if not self._any_loose:
                self._any_loose = True
                self.on_close(t"kill @e[type=minecraft:item,tag={loose:raw}]")

    @property
    def _of_the_round(self) -> Template:
        """The tags by which an arena keeps an item from bystanders, and removes it however late its chunk loads."""
        arena = instance_number(self)
        return t"" if is_constant(arena) and arena == 0 else t',"{namespace()}.brought","{namespace()}.brought{arena}"'

    @shared
    def spill(self, player: Player) -> None:
        """Drops everything that a player carries or wears."""
        require(_add_table)
        self._withdraw_offers()
        if query(t"clear {player} * 0") == 0:
            return
        change(t"loot spawn ~ ~ ~ loot {namespace()}:mgc/inventory", context=t"as {player} at @s")
        change(t"clear {player}")
        self._take_over(t"at {player} as {_HERE:raw}")

    @shared
    def spill_gear(self, player: Player) -> None:
        """Drops what a player carries or wears, except items with `keep=False`.

        It costs little if they have no others.
        """
        require(_add_table)
        if query(t"clear {player} {_gear():raw} 0") > 0:
            change(t"loot spawn ~ ~ ~ loot {namespace()}:mgc/inventory", context=t"as {player} at @s")
            change(t"kill @s", context=t"at {player} as {_HERE:raw} unless items entity @s contents {_gear():raw}")
            self._clear_gear(player)
            self._take_over(t"at {player} as {_HERE:raw}")

    def include_thrown[P: Player](self, group: Group[P]) -> None:
        """Counts what these players have thrown as spilled.

        Call it once a second, which is before anyone can pick that up.
        """
        loose = t"@e[type=minecraft:item,tag=!{self.unique_id:raw}]"
        change(t"tag {group} add {_THROWER}")
        change(t"tag @s add {_NEW}", context=t"as {loose:raw} if function {_is_from_a_thrower()}")
        change(t"tag @a remove {_THROWER}")
        if query(t"execute if entity @e[type=minecraft:item,tag={_NEW}]"):
            self._take_over(t"as @e[type=minecraft:item,tag={_NEW}]")

    def _clear_gear(self, player: Player) -> None:
        change(t"clear {player} {_gear():raw}")

    def _spill_stacks(self, stacks: Stored, at: Place) -> None:
        """Empties a list of stacks onto the ground."""
        change(t"data remove {stacks}[].Slot")
        while stacks.at("[0]").exists():
            item = t'{{Item:{stacks.at("[0]"):paste},Tags:["{_NEW}"]}}'
            change(t"summon minecraft:item ~ ~ ~ {item:raw}", context=t"{context_of(at):raw} if loaded ~ ~ ~")
            stacks.at("[0]").remove()
        self._take_over(t"as @e[type=minecraft:item,tag={_NEW}]")

    def _has_spilled(self, item: Actor) -> bool:
        return query(t"execute if entity @s[tag={self.unique_id:raw}]", context=t"as {item}") > 0

    def _take_over(self, items: Template) -> None:
        self._lock(items)
        if not self._any_lying:
            self._any_lying = True
            self.on_close(t"kill @e[type=minecraft:item,tag={self.unique_id:raw}]")

    def open_to[P: Player](self, group: Group[P]) -> AbstractContextManager[None]:
        """Lets these players pick up what was spilled, inside its `with` block. Outside it nobody new can."""

        def offer() -> None:
            spilled = t"type=minecraft:item,tag={self.unique_id:raw}"
            if not self._any_lying:
                return
            if query(t"execute if entity @e[{spilled:raw},limit=1]"):
                self._withdraw_offers()
                is_near = t"as {group} at @s if entity @e[{spilled:raw},distance=..{_REACH},limit=1]"
                change(t"tag @s add {_FINDER}", context=is_near)
                for player in players().where(lambda p: selects(p, f"tag={_FINDER}")):
                    change(t"tag {player} remove {_FINDER}")
                    self._offer(player)

        return every(_PERIOD, offer)

    def _lock(self, items: Template) -> None:
        change(
            t'data merge entity @s {{Tags:["{self.unique_id:raw}"],Owner:{_NOBODY:raw}}}',
            context=items,
            costly="only data says who may pick an item up",
        )

    def _withdraw_offers(self) -> None:
        """Whoever had one may have left the group since."""
        self._lock(t"as @e[type=minecraft:item,tag={self.unique_id:raw}.offered]")

    @shared
    def _offer(self, player: Player) -> None:
        """The game lets only an item's owner pick it up. Someone who stands on it goes before those who are near."""
        unclaimed = t"type=minecraft:item,tag={self.unique_id:raw},tag=!{self.unique_id:raw}.claimed"
        nearby, underfoot = (t"@e[{unclaimed:raw},distance=..{reach}]" for reach in (_REACH, _PICK_UP_RANGE))
        if query(t"execute if entity {nearby:raw}", context=t"at {player}"):
            change(
                t"data modify {SCRATCH.at('owner')} set from entity {player} UUID",
                costly="only data has the UUID that an item takes as its owner",
            )
            change(
                t"data modify entity @s Owner set from {SCRATCH.at('owner')}",
                context=t"at {player} as {nearby:raw}",
                costly="only data says who may pick an item up",
            )
            change(t"tag {nearby:raw} add {self.unique_id:raw}.offered", context=t"at {player}")
            change(t"tag {underfoot:raw} add {self.unique_id:raw}.claimed", context=t"at {player}")
