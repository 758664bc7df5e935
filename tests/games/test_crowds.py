"""A hundred players in two full arenas. The simulator fails a tick that exhausts the command budget."""

import pytest

from mgc.base import bundled
from mgc.bots.driver import Driver
from mgc.bots.loading import load_script

A_TENTH = 6554
"""Of the command budget."""


def worst(server, condition, within):
    """The most that a tick takes until a condition holds."""
    used = []
    while not condition():
        assert len(used) < within
        used.append(server.tick().budget)
    return max(used)


def are_playing(server, game):
    return all(server.score(f"#arena{number}.playing", f"{game}.state") for number in (1, 2))


def guests(server, game):
    return len(server.entities(f"@a[tag={game}.away]"))


@pytest.mark.parametrize("game", ["murder", "stomp"])
def test_two_full_rounds_fill_and_start_within_a_tenth_of_the_budget(game, build_game, minecraft_version):
    script = load_script(bundled.games()[game].with_name("bots.py"))
    driver = Driver.of(build_game(game, arenas=2, countdown=1), script, version=minecraft_version, players=100)
    driver.set_up()
    server = driver.server
    for bot in driver.bots:
        server.run(f"execute as {bot.name} run function {game}:join {{arena: {bot.venue}}}")
    used = [worst(server, lambda: are_playing(server, game), 100)]
    assert guests(server, game) == 100
    for _ in range(10):
        before = server.cost
        driver.play()
        used.append((server.cost - before).budget)
    assert max(used) < A_TENTH


@pytest.fixture
def hunt_pack(build_game):
    return build_game("zombie_hunt", arenas=2, countdown=1, warning=10, grace=10)


def test_a_new_build_takes_in_more_newcomers_than_the_budget_has_room_for(hunt_pack, start_server):
    server = start_server(hunt_pack, start=False)
    server.run("gamerule max_command_sequence_length 20000")
    crowd = [server.join(f"P{number}") for number in range(130)]
    assert server.tick().budget > 20_000
    assert server.run("gamerule max_command_sequence_length").value == 20_000
    assert sorted(server.score(player, "zombie_hunt.id") for player in crowd) == list(range(1, 131))
    assert {server.score(player, "zombie_hunt.Hunter.points") for player in crowd} == {1000}


def test_a_first_load_writes_at_once_the_record_that_later_builds_write_field_by_field(hunt_pack, start_server):
    fresh, used = start_server(hunt_pack, start=False), start_server(hunt_pack, start=False)
    used.run("data modify storage zombie_hunt:mgc fields set value {}")
    assert fresh.tick().budget < used.tick().budget - 2000
    assert fresh.storage("zombie_hunt:mgc")["fields"] == used.storage("zombie_hunt:mgc")["fields"]


def test_a_crowd_logs_in_joins_logs_out_comes_back_and_leaves_by_turns(hunt_pack, start_server):
    server = start_server(hunt_pack)
    server.tick(4)
    crowd = [server.join(f"P{number}") for number in range(100)]
    assert worst(server, lambda: any("No arena is ready yet" in line for line in crowd[-1].chat), 17) < A_TENTH
    for name in "AB":
        server.run(f'function zombie_hunt:create_plot {{name:"{name}"}}')
    server.tick_until(lambda: server.arena(1).is_ready and server.arena(2).is_ready)
    server.tick_until(lambda: not server.score("#mgc.Leaderboard-top_points._is_awake", "zombie_hunt.state"))
    server.tick(20)
    assert server.tick(20).commands < 5 * 20  # While nobody queues, the turns cost nothing.
    server.run("give @a diamond 128")
    for number, player in enumerate(crowd):
        player.run(f"trigger zombie_hunt.join set {number % 2 + 1}")
    assert worst(server, lambda: guests(server, "zombie_hunt") == 100, 80) < A_TENTH
    server.tick_until(lambda: are_playing(server, "zombie_hunt"), within=20)
    assert [server.score(player, "zombie_hunt.mgc.Member.arena") for player in crowd] == [1, 2] * 50

    stayer, quitters = crowd[0], crowd[4:]
    for player in quitters:
        player.leave()
    picked = sum(server.score(player, "zombie_hunt.Hunter.infected") for player in quitters[::2])
    assert worst(server, lambda: sum("gave up" in line for line in stayer.chat) == 48 - picked, 13) < 35_000
    server.tick(2)
    for player in quitters:
        player.rejoin()
    assert max(server.tick().budget for _ in range(12)) < 40_000

    for player in crowd:
        player.run("trigger zombie_hunt.leave")
    assert worst(server, lambda: guests(server, "zombie_hunt") == 0, 160) < 10_000
    assert [player.count("diamond") for player in crowd] == [128] * 100


def test_all_who_log_out_together_pay_although_that_ends_the_round(hunt_pack, start_server):
    server = start_server(hunt_pack)
    crowd = [server.join(f"P{number}") for number in range(12)]
    server.tick(4)
    server.run('function zombie_hunt:create_plot {name:"A"}')
    server.tick_until(lambda: server.arena(1).is_ready)
    server.run("execute as @a run function zombie_hunt:join {arena: 1}")
    server.tick_until(lambda: server.score("#arena1.has_picked", "zombie_hunt.state"))
    survivors = [player for player in crowd if not server.score(player, "zombie_hunt.Hunter.infected")]
    for player in survivors:
        server.run(f"execute as {player.name} at @s run tp @s ~2 ~ ~")
    server.tick_until(lambda: server.score("#arena1.broken_out", "zombie_hunt.state"))
    for player in survivors:
        player.leave()
    server.tick_until(lambda: guests(server, "zombie_hunt") == 0, within=10)
    zombie = next(player for player in crowd if player not in survivors)
    assert sum("gave up" in line for line in zombie.chat) == len(survivors) == 10
