import json

import pytest

from mgc.sim import NotModelled, Server

RECIPE = {"type": "smelting", "ingredient": "minecraft:dirt", "result": {"id": "minecraft:brick"}, "cookingtime": 10}
PACK = {
    "pack.mcmeta": json.dumps({"pack": {"description": "", "min_format": 121, "max_format": 121}}).encode(),
    "data/demo/recipe/brick.json": json.dumps(RECIPE).encode(),
}


@pytest.fixture
def server():
    server = Server(PACK)
    server.join("Ann").move_to(0.5, 64, 6.5)
    server.tick()
    return server


def test_tnt_explodes_when_its_fuse_ends_and_spills_what_it_breaks(server):
    server.run("setblock 1 64 0 chest{Items:[{Slot:0,id:'apple',count:64}]}")
    server.run("setblock -1 64 0 obsidian")
    server.run("summon item 0.5 64 2.5 {Item:{id:'stick'}}")
    server.run("summon tnt 0.5 64 0.5")
    server.tick(79)
    assert server.block(0, 63, 0) != "minecraft:air"
    server.tick()
    assert [server.block(x, y, 0) for x, y in ((0, 63), (1, 64), (-1, 64))] == ["minecraft:air"] * 2 + [
        "minecraft:obsidian"
    ]
    stacks = [item.slots[0] for item in server.entities("@e[type=item]")]
    assert {stack.id for stack in stacks} == {"minecraft:apple", "minecraft:chest", "minecraft:dirt"}
    assert sum(stack.count for stack in stacks if stack.id == "minecraft:apple") == 64
    # Six blocks off, in full view: 9.75, which the easy difficulty makes 5.875.
    assert server.players[0].health == pytest.approx(20 - 5.875, abs=0.01)


def test_tnt_in_water_breaks_nothing(server):
    server.run("setblock 0 64 0 water")
    server.run("summon tnt 0.5 64 0.5 {fuse:1}")
    server.tick()
    assert server.block(0, 63, 0) != "minecraft:air"


def test_a_furnace_cooks_a_packs_recipe_while_it_has_fuel_and_refuses_vanillas(server):
    server.run("setblock 0 64 5 furnace{Items:[{Slot:0,id:'dirt',count:3}]}")
    server.tick(20)
    assert not server.players[0].take_out(0, 64, 5, 2)
    server.run("item replace block 0 64 5 container.1 with coal")
    server.tick(29)
    assert "lit=true" in server.block(0, 64, 5)
    server.players[0].take_out(0, 64, 5, 2)
    assert server.players[0].count("brick") == 2
    server.run("item replace block 0 64 5 container.0 with sand")
    with pytest.raises(NotModelled, match="smelting minecraft:sand"):
        server.tick()


def test_tnt_without_power_hurts_nobody(server):
    server.run("summon tnt 0.5 64 6.5 {fuse:1,explosion_power:0f}")
    server.tick(2)
    assert not server.entities("@e[type=tnt]") and server.players[0].health == 20


@pytest.mark.parametrize(("other", "counts"), [("", [5]), (",Age:-32768s", [2, 3]), (",Owner:[I;0,0,0,1]", [2, 3])])
def test_a_larger_stack_takes_in_a_smaller_one_beside_it(server, other, counts):
    server.run(f'summon item 0.5 64 0.5 {{Item:{{id:"dirt",count:2}}{other}}}')
    server.run('summon item 0.9 64 0.5 {Item:{id:"dirt",count:3},Tags:["larger"]}')
    server.tick(41)
    items = server.entities("@e[type=item]")
    assert [item.slots[0].count for item in items] == counts and "larger" in items[-1].tags
