"""Plays the built pack on the simulator."""

from pathlib import Path

import pytest

GAME = Path(__file__).parent
SECOND = 20
AIR = "minecraft:air"


@pytest.fixture
def server(build_game, start_server):
    """It is built as for the bots, so one build serves the chaos test too."""
    server = start_server(build_game(GAME, arenas=2, countdown=1, length=10))
    server.run('function tnt_run:create_plot {name: "Rings"}')
    return server


def begin(server, *names):
    """Stops during the count of three."""
    players = [server.join(name) for name in names]
    server.tick(5)

    def ask_to_join():
        for player in players:
            if not player.fields.arena:
                player.run("trigger tnt_run.join set 1")
        return server.arena(1).playing

    server.tick_until(ask_to_join, within=30 * SECOND)
    server.tick(2)
    return players


def pace(server, player, ticks):
    """Keeps them on new blocks of the top floor, row by row."""
    start = server.arena(1).start_point
    for _ in range(ticks):
        row, step = divmod(server.ticks // 4 % 100, 10)
        player.move_to(start.x + 5.5 + step, start.y, start.z - 4.5 + row)
        server.tick()


def winners(server, *players):
    server.tick_until(lambda: not server.arena(1).playing, within=20 * SECOND)
    return [player.name for player in players if player.fields.wins]


def test_the_floor_goes_after_the_count_and_is_back_for_the_next_round(server):
    ann, bob = begin(server, "Ann", "Bob")
    x, y, z = ann.position.block
    before = [server.block(x, y - depth, z) for depth in (1, 2)]
    assert before[1].startswith("minecraft:tnt")
    server.tick_until(lambda: ann.title == "Run!")
    assert server.tick_until(lambda: server.block(x, y - 1, z) == AIR) in (8, 9)
    assert server.block(x, y - 2, z) == AIR and ann.sidebar is not None
    assert winners(server, ann, bob) == ["Ann", "Bob"], "they fell on the same tick"
    server.tick_until(lambda: [server.block(x, y - depth, z) for depth in (1, 2)] == before, within=10 * SECOND)


def test_standing_still_loses_also_on_a_corner_or_against_the_wall(server):
    ann, bob, cat, dan = begin(server, "Ann", "Bob", "Cat", "Dan")
    cat.move_to(*cat.position.plus(0.5, 0, 0.5))
    dan.walk_to(dan.position.x, dan.position.z - 40)
    pace(server, ann, 9 * SECOND)
    assert [player.mode for player in (bob, cat, dan)] == ["spectator"] * 3
    assert winners(server, ann, bob, cat, dan) == ["Ann"]
    server.tick(SECOND)
    assert bob.dialog.title == "Ann wins" and "You lasted 0:0" in bob.dialog.body[-1]


def test_the_floors_are_all_that_there_is_to_stand_on(server):
    begin(server, "Ann", "Bob")
    start = server.arena(1).start_point
    found, unvisited = set(), [(start.x, start.z)]
    while unvisited:
        if (cell := unvisited.pop()) not in found:
            found.add(cell)
            column = [server.block(cell[0], y, cell[1]) for y in range(start.y - 24, start.y + 4)]
            if AIR in column:
                solid = [block != AIR and "light" not in block for block in column]
                tops = [column[y] for y in range(len(column) - 1) if solid[y] and not solid[y + 1]]
                assert len(tops) == 3 and all(top.endswith(("sand", "gravel", "_powder")) for top in tops), cell
                unvisited += [(cell[0] + x, cell[1] + z) for x in (-1, 0, 1) for z in (-1, 0, 1)]
    assert len(found) > 700


@pytest.mark.parametrize("immediate_respawn", ["false", "true"])
def test_dying_logging_out_and_leaving_put_a_player_out(server, immediate_respawn):
    server.run(f"gamerule immediate_respawn {immediate_respawn}")
    ann, bob, cat, dan, eve = begin(server, "Ann", "Bob", "Cat", "Dan", "Eve")
    server.run("kill Bob")
    cat.leave()
    dan.run("trigger tnt_run.leave")
    server.tick(10)
    cat.rejoin()
    server.tick(5)
    assert [player.mode for player in (bob, cat, dan, eve)] == ["spectator", "spectator", "survival", "adventure"]
    assert sum("is out" in line for line in ann.chat) == 3
    pace(server, ann, 8 * SECOND)
    assert winners(server, ann, bob, cat, dan, eve) == ["Ann"]


def test_those_who_are_left_when_the_time_is_up_share_the_win(server):
    server.run("function tnt_run:set/length {arena: 1, value: 5}")
    server.run("function tnt_run:set/delay {arena: 1, value: 40}")
    ann, bob, cat = begin(server, "Ann", "Bob", "Cat")
    cat.move_to(*cat.position.plus(0, -20, 0))
    assert winners(server, ann, bob, cat) == ["Ann", "Bob"]
