"""The tests of the rules lie in the example, so that `mgc new --from` copies them."""

from parkour.test_rules import *  # noqa: F403
from parkour.test_rules import GAME

from mgc.bots.driver import Driver
from mgc.bots.loading import load_script


def test_the_bots_run_the_course(build_game):
    script = load_script(GAME / "bots.py")
    driver = Driver.of(build_game(GAME, **script.settings), script, players=1)
    driver.set_up()
    driver.play(300)
    assert driver.bots[0].field("reached") >= 2
