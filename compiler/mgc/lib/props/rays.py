"""What someone is looking at: the first block, or the first of a group."""

from dataclasses import dataclass
from string.templatelib import Template

from mgc.lang.actors import Targets
from mgc.lang.coordinates import BLOCK
from mgc.lang.entities import selector_options
from mgc.lang.ids import BlockId, BlockTag
from mgc.lang.players import Group, Player
from mgc.lang.primitives import thousandths
from mgc.lang.vectors import Vec
from mgc.lib.support.obstacles import heads_inwards, if_obstacle
from mgc.lib.support.probe import PROBE, Probe
from mgc.lowlevel import Actor, attempt, between, build_time, change, is_constant, query, resource_id, selects

__library__ = "inline"

_FARTHEST = 256
_NEVER = 1_000_000_000
_SAMPLES_PER_BLOCK = 10
_TARGET, _STRUCK = "mgc.target", "mgc.struck"


@dataclass(frozen=True)
class BlockHit:
    """A `BlockHit` is where a ray ended.

    It is false if no block was in reach. As a place, it is the middle of the block's floor.
    """

    _viewer: Actor
    _found: bool
    x: int
    """Holds the x of the block."""
    y: int
    """Holds the y of the block."""
    z: int
    """Holds the z of the block."""
    side: Vec
    """Points out of the face that was hit."""
    distance: float
    """Holds the distance from the eyes to the face that was hit, or else as far as the ray went."""

    def __bool__(self) -> bool:
        return self._found

    @property
    def in_front(self) -> BlockHit:
        """Gives the block before that face, where a click would place one."""
        x, y, z = self.x + int(self.side.x), self.y + int(self.side.y), self.z + int(self.side.z)
        return BlockHit(self._viewer, self._found, x, y, z, self.side, self.distance)

    def _block(self) -> tuple[int, int, int]:
        return self.x, self.y, self.z

    def _context(self) -> Template:
        return t"at {self._viewer} positioned {self.x} {self.y} {self.z}"

    def _receive(self, who: Targets) -> None:
        change(t"tp {who} {self.x} {self.y} {self.z}", context=t"at {self._viewer}")


def block_ahead(viewer: Actor, reach: float, *, only: BlockId | BlockTag | None = None) -> BlockHit:
    """Gives the first obstacle on the line of sight.

    With `only`, a block id or `#tag`, the first such block behind any.
    """
    with Probe(viewer) as probe:
        return _trace(viewer, probe, reach, only)


def first_ahead[P: Actor](viewer: Actor, group: Group[P], reach: float) -> P | None:
    """Gives the first of a group whose hitbox is on the line of sight, unless an obstacle comes before."""
    targets = _among(group.member, _TARGET)
    with Probe(viewer) as probe:
        left = thousandths(_trace(viewer, probe, reach, None).distance)
        probe.rewind()
        change(t"tag {group} add {_TARGET}")
        change(t"tag {viewer} remove {_TARGET}")
        while left > 0:
            # This cube holds the ray's next block of length, so an empty one saves ten samples.
            cube = t"at {PROBE} positioned ^ ^ ^0.5 positioned ~-0.5 ~-0.5 ~-0.5"
            if query(t"execute if entity {targets:raw},dx=0]", context=cube):
                if _strikes(targets, min(left, BLOCK)):
                    break
            else:
                _advance(1.0)
            left -= BLOCK
    struck = None
    for member in Group(group.member, lambda m: selects(m, f"tag={_TARGET}")):
        change(t"tag {member} remove {_TARGET}")
        if selects(member, f"tag={_STRUCK}"):
            change(t"tag {member} remove {_STRUCK}")
            struck = member
    return struck


@build_time
def _among(member: type, tag: str) -> str:
    """A selector that lacks its last options and its bracket."""
    if issubclass(member, Player):
        return f"@a[gamemode=!spectator,tag={tag}"
    return f"@e[{','.join((*selector_options(member), f'tag={tag}'))}"


def _strikes(targets: str, length: int) -> bool:
    for _ in range(0, length, BLOCK // _SAMPLES_PER_BLOCK):
        # A selector's box is at least a block wide. Two that overlap only at the probe test that point.
        inside = t"at {PROBE} as {targets:raw},dx=0] positioned ~-0.999 ~-0.999 ~-0.999 if entity @s[dx=0]"
        if attempt(t"tag @s add {_STRUCK}", context=inside):
            return True
        _advance(1 / _SAMPLES_PER_BLOCK)
    return False


def _advance(blocks: float) -> None:
    change(t"tp {PROBE} ~ ~ ~", context=t"at {PROBE} positioned ^ ^ ^{blocks} if loaded ~ ~ ~")


@build_time
def _is_block(kind: str) -> str:
    name = "#" + resource_id(kind[1:], "tag/block") if kind.startswith("#") else resource_id(kind, "block")
    return f"if block ~ ~ ~ {name}"


def _trace(viewer: Actor, probe: Probe, reach: float, only: str | None) -> BlockHit:
    """Visits each block that the ray passes, one face at a time, so it cannot slip between two that share an edge."""
    most = between(reach, 0, _FARTHEST, "the reach") if is_constant(reach) else max(min(reach, _FARTHEST), 0)
    limit = thousandths(most) if probe.exists else 0
    stops = t"execute {if_obstacle() if only is None else _is_block(only):raw}"
    eyes, heading = probe.read()
    x, y, z = (axis.block for axis in eyes)
    (step_x, next_x, gap_x), (step_y, next_y, gap_y), (step_z, next_z, gap_z) = (
        _crossings(axis.within, speed) for axis, speed in zip(eyes, heading, strict=True)
    )
    found = heads_inwards(eyes, heading) and query(stops, context=t"at {PROBE}") > 0
    change(t"tp {PROBE} ~0.5 ~0.5 ~0.5", context=t"at {PROBE} align xyz")
    travelled, axis, moved = 0, -1, True
    while moved and not found:
        travelled = min(next_x, next_y, next_z)
        if travelled >= limit:
            travelled = limit
            break
        if travelled == next_x:
            axis, x, next_x = 0, x + step_x, next_x + gap_x
            moved = _shift("~1 ~ ~") if step_x > 0 else _shift("~-1 ~ ~")
        elif travelled == next_y:
            axis, y, next_y = 1, y + step_y, next_y + gap_y
            moved = _shift("~ ~1 ~") if step_y > 0 else _shift("~ ~-1 ~")
        else:
            axis, z, next_z = 2, z + step_z, next_z + gap_z
            moved = _shift("~ ~ ~1") if step_z > 0 else _shift("~ ~ ~-1")
        found = query(stops, context=t"at {PROBE}") > 0
    side = Vec(-step_x * (axis == 0), -step_y * (axis == 1), -step_z * (axis == 2))
    return BlockHit(viewer, found, x, y, z, side, travelled / BLOCK)


def _crossings(within: int, speed: int) -> tuple[int, int, int]:
    """Along one axis: the direction, the distance to the first face, and that between faces, in thousandths."""
    step, first, gap = 1, _NEVER, 0
    if speed > 0:
        first, gap = (BLOCK - within) * BLOCK // speed, BLOCK * BLOCK // speed
    elif speed < 0:
        step, first, gap = -1, within * BLOCK // -speed, BLOCK * BLOCK // -speed
    return step, first, gap


def _shift(by: str) -> bool:
    """The probe stays in loaded chunks, where it can be found and removed."""
    return attempt(t"tp {PROBE} ~ ~ ~", context=t"at {PROBE} positioned {by:raw} if loaded ~ ~ ~") > 0
