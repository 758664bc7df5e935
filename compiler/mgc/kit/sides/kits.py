"""Sets of items, armour and effects that players choose from in the lobby."""

from collections.abc import Callable, Mapping
from copy import copy
from typing import TYPE_CHECKING, Any, cast, get_args

from mgc import EffectId, Game, Item, ItemId, Loot, Player, Slot, Text, seen_as
from mgc.kit.arena.choices import Choice
from mgc.kit.common.hooks import require_plain
from mgc.kit.common.members import Member
from mgc.lang.items import as_item
from mgc.lib.blocks.kinds import tagged
from mgc.lowlevel import CompileError, between, build_time, one_of, query, require, resource_id

if TYPE_CHECKING:
    from mgc.kit.arena.rounds import Arena

__library__ = "shared"

_MOST_OF_AN_ITEM = 36 * 64


def replacements(_: Game) -> list[tuple[Item | str, Item]]:
    """What shops replace, which may be a tag, and with what."""
    return []


def _matches(item: Item, wanted: Item | str) -> bool:
    if isinstance(wanted, str) and wanted.startswith("#"):
        return item.id in tagged(wanted, "item")
    return as_item(wanted)._test in (item.id, item._test)


@build_time
def _successors(item: Item) -> tuple[Item, ...]:
    """All that a shop can have turned it into, in any number of purchases."""
    found = [item]
    for one in found:
        for old, new in require(replacements):
            if _matches(one, old) and all(new._test != known._test for known in found):
                found.append(new)
    return tuple(found[1:])


def _lacks(player: Player, item: Item) -> bool:
    return player.count(item) == 0 and all(player.count(better) == 0 for better in _successors(item))


class Kit:
    """A `Kit` is what a player starts with.

    An item may come with a count, as in `("arrow", 16)`, and `effects` gives levels.

    With a `condition`, only the players who pass it can have the kit. Say in its `description` what it takes.

    `armor` gives items by slot, including `"offhand"`. Effects last until the player dies or leaves. The condition is
    tested again as the round starts, and whoever fails it then plays with the default kit. With `keeps_finds`, a
    kit's items stay in the round unless they have `keep=True`.
    """

    def __init__(
        self,
        name: str,
        *items: Item | ItemId | tuple[Item | ItemId, int],
        armor: Mapping[Slot, Item | ItemId] | None = None,
        effects: Mapping[EffectId, int] | None = None,
        condition: Callable[[Any], object] | None = None,
        description: Text = "",
    ) -> None:
        if not isinstance(name, str) or not name:
            raise CompileError("a kit's name comes first, as a plain string", 'Write `Kit("Archer", "bow")`.')
        if condition is not None:
            require_plain(condition)
        self.name = name
        """Holds the name that players see, and by which their choice is remembered."""
        self._condition, self._description = condition, description
        counts: dict[str, tuple[Item, int]] = {}
        for entry in cast(tuple[Any, ...], items):  # mypy would take long to narrow every id.
            if isinstance(entry, list):
                raise CompileError(
                    "a kit takes its items one by one", "Leave out the brackets, or put `*` before them."
                )
            given, count = entry if isinstance(entry, tuple) else (entry, 1)
            if isinstance(given, Loot):
                hint = "Call `loot.give(player)` in `play` and in `respawned`."
                raise CompileError("a kit is topped up at each respawn, so it cannot hold a `Loot`", hint)
            item, count = as_item(given), int(between(count, 1, _MOST_OF_AN_ITEM, "a count"))
            counts[item._argument] = item, count + counts.get(item._argument, (item, 0))[1]
        self._items = tuple(counts.values())
        self._armor = tuple((_slot(slot), as_item(item)) for slot, item in cast(Any, armor or {}).items())
        self._effects: tuple[tuple[Any, int], ...] = tuple(cast(Any, effects or {}).items())
        for effect, level in self._effects:
            resource_id(effect, "mob_effect")
            between(level, 1, 256, "a level")

    def _stay_in_the_round(self) -> None:
        self._items = tuple((_not_kept(item), count) for item, count in self._items)
        self._armor = tuple((slot, _not_kept(item)) for slot, item in self._armor)

    def _give(self, player: Player) -> None:
        for slot, piece in self._armor:
            if _lacks(player, piece) and not query(t"execute if items entity {player} {_path(slot)} *"):
                player.equip(slot, piece)
        for item, count in self._items:
            if count == 1:
                if _lacks(player, item):
                    player.give(item)
            else:
                player.give(item, count - player.count(item))
        for effect, level in self._effects:
            player.effect(effect, level=level)


def _slot(slot: Slot) -> Slot:
    one_of(slot, get_args(Slot.__value__), "slot")
    return slot


def _path(slot: Slot) -> str:
    return f"weapon.{slot}" if slot in ("mainhand", "offhand") else f"armor.{slot}"


def _not_kept(item: Item) -> Item:
    marked = copy(item)
    marked._marks = {"keep": False} | item._marks
    return marked


class _Wearer(Player):
    kit: int = 0
    """The position of the one that they play this round with."""


class Kits[K: Kit](Choice):
    """Offers kits in the lobby, and gives the chosen one at the start and at each respawn. The first is the default."""

    def __init__(self, *kits: K, title: Text = "Choose a kit") -> None:
        if not kits or not all(isinstance(kit, Kit) for kit in kits):
            raise CompileError("`Kits` takes one or more kits", 'Write `Kits(Kit("Knight", "iron_sword"), …)`.')
        if kits[0]._condition is not None:
            raise CompileError("the first kit is the default, so it cannot have a condition", "Put a free kit first.")
        super().__init__("kit", title, [kit.name for kit in kits], icon="iron_sword", remembered=True)
        self._kits = kits

    def _attach(self, arena: Arena[Any]) -> None:
        if len(self._kits) > 1:
            super()._attach(arena)
        self._arena = arena
        for kit in self._kits if arena.keeps_finds else ():
            kit._stay_in_the_round()

    def __getitem__(self, player: Player) -> K:
        """The kit that they play this round with."""
        return self._kits[seen_as(_Wearer, player).kit]

    def give(self, player: Player) -> None:
        """Gives a player what they lack of their kit. Armour goes only into empty slots.

        An item is left out while they have what a shop sells in its place, unless a function makes that.
        """
        for number in self._numbers:
            if seen_as(_Wearer, player).kit == number:
                self._kits[number]._give(player)

    def tooltip(self, number: int) -> Text:
        """Gives the description of the kit at that position."""
        return self._kits[number]._description

    def allows(self, player: Member, number: int) -> bool:
        """Tells whether a player passes the condition of the kit at that position."""
        for position, kit in enumerate(self._kits):
            if kit._condition is not None and number == position:
                return bool(kit._condition(seen_as(self._arena._member, player)))
        return True

    def _arrived(self, player: Member) -> None:
        seen_as(_Wearer, player).kit = 0
        if len(self._kits) > 1:
            super()._arrived(player)

    def _started(self) -> None:
        for part in self._arena._arena_add_ons.parts:
            if isinstance(part, Choice):
                self._arena.audience.take(part._item)  # Or a later one's would push the kit out of the first slots.
        for player in self._arena.players:
            number = max(self.of(player), 0)
            seen_as(_Wearer, player).kit = number if self.allows(player, number) else 0
            self.give(player)

    def _respawned(self, player: Member) -> None:
        self.give(player)
