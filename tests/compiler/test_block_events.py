import random

import pytest

SOURCE = """
from mgc import *

game = Game("demo")
porch = Region(Pos(20, 64, 0), Pos(22, 66, 2))
yard = Region()


def placed(p: Player, block: Block) -> None:
    p.tell(f"placed {block.x} {block.y} {block.z}")


def mined(p: Player, block: Block, kind: str) -> None:
    p.tell(f"mined {kind} {block.x} {block.y} {block.z}")


def stepped(p: Player, block: Block) -> None:
    p.tell(f"stepped {block.x} {block.y} {block.z}")


def came(p: Player) -> None:
    players().tell(f"{p.name} came")


def went(p: Player) -> None:
    players().tell(f"{p.name} went")


@game.on_load
async def watch() -> None:
    yard.span(Pos(30, 64, 0), Pos(32, 66, 2))
    with (
        on.place(None, players(), placed),
        on.place("tnt", players(), lambda p, _: p.tell("boom")),
        on.mine(("red_wool", "blue_bed", "snow_block"), players(), mined),
        on.step(("gold_block", "stone_pressure_plate"), players(), stepped),
        on.enter(porch, players(), came),
        on.leave(porch, players(), went),
        on.enter(yard, players(), came),
        on.leave(yard, players(), went),
    ):
        await forever()


@game.function
async def crumble() -> None:
    with Crumbling("sand", players(), after=6, depth=2):
        await sleep(30)


@game.function
def floor(p: Player) -> int:
    block = underfoot(p)
    return -1 if block is None else block.x
"""


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    path = tmp_path_factory.mktemp("block_events") / "game.py"
    path.write_text(SOURCE)
    return path


@pytest.fixture
def server(source, build_game, start_server):
    server = start_server(build_game(source))
    server.run("fill -12 63 -12 40 63 12 stone")
    for name in ("Ann", "Bob"):
        server.join(name).move_to(0.5, 64, 0.5 + 5 * (name == "Bob"))
    server.tick(5)
    server.players[0].chat.clear()
    server.players[1].chat.clear()
    return server


def heard(player):
    player._server.tick()
    words = [str(line) for line in player.chat]
    player.chat.clear()
    return words


def hand(player, item):
    assert player._server.run(f"item replace entity {player.name} weapon.mainhand with {item}").success


def test_a_placed_block_is_found_wherever_the_player_stands_and_looks(server):
    ann, chance = server.players[0], random.Random(1)
    hand(ann, "red_wool 64")
    cells = [(x, y, z) for y in (64, 65) for x in (-4, -3, 3, 4) for z in (-2, -1, 1, 2)]
    for x, y, z in cells:
        ann.move_to(*chance.choice([(0.5, 64, 0.5), (0, 64, 0), (chance.uniform(-1, 1), 64, chance.uniform(-1, 1))]))
        assert ann.place_block(x, y, z)
        assert heard(ann) == [f"placed {x} {y} {z}"]


def test_of_two_like_blocks_the_one_that_is_looked_at_is_taken(server):
    ann = server.players[0]
    hand(ann, "red_wool 64")
    for z, side in ((-2, 3), (2, -3)):
        server.run(f"setblock {-side} 64 {z} red_wool")
        ann.look_at(side + 0.5, 64, z + 0.5)
        ann.place_block(side, 64, z)
        assert heard(ann) == [f"placed {side} 64 {z}"]


def test_each_of_several_clicks_in_one_tick_is_heard(server):
    ann, bob = server.players
    hand(ann, "tnt 2")
    hand(bob, "dirt")
    assert ann.place_block(2, 64, 0) and bob.place_block(2, 64, 5) and ann.place_block(3, 64, 0)
    assert heard(ann) == ["placed 2 64 0", "placed 3 64 0", "boom", "boom"]
    assert heard(bob) == ["placed 2 64 5"]
    assert heard(ann) == []
    assert server.entities("@e[type=marker]") == []


def test_a_block_placed_out_of_all_reach_does_not_spoil_the_next(server):
    ann = server.players[0]
    hand(ann, "dirt 2")
    assert ann.place_block(25, 64, 3) and ann.place_block(2, 64, 0)
    assert heard(ann) == ["placed 2 64 0"]


def test_mined_blocks_are_heard_with_their_kind_and_place(server):
    ann, bob = server.players
    for command in (
        "fill 2 64 0 3 64 0 red_wool",
        "fill 0 64 7 1 64 7 snow_block",
        "setblock -2 64 0 blue_bed[part=foot,facing=west] strict",
        "setblock -3 64 0 blue_bed[part=head,facing=west] strict",
        "setblock 0 64 -2 dirt",
    ):
        server.run(command)
    hand(bob, "iron_shovel")
    assert (
        ann.mine(2, 64, 0) and ann.mine(3, 64, 0) and ann.mine(0, 64, -2) and bob.mine(0, 64, 7) and bob.mine(1, 64, 7)
    )
    assert sorted(heard(ann)) == ["mined red_wool 2 64 0", "mined red_wool 3 64 0"]
    assert sorted(heard(bob)) == ["mined snow_block 0 64 7", "mined snow_block 1 64 7"]
    assert ann.mine(-2, 64, 0)
    assert heard(ann) == ["mined blue_bed -3 64 0"]


def test_a_step_is_heard_once_and_also_on_a_rim(server):
    ann = server.players[0]
    server.run("fill 5 63 0 6 63 0 gold_block")
    server.run("setblock 9 64 0 stone_pressure_plate")
    steps = []
    for x in (4.65, 4.75, 5.5, 6.1, 7.29, 7.31, 9.5):
        ann.move_to(x, 64, 0.5)
        server.tick(5)
        steps.append(heard(ann))
    assert steps == [[], ["stepped 5 63 0"], [], ["stepped 6 63 0"], [], [], ["stepped 9 64 0"]]


def test_the_block_underfoot_is_the_one_that_carries_the_player(server):
    ann, found = server.players[0], []
    server.run("fill 5 70 0 6 70 0 stone")
    for x in (4.75, 5.9, 7.25, 7.35):
        server.run(f"tp Ann {x} 71 0.5")
        found.append(ann._server.run("execute as Ann run function demo:floor").value)
    assert found == [5, 5, 6, -1]


def test_crumbling_takes_every_block_that_carries_a_player_after_the_delay(server):
    ann, bob = server.players
    server.run("fill 4 64 0 8 64 6 tnt")
    server.run("fill 4 65 0 8 65 6 sand")
    ann.move_to(6.0, 66, 0.5)
    bob.move_to(3.75, 66, 5.5)
    server.run("function demo:crumble")

    def holes():
        cells = ((x, y, z) for x in range(4, 9) for y in (64, 65) for z in range(7))
        return [cell for cell in cells if server.block(*cell) == "minecraft:air"]

    server.tick(6)
    assert holes() == []
    server.tick()
    gone = [(x, y, z) for x, z in ((4, 5), (5, 0), (6, 0)) for y in (64, 65)]
    assert holes() == gone
    server.tick(20)
    ann.move_to(8.5, 66, 3.5)
    server.tick(20)
    assert holes() == gone
    assert server.entities("@e[type=!player]") == []


@pytest.mark.parametrize("x", [21.5, 31.5], ids=["fixed", "movable"])
def test_a_region_is_left_by_moving_dying_or_logging_out(server, x):
    ann, bob = server.players
    ann.move_to(x, 64, 1.5)
    server.tick(3)
    assert heard(bob) == ["Ann came"]
    server.run("tp Ann 0 64 0")
    assert heard(bob) == ["Ann went"]
    ann.move_to(x, 64, 1.5)
    server.tick()
    ann.leave()
    assert heard(bob) == ["Ann came", "Ann left the game", "Ann went"]
    ann.rejoin()
    server.tick(5)
    server.run("kill Ann")
    server.tick(5)
    assert [line for line in heard(bob) if line in ("Ann came", "Ann went")] == ["Ann came", "Ann went"]
    assert not any("inside" in tag for tag in ann.tags)


def test_a_block_that_may_leave_no_drop_is_refused(mistakes):
    (found,) = mistakes(
        """
        @game.on_load
        async def watch() -> None:
            with on.mine("glass", players(), lambda p, block, kind: None):
                await forever()
        """
    )
    assert "`minecraft:glass` may leave no drop" in found.message
