"""Mining, placing, and what blocks do to those who walk into them or fall on them."""

import json

import pytest

from mgc.sim import NotModelled

AIR = "minecraft:air"


@pytest.fixture
def server(lab):
    server = lab()
    server.do("gamerule natural_health_regeneration false")
    return server


@pytest.fixture
def ann(server):
    return server.player()


def hold(server, item):
    server.do(f"item replace entity Ann weapon with {item}")


def dropped(server):
    stacks = [item.slots[0] for item in server.entities("@e[type=item]")]
    server.run("kill @e[type=item]")
    return sorted(stack.id.removeprefix("minecraft:") for stack in stacks for _ in range(stack.count))


def test_mining_takes_the_games_time(server, ann):
    for block, tool, ticks in (
        ("stone", "stick", 150),
        ("stone", "wooden_pickaxe", 23),
        ("obsidian", "diamond_pickaxe", 188),
        ("obsidian", "iron_pickaxe", 834),
        ("stone", "diamond_pickaxe[enchantments={efficiency:5}]", 2),
        ("red_wool", "shears", 5),
        ("tnt", "stick", 0),
        ("bedrock", "diamond_pickaxe", None),
        ("water", "stick", None),
    ):
        server.run(f"setblock 3 64 0 {block}")
        hold(server, tool)
        assert ann.mining_ticks(3, 64, 0) == ticks, (block, tool)


def test_a_slowed_player_mines_in_time_or_never(server, ann):
    server.do("attribute Ann block_break_speed base set 0", "setblock 3 64 0 torch")
    assert not (ann.mine(3, 63, 0) or ann.mine(3, 64, 0))
    server.do("attribute Ann block_break_speed base set 0.5")
    start = server.ticks
    assert ann.mine(3, 63, 0) and server.ticks - start == 36
    assert dropped(server) == ["dirt", "torch"]


def test_only_the_right_tool_gets_drops_and_counts_as_mining(server, ann):
    server.do("scoreboard objectives add ore mined:diamond_ore", "fill 3 64 0 3 64 1 diamond_ore")
    hold(server, "stone_pickaxe[damage=130]")
    assert ann.mine(3, 64, 0) and (dropped(server), server.score(ann, "ore"), ann.item()) == ([], None, None)
    hold(server, "iron_pickaxe")
    assert ann.mine(3, 64, 1) and (dropped(server), server.score(ann, "ore")) == (["diamond"], 1)
    server.tick(100)
    assert 3 <= server.do("data get entity Ann XpTotal") <= 7


def test_adventure_mode_goes_by_the_item(server, ann):
    server.do("gamemode adventure Ann", "setblock 3 64 0 red_wool")
    hold(server, "stone[can_break={blocks:'#wool'},can_place_on={blocks:red_wool}] 5")
    assert not (ann.mine(3, 63, 0) or ann.place_block(5, 64, 0) or ann.place_block(3, 64, 1, against="down"))
    assert ann.place_block(3, 64, 1) and ann.mine(3, 64, 0)
    server.do("gamemode creative Ann")
    assert ann.mine(0, -64, 0)
    hold(server, "iron_sword")
    assert not ann.mine(3, 64, 1)


@pytest.mark.parametrize(("item", "other"), [("red_bed", (4, 64, 0)), ("oak_door", (3, 65, 0)), ("lilac", (3, 65, 0))])
def test_two_block_things_come_and_go_whole_and_drop_once(server, ann, item, other):
    ann.look_at(3.5, 64, 0.5)
    for half in ((3, 64, 0), other):
        hold(server, item)
        assert ann.place_block(3, 64, 0) and item in server.block(*other)
        assert ann.mine(*half) and server.block(3, 64, 0) == server.block(*other) == AIR
        assert dropped(server) == [item]


def test_a_placed_block_needs_room_and_support_and_faces_as_in_the_game(server, ann):
    ann.look_at(3.5, 64, 0.5)
    server.do("setblock 4 70 0 stone")
    for item, place, made in (
        ("stone", (0, 65, 0), None),
        ("torch", (3, 75, 0), None),
        ("poppy", (4, 71, 0), None),
        ("torch", (3, 70, 0), "wall_torch[facing=west]"),
        ("oak_log", (5, 70, 0), "axis=x"),
        ("furnace", (3, 64, 0), "facing=west"),
        ("oak_stairs", (4, 69, 0), "facing=east,half=top"),
        ("chest[custom_name=Loot,container=[{slot:2,item:{id:apple}}]]", (3, 64, 3), "chest"),
    ):
        hold(server, item)
        assert ann.place_block(*place) == bool(made) and (made or AIR) in server.block(*place), item
    assert ann.mine(3, 64, 3) and server.do("execute if items entity @e[type=item] contents chest[custom_name=Loot]")
    assert dropped(server) == ["apple", "chest"]


def test_sand_falls_when_mined_from_under(server, ann):
    server.do("setblock 3 66 0 dirt", "fill 3 67 0 3 68 0 sand")
    ann.mine(3, 66, 0)
    server.tick(30)
    assert [server.block(3, y, 0) == "minecraft:sand" for y in range(64, 69)] == [True, True, False, False, False]


def test_tnt_that_a_player_lights_breaks_wool_and_is_theirs(server, ann):
    bob = server.player("Bob")
    bob.move_to(20.5, 64, 2.5)
    server.do("setblock 20 64 0 tnt", "setblock 22 64 0 red_wool", "setblock 19 64 0 ender_chest", "difficulty hard")
    hold(server, "flint_and_steel")
    assert ann.use_block(20, 64, 0)
    server.tick(80)
    assert "red_wool" in dropped(server) and "ender_chest" in server.block(19, 64, 0)
    assert bob.chat[-1] == "Bob was blown up by Ann"


def test_what_a_fall_costs_depends_on_the_landing(server, ann):
    for block, cost in {"stone": 10, "hay_block": 2, "slime_block": 0, "water": 0, "cobweb": 0, "red_bed": 3}.items():
        server.do(f"setblock 0 64 0 {block}", "effect give Ann instant_health 1 5")
        ann.move_to(0.5, 78, 0.5)
        server.tick(20)
        server.tick_until(lambda: ann.on_ground, within=2000)
        assert 20 - ann.health == cost, block
        assert (ann.entity.motion.y > 0.5) == (block in ("slime_block", "red_bed"))


def test_a_walker_steps_jumps_climbs_and_stops_at_a_wall(server, ann):
    server.do("setblock 2 64 0 oak_slab", "setblock 5 64 0 stone", "fill 9 64 0 9 68 0 stone")
    server.do("fill 8 64 0 8 68 0 ladder[facing=west]", "fill 10 68 0 12 68 0 stone", "setblock 12 69 0 oak_fence")
    ann.walk_to(20, 0.5)
    heights = set()
    for _ in range(140):
        server.tick()
        heights |= {ann.position.y} if ann.on_ground else set()
    assert heights == {64, 64.5, 65, 69} and ann.position.x == pytest.approx(12.375 - 0.3)
    assert ann.entity.destination is None and ann.health == 20


@pytest.mark.parametrize(("food", "speed"), [(7, 5.612), (6, 4.317)])
def test_a_hungry_player_cannot_sprint(server, ann, food, speed):
    ann.entity.food = food
    ann.press("sprint")
    ann.walk_to(20, 0.5)
    server.tick(20)
    assert ann.position.x - 0.5 == pytest.approx(speed, abs=1e-3)


def test_a_plate_powers_a_command_block_and_rises_a_second_after(server, ann):
    server.do(
        "setblock 3 62 0 command_block{Command:'scoreboard players add n s 1'}", "setblock 3 64 0 stone_pressure_plate"
    )
    server.do("summon item 3.5 64 0.5 {Item:{id:stick},PickupDelay:999}")
    server.tick(3)
    assert server.s("n") is None
    ann.move_to(3.5, 64, 0.5)
    server.tick(2)
    ann.move_to(0.5, 64, 0.5)
    server.tick(18)
    assert server.s("n") == 1 and "powered=true" in server.block(3, 64, 0)
    server.tick()
    assert "powered=false" in server.block(3, 64, 0)


def test_deeds_fire_their_triggers(lab):
    wanted = {
        "enter_block": {"blocks": "oak_pressure_plate"},
        "item_durability_changed": {"delta": -1, "item": {"items": "crossbow"}},
        "shot_crossbow": {"item": {"items": "crossbow"}},
        "killed_by_arrow": {"unique_entity_types": 1, "fired_from_weapon": {"items": "crossbow"}},
    }
    files = {
        f"data/t/advancement/{name}.json": json.dumps({"criteria": {"it": {"trigger": name, "conditions": conditions}}})
        for name, conditions in wanted.items()
    }
    server = lab(files)
    ann = server.player()

    def earned():
        return {name for name in wanted if server.run(f"execute if entity @a[advancements={{t:{name}=true}}]").success}

    server.do("give Ann crossbow", "give Ann arrow", "summon chicken 3.5 64 0.5", "setblock 1 64 0 oak_pressure_plate")
    server.tick()
    assert not earned()
    ann.move_to(0.8, 64, 0.5)
    ann.shoot("crossbow", at=(3.5, 64.3, 0.5))
    server.tick(2)
    assert earned() == set(wanted)


def test_blocks_hurt_whoever_touches_them(server, ann):
    server.do("fill 9 64 0 12 64 0 stone")
    for setting, place, health in (
        ("3 63 0 magma_block", (3.5, 64, 0.5), 19),
        ("6 64 0 soul_campfire", (6.5, 64.4375, 0.5), 17),
        ("9 65 0 stone", (9.5, 64, 0.5), 16),
        ("12 65 0 glass", (12.5, 64, 0.5), 16),
        ("12 65 3 stone", (12.5, 64, 3.5), 16),
        ("15 64 0 lava", (14.8, 64, 0.5), 12),
    ):
        server.do(f"setblock {setting}")
        ann.move_to(*place)
        server.tick(10)
        assert ann.health == health, setting
    server.do("summon pig 15.5 64 0.5", "summon item 15.5 64 0.5 {Item:{id:stick}}", "tp Ann 0 64 0")
    server.do("summon item 15.5 64 0.5 {Item:{id:netherite_ingot}}")
    server.tick(60)
    assert not server.entities("@e[type=pig]") and dropped(server) == ["netherite_ingot"]


def test_a_bucket_carries_water_in_which_a_player_sinks_or_swims(server, ann):
    hold(server, "water_bucket")
    ann.look_at(2.5, 64, 0.5)
    assert ann.use_item() and "water" in server.block(2, 64, 0) and ann.count("bucket")
    assert ann.use_item() and server.block(2, 64, 0) == AIR and ann.count("water_bucket")
    server.do("fill 0 44 0 0 63 0 water")
    server.tick(100)
    assert ann.entity.motion.y == pytest.approx(-0.025) and ann.air < 300
    ann.press("jump")
    server.tick(100)
    assert ann.position.y > 63 and ann.air == 300


def test_eating_drinking_and_dressing(server, ann):
    hold(server, "bread")
    assert not ann.use_item(32)
    hold(server, "golden_apple 2")
    ann.use_item(31)
    assert not ann.effects
    ann.use_item(32)
    assert (ann.absorption, ann.effects["regeneration"].level, ann.count("golden_apple")) == (4, 2, 1)
    hold(server, "milk_bucket")
    ann.use_item(32)
    assert (ann.effects, ann.item().id) == ({}, "minecraft:bucket")
    hold(server, "potion[potion_contents=strong_leaping]")
    ann.use_item(32)
    assert (ann.effects["jump_boost"].level, ann.item().id) == (2, "minecraft:glass_bottle")
    hold(server, "iron_chestplate")
    assert ann.use_item() and ann.item() is None
    server.do("damage Ann 8 player_attack")
    assert ann.item("armor.chest").get("damage") == 2


def test_a_blow_is_critical_in_a_fall_sweeps_on_the_ground_and_breaks_a_boat(server, ann):
    bob, cat = server.player("Bob"), server.player("Cat")
    bob.move_to(2.5, 64, 0.5)
    cat.move_to(2.5, 64, 1.5)
    hold(server, "iron_sword")
    assert ann.hit(bob) and (bob.health, cat.health) == (14, 19)
    server.tick(20)
    server.do("tp Bob 2 64 0", "tp Ann 0 65 0", "summon oak_boat 0 64 2")
    server.tick(3)
    assert ann.hit(bob) and (bob.health, cat.health) == (5, 19)
    assert ann.hit(server.entities("@e[type=oak_boat]")[0]) and dropped(server) == ["oak_boat"]


def test_a_rider_sits_low_and_sneaks_off_beside_the_boat(server, ann):
    server.do("summon oak_boat 2.5 64 0.5", "ride Ann mount @n[type=oak_boat]")
    assert ann.position == pytest.approx((2.5, 64 + 0.1875 - 0.6, 0.5))
    ann.press("sneak")
    server.tick()
    assert ann.vehicle is None and ann.position == pytest.approx((2.5, 64, 1.772), abs=1e-3)


@pytest.mark.parametrize(("item", "deed"), [("iron_hoe", "use_block"), ("scaffolding", "place_block")])
def test_what_a_player_cannot_be_shown_to_do_is_refused(server, ann, item, deed):
    hold(server, item)
    with pytest.raises(NotModelled, match=item):
        getattr(ann, deed)(3, 63, 0)


def test_hills_have_slopes_lakes_and_a_roofed_nether(lab):
    server = lab(options={"terrain": "hills"})
    ann, level = server.player(), server.world.overworld
    tops = {
        level.block((x, level.height(x, z, lambda block: not block.is_air) - 1, z)).id
        for x in range(-90, 90, 9)
        for z in range(-90, 90, 9)
    }
    assert ann.position.y == 64 and tops == {"minecraft:grass_block", "minecraft:water"}
    ann.walk_to(40, 40)
    server.tick(700)
    assert (ann.position.x, ann.position.z) == pytest.approx((40, 40)) and ann.position.y != 64
    assert [server.block(0, y, 0, "the_nether") for y in (63, 64, 120, 127, 128)] == [
        f"minecraft:{name}" for name in ("netherrack", "air", "netherrack", "bedrock", "air")
    ]
