"""Landings and bumps, with the simulator's own jump and fall arcs."""

import math
from itertools import pairwise, product

import pytest

GROUND, HEAD = 64, 1.8


def heights(server, who, ticks):
    path = []
    for _ in range(ticks):
        server.tick()
        path.append(who.position.y - GROUND)
    return path


def apart(a, b):
    return math.hypot(a.position.x - b.position.x, a.position.z - b.position.z)


def test_nothing_happens_unless_both_have_hearts(yard, server):
    for hearts in ((3, 0), (0, 3), (0, 0)):
        ann, bob, _ = yard.stompers(*hearts, 3)
        yard.drop(ann, bob)
        path = heights(server, ann, 30)
        assert path == sorted(path, reverse=True)
        assert ann.position == bob.position == (4.5, GROUND, 0.5)
        assert (yard.hearts(ann), yard.hearts(bob)) == hearts


def test_a_jump_from_a_block_takes_one_heart_and_bounces(yard, server):
    ann, bob = yard.stompers(3, 3)
    server.run("setblock 2 64 0 stone")
    ann.move_to(2.5, GROUND + 1, 0.5)
    server.tick()
    assert ann.jump()
    ann.walk_to(4.5, 0.5)
    yard.await_bounce(ann, within=15)
    ann.walk_to(7.5, 0.5)
    path = heights(server, ann, 30)
    assert HEAD + 1 < max(path) < HEAD + 2
    assert path[-1] == 0
    assert (yard.hearts(ann), yard.hearts(bob)) == (3, 2)
    assert bob.position == (4.5, GROUND, 0.5)
    assert not ann.effects


def test_one_jump_takes_one_heart_however_often_it_bounces_on_that_head(yard, server):
    ann, bob = yard.stompers(3, 20)
    yard.drop(ann, bob)
    path = heights(server, ann, 90)
    peaks = sum(a < b > c for a, b, c in zip(path, path[1:], path[2:], strict=False))
    assert peaks >= 5 and min(path) > 1
    assert yard.hearts(bob) == 19

    for wait, hearts in ((22, 18), (4, 18)):  # The second of these new jumps comes while the victim is safe.
        server.tick(4)
        ann.move_to(*bob.position.plus(3, 0, 0))
        server.tick(wait)
        yard.drop(ann, bob, height=2)
        yard.await_bounce(ann)
        assert yard.hearts(bob) == hearts


def test_a_fall_from_any_height_is_a_stomp_and_breaks_the_fall(yard, server):
    for height in (2, 2.4, 3.3, 5, 8, 13, 21):
        server.run("gamerule fall_damage false")
        ann, bob = yard.stompers(3, 3)
        yard.drop(ann, bob, height)
        yard.await_bounce(ann)
        server.run("gamerule fall_damage true")
        ann.walk_to(8.5, 0.5)
        path = heights(server, ann, 25)
        assert HEAD + 1 < max(path) < HEAD + 2
        assert (yard.hearts(bob), ann.health, bob.health) == (2, 20, 20)


def test_a_fall_that_crosses_the_whole_head_within_a_tick_is_a_stomp(yard, server):
    for height in (150, 150.7, 151.4, 152.1, 152.8):
        ann, bob = yard.stompers(3, 3)
        # A ledge that Ann misses, so that she can pass Bob altogether.
        server.run("setblock 4 73 0 stone")
        bob.move_to(5.1, 74, 0.5)
        yard.drop(ann, bob, height, aside=0.4)
        path = [ann.position.y]
        while yard.hearts(bob) == 3 and path[-1] > GROUND:
            server.tick()
            path.append(ann.position.y)
        assert path[-3] - path[-2] > 3
        assert path[-3] > 74 + HEAD > path[-2]
        assert 74 + HEAD - 0.25 <= path[-1] <= 74 + HEAD + 0.01
        assert (yard.hearts(bob), ann.health) == (2, 20)


def test_a_fast_fall_counts_when_it_ends_on_the_ground_in_the_same_tick(yard, server):
    server.run("gamerule fall_damage false")
    ann, bob = yard.stompers(3, 3)
    yard.drop(ann, bob, 120)
    path = [120]
    while yard.hearts(bob) == 3 and len(path) < 100:
        path += heights(server, ann, 1)
    assert path[-3] > HEAD and path[-2] == 0
    assert path[-1] > 1.5


def test_jumping_up_into_falling_feet_is_a_stomp(yard, server):
    ann, bob = yard.stompers(3, 3)
    server.run("effect give P1 jump_boost 9 3")
    yard.drop(ann, bob, 2.9)
    server.tick(3)
    assert bob.jump()
    yard.await_bounce(ann, within=4)
    assert (yard.hearts(ann), yard.hearts(bob)) == (3, 2)


def test_a_fall_that_misses_by_a_body_width_does_nothing(yard, server):
    ann, bob = yard.stompers(3, 3)
    yard.drop(ann, bob, aside=0.9)
    server.tick(20)
    assert (ann.position, bob.position) == ((5.4, GROUND, 0.5), (4.5, GROUND, 0.5))
    assert yard.hearts(bob) == 3


def test_a_crouching_head_is_lower(yard, server):
    ann, bob = yard.stompers(3, 3)
    bob.press("sneak")
    yard.drop(ann, bob, 1.79)
    server.tick(3)
    assert yard.hearts(bob) == 3
    yard.await_bounce(ann, within=4)
    assert yard.hearts(bob) == 2


@pytest.mark.every_release
def test_walking_into_someone_pushes_both_apart_for_free(yard, server):
    ann, bob = yard.stompers(3, 3)
    ann.walk_to(3.8, 0.5)
    server.tick_until(lambda: bob.position.x != 4.5, within=30)
    server.tick(20)
    assert ann.position.x < 2.8 and bob.position.x > 5.5
    assert (yard.hearts(ann), yard.hearts(bob), ann.health, bob.health) == (3, 3, 20, 20)
    assert not yard.counts()


def test_a_jump_from_level_ground_is_too_low_to_stomp(yard, server):
    for lead in (0, 3, 6, 7):
        ann, bob = yard.stompers(3, 3)
        ann.move_to(3.6, GROUND, 0.5)
        server.tick()
        assert ann.jump()
        server.tick(lead)
        ann.walk_to(3.8, 0.5)
        server.tick(30)
        assert (yard.hearts(ann), yard.hearts(bob)) == (3, 3)
        assert apart(ann, bob) > 2


def test_a_fall_that_glances_off_the_side_is_a_push(yard, server):
    ann, bob = yard.stompers(3, 3)
    yard.drop(ann, bob, 2.2, aside=-0.9)
    server.tick_until(lambda: ann.position.y < GROUND + 1.5)
    ann.walk_to(3.8, 0.5)
    server.tick_until(lambda: bob.position.x > 4.5, within=4)
    assert ann.entity.motion.x < 0
    server.tick(20)
    assert (yard.hearts(ann), yard.hearts(bob)) == (3, 3)


def test_a_crowd_on_one_spot_is_scattered_unharmed(yard, server):
    crowd = yard.stompers(3, 3, 3, 3)
    for player in crowd:
        player.move_to(0.5, GROUND, 8.5)
    server.tick(60)
    assert all(apart(a, b) > 0.8 for a, b in pairwise(crowd))
    assert [(yard.hearts(player), player.health) for player in crowd] == [(3, 20)] * 4


def test_in_a_stack_of_three_each_stomps_only_the_one_below(yard, server):
    for order, gap in product(((0, 1, 2), (2, 1, 0), (1, 2, 0)), (1.85, 2.1, 2.6)):
        players = yard.stompers(5, 5, 5)
        bottom, middle, top = (players[number] for number in order)
        yard.drop(middle, bottom, 3)
        yard.drop(top, middle, gap)
        yard.await_bounce(top)
        assert [yard.hearts(player) for player in (bottom, middle, top)] == [4, 4, 5]
        assert apart(bottom, middle) == apart(middle, top) == 0


def test_a_fast_fall_through_two_heads_takes_only_the_higher(yard, server):
    ann, low, high = yard.stompers(3, 3, 3)
    server.run("setblock 4 73 0 stone")
    server.run("setblock 6 74 0 stone")
    low.move_to(4.9, 74, 0.5)
    high.move_to(6.1, 75, 0.5)
    ann.move_to(5.5, 74 + 150.7, 0.5)
    lowest = []
    server.tick_until(lambda: lowest.append(ann.position.y) or "levitation" in ann.effects)
    assert min(lowest) < 74 + HEAD
    assert (yard.hearts(low), yard.hearts(high)) == (3, 2)


def test_two_who_land_together_both_bounce_and_take_one_heart(yard, server):
    ann, bob, cat = yard.stompers(3, 3, 3)
    yard.drop(ann, bob, aside=-0.5)
    yard.drop(cat, bob, aside=0.5)
    yard.await_bounce(ann)
    assert "levitation" in cat.effects
    assert [yard.hearts(player) for player in (ann, bob, cat)] == [3, 2, 3]


@pytest.mark.parametrize("ghost", ["P0", "P1"])
def test_a_spectator_is_not_there(yard, server, ghost):
    ann, bob = yard.stompers(3, 3)
    yard.drop(ann, bob)
    server.tick(5)
    server.run(f"gamemode spectator {ghost}")
    server.tick(10)
    ann.move_to(*bob.position)
    server.tick(10)
    assert yard.hearts(bob) == 3
    assert ann.position == bob.position


def test_it_works_in_another_dimension_and_not_across_two(yard, server):
    ann, bob = yard.stompers(3, 3)
    server.run("execute in the_nether run tp P1 -40.5 200 -40.5")
    server.run("effect give P1 resistance infinite 4")
    server.tick_until(lambda: bob.position.y < 190 and bob.entity.on_ground)
    ann.move_to(-40.5, GROUND, -40.5)
    server.tick(2)
    assert yard.hearts(bob) == 3
    server.run("execute at P1 run tp P0 ~ ~3 ~")
    yard.await_bounce(ann)
    assert (yard.hearts(bob), ann.dimension) == (2, "minecraft:the_nether")
