"""Doors that are blocked, mined or crowded, and the counts that they show."""

from collections import Counter

import pytest

from support.arenas import POLL, said

CHEST = 'chest{Items:[{Slot:0b,id:"diamond",count:64},{Slot:26b,id:"emerald",count:3}]}'


@pytest.fixture
def opener(world):
    """The player who opens door 1, which is built and closed."""
    world.zone()
    world.door(1)
    return world.crowd(1)


@pytest.fixture
def miner(world, opener):
    (miner,) = world.connect("Miner")
    miner.move_to(21.5, 64, 2.5)
    world.server.run("give Miner diamond_pickaxe")
    return miner


def loose(server):
    """What lies about, and what players have picked up."""
    stacks = [stack for item in server.entities("@e[type=item]") for stack in item.slots.values()]
    found = Counter()
    for stack in (*stacks, *(stack for player in server.players for stack in player.inventory)):
        found[stack.id.removeprefix("minecraft:")] += stack.count
    found.pop("diamond_pickaxe", None)
    return found


def cycle(world, opener):
    world.gather(opener, 1)
    world.server.tick(POLL)
    assert world.is_open()
    world.gather(opener, 0)
    world.server.tick(POLL)


@pytest.mark.every_release
def test_what_is_in_a_doors_way_is_dropped_whole_and_what_is_beside_it_stays(world, server, opener):
    server.run("setblock 22 66 0 air")
    world.do("door/move", world.builder, id=1)
    server.tick(POLL)
    built = world.blocks()
    world.gather(opener, 1)
    for place, block in (
        ("20 64 0", CHEST),
        ("21 64 0", "oak_door[half=lower]"),
        ("21 65 0", "oak_door[half=upper]"),
        ("22 64 0", "iron_block"),
        ("20 65 0", "glass"),
        ("22 65 0", "stone"),
        ("20 66 0", "water"),
        ("22 66 0", "dirt"),
    ):
        assert server.run(f"setblock {place} {block} strict").success
    world.gather(opener, 0)
    assert world.blocks()[:-1] == built[:-1] and server.block(22, 66, 0) == "minecraft:dirt"
    assert loose(server) == {
        "chest": 1,
        "diamond": 64,
        "emerald": 3,
        "oak_door": 1,
        "iron_block": 1,
        "glass": 1,
        "stone": 1,
    }


def test_a_door_waits_for_a_block_that_would_be_lost(world, server, opener):
    built = world.blocks()
    world.gather(opener, 1)
    server.run("setblock 21 65 0 spawner")
    world.gather(opener, 0)
    assert server.tick(30).chunks_forced == 0
    server.tick(60)
    assert sum("The door at 20 64 0 cannot close." in str(line) for line in world.builder.chat) == 1
    assert "Clear the blocks" in world.refusal("door/delete", id=1)
    assert (server.block(21, 65, 0), server.block(21, 64, 0)) == ("minecraft:spawner", "minecraft:air")
    server.run("gamerule block_drops false")
    server.run(f"setblock 21 65 0 {CHEST}")
    server.tick(50)
    assert "chest" in server.block(21, 65, 0)
    server.run("setblock 21 65 0 air")
    server.tick(POLL)
    assert world.blocks() == built


def test_a_new_build_destroys_nothing_in_an_open_door_even_if_it_has_no_doors(
    world, server, opener, build_game, tmp_path
):
    built = world.blocks()
    world.gather(opener, 1)
    server.run(f"setblock 20 64 0 {CHEST}")
    before = server.cost
    world.rebuild()
    server.tick(POLL)
    assert "chest" in server.block(20, 64, 0) and (server.cost - before).chunks_forced == 0
    (tmp_path / "game.py").write_text('from mgc import Game\ngame = Game("zones")\ngame.on_load(lambda: print(1))\n')
    server.reload(build_game(tmp_path / "game.py"))
    assert world.blocks() == built and loose(server) == {"chest": 1, "diamond": 64, "emerald": 3}
    assert world.is_open((-1_000_000, 239, -1_000_000, -999_997, 250, -999_999))
    assert (-62_500, -62_500) not in server.world.overworld.forced


@pytest.mark.every_release
def test_a_mined_door_comes_back_as_built_and_cannot_be_farmed(world, server, opener, miner):
    for place, block in (("20 64 0", "diamond_ore"), ("22 64 0", "glass"), ("22 65 0", "oak_log[axis=x]")):
        server.run(f"setblock {place} {block}")
    world.do("door/move", world.builder, id=1)
    built = world.blocks()
    for wait in (0, 1, 20):
        assert all(miner.mine(*place) for place in ((20, 64, 0), (21, 64, 0), (22, 64, 0), (22, 65, 0)))
        server.tick(wait)
        assert wait < POLL or world.blocks() == built
        cycle(world, opener)
        assert (world.blocks(), loose(server)) == (built, {})


def test_a_door_that_is_blown_up_in_the_nether_is_mended_and_leaves_no_drop(world, server):
    world.door(1, dimension="the_nether", block="oak_planks")
    world.put(world.builder, 20.5, 64, 30.5, "the_nether")
    server.tick(2 * POLL)
    built = world.blocks(dimension="the_nether")
    server.run("execute in the_nether run summon tnt 21.5 65 1.5 {fuse:1}")
    server.tick_until(lambda: loose(server)["oak_planks"], within=POLL)
    server.tick(2 * POLL)
    assert world.blocks(dimension="the_nether") == built and not loose(server)["oak_planks"]


def test_filling_the_hole_at_once_hides_nothing_and_loses_nothing(world, server, miner):
    built = world.blocks()
    assert miner.mine(21, 64, 0)
    server.run("setblock 21 64 0 glass")
    server.tick(POLL)
    assert (world.blocks(), loose(server)) == (built, {"glass": 1})


def test_a_door_takes_back_only_its_own_drop(world, server, miner):
    server.run('summon item 21.5 64 1.5 {Item:{id:"iron_block",count:5},PickupDelay:40s}')
    server.run("setblock 21 66 1 dirt")
    assert miner.mine(21, 65, 0) and miner.mine(21, 66, 1)
    server.tick(20)
    assert loose(server) == {"iron_block": 5, "dirt": 1}


def test_a_mined_chest_comes_back_without_a_copy_of_what_it_held(world, server, opener, miner):
    server.run(f"setblock 21 64 0 {CHEST}")
    world.do("door/move", world.builder, id=1)
    server.tick(POLL)
    for _ in range(2):
        assert miner.mine(21, 64, 0)
        cycle(world, opener)
        assert "chest" in server.block(21, 64, 0) and loose(server) == {"diamond": 64, "emerald": 3}


def test_a_hole_is_not_mended_on_a_player(world, server, miner):
    built = world.blocks()
    assert miner.mine(21, 64, 0) and miner.mine(21, 65, 0)
    miner.move_to(21.5, 64, 0.5)
    server.tick(20)
    assert (server.block(21, 65, 0), loose(server)) == ("minecraft:air", {})
    miner.move_to(21.5, 64, 2.5)
    server.tick(POLL)
    assert world.blocks() == built


def test_what_a_builder_or_a_machine_takes_from_a_door_is_not_made_again(world, server, opener):
    server.run("gamemode creative Bea")
    world.builder.move_to(21.5, 64, 2.5)
    assert world.builder.mine(21, 65, 0)
    server.tick(POLL)
    world.builder.move_to(0.5, 64, 0.5)
    server.run("setblock 20 64 -1 piston[facing=south]")
    server.run("clone 20 64 0 20 64 0 20 64 1 replace move")
    server.tick(POLL)
    server.run("setblock 20 64 -1 air")
    cycle(world, opener)
    assert [server.block(*place) for place in ((21, 65, 0), (20, 64, 0))] == ["minecraft:air"] * 2


@pytest.mark.parametrize("machine", ["slime_block", "piston", "hopper"])
def test_a_machine_beside_a_door_lets_no_miner_keep_a_block_or_put_in_another(world, server, opener, miner, machine):
    built = world.blocks()
    server.run(f"setblock 19 64 2 {machine}")
    assert miner.mine(21, 64, 0) and miner.mine(21, 65, 0) and miner.mine(22, 64, 0)
    server.run("setblock 22 64 0 dirt")
    miner.move_to(21.5, 64, 0.5)
    server.tick(20)
    miner.move_to(21.5, 64, 2.5)
    server.run("setblock 21 65 0 dirt")
    server.tick(POLL)
    cycle(world, opener)
    assert (world.blocks(), loose(server)) == (built, {"dirt": 2})


@pytest.mark.parametrize("parts", [{(20, 64, -12): "piston"}, {(21, 64, -6): "slime_block", (27, 64, -8): "piston"}])
def test_a_block_that_a_row_has_pushed_out_is_not_made_again_when_the_piston_is_gone(world, server, miner, parts):
    for (x, y, z), block in parts.items():
        miner.move_to(x + 2.5, 64, z + 0.5)
        server.run(f"item replace entity Miner weapon.mainhand with {block}")
        assert miner.place_block(x, y, z)
    server.run("setblock 20 64 0 glass")
    server.run("fill 20 64 -12 27 64 -6 air")
    server.tick(2 * POLL)
    server.run("setblock 20 64 0 air")
    server.tick(POLL)
    assert server.block(20, 64, 0) == "minecraft:air" and said(world.builder, "has a hole")


def test_slime_without_a_piston_holds_no_hole_open(world, server, miner):
    built = world.blocks()
    server.run("setblock 19 64 2 slime_block")
    server.run("setblock 21 64 0 air")
    server.tick(POLL)
    assert world.blocks() == built
    server.run("setblock 19 64 6 sticky_piston")
    server.run("setblock 21 64 0 air")
    server.tick(POLL)
    assert server.block(21, 64, 0) == "minecraft:air"


@pytest.mark.every_release
def test_a_door_takes_its_drop_back_from_a_hopper(world, server, miner):
    built = world.blocks()
    server.run('setblock 21 63 0 hopper{Items:[{Slot:2b,id:"iron_block",count:3}]}')
    server.run("setblock 21 64 0 air")
    server.tick(POLL)
    assert world.blocks() == built and server.run("data get block 21 63 0 Items[0].count").value == 2


def test_a_block_that_a_piston_took_is_owed_and_nothing_else_takes_its_place(world, server, opener, miner):
    built = world.blocks()
    server.run("setblock 20 64 -1 piston[facing=south]")
    server.run("setblock 20 64 0 air")
    server.tick(POLL)
    assert said(world.builder, "The door at 20 64 0 has a hole.")
    server.run("setblock 20 64 -1 air")
    assert miner.mine(21, 64, 0)
    server.run("setblock 20 64 0 dirt")
    server.tick(POLL)
    world.gather(opener, 1)
    server.run("setblock 20 64 0 dirt")
    world.gather(opener, 0)
    server.tick(2 * POLL)
    assert world.blocks()[1:] == built[1:] and server.block(20, 64, 0) == "minecraft:air"
    assert loose(server) == {"dirt": 2}
    for block in ("iron_block", "air"):
        server.run(f"setblock 20 64 0 {block}")
        server.tick(POLL)
        assert world.blocks() == built


def test_doors_that_share_blocks_make_no_more_of_them(world, server, opener):
    world.door(2, (22, 64, 0, 22, 66, 2), block=None)
    server.run("fill 22 64 1 22 66 2 iron_block")
    players, both = [*opener, *world.crowd(1, "Q")], (20, 64, 0, 22, 66, 2)
    built = world.blocks(both)
    for count in (1, 2, 1, 0, 2, 0, 1, 0):
        world.gather(players, count)
        server.tick(POLL)
    assert (world.blocks(both), loose(server)) == (built, {})


def test_no_tick_forces_more_than_two_chunks_or_changes_more_than_its_share(world, server):
    world.zone()
    small = [(15 + 4 * n, 64, 15, 17 + 4 * n, 66, 16) for n in range(8)]
    large = [(-24, 64, 10 + 3 * n, -9, 79, 10 + 3 * n) for n in range(7)]
    for box in (*small, *large):
        world.door(1, box)
    players, forced = world.crowd(1), set(server.world.overworld.forced)
    server.tick(POLL)
    for count in (1, 0):
        world.put(players[0], *((12, 64, 12) if count else (0, 64, 0)))
        costs = [server.tick() for _ in range(POLL)]
        assert all(world.is_open(box) == bool(count) for box in small)
        costs += [server.tick() for _ in range(POLL)]
        assert all(world.is_open(box) == bool(count) for box in large)
        assert max(cost.chunks_forced for cost in costs) == 2 and max(cost.blocks_changed for cost in costs) <= 4096
    assert server.world.overworld.forced == forced


def test_a_door_can_show_its_count_on_both_sides(world, server):
    world.zone()
    world.door(3)
    players = world.crowd(3)
    assert world.signs() == []
    world.do("zone/editor", world.builder)
    for words in ("Open maximum layer 1", "Door 1", "Show its count"):
        world.click(words)
    for count in (0, 2, 3):
        world.gather(players, count)
        assert world.signs() == [f"{count}/3"] * 2
    places = [sign.position for sign in server.entities("@e[type=text_display]")]
    assert places == [pytest.approx((21.5, 65.8, z)) for z in (-0.3, 1.3)]
    world.do("zone/stop", world.builder)
    assert server.tick(20).macro_misses == 0
    world.do("door/set", id=1, kind="minimum", layer=2, number=5)
    world.rebuild()
    server.tick(POLL)
    assert world.signs() == ["0/5"] * 2
    world.do("door/show_count", id=1, shown=False)
    server.tick(POLL)
    assert world.signs() == []
    world.do("door/show_count", id=1, shown=True)
    server.tick(POLL)
    world.do("door/delete", id=1)
    world.door(1, block=None)
    server.tick(POLL)
    assert world.signs() == []


def test_a_door_waits_for_the_turns_that_work_on_maps_has_booked(world, server):
    world.zone()
    box = (20, 64, 0, 22, 66, 0)
    world.door(1, box)
    (player,) = world.crowd(1)
    server.tick(POLL)
    server.run(f"data modify storage mgc:registry allowance.free_from set value {server.world.game_time + 3 * POLL}")
    world.put(player, 12, 64, 12)
    server.tick(3 * POLL - 1)
    assert not world.is_open(box)
    server.tick(3)
    assert world.is_open(box)
