"""Plays the built pack on the simulator."""

from pathlib import Path

import pytest

GAME = Path(__file__).parent
SECOND = 20


@pytest.fixture
def server(build_game, start_server):
    """It is built as for the bots, so one build serves the chaos test too."""
    server = start_server(build_game(GAME, arenas=2, countdown=1, length=40))
    server.run('function parkour:create_plot {name: "Sky"}')
    server.tick_until(lambda: len(server.arena(1).checkpoints))
    return server


def race(server, *names):
    online = {player.name: player for player in server.players}
    players = [online.get(name) or server.join(name) for name in names]
    server.tick(5)

    def ask_to_join():
        for player in players:
            if not player.fields.arena:
                player.run("trigger parkour.join set 1")
        return server.arena(1).playing

    server.tick_until(ask_to_join, within=30 * SECOND)
    server.tick(2)
    return players


def step_on(server, numbers, *players, ticks=SECOND // 2):
    for number in numbers:
        x, y, z = server.arena(1).checkpoints[number]
        for player in players:
            player.move_to(x + 0.5, y, z + 0.5)
        server.tick(ticks)


def is_at(server, number, player):
    return player.position.block == server.arena(1).checkpoints[number]


def wait_for_results(server, player):
    server.tick_until(lambda: player.dialog, within=50 * SECOND)
    return player.dialog.title, " ".join(player.dialog.body)


def test_every_jump_can_be_made_and_the_time_goes_on_the_leaderboard(server):
    (ann,) = race(server, "Ann")
    for number, checkpoint in enumerate(server.arena(1).checkpoints, 1):
        assert ann.travel_to(*checkpoint), f"there is no way to checkpoint {number}"
        server.tick_until(lambda: not ann.is_travelling, within=20 * SECOND)
        assert ann.fields.reached == number
    assert 20 * SECOND < ann.fields.best < 40 * SECOND
    shown = f"0:{ann.fields.best // SECOND}.{ann.fields.best % SECOND * 5:02}"
    server.tick(2 * SECOND)
    assert ann.sidebar.lines[1] == f"Ann: {shown}"
    assert any("Ann" in (figure.label or "") and shown in figure.label for figure in ann.figures)
    title, body = wait_for_results(server, ann)
    assert (title, ann.fields.wins) == ("Ann wins", 1) and f"Your time: {shown}" in body


def test_skipping_falling_dying_and_the_feather_lead_back_to_the_checkpoint(server):
    (ann,) = race(server, "Ann")
    start = ann.position
    step_on(server, [-1], ann)
    assert (ann.position, ann.fields.reached) == (start, 0)
    step_on(server, [0, 1], ann)
    began = ann.fields.started_at
    for number in (3, -1, 0):
        step_on(server, [number], ann)
        assert is_at(server, 1, ann) and ann.subtitle == "That is not your next checkpoint"
    ann.move_to(*ann.position.plus(0, 0, -4))
    server.tick(SECOND + 5)
    assert is_at(server, 1, ann)
    server.run("kill Ann")
    server.tick()
    ann.respawn()
    server.tick(5)
    assert is_at(server, 1, ann) and ann.count("feather") == 1
    ann.move_to(*ann.position.plus(2, 0, 0))
    ann.select("feather")
    ann.use_item()
    server.tick(2)
    assert is_at(server, 1, ann)
    assert (ann.fields.reached, ann.fields.started_at, ann.fields.best) == (2, began, None)
    ann.select("clock")
    ann.use_item()
    server.tick(2)
    assert (ann.position, ann.fields.reached) == (start, 0)


def test_the_shortest_times_share_the_win_and_logging_out_stops_no_clock(server):
    ann, bob, cat, dan = race(server, "Ann", "Bob", "Cat", "Dan")
    step_on(server, [0, 1], ann)
    ann.leave()
    server.tick(2 * SECOND)
    ann.rejoin()
    step_on(server, [2, 3, 4, 5], ann)
    step_on(server, range(6), bob, cat)
    dan.run("trigger parkour.leave")
    assert wait_for_results(server, ann)[0] == "2 players win"
    assert [player.fields.wins for player in (ann, bob, cat, dan)] == [0, 1, 1, 0]
    assert bob.fields.best == cat.fields.best == pytest.approx(ann.fields.best - 2 * SECOND, abs=4)
    assert dan.fields.best is None


def test_a_slower_run_leaves_the_best_time_and_nobody_wins_without_finishing(server):
    (ann,) = race(server, "Ann")
    ann.fields.best = 30
    step_on(server, range(6), ann)
    assert "Your best: 0:01.50" in wait_for_results(server, ann)[1]
    server.run("function parkour:set/length {arena: 1, value: 5}")
    ann.close_dialog()
    race(server, "Ann")
    step_on(server, range(5), ann)
    title, body = wait_for_results(server, ann)
    assert (title, ann.fields.wins) == ("Nobody wins", 1) and "Your time: -" in body


def test_what_a_fallen_runner_drops_goes_with_the_round(server):
    (ann,) = race(server, "Ann")
    server.run("forceload add 600 600")
    server.tick(5)
    for item in ("feather", "clock"):  # The game fetches them twice as often as the kit does.
        ann.select(item)
        ann.move_to(600.5, 64, 600.5)
        ann.drop()
        server.tick_until(lambda: ann.position.y > 100)
    server.run("function parkour:abort {arena: 1}")
    server.tick(2 * SECOND)
    assert server.entities("@e[type=item]") == []
