"""Things that lie on the ground, for the game to hand to whoever it chooses."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from string.templatelib import Template
from typing import ClassVar, Protocol

from mgc.lang.arithmetic import randint
from mgc.lang.entities import Entity
from mgc.lang.ids import Id, ItemId
from mgc.lang.places import Spot
from mgc.lang.players import Group
from mgc.lang.waiting import GuardedWatcher
from mgc.lib.blocks.areas import Area
from mgc.lib.blocks.floors import if_standing_room, is_on_a_ceiling, settle
from mgc.lib.entities.entity_sets import Entities
from mgc.lib.support.obstacles import is_obstacle
from mgc.lowlevel import Actor, CompileError, Place, query, resource_id, shared

__library__ = "inline"

_REACH = 1.25
"""Just too short to reach through a wall."""
_FEW = 2
"""Up to this many look for a finder. With more, it is the finders who look."""
_TRIES = 24
_ABOVE, _BELOW = 2, 4


class Shown(Entity):
    """An entity that is the picture of an item."""

    _is_internal = True
    kind = "item_display"
    """Names its entity type, which is a picture of an item."""
    looks_like: ClassVar[ItemId] = Id("")
    """Names the item that it looks like. Each subclass sets it."""
    _styling: ClassVar[dict[str, object]] = {}

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if str(cls.looks_like):  # Narrowing the union of all ids would take mypy seconds.
            cls.data = {**cls._styling, "item": {"id": resource_id(cls.looks_like, "item")}, **cls.data}


def require_looks(member: type, base: type[Shown]) -> None:
    if not (isinstance(member, type) and issubclass(member, base) and member.looks_like):
        hint = f'Write `class Coin({base.__name__}): looks_like = "gold_nugget"`.'
        raise CompileError(f"this takes a subclass of `{base.__name__}` that says what it looks like", hint)


class Pickup(Shown):
    """A `Pickup` is a picture of an item that lies on the ground.

    A subclass sets `looks_like` to an item's id, and may declare fields.
    """

    _is_internal = True
    _styling: ClassVar[dict[str, object]] = {
        "billboard": "vertical",
        "transformation": {
            "left_rotation": [0.0, 0.0, 0.0, 1.0],
            "right_rotation": [0.0, 0.0, 0.0, 1.0],
            "scale": [0.6, 0.6, 0.6],
            "translation": [0.0, 0.35, 0.0],
        },
    }


class Places(Protocol):
    """A list of places, such as an arena's `Landmarks`."""

    def __len__(self) -> int: ...
    def __getitem__(self, index: int, /) -> Place: ...


class _Block:
    def __init__(self, dimension: str, x: int, y: int, z: int) -> None:
        self.dimension, self.x, self.y, self.z = dimension, x, y, z

    def _context(self) -> Template:
        return t"in {self.dimension:paste} positioned {self.x} {self.y} {self.z}"


class Pickups[E: Pickup](Entities[E]):
    """Spawns and owns the pickups of one class, and tells the game who steps on one."""

    def __init__(self, member: type[E], *, lasting: bool = False) -> None:
        require_looks(member, Pickup)
        super().__init__(member, lasting=lasting)

    def drop(self, at: Place) -> E:
        """Spawns one, on the ground below the place."""
        pickup = self.spawn(at)
        settle(pickup)
        return pickup

    def drop_at_one_of(self, places: Places) -> E:
        """Spawns one at a random place of a list. Only when one of this set lies at each does a place get two."""
        count = len(places)
        index = randint(0, count - 1)
        for _ in range(count - 1):
            if not self._lies_at(places[index]):
                break
            index = (index + 1) % count
        return self.drop(places[index])

    def _lies_at(self, place: Place) -> bool:
        return bool(self._own.where(lambda pickup: pickup.near(place, _REACH)))

    def strew(self, within: Area, or_around: Spot, radius: int) -> bool:
        """Spawns one at random where a player could stand, but not on glass or a barrier. It can fail to find room."""
        spot = or_around
        if within.placed:
            return self._strew(
                within.dimension, within.x, within.y, within.z, within.width, within.height, within.depth
            )
        side, height = 2 * radius + 1, _BELOW + 1 + _ABOVE
        return self._strew(spot.dimension, spot.x - radius, spot.y - _BELOW, spot.z - radius, side, height, side)

    @shared
    def _strew(self, dimension: str, west: int, bottom: int, north: int, width: int, height: int, depth: int) -> bool:
        for _ in range(_TRIES):
            x, y, z = west + randint(0, width - 1), bottom + randint(0, height - 1), north + randint(0, depth - 1)
            while y > bottom and not is_obstacle(_Block(dimension, x, y - 1, z)._context()):
                y -= 1
            block = _Block(dimension, x, y, z)
            fits = query(t"execute {if_standing_room():raw}", context=block._context()) > 0
            if fits and not is_on_a_ceiling(block._context()) and self.spawn(block).present:
                return True
        return False

    def open_to[P: Actor](self, group: Group[P], handler: Callable[[P, E], object]) -> AbstractContextManager[None]:
        """Calls `handler(finder, pickup)` as one of the group steps on one, and removes it.

        It works inside its `with` block.
        """

        def within_reach(finder: P) -> Group[E]:
            # Those of other arenas too: leaving that test for later lets one selector do the search.
            return Group(self._member, lambda pickup: pickup.near(finder, _REACH))

        def finders_of(pickup: E) -> Group[P]:
            return group.where(lambda finder: finder.near(pickup, _REACH))

        def look() -> None:
            if self._members > 0:
                hand_over()

        def hand_over() -> None:
            is_worth_a_look = self._members > _FEW
            if not is_worth_a_look:
                for _ in self._own.where(finders_of):
                    is_worth_a_look = True
            if is_worth_a_look:
                for finder in group.where(within_reach):
                    for pickup in within_reach(finder):
                        if self._owns(pickup) and finder in group:
                            handler(finder, pickup)
                            self.remove(pickup)

        return GuardedWatcher(look, lambda: self._members > 0, "bursty")
