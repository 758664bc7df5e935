"""Zones and doors that a game declares in Python."""

import pytest

from mgc.base.diagnostics import InputError
from mgc.project.build import build
from support.arenas import POLL

GAME = """
from mgc import Game, Pos, Region, option, players
from mgc.kit import ControlPanel, ZoneEditor, Zones

game = Game("vault")
ControlPanel(game)
zones = Zones(game)
room = (Pos(10, 64, 10), Pos(14, 66, 14))
below = (Pos(-5, 64, -5, "the_nether"), Pos(-9, 66, -9, "the_nether"))
hall = zones.maximum(1, room, (Pos(8, 64, 8), Pos(11, 70, 11)), below)
cell = zones.minimum(1, Region(*room))
blocks = (Pos(20, 64, option("gate_z", 0)), Pos(22, 66, option("gate_z", 0)))
gate = zones.door("gate", hall, 2, blocks, shows_count=True)
zones.door("vacant", cell, 2)
if option("editor", False):
    ZoneEditor(zones)

@game.function
def greet() -> int:
    players().where(hall.holds).tell("Welcome")
    return hall.count + 10 * gate.is_on
"""
BELOW = (-9, 64, -9, -5, 66, -5)


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    entry = tmp_path_factory.mktemp("vault") / "game.py"
    entry.write_text(GAME)
    return entry


@pytest.fixture
def world(source, build_game, map_of):
    world = map_of(build_game(source), "vault")
    world.fill(world.gate, "iron_block")
    return world


def test_declared_doors_turn_at_their_numbers(world):
    players = world.crowd(3)
    for count in (1, 2, 3, 2, 1):
        world.gather(players, count)
        assert (world.count(), world.count("minimum.1")) == (count, count)
        assert world.is_open() == world.do("door/gate/is_on") == (count >= 2)
        assert world.do("door/vacant/is_on") == (count < 2)
        assert world.signs() == [f"{count}/2"] * 2


def test_a_declared_door_is_mended_and_its_drop_taken_back(world, server):
    server.tick(POLL)
    built = world.blocks()
    server.run("setblock 21 65 0 air destroy")
    server.tick(POLL)
    assert world.blocks() == built and not server.entities("@e[type=item]")


def test_a_layer_tells_who_is_in_it_in_any_dimension(world, server):
    above, below, same_spot_below, ghost = players = world.crowd(4)
    world.gather([above, ghost], 2)
    server.run(f"gamemode spectator {ghost.name}")
    world.gather([below], 1, BELOW, "the_nether")
    world.gather([same_spot_below], 1, dimension="the_nether")
    assert world.do("greet") == 12
    assert ["Welcome" in player.chat for player in players] == [True, True, False, False]


def test_they_are_plain_selectors(world, server, source, build_game):
    text = "".join(data.decode() for path, data in build_game(source).items() if path.endswith(".mcfunction"))
    (counting,) = (line for line in text.splitlines() if "store result score minimum.1 vault.count" in line)
    assert counting.startswith("execute in minecraft:overworld ")
    assert " if entity @e[type=minecraft:player,x=10,y=64,z=10,dx=4,dy=2,dz=4," in counting
    world.gather(world.crowd(8), 8)
    server.reload()  # It empties the macro cache, so any macro would now miss.
    cost = server.tick(40)
    assert (cost.macro_misses, cost.entity_reads) == (0, 0)


def test_a_declared_door_waits_for_a_player_and_for_its_chunk(world, server):
    built, (ann, bob) = world.blocks(), world.crowd(2)
    world.gather([ann, bob], 2)
    world.gather([ann], 1, world.gate)
    assert (world.is_open(), world.do("door/gate/is_on")) == (True, False)
    world.builder.leave()
    world.gather([ann, bob], 2, BELOW, "the_nether")
    bob.leave()
    server.tick(2 * POLL)
    assert world.is_open()
    world.reconnect(world.builder)
    assert world.blocks() == built


def test_a_build_that_moves_an_open_door_puts_its_blocks_back_and_can_add_drawn_doors(
    world, server, source, build_game
):
    built, players = world.blocks(), world.crowd(2)
    world.gather(players, 2)
    server.reload(build_game(source, gate_z=5, editor=True))
    assert world.blocks() == built
    assert world.door(2, block=None) == 1
    assert "The game itself" in world.refusal("zone/add", kind="maximum", layer=1)
    for count in (2, 1):
        world.gather(players, count)
        assert world.is_open() == (count == 2)
    world.do("zone/open", world.builder, kind="minimum", layer=1)
    server.tick(POLL)
    world.builder.particles.clear()
    server.tick(POLL)
    assert len(world.builder.particles) == 12  # The edges of the declared box.


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("zones.maximum(0, room)", "from 1 to 999"),
        ("zones.minimum(1, room)", "declared twice"),
        ("zones.maximum(2)", "needs a box"),
        ("zones.maximum(2, Pos(0, 0, 0))", "pair of corners"),
        ("zones.maximum(2, (room[0], below[0]))", "different dimensions"),
        ('zones.door("Big", hall, 1)', "cannot name a door"),
        ('zones.door("big", 1, 1)', "a door's layer"),
        ('zones.door("big", hall, 0)', "whole number from 1"),
        ('zones.door("big", hall, 1, (Pos(0, 0, 0), Pos(16, 0, 0)))', "longer than 16"),
        ('zones.door("big", hall, 1, shows_count=True)', "needs `blocks`"),
        ('zones.door("gate", hall, 1)', "already has"),
    ],
)
def test_a_mistake_is_reported_at_its_line(tmp_path, line, words):
    (entry := tmp_path / "game.py").write_text(GAME + line)
    with pytest.raises(InputError, match=words) as caught:
        build(entry)
    span = caught.value.diagnostics[0].span
    assert (span.file, span.line) == ("game.py", GAME.count("\n") + 1)


def test_a_small_door_is_mended_whether_or_not_its_block_drops(world, server):
    built = world.blocks()
    server.tick(2 * POLL)
    for how in ("replace", "destroy"):
        server.run(f"setblock 22 66 0 air {how}")
        server.tick(POLL)
        assert world.blocks() == built and not server.entities("@e[type=item]")
