import pytest

from support.apocalypse import FISSILE, HOUR, ODD_BUILD, formula, is_close, within_odds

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


def test_one_smelted_block_in_ten_thousand_is_fissile(land, ann, build_game):
    """Playing those odds would take 100,000 rolls, so it plays shorter ones."""
    assert "| `fissile_odds` | 10000 |" in build_game("apocalypse")["README.md"].decode()
    land.server.reload(build_game("apocalypse", **ODD_BUILD))
    land.run(f"give Ann {SLAG} 2048")
    land.tick(12)
    land.server.tick_until(lambda: not land.field(ann, "has_slag"), within=100)
    found = land.run(f"clear Ann {FISSILE.replace('custom_data=', 'custom_data~')}")
    assert ann.count("gravel") + found == 2048 and within_odds(found, 2048, 1 / 100)


@pytest.mark.parametrize("piece", ["helmet", "chestplate", "leggings", "boots"])
def test_smelting_gold_armour_gives_temporal_mesh_and_no_longer_a_nugget(land, ann, build_game, piece):
    smelt(land, ann, f"golden_{piece}")
    (mesh,) = (stack for stack in ann.inventory if stack.id == f"minecraft:chainmail_{piece}")
    assert mesh.name == f"Temporal Mesh {piece.title()}"
    nuggets = land.server.world.resources.json("recipe", "gold_nugget_from_smelting")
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


def test_the_hole_is_capped_and_no_tick_of_it_changes_over_4096_blocks_or_forces_over_two_chunks(land, ann):
    for command in ("fill 0 96 0 0 97 0 stone", "fill -34 90 -34 34 95 34 stone", "fill -20 88 -20 20 89 20 stone"):
        land.run(command)
    blow_up(land, 640)
    assert len(ages(land)) == 10
    costs = []
    while land.server.block(0, 88, 20) != "minecraft:air" and len(costs) < 200:
        costs.append(land.tick())
    assert [land.server.block(0, y, 0) for y in (96, 97)] == ["minecraft:air", "minecraft:stone"]
    assert sum(cost.blocks_changed for cost in costs) > 4096
    assert all(cost.blocks_changed <= 4096 and cost.chunks_forced <= 2 for cost in costs)


def test_a_bomb_on_a_river_bank_leaves_water_only_up_to_the_water_line(land, ann):
    for command in ("fill 4 58 -20 9 61 20 water", "fill 4 62 -20 9 63 20 air"):
        land.run(command)
    blow_up(land, 64)
    rim(land)
    land.tick(12)
    column = [land.server.block(-2, y, 0).removeprefix("minecraft:") for y in range(61, 73)]
    assert column == ["water[level=0]"] + ["air"] * 11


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
