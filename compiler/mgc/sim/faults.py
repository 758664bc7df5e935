"""Turns the faults that a game records into errors, so that a test fails at the Python line."""

from collections.abc import Iterator
from typing import Any

from mgc.sim.boards import WiredServer
from mgc.sim.errors import PackError
from mgc.sim.options import Options
from mgc.sim.server import Result
from mgc.sim.state.player import Player
from mgc.sim.state.world import World


class GameFault(PackError):
    """Is raised when a function of a game that mgc built has stopped where Python would raise."""


class FaultLog:
    """Follows the list `faults` in the storage of each game."""

    def __init__(self) -> None:
        self._counts: dict[tuple[str, int], int] = {}

    def _entries(self, world: World) -> Iterator[tuple[str, Any]]:
        for name, data in world.storage.items():
            if name.endswith(":mgc"):
                yield from ((name, entry) for entry in data.get("faults", ()))

    def check(self, world: World) -> None:
        """Raises if any have been recorded since it was last asked."""
        entries = list(self._entries(world))
        fresh = [entry for name, entry in entries if self._counts.get((name, entry["code"])) != entry["count"]]
        self._counts = {(name, entry["code"]): entry["count"] for name, entry in entries}
        if fresh:
            lines = (f"{entry['error']} at {entry['place']}: {''.join(entry['message'])}" for entry in fresh)
            raise GameFault("\n".join(line.removesuffix(": ") for line in lines))


class WatchedServer(WiredServer):
    """If it is strict, a command or a tick in which a game meets a fault raises `GameFault` once it is over."""

    def __init__(self, *packs: Any, **options: Any) -> None:
        self._faults = FaultLog()
        super().__init__(*packs, **options)

    def _begin(self, seed: int, options: Options) -> None:
        self._faults = FaultLog()
        super()._begin(seed, options)

    def _tick_once(self) -> None:
        super()._tick_once()
        self._look_for_faults()

    def _run_as(self, player: Player | None, command: str) -> Result:
        result = super()._run_as(player, command)
        self._look_for_faults()
        return result

    def _look_for_faults(self) -> None:
        if self.world.strict:
            self._faults.check(self.world)
