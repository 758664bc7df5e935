"""How words fade with distance, whether spoken or sent by radio."""

from collections.abc import Callable

from core import Point, Survivor, diagonal, game, pace

from mgc import Group, Text, players

STEPS = 10
"""Listeners who lose about as much share one garbling, so its cost does not grow with their number."""
UNHEARD, CLEAR = -1, 0


class Ear(Survivor):
    loss: int = 0
    """The percentage of the letters that they lose of the speech on its way to them, if any."""


class Aerial(Survivor):
    loss: int = 0
    """The same for a transmission, which may be under way at the same time."""


def loss_at(listener: Point, source: Point, reach: int, clear_percent: int) -> int:
    """`reach` is in thousandths of a block. A square root is dear, so it first tries what the sides alone can tell."""
    clear = reach // 100 * clear_percent
    x, y, z = listener.x - source.x, listener.y - source.y, listener.z - source.z
    most = clear // 2
    least = -most
    if least <= x <= most and least <= y <= most and least <= z <= most:
        return CLEAR
    x, y, z = abs(x), abs(y), abs(z)
    if x + y + z <= clear:
        return CLEAR
    if max(x, z) > reach:
        return UNHEARD
    distance = diagonal(x, y, z)
    if distance > reach:
        return UNHEARD
    if distance <= clear:
        return CLEAR
    step = ((distance - clear) * STEPS - 1) // max(reach - clear, 1) + 1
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
