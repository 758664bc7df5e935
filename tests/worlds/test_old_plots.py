"""Plots that the first release built, opened by builds whose games have other maps."""

from itertools import product
from pathlib import Path

import pytest

from support import snapshots
from support.arenas import Arenas, said
from support.builds import built

GAME = """
    @game.arena
    class Match(Arena[Member]):
        plot = Plot({0}, 9, {0}, (("clay", Pos(0, 0, 0), Pos(8, 0, 8)),), Pos(1, 1, 1), Pos(4, 1, 4), name="{1}")
        mode = "survival"
        countdown = 1
        bell = Landmark(on_plot=Pos(2, 1, 2))

        async def play(self) -> None:
            await forever()
"""
SIZES = {"zombie_hunt": (41, 12, 41), "murder": (37, 9, 37), "stomp": (41, 12, 41)}


@pytest.fixture
def server(start_server):
    """Each of the games has a plot, on which an op has put a chest of diamonds. Murder's is saved."""
    server = start_server()
    snapshots.restore(server, (Path(__file__).parent / "plots.mcfunction").read_text("utf-8"))
    return server


def corner(game):
    return tuple(game.field(f"_map.plot.{axis}") for axis in "xyz")


def blocks_of(server, low, size):
    places = product(*(range(start, start + length) for start, length in zip(low, size, strict=True)))
    return {place: block for place in places if (block := server.block(*place)) != "minecraft:air"}


def upgrade(server, name, pack):
    game = Arenas(server, name)
    low = corner(game)
    before = blocks_of(server, low, SIZES[name])
    server.restart(pack)
    server.tick()
    game.wait_for_blocks()
    return game, low, before


@pytest.mark.parametrize("name", SIZES)
def test_a_bundled_game_plays_on_its_old_plot_and_erases_it_whole(server, name, build_game):
    game, low, before = upgrade(server, name, build_game(name, arenas=1))
    start, players = game.spot("start_point"), game.crowd(4)
    game.start(*players)
    assert all(abs(p.position.x - start[0]) < 21 and p.position.y > 208 for p in players)
    game.do("abort", arena=1)
    game.wait_for_blocks()
    assert (blocks_of(server, low, SIZES[name]), game.spot("start_point")) == (before, start)
    game.call("uninstall")
    server.tick_until(lambda: f"{name}.state" not in server.world.scoreboard.objectives, within=600)
    assert blocks_of(server, low, SIZES[name]) == {}


def test_an_old_plot_is_kept_and_put_back_until_an_admin_chooses_a_new_map_of_the_same_size(server):
    name = "murder"
    game, low, before = upgrade(server, name, built(GAME.format(37, "Pit"), namespace=name, arenas=1))
    x, y, z = low
    ann, bob = game.crowd(2)
    game.do("admin", ann)
    ann.click("1. Old Plot")
    server.tick(4)
    assert "It needs its bell" in str(ann.dialog)
    game.place(1, bell=(x + 5, y + 1, z + 5))
    game.start(ann, bob)
    assert server.run(f"setblock {x + 35} {y} {z + 35} air").success
    game.do("abort", arena=1)
    game.wait_for_blocks()
    assert blocks_of(server, low, SIZES[name]) == before and not said(ann, "Pit")

    game.do("admin", ann)
    for words in ("1. Old Plot", "Map: Old Plot", "Pit", "Map: ", "Pit"):
        server.tick(20)
        assert blocks_of(server, low, SIZES[name]) == before  # The chest is full, so the first choice only warns.
        ann.click(words)
        server.tick(4)
        game.wait_for_blocks()
    x, y, z = corner(game)
    now = blocks_of(server, low, SIZES[name]) | blocks_of(server, (x, y, z), (37, 9, 37))
    assert list(now.values()) == ["minecraft:clay"] * 81
    assert (game.spot("start_point"), game.spot("bell")) == ((x + 4.5, y + 1, z + 4.5), (x + 2.5, y + 1, z + 2.5))


def test_a_plot_without_a_name_follows_its_blueprint_once_its_chest_is_empty(server):
    game, low, before = upgrade(server, "murder", built(GAME.format(9, ""), namespace="murder", arenas=1))
    assert blocks_of(server, low, SIZES["murder"]) == before and "keeps its map" in server.log[-1]
    x, y, z = low
    server.run(f"forceload add {x} {z}")
    server.tick(5)
    assert server.run(f"item replace block {x + 2} {y + 1} {z + 2} container.0 with air").success
    server.reload()
    game.wait_for_blocks()
    assert server.block(*corner(game)) == "minecraft:clay" and blocks_of(server, low, SIZES["murder"]) == {}
