"""Finds the towers and G.E.C.K.s that players build. The game tells only that a part was touched, and by whom."""

import geck
import towers
from core import Survivor, is_at_home, pace, world

from mgc import State, players, saved, start
from mgc.survival import Block, Happening

REACH = 7
MACHINE = towers.SHAPE | geck.SHAPE

part_touched = Happening.block_touched(towers.PART | geck.PART)


class Searches(State):
    around: list[Block] = saved([])


searches = Searches()


def step() -> None:
    part_touched.each(players(Survivor), search_around)


def search_around(player: Survivor) -> None:
    player.locate()
    if world.rules(player.dimension) and is_at_home(player):
        searches.around.append(player.block.offset(0, 1, 0))
        start(search())


async def search() -> None:
    while searches.around:
        await searches.around[0].search(REACH, MACHINE, pace, 100, adopt)
        del searches.around[0]


def adopt(block: Block) -> None:
    if block.meets(towers.JUKEBOX):
        towers.adopt(block)
    else:
        geck.adopt(block)
