"""Events that the game notes for each player, to be asked about whenever it suits. Asking costs one command."""

import json
import zlib
from collections.abc import Callable

from mgc.lang.entities import Entity, class_tags
from mgc.lang.ids import ItemId
from mgc.lang.items import refuse_own_use
from mgc.lang.players import Group, Player, players
from mgc.lang.primitives import call_for, for_each, seen_as
from mgc.lib.events.handlers import Flag, require_players
from mgc.lib.inventory.damage import CARRIED_SLOTS
from mgc.lib.support.predicates import Condition, Items, item_predicate
from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import CompileError, RawScore, build_time, change, current_game, query, resource_id, shared

__library__ = "inline"

_MOST_AT_ONCE = 8
"""So that one `give @a` does not make a long tick."""
_LONGEST_GAP = 4
"""A held button is seen each time the game asks, which `on_poll` does this often."""
_UNCLICKABLE = ("marker", "item_display", "block_display", "text_display", "area_effect_cloud", "item")
_ALIVE = RawScore("alive", "minecraft.custom:minecraft.time_since_death")
_USABLE = {
    # It would be heard only after two days.
    "minecraft:consumable": {"consume_seconds": 1_000_000, "animation": "none", "has_consume_particles": False},
    "minecraft:use_effects": {"can_sprint": True, "speed_multiplier": 1},
}


def _criterion(trigger: str, **conditions: object) -> dict[str, object]:
    return {"trigger": f"minecraft:{trigger}", "conditions": conditions}


@build_time
def _require_clickable(kind: type[Entity]) -> None:
    hint = 'Pass a class of your own, like `class Lever(Entity): kind = "interaction"`.'
    if not (isinstance(kind, type) and issubclass(kind, Entity) and class_tags(kind)):
        raise CompileError("`entity_clicked` takes a subclass of `Entity`", hint)
    if kind._selected_type().removeprefix("minecraft:") in _UNCLICKABLE:
        raise CompileError(f"a `{kind.kind}` has no box to click, so this would never happen", hint)


def _noting_who_carries(carrying: Condition) -> RawScore:
    """A death empties the inventory before the game reports it, so every change notes what there is to lose."""
    name = f"carries_{zlib.crc32(json.dumps(carrying._json()).encode()):08x}"
    score = RawScore(name)
    test = f"store success score @s {score.objective()} if predicate {carrying._file()}"
    noting = raw_function(
        f"happening/{name}",
        "# Notes whether a player carries an item",
        "advancement revoke @s only <self>",
        f"execute {test}",
    )
    Flag(f"happening/{name}", {"trigger": "minecraft:inventory_changed"}, reward=noting)
    current_game().on_load(lambda: change(t"execute as @a {test:raw}"))
    return score


class Happening:
    """A `Happening` is a kind of event that a game asks about with `each`.

    Several for one player count as one until then.
    """

    def __init__(self, label: str, *criteria: object) -> None:
        self._flag = Flag(f"happening/{label}_{zlib.crc32(json.dumps(criteria).encode()):08x}", *criteria)

    @staticmethod
    def item_changed(item: Items) -> Happening:
        """Makes the event that such an item has come into a slot of the inventory, or has changed there."""
        return Happening("item", _criterion("inventory_changed", items=[item_predicate(item)]))

    @staticmethod
    def died_with(item: Items) -> Happening:
        """Makes the event that a death has taken such an item from a player, whether it was dropped or has vanished."""
        carrying = Condition.carrying(item)
        scores = {_ALIVE.objective(): 0, _noting_who_carries(carrying).objective(): 1}
        had_it = Condition("had_it", lambda _: {"type": "minecraft:entity_scores", "entity": "this", "scores": scores})
        return Happening("death", _criterion("entity_hurt_player", player=(had_it & ~carrying)._json()))

    @staticmethod
    def block_touched(condition: Condition) -> Happening:
        """Makes the event that a player has placed or worked a block that then meets the condition."""
        triggers = ("placed_block", "any_block_use")
        return Happening("block", *(_criterion(trigger, location=condition._json()) for trigger in triggers))

    @staticmethod
    def entity_clicked(kind: type[Entity]) -> Happening:
        """Makes the event of a right click on an interaction entity of this class. `take_click` tells which."""
        _require_clickable(kind)
        test = {"minecraft:nbt": f'{{Tags:["{class_tags(kind)[0]}"]}}'}
        entity = {"type": "minecraft:entity_properties", "entity": "this", "predicate": test}
        return Happening("click", _criterion("player_interacted_with_entity", entity=entity))

    def each[P: Player](self, group: Group[P], handler: Callable[[P], object]) -> None:
        """Calls the handler for up to eight in the group whom it has happened to. The others wait for a later call."""
        require_players(group, "`each`")

        def report(player: P) -> None:
            self._flag.lower(player)
            call_for(handler, player)

        for_each(group.where(self._flag.is_raised), report, shuffled=True, limit=_MOST_AT_ONCE)


def take_click(entity: Entity, player: Player) -> bool:
    """Tells whether the last right click on an interaction entity was this player's. If so, it is forgotten."""
    change(t"tag {player} add mgc.clicker")
    was_theirs = query(t"execute if entity @s[tag=mgc.clicker]", context=t"as {entity} on target") > 0
    change(t"tag {player} remove mgc.clicker")
    if was_theirs:
        change(t"data remove entity {entity} interaction", costly="once a click, and only data can forget it")
    return was_theirs


class _Clicker(Player):
    last_click: int = -_LONGEST_GAP - 1


class RightClicks:
    """Reports right clicks with an ordinary item that has no use of its own, such as a compass.

    It gives each one that a player comes by a `consumable` component, and takes that from online players' on uninstall.
    """

    def __init__(self, item: ItemId) -> None:
        self._item = resource_id(item, "item")
        refuse_own_use(self._item)
        self._obtained = Happening.item_changed(item)
        self._used = Happening("use", _criterion("using_item", item=item_predicate(self._item)))
        current_game().on_uninstall(self._restore)

    def prepare(self, player: Player) -> None:
        """Makes the items that a player had before the pack came report clicks too. `each` sees to later ones."""
        _modify_carried(player, self._item, _modifier(True))

    def each[P: Player](self, group: Group[P], handler: Callable[[P], object]) -> None:
        """Calls `handler(player)` once for each click, however long it is held. Call it at least every four ticks."""

        def report(player: P) -> None:
            clicker, now = seen_as(_Clicker, player), query(t"time query gametime")
            is_new, clicker.last_click = now - clicker.last_click > _LONGEST_GAP, now
            if is_new:
                call_for(handler, player)

        self._obtained.each(group, self.prepare)
        self._used.each(group, report)

    def _restore(self) -> None:
        for player in players():
            _modify_carried(player, self._item, _modifier(False))


@build_time
def _modifier(is_usable: bool) -> str:
    # Every item has `use_effects`, so that is put back to its default rather than removed.
    plain: dict[str, object] = {"!minecraft:consumable": {}, "minecraft:use_effects": {}}
    name, components = ("usable", _USABLE) if is_usable else ("plain", plain)
    modifier = {"type": "minecraft:set_components", "components": components}
    return current_game().add_json("item_modifier", f"mgc/{name}", modifier)


@shared
def _modify_carried(player: Player, item: str, modifier: str) -> None:
    for slot in CARRIED_SLOTS:
        change(t"item modify entity {player} {slot} {modifier}", context=t"if items entity {player} {slot} {item}")
