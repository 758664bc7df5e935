"""Bounds, the way in and out, and what leaving costs."""

import math
from pathlib import Path

import pytest

from mgc.kit import Departure
from mgc.sim.mechanics.thrown import throw
from support.arenas import POLL, Arenas, said

PATROL = 10
HOME = (-20.5, 64, -7.5)
LEDGE = Path(__file__).parent / "games" / "ledge.py"


@pytest.fixture
def ledge(build_game, start_server):
    return Arenas(start_server(build_game(LEDGE, arenas=2)), "ledge")


@pytest.fixture
def server(ledge):
    return ledge.server


def send(server, player, place, dimension="overworld"):
    """Stands for a pearl, a portal or the spectators' menu."""
    assert server.run("execute in {} run tp {} {} {} {}".format(dimension, player.name, *place)).success
    server.tick(PATROL + 1)
    return (*player.position, player.dimension.removeprefix("minecraft:"))


def at(place):
    return (*place, "overworld")


def test_players_and_spectators_who_leave_a_plot_are_brought_back(ledge, server):
    ledge.plot()
    ann, cat = ledge.connect("Ann", "Cat")
    ledge.start(ann)
    ledge.watch(cat)
    x, y, z = start = ledge.spot("start_point")
    for player in (ann, cat):
        assert send(server, player, (x + 4, y, z)) == at((x + 4, y, z))
        assert send(server, player, (0, 64, 0)) == at(start)
        assert send(server, player, (x, 64, z)) == at(start)
        assert send(server, player, start, "the_end") == at(start)
    assert send(server, cat, (x + 8, y, z)) == at(start)
    assert said(ann, "cannot go that far") and ann.health == 20


def test_a_loyal_trident_is_fetched_back_with_whoever_threw_it_outside(ledge, server):
    ledge.plot()
    ann, cat = ledge.connect("Ann", "Cat")
    ledge.start(ann)
    thrown = []
    for player in (ann, cat):
        server.run(f"give {player.name} trident[enchantments={{loyalty:1}}]")
        player.move_to(2000.5 if player is ann else 0.5, 64, 0.5)
        player.look_at(*player.position.plus(0.1, 100, 0))
        thrown.append(throw(player.entity, player.entity.slots.pop(0)))
    server.tick(PATROL + 1)
    assert [math.dist(trident.position, ann.position) < 40 for trident in thrown] == [True, False]


def test_corners_bound_a_map_and_a_lobby_outside_them_is_no_hiding_place(ledge, server):
    ledge.own_map(lobby=(300, 64, 0), minimum_players=2)
    ledge.place(1, first_corner=(-100, 64, 30), second_corner=(100, 64, 50))
    ann, bob = ledge.connect("Ann", "Bob")
    ledge.join(ann)
    lobby, start = ledge.spot("lobby_point"), ledge.spot("start_point")
    assert send(server, ann, (350.5, 64, 0.5)) == at((350.5, 64, 0.5))
    assert send(server, ann, (500.5, 64, 0.5)) == at(lobby)
    ledge.start(bob)
    assert send(server, ann, (100.5, 64, 50.5)) == at((100.5, 64, 50.5))
    assert send(server, ann, (0.5, 64, 54.5)) == at(start)
    assert send(server, ann, lobby) == at(start)


def test_a_map_without_corners_has_a_radius_that_an_op_sets(ledge, server):
    ledge.own_map()
    ledge.do("set/kit/bounds_radius", arena=ledge.own_map("Small"), value=10)
    ann, bob = ledge.connect("Ann", "Bob")
    ledge.start(ann)
    ledge.start(bob, arena=2)
    start = ledge.spot("start_point")
    assert [send(server, p, (150.5, 64, 40.5)) for p in (ann, bob)] == [at((150.5, 64, 40.5)), at(start)]
    assert send(server, ann, (170.5, 64, 40.5)) == at(start)


def test_a_player_may_stay_where_the_game_itself_has_sent_them(ledge, server):
    ledge.plot(minimum_players=2)
    ann, bob = ledge.connect("Ann", "Bob")
    ledge.start(ann, bob)
    jail, start = (900.5, 64, 900.5), ledge.spot("start_point")
    ledge.set_score(ann, "Walker.orders", 1)
    server.tick(3 * PATROL)
    assert ann.position == jail
    assert [send(server, ann, (0, 64, 0)), send(server, bob, jail)] == [at(jail), at(start)]
    ledge.set_score(ann, "Walker.orders", 2)
    server.tick()
    assert send(server, ann, jail) == at(start)


def test_a_game_can_let_its_players_roam_but_not_its_spectators(build_game, start_server):
    server = start_server(build_game(LEDGE, arenas=1, bounded=False))
    game = Arenas(server, "ledge")
    game.own_map()
    ann, cat = game.connect("Ann", "Cat")
    game.start(ann)
    game.watch(cat)
    far = (900.5, 64, 0.5)
    assert [send(server, p, far) for p in (ann, cat)] == [at(far), at(game.spot("start_point"))]


def fall(game, player):
    """Steps off the plot, and gives the heights at which the player stood during the next five seconds."""
    x, y, z = game.spot("start_point")
    player.move_to(x + 7, y, z)
    floors = set()
    for _ in range(100):
        game.server.tick()
        floors |= {player.position.y} if player.on_ground and player.alive else set()
    return floors


def test_a_fall_off_a_plot_never_ends_in_the_world_below(ledge, server):
    ledge.plot()
    (ann,) = ledge.connect("Ann")
    ledge.start(ann)
    assert fall(ledge, ann) == {209}
    assert (ann.position, ann.health, ledge.score(ann, "Walker.fetched")) == (ledge.spot("start_point"), 20, 0)
    ledge.configure(void_check=3)
    fall(ledge, ann)
    assert ledge.score(ann, "Walker.falls") == 1


def test_a_fall_is_a_death_in_a_game_that_watches_for_deaths(duel):
    duel.plot(countdown=0)
    ann, bob = duel.connect("Ann", "Bob")
    duel.start(ann, bob)
    assert fall(duel, ann) <= {209}
    assert (ann.alive, duel.score(ann, "Fighter.losses"), duel.score(bob, "Fighter.wins")) == (False, 1, 1)


@pytest.mark.parametrize("check", [1, 2], ids=["below", "location"])
def test_a_void_check_finds_each_fall_once(ledge, server, check):
    ledge.plot(void_check=check)
    (ann,) = ledge.connect("Ann")
    ledge.start(ann)
    for count in (1, 2, 3, 4):
        server.tick()  # So that each falls on another tick of the poll.
        fall(ledge, ann)
        assert [ledge.score(ann, f"Walker.{name}") for name in ("falls", "fetched")] == [count, count]


def test_watching_takes_a_round_and_ends_with_it(ledge, server):
    ledge.own_map(minimum_players=2, length=2)
    ann, bob, cat = ledge.connect("Ann", "Bob", "Cat")
    home = cat.position
    for _ in ("empty", "a lobby"):
        ledge.ask_to_join(cat, command="spectate")
        assert (cat.mode, cat.chat[-1]) == (
            "survival",
            "No round is running there. You can watch once one has started.",
        )
        ledge.join(ann)
    ledge.start(bob)
    ledge.watch(cat)
    ledge.finish()
    assert (cat.mode, cat.position) == ("survival", home)


def test_joining_is_refused_for_ten_seconds_online_after_an_attack(ledge, server):
    ledge.own_map(minimum_players=3)
    ann, bob, cat = ledge.connect("Ann", "Bob", "Cat")
    server.run("summon zombie 0 64 5 {NoAI:true}")
    assert server.run("damage Ann 1 mob_attack by @n[type=zombie]").success
    assert server.run("damage Bob 1 player_attack by Cat").success
    assert server.run("damage Cat 1 fall").success
    bob.leave()
    server.tick(190)
    ledge.ask_to_join(ann, cat)
    assert (ann.chat[-1], ledge.arena_of(cat)) == ("You cannot join within 10 seconds of being attacked.", 1)
    server.tick(10)
    ledge.reconnect(bob)
    ledge.ask_to_join(ann, bob)
    assert (ledge.arena_of(ann), ledge.arena_of(bob)) == (1, 0)
    assert not ledge.call("join", bob, arena=1).value

    assert server.run("damage Ann 1 player_attack by Cat").success
    ledge.leave(ann)
    ledge.join(ann)


def test_only_playing_a_round_out_leads_to_the_return_point(ledge, server):
    ledge.own_map(minimum_players=3, length=3)
    ledge.place(1, return_point=(-21, 64, -8))
    everyone = waiter, quitter, absentee, player, watcher = ledge.crowd(5)
    homes = [p.position for p in everyone]
    ledge.join(waiter)
    ledge.leave(waiter)
    ledge.start(quitter, absentee, player)
    ledge.watch(watcher)
    ledge.leave(quitter)
    absentee.leave()
    ledge.finish()
    ledge.reconnect(absentee)
    assert [p.position for p in everyone] == [*homes[:3], HOME, homes[4]]


def test_the_return_point_is_no_trip_home_for_those_who_join_from_afar(ledge, server):
    ledge.own_map(minimum_players=5, length=1)
    ledge.place(1, return_point=(-21, 64, -8))
    everyone = near, far, below, at_the_villager, sent = ledge.crowd(5)
    for player, x in ((near, 100), (far, 110), (at_the_villager, 900), (sent, 2000)):
        send(server, player, (x + 0.5, 64, 0.5))
    send(server, below, (0.5, 64, 0.5), "the_nether")
    ledge.do("place/menu", at_the_villager)
    ledge.do("join", sent, arena=1)
    ledge.start(near, far, below, at_the_villager)
    ledge.finish()
    server.tick(POLL)
    assert [p.position for p in everyone] == [HOME, (110.5, 64, 0.5), (0.5, 64, 0.5), HOME, HOME]


def test_an_op_can_allow_joining_only_at_the_villager(ledge, server):
    ledge.own_map(minimum_players=3)
    ledge.do("set/kit/villager_only", arena=1, value=1)
    ann, bob = ledge.connect("Ann", "Bob")
    ledge.do("place/menu", ann)
    (box,) = server.entities("@e[type=interaction]")

    def choose():
        server.tick(POLL)
        ann.click("Field")
        server.tick(POLL)
        return ledge.arena_of(ann)

    ledge.ask_to_join(ann)
    assert ann.chat[-1] == "Go to the game's villager to get in."
    ledge.trigger(ann, "menu")
    assert choose() == 0
    home = ann.position
    ann.interact(box)
    ann.move_to(*home.plus(30, 0, 0))
    assert choose() == 0
    ann.move_to(*home)
    ann.interact(box)
    assert choose() == 1
    assert ledge.do("join", bob, arena=1)


def test_a_game_is_told_why_each_player_left(ledge, server):
    ledge.own_map(minimum_players=6)
    waiter, leaver, absentee, sent, early, cut_off, watcher = everyone = ledge.crowd(7)
    ledge.join(waiter)
    ledge.leave(waiter)
    ledge.configure(minimum_players=5)
    ledge.start(leaver, absentee, sent, early, cut_off)
    ledge.watch(watcher)
    ledge.leave(leaver, watcher)
    ledge.set_score(sent, "Walker.orders", 3)
    absentee.leave()
    server.tick(100)
    ledge.reconnect(absentee)
    early.leave()
    server.tick(20)
    server.restart()
    server.tick(20)
    ledge.configure(minimum_players=1, length=1)
    ledge.reconnect(waiter)
    ledge.start(waiter)
    server.restart()
    server.tick(20)
    ledge.reconnect(*everyone)
    reasons = [Departure(ledge.score(p, "Walker.reason")).name for p in everyone]
    assert reasons == [
        "SERVER_STOPPED",
        "LEFT",
        "LOGGED_OUT",
        "SENT_OUT",
        "LOGGED_OUT",
        "SERVER_STOPPED",
        "NOT_PLAYING",
    ]
    assert [ledge.score(p, "Walker.coins") for p in everyone] == [100, 75, 75, 100, 75, 100, 100]
    ledge.start(leaver)
    ledge.finish()
    assert Departure(ledge.score(leaver, "Walker.reason")) is Departure.ROUND_ENDED


def test_short_absences_add_up_until_the_player_is_out(ledge, server):
    ledge.own_map(minimum_players=2, length=8)
    ann, bob = ledge.connect("Ann", "Bob")
    ledge.start(ann, bob)
    for arena in (1, 0):
        ann.leave()
        server.tick(40)
        ledge.reconnect(ann)
        assert ledge.arena_of(ann) == arena
    assert ledge.score(ann, "Walker.time_offline") == 40
    ledge.finish()
    assert said(ann, "away for too long")
    assert [ledge.score(p, "Walker.coins") for p in (ann, bob)] == [75, 110]


def test_wild_phantoms_over_an_arena_are_removed_and_no_others(ledge, server):
    ledge.own_map()
    (ann,) = ledge.connect("Ann")
    ledge.start(ann)
    for place, data in (("8 94 48", ""), ("0 90 40", "PersistenceRequired:true,"), ("0 90 -30", "")):
        assert server.run(f"summon phantom {place} {{{data}NoAI:true}}").success
    server.tick(PATROL)
    assert [tuple(e.position) for e in server.entities("@e[type=phantom]")] == [(0.5, 90, 40.5), (0.5, 90, -29.5)]


@pytest.mark.parametrize(("ticks_dead", "coins"), [(40, 110), (80, 100)])
@pytest.mark.parametrize("how", ["spectate", "leave"])
def test_nobody_outlasts_the_others_on_the_death_screen(build_game, start_server, ticks_dead, coins, how):
    ledge = Arenas(start_server(build_game(LEDGE, arenas=1, respawns="false")), "ledge")
    ledge.plot(length=10, void_check=3)
    ann, *others = ledge.connect("Ann", "Bob", "Cat")
    ledge.start(ann, *others)
    ledge.server.run("kill Ann")
    ledge.server.tick(ticks_dead - 20)
    for other in others:
        assert not ledge.score(ann, "mgc.Member.spectating")
        if how == "leave":
            ledge.set_score(other, "Walker.orders", 3)
        else:
            ledge.server.run(f"execute at {other.name} run tp {other.name} ~ -110 ~")
        ledge.server.tick(20)
    ann.respawn()
    ledge.finish()
    assert (ledge.score(ann, "Walker.coins"), said(ann, "did not respawn in time")) == (coins, coins == 100)


def test_staying_on_the_death_screen_wins_nothing(build_game, start_server):
    ledge = Arenas(start_server(build_game(LEDGE, arenas=1, respawns="false")), "ledge")
    ledge.plot()
    ann, bob, cat = ledge.connect("Ann", "Bob", "Cat")
    ledge.start(ann, bob, cat)
    for _ in range(2):
        ledge.server.run("kill @a[name=!Cat]")
        ledge.server.tick(10 * 20)
        bob.respawn()
        ledge.server.tick(POLL)
    ledge.server.tick(11 * 20)
    ann.respawn()
    ledge.server.tick(20)
    assert [ledge.score(player, "Walker.coins") for player in (ann, bob)] == [75, 110]


@pytest.mark.parametrize(("ticks_dead", "coins"), [(40, 110), (80, 100)])
@pytest.mark.parametrize("rival", ["stays", "logs out"])
def test_lingering_on_the_death_screen_wins_no_round_that_ends_meanwhile(
    build_game, start_server, ticks_dead, coins, rival
):
    ledge = Arenas(start_server(build_game(LEDGE, arenas=1, respawns="false")), "ledge")
    ledge.plot(length=5)
    ann, bob = ledge.connect("Ann", "Bob")
    ledge.start(ann, bob)
    ledge.server.tick(100 - ticks_dead)
    ledge.server.run("kill Ann")
    if rival == "logs out":
        bob.leave()
    ledge.finish()
    assert ledge.score(ann, "Walker.coins") == coins
