"""Handlers and hooks that could never run."""

import pytest

from mgc.project.build import build
from mgc.sim import Server
from support.arenas import Arenas, said

PARTS = """
from mgc.survival import *

class Zombie(Entity):
    kind = "zombie"

zombies, corpses, found = Entities(Zombie), Corpses(), Happening.item_changed("stick")
WAND = Item("stick", key="wand", usable=True)
PILL = Item("stick", key="pill", usable=True, components={"consumable": {"consume_seconds": 0}})

def tell(*_):
    players().tell("heard")

async def later(*_):
    await sleep(1)
"""

ARENA = """
class Hooks:
    {mixin}

class Runner(Member):
    {member}

@game.arena
class Match(Arena[Runner], Hooks):
    minimum_players = 1
    {arena}

    async def play(self) -> None:
        await forever()
"""


def in_a_block(line):
    return f"{PARTS}\n@game.on_load\nasync def run():\n    {line}\n        await forever()\n"


def assert_refused_at(mistakes, line, complaint):
    (mistake,) = mistakes
    assert (mistake.span.file, mistake.span.text.strip()) == ("game.py", line)
    assert complaint in f"{mistake.message} {mistake.hint}" and mistake.hint


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("with on.hit(zombies.all, tell):", "only if a player deals or takes it"),
        ("with on.death(entities('marker'), tell):", "only of players and mobs"),
        ("with on.death(entities(), tell):", "only the living"),
        ("with on.use(WAND, entities('pig').where(lambda pig: pig.present), tell):", "only of players"),
        ("with corpses.on_use(zombies.all, tell):", "only of players"),
        ("with every(4, lambda: found.each(zombies.all, tell)):", "only of players"),
        ("with on.use(PILL, players(), tell):", "used up at once"),
        ("with on.use(WAND, players(), tell), on.use(WAND, players(), tell):", "an earlier `on.use`"),
        ("with on.use(WAND, (few := players().sample(1)), tell), on.use(WAND, few, tell):", "an earlier `on.use`"),
    ],
)
def test_a_block_that_cannot_hear_its_event_is_refused(mistakes, line, complaint):
    assert_refused_at(mistakes(in_a_block(line)), line, complaint)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("every(20, tell)", "only inside a `with` block"),
        ("on.death(players(), tell)", "only inside a `with` block"),
        ("deaths = on.death(players(), tell)", "none opens `deaths`"),
        ("Happening.entity_clicked(Entity)", "a subclass of `Entity`"),
        ("Happening.entity_clicked(type('Dot', (Entity,), {'kind': 'marker'}))", "no box to click"),
        ("Npc('guide', 'Guide', 'tell')", "calls a function"),
        ("PlayerPicker('Who?', players(), 'later')", "expected a function"),
        ("Doorman(game, Player, later)", "is async"),
        ("Doorman(game, Zombie, tell)", "looks after players"),
    ],
)
def test_a_declaration_whose_handler_cannot_run_is_refused(mistakes, line, complaint):
    assert_refused_at(mistakes(f"{PARTS}\n{line}\n"), line, complaint)


@pytest.mark.parametrize("group", ["entities()", "entities('player')", "players()"])
def test_a_group_that_can_hold_players_hears_of_their_hits(play, group):
    demo = play(f"HITS = on.hit({group}, lambda a, b: players().tell('ouch'))\n{in_a_block('with HITS:')}", 2)
    attacker, victim = demo.everyone
    attacker.hit(victim)
    demo.tick(2)
    assert victim.chat == ["ouch"]


@pytest.mark.parametrize(
    ("place", "line", "complaint"),
    [
        ("arena", "def respawn(self, player): pass", "Did you mean `respawned`?"),
        ("arena", "def on_reconnect(self, player): pass", "Did you mean `reconnected`?"),
        ("arena", "async def on_death(self, player): pass", "no such hook"),
        ("arena", "max_players = 4", "Did you mean `maximum_players`?"),
        ("arena", "fallen = on.death(players(), lambda p: None)", "none opens `fallen`"),
        ("member", "def respawned(self): pass", "Move it to `Match`"),
        ("mixin", "def release(self, player): pass", "List `Hooks` before `Arena`"),
    ],
)
def test_a_hook_that_the_kit_would_not_find_is_refused(mistakes, place, line, complaint):
    bodies = dict.fromkeys(("arena", "member", "mixin"), "pass") | {place: line}
    assert_refused_at(mistakes(ARENA.format(**bodies)), line, complaint)


def test_a_misspelt_hook_of_stomp_is_refused(mistakes):
    line = "def on_stomp(self, jumper, victim): pass"
    assert_refused_at(mistakes(f"class Rules(Stomp):\n    {line}\nRules(game)\n"), line, "Did you mean `stomped`?")


def test_a_method_that_is_named_like_a_hook_runs_if_the_game_calls_it(write_game):
    body = "def on_wait(self): self.players.tell('waiting')\n    def while_waiting(self): self.on_wait()"
    path = write_game(ARENA.format(arena=body, member="pass", mixin="def spare(self): pass"))
    game = Arenas(Server(build(path, overrides={"arenas": "1"}).files), "demo")
    (ann,) = game.crowd(1)
    game.join(ann, arena=game.own_map())
    assert said(ann, "waiting")


@pytest.mark.parametrize(("group", "handler"), [("players()", "Judge().died"), ("zombies", "nested")])
def test_a_handler_of_deaths_has_to_allow_for_no_killer(mistakes, group, handler):
    line, declared = f"with on.death({group}, {handler}):", "victim, killer: Player): pass"
    source = in_a_block(f"def nested({declared}\n    {line}") + f"class Judge:\n    def died(self, {declared}\n"
    assert_refused_at(mistakes(source), line, "Add `| None`")
