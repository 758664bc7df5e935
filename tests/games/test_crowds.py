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
