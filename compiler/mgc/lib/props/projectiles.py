"""Thrown things that fly straight, bounce off obstacles, and stop at their range or in a target."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import ClassVar

from mgc.lang.actors import ORIGIN, offset
from mgc.lang.coordinates import BLOCK
from mgc.lang.players import Group, Player
from mgc.lang.primitives import around
from mgc.lang.vectors import Vec
from mgc.lang.waiting import GuardedWatcher
from mgc.lib.entities.entity_sets import Entities
from mgc.lib.props.pickups import Shown, require_looks
from mgc.lib.support.obstacles import heads_inwards, is_obstacle
from mgc.lib.support.probe import PROBE, Probe
from mgc.lowlevel import Actor, between, shared

__library__ = "inline"

_STEP = 0.2
"""A third of a player's width."""
_SHORTER_STEP = 199
"""In thousandths, so that rounding never carries one past its range."""


class Projectile(Shown):
    """A subclass sets `looks_like` to an item's id, and may declare fields."""

    _is_internal = True
    _styling: ClassVar[dict[str, object]] = {"teleport_duration": 1, "item_display": "ground", "billboard": "vertical"}
    reach: ClassVar[float] = 16
    """Blocks of flight, bounces included."""
    speed: ClassVar[float] = 12
    """Blocks a second, rounded to a multiple of 4."""

    thrower: Player | None = None
    _block_x: int = 0
    _block_y: int = 0
    _block_z: int = 0
    """Where it was thrown from. The rest are thousandths, measured from that block's corner."""
    _x: int = 0
    _y: int = 0
    _z: int = 0
    _step_x: int = 0
    _step_y: int = 0
    _step_z: int = 0
    _flight_left: int = 0


class Projectiles[E: Projectile](Entities[E]):
    def __init__(self, member: type[E]) -> None:
        require_looks(member, Projectile)
        super().__init__(member)
        self._steps = int(between(member.reach, _STEP, 256, "a projectile's reach") / _STEP + 1e-9)
        self._steps_a_tick = round(between(member.speed, 4, 100, "a projectile's speed") / 20 / _STEP)

    @shared
    def throw(self, player: Player) -> E:
        """From the eyes, along the line of sight. It flies only inside `flying`."""
        with Probe(player) as probe:
            eyes, heading = probe.read()
            x, y, z = ((part * _SHORTER_STEP + BLOCK // 2) // BLOCK for part in heading)
            if heads_inwards(eyes, heading) and is_obstacle(t"at {PROBE}"):
                x, z = -x, -z
        projectile = self.spawn(player)
        projectile.thrower, projectile._flight_left = player, self._steps
        projectile._block_x, projectile._block_y, projectile._block_z = (axis.block for axis in eyes)
        projectile._x, projectile._y, projectile._z = (axis.within for axis in eyes)
        projectile._step_x, projectile._step_y, projectile._step_z = x, y, z
        _move(projectile)
        return projectile

    def flying[P: Actor](
        self, targets: Group[P], on_hit: Callable[[E, P], object], on_stop: Callable[[E], object] = lambda _: None
    ) -> AbstractContextManager[None]:
        """Calls `on_hit(projectile, target)`, for anyone but the thrower, and in any case `on_stop` before it goes."""

        def fly() -> None:
            for projectile in self._own:
                for _ in range(min(self._steps_a_tick, projectile._flight_left)):
                    _advance(projectile)
                    if (target := _struck(projectile, targets)) is not None:
                        on_hit(projectile, target)
                        projectile._flight_left = 0
                        break
                if projectile._flight_left <= 0:
                    on_stop(projectile)
                    self.remove(projectile)

        return GuardedWatcher(fly, lambda: self._members > 0, "bursty")


def _struck[P: Actor](projectile: Projectile, targets: Group[P]) -> P | None:
    # A selector's box is at least a block wide. Two that overlap only at the projectile test that point.
    for target in targets.where(lambda p: around(p, projectile, "", "dx=0")):
        if around(target, projectile, "~-0.999 ~-0.999 ~-0.999", "dx=0") and target is not projectile.thrower:
            return target
    return None


@shared
def _advance(it: Projectile) -> None:
    """One axis at a time, so that it cannot pass between two blocks that share an edge."""
    if _crosses(it._x, it._step_x) and _is_blocked(it, it._x + it._step_x, it._y, it._z):
        it._x, it._step_x = _mirrored(it._x, it._step_x), -it._step_x
    it._x += it._step_x
    if _crosses(it._y, it._step_y) and _is_blocked(it, it._x, it._y + it._step_y, it._z):
        it._y, it._step_y = _mirrored(it._y, it._step_y), -it._step_y
    it._y += it._step_y
    if _crosses(it._z, it._step_z) and _is_blocked(it, it._x, it._y, it._z + it._step_z):
        it._z, it._step_z = _mirrored(it._z, it._step_z), -it._step_z
    it._z += it._step_z
    it._flight_left -= 1
    _move(it)


@shared
def _move(it: Projectile) -> None:
    corner = t"at {it} {ORIGIN:raw} positioned {offset(Vec(it._block_x, it._block_y, it._block_z)):raw}"
    it._arrive(offset(Vec(it._x / BLOCK, it._y / BLOCK, it._z / BLOCK)), corner)


def _crosses(start: int, step: int) -> bool:
    return (start % BLOCK + step) // BLOCK != 0


def _mirrored(start: int, step: int) -> int:
    """The step's start, mirrored in the block face that it crosses."""
    face = (start // BLOCK + (step > 0)) * BLOCK
    return 2 * face - start - (step > 0)


@shared
def _is_blocked(it: Projectile, x: int, y: int, z: int) -> bool:
    block = t"{it._block_x + x // BLOCK} {it._block_y + y // BLOCK} {it._block_z + z // BLOCK}"
    return is_obstacle(t"at {it} positioned {block:raw}")
