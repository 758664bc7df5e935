"""Situations that other minigames have got wrong."""

import pytest

from mgc.sim import PackError
from support.arenas import POLL, said

AWKWARD = 'Bob\'s "Café" $(x)'


def outcomes(player):
    return [title for title in player.titles if "WIN" in title]


def test_a_zombie_who_was_offline_at_the_end_comes_back_outside_and_clean(hunt):
    hunt.quick_arena(outbreak=2)
    everyone = hunt.crowd(3)
    home = everyone[0].position
    (zombie,), _ = hunt.outbreak(everyone)
    zombie.leave()
    hunt.finish()
    hunt.reconnect(zombie)
    assert (zombie.position, zombie.mode, zombie.sidebar) == (home, "survival", None)
    assert (zombie.inventory, zombie.effects) == ([], {})
    hunt.start(*everyone)
    assert zombie.sidebar.lines[1:3] == ["Survivors: 3", "Zombies: 0"]


def test_someone_from_the_last_round_does_not_count_in_this_one(hunt):
    hunt.quick_arena()
    absent, *others = everyone = hunt.crowd(3)
    home = absent.position
    hunt.begin(everyone)
    absent.leave()
    hunt.do("abort", arena=1)
    (zombie,), (survivor,) = hunt.outbreak(others)
    hunt.reconnect(absent)
    assert (absent.position, absent.sidebar) == (home, None)
    hunt.touch(zombie, survivor)
    assert (outcomes(survivor), outcomes(absent)) == (["ZOMBIES WIN!"], [])


def test_the_round_remembers_who_was_infected_before_they_logged_out(hunt, server):
    hunt.quick_arena()
    (zombie,), (first, second, last) = hunt.outbreak(hunt.crowd(4))
    hunt.touch(zombie, first)
    first.leave()
    hunt.touch(zombie, second)
    hunt.reconnect(first)
    server.tick(20)
    assert first.sidebar.lines[1:4] == ["Infect Survivors for 179 Seconds", "Survivors: 1", "Zombies: 3"]
    assert hunt.points(first) == 520
    hunt.touch(last, first)
    assert said(last, f"{first.name} infected {last.name}")


def test_the_last_two_falling_in_one_tick_give_one_outcome_and_a_normal_reset(hunt, server):
    hunt.quick_arena()
    everyone = hunt.crowd(3)
    (zombie,), survivors = hunt.outbreak(everyone)
    hunt.touch(zombie, *survivors)
    server.tick(40)
    assert [outcomes(player) for player in everyone] == [["ZOMBIES WIN!"]] * 3
    assert [len(side) for side in hunt.outbreak(everyone)] == [1, 2]


@pytest.mark.parametrize("crash", [False, True])
def test_three_diamonds_outlast_a_restart_in_costume(hunt, server, crash):
    hunt.quick_arena()
    everyone = hunt.crowd(2)
    server.run("give @a diamond 3")
    hunt.outbreak(everyone)
    server.restart(crash=crash)
    hunt.reconnect(*everyone)
    hunt.leave(*everyone)
    for player in everyone:
        assert [(stack.id, stack.count) for stack in player.inventory] == [("minecraft:diamond", 3)]


def test_a_lobby_that_falls_below_its_minimum_counts_down_afresh(hunt, server):
    hunt.own_map()
    ann, bob = hunt.connect("Ann", "Bob")
    hunt.join(ann, bob)
    server.tick_until(lambda: ann.sidebar.lines[2] == "Starting in 4 Seconds")
    bob.leave()
    server.tick(100)
    assert ann.sidebar.lines[1:] == ["Players: 1/50", "Waiting for Players"]
    bob.rejoin()
    server.tick()
    assert server.tick_until(hunt.is_playing) == 200


def test_a_survivor_who_sits_the_outbreak_out_comes_back_as_a_zombie(hunt, server):
    hunt.quick_arena(outbreak=6)
    _, (absent, present) = hunt.outbreak(hunt.crowd(3))
    absent.leave()
    server.tick(100)
    hunt.reconnect(absent)
    assert absent.count("zombie_head") == 1
    hunt.finish()
    assert hunt.points(absent) < 1000 < 2000 < hunt.points(present)


def test_a_reload_keeps_the_setting_the_phase_and_the_time(hunt, server):
    hunt.quick_arena(grace=45)
    everyone = hunt.crowd(2)
    hunt.begin(everyone)
    began = server.ticks
    server.tick(99)
    server.reload()
    assert (hunt.field("grace"), everyone[0].sidebar.lines[0]) == (45, "Outbreak in 40 Seconds")
    (zombie,), (survivor,) = hunt.await_outbreak(everyone)
    assert server.ticks - began == 45 * 20
    server.reload()
    server.tick(39)
    assert (hunt.points(zombie), hunt.points(survivor)) == (940, 1002)
    assert survivor.chat.count("The outbreak has begun!") == 1


@pytest.mark.parametrize("ticks", [50, 150], ids=["in grace", "in the outbreak"])
def test_after_an_abort_the_next_round_has_its_full_time(hunt, server, ticks):
    hunt.quick_arena(outbreak=4)
    everyone = hunt.crowd(2)
    hunt.begin(everyone)
    server.tick(ticks)
    hunt.do("abort", arena=1)
    hunt.do("reset_scores")
    hunt.begin(everyone)
    assert hunt.finish() == (6 + 4) * 20
    assert sorted(map(hunt.points, everyone)) == [880, 2004]
    assert outcomes(everyone[0]) == ["SURVIVORS WIN!"]


def test_the_last_victim_sees_the_ending_and_leaves_with_everyone(hunt, server):
    hunt.quick_arena(outbreak=2)
    everyone = hunt.crowd(2)
    home = everyone[0].position
    (zombie,), (victim,) = hunt.outbreak(everyone)
    server.tick(39)
    hunt.touch(zombie, victim)
    assert victim.title == "ZOMBIES WIN!"
    assert not victim.subtitle
    assert (victim.position, zombie.position, victim.inventory) == (home, home, [])
    server.tick(60)
    assert (outcomes(victim), hunt.points(victim)) == (["ZOMBIES WIN!"], 1002 - 450)


@pytest.mark.parametrize("ticks", [10, 130], ids=["in grace", "in the outbreak"])
def test_an_arena_that_everyone_has_left_can_be_joined_again(hunt, server, ticks):
    hunt.quick_arena()
    leaver, quitter, *newcomers = hunt.crowd(4)
    hunt.begin([leaver, quitter])
    server.tick(ticks)
    quitter.leave()
    hunt.leave(leaver)
    server.tick(20)
    assert [len(side) for side in hunt.outbreak(newcomers)] == [1, 1]


def test_a_name_that_is_typed_into_the_panel_is_shown_as_typed(hunt, server):
    op = server.join("Op", op=True)
    server.tick(POLL)
    hunt.click(op, "An op can set it up")
    for arena, name in enumerate([AWKWARD, '"]};say pwned', "back\\slash \\n", "🧟 {1} @a"], 1):
        hunt.trigger(op, "admin")
        hunt.click(op, "New arena on a plot")
        hunt.click(op, "OK", value=name)
        assert said(op, f"{name} is arena {arena}.")
        hunt.wait_for_blocks(arena)
        hunt.trigger(op, "menu")
        assert op.dialog.buttons[arena - 1].tooltip.startswith(f"Map: {name}\n")
        hunt.click(op, name)
        assert op.sidebar.lines[0] == f"Map: {name}"
        hunt.leave(op)


def test_a_name_with_double_quotes_is_refused_by_the_function(hunt):
    with pytest.raises(PackError, match="create"):
        hunt.call("create", name=AWKWARD)
    assert not hunt.field("exists")
