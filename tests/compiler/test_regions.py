import pytest

SOURCE = """
from mgc import *

game = Game("demo")
fixed = Region(Pos(2, 66, -1), Pos(-3, 64, -4))
movable = Region()
far = Region(Pos(1000, 100, 1000), Pos(1019, 119, 1019))


@game.function
async def pour() -> None:
    await far.fill("stone")
    players().tell("Poured")
    await far.fill("air", only="#base_stone_overworld")
    players().tell("Cleared")


@game.function
async def pave() -> None:
    await movable.fill("glass")


@game.function
def span() -> None:
    movable.span(Pos(2, 66, -4), Block(-3, 64, -1))


@game.function
def forget() -> None:
    movable.forget()


@game.function
def holding(p: Player) -> int:
    at = Block.of(p)
    return 1000 * (p in fixed) + 100 * (at in fixed) + 10 * (p in movable) + (at in movable)
"""


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    path = tmp_path_factory.mktemp("regions") / "game.py"
    path.write_text(SOURCE)
    return path


@pytest.fixture
def server(source, build_game, start_server):
    server = start_server(build_game(source))
    server.join("Ann")
    server.tick(5)
    server.run("function demo:span")
    return server


def holding(server, place, dimension="overworld"):
    server.run(f"execute in {dimension} run tp Ann {place}")
    return server.run("execute as Ann run function demo:holding").value


def test_a_region_holds_the_feet_that_are_in_its_blocks(server):
    inside = ("-3.0 64.0 -4.0", "2.99 66.99 -0.01", "0.0 65.0 -2.0")
    outside = ("-3.01 64 -2", "3.0 64 -2", "0 63.99 -2", "0 67.0 -2", "0 64 -4.01", "0 64 0.0")
    assert [holding(server, place) for place in inside] == [1111] * 3
    assert [holding(server, place) for place in outside] == [0] * 6
    assert holding(server, "0 65 -2", "the_nether") == 0


def test_corners_outlast_a_restart_until_they_are_forgotten(server):
    server.restart()
    server.join("Ann")
    server.tick(5)
    assert holding(server, "0 65 -2") == 1111
    server.run("function demo:forget")
    assert holding(server, "0 65 -2") == 1100


def test_a_large_fill_is_spread_over_ticks_and_lets_its_chunks_go(server):
    ann, changes = server.players[0], []
    server.run("function demo:pour")
    while "Cleared" not in ann.chat and len(changes) < 60:
        changes.append(server.tick().blocks_changed)
    assert sum(changes) == 2 * 20**3 and max(changes) <= 4096
    assert server.run("forceload query").value == 0


def test_a_small_fill_takes_the_whole_region_and_no_more(server):
    server.run("function demo:pave")
    server.tick(5)
    assert server.run("fill -5 63 -6 4 68 1 air replace glass").value == 6 * 3 * 4
