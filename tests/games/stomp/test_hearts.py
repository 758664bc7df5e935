"""The count, the last heart, health givers, hazards and mobs."""

import pytest

from mgc.sim.data.text import Shown, read
from support.arenas import POLL, said

GROUND, HEAD = 64, 1.8


def text_of(display):
    return Shown(read(display.data["text"]))


def step_in(server, player, x, z):
    player.move_to(x, GROUND, z)
    server.tick(POLL)


def test_the_count_shows_briefly_over_whoever_receives_hearts(yard, server):
    (ann,) = yard.connect("Ann")
    yard.give(ann, 7)
    (count,) = yard.counts()
    assert text_of(count) == ann.actionbar == "❤ 7"
    ann.walk_to(9.5, 0.5)
    server.tick(25)
    assert ann.position.x > 5
    assert count.position.x == pytest.approx(ann.position.x, abs=0.5)
    assert GROUND + HEAD < count.position.y < GROUND + 3
    server.tick(6)
    assert not yard.counts()


def test_a_stomp_shows_the_count_over_the_victim_only(yard, server):
    ann, bob = yard.stompers(3, 5)
    yard.stomp(ann, bob)
    yard.stomp(ann, bob)
    (count,) = yard.counts()
    assert text_of(count) == "❤ 3"
    assert count.position.x == bob.position.x
    assert ann.actionbar == "You stomped P1: ❤ 3"
    server.tick(30)
    assert not yard.counts()


def test_counts_side_by_side_follow_their_own_players(yard, server):
    ann, bob = yard.stompers(3, 3)
    yard.give(ann, 11)
    yard.give(bob, -1)
    ann.move_to(6.5, GROUND, 0.5)
    server.tick(2)
    assert {str(text_of(count)): count.position.x for count in yard.counts()} == {"❤ 11": 6.5, "❤ ∞": 4.5}


def test_no_count_is_left_hanging_where_someone_was_teleported_from(yard, server):
    ann, bob = yard.stompers(3, 3)
    yard.give(ann, 4)
    yard.give(bob, 5)
    ann.move_to(20.5, GROUND, 0.5)
    server.tick(2)
    assert [text_of(count) for count in yard.counts()] == ["❤ 5"]


def test_a_count_follows_a_mob(yard, server):
    yard.connect("Ann")
    pig = yard.mob("pig", 5.5, GROUND, 0.5, hearts=3)
    server.run(f"tp {pig.holder} 8.5 {GROUND} 0.5")
    server.tick(2)
    assert [count.position.x for count in yard.counts()] == [8.5]


def test_the_count_of_someone_who_logs_out_goes(yard, server):
    ann, _ = yard.stompers(3, 0)
    yard.give(ann, 4)
    ann.leave()
    server.tick(31)
    assert not yard.counts()


def test_the_last_heart_kills_whatever_protects_the_player(yard, server):
    ann, bob = yard.stompers(3, 2)
    server.run("give P1 totem_of_undying")
    server.run("effect give P1 resistance infinite 4")
    yard.stomp(ann, bob)
    assert bob.health == 20
    yard.stomp(ann, bob)
    assert not bob.alive
    assert said(bob, "P0 took your last heart.")
    bob.respawn()
    server.tick(10)
    assert (bob.alive, yard.hearts(bob)) == (True, 0)


def test_a_giver_sets_its_number_of_hearts(yard, server):
    for hearts in (1, 12, 999):
        ann, bob = yard.stompers(0, 40)
        assert yard.place_giver(ann, -5.2, -7.9, hearts)
        (giver,) = yard.givers()
        assert (giver.position, text_of(giver)) == ((-5.5, GROUND, -7.5), f"❤ {hearts}")
        for player in (ann, bob):
            step_in(server, player, -5.5, -7.5)
            assert yard.hearts(player) == hearts
            step_in(server, player, -9.5, 0.5)


def test_a_giver_of_nothing_takes_a_player_out_alive(yard, server):
    ann, bob = yard.stompers(3, 3)
    yard.place_giver(ann, 4.5, 0.5, 0)
    server.tick(POLL)
    assert (yard.hearts(bob), bob.alive, bob.actionbar) == (0, True, "Your stomp hearts are gone.")
    yard.drop(ann, bob)
    server.tick(20)
    assert ann.position == bob.position


def test_infinite_hearts_bounce_the_jumper_and_never_run_out(yard, server):
    ann, bob = yard.stompers(3, 1)
    yard.place_giver(ann, 4.5, 0.5, -1)
    server.tick(POLL)
    step_in(server, bob, 8.5, 0.5)
    for _ in range(3):
        yard.stomp(ann, bob)
    assert (yard.hearts(bob), bob.alive) == (-1, True)
    assert [text_of(count) for count in yard.counts()] == ["❤ ∞"]


def test_other_values_are_refused_with_the_reason(yard):
    for hearts in (-2, 1000, 1_000_000, -(2**31), 2**31 - 1):
        (ann,) = yard.stompers(3)
        assert not yard.place_giver(ann, 5.5, 0.5, hearts)
        assert ann.chat[-1] == f"Hearts are from 1 to 999, or 0 for none, or -1 for infinite. {hearts} is not possible."
        assert not yard.give(ann, hearts)
        assert (yard.givers(), yard.hearts(ann)) == ([], 3)


def test_a_giver_gives_once_for_each_visit(yard, server):
    ann, bob = yard.stompers(3, 0)
    yard.place_giver(ann, 4.5, 0.5, 5)
    server.tick(POLL)
    yard.stomp(ann, bob)
    server.tick(40)
    assert (yard.hearts(bob), yard.counts()) == (4, [])
    step_in(server, bob, 6.5, 0.5)
    step_in(server, bob, 4.5, 0.5)
    assert yard.hearts(bob) == 5


def test_a_sprint_through_two_givers_misses_neither(yard, server):
    for delay in range(POLL):
        (ann,) = yard.stompers(0)
        server.tick(-server.ticks % POLL)
        yard.place_giver(ann, 4.5, 0.5, 5)
        yard.place_giver(ann, 6.5, 0.5, 8)
        server.tick(delay)
        ann.press("sprint")
        ann.walk_to(10.5, 0.5)
        seen = set()
        for _ in range(40):
            server.tick()
            seen.add(yard.hearts(ann))
        assert seen == {0, 5, 8}


def test_standing_between_two_givers_does_not_flicker(yard, server):
    (ann,) = yard.stompers(0)
    yard.place_giver(ann, 4.5, 0.5, 5)
    yard.place_giver(ann, 5.5, 0.5, 8)
    step_in(server, ann, 5.0, 0.5)
    first = yard.hearts(ann)
    server.tick(40)
    assert (yard.hearts(ann), yard.counts()) == (first, [])
    assert first in (5, 8)


def test_an_admin_places_replaces_and_removes_givers_by_clicking(yard, server):
    (ann,) = yard.connect("Ann")
    yard.do("admin", ann)
    for value in (4, -1, 0, 6):
        yard.trigger(ann, "admin")
        yard.click(ann, "Place a health giver here")
        yard.click(ann, "OK", value=str(value))
        server.tick(POLL)
        assert yard.hearts(ann) == value
    assert [text_of(giver) for giver in yard.givers()] == ["❤ 6"]
    yard.place_giver(ann, 3.5, 0.5, 9)
    yard.trigger(ann, "admin")
    yard.click(ann, "Remove the nearest health giver")
    yard.click(ann, "OK")
    assert [text_of(giver) for giver in yard.givers()] == ["❤ 9"]
    ann.move_to(20, GROUND, 0)
    assert not yard.call("giver/remove", ann).value
    assert ann.chat[-1] == "There is no health giver within 4 blocks."


def test_givers_leave_spectators_and_mobs_alone(yard, server):
    (ann,) = yard.stompers(0)
    server.run("gamemode spectator P0")
    pig = yard.mob("pig", 4.5, GROUND, 0.5)
    yard.place_giver(ann, 4.5, 0.5, 5)
    step_in(server, ann, 4.5, 0.5)
    assert (yard.hearts(ann), yard.hearts(pig)) == (0, 0)


def test_hazards_do_not_touch_stomp_hearts(yard, server):
    (ann,) = yard.stompers(3)
    ann.move_to(0.5, GROUND + 10, 0.5)
    server.tick_until(lambda: ann.health < 20)
    server.tick(11)
    server.run("damage P0 4 lava")
    assert ann.health < 12
    assert yard.hearts(ann) == 3
    server.run("damage P0 100 lava")
    server.tick(5)
    ann.respawn()
    server.tick(5)
    assert yard.hearts(ann) == 3


def test_the_dead_are_neither_stomped_nor_pushed(yard, server):
    ann, bob = yard.stompers(3, 3)
    server.run("kill P1")
    yard.drop(ann, bob)
    server.tick(20)
    assert ann.position == bob.position
    bob.respawn()
    assert yard.hearts(bob) == 3


def test_stomps_and_pushes_do_not_touch_ordinary_health(yard, server):
    server.run("gamerule natural_health_regeneration false")
    ann, bob = yard.stompers(3, 3)
    server.run("damage P1 19.5")
    server.tick(11)
    yard.stomp(ann, bob)
    yard.stomp(ann, bob)
    ann.move_to(4.0, GROUND, 0.5)
    server.tick(20)
    assert bob.position.x > 5.5
    assert (yard.hearts(bob), bob.health, ann.health) == (1, 0.5, 20)


def test_a_mob_with_hearts_is_stomped_to_death(yard, server):
    for kind in ("zombie", "pig", "chicken", "iron_golem"):
        (ann,) = yard.stompers(3)
        mob = yard.mob(kind, 5.5, GROUND, 0.5, hearts=2)
        full = mob.health
        yard.drop(ann, mob, 4)
        yard.await_bounce(ann)
        assert ann.position.y - GROUND == pytest.approx(mob.size()[1], abs=0.26)
        assert (yard.hearts(mob), mob.health) == (1, full)
        (count,) = yard.counts()
        assert text_of(count) == "❤ 1" and count.position.y > GROUND + mob.size()[1]
        server.tick(3)
        ann.move_to(0.5, GROUND, 0.5)
        yard.stomp(ann, mob)
        assert not mob.alive


def test_a_falling_mob_stomps_a_player_and_bounces(yard, server):
    for height in (3, 9, 60.5, 61, 61.5):
        (ann,) = yard.stompers(3)
        mob = yard.mob("zombie", 0.5, GROUND + height, 0.5, hearts=2)
        server.run("effect give @e[type=zombie] resistance infinite 4")
        yard.await_bounce(mob)
        server.tick(7)
        assert mob.position.y > GROUND + HEAD + 1
        assert (yard.hearts(ann), yard.hearts(mob)) == (2, 2)


def test_mobs_stomp_and_push_each_other_with_no_player_taking_part(yard, server):
    yard.connect("Ann")
    below, above = yard.mob("pig", 5.5, GROUND, 0.5, 3), yard.mob("pig", 5.5, GROUND + 2, 0.5, 3)
    left, right = yard.mob("cow", 5.2, GROUND, 6.5, 3), yard.mob("cow", 5.8, GROUND, 6.5, 3)
    yard.await_bounce(above)
    server.tick(8)
    assert [yard.hearts(mob) for mob in (below, above, left, right)] == [2, 3, 3, 3]
    assert right.position.x - left.position.x > 2


def test_a_player_and_a_mob_push_each_other(yard, server):
    (ann,) = yard.stompers(3)
    pig = yard.mob("pig", 1.2, GROUND, 0.5)
    server.tick(2)
    yard.give(pig, 3)
    server.tick(20)
    assert ann.position.x < -0.5 and pig.position.x > 2.2
    assert (yard.hearts(ann), yard.hearts(pig), pig.health) == (3, 3, 10)


def test_a_mob_without_hearts_is_left_alone(yard, server):
    (ann,) = yard.stompers(3)
    never, no_longer = yard.mob("pig", 5.5, GROUND, 0.5), yard.mob("pig", 9.5, GROUND, 0.5, hearts=3)
    yard.give(no_longer, 0)
    for pig in (never, no_longer):
        yard.drop(ann, pig)
        server.tick(20)
        assert ann.position == pig.position and pig.alive


def test_a_rider_and_their_mount_leave_each_other_alone(yard, server):
    (ann,) = yard.stompers(3)
    pig = yard.mob("pig", 5.5, GROUND, 0.5, hearts=3)
    server.run(f"ride P0 mount {pig.holder}")
    ann.entity.position = pig.position.plus(0, 0.3, 0)  # The game seats a rider lower than the simulator does.
    server.tick(20)
    assert (pig.position, yard.hearts(pig)) == ((5.5, GROUND, 0.5), 3)


def test_an_admin_gives_the_nearest_mob_hearts(yard, server):
    ann, bob = yard.stompers(0, 0)
    bob.move_to(1.5, GROUND, 0.5)
    assert not yard.call("hearts/set_mob", ann, hearts=4).value
    assert ann.chat[-1] == "There is no mob within 4 blocks."
    server.run("summon item_display 0.5 64 1.5")
    far, near = yard.mob("cow", 3.9, GROUND, 0.5), yard.mob("pig", -2, GROUND, 0.5)
    assert yard.do("hearts/set_mob", ann, hearts=4)
    assert [yard.hearts(who) for who in (ann, bob, far, near)] == [0, 0, 0, 4]
    assert not server.run("execute as @e[type=item_display] run function stomp:hearts/set {hearts: 1}").value
    assert not server.run("function stomp:hearts/set {hearts: 1}").value
