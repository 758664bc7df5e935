"""Thrown things that fly straight, bounce off obstacles, and stop at their range or in a target."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import ClassVar

from mgc.lang.coordinates import BLOCK
from mgc.lang.players import Group, Player
from mgc.lang.primitives import around
from mgc.lang.waiting import GuardedWatcher
from mgc.lib.entities.entity_sets import Entities
from mgc.lib.props.pickups import Shown, require_looks
from mgc.lib.support.obstacles import heads_inwards, is_obstacle
from mgc.lib.support.probe import PROBE, Probe
from mgc.lowlevel import SCRATCH, Actor, between, change, shared

__library__ = "inline"

_STEP = 0.2
"""A third of a player's width."""
_SHORTER_STEP = 199
"""In thousandths, so that rounding never carries one past its range."""
_OFF_THE_EDGE = "~0.0005 ~0.0005 ~0.0005"
"""Half a thousandth. It keeps the sum of many moves in the block that the thousandths name."""
_SHIFT = SCRATCH.at("shift")


class Projectile(Shown):
    """A `Projectile` is a picture of an item that flies straight and bounces.

    A subclass sets `looks_like` to an item's id, and may declare fields.
    """

    _is_internal = True
    _styling: ClassVar[dict[str, object]] = {"teleport_duration": 1, "item_display": "ground", "billboard": "vertical"}
    reach: ClassVar[float] = 16
    """Sets how many blocks it flies, bounces included."""
    speed: ClassVar[float] = 12
    """Sets its speed in blocks a second, which is rounded to a multiple of 4."""

    thrower: Player | None = None
    """Holds the player who threw it."""
    _block_x: int = 0
    _block_y: int = 0
    _block_z: int = 0
    """The block that it is in. The rest are thousandths, measured from that block's corner."""
    _x: int = 0
    _y: int = 0
    _z: int = 0
    _step_x: int = 0
    _step_y: int = 0
    _step_z: int = 0
    _flight_left: int = 0


class Projectiles[E: Projectile](Entities[E]):
    """Spawns, moves and owns the projectiles of one class."""

    def __init__(self, member: type[E]) -> None:
        require_looks(member, Projectile)
        super().__init__(member)
        self._steps = int(between(member.reach, _STEP, 256, "a projectile's reach") / _STEP + 1e-9)
        self._steps_a_tick = round(between(member.speed, 4, 100, "a projectile's speed") / 20 / _STEP)

    @shared
    def throw(self, player: Player) -> E:
        """Launches one from a player's eyes, along their line of sight, and gives it. It flies only inside `flying`."""
        with Probe(player) as probe:
            eyes = probe.position()
            # Two steps from the middle of its block give the heading, for a tenth of what sines would cost.
            middle = t"at {PROBE} align xyz positioned ~0.5 ~0.5 ~0.5"
            change(t"tp {PROBE} ^ ^ ^{2 * _SHORTER_STEP / BLOCK}", context=middle)
            x, y, z = ((axis.within - BLOCK // 2 + 1) // 2 for axis in probe.position())
            if heads_inwards(eyes, (x, y, z)) and is_obstacle(t"at {PROBE}"):
                x, z = -x, -z
            projectile = self.spawn(player)
            change(t"tp {projectile} {_OFF_THE_EDGE:raw}", context=t"at {PROBE} align xyz")
        for it in Group(self._member, lambda one: one is projectile):  # One search, and not one for each field.
            it.thrower, it._flight_left = player, self._steps
            it._block_x, it._block_y, it._block_z = (axis.block for axis in eyes)
            it._x, it._y, it._z = (axis.within for axis in eyes)
            it._step_x, it._step_y, it._step_z = x, y, z
            _shift(it, it._x, it._y, it._z)
        return projectile

    def flying[P: Actor](
        self, targets: Group[P], on_hit: Callable[[E, P], object], on_stop: Callable[[E], object] = lambda _: None
    ) -> AbstractContextManager[None]:
        """Moves the projectiles, inside its `with` block.

        It calls `on_hit(projectile, target)` for anyone but the thrower, and in any case `on_stop(projectile)` before
        one goes.
        """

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
    if close := targets.where(lambda p: around(p, projectile, "", "dx=0")):
        for target in close:
            if around(target, projectile, "~-0.999 ~-0.999 ~-0.999", "dx=0") and target is not projectile.thrower:
                return target
    return None


@shared
def _advance(it: Projectile) -> None:
    """One axis at a time, so that it cannot pass between two blocks that share an edge."""
    x, y, z = _step_along(it, "x"), _step_along(it, "y"), _step_along(it, "z")
    it._flight_left -= 1
    _shift(it, x, y, z)


def _step_along(it: Projectile, axis: str) -> int:
    """Gives how far that has taken it, which is less than a step if it has bounced."""
    block, within, step = f"_block_{axis}", f"_{axis}", f"_step_{axis}"
    moved: int = getattr(it, step)
    setattr(it, within, getattr(it, within) + moved)
    if getattr(it, within) // BLOCK != 0:
        beyond = getattr(it, within)
        side = beyond // BLOCK
        setattr(it, block, getattr(it, block) + side)
        setattr(it, within, beyond % BLOCK)
        if _is_blocked(it):
            mirrored = 2 * BLOCK - 1 - beyond if side > 0 else -beyond
            setattr(it, block, getattr(it, block) - side)
            setattr(it, within, mirrored)
            setattr(it, step, -moved)
            moved += mirrored - beyond
    return moved


def _shift(it: Projectile, x: int, y: int, z: int) -> None:
    """By thousandths. Between bounces they stay the same, so the game parses the macro only once."""
    for axis, length in (("x", x), ("y", y), ("z", z)):
        change(t"scoreboard players get {length:score}", context=t"store result {_SHIFT.at(axis)} double 0.001")
    change(t"tp {it} ~{_SHIFT.at('x'):paste} ~{_SHIFT.at('y'):paste} ~{_SHIFT.at('z'):paste}", context=t"at {it}")


@shared
def _is_blocked(it: Projectile) -> bool:
    return is_obstacle(t"at {it} positioned {it._block_x} {it._block_y} {it._block_z}")
