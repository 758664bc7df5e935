import math
import random

from support.apocalypse import FISSILE, Wasteland

TENTH_OF_THE_BUDGET = 6553


def test_an_unstarted_game_averages_at_most_five_commands(unstarted):
    for number in range(8):
        unstarted.server.join(f"P{number}")
    unstarted.tick(20)
    assert unstarted.tick(200).commands <= 5 * 200


def test_quiet_ticks_run_as_many_commands_with_400_more_distant_craters(land):
    land.set(radiation_damage=False)
    for number in range(2):
        land.join(f"P{number}", -4000, 64, -4000 + number)
    scatter, costs = random.Random(0), []
    for count in (1, 400):
        for _ in range(count):
            land.add_crater(scatter.randrange(5000), 64, scatter.randrange(5000), hours=343)
        land.tick(120)
        costs.append(land.tick(300))  # Everything that recurs fits in it evenly.
    assert costs[1].commands == costs[0].commands
    assert costs[1].macro_misses == 0


def test_more_homes_and_towers_than_a_macro_cache_holds_still_give_quiet_ticks(land):
    land.set(radiation_damage=False)
    for x in range(0, 4000, 400):
        land.add_crater(x, 64, 80)
        builder = land.join(f"P{x}")
        land.build_tower(builder, x, 0, "1", "hi")
        builder.use_block(x + 1, 64, 0)
    land.tick(80)
    cost = land.tick(120)
    assert len(land.saved("towers.Air.queue")) == 10
    assert (cost.macro_misses, cost.entity_writes) == (0, 0)


def test_an_ordinary_evening_averages_under_45_commands(unstarted):
    """Eight players walk about their homes, and each of five beacons has a listener."""
    unstarted.set(shelter_chance=0, random_spawning=False)
    land, scatter = unstarted.start(), random.Random(0)
    craters = [(crater["x"], crater["z"]) for crater in land.craters]
    spots = ((x, z) for z in range(0, 4000, 90) for x in range(0, 270, 90))
    homes = [spot for spot in spots if min(math.dist(spot, crater) for crater in craters) > 230][:8]
    everyone = [land.join(f"P{number}", x, 64, z) for number, (x, z) in enumerate(homes)]
    for number, player in enumerate(everyone):
        land.tune(player, number)
    for number, (x, z) in enumerate(homes[:5]):
        land.build_tower(everyone[number], x + 25, z, str(number), "Traders", "welcome", bars=8, booster="gold")
        everyone[number].use_block(x + 26, 64, z)
        everyone[number].move_to(x, 64, z)
    land.tick(80)
    total = 0
    for _ in range(9):
        for player, (x, z) in zip(everyone, homes, strict=True):
            player.walk_to(x + scatter.uniform(-10, 10), z + scatter.uniform(-10, 10))
        total += land.tick(40).commands
    assert all(len(player.chat) >= 11 for player in everyone[:5])
    assert total / 360 < 45


def test_a_hundred_players_are_all_checked_on_time_and_reload_within_a_tenth_of_the_budget(land):
    land.set(radiation_damage=False)
    for z in range(3):
        land.add_crater(250, 64, z)
    everyone = [land.server.join(f"P{number}") for number in range(100)]
    land.server.tick_until(lambda: all(player.count("writable_book") for player in everyone))
    land.tick(64)
    for _ in range(15):
        land.tick(4)
        assert land.server.entities("@a[scores={apocalypse.radiation.Exposed.beats_left=..0}]") == []
    assert land.server.reload().budget < TENTH_OF_THE_BUDGET


def test_no_tick_of_a_full_server_uses_a_tenth_of_the_budget_even_with_a_bomb(build_game, start_server):
    server, worst = start_server(build_game("apocalypse")), []
    tick = server.tick
    server.tick = lambda count=1: worst.extend(tick().budget for _ in range(count))
    land = Wasteland(server)
    land.set(random_spawning=False, crater_chance=110, shelter_chance=0)
    land.start()
    assert len(land.craters) >= 400
    everyone = []
    for number in range(50):
        everyone.append(server.join(f"P{number}"))
        everyone[-1].move_to(number % 10 * 3 + 0.5, 64, number // 10 * 3 + 21.5)
        land.tick()
    server.run("item replace entity @a weapon.offhand with compass")
    server.tick_until(lambda: all(player.count("writable_book") for player in everyone))
    for number, player in enumerate(everyone):
        x, z = number % 10 * 3, number // 10 * 3 + 20
        land.run(f"setblock {x} 64 {z} jukebox")
        land.run(f"fill {x} 65 {z} {x} 80 {z} iron_bars")
        player.write_book(f"/radio {number % 10}")
        if number not in (22, 27):  # The searches around those two find every tower.
            land.run(f"setblock {x} 64 {z - 1} oak_sign")
        else:
            land.place(player, "oak_sign", x, 64, z - 1)
        player.write_sign(x, 64, z - 1, str(number % 10), *["fifteen letters"] * 3)
        land.wear(player, "diamond")
    server.tick_until(lambda: len(server.entities("@e[type=marker]")) == 50, within=300)
    land.run("execute at @e[type=marker] run setblock ~1 ~ ~ redstone_block")
    server.tick_until(lambda: len(land.saved("towers.Air.queue")) == 50, within=100)
    everyone[0].select("writable_book")
    everyone[0].write_book("x" * 256)
    land.fill_chest(30, 64, -25, 27 * 64)
    land.light_tnt(30.5, 65, -24.5)
    land.run(f"give P1 {FISSILE} 64")
    server.tick_until(lambda: sum(sum(land.wear_on(player)) > 5 for player in everyone) >= 10, within=200)
    assert any(player.dimension != "minecraft:overworld" for player in everyone)
    assert sum("[Radio" in line for player in everyone for line in player.chat) >= 50
    assert max(worst) < TENTH_OF_THE_BUDGET
