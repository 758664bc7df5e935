import math

import pytest

from support.apocalypse import ALTERNATE, CHECK_UP, FISSILE, formula, is_close

SICKNESS = {"blindness": 1, "weakness": 4, "poison": 4, "hunger": 4, "mining_fatigue": 4, "slowness": 4}


@pytest.fixture
def ann(land):
    land.set(radiation_damage=False)
    return land.join("Ann", 50.25, 64, 0.75, items=["compass", "clock"])


def test_a_craters_centre_is_a_portal_to_the_same_position_and_makes_one_ill(land, ann):
    land.add_crater(0, 64, 0)
    ann.move_to(1.55, 64, 0.5)
    land.tick(2 * CHECK_UP)
    assert ann.dimension == "minecraft:overworld"
    ann.move_to(1.45, 64, 0.5)
    land.server.tick_until(lambda: ann.dimension == ALTERNATE, within=12)
    assert ann.position == (1.45, 64, 0.5)
    assert {name: effect.level for name, effect in ann.effects.items()} == SICKNESS
    assert all(23_980 < effect.ticks <= 24_000 for effect in ann.effects.values())
    assert land.reading(ann) == 0


def test_walking_through_the_centre_is_noticed(land, ann):
    land.add_crater(0, 64, 0)
    ann.press("sprint")
    ann.walk_to(-20, 0.4)
    land.server.tick_until(lambda: ann.dimension == ALTERNATE, within=300)


def test_the_portal_shrinks_with_age(land, ann):
    land.add_crater(0, 64, 0)
    land.let_hours_pass(6 * 343)
    ann.move_to(0.9, 64, 0.5)
    land.tick(2 * CHECK_UP)
    assert ann.dimension == "minecraft:overworld"
    ann.move_to(0.75, 64, 0.5)
    land.tick(12)
    assert ann.dimension == ALTERNATE


def test_someone_who_would_arrive_in_the_ground_is_put_on_top_of_it(land, ann):
    land.run("fill -3 60 -3 3 63 3 air")
    land.add_crater(0, 60, 0)
    ann.move_to(0.5, 60, 0.5)
    land.server.tick_until(lambda: ann.dimension == ALTERNATE, within=100)
    assert ann.position == (0.5, 64, 0.5)


@pytest.mark.parametrize(("missing", "effects"), [(None, {}), ("feet", SICKNESS)])
def test_only_a_full_set_of_mesh_spares_the_effects(land, ann, missing, effects):
    land.wear(ann)
    if missing:
        land.run(f"item replace entity Ann armor.{missing} with iron_boots")
    land.add_crater(50, 64, 0)
    land.server.tick_until(lambda: ann.dimension == ALTERNATE, within=100)
    assert ann.effects.keys() == effects.keys()


def test_the_clock_crosses_both_ways_for_two_trips_on_one_set(land, ann):
    land.click(ann, "clock")
    assert "full set" in ann.actionbar
    land.wear(ann)
    for dimension in (ALTERNATE, "minecraft:overworld", "minecraft:overworld"):
        land.click(ann, "clock")
        land.tick(4)
        assert (ann.dimension, ann.position, ann.effects) == (dimension, (50.25, 64, 0.75), {})
    assert land.wear_on(ann) == [160, 232, 216, 188]  # Of 165, 240, 225 and 195.
    assert "too drained" in ann.chat[-1]


def test_the_clock_does_not_cross_from_the_nether(land, ann):
    land.wear(ann)
    land.put(ann, 0.5, 64, 0.5, "the_nether")
    land.click(ann, "clock")
    assert (ann.chat, land.wear_on(ann)) == (["There is no way across from here."], [0] * 4)


def test_each_hit_repairs_carried_mesh_but_wears_worn_mesh(land):
    bob = land.join("Bob", items=["chainmail_boots[damage=150]", "iron_boots[damage=150]"])
    land.run("item replace entity Bob armor.head with chainmail_helmet[damage=100]")
    land.add_crater(5, 64, 0)
    lost = land.damage_over(bob, 100)
    worn = bob.item("armor.head").get("damage") - 100
    assert worn > 0 and lost > 0
    assert [bob.item(f"hotbar.{slot}").get("damage") for slot in (0, 1)] == [150 - lost - worn, 150]


@pytest.mark.parametrize("random_spawning", [True, False])
def test_dying_there_respawns_there_whatever_the_bed(land, ann, random_spawning):
    land.set(random_spawning=random_spawning)
    land.run("spawnpoint Ann 5 64 5")
    land.put(ann, 0.5, 64, 0.5, ALTERNATE)
    land.run("kill Ann")
    ann.respawn()
    land.tick(20)
    assert ann.dimension == ALTERNATE
    assert (math.dist(ann.position, (5.5, 64, 5.5)) > 20) == random_spawning
    land.run(f"execute in {ALTERNATE} run spawnpoint Ann 9 64 9")
    land.run("kill Ann")
    ann.respawn()
    land.tick(20)
    assert (ann.dimension, ann.position) == (ALTERNATE, (9.5, 64, 9.5))


def test_it_has_the_overworlds_terrain_and_no_natural_sites(unstarted):
    unstarted.set(random_spawning=False, crater_chance=5, shelter_chance=5)
    land = unstarted.start()
    generator = land.server.world.resources.json("dimension", ALTERNATE)["generator"]
    assert (generator["settings"], generator["biome_source"]["preset"]) == ("minecraft:overworld",) * 2
    ann, sites = land.join("Ann", items=["compass"]), land.saved("terrain.Terrain.sites")
    for site in (sites[0], sites[-1]):
        land.put(ann, site["x"], 64, site["z"], ALTERNATE)
        assert land.reading(ann) == 0
        land.tick(40)
    assert land.server.world.levels[ALTERNATE].changes == 0
    assert land.saved("terrain.Terrain.sites") == sites


def test_bombs_work_there_and_their_portal_leads_back_only_once(land, ann):
    land.add_crater(0, 64, 0, hours=1)
    land.wear(ann)
    land.put(ann, 100.5, 64, 0.5, ALTERNATE)
    land.tick()
    there = f"execute in {ALTERNATE} run"
    land.run(f"{there} setblock 0 64 0 chest")
    land.run(f"{there} item replace block 0 64 0 container.0 with {FISSILE} 63")
    land.run(f"{there} summon tnt 1 64 0 {{fuse:10}}")
    land.tick(12)
    assert is_close(land.reading(ann), formula(100, 9.1))
    ann.move_to(6.5, 64, 0.5)
    land.server.tick_until(lambda: ann.dimension != ALTERNATE, within=100)
    for _ in range(100):
        land.tick()
        assert ann.dimension == "minecraft:overworld"
