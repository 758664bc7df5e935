"""Being one of a crowd changes when a player is served, and nothing else."""

from pathlib import Path

import pytest

from support.arenas import Arenas


@pytest.fixture
def throng(build_game, start_server):
    arenas = Arenas(start_server(build_game(Path(__file__).parent / "games/throng.py", arenas=1)), "throng")
    arenas.own_map(countdown=0, minimum_players=18, maximum_players=18)
    return arenas


def ask(players, command):
    for player in players:
        player.run(f"trigger throng.{command}")


def is_home(server):
    return not server.entities("@a[tag=throng.away]")


def test_those_who_ask_first_get_the_seats_and_know_that_they_wait(throng):
    server, crowd = throng.server, throng.crowd(28)
    ask(crowd[12:], "join set 1")
    server.tick(4)
    assert "You are in the queue" in crowd[-1].chat[-1]
    ask([*crowd[:12], crowd[-1]], "join set 1")
    server.tick_until(throng.is_playing)
    assert [player for player in crowd if throng.arena_of(player)] == crowd[:2] + crowd[12:]


def test_quitting_is_decided_on_asking_and_nobody_fights_on_the_way_home(throng):
    server, crowd = throng.server, throng.crowd(48)
    throng.configure(maximum_players=48, minimum_players=48)
    throng.start(*crowd)
    server.tick(8)
    ask(crowd[:44], "leave")
    server.tick_until(lambda: "You are in the queue" in crowd[43].chat[-1], within=4)
    server.arena(1).is_over = True
    throng.finish()
    assert [player.fields.quits for player in crowd] == [1] * 44 + [0] * 4
    waiting = [player for player in crowd if server.entities(f"@a[name={player.name},tag=throng.away]")]
    assert len(waiting) > 10
    assert {player.mode for player in waiting} == {"spectator"}
    assert all("You go home in a moment" in player.actionbar for player in waiting)
    server.tick_until(lambda: is_home(server), within=80)
    assert {(player.mode, player.health) for player in crowd} == {("survival", 20)}


def test_a_crowds_login_takes_nothing_from_a_player_or_a_timer(throng):
    server, (stayer, prompt, late, *bystanders) = throng.server, throng.crowd(50)
    throng.configure(minimum_players=3)
    throng.start(stayer, prompt, late)
    clock = server.state("Clock")

    def log_in_together(players):
        server.run("function throng:measure")
        beats = clock.beats
        for player in players:
            player.rejoin()
        server.tick(30)
        return clock.beats - beats, clock.beats_in_a_sleep, clock.polls_in_a_sleep

    for player in bystanders:
        player.leave()
    _, *in_a_sleep = log_in_together([])
    assert log_in_together(bystanders[:32]) == (30, *in_a_sleep)
    for player in (late, *bystanders[:32]):
        player.leave()
    server.tick()
    prompt.leave()
    server.tick(60)
    assert log_in_together([*bystanders, prompt, late]) == (28, *in_a_sleep)  # The clock stood still twice.
    assert (throng.arena_of(prompt), prompt.fields.missed, throng.arena_of(late)) == (1, 60, 0)
