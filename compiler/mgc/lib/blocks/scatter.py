"""Finding safe ground at random, a chunk at a time. `spreadplayers` would generate them all in one tick."""

from dataclasses import dataclass
from math import isqrt
from string.templatelib import Template

from mgc.lang.actors import Targets
from mgc.lang.arithmetic import randint
from mgc.lang.game import Game
from mgc.lang.state import saved
from mgc.lang.waiting import sleep
from mgc.lib.support.chunk_leases import Lease
from mgc.lowlevel import Undoable, namespace, query, require, resource_id, shared

__library__ = "inline"

_PROBES = 40
"""On a map that is 80% sea, one search for a place in 7,500 fails."""
_UNSAFE_GROUND = (
    *("air", "cave_air", "void_air", "barrier"),
    *("water", "bubble_column", "kelp", "kelp_plant", "seagrass", "tall_seagrass"),
    *("lava", "lava_cauldron", "magma_block", "campfire", "soul_campfire", "cactus", "pointed_dripstone", "bamboo"),
)
_ROOM = ("air", "cave_air", "snow", "short_grass", "tall_grass", "fern", "large_fern", "dead_bush", "leaf_litter")


def _add_tags(game: Game) -> None:
    for name, blocks in (("unsafe_ground", _UNSAFE_GROUND), ("room_to_stand", _ROOM)):
        game.add_json("tags/block", f"mgc/{name}", {"values": [f"minecraft:{block}" for block in blocks]})


@dataclass(frozen=True)
class Column:
    """A `Column` is one of the places that a `Scatter` has found."""

    x: int
    """Holds the x of its block."""
    z: int
    """Holds the z of its block."""


class Scatter(Undoable):
    """Finds safe places on the ground, far apart, to send players to.

    Their chunks stay loaded until `close`, or the next `find`.
    """

    places: list[Column] = saved([])
    """Lists the places that it has found so far."""

    def __init__(self, key: str = "scatter", *, dimension: str = "overworld") -> None:
        super().__init__(key)
        self._dimension = resource_id(dimension, "dimension")
        self._probed, self._kept = Lease(f"{key}.probed"), Lease(f"{key}.kept")

    @property
    def found(self) -> int:
        """Tells how many places it has, so far."""
        return len(self.places)

    async def find(self, count: int, x: int, z: int, width: int) -> bool:
        """Looks for `count` places, far apart, in a square around `x, z`. Fails if it meets only sea and the like."""
        require(_add_tags)
        self.close()
        reach, spacing, misses = width // 2, width // (isqrt(count) + 1), 0
        while self.found < count and misses < _PROBES:
            at_x, at_z = x + randint(-reach, reach), z + randint(-reach, reach)
            if self._is_crowded(at_x, at_z, spacing):
                spacing -= spacing // 50 + 1
            elif await self._is_safe(at_x, at_z):
                self.places.append(Column(at_x, at_z))
                misses = 0
            else:
                misses += 1
        return self.found >= count

    def send(self, who: Targets, number: int = 1) -> None:
        """Teleports a player or a group to one of the places, which count from 1."""
        if 1 <= number <= self.found:
            place = self.places[number - 1]
            x, z = place.x, place.z
            who._each(lambda one: one._arrive(t"~ ~ ~", self._on_the_ground(x, z)))

    @shared
    def close(self) -> None:
        """Forgets the places, and lets their chunks unload."""
        self._probed.close()
        self._kept.close()
        self.places.clear()

    def _on_the_ground(self, x: int, z: int) -> Template:
        return t"in {self._dimension} positioned {x} 0 {z} positioned over motion_blocking_no_leaves"

    def _is_crowded(self, x: int, z: int, spacing: int) -> bool:
        return any(max(abs(x - other.x), abs(z - other.z)) < spacing for other in self.places)

    async def _is_safe(self, x: int, z: int) -> bool:
        """If so, it keeps the chunk."""
        while True:
            self._probed._force(t"{self._dimension}", x, z)
            await sleep(1)
            if self._probed._force(t"{self._dimension}", x, z):
                break
        room = t"#{namespace()}:mgc/room_to_stand"
        ground = t"unless block ~ ~-1 ~ #{namespace()}:mgc/unsafe_ground"
        test = t"execute {ground:raw} if block ~ ~ ~ {room:raw} if block ~ ~1 ~ {room:raw}"
        is_safe = query(test, context=self._on_the_ground(x, z)) > 0
        if is_safe:
            self._kept._force(t"{self._dimension}", x, z)  # While it is still forced, this takes none of the allowance.
        self._probed.close()
        return is_safe
