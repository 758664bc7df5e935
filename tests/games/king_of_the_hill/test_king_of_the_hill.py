from pathlib import Path

import pytest

from support.arenas import POLL, Arenas, said

GAME = Path(__file__).parents[3] / "examples" / "king_of_the_hill"
SECOND = 20


@pytest.fixture
def game(build_game, start_server):
    """The bots' settings, so that one build serves the chaos test too."""
    pack = build_game(GAME, arenas=2, countdown=1, goal=4, length=8, prize=100)
    return Arenas(start_server(pack), "king_of_the_hill")


def begin(game, count=2, arena=1):
    """Starts a round, and gives the red and the blue players."""
    players = game.crowd(count, prefix=f"P{arena}_")
    game.start(*players, arena=arena)
    return [[p for p in players if p.count(f"{colour}_wool")] for colour in ("red", "blue")]


def climb(game, *players, away=0, arena=1):
    x, y, z = game.spot("hill", arena)
    for player in players:
        player.move_to(x + away, y, z)


def coins(game, *players):
    return [game.score(player, "Climber.coins") or 0 for player in players]


def test_the_teams_are_even_and_start_at_their_bases(game):
    game.plot()
    reds, blues = begin(game, 5)
    assert [tuple(p.position) for p in reds] == [game.spot("red.base")] * 3
    assert [tuple(p.position) for p in blues] == [game.spot("blue.base")] * 2
    assert reds[0].sidebar.title == "King of the Hill"


def test_friends_cannot_hurt_each_other(game):
    game.plot()
    (red, friend), (blue, _) = begin(game, 4)
    climb(game, red, friend, blue)
    red.hit(friend)
    red.hit(blue)
    assert friend.health == 20 > blue.health


@pytest.mark.parametrize("colour", ["Red", "Blue"])
def test_holding_the_hill_wins_wages_and_the_prize(game, colour):
    game.plot()
    reds, blues = begin(game, 4)
    (king, helper), losers = (reds, blues) if colour == "Red" else (blues, reds)
    climb(game, king)
    game.server.tick(4 * SECOND + 1)
    assert losers[0].title == f"{colour} wins"
    assert coins(game, king, helper, *losers) == [104, 100, 0, 0]
    game.finish()
    game.server.tick(POLL)
    assert king.count(f"{colour.lower()}_wool") == 0


def test_a_contested_hill_pays_but_scores_nothing(game):
    game.plot()
    (red,), (blue,) = begin(game)
    (watcher,) = game.connect("Watcher")
    game.watch(watcher)
    climb(game, red, blue)
    game.server.tick(2 * SECOND)
    assert red.sidebar.lines == watcher.sidebar.lines == ["Red: 0/4", "Blue: 0/4", "6 seconds left"]
    game.server.tick(6 * SECOND)
    assert (red.title, coins(game, red, blue)) == ("A draw", [8, 8])


def test_the_leader_wins_when_the_time_is_up(game):
    game.plot(goal=99, length=5)
    (red,), (blue,) = begin(game)
    climb(game, blue)
    game.server.tick(5 * SECOND + 1)
    assert red.title == "Blue wins"


def test_each_arena_has_its_own_hill_and_radius(game):
    game.plot(radius=5)
    game.plot()
    kings = [begin(game, arena=arena)[0][0] for arena in (1, 2)]
    for arena, king in enumerate(kings, 1):
        climb(game, king, away=4, arena=arena)
    game.server.tick(SECOND)
    assert [game.field("red.points", arena) for arena in (1, 2)] == [1, 0]
    climb(game, kings[1], arena=2)
    game.server.tick(SECOND)
    assert game.field("red.points", 2) == 1


def test_the_dead_do_not_score_and_come_back_at_their_base(game):
    game.plot()
    (red,), _ = begin(game)
    climb(game, red)
    game.server.run(f"kill {red.name}")
    game.server.tick(SECOND + 1)
    assert game.field("red.points") == 0
    red.respawn()
    game.server.tick(POLL + 1)
    assert (tuple(red.position), red.count("red_wool")) == (game.spot("red.base"), 1)


def test_what_is_bought_comes_into_the_round_and_outlasts_a_death(game):
    game.plot()
    ann, bob = game.connect("Ann", "Bob")
    game.do("place/shop", ann)
    game.set_score(ann, "Climber.coins", 60)
    ann.interact(*game.server.entities("@e[type=interaction]"))
    game.server.tick(POLL)
    ann.click("Shover")
    game.server.tick(POLL)
    game.start(ann, bob)
    game.server.run("kill Ann")
    ann.respawn()
    game.server.tick(POLL + 1)
    assert (ann.count("stick"), coins(game, ann)) == (1, [10])


def test_a_map_of_ones_own_needs_its_hill_and_bases(game):
    game.own_map()
    game.place(1, hill=(0, 64, 30), red_base=(-9, 64, 30))
    (ann,) = game.connect("Ann")
    game.do("admin", ann)
    ann.click("Field")
    game.server.tick(POLL)
    game.ask_to_join(ann)
    assert said(ann, "is not ready")
    ann.click("The blue base is here")
    game.server.tick(POLL)
    assert said(ann, "It is ready to play.")
    (red,), _ = begin(game)
    assert tuple(red.position) == (-8.5, 64, 30.5)


def test_a_deleted_arena_forgets_its_hill(game):
    game.own_map()
    game.place(1, hill=(0, 64, 30))
    game.do("delete", arena=1)
    assert game.field("hill.placed") == 0


def test_it_holds_up_while_everything_goes_wrong(run_chaos):
    run_chaos(GAME, seeds=2)
