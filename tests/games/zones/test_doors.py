import pytest

from mgc.sim.boards import lever_of, switch_board
from support.arenas import POLL, said

FAR = (1000, 64, -1000, 1002, 65, -1000)


@pytest.mark.parametrize(("kind", "opens"), [("maximum", [False, True, True]), ("minimum", [True, False, False])])
@pytest.mark.parametrize("number", [1, 3])
def test_a_door_turns_at_its_number(world, kind, opens, number):
    world.zone(kind=kind)
    world.door(number, kind=kind)
    players, counts = world.crowd(number + 1), [number - 1, number, number + 1]
    for count, is_open in [*zip(counts, opens, strict=True), *zip(counts[::-1], opens[::-1], strict=True)]:
        world.gather(players, count)
        assert world.is_open() == is_open
        assert world.do("door/1/is_on") == world.server.score("door.1", "zones.on") == is_open


def test_a_door_follows_only_its_own_kind_and_layer(world):
    world.zone(kind="maximum", layer=1)
    doors = {
        (kind, layer): (layer, 64, z, layer, 65, z)
        for kind, z in (("maximum", -5), ("minimum", -7))
        for layer in (1, 2)
    }
    for (kind, layer), box in doors.items():
        world.door(1, box, kind, layer)
    world.gather(world.crowd(1), 1)
    assert [world.is_open(box) for box in doors.values()] == [True, False, True, True]


@pytest.mark.parametrize("phase", range(POLL))
def test_a_door_reacts_within_four_ticks(world, server, phase):
    world.zone()
    world.door(1)
    (ann,) = world.crowd(1)
    server.tick(phase)
    ann.move_to(12, 64, 12)
    server.tick_until(world.is_open, within=4)
    server.tick(phase)
    ann.move_to(18, 64, 5)
    server.tick_until(lambda: not world.is_open(), within=4)
    assert [sound.rpartition(".")[2] for sound in ann.sounds if "iron_door" in sound] == ["open", "close"]


def test_blocks_change_only_when_the_state_does(world, server):
    world.zone()
    world.door(2)
    players, level = world.crowd(3), server.world.overworld
    for steady in ((0, 1, 0), (2, 3, 2)):
        world.gather(players, steady[0])
        changes = level.changes
        for count in steady:
            world.gather(players, count)
        world.zone(layer=9)
        server.reload()
        server.tick(POLL)
        assert level.changes == changes


def test_a_door_comes_back_as_it_was_built(world, server):
    across_four_chunks = (-2, 64, -17, 1, 66, -16)
    world.zone()
    world.door(1, across_four_chunks, block="oak_log[axis=x]")
    server.run('setblock -1 65 -16 chest[facing=east]{Items:[{Slot:3b,id:"diamond",count:5}]}')
    server.run('setblock 0 66 -17 oak_sign{front_text:{messages:["Keep out","","",""]}}')
    server.run("setblock 0 64 -16 air")
    built, forced, players = world.blocks(across_four_chunks), set(server.world.overworld.forced), world.crowd(1)
    for _ in range(2):
        world.gather(players, 1)
        assert world.is_open(across_four_chunks)
        world.gather(players, 0)
        assert world.blocks(across_four_chunks) == built
    assert not server.entities("@e[type=item]")
    assert server.world.overworld.forced == forced


def test_a_door_waits_for_a_player_but_not_for_a_spectator(world, server):
    world.zone()
    world.door(1)
    ann, bob = world.crowd(2)
    world.gather([ann], 1)
    bob.move_to(21.5, 64, 1.25)  # His shoulder is in the doorway.
    world.gather([ann], 0)
    assert server.tick(40).macro_misses == 0
    assert world.is_open()
    server.run(f"gamemode spectator {bob.name}")
    server.tick(POLL)
    assert not world.is_open()


@pytest.mark.parametrize("dimension", ["overworld", "the_end"])
def test_a_door_in_an_unloaded_chunk_is_right_when_it_loads(world, server, dimension):
    world.zone()
    world.door(1, FAR, dimension=dimension)
    ann, visitor = world.crowd(2)
    for count in (1, 0):
        world.gather([ann], count)
        assert server.tick(20).macro_misses == 0
        assert world.is_open(FAR, dimension) != bool(count)
        world.put(visitor, 1000, 64, -990, dimension)
        server.tick(POLL + 1)
        assert world.is_open(FAR, dimension) == bool(count)
        world.gather([visitor], 0)


@pytest.mark.parametrize("crash", [False, True])
def test_zones_and_an_open_door_outlast_a_restart(world, server, crash):
    world.zone()
    world.door(1)
    built, (ann,) = world.blocks(), world.crowd(1)
    world.gather([ann], 1)
    server.restart(crash=crash)
    world.reconnect(ann)
    assert world.is_open()
    world.gather([ann], 0)
    assert world.blocks() == built


def test_a_new_build_keeps_the_drawing_and_shuts_no_door_on_a_player(world, server):
    world.zone()
    world.door(1)
    built, (ann,) = world.blocks(), world.crowd(1)
    world.gather([ann], 1)
    world.gather([ann], 1, world.gate)
    world.rebuild()
    for _ in range(2 * POLL):
        assert world.is_open()
        server.tick()
    world.gather([ann], 0)
    assert world.blocks() == built
    world.gather([ann], 1)
    assert world.is_open()


def test_a_door_is_kept_clear_of_what_stands_in_the_far_sky(world, server):
    server.run("forceload add -1000000 -1000000")
    server.run("fill -1000000 239 -1000000 -999998 319 -1000000 gold_block")
    world.zone()
    world.door(1)
    built, players = world.blocks(), world.crowd(1)
    world.gather(players, 1)
    assert world.is_open()
    world.gather(players, 0)
    assert world.blocks() == built
    assert (
        server.run("execute if blocks -1000000 239 -1000000 -999998 319 -1000000 -1000000 239 -1000000 masked").value
        == 243
    )


def test_a_door_outside_the_world_tells_the_builders_once(world, server):
    world.door(1, (0, 400, 0, 1, 401, 0), kind="minimum", block=None)
    server.tick(5 * POLL)
    assert sum("cannot open" in message for message in world.builder.chat) == 1


def test_uninstalling_puts_every_door_back_and_leaves_nothing(world, server):
    world.zone()
    for box in (world.gate, FAR):
        world.door(1, box)
    built, (ann, bob) = world.blocks() + world.blocks(FAR), world.crowd(2)
    world.do("zone/wand", world.builder)
    world.put(bob, 1000, 64, -990)
    world.gather([ann], 1)
    assert world.is_open(FAR)
    world.gather([bob], 1, world.gate)
    assert not world.call("uninstall", world.builder).success
    assert said(world.builder, "Someone stands in the open door at 20 64 0")
    world.gather([bob], 0)
    world.do("uninstall", world.builder)
    assert world.blocks() + world.blocks(FAR) == built
    assert world.is_open((-1_000_000, 239, -1_000_000, -999_997, 300, -999_999))
    assert not (server.world.scoreboard.objectives or server.storage("zones:mgc") or server.world.overworld.forced)
    assert not world.builder.inventory


def test_a_doors_state_is_a_redstone_output_that_the_lever_freezes(world, server, build_target):
    if build_target != "command-blocks":
        assert lever_of(server, "zones") is None
        return
    x, y, z = lever_of(server, "zones")
    world.zone()
    world.door(1)
    players = world.crowd(1)
    world.gather(players, 1)
    assert [server.block(x + 4 + 2 * door, y, z + 1) == "minecraft:redstone_block" for door in (0, 1)] == [True, False]
    switch_board(server, "zones", on=False)
    server.tick()
    world.gather(players, 0)
    assert world.is_open()
    switch_board(server, "zones", on=True)
    server.tick(POLL)
    assert not world.is_open()
    assert server.block(x + 4, y, z + 1) != "minecraft:redstone_block"


def test_the_output_of_a_deleted_door_goes_off(world):
    world.zone()
    world.door(1)
    world.gather(world.crowd(1), 1)
    assert world.do("door/1/is_on") == 1
    world.do("door/delete", id=1)
    world.server.tick(POLL)
    assert world.do("door/1/is_on") == 0
