"""Tells whether a place is inside the overworld's border, although no command gives the border's centre.

A mob that is woken gets up onto its bed only if that is inside the border, and is otherwise put a block above it.
That happens within the command that hurts it, in any chunk whose blocks are loaded.
"""

from mgc.lang.game import Game
from mgc.lang.primitives import running, start
from mgc.lang.waiting import sleep
from mgc.lib.entities.round_entities import DYING, VOID
from mgc.lib.support.chunk_leases import Lease
from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import SCRATCH, SharedState, Stored, attempt, build_time, change, query, require, shared

__library__ = "inline"

_BED = 319
_WORLD_EDGE = 29_999_984
_FIRST_STEP, _FARTHEST = 32, 8192
_HERE = SCRATCH.at("here")
_ANSWERS = Stored("probes")
_TICKS_TO_VANISH = 2


class BorderProbe(SharedState):
    """Each test generates a chunk. The woken mobs go under the world at `x, z`, where they vanish within a tick.

    A search soon uses up the chunks of a tick. It is then run again on the next, and gets the same answers for nothing.
    """

    is_stalled: bool = False
    """Whether a test has had to be put off. Until this is cleared, no answer counts."""
    _quiet_ticks: int = 0

    def __init__(self, x: int, z: int) -> None:
        super().__init__()
        self._grave, self._lease = (x, z), Lease("mgc.grave")

    @property
    def diameter(self) -> int:
        return query(t"worldborder get", context=t"in minecraft:overworld")

    @property
    def is_busy(self) -> bool:
        return running(self._bury)

    @shared
    def is_inside(self, x: int, z: int) -> bool:
        if self.is_stalled or max(abs(x), abs(z)) >= _WORLD_EDGE:
            return False
        self._quiet_ticks = -1  # The grave is not forced right after a test, which may have used up a tick's chunks.
        start(self._bury())
        probe = t"function {_probe(*self._grave)} {{x:{x},z:{z},size:{self.diameter}}}"
        answer = attempt(probe, context=t"in minecraft:overworld")
        self.is_stalled = answer < 0
        return answer > 0

    async def _bury(self) -> None:
        _ANSWERS.remove()
        with self._lease:
            while self._quiet_ticks <= _TICKS_TO_VANISH:
                await sleep(1)
                self._quiet_ticks += self._quiet_ticks < 0 or self._lease._force(t"minecraft:overworld", *self._grave)

    @shared
    def reach(self, x: int, z: int, east: int, south: int, slack: int) -> int:
        """How far one can go in a direction from a place inside, up to a limit. It errs short by `slack / 16`."""
        inside, outside = 0, _FIRST_STEP
        while self.is_inside(x + east * outside, z + south * outside):
            if outside >= _FARTHEST:
                return outside
            inside, outside = outside, 4 * outside
        precision = max(min(slack, outside) // 16, 1)
        while outside - inside > precision:
            middle = (inside + outside) // 2
            if self.is_inside(x + east * middle, z + south * middle):
                inside = middle
            else:
                outside = middle
        return inside


def here() -> tuple[int, int]:
    """The `x, z` at which the running function was started. The server runs its own at a place inside the border."""
    locate = raw_function(
        "border/locate",
        "# Stores where a marker is, and removes it",
        "# mgc: ignore[entity-nbt] only data gives a position as numbers",
        "data modify storage <ns>:mgc scratch.here set from entity @s Pos",
        "kill @s",
    )
    change(t"function {locate}", context=t"summon minecraft:marker")
    return query(t"data get {_HERE}[0]"), query(t"data get {_HERE}[2]")


def _install(game: Game) -> None:
    game.add_cleanup(storage=("probes",))


@build_time
def _probe(grave_x: int, grave_z: int) -> str:
    require(_install)
    answer = 'storage <ns>:mgc probes."$(x) $(z) $(size)"'
    height, took = "#mgc.height <ns>.local", "#mgc.took <ns>.local"
    wake = raw_function(
        "border/wake",
        "# Wakes a mob in a bed, and notes where it stands",
        "setblock ~ ~ ~ minecraft:white_bed strict",
        "# mgc: ignore[entity-nbt] only data puts a mob in a bed",
        f"$data merge entity @s {{Silent:true,sleeping_pos:[I;$(x),{_BED},$(z)]}}",
        "damage @s 1",
        "# mgc: ignore[entity-nbt] only data gives a position as numbers",
        f"execute store result score {height} run data get entity @s Pos[1]",
        "setblock ~ ~ ~ minecraft:air strict",
        f"tp @s {grave_x} {VOID} {grave_z}",
        "# mgc: ignore[entity-nbt] only data removes a mob without its death",
        f"data merge entity @s {DYING}",
    )
    return raw_function(
        "border/probe",
        "# Tells whether a block is inside the world border. One that someone has built on is taken to be",
        f"$execute if data {answer} run return run data get {answer}",
        "$execute unless loaded $(x) 0 $(z) unless function <ns>:mgc/chunk/allow run return -1",
        f"scoreboard players set {height} {_BED}",
        f"scoreboard players set {took} 0",
        f"$execute unless loaded $(x) 0 $(z) store success score {took} run forceload add $(x) $(z)",
        f"$execute positioned $(x) {_BED} $(z) if block ~ ~ ~ minecraft:air summon minecraft:mannequin"
        f" run function {wake} {{x:$(x),z:$(z)}}",
        f"$execute if score {took} matches 1 run forceload remove $(x) $(z)",
        f"$execute store success {answer} int 1 if score {height} matches ..{_BED}",
        f"return run execute if score {height} matches ..{_BED}",
    )
