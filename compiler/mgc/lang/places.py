"""Where players can be sent."""

from dataclasses import dataclass

from mgc.lang.arguments import coordinate
from mgc.lang.declarations import resource_id, shared
from mgc.lang.players import Audience, Player
from mgc.lang.primitives import change, query
from mgc.lang.state import State, saved


@dataclass(frozen=True)
class Pos:
    """A point. As in a command, a whole `x` or `z` means the middle of that block."""

    x: float
    y: float
    z: float
    dimension: str = "overworld"

    def receive(self, who: Audience) -> None:
        dimension = resource_id(self.dimension, "dimension")
        change(
            t"tp {who} {coordinate(self.x):number} {coordinate(self.y):number} {coordinate(self.z):number}",
            context=t"in {dimension}",
        )


class Spot(State):
    """A block and a direction that an op chooses in the game. It is saved, and sends nobody until it is placed."""

    placed: bool = saved(False)
    dimension: str = saved("")
    x: int = saved(0)
    y: int = saved(0)
    z: int = saved(0)
    yaw: int = saved(0)

    @shared
    def place_at(self, player: Player) -> bool:
        """Moves the spot to a player. Fails if they are absent."""
        if player.present:
            change(t"data modify {self.dimension} set from entity {player} Dimension")
            self.x = query(t"data get entity {player} Pos[0]")
            # Rounded up, so that a spot on a slab is above it and not inside.
            self.y = -query(t"data get entity {player} Pos[1] -1")
            self.z = query(t"data get entity {player} Pos[2]")
            self.yaw = query(t"data get entity {player} Rotation[0]")
            self.placed = True
        return player.present

    def place(self, x: int, y: int, z: int, dimension: str = "minecraft:overworld") -> None:
        self.x, self.y, self.z, self.yaw, self.placed = x, y, z, 0, True
        self.dimension = resource_id(dimension, "dimension")

    def receive(self, who: Audience) -> None:
        if self.placed:
            change(t"tp {who} {self.x} {self.y} {self.z} {self.yaw} 0", context=t"in {self.dimension:paste}")
