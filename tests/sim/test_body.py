"""A player's whole state, as commands see it."""

import pytest

from mgc.sim import NotModelled


def test_hunger_takes_saturation_and_then_food_but_spares_a_spectator(lab):
    server = lab()
    ann, bob = server.player(), server.player("Bob")
    server.do("gamemode spectator Bob", "effect give @a hunger 2 199")
    server.tick(3)
    assert server.do("data get entity Ann foodExhaustionLevel") == 3
    server.tick(40)
    assert (ann.food, ann.saturation, bob.food, bob.saturation) == (16, 0, 20, 5)
    server.do("effect give Ann saturation 1 1")
    server.tick()
    assert (ann.food, ann.saturation) == (18, 4)


def test_jumping_hitting_and_being_hit_are_tiring(lab):
    server = lab()
    ann, bob = server.player(), server.player("Bob")
    assert ann.hit(bob) and ann.jump()
    assert [server.do(f"data get entity {name} foodExhaustionLevel 100") for name in ("Ann", "Bob")] == [15, 10]


def test_peaceful_feeds_and_heals(lab):
    server = lab()
    ann = server.player()
    server.do("effect give Ann hunger 3 255")
    server.tick(70)
    assert ann.food < 10
    server.do("damage Ann 3", "difficulty peaceful")
    server.tick(200)
    assert (ann.food, ann.health) == (20, 20)


def test_a_lower_maximum_cuts_health_at_the_end_of_the_tick_and_the_cut_stays(lab):
    server = lab()
    ann = server.player()
    server.do(
        "gamerule natural_health_regeneration false", "attribute Ann max_health modifier add t:cut -12.5 add_value"
    )
    assert ann.health == 20
    server.tick()
    server.do("attribute Ann max_health modifier remove t:cut")
    server.tick()
    assert ann.health == 7.5


def test_absorption_ends_when_it_is_used_up_and_outlasts_its_effect_under_a_raised_maximum(lab):
    server = lab()
    ann, bob = server.player(), server.player("Bob")
    server.do("effect give @a absorption 100 1", "damage Ann 9")
    server.do("attribute Bob max_absorption base set 3", "effect clear Bob")
    server.tick()
    assert (ann.absorption, ann.health, ann.effects, bob.absorption) == (0, 19, {}, 3)


@pytest.mark.parametrize("remedy", ["setblock 8 64 0 water", "weather rain", "gamemode creative Ann"])
def test_lava_sets_a_player_on_fire_until_something_puts_it_out(lab, remedy):
    server = lab()
    ann = server.player()
    assert server.do("data get entity Ann Fire") == -20
    server.do("gamerule natural_health_regeneration false", "setblock 0 64 0 lava")
    server.tick()
    ann.move_to(8.5, 64, 0.5)
    assert (ann.fire, ann.health) == (300, 16)
    server.tick(41)
    assert (ann.fire, ann.health) == (259, 14)
    server.do(remedy)
    server.tick(2)
    assert ann.fire == 0


def test_fire_hurts_at_once_and_catches_after_a_second(lab):
    server = lab()
    ann = server.player()
    server.do("setblock 0 64 0 fire")
    server.tick(19)
    assert ann.health < 20 and not ann.fire
    server.tick()
    assert ann.fire == 160


def test_air_runs_out_under_water_and_comes_back_four_times_as_fast(lab):
    server = lab()
    ann = server.player()
    server.do("fill 0 64 0 0 65 0 water")
    server.tick(320)
    assert (ann.air, ann.health) == (0, 18)
    ann.move_to(5, 64, 5)
    server.tick(10)
    assert server.do("data get entity Ann Air") == 40


def test_each_player_has_their_own_ender_chest_which_outlasts_death(lab):
    server = lab()
    ann, bob = server.player(), server.player("Bob")
    server.do("setblock 1 64 0 ender_chest", "give Ann diamond 3")
    assert ann.put_in(1, 64, 0) and not bob.take_out(1, 64, 0, 0)
    server.do("kill Ann")
    ann.respawn()
    assert server.do("data get entity Ann EnderItems[0].count") == 3
    assert server.do("execute if items entity Ann enderchest.0 diamond") == 3
    assert ann.take_out(1, 64, 0, 0) and (ann.count("diamond"), ann.ender_chest) == (3, [])


def test_a_teleport_keeps_the_distance_fallen_and_a_spectators_tick_ends_it(lab):
    server = lab()
    ann, bob = server.player(), server.player("Bob")
    server.do("tp @a 0 200 0")
    server.tick(15)
    server.do("gamemode spectator Bob")
    server.tick()
    server.do("gamemode survival Bob", "tp @a 0 64 0")
    server.tick(2)
    assert ann.health < 16 and bob.health == 20


def die(server, player):
    server.do(f"kill {player.name}")
    player.respawn()
    return player.position.block


def test_a_bed_is_the_spawn_point_for_as_long_as_it_stands(lab):
    server = lab()
    ann = server.player()
    server.do("give Ann red_bed")
    ann.move_to(10.5, 64, 8.5)
    assert ann.place_block(10, 64, 10) and ann.use_block(10, 64, 10)
    assert ann.spawn_point == ("minecraft:overworld", (10, 64, 11))
    assert server.fails("data get entity Ann respawn.forced")
    assert die(server, ann) == (9, 64, 11)
    assert ann.mine(10, 64, 10) and server.block(10, 64, 11) == "minecraft:air"
    assert ann.spawn_point and die(server, ann) == (0, 64, 0) and ann.spawn_point is None


def test_a_commands_spawn_point_needs_room_but_no_bed(lab):
    server = lab()
    ann = server.player()
    server.do("spawnpoint Ann 5 64 5")
    assert server.do("data get entity Ann respawn.forced") == 1 and die(server, ann) == (5, 64, 5)
    server.do("setblock 5 65 5 stone")
    assert die(server, ann) == (0, 64, 0) and server.fails("data get entity Ann respawn")


def test_a_bed_in_the_nether_is_refused(lab):
    server = lab()
    ann = server.player()
    server.do("give Ann red_bed", "execute in the_nether run tp Ann 0 64 0")
    ann.place_block(1, 64, 1)
    with pytest.raises(NotModelled, match="explosion of a bed"):
        ann.use_block(1, 64, 1)
