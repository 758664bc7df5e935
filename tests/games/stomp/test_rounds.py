"""The last-one-standing round, and what can go wrong around it."""

import math
from itertools import combinations

from support.arenas import POLL, belongings, said

REFEREE = 10


def is_out(player):
    return player.mode == "spectator"


def test_the_last_one_standing_wins_and_everyone_leaves(yard, server):
    arena = yard.plot(countdown=1, hearts=1)
    ann, bob, cat = players = yard.crowd(3)
    home = ann.position
    yard.begin(players, arena)
    assert [yard.hearts(player) for player in players] == [1, 1, 1]

    ann.move_to(*bob.position.plus(-1.4, 0, 0))
    server.tick()
    assert ann.jump()
    server.tick(4)
    ann.walk_to(bob.position.x, bob.position.z)
    server.tick_until(lambda: not bob.alive, within=12)
    server.tick(30)
    bob.respawn()
    server.tick(POLL)
    assert is_out(bob) and said(cat, "P1 is out!")
    assert said(cat, "P1 was stomped by P0.") and not any(said(p, "was killed") for p in players)
    assert cat.sidebar.lines == ["Standing: 2", f"Time left: {yard.field('timer.left')} Seconds"]

    yard.stomp(ann, cat)
    server.tick(REFEREE)
    assert [player.title for player in players] == ["P0 wins!"] * 3
    assert said(ann, "Your wins: 1")
    cat.respawn()
    yard.finish()
    server.tick(POLL)
    for player in players:
        assert (player.mode, yard.hearts(player), player.effects) == ("survival", 0, {})
        assert abs(player.position.x - home.x) < 1
    assert not yard.counts()


def test_at_the_time_limit_the_most_hearts_win(yard, server):
    yard.quick_arena(length=1)
    ann, _, cat = players = yard.crowd(3)
    yard.begin(players)
    yard.give(ann, 999)
    yard.give(cat, -1)
    server.tick(30)
    assert ann.title == "P2 wins!"


def test_a_tie_goes_to_sudden_death_among_the_leaders(yard, server):
    yard.quick_arena(length=2)
    ann, bob, cat = players = yard.crowd(3)
    yard.begin(players)
    yard.stomp(ann, bob)
    server.tick_until(lambda: said(ann, "sudden death"), within=40)
    assert [(yard.hearts(player), is_out(player)) for player in players] == [(1, False), (0, True), (1, False)]
    yard.give(cat, -1)  # As a builder's health giver would.
    yard.stomp(ann, cat)
    server.tick(REFEREE)
    assert (cat.alive, ann.title, yard.score(ann, "Contestant.wins")) == (False, "P0 wins!", 1)


def test_logging_out_forfeits_however_short_or_late_it_is(yard, server):
    yard.quick_arena(length=2)
    ann, bob, cat = players = yard.crowd(3)
    for leaves, returns in ((5, 6), (5, 37), (5, 38), (5, 39), (25, 36)):
        yard.begin(players)
        yard.give(cat, 9)
        yard.give(bob, 5)
        server.tick(leaves)
        cat.leave()
        server.tick(returns - leaves)
        cat.rejoin()
        server.tick(45 - returns)
        assert (ann.title, is_out(cat), yard.hearts(cat)) == ("P1 wins!", True, 0)
        yard.do("abort", arena=1)
        server.tick(2 * POLL)
    assert [yard.score(player, "Contestant.wins") for player in players] == [0, 5, 0]


def test_players_start_apart_even_on_a_map_with_one_start(yard, server):
    yard.quick_arena()
    yard.start(*(players := yard.crowd(6)))
    server.tick(2 * POLL)
    assert min(math.dist(a.position, b.position) for a, b in combinations(players, 2)) >= 2


def test_another_death_keeps_a_player_in_the_round_with_their_hearts(yard, server):
    yard.quick_arena()
    ann, bob = players = yard.crowd(2)
    yard.begin(players)
    yard.stomp(ann, bob)
    server.run("kill P1")
    server.tick(POLL)
    ann.move_to(*ann.position.plus(-5, 0, 0))
    bob.respawn()
    server.tick(POLL)
    assert (yard.hearts(bob), is_out(bob), bob.effects["jump_boost"].level) == (2, False, 2)


def test_hearts_from_outside_wait_and_nobody_is_stomped_in_the_lobby(yard, server):
    yard.quick_arena(minimum_players=3)
    ann, bob, cat = yard.stompers(7, -1, 0)
    yard.join(ann, bob)
    server.tick(20)
    yard.drop(bob, ann)
    server.tick(20)
    assert bob.position.y == ann.position.y
    yard.start(cat)
    assert [yard.hearts(player) for player in (ann, bob, cat)] == [3, 3, 3]
    yard.do("abort", arena=1)
    assert [yard.hearts(player) for player in (ann, bob, cat)] == [7, -1, 0]


def test_the_last_two_out_together_go_to_sudden_death_and_stalling_that_is_a_draw(yard, server):
    yard.quick_arena(sudden_death=1)
    ann, _ = players = yard.crowd(2)
    yard.begin(players)
    server.run("execute as @a run function stomp:hearts/set {hearts: 0}")
    server.tick(REFEREE)
    assert (ann.title, yard.hearts(ann)) == ("Sudden death!", 1)
    yard.finish()
    assert [message for message in ann.chat if "draw" in message or "wins" in message] == ["A draw!"]
    yard.begin(players)
    assert yard.hearts(ann) == 3


def test_the_result_is_final_and_the_dead_loser_gets_everything_back(yard, server):
    yard.quick_arena(hearts=1)
    ann, bob = players = yard.stompers(0, 9)
    server.run("give P1 diamond 3")
    before = belongings(bob)
    yard.begin(players)
    yard.stomp(ann, bob)
    server.tick(REFEREE)
    server.run("kill P0")
    yard.finish()
    assert [message for message in bob.chat if "draw" in message or "wins" in message] == ["P0 wins!"]
    bob.respawn()
    server.tick(2 * POLL)
    assert (belongings(bob), bob.mode, yard.hearts(bob)) == (before, "survival", 9)


def test_someone_who_misses_the_end_is_not_in_the_next_round(yard, server):
    yard.quick_arena()
    ann, bob, cat = players = yard.stompers(0, 0, 5)
    yard.begin(players)
    cat.leave()
    yard.do("abort", arena=1)
    server.tick(POLL)
    yard.begin([ann, bob])
    yard.reconnect(cat)
    assert (yard.arena_of(cat), yard.hearts(cat), cat.effects, cat.mode) == (0, 5, {}, "survival")
    yard.leave(bob)
    server.tick(REFEREE)
    assert said(ann, "P0 wins!")


def test_someone_who_is_out_stays_out_after_logging_in_again(yard, server):
    yard.quick_arena(hearts=1)
    ann, bob, cat, dan = players = yard.crowd(4)
    yard.begin(players)
    yard.stomp(ann, bob)
    server.tick(REFEREE)
    bob.leave()
    dan.leave()
    yard.reconnect(bob, dan)
    bob.respawn()
    yard.stomp(ann, cat)
    server.tick(REFEREE)
    assert is_out(bob) and is_out(dan) and said(dan, "Logging out forfeits") and said(ann, "P0 wins!")
    assert [message for message in ann.chat if "is out" in message] == ["P1 is out!", "P3 is out!", "P2 is out!"]


def test_a_reload_changes_nothing_and_an_abort_leaves_no_timer(yard, server):
    yard.quick_arena(hearts=5, length=4, sudden_death=0)
    ann, bob = players = yard.crowd(2)
    yard.begin(players)
    yard.stomp(ann, bob)
    server.reload()
    yard.stomp(ann, bob)
    assert yard.hearts(bob) == 3
    yard.do("abort", arena=1)
    server.tick(POLL)
    yard.begin(players)
    assert yard.hearts(bob) == 5
    assert 78 <= server.tick_until(lambda: said(ann, "A draw!")) <= 80


def test_an_arena_that_everyone_leaves_can_be_joined_again(yard, server):
    yard.quick_arena()
    players = yard.crowd(2)
    yard.begin(players)
    for player in players:
        player.leave()
    assert yard.finish() <= 21
    yard.reconnect(*players)
    assert [yard.hearts(player) for player in players] == [0, 0]
    yard.begin(players)
    assert [yard.hearts(player) for player in players] == [3, 3]


def test_two_arenas_keep_their_own_settings_and_results(yard, server):
    yard.quick_arena(hearts=1)
    yard.quick_arena("Other", lobby=(40, 64, 20), start=(40, 64, 40), hearts=4)
    ann, bob, cat, dan = yard.crowd(4)
    yard.begin([ann, bob], 1)
    yard.begin([cat, dan], 2)
    yard.stomp(ann, bob)
    yard.finish(1)
    assert yard.is_playing(2) and not said(cat, "wins")
    yard.stomp(cat, dan)
    assert yard.hearts(dan) == 3
