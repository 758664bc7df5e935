"""The server that bots play on. It tells watchers of every tick, and can be used again for another seed."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from mgc.bots.names import GameNames
from mgc.minecraft.releases.versions import Version
from mgc.sim import Cost
from mgc.sim.faults import WatchedServer
from mgc.sim.options import Options


class Stage(WatchedServer):
    def __init__(self, packs: Sequence[Mapping[str, bytes]], version: str | Version | None) -> None:
        self.watchers: list[Callable[[], object]] = []
        """Each runs after every tick, whoever made the tick pass."""
        self.early_watchers: list[Callable[[], object]] = []
        """Each runs just before every tick."""
        self.random = Random()
        super().__init__(*packs, version=version, start=False, prints=False)
        self.games = [GameNames(self.world, pack) for pack in packs]
        self._as_built = (self._sources, self.world.resources, self.world.engine)

    def begin(self, seed: int, options: Options) -> None:
        """Starts a new world. The packs stay loaded."""
        self.watchers, self.early_watchers, self.random = [], [], Random(f"bots {seed}")
        self._sources, self.world.resources, self.world.engine = self._as_built
        self._begin(seed, options)

    def tick(self, count: int = 1) -> Cost:
        before = self.cost
        for _ in range(count):
            for watcher in self.early_watchers:
                watcher()
            super().tick()
            for watcher in self.watchers:
                watcher()
        return self.cost - before
