import pytest

from support.arenas import POLL, RECOVERY, belongings, said
from support.uhc import QUICK, SECOND, Uhc, in_death_room, in_lobby

DIMENSIONS = ("overworld", "the_nether", "the_end")


def slay(uhc, killer, victim):
    uhc.server.run(f"damage {victim.name} 100 player_attack by {killer.name}")
    uhc.server.tick(POLL + 1)


def test_time_offline_adds_up_towards_the_forfeit_within_one_match(uhc, server):
    (a,), (b,), _ = uhc.match(3, 1, forfeit=1)

    def stay_away(seconds):
        a.leave()
        server.tick(POLL + 1)
        uhc.world.game_time += seconds * SECOND
        server.tick(SECOND)
        uhc.reconnect(a)

    stay_away(25)
    uhc.world.game_time += 600 * SECOND
    stay_away(25)
    assert a.mode == "survival"
    stay_away(10)
    assert in_death_room(a) and said(b, f"{a.name} has forfeited.")
    uhc.do("abort")
    uhc.reach("lobby")
    uhc.begin()
    stay_away(50)
    assert a.mode == "survival"


@pytest.mark.parametrize("comes", ["before", "late"])
def test_a_member_of_a_server_team_neither_touches_the_match_nor_loses_by_it(uhc, server, comes):
    (mod,) = uhc.connect("Mod")
    for command in ("team add staff", "team join staff Mod", "give Mod diamond_sword", "experience add Mod 7 levels"):
        server.run(command)
    server.run("gamerule natural_health_regeneration false")
    mod.move_to(50_000, 64, 0)
    before = belongings(mod)
    if comes == "late":
        mod.leave()
    (a, _), _ = uhc.match()
    if comes == "late":
        uhc.reconnect(mod)
    assert in_death_room(mod) and mod.inventory == [] and uhc.team_of(mod).name == "staff"
    server.run(f"tp Mod {a.name}")
    mod.hit(a)
    assert a.health == 20
    for _ in range(2):
        uhc.do("toggle_spectator", player="Mod")
        server.tick(POLL)
    uhc.do("abort")
    uhc.reach("lobby")
    server.tick(RECOVERY)
    assert (belongings(mod), mod.health, mod.position.x, mod.entity.xp_level) == (before, 20, 50_000, 7)
    assert (mod.mode, mod.effects, uhc.team_of(mod).name) == ("survival", {}, "staff")
    uhc.do("keep_team", name="staff")
    uhc.do("refresh")
    server.tick(POLL)
    uhc.do("team_up")
    assert in_lobby(mod) and uhc.team_of(mod).name != "staff"


@pytest.mark.every_release
def test_latecomers_the_forfeited_and_the_respawned_are_harmless_after_one_tick(uhc, server):
    late = uhc.connect(*(f"Late{wait}" for wait in range(POLL)))
    server.run("give @a diamond 64")
    server.run("gamemode creative Late1")
    server.run("gamemode spectator Late2")
    before = [(belongings(player), player.mode) for player in late]
    for player in late:
        player.leave()
    (stayer,), _, *others = uhc.match(2 + 2 * POLL, 1, forfeit=0)
    gone, dead = [team[0] for team in others[:POLL]], [team[0] for team in others[POLL:]]
    for player in gone:
        player.leave()
    uhc.kill(*dead, respawn=False)
    server.tick(2 * SECOND)
    for players in zip(late, gone, dead, strict=True):
        for player in players:
            player.rejoin() if player.alive else player.respawn()
        for _ in range(2 * POLL + 1):  # Each three come at another time between two polls.
            server.tick()
            assert [player for player in players if player.mode != "spectator" and not in_death_room(player)] == []
        assert all(in_death_room(player) and player.inventory == [] for player in players)
    stayer.leave()
    stayer.rejoin()
    for _ in range(POLL):
        server.tick()
        assert stayer.mode == "survival"
    uhc.do("abort")
    uhc.reach("lobby")
    uhc.do("destroy_lobby")
    uhc.reach("closed")
    server.tick(RECOVERY)
    assert [(belongings(player), player.mode) for player in late] == before


def test_a_latecomer_who_leaves_before_they_are_taken_in_gets_their_mode_back(uhc, server):
    uhc.match()
    server.tick_until(lambda: server.score("#mgc.next_poll", "uhc.state") > server.score("#mgc.clock", "uhc.state") + 1)
    late = server.join("Late")
    server.tick()
    assert late.mode == "spectator" and "uhc.away" not in late.tags
    late.leave()
    uhc.do("abort")
    uhc.reach("lobby")
    uhc.do("destroy_lobby")
    uhc.reach("closed")
    server.tick(RECOVERY)
    uhc.call("uninstall")
    server.tick(SECOND)
    late.rejoin()
    server.tick(2 * SECOND)
    assert (late.mode, set(late.tags)) == ("survival", set())


def test_logging_out_on_dying_denies_nobody_a_kill_and_gives_a_teammate_none(uhc, server):
    (a, b), (c, d) = uhc.match()
    for killer, victim in ((a, b), (a, c), (a, d)):
        server.run(f"damage {victim.name} 100 player_attack by {killer.name}")
        victim.leave()
        server.tick(POLL + 1)
    assert a.chat[-2:] == ["Kills", f"{a.name}: 2"]


def test_staying_on_fire_keeps_nobody_outside_the_match(uhc, server):
    (cheat,) = uhc.connect("Cheat")
    server.run("effect give Cheat fire_resistance 1000")
    cheat.entity.set_fire(2000)
    uhc.match()
    assert in_death_room(cheat)


def test_the_match_waits_for_those_who_are_in_another_game(uhc, server):
    (busy,) = uhc.connect("Busy")
    server.run("tag Busy add mgc.playing")
    a, _ = uhc.lobby(2, team_size=1)
    uhc.do("team_up")
    assert not uhc.call("begin", a).value and "would spoil: Busy." in a.chat[-1]
    busy.leave()
    uhc.begin()


def test_a_player_in_a_dimension_without_a_border_is_brought_back(build_game, start_server):
    elsewhere = {
        "pack.mcmeta": build_game("uhc", **QUICK)["pack.mcmeta"],
        "data/other/dimension/far.json": b'{"type": "minecraft:overworld", "generator": {"type": "minecraft:debug"}}',
    }
    uhc = Uhc(start_server(build_game("uhc", **QUICK), elsewhere))
    (a, _), _ = uhc.match()
    assert uhc.server.run(f"execute in other:far run tp {a.name} 9000 64 0").success
    uhc.server.tick(SECOND)
    assert (a.dimension, a.position) == ("minecraft:overworld", (0.5, 64, 0.5))


def test_the_ender_chest_and_the_spawn_point_are_the_players_own_again(uhc, server):
    ann, _ = uhc.crowd(2)
    server.run(f"spawnpoint {ann.name} 30 64 30")
    server.run("item replace entity @a enderchest.3 with emerald 5")
    uhc.match(0, team_size=1)
    assert [stack.id for stack in ann.ender_chest] == ["minecraft:knowledge_book"]
    server.run("item replace entity @a enderchest.3 with golden_apple")
    server.run("spawnpoint @a 5 64 5")
    uhc.kill(ann)
    uhc.do("destroy_lobby")
    uhc.reach("closed")
    server.tick(RECOVERY)
    assert [(stack.id, stack.count) for stack in ann.ender_chest] == [("minecraft:emerald", 5)]
    assert ann.spawn_point == ("minecraft:overworld", (30, 64, 30))


def test_health_shows_in_the_tab_list_from_the_start(uhc, server):
    server.run("scoreboard objectives add rank dummy")
    (a,), (b,) = uhc.match(2, 1)
    assert [entry.score for entry in a.tab_list] == ["20", "20"] and a.absorption == 0
    server.run(f"damage {b.name} 7")
    server.tick()
    assert {str(entry.name): entry.score for entry in a.tab_list} == {a.name: "20", b.name: "13"}
    uhc.do("abort")
    uhc.reach("lobby")
    assert uhc.world.scoreboard.displayed["list"].name == "rank"


def test_the_sidebar_has_the_time_the_border_and_the_teams_left(uhc, server, ref):
    server.run('scoreboard objectives add news dummy "News"')
    server.run("scoreboard objectives setdisplay sidebar news")
    (a,), (b,), _ = uhc.match(3, 1)
    assert list(a.sidebar.lines) == ["Time: 0:00", "Border: 1500", "Teams left: 3"]
    uhc.kill(b)
    uhc.set(border_start=1800)
    uhc.lag(12, 4)
    assert list(a.sidebar.lines) == list(b.sidebar.lines) == ["Time: 12:05", "Border: 1800", "Teams left: 2"]
    assert ref.actionbar == "Time: 12:05   Border: 1800   Teams left: 2"
    uhc.do("abort")
    uhc.reach("lobby")
    assert a.sidebar.title == "News"
    uhc.begin()
    assert list(a.sidebar.lines) == ["Time: 0:00", "Border: 1800", "Teams left: 3"]


@pytest.mark.every_release
def test_kills_of_enemies_are_counted_and_shown_at_the_end(uhc):
    (a, b), (c, d), (e, f) = uhc.match(6)
    slay(uhc, c, e)
    slay(uhc, c, d)
    slay(uhc, a, c)
    c.leave()
    slay(uhc, a, f)
    assert b.chat[-3:] == ["Kills", f"{a.name}: 2", f"{c.name}: 1"]
    uhc.do("abort")
    for player in (d, e, f):
        player.respawn()
    uhc.reach("lobby")
    uhc.begin()
    uhc.kill(d, e)
    slay(uhc, a, f)
    assert b.chat[-2:] == ["Kills", f"{a.name}: 1"]


def test_a_time_without_pvp_and_the_other_rules_hold_in_every_dimension_on_paper(build_game, start_server):
    uhc = Uhc(server := start_server(build_game("uhc", **QUICK), paper=True))

    def everywhere(command):
        return [server.run(f"execute in {dimension} run {command}").value for dimension in DIMENSIONS]

    server.run("execute in the_nether run difficulty peaceful")
    server.run("execute in the_end run gamerule pvp false")
    (a,), (b,) = uhc.match(2, 1, pvp_delay=5)
    for rule in ("pvp", "natural_health_regeneration", "locator_bar"):
        assert everywhere(f"gamerule {rule}") == [0, 0, 0]
    assert everywhere("difficulty") == [1, 1, 1] and said(a, "PvP is off until minute 5.")
    server.run(f"tp {a.name} {b.name}")
    uhc.lag(4, 55)
    assert not a.hit(b)
    uhc.lag(seconds=5)
    assert a.hit(b) and said(a, "PvP is now on.") and everywhere("gamerule pvp") == [1, 1, 1]
    uhc.do("abort")
    uhc.reach("lobby")
    assert (everywhere("gamerule pvp"), everywhere("difficulty")) == ([1, 1, 0], [1, 0, 1])
    assert everywhere("gamerule natural_health_regeneration") == [1, 1, 1]


def test_the_match_does_not_run_on_peaceful(uhc, server):
    a, _ = uhc.lobby(2, team_size=1)
    uhc.do("team_up")
    server.run("difficulty peaceful")
    assert not uhc.call("begin", a).value and "Peaceful" in a.chat[-1]
    server.run("difficulty hard")
    uhc.begin()
    server.run("difficulty peaceful")
    server.tick(SECOND)
    assert server.run("difficulty").value == 3
    uhc.do("abort")
    assert server.run("difficulty").value == 0


def choose(uhc, player, words):
    uhc.trigger(player, "choose")
    uhc.click(player, words)


def test_players_choose_their_teams_if_allowed_and_the_rest_are_dealt(uhc):
    a, b, c, d, e = uhc.lobby(5, team_size=2)
    assert uhc.ask(a, "choose").startswith("The teams are dealt at random")
    uhc.set(choose_teams=True)
    choose(uhc, a, "Start a new team")
    uhc.trigger(c, "choose")
    assert c.dialog.body == [f"{uhc.team_of(a).title['text']}: {a.name}"]
    choose(uhc, b, "Join")
    uhc.click(c, "Join")
    assert c.chat[-1] == "That team is full, or gone."
    uhc.do("team_up")
    assert [a, b] in uhc.teams() and sorted(map(len, uhc.teams())) == [1, 2, 2]
    uhc.trigger(d, "choose")
    before = uhc.teams()
    uhc.begin()
    uhc.click(d, "Start a new team")
    assert (d.chat[-1], uhc.teams()) == ("Teams are chosen in the lobby.", before) and e.mode == "survival"


def test_logging_out_makes_no_room_for_a_larger_team(uhc):
    a, b, c = uhc.lobby(3, team_size=2, choose_teams=True)
    uhc.click(a, "Click here to choose", "Start a new team")
    choose(uhc, b, "Join")
    b.leave()
    choose(uhc, c, "Join")
    uhc.reconnect(b)
    assert uhc.teams() == [[a, c]] and said(b, "filled up while you were away")


def test_a_player_can_choose_to_watch_but_not_to_scout_for_their_team(uhc, server):
    fan, *_ = uhc.lobby(7)
    uhc.trigger(fan, "help")
    uhc.click(fan, "Watch the match")
    server.tick(POLL)
    assert fan.mode == "spectator"
    uhc.set(team_size=2)
    uhc.do("team_up")
    uhc.begin()
    (a, b), *_ = uhc.teams()
    (late,) = uhc.connect("Late")
    uhc.kill(a)
    for player in (a, b, late):
        assert "once your whole team is out" in uhc.ask(player, "watch")
    assert uhc.ask(fan, "watch").startswith("The match has begun.")
    uhc.kill(b)
    uhc.trigger(a, "watch")
    uhc.do("toggle_spectator", player=b.name)
    server.tick(POLL)
    assert (a.mode, fan.mode, late.mode) == ("spectator", "spectator", "adventure")
    uhc.do("abort")
    uhc.reach("lobby")
    assert uhc.ask(b, "watch").startswith("A controller has made you a spectator")
    uhc.trigger(fan, "watch")
    server.tick(POLL)
    assert in_lobby(fan)
