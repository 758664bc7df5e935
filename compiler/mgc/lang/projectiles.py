"""Thrown things that fly straight, bounce off obstacles, and stop at their range or in a target."""

import math
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import ClassVar

from mgc.lang.actors import ORIGIN, Actor, offset
from mgc.lang.declarations import between, shared
from mgc.lang.entity_sets import Entities
from mgc.lang.obstacles import heads_inwards, is_obstacle
from mgc.lang.pickups import Shown, require_looks
from mgc.lang.players import Group, Player
from mgc.lang.primitives import around
from mgc.lang.probe import PROBE, Probe
from mgc.lang.time import Lookout
from mgc.lang.vectors import Vec

_STEP = 0.2
"""A third of a player's width."""
_SHORTER_STEP = 0.199
"""So that rounding never carries one past its range."""


class Projectile(Shown):
    """A subclass sets `looks_like` to an item's id, and may declare fields."""

    _is_internal = True
    _styling: ClassVar[dict[str, object]] = {"teleport_duration": 1, "item_display": "ground", "billboard": "vertical"}
    reach: ClassVar[float] = 16
    """Blocks of flight, bounces included."""
    speed: ClassVar[float] = 12
    """Blocks a second, rounded to a multiple of 4."""

    thrower: Player | None = None
    flight_point: Vec = Vec(0, 0, 0)
    flight_step: Vec = Vec(0, 0, 0)
    flight_left: int = 0


class Projectiles[E: Projectile](Entities[E]):
    def __init__(self, member: type[E]) -> None:
        require_looks(member, Projectile)
        super().__init__(member)
        self._steps = int(between(member.reach, _STEP, 256, "a projectile's reach") / _STEP + 1e-9)
        self._steps_a_tick = round(between(member.speed, 4, 100, "a projectile's speed") / 20 / _STEP)

    @shared
    def throw(self, thrower: Player) -> E:
        """From the eyes, along the line of sight. It flies only inside `flying`."""
        with Probe(thrower) as probe:
            eyes, heading = probe.read()
            if heads_inwards(eyes, heading) and is_obstacle(t"at {PROBE}"):
                heading = Vec(-heading.x, heading.y, -heading.z)
        projectile = self.spawn(thrower)
        projectile.thrower, projectile.flight_left = thrower, self._steps
        projectile.flight_point, projectile.flight_step = eyes, heading * _SHORTER_STEP
        projectile.teleport(eyes)
        return projectile

    def flying[P: Actor](
        self, targets: Group[P], on_hit: Callable[[E, P], object], on_stop: Callable[[E], object]
    ) -> AbstractContextManager[None]:
        """Calls `on_hit(projectile, target)`, for anyone but the thrower, and in any case `on_stop` before it goes."""

        def fly() -> None:
            for projectile in self:
                for _ in range(min(self._steps_a_tick, projectile.flight_left)):
                    _advance(projectile)
                    if (target := _struck(projectile, targets)) is not None:
                        on_hit(projectile, target)
                        projectile.flight_left = 0
                        break
                if projectile.flight_left <= 0:
                    on_stop(projectile)
                    self.remove(projectile)

        return Lookout(fly, lambda: self.members > 0, "in spells")


def _struck[P: Actor](projectile: Projectile, targets: Group[P]) -> P | None:
    # A selector's box is at least a block wide. Two that overlap only at the projectile test that point.
    for target in targets.where(lambda p: around(p, projectile, "", "dx=0")):
        if around(target, projectile, "~-0.999 ~-0.999 ~-0.999", "dx=0") and target is not projectile.thrower:
            return target
    return None


@shared
def _advance(projectile: Projectile) -> None:
    """One axis at a time, so that it cannot pass between two blocks that share an edge."""
    here, step = projectile.flight_point, projectile.flight_step
    x, y, z, step_x, step_y, step_z = here.x, here.y, here.z, step.x, step.y, step.z
    if _crosses(x, step_x) and _is_blocked(projectile, x + step_x, y, z):
        x, step_x = _bounced(x, step_x), -step_x
    else:
        x += step_x
    if _crosses(y, step_y) and _is_blocked(projectile, x, y + step_y, z):
        y, step_y = _bounced(y, step_y), -step_y
    else:
        y += step_y
    if _crosses(z, step_z) and _is_blocked(projectile, x, y, z + step_z):
        z, step_z = _bounced(z, step_z), -step_z
    else:
        z += step_z
    projectile.flight_point, projectile.flight_step = Vec(x, y, z), Vec(step_x, step_y, step_z)
    projectile.flight_left -= 1
    projectile.teleport(Vec(x, y, z))


def _crosses(start: float, step: float) -> bool:
    return math.floor(start + step) != math.floor(start)


def _bounced(start: float, step: float) -> float:
    """The step's end, mirrored in the block face that it crosses."""
    face = math.floor(start) + (step > 0)
    return 2 * face - (start + step) - 0.001 * (step > 0)


@shared
def _is_blocked(projectile: Actor, x: float, y: float, z: float) -> bool:
    # The middle of the block, since a point on its face could be rounded to either side.
    middle = Vec(math.floor(x) + 0.5, math.floor(y) + 0.5, math.floor(z) + 0.5)
    return is_obstacle(t"at {projectile} {ORIGIN:raw} positioned {offset(middle):raw}")
