import itertools

import pytest

from support.arenas import said
from support.uhc import SECOND, in_death_room, in_lobby


def visibility(uhc, *players):
    return {uhc.team_of(player).options["nametagVisibility"] for player in players}


def time_of_day(uhc):
    return uhc.world.clock["time"] % 24000


def test_begin_swaps_the_rooms_and_scatters_the_teams_at_midday(uhc, server):
    server.run("time set midnight")
    teams = uhc.match(8, center_x=5000, center_z=-700, border_start=400)
    assert [server.block(5000, y, -700) for y in (280, -63, -59)] == ["minecraft:air"] * 2 + ["minecraft:bedrock"]
    assert server.entities("@e[type=item_display]") == []
    assert 6000 <= time_of_day(uhc) < 6020
    for first, second in teams:
        assert first.position == second.position
        assert first.position.y == 64 and abs(first.position.x - 5000) < 182 and abs(first.position.z + 700) < 182
        assert (first.mode, first.effects, first.titles[-1]) == ("survival", {}, "Go!")
    for one, other in itertools.combinations([team[0].position for team in teams], 2):
        assert max(abs(one.x - other.x), abs(one.z - other.z)) > 80


def flood(server, west, east):
    server.run("forceload add -32 -32 32 32")
    server.run(f"fill {west} 63 -32 {east} 63 32 water")
    server.run("forceload remove all")


def test_nobody_starts_in_water_or_on_the_lobby(uhc, server):
    flood(server, -32, 0)
    for (player,) in uhc.match(5, 1, border_start=64):
        x, y, z = player.position.block
        assert (y, server.block(x, 63, z).partition("[")[0]) == (64, "minecraft:grass_block")


def test_without_safe_ground_everyone_stays_in_the_lobby(uhc, server):
    flood(server, -32, 32)
    players = uhc.lobby(2, team_size=1, border_start=64)
    before = uhc.traces()
    uhc.do("team_up")
    uhc.do("begin")
    uhc.reach("lobby")
    assert all(in_lobby(player) and said(player, "too little safe ground") for player in players)
    assert uhc.traces() == before


def test_wounds_do_not_heal_by_themselves(uhc, server):
    (a, _), _ = uhc.match()
    server.run(f"damage {a.name} 6")
    server.tick(5 * SECOND)
    assert a.health == 14


def test_enemy_names_are_hidden_until_the_reveal(uhc):
    (a, b), (c, _) = uhc.match()
    (late,) = uhc.connect("Late")
    uhc.kill(b)
    uhc.lag(19)
    assert visibility(uhc, a, b, c, late) == {"hideForOtherTeams"}
    assert not uhc.world.rules["locator_bar"]
    assert not said(a, "name tags")
    uhc.lag(1)
    assert visibility(uhc, a, c) == {"always"}
    assert said(a, "Enemy name tags are now visible.")


def test_names_are_never_hidden_with_a_reveal_of_zero(uhc):
    (a, _), (c, _) = uhc.match(name_reveal=0)
    assert visibility(uhc, a, c) == {"always"}
    uhc.lag(1)
    assert not said(a, "name tags")


def test_the_border_waits_and_then_shrinks_in_the_overworld_and_the_nether(uhc, server):
    (a, _), _ = uhc.match(center_x=800, border_finish=1380, border_duration=1)
    assert [uhc.border(name).options["center"] for name in ("overworld", "the_nether")] == [(800, 0), (100, 0)]
    uhc.lag(29, 58)
    assert (uhc.border().size, uhc.border().ticks_left) == (1500, 0)
    server.tick_until(lambda: said(a, "The border is closing to 1380 blocks."), within=2 * SECOND)
    server.tick(30 * SECOND)
    assert uhc.border().size == uhc.border("the_nether").size == pytest.approx(1440, abs=2)
    uhc.lag(seconds=29)
    server.tick(SECOND)
    assert (uhc.border().size, uhc.border().ticks_left) == (1380, 0)


def test_the_border_keeps_to_real_time_when_ticks_lag(uhc):
    uhc.match()
    uhc.lag(30)
    uhc.lag(50)
    assert uhc.border().target == 100
    assert uhc.border().ticks_left == pytest.approx(10 * 60 * SECOND, abs=3 * SECOND)
    assert uhc.border().size > 1490  # It speeds up, and does not jump over anyone.


def test_a_border_without_a_delay_shrinks_from_its_start(uhc):
    uhc.match(border_delay=0)
    assert 1499 < uhc.border().size < 1500


@pytest.mark.parametrize(
    ("settings", "minutes", "time"), [({}, 40, 6000), ({"eternal": 2, "eternal_delay": 5}, 5, 18000)]
)
def test_the_sun_stops_after_the_delay(uhc, server, settings, minutes, time):
    uhc.match(**settings)
    uhc.lag(minutes - 1)
    assert 6020 < time_of_day(uhc) < 6040
    uhc.lag(1)
    server.tick(SECOND)
    assert time_of_day(uhc) == time


def test_the_sun_goes_on_when_eternal_day_is_off(uhc):
    uhc.match(eternal=0)
    uhc.lag(41)
    assert time_of_day(uhc) > 6020
    uhc.set(eternal=1)
    uhc.lag()
    assert time_of_day(uhc) == 6000
    uhc.set(eternal=0)
    uhc.lag(seconds=1)
    uhc.lag(seconds=1)
    assert time_of_day(uhc) > 6000


def test_markers_come_at_the_interval_in_real_minutes(uhc):
    (a, _), _ = uhc.match()

    def markers():
        return [message for message in a.chat if "marker" in message]

    uhc.lag(19, 50)
    assert markers() == []
    for _ in range(3):
        uhc.lag(seconds=10)
    uhc.lag(20)
    uhc.set(marker_interval=0)
    uhc.lag(20)
    assert markers() == ["Minute marker: 20 minutes", "Minute marker: 40 minutes"]


def test_the_dead_wait_in_a_room_of_bedrock(uhc, server):
    (a, b), _ = uhc.match()
    uhc.kill(a)
    assert in_death_room(a) and a.effects.keys() >= {"weakness", "regeneration", "saturation"}
    assert said(b, f"{a.name} is out. Players left: 3")
    walls = [(7, -62, 0), (-7, -62, 0), (0, -62, 7), (0, -62, -7), (0, -64, 0), (0, -59, 0)]
    assert {server.block(*wall) for wall in walls} == {"minecraft:bedrock"}
    uhc.kill(a)
    assert in_death_room(a) and "weakness" in a.effects
    assert sum("is out" in message for message in b.chat) == 1


def test_whoever_gets_out_of_the_death_room_is_brought_back(uhc, server):
    (a, b), _ = uhc.match()
    uhc.kill(a)
    a.move_to(6.7, -63, -5.7)
    server.tick(SECOND)
    assert a.position == (6.7, -63, -5.7)
    for escape in (f"tp {a.name} {b.name}", f"execute in the_nether run tp {a.name} 0 70 0", f"tp {a.name} 8.5 -63 0"):
        server.run(escape)
        server.tick(SECOND)
        assert (a.position, a.dimension) == ((0.5, -63, 0.5), "minecraft:overworld")
    assert b.position.y == 64


def test_latecomers_go_to_the_death_room_and_do_not_count(uhc):
    (a,), (b,) = uhc.match(2, 1)
    (late,) = uhc.connect("Late")
    assert in_death_room(late)
    uhc.kill(a)
    assert b.subtitle == f"Congratulations, {b.name}!"


def test_a_player_who_returns_in_time_plays_on(uhc, server):
    (a,), (b,) = uhc.match(2, 1, forfeit=1)
    server.run(f"give {a.name} apple")
    place = a.position
    a.leave()
    server.tick(55 * SECOND)
    uhc.reconnect(a)
    assert (uhc.phase, a.position, a.mode, a.count("apple")) == ("match", place, "survival", 1)
    assert not said(b, "forfeited")


def test_each_absentee_forfeits_after_their_own_time(uhc, server):
    (a, b), (c, _) = uhc.match(forfeit=1)
    a.leave()
    server.tick(5 * SECOND)
    b.leave()
    ticks = server.tick_until(lambda: said(c, f"{a.name} has forfeited. Players left: 3"))
    assert 55 * SECOND <= ticks <= 56 * SECOND + 1
    uhc.reconnect(a)
    assert in_death_room(a) and uhc.phase == "match"
    server.tick_until(lambda: uhc.phase == "over", within=6 * SECOND)
    assert said(c, f"{b.name} has forfeited.")


def test_the_last_team_is_congratulated_and_the_dead_become_spectators(uhc, server):
    (a, b), (c, d), (e, f) = uhc.match(6)
    name = uhc.ask(a, "team").removeprefix("Your team: ").rpartition(" (")[0]
    uhc.kill(b, c, d, e)
    assert uhc.phase == "match"
    uhc.kill(f)
    for player in (a, b, c, f):
        assert (player.title, player.subtitle) == (f"{name} win!", f"Congratulations, {a.name}, {b.name}!")
        assert said(player, f"{name} win! Congratulations")
    assert a.title.style_of(name)["color"] == uhc.team_of(a).options["color"]
    assert [player.mode for player in (a, b, c, d, e, f)] == ["survival"] + ["spectator"] * 5
    assert b.position == a.position and list(b.effects) == ["night_vision"]
    server.tick(10)
    assert server.block(0, -62, 0) == "minecraft:stone"


def test_abort_brings_everyone_back_with_nothing(uhc, server):
    uhc.lobby(4, team_size=2)
    before = uhc.traces()
    uhc.do("team_up")
    uhc.begin()
    (a, b), (c, d) = uhc.teams()
    server.run("give @a diamond_sword")
    server.run("experience add @a 5 levels")
    uhc.kill(b)
    d.leave()
    uhc.lag(45)
    uhc.do("abort")
    uhc.reach("lobby")
    uhc.reconnect(d)
    for player in (a, b, c, d):
        assert in_lobby(player) and (player.inventory, player.entity.xp_level) == ([], 0)
    assert uhc.teams() == [[a, b], [c, d]]
    assert uhc.ask(a, "time") == "The match has not begun."
    assert uhc.traces() == before
    assert len(server.entities("@e[type=item_display]")) == 3


def test_a_team_that_is_offline_when_the_last_rival_goes_out_does_not_win(uhc):
    (a,), (b,) = uhc.match(2, 1)
    a.leave()
    uhc.kill(b)
    assert (b.title, b.subtitle) == ("Nobody wins", "The last team is offline.")


def test_spectators_stay_by_the_field_or_a_living_player(uhc, server):
    (a,), (b,), (watcher,) = uhc.match(3, 1)
    uhc.do("toggle_spectator", player=watcher.name)
    server.tick(SECOND)

    def stays(player, command):
        assert server.run(command).success
        place = player.position
        server.tick(SECOND + 1)
        return player.position == place

    assert stays(watcher, f"tp {watcher.name} 30 100 -30")
    assert not stays(watcher, f"tp {watcher.name} 5000 100 0")
    assert not stays(watcher, f"execute in the_nether run tp {watcher.name} 0 64 0")
    server.run(f"execute in the_nether run tp {a.name} 0 64 0")
    assert stays(watcher, f"tp {watcher.name} {a.name}")
    uhc.kill(b)
    uhc.reach("over")
    server.tick(SECOND)
    assert not stays(a, f"execute in overworld run tp {a.name} 5000 100 0")
