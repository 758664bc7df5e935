"""Keeps a job that changes many blocks within what all mgc packs together may change in a tick."""

from mgc.lang.state import State
from mgc.lang.waiting import sleep
from mgc.lib.blocks.crews import book_a_turn
from mgc.lib.support.allowance import MOST_BLOCKS
from mgc.lowlevel import game_time, shared

__library__ = "inline"


class BlockPace(State):
    """Lets one task change up to 3,840 blocks in a tick. It takes turns with every pack's work on maps.

    A task that has just been started shares the server's tick with its first wait, so let it `sleep(1)` first.
    """

    _turn: int = -1
    _used: int = 0

    async def spend(self, blocks: int) -> None:
        """Waits for a tick with room for that many. A larger job gets a tick to itself."""
        while not self._take(blocks):
            await sleep(1)

    @shared
    def _take(self, blocks: int) -> bool:
        now = game_time()
        if self._turn < now or (self._turn == now and self._used > 0 and self._used + blocks > MOST_BLOCKS):
            self._turn, self._used = book_a_turn(now), 0
        if self._turn != now:
            return False
        self._used += blocks
        return True
