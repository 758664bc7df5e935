"""What is shot and thrown. The figures follow from the game's own formulas."""

import json

import pytest

from mgc.sim import CannotDo, NotModelled

CHEST = (6.5, 65.2, 0.5)


@pytest.fixture
def duel(lab):
    """Bob stands six blocks east of Ann."""
    hit = {"criteria": {"hit": {"trigger": "player_killed_entity"}}}
    server = lab({"data/t/advancement/kill.json": json.dumps(hit)})
    ann, bob = server.player(), server.player("Bob")
    bob.move_to(6.5, 64, 0.5)
    server.do("gamerule natural_health_regeneration false", "difficulty normal")
    return server, ann, bob


def test_an_arrow_hurts_pushes_along_its_path_and_earns_the_kill(duel):
    server, ann, bob = duel
    server.do("give Ann bow", "scoreboard objectives add kills playerKillCount")
    with pytest.raises(CannotDo, match="no arrow"):
        ann.shoot()
    server.do("give Ann arrow 2")
    arrow = ann.shoot(at=CHEST, draw=19)
    assert server.do("execute as @e[type=arrow] on origin if entity @s[name=Ann]")
    server.tick_until(lambda: not arrow.alive)
    assert bob.health == 14 and bob.entity.motion.x > 0.3
    assert server.do("execute as Bob on attacker if entity @s[name=Ann]")
    server.tick(20)
    server.do("damage Bob 13")
    server.tick(20)
    ann.look_at(*bob.position.plus(0, 1.2, 0))
    ann.use_item(20)
    server.tick(5)
    assert not bob.alive and server.score(ann, "kills") == 1
    assert server.do("execute if entity @a[name=Ann,advancements={t:kill=true}]")
    assert (ann.count("arrow"), ann.item().components) == (0, {"minecraft:damage": 2})


def test_a_summoned_arrow_follows_the_games_curve_sticks_and_falls_when_its_block_goes(duel):
    server, _, _ = duel
    server.do("summon arrow 0.5 70.0 8.5 {Motion:[1.0,0.0,0.0]}", "fill 5 64 8 5 72 8 glass_pane")
    (arrow,) = server.entities("@e[type=arrow]")
    server.tick(3)
    assert arrow.position == pytest.approx((0.5 + 1 + 0.99 + 0.9801, 70 - 0.05 - 0.0995, 8.5))
    server.tick(5)
    assert arrow.position.x == pytest.approx(5 + 7 / 16 - 0.05) and server.do("data get entity @n[type=arrow] inGround")
    server.do("fill 5 64 8 5 72 8 air")
    server.tick(30)
    assert arrow.position.y == pytest.approx(64.05)


def test_an_arrow_passes_a_teammate_and_is_picked_up_unless_it_was_free(duel):
    server, ann, bob = duel
    server.do("team add red", "team join red @a", "team modify red friendlyFire false", "fill 7 64 0 7 66 0 stone")
    server.do("give Ann crossbow", "give Ann bow[enchantments={infinity:1}]", "give Ann arrow 2")
    ann.shoot("crossbow", at=CHEST)
    ann.shoot("bow", at=CHEST)
    server.tick(15)
    assert (bob.health, bob.count("arrow"), ann.count("arrow"), len(server.entities("@e[type=arrow]"))) == (20, 1, 1, 1)


def test_a_crossbow_loads_in_its_time_and_pierces_with_a_tipped_arrow(duel):
    server, ann, bob = duel
    server.do("give Ann crossbow[enchantments={piercing:1}]", "give Ann tipped_arrow[potion_contents=slowness]")
    server.do("summon iron_golem 3.5 64 0.5")
    ann.look_at(*CHEST)
    ann.use_item(24)
    assert ann.count("tipped_arrow") == 1
    ann.use_item(26)
    ann.use_item(3)
    assert server.entities("@e[type=iron_golem]")[0].health < 100 and bob.health < 20
    assert 220 < bob.effects["slowness"].ticks <= 1800 / 8


@pytest.mark.parametrize(("gaze", "health"), [(0, 20), (12, 14)])
def test_a_shield_stops_what_comes_from_the_front(duel, gaze, health):
    server, ann, bob = duel
    server.do("give Ann bow", "give Ann arrow", "give Bob shield")
    bob.look_at(gaze, 65, 0.5)
    assert bob.start_using()
    server.tick(5)
    ann.shoot(at=CHEST, draw=19)
    server.tick(4)
    assert (bob.health, bob.item().get("damage")) == (health, 7 * (health == 20))


@pytest.mark.parametrize("item", ["snowball", "blue_egg"])
def test_a_harmless_throw_pushes_a_mob_but_not_a_player(duel, item):
    server, ann, bob = duel
    server.do(f"give Ann {item} 2", "summon cow 0.5 64 4.5")
    ann.throw(item, at=CHEST)
    ann.throw(item, at=(0.5, 65, 4.5))
    server.tick(20)
    (cow,) = server.entities("@e[type=cow]")
    assert (bob.position, cow.health) == ((6.5, 64, 0.5), 10) and cow.position.z > 5.5
    assert server.do("execute as @e[type=cow] on attacker if entity @s[name=Ann]")


def test_a_punched_fireball_turns_round_and_blows_up_wool_as_the_punchers(duel):
    server, ann, bob = duel
    server.do("fill 7 64 -1 7 66 1 red_wool", "summon fireball 2.5 65.2 0.5 {ExplosionPower:3}")
    (ball,) = server.entities("@e[type=fireball]")
    ann.look_at(6.5, 65.62, 0.5)
    assert ann.hit(ball)
    server.tick_until(lambda: not ball.alive, within=20)
    assert not bob.alive and server.block(7, 65, 0) != "minecraft:red_wool"
    assert bob.chat[-1] == "Bob was blown up by Ann"


def test_a_wind_charge_lifts_its_thrower_who_lands_unhurt_and_works_a_lever(duel):
    server, ann, _ = duel
    server.do("give Ann wind_charge 2", "setblock 1 64 0 lever[face=floor]")
    ann.throw("wind_charge", at=(0.5, 0, 0.5))
    with pytest.raises(CannotDo):
        ann.throw("wind_charge")
    server.tick_until(lambda: ann.position.y > 69, within=20)
    server.tick(40)
    assert (ann.health, ann.on_ground) == (20, True) and "powered=true" in server.block(1, 64, 0)


def test_a_splash_weakens_with_distance_and_a_cloud_shrinks_as_it_is_used(duel):
    server, ann, bob = duel
    server.do("summon splash_potion 4.075 64.01 0.5 {Item:{id:splash_potion,components:{potion_contents:harming}}}")
    server.tick()
    assert (ann.health, bob.health) == (19, 17)
    server.do("give Ann lingering_potion[potion_contents={potion:swiftness}]")
    ann.throw("lingering_potion", at=(0.5, 0, 0.5))
    server.tick_until(lambda: ann.effects, within=30)
    assert ann.effects["speed"].ticks == 899 and not bob.effects
    assert server.do("data get entity @n[type=area_effect_cloud] Radius 10") == 24
    server.tick(100)
    assert not server.entities("@e[type=area_effect_cloud]")


def test_a_rod_hooks_and_pulls_and_its_bobber_goes_with_the_rod(duel):
    server, ann, bob = duel
    server.do("give Ann fishing_rod")
    bobber = ann.throw("fishing_rod", at=(6.5, 66, 0.5))
    server.tick(15)
    assert bobber.position == pytest.approx((6.5, 64 + 1.44, 0.5))
    ann.use_item(10)
    assert bob.position.x < 5.5 and ann.item().get("damage") == 5 and not bobber.alive
    bobber = ann.throw("fishing_rod")
    ann.select(1)
    server.tick()
    assert not bobber.alive


def test_a_rocket_is_refused(duel):
    duel[0].do("summon firework_rocket 0 70 0")
    with pytest.raises(NotModelled, match="firework_rocket"):
        duel[0].tick()
