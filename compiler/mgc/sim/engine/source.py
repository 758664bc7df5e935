"""Who runs a command and where, and the meaning that this gives to its arguments."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from mgc.minecraft.commands.syntax import Coordinate, Named, Selector
from mgc.minecraft.nbt import Tag, float32
from mgc.sim.data import text
from mgc.sim.engine import selectors
from mgc.sim.errors import CommandFailed
from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import BlockPos, Rotation, Vec, local_offset
from mgc.sim.state.level import Level
from mgc.sim.state.player import Player
from mgc.sim.state.scoreboard import Component

if TYPE_CHECKING:
    from mgc.sim.state.world import World

type Callback = Callable[[bool, int], None]
"""Takes a command's success and result."""
type EntityArgument = Selector | Named


@dataclass(slots=True)
class Source:
    world: World
    entity: Entity | None
    level: Level
    position: Vec
    rotation: Rotation
    permission: int
    at_eyes: bool = False
    callbacks: tuple[Callback, ...] = ()
    feedback: Callable[[str], None] | None = None
    """Where a command's own messages go. Inside a function they go nowhere."""

    def copy(self) -> Source:
        return Source(
            self.world,
            self.entity,
            self.level,
            self.position,
            self.rotation,
            self.permission,
            self.at_eyes,
            self.callbacks,
            self.feedback,
        )

    def say(self, message: str) -> None:
        if self.feedback:
            self.feedback(message)

    def entities(self, target: EntityArgument) -> list[Entity]:
        return selectors.finder(target)(self)

    def some_entities(self, target: EntityArgument | None) -> list[Entity]:
        """A left-out target means the executor."""
        found = self.entities(target) if target else [self.entity] if self.entity else []
        if not found:
            raise CommandFailed("No entity was found" if target else "An entity is required to run this command here")
        return found

    def one_entity(self, target: EntityArgument | None) -> Entity:
        return self.some_entities(target)[0]

    def some_players(self, target: EntityArgument | None) -> list[Player]:
        found = [
            entity for entity in (self.entities(target) if target else [self.entity]) if isinstance(entity, Player)
        ]
        if not found:
            raise CommandFailed("No player was found" if target else "A player is required to run this command here")
        return found

    def holders(self, target: EntityArgument) -> list[str]:
        return selectors.holder_finder(target)(self)

    @property
    def anchor(self) -> Vec:
        return self.position.plus(0, self.entity.eye_height, 0) if self.at_eyes and self.entity else self.position

    def position_of(self, coordinates: Sequence[Coordinate] | None, *, centred: bool = False) -> Vec:
        """With `centred`, a whole x or z means the middle of its block."""
        if coordinates is None:
            return self.position
        if len(coordinates) == 2:
            coordinates = (coordinates[0], Coordinate("relative", 0), coordinates[1])
        if coordinates[0].kind == "local":
            return self.anchor.plus(*local_offset(self.rotation, *(coordinate.value for coordinate in coordinates)))
        (x, y, z), (east, up, south) = self.position, coordinates
        return Vec(_along(east, x, centred), _along(up, y, False), _along(south, z, centred))

    def loaded_block(self, coordinates: Sequence[Coordinate]) -> BlockPos:
        return self.level.require(self.position_of(coordinates).block)

    def rotation_of(self, angles: Sequence[Coordinate]) -> Rotation:
        yaw, pitch = (
            float32(value + now * (kind == "relative"))
            for now, (kind, value) in zip(self.rotation, angles, strict=True)
        )
        return (yaw, pitch)

    def text(self, tag: Tag, reader: Entity | None = None) -> Component:
        return text.resolve(text.read(tag), self, reader or self.entity)

    @property
    def name(self) -> Component:
        return self.entity.display_name() if self.entity else {"text": "Server"}


def _along(coordinate: Coordinate, origin: float, centred: bool) -> float:
    kind, value = coordinate
    return origin + value if kind == "relative" else value + 0.5 * (centred and isinstance(value, int))
