"""Starts packs that were built with `--target command-blocks`, as an op would: by their function and their lever."""

import re
from typing import Any

from mgc.sim.engine.resources import Resources
from mgc.sim.errors import PackError
from mgc.sim.options import Options
from mgc.sim.server import Server
from mgc.sim.state.geometry import BlockPos

_FIRST_SITE = (-99_999, 300, -99_999)
"""High up and far from where games are played."""
_SPACING = 1024


def lever_of(server: Server, namespace: str) -> BlockPos | None:
    """None while the game's command blocks are not placed."""
    corner = server.world.storage.get(f"{namespace}:mgc", {}).get("blocks", {}).get("corner")
    return (corner["x"] + 1, corner["y"], corner["z"] + 1) if corner else None


def switch_board(server: Server, namespace: str, *, on: bool) -> None:
    """Puts a game's lever in that position. The blocks act on it in the next tick."""
    lever, level = lever_of(server, namespace), server.world.overworld
    if lever is None:
        raise PackError(f"the command blocks of {namespace} are not placed")
    if (("powered", "true") in level.block(lever).states) != on:
        level.redstone.operate(lever)


class WiredServer(Server):
    """Whenever it loads a command-block build that has no blocks yet, it places them and pulls the lever."""

    def __init__(self, *packs: Any, start: bool = True, **options: Any) -> None:
        self._sites: dict[str, int] = {}
        super().__init__(*packs, start=False, **options)
        self._switch_on()
        if start:
            self.tick()

    def _begin(self, seed: int, options: Options) -> None:
        super()._begin(seed, options)
        self._switch_on()

    def _load(self, resources: Resources) -> None:
        super()._load(resources)
        self._switch_on()

    def _switch_on(self) -> None:
        for name in self.world.resources.names("structure"):
            found = re.fullmatch(r"(.+):blocks", name)
            if found and self.world.resources.has("function", f"{name}/place") and not lever_of(self, found[1]):
                self._place(found[1])
                switch_board(self, found[1], on=True)

    def _place(self, namespace: str) -> None:
        x, y, z = _FIRST_SITE
        z += _SPACING * self._sites.setdefault(namespace, len(self._sites))
        if not self.run(f"execute positioned {x} {y} {z} run function {namespace}:blocks/place").success:
            raise PackError(f"the command blocks of {namespace} could not be placed: {self.log[-1]}")
        self.log.pop()  # The function's answer, so that the log reads the same under either target.
