from pathlib import Path

import pytest

from support.arenas import POLL, Arenas

A_MOMENT = 25
"""The ticks within which a floating leaderboard follows a change."""


@pytest.fixture
def laps(build_game, start_server):
    return Arenas(start_server(build_game(Path(__file__).parent / "games/laps.py")), "laps")


def board(game, player, label):
    game.trigger(player, "stats")
    player.click(label)
    game.server.tick(POLL)
    return player.dialog.body


def test_the_ranking_follows_every_change_to_anyone(laps):
    ann, bob, cy, di, eve = laps.connect("Ann", "Bob", "Cy", "Di", "Eve")

    def shown():
        laps.server.tick(A_MOMENT)
        (label,) = (figure.label for figure in eve.figures if figure.kind.endswith("text_display"))
        return label.split("\n")[1:]

    laps.do("place/top_points", eve)
    assert shown() == ["Nobody yet"]
    for player, amount in ((ann, 5), (bob, 9), (cy, 5), (di, 2)):
        laps.do("award", runner=player.name, amount=amount)
        player.leave()
    assert shown() == ["1. Bob: 9", "2. Ann: 5", "2. Cy: 5"]
    laps.do("award", runner="Bob", amount=-10)
    assert shown() == ["1. Ann: 5", "1. Cy: 5", "3. Di: 2"]
    cy.rename("Cyril")
    laps.reconnect(cy)
    laps.do("forget", name="Ann")
    assert shown() == ["1. Cyril: 5", "2. Di: 2", "3. Bob: -1"]
    laps.server.run("scoreboard players set Ann laps.Runner.points 70")
    laps.server.reload()
    assert shown() == ["1. Ann: 70", "2. Cyril: 5", "3. Di: 2"]
    assert board(laps, cy, "Points")[-1] == "You are number 2 of 4, with 5."
    laps.do("new_season")
    assert shown() == ["Nobody yet"]
    laps.do("remove/top_points", eve)
    laps.server.tick(POLL)
    assert not laps.server.entities("@e[type=text_display]")


def test_it_keeps_up_with_a_crowd_that_scores_on_every_tick(laps):
    first, *_, last = laps.crowd(14)
    laps.do("place/top_points", first)
    laps.call("race")
    laps.server.tick(2 * A_MOMENT)
    (label,) = (figure.label for figure in first.figures if figure.kind.endswith("text_display"))
    name, points = label.split("\n")[1].split(": ")
    assert name == f"1. {last.name}" and int(points) >= last.fields.points - 14 * A_MOMENT


def test_times_floats_and_counted_fields(laps):
    _, bob, cy = laps.connect("Ann", "Bob", "Cy")
    laps.do("finish", runner="Ann", ticks=1247)
    laps.do("finish", runner="Bob", ticks=100)
    bob.leave()
    laps.server.run("kill Ann")
    laps.server.tick(POLL)
    assert board(laps, cy, "Best time") == ["1. Bob: 0:05.00", "2. Ann: 1:02.35"]
    assert board(laps, cy, "Longest jump") == ["1. Ann: 155.88", "2. Bob: 12.50"]
    assert board(laps, cy, "Deaths") == ["1. Ann: 1"]
    laps.trigger(cy, "stats")
    assert cy.dialog.body == ["Points: 0", "Best time: -", "Longest jump: 0.00", "Deaths: 0"]


def test_one_that_is_far_away_is_kept_up_and_uninstalled(laps):
    server, (ann,) = laps.server, laps.connect("Ann")

    def visit():
        server.tick(60)
        assert not server.run("forceload query 3000 0").success
        ann.move_to(3000, 64, 0)
        server.tick(20)
        labels = [figure.label for figure in ann.figures]
        ann.move_to(0, 64, 0)
        server.tick(60)
        return labels

    laps.do("hoist")
    laps.do("hoist")
    assert visit() == ["Points\nNobody yet"]
    laps.do("award", runner="Ann", amount=3)
    assert visit() == ["Points\n1. Ann: 3"]
    laps.call("uninstall")
    assert visit() == []
    assert not server.storage("laps:mgc").get("saved")


@pytest.mark.parametrize("field", ["lives", "missing", "nick"])
def test_a_statistic_needs_a_saved_number(mistakes, field):
    source = f"""
        from mgc.kit import Statistic

        class Runner(Player):
            lives: int = 3
            nick: str = saved("")

        Statistic("Lives", Runner, "{field}")
    """
    assert f"has no saved int or float `{field}`" in str(mistakes(source))
