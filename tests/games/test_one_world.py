"""Every bundled game in one world."""

import pytest

from mgc.base import bundled
from mgc.bots.belongings import tally
from mgc.bots.driver import Driver
from mgc.bots.loading import load_script
from mgc.bots.stage import Stage
from mgc.sim.options import Options
from support.arenas import said

GAMES = ("apocalypse", "zones", "zombie_hunt", "murder", "stomp", "uhc")
RUNNING = 2
KEEPSAKE = "diamond[custom_name='Mine']"


@pytest.fixture
def driver(build_game, minecraft_version):
    scripts = [load_script(bundled.games()[game].with_name("bots.py")) for game in GAMES]
    packs = [build_game(game, **script.settings) for game, script in zip(GAMES, scripts, strict=True)]
    options = Options(spam_kick=True, echo_triggers=True)
    return Driver(Stage(packs, minecraft_version), scripts, seed=0, options=options, players=4)


def diamonds(bot):
    return tally(stack for stack in bot.inventory if stack.id == "minecraft:diamond")


def test_all_six_games_play_real_rounds_while_the_apocalypse_runs(driver):
    server = driver.server
    apocalypse, zones, *arenas, uhc = driver.scripts
    for script in arenas:
        script.venues = 1
    driver.spread_out()
    server.run("gamerule keep_inventory true")
    driver.set_up()
    server.run(f"give @a {KEEPSAKE} 3")
    before = [diamonds(bot) for bot in driver.bots]
    played = set()

    def watch():
        for script in driver.scripts:
            script.check()
        played.update((s.namespace, s.venue_of(bot)) for s in driver.rounds for bot in s.bots if s.in_round(bot))

    def play_until(condition):
        for _ in range(600):
            if condition():
                return
            driver.play()
        pytest.fail(f"not by tick {server.ticks}; these have played: {sorted(played)}")

    def is_over(script):
        return script.at_rest() and not any(map(script.in_game, script.bots))

    server.watchers.append(watch)
    uhc.is_open = False
    play_until(lambda: all(any(script.in_round(bot) for bot in script.bots) for script in arenas))
    for script in arenas:
        script.is_open = False
        for bot in (bot for bot in script.bots if script.in_game(bot) and not script.in_round(bot)):
            script.leave(bot)
    play_until(lambda: all(map(is_over, arenas)))
    assert any(said(bot, " WIN!") for bot in arenas[0].bots)

    uhc.is_open = True
    play_until(lambda: ("uhc", 1) in played)
    driver.play(60)
    uhc.is_open = False
    play_until(lambda: uhc.wind_down() or not any(map(driver.holder, driver.bots)))

    assert apocalypse.field("core.World.phase") == RUNNING and zones.server.storage("zones:mgc")["saved"]
    assert [diamonds(bot) for bot in driver.bots] == before
    assert all(bot.count("writable_book") == 1 for bot in driver.bots if bot.alive), (
        "someone has lost or gained a Voice"
    )
    play_until(lambda: uhc.at_rest() and not server.world.overworld.forced)
