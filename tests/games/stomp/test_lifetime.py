"""Restarts, new builds, uninstalling, and what a tick costs."""

import re
from pathlib import Path
from statistics import mean

import pytest

from support.arenas import POLL

GROUND = 64
MECHANIC = "/kit/stomp/|/captions/|/climb|/poll"


def costs(server, ticks, each_tick=lambda: None):
    found = []
    for _ in range(ticks):
        each_tick()
        before = server.cost
        server.tick()
        found.append(server.cost - before)
    return found


def test_hearts_and_givers_outlast_a_restart_and_a_new_build(yard, server):
    ann, bob = yard.stompers(3, 0)
    pig = yard.mob("pig", 8.5, GROUND, 0.5, hearts=4)
    yard.place_giver(ann, 0.5, 6.5, 6)
    server.restart()
    yard.reconnect(ann, bob)
    yard.drop(ann, pig)
    yard.await_bounce(ann)

    server.run("data modify storage stomp:mgc build set value -1")  # As if another build had left the world.
    server.reload()
    server.tick(10)
    assert not ann.effects and ann.position.y < GROUND + 3
    assert (yard.hearts(pig), yard.counts()) == (3, [])
    bob.move_to(0.5, GROUND, 6.5)
    ann.move_to(0.5, GROUND, 0.5)
    server.tick(20)
    yard.stomp(ann, pig)
    assert [yard.hearts(who) for who in (ann, bob, pig)] == [3, 6, 2]


def test_a_bounce_that_a_logout_interrupts_does_not_go_on_rising(yard, server):
    ann, bob = yard.stompers(3, 3)
    yard.drop(ann, bob)
    yard.await_bounce(ann)
    ann.leave()
    bob.leave()
    server.tick(100)
    ann.rejoin()
    highest = []
    server.tick(2)
    server.tick_until(lambda: highest.append(ann.position.y) or ann.entity.on_ground, within=60)
    assert max(highest) < GROUND + 5.8
    assert ann.health == 20


def test_a_mob_takes_part_again_when_its_chunk_is_back(yard, server):
    yard.stompers(0)
    pig = yard.mob("pig", 8.5, GROUND, 0.5, hearts=4)
    server.run("tp P0 5000 64 5000")
    server.tick(100)
    assert not pig.loaded
    server.run("tp P0 0 64 0")
    server.tick(2 * POLL)
    assert not yard.counts()
    other = yard.mob("pig", 8.5, GROUND + 2, 0.5, hearts=1)
    yard.await_bounce(other)
    assert yard.hearts(pig) == 3


def test_a_count_that_unloads_goes_when_its_chunk_is_back(yard, server):
    (ann,) = yard.stompers(0)
    server.run("tp P0 5000 64 5000")
    server.tick(20)
    yard.give(ann, 3)
    (count,) = yard.counts()
    server.restart()
    server.tick(50)
    assert count.alive and not count.loaded
    server.run("forceload add 5000 5000")
    server.tick_until(lambda: count.loaded)
    server.tick(POLL)
    assert not yard.counts()


def test_uninstalling_leaves_no_entity_or_effect(yard, server):
    ann, bob = yard.stompers(3, 3)
    yard.place_giver(ann, 0.5, 6.5, 6)
    yard.drop(ann, bob)
    yard.await_bounce(ann)
    server.run("function stomp:uninstall")
    server.tick()
    assert (server.entities("@e[type=!player]"), ann.effects) == ([], {})


def test_idling_averages_at_most_five_commands_also_after_play(yard, server):
    players = yard.stompers(*[3] * 8)
    for x in (0.5, 8.5, 16.5):
        yard.place_giver(players[0], x, 3.5, 6)
    for player in players:
        yard.give(player, 0)
    server.tick(120)
    assert mean(cost.commands for cost in costs(server, 100)) <= 5


@pytest.mark.parametrize("with_a_mob", [False, True])
def test_quiet_ticks_of_eight_players_average_within_their_limits(yard, server, with_a_mob):
    yard.quick_arena()
    players = yard.crowd(8)
    yard.begin(players)
    for number in range(50):
        yard.mob("pig", 20.5 + number % 10, GROUND, 50.5 + number // 10, hearts=3 * (with_a_mob and number == 0))
    server.tick(40)
    quiet = costs(server, 40, lambda: [player.jump() for player in players[::2]])
    assert mean(cost.commands for cost in quiet) <= (67 if with_a_mob else 51)
    assert mean(cost.microseconds for cost in quiet) <= (23.5 if with_a_mob else 15.5)
    assert {(cost.entity_reads, cost.macro_misses) for cost in quiet} == {(0, 0)}


def test_those_who_stand_about_search_the_crowd_on_one_tick_in_four(yard, server):
    crowd = yard.stompers(*[3] * 20)
    assert server.tick(40).entities_visited / 40 < len(crowd) ** 2 / 4 + 18 * len(crowd)


def test_ten_times_as_many_land_on_a_heap_at_once_for_under_ten_times_the_budget(yard, server):
    def budget_of_landing(jumpers, heap):
        for player in (*jumpers, *heap):
            player.move_to(0.5, GROUND + 2 * (player in jumpers), 0.5)
            yard.give(player, 99)
        landing = max(costs(server, 4), key=lambda cost: cost.budget)
        assert all("levitation" in jumper.effects for jumper in jumpers)
        assert min(yard.hearts(player) for player in heap) == 98
        for player in (*jumpers, *heap):
            yard.give(player, 0)
        server.tick(20)
        return landing

    crowd = yard.crowd(40)
    server.run("gamemode creative @a")  # So that no push scatters them.
    few, many = budget_of_landing(crowd[:2], crowd[2:4]), budget_of_landing(crowd[:20], crowd[20:])
    assert many.budget < 10 * few.budget
    assert many.budget < 5000
    assert many.microseconds < 1600


def test_no_selector_of_the_mechanic_looks_at_entities_of_every_type(build_game):
    files = build_game("stomp", arenas=2)
    lines = [line for name, text in files.items() if re.search(MECHANIC, name) for line in text.decode().splitlines()]
    searches = [search for line in lines for search in line.split("@e")[1:]]
    assert searches
    assert [search for search in searches if "type=" not in search.partition("]")[0]] == []


def test_the_manuals_game_pays_for_a_stomp(build_game, start_server, tmp_path):
    page = (Path(__file__).parents[3] / "docs/stomp.md").read_text("utf-8")
    (tmp_path / "game.py").write_text(page.split("```python\n")[1].split("```")[0], "utf-8")
    server = start_server(build_game(tmp_path / "game.py", hearts_per_stomp=2))
    ann, _ = server.join("Ann"), server.join("Bob")
    server.tick(POLL)
    ann.move_to(0.5, GROUND + 4, 0.5)
    server.tick(12)
    assert ann.count("gold_nugget") == 1
    assert server.run("execute as Bob run function hop:hearts/get").value == 3
