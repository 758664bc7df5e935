"""No pass moves a count or a field past something that changes it without naming it: a wait, a spawn or a death."""

import pytest

from mgc.project.build import build
from support.games import Demo

IN_A_LOOP = """
    for _ in range(turns):
        total = total * 10 + len({group})
        {change}
"""
BEFORE_A_CHANGE = """
    first = len({group})
    {change}
    total = first * 10 + turns
"""
SHAPES = pytest.mark.parametrize("shape", [IN_A_LOOP, BEFORE_A_CHANGE], ids=["in a loop", "before a change"])


def counting(shape, group, change):
    body = shape.format(group=group, change=change)
    return f"""
class Tally(State):
    total: int = 0

class Pig(Entity):
    kind = "pig"

tally, sty = Tally(), Entities(Pig)

@game.function
async def count(p: Player, turns: int) -> None:
    total = 0{body}    tally.total = total
"""


@SHAPES
def test_players_may_leave_during_a_wait(write_game, shape):
    source = counting(shape, "players()", "await sleep(2)").replace("p: Player, ", "")
    demo = Demo(build(write_game(source)).files, 3)
    demo.attempt("count", turns=2)
    demo.everyone[2].leave()
    demo.tick(6)
    assert demo.cell("Tally.total") == 32


@SHAPES
def test_entities_may_come_without_a_wait(write_game, shape):
    demo = Demo(build(write_game(counting(shape, 'entities("pig")', "sty.spawn(p)"))).files, 1)
    demo.run("summon pig 0 64 0")
    demo.attempt("count", demo.everyone[0], turns=2)
    assert demo.cell("Tally.total") == 12


def test_a_field_is_read_before_its_entity_is_removed(write_game):
    source = """
class Coin(Entity):
    kind = "marker"
    worth: int = 1

class Collector(Player):
    points: int = 0

coins = Entities(Coin)

@game.function
def collect(p: Collector) -> int:
    coins.spawn(p).worth = 7
    for coin in coins:
        worth = coin.worth
        coins.remove(coin)
        p.points += worth
    return p.points
"""
    demo = Demo(build(write_game(source)).files, 1)
    assert demo.call("collect", demo.everyone[0]) == 7


def test_a_counted_field_is_read_before_the_damage_that_adds_to_it(write_game):
    source = """
from mgc.survival import Harm

BLAST = Harm("blast", like="wither")

class Mortal(Player):
    deaths: int = counted("deathCount")
    earlier: int = 5

@game.function
def smite(p: Mortal) -> None:
    earlier = p.deaths
    BLAST.deal(p, 1000)
    p.earlier = earlier
"""
    demo = Demo(build(write_game(source)).files, 1)
    demo.attempt("smite", demo.everyone[0])
    assert (demo.column("Mortal.earlier"), demo.column("Mortal.deaths")) == ([0], [1])
