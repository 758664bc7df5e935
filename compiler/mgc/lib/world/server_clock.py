"""The clock of the machine that the server runs on. A command block starts its last output with `[HH:mm:ss]`."""

from collections.abc import Callable
from string.templatelib import Template

from mgc.lang.game import Game
from mgc.lang.players import players
from mgc.lang.state import saved
from mgc.lib.support.chunk_leases import Lease
from mgc.lib.support.dimensions import OVERWORLD
from mgc.lib.support.predicates import Condition
from mgc.lib.world.stopwatch import Stopwatch
from mgc.lowlevel import SCRATCH, SharedState, block_of, change, namespace, query, shared

__library__ = "inline"

_OVERWORLD = "minecraft:overworld"
_FLOOR = -64
"""The block stands in for the lowest bedrock, where nobody sees it or lands on it, and it cannot be mined either."""
_BLOCK = 'minecraft:command_block{auto:1b,Command:"data get entity @s"}'
"""The command fails. Unlike a success, that is written down whatever the game rules say, and no op is told."""
_STEP = "server_clock"
_PATIENCE, _MINUTES_A_DAY = 40, 24 * 60
_STAMP, _DIGITS = SCRATCH.at("stamp"), SCRATCH.at("digits")


class ServerClock(SharedState):
    """Reads the real time of day from the server's machine.

    One `read` after each start of the server is enough, as a stopwatch carries it on.
    """

    _is_read: bool = saved(False)
    _read_as: int = saved(0)
    _block_stands: bool = saved(False)
    _x: int = saved(0)
    _z: int = saved(0)
    _ticks_left: int = 0

    def __init__(self, game: Game, done: Callable[[], object] = lambda: None) -> None:
        """`done()` runs as each reading ends, also one that has failed."""
        super().__init__()
        self._done = done
        game.add_internal_function(_STEP, self._step)
        self._since, self._lease = Stopwatch("server_clock"), Lease("server_clock.chunk")
        self._in_the_overworld = Condition.dimension(OVERWORLD)
        game.on_load(self._recover)
        game.before_uninstall(self._is_cleared_away)

    @property
    def minutes(self) -> int | None:
        """Gives the minutes since midnight in the server's time zone.

        It is None before `read`, and while command blocks are off.
        """
        if self._is_read and _command_blocks_work():
            return (self._read_as + self._since.seconds) // 60 % _MINUTES_A_DAY
        return None

    @property
    def is_reading(self) -> bool:
        """Tells whether a reading is under way."""
        return self._ticks_left > 0

    def read(self) -> None:
        """Starts to read the clock, which takes a tick, unless it is read already.

        It needs a player in the overworld, with bedrock below them.
        """
        if not (self._is_read or self.is_reading or self._block_stands) and _command_blocks_work():
            self._ticks_left = _PATIENCE
            self._step()

    @shared
    def _step(self) -> None:
        """It is run by the game's own `schedule`, as a task would add to the cost of every other."""
        if self.is_reading:
            self._ticks_left -= 1
            if not self._block_stands:
                self._place_block()
            elif self._take_reading():
                self._ticks_left = 0
            if not self.is_reading:
                self._done()
        if self._block_stands and not self.is_reading:
            self._remove_block()
        if self._block_stands or self.is_reading:
            _schedule_a_step()

    def _remove_block(self) -> None:
        if query(t"execute if loaded ~ ~ ~", context=self._at_the_block()):
            is_ours = t"{self._at_the_block():raw} if block ~ ~ ~ minecraft:command_block"
            change(t"setblock ~ ~ ~ minecraft:bedrock", context=is_ours)
            self._block_stands = False
            self._lease.close()
        else:
            self._lease._force(t"{_OVERWORLD}", self._x, self._z)

    def _at_the_block(self) -> Template:
        return t"in {_OVERWORLD} positioned {self._x} {_FLOOR} {self._z}"

    def _place_block(self) -> None:
        """Below a player, whose chunk runs already."""
        for player in players().where(lambda p: self._in_the_overworld(p) and p.loaded).sample(1):
            self._x, _, self._z = block_of(player)
            if query(t"execute if block ~ ~ ~ minecraft:bedrock", context=self._at_the_block()):
                change(t"setblock ~ ~ ~ {_BLOCK:raw}", context=self._at_the_block())
                self._block_stands = True

    def _take_reading(self) -> bool:
        _STAMP.remove()
        change(t"data modify {_STAMP} set from block ~ ~ ~ LastOutput.text", context=self._at_the_block())
        if not _STAMP.exists():
            return False
        self._is_read, self._read_as = True, _number_at(1) * 3600 + _number_at(4) * 60 + _number_at(7)
        self._since.restart()
        return True

    def _recover(self) -> None:
        """A load with nobody online may be a start, before which the stopwatch stood still."""
        self._is_read = self._is_read and bool(players())
        self._ticks_left = 0
        if self._block_stands:
            _schedule_a_step()

    def _is_cleared_away(self) -> bool:
        return not (self._block_stands or self.is_reading)


def _schedule_a_step() -> None:
    change(t"schedule function {namespace()}:mgc/{_STEP:raw} 1t")


def _command_blocks_work() -> bool:
    return query(t"gamerule command_blocks_work", context=t"in {_OVERWORLD}") > 0


def _number_at(index: int) -> int:
    change(t"data modify {_DIGITS} set string {_STAMP} {index} {index + 2}")
    change(t"data modify {_DIGITS} set value 1{_DIGITS:paste}")  # SNBT has no number with a leading zero.
    return query(t"data get {_DIGITS}") - 100
