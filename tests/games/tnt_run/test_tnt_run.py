"""The tests of the rules lie in the example, so that `mgc new --from` copies them."""

from tnt_run.test_rules import *  # noqa: F403
from tnt_run.test_rules import GAME

from mgc.bots.driver import Driver
from mgc.bots.loading import load_script


def test_the_bots_run_over_the_top_floor(build_game):
    script = load_script(GAME / "bots.py")
    driver = Driver.of(build_game(GAME, **script.settings), script, players=4)
    driver.set_up()
    while driver.bots[0].title != "Run!" and driver.server.ticks < 1000:
        driver.play()
    top = driver.bots[0].position.y - 2
    driver.play(60)
    assert driver.server.arena(1).timer.left < 10
    assert sum(bot.position.y > top for bot in driver.bots) >= 3
