"""Fissile material, from the furnace to the dirty bomb."""

import random

import survey
import terrain
from core import HOUR, at_home, is_inside, pace, world
from craters import MOST_AT_ONE_PLACE, NATURAL_HOURS

from mgc import Item, Player, option, start
from mgc.survival import Block, Happening, is_tnt_lit, smelting, watch_tnt

ODDS = option("fissile_odds", 10_000, min=1, max=1_000_000, doc="One smelted snow block in this many is fissile")
CRITICAL_MASS = option("critical_mass", 64, min=1, max=3456, doc="Fissile blocks for each new crater")
HOURS_PER_BLOCK = option("hours_per_block", 5.3, min=0, max=343, doc="How much younger each spare block makes a crater")
LARGEST_HOLE = option("largest_hole", 4, min=0, max=8, doc="The widest that a bomb digs, in natural craters")

STACK = 64
SLAG = Item("gravel", name="Slag", lore="It cools into gravel, or rarely into fissile material", key="slag")
# An item that cannot be placed, as a block would forget what it was.
FISSILE = Item(
    "disc_fragment_5",
    name=t"{'Fissile Material':green}",
    key="fissile",
    components={
        "item_model": "minecraft:snow_block",
        "enchantment_glint_override": True,
        "damage_resistant": {"types": "#minecraft:is_explosion"},
    },
)

smelting("slag", "snow_block", SLAG)
slag_taken = Happening.item_changed(SLAG)


class Smelter(Player):
    has_slag: bool = True


def step() -> None:
    slag_taken.each(at_home(Smelter), notice_slag)


def notice_tnt() -> None:
    if is_tnt_lit():
        start(watch_fuses())


def notice_slag(player: Smelter) -> None:
    player.has_slag = True
    start(cool_slag())


async def cool_slag() -> None:
    while True:
        await pace.spend(12 * STACK)
        if (player := at_home(Smelter).where(lambda p: p.has_slag).first()) is None:
            return
        count, fissile = min(player.count(SLAG), STACK), 0
        for _ in range(count):
            fissile += random.randrange(ODDS) == 0
        player.take(SLAG, count)
        player.give("gravel", count - fissile)
        player.give(FISSILE, fissile)
        player.has_slag = count == STACK
        if fissile:
            player.tell(t"{'Something in the slag is glowing. You have found fissile material!':green}")
            player.sound("block.respawn_anchor.charge")


async def watch_fuses() -> None:
    await watch_tnt(FISSILE, detonate)


def detonate(chest: Block, blocks: int) -> bool:
    if not world.rules(chest.dimension) or not is_inside(chest.x, chest.z):
        return False
    new, spare = divmod(blocks, CRITICAL_MASS)
    for done in range(0, new, MOST_AT_ONE_PLACE):
        survey.add_crater(chest, 0, min(new - done, MOST_AT_ONE_PLACE))
    if spare:
        survey.add_crater(chest, max(NATURAL_HOURS * HOUR - spare * round(HOURS_PER_BLOCK * HOUR), 0))
    if new and LARGEST_HOLE:
        terrain.blast(chest, min(new, LARGEST_HOLE) * terrain.RADIUS)
        start(survey.build())
    at_home(Player).tell(t"{'The ground shakes. Somewhere, a dirty bomb has gone off.':dark_red}")
    at_home(Player).sound("entity.generic.explode", pitch=0.5)
    return True
