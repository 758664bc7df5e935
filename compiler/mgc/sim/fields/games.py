"""Finds the games that mgc built among a server's packs, and their players by id."""

import json
from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from mgc.minecraft.nbt import Compound
from mgc.minecraft.packs import Pack
from mgc.sim.errors import PackError
from mgc.sim.state.entities import Entity, uuid_of
from mgc.sim.state.player import Player

if TYPE_CHECKING:
    from mgc.sim.server import Server

type Description = dict[str, Any]

FILE = "mgc-fields.json"
_FORMAT = 1


def descriptions(packs: Iterable[Pack]) -> list[Description]:
    return [found for pack in packs if FILE in pack.files and (found := _parsed(pack.files[FILE]))]


@lru_cache(maxsize=16)
def _parsed(data: bytes) -> Description | None:
    """Another tool's pack may have a file of that name."""
    try:
        found = json.loads(data)
    except ValueError:
        return None
    return found if isinstance(found, dict) and found.get("format") == _FORMAT and "classes" in found else None


class Game:
    def __init__(self, server: Server, description: Description) -> None:
        self.server, self.description = server, description
        self.namespace: str = description["namespace"]

    @property
    def storage(self) -> Compound:
        return self.server.world.storage.setdefault(f"{self.namespace}:mgc", {})

    def scores(self, name: str) -> dict[str, int]:
        """An objective that the pack has not made reads as empty."""
        objective = self.server.world.scoreboard.objectives.get(f"{self.namespace}.{name}")
        return objective.scores if objective else {}

    def set_score(self, holder: str, name: str, value: int) -> None:
        if f"{self.namespace}.{name}" not in self.server.world.scoreboard.objectives:
            raise PackError(f"{self.namespace} has no objective `{name}`: it is not loaded, or never uses that field")
        self.scores(name)[holder] = value

    def _known(self) -> list[Compound]:
        known: list[Compound] = self.storage.get("players", {}).get("known", [])
        return known

    def id_of(self, who: Entity) -> int:
        """It is 0 for one whom the game has not met."""
        recorded = (entry["id"] for entry in self._known() if uuid_of(entry["uuid"]) == who.uuid)
        if isinstance(who, Player) and self._known():
            return int(next(recorded, 0))
        return self.scores("id").get(who.holder, 0)

    def required_id_of(self, who: Entity) -> int:
        if not (identity := self.id_of(who)):
            raise ValueError(f"{self.namespace} has not met {who.name} yet. A player is admitted within 4 ticks.")
        return identity

    def with_id(self, identity: int) -> Entity | None:
        world = self.server.world
        everyone = (*world.entities.values(), *world.offline.values()) if identity else ()
        return next((one for one in everyone if self.id_of(one) == identity), None)

    def holders_of(self, who: Entity) -> list[str]:
        """The first has the latest scores. A player's stay under an old name until they are back under a new one."""
        identity, ids = self.id_of(who), self.scores("id")
        holders = [holder for holder, found in ids.items() if found == identity] if identity else []
        return sorted(holders, key=lambda holder: holder.startswith("#")) or [who.holder]


def games_on(server: Server, namespace: str | None) -> list[Game]:
    found = [Game(server, description) for description in descriptions(server.world.resources.packs)]
    if not found:
        raise PackError(f"no pack on this server has the {FILE} that `mgc build` writes")
    chosen = [game for game in found if namespace in (None, game.namespace)]
    if not chosen:
        raise KeyError(f"there is no game {namespace}, only {', '.join(game.namespace for game in found)}")
    return chosen
