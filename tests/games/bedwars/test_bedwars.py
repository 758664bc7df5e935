"""The tests of the rules lie in the example, so that `mgc new --from` copies them."""

import math

from bedwars.test_rules import *  # noqa: F403
from bedwars.test_rules import GAME

from mgc.bots.driver import Driver
from mgc.bots.loading import load_script


def test_the_bots_buy_wool_and_bridge_to_the_middle(build_game):
    script = load_script(GAME / "bots.py")
    driver = Driver.of(build_game(GAME, **script.settings), script, players=2)
    driver.scripts[0].venues = 1
    driver.spread_out()
    driver.set_up()
    middle = driver.server.arena(1).emeralds.at[0]

    def is_there(bot):
        return bot.mode == "adventure" and math.dist(bot.position, middle) < 6

    while not any(map(is_there, driver.bots)) and driver.server.ticks < 600:
        driver.play()
    assert any(map(is_there, driver.bots))
