"""Fences, walls, panes and bars reach out to their neighbours."""

from functools import cache

from mgc.sim.mechanics import faces, supports
from mgc.sim.mechanics.redstone import beside
from mgc.sim.state.geometry import OPPOSITE, SIDES, BlockPos
from mgc.sim.state.level import JOINING, BlockState, Level

_PANES = ("_pane", "_bars")
_SHUNNED = ("_leaves", ":barrier", "pumpkin", ":jack_o_lantern", ":melon", "shulker_box")
_WANTING_A_POST = ("torch", ":tripwire", "_sign", "_banner", "_pressure_plate", ":cactus_flower")
_MIDDLE = range(7, 9)
_POST = faces.patch(_MIDDLE, _MIDDLE)
_ARMS = {
    "north": faces.patch(_MIDDLE, range(9)),
    "south": faces.patch(_MIDDLE, range(7, 16)),
    "west": faces.patch(range(9), _MIDDLE),
    "east": faces.patch(range(7, 16), _MIDDLE),
}


def joined(level: Level, position: BlockPos, block: BlockState, sides: tuple[str, ...] = SIDES) -> BlockState:
    """The block as it would be there, once it has looked to those sides. Any other kind of block stays as it is."""
    if not block.id.endswith(JOINING):
        return block
    arms = {side: block.state(side) not in ("false", "none") for side in SIDES}
    arms |= {side: _reaches(block.id, level.block(beside(position, side)), side) for side in sides if side in SIDES}
    if block.id.endswith("_wall"):
        return _wall(block, arms, level.block(beside(position, "up")))
    return block.with_states(**{side: str(is_there).lower() for side, is_there in arms.items()})


@cache
def _reaches(kind: str, other: BlockState, side: str) -> bool:
    if other.id.endswith("_fence_gate"):
        return not kind.endswith(_PANES) and other.state("facing") not in (side, OPPOSITE[side])
    if not other.id.endswith(JOINING):
        return not other.id.endswith(_SHUNNED) and supports.is_sturdy(other, OPPOSITE[side])
    if kind.endswith("_fence") and other.id.endswith("_fence"):
        return ("nether_brick" in kind) == ("nether_brick" in other.id)
    return not (kind.endswith("_fence") or other.id.endswith("_fence"))


def _wall(block: BlockState, arms: dict[str, bool], above: BlockState) -> BlockState:
    roof = faces.covered(above, "down")
    heights = {side: "none" if not arms[side] else "tall" if _ARMS[side] <= roof else "low" for side in SIDES}
    is_straight = any(arms.values()) and all(arms[side] == arms[OPPOSITE[side]] for side in SIDES)
    is_tall = any(heights[side] == heights[OPPOSITE[side]] == "tall" for side in SIDES)
    is_under_a_post = above.id.endswith("_wall") and above.state("up") == "true"
    bears = (above.id.endswith(_WANTING_A_POST) and not above.id.endswith("wall_torch")) or roof >= _POST
    return block.with_states(**heights, up=str(is_under_a_post or not is_straight or (bears and not is_tall)).lower())
