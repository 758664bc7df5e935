"""What the server has written to disk, which is all that a crash leaves.

A player's file is written when they log out and when the world saves. Everything else waits for the world's save.
Objects are put back in place, because clients and tests hold on to them.
"""

from copy import deepcopy
from typing import TYPE_CHECKING, Any

from mgc.sim.state.entities import Entity
from mgc.sim.state.level import Level, SavedBlocks
from mgc.sim.state.player import Player

if TYPE_CHECKING:
    from mgc.sim.state.world import World

type Fields = dict[str, Any]

_OF_THE_WORLD = (
    *("boss_bars", "storage", "sequences", "game_time", "clock", "weather", "weather_ticks", "difficulties"),
    *("default_mode", "scheduled", "stopwatches", "spawn", "clocks", "biomes"),
)
_NOT_IN_A_PLAYERS_FILE = ("screen", "is_op", "holder", "attacker", "vehicle", "passengers", "camera")


class Disk:
    def __init__(self, world: World) -> None:
        self._world = world
        self._players: dict[Player, Fields] = {}
        self._fields: Fields = {}
        self._entities: dict[Entity, Fields] = {}
        self._levels: dict[Level, Fields] = {}
        self._blocks: dict[Level, SavedBlocks] = {}

    def _copy[T](self, value: T, *, sharing: tuple[object, ...] = ()) -> T:
        world = self._world
        return deepcopy(value, {id(shared): shared for shared in (world, *world.levels.values(), *sharing)})

    def save_player(self, player: Player) -> None:
        """An offline player does not change, so the file of one who logs out is copied only as they come back."""
        fields = {name: value for name, value in vars(player).items() if name not in _NOT_IN_A_PLAYERS_FILE}
        self._players[player] = self._copy(fields | {"packed": player.packed or player.companion_data()})

    def save(self) -> None:
        world = self._world
        self._players = {}
        for player in world.players.values():
            self.save_player(player)
        scores = {name: getattr(world.scoreboard, name) for name in ("objectives", "displayed", "teams", "team_of")}
        self._fields = self._copy({name: getattr(world, name) for name in _OF_THE_WORLD} | scores)
        with_players = {entity for player in world.players.values() for entity in (player, *player.companions())}
        self._entities = {
            entity: self._copy_entity(vars(entity)) for entity in world.entities.values() if entity not in with_players
        }
        for level in world.levels.values():
            self._levels[level] = deepcopy({"border": level.border, "forced": level.forced, "rules": level.rules})
            self._blocks[level] = level.copy_blocks()

    def _copy_entity(self, fields: Fields) -> Fields:
        """Riders and vehicles stay the objects that they are, but a player's place on one is in their own file."""
        riders = [rider for rider in fields["passengers"] if not isinstance(rider, Player)]
        kept = fields | {"passengers": riders} | ({"attacker": None} if "attacker" in fields else {})
        return self._copy(kept, sharing=(*riders, fields["vehicle"]))

    def load(self, *, keep_blocks: bool) -> None:
        """Goes back to what was written, with everyone offline."""
        world = self._world
        for entity in world.entities.values():
            entity.removed = True
        for name, player in world.players.items():
            vars(player).update(self._players.pop(player), removed=True, vehicle=None, passengers=[])
            player.disconnect()
            world.offline[name] = player
        world.players.clear()
        world.entities.clear()
        for entity, fields in self._entities.items():
            vars(entity).update(self._copy_entity(fields))
            world.entities[entity.uuid] = entity
        fields = self._copy(self._fields)
        vars(world).update({name: fields.pop(name) for name in _OF_THE_WORLD})
        world.scoreboard.set_objectives(fields.pop("objectives"))
        vars(world.scoreboard).update(fields)
        for level, saved in self._levels.items():
            level.border, level.forced = deepcopy(saved["border"]), set(saved["forced"])
            level.rules.clear()
            level.rules.update(saved["rules"])
            if not keep_blocks:
                level.put_back_blocks(self._blocks[level])
