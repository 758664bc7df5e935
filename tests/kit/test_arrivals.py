"""Teleports as the game does them: `~` keeps a player's speed, none ends a fall, and chunks arrive later."""

import pytest

TRAVEL = """
from mgc.lib.stash.player_stash import PlayerStash

PlayerStash.install(game)

hut = Structure("hut", (("stone", Pos(0, 0, 0), Pos(4, 0, 4)), ("air", Pos(0, 1, 0), Pos(4, 4, 4))), Pos(2, 1, 2))
starts = Scatter()

async def prepare() -> None:
    await hut.build(0, 100, 0)
    await starts.find(1, 0, 0, 200)

@game.function
def set_up() -> None:
    start(prepare())

@game.function
def is_ready() -> int:
    return starts.found

@game.function
def to_hut(player: Player) -> None:
    player.teleport(hut)

@game.function
def fetch(player: Player) -> None:
    hut.keep_in(players())

@game.function
def to_start(player: Player) -> None:
    starts.send(players())

@game.function
def to_vec(player: Player) -> None:
    player.teleport(Vec(3.0, 64.0, 3.0))

@game.function
def to_pos(player: Player) -> None:
    players().teleport(Pos(player.location.x, 64, 3))

@game.function
def take(player: Player) -> None:
    if PlayerStash.knows_team_of(player):
        PlayerStash.take(player)
        player.teleport(Pos(0, 64, 0))

@game.function
def give_back(player: Player) -> None:
    PlayerStash.give_back(player, False, True)

@game.function
def greet_far_away(player: Player) -> None:
    player.teleport(Pos(5000, 64, 0))
    player.tell(t"Hello, {player.name}")
    player.teleport(Pos(0, 64, 0))

@game.function
def greet(player: Player) -> None:
    player.tell(t"Hello, {player.name}")
"""


def drop(server, player):
    player.move_to(30.5, 250, 30.5)
    server.tick(40)
    assert player.entity.fall_distance > 30


@pytest.fixture
def server(play):
    return play(TRAVEL, players=1, shared=True)


def test_a_falling_player_arrives_at_rest(server):
    (ann,) = server.everyone
    server.call("set_up")
    server.tick_until(lambda: server.call("is_ready"))
    for way in ("to_hut", "fetch", "to_start", "to_vec", "to_pos"):
        drop(server, ann)
        server.call(way, ann)
        assert (way, ann.entity.motion) == (way, (0, 0, 0))
        assert ann.position.y <= 101


def test_a_fall_does_not_follow_a_player_into_a_game_or_home(server):
    (ann,) = server.everyone
    drop(server, ann)
    server.call("take", ann)
    server.tick(5)
    assert (ann.position.y, ann.health) == (64, 20)
    server.call("give_back", ann)
    ann.move_to(0.5, 64, 0.5)
    server.tick(40)
    server.call("take", ann)
    drop(server, ann)
    server.call("give_back", ann)
    server.tick(30)
    assert (ann.position.y, ann.health, ann.effects) == (64, 20, {})


def test_reading_a_name_where_nothing_is_loaded_does_not_block_later_readings(server):
    (ann,) = server.everyone
    server.call("greet_far_away", ann)
    server.tick()
    server.call("greet", ann)
    assert ann.chat[-1] == "Hello, P0"
