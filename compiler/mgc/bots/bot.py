"""A client with a player's common sense: it keeps off walls and edges, and tries only what can be done."""

import math
from collections.abc import Iterable

from mgc.bots.names import GameNames
from mgc.bots.stage import Stage
from mgc.sim import CannotDo, Client, Cost, Result
from mgc.sim.interaction import combat, connections, using
from mgc.sim.state.entities import Entity
from mgc.sim.state.player import Player

type Target = Client | Entity

_LOOKAHEAD = 8.0
_STRIDE = 0.5
_DETOURS = (0.0, 0.8, -0.8, 1.6, -1.6, 2.4, -2.4)
"""Angles to try in turn when the way is blocked."""
_SAFE_DROP = 3


class Bot(Client):
    """A `Bot` is a simulated player that a script steers. It can do all that a `Client` can."""

    def __init__(self, stage: Stage, names: GameNames, player: Player) -> None:
        super().__init__(stage, player)
        self._stage, self._names = stage, names
        self.venue = 1
        """Holds the number of the arena or other venue where it wants to play, counted from 1."""

    def run(self, command: str) -> Result:
        """Types a command. It sends nothing, and fails, if one more command would get the bot kicked for spam."""
        return Result(False, None, Cost()) if connections.is_about_to_be_kicked(self.entity) else super().run(command)

    def mine(self, x: int, y: int, z: int, *, timed: bool = False) -> bool:
        """Breaks a block as a `Client` does, but gives False for one beyond its reach."""
        return self._reaches(x, y, z) and super().mine(x, y, z, timed=timed)

    def place_block(self, x: int, y: int, z: int, *, against: str | None = None) -> bool:
        """Places a block as a `Client` does, but gives False if no block beside that place is within reach."""
        return self._reaches(x, y, z, further=1) and super().place_block(x, y, z, against=against)

    def _reaches(self, *block: int, further: int = 0) -> bool:
        eyes = self.position.plus(0, self.entity.eye_height, 0)
        nearest = [min(max(value, low), low + 1) for value, low in zip(eyes, block, strict=True)]
        return math.dist(eyes, nearest) < self.entity.attribute("minecraft:block_interaction_range") + further

    def field(self, name: str) -> int:
        """Reads one of this player's int, bool or enum fields, named like `points` or `Hunter.points`."""
        return self._names.player_field(self.name, name)

    def trigger(self, name: str, value: int | None = None) -> bool:
        """Types one of the game's player commands."""
        argument = "" if value is None else f" set {value}"
        return self.run(f"trigger {self._names.namespace}.{name}{argument}").success

    def choose(self, words: str = "") -> bool:
        """Clicks a random one of the open dialog's buttons that have these words. False if there is none."""
        dialog = None if connections.is_about_to_be_kicked(self.entity) else self.dialog
        buttons = [button for button in dialog.buttons if words in button.label] if dialog else []
        if dialog and buttons:
            self._press(dialog, self._stage.random.choice(buttons), {})
        return bool(buttons)

    def distance_to(self, target: Target) -> float:
        """Gives the distance to a target in blocks, which is infinite if that is in another dimension."""
        entity = _entity(target)
        return math.dist(self.position, entity.position) if entity.level is self.entity.level else math.inf

    def nearest[T: Target](self, targets: Iterable[T]) -> T | None:
        """Gives the nearest of the targets, or None.

        It leaves out the bot itself, the dead, the offline and those in other dimensions.
        """
        own, found, least = self.entity, None, math.inf
        for target in targets:
            other = _entity(target)
            is_there = other is not own and other.level is own.level and other.alive
            if is_there and (distance := math.dist(own.position, other.position)) < least:
                found, least = target, distance
        return found

    def can_reach(self, target: Target) -> bool:
        """Tells whether the bot could hit or click the target from where it stands."""
        try:
            self._within_reach(target)
        except CannotDo:
            return False
        return True

    def head_for(self, x: float, z: float) -> None:
        """Walks up to 8 blocks towards that point, or to one side if the way is blocked. It does not climb."""
        here = self.position
        angle, distance = math.atan2(z - here.z, x - here.x), min(math.hypot(x - here.x, z - here.z), _LOOKAHEAD)
        for detour in _DETOURS:
            step_x, step_z = math.cos(angle + detour), math.sin(angle + detour)
            clear = self._clear_length(step_x, step_z, distance)
            if clear >= min(distance, 1):
                self.walk_to(here.x + step_x * clear, here.z + step_z * clear)
                return

    def chase(self, target: Target | None) -> None:
        """Walks towards a target. With None it does nothing."""
        if target:
            self.head_for(target.position.x, target.position.z)

    def flee(self, target: Target | None) -> None:
        """Walks away from a target. With None it does nothing."""
        if target:
            away = math.atan2(self.position.z - target.position.z, self.position.x - target.position.x)
            self._set_off(away + self._stage.random.uniform(-0.7, 0.7))

    def wander(self, around: tuple[float, float] | None = None, radius: float = 8) -> None:
        """Walks about, and picks a new direction each time it arrives. With `around`, it stays near that x and z."""
        random = self._stage.random
        if self.entity.destination is not None:
            return
        if around is None:
            self._set_off(random.uniform(0, math.tau))
        else:
            self.head_for(around[0] + random.uniform(-radius, radius), around[1] + random.uniform(-radius, radius))

    def attack(self, target: Target | None) -> bool:
        """Hits a target within reach once the blow would be strong, or goes after it. Tells whether it registered."""
        if target and self.can_reach(target):
            return combat.charge(self.entity) > combat.STRONG and self.hit(target)
        self.chase(target)
        return False

    def click_item(self) -> None:
        """Makes one right click with the held item. Unlike `use_item`, it lets no tick pass."""
        if using.use_item(self._able()):
            using.continue_using(self.entity)
            self.entity.using = None

    def talk_to(self, key: str) -> bool:
        """Clicks the nearest such villager or shopkeeper, or else walks towards it. Tells whether it clicked.

        A villager goes by its key, and a round's shop by the name of its attribute.
        """
        tags = {f"{self._names.namespace}.{kind}.{key}" for kind in ("npc", "shop")}
        entities = self._stage.world.entities.values()
        box = self.nearest(found for found in entities if found.short_kind == "interaction" and tags & {*found.tags})
        if box and self.can_reach(box):
            return self.interact(box)
        self.chase(box)
        return False

    def _set_off(self, angle: float) -> None:
        self.head_for(self.position.x + math.cos(angle) * _LOOKAHEAD, self.position.z + math.sin(angle) * _LOOKAHEAD)

    def _clear_length(self, step_x: float, step_z: float, most: float) -> float:
        level, (x, y, z) = self.entity.level, self.position
        feet, length = math.floor(y), 0.0
        while length < most:
            ahead = min(length + _STRIDE, most)
            column_x, column_z = math.floor(x + step_x * ahead), math.floor(z + step_z * ahead)
            heights = (feet + 1, feet, *range(feet - 1, feet - 2 - _SAFE_DROP, -1))
            ground = next((height for height in heights if level.block((column_x, height, column_z)).is_solid), None)
            if ground is None or ground >= feet:
                break
            length = ahead
        return length


def _entity(target: Target) -> Entity:
    return target.entity if isinstance(target, Client) else target
