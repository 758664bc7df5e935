"""Bots on the kit's arenas, and the faults in the kit that they have found."""

import pytest

from mgc.base import bundled
from mgc.bots.chaos import run_seed
from mgc.bots.driver import Driver
from mgc.bots.invariants import SETTLING, Invariants
from mgc.bots.loading import load_script
from mgc.minecraft.releases.slots import SADDLE
from support.arenas import POLL, Arenas, belongings, said

BRAWL = """
TROPHY = Item("gold_nugget", keep=True)

@game.arena
class Brawl(Arena[Member]):
    mode = "survival"
    rules = GameRules(natural_health_regeneration=False, immediate_respawn=True)
    bar = BossBar()
    red = Team("red")

    async def play(self) -> None:
        self.players.give("netherite_sword")
        self.players.give(TROPHY)
        self.players.effect("strength", level=2)
        self.red.add(self.players.sample(1))
        self.bar.show(self.audience, "Fight")
        with on.death(self.players, self.spectate):
            await until(lambda: len(self.players) < 2, timeout=seconds(6))
"""
BRAWLERS = """
class Brawlers(ArenaScript):
    settings = dict(countdown=1, arenas=2)
    ticks = 300

    def play(self, bot):
        bot.attack(bot.nearest(self.rivals(bot)))
"""


@pytest.fixture(scope="module")
def folder(project):
    return project(BRAWL, BRAWLERS)


@pytest.fixture
def script(folder):
    return load_script(folder / "bots.py")


@pytest.fixture
def pack(folder, script, build_game):
    return build_game(folder, **script.settings)


@pytest.fixture
def game(pack, start_server):
    game = Arenas(start_server(pack), "demo")
    game.plot()
    return game


def litter(server):
    return [entity for entity in server.world.entities.values() if entity.short_kind == "item"]


def test_a_deadly_game_with_rules_and_a_boss_bar_holds_up(folder, run_chaos):
    assert all(outcome.rounds >= 2 for outcome in run_chaos(folder, seeds=1))


def test_a_game_with_arenas_needs_no_script(project, run_chaos):
    (outcome,) = run_chaos(project(BRAWL.replace("seconds(6)", "seconds(600)"), None), seeds=1, arenas=2)
    assert outcome.rounds >= 2


def test_bots_fight_to_the_death(pack, script):
    driver = Driver.of(pack, script)
    driver.set_up()
    driver.play(200)
    assert said(driver.op, "was slain by Bot")


def test_a_player_on_another_arenas_plot_is_in_two_rounds(pack, script):
    class Trespassers(script):
        def play(self, bot):
            pass

        def check(self):
            """After every tick, so that it does not matter when the kit fetches them back."""
            for bot in (bot for bot in self.bots if bot.online and bot.alive and self.in_round(bot)):
                bot.move_to(*(self.field(f"arena{3 - self.venue_of(bot)}.start_point.{axis}") for axis in "xyz"))

    assert "is in two rounds at once: demo 1 and demo 2" in run_seed(pack, Trespassers, 0).problem


def test_bots_shop_infect_and_finish_rounds_of_zombie_hunt(build_game):
    script = load_script(bundled.games()["zombie_hunt"].parent / "bots.py")
    driver = Driver.of(build_game("zombie_hunt", **script.settings), script, seed=1)
    ticks = []
    driver.set_up()
    driver.server.watchers.append(lambda: ticks.append(driver.server.ticks))
    driver.play(400)
    assert len(ticks) == 400
    for words in ("You bought", " infected ", " WIN!"):
        assert any(said(bot, words) for bot in driver.bots), words


def test_nobody_can_break_the_lobby_of_a_survival_game(game):
    ann, bob = game.connect("Ann", "Bob")
    game.join(ann)
    x, y, z = ann.position.block
    assert not ann.mine(x, y - 1, z)
    game.start(bob)
    assert (ann.mode, bob.mode) == ("survival", "survival")


@pytest.mark.parametrize("logs_out", [False, True])
def test_what_is_dropped_in_a_lobby_goes_when_it_empties(game, logs_out):
    (ann,) = game.connect("Ann")
    game.join(ann)
    game.server.run("give Ann stone")
    assert ann.drop()
    ann.leave() if logs_out else game.leave(ann)
    game.server.tick(20)
    game.wait_for_blocks()
    game.server.tick(POLL)
    assert litter(game.server) == []
    assert not game.server.world.overworld.forced


def test_what_a_late_returner_drops_in_a_swept_arena_goes(game):
    ann, bob = game.connect("Ann", "Bob")
    game.start(ann, bob)
    ann.leave()
    game.finish()
    game.wait_for_blocks()
    ann.rejoin()
    game.server.run("kill Ann")
    assert litter(game.server)
    ann.respawn()
    game.server.tick(10)
    assert litter(game.server) == []


def test_an_item_that_did_not_fit_does_not_take_anothers_slot(game):
    (ann,) = game.connect("Ann")
    for command in ("give Ann dirt 2304", "item replace entity Ann player.cursor with stick"):
        game.server.run(command)
    game.join(ann)
    game.leave(ann)
    before = belongings(ann)
    game.wait_for_blocks()
    game.join(ann)
    game.leave(ann)
    assert belongings(ann) | {SADDLE: None} == before | {SADDLE: None}  # The spare copy there is written afresh.


def test_a_bot_who_dies_and_is_back_between_two_looks_gets_time_to_be_served(build_game):
    script = load_script(bundled.games()["zombie_hunt"].with_name("bots.py"))
    driver = Driver.of(build_game("zombie_hunt", **script.settings), script)
    driver.set_up()
    invariants, bot = Invariants(driver), driver.bots[0]
    invariants.belongings[bot].outfit()
    assert not invariants.is_settled(bot)
    driver.server.tick(SETTLING)
    assert invariants.is_settled(bot)
    driver.server.run(f"kill {bot.name}")
    bot.respawn()
    invariants.notice_deaths()
    assert not invariants.is_settled(bot)
