"""A player leaves a game with all that they came with, and nothing else."""

import random
from pathlib import Path

import pytest

from mgc.sim.state.player import SpawnPoint
from support.arenas import POLL, RECOVERY, Arenas, belongings, said
from support.builds import built

BRAWL = Path(__file__).parent / "games" / "brawl.py"


@pytest.fixture
def pack(build_game):
    return build_game(BRAWL, arenas=1)


@pytest.fixture
def rival(build_game):
    return build_game(BRAWL, arenas=1, namespace="rival")


def opened(server, namespace="brawl"):
    arenas = Arenas(server, namespace)
    arenas.own_map(countdown=0, minimum_players=1)
    return arenas


@pytest.fixture
def brawl(pack, start_server):
    return opened(start_server(pack, force_gamemode=True))


@pytest.fixture
def server(brawl):
    return brawl.server


@pytest.fixture
def ann(brawl):
    return brawl.connect("Ann")[0]


def open_the_blocks(brawl):
    """Corners let the players click blocks."""
    brawl.place(1, first_corner=(-8, 60, 6), second_corner=(20, 70, 52))
    brawl.do("save_map", arena=1)
    brawl.wait_for_blocks()


def run(server, *commands):
    for command in commands:
        assert server.run(command).success, command


def set_vitals(player, health, food, saturation, exhaustion=0.0):
    body = player.entity
    body.health, body.food, body.saturation, body.exhaustion = health, food, saturation, exhaustion


def stock(server, player):
    run(
        server,
        f"give {player.name} diamond 3",
        f"item replace entity {player.name} armor.chest with iron_chestplate[damage=7]",
        f"item replace entity {player.name} enderchest.4 with emerald 9",
        f"item replace entity {player.name} enderchest.26 with shulker_box[container=[{{slot:0,item:{{id:apple}}}}]]",
    )
    return belongings(player)


def test_health_and_food_are_full_in_the_round_and_come_back_as_they_were(brawl, server, ann):
    run(server, "gamerule natural_health_regeneration false")
    dice = random.Random(1)

    def vitals():
        food = dice.randint(1, 20)
        return dice.randint(2, 40) / 2, food, float(dice.randint(0, food)), dice.choice((0.0, 1.5, 3.9))

    edges = [(20.0, 20, 5.0, 0.0), (1.0, 1, 0.0, 0.0), (19.5, 19, 19.0, 0.0), (20.0, 18, 0.0, 4.0)]
    for own in [*edges, *(vitals() for _ in range(11))]:
        set_vitals(ann, *own)
        brawl.start(ann)
        assert (ann.health, ann.food, ann.saturation) == (20, 20, 20)
        set_vitals(ann, *vitals())
        brawl.leave(ann)
        server.tick(2)
        assert ann.health == own[0]
        server.tick_until(lambda: "mgc.recovering" not in ann.tags, within=RECOVERY)
        assert (ann.health, ann.food, ann.saturation, ann.effects) == (*own[:3], {})
        assert ann.entity.exhaustion >= own[3] - 0.02


def test_a_moment_as_a_spectator_does_not_leave_someone_with_the_rounds_food(brawl, server, ann):
    set_vitals(ann, 20.0, 9, 0.0, 0.0)
    brawl.start(ann)
    brawl.leave(ann)
    run(server, "gamemode spectator Ann")
    server.tick(20)
    run(server, "gamemode survival Ann")
    server.tick(RECOVERY)
    assert (ann.food, ann.saturation) == (9, 0)


def test_the_rounds_food_does_not_heal_someone_who_came_with_a_sliver_of_health(brawl, server, ann):
    set_vitals(ann, 0.02, 11, 0.0, 0.0)
    brawl.start(ann)
    brawl.leave(ann)
    server.tick(2)
    server.tick_until(lambda: "mgc.recovering" not in ann.tags, within=RECOVERY)
    assert (ann.health, ann.food) == (1, 11)


def test_the_rounds_food_heals_nobody_who_hops_between_games_or_logs_out(pack, rival, start_server):
    server = start_server(pack, rival)
    brawl, other = opened(server), opened(server, "rival")
    (ann,) = brawl.connect("Ann")
    set_vitals(ann, 5.0, 9, 0.0)
    run(server, "effect give Ann hunger 100 0")
    for game in (brawl, brawl, other, brawl):
        game.start(ann)
        game.leave(ann)
    ann.leave()
    server.restart()
    brawl.reconnect(ann)
    server.tick(20)
    run(server, "damage Ann 2")
    server.tick(RECOVERY)
    assert (ann.health, ann.food, ann.saturation, ann.effects["hunger"].level) == (3, 9, 0, 1)
    assert not server.storage("mgc:guests")


@pytest.mark.parametrize("ticks", [1, 30, 75])
@pytest.mark.parametrize("is_saved", [False, True])
def test_a_crash_while_the_rounds_food_is_being_taken_back_is_no_meal_and_no_fast(
    pack, rival, start_server, ticks, is_saved
):
    server = start_server(pack, rival)
    brawl, other = opened(server), opened(server, "rival")
    (ann,) = brawl.connect("Ann")
    server.save()
    other.start(ann)
    other.leave(ann)
    if is_saved:  # The world is in the middle of another recovery, with another aim.
        server.save()
    server.tick(RECOVERY)
    set_vitals(ann, 9.0, 15, 0.0)
    brawl.start(ann)
    brawl.leave(ann)
    server.tick(ticks)
    ann.leave()
    server.crash()
    brawl.reconnect(ann)
    server.tick(RECOVERY)
    assert (ann.health, ann.food, ann.saturation, ann.effects) == (9, 15, 0, {})
    assert not server.storage("mgc:guests") and not any(ann.entity.modifiers.values())


def test_a_death_ends_the_taking_back_of_food_at_once(brawl, server, ann):
    set_vitals(ann, 20.0, 10, 0.0)
    brawl.start(ann)
    brawl.leave(ann)
    run(server, "kill Ann")
    ann.respawn()
    brawl.start(ann)
    brawl.leave(ann)
    server.tick(RECOVERY)
    assert (ann.food, ann.saturation) == (20, 5)


def test_uninstalling_waits_for_someone_who_logged_out_with_the_rounds_food(brawl, server, ann):
    set_vitals(ann, 20.0, 10, 0.0)
    brawl.start(ann)
    brawl.leave(ann)
    ann.leave()
    brawl.call("uninstall")
    server.tick(60)
    brawl.reconnect(ann)
    server.tick(RECOVERY + 20)
    assert ann.food == 10 and said(ann, "is uninstalled") and not any(ann.entity.modifiers.values())


def test_a_lobby_is_no_meal_and_starves_nobody(brawl, server, ann):
    brawl.configure(minimum_players=2)
    run(server, "difficulty hard")
    set_vitals(ann, 3.0, 2, 0.0)
    brawl.join(ann)
    run(server, "effect give Ann hunger 5 255")
    server.tick(400)
    assert (ann.health, ann.food) == (3, 2)


def test_effects_absorption_attributes_and_the_exact_place_come_back(brawl, server, ann):
    run(
        server,
        "tp Ann 7.0 64 -3.0 45 10",
        "attribute Ann max_health modifier add server:perk 0.5 add_multiplied_total",
        "effect give Ann absorption 100 1 true",
        "effect give Ann strength 100 0",
        "effect give Ann strength 20 3",
        "attribute Ann scale base set 0.5",
        "gamerule natural_health_regeneration false",
    )
    ann.entity.health, ann.entity.absorption = 27.5, 3.0
    brawl.start(ann)
    assert (ann.health, ann.absorption) == (30, 0)
    run(server, "kill Ann")
    ann.respawn()
    server.tick(POLL + 1)
    brawl.do("freeze", ann)
    run(server, "attribute Ann scale base set 3", "attribute Ann gravity base set 0.5")
    brawl.leave(ann)
    server.tick(2)
    body = ann.entity
    assert (ann.health, ann.absorption, ann.position, tuple(body.rotation)) == (27.5, 3, (7, 64, -3), (45, 10))
    assert [body.attribute(f"minecraft:{name}") for name in ("max_health", "scale", "gravity")] == [30, 0.5, 0.08]
    assert [name for modifiers in body.modifiers.values() for name in modifiers] == ["server:perk"]
    strength = ann.effects["strength"]
    assert (strength.level, strength.particles, strength.hidden.level) == (4, True, 1)
    assert not ann.effects["absorption"].particles


def test_nobody_joins_to_escape_fire_water_or_a_fall_and_no_fire_follows_them_out(brawl, server, ann):
    for key, value in (("Fire", 100), ("Air", 20)):
        before, ann.entity.data[key] = ann.entity.data[key], value
        assert not brawl.call("join", ann, arena=1).value
        assert "You cannot join while" in ann.chat[-1]
        ann.entity.data[key] = before
    ann.move_to(0.5, 90, 0.5)
    server.tick(15)
    assert not brawl.call("join", ann, arena=1).value
    ann.entity.fall_distance = 0.0
    ann.move_to(0.5, 64, 0.5)
    brawl.configure(countdown=1)
    brawl.join(ann)
    ann.entity.set_fire(300)
    ann.move_to(0.5, 200, 20.5)
    server.tick_until(brawl.is_playing)
    server.tick(10)
    assert (ann.health, ann.fire > 0, ann.mode) == (20, False, "survival")
    ann.entity.set_fire(300)
    brawl.leave(ann)
    server.tick(POLL + 2)
    assert (ann.health, ann.fire > 0, ann.mode, ann.position) == (20, False, "survival", (0.5, 64, 0.5))


def test_a_round_neither_reads_nor_writes_the_ender_chest(brawl, server, ann):
    open_the_blocks(brawl)
    before = stock(server, ann)
    brawl.start(ann)
    run(server, "setblock 1 64 40 ender_chest")
    assert [stack.id for stack in ann.entity.slots.values()].count("minecraft:emerald") == 0
    ann.put_in(1, 64, 40)
    brawl.do("reward", ann)
    run(server, "item replace entity Ann enderchest.9 from entity Ann hotbar.0", "clear Ann")
    brawl.leave(ann)
    assert ann.count("gold_ingot") == 1
    run(server, "clear Ann gold_ingot")
    assert belongings(ann) == before


def test_the_spawn_point_comes_back(brawl, server):
    open_the_blocks(brawl)
    ann, bob, cat, dan = everyone = brawl.connect("Ann", "Bob", "Cat", "Dan")
    for x in (2, 12):
        run(server, f"setblock {x} 64 {x} red_bed[part=head,facing=south]")
        run(server, f"setblock {x} 64 {x - 1} red_bed[part=foot,facing=south]")
    for sleeper in (ann, bob):
        sleeper.use_block(2, 64, 2)
    run(server, "execute in the_nether run spawnpoint Cat 30 64 30 90 0")
    own = [player.entity.spawn for player in everyone]
    brawl.configure(minimum_players=4)
    brawl.start(*everyone)
    server.tick(POLL)
    for player in (bob, cat, dan):
        player.move_to(13.5, 64, 12.5)
        assert player.use_block(12, 64, 12)
    brawl.do("abort", arena=1)
    server.tick(POLL)
    assert [player.entity.spawn for player in (ann, bob, cat)] == [own[0], own[1]._replace(is_forced=True), own[2]]
    run(server, "setworldspawn -20 64 -20", "kill Dan")
    dan.respawn()
    assert (dan.position.block, dan.entity.spawn) == ((-20, 64, -20), None)


def test_pearls_and_loyal_tridents_in_flight_are_neither_lost_nor_carried_across(brawl, server, ann):
    def throw_both():
        run(server, "give Ann ender_pearl", "give Ann trident[enchantments={loyalty:3}]")
        for item in ("ender_pearl", "trident"):
            ann.throw(item, at=ann.position.plus(3, 30, 0))

    throw_both()
    brawl.start(ann)
    server.tick(150)
    assert (ann.position, ann.count("trident")) == (brawl.spot("start_point"), 0)
    throw_both()
    brawl.leave(ann)
    server.tick(150)
    assert (ann.position, ann.count("trident"), ann.count("ender_pearl")) == ((0.5, 64, 0.5), 1, 1)
    run(server, "clear Ann")
    brawl.start(ann)
    throw_both()
    ann.leave()
    server.tick(40)
    brawl.reconnect(ann)
    server.tick(200)
    assert (ann.position, ann.inventory) == ((0.5, 64, 0.5), [])


@pytest.mark.parametrize("is_the_rounds", [True, False])
def test_a_crash_does_not_bring_back_a_trident_that_was_caught(brawl, server, ann, is_the_rounds):
    if is_the_rounds:
        brawl.start(ann)
    run(server, "give Ann trident[enchantments={loyalty:3}]")
    ann.throw("trident", at=ann.position.plus(3, 30, 0))
    server.tick()
    server.save()
    brawl.leave(ann) if is_the_rounds else brawl.start(ann)
    ann.leave()
    server.crash()
    brawl.reconnect(ann)
    server.tick(200)
    assert (ann.count("trident"), server.entities("@e[type=trident]")) == (int(not is_the_rounds), [])


def test_pets_wait_at_home_and_those_of_the_round_stay_behind(brawl, server, ann):
    def tamed(kind):
        run(server, f"execute at Ann run summon {kind} ~1 ~ ~ {{Tags:[new]}}")
        (animal,) = server.entities("@e[tag=new]")
        run(server, "tag @e remove new")
        server.tick(25)  # Taming takes a while.
        ann.tame(animal)
        return animal

    wolf, cat = tamed("wolf"), tamed("cat")
    run(server, "data merge entity @n[type=cat] {Sitting:1b}")
    ann.perch(tamed("parrot"))
    server.tick(25)
    brawl.start(ann)
    server.tick(40)
    assert not ann.parrots and len(server.entities("@e[type=!player,x=0,y=64,z=0,distance=..5]")) == 3
    tamed("wolf")
    ann.perch(tamed("parrot"))
    server.tick(25)
    brawl.leave(ann)
    server.tick(40)
    assert ann.parrots + len(server.entities("@e[type=!player,x=0,y=64,z=0,distance=..15]")) == 3
    assert (wolf.data["Sitting"], cat.data["Sitting"], list(wolf.tags)) == (0, 1, [])


def test_a_pet_that_a_crash_has_stood_up_again_is_not_left_in_the_arena(brawl, server, ann):
    run(server, "summon wolf 1 64 0")
    ann.tame(server.entities("@e[type=wolf]")[0])
    server.save()
    brawl.start(ann)
    ann.leave()
    server.crash()
    brawl.reconnect(ann)
    server.tick(40)
    (wolf,) = server.entities("@e[type=wolf,x=0,y=64,z=0,distance=..5]")
    assert (wolf.data["Sitting"], list(wolf.tags)) == (0, [])


def test_a_pet_whose_chunk_loads_during_the_round_does_not_stay_in_the_arena(brawl, server, ann):
    run(server, "summon wolf 1 64 0")
    (wolf,) = server.entities("@e[type=wolf]")
    ann.tame(wolf)
    run(server, "data merge entity @n[type=wolf] {Sitting:1b}")
    brawl.start(ann)
    server.tick(5)
    run(server, "data merge entity @n[type=wolf] {Sitting:0b}")  # Like one that stood when its chunk was unloaded.
    server.tick(45)
    assert wolf.data["Sitting"] and wolf.position.y == 64
    brawl.leave(ann)
    server.tick(40)
    assert not wolf.data["Sitting"] and wolf.position.y == 64


def test_a_pet_that_follows_someone_into_an_arena_whose_round_is_over_goes_home_with_them(brawl, server, ann):
    run(server, "summon wolf 1 64 0")
    (wolf,) = server.entities("@e[type=wolf]")
    ann.tame(wolf)
    run(server, "data merge entity @n[type=wolf] {Sitting:1b}")
    brawl.start(ann)
    ann.leave()
    brawl.do("abort", arena=1)
    server.tick(40)
    ann.rejoin()
    wolf.data["Sitting"] = type(wolf.data["Sitting"])(0)
    wolf.move_to(ann.entity.level, ann.position)
    server.tick(40)
    assert (ann.position.y, wolf.position.y, wolf.data["Sitting"]) == (64, 64, 0)


def test_the_game_mode_is_set_again_at_each_login(brawl, server):
    ann, bob, cat = brawl.connect("Ann", "Bob", "Cat")

    def after_login(player):
        player.leave()
        brawl.reconnect(player)
        return player.mode

    run(server, "defaultgamemode creative")
    brawl.configure(minimum_players=3)
    brawl.join(ann, bob)
    assert after_login(ann) == "adventure"
    brawl.configure(minimum_players=2)
    server.tick_until(brawl.is_playing)
    brawl.watch(cat)
    brawl.do("bench", bob)
    assert [after_login(player) for player in (ann, bob, cat)] == ["survival", "adventure", "spectator"]
    run(server, "gamemode spectator Bob")
    server.tick(40)
    assert after_login(bob) == "spectator"


@pytest.mark.parametrize("mishap", ["", "clear Ann", "kill Ann"])
def test_a_crash_after_a_logout_loses_nothing(brawl, server, ann, mishap):
    brawl.start(ann)
    server.save()  # It holds a record from before she had anything.
    brawl.leave(ann)
    server.tick(RECOVERY)
    run(server, "experience set Ann 7 levels")
    run(server, "effect give Ann night_vision infinite")
    before = stock(server, ann)
    brawl.start(ann)
    run(server, *filter(None, [mishap]))
    ann.leave()
    server.crash()
    brawl.reconnect(ann)
    if not ann.alive:
        ann.respawn()
    server.tick(20)
    assert (belongings(ann), ann.position, ann.entity.xp_level) == (before, (0.5, 64, 0.5), 7)
    assert "night_vision" in ann.effects
    assert server.storage("brawl:mgc")["cloakroom"] == []


@pytest.mark.parametrize("is_full", [False, True])
def test_a_crash_after_leaving_hands_nothing_out_twice(brawl, server, ann, is_full):
    run(server, "team add Staff", "team join Staff Ann", f"give Ann stone {(36 if is_full else 1) * 64}")
    brawl.do("keep_team", name="Staff")
    brawl.start(ann)
    brawl.do("reward", ann)
    server.save()
    brawl.leave(ann)
    ann.leave()
    server.crash()
    brawl.reconnect(ann)
    run(server, "clear Ann stone")
    server.tick(2 * POLL)
    assert [stack.id for stack in ann.entity.slots.values()] == ["minecraft:gold_ingot"]
    assert server.storage("brawl:mgc")["cloakroom"] == []
    assert server.entities("@a[team=Staff]") == [ann.entity]


@pytest.mark.parametrize("respawns", [False, True])
@pytest.mark.parametrize("wait", range(POLL))
def test_what_is_owed_outlasts_a_death_a_logout_and_a_crash(brawl, server, ann, respawns, wait):
    run(server, f"give Ann stone {36 * 64}")
    server.save()
    brawl.start(ann)
    brawl.do("reward", ann)
    brawl.leave(ann)
    server.tick(wait)
    run(server, "kill Ann", "kill @e[type=item]")
    server.tick()
    if respawns:
        ann.respawn()
        server.tick()
    ann.leave()
    server.crash()
    brawl.reconnect(ann)
    if not respawns:
        ann.respawn()
    server.tick(2 * POLL)
    assert [stack.id for stack in ann.entity.slots.values()] == ["minecraft:gold_ingot"]


@pytest.mark.parametrize("next_game", ["brawl", "rival"])
def test_a_rounds_spawn_point_goes_even_if_they_join_again_in_the_same_tick(pack, rival, start_server, next_game):
    server = start_server(pack, rival)
    games = {name: opened(server, name) for name in ("brawl", "rival")}
    (ann,) = games["brawl"].connect("Ann")
    games["brawl"].start(ann)
    run(server, "spawnpoint Ann 0 64 45")
    games["brawl"].do("abort", arena=1)
    assert games[next_game].do("join", ann, arena=1)
    server.tick(POLL)
    games[next_game].leave(ann)
    server.tick(POLL)
    run(server, "kill Ann")
    ann.respawn()
    assert ann.position == (0.5, 64, 0.5)


def test_held_items_come_from_the_players_save_which_minecraft_upgrades(brawl, server, ann):
    before = stock(server, ann)
    brawl.start(ann)
    ann.leave()
    run(server, 'data modify storage brawl:mgc cloakroom[].outside[].id set value "minecraft:renamed_since"')
    server.restart()
    brawl.reconnect(ann)
    server.tick(POLL)
    assert belongings(ann) == before


def test_a_receipt_that_was_taken_out_is_worth_nothing(brawl, server, ann):
    open_the_blocks(brawl)
    run(server, "give Ann diamond 3", "setblock 5 64 5 chest", "setblock 1 64 40 ender_chest")
    brawl.start(ann)
    assert ann.take_out(1, 64, 40, 26)
    run(server, "item replace block 5 64 5 container.0 from entity Ann hotbar.1")
    server.tick(220)
    assert (ann.count("knowledge_book"), len(ann.ender_chest)) == (0, 1)
    brawl.leave(ann)
    assert [(stack.id, stack.count) for stack in ann.entity.slots.values()] == [("minecraft:diamond", 3)]
    run(server, "clear Ann")
    brawl.wait_for_blocks()
    brawl.start(ann)
    run(server, "item replace entity Ann enderchest.26 from block 5 64 5 container.0")
    ann.leave()
    server.restart()
    brawl.reconnect(ann)
    server.tick(POLL)
    assert belongings(ann) == {}


@pytest.mark.parametrize(("deed", "ticks"), [("take", 0), ("drop", 1), ("swap", 1), ("swap when full", 1)])
def test_a_crash_loses_nothing_whatever_is_done_with_the_receipt(brawl, server, ann, deed, ticks):
    open_the_blocks(brawl)
    run(server, "setblock 1 64 40 ender_chest")
    before = stock(server, ann)
    server.save()
    brawl.start(ann)
    assert ann.use_block(1, 64, 40)
    server.tick(7)
    assert ann.take_out(1, 64, 40, 26)
    if deed != "take":
        ann.select("knowledge_book")
        ann.drop()
    if deed == "swap when full":
        run(server, *(f"item replace entity Ann container.{slot} with dirt" for slot in range(36)))
    if "swap" in deed:
        run(server, "item replace entity Ann enderchest.26 with apple 4")
    server.tick(ticks)
    if "swap" in deed:
        lying = [item.item_in(0) for item in server.entities("@e[type=item]")]
        assert sum(stack.count for stack in (*lying, *ann.inventory) if stack.id == "minecraft:apple") == 4
    ann.leave()
    server.crash()
    brawl.reconnect(ann)
    server.tick(POLL)
    assert belongings(ann) == before


def test_effects_for_good_last_as_long_as_the_round(brawl, server, ann):
    brawl.start(ann)
    for level in (40, 3):
        brawl.do("hurry", ann, level=level)
    server.tick(1300)
    assert {name: effect.level for name, effect in ann.effects.items()} == {"speed": 2, "haste": 40}
    brawl.do("slow_down", ann)
    run(server, "effect clear Ann haste")
    server.tick(420)
    assert ann.effects == {}


def test_an_unlocatable_player_sees_and_is_seen_on_no_locator_bar_until_they_leave(brawl, server, ann):
    (bob,) = brawl.connect("Bob")
    brawl.start(ann)
    assert (ann.locator_bar, bob.locator_bar) == (["Bob"], ["Ann"])
    brawl.do("freeze", ann)
    assert (ann.locator_bar, bob.locator_bar) == ([], [])
    brawl.leave(ann)
    bob.move_to(9, 64, 9)
    assert (ann.locator_bar, bob.locator_bar) == (["Bob"], ["Ann"])


def test_a_pack_that_is_gone_leaves_no_effect_and_no_lock(pack, rival, start_server):
    server = start_server(pack, rival)
    brawl, other = opened(server), opened(server, "rival")
    (ann,) = brawl.connect("Ann")
    before = stock(server, ann)
    brawl.start(ann)
    other.ask_to_join(ann)
    assert said(ann, "in a game already")
    brawl.do("freeze", ann)
    ann.leave()
    server.restart(rival)
    other.reconnect(ann)
    server.tick(600)
    assert ann.effects == {} and not any(ann.entity.modifiers.values())
    other.start(ann)
    server.reload(pack, rival)
    brawl.do("abort", arena=1)
    server.tick(40)
    assert ann.count("diamond") == 0
    other.leave(ann)
    server.tick(20)
    assert belongings(ann) == before
    assert not {tag for tag in ann.tags if tag != "mgc.recovering"}


def test_a_crafting_table_is_closed_before_a_player_is_served(brawl, server, ann):
    open_the_blocks(brawl)
    brawl.start(ann)
    run(server, "setblock 1 64 40 crafting_table")
    ann.use_block(1, 64, 40)
    brawl.do("abort", arena=1)
    assert ann.position.y > 64 + 8
    server.tick()
    run(server, "give Ann diamond")  # What the closing menu hands back.
    server.tick(2 * POLL)
    assert (ann.inventory, ann.position, ann.mode) == ([], (0.5, 64, 0.5), "survival")


def test_a_boat_that_logs_out_with_its_rider_carries_nothing_out(brawl, server, ann):
    brawl.start(ann)
    run(server, "execute at Ann run summon oak_chest_boat ~1 ~ ~ {Items:[{Slot:0b,id:diamond}]}")
    ann.interact(*server.entities("@e[type=oak_chest_boat]"))
    server.tick(20)
    ann.leave()
    server.tick(100)
    brawl.reconnect(ann)
    server.tick(60)
    assert (ann.vehicle, ann.position, server.entities("@e[type=!player]")) == (None, (0.5, 64, 0.5), [])


def test_a_death_in_the_round_costs_no_charge_of_their_own_anchor(brawl, server, ann):
    anchor = SpawnPoint(ann.entity.level, (3, 64, 3), (0.0, 0.0), is_forced=False)
    ann.entity.spawn = anchor
    brawl.start(ann)
    run(server, "kill Ann")
    ann.respawn()
    # The simulator respawns nobody at an anchor, so this sets up what the game leaves behind.
    ann.entity.spawn = anchor
    run(server, "setblock 3 64 3 respawn_anchor[charges=1]")
    server.tick(2 * POLL)
    brawl.leave(ann)
    assert (server.block(3, 64, 3), ann.entity.spawn) == ("minecraft:respawn_anchor[charges=2]", anchor)


@pytest.mark.parametrize("health", [2.0, 19.0])
def test_a_build_without_arenas_gives_health_back_too(brawl, server, ann, health):
    run(server, "gamerule natural_health_regeneration false")
    before, ann.entity.health = stock(server, ann), 7.5
    brawl.start(ann)
    brawl.do("freeze", ann)
    ann.entity.health = health
    server.reload(built("@game.function\ndef greet() -> None: command('say hello')", namespace="brawl"))
    server.tick(60)
    assert (ann.health, belongings(ann)) == (7.5, before)
    assert not any(ann.entity.modifiers.values())
