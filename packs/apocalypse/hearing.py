"""How words fade with distance, whether spoken or sent by radio."""

import math
from collections.abc import Callable

from core import Survivor, game, pace

from mgc import Group, Text, Vec, players

STEPS = 10
"""Listeners who lose about as much share one garbling, so its cost does not grow with their number."""
UNHEARD, CLEAR = -1, 0


class Ear(Survivor):
    loss: int = 0
    """The percentage of the letters that they lose of the speech on its way to them, if any."""


class Aerial(Survivor):
    loss: int = 0
    """The same for a transmission, which may be under way at the same time."""


def loss_at(listener: Vec, source: Vec, reach: float, clear_percent: int) -> int:
    """A square root is dear, so it first tries what the sides alone can tell."""
    gap, clear = listener - source, reach / 100 * clear_percent
    x, y, z = abs(gap.x), abs(gap.y), abs(gap.z)
    if x + y + z <= clear:
        return CLEAR
    if max(x, z) > reach or (distance := gap.length) > reach:
        return UNHEARD
    if distance <= clear:
        return CLEAR
    step = max(math.ceil((distance - clear) * STEPS / (reach - clear)), 1)
    return step * (100 // STEPS) - 50 // STEPS


async def deliver[P: (Ear, Aerial)](
    listeners: Group[P], loss_of: Callable[[P], int], clear: Text, garble: Callable[[int], Text], letters: int
) -> None:
    def assess(listener: P) -> None:
        listener.loss = loss_of(listener)
        if listener.loss == CLEAR:
            listener.tell(clear)

    await pace.each(listeners, 150, assess)
    waiting = players(listeners.member).where(lambda p: p.loss > CLEAR)
    while waiting:
        await pace.spend(300 + 5 * letters)
        loss = max((p.loss for p in waiting), default=CLEAR)
        words = garble(loss)
        for listener in waiting:
            if listener.loss == loss:
                listener.tell(words)
                listener.loss = CLEAR


@game.on_join
def _forget_speech(player: Ear) -> None:
    player.loss = CLEAR


@game.on_join
def _forget_transmission(player: Aerial) -> None:
    player.loss = CLEAR
