"""Blocks that answer a change beside them, vehicles that fall, weak blows, and what mobs drop."""

from itertools import product

import pytest

from mgc.sim import CannotDo, NotModelled


@pytest.fixture
def server(lab):
    return lab()


def holds(server, place, block):
    return server.run(f"execute if block {place} {block}").success


def test_water_runs_seven_blocks_carries_an_item_and_dries_up(server):
    server.do("setblock 0 64 0 water", "setblock 0 64 2 torch")
    server.tick(4)
    assert holds(server, "1 64 0", "air")
    server.tick(1)
    assert holds(server, "1 64 0", "water[level=1]")
    server.tick(60)
    assert holds(server, "4 64 3", "water[level=7]") and holds(server, "8 64 0", "air")
    (torch,) = server.entities("@e[type=item]")
    assert torch.position.z > 4
    server.do("setblock 0 64 0 air")
    server.tick(80)
    assert server.fails("fill -8 64 -8 8 64 8 stone replace water")


def test_water_makes_for_the_nearest_way_down_and_stops_at_a_sign(server):
    server.do("setblock 3 63 0 air", "setblock 0 64 0 water")
    server.do("fill 0 63 9 3 63 9 air", "setblock 2 63 9 oak_sign", "setblock 0 63 9 water")
    server.tick(30)
    assert holds(server, "3 63 0", "water[level=8]") and holds(server, "-1 64 0", "air")
    assert holds(server, "2 63 9", "oak_sign[waterlogged=false]") and holds(server, "3 63 9", "air")


def test_a_lake_fills_a_hole_that_is_dug_beside_it(lab):
    server = lab(options={"terrain": "hills"})
    block, places = server.world.overworld.block, product(range(-15, 30), repeat=2)
    x, z = next((x, z) for x, z in places if block((x, 62, z)).is_solid and block((x, 62, z + 1)).fluid)
    server.do(f"setblock {x} 62 {z} air")
    server.tick(5)
    assert holds(server, f"{x} 62 {z}", "water")


def test_two_sources_make_a_third_and_lava_hardens(server):
    server.do("fill 0 63 0 2 63 0 air", "setblock 0 63 0 water", "setblock 2 63 0 water")
    server.do("fill 0 63 5 3 63 5 air", "setblock 0 63 5 lava", "fill 0 63 9 3 63 9 lava")
    assert server.do("fill 0 63 9 2 63 9 water replace lava") == 3
    assert holds(server, "3 63 9", "obsidian")
    server.tick(30)
    assert holds(server, "1 63 0", "water[level=0]") and holds(server, "1 63 5", "lava[level=2]")
    server.do("setblock 2 63 5 water")
    assert holds(server, "1 63 5", "cobblestone")


def test_fire_eats_wool_and_goes_out_but_only_near_a_player(server):
    server.do("fill 8 64 8 10 64 10 white_wool", "fill 8 65 8 10 65 10 fire", "setblock -8 64 0 fire")
    server.do("setblock -8 63 8 netherrack", "setblock -8 64 8 fire")
    server.tick(100)
    assert holds(server, "-8 64 0", "fire[age=0]") and holds(server, "9 64 9", "white_wool")
    server.player()
    server.tick(1200)
    assert holds(server, "-8 64 0", "air") and holds(server, "-8 64 8", "fire")
    assert server.fails("fill 8 64 8 10 64 10 air replace white_wool")


def test_fences_walls_and_panes_join_and_a_fence_stops_a_walker(server):
    ann = server.player()
    server.do("fill -3 64 3 3 64 3 oak_fence", "fill 0 64 8 2 64 8 cobblestone_wall", "setblock 3 64 8 glass_pane")
    assert holds(server, "3 64 3", "oak_fence[west=true,east=false,north=false]")
    assert holds(server, "1 64 8", "cobblestone_wall[west=low,east=low,up=false]")
    assert holds(server, "0 64 8", "cobblestone_wall[west=none,up=true]")
    assert holds(server, "3 64 8", "glass_pane[west=true]")
    assert server.fails("fill -3 64 3 3 64 3 oak_fence")
    server.do(
        "setblock 1 65 8 stone", "setblock 4 64 3 barrier", "setblock -4 64 3 stone", "setblock 3 64 4 stone strict"
    )
    assert holds(server, "1 64 8", "cobblestone_wall[west=tall,up=false]")
    assert holds(server, "3 64 3", "oak_fence[east=false,south=false]") and holds(
        server, "-3 64 3", "oak_fence[west=true]"
    )
    ann.move_to(1, 64, 0)
    ann.walk_to(1, 6)
    server.tick(30)
    assert ann.position.z < 3.1
    ann.mine(0, 64, 3)
    assert holds(server, "1 64 3", "oak_fence[west=false,east=true]")


def test_a_plate_opens_a_door_and_lights_a_lamp_and_a_lever_lights_tnt(server):
    ann = server.player()
    server.do("setblock 6 64 5 iron_door", "setblock 6 65 5 iron_door[half=upper]", "setblock 5 63 5 redstone_lamp")
    server.do("setblock 5 64 5 stone_pressure_plate")
    for x, state in ((5.5, "true"), (0.5, "false")):
        ann.move_to(x, 64, 5.5)
        server.tick(26)
        assert holds(server, "6 65 5", f"iron_door[open={state}]")
        assert holds(server, "5 63 5", f"redstone_lamp[lit={state}]")
    server.do("setblock -5 62 0 tnt", "setblock -5 64 0 lever[face=floor]")
    ann.use_block(-5, 64, 0)
    assert len(server.entities("@e[type=tnt]")) == 1
    server.do("setblock 9 64 0 piston", "setblock 10 64 0 lever[face=floor]")
    with pytest.raises(NotModelled, match="piston"):
        ann.use_block(10, 64, 0)


def test_boats_and_minecarts_fall_and_a_boat_floats(server):
    server.do("fill 5 60 5 9 63 9 water", "summon oak_boat 7 80 7", "summon bamboo_raft 0 70 0")
    server.do("summon minecart -5 70 0")
    server.tick(80)
    boat, raft, cart = server.entities("@e")
    assert boat.position.y == pytest.approx(63 + 8 / 9 - 0.65 * 0.5625, abs=0.01)
    assert raft.position.y == cart.position.y == 64
    server.do("setblock -5 64 0 rail[shape=ascending_east]")
    with pytest.raises(NotModelled, match="rails"):
        server.tick()


def test_a_blow_that_follows_too_soon_is_weak(server):
    ann = server.player()
    server.do("give Ann diamond_sword", "summon iron_golem 0 64 2 {NoAI:1b,Health:100f}")
    (golem,) = server.entities("@e[type=iron_golem]")
    for wait, harm in ((0, 7), (10, 7 * (0.2 + 0.8 * 0.84**2)), (12, 7)):
        server.tick(wait)
        before = golem.health
        ann.hit(golem)
        assert before - golem.health == pytest.approx(harm, abs=1e-4)


def test_grown_mobs_drop_their_loot(server):
    server.do("summon cow 0 64 0 {Age:-100}", "kill @e[type=cow]")
    assert not server.entities("@e[type=item]")
    server.do("summon cow 0 64 0 {Fire:100s}", "summon sheep 0 64 0 {Color:14b}", "kill @e")
    dropped = {item.slots[0].id.removeprefix("minecraft:") for item in server.entities("@e[type=item]")}
    assert dropped - {"leather"} == {"cooked_beef", "mutton", "red_wool"}


def test_sand_falls_powder_sets_and_a_sponge_soaks(server):
    server.do("setblock 5 70 5 sand", "setblock 7 70 5 sand strict", "fill -9 63 0 -5 63 0 water")
    server.do("setblock -9 63 1 red_concrete_powder", "setblock -5 64 0 sponge")
    assert holds(server, "-9 63 1", "red_concrete") and holds(server, "-9 63 0", "air")
    server.tick(30)
    assert (
        holds(server, "5 64 5", "sand") and holds(server, "7 70 5", "sand") and holds(server, "-5 64 0", "wet_sponge")
    )


@pytest.mark.parametrize(("sprints", "length"), [(False, 2.04), (True, 3.63)])
def test_a_jump_carries_as_far_as_in_the_game(server, sprints, length):
    ann = server.player()
    ann.press("sprint", sprints)
    ann.walk_to(100, 0.5)
    server.tick(5)
    start = ann.position.x
    ann.jump()
    server.tick_until(lambda: ann.on_ground)
    assert ann.position.x - start == pytest.approx(length, abs=0.01)


def test_honey_slows_a_fall_along_its_side(server):
    ann = server.player()
    server.do("fill 1 64 0 1 75 0 honey_block", "tp Ann 0.76 74 0.5")
    server.tick(100)
    assert ann.on_ground and ann.health == 20


def test_a_creeper_without_a_fuse_goes_off_and_deaths_have_their_words(server):
    ann = server.player()
    server.do("summon creeper 0.5 64 0.6 {Fuse:0}", "summon creeper 15 64 15")
    server.tick()
    assert ann.chat[-1] == "Ann was blown up by Creeper" and len(server.entities("@e[type=creeper]")) == 1
    ann.respawn()
    server.do("tp Ann -12 100 -12")
    server.tick(60)
    assert ann.chat[-1] == "Ann fell from a high place"


def test_a_wall_stops_a_blow_and_an_arrow_knows_what_it_sticks_in(server):
    ann, bob = server.player(), server.player("Bob")
    server.do("tp Bob 0.5 64 2.5", "fill -5 64 1 5 70 1 white_wool", "give Ann bow")
    with pytest.raises(CannotDo, match="behind a wall"):
        ann.hit(bob)
    with pytest.raises(CannotDo, match="they have no arrow"):
        ann.shoot(at=bob)
    server.do("give Ann arrow")
    ann.shoot(at=bob)
    server.tick(2)
    assert server.entities('@e[nbt={inBlockState:{id:"minecraft:white_wool"}}]')
    server.do("setblock 0 65 1 air")
    assert ann.hit(bob)
