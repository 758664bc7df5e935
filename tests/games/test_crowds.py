"""Two full arenas, whose rounds are due together. The simulator fails a tick that exhausts the command budget."""

import pytest

from mgc.base import bundled
from mgc.bots.driver import Driver
from mgc.bots.loading import load_script


@pytest.mark.parametrize(("game", "ticks"), [("murder", 15), ("stomp", 45)])
def test_a_hundred_players_stay_well_within_the_command_budget(game, ticks, build_game, minecraft_version):
    script = load_script(bundled.games()[game].with_name("bots.py"))
    driver = Driver.of(build_game(game, arenas=2, countdown=1), script, version=minecraft_version, players=100)
    driver.set_up()
    for bot in driver.bots:
        driver.server.run(f"execute as {bot.name} run function {game}:join {{arena: {bot.venue}}}")
    used = []
    for _ in range(20 + ticks):
        before = driver.server.cost
        driver.play()
        used.append((driver.server.cost - before).budget)
    assert [driver.scripts[0].field(f"arena{number}.playing") for number in (1, 2)] == [1, 1]
    assert 2000 < max(used) < 65_536 * 0.6


def test_a_crowd_with_full_inventories_that_joins_at_once_comes_in_by_turns(build_game, start_server):
    server = start_server(build_game("stomp", arenas=2))
    crowd = [server.join(f"P{number}") for number in range(100)]
    for name in "AB":
        server.run(f'function stomp:create_plot {{name:"{name}"}}')
        server.tick(60)
    server.run("give @a diamond 2304")
    for number, player in enumerate(crowd):
        player.run(f"trigger stomp.join set {number % 2 + 1}")
    assert max(server.tick(1).budget for _ in range(20)) < 65_536 * 0.6
    assert [server.score(player, "stomp.mgc.Member.arena") for player in crowd] == [1, 2] * 50


def test_a_hundred_players_are_welcomed_by_turns_before_any_arena_exists(build_game, start_server):
    server = start_server(build_game("zombie_hunt"))
    crowd = [server.join(f"P{number}") for number in range(100)]
    server.tick(17)
    assert all(any("No arena is ready yet" in line for line in player.chat) for player in crowd)
