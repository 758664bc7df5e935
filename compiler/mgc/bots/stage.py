"""The server that bots play on: it knows the game's names, and tells watchers of every tick."""

import re
from collections.abc import Callable, Mapping
from random import Random

from mgc.diagnostics import did_you_mean
from mgc.minecraft.versions import Version
from mgc.sim import Cost
from mgc.sim.faults import WatchedServer


class Stage(WatchedServer):
    def __init__(self, pack: Mapping[str, bytes], version: str | Version | None, seed: int) -> None:
        self.watchers: list[Callable[[], object]] = []
        """Each runs after every tick, whoever made the tick pass."""
        self.namespace = _namespace_of(pack)
        self.scratch_tags = _scratch_tags(pack, self.namespace)
        """They stand for variables, and stay on whoever was last in hand."""
        self.random = Random(f"bots {seed}")
        self._objectives: dict[str, str] = {}
        super().__init__(pack, version=version, seed=seed, start=False)

    def tick(self, count: int = 1) -> Cost:
        before = self.cost
        for _ in range(count):
            super().tick()
            for watcher in self.watchers:
                watcher()
        return self.cost - before

    def has_function(self, name: str) -> bool:
        return self.world.resources.file("function", f"{self.namespace}:{name}") is not None

    def game_field(self, name: str) -> int:
        scores = self.world.scoreboard.objectives[f"{self.namespace}.state"].scores
        for holder in (f"#{name}", f"#mgc.{name}"):
            if holder in scores:
                return scores[holder]
        known = (holder.removeprefix("#").removeprefix("mgc.") for holder in scores)
        raise LookupError(f"the game keeps no field `{name}`. {did_you_mean(name, known)}".strip())

    def player_field(self, player: str, name: str) -> int:
        objectives = self.world.scoreboard.objectives
        if name not in self._objectives:
            self._objectives[name] = self._objective_for(name)
        return objectives[self._objectives[name]].scores.get(player, 0)

    def _objective_for(self, name: str) -> str:
        own = [found for found in self.world.scoreboard.objectives if found.startswith(f"{self.namespace}.")]
        matches = [found for found in own if found.endswith(f".{name}")]
        if len(matches) > 1:
            raise LookupError(f"`{name}` could be {' or '.join(matches)}. Put its class in front.")
        if not matches:
            hint = did_you_mean(name, (found.rpartition(".")[2] for found in own))
            raise LookupError(f"the game keeps no field `{name}` on its players. {hint}".strip())
        return matches[0]


def _namespace_of(pack: Mapping[str, bytes]) -> str:
    folders = {path.split("/")[1] for path in pack if path.startswith("data/") and "/function/mgc/load." in path}
    if len(folders) != 1:
        raise ValueError("bots play one game that mgc has built, and this pack is not one")
    return folders.pop()


def _scratch_tags(pack: Mapping[str, bytes], namespace: str) -> frozenset[str]:
    """The uninstaller lists them, each named after a function and a variable."""
    uninstaller = pack.get(f"data/{namespace}/function/mgc/uninstall.mcfunction", b"").decode()
    return frozenset(re.findall(rf"^tag @a remove ({re.escape(namespace)}\.\S+\.\S+)$", uninstaller, re.MULTILINE))
