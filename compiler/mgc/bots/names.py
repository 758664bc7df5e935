"""The names under which one game keeps its functions and fields."""

import re
from collections.abc import Mapping

from mgc.base.diagnostics import did_you_mean
from mgc.sim.state.world import World


class GameNames:
    def __init__(self, world: World, pack: Mapping[str, bytes]) -> None:
        self._world = world
        self.namespace = namespace_of(pack)
        self.scratch_tags = _scratch_tags(pack, self.namespace)
        """They stand for variables, and stay on whoever was bound last."""
        self._state = f"{self.namespace}.state"
        self._objectives: dict[str, str] = {}

    @property
    def is_installed(self) -> bool:
        return self._state in self._world.scoreboard.objectives

    def has_function(self, name: str) -> bool:
        return self._world.resources.file("function", f"{self.namespace}:{name}") is not None

    def functions_in(self, folder: str) -> list[str]:
        """Without that folder, and without those further down."""
        names = (name.rpartition("/") for name in self._world.resources.names("function"))
        return sorted(name for start, _, name in names if start == f"{self.namespace}:{folder}")

    def game_fields(self) -> list[str]:
        return [name.removeprefix("#") for name in self._world.scoreboard.objectives[self._state].scores]

    def game_field(self, name: str) -> int:
        scores = self._world.scoreboard.objectives[self._state].scores
        if (value := scores.get("#" + name)) is not None or (value := scores.get("#mgc." + name)) is not None:
            return value
        known = (holder.removeprefix("#").removeprefix("mgc.") for holder in scores)
        raise LookupError(f"the game keeps no field `{name}`. {did_you_mean(name, known)}".strip())

    def player_field(self, player: str, name: str) -> int:
        objective = self._objectives.get(name) or self._objectives.setdefault(name, self._objective_for(name))
        return self._world.scoreboard.objectives[objective].scores.get(player, 0)

    def _objective_for(self, name: str) -> str:
        own = [found for found in self._world.scoreboard.objectives if found.startswith(f"{self.namespace}.")]
        matches = [found for found in own if found.endswith(f".{name}")]
        if len(matches) > 1:
            raise LookupError(f"`{name}` could be {' or '.join(matches)}. Put its class in front.")
        if not matches:
            hint = did_you_mean(name, (found.rpartition(".")[2] for found in own))
            raise LookupError(f"the game keeps no field `{name}` on its players. {hint}".strip())
        return matches[0]


def namespace_of(pack: Mapping[str, bytes]) -> str:
    folders = {path.split("/")[1] for path in pack if path.startswith("data/") and "/function/mgc/load." in path}
    if len(folders) != 1:
        raise ValueError("bots play one game that mgc has built, and this pack is not one")
    return folders.pop()


def _scratch_tags(pack: Mapping[str, bytes], namespace: str) -> frozenset[str]:
    """The uninstaller lists them, each named after a function and a variable."""
    folder = f"data/{namespace}/function/mgc/uninstall"
    uninstaller = b"\n".join(text for path, text in pack.items() if path.startswith(folder)).decode()
    return frozenset(re.findall(rf"^tag @a remove ({re.escape(namespace)}\.\S+\.\S+)$", uninstaller, re.MULTILINE))
