import json

import pytest

from support.apocalypse import FISSILE, HOUR, formula, is_close, within_odds

SLAG = "gravel[custom_data={apocalypse:{key:'slag'}}]"


@pytest.fixture
def ann(land):
    land.set(radiation_damage=False, alternate=False)
    return land.join("Ann", 100.5, 64, 0.5, items=["compass"])


def fissile_lying(land):
    return land.server.run(f"execute if items entity @e[type=item] contents {FISSILE}").value or 0


def blow_up(land, blocks):
    land.fill_chest(0, 64, 0, blocks)
    land.light_tnt(1.5, 64, 0.5)
    land.tick(14)


def ages(land):
    now = land.server.score("#core.World.now", "apocalypse.state")
    return [round((now - crater["born"]) / HOUR, 2) for crater in land.craters for _ in range(crater["count"])]


def rim(land):
    land.server.tick_until(lambda: not land.saved("terrain.Terrain.holes"), within=400)
    return max(z for z in range(80) if land.server.block(0, 63, z) == "minecraft:air")


def smelt(land, player, item):
    land.run("setblock 99 64 0 furnace")
    land.run(f"item replace block 99 64 0 container.0 with {item}")
    land.run("item replace block 99 64 0 container.1 with coal")
    land.tick(201)
    assert player.take_out(99, 64, 0, 2)
    land.tick(8)


def test_a_smelted_snow_block_becomes_plain_gravel_when_it_is_taken(land, ann):
    smelt(land, ann, "snow_block")
    assert [(stack.count, stack.components) for stack in ann.inventory if stack.id == "minecraft:gravel"] == [(1, {})]


def test_one_smelted_block_in_ten_thousand_is_fissile(land, ann):
    rolls, found = 50 * 2048, 0
    for _ in range(50):
        land.run(f"give Ann {SLAG} 2048")
        land.tick(4)
        land.server.tick_until(lambda: not land.field(ann, "has_slag"), within=100)
        assert ann.count("gravel") + ann.count("disc_fragment_5") == 2048
        found += land.server.run(f"clear Ann {FISSILE.replace('custom_data=', 'custom_data~')}").value or 0
        land.run("clear Ann gravel")
    assert found > 1 and within_odds(found, rolls, 1 / 10_000)


@pytest.mark.parametrize("piece", ["helmet", "chestplate", "leggings", "boots"])
def test_smelting_gold_armour_gives_temporal_mesh_and_no_longer_a_nugget(land, ann, build_game, piece):
    smelt(land, ann, f"golden_{piece}")
    (mesh,) = (stack for stack in ann.inventory if stack.id == f"minecraft:chainmail_{piece}")
    assert mesh.name == f"Temporal Mesh {piece.title()}"
    nuggets = json.loads(build_game("apocalypse")["data/minecraft/recipe/gold_nugget_from_smelting.json"])
    assert "minecraft:golden_sword" in nuggets["ingredient"]


def test_133_blocks_give_a_double_hole_two_new_craters_and_one_of_316_and_a_half_hours(land, ann):
    land.run("setblock 8 62 0 bedrock")
    blow_up(land, 133)
    assert ages(land) == [0, 0, 316.5]
    assert fissile_lying(land) == 0
    assert land.server.block(0, 57, 0) != "minecraft:air"  # The hole takes several ticks.
    assert rim(land) == 16
    floor = {(x, z): land.server.block(x, 59, z) == "minecraft:air" for x in range(-17, 18) for z in range(-17, 18)}
    assert floor == {(x, z): x * x + z * z <= 16 * 17 - 4 * 5**2 for x, z in floor}
    assert [land.server.block(*at) for at in ((0, 57, 0), (8, 62, 0))] == ["minecraft:air", "minecraft:bedrock"]
    assert not land.server.world.overworld.forced
    assert is_close(land.reading(ann), formula(100, 0, 2) + formula(100, 316.5))


def test_less_than_a_stack_adds_an_aged_crater_and_no_hole(land, ann):
    blow_up(land, 63)
    assert ages(land) == [9.1]
    assert rim(land) < 4


def test_the_hole_is_capped(land, ann):
    land.run("fill 0 96 0 0 97 0 stone")
    blow_up(land, 640)
    assert len(ages(land)) == 10
    land.server.tick_until(lambda: land.server.block(0, 96, 0) == "minecraft:air", within=20)
    assert [land.server.block(0, y, 0) for y in (96, 97)] == ["minecraft:air", "minecraft:stone"]


def test_a_chest_that_survives_and_loose_material_make_no_bomb(land, ann):
    land.run("fill -1 63 -1 1 65 1 obsidian")
    land.fill_chest(0, 64, 0, 64)
    land.run(f"item replace entity Ann weapon with {FISSILE} 64")
    ann.move_to(4, 64, 0)
    ann.drop(whole_stack=True)
    ann.move_to(50, 64, 0)
    land.light_tnt(2.5, 64, 0.5)
    land.tick(20)
    assert (land.craters, fissile_lying(land)) == ([], 64)


def test_a_chain_of_tnt_and_two_blasts_at_once_count_the_chest_once(land, ann):
    land.fill_chest(0, 64, 0, 64)
    land.run("setblock 0 64 4 tnt")
    for x in (-0.5, 1.5):
        land.light_tnt(x, 64, 0.5)
    land.tick(50)
    assert ages(land) == [0]


def test_a_bomb_where_the_rules_are_off_only_spills_its_chest(land, ann):
    land.set(overworld=False)
    blow_up(land, 64)
    assert land.craters == []
    assert fissile_lying(land) == 64
