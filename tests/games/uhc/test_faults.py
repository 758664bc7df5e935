import pytest

from support.arenas import RECOVERY, said
from support.uhc import SECOND, in_death_room, in_lobby


def endings(player):
    return [title for title in player.titles if "win" in title]


def test_someone_offline_at_the_end_gets_their_things_back_on_return(uhc, server):
    uhc.crowd(4)
    server.run("give @a diamond 3")
    (a, b), (c, d) = uhc.match(0)
    server.run("give @a iron_sword")
    uhc.kill(c)
    server.restart()
    uhc.reconnect(b, d)
    uhc.kill(d)
    uhc.do("destroy_lobby")
    uhc.reach("closed")
    uhc.reconnect(a, c)
    server.tick(RECOVERY)
    for player in (a, b, c, d):
        assert [(stack.id, stack.count) for stack in player.inventory] == [("minecraft:diamond", 3)]
        assert (player.mode, player.effects, uhc.team_of(player)) == ("survival", {}, None)
        assert player.position == (0.5, 64, 0.5)


def test_someone_who_left_in_one_match_is_not_alive_in_the_next(uhc):
    (a,), (b,), (c,) = uhc.match(3, 1)
    a.leave()
    uhc.do("abort")
    uhc.reach("lobby")
    uhc.begin()
    uhc.reconnect(a)
    assert in_death_room(a)
    uhc.kill(b)
    assert c.subtitle == f"Congratulations, {c.name}!"


@pytest.mark.parametrize("ticks_before_leaving", [0, 1])
def test_dying_first_and_logging_out_is_still_dying_first(uhc, server, ticks_before_leaving):
    (a,), (b,) = uhc.match(2, 1)
    server.run(f"kill {a.name}")
    server.tick(ticks_before_leaving)
    a.leave()
    server.tick()
    uhc.kill(b)
    assert said(b, f"Congratulations, {b.name}!") and len(endings(b)) == 1


def test_the_last_two_dying_in_one_tick_is_one_draw_and_another_match_can_follow(uhc):
    (a,), (b,) = uhc.match(2, 1)
    uhc.kill(a, b)
    assert endings(a) == endings(b) == ["Nobody wins"]
    assert a.mode == b.mode == "spectator"
    uhc.do("abort")
    uhc.reach("lobby")
    uhc.begin()
    assert a.mode == b.mode == "survival"


def test_the_last_to_die_sees_the_ending_and_the_outcome_is_final(uhc):
    (a,), (b,) = uhc.match(2, 1)
    uhc.kill(a, respawn=False)
    assert a.subtitle == f"Congratulations, {b.name}!"
    uhc.kill(b)
    a.respawn()
    uhc.server.tick(SECOND)
    assert len(endings(a)) == 1 and a.mode == b.mode == "spectator"


def test_spectators_make_no_match(uhc, ref):
    for player in uhc.lobby(3, team_size=1)[1:]:
        uhc.do("toggle_spectator", player=player.name)
    uhc.do("team_up")
    assert not uhc.call("begin").value


def test_the_match_is_called_off_if_a_team_leaves_before_the_scattering(uhc):
    a, b = uhc.lobby(2, team_size=1)
    uhc.do("team_up")
    uhc.do("begin")
    b.leave()
    uhc.reach("lobby")
    assert in_lobby(a) and said(a, "Too many players have left.") and uhc.world.rules["natural_health_regeneration"]


def test_a_reload_keeps_the_settings_and_the_time_and_doubles_nothing(uhc, server):
    (a, _), _ = uhc.match(marker_interval=7)
    uhc.lag(6)
    server.reload()
    uhc.lag(1)
    assert [message for message in a.chat if "marker" in message] == ["Minute marker: 7 minutes"]
    assert (a.mode, uhc.ask(a, "time")) == ("survival", "Minutes elapsed: 7")


def test_after_an_abort_every_timer_starts_afresh(uhc):
    (a, _), _ = uhc.match()
    uhc.lag(45)
    uhc.do("abort")
    uhc.reach("lobby")
    uhc.begin()
    a.chat.clear()
    uhc.lag(19)
    assert (a.chat, uhc.border().size, uhc.world.rules["advance_time"]) == ([], 1500, True)
    uhc.lag(1)
    assert said(a, "Minute marker: 20 minutes")


@pytest.mark.parametrize("ticks", [1, 3, 5])
def test_an_abort_at_any_step_of_the_start_leaves_no_trace(uhc, server, ticks):
    players = uhc.lobby(2, team_size=1)
    server.run("setblock 2 -62 2 diamond_ore")
    before = uhc.traces()
    uhc.do("team_up")
    uhc.do("begin")
    server.tick(ticks)
    uhc.do("abort")
    uhc.reach("lobby")
    assert all(map(in_lobby, players)) and uhc.traces() == before
    assert [server.block(2, y, 2) for y in (-62, -59)] == ["minecraft:diamond_ore", "minecraft:stone"]


def test_the_match_ends_when_everyone_has_left_and_the_lobby_can_open_again(uhc, server):
    before = uhc.traces()
    (a,), (b,) = uhc.match(2, 1, forfeit=0)
    a.leave()
    b.leave()
    uhc.reach("over")
    server.tick(SECOND)
    assert uhc.traces() == before
    uhc.do("abort")
    uhc.reach("lobby")
    uhc.reconnect(a)
    assert in_lobby(a)


def test_a_new_build_ends_the_match_cleanly(uhc, server):
    uhc.lobby(4, team_size=2)
    before = uhc.traces()
    uhc.do("team_up")
    uhc.begin()
    uhc.lag(45)
    uhc.world.storage["uhc:mgc"]["build"] = -1  # This is how a pack knows that other code ran here.
    server.reload()
    uhc.reach("lobby")
    assert all(map(in_lobby, server.players)) and uhc.traces() == before
    assert uhc.teams() == [] and server.block(0, -62, 0) == "minecraft:stone"
    assert not uhc.call("begin").value
    uhc.do("team_up")
    uhc.begin()
    assert {player.mode for player in server.players} == {"survival"}


def test_uninstalling_in_a_match_gives_everything_back(uhc, server):
    before = uhc.traces()
    uhc.match()
    uhc.do("set_utc", hhmm=1200)
    assert not uhc.call("uninstall").success
    uhc.reach("closed")
    server.tick(RECOVERY)
    assert uhc.traces() == before
    world = uhc.world
    assert not (world.stopwatches or world.scoreboard.teams or world.scoreboard.objectives)
    assert not any(world.storage.values()) and not any(player.entity.tags for player in server.players)


@pytest.mark.parametrize(("team_size", "most"), [(3, 26), (4, 38)], ids=["three teams", "the last two"])
def test_a_quiet_match_of_eight_averages_within_its_limit_of_commands(uhc, server, team_size, most):
    uhc.match(8, team_size)
    uhc.lag(31)
    cost = server.tick(5 * SECOND)
    assert cost.commands / (5 * SECOND) < most
    assert (cost.entity_reads, cost.macro_misses) == (0, 0)


def test_sixty_play_through_a_restart_a_latecomer_and_a_disconnect(uhc, server, ref):
    for dimension, size in (("overworld", 8000), ("the_nether", 3000)):
        server.run(f"execute in {dimension} run worldborder set {size}")
    server.run("gamerule pvp false")
    before = uhc.traces()
    players = uhc.lobby(60, center_x=200, forfeit=1)
    server.tick_until(lambda: all(in_lobby(player, 200) for player in players), within=SECOND)
    uhc.panel(ref, "Team up", "OK")
    uhc.panel(ref, "Begin the match", "OK")
    uhc.reach("match")
    winners, (deserter, *deserted), *others = uhc.teams()
    assert [len(team) for team in uhc.teams()] == [4] * 15

    uhc.lag(40)
    server.tick(5 * SECOND)
    shrunk_to = uhc.border().size
    server.restart()
    uhc.reconnect(ref, *(player for player in players if player is not deserter))
    (late,) = uhc.connect("Late")
    assert late.mode == "spectator"  # Harmless and unharmed, until the crowd ahead has been served.
    server.tick_until(lambda: in_death_room(late, 200), within=SECOND)
    assert 1490 < uhc.border().size < shrunk_to < 1500 and uhc.border().target == 100
    assert all(player.mode == "survival" for player in players if player.online)

    victim = deserted.pop()
    server.run(f"tp {victim.name} {winners[0].name}")
    server.run(f"damage {victim.name} 19")
    server.tick(11)
    assert winners[0].hit(victim) and not victim.alive
    for team in (deserted, *others):
        uhc.kill(*team)
    assert uhc.phase == "match" and all(in_death_room(player, 200) for team in others for player in team)
    server.tick_until(lambda: uhc.phase == "over", within=61 * SECOND)
    assert said(late, f"{deserter.name} has forfeited. Players left: 4")
    congratulations = f"Congratulations, {', '.join(player.name for player in winners)}!"
    assert {player.subtitle for player in server.players} == {congratulations}
    assert late.title == f"{uhc.team_of(winners[0]).title['text']} win!"
    server.tick(SECOND)
    assert uhc.traces() == before


def test_a_crash_puts_nobody_back_into_the_match_with_their_own_things(uhc, server):
    (ann, _), *_ = uhc.match(6, 2)
    server.save()
    uhc.do("abort")
    uhc.reach("lobby")
    uhc.do("destroy_lobby")
    uhc.reach("closed")
    ann.leave()
    server.crash()
    ann.rejoin()
    server.tick(SECOND)
    assert uhc.phase == "match"
    assert any("is out. Players left: 5" in line for line in ann.chat)
