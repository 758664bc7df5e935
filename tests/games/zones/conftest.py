from itertools import product

import pytest

from mgc.sim.data.text import Shown, read
from support.arenas import POLL, Arenas

ROOM = (10, 64, 10, 14, 66, 14)
GATE = (20, 64, 0, 22, 66, 0)
OUTSIDE = (0.5, 64, 0.5)


class Map(Arenas):
    """A world with the pack, and a builder who stands at the spawn."""

    room, gate = ROOM, GATE

    def __init__(self, server, namespace="zones"):
        super().__init__(server, namespace)
        self.builder = server.join("Bea", op=True)
        server.tick()
        self.do("admin", self.builder)
        self.builder.close_dialog()
        server.tick(POLL)

    def select(self, box, dimension="overworld"):
        self.put(self.builder, *OUTSIDE, dimension)
        self.do("zone/select", self.builder, **dict(zip(("x1", "y1", "z1", "x2", "y2", "z2"), box, strict=True)))
        self.put(self.builder, *OUTSIDE)

    def zone(self, box=ROOM, kind="maximum", layer=1, dimension="overworld"):
        self.select(box, dimension)
        return self.succeeded(self.do("zone/add", self.builder, kind=kind, layer=layer))

    def door(self, number, box=GATE, kind="maximum", layer=1, dimension="overworld", block="iron_block"):
        self.select(box, dimension)
        if block:
            self.fill(box, block, dimension)
        return self.succeeded(self.do("door/add", self.builder, kind=kind, layer=layer, number=number))

    def succeeded(self, value):
        assert value, self.builder.chat[-1:]
        return value

    def refusal(self, function, /, **arguments):
        assert not self.call(function, self.builder, **arguments).value
        return self.builder.chat[-1]

    def fill(self, box, block, dimension="overworld"):
        self.put(self.builder, box[0], 64, box[2] + 30, dimension)
        self.server.tick()
        assert self.server.run(f"execute in {dimension} run fill {' '.join(map(str, box))} {block}").success
        self.put(self.builder, *OUTSIDE)
        self.server.tick()

    def put(self, player, x, y, z, dimension="overworld"):
        assert self.server.run(f"execute in {dimension} run tp {player.name} {x:.2f} {y:.2f} {z:.2f}").success

    def gather(self, players, count, box=ROOM, dimension="overworld"):
        """Puts that many inside a box and the others outside, and lets four ticks pass."""
        for number, player in enumerate(players):
            inside = (box[0] + 0.5, box[1], box[2] + 0.5, dimension)
            self.put(player, *(inside if number < count else OUTSIDE))
        self.server.tick(POLL)

    def count(self, layer="maximum.1"):
        return self.server.score(layer, f"{self.namespace}.count")

    def blocks(self, box=GATE, dimension="overworld"):
        level = self.server.world.levels[f"minecraft:{dimension}"]
        cells = product(*(range(box[axis], box[axis + 3] + 1) for axis in range(3)))
        return [(level.block(cell), level.block_data(cell)) for cell in cells]

    def is_open(self, box=GATE, dimension="overworld"):
        (is_air,) = {block.is_air for block, _ in self.blocks(box, dimension)}
        return is_air

    def signs(self):
        return [str(Shown(read(sign.data["text"]))) for sign in self.server.entities("@e[type=text_display]")]

    def rebuild(self):
        """A pack knows another build's world by this number."""
        self.server.world.storage[f"{self.namespace}:mgc"]["build"] = -1
        self.server.reload()

    def click(self, words, **inputs):
        self.builder.click(words, **inputs)
        self.server.tick(POLL)

    def point_at(self, x, y, z):
        """Right-clicks the top of a block with the wand, from just above it."""
        self.builder.move_to(x + 0.5, y + 1, z + 0.5)
        self.builder.look_at(x + 0.5, y, z + 0.501)
        self.builder.select("stick")
        self.builder.use_item()
        self.server.tick(POLL)


@pytest.fixture
def map_of(start_server):
    return lambda pack, namespace="zones": Map(start_server(pack), namespace)


@pytest.fixture
def world(build_game, map_of):
    return map_of(build_game("zones"))


@pytest.fixture
def server(world):
    return world.server
