"""Every bundled game in one world."""

import pytest

from mgc.base import bundled
from mgc.bots.belongings import tally
from mgc.bots.driver import Driver
from mgc.bots.loading import load_script
from mgc.bots.stage import Stage
from mgc.sim.options import Options
from support.apocalypse import Wasteland
from support.arenas import Arenas, belongings, said

GAMES = ("apocalypse", "zones", "zombie_hunt", "murder", "stomp", "uhc")
RUNNING = 2
PLOTS = 208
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
        for script in arenas:
            for bot in filter(script.in_round, script.bots):
                is_on_the_ground = 0 < bot.position.y < PLOTS - 32 and not bot.field("Member._arena_deaths")
                assert not is_on_the_ground, f"{bot.name} is taken out of the round"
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


@pytest.mark.parametrize("plots_come_first", [True, False])
def test_default_plots_are_playable_in_a_default_apocalypse(build_game, start_server, plots_come_first):
    server = start_server(build_game("zombie_hunt", arenas=1), build_game("apocalypse"))
    land, hunt = Wasteland(server), Arenas(server, "zombie_hunt")
    for set_up in (hunt.plot, land.start) if plots_come_first else (land.start, hunt.plot):
        set_up()
    ann, bob = hunt.connect("Ann", "Bob")
    server.tick(60)
    homes = [player.position for player in (ann, bob)]
    hunt.join(ann, bob)
    for _ in range(260):
        server.tick()
        assert min(ann.position.y, bob.position.y) > PLOTS
    assert hunt.is_playing() and not said(ann, "cannot go that far")
    hunt.do("abort", arena=1)
    server.tick(20)
    assert [player.position for player in (ann, bob)] == homes


@pytest.fixture
def beside_a_crater(build_game, start_server):
    """Ann is in a lobby where the rads open a portal."""
    server = start_server(build_game("zombie_hunt", arenas=1), build_game("apocalypse"))
    land, hunt = Wasteland(server), Arenas(server, "zombie_hunt")
    hunt.own_map(lobby=(3000, 64, 0), start=(3000, 64, 20))
    land.set(crater_chance=0, shelter_chance=0, random_spawning=False)
    ann = land.start().join("Ann")
    land.set(random_spawning=True)
    land.add_crater(3000, 64, 0, hours=1)
    return land, hunt, ann


def test_the_apocalypse_leaves_another_games_player_alone(beside_a_crater):
    land, hunt, ann = beside_a_crater
    home, own = ann.position, belongings(ann)
    hunt.join(ann)
    land.run("give Ann compass")
    land.tick(100)
    assert (ann.dimension, set(ann.effects)) == ("minecraft:overworld", {"resistance"})
    assert [stack.components for stack in ann.inventory] == [{}]
    land.run("kill Ann")
    land.tick(2)
    hunt.do("abort", arena=1)
    ann.respawn()
    land.tick(100)
    assert (ann.position, belongings(ann)) == (home, own)
    land.put(ann, 3000.5, 64, 0.5)
    land.server.tick_until(lambda: ann.dimension == "apocalypse:alternate", within=200)


def test_the_rules_return_when_the_other_pack_is_deleted(beside_a_crater, build_game):
    land, hunt, ann = beside_a_crater
    hunt.join(ann)
    land.server.reload(build_game("apocalypse"))
    land.server.tick_until(lambda: ann.dimension == "apocalypse:alternate", within=200)
