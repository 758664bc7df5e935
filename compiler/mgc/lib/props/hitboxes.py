"""Blows between players where the rule `pvp` is off, so that the game reports none."""

from collections.abc import Callable
from typing import ClassVar

from mgc import Entities, Entity, Group, Item, Player, State, seen_as, sleep
from mgc.lib.events.handlers import Flag, use_flag
from mgc.lib.support.obstacles import is_obstacle
from mgc.lowlevel import build_time, change, id_of, namespace, query

__library__ = "inline"

_NEAR = 5
"""A box is there before its player is in reach, as clients hear of it late."""
_REACH = 4
"""From feet to feet: an arm's 3 blocks, half a body, and what a runner gains while a click travels."""
_CLOSE = 1.7
"""Any nearer, and the attacker's eyes would be inside a box that is clear of its player's."""
_SAMPLES_PER_BLOCK = 4


class Hitbox(Entity):
    """It stands just before its player, on the attacker's side. A client aims at any box that its eyes are inside."""

    kind = "interaction"
    data: ClassVar = {"width": 1.0, "height": 2.2}
    owner: Player | None = None
    is_needed: bool = False


@build_time
def _clicks(trigger: str) -> Flag:
    predicate = {"minecraft:entity_type": "minecraft:interaction", "minecraft:nbt": f'{{Tags:["{_tag()}"]}}'}
    entity = {"type": "minecraft:entity_properties", "entity": "this", "predicate": predicate}
    return Flag(f"hitbox/{trigger}", {"trigger": f"minecraft:{trigger}", "conditions": {"entity": entity}})


@build_time
def _tag() -> str:
    return f"{namespace()}.{Hitbox.__name__}"


def _left_clicks() -> Flag:
    return _clicks("player_hurt_entity")


def _right_clicks() -> Flag:
    return _clicks("player_interacted_with_entity")


def _has_pvp(player: Player) -> bool:
    """Some servers keep the rule for each dimension."""
    return query(t"gamerule pvp", context=t"at {player}") > 0


def _is_walled_off(attacker: Player, victim: Player) -> bool:
    """A box can stick out through a door."""
    for sample in tuple(range(1, _REACH * _SAMPLES_PER_BLOCK)):
        way = sample / _SAMPLES_PER_BLOCK
        point = t"at {attacker} facing entity {victim} feet positioned ~ ~1.4 ~ positioned ^ ^ ^{way}"
        if not victim.near(attacker, way) and is_obstacle(point):
            return True
    return False


class Hitboxes(State):
    """Hears the blows that `on.hit` cannot, as the rule `pvp` is off. A game has one `Hitboxes`."""

    def __init__(self) -> None:
        super().__init__()
        self._boxes = Entities(Hitbox)

    async def watch[P: Player](
        self,
        group: Group[P],
        handler: Callable[[P, P], object],
        *,
        by: Group[P],
        weapon: Item,
        usable: tuple[Item, ...] = (),
    ) -> None:
        """Calls `handler(attacker, victim)` when one of `by` hits another of the group with the weapon in hand.

        It returns as soon as none of `by` is where `pvp` is off, so start it now and then beside an `on.hit`.
        A box takes right clicks too, so name as `usable` the main-hand items that `on.use` must hear of.
        """

        def hit(attacker: P, victim: P) -> None:
            if attacker.holds(weapon):
                handler(attacker, victim)

        lacking = by.where(lambda p: not _has_pvp(p))
        if lacking:
            _left_clicks().lower(group)
            _right_clicks().lower(group)
            with self._boxes:
                while lacking:
                    self._pass_on_right_clicks(group, usable)
                    self._hear_left_clicks(group, by, hit)
                    self._follow(group, by, weapon)
                    await sleep(1)

    def _pass_on_right_clicks[P: Player](self, group: Group[P], usable: tuple[Item, ...]) -> None:
        for player in group.where(_right_clicks().is_raised):
            _right_clicks().lower(player)
            for item in usable:
                if player.holds(item):
                    change(t"advancement grant {player} only {use_flag(item).id}")

    def _hear_left_clicks[P: Player](self, group: Group[P], by: Group[P], hit: Callable[[P, P], None]) -> None:
        clickers = group.where(_left_clicks().is_raised)
        if clickers:
            for attacker in by.where(_left_clicks().is_raised):
                owner = self._struck_by(attacker)
                if owner is not None:
                    victim = seen_as(group.member, owner)
                    if victim in group and victim.near(attacker, _REACH) and not _is_walled_off(attacker, victim):
                        hit(attacker, victim)
            _left_clicks().lower(clickers)
            for box in self._boxes:
                change(t"data remove entity {box} attack", costly="once a click, and only data can forget it")

    def _struck_by(self, attacker: Player) -> Player | None:
        """A box remembers only its last click, and a victim must not parry by clicking it in the same tick."""
        struck: Player | None = None
        for box in self._boxes:
            clicker = query(t"scoreboard players get @s {namespace()}.id", context=t"as {box} on attacker")
            if clicker == id_of(attacker) or (clicker > 0 and struck is None):
                struck = box.owner
        return None if struck is attacker else struck

    def _follow[P: Player](self, group: Group[P], by: Group[P], weapon: Item) -> None:
        """Only those near a weapon that is out have a box, so none tells who carries a hidden one."""
        for box in self._boxes:
            box.is_needed = False
        for attacker in by.where(lambda p: p.holds(weapon)):
            for victim in group.where(lambda p: p.near(attacker, _NEAR) and p is not attacker):  # noqa: B023
                self._cover(victim, attacker)
        for box in self._boxes.where(lambda box: not box.is_needed):
            self._boxes.remove(box)

    def _cover(self, victim: Player, attacker: Player) -> None:
        own = self._boxes.where(lambda box: box.owner is victim)
        if not own:
            self._boxes.spawn(victim).owner = victim
        for box in own:
            box.is_needed = True
            towards = t"at {victim} facing entity {attacker} feet positioned ~ ~-0.2 ~"
            if victim.near(attacker, _CLOSE):
                change(t"tp {box} ^ ^ ^0.2", context=towards)
            else:
                change(t"tp {box} ^ ^ ^0.8", context=towards)
