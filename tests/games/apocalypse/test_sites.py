"""Craters and shelters, on ground of many shapes. Each shape gives the height of the land and of the water on it."""

import math
from itertools import product

import pytest

from support.apocalypse import ALTERNATE, formula, is_close

SEA = 63
SHAPES = {
    "plain": lambda x, z: (64, 0),
    "slope": lambda x, z: (70 + max(-6, min(x + z, 20)), 0),
    "other slope": lambda x, z: (74 + max(-10, min(-2 * z, 16)), 0),
    "foot of a cliff": lambda x, z: (90 if z < -2 else 64, 0),
    "top of a cliff": lambda x, z: (64 if x > 1 else 84, 0),
    "beach": lambda x, z: (max(55, min(SEA - (x - 2) // 2, 66)), SEA),
    "shallows": lambda x, z: (max(55, min(SEA - (z + 6) // 3, 68)), SEA),
    "river bank": lambda x, z: (59 if 3 <= x + z // 3 <= 7 else 66, SEA),
    "mid river": lambda x, z: (60 if abs(x) <= 2 else 64 + abs(x) // 2, SEA),
    "gorge": lambda x, z: (61 if abs(z + 1) <= 1 else 80, SEA),
    "deep sea": lambda x, z: (44, SEA),
    "mountain lake": lambda x, z: (70, 74) if x < -1 else (75, 0),
    "pond up the hill": lambda x, z: (72, 74) if 6 <= x <= 11 and abs(z) < 3 else (74 if x > 3 else 66, 0),
}
WIDTH = 14


def shape_the_ground(land, site, shape):
    """With a bank all round, so that the water stays where it is."""
    level = land.server.world.overworld
    stone, water, air = map(level.default, ("stone", "water", "air"))
    for x, z in product(range(-WIDTH, WIDTH + 1), repeat=2):
        ground, surface = shape(x, z)
        ground = max(ground, surface) if WIDTH in (abs(x), abs(z)) else ground
        for y in range(min(ground, 64), max(ground, surface, 64)):
            block = stone if y < ground else water if y < surface else air
            level.set_block((site["x"] + x, y, site["z"] + z), block, updates=False)


class Visitor:
    """Has the world's first site built, and looks at it."""

    def __init__(self, land, **chances):
        land.set(random_spawning=False, radiation_damage=False, **chances)
        self.land, self.site = land.start(), land.saved("terrain.Terrain.sites")[0]
        self.player = land.join("Ann", items=["compass"])

    def visit(self, shape=SHAPES["plain"], prepare=lambda: None):
        land, site = self.land, self.site
        shape_the_ground(land, site, shape)
        prepare()
        land.put(self.player, site["x"] + 100, 64, site["z"])
        for _ in range(300):
            cost = land.tick()
            assert cost.blocks_changed <= 4096 and cost.chunks_forced <= 2
            is_waiting = any(site in land.saved(f"terrain.Terrain.{queue}") for queue in ("sites", "due"))
            if not is_waiting and not land.saved("terrain.Terrain.holes"):
                break
        land.tick(12)
        assert not land.server.world.overworld.forced

    def at(self, x, y, z):
        return self.site["x"] + x, y, self.site["z"] + z

    def block(self, x, y, z):
        return self.land.server.block(*self.at(x, y, z)).removeprefix("minecraft:")

    def plant_a_tree(self, x, z):
        level = self.land.server.world.overworld
        for dx, y, dz in product(range(-2, 3), range(78, 82), range(-2, 3)):
            level.set_block(self.at(x + dx, y, z + dz), level.default("oak_leaves"))
        for y in range(64, 80):
            level.set_block(self.at(x, y, z), level.default("oak_log"))


@pytest.fixture
def craters(unstarted):
    return Visitor(unstarted, crater_chance=3, shelter_chance=0)


@pytest.fixture
def shelters(unstarted):
    return Visitor(unstarted, crater_chance=0, shelter_chance=3)


@pytest.mark.parametrize("name", SHAPES)
def test_a_crater_is_open_to_the_sky_and_has_water_up_to_the_water_line_and_no_higher(craters, name):
    craters.visit(shape := SHAPES[name])
    middle = shape(0, 0)[0]
    line = 0 if name == "pond up the hill" else max(shape(x, z)[1] for x, z in product((-9, 0, 9), repeat=2))
    assert craters.block(0, middle - 5, 0) == "crying_obsidian"
    for x, y, z in product(range(-9, 10), range(middle - 4, 92), range(-9, 10)):
        ground, surface = shape(x, z)
        if x * x + z * z <= 72 - 4 * min(y - middle, 0) ** 2:
            assert craters.block(x, y, z) == ("water[level=0]" if y < line else "air"), (x, y, z)
        elif y >= max(line, surface, ground):
            assert craters.block(x, y, z) == "air", (x, y, z)


def test_a_crater_takes_its_trees_whole_radiates_from_its_floor_and_is_a_portal(craters):
    craters.visit(prepare=lambda: (craters.plant_a_tree(0, 0), craters.plant_a_tree(5, -2)))
    land, ann = craters.land, craters.player
    assert {craters.block(x, y, z) for x, z in ((0, 0), (5, -2), (6, -3)) for y in range(63, 83)} == {"air"}
    assert [craters.block(x, 63, 0) == "air" for x in (8, 9)] == [True, False]
    ann.move_to(*craters.at(9.5, 64, 0.5))
    assert is_close(land.reading(ann), formula(math.hypot(9, 4)))
    ann.move_to(*craters.at(0.5, 60, 0.5))
    land.server.tick_until(lambda: ann.dimension == ALTERNATE, within=20)


def column_of_the_hatch(shelters):
    column = {y: shelters.block(0, y, -2).partition("[")[0] for y in range(20, 100)}
    (hatch,) = (y for y, block in column.items() if block == "oak_trapdoor")
    return column, hatch, min(y for y, block in column.items() if block == "ladder")


@pytest.mark.parametrize("name", SHAPES)
def test_a_shelters_hatch_is_never_buried_or_under_water_and_its_room_is_dry_and_underground(shelters, name):
    shelters.visit(shape := SHAPES[name])
    column, hatch, floor = column_of_the_hatch(shelters)
    collar = list(product((-1, 0, 1), (-3, -2, -1)))
    assert hatch + 1 == max(max(shape(x, z)) for x, z in collar)
    assert {shelters.block(x, y, z) for x, z in collar for y in range(hatch + 1, 100)} == {"air"}
    assert {column[y] for y in range(floor, hatch)} == {"ladder"}
    assert floor + 4 < min(shape(x, z)[0] for x, z in product(range(-3, 4), repeat=2))
    room = {shelters.block(x, floor + y, z) for x, y, z in product(range(-2, 3), range(3), range(-2, 3))}
    assert not any(block.startswith("water") or "waterlogged=true" in block for block in room)


def test_a_shelter_fits_above_the_bedrock_of_a_superflat_world(shelters):
    shelters.visit(lambda x, z: (-60, -60) if max(abs(x), abs(z)) <= 5 else (64, 0))
    column = [shelters.block(0, y, -2).partition("[")[0] for y in range(-64, -57)]
    assert column == ["bedrock", "stone_bricks", *["ladder"] * 3, "oak_trapdoor", "air"]


def test_a_shelter_under_a_tree_has_its_hatch_on_the_ground_and_shields_all_of_its_room(shelters):
    shelters.visit(prepare=lambda: shelters.plant_a_tree(0, -2))
    column, hatch, floor = column_of_the_hatch(shelters)
    assert (hatch, floor, {column[y] for y in range(64, 90)}) == (63, 55, {"air"})
    land, ann = shelters.land, shelters.player
    land.add_crater(*shelters.at(20, 64, 0))
    for x, z in ((0, 0), (0, -1), (1, -2), (-2, -2), (1, 2)):
        ann.move_to(*shelters.at(x + 0.5, floor, z + 0.5))
        assert land.reading(ann) == 0


def test_a_shelter_has_supplies_in_double_chests_and_a_sponge_in_its_one_single_chest_and_is_built_once(shelters):
    shelters.visit()
    land, ann, entities = shelters.land, shelters.player, shelters.land.server.world.overworld.block_entities
    chests = {
        (x, z): block for x, z in product(range(-2, 3), repeat=2) if "chest" in (block := shelters.block(x, 55, z))
    }
    held = {(x, z): [(s.id, s.count) for s in entities[shelters.at(x, 55, z)].slots.values()] for x, z in chests}
    (single,) = (place for place, chest in chests.items() if "type=single" in chest)
    assert held.pop(single) == [("minecraft:sponge", 1)]
    assert len(held) == 4 and all(stacks and "minecraft:sponge" not in dict(stacks) for stacks in held.values())
    for x, z in (place for place in held if "type=left" in chests[place]):
        clockwise = 1 if "facing=east" in chests[x, z] else -1
        assert chests[x, z + clockwise] == chests[x, z].replace("type=left", "type=right")
    ann.take_out(*shelters.at(single[0], 55, single[1]), 13)
    land.server.restart()
    ann.rejoin()
    land.tick(40)
    assert not entities[shelters.at(single[0], 55, single[1])].slots


@pytest.mark.parametrize("chances", [(100, 0), (0, 100)], ids=["crater", "shelter"])
def test_nothing_is_dug_into_another_games_map(unstarted, chances):
    visitor = Visitor(unstarted, crater_chance=chances[0], shelter_chance=chances[1])
    x, y, z = visitor.at(3, 60, -20)
    claim = f'{{id:"yard",pack:"duel",use:3,x:{x},y:{y},z:{z},width:30,height:9,depth:30}}'
    unstarted.run(f"data modify storage mgc:registry sites append value {claim}")
    visitor.visit()
    assert not unstarted.saved("terrain.Terrain.due") and visitor.site not in unstarted.saved("terrain.Terrain.sites")
    ground = {visitor.block(x, y, z) for x in range(-4, 5) for y in range(55, 64) for z in range(-4, 5)}
    assert ground.isdisjoint({"air", "stone_bricks", "crying_obsidian"})
