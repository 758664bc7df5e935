import math
import random

import pytest

from support.apocalypse import CHECK_UP, FISSILE, formula, is_close, within_odds


@pytest.fixture
def ann(land):
    """She has a counter, and nothing harms her or sends her away."""
    land.set(radiation_damage=False, alternate=False)
    ann = land.join("Ann", items=["compass"])
    land.run("attribute Ann gravity base set 0")
    return ann


@pytest.mark.parametrize("hours", [0, 3, 343, 5000, 87_600])
def test_a_reading_follows_the_formula_at_every_distance_and_age(land, ann, hours):
    land.add_crater(-4000, 64, -4000, hours)
    for distance in (0, 0.1, 0.13, 0.7, 1.42, 5, 27, 46, 180, 230, 700, 1600, 12_000):
        ann.move_to(-3999.5 + distance * 0.6, 64 + min(distance * 0.48, 9), -3999.5 + distance * 0.64)
        expected = formula(math.dist(ann.position, (-3999.5, 64, -3999.5)), hours)
        assert is_close(land.reading(ann), expected), distance


def test_the_worst_that_bombs_can_do_does_not_overflow(land, ann):
    for _ in range(3):
        land.fill_chest(0, 64, 0, 27 * 64)
        ann.move_to(40, 64, 0)
        land.light_tnt(0.5, 65, 0.5)
        land.tick(12)
    for distance in (0.5, 10, 50):
        ann.move_to(0.5, 64 + distance, 0.5)
        assert is_close(land.reading(ann), formula(distance, 0, 81))


def test_radiation_is_a_tenth_at_seven_hours_and_a_hundredth_at_forty_nine(land, ann):
    land.add_crater(100, 64, 0, hours=0)
    new = land.reading(ann)
    assert new == pytest.approx(5000, rel=0.005)
    for hours, share in ((1, 1), (6, 0.1), (42, 0.01), (294, 0.001)):
        land.let_hours_pass(hours)
        assert land.reading(ann) == pytest.approx(new * share, rel=0.011)


def test_a_restart_does_not_change_the_age_of_a_crater(land, ann):
    land.add_crater(100, 64, 0, hours=0)
    land.let_hours_pass(7)
    land.server.restart()
    ann.rejoin()
    land.tick(8)
    assert land.reading(ann) == pytest.approx(500, rel=0.01)


def test_a_whole_world_of_craters_leaves_a_background_that_stays_right_on_a_long_walk(unstarted):
    unstarted.set(random_spawning=False, radiation_damage=False, alternate=False, shelter_chance=0)
    land, readings = unstarted.start(), []
    ann = land.join("Ann", items=["compass"])
    land.run("attribute Ann gravity base set 0")
    for x in (*range(0, 600, 25), 4990):
        ann.move_to(x, 70, x * 0.3)
        readings.append(land.reading(ann))
        centres = ((crater["x"] + 0.5, crater["y"], crater["z"] + 0.5) for crater in land.craters)
        assert is_close(readings[-1], sum(formula(math.dist(ann.position, centre)) for centre in centres))
    assert 1 < sorted(readings)[len(readings) // 2] < 9


def test_a_distant_cluster_is_measured_right_on_the_way_towards_it(land, ann):
    scatter = random.Random(1)
    spots = [(2000 + scatter.randrange(50), 64, scatter.randrange(50)) for _ in range(200)]
    for spot in spots:
        land.add_crater(*spot)
    for x in (0, 100, 200, 390):
        ann.move_to(x, 64, 0)
        assert is_close(land.reading(ann), sum(formula(math.dist(ann.position, spot)) for spot in spots))


def test_a_reading_is_right_wherever_one_survey_has_to_serve_among_many_sources(land, ann):
    spots = [(-150, 64, 40 * n) for n in range(-3, 3)] + [(310, 64, n) for n in range(8)]
    for spot in spots:
        land.add_crater(*spot)
    for x in range(0, 30, 3):
        ann.move_to(x, 64, 0)
        assert is_close(land.reading(ann), sum(formula(math.dist(ann.position, spot)) for spot in spots))


def test_whoever_is_near_a_new_crater_does_not_wait_for_everyone_elses_survey(land):
    everyone = [land.join(f"P{number}", 600 * (number % 4), 64, 600 * (number // 4)) for number in range(16)]
    land.add_crater(1800, 64, 1700)
    land.server.tick_until(lambda: land.field(everyone[-1], "survey.sources") == 1, within=8)
    assert sum(land.field(player, "needs_a_survey") for player in everyone) > 10


def test_being_underground_shields_from_craters_but_one_block_or_a_tree_does_not(land, ann):
    land.add_crater(10, 64, 0)
    land.run("fill -3 67 -3 3 67 3 oak_leaves")
    land.run("setblock 0 66 0 stone")
    assert is_close(land.reading(ann), 500)
    land.run("fill 0 61 0 0 62 0 air")
    ann.move_to(0.5, 61, 0.5)
    assert land.reading(ann) == 0


def test_only_solid_blocks_close_overhead_are_cover(land, ann):
    land.add_crater(10, 64, 0)
    roofs = {
        "-2 66 -2 2 66 2 stone": True,
        "-2 73 -2 2 73 2 dirt": True,
        "-2 67 -2 2 67 2 oak_slab": True,
        "-2 74 -2 2 74 2 stone": False,
        "-9 200 -9 9 200 9 stone": False,
        "-1 66 -1 1 66 1 stone": False,
        **{
            f"-3 66 -3 3 67 3 {block}": False for block in ("glass", "tinted_glass", "iron_bars", "oak_trapdoor", "ice")
        },
    }
    for roof, shields in roofs.items():
        land.run(f"fill {roof}")
        assert is_close(land.reading(ann), 0 if shields else 500), roof
        land.run(f"fill {roof.rpartition(' ')[0]} air")


def test_the_nethers_ceiling_is_no_cover_but_a_roof_or_a_tunnel_there_is(land, ann):
    def nether(command):
        land.run(f"execute in the_nether run {command}")

    def reading_at(y):
        land.put(ann, 20.5, y, 0.5, "the_nether")
        return land.reading(ann)

    reading_at(64)
    nether("setblock 0 64 0 chest")
    nether(f"item replace block 0 64 0 container.0 with {FISSILE} 1")
    nether("summon tnt 1 64 0 {fuse:10}")
    nether("fill 15 108 -5 25 122 5 netherrack")
    nether("fill 15 123 -5 25 127 5 bedrock")
    nether("fill 20 120 0 20 121 0 air")
    nether("fill 20 50 0 20 51 0 air")
    land.tick(16)
    assert [reading_at(y) > 10 for y in (64, 105, 120, 50)] == [True, True, True, False]
    nether("fill 18 107 -2 22 107 2 cobblestone")
    assert reading_at(105) == 0


@pytest.mark.parametrize(("rads", "seconds"), [(5, 100), (50, 30), (330, 10), (1000, 2), (20_000, 2)])
def test_each_fifty_rads_deal_one_damage_a_second_up_to_twenty(land, rads, seconds):
    land.add_crater(0, 64, 0)
    bob = land.join("Bob", 0.5 + math.sqrt(50_000 / rads), 64, 0.5)
    land.damage_over(bob, 20)
    position, chance = bob.position, min(rads, 1000) / 1000
    assert within_odds(land.damage_over(bob, 20 * seconds), 20 * seconds, chance)
    assert bob.position == position


def test_a_calm_background_deals_its_share_though_most_check_ups_measure_nothing(land):
    land.add_crater(2357, 64, 0, hours=0)
    everyone = [land.join(f"P{number}") for number in range(10)]
    for player in everyone:
        land.wear(player, "diamond")
    land.tick(900)
    assert within_odds(sum(sum(land.wear_on(player)) for player in everyone), 10 * 15, 3 * 9 / 50)


def test_armour_takes_the_hits_as_wear_until_it_breaks(land):
    bob = land.join("Bob")
    land.wear(bob, "iron")
    land.add_crater(5, 64, 0)
    land.tick(CHECK_UP + 4)
    before = sum(land.wear_on(bob))
    land.tick(100)
    assert (bob.health, sum(land.wear_on(bob)) - before) == (20, 100)
    land.run("item replace entity Bob armor.head with iron_helmet[damage=164]")
    assert within_odds(land.damage_over(bob, 200), 200, 0.25)
    assert bob.item("armor.head") is None


def test_radiation_damage_has_its_own_switch_and_spares_creative_players(land):
    land.add_crater(5, 64, 0)
    land.set(radiation_damage=False)
    bob = land.join("Bob")
    assert land.damage_over(bob, 60) == 0
    land.set(radiation_damage=True)
    assert land.damage_over(bob, 20) == 20
    land.run("gamemode creative Bob")
    land.wear(bob, "iron")
    land.tick(20)
    assert land.wear_on(bob) == [0] * 4


def test_rain_in_the_open_and_water_hurt_and_armour_takes_that_too(land):
    out, roofed, swimmer, armoured = (land.join(f"P{x}", x + 0.5, 64, 0.5) for x in (0, 10, 20, 30))
    land.run("setblock 10 80 0 glass")
    land.run("setblock 20 64 0 water")
    land.wear(armoured, "iron")
    land.tick(400)
    assert [player.health < 20 for player in (out, roofed, swimmer, armoured)] == [False, False, True, False]
    assert within_odds(20 - swimmer.health, 400, 0.025)
    swimmer.leave()
    land.run("weather rain")
    land.tick(800)
    assert (roofed.health, armoured.health) == (20, 20)
    assert 4 <= 20 - out.health <= 12 and 4 <= sum(land.wear_on(armoured)) <= 12


def test_the_held_counter_clicks_once_for_each_hit(land):
    holder, carrier = land.join("Ann", items=["compass"]), land.join("Bob", items=["compass"])
    holder.select("compass")
    carrier.select("writable_book")
    land.add_crater(15, 64, 0)
    land.tick(80)
    assert 0 < holder.sounds.count("minecraft:block.note_block.hat") == 20 - holder.health
    assert carrier.health < 20 and carrier.sounds == []


def test_holding_the_button_gives_one_reading_and_a_compass_found_later_works(land):
    bob = land.join("Bob")
    land.run("give Bob compass")
    land.tick(20)
    bob.select("compass")
    bob.use_item(30)
    assert bob.chat == ["0.0 rads a second"]


def test_each_fissile_block_carried_adds_fifty_rads_even_underground(land, ann):
    land.run("fill 0 50 0 0 51 0 air")
    ann.move_to(0.5, 50, 0.5)
    land.run(f"give Ann {FISSILE} 70")
    land.run("give Ann disc_fragment_5 9")
    assert land.reading(ann) == 3500


def fissile(count):
    return f"{{id:'disc_fragment_5',count:{count},components:{{custom_data:{{apocalypse:{{key:'fissile'}}}}}}}}"


def bundle(*stacks):
    return f"{{id:'red_bundle',components:{{bundle_contents:[{','.join(stacks)}]}}}}"


def box(*stacks):
    return f"shulker_box[container=[{','.join(f'{{slot:{n},item:{stack}}}' for n, stack in enumerate(stacks))}]]"


@pytest.mark.every_release
def test_fissile_material_radiates_inside_bundles_and_shulker_boxes_however_deep_and_in_any_slot(land, ann):
    one, other = fissile(1).replace("count:1,", ""), "{id:'disc_fragment_5',count:9}"
    packings = [
        ("hotbar.5", f"bundle[bundle_contents=[{fissile(7)},{other}]]", 7),
        ("weapon.offhand", box(fissile(64), fissile(64), fissile(3), one, other), 132),
        ("inventory.20", box(bundle(fissile(5)), other), 5),
        ("player.cursor", box(bundle(bundle(bundle(bundle(fissile(2), one))))), 3),
        ("player.crafting.2", f"{FISSILE} 4", 4),
        ("hotbar.5", box(bundle(bundle(other))), 0),
    ]
    for slot, item, count in packings:
        land.run(f"item replace entity Ann {slot} with {item}")
        assert land.reading(ann) == 50 * count, item
        land.run(f"item replace entity Ann {slot} with air")
    land.run(f"give Ann {box(*[fissile(64)] * 27)} 30")
    assert is_close(land.reading(ann), 50 * 64 * 27 * 30)


def test_packed_fissile_material_hurts_in_calm_country(land):
    bob = land.join("Bob", items=[box(fissile(20))])
    assert land.damage_over(bob, CHECK_UP + 20) >= 20


def click_the_sponge(land, player):
    (box,) = land.server.entities("@e[type=interaction]")
    player.chat.clear()
    if box.size()[0] > 1:
        player.interact(box)
    land.tick(8)
    return [line[:31] for line in player.chat]


def test_a_geck_is_registered_once_by_a_click_while_it_is_active(land, ann):
    land.add_crater(10, 64, 0)
    land.build_geck(ann, 0, 3)
    assert click_the_sponge(land, ann) == []
    land.pistons(0, 3, extended=True)
    land.run("setblock 0 65 3 redstone_torch")  # It powers the pistons, and not what it stands on.
    land.tick(8)
    assert click_the_sponge(land, ann) == []
    land.run("setblock 0 65 3 lever[face=floor,powered=true]")
    assert is_close(land.reading(ann), 500)
    assert click_the_sponge(land, ann) == ["You have registered the G.E.C.K"]
    assert click_the_sponge(land, ann) == []
    assert land.reading(ann) == 0


def test_a_geck_shields_fifty_blocks_only_while_it_is_active(land, ann):
    land.add_crater(0, 64, 63)
    land.build_geck(ann, 0, 3)
    land.pistons(0, 3, extended=True)
    ann.use_block(0, 65, 3)
    land.tick(8)
    click_the_sponge(land, ann)
    ann.move_to(0.5, 64, 54)
    assert land.reading(ann) > 500
    ann.move_to(0.5, 64, 53)
    assert land.reading(ann) == 0
    land.run("setblock 1 64 3 piston[facing=east]")
    assert land.reading(ann) > 400
    land.pistons(0, 3, extended=True)
    land.server.restart()
    ann.rejoin()
    land.tick(8)
    assert land.reading(ann) == 0
    ann.mine(0, 64, 3)
    land.tick(20)
    assert land.reading(ann) > 400
    assert land.server.entities("@e[type=interaction]") == []
