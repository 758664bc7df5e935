"""A build frees what it has made as it goes. The garbage collector would add a tenth to its time."""

import gc

from mgc.ir.bodies import Statement
from mgc.project.build import build

GAME = """
    class Runner(Player):
        points: int = saved(0)

    @game.function
    def reward(best: Runner, least: int) -> int:
        for p in players(Runner):
            if 0 < p.points < least:
                best.points += (least + 1) * (p.points - 2)
        return sum(p.points for p in players(Runner) if p.points > least)
"""


def test_no_statement_is_left_to_the_garbage_collector(write_game):
    entry = write_game(GAME)
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        build(entry)
        gc.collect()
        left = {type(found).__name__ for found in gc.garbage if isinstance(found, Statement)}
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
    assert left == set()
