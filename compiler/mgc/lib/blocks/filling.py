"""Fills a box of any size, taking turns with the other long jobs on blocks of all packs."""

from mgc.lang.game import Game
from mgc.lang.waiting import sleep
from mgc.lib.blocks.blueprints import placed_block
from mgc.lib.blocks.crews import book_a_turn
from mgc.lib.blocks.kinds import expanded, tag_of
from mgc.lib.blocks.single_blocks import Block, Chunks
from mgc.lib.support.allowance import MOST_BLOCKS, MOST_TILES, TILE_HEIGHT, TILE_SIDE
from mgc.lib.support.dimensions import pasted_id
from mgc.lowlevel import SharedState, attempt, build_time, game_time, require

__library__ = "inline"


class _Fills(Chunks, SharedState):
    """Holds the chunks of all fills until the last has ended."""

    running: int = 0

    def __enter__(self) -> None:
        self.running += 1

    def __exit__(self, *_: object) -> None:
        self.running -= 1
        if self.running <= 0:
            self.close()


def _fills(_: Game) -> _Fills:
    return _Fills()


@build_time
def _replacing(only: object) -> str:
    """It takes `Kinds | None`, which mypy is very slow to narrow."""
    return "" if only is None else f" replace {tag_of(expanded(only))}"


async def fill(low: Block, high: Block, block: str, only: object) -> None:
    """It goes from the bottom up, so that sand has something to lie on, but clears from the top down."""
    columns, rows = (high.x - low.x) // TILE_SIDE + 1, (high.z - low.z) // TILE_SIDE + 1
    count, done = columns * rows * ((high.y - low.y) // TILE_HEIGHT + 1), 0
    width, depth = high.x - low.x + 1, high.z - low.z + 1
    with require(_fills):
        while not require(_fills)._force(pasted_id(low.dimension), low.x, low.z, width, depth):
            await sleep(1)
        while done < count:
            now = game_time()
            await sleep(book_a_turn(now) - now)
            room = MOST_BLOCKS
            for _ in range(min(MOST_TILES, count - done)):
                place, column = divmod(count - 1 - done if placed_block(block) == "minecraft:air" else done, columns)
                level, row = divmod(place, rows)
                corner = low.offset(column * TILE_SIDE, level * TILE_HEIGHT, row * TILE_SIDE)
                x, z = min(TILE_SIDE - 1, high.x - corner.x), min(TILE_SIDE - 1, high.z - corner.z)
                y = min(TILE_HEIGHT - 1, high.y - corner.y)
                if (x + 1) * (y + 1) * (z + 1) > room:
                    break
                line = t"fill ~ ~ ~ ~{x} ~{y} ~{z} {placed_block(block):raw}{_replacing(only):raw}"
                room -= attempt(line, context=corner._context())
                done += 1
