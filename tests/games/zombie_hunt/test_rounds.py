import pytest

from support.arenas import POLL, said

COSTUME = {
    "armor.head": "zombie_head",
    "armor.chest": "leather_chestplate",
    "armor.legs": "leather_leggings",
    "armor.feet": "leather_boots",
}


def slowed(players):
    return [player for player in players if "slowness" in player.effects]


def test_a_round_begins_at_the_start_point_with_twenty_seconds_of_grace(hunt, server):
    hunt.own_map(countdown=1)
    everyone = hunt.crowd(3)
    hunt.start(*everyone)
    assert {player.position for player in everyone} == {(0.5, 64, 40.5)}
    server.tick(399)
    assert hunt.sides(everyone)[0] == []
    server.tick()
    assert len(hunt.sides(everyone)[0]) == 1


@pytest.mark.parametrize(("count", "picked"), [(1, 0), (2, 1), (10, 1), (11, 2), (21, 3)])
def test_one_in_ten_is_picked_but_never_everyone(hunt, server, count, picked):
    hunt.quick_arena(minimum_players=1)
    everyone = hunt.crowd(count)
    hunt.begin(everyone)
    server.tick(20)
    assert len(slowed(everyone)) == picked


def test_the_picked_are_slow_for_the_last_five_seconds_and_then_turn(hunt, server):
    hunt.quick_arena(grace=8)
    everyone = hunt.crowd(3)
    hunt.begin(everyone)
    assert server.tick_until(lambda: slowed(everyone)) == 60
    picked = slowed(everyone)
    server.tick(98)
    assert (slowed(everyone), hunt.sides(everyone)[0]) == (picked, [])
    server.tick(2)
    assert (slowed(everyone), hunt.sides(everyone)[0]) == ([], picked)


def test_logging_out_neither_dodges_the_pick_nor_prolongs_the_slowness(hunt, server):
    hunt.quick_arena()
    everyone = hunt.crowd(4)
    hunt.begin(everyone)
    server.tick_until(lambda: slowed(everyone))
    (picked,) = slowed(everyone)
    picked.leave()
    server.tick(110)
    hunt.reconnect(picked)
    assert hunt.is_zombie(picked)
    assert slowed(everyone) == []


def test_every_zombie_wears_a_costume_that_stays_on_and_can_infect(hunt):
    hunt.quick_arena()
    (first,), (second, third, last) = hunt.outbreak(hunt.crowd(4))
    hunt.touch(first, second)
    second.move_to(20.5, 64, 20.5)
    hunt.touch(second, third)
    assert said(last, f"{second.name} infected {third.name}")
    hunt.server.run(f"item replace entity {first.name} armor.head with air")
    hunt.server.tick(20)
    for zombie in (first, second, third):
        for slot, item in COSTUME.items():
            assert zombie.item(slot).id == f"minecraft:{item}"
            assert "minecraft:binding_curse" not in zombie.item(slot).enchantments
    assert last.inventory == []


def test_the_sidebar_shows_the_counts_the_leaders_and_each_sides_goal(hunt, server):
    hunt.quick_arena("Yard", grace=7)
    everyone = hunt.crowd(7)
    for player, points in zip(everyone, (3000, 7000, 1000, 5000, 2000, 6000, 4000), strict=True):
        hunt.set_points(player, points)
    hunt.begin(everyone)
    leaders = ["LEADERBOARD", "1. P1: 7000", "2. P5: 6000", "3. P3: 5000", "4. P6: 4000", "5. P0: 3000"]
    assert everyone[2].sidebar.lines == ["Outbreak in 7 Seconds", "Survivors: 7", "Zombies: 0", "", *leaders]
    server.tick(20)
    assert everyone[2].sidebar.lines[0] == "Outbreak in 6 Seconds"

    (zombie,), (survivor, *_) = hunt.await_outbreak(everyone)
    rest = ["Survivors: 6", "Zombies: 1", "", *leaders]
    assert survivor.sidebar.lines == ["Map: Yard", "Stay Alive for 180 Seconds", *rest]
    assert zombie.sidebar.lines == ["Map: Yard", "Infect Survivors for 180 Seconds", *rest]
    assert zombie.sidebar.title == survivor.sidebar.title == "ZOMBIE HUNT"
    hunt.set_points(everyone[2], 9000)
    server.tick(80)
    assert survivor.sidebar.lines[1] == "Stay Alive for 176 Seconds"
    assert zombie.sidebar.lines[6] == f"1. P2: {hunt.points(everyone[2])}"
    assert [player.actionbar for player in everyone] == [f"Score: {hunt.points(player)}" for player in everyone]


def test_each_second_pays_survivors_for_each_zombie_and_drains_zombies(hunt, server):
    hunt.quick_arena()
    (zombie,), (victim, survivor) = hunt.outbreak(hunt.crowd(3))
    assert (hunt.points(zombie), hunt.points(survivor)) == (1000, 1000)
    server.tick(40)
    assert (hunt.points(zombie), hunt.points(survivor)) == (940, 1002)
    hunt.touch(zombie, victim)
    hunt.set_points(zombie, 45)
    server.tick(19)
    assert (hunt.points(zombie), hunt.points(survivor)) == (15, 1004)
    server.tick(40)
    assert (hunt.points(zombie), hunt.points(survivor)) == (0, 1008)


def test_a_touch_infects_and_takes_45_percent_rounded_down(hunt, server):
    hunt.quick_arena()
    (zombie,), (*victims, bystander) = hunt.outbreak(hunt.crowd(6))
    x, y, z = zombie.position
    bystander.move_to(x + 1, y, z)
    for victim, (points, stolen) in zip(victims, [(1000, 450), (999, 449), (2, 0), (10**9, 45 * 10**7)], strict=True):
        hunt.set_points(victim, points)
        before = hunt.points(zombie)
        victim.move_to(x - 0.6, y, z)
        server.tick()
        assert hunt.is_zombie(victim)
        assert (hunt.points(victim), hunt.points(zombie)) == (points - stolen, before + stolen)
        victim.move_to(20.5, 64, 20.5)
    assert not hunt.is_zombie(bystander)


def test_of_two_zombies_who_touch_at_once_one_takes_the_points(hunt):
    hunt.quick_arena()
    (first, second), (victim, *_) = hunt.outbreak(hunt.crowd(11))
    hunt.touch(first, second, victim)
    assert sorted(map(hunt.points, (first, second, victim))) == [550, 1000, 1450]


def test_zombies_win_as_soon_as_nobody_survives(hunt):
    hunt.quick_arena()
    (zombie,), (survivor,) = hunt.outbreak(hunt.crowd(2))
    hunt.touch(zombie, survivor)
    assert zombie.title == survivor.title == "ZOMBIES WIN!"
    assert not hunt.is_playing()
    assert (hunt.points(zombie), hunt.points(survivor)) == (1450, 550)


def test_survivors_who_last_three_minutes_win_a_thousand(hunt):
    hunt.quick_arena()
    (zombie,), survivors = hunt.outbreak(hunt.crowd(3))
    assert hunt.finish() == 180 * 20
    assert {player.title for player in (zombie, *survivors)} == {"SURVIVORS WIN!"}
    assert [hunt.points(player) for player in (zombie, *survivors)] == [0, 2180, 2180]


@pytest.mark.parametrize("logs_out", [False, True])
def test_the_last_zombie_to_leave_is_replaced(hunt, server, logs_out):
    hunt.quick_arena()
    (zombie,), survivors = hunt.outbreak(hunt.crowd(4))
    zombie.leave() if logs_out else hunt.leave(zombie)
    server.tick(10)
    assert len(hunt.sides(survivors)[0]) == 1


def test_a_survivor_who_is_left_alone_wins_when_the_time_is_up(hunt):
    hunt.quick_arena(outbreak=3)
    (zombie,), (survivor,) = hunt.outbreak(hunt.crowd(2))
    zombie.leave()
    assert hunt.finish() == 60
    assert (survivor.title, hunt.points(survivor)) == ("SURVIVORS WIN!", 2000)


def test_everyone_ends_at_the_return_point(hunt):
    hunt.quick_arena(outbreak=1)
    hunt.place(1, return_point=(-20, 64, -7))
    everyone = hunt.crowd(3)
    hunt.outbreak(everyone)
    hunt.finish()
    for player in everyone:
        assert (player.position, player.inventory, player.effects, player.sidebar) == ((-19.5, 64, -6.5), [], {}, None)


def test_nobody_dies_of_blows_falls_or_the_void(hunt, server):
    hunt.quick_arena()
    (zombie,), (faller, lost) = hunt.outbreak(hunt.crowd(3))
    server.run(f"damage {zombie.name} 1000 minecraft:explosion")
    faller.move_to(20.5, 120, 20.5)
    lost.move_to(30.5, -100, 30.5)
    server.tick(80)
    assert [player.health for player in (zombie, faller, lost)] == [20, 20, 20]
    assert (faller.position.y, lost.position) == (64, hunt.spot("start_point"))


def test_a_zombie_whom_an_op_kills_comes_back_as_they_were(hunt, server):
    hunt.quick_arena()
    (zombie,), survivors = hunt.outbreak(hunt.crowd(3))
    hunt.set_points(zombie, 5500)
    server.run(f"kill {zombie.name}")
    server.tick(30)
    zombie.respawn()
    server.tick(POLL + 1)
    assert hunt.sides([zombie, *survivors])[0] == [zombie]
    assert zombie.position == hunt.spot("start_point")
    assert {name: zombie.effects[name].level for name in ("speed", "resistance")} == {"speed": 5, "resistance": 5}
    assert server.entities("@e[type=item]") == []


def test_a_quiet_outbreak_of_eight_players_stays_within_its_time(hunt, server):
    hunt.quick_arena()
    hunt.outbreak(hunt.crowd(8))
    server.tick(40)
    assert server.tick(100).microseconds / 100 < 18.5
