import math
from collections import Counter

import pytest

from support.apocalypse import ALTERNATE, CHECK_UP, Wasteland, within_odds

BED = (20.5, 64, 20.5)


def test_nothing_happens_until_an_op_has_seen_the_warning_and_started_it(unstarted):
    unstarted.set(crater_chance=1, shelter_chance=1)
    op = unstarted.server.join("Op", op=True)
    unstarted.tick(20)
    op.run("function apocalypse:start")
    unstarted.tick(20)
    assert "cannot be undone" in op.dialog.body[0]
    assert (op.inventory, op.position, unstarted.craters) == ([], (0.5, 64, 0.5), [])
    op.click("Start")
    unstarted.tick(30)
    assert op.count("writable_book") == 1 and op.position != (0.5, 64, 0.5)
    assert op.run("function apocalypse:start/confirm").value == 0


def test_it_asks_for_a_restart_if_it_was_only_reloaded_into_the_world(build_game, start_server):
    pack = build_game("apocalypse")
    land = Wasteland(start_server({"pack.mcmeta": pack["pack.mcmeta"]}, strict=False))
    land.server.reload(pack)
    op = land.server.join("Op", op=True)
    op.run("function apocalypse:start/confirm")
    assert op.chat[-1].startswith("Restart the server first.")
    land.server.restart()
    assert land.call("start/confirm") == 1


def test_each_dimension_has_a_switch_and_the_game_can_be_paused(land):
    land.add_crater(5, 64, 0)
    land.set(overworld=False)
    ann = land.join("Ann")
    assert land.damage_over(ann, CHECK_UP) == 0
    for setting, dimension in (
        ("overworld",) * 2,
        ("nether", "the_nether"),
        ("end", "the_end"),
        ("alternate", ALTERNATE),
    ):
        land.set(**{setting: False})
        land.put(ann, 5003, 64, 0, dimension)
        land.tick(12)
        assert ann.position.x == 5003
        land.set(**{setting: True})
        land.tick(12)
        assert ann.position.x == -4996.5 and ann.dimension.endswith(dimension)
    land.call("pause")
    land.set(random_spawning=True)
    land.run("kill Ann")
    ann.respawn()
    assert land.damage_over(ann, CHECK_UP) == 0
    land.start()
    assert land.damage_over(ann, 2 * CHECK_UP) > 0


@pytest.mark.parametrize(
    ("start", "end"),
    [((5000.2, 7.5), (-4999.5, 7.5)), ((-5000.2, 7.5), (4999.5, 7.5)), ((7.5, 5001), (7.5, -4998.5))],
)
def test_crossing_an_edge_lands_on_top_of_the_ground_at_the_opposite_one(land, start, end):
    ann = land.join("Ann", 4999.9, 64, -4999.9)
    x, z = map(math.floor, end)
    for y in range(64, 90):
        land.server.world.overworld.set_block((x, y, z), land.server.world.overworld.block((0, 0, 0)))
    land.tick(8)
    assert ann.position == (4999.9, 64, -4999.9)
    ann.move_to(start[0], 64, start[1])
    land.tick(12)
    assert (ann.position, ann.health) == ((end[0], 90, end[1]), 20)
    assert not land.server.world.overworld.forced


@pytest.mark.parametrize(
    ("dimension", "filling", "height"),
    [
        ("overworld", "64 0 -5000 64 0 lava", 65),
        ("overworld", "60 0 -5000 63 0 water", 64),
        ("the_end", "0 0 -5000 63 0 air", 64),
        ("the_nether", "60 0 -5000 127 0 netherrack", 64),
    ],
)
def test_lava_water_the_void_and_the_nethers_rock_are_made_safe_to_land_in(land, dimension, filling, height):
    ann = land.join("Ann")
    for command in ("forceload add -5000 0", f"fill -5000 {filling}", "forceload remove all"):
        land.server.run(f"execute in {dimension} run {command}")
    land.put(ann, 5000.5, 64, 0.5, dimension)
    land.tick(40)
    assert (ann.position, ann.health) == ((-4999.5, height, 0.5), 20)
    assert land.server.block(-5000, height + 1, 0, dimension) == "minecraft:air"


def test_a_first_join_is_at_a_random_place_and_a_later_one_is_not(land):
    land.set(random_spawning=True)
    everyone = [land.server.join(f"P{number}") for number in range(12)]
    land.tick(80)
    places = [player.position for player in everyone]
    assert all(abs(x) < 5000 and abs(z) < 5000 and y == 64 for x, y, z in places)
    assert min(math.dist(a, b) for a in places for b in places if a is not b) > 50
    assert len({(x > 0, z > 0) for x, _, z in places}) >= 3
    everyone[0].leave()
    everyone[0].rejoin()
    land.tick(40)
    assert everyone[0].position == places[0]


@pytest.mark.parametrize(
    ("food", "killer", "has_bed", "is_random", "keeps_the_bed"),
    [
        (10, None, True, True, True),
        (9, None, True, True, False),
        (20, "Bob", True, True, False),
        (20, None, False, True, False),
        (0, "Bob", True, False, True),
    ],
)
def test_the_bed_counts_unless_one_was_hungry_or_killed_by_a_player(
    land, food, killer, has_bed, is_random, keeps_the_bed
):
    ann, _ = land.join("Ann"), land.join("Bob")
    land.set(random_spawning=is_random)
    land.run("gamerule immediate_respawn true")
    if has_bed:
        land.run("spawnpoint Ann 20 64 20")
    ann.entity.food = food
    land.tick(8)
    land.run(f"damage Ann 100 player_attack by {killer}" if killer else "damage Ann 100 fall")
    land.tick(20)
    assert ann.position == BED if keeps_the_bed else math.dist(ann.position, BED) > 50


def test_one_chunk_in_a_thousand_has_a_crater_and_one_a_shelter(unstarted):
    sites = unstarted.start().saved("terrain.Terrain.sites")
    assert all(abs(site["x"]) < 5000 and abs(site["z"]) < 5000 for site in sites)
    kinds = Counter(site["is_crater"] for site in sites)
    assert all(within_odds(kinds[kind], 625**2, 0.001) for kind in (0, 1))
    quarters = Counter((site["x"] > 0, site["z"] > 0) for site in sites)
    assert all(within_odds(count, len(sites), 0.25) for count in quarters.values())


def test_a_new_build_finishes_the_hole_that_the_last_one_began_even_while_paused(land):
    land.set(alternate=False, radiation_damage=False)
    land.join("Ann", 60, 64, 0)
    land.fill_chest(0, 64, 0, 128)
    land.light_tnt(1.5, 64, 0.5)
    land.tick(14)
    assert land.server.block(0, 56, 0) != "minecraft:air"
    land.call("pause")
    land.server.world.storage["apocalypse:mgc"]["build"] = -1
    land.server.reload()
    land.tick(100)
    assert land.server.block(0, 56, 0) == "minecraft:air"
    assert not land.server.world.overworld.forced


def test_uninstalling_brings_players_home_and_takes_back_what_it_can(land):
    ann, op = land.join("Ann", items=["compass"]), land.join("Op", op=True)
    land.build_tower(op, 0, 0, "1", "hi")
    land.put(ann, 30.5, 64, 30.5, ALTERNATE)
    assert not op.run("function apocalypse:uninstall").success
    land.tick(8)
    op.run("function apocalypse:uninstall")
    assert (ann.dimension, ann.position) == ("minecraft:overworld", (30.5, 64, 30.5))
    assert [(stack.id, stack.given("consumable")) for stack in ann.inventory] == [("minecraft:compass", None)]
    assert ann.locator_bar == ["Op"]
    world = land.server.world
    assert not (world.scoreboard.objectives or world.stopwatches or land.server.entities("@e[type=!player]"))
    assert land.server.storage("apocalypse:mgc") == {}


@pytest.mark.parametrize("faulty", [{"x": 5001}, {"z": -(2**31)}, {"y": 10**6}, {"hours": -1}, {"hours": 10**6}])
def test_an_op_cannot_add_a_crater_that_makes_no_sense(land, faulty):
    assert land.call("add_crater", **{"x": 0, "y": 64, "z": 0, "hours": 1} | faulty) == 0
    assert land.craters == []


def test_someone_who_logs_out_on_the_way_holds_nobody_up_and_is_placed_on_their_return(land):
    land.set(random_spawning=True)
    ann = land.server.join("Ann")
    land.server.tick_until(lambda: land.server.world.overworld.forced, within=20)
    ann.leave()
    bob = land.server.join("Bob")
    land.tick(20)
    ann.rejoin()
    land.tick(20)
    assert all(math.dist(player.position, (0, 64, 0)) > 50 for player in (ann, bob))


def test_the_locator_bar_gives_nobody_away_while_the_game_runs(unstarted):
    unstarted.set(crater_chance=0, shelter_chance=0, random_spawning=False)
    ann, bob = map(unstarted.server.join, ("Ann", "Bob"))
    assert ann.locator_bar == ["Bob"]
    land = unstarted.start()
    watcher = land.join("Cat")
    assert ann.locator_bar == bob.locator_bar == watcher.locator_bar == []
    land.run("gamemode spectator Cat")
    for player in (ann, bob):
        land.run(f"kill {player.name}")
        player.respawn()
    land.tick(4)
    assert ann.locator_bar == bob.locator_bar == watcher.locator_bar == []
    bob.leave()
    land.call("pause")
    bob.rejoin()
    land.tick(4)
    assert ann.locator_bar == ["Bob"]


def test_someone_who_is_offline_at_the_uninstalling_is_on_the_locator_bar_afterwards(land):
    ann, bob = land.join("Ann"), land.join("Bob")
    for change in ("add", "remove"):
        land.run(f"tag Bob {change} mgc.playing")
        land.tick(28)
    ann.leave()
    land.call("uninstall")
    ann.rejoin()
    land.tick(4)
    assert (ann.locator_bar, bob.locator_bar) == (["Bob"], ["Ann"])


def test_someone_in_another_game_keeps_their_locator_bar_and_hears_and_gets_nothing(land):
    ann, bob, cat = (land.join(name) for name in ("Ann", "Bob", "Cat"))
    land.run("tag Bob add apocalypse.admin")
    ann.run("trigger apocalypse.menu")
    land.tick(4)
    land.run("tag @a[name=!Cat] add mgc.playing")
    land.run("clear Ann")
    ann.click("new Voice")
    land.say(cat, "/support help")
    land.say(cat, "hello")
    assert (ann.locator_bar, cat.locator_bar) == (["Bob"], [])
    land.call("pause")
    land.start().tick(24)
    assert (ann.inventory, ann.chat, bob.chat, ann.locator_bar) == ([], [], [], ["Bob"])
    land.run("tag @a remove mgc.playing")
    land.tick(24)
    assert (ann.locator_bar, bob.chat) == ([], ["[Support] <Cat> help Teleport to them."])


def test_a_guide_explains_towers_the_geck_and_mesh(land):
    ann = land.server.join("Ann")
    land.tick(12)
    ann.click("Read the guide")
    for page, words in {"Towers": "jukebox", "G.E.C.K.": "shields 50 blocks", "mesh": "Smelt gold armour"}.items():
        land.tick(8)
        ann.click(page)
        land.tick(8)
        assert words in " ".join(ann.dialog.body)
        ann.click("Back")


def test_a_hole_that_the_first_release_left_half_dug_is_finished(land):
    hole = "{dimension:1,x:0,y:64,z:0,radius:4,is_flooded:0}"
    land.run(f'data modify storage apocalypse:mgc saved."terrain.Terrain.holes" set value [{hole}]')
    land.server.reload()
    land.server.tick_until(lambda: land.server.block(0, 62, 0) == "minecraft:air", within=40)


def test_a_crowd_in_a_hot_spot_does_not_keep_anyone_from_respawning_elsewhere(land):
    ann, *_ = (land.join(f"P{number}") for number in range(8))
    land.set(random_spawning=True)
    land.run("effect give @a instant_health 100 3")
    land.add_crater(3, 64, 0)
    land.tick(CHECK_UP)
    land.run("kill P0")
    ann.respawn()
    land.tick(20)
    assert math.dist(ann.position, (0, 64, 0)) > 50 and ann.count("writable_book") == 1
